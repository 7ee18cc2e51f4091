#include "ui/editors/infrastructure/part_palette.h"

#include "ui/common/icons.h"
#include "ui/common/strings.h"

#include <QAbstractButton>
#include <QFrame>
#include <QMouseEvent>
#include <QPainter>
#include <QStyle>
#include <QVBoxLayout>

namespace cloudloom {
namespace {

class PartTile : public QAbstractButton {
public:
    PartTile(const Part& part, PlatformCanvas& canvas) : m_part(part), m_canvas(canvas)
    {
        setObjectName(part.key + "Tile");
        setText(part.name);
        setToolTip(qs(Text::tr("Drag it onto the canvas, or click")));
        setCursor(Qt::OpenHandCursor);
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        connect(this, &QAbstractButton::clicked, this, [this] { m_canvas.add(m_part); });
    }

    QSize sizeHint() const override
    {
        const int words = std::max(fontMetrics().horizontalAdvance(text()),
                                   QFontMetrics(detailFont()).horizontalAdvance(m_part.detail));
        return {words + 48, 2 * fontMetrics().height() + 8};
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(underMouse() || hasFocus() ? colours().accent : colours().border);
        painter.setBrush(isDown() ? colours().accentWash : colours().surface);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        const auto placed = [this](const QRect& part) { return QStyle::visualRect(layoutDirection(), rect(), part); };
        cloudloom::icon(m_part.icon, &Colours::accent).paint(&painter, placed({8, height() / 2 - 11, 22, 22}));
        const QRect words = placed(rect().adjusted(38, 4, 0, -5));
        painter.setPen(colours().text);
        painter.drawText(words, Qt::AlignTop, text());
        painter.setPen(colours().muted);
        painter.setFont(detailFont());
        painter.drawText(words, Qt::AlignBottom, m_part.detail);
    }

    void mouseMoveEvent(QMouseEvent* event) override
    {
        if (!m_carrying && isDown() && !rect().contains(event->pos())) {
            m_carrying = true;
            m_canvas.setFocus();
            m_canvas.carry(m_part);
            setDown(false);
        }
        if (m_carrying)
            m_canvas.moveGesture(m_canvas.mapFromGlobal(event->globalPosition()));
    }

    void mouseReleaseEvent(QMouseEvent* event) override
    {
        QAbstractButton::mouseReleaseEvent(event);
        if (std::exchange(m_carrying, false))
            m_canvas.finishGesture(m_canvas.mapFromGlobal(event->globalPosition()));
    }

private:
    QFont detailFont() const
    {
        QFont small = font();
        small.setPointSizeF(small.pointSizeF() * 0.85);
        return small;
    }

    Part m_part;
    PlatformCanvas& m_canvas;
    bool m_carrying = false;
};

} // namespace

QWidget* partPalette(PlatformCanvas& canvas)
{
    auto* palette = new QFrame;
    palette->setObjectName("partPalette");
    auto* column = new QVBoxLayout(palette);
    column->setContentsMargins(8, 8, 9, 8);
    column->setSpacing(5);
    ObjectKind last = ObjectKind::Datacenter;
    for (const Part& part : platformParts()) {
        if (isVmOrType(std::exchange(last, part.kind)) != isVmOrType(part.kind))
            column->addSpacing(8);
        column->addWidget(new PartTile(part, canvas));
    }
    column->addStretch();
    return palette;
}

} // namespace cloudloom
