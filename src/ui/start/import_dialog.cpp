#include "ui/start/import_dialog.h"

#include "model/scenario/presets.h"
#include "ui/common/elided_label.h"
#include "ui/common/parameter_form.h"
#include "ui/common/strings.h"
#include "ui/common/widgets.h"

namespace cloudloom {
namespace {

Parameter choiceOf(const std::string& key, Text label, Text help, const std::vector<Choice>& choices)
{
    return {{.key = key, .label = label, .kind = FieldKind::Choice, .choices = choices, .help = help},
            choices.front().key};
}

/// Whether an option changes what a format gives. While the format is unknown, those that may settle it do.
bool applies(const std::string& key, const std::string& format)
{
    static const std::map<std::string, Names> only{{"arrivals", {"swf", "table"}},
                                                   {"width", {"swf", "table", "dax", "wfformat"}},
                                                   {"referenceMips", {"swf", "dax", "wfformat"}},
                                                   {"machines", {"etc", "table", ""}},
                                                   {"dependencies", {"swf"}},
                                                   {"fileCores", {"dax", "wfformat"}}};
    return !only.contains(key) || std::ranges::count(only.at(key), format) > 0;
}

} // namespace

ImportDialog::ImportDialog(ImportPreview first, std::shared_ptr<const Scenario> current, QWidget* parent)
    : QDialog(parent),
      m_preview(std::move(first)),
      m_current(std::move(current)),
      m_form(new ParameterForm),
      m_format(plainLabel({}, "muted")),
      m_error(plainLabel({}, "error", true)),
      m_widths(new HistogramChart(HistogramChart::Cores)),
      m_runTimes(new HistogramChart(HistogramChart::RunTime)),
      m_summary(new QPlainTextEdit),
      m_progress(new QProgressBar)
{
    setWindowTitle(tr("Import"));
    auto* name = new ElidedLabel("title");
    name->setText(QFileInfo(qs(m_preview.file->name)).fileName());
    m_form->setParameters(parameters());
    m_form->setFixedWidth(fontMetrics().horizontalAdvance('0') * 58);
    auto* optionsColumn = new QVBoxLayout;
    optionsColumn->addWidget(plainLabel(tr("Options"), "heading"));
    optionsColumn->addWidget(m_form);
    optionsColumn->addStretch();
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_import = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
    m_import->setObjectName("import");
    m_import->setDefault(true);
    setRole(m_import, "primary");
    m_progress->setRange(0, 0);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(18, 14, 18, 14);
    grid->setHorizontalSpacing(22);
    grid->addWidget(name, 0, 0, 1, 2);
    grid->addWidget(m_format, 1, 0, 1, 2);
    grid->addLayout(makePreviewColumn(), 2, 0);
    grid->addLayout(optionsColumn, 2, 1);
    grid->addWidget(m_progress, 3, 0);
    grid->addWidget(buttons, 3, 1);
    grid->setColumnStretch(0, 1);
    resize(1040, 540);

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(250);
    connect(&m_typingPause, &QTimer::timeout, this, &ImportDialog::readAgain);
    connect(m_form, &ParameterForm::changed, this, [this] {
        m_acceptWhenRead = false;
        m_reading.cancel();
        m_form->fault().isEmpty() ? m_typingPause.start() : m_typingPause.stop();
        showPreview();
    });
    connect(&m_reading, &Job::failed, this, [this](const QString& message) {
        m_preview.scenario.reset();
        m_preview.error = message.toStdString();
        showPreview();
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &ImportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showPreview();
    m_form->editor("limit")->setFocus();
}

QLayout* ImportDialog::makePreviewColumn()
{
    auto* figures = new QGridLayout;
    figures->setVerticalSpacing(0);
    for (const QString& caption :
         {tr("Tasks"), tr("Edges"), tr("Arrivals span"), tr("VMs"), tr("Skipped"), tr("Rejected")}) {
        const int column = static_cast<int>(m_figures.size());
        m_figures.push_back(plainLabel({}, "title"));
        m_figures.back()->setAccessibleName(caption);
        figures->addWidget(m_figures.back(), 0, column);
        figures->addWidget(plainLabel(caption, "muted"), 1, column);
    }
    auto* charts = new QHBoxLayout;
    charts->addWidget(m_widths);
    charts->addWidget(m_runTimes);
    m_error->setObjectName("importError");
    m_summary->setObjectName("importSummary");
    m_summary->setAccessibleName(tr("What was skipped or changed"));
    m_summary->setReadOnly(true);
    m_summary->setTabChangesFocus(true);
    m_summary->setFixedHeight(6 * fontMetrics().lineSpacing());
    auto* column = new QVBoxLayout;
    column->setSpacing(10);
    column->addWidget(m_error);
    column->addLayout(figures);
    column->addLayout(charts, 1);
    column->addWidget(m_summary);
    return column;
}

std::vector<Parameter> ImportDialog::parameters() const
{
    std::vector<Choice> platforms{{"default", Text::tr("The default for this file")}};
    for (const PlatformPreset& preset : platformPresets())
        platforms.push_back({preset.id, preset.name});
    if (!m_current->vms.empty())
        platforms.push_back({"current", Text::tr("That of the open scenario")});
    std::vector<Choice> kinds{{"content", Text::tr("By the content")}};
    for (const Format& format : formats())
        kinds.push_back({format.id, format.name});
    const auto count = [](const char* key, Text label, Text whenAbsent, double most, Text help) {
        return Parameter{{key, label, FieldKind::Whole, {}, 1, most, whenAbsent, {}, help}, kAbsent};
    };
    return {count("limit", Text::tr("First tasks"), Text::tr("all"), limits::kTasks,
                  Text::tr("Keep so many tasks from the start of the file.")),
            choiceOf("platform", Text::tr("Platform"), Text::tr("The datacenters and VMs that the tasks run on."),
                     platforms),
            choiceOf("arrivals", Text::tr("Arrivals"), Text::tr("With all at time 0, a trace becomes a bag of tasks."),
                     {{"keep", Text::tr("As in the file")}, {"zero", Text::tr("All at time 0")}}),
            choiceOf("width", Text::tr("Width"),
                     Text::tr("A folded task has one core, and its length times its cores."),
                     {{"keep", Text::tr("Keep the cores")}, {"fold", Text::tr("Fold onto one core")}}),
            {{.key = "referenceMips",
              .label = Text::tr("Reference speed"),
              .unit = Text::tr("MIPS"),
              .minimum = limits::kSmallestRate,
              .help = Text::tr("The speed at which the file's run times were measured.")},
             kDefaultMips},
            count("machines", Text::tr("Machines"), Text::tr("as in the file"), limits::kVms,
                  Text::tr("The columns of a run-time matrix that does not state them.")),
            {{.key = "dependencies",
              .label = Text::tr("Dependencies"),
              .kind = FieldKind::Flag,
              .help = Text::tr("Turn each job's preceding job into an edge.")},
             false},
            {{.key = "fileCores",
              .label = Text::tr("The file's cores"),
              .kind = FieldKind::Flag,
              .help = Text::tr("Give tasks the cores that the file states, not one each.")},
             false},
            choiceOf("format", Text::tr("Format"), Text::tr("Name the format if the content misleads."), kinds)};
}

ImportOptions ImportDialog::options() const
{
    const Arguments given = m_form->arguments();
    const auto choice = [&](const char* key) { return std::get<std::string>(given.at(key)); };
    const auto count = [&](const char* key) {
        const double number = std::get<double>(given.at(key));
        return number == kAbsent ? 0 : static_cast<int>(number);
    };
    ImportOptions options{.format = choice("format") == "content" ? std::string() : choice("format"),
                          .limit = count("limit"),
                          .zeroArrivals = choice("arrivals") == "zero",
                          .foldWidth = choice("width") == "fold",
                          .referenceMips = std::get<double>(given.at("referenceMips")),
                          .machines = count("machines"),
                          .dependencies = std::get<bool>(given.at("dependencies")),
                          .fileCores = std::get<bool>(given.at("fileCores"))};
    if (choice("platform") == "current")
        options.platform = m_current;
    for (const PlatformPreset& preset : platformPresets()) {
        if (preset.id == choice("platform"))
            options.platform = std::make_shared<Scenario>(preset.build());
    }
    return options;
}

void ImportDialog::readAgain()
{
    m_typingPause.stop();
    m_reading.start([file = m_preview.file,
                     wanted = options()](Progress& progress) { return ImportPreview(file, wanted, progress); },
                    [this](ImportPreview preview) {
                        m_preview = std::move(preview);
                        showPreview();
                        if (std::exchange(m_acceptWhenRead, false))
                            accept();
                    });
}

void ImportDialog::accept()
{
    if (m_typingPause.isActive())
        readAgain();
    m_acceptWhenRead = m_reading.busy();
    if (!m_reading.busy() && m_preview.scenario && m_form->fault().isEmpty())
        QDialog::accept();
}

void ImportDialog::showPreview()
{
    const bool pending = m_typingPause.isActive() || m_reading.busy();
    const QString error = m_form->fault().isEmpty() ? qs(m_preview.error) : m_form->fault();
    m_progress->setVisible(pending);
    m_error->setText(error);
    m_error->setVisible(!error.isEmpty());
    m_import->setEnabled(pending || error.isEmpty());
    m_format->setText(m_preview.format.empty() ? tr("Unknown format") : qs(findFormat(m_preview.format).name));
    for (const auto& [key, value] : m_form->arguments())
        m_form->setRowVisible(key, applies(key, m_preview.format));
    Names lines = m_preview.warnings;
    if (m_preview.rejected > 0)
        lines.insert(lines.begin(), Text::tr("Some tasks fit no VM. Fold their width, or choose another platform."));
    m_summary->setPlainText(lines.empty() && m_preview.scenario ? tr("Nothing was skipped or changed.")
                                                                : qs(join(lines, "\n")));
    showFigures();
}

void ImportDialog::showFigures()
{
    const WorkloadProfile& profile = m_preview.profile;
    const QStringList figures =
        !m_preview.scenario
            ? QStringList()
            : QStringList{countText(profile.tasks),          countText(m_preview.edges),
                          durationText(profile.spanSeconds), countText(expandedCount(m_preview.scenario->vms)),
                          countText(m_preview.skipped),      countText(m_preview.rejected)};
    for (int index = 0; index < std::ssize(m_figures); ++index)
        m_figures[index]->setText(figures.value(index, "–"));
    m_widths->setProfile(profile);
    m_runTimes->setProfile(profile);
}

} // namespace cloudloom
