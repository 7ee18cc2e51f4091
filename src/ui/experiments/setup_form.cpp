#include "ui/experiments/setup_form.h"

#include "engine/analysis/objective.h"
#include "engine/experiment/experiment_file.h"
#include "engine/experiment/kind_of_work.h"
#include "engine/experiment/sweeps.h"
#include "engine/generators/generator.h"
#include "engine/run/registry.h"
#include "model/formats/output_file.h"
#include "model/scenario/presets.h"
#include "model/store/trials.h"
#include "ui/common/entry_delegate.h"
#include "ui/common/file_prompts.h"
#include "ui/common/icons.h"
#include "ui/common/parameter_form.h"
#include "ui/common/strings.h"
#include "ui/common/widgets.h"
#include "ui/experiments/entry_dialogs.h"
#include "ui/runs/run_text.h"

#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QKeySequence>
#include <QLineEdit>
#include <QListWidgetItem>
#include <QMenu>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>

namespace cloudloom {
namespace {

/// Says what belongs in it while it is empty.
class EntryList final : public QListWidget {
public:
    explicit EntryList(QString hint) : m_hint(std::move(hint)) {}

protected:
    void paintEvent(QPaintEvent* event) override
    {
        QListWidget::paintEvent(event);
        if (count() > 0)
            return;
        QPainter painter(viewport());
        painter.setPen(colours().muted);
        painter.drawText(viewport()->rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap, m_hint);
    }

private:
    QString m_hint;
};

QListWidget* entryList(const char* name, const QString& hint)
{
    auto* list = new EntryList(hint);
    list->setObjectName(name);
    list->setProperty("role", "entries");
    list->setItemDelegate(new EntryDelegate(list));
    list->setMinimumSize(120, 60);
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return list;
}

/// Items stay where they can, so that the selection does.
void showEntries(QListWidget& list, const auto& entries, auto linesOf)
{
    while (list.count() > std::ssize(entries))
        delete list.takeItem(list.count() - 1);
    for (int row = 0; row < std::ssize(entries); ++row) {
        QListWidgetItem* item = row < list.count() ? list.item(row) : new QListWidgetItem(&list);
        const auto [name, detail] = linesOf(entries[row]);
        item->setText(qs(name));
        item->setData(kDetailRole, qs(detail));
        item->setToolTip(plainTip(qs(name) + '\n' + qs(detail)));
    }
}

std::string detailOf(const ExperimentInput& input, bool ownPlatform)
{
    Names parts;
    if (!input.source.file.empty())
        parts.push_back(QFileInfo(qs(input.source.file)).fileName().toStdString());
    if (const auto& own = input.source.scenario)
        parts.push_back(ownPlatform || hasServices(*own)
                            ? scenarioSizeText(*own).toStdString()
                            : Text::tr("%n {task|tasks}", nullptr, expandedCount(own->tasks)).str());
    for (const GeneratorStep& step : input.generators) {
        const Text name = findGenerator(step.id).name;
        parts.push_back(step.arguments.empty() ? name.str()
                                               : Text::tr("%1: %2").arg(name, settingsLine(step.arguments)));
        for (const Source& source : step.sources)
            parts.push_back(shownName({.source = source}));
    }
    return join(parts, "; ");
}

QStringList droppedPaths(const QDropEvent& event)
{
    QStringList paths;
    for (const QUrl& url : event.mimeData()->urls())
        paths << url.toLocalFile();
    paths.removeAll(QString());
    return paths;
}

QAction* addingAction(const char* name, QWidget* owner, bool withMenu)
{
    auto* action = new QAction(icon("add"), ExperimentSetup::tr("Add"), owner);
    action->setObjectName(name);
    if (withMenu)
        action->setMenu(new QMenu(owner));
    return action;
}

} // namespace

template <class Entry>
std::function<void(Entry)> ExperimentSetup::storing(std::vector<Entry> Experiment::* entries, int row)
{
    return [this, entries, row](Entry entry) {
        m_session.edit([&](Experiment& draft) {
            std::vector<Entry>& list = draft.*entries;
            (row >= 0 && row < std::ssize(list) ? list[row] : list.emplace_back()) = std::move(entry);
        });
    };
}

template <class Entry>
QWidget* ExperimentSetup::makeSection(const QString& title, QListWidget* list, std::vector<Entry> Experiment::* entries,
                                      QAction* add, const std::function<void(int)>& edit)
{
    auto* change = new QAction(icon("sliders"), tr("Change…"), list);
    auto* remove = new QAction(icon("bin"), tr("Remove"), list);
    change->setObjectName(list->objectName() + "Change");
    remove->setObjectName(list->objectName() + "Remove");
    remove->setShortcut(QKeySequence::Delete);
    remove->setShortcutContext(Qt::WidgetShortcut);
    list->setAccessibleName(title);
    list->addActions({change, remove});
    list->setContextMenuPolicy(Qt::ActionsContextMenu);
    const auto enable = [=](int row) {
        change->setEnabled(row >= 0);
        remove->setEnabled(row >= 0);
    };
    enable(kNone);
    connect(list, &QListWidget::currentRowChanged, change, enable);
    connect(list, &QListWidget::activated, change, &QAction::trigger);
    connect(change, &QAction::triggered, this, [list, edit] { edit(list->currentRow()); });
    connect(remove, &QAction::triggered, this, [this, list, entries] {
        m_session.edit(
            [&](Experiment& draft) { (draft.*entries).erase((draft.*entries).begin() + list->currentRow()); });
    });

    QToolButton* adding = toolButton(add, Qt::ToolButtonTextBesideIcon);
    adding->setPopupMode(QToolButton::InstantPopup);
    auto* head = new QHBoxLayout;
    head->setSpacing(2);
    head->addWidget(plainLabel(title, "heading"), 1);
    head->addWidget(adding);
    head->addWidget(toolButton(change));
    head->addWidget(toolButton(remove));
    auto* section = new QWidget;
    auto* column = new QVBoxLayout(section);
    column->setContentsMargins({});
    column->addLayout(head);
    column->addWidget(list, 1);
    return section;
}

ExperimentSetup::ExperimentSetup(ExperimentSession& session, Document& document)
    : m_session(session),
      m_document(document),
      m_name(new QLineEdit),
      m_description(new QPlainTextEdit),
      m_inputs(
          entryList("experimentScenarios", tr("Drop logs, workflows or scenarios here, or add a generated workload."))),
      m_entrants(entryList("experimentAlgorithms", tr("Add the algorithms to compare."))),
      m_sweeps(entryList("experimentSweeps",
                         tr("A sweep repeats the runs for several values of one setting. It is optional."))),
      m_platform(new QComboBox),
      m_objective(new QComboBox),
      m_settings(new ParameterForm)
{
    setAcceptDrops(true);
    m_name->setObjectName("experimentName");
    m_name->setAccessibleName(tr("Name"));
    m_name->setPlaceholderText(tr("Name the experiment, or start from a study under New"));
    m_description->setAccessibleName(tr("Description"));
    m_description->setPlaceholderText(tr("Describe what the experiment should show"));
    m_description->setTabChangesFocus(true);
    followType(this, [this] { m_description->setFixedHeight(fontMetrics().lineSpacing() * 3 + 18); });
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(14, 12, 14, 12);
    grid->setHorizontalSpacing(18);
    grid->addWidget(m_name, 0, 0, 1, 3);
    grid->addWidget(m_description, 1, 0, 1, 3);
    grid->addWidget(makeScenarios(), 2, 0, 2, 1);
    grid->addWidget(makeAlgorithms(), 2, 1, 2, 1);
    grid->addWidget(makeSweeps(), 2, 2);
    grid->addWidget(makeSettings(), 3, 2);
    grid->setRowStretch(2, 1);
    for (int column = 0; column < 3; ++column)
        grid->setColumnStretch(column, 1);

    connect(m_name, &QLineEdit::textEdited, this, [this](const QString& text) {
        m_session.edit([&](Experiment& draft) { draft.name = text.toStdString(); });
    });
    connect(m_description, &QPlainTextEdit::textChanged, this, [this] {
        m_session.edit([&](Experiment& draft) { draft.description = m_description->toPlainText().toStdString(); });
    });
    connect(&session, &ExperimentSession::replaced, this, &ExperimentSetup::showTexts);
    connect(&session, &ExperimentSession::changed, this, &ExperimentSetup::showLists);
    showTexts();
    showLists();
}

QString ExperimentSetup::fault() const
{
    return m_settings->fault();
}

void ExperimentSetup::addFiles(const QStringList& paths)
{
    for (const QString& path : paths) {
        ExperimentInput input{.source = {QFileInfo(path).absoluteFilePath().toStdString()}};
        input.name = shownName(input);
        storing (&Experiment::inputs)(input);
    }
}

void ExperimentSetup::dragEnterEvent(QDragEnterEvent* event)
{
    // An experiment or a database goes on to the window, which opens it.
    const QStringList paths = droppedPaths(*event);
    const std::string first = paths.value(0).toStdString();
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!first.empty() && !isExperimentFile(first) && !isDatabaseFile(first));
}

