#include "ui/runs/run_setup.h"

#include "engine/algorithms/queue_policy.h"
#include "engine/analysis/objective.h"
#include "engine/dispatch/scaling.h"
#include "engine/experiment/experiment.h"
#include "engine/homework/assignment.h"
#include "engine/run/registry.h"
#include "engine/run/suitability.h"
#include "ui/common/strings.h"
#include "ui/common/widgets.h"
#include "ui/runs/workload_kind.h"
#include "ui/scripts/consent.h"
#include "ui/scripts/script_chooser.h"
#include "ui/scripts/script_shelf.h"

#include <QLineEdit>
#include <QListView>
#include <QPushButton>
#include <QStandardItemModel>
#include <QVBoxLayout>

namespace cloudloom {
namespace {

/// The largest whole number that a form's double holds exactly.
constexpr double kLargestWhole = 9e15;

std::vector<Parameter> limitParameters()
{
    return {
        {{.key = "evaluations",
          .label = Text::tr("Evaluations"),
          .kind = FieldKind::Whole,
          .minimum = 1,
          .maximum = kLargestWhole,
          .whenAbsent = Text::tr("default"),
          .help = Text::tr("The maximum number of plans that the search may evaluate. If this is empty, the search "
                           "runs until the time limit. Without a time limit, the algorithm chooses the number.")},
         kAbsent},
        {{.key = "timeLimit",
          .label = Text::tr("Time limit"),
          .unit = Text::tr("s"),
          .minimum = limits::kSmallestRate,
          .whenAbsent = Text::tr("none"),
          .help = Text::tr("The maximum time for the search or the script. Pauses and a slow pace are not counted.")},
         kAbsent}};
}

std::vector<Parameter> seedParameters()
{
    return {{{.key = "seed",
              .label = Text::tr("Seed"),
              .kind = FieldKind::Whole,
              .maximum = kLargestWhole,
              .help = Text::tr("The same seed gives the same result.")},
             1.0}};
}

std::vector<Parameter> uncertaintyParameters()
{
    return {{wholeSetting("replications", Text::tr("Replications"), 1, limits::kReplications,
                          Text::tr("The algorithm plans once. The plan is then simulated this many times, with "
                                   "different random values.")),
             1.0},
            recoveryParameter()};
}

/// Such an objective is listed only where the scenario models it. The common ones are always listed, and Run says what
/// they lack.
bool needsFeature(const ObjectiveInfo& objective)
{
    return objective.metric && (objective.metric->needs || (!objective.bounded && objective.metric->modelledIn));
}

std::vector<Parameter> weightParameters()
{
    std::vector<Parameter> weights;
    for (const ObjectiveInfo& objective : objectiveInfos()) {
        const bool usual = objective.id == "makespan" || objective.id == "cost";
        weights.push_back(
            {{.key = objective.id,
              .label = objective.label,
              .help =
                  objective.maximised
                      ? Text::tr("Larger is better, so this term is subtracted from those for which smaller is better.")
                      : Text()},
             usual ? 1.0 : 0.0});
    }
    return weights;
}

/// Puts the form under a heading. The form's parent is the section.
void addSection(QVBoxLayout* layout, const QString& heading, ParameterForm* form)
{
    auto* section = new QWidget;
    auto* column = new QVBoxLayout(section);
    column->setContentsMargins(0, 8, 0, 0);
    column->addWidget(plainLabel(heading, "heading"));
    column->addWidget(form);
    layout->addWidget(section);
}

ParameterForm* addSection(QVBoxLayout* layout, const QString& heading, const std::vector<Parameter>& parameters)
{
    auto* form = new ParameterForm;
    form->setParameters(parameters);
    addSection(layout, heading, form);
    return form;
}

bool inUse(const ParameterForm* form)
{
    return !form->parentWidget()->isHidden();
}

double numberIn(const ParameterForm* form, const char* key)
{
    return std::get<double>(form->editor(key)->value());
}

constexpr const char* kTracePolicy = "easy";
constexpr const char* kTraceObjective = "mean-response";

struct SetupState {
    RunSettings settings;
    std::map<std::string, Arguments> arguments;
    /// Of the forms, since the settings leave out what the chosen algorithm does not use.
    std::vector<Arguments> values;
    std::string algorithmBeforeTrace;
    bool objectiveForTrace;
    GivenLimits limits;
    std::pair<std::string, std::string> forOtherKind;
};

} // namespace

RunSetup::RunSetup(Document& document, QWidget* parent)
    : QWidget(parent),
      m_document(document),
      m_algorithm(new AlgorithmChooser(document)),
      m_objective(new QComboBox),
      m_name(plainLabel({}, "title", true)),
      m_summary(plainLabel({}, "", true)),
      m_source(plainLabel({}, "muted", true)),
      m_scripts(new ScriptShelf(this)),
      m_script(new ScriptChooser)
{
    m_objective->setObjectName("objective");
    m_objective->setAccessibleName(tr("Objective"));
    for (const ObjectiveInfo& objective : objectiveInfos()) {
        const QString label = qs(objective.label);
        m_objective->addItem(objective.maximised ? tr("%1 (maximise)").arg(label) : label, qs(objective.id));
        if (objective.metric)
            m_objective->setItemData(m_objective->count() - 1, plainTip(qs(objective.metric->formula)),
                                     Qt::ToolTipRole);
    }
    m_objective->addItem(tr("Weighted sum"));
    m_objective->setMaxVisibleItems(m_objective->count());
    // The run bar has no room for the longest name.
    m_objective->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_objective->setMinimumContentsLength(12);
    m_objective->view()->setMinimumWidth(m_objective->view()->sizeHintForColumn(0) + 24);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 10, 12, 10);
    for (QLabel* label : {m_name, m_summary, m_source})
        layout->addWidget(label);
    layout->addWidget(makeScriptRow());
    m_weights = addSection(layout, tr("Weights of the objective"), weightParameters());
    m_uncertainty = addSection(layout, tr("Uncertainty"), uncertaintyParameters());
    m_limits = addSection(layout, tr("Search effort"), limitParameters());
    m_parameters = addSection(layout, tr("Parameters"), std::vector<Parameter>());
    m_constraints = new LimitsForm(document);
    addSection(layout, tr("Constraints"), m_constraints);
    QLabel* advice = plainLabel({}, "warning", true);
    advice->setObjectName("deadlineAdvice");
    layout->addWidget(advice);
    connect(this, &RunSetup::changed, advice, [this, advice] {
        advice->setText(deadlineAdvice(m_algorithm->algorithm()));
        advice->setVisible(!advice->text().isEmpty());
    });
    m_seed = addSection(layout, tr("Random seed"), seedParameters());
    layout->addStretch();

