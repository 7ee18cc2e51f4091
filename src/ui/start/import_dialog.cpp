#include "ui/start/import_dialog.h"

#include "model/formats/import_parameters.h"
#include "model/scenario/presets.h"
#include "ui/charts/demand_chart.h"
#include "ui/common/elided_label.h"
#include "ui/common/parameter_form.h"
#include "ui/common/strings.h"
#include "ui/common/widgets.h"
#include "ui/start/column_picker.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileInfo>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QRegularExpression>

namespace cloudloom {
namespace {

/// Whether an option changes what a format gives. While the format is unknown, those that may settle it do.
bool applies(const std::string& key, const std::string& format)
{
    // A task table has a picker for its columns.
    if (key == "columns")
        return format == "loads";
    const auto takes = [&](const Format& each) { return std::ranges::count(each.options, key) > 0; };
    if (std::ranges::none_of(formats(), takes))
        return true;
    // The number of machines turns a table of numbers into a matrix.
    return (key == "machines" && (format.empty() || format == "table")) ||
           (!format.empty() && takes(findFormat(format)));
}

bool givesServices(const std::string& format)
{
    return format == "planetlab" || format == "loads";
}

/// Such as "5", "6 types" or "5 + 6 types".
QString vmCountText(const Scenario& scenario)
{
    QString named = countText(expandedCount(scenario.vms));
    if (scenario.vmTypes.empty())
        return named;
    const QString types = scenario.vmTypes.size() == 1
                              ? qs(Text::tr("1 type"))
                              : qs(Text::tr("%1 types")).arg(countText(std::ssize(scenario.vmTypes)));
    return scenario.vms.empty() ? types : named + " + " + types;
}

} // namespace

ImportDialog::ImportDialog(ImportPreview first, std::shared_ptr<const Scenario> current, QWidget* parent)
    : QDialog(parent),
      m_preview(std::move(first)),
      m_current(std::move(current)),
      m_form(new ParameterForm),
      m_format(plainLabel({}, "muted")),
      m_error(plainLabel({}, "error", true)),
      m_member(new QComboBox),
      m_columns(new ColumnPicker),
      m_widths(new HistogramChart(HistogramChart::Cores)),
      m_runTimes(new HistogramChart(HistogramChart::RunTime)),
      m_demand(new DemandChart),
      m_summary(new QPlainTextEdit),
      m_progress(new QProgressBar)
{
    setWindowTitle(tr("Import"));
    auto* name = new ElidedLabel("title");
    name->setText(QFileInfo(QDir::cleanPath(qs(m_preview.source.path))).fileName());
    // A platform that still lacks its tasks was surely made for these, unless they bring their own.
    const bool awaited = offersVms(*m_current) && m_current->tasks.empty() && !hasServices(*m_current) &&
                         m_preview.scenario && m_preview.scenario->vms == defaultPlatform().vms;
    m_form->setParameters(parameters(), awaited ? Arguments{{"platform", std::string("current")}} : Arguments());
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
    resize(1140, m_preview.table || !m_preview.source.members.empty() ? 660 : 540);

    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(250);
    connect(&m_typingPause, &QTimer::timeout, this, &ImportDialog::readAgain);
    connect(m_form, &ParameterForm::changed, this, &ImportDialog::followOptions);
    connect(m_columns, &ColumnPicker::changed, this, &ImportDialog::followOptions);
    connect(&m_reading, &Job::failed, this, [this](const QString& message) {
        m_preview.scenario.reset();
        m_preview.error = message.toStdString();
        showPreview();
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &ImportDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    if (awaited)
        readAgain();
    showPreview();
    if (m_preview.source.members.empty())
        m_form->editor("limit")->setFocus();
    else
        m_member->setFocus();
    if (givesServices(m_preview.format))
        m_import->setFocus();
}

QWidget* ImportDialog::makeMemberRow()
{
    m_member->setObjectName("member");
    m_member->setAccessibleName(tr("File in the archive"));
    m_member->setPlaceholderText(tr("Choose a file"));
    m_member->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_member->setMaxVisibleItems(20);
    for (const std::string& member : m_preview.source.members)
        m_member->addItem(qs(member));
    connect(m_member, &QComboBox::currentIndexChanged, this, [this] {
        m_columns->clearChoices();
        followOptions();
    });
    auto* row = new QWidget(this);
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(plainLabel(m_member->accessibleName()));
    layout->addWidget(m_member, 1);
    row->setVisible(m_member->count() > 0);
    return row;
}

QLayout* ImportDialog::makePreviewColumn()
{
    auto* figures = new QGridLayout;
    figures->setVerticalSpacing(0);
    for (int column = 0; column < 6; ++column) {
        figures->addWidget(m_figures.emplace_back(plainLabel({}, "title")), 0, column);
        figures->addWidget(m_captions.emplace_back(plainLabel({}, "muted")), 1, column);
    }
    auto* charts = new QHBoxLayout;
    charts->addWidget(m_widths);
    charts->addWidget(m_runTimes);
    charts->addWidget(m_demand);
    m_error->setObjectName("importError");
    m_summary->setObjectName("importSummary");
    m_summary->setAccessibleName(tr("What was skipped or changed"));
    m_summary->setReadOnly(true);
    m_summary->setTabChangesFocus(true);
    m_summary->setFixedHeight(6 * fontMetrics().lineSpacing());
    auto* column = new QVBoxLayout;
    column->setSpacing(10);
    column->addWidget(makeMemberRow());
    column->addWidget(m_error);
    auto* ways = new QHBoxLayout;
    for (const Format& format : formats()) {
        auto* button = new QPushButton(tr("Read as: %1").arg(qs(format.name)));
        button->setObjectName("readAs-" + qs(format.id));
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this, &format] {
            m_form->editor("format")->setValue(format.id);
            followOptions();
        });
        ways->addWidget(m_readAs[format.id] = button);
    }
    ways->addStretch();
    column->addLayout(ways);
    column->addWidget(m_columns);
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
    if (offersVms(*m_current) || !m_current->datacenters.empty())
        platforms.push_back({"current", Text::tr("That of the open scenario")});
    std::vector<Parameter> parameters = importParameters();
    // It has a control of its own, which shows what there is to choose from.
    std::erase_if(parameters, [](const Parameter& each) { return each.field.key == "member"; });
    for (Parameter& each : parameters) {
        if (each.field.key == "columns")
            each.field.help =
                Text::tr("What the columns of a load table hold, such as: time=Date:dmy, vm=Name, load=CPU");
    }
    parameters.insert(parameters.begin() + 1,
                      {choiceSetting("platform", Text::tr("Platform"), platforms,
                                     Text::tr("The datacenters and VMs that the tasks run on.")),
                       platforms.front().key});
    return parameters;
}

ImportOptions ImportDialog::options() const
{
    Arguments given = m_form->arguments();
    const std::string platform = std::get<std::string>(given.extract("platform").mapped());
    ImportOptions options = importOptionsFrom(given);
    if (options.format != "loads" && (m_preview.format != "loads" || !options.format.empty()))
        options.columns = m_columns->choices();
    if (m_member->currentIndex() >= 0)
        options.member = m_preview.source.members.at(m_member->currentIndex());
    if (platform == "current")
        options.platform = m_current;
    for (const PlatformPreset& preset : platformPresets()) {
        if (preset.id == platform)
            options.platform = std::make_shared<Scenario>(preset.build());
    }
    return options;
}

void ImportDialog::followOptions()
{
    m_acceptWhenRead = false;
    m_reading.cancel();
    m_form->fault().isEmpty() ? m_typingPause.start() : m_typingPause.stop();
    showPreview();
}

void ImportDialog::readAgain()
{
    m_typingPause.stop();
    m_reading.start([source = m_preview.source,
                     wanted = options()](Progress& progress) { return ImportPreview(source, wanted, progress); },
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
    QString error = m_form->fault();
    if (error.isEmpty()) {
        const QFileInfo file(qs(m_preview.source.path));
        error = withoutFlags(m_preview.error).replace(file.filePath(), file.fileName());
    }
    m_progress->setVisible(pending);
    m_error->setText(error);
    m_error->setVisible(!error.isEmpty());
    m_import->setEnabled(pending || error.isEmpty());
    showFormatChoice();
    Names lines = m_preview.warnings;
    if (m_preview.rejected > 0)
        lines.insert(lines.begin(), Text::tr("Some tasks fit no VM. Fold their width, or choose another platform."));
    m_summary->setPlainText(lines.empty() && m_preview.scenario ? tr("Nothing was skipped or changed.")
                                                                : withoutFlags(join(lines, "\n")));
    showFigures();
}

void ImportDialog::showFormatChoice()
{
    m_format->setText(!m_preview.source.file     ? tr("Archive")
                      : m_preview.format.empty() ? tr("Unknown format")
                                                 : qs(findFormat(m_preview.format).name));
    for (const auto& [key, value] : m_form->arguments())
        m_form->setRowVisible(key,
                              applies(key, m_preview.format) && (key != "limit" || !givesServices(m_preview.format)));
    for (const auto& [id, button] : m_readAs)
        button->setVisible(std::ranges::count(m_preview.tied, id, &Format::id) > 0);
    if (m_preview.table)
        m_columns->setHead(*m_preview.table);
    m_columns->setVisible(m_preview.table.has_value());
}

void ImportDialog::showFigures()
{
    const WorkloadProfile& profile = m_preview.profile;
    const DemandProfile& demand = m_preview.demand;
    const bool services = givesServices(m_preview.format);
    QStringList captions{tr("Tasks"), tr("Edges"), tr("Arrivals span"), tr("VMs"), tr("Skipped"), tr("Rejected")};
    QStringList figures;
    if (services)
        captions = {tr("Services"), tr("Duration"), tr("Load step"), tr("Mean load"), tr("Hosts"), tr("Skipped")};
    if (m_preview.scenario && services) {
        figures = {countText(demand.services), durationText(demand.seconds()),
                   durationText(demand.step),  quantityText(demand.meanLoad, Unit::Share),
                   countText(demand.hosts),    countText(m_preview.skipped)};
    } else if (m_preview.scenario) {
        figures = {countText(profile.tasks),         countText(m_preview.edges),   durationText(profile.spanSeconds),
                   vmCountText(*m_preview.scenario), countText(m_preview.skipped), countText(m_preview.rejected)};
    }
    for (int index = 0; index < std::ssize(m_figures); ++index) {
        m_figures[index]->setText(figures.value(index, "–"));
        m_figures[index]->setAccessibleName(captions[index]);
        m_captions[index]->setText(captions[index]);
    }
    m_demand->setProfile(demand);
    m_demand->setVisible(services);
    m_widths->setVisible(!services);
    m_runTimes->setVisible(!services);
    m_widths->setProfile(profile);
    m_runTimes->setProfile(profile);
}

} // namespace cloudloom
