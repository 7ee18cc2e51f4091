#include "ui/schedule/cost_curve_panel.h"

#include "engine/comparison/cost_curve.h"
#include "model/store/store.h"
#include "ui/common/widgets.h"
#include "ui/schedule/cost_curve_chart.h"
#include "ui/scripts/consent.h"

#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QVBoxLayout>

namespace cloudloom {
namespace {

Parameter curveEndParameter(const char* key, Text label, Text help)
{
    return {{.key = key,
             .label = label,
             .unit = Text::tr("s"),
             .minimum = limits::kSmallestRate,
             .whenAbsent = Text::tr("automatic"),
             .help = help},
            kAbsent};
}

std::vector<CurvePoint> curvePointsOf(const std::vector<std::shared_ptr<Result>>& results)
{
    std::vector<CurvePoint> points;
    points.reserve(results.size());
    for (const auto& result : results)
        points.emplace_back(*result);
    return points;
}

} // namespace

CostCurvePanel::CostCurvePanel(Document& document, RunSetup& setup, ShownRun& run)
    : m_document(document),
      m_setup(setup),
      m_run(run),
      m_range(new ParameterForm),
      m_start(new QPushButton),
      m_progress(new QProgressBar),
      m_answer(plainLabel({}, "", true)),
      m_chart(new CostCurveChart)
{
    setProperty("role", "surface");
    setAttribute(Qt::WA_StyledBackground);
    m_storing.setMaxThreadCount(1);
    m_range->setParameters(
        {curveEndParameter("curveFrom", Text::tr("Earliest", "deadline"), Text::tr("The first deadline.")),
         curveEndParameter("curveTo", Text::tr("Latest", "deadline"), Text::tr("The last deadline."))});
    for (QLabel* label : m_range->findChildren<QLabel*>())
        label->setMinimumWidth(0);
    m_start->setObjectName("computeCurve");
    m_start->setToolTip(
        plainTip(tr("Run the chosen algorithm for about 12 different deadlines, and minimise the cost for each. The "
                    "objective, the deadline and the budget of the run settings are not used.")));
    m_progress->setObjectName("curveProgress");
    m_progress->setAccessibleName(tr("Progress"));
    m_answer->setObjectName("curveAnswer");
    m_answer->setAlignment(Qt::AlignLeading | Qt::AlignTop);

    auto* side = new QWidget;
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(10, 6, 0, 2);
    column->setSpacing(4);
    for (QWidget* part : QList<QWidget*>{m_range, m_start, m_progress})
        column->addWidget(part);
    column->addWidget(m_answer, 1);
    side->setProperty("role", "surface");
    QScrollArea* scrolling = scrollingColumn(side);
    followType(this, [this, scrolling] { scrolling->setFixedWidth(fontMetrics().horizontalAdvance('0') * 30); });
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(scrolling);
    row->addWidget(m_chart, 1);

    connect(m_start, &QPushButton::clicked, this, [this] { m_job.busy() ? stop() : start(); });
    connect(m_chart, &CostCurveChart::pointChosen, this, &CostCurvePanel::choose);
    connect(m_range, &ParameterForm::changed, this, &CostCurvePanel::showState);
    connect(&setup, &RunSetup::changed, this, &CostCurvePanel::showState);
    connect(&run, &ShownRun::runChanged, this, &CostCurvePanel::showCurve);
    connect(&m_job, &Job::busyChanged, this, &CostCurvePanel::showState);
    connect(&m_job, &Job::failed, this, [this](const QString& message) {
        m_failure = message;
        showState();
    });
    connect(&document, &Document::changed, this, [this] {
        if (m_curve.scenario && !sameModel(*m_curve.scenario, *m_document.scenario())) {
            stop();
            m_curve = {};
            m_failure.clear();
            showCurve();
        }
    });
    connect(&document, &Document::checkedChanged, this, [this] {
        if (m_document.checked())
            emit appliesChanged();
        showState();
    });
    showState();
}

bool CostCurvePanel::applies() const
{
    const auto problem = m_document.checked() ? m_document.checked()->problem : nullptr;
    return problem && problem->uses(Feature::LeasePrices);
}

std::any CostCurvePanel::handOver()
{
    return std::pair(m_curve, m_range->arguments());
}

void CostCurvePanel::takeOver(const std::any& state)
{
    const auto& [curve, range] = std::any_cast<const std::pair<Curve, Arguments>&>(state);
    m_curve = curve;
    for (const auto& [key, value] : range)
        m_range->editor(key)->setValue(value);
    showCurve();
}

void CostCurvePanel::start()
{
    const RunSettings settings = m_setup.settings();
    if (!m_setup.mayStart(settings))
        return;
    m_curve = {m_document.scenario()};
    m_kept.clear();
    m_failure.clear();
    const auto end = [this](const char* key) { return std::get<double>(m_range->editor(key)->value()); };
    const auto post = [this, generation = ++m_generation](std::function<void()> change) {
        QMetaObject::invokeMethod(this, [this, generation, change = std::move(change)] {
            if (generation != m_generation)
                return;
            change();
            showCurve();
        });
    };
    m_job.start(
        [this, post, range = DeadlineRange{end("curveFrom"), end("curveTo")},
         request = RunRequest{.scenario = m_curve.scenario,
                              .settings = settings,
                              .commandAllowed = commandAllowed(settings)}](Progress& progress) {
            const std::vector<double> deadlines = curveDeadlines(request.scenario, range, progress);
            post([this, deadlines] { m_curve.deadlines = deadlines; });
            traceCostCurve(request, deadlines, progress, [&](Result result) {
                post([this, point = std::make_shared<Result>(std::move(result))] { m_curve.results.push_back(point); });
            });
            return true;
        },
        [this](bool) { showState(); });
    showCurve();
}

void CostCurvePanel::stop()
{
    ++m_generation;
    m_job.cancel();
    showState();
}

void CostCurvePanel::choose(int index)
{
    const std::shared_ptr<Result> result = m_curve.results[index];
    m_run.show(*result);
    if (result->id == 0 && m_kept.insert(result).second)
        store(result);
}

void CostCurvePanel::store(const std::shared_ptr<Result>& result)
{
    m_storing.start([this, result, copy = *result] {
        try {
            QMetaObject::invokeMethod(this, [this, result, id = Store(Store::defaultPath()).add(copy)] {
                result->id = id;
                if (m_run.schedule() == result->answer()->schedule)
                    m_run.markStored(id);
                emit stored();
            });
        } catch (const std::exception& error) {
            QMetaObject::invokeMethod(
                this, [this, run = std::make_shared<UnstoredRun>(copy, error.what())] { emit notStored(run); });
        }
    });
}

QString CostCurvePanel::lack() const
{
    if (!applies())
        return tr("This needs a scenario with prices.");
    return m_range->fault().isEmpty() ? m_setup.fault() : m_range->fault();
}

int CostCurvePanel::shownPoint() const
{
    const auto found = std::ranges::find_if(m_curve.results, [this](const auto& result) {
        return m_run.solution() && m_run.result()->answer()->schedule == result->answer()->schedule;
    });
    return found == m_curve.results.end() ? kNone : static_cast<int>(found - m_curve.results.begin());
}

void CostCurvePanel::showCurve()
{
    if (m_curve.results.empty())
        m_chart->setPoints({}, {}, {});
    else
        m_chart->setPoints(m_curve.results.front()->settings, curvePointsOf(m_curve.results),
                           {m_curve.deadlines.front(), m_curve.deadlines.back()});
    m_chart->setChosen(shownPoint());
    showState();
}

void CostCurvePanel::showState()
{
    const bool busy = m_job.busy();
    m_start->setText(busy ? tr("Stop") : tr("Draw the curve"));
    m_start->setEnabled(busy || lack().isEmpty());
    m_progress->setVisible(busy);
    m_progress->setMaximum(static_cast<int>(m_curve.deadlines.size()));
    m_progress->setValue(static_cast<int>(m_curve.results.size()));

    const std::vector<CurvePoint> points = curvePointsOf(m_curve.results);
    const auto differs = [](const CurvePoint& a, const CurvePoint& b) {
        return a.cost != b.cost || a.makespan != b.makespan;
    };
    const QString fault = busy || lack().isEmpty() ? m_failure : lack();
    QString text = tr("Click a point to see its schedule.");
    if (!fault.isEmpty())
        text = fault;
    else if (shownPoint() != kNone)
        text = curvePointText(points, shownPoint());
    else if (points.empty())
        text = tr("Runs %1 for about 12 different deadlines.").arg(algorithmTitle(m_setup.settings()));
    else if (!busy && points.size() > 1 && std::ranges::adjacent_find(points, differs) == points.end())
        text = tr("Every deadline gave the same schedule. Try an algorithm that plans for a deadline, such as ProLiS "
                  "or a search.");
    m_answer->setText(text);
    setRole(m_answer, fault.isEmpty() ? (shownPoint() == kNone ? "muted" : "") : "fault");
}

} // namespace cloudloom