    connect(m_parameters, &ParameterForm::changed, this, [this] {
        keepArguments(m_algorithm->algorithm(), m_parameters->arguments());
        // A parameter may make it random.
        m_shown = m_algorithm->algorithm().with(settings().arguments);
        showUsualBudget();
        showSections();
    });
    connect(m_limits, &ParameterForm::changed, this, &RunSetup::showUsualBudget);
    for (const ParameterForm* form : {m_weights, m_limits, m_parameters, m_uncertainty, m_seed})
        connect(form, &ParameterForm::changed, this, &RunSetup::changed);
    connect(m_constraints, &LimitsForm::limitsChanged, this, &RunSetup::changed);
    connect(&document, &Document::checkedChanged, this, &RunSetup::showScalingRows);
    connect(&document, &Document::changed, this, &RunSetup::showUncertaintyRows);
    connect(m_algorithm, &QComboBox::currentIndexChanged, this, &RunSetup::showAlgorithm);
    const auto showScript = [this] {
        if (m_shown.usersCode)
            showAlgorithm();
    };
    connect(m_scripts, &ScriptShelf::changed, this, showScript);
    connect(m_scripts, &ScriptShelf::edited, this, showScript);
    connect(m_algorithm, &AlgorithmChooser::obstaclesChanged, this, &RunSetup::changed);
    connect(m_algorithm, &QComboBox::activated, this, &RunSetup::wanted);
    connect(m_objective, &QComboBox::currentIndexChanged, this, &RunSetup::showSections);
    connect(m_objective, &QComboBox::activated, this, [this] {
        if (weighted())
            emit wanted();
    });
    connect(&document, &Document::changed, this, &RunSetup::followKindOfWork);
    connect(&document, &Document::checkedChanged, this, &RunSetup::offerObjectives);
    showAlgorithm();
    followKindOfWork();
    offerObjectives();
}

