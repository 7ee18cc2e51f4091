#pragma once

#include "ui/editors/canvas/canvas.h"

namespace cloudloom {

/// One drag of the mouse, from press to release. Only finish() may edit the document, so a drag is one undo step.
class Gesture {
public:
    virtual ~Gesture() = default;

    virtual void move(QPointF pixel) = 0;
    virtual void finish() {}
    /// Takes back the preview.
    virtual void abandon() {}
    /// In the diagram's coordinates.
    virtual void paint(QPainter& /*painter*/, DiagramPainter& /*drawing*/) const {}

    Outlook outlook;
    /// For each shape, whether it is being carried. May be empty.
    std::vector<bool> lifted;
};

std::unique_ptr<Gesture> panGesture(Canvas& canvas, QPointF pixel);
/// Adds to what is selected now.
std::unique_ptr<Gesture> rubberBandGesture(Canvas& canvas, Document& document, QPointF pixel);
/// Carries the selection by one of its shapes.
std::unique_ptr<Gesture> moveGestureFor(Canvas& canvas, int shape, QPointF pixel);
std::unique_ptr<Gesture> connectGesture(Canvas& canvas, int shape);

} // namespace cloudloom
