#include "ui/gantt/gantt_legend.h"

#include "ui/common/strings.h"
#include "ui/gantt/bar_painter.h"
#include "ui/gantt/gantt_marks.h"

namespace cloudloom {
namespace {

constexpr QSize kSample(16, 11);
constexpr int kLegendIndent = 10;

QLineF middleOf(const QRectF& rect)
{
    return {rect.left(), rect.center().y(), rect.right(), rect.center().y()};
}

} // namespace

GanttLegend::GanttLegend(QCustomPlot* plot) : QCPLayoutElement(plot) {}

void GanttLegend::explain(const GanttView* view, bool transfers, bool bound)
{
    m_entries.clear();
    if (!view)
        return;
    const auto addPart = [this](const QString& label, BarPart part, int colour = kCategoryColours) {
        m_entries.push_back({label, [part, colour](QPainter& painter, const QRectF& rect) {
                                 paintBarPart(painter, rect, part, GanttView::colour(colour));
                             }});
    };
    if (const Categories* categories = view->categories()) {
        const QFontMetrics metrics = parentPlot()->fontMetrics();
        for (int index = 0; index < std::ssize(categories->names); ++index) {
            const QString name = metrics.elidedText(qs(categories->names[index]).simplified(), Qt::ElideRight, 160);
            addPart(view->colourBy == ColourBy::User && parseNumber(categories->names[index])
                        ? qs(Text::tr("User %1")).arg(name)
                        : name,
                    BarPart::Compute, index);
        }
        if (categories->hasOthers)
            addPart(qs(Text::tr("Others")), BarPart::Compute);
    }
    const GanttLayout::Contents& contents = view->layout.contents();
    if (contents.stageIn)
        addPart(qs(Text::tr("Stage-in")), BarPart::StageIn);
    if (contents.stageIn || contents.stageOut || !view->categories())
        addPart(qs(Text::tr("Compute")), BarPart::Compute);
    if (contents.stageOut)
        addPart(qs(Text::tr("Stage-out")), BarPart::StageOut);
    if (!view->layout.schedule().cancelled.empty())
        addPart(qs(Text::tr("Cancelled copy")), BarPart::Cancelled);
    if (contents.boots)
        addPart(qs(Text::tr("Boot")), BarPart::Boot);
    if (contents.transfers && transfers) {
        m_entries.push_back({qs(Text::tr("Transfer")), [](QPainter& painter, const QRectF& rect) {
                                 paintArrow(painter, middleOf(rect.adjusted(0, 0, 0, -4)), QPen(transferColour(), 1));
                                 painter.fillRect(rect.adjusted(0, rect.height() - 2, 0, 0), transferColour());
                             }});
    }
    if (bound) {
        m_entries.push_back({qs(Text::tr("Lower bound")), [](QPainter& painter, const QRectF& rect) {
                                 painter.setPen(boundPen());
                                 painter.drawLine(middleOf(rect));
                             }});
    }
}

void GanttLegend::addGhosts(const std::set<Ghost::Kind>& kinds)
{
    constexpr std::array labels{Text::tr("Candidate"), Text::tr("Chosen, as estimated"), Text::tr("Reservation")};
    for (const Ghost::Kind kind : kinds) {
        m_entries.push_back({qs(labels[kind]), [kind](QPainter& painter, const QRectF& rect) {
                                 paintGhostBar(painter, rect, kind, kind == Ghost::Chosen);
                             }});
    }
}

QStringList GanttLegend::labels() const
{
    QStringList labels;
    for (const Entry& entry : m_entries)
        labels << entry.label;
    return labels;
}

void GanttLegend::rename(const QMap<QString, QString>& names)
{
    for (Entry& entry : m_entries)
        entry.label = names.value(entry.label, entry.label);
}

std::vector<QRect> GanttLegend::arrange() const
{
    const QFontMetrics metrics = parentPlot()->fontMetrics();
    std::vector<QRect> places;
    QPoint at(kLegendIndent, 0);
    for (const Entry& entry : m_entries) {
        const QSize size(kSample.width() + 5 + metrics.horizontalAdvance(entry.label), metrics.height() + 2);
        if (at.x() > kLegendIndent && at.x() + size.width() > parentPlot()->viewport().width() - kLegendIndent)
            at = {kLegendIndent, at.y() + size.height()};
        places.emplace_back(at, size);
        at.rx() += size.width() + 14;
    }
    return places;
}

QSize GanttLegend::minimumOuterSizeHint() const
{
    return {0, m_entries.empty() ? 0 : arrange().back().bottom() + 5};
}

QSize GanttLegend::maximumOuterSizeHint() const
{
    return {QWIDGETSIZE_MAX, minimumOuterSizeHint().height()};
}

void GanttLegend::draw(QCPPainter* painter)
{
    painter->setFont(parentPlot()->font());
    const std::vector<QRect> places = arrange();
    for (std::size_t index = 0; index < places.size(); ++index) {
        const QRect place = places[index].translated(outerRect().topLeft());
        const QRect sample(QPoint(place.left(), place.center().y() - kSample.height() / 2), kSample);
        m_entries[index].paintSample(*painter, sample);
        painter->setPen(colours().text);
        painter->drawText(place, Qt::AlignRight | Qt::AlignVCenter, m_entries[index].label);
    }
}

} // namespace cloudloom
