#include "ui/export/drawing.h"

#include <QXmlStreamWriter>

namespace cloudloom {
namespace {

QString svgNumbers(const QList<double>& values)
{
    QStringList texts;
    for (const double value : values)
        texts << QString::number(value);
    return texts.join(' ');
}

QString svgPathData(const QPainterPath& path)
{
    QString data;
    QPointF start;
    for (int index = 0; index < path.elementCount(); ++index) {
        const QPainterPath::Element element = path.elementAt(index);
        data += element.isMoveTo() ? 'M' : element.isLineTo() ? 'L' : element.isCurveTo() ? 'C' : ' ';
        data += svgNumbers({element.x, element.y});
        // Qt joins the ends of a line that comes back to its start.
        const bool last = index + 1 == path.elementCount() || path.elementAt(index + 1).isMoveTo();
        if (element.isMoveTo())
            start = element;
        else if (last && QPointF(element) == start)
            data += 'Z';
    }
    return data;
}

class SvgWriter {
public:
    explicit SvgWriter(QByteArray& bytes) : m_xml(&bytes)
    {
        m_xml.setAutoFormatting(true);
        m_xml.setAutoFormattingIndent(0);
    }

    void write(const Drawing& drawing)
    {
        m_xml.writeStartDocument();
        m_xml.writeStartElement("svg");
        m_xml.writeDefaultNamespace("http://www.w3.org/2000/svg");
        m_xml.writeNamespace("http://www.w3.org/1999/xlink", "xlink");
        m_xml.writeAttribute("width", svgNumbers({drawing.millimetres.width()}) + "mm");
        m_xml.writeAttribute("height", svgNumbers({drawing.millimetres.height()}) + "mm");
        m_xml.writeAttribute("viewBox", svgNumbers({0, 0, drawing.size.width(), drawing.size.height()}));
        if (!drawing.backdrop.isNull()) {
            m_xml.writeEmptyElement("image");
            number("width", drawing.size.width());
            number("height", drawing.size.height());
            m_xml.writeAttribute("preserveAspectRatio", "none");
            m_xml.writeAttribute("xlink:href", "data:image/png;base64," + pngOf(drawing.backdrop).toBase64());
        }
        for (const auto& mark : drawing.marks)
            std::visit([this](const auto& kind) { write(kind); }, mark);
        m_xml.writeEndDocument();
    }

private:
    void number(const QString& name, double value) { m_xml.writeAttribute(name, QString::number(value)); }

    void paint(const QString& name, const QColor& colour)
    {
        m_xml.writeAttribute(name, colour.name());
        if (colour.alphaF() < 1)
            number(name + "-opacity", colour.alphaF());
    }

    void write(const Drawing::Fill& fill)
    {
        m_xml.writeEmptyElement("path");
        paint("fill", fill.colour);
        m_xml.writeAttribute("fill-rule", fill.path.fillRule() == Qt::OddEvenFill ? "evenodd" : "nonzero");
        if (fill.tiled)
            m_xml.writeAttribute("shape-rendering", "crispEdges");
        m_xml.writeAttribute("d", svgPathData(fill.path));
    }

    void write(const Drawing::Stroke& stroke)
    {
        const QPen& pen = stroke.pen;
        m_xml.writeEmptyElement("path");
        m_xml.writeAttribute("fill", "none");
        paint("stroke", pen.color());
        number("stroke-width", pen.widthF());
        if (pen.capStyle() != Qt::FlatCap)
            m_xml.writeAttribute("stroke-linecap", pen.capStyle() == Qt::RoundCap ? "round" : "square");
        if (pen.joinStyle() == Qt::RoundJoin || pen.joinStyle() == Qt::BevelJoin)
            m_xml.writeAttribute("stroke-linejoin", pen.joinStyle() == Qt::RoundJoin ? "round" : "bevel");
        if (pen.style() != Qt::SolidLine) {
            // Qt measures dashes in widths of the pen.
            QList<double> dashes = pen.dashPattern();
            for (double& dash : dashes)
                dash *= pen.widthF();
            m_xml.writeAttribute("stroke-dasharray", svgNumbers(dashes));
            number("stroke-dashoffset", pen.dashOffset() * pen.widthF());
        }
        m_xml.writeAttribute("d", svgPathData(stroke.path));
    }

    void write(const Drawing::Label& label)
    {
        const QTransform& place = label.place;
        m_xml.writeStartElement("text");
        m_xml.writeAttribute(
            "transform",
            "matrix(" + svgNumbers({place.m11(), place.m12(), place.m21(), place.m22(), place.dx(), place.dy()}) + ")");
        paint("fill", label.colour);
        m_xml.writeAttribute("font-family", label.font.family());
        number("font-size", label.font.pixelSize());
        number("font-weight", label.font.weight());
        if (label.font.italic())
            m_xml.writeAttribute("font-style", "italic");
        m_xml.writeAttribute("xml:space", "preserve");
        m_xml.writeCharacters(label.text);
        m_xml.writeEndElement();
    }

    QXmlStreamWriter m_xml;
};

} // namespace

QByteArray svgOf(const Drawing& drawing)
{
    QByteArray bytes;
    SvgWriter(bytes).write(drawing);
    return bytes;
}

} // namespace cloudloom
