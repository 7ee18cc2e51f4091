#include "ui/export/drawing.h"

#include <QBuffer>
#include <QPageSize>
#include <QPainter>
#include <QPdfWriter>

#include <functional>

namespace cloudloom {
namespace {

constexpr double kMillimetresPerInch = 25.4;

void replay(const Drawing& drawing, QPaintDevice& device, double scale)
{
    QPainter painter(&device);
    const QTransform base = QTransform::fromScale(scale, scale);
    painter.setTransform(base);
    painter.setRenderHint(QPainter::LosslessImageRendering);
    if (!drawing.backdrop.isNull())
        painter.drawImage(QRectF({}, drawing.size), drawing.backdrop);
    for (const auto& mark : drawing.marks) {
        const auto* fill = std::get_if<Drawing::Fill>(&mark);
        painter.setRenderHint(QPainter::Antialiasing, !fill || !fill->tiled);
        if (fill) {
            painter.fillPath(fill->path, fill->colour);
        } else if (const auto* stroke = std::get_if<Drawing::Stroke>(&mark)) {
            painter.strokePath(stroke->path, stroke->pen);
        } else {
            const auto& label = std::get<Drawing::Label>(mark);
            painter.setTransform(label.place * base);
            painter.setFont(label.font);
            painter.setPen(label.colour);
            painter.drawText(QPointF(), label.text);
            painter.setTransform(base);
        }
    }
}

QByteArray bytesFrom(const std::function<void(QBuffer&)>& write)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    write(buffer);
    return buffer.data();
}

} // namespace

QImage imageOf(const Drawing& drawing, double dotsPerInch)
{
    QImage image((drawing.millimetres / kMillimetresPerInch * dotsPerInch).toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    replay(drawing, image, image.width() / drawing.size.width());
    image.setDotsPerMeterX(qRound(dotsPerInch / kMillimetresPerInch * 1000));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    return image;
}

QByteArray pngOf(const QImage& image)
{
    return bytesFrom([&](QBuffer& buffer) { image.save(&buffer, "PNG"); });
}

QByteArray pdfOf(const Drawing& drawing)
{
    return bytesFrom([&](QBuffer& buffer) {
        QPdfWriter writer(&buffer);
        writer.setCreator("Cloudloom");
        writer.setResolution(72);
        writer.setPageSize(QPageSize(drawing.millimetres, QPageSize::Millimeter, {}, QPageSize::ExactMatch));
        writer.setPageMargins({});
        replay(drawing, writer, writer.width() / drawing.size.width());
    });
}

} // namespace cloudloom
