#include "ui/hosts/host_style.h"

#include "ui/common/strings.h"
#include "ui/common/theme.h"
#include "ui/gantt/gantt_legend.h"
#include "ui/runs/playback_bar.h"

#include <QPainter>

namespace cloudloom {

QColor loadColour(int band)
{
    constexpr std::array<QRgb, kLoadBands> light{0xe9f2c4, 0xd5ecba, 0xbde3b7, 0xa1d9b9, 0x84cdbd,
                                                 0x69c0c3, 0x53b1c7, 0x44a0c7, 0x3a8ec3, 0x367bbb};
    constexpr std::array<QRgb, kLoadBands> dark{0x363a56, 0x364163, 0x354971, 0x33517f, 0x30598c,
                                                0x2c6298, 0x286ba2, 0x2575aa, 0x267fb0, 0x2c8ab4};
    return (Theme::instance().dark() ? dark : light)[band];
}

QColor overloadColour()
{
    return Theme::instance().dark() ? 0xffab7a : 0xb00016;
}

QColor migrationColour()
{
    return Theme::instance().dark() ? 0xffe14d : 0xd97000;
}

void explainLoad(GanttLegend& legend, const QString& overload)
{
    constexpr int bandWidth = 7;
    legend.add(
        qs(Text::tr("Load 0 to 100%")),
        [](QPainter& painter, const QRectF& rect) {
            for (int band = 0; band < kLoadBands; ++band)
                painter.fillRect(QRectF(rect.left() + band * bandWidth, rect.top(), bandWidth, rect.height()),
                                 loadColour(band));
        },
        kLoadBands * bandWidth);
    legend.add(overload, [](QPainter& painter, const QRectF& rect) { painter.fillRect(rect, overloadColour()); });
}

QString hostTip(const HostTimeline& timeline, int host, double time)
{
    const HostInfo& info = timeline.host(host);
    const HostLane& lane = *timeline.laneOf(host);
    const LoadSpan& span = lane.spans[lane.spanAt(time)];
    const Problem& problem = timeline.problem();
    const auto fact = [](const std::string& name, const QString& value) {
        return qs(Text::tr("%1: %2")).arg(qs(name), value).toHtmlEscaped();
    };
    QStringList lines{"<b>" + escaped(info.id()) + "</b>",
                      fact(Text::tr("Datacenter"), qs(problem.scenario().datacenters[info.ref.datacenter].id)),
                      fact(Text::tr("Time"), clockText(time))};
    if (span.on) {
        int vms = 0;
        for (int vm = 0; vm < problem.vmCount(); ++vm)
            vms += timeline.hostOf(vm, time) == host ? 1 : 0;
        lines << fact(Text::tr("Load"),
                      qs(Text::tr("%1 of %2 MIPS"))
                          .arg(quantityText(span.utilisation, Unit::Share), numberText(info.totalMips(), 4)))
              << fact(Text::tr("VMs"), countText(vms))
              << fact(Text::tr("Power"),
                      qs(Text::tr("%1 W")).arg(numberText(wattsAt(*info.spec, span.utilisation), 4)));
    } else {
        lines << escaped(Text::tr("The host is off."));
    }
    if (span.overloaded) {
        const auto& [from, to] =
            *std::ranges::upper_bound(lane.overloads, time, {}, &std::pair<double, double>::second);
        lines << qs(Text::tr("The host is overloaded for %1, from %2."))
                     .arg(durationText(to - from), clockText(from))
                     .toHtmlEscaped();
    }
    lines << qs(Text::tr("It is on for %1 of the run."))
                 .arg(quantityText(lane.secondsOn / timeline.duration(), Unit::Share))
                 .toHtmlEscaped();
    return "<div style='white-space:pre'>" + lines.join("<br>") + "</div>";
}

QString serviceText(const HostTimeline& timeline, int vm, double time)
{
    const Problem& problem = timeline.problem();
    const QString id = qs(problem.vm(vm).id());
    const int host = timeline.hostOf(vm, time);
    if (host == kNone)
        return qs(Text::tr("%1 ended at %2.")).arg(id, clockText(problem.timeOfStep(problem.stepsOf(vm))));
    const double demand = problem.demandAt(vm, loadStepAt(problem, time));
    QString line = qs(Text::tr("%1 is on %2, and demands %3 MIPS (%4 of its size)."))
                       .arg(id, qs(timeline.host(host).id()), numberText(demand, 3),
                            quantityText(demand / problem.vm(vm).totalMips(), Unit::Share));
    for (const Stay& stay : timeline.staysOf(vm)) {
        if (stay.arriving <= time && time < stay.from)
            line += ' ' + qs(Text::tr("It is migrating to %1.")).arg(qs(timeline.host(stay.host).id()));
    }
    return line;
}

} // namespace cloudloom
