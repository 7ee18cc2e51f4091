#include "ui/editors/generator_dialog.h"

#include "ui/charts/demand_chart.h"
#include "ui/charts/histogram_chart.h"
#include "ui/common/icons.h"
#include "ui/common/parameter_form.h"
#include "ui/common/strings.h"
#include "ui/common/widgets.h"
#include "ui/editors/canvas/diagram_view.h"
#include "ui/editors/infrastructure/platform_diagram.h"
#include "ui/editors/workflow/workflow_diagram.h"
#include "ui/editors/workflow_files.h"
#include "ui/runs/run_text.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QListWidgetItem>
#include <QStackedWidget>

#include <ranges>

namespace cloudloom {

GeneratorDialog::GeneratorDialog(Document& document, QWidget* parent)
    : QDialog(parent),
      m_document(document),
      m_list(new QListWidget),
      m_title(plainLabel({}, "title")),
      m_summary(plainLabel({}, "muted", true)),
      m_form(new ParameterForm),
      m_files(new WorkflowFiles),
      m_previews(new QStackedWidget),
      m_diagram(new DiagramView),
      m_histogram(new HistogramChart(HistogramChart::RunTime)),
      m_demand(new DemandChart),
      m_outcome(plainLabel({}, "muted", true))
{
    setObjectName("generatorDialog");
    setWindowTitle(tr("Generate"));
    m_list->setObjectName("generatorList");
    m_outcome->setObjectName("outcome");
    for (const Generator& generator : generators()) {
        constexpr std::array icons{"workflow", "dataset", "datacenter"};
        new QListWidgetItem(icon(icons[static_cast<int>(generator.part)], &Colours::muted), qs(generator.name), m_list);
    }
    m_list->setAccessibleName(tr("Generator"));
    m_list->setFixedWidth(m_list->sizeHintForColumn(0) + 40);
    m_form->setFixedWidth(fontMetrics().horizontalAdvance('0') * 42);
    m_files->layout()->addWidget(plainLabel(tr("Without files, it copies the scenario's own tasks."), "muted", true));
    m_files->setFixedWidth(m_form->maximumWidth());
    m_previews->setObjectName("generatorPreview");
    m_previews->addWidget(m_diagram);
    m_previews->addWidget(m_histogram);
    m_previews->addWidget(m_demand);
    // The hosts that happen to be open were seldom made for these services.
    m_arguments["services"] = {{"hosts", std::string("new")}};
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_accept = buttons->addButton(tr("&Generate"), QDialogButtonBox::AcceptRole);
    m_accept->setObjectName("accept");
    m_accept->setDefault(true);
    setRole(m_accept, "primary");

    auto* grid = new QGridLayout(this);
    grid->setHorizontalSpacing(16);
    grid->addWidget(m_list, 0, 0, 4, 1);
    grid->addWidget(m_title, 0, 1, 1, 2);
    grid->addWidget(m_summary, 1, 1, 1, 2);
    auto* settings = new QVBoxLayout;
    settings->addWidget(m_files);
    settings->addWidget(m_form);
    settings->addStretch();
    grid->addLayout(settings, 2, 1);
    grid->addWidget(m_previews, 2, 2);
    auto* foot = new QHBoxLayout;
    foot->addWidget(m_outcome, 1);
    foot->addWidget(buttons);
    grid->addLayout(foot, 3, 1, 1, 2);
    grid->setRowStretch(2, 1);
    grid->setColumnStretch(2, 1);
    resize(1060, 540);

    m_pause.setSingleShot(true);
    m_pause.setInterval(150);
    connect(&m_pause, &QTimer::timeout, this, &GeneratorDialog::start);
    connect(m_list, &QListWidget::currentRowChanged, this, &GeneratorDialog::showGenerator);
    connect(m_form, &ParameterForm::changed, this, &GeneratorDialog::argumentsChanged);
    connect(m_files, &WorkflowFiles::changed, this, &GeneratorDialog::argumentsChanged);
    connect(&m_job, &Job::failed, this, &GeneratorDialog::showFault);
    connect(buttons, &QDialogButtonBox::accepted, this, &GeneratorDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &GeneratorDialog::reject);
    connect(this, &QDialog::finished, this, [this] {
        m_pause.stop();
        m_job.cancel();
        m_result.reset();
    });
}

const Generator& GeneratorDialog::generator() const
{
    return generators()[m_list->currentRow()];
}

void GeneratorDialog::choose(const std::string& id)
{
    m_list->setCurrentRow(static_cast<int>(&findGenerator(id) - generators().data()));
}

void GeneratorDialog::showEvent(QShowEvent* event)
{
    QDialog::showEvent(event);
    argumentsChanged();
}

void GeneratorDialog::showGenerator()
{
    m_title->setText(qs(generator().name));
    m_summary->setText(qs(generator().summary));
    m_files->setVisible(generator().takesWorkflows);
    std::vector<Parameter> parameters = generator().parameters;
    parameters.push_back({{.key = "seed",
                           .label = Text::tr("Seed"),
                           .kind = FieldKind::Whole,
                           .maximum = 9e15,
                           .help = Text::tr("The same seed gives the same result.")},
                          1.0});
    m_form->setParameters(parameters, m_arguments[generator().id]);
    argumentsChanged();
}

void GeneratorDialog::argumentsChanged()
{
    m_arguments[generator().id] = m_form->arguments();
    m_job.cancel();
    m_result.reset();
    m_pause.stop();
    showFault(m_form->fault());
    if (m_form->fault().isEmpty())
        m_pause.start();
}

void GeneratorDialog::showFault(const QString& fault)
{
    m_acceptWhenReady = false;
    m_accept->setEnabled(fault.isEmpty());
    m_outcome->setText(fault.isEmpty() ? tr("Generating…") : fault);
    setRole(m_outcome, fault.isEmpty() ? "muted" : "fault");
}

void GeneratorDialog::start()
{
    Arguments arguments = m_form->arguments();
    const auto seed = static_cast<std::uint64_t>(std::get<double>(arguments.extract("seed").mapped()));
    const auto work = [&chosen = generator(), arguments, seed, base = m_document.scenario(),
                       files = generator().takesWorkflows ? m_files->sources()
                                                          : std::vector<Source>()](Progress& progress) {
        Import made;
        SourceWorkflows workflows;
        workflows.reserve(files.size());
        for (const Source& source : files) {
            Import imported = importFile(readInputFile(source.file, progress), {}, progress);
            for (const std::string& warning : imported.warnings)
                made.warnings.push_back(Text::tr("%1: %2").arg(imported.scenario.name, warning));
            workflows.push_back(std::make_shared<Scenario>(std::move(imported.scenario)));
        }
        made.scenario = generate(chosen, arguments, seed, *base, workflows);
        return made;
    };
    m_job.start(work, [this](Import made) { showResult(std::move(made.scenario), made.warnings); });
}

void GeneratorDialog::showResult(Scenario scenario, const Names& warnings)
{
    const bool workload = generator().part == Generated::Workload;
    const DemandProfile demand = demandProfileOf(scenario);
    if (workload && demand.services > 0) {
        m_demand->setProfile(demand);
        m_previews->setCurrentWidget(m_demand);
    } else if (workload && (scenario.edges.empty() || !isDrawable(scenario))) {
        m_histogram->setProfile(profileOf(scenario));
        m_previews->setCurrentWidget(m_histogram);
    } else {
        m_diagram->setDiagram(workload ? workflowDiagram(scenario) : platformDiagram(scenario));
        m_diagram->fit();
        m_previews->setCurrentWidget(m_diagram);
    }
    QStringList lines{tr("Tasks: %1 · Edges: %2 · %3. Undo brings back what this replaces.")
                          .arg(countText(expandedCount(scenario.tasks)), countText(std::ssize(scenario.edges)),
                               platformSizeText(scenario))};
    if (demand.services > 0)
        lines = {tr("%1. Undo brings back what this replaces.").arg(demandText(demand))};
    constexpr std::size_t mostWarnings = 3;
    for (const std::string& warning : warnings | std::views::take(mostWarnings))
        lines << qs(warning);
    m_outcome->setText(lines.join('\n'));
    m_result = std::move(scenario);
    if (m_acceptWhenReady)
        accept();
}

void GeneratorDialog::accept()
{
    m_acceptWhenReady = !m_result;
    if (!m_result)
        return;
    m_document.edit(tr("generate"), [this](Scenario& draft, Selection& selection) {
        draft = std::move(*m_result);
        selection.clear();
    });
    QDialog::accept();
}

} // namespace cloudloom