QWidget* RunSetup::makeScriptRow()
{
    auto* edit = new QPushButton(tr("Edit…"));
    edit->setObjectName("editScript");
    m_script->setObjectName("chosenScript");
    connect(edit, &QPushButton::clicked, this, &RunSetup::editorWanted);
    connect(m_script, &QComboBox::activated, this, [this] { m_scripts->choose(m_shown.id, m_script->script()); });
    auto* part = new QWidget;
    auto* row = new QHBoxLayout(part);
    row->setContentsMargins(0, 8, 0, 0);
    row->addWidget(m_script, 1);
    row->addWidget(edit);
    return part;
}

Arguments RunSetup::argumentsFor(const Algorithm& algorithm) const
{
    const OpenScript* script = m_scripts->chosen(algorithm.id);
    if (!script)
        return m_arguments.contains(algorithm.id) ? m_arguments.at(algorithm.id) : Arguments();
    Arguments arguments;
    putScript(arguments, script->script());
    // An edit may have changed a parameter since it was set.
    for (const auto& [field, initial] : algorithm.with(arguments).parameters) {
        const auto set = script->arguments.find(field.key);
        if (set != script->arguments.end() && set->second.index() == initial.index() && !objection(field, set->second))
            arguments.insert(*set);
    }
    return arguments;
}

void RunSetup::keepArguments(const Algorithm& algorithm, const Arguments& arguments)
{
    // Those left as they were follow the script's declarations.
    if (OpenScript* script = m_scripts->chosen(algorithm.id))
        script->arguments = changedArguments(algorithm.with(argumentsFor(algorithm)).parameters, arguments);
    else
        m_arguments[algorithm.id] = arguments;
}

void RunSetup::showAlgorithm()
{
    const Arguments arguments = argumentsFor(m_algorithm->algorithm());
    const Algorithm& algorithm = m_shown = m_algorithm->algorithm().with(arguments);
    m_script->list(*m_scripts, algorithm.id, algorithm.id == kExternalAlgorithm ? tr("No script") : QString(),
                   m_scripts->chosen(algorithm.id));
    m_script->parentWidget()->setVisible(algorithm.usersCode);
    m_name->setText(qs(algorithm.name));
    m_summary->setText(qs(algorithm.summary));
    m_source->setText(qs(algorithm.source));
    m_source->setVisible(!algorithm.source.empty());
    m_parameters->setParameters(parametersBesideScript(algorithm), arguments);
    showUsualBudget();
    showSections();
}

void RunSetup::showUsualBudget()
{
    if (const auto usual = m_shown.defaultEvaluations) {
        const QString budget =
            m_shown.fittedEvaluations ? tr("automatic") : countText(usual(m_parameters->arguments()));
        m_limits->findChild<QLineEdit*>("evaluations")
            ->setPlaceholderText(numberIn(m_limits, "timeLimit") == kAbsent ? budget : tr("unlimited"));
    }
}

void RunSetup::showSections()
{
    const Algorithm& algorithm = m_shown;
    m_weights->parentWidget()->setVisible(weighted());
    m_limits->parentWidget()->setVisible(algorithm.timed());
    m_limits->setRowVisible("evaluations", algorithm.defaultEvaluations != nullptr);
    m_parameters->parentWidget()->setVisible(!algorithm.parameters.empty());
    m_constraints->parentWidget()->setVisible(!m_services);
    showScalingRows();
    showUncertaintyRows();
    m_objective->setToolTip(algorithm.defaultEvaluations
                                ? tr("What the search optimises")
                                : tr("The value by which the result is judged. Only a search tries to optimise it."));
    emit changed();
}

