#include "ui/editors/list_picture.h"

#include "ui/common/strings.h"
#include "ui/common/theme.h"
#include "ui/common/typed_lists.h"
#include "ui/common/widgets.h"

#include <QHelpEvent>
#include <QPainter>
#include <QPen>
#include <QToolTip>

namespace cloudloom {
namespace {

/// It always holds 0, so that heights compare.
std::pair<double, double> rangeOfList(const ListShape& list)
{
    const auto [least, most] = std::ranges::minmax(list.values.span());
    const double low = std::min(least, 0.0);
    const double high = std::max(most, list.shares ? 1.0 : 0.0);
    return {low, high > low ? high : low + 1};
}

} // namespace

void paintList(QPainter& painter, const QRectF& box, const ListShape& list)
{
    if (list.values.empty() || box.width() < 1)
        return;
    const std::pair<double, double> range = rangeOfList(list);
    const auto yOf = [&](double value) {
        return box.bottom() - box.height() * (value - range.first) / (range.second - range.first);
    };
    const int count = list.values.size();
    QPolygonF line;
    // Where values share a pixel, their highest shows, since peaks are what overloads a host.
    const int columns = std::min(count, static_cast<int>(box.width()));
    const bool joined = list.step == 0 && count > 1 && columns == count;
    for (std::int64_t column = 0; column < columns; ++column) {
        const double y = yOf(*std::max_element(list.values.begin() + column * count / columns,
                                               list.values.begin() + (column + 1) * count / columns));
        const double width = box.width() / (joined ? columns - 1 : columns);
        line << QPointF(box.left() + static_cast<double>(column) * width, y);
        if (!joined)
            line << QPointF(line.back().x() + width, y);
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, joined);
    QColor wash = colours().accent;
    wash.setAlphaF(0.25F);
    painter.setPen(Qt::NoPen);
    painter.setBrush(wash);
    painter.drawPolygon(QPolygonF(line) << QPointF(box.right(), yOf(0)) << QPointF(box.left(), yOf(0)));
    painter.setPen(QPen(colours().accent, joined ? 1.5 : 1));
    painter.drawPolyline(line);
    painter.restore();
}

ListPicture::ListPicture(FieldInfo field) : m_field(std::move(field))
{
    setObjectName(qs(m_field.key) + "Picture");
    setAccessibleName(qs(m_field.label));
    // Time runs from left to right in every language.
    setLayoutDirection(Qt::LeftToRight);
    followType(this, [this] { setFixedHeight(fontMetrics().height() * 9 / 2); });
    connect(&Theme::instance(), &Theme::changed, this, qOverload<>(&QWidget::update));
}

void ListPicture::setList(const NumberList& values, double step)
{
    m_list = {values, step, m_field.maximum == 1};
    setAccessibleDescription(listSummary(m_field, values));
    update();
}

QString ListPicture::valueLabel(double value) const
{
    return m_list.shares ? quantityText(value, Unit::Share) : numberText(value, 3);
}

QRectF ListPicture::plotArea() const
{
    const auto [low, high] = rangeOfList(m_list);
    const int labels =
        std::max(fontMetrics().horizontalAdvance(valueLabel(low)), fontMetrics().horizontalAdvance(valueLabel(high)));
    return QRectF(rect()).adjusted(labels + 6, 3, -2, -fontMetrics().height() - 2);
}

void ListPicture::paintEvent(QPaintEvent*)
{
    if (m_list.values.empty())
        return;
    QPainter painter(this);
    const QRectF box = plotArea();
    painter.fillRect(box, colours().surface);
    painter.setPen(colours().border);
    painter.drawRect(box);
    paintList(painter, box, m_list);
    const auto [low, high] = rangeOfList(m_list);
    painter.setPen(colours().muted);
    const QRectF side(0, 0, box.left() - 4, box.bottom() + 3);
    painter.drawText(side, Qt::AlignRight | Qt::AlignTop, valueLabel(high));
    painter.drawText(side, Qt::AlignRight | Qt::AlignBottom, valueLabel(low));
    const QRectF foot(box.left(), box.bottom() + 2, box.width(), fontMetrics().height());
    const bool timed = m_list.step > 0;
    const QString end = timed ? durationText(m_list.step * m_list.values.size()) : tr("full load");
    const int room = qRound(foot.width()) - fontMetrics().horizontalAdvance(end) - 8;
    const QString start = timed ? listSummary(m_field, m_list.values) : tr("idle");
    painter.drawText(foot, Qt::AlignLeft, fontMetrics().elidedText(start, Qt::ElideRight, room));
    painter.drawText(foot, Qt::AlignRight, end);
}

bool ListPicture::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || m_list.values.empty())
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QRectF box = plotArea();
    const double share = std::clamp((help->pos().x() - box.left()) / box.width(), 0.0, 1.0);
    const int last = m_list.values.size() - 1;
    const int index = m_list.step > 0 ? std::min(static_cast<int>(share * (last + 1)), last) : qRound(share * last);
    const QString value = valueLabel(m_list.values[index]) + ' ' + qs(m_field.unit);
    const QString place = m_list.step > 0 ? durationText(index * m_list.step)
                                          : quantityText(static_cast<double>(index) / std::max(last, 1), Unit::Share);
    QToolTip::showText(help->globalPos(), plainTip(tr("At %1: %2").arg(place, value.trimmed())), this);
    return true;
}

} // namespace cloudloom
