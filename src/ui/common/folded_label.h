#pragma once

#include <QLabel>
#include <QPaintEvent>

namespace cloudloom {

/// Wrapped plain text that takes two lines at most, until it is clicked. The rest also shows in the tooltip.
class FoldedLabel : public QLabel {
public:
    explicit FoldedLabel(const char* role = "", QWidget* parent = nullptr);

    int heightForWidth(int width) const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    int m_mostLines = 2;
};

/// The text wrapped to a width, in at most so many lines, of which the last is elided.
QStringList wrappedLines(const QString& text, const QFont& font, int width, int mostLines);

} // namespace cloudloom
