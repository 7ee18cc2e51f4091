#pragma once

#include "ui/editors/canvas/diagram_view.h"

namespace cloudloom {

/// The whole diagram in a corner of its view, while some of it is out of sight. A click or a drag moves the view.
class Minimap : public QWidget {
    Q_OBJECT

public:
    explicit Minimap(DiagramView& view);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    void follow();
    QTransform mapping() const;

    DiagramView& m_view;
    QRectF m_bounds;
    /// Drawn when it is first needed, and kept while the view moves.
    QPixmap m_picture;
};

} // namespace cloudloom
