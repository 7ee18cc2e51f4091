#include "ui/compare/host_stack.h"

#include "engine/statistics/service_outcome.h"
#include "ui/common/strings.h"
#include "ui/hosts/host_chart.h"
#include "ui/runs/run_text.h"

namespace cloudloom {

HostStack::HostStack(RunField& field, QWidget* parent) : ChartStack(parent), m_field(field)
{
    setObjectName("hostStack");
    setAccessibleName(tr("Hosts over time, side by side"));
    connect(&field, &RunField::replaced, this, &HostStack::arrange);
    connect(&field, &RunField::progressed, this, &HostStack::follow);
    arrange();
}

int HostStack::wantedHeight(int lineHeight) const
{
    return static_cast<int>(9 * charts().size() + 6) * lineHeight;
}

int HostStack::footerHeight() const
{
    return m_tiers[charts().size() - 1].chart->footerHeight() + 1;
}

void HostStack::addTier()
{
    auto* chart = new HostChart(this);
    chart->setObjectName("hostTier");
    chart->setMinimumHeight(0);
    m_tiers.push_back({chart, std::make_unique<Job>()});
    connect(chart, &HostChart::timeShown, this, [this](const QCPRange& range) {
        for (const Tier& tier : m_tiers) {
            const QSignalBlocker quiet(tier.chart);
            tier.chart->showTime(range);
        }
    });
}

void HostStack::arrange()
{
    const int count = m_field.ofServices() ? m_field.size() : 0;
    while (std::ssize(m_tiers) < count)
        addTier();
    QList<Chart*> shown;
    for (Tier& tier : m_tiers) {
        tier.job->cancel();
        tier.source.reset();
        tier.chart->setTimeline(nullptr);
        if (shown.size() < count)
            shown << tier.chart;
    }
    setCharts(shown);
    follow();
}

void HostStack::fit()
{
    for (const Tier& tier : m_tiers)
        tier.chart->fit();
}

void HostStack::follow()
{
    for (int index = 0; index < charts().size(); ++index) {
        Tier& tier = m_tiers[index];
        const ShownRun& run = m_field.run(index);
        if (!run.solution()) {
            tier.chart->setPlaceholder(
                (run.live() ? tr("%1 is working…") : tr("%1 gave no schedule.")).arg(m_field.titles().value(index)));
        } else if (std::exchange(tier.source, run.schedule()) != run.schedule()) {
            tier.job->start(
                [problem = run.result()->problem, schedule = run.schedule()](Progress& progress) {
                    return std::make_shared<const HostTimeline>(problem, schedule, progress);
                },
                [this, chart = tier.chart](std::shared_ptr<const HostTimeline> timeline) {
                    chart->setPlaceholder({});
                    chart->setTimeline(std::move(timeline));
                    showHeadings();
                    placeCharts();
                });
        }
    }
    showHeadings();
    placeCharts();
}

void HostStack::showHeadings()
{
    const int count = static_cast<int>(charts().size());
    for (int index = 0; index < count; ++index) {
        const ShownRun& run = m_field.run(index);
        Heading heading{m_field.titles().value(index)};
        if (const auto outcome = run.solution() ? serviceOutcomeOf(run.solution()->metrics) : std::nullopt) {
            QStringList parts{qs(outcomeText(*outcome))};
            if (const RunSettings& settings = run.result()->settings; settings.objective != "energy")
                parts.prepend(tr("%1 %2").arg(objectiveTitle(settings), valueText(settings, run.solution()->value)));
            if (m_field.standings().wins(index)) {
                parts << tr("best");
                heading.tone = Heading::Good;
            }
            heading.remark = parts.join(" · ");
        }
        m_tiers[index].chart->setTier({.heading = heading, .last = index + 1 == count, .count = count});
        m_tiers[index].chart->setAccessibleName(tr("Hosts over time under %1").arg(heading.title));
    }
}

} // namespace cloudloom
