#pragma once

#include <QLabel>
#include <QPaintEvent>

namespace cloudloom {

/// One line of plain text that takes whatever width there is. What is cut off shows in the tooltip.
class ElidedLabel : public QLabel {
public:
    explicit ElidedLabel(const char* role = "", QWidget* parent = nullptr);

    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
};

} // namespace cloudloom