void RunSetup::showScalingRows()
{
    if (!scales(m_shown) || !m_document.checked())
        return;
    const auto& problem = m_document.checked()->problem;
    const bool leases = problem && problem->leases();
    const bool byUtilisation = scalingIn(m_parameters->arguments()).rule == ScalingPolicy::Utilisation;
    for (const auto& [field, initial] : m_shown.parameters) {
        if (isScalingParameter(field.key))
            m_parameters->setRowVisible(field.key, leases && (byUtilisation || field.kind == FieldKind::Choice));
    }
}

void RunSetup::showUncertaintyRows()
{
    const Uncertainty& uncertainty = m_document.scenario()->uncertainty;
    m_uncertainty->parentWidget()->setVisible(uncertainty.isRandom() || uncertainty.canFail());
    m_uncertainty->setRowVisible("replications", uncertainty.isRandom());
    m_uncertainty->setRowVisible("recovery", uncertainty.canFail());
    m_seed->parentWidget()->setVisible(m_shown.random || uncertainty.isRandom());
    // Its parameters are all about uncertainty.
    if (m_shown.id == "loom")
        m_parameters->parentWidget()->setVisible(uncertainty.isRandom());
}

void RunSetup::followKindOfWork()
{
    const bool services = hasServices(*m_document.scenario());
    if (services == m_services)
        return;
    const auto [algorithm, objective] = std::exchange(m_forOtherKind, {m_algorithm->algorithm().id, objectiveText()});
    m_services = services;
    if (!m_shown.usersCode || !covers(m_shown.scope, services))
        m_algorithm->choose(algorithm);
    setObjective(objective.empty() ? defaultObjective(*m_document.scenario()) : objective);
    offerObjectives();
    showSections();
}

bool RunSetup::suits(const ObjectiveInfo& objective) const
{
    // While the scenario is being checked or has a mistake, the user's choice stands.
    const auto problem = m_document.checked() ? m_document.checked()->problem : nullptr;
    return covers(objective.scope, m_services) &&
           (!needsFeature(objective) || !problem || objective.modelledIn(*problem));
}

void RunSetup::offerObjectives()
{
    const bool known = m_document.checked() && m_document.checked()->problem;
    const auto offer = [this](int row, bool offered) {
        static_cast<QListView*>(m_objective->view())->setRowHidden(row, !offered);
        static_cast<QStandardItemModel*>(m_objective->model())->item(row)->setEnabled(offered);
        if (!offered && row == m_objective->currentIndex())
            setObjective(defaultObjective(*m_document.scenario()));
    };
    int offered = 0;
    for (const ObjectiveInfo& objective : objectiveInfos()) {
        const int row = m_objective->findData(qs(objective.id));
        const bool listed =
            suits(objective) && (!needsFeature(objective) || known || row == m_objective->currentIndex());
        offer(row, listed);
        m_weights->setRowVisible(objective.id, listed);
        offered += listed ? 1 : 0;
    }
    offer(m_objective->count() - 1, offered > 1 || (!known && weighted()));
}

bool RunSetup::weighted() const
{
    return !m_objective->currentData().isValid();
}

std::string RunSetup::objectiveText() const
{
    if (!weighted())
        return m_objective->currentData().toString().toStdString();
    Names terms;
    for (const ObjectiveInfo& objective : objectiveInfos()) {
        if (const double weight = numberIn(m_weights, objective.id.c_str()); weight > 0 && suits(objective))
            terms.push_back(exactText(weight) + '*' + objective.id);
    }
    return join(terms, "+");
}

void RunSetup::setObjective(const std::string& objective)
{
    const int row = m_objective->findData(qs(objective));
    if (row < 0) {
        std::map<std::string, double> weights;
        const Objective sum({.objective = objective});
        for (const auto& [info, weight] : sum.terms())
            weights[info->id] += weight;
        for (const ObjectiveInfo& info : objectiveInfos())
            m_weights->editor(info.id)->setValue(weights[info.id]);
    }
    m_objective->setCurrentIndex(row < 0 ? m_objective->count() - 1 : row);
}

