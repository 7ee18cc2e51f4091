#include "ui/shell/tab_guide.h"

#include "ui/common/theme.h"

#include <QtWidgets>

#include <algorithm>
#include <array>

namespace cloudloom {
namespace {

class FocusRing final : public QWidget {
public:
    explicit FocusRing(QWidget& focused) : QWidget(&focused)
    {
        setObjectName("focusRing");
        setAttribute(Qt::WA_TransparentForMouseEvents);
        resize(focused.size());
        show();
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setPen(QPen(colours().accent, 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(rect().adjusted(1, 1, -1, -1));
    }
};

/// Qt does not hide a dock behind another, or a spare tab bar, but moves it out of the window.
bool isParked(const QWidget* widget)
{
    const QWidget* window = widget->window();
    while (widget != window && widget->parentWidget() != window)
        widget = widget->parentWidget();
    return widget != window && !widget->geometry().intersects(window->rect());
}

bool isTabStop(const QWidget& widget)
{
    return (widget.focusPolicy() & Qt::TabFocus) != 0 && !widget.focusProxy() && widget.isVisible() &&
           widget.isEnabled() && !isParked(&widget);
}

bool marksItsFocus(const QWidget& widget)
{
    return std::ranges::any_of(std::array{"QAbstractButton", "QComboBox", "QLineEdit", "QPlainTextEdit", "QTabBar"},
                               [&](const char* kind) { return widget.inherits(kind); });
}

} // namespace

TabGuide::TabGuide(QWidget& window) : QObject(&window)
{
    qApp->installEventFilter(this);
}

bool TabGuide::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::FocusIn && watched->isWidgetType())
        follow(*static_cast<QWidget*>(watched), static_cast<QFocusEvent*>(event)->reason());
    else if (event->type() == QEvent::FocusOut && m_ring && m_ring->parent() == watched)
        delete m_ring;
    else if (event->type() == QEvent::Resize && m_ring && m_ring->parent() == watched)
        m_ring->resize(m_ring->parentWidget()->size());
    return false;
}

void TabGuide::follow(QWidget& focused, Qt::FocusReason reason)
{
    if (reason != Qt::TabFocusReason && reason != Qt::BacktabFocusReason)
        return;
    if (isParked(&focused)) {
        QWidget* next = &focused;
        do
            next = reason == Qt::TabFocusReason ? next->nextInFocusChain() : next->previousInFocusChain();
        while (next != &focused && (next->window() != focused.window() || !isTabStop(*next)));
        // Once this widget has had its event, unless something else has taken the focus by then.
        QTimer::singleShot(0, next, [next, reason, parked = QPointer(&focused)] {
            if (parked && parked->hasFocus())
                next->setFocus(reason);
        });
    } else if (!marksItsFocus(focused)) {
        delete m_ring;
        m_ring = new FocusRing(focused);
    }
}

} // namespace cloudloom
