#include "ui/schedule/failure_menu.h"

#include "engine/run/runner.h"
#include "ui/common/icons.h"
#include "ui/gantt/gantt_chart.h"
#include "ui/gantt/gantt_tip.h"
#include "ui/runs/run_controller.h"
#include "ui/scripts/consent.h"

#include <QMenu>

namespace cloudloom {

namespace {

/// Rounded up to so many digits of `scale`, so that it reads well in the table of outages.
double roundedUp(double value, double scale, int digits)
{
    const double places = digits - 1 - std::floor(std::log10(scale));
    const double power = std::pow(10.0, std::abs(places));
    return places > 0 ? std::ceil(value * power - 1e-6) / power : std::ceil(value / power - 1e-6) * power;
}

} // namespace

FailureMenu::FailureMenu(GanttChart& chart, Document& document, ShownRun& run, Playback& playback,
                         RunController& controller)
    : QObject(&chart), m_chart(chart), m_document(document), m_run(run), m_playback(playback), m_controller(controller)
{
    connect(&chart, &GanttChart::menuOpening, this, &FailureMenu::fill);
    connect(&run, &ShownRun::superseded, this, [this] {
        if (m_run.live())
            m_awaited.reset();
    });
    connect(&controller, &RunController::ended, this, [this] {
        const auto awaited = std::exchange(m_awaited, {});
        if (m_run.solution() && m_run.problem()->sharedScenario() == awaited) {
            m_playback.seek(m_resumeAt);
            m_playback.play();
        }
    });
}

void FailureMenu::fill(QMenu* menu, const QPoint& point)
{
    const auto view = m_chart.view();
    if (!view || m_run.live() || &view->layout.schedule() != m_run.schedule().get() || m_playback.makespan() <= 0)
        return;
    const Attempt* selected = point.isNull() && view->layout.shows(m_chart.selectedTask())
                                  ? &view->layout.attemptOf(m_chart.selectedTask())
                                  : nullptr;
    const Lane* lane = selected ? &view->layout.laneOf(selected->vm) : laneAt(*view, point);
    if (!lane)
        return;
    const double makespan = m_playback.makespan();
    const std::optional<double> cursor = m_playback.time();
    const double pointed = selected ? (selected->start + selected->finish) / 2 : std::max(view->timeAt(point.x()), 0.0);
    const double time = roundedUp(cursor.value_or(pointed), makespan, 4);

    // Time stands still while the user chooses.
    if (m_playback.playing()) {
        m_playback.seek(*cursor);
        connect(menu, &QObject::destroyed, this, [this, cursor] {
            if (m_playback.time() == cursor && !m_playback.playing())
                m_playback.play();
        });
    }
    const VmInfo& vm = view->layout.problem().vm(lane->vm);
    const QString name =
        menu->fontMetrics().elidedText(qs(vm.id()).simplified(), Qt::ElideMiddle, 200).replace('&', "&&");
    const QString what = (cursor ? tr("Make %1 fail now, at %2") : tr("Make %1 fail at %2"))
                             .arg(name, quantityText(time, Unit::Seconds));
    const auto offer = [&](const char* key, const QString& remark, double seconds) {
        const Outage outage{vm.id(), time, roundedUp(time + seconds, makespan, 4)};
        QAction* action =
            menu->addAction(icon("failure"), tr("%1 (%2)").arg(what, remark), this, [this, outage] { fail(outage); });
        action->setObjectName(key);
        return action;
    };
    const double brief = roundedUp(makespan / 6, makespan / 6, 1);
    const double lengthy = roundedUp(makespan, makespan, 1);
    if (const QString cause = objection(lane->vm, time); !cause.isEmpty()) {
        offer("failVm", cause, 0)->setEnabled(false);
    } else if (vm.type != kNone) {
        offer("failVm", tr("it does not come back"), lengthy);
    } else {
        offer("failVm", tr("down for %1").arg(quantityText(brief, Unit::Seconds)), brief);
        offer("failVmForLong", tr("down for %1").arg(quantityText(lengthy, Unit::Seconds)), lengthy);
    }
    menu->addSeparator();
}

QString FailureMenu::objection(int vm, double time) const
{
    if (m_run.stale())
        return tr("the scenario has changed, so run it again first");
    if (m_run.solutionIndex() != 0)
        return tr("first show the first schedule of the run");
    if (time >= m_playback.makespan())
        return tr("the run has ended by then");
    const auto schedule = m_run.schedule();
    if (std::ranges::any_of(schedule->downtimesOf(vm),
                            [&](const Downtime& down) { return down.from <= time && time < down.to; }))
        return tr("it is down already");
    const VmPlacement placed = schedule->placementOf(vm, time);
    return m_run.problem()->vm(vm).type != kNone && (time < placed.from || time >= placed.until)
               ? tr("it is not leased then")
               : QString();
}

void FailureMenu::fail(const Outage& outage)
{
    if (!m_run.solution() || m_run.live())
        return;
    const RunRequest again = repeatOf(*m_run.result());
    if (!askToStart(m_chart.window(), again.settings))
        return;
    m_document.edit(tr("add outage of %1").arg(qs(outage.on)),
                    [&](Scenario& draft) { draft.uncertainty.outages.push_back(outage); });
    m_controller.start(again.settings, again.stopAfter);
    m_awaited = m_document.scenario();
    m_resumeAt = outage.from;
}

} // namespace cloudloom
