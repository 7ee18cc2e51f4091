#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace cloudloom {

/// Stands in a page's place, and says why the page is empty.
class Notice : public QWidget {
public:
    explicit Notice(const QString& name, QWidget* parent = nullptr);

    /// Without a text of its own, the button is hidden.
    void setText(const QString& text, const QString& buttonText = {});
    QPushButton* button() const { return m_button; }

private:
    QLabel* m_text;
    QPushButton* m_button;
};

} // namespace cloudloom
