#include "ui/compare/race_form.h"

#include "engine/run/fairness.h"
#include "engine/run/registry.h"
#include "engine/run/suitability.h"
#include "ui/common/icons.h"
#include "ui/common/strings.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/runs/workload_kind.h"
#include "ui/scripts/script_shelf.h"

#include <QtWidgets>

namespace cloudloom {
namespace {

QStringList usualEntrants(bool trace)
{
    // Only those of the scenario's kind of work are listed, and race.
    return QStringList{"static", "consolidate", "forecast"} +
           (trace ? QStringList{"fifo", "sjf", "easy", "conservative"} : QStringList{"round-robin", "heft", "ga"});
}

/// The whole row ticks, and not only its small box.
class TickDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override
    {
        if (event->type() == QEvent::KeyPress)
            return QStyledItemDelegate::editorEvent(event, model, option, index);
        // The second press of a double click has no release of its own here.
        const bool click = event->type() == QEvent::MouseButtonRelease || event->type() == QEvent::MouseButtonDblClick;
        if (!click || static_cast<QMouseEvent*>(event)->button() != Qt::LeftButton ||
            !(index.flags() & Qt::ItemIsEnabled))
            return false;
        return model->setData(index, index.data(Qt::CheckStateRole) == Qt::Checked ? Qt::Unchecked : Qt::Checked,
                              Qt::CheckStateRole);
    }
};

struct RaceState {
    QStringList ticked;
    FieldValue evaluations;
    bool allPull;
};

std::vector<Parameter> raceParameters()
{
    return {{{.key = "raceEvaluations",
              .label = Text::tr("Evaluations"),
              .kind = FieldKind::Whole,
              .minimum = 1,
              .maximum = 9e15,
              .help = Text::tr("Every search gets the same budget.")},
             20'000.0}};
}

double numberOf(const ParameterForm& form, const char* key)
{
    return std::get<double>(form.editor(key)->value());
}

} // namespace

RaceForm::RaceForm(Document& document, RunSetup& setup, const RunController& pacer, RunField& field, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_setup(setup),
      m_pacer(pacer),
      m_field(field),
      m_list(new QListWidget),
      m_limits(new LimitsForm(document, "race")),
      m_budget(new ParameterForm),
      m_pull(new QCheckBox(tr("All pull their edge data"))),
      m_race(new QAction(this)),
      m_start(new QPushButton),
      m_lack(plainLabel({}, "muted", true))
{
    followType(this, [this] { setFixedWidth(fontMetrics().horizontalAdvance('0') * 34); });
    m_list->setObjectName("entrants");
    m_list->setAccessibleName(tr("Algorithms to race"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setSelectionMode(QAbstractItemView::NoSelection);
    m_list->setItemDelegate(new TickDelegate(this));
    m_budget->setParameters(raceParameters());
    m_pull->setChecked(true);
    m_pull->setObjectName("pullForAll");
    m_pull->setToolTip(plainTip(tr("A dispatcher cannot send data ahead, since it has not chosen the VM yet. This "
                                   "holds planners to the same rule.")));
    m_start->setObjectName("race");
    setRole(m_start, "primary");
    m_lack->setObjectName("raceLack");
    auto* foot = new QVBoxLayout;
    foot->setContentsMargins(8, 8, 8, 8);
    foot->setSpacing(6);
    for (QWidget* part : std::initializer_list<QWidget*>{m_limits, m_budget, m_pull, m_lack, m_start})
        foot->addWidget(part);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_list, 1);
    column->addLayout(foot);

    listAlgorithms();
    suitWork();
    connect(m_list, &QListWidget::itemChanged, this, &RaceForm::showState);
    connect(&document, &Document::replaced, this, &RaceForm::suitScenario);
    connect(&document, &Document::checkedChanged, this, [this] {
        suitWork();
        showState();
    });
    shareLimits();
    connect(m_budget, &ParameterForm::changed, this, &RaceForm::showState);
    connect(&setup, &RunSetup::changed, this, &RaceForm::showState);
    connect(&setup.scripts(), &ScriptShelf::changed, this, &RaceForm::showState);
    connect(&field, &RunField::progressed, this, &RaceForm::showState);
    connect(&field, &RunField::replaced, this, &RaceForm::showState);
    m_race->setObjectName("raceAgain");
    connect(m_race, &QAction::triggered, this, [this] { m_field.running() ? m_field.stop() : start(); });
    connect(m_start, &QPushButton::clicked, m_race, &QAction::trigger);
    showState();
}

/// The form has the same deadline and budget as the Algorithm dock.
void RaceForm::shareLimits()
{
    connect(m_limits, &ParameterForm::changed, this, &RaceForm::showState);
    connect(m_limits, &LimitsForm::limitsChanged, this, [this] {
        if (m_limits->given() != m_setup.limits())
            m_setup.setLimits(m_limits->given());
    });
    connect(&m_setup, &RunSetup::changed, this, [this] {
        if (m_limits->given() != m_setup.limits())
            m_limits->setGiven(m_setup.limits());
    });
}

void RaceForm::tick(const QStringList& ids)
{
    for (int row = 0; row < m_list->count(); ++row) {
        if (const QVariant id = m_list->item(row)->data(Qt::UserRole); id.isValid())
            m_list->item(row)->setCheckState(ids.contains(id.toString()) ? Qt::Checked : Qt::Unchecked);
    }
}

QStringList RaceForm::ticked() const
{
    QStringList ids;
    for (int row = 0; row < m_list->count(); ++row) {
        if (m_list->item(row)->checkState() == Qt::Checked)
            ids << m_list->item(row)->data(Qt::UserRole).toString();
    }
    return ids;
}

void RaceForm::suitScenario()
{
    const bool trace = isTrace(*m_document.scenario());
    if (std::ranges::is_permutation(ticked(), usualEntrants(!trace)))
        tick(usualEntrants(trace));
}

void RaceForm::suitWork()
{
    const bool services = onServices();
    QListWidgetItem* family = nullptr;
    for (int row = 0; row < m_list->count(); ++row) {
        QListWidgetItem* item = m_list->item(row);
        const QVariant id = item->data(Qt::UserRole);
        const bool suits = id.isValid() && covers(findAlgorithm(id.toString().toStdString()).scope, services);
        item->setHidden(!suits);
        if (!id.isValid())
            family = item;
        else if (suits && family)
            family->setHidden(false);
    }
    m_limits->setVisible(!services);
    m_budget->setVisible(!services);
}

std::any RaceForm::handOver()
{
    return RaceState{ticked(), m_budget->editor("raceEvaluations")->value(), m_pull->isChecked()};
}

void RaceForm::takeOver(const std::any& state)
{
    const auto& last = std::any_cast<const RaceState&>(state);
    m_budget->editor("raceEvaluations")->setValue(last.evaluations);
    m_pull->setChecked(last.allPull);
    tick(last.ticked);
}

void RaceForm::listAlgorithms()
{
    const QComboBox& chooser = *m_setup.algorithmBox();
    for (int row = 0; row < chooser.count(); ++row) {
        auto* item = new QListWidgetItem(chooser.itemText(row), m_list);
        item->setData(Qt::UserRole, chooser.itemData(row));
        if (!chooser.itemData(row).isValid()) {
            followType(m_list, [item] {
                QFont bold;
                bold.setBold(true);
                item->setFont(bold);
                item->setForeground(colours().muted);
            });
            item->setFlags({});
        }
    }
    tick(usualEntrants(false));
    connect(m_setup.algorithmBox(), &AlgorithmChooser::obstaclesChanged, this, [this, &chooser] {
        const QSignalBlocker quiet(m_list);
        for (int row = 0; row < chooser.count(); ++row) {
            const Qt::ItemFlags enabled = chooser.model()->flags(chooser.model()->index(row, 0)) & Qt::ItemIsEnabled;
            m_list->item(row)->setFlags(enabled | (m_list->item(row)->flags() & Qt::ItemIsUserCheckable));
            m_list->item(row)->setToolTip(chooser.itemData(row, Qt::ToolTipRole).toString());
        }
        showState();
    });
}

std::vector<RunSettings> RaceForm::entrants() const
{
    std::vector<RunSettings> chosen;
    for (int row = 0; row < m_list->count(); ++row) {
        const QListWidgetItem* item = m_list->item(row);
        if (item->checkState() != Qt::Checked || !(item->flags() & Qt::ItemIsEnabled) || item->isHidden())
            continue;
        chosen.push_back(m_setup.settingsFor(findAlgorithm(item->data(Qt::UserRole).toString().toStdString())));
        chosen.back().evaluations = static_cast<std::int64_t>(numberOf(*m_budget, "raceEvaluations"));
        chosen.back().timeLimit = kAbsent;
        if (onServices())
            chosen.back().deadline = chosen.back().budget = kAbsent;
    }
    return chosen;
}

bool RaceForm::unfair() const
{
    const Scenario& scenario = *m_document.scenario();
    return scenario.network.edgeData == EdgeData::Push && mixesPlannersAndDispatchers(entrants()) &&
           std::ranges::any_of(scenario.edges, [](const Edge& edge) { return edge.size > 0; });
}

void RaceForm::showState()
{
    const std::vector<RunSettings> chosen = entrants();
    QStringList faults{m_limits->fault(), m_budget->fault(), m_setup.formFault()};
    QStringList advice;
    for (const RunSettings& settings : chosen) {
        faults << m_setup.codeFault(findAlgorithm(settings.algorithm));
        faults << qs(
            whyUnsuited(findAlgorithm(settings.algorithm).with(settings.arguments), onServices()).value_or(""));
        advice << m_setup.deadlineAdvice(findAlgorithm(settings.algorithm));
    }
    advice.removeAll(QString());
    faults.removeAll(QString());
    QString lack = faults.value(0);
    if (chosen.size() < 2 || std::ssize(chosen) > RunField::kMostRuns)
        lack = tr("Tick 2 to %1 algorithms.").arg(RunField::kMostRuns);
    if (!m_document.checked() || !m_document.checked()->problem)
        lack = tr("A race needs a scenario that can run.");
    const bool running = m_field.running();
    m_lack->setText(lack.isEmpty() ? advice.value(0) : lack);
    m_lack->setVisible(!m_lack->text().isEmpty() && !running);
    m_pull->setVisible(unfair());
    // Some of the ticks may be scrolled out of sight.
    const QString race = lack.isEmpty() ? tr("Race these %1").arg(countText(std::ssize(chosen))) : tr("Race");
    m_start->setText(running ? tr("Stop the race") : race);
    m_start->setEnabled(running || lack.isEmpty());
    if (const QString text = running ? tr("Stop the race") : tr("Race again"); text != m_race->text()) {
        m_race->setText(text);
        m_race->setIcon(icon(running ? "stop" : "play"));
    }
    m_race->setEnabled(m_start->isEnabled());
}

void RaceForm::start()
{
    const std::vector<RunSettings> all = entrants();
    if (std::ranges::all_of(all, [this](const RunSettings& settings) { return m_setup.mayStart(settings); }))
        m_field.race(all, unfair() && m_pull->isChecked(), m_pacer.stepSeconds());
}

} // namespace cloudloom