void ExperimentSetup::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    addFiles(droppedPaths(*event));
}

QWidget* ExperimentSetup::makeScenarios()
{
    QAction* add = addingAction("addScenario", this, true);
    QMenu* menu = add->menu();
    menu->addAction(tr("&Files: logs, workflows or scenarios…"), this, [this] {
        askToOpen(this, {.title = tr("Add scenarios"), .several = true},
                  [this](const QString& path) { addFiles({path}); });
    });
    QAction* open = menu->addAction(tr("A copy of the &open scenario"), this, [this] {
        storing (&Experiment::inputs)({.source = {.scenario = m_document.scenario()}});
    });
    open->setObjectName("addOpenScenario");
    connect(menu, &QMenu::aboutToShow, open, [this, open] {
        open->setEnabled(!m_document.scenario()->tasks.empty() || hasServices(*m_document.scenario()));
    });
    menu->addSeparator();
    for (const Generator& generator : generators()) {
        if (generator.part == Generated::Workload) {
            menu->addAction(tr("%1…").arg(qs(generator.name)), this,
                            [this, &generator] {
                                editInput(this, {.generators = {{generator.id}}}, storing(&Experiment::inputs));
                            })
                ->setObjectName("addGenerated-" + qs(generator.id));
        }
    }
    QWidget* section = makeSection(tr("Scenarios"), m_inputs, &Experiment::inputs, add, [this](int row) {
        editInput(this, m_session.draft().inputs[row], storing(&Experiment::inputs, row));
    });

    m_platform->setObjectName("experimentPlatform");
    m_platform->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_platform->addItem(tr("Each scenario's own"), "own");
    m_platform->addItem(tr("That of the open scenario"), "open");
    m_platform->addItem(tr("From a file…"), "file");
    for (const PlatformPreset& preset : platformPresets())
        m_platform->addItem(qs(preset.name), qs(preset.id));
    connect(m_platform, &QComboBox::activated, this, [this] { choosePlatform(m_platform->currentData().toString()); });
    auto* reading = new QPushButton(tr("How files are read…"));
    reading->setObjectName("experimentImport");
    connect(reading, &QPushButton::clicked, this, [this] {
        editImport(this, m_session.draft().import, [this](const Arguments& import) {
            m_session.edit([&](Experiment& draft) { draft.import = import; });
        });
    });
    auto* foot = new QFormLayout;
    foot->addRow(tr("Platform"), m_platform);
    foot->addRow(QString(), reading);
    static_cast<QVBoxLayout*>(section->layout())->addLayout(foot);
    return section;
}