RunSettings RunSetup::settingsFor(const Algorithm& listed) const
{
    RunSettings settings{.algorithm = listed.id, .arguments = argumentsFor(listed), .objective = objectiveText()};
    if (&listed == &m_algorithm->algorithm() && !listed.usersCode)
        settings.arguments = m_parameters->arguments();
    const Algorithm algorithm = listed.with(settings.arguments);
    if (algorithm.timed())
        settings.timeLimit = numberIn(m_limits, "timeLimit");
    const Uncertainty& uncertainty = m_document.scenario()->uncertainty;
    if (algorithm.random || uncertainty.isRandom())
        settings.seed = static_cast<std::uint64_t>(numberIn(m_seed, "seed"));
    if (uncertainty.isRandom())
        settings.replications = static_cast<int>(numberIn(m_uncertainty, "replications"));
    if (uncertainty.canFail())
        settings.recovery = recoveryIn(m_uncertainty->arguments());
    if (algorithm.defaultEvaluations) {
        const double evaluations = numberIn(m_limits, "evaluations");
        settings.evaluations = evaluations == kAbsent ? 0 : static_cast<std::int64_t>(evaluations);
    }
    settings.deadline = deadline();
    settings.budget = budget();
    return settings;
}

void RunSetup::setSettings(const RunSettings& settings)
{
    const Algorithm& algorithm = findAlgorithm(settings.algorithm);
    if (const Script script = scriptIn(settings.arguments); algorithm.usersCode)
        m_scripts->choose(algorithm.id, script.text.empty() ? nullptr : m_scripts->borrow(algorithm.id, script));
    keepArguments(algorithm, settings.arguments);
    m_algorithm->choose(settings.algorithm);
    setObjective(settings.objective);
    offerObjectives();
    m_seed->editor("seed")->setValue(std::min(static_cast<double>(settings.seed), kLargestWhole));
    m_uncertainty->editor("replications")->setValue(static_cast<double>(settings.replications));
    m_uncertainty->editor("recovery")->setValue(recoveryChoices()[static_cast<int>(settings.recovery)].key);
    m_limits->editor("evaluations")
        ->setValue(settings.evaluations == 0 ? kAbsent
                                             : std::min(static_cast<double>(settings.evaluations), kLargestWhole));
    m_limits->editor("timeLimit")->setValue(settings.timeLimit);
    // A factor stays if it comes to the same.
    GivenLimits given = limits();
    if (settings.deadline == kAbsent || settings.deadline != deadline())
        std::tie(given.deadline, given.factors.deadline) = std::pair(settings.deadline, kAbsent);
    if (settings.budget == kAbsent || settings.budget != budget())
        std::tie(given.budget, given.factors.budget) = std::pair(settings.budget, kAbsent);
    setLimits(given);
    m_algorithmBeforeTrace.clear();
    m_objectiveForTrace = false;
    showAlgorithm();
}

void RunSetup::setLimits(const GivenLimits& limits)
{
    m_constraints->setGiven(limits);
    emit changed();
}

void RunSetup::suit(const Scenario& scenario)
{
    if (hasServices(scenario))
        return;
    const Algorithm& chosen = m_algorithm->algorithm();
    if (!isTrace(scenario)) {
        const std::string before = std::exchange(m_algorithmBeforeTrace, {});
        if (!before.empty() && chosen.family == Family::Queue)
            m_algorithm->choose(before);
        if (std::exchange(m_objectiveForTrace, false) && objectiveText() == kTraceObjective)
            setObjective("makespan");
        return;
    }
    if (chosen.family != Family::Queue && !chosen.usersCode) {
        m_algorithmBeforeTrace = chosen.id;
        m_algorithm->choose(kTracePolicy);
    }
    if (objectiveText() != kTraceObjective) {
        m_objectiveForTrace = true;
        setObjective(kTraceObjective);
    }
}

