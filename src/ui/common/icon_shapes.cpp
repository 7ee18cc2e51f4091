#include "ui/common/icon_shapes.h"

#include <QPainterPath>
#include <QPen>
#include <QRegularExpression>
#include <QXmlStreamReader>

#include <algorithm>
#include <cmath>

namespace cloudloom {
namespace {

constexpr double kIconGrid = 24;

QList<double> numbersOfIcon(const QString& text)
{
    static const QRegularExpression number(R"(-?(\d*\.\d+|\d+))");
    QList<double> numbers;
    for (const QRegularExpressionMatch& match : number.globalMatch(text))
        numbers << match.captured().toDouble();
    return numbers;
}

void addCircularArc(QPainterPath& path, double radius, bool large, bool clockwise, const QPointF& end)
{
    const QLineF chord(path.currentPosition(), end);
    radius = std::max(radius, chord.length() / 2);
    const double toCentre = std::sqrt(radius * radius - chord.length() * chord.length() / 4);
    const QPointF centre =
        chord.center() + QLineF::fromPolar(toCentre, chord.angle() + (large == clockwise ? 90 : -90)).p2();
    const QLineF first(centre, chord.p1());
    const double turn = first.angleTo({centre, end});
    path.arcTo({centre - QPointF(radius, radius), 2 * QSizeF(radius, radius)}, first.angle(),
               clockwise ? turn - 360 : turn);
}

/// Adds the segment that `numbers` begin with, and returns how many of them that took.
qsizetype addIconSegment(QPainterPath& path, QChar command, const QList<double>& numbers)
{
    const QPointF now = path.currentPosition();
    const QPointF origin = command.isLower() ? now : QPointF();
    const auto point = [&](int index) { return origin + QPointF(numbers.value(index), numbers.value(index + 1)); };
    switch (command.toUpper().toLatin1()) {
    case 'M':
        path.moveTo(point(0));
        return 2;
    case 'H':
        path.lineTo(point(0).x(), now.y());
        return 1;
    case 'V':
        path.lineTo(now.x(), origin.y() + numbers.front());
        return 1;
    case 'C':
        path.cubicTo(point(0), point(2), point(4));
        return 6;
    case 'A':
        addCircularArc(path, numbers.front(), numbers.value(3) != 0, numbers.value(4) != 0, point(5));
        return 7;
    default:
        path.lineTo(point(0));
        return 2;
    }
}

QPainterPath iconPath(const QString& data)
{
    static const QRegularExpression commands("([A-Za-z])([^A-Za-z]*)");
    QPainterPath path;
    for (const QRegularExpressionMatch& match : commands.globalMatch(data)) {
        QChar command = match.captured(1).front();
        if (command.toUpper() == 'Z')
            path.closeSubpath();
        for (QList<double> numbers = numbersOfIcon(match.captured(2)); !numbers.isEmpty();) {
            numbers = numbers.mid(addIconSegment(path, command, numbers));
            if (command.toUpper() == 'M')
                command = command.isLower() ? u'l' : u'L';
        }
    }
    return path;
}

QPainterPath iconShape(QStringView element, const QXmlStreamAttributes& given)
{
    const auto number = [&](const QString& name) { return given.value(name).toDouble(); };
    QPainterPath path = iconPath(given.value("d").toString());
    if (element == u"rect")
        path.addRoundedRect(number("x"), number("y"), number("width"), number("height"), number("rx"), number("rx"));
    else if (element == u"circle")
        path.addEllipse({number("cx"), number("cy")}, number("r"), number("r"));
    else if (element == u"ellipse")
        path.addEllipse({number("cx"), number("cy")}, number("rx"), number("ry"));
    return path;
}

} // namespace

void paintIconShapes(QPainter& painter, const QRectF& rect, const QByteArray& svg, const QColor& colour)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(rect.topLeft());
    painter.scale(rect.width() / kIconGrid, rect.height() / kIconGrid);
    QXmlStreamReader xml(svg);
    xml.readNextStartElement();
    const QXmlStreamAttributes inherited = xml.attributes();
    for (; xml.readNextStartElement(); xml.skipCurrentElement()) {
        const QXmlStreamAttributes own = xml.attributes();
        const auto style = [&](const QString& name) {
            return (own.hasAttribute(name) ? own : inherited).value(name).toString();
        };
        const auto brush = [&](const QString& name) {
            const QColor ink = style(name) == "currentColor" ? colour : QColor(style(name));
            return ink.isValid() ? QBrush(ink) : QBrush();
        };
        const QPen pen(brush("stroke"), style("stroke-width").toDouble(), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
        painter.setPen(pen.brush() == Qt::NoBrush ? QPen(Qt::NoPen) : pen);
        painter.setBrush(brush("fill"));
        painter.drawPath(iconShape(xml.name(), own));
    }
    painter.restore();
}

} // namespace cloudloom
