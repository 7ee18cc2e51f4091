#include "ui/common/mirror.h"

#include <QtWidgets>

namespace cloudloom {
namespace {

QMargins mirrored(const QMargins& margins)
{
    return {margins.right(), margins.top(), margins.left(), margins.bottom()};
}

/// Qt would go by the first letter, and put a name in Latin letters at the other side than its neighbours.
Qt::Alignment mirrored(Qt::Alignment alignment)
{
    return QStyle::visualAlignment(Qt::RightToLeft, alignment);
}

class Mirror final : public QObject {
public:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        auto* widget = event->type() == QEvent::Polish ? qobject_cast<QWidget*>(watched) : nullptr;
        if (!widget || !widget->isRightToLeft())
            return false;
        if (QLayout* top = widget->layout()) {
            for (QLayout* layout : top->findChildren<QLayout*>() + QList{top}) {
                if (const QMargins margins = layout->contentsMargins(); margins.left() != margins.right())
                    layout->setContentsMargins(mirrored(margins));
            }
        }
        if (const QMargins margins = widget->contentsMargins(); margins.left() != margins.right())
            widget->setContentsMargins(mirrored(margins));
        if (auto* line = qobject_cast<QLineEdit*>(widget))
            line->setAlignment(mirrored(line->alignment()));
        if (auto* label = qobject_cast<QLabel*>(widget)) {
            label->setAlignment(mirrored(label->alignment()));
            // A plain label counts the blank at the end of a wrapped line, and cuts off a letter for it. This one is
            // laid out as a document.
            if (label->wordWrap())
                label->setTextInteractionFlags(label->textInteractionFlags() | Qt::TextSelectableByMouse);
        }
        return false;
    }
};

} // namespace

void setReadingDirection(Qt::LayoutDirection direction)
{
    static Mirror mirror;
    QApplication::setLayoutDirection(direction);
    direction == Qt::RightToLeft ? qApp->installEventFilter(&mirror) : qApp->removeEventFilter(&mirror);
}

} // namespace cloudloom
