#include "ui/export/recorder.h"

#include "ui/export/geometry.h"

#include <QFontInfo>
#include <QPaintEngine>

#include <cmath>

namespace cloudloom {
namespace {

constexpr int kScreenDpi = 96;
/// A screen's one-pixel line would print a heavy two thirds of a point.
constexpr double kLineWeight = 0.75;

class RecordingEngine final : public QPaintEngine {
public:
    RecordingEngine(Drawing& drawing, Tone tone)
        : QPaintEngine(AllFeatures), m_page({}, drawing.size), m_inks(drawing, tone)
    {
    }

    bool begin(QPaintDevice*) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    /// The painter is asked at each mark instead.
    void updateState(const QPaintEngineState&) override {}

    void drawPath(const QPainterPath& path) override { draw(path, painter()->brush()); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override
    {
        QPainterPath path;
        path.addPolygon(QList<QPointF>(points, points + count));
        if (mode != PolylineMode)
            path.closeSubpath();
        draw(path, mode == PolylineMode ? QBrush() : painter()->brush());
    }

    void drawTextItem(const QPointF& at, const QTextItem& item) override
    {
        const QTransform place = QTransform::fromTranslate(at.x(), at.y()) * painter()->combinedTransform();
        const QRectF box = place.mapRect(QRectF(0, -item.ascent(), item.width(), item.ascent() + item.descent()));
        QString text = item.text();
        text.removeIf(
            [](QChar letter) { return letter.category() == QChar::Other_Control || letter.isNonCharacter(); });
        if (text.trimmed().isEmpty() || !clip().contains(box.center()))
            return;
        // This is one piece of a line. Drawn alone, its brackets would not know which way it reads.
        constexpr QChar rightToLeftMark(0x200F);
        if (item.renderFlags() & QTextItem::RightToLeft)
            text = rightToLeftMark + text + rightToLeftMark;
        QFont font = item.font();
        font.setPixelSize(QFontInfo(font).pixelSize());
        font.setHintingPreference(QFont::PreferNoHinting);
        m_inks.label({text, font, faded(painter()->pen().color()), place}, box);
    }

    void drawPixmap(const QRectF& rect, const QPixmap& pixmap, const QRectF& part) override
    {
        drawImage(rect, pixmap.toImage(), part, {});
    }

    void drawImage(const QRectF& rect, const QImage& image, const QRectF& part, Qt::ImageConversionFlags) override
    {
        const QTransform place = QTransform::fromScale(rect.width() / part.width(), rect.height() / part.height()) *
                                 QTransform::fromTranslate(rect.left(), rect.top()) * painter()->combinedTransform();
        const QRect seen = place.inverted().mapRect(clip()).toRect().intersected({{}, part.size().toSize()});
        if (seen.isEmpty())
            return;
        for (const auto& [colour, tiles] : tilesOf(image.copy(seen.translated(part.topLeft().toPoint()))))
            m_inks.tile(place.map(tiles.translated(seen.topLeft())), faded(QColor::fromRgba(colour)));
    }

private:
    QRectF clip() const
    {
        return painter()->hasClipping() ? painter()->combinedTransform().mapRect(painter()->clipBoundingRect()) & m_page
                                        : m_page;
    }

    QColor faded(QColor colour) const
    {
        colour.setAlphaF(colour.alphaF() * static_cast<float>(painter()->opacity()));
        return colour;
    }

    void draw(const QPainterPath& local, QBrush brush)
    {
        const QTransform transform = painter()->combinedTransform();
        const QPainterPath path = transform.map(local);
        const QRectF bounds = clip();
        if (brush != Qt::NoBrush) {
            QPainterPath frame;
            frame.addRect(bounds);
            brush.setColor(faded(brush.color()));
            m_inks.fill(bounds.contains(path.controlPointRect()) ? path : path.intersected(frame), brush);
        }
        if (QPen pen = painter()->pen(); pen != Qt::NoPen && !path.isEmpty()) {
            const double scale = pen.isCosmetic() ? 1 : std::sqrt(std::abs(transform.determinant()));
            pen.setWidthF(kLineWeight * scale * (pen.widthF() > 0 ? pen.widthF() : 1));
            pen.setCosmetic(false);
            // Square caps would all but close the gaps between dashes.
            if (pen.style() != Qt::SolidLine)
                pen.setCapStyle(Qt::FlatCap);
            pen.setColor(faded(pen.color()));
            m_inks.stroke(outlineWithin(path, bounds), pen, path.currentPosition() != path.elementAt(0));
        }
    }

    QRectF m_page;
    Inks m_inks;
};

} // namespace

Recorder::Recorder(Drawing& drawing, Tone tone)
    : m_size(drawing.size.toSize()), m_engine(std::make_unique<RecordingEngine>(drawing, tone))
{
}

Recorder::~Recorder() = default;

int Recorder::metric(PaintDeviceMetric metric) const
{
    switch (metric) {
    case PdmWidth:
        return m_size.width();
    case PdmHeight:
        return m_size.height();
    case PdmDpiX:
    case PdmDpiY:
    case PdmPhysicalDpiX:
    case PdmPhysicalDpiY:
        return kScreenDpi;
    case PdmDepth:
        return 32;
    case PdmDevicePixelRatioScaled:
        return static_cast<int>(devicePixelRatioFScale());
    default:
        return 1;
    }
}

} // namespace cloudloom
