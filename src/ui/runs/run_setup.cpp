#include "ui/runs/run_setup.h"

#include "engine/analysis/objective.h"
#include "ui/common/strings.h"
#include "ui/common/widgets.h"

#include <QLineEdit>
#include <QVBoxLayout>

namespace cloudloom {
namespace {

/// The largest whole number that a form's double holds exactly.
constexpr double kLargestWhole = 9e15;

std::vector<Parameter> limitParameters()
{
    return {{{.key = "evaluations",
              .label = Text::tr("Evaluations"),
              .kind = FieldKind::Whole,
              .minimum = 1,
              .maximum = kLargestWhole,
              .whenAbsent = Text::tr("the usual"),
              .help = Text::tr("The most plans that the search may score. Left empty, the time limit or else the "
                               "algorithm decides.")},
             kAbsent},
            {{.key = "timeLimit",
              .label = Text::tr("Time limit"),
              .unit = Text::tr("s"),
              .minimum = limits::kSmallestRate,
              .whenAbsent = Text::tr("none"),
              .help = Text::tr("The most time that the search may take. Pauses and a slow pace do not count.")},
             kAbsent}};
}

std::vector<Parameter> constraintParameters()
{
    return {{{.key = "deadline",
              .label = Text::tr("Deadline"),
              .unit = Text::tr("s"),
              .whenAbsent = Text::tr("none"),
              .help = Text::tr("The search keeps the makespan within this before it minds the objective.")},
             kAbsent},
            {{.key = "budget",
              .label = Text::tr("Budget"),
              .whenAbsent = Text::tr("none"),
              .help = Text::tr("The search keeps the cost within this before it minds the objective.")},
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

std::vector<Parameter> weightParameters()
{
    std::vector<Parameter> weights;
    for (const ObjectiveInfo& objective : objectiveInfos()) {
        const bool usual = objective.id == "makespan" || objective.id == "cost";
        weights.push_back({{.key = objective.id, .label = objective.label}, usual ? 1.0 : 0.0});
    }
    return weights;
}

/// Puts the form under a heading. The form's parent is the section.
ParameterForm* addSection(QVBoxLayout* layout, const QString& heading, const std::vector<Parameter>& parameters)
{
    auto* section = new QWidget;
    auto* column = new QVBoxLayout(section);
    auto* form = new ParameterForm;
    form->setParameters(parameters);
    column->setContentsMargins(0, 8, 0, 0);
    column->addWidget(plainLabel(heading, "heading"));
    column->addWidget(form);
    layout->addWidget(section);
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

} // namespace

RunSetup::RunSetup(Document& document, QWidget* parent)
    : QWidget(parent),
      m_algorithm(new AlgorithmChooser(document)),
      m_objective(new QComboBox),
      m_name(plainLabel({}, "title", true)),
      m_summary(plainLabel({}, "", true)),
      m_source(plainLabel({}, "muted", true))
{
    m_objective->setObjectName("objective");
    m_objective->setAccessibleName(tr("Objective"));
    for (const ObjectiveInfo& objective : objectiveInfos())
        m_objective->addItem(qs(objective.label), qs(objective.id));
    m_objective->addItem(tr("Weighted sum"));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(12, 10, 12, 10);
    for (QLabel* label : {m_name, m_summary, m_source})
        layout->addWidget(label);
    m_weights = addSection(layout, tr("Weights of the objective"), weightParameters());
    m_limits = addSection(layout, tr("Effort"), limitParameters());
    m_parameters = addSection(layout, tr("Parameters"), {});
    m_constraints = addSection(layout, tr("Constraints"), constraintParameters());
    m_seed = addSection(layout, tr("Chance"), seedParameters());
    layout->addStretch();

    connect(m_parameters, &ParameterForm::changed, this, [this] {
        m_arguments[m_algorithm->algorithm().id] = m_parameters->arguments();
        showUsualBudget();
    });
    connect(m_limits, &ParameterForm::changed, this, &RunSetup::showUsualBudget);
    for (const ParameterForm* form : {m_weights, m_limits, m_parameters, m_constraints, m_seed})
        connect(form, &ParameterForm::changed, this, &RunSetup::changed);
    connect(m_algorithm, &QComboBox::currentIndexChanged, this, &RunSetup::showAlgorithm);
    connect(m_algorithm, &AlgorithmChooser::obstaclesChanged, this, &RunSetup::changed);
    connect(m_algorithm, &QComboBox::activated, this, &RunSetup::wanted);
    connect(m_objective, &QComboBox::currentIndexChanged, this, &RunSetup::showSections);
    connect(m_objective, &QComboBox::activated, this, [this] {
        if (weighted())
            emit wanted();
    });
    showAlgorithm();
}

void RunSetup::showAlgorithm()
{
    const Algorithm& algorithm = m_algorithm->algorithm();
    m_name->setText(qs(algorithm.name));
    m_summary->setText(qs(algorithm.summary));
    m_source->setText(qs(algorithm.source));
    m_source->setVisible(!algorithm.source.empty());
    m_parameters->setParameters(algorithm.parameters, m_arguments[algorithm.id]);
    showUsualBudget();
    showSections();
}

void RunSetup::showUsualBudget()
{
    if (const auto usual = m_algorithm->algorithm().defaultEvaluations) {
        const QString budget =
            m_algorithm->algorithm().fittedEvaluations ? tr("automatic") : countText(usual(m_parameters->arguments()));
        m_limits->findChild<QLineEdit*>("evaluations")
            ->setPlaceholderText(numberIn(m_limits, "timeLimit") == kAbsent ? budget : tr("unlimited"));
    }
}

void RunSetup::showSections()
{
    const Algorithm& algorithm = m_algorithm->algorithm();
    m_weights->parentWidget()->setVisible(weighted());
    m_limits->parentWidget()->setVisible(algorithm.defaultEvaluations != nullptr);
    m_parameters->parentWidget()->setVisible(!algorithm.parameters.empty());
    m_constraints->parentWidget()->setVisible(algorithm.defaultEvaluations != nullptr);
    m_seed->parentWidget()->setVisible(algorithm.random);
    m_objective->setToolTip(algorithm.defaultEvaluations
                                ? tr("What the search minimises")
                                : tr("What the result is judged by. Only a search steers by it."));
    emit changed();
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
        if (const double weight = numberIn(m_weights, objective.id.c_str()); weight > 0)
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

RunSettings RunSetup::settingsFor(const Algorithm& algorithm) const
{
    RunSettings settings{.algorithm = algorithm.id, .objective = objectiveText()};
    if (&algorithm == &m_algorithm->algorithm())
        settings.arguments = m_parameters->arguments();
    else if (m_arguments.contains(algorithm.id))
        settings.arguments = m_arguments.at(algorithm.id);
    if (algorithm.random)
        settings.seed = static_cast<std::uint64_t>(numberIn(m_seed, "seed"));
    if (algorithm.defaultEvaluations) {
        const double evaluations = numberIn(m_limits, "evaluations");
        settings.evaluations = evaluations == kAbsent ? 0 : static_cast<std::int64_t>(evaluations);
        settings.timeLimit = numberIn(m_limits, "timeLimit");
        settings.deadline = numberIn(m_constraints, "deadline");
        settings.budget = numberIn(m_constraints, "budget");
    }
    return settings;
}

void RunSetup::setSettings(const RunSettings& settings)
{
    m_arguments[settings.algorithm] = settings.arguments;
    m_algorithm->choose(settings.algorithm);
    setObjective(settings.objective);
    m_seed->editor("seed")->setValue(std::min(static_cast<double>(settings.seed), kLargestWhole));
    m_limits->editor("evaluations")
        ->setValue(settings.evaluations == 0 ? kAbsent
                                             : std::min(static_cast<double>(settings.evaluations), kLargestWhole));
    m_limits->editor("timeLimit")->setValue(settings.timeLimit);
    m_constraints->editor("deadline")->setValue(settings.deadline);
    m_constraints->editor("budget")->setValue(settings.budget);
    showAlgorithm();
}

QString RunSetup::fault() const
{
    if (!m_algorithm->obstacle().isEmpty())
        return tr("%1 cannot take this scenario: %2.").arg(m_algorithm->currentText(), m_algorithm->obstacle());
    return formFault();
}

QString RunSetup::formFault() const
{
    for (const ParameterForm* form : {m_weights, m_limits, m_parameters, m_constraints, m_seed}) {
        if (inUse(form) && !form->fault().isEmpty())
            return form->fault();
    }
    return objectiveText().empty() ? tr("The weighted sum needs a weight above 0.") : QString();
}

} // namespace cloudloom