void ExperimentSetup::choosePlatform(const QString& choice)
{
    const auto take = [this](const Source& source) {
        m_session.edit([&](Experiment& draft) { draft.platform = source; });
    };
    if (choice == "own")
        return take({});
    if (choice == "file") {
        showLists();
        return askToOpen(this, {tr("Take the platform of a scenario")},
                         [take](const QString& path) { take({path.toStdString()}); });
    }
    const auto preset = std::ranges::find(platformPresets(), choice.toStdString(), &PlatformPreset::id);
    const auto platform = std::make_shared<Scenario>();
    adoptPlatform(*platform, preset == platformPresets().end() ? *m_document.scenario() : preset->build());
    take({.scenario = platform});
}

QWidget* ExperimentSetup::makeAlgorithms()
{
    QAction* add = addingAction("addAlgorithm", this, true);
    std::map<Family, QMenu*> families;
    for (const Algorithm& algorithm : algorithms()) {
        QMenu*& menu = families[algorithm.family];
        if (!menu)
            menu = add->menu()->addMenu(qs(familyLabel(algorithm.family)));
        menu->setToolTipsVisible(true);
        QAction* action = menu->addAction(qs(algorithm.name.str() + '\t' + algorithm.id), this, [this, &algorithm] {
            // A second one makes sense only with other parameters, and a script has to be chosen.
            if (algorithm.usersCode ||
                std::ranges::count(m_session.draft().entrants, algorithm.id, &Entrant::algorithm) > 0)
                editEntrant(this, m_session.draft(), {algorithm.id}, storing(&Experiment::entrants));
            else
                storing (&Experiment::entrants)({algorithm.id});
        });
        action->setObjectName("addAlgorithm-" + qs(algorithm.id));
        action->setToolTip(plainTip(qs(algorithm.summary)));
        connect(add->menu(), &QMenu::aboutToShow, action, [this, action, family = menu, &algorithm] {
            const WorkScope work = workOfInputs(m_session.draft());
            action->setVisible(work == WorkScope::Both || covers(algorithm.scope, work == WorkScope::Services));
            family->menuAction()->setVisible(!family->isEmpty());
        });
    }
    return makeSection(tr("Algorithms"), m_entrants, &Experiment::entrants, add, [this](int row) {
        editEntrant(this, m_session.draft(), m_session.draft().entrants[row], storing(&Experiment::entrants, row));
    });
}

