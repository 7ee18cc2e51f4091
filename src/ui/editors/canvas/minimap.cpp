#include "ui/editors/canvas/minimap.h"

#include "ui/common/theme.h"
#include "ui/editors/canvas/diagram_painter.h"

#include <QMouseEvent>
#include <QPainter>

namespace cloudloom {

Minimap::Minimap(DiagramView& view) : QWidget(&view), m_view(view)
{
    setObjectName("minimap");
    setFixedSize(168, 116);
    setCursor(Qt::PointingHandCursor);
    const auto renew = [this] {
        m_bounds = m_view.diagram().bounds();
        m_picture = {};
        follow();
    };
    connect(&view, &DiagramView::diagramChanged, this, renew);
    connect(&Theme::instance(), &Theme::changed, this, renew);
    connect(&view, &DiagramView::viewChanged, this, &Minimap::follow);
    hide();
}

void Minimap::follow()
{
    move(m_view.width() - width() - 10, m_view.height() - height() - 10);
    setVisible(!m_bounds.isEmpty() && !m_view.visibleArea().contains(m_bounds));
    update();
}

QTransform Minimap::mapping() const
{
    const double scale = std::min({(width() - 16) / m_bounds.width(), (height() - 16) / m_bounds.height(), 0.11});
    return QTransform::fromTranslate(width() / 2.0, height() / 2.0)
        .scale(scale, scale)
        .translate(-m_bounds.center().x(), -m_bounds.center().y());
}

void Minimap::paintEvent(QPaintEvent*)
{
    if (m_picture.isNull()) {
        m_picture = QPixmap(size() * devicePixelRatioF());
        m_picture.setDevicePixelRatio(devicePixelRatioF());
        m_picture.fill(colours().surface);
        QPainter painter(&m_picture);
        painter.setTransform(mapping());
        DiagramPainter(painter, m_bounds, mapping().m11()).draw(m_view.diagram(), {});
    }
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_picture);
    QColor wash = colours().accent;
    wash.setAlphaF(0.14F);
    painter.setPen(colours().accent);
    painter.setBrush(wash);
    painter.drawRect(mapping().mapRect(m_view.visibleArea()).adjusted(-1, -1, 1, 1));
    painter.setPen(colours().border);
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

void Minimap::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void Minimap::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons().testFlag(Qt::LeftButton))
        m_view.centreOn(mapping().inverted().map(event->position()));
}

} // namespace cloudloom
