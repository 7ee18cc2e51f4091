#include "ui/common/flow_layout.h"

#include <QStyle>
#include <QWidget>

#include <algorithm>
#include <span>

namespace cloudloom {
namespace {

constexpr int kFlowGap = 6;

} // namespace

void FlowLayout::addLayout(QLayout* layout)
{
    addChildLayout(layout);
    addItem(layout);
}

QSize FlowLayout::minimumSize() const
{
    QSize largest(0, 0);
    for (const QLayoutItem* item : m_items)
        largest = largest.expandedTo(item->sizeHint());
    return largest.grownBy(contentsMargins());
}

int FlowLayout::evenWidth(int room) const
{
    const int widest = minimumSize().shrunkBy(contentsMargins()).width();
    const int items = std::max(count(), 1);
    const int most = std::clamp((room + kFlowGap) / (widest + kFlowGap), 1, items);
    // As few as need no more rows, so that the last row is as full as it can be.
    const int rows = (items + most - 1) / most;
    const int columns = (items + rows - 1) / rows;
    return (room + kFlowGap) / columns - kFlowGap;
}

QList<QRect> FlowLayout::places(int width) const
{
    const int room = width - contentsMargins().left() - contentsMargins().right();
    QList<QRect> found;
    qsizetype lineStart = 0;
    QRect line(0, 0, 0, 0);
    for (const QLayoutItem* item : m_items) {
        const QSize size(m_widths == Even ? evenWidth(room) : std::min(item->sizeHint().width(), room),
                         item->sizeHint().height());
        if (line.width() > 0 && !item->isEmpty() && line.width() + size.width() > room) {
            line = QRect(0, line.y() + line.height() + kFlowGap, 0, 0);
            lineStart = found.size();
        }
        found << QRect(QPoint(line.width(), line.y()), size);
        line.setSize(
            {line.width() + (item->isEmpty() ? 0 : size.width() + kFlowGap), std::max(line.height(), size.height())});
        for (QRect& place : std::span(found).subspan(lineStart))
            place.moveTop(line.y() + (line.height() - place.height()) / 2);
    }
    return found;
}

int FlowLayout::heightForWidth(int width) const
{
    int height = 0;
    for (const QRect& place : places(width))
        height = std::max(height, place.y() + place.height());
    return height + contentsMargins().top() + contentsMargins().bottom();
}

void FlowLayout::setGeometry(const QRect& rect)
{
    QLayout::setGeometry(rect);
    const QList<QRect> found = places(rect.width());
    for (int index = 0; index < count(); ++index) {
        const QRect place = found[index].translated(rect.marginsRemoved(contentsMargins()).topLeft());
        m_items[index]->setGeometry(QStyle::visualRect(parentWidget()->layoutDirection(), rect, place));
    }
}

} // namespace cloudloom