QWidget* ExperimentSetup::makeSweeps()
{
    QAction* add = addingAction("addSweep", this, false);
    add->setToolTip(tr("Try several numbers of tasks or VMs, several deadlines, or several values of any parameter"));
    connect(add, &QAction::triggered, this,
            [this] { editSweep(this, m_session.draft(), {}, storing(&Experiment::sweeps)); });
    return makeSection(tr("Sweeps"), m_sweeps, &Experiment::sweeps, add, [this](int row) {
        editSweep(this, m_session.draft(), m_session.draft().sweeps[row], storing(&Experiment::sweeps, row));
    });
}

QWidget* ExperimentSetup::makeSettings()
{
    m_objective->setObjectName("experimentObjective");
    m_objective->setEditable(true);
    m_objective->setInsertPolicy(QComboBox::NoInsert);
    m_objective->setToolTip(tr("What the searches optimise. You may type a sum such as makespan+20*cost."));
    connect(m_objective, &QComboBox::editTextChanged, this, [this](const QString& text) {
        m_session.edit([&](Experiment& draft) { draft.settings["objective"] = text.toStdString(); });
    });
    connect(m_settings, &ParameterForm::changed, this, [this] {
        m_session.edit([&](Experiment& draft) {
            for (const auto& [key, value] : m_settings->arguments())
                draft.settings[key] = value;
        });
    });
    m_settings->setObjectName("experimentSettings");
    QLabel* label = plainLabel(tr("Objective"));
    label->setMinimumWidth(fontMetrics().horizontalAdvance('0') * 16);
    label->setBuddy(m_objective);
    auto* part = new QWidget;
    auto* form = new QFormLayout(part);
    form->setContentsMargins(0, 6, 0, 0);
    form->addRow(plainLabel(tr("Runs"), "heading"));
    form->addRow(label, m_objective);
    form->addRow(m_settings);
    return part;
}

