#include "ui/common/icons.h"

#include "ui/common/icon_shapes.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>

#include <algorithm>

namespace cloudloom {
namespace {

class TintedIcon final : public QIconEngine {
public:
    TintedIcon(QString name, QColor Colours::* colour) : m_name(std::move(name)), m_colour(colour) {}

    QIconEngine* clone() const override { return new TintedIcon(m_name, m_colour); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override
    {
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        painter->drawPixmap(square, pixmap(square.size() * painter->device()->devicePixelRatioF(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QColor colour = state == QIcon::On && m_colour != &Colours::onAccent ? colours().accent : colours().*m_colour;
        if (mode == QIcon::Disabled)
            colour = mixed(colours().muted, colours().window, 0.45);
        const QString key = QString("%1 %2 %3x%4").arg(m_name, colour.name()).arg(size.width()).arg(size.height());
        QPixmap picture;
        if (!size.isEmpty() && !QPixmapCache::find(key, &picture)) {
            picture = QPixmap(size);
            picture.fill(Qt::transparent);
            QPainter painter(&picture);
            traceIcon(painter, picture.rect(), m_name, colour);
            painter.end();
            QPixmapCache::insert(key, picture);
        }
        return picture;
    }

private:
    QString m_name;
    QColor Colours::* m_colour;
};

} // namespace

void traceIcon(QPainter& painter, const QRectF& rect, const QString& name, const QColor& colour)
{
    QFile file(":/icons/" + name + ".svg");
    if (file.open(QIODevice::ReadOnly))
        paintIconShapes(painter, rect, file.readAll(), colour);
}

QIcon icon(const QString& name, QColor Colours::* colour)
{
    return QIcon(new TintedIcon(name, colour));
}

} // namespace cloudloom
