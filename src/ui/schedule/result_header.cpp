#include "ui/schedule/result_header.h"

#include "engine/analysis/objective.h"
#include "engine/comparison/replicated.h"
#include "ui/common/elided_label.h"
#include "ui/common/folded_label.h"
#include "ui/common/strings.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/runs/algorithm_chooser.h"
#include "ui/runs/run_text.h"

#include <QHBoxLayout>

namespace cloudloom {
namespace {

QString headline(const RunSettings& settings, double value)
{
    const QString line = ResultHeader::tr("%1 %2").arg(objectiveIsSum(settings) ? ResultHeader::tr("Weighted sum")
                                                                                : objectiveTitle(settings),
                                                       valueText(settings, value));
    const bool hours = objectiveUnit(settings) == Unit::Seconds && timeUnitFor(value).seconds > 1;
    return hours ? ResultHeader::tr("%1 (%2)").arg(line, durationText(value)) : line;
}

} // namespace

ResultHeader::ResultHeader(Document& document, ShownRun& run, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_run(run),
      m_name(new ElidedLabel("title")),
      m_facts(new ElidedLabel("muted")),
      m_value(plainLabel({}, "title")),
      m_gap(plainLabel({}, "muted")),
      m_description(new FoldedLabel("note")),
      m_stale(plainLabel(tr("The scenario has changed since this run. Press Run for a result that matches it."),
                         "warning", true)),
      m_notes(new FoldedLabel("warning"))
{
    setAttribute(Qt::WA_StyledBackground);
    setProperty("role", "surface");
    m_facts->setObjectName("runFacts");
    m_value->setObjectName("value");
    m_gap->setObjectName("gap");
    m_stale->setObjectName("stale");
    m_notes->setObjectName("notes");
    // Each line shares out its own width, so that a long verdict does not cut the name short.
    auto* lines = new QVBoxLayout;
    lines->setContentsMargins(12, 6, 14, 6);
    lines->setSpacing(0);
    for (const auto& [first, last] : {std::pair<QLabel*, QLabel*>(m_name, m_value), {m_facts, m_gap}}) {
        auto* line = new QHBoxLayout;
        line->setSpacing(20);
        line->addWidget(first, 1);
        line->addWidget(last);
        lines->addLayout(line);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(lines);
    for (QLabel* banner : {m_description, m_stale, m_notes})
        layout->addWidget(banner);

    connect(&document, &Document::checkedChanged, this, &ResultHeader::showScenario);
    connect(&Theme::instance(), &Theme::changed, this, &ResultHeader::showScenario);
    connect(&run, &ShownRun::solutionChanged, this, &ResultHeader::showRun);
    connect(&run, &ShownRun::progressed, this, &ResultHeader::showRun);
    showScenario();
}

void ResultHeader::showScenario()
{
    const Scenario& scenario = *m_document.scenario();
    m_name->setText(scenario.name.empty() ? tr("Untitled") : qs(scenario.name));
    m_description->setText(qs(scenario.description).trimmed());
    m_description->setVisible(!m_description->text().isEmpty() && !Theme::instance().large());
    m_size = scenarioSizeText(scenario);
    showRun();
}

void ResultHeader::showRun()
{
    const Result* result = m_run.result();
    const Solution* solution = m_run.solution();
    m_facts->setText(result ? runLine() : m_size);
    m_value->setText(solution ? headline(result->settings, solution->value) : QString());
    m_value->setToolTip(result ? plainTip(settingsText(result->settings, isDrawn(*result))) : QString());
    const bool missed = solution && missesOf(result->settings, solution->metrics).any();
    const bool late = solution && (findMetric(solution->metrics, "deadlineMisses").value_or(0) > 0 ||
                                   findMetric(solution->metrics, "workflowDeadlineMisses").value_or(0) > 0);
    const bool optimal = solution && result->optimal && nearlyEqual(solution->value, result->answer()->value);
    setRole(m_value, missed ? "bad" : (optimal && !late ? "good" : "title"));
    setRole(m_gap, missed ? "fault" : "muted");
    m_gap->setText(solution ? standingText(*result, *solution) : QString());
    m_gap->setToolTip(
        missed || (result && result->lowerBound == kNoLowerBound)
            ? QString()
            : plainTip(tr("No schedule can be better than the lower bound. The optimum lies between the bound and "
                          "this result, so the result may be closer to the optimum than the gap suggests.")));
    if (solution && m_run.problem()->hasServices())
        m_gap->setToolTip(plainTip(tr("No policy that serves all demand can be below the lower bound. A policy that "
                                      "overloads hosts leaves some demand unserved, so it may be below the bound.")));
    m_stale->setVisible(m_run.stale());
    const bool failed = result && result->status == RunStatus::Failed;
    m_notes->setText(!result ? QString() : qs(failed ? result->error : join(result->notes, " ")));
    m_notes->setVisible(!m_notes->text().isEmpty());
    setRole(m_notes, failed || missed ? "error" : "warning");
}

QString ResultHeader::runLine() const
{
    const Result& result = *m_run.result();
    QStringList parts{algorithmTitle(result.settings)};
    if (m_run.live() && m_run.solution())
        parts << tr("Best plan so far");
    else if (result.status != RunStatus::Finished)
        parts << qs(statusLabel(result.status));
    if (result.replications && m_run.solution())
        parts << tr("The first of %1 replications").arg(countText(std::ssize(result.replications->draws)));
    else if (!m_run.live() && isDrawn(result))
        parts << tr("One random sample, with seed %1").arg(result.settings.seed);
    if (!m_run.stale())
        parts << m_size;
    if (!m_run.live() && m_run.solution())
        parts << tr("Took %1").arg(durationText(result.seconds.plan + result.seconds.simulate));
    if (result.id > 0)
        parts << tr("Run %1").arg(result.id);
    return parts.join(partSeparator());
}

} // namespace cloudloom
