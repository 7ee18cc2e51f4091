#include "ui/editors/canvas/diagram_painter.h"

#include "ui/common/icons.h"
#include "ui/common/strings.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QPen>

namespace cloudloom {
namespace {

constexpr double kCornerRadius = 7;
/// Below this scale, a card has room for its title only.
constexpr double kDetailScale = 0.6;
/// Below this scale, a card is a speck without an outline.
constexpr double kOutlineScale = 0.12;

QFont sizedFont(QFont font, int pixels, QFont::Weight weight = QFont::Normal)
{
    font.setPixelSize(qRound(pixels * diagramTextScale()));
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

QColor fillOf(const Shape& shape)
{
    const Colours& c = colours();
    if (shape.form != Shape::Card)
        return shape.form == Shape::Frame ? c.window : c.surface;
    if (!shape.fault.isEmpty())
        return mixed(c.surface, c.error, 0.12);
    if (shape.phase == Shape::Done)
        return shape.colour;
    if (shape.phase == Shape::Waiting)
        return c.surface;
    return shape.colour.isValid() ? mixed(c.surface, shape.colour, 0.12) : mixed(c.surface, c.muted, 0.08);
}

QPen outlineOf(const Shape& shape, bool selected)
{
    const Colours& c = colours();
    QPen pen(mixed(c.border, c.muted, shape.form == Shape::Tray ? 0 : 0.35), 1);
    if (shape.colour.isValid())
        pen = {shape.colour, shape.phase == Shape::Running ? 2.0 : 1.0};
    if (shape.emphasised)
        pen = {c.warning, 2.5};
    if (selected)
        pen = {c.accent, 2};
    if (shape.flawed || !shape.fault.isEmpty())
        pen = {c.error, 2};
    if (shape.tentative || shape.phase == Shape::Waiting)
        pen.setDashPattern({4, 3});
    return pen;
}

/// Many times faster than any wider line. It is flattened here, since Qt gives a long thin curve visible corners.
void strokeHairline(QPainter& painter, const QPainterPath& path, const QColor& colour)
{
    const QPolygonF line = path.toSubpathPolygons(painter.worldTransform()).value(0);
    painter.setWorldMatrixEnabled(false);
    painter.setPen(QPen(colour, 0));
    painter.drawPolyline(line);
    painter.setWorldMatrixEnabled(true);
}

} // namespace

DiagramPainter::DiagramPainter(QPainter& painter, const QRectF& visible, double scale)
    : m_painter(painter),
      m_visible(visible.adjusted(-40, -20, 40, 20)),
      m_scale(scale),
      m_onPaper(Theme::instance().onPaper()),
      m_titleFont(sizedFont(painter.font(), 13, QFont::DemiBold)),
      m_detailFont(sizedFont(painter.font(), 11)),
      m_smallFont(sizedFont(painter.font(), 10))
{
    // Each text reads in its own direction, and the shapes are not mirrored.
    painter.setLayoutDirection(Qt::LayoutDirectionAuto);
    m_painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
}

void DiagramPainter::drawGrid()
{
    if (m_scale < 0.6)
        return;
    QList<QPointF> dots;
    for (int column = qCeil(m_visible.left() / kGridStep); column * kGridStep < m_visible.right(); ++column) {
        for (int row = qCeil(m_visible.top() / kGridStep); row * kGridStep < m_visible.bottom(); ++row)
            dots.append(QPointF(column, row) * kGridStep);
    }
    m_painter.setRenderHint(QPainter::Antialiasing, false);
    m_painter.setPen(QPen(mixed(colours().border, colours().muted, 0.15), 0));
    m_painter.drawPoints(dots.constData(), static_cast<int>(dots.size()));
    m_painter.setRenderHint(QPainter::Antialiasing);
}

void DiagramPainter::draw(const Diagram& diagram, const Selection& selection, const std::vector<bool>& lifted)
{
    const auto drawShapes = [&](bool raised, bool cards) {
        for (std::size_t index = 0; index < diagram.shapes.size(); ++index) {
            const Shape& shape = diagram.shapes[index];
            if (cards == (shape.form == Shape::Card) && raised == (!lifted.empty() && lifted[index]) &&
                m_visible.intersects(shape.rect))
                drawShape(shape, std::ranges::binary_search(selection, shape.object));
        }
    };
    drawShapes(false, false);
    drawConnectors(diagram, selection);
    drawShapes(false, true);
    drawShapes(true, false);
    drawShapes(true, true);
}

void DiagramPainter::drawConnectors(const Diagram& diagram, const Selection& selection)
{
    const Colours& c = colours();
    const bool crowded = diagram.connectors.size() > kMostLabelledConnectors;
    const QColor plain = mixed(c.surface, c.muted,
                               !crowded                                ? 0.85
                               : m_scale < kOutlineScale && !m_onPaper ? 0.25
                                                                       : 0.45);
    const auto selected = [&](ObjectRef object) { return std::ranges::binary_search(selection, object); };
    std::vector<std::pair<const Connector*, QColor>> shown;
    for (const Connector& connector : diagram.connectors) {
        if (!m_visible.intersects(connector.path.controlPointRect().adjusted(-1, -1, 1, 1)))
            continue;
        const bool adjoins = selection.size() == 1 && (selected(diagram.shapes[connector.from].object) ||
                                                       selected(diagram.shapes[connector.to].object));
        QColor colour = adjoins ? mixed(plain, c.accent, 0.75) : plain;
        if (connector.emphasised || connector.flawed)
            colour = connector.flawed ? c.error : c.warning;
        shown.emplace_back(&connector, connector.object && selected(*connector.object) ? c.accent : colour);
    }
    std::ranges::stable_partition(shown, [&](const auto& entry) { return entry.second == plain; });
    for (const auto& [connector, colour] : shown) {
        const bool marked = colour == c.accent || connector->emphasised || connector->flawed;
        const double thin = m_onPaper ? std::max(1.4, (crowded ? 0.4 : 0.8) / m_scale) : 1.4;
        const QPen pen(colour, marked ? std::max(2.5, 2 / m_scale) : thin,
                       connector->object ? Qt::SolidLine : Qt::DotLine);
        if (crowded && !marked && !m_onPaper)
            strokeHairline(m_painter, connector->path, colour);
        else
            m_painter.strokePath(connector->path, pen);
        if (diagram.directed && m_scale > kOutlineScale && m_visible.contains(connector->path.currentPosition()))
            drawArrowHead(connector->path.currentPosition(), colour);
    }
    for (const auto& [connector, colour] : shown) {
        if (m_scale >= kDetailScale && (!crowded || colour != plain) && !connector->label.isEmpty() &&
            m_visible.contains(connector->middle))
            drawLabel(*connector, colour == plain ? c.muted : colour);
    }
}

void DiagramPainter::drawArrowHead(QPointF base, const QColor& colour)
{
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(colour);
    m_painter.drawConvexPolygon(QPolygonF({base + QPointF(-1, -4), base + QPointF(7, 0), base + QPointF(-1, 4)}));
}

void DiagramPainter::drawLabel(const Connector& connector, const QColor& colour)
{
    // The lines that pass under it stay in sight.
    QColor ground = colours().surface;
    ground.setAlphaF(connector.labelCrossed ? 0.7F : 1);
    m_painter.setPen(QPen(colours().border, 1));
    m_painter.setBrush(ground);
    m_painter.drawRoundedRect(connector.labelRect(), 8, 8);
    drawText(connector.labelRect(), connector.label, m_smallFont, connector.labelCrossed ? colours().text : colour,
             Qt::AlignHCenter);
}

void DiagramPainter::drawHalo(const QRectF& rect, const QColor& colour)
{
    QColor wash = colour;
    wash.setAlphaF(0.28F);
    m_painter.setPen(QPen(wash, 5));
    m_painter.setBrush(Qt::NoBrush);
    m_painter.drawRoundedRect(rect.adjusted(-3, -3, 3, 3), kCornerRadius + 3, kCornerRadius + 3);
}

void DiagramPainter::drawShape(const Shape& shape, bool selected)
{
    const QPen outline = outlineOf(shape, selected);
    const QColor fill = fillOf(shape);
    if (m_scale < kOutlineScale && shape.form == Shape::Card) {
        const bool plain = outline.widthF() < 2 && !shape.colour.isValid();
        const double grow = m_onPaper ? 0 : (plain ? 0.8 : 1.5) / m_scale;
        const QColor ink = shape.phase == Shape::Waiting && outline.widthF() < 2 ? colours().border : outline.color();
        m_painter.fillRect(shape.rect.adjusted(-grow, -grow, grow, grow), plain ? colours().text : ink);
        return;
    }
    if (selected)
        drawHalo(shape.rect, colours().accent);
    m_painter.setBrush(fill);
    for (int sheet = shape.count > 1 || shape.object.kind == ObjectKind::VmType ? 2 : 0; sheet >= 0; --sheet) {
        m_painter.setPen(sheet == 0 ? outline : QPen(mixed(outline.color(), fill, 0.35), 1));
        m_painter.drawRoundedRect(shape.rect.translated(3.0 * sheet, 3.0 * sheet), kCornerRadius, kCornerRadius);
    }
    if (shape.phase == Shape::Running) {
        QPainterPath inside;
        inside.addRoundedRect(shape.rect.adjusted(1, 1, -1, -1), kCornerRadius - 1, kCornerRadius - 1);
        m_painter.save();
        m_painter.setClipRect(
            QRectF(shape.rect.topLeft(), QSizeF(shape.rect.width() * shape.progress, shape.rect.height())));
        m_painter.fillPath(inside, mixed(colours().surface, shape.colour, 0.5));
        m_painter.restore();
    }
    if (m_scale < kTextScale)
        return;
    if (shape.form == Shape::Card)
        drawCard(shape, fill);
    else
        drawContainer(shape);
    if (shape.hasPort && !m_onPaper) {
        m_painter.setPen(QPen(selected ? colours().accent : colours().muted, 1.3));
        m_painter.setBrush(colours().surface);
        m_painter.drawEllipse(shape.port(), 4.5, 4.5);
    }
}

void DiagramPainter::drawCard(const Shape& shape, const QColor& fill)
{
    const bool filled = shape.phase == Shape::Done;
    if (m_scale < kDetailScale) {
        const QColor ink = !shape.fault.isEmpty() ? colours().error : filled ? inkOn(fill) : colours().text;
        const QString title = shape.count > 0 ? shape.title + " ×" + countText(shape.count) : shape.title;
        drawText(shape.rect.adjusted(4, 0, -6, 0), title, sizedFont(m_titleFont, 21), ink, Qt::AlignHCenter);
        return;
    }
    QRectF inside = shape.rect.adjusted(10, 5, -10, -5);
    if (!shape.icon.isEmpty()) {
        drawIcon(shape.icon, {inside.left() - 1, inside.center().y() - 10, 20, 20});
        inside.setLeft(inside.left() + 26);
    }
    QRectF line(inside.topLeft(), QSizeF(inside.width(), inside.height() / 2 + 1));
    if (shape.pinned) {
        drawIcon("pin", {line.right() - 11, line.top() + 3, 13, 13});
        line.setRight(line.right() - 14);
    }
    drawHeading(shape, line, filled ? inkOn(fill) : colours().text);
    inside.setTop(line.bottom());
    const QColor ink = filled ? inkOn(fill) : shape.phase == Shape::Running ? colours().text : colours().muted;
    if (shape.fault.isEmpty())
        drawText(inside, shape.status.isEmpty() ? shape.detail : shape.status, m_detailFont, ink);
    else
        drawText(inside, shape.fault, m_detailFont, colours().error);
}

void DiagramPainter::drawContainer(const Shape& shape)
{
    QRectF line(shape.rect.left() + 12, shape.rect.top() + 7, shape.rect.width() - 24, 22);
    drawIcon(shape.icon, {line.left(), line.top() + 2, 18, 18});
    line.setLeft(line.left() + 24);
    line.setLeft(line.right() - drawHeading(shape, line, colours().text) + 6);
    drawText(line, shape.detail, m_smallFont, colours().muted, Qt::AlignRight);
    drawGauges(shape);
    if (shape.empty && !m_onPaper) {
        const QRectF room(shape.rect.left() + 12, shape.rect.bottom() - 58, shape.rect.width() - 24, 46);
        m_painter.setPen(QPen(colours().border, 1, Qt::DashLine));
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawRoundedRect(room, kCornerRadius, kCornerRadius);
        drawText(room, shape.vacancy, m_detailFont, colours().muted, Qt::AlignHCenter);
    }
}

double DiagramPainter::drawHeading(const Shape& shape, QRectF line, const QColor& ink)
{
    const QString badge = shape.count > 0 ? "×" + countText(shape.count) : shape.badge;
    const double badgeWidth = badge.isEmpty() ? 0 : QFontMetricsF(m_smallFont).horizontalAdvance(badge) + 14;
    const double used = drawText(line.adjusted(0, 0, -badgeWidth, 0), shape.title, m_titleFont, ink);
    if (!badge.isEmpty()) {
        const QRectF pill(line.left() + used + 5, line.center().y() - 7.5, badgeWidth - 4, 15);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(colours().muted);
        m_painter.drawRoundedRect(pill, 7.5, 7.5);
        drawText(pill, badge, m_smallFont, colours().surface, Qt::AlignHCenter);
    }
    return line.width() - used - badgeWidth;
}

void DiagramPainter::drawGauges(const Shape& shape)
{
    constexpr double gap = 8;
    const double step = (shape.rect.width() - 24 + gap) / std::max<double>(1, static_cast<double>(shape.gauges.size()));
    QRectF cell(shape.rect.left() + 12, shape.rect.top() + 31, step - gap, 13);
    for (const Gauge& gauge : shape.gauges) {
        drawText(cell,
                 gauge.label + ' ' + numberLocale().toString(qRound(100 * gauge.share)) + numberLocale().percent(),
                 m_smallFont, colours().muted);
        QRectF bar(cell.left(), cell.bottom() + 2, cell.width(), 4);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(colours().grid);
        m_painter.drawRoundedRect(bar, 2, 2);
        bar.setWidth(bar.width() * std::clamp(gauge.share, 0.0, 1.0));
        m_painter.setBrush(gauge.share > 0.9 ? colours().warning : colours().accent);
        m_painter.drawRoundedRect(bar, 2, 2);
        cell.translate(step, 0);
    }
}

void DiagramPainter::drawIcon(const QString& name, const QRectF& rect)
{
    if (m_onPaper)
        return traceIcon(m_painter, rect, name, colours().muted);
    const QSize pixels = (rect.size() * m_scale).toSize();
    const QPixmap picture = icon(name, &Colours::muted).pixmap(pixels);
    m_painter.drawPixmap(rect, picture, picture.rect());
}

double DiagramPainter::drawText(const QRectF& rect, const QString& text, const QFont& font, const QColor& ink,
                                Qt::Alignment alignment)
{
    const QFontMetricsF metrics(font);
    const QString shown = metrics.elidedText(text.left(200).simplified(), Qt::ElideRight, rect.width() + 0.5);
    m_painter.setFont(font);
    m_painter.setPen(ink);
    m_painter.drawText(rect, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
                       shown);
    return metrics.horizontalAdvance(shown);
}

} // namespace cloudloom