std::any RunSetup::handOver()
{
    SetupState state{settings(), m_arguments,   {}, m_algorithmBeforeTrace, m_objectiveForTrace,
                     limits(),   m_forOtherKind};
    if (state.settings.objective.empty())
        state.settings.objective = defaultObjective(*m_document.scenario());
    for (const ParameterForm* form : {m_weights, m_limits, m_uncertainty, m_seed})
        state.values.push_back(form->arguments());
    return state;
}

void RunSetup::takeOver(const std::any& state)
{
    const auto& last = std::any_cast<const SetupState&>(state);
    m_arguments = last.arguments;
    setSettings(last.settings);
    setLimits(last.limits);
    for (auto values = last.values.begin(); const ParameterForm* form : {m_weights, m_limits, m_uncertainty, m_seed}) {
        for (const auto& [key, value] : *values++)
            form->editor(key)->setValue(value);
    }
    m_algorithmBeforeTrace = last.algorithmBeforeTrace;
    m_objectiveForTrace = last.objectiveForTrace;
    m_forOtherKind = last.forOtherKind;
    showAlgorithm();
}

void RunSetup::afterShowing(const std::any& state)
{
    // Going to the Script workspace chooses its script.
    m_algorithm->choose(std::any_cast<const SetupState&>(state).settings.algorithm);
}

QString RunSetup::fault() const
{
    if (!m_algorithm->obstacle().isEmpty())
        return tr("%1 cannot be used for this scenario: %2.").arg(m_algorithm->currentText(), m_algorithm->obstacle());
    const QString inCode = codeFault(m_algorithm->algorithm());
    return inCode.isEmpty() ? formFault() : inCode;
}

QString RunSetup::formFault() const
{
    if (!m_services && !m_constraints->limitsFault().isEmpty())
        return m_constraints->limitsFault();
    for (const ParameterForm* form : {m_weights, m_limits, m_parameters, m_uncertainty, m_seed}) {
        if (inUse(form) && !form->fault().isEmpty())
            return form->fault();
    }
    if (const auto checked = m_document.checked(); checked && checked->problem && !weighted()) {
        const Unit unit = findObjective(objectiveText()).unit;
        if (unit == Unit::Money && objectiveText() != "energyCost" && !modelsUnit(*checked->problem, unit))
            return tr("This scenario has no prices. Add prices, or choose another objective.");
        if (unit == Unit::Joules && !modelsUnit(*checked->problem, unit))
            return tr("No host has its power set. Add the watts, or choose another objective.");
    }
    if (objectiveText().empty())
        return tr("The weighted sum needs a weight above 0.");
    const auto problem = m_document.checked() ? m_document.checked()->problem : nullptr;
    return problem ? qs(whyUnmodelled({.objective = objectiveText()}, *problem).value_or("")) : QString();
}

QString RunSetup::codeFault(const Algorithm& algorithm) const
{
    if (algorithm.id == kLuaAlgorithm && !m_scripts->chosen(algorithm.id))
        return tr("Open a Lua script or a template in the Script workspace.");
    return algorithm.usersCode ? qs(algorithm.with(argumentsFor(algorithm)).fault) : QString();
}

QString RunSetup::deadlineAdvice(const Algorithm& algorithm) const
{
    if (!algorithm.plansForDeadline || deadline() != kAbsent)
        return {};
    return tr("%1 needs a deadline or a deadline factor. Without one, the schedule may be very long.")
        .arg(qs(algorithm.name));
}

bool RunSetup::mayStart(const RunSettings& settings)
{
    if (isClosedTo(*m_document.scenario(), settings.algorithm)) {
        showError(this, tr("The run cannot start"),
                  tr("This file is homework, and your lecturer wants you to work out the answers yourself. "
                     "You can run algorithms on any other scenario."));
        return false;
    }
    const OpenScript* script = m_scripts->chosen(settings.algorithm);
    const std::pair asked(commandOf(settings.algorithm, settings.arguments), script ? script->key : QString());
    if (asked.first.empty())
        return true;
    if (asked == m_trusted)
        allowCommand(settings);
    if (!askToStart(this, settings))
        return false;
    m_trusted = asked;
    return true;
}

} // namespace cloudloom