void ExperimentSetup::showTexts()
{
    const Experiment& draft = m_session.draft();
    const QSignalBlocker quietDescription(m_description);
    const QSignalBlocker quietObjective(m_objective);
    m_name->setText(qs(draft.name));
    m_description->setPlainText(qs(draft.description));
    m_objective->setEditText(qs(objectiveOf(draft)));
    std::vector<Parameter> parameters = experimentParameters();
    std::erase_if(parameters,
                  [](const Parameter& p) { return p.field.key == "objective" || p.field.key == "measures"; });
    m_settings->setParameters(parameters, draft.settings);
}

void ExperimentSetup::suitWork()
{
    const Experiment& draft = m_session.draft();
    const bool services = workOf(draft) == WorkScope::Services;
    QStringList objectives;
    for (const ObjectiveInfo& objective : objectiveInfos()) {
        if (covers(objective.scope, services))
            objectives << qs(objective.id);
    }
    if (objectives.size() != m_objective->count()) {
        const QSignalBlocker quiet(m_objective);
        m_objective->clear();
        m_objective->addItems(objectives);
        m_objective->setEditText(qs(objectiveOf(draft)));
    }
    for (const char* key : {"evaluations", "edgeData"})
        m_settings->setRowVisible(key, !services);
    // A limit that was given stays in sight, so that it can be removed.
    for (const char* key : {kDeadlineKeys.absolute, kDeadlineKeys.factor, kBudgetKeys.absolute, kBudgetKeys.factor})
        m_settings->setRowVisible(
            key, !services || (draft.settings.contains(key) && draft.settings.at(key) != FieldValue(kAbsent)));
}

void ExperimentSetup::showLists()
{
    suitWork();
    const Experiment& draft = m_session.draft();
    showEntries(*m_inputs, draft.inputs, [&](const ExperimentInput& input) {
        return std::pair(shownName(input), detailOf(input, draft.platform.empty()));
    });
    bool drawn = std::ranges::any_of(draft.sweeps, [](const Sweep& sweep) {
        return sweep.setting == kVariationSweep || sweep.setting == kFailureSweep;
    });
    bool canFail = draft.settings.contains("recovery") && recoveryIn(draft.settings) != Recovery::Move;
    for (const ExperimentInput& input : draft.inputs) {
        const std::optional<Uncertainty> known = knownUncertainty(draft, input);
        // Of all files, only our own can state any.
        const bool unknown = !known && (!draft.platform.file.empty() || input.source.file.ends_with(".cloudloom") ||
                                        input.source.file.ends_with(".json"));
        drawn |= unknown || (known && known->isRandom());
        canFail |= unknown || (known && known->canFail());
    }
    m_settings->setRowVisible("recovery", canFail && workOf(draft) != WorkScope::Services);
    showEntries(*m_entrants, draft.entrants, [&](const Entrant& entrant) {
        const Algorithm algorithm = findAlgorithm(entrant.algorithm).with(entrant.arguments);
        // A swept parameter may make it random.
        const auto isRandom = [&](const Variant& variant) {
            return variant.entrant == &entrant - draft.entrants.data() && !variant.deterministic;
        };
        const bool random =
            m_session.design() ? std::ranges::any_of(m_session.design()->variants, isRandom) : algorithm.random;
        Names parts{algorithm.name, settingsLine(entrant.arguments),
                    random || drawn ? "" : Text::tr("runs once").str()};
        std::erase(parts, "");
        return std::pair(entrant.name.empty() ? usualName(entrant) : entrant.name,
                         join(parts, partSeparator().toStdString()));
    });
    showEntries(*m_sweeps, draft.sweeps, [](const Sweep& sweep) {
        return std::pair(findSweepTarget(sweep.setting).label(), sweepValuesText(sweep));
    });
    const Source& platform = draft.platform;
    m_platform->setPlaceholderText(platform.scenario
                                       ? tr("%1, for all scenarios").arg(platformSizeText(*platform.scenario))
                                       : QFileInfo(qs(platform.file)).fileName());
    m_platform->setCurrentIndex(platform.empty() ? 0 : -1);
    setEnabled(!m_session.running());
}

} // namespace cloudloom
