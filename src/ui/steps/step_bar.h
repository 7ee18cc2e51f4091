#pragma once

#include <QToolBar>

class QLabel;
class QSlider;

namespace cloudloom {

/// Goes forward and back through a number of steps. Its keys work anywhere in its parent.
class StepBar : public QToolBar {
    Q_OBJECT

public:
    explicit StepBar(QWidget* parent);

    /// Goes to the first, and says so.
    void setCount(int count);
    int step() const;
    void setStep(int step);
    void setCaption(const QString& text);

signals:
    void stepChanged(int step);

private:
    void announce();

    QSlider* m_slider;
    QLabel* m_caption;
    QList<QAction*> m_backwards;
    QList<QAction*> m_forwards;
};

} // namespace cloudloom
