#include "ui/scripts/script_page.h"

#include "engine/scripting/lua_syntax.h"
#include "ui/charts/convergence_chart.h"
#include "ui/common/elided_label.h"
#include "ui/common/icons.h"
#include "ui/common/split.h"
#include "ui/common/strings.h"
#include "ui/common/widgets.h"
#include "ui/runs/run_text.h"
#include "ui/scripts/code_editor.h"
#include "ui/scripts/highlighter.h"
#include "ui/scripts/script_shelf.h"

#include "engine/run/registry.h"
#include "ui/common/file_prompts.h"
#include "ui/scripts/script_templates.h"
#include <QtWidgets>

namespace cloudloom {
namespace {

QVBoxLayout* tightColumn(QWidget* owner)
{
    auto* column = new QVBoxLayout(owner);
    column->setContentsMargins({});
    column->setSpacing(0);
    return column;
}

} // namespace

ScriptPage::ScriptPage(MainWindow& window, RunSetup& setup, const RunController& controller)
    : m_window(window),
      m_setup(setup),
      m_shelf(setup.scripts()),
      m_pages(new QStackedWidget),
      m_tabs(new QTabBar),
      m_editor(new CodeEditor),
      m_fault(plainLabel({}, "error", true)),
      m_verdict(new ElidedLabel("heading")),
      m_toSchedule(new QPushButton(tr("Show the schedule"))),
      m_output(new QPlainTextEdit),
      m_convergence(new ConvergenceChart)
{
    setObjectName("scriptPage");
    m_pages->addWidget(makeTemplateInvitation(std::bind_front(&ScriptPage::openTemplate, this)));
    m_pages->addWidget(split("script", Qt::Vertical, makeEditor(), makeOutcome(), {7000, 3000}));
    QVBoxLayout* column = tightColumn(this);
    column->addWidget(makeBar());
    column->addWidget(m_pages, 1);
    window.addWorkspace(this, "script", tr("Script"), 42);

    // Half-typed code is not worth a complaint.
    m_checking.setSingleShot(true);
    m_checking.setInterval(600);
    connect(&m_checking, &QTimer::timeout, this, &ScriptPage::showFault);
    connect(&m_shelf, &ScriptShelf::edited, this, [this](OpenScript* script) {
        m_checking.start();
        if (script == m_current && isVisible())
            bringForward(script);
    });
    connect(&m_shelf, &ScriptShelf::changed, this, &ScriptPage::showScripts);
    connect(setup.algorithmBox(), &QComboBox::currentIndexChanged, this, &ScriptPage::showScripts);
    connect(&window.shownRun(), &ShownRun::progressed, this, &ScriptPage::showRun);
    connect(&window.shownRun(), &ShownRun::solutionChanged, this, &ScriptPage::showRun);
    connect(&window.shownRun(), &ShownRun::runChanged, this, [this] {
        // A run that has just ended has no id yet, and keeps what it printed.
        if (const Result* result = scriptRun(); !result || result->id > 0 || m_window.shownRun().live())
            m_output->clear();
        showFault();
    });
    connect(&controller, &RunController::printed, m_output, &QPlainTextEdit::appendPlainText);
    connect(&controller, &RunController::ended, this, [this](RunStatus status) {
        if (status != RunStatus::Failed || !scriptRun())
            return;
        // A command without a script has no place for it in the editor.
        if (m_fault->isHidden())
            m_output->appendPlainText(qs(scriptRun()->error).section('\n', 0, 0));
        if (isVisible() && m_editor->markedLine() > 0)
            m_editor->goToLine(m_editor->markedLine());
    });
    connect(&setup, &RunSetup::editorWanted, this, [this] { m_window.showWorkspace(this); });
    showScripts();
}

ScriptPage::~ScriptPage()
{
    disconnect(m_tabs, nullptr, this, nullptr);
}

QWidget* ScriptPage::makeBar()
{
    auto* bar = new QFrame;
    bar->setObjectName("editorBar");
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(6, 3, 6, 3);
    const auto add = [&](const QIcon& picture, const QString& text, const char* name) {
        auto* action = new QAction(picture, text, this);
        action->setObjectName(name);
        QToolButton* button = toolButton(action, Qt::ToolButtonTextBesideIcon);
        button->setPopupMode(QToolButton::InstantPopup);
        row->addWidget(button);
        return action;
    };
    add(icon("add"), tr("New"), "newScript")
        ->setMenu(makeTemplateMenu(this, std::bind_front(&ScriptPage::openTemplate, this)));
    connect(add(icon("open"), tr("Open…"), "openScript"), &QAction::triggered, this, &ScriptPage::askToOpen);
    m_needScript = {add(icon("save"), tr("Save"), "saveScript"), add({}, tr("Save as…"), "saveScriptAs"),
                    add(icon("bin"), tr("Close"), "closeScript")};
    connect(m_needScript[0], &QAction::triggered, this, [this] { save(*m_current, false); });
    connect(m_needScript[1], &QAction::triggered, this, [this] { save(*m_current, true); });
    connect(m_needScript[2], &QAction::triggered, this, [this] { closeScript(m_current); });
    connect(m_editor, &CodeEditor::saveWanted, m_needScript[0], &QAction::trigger);
    row->addStretch();
    return bar;
}

void ScriptPage::openTemplate(const QString& file)
{
    bringForward(m_shelf.openTemplate(file));
}

QWidget* ScriptPage::makeEditor()
{
    m_tabs->setObjectName("scriptTabs");
    m_tabs->setAccessibleName(tr("Script"));
    m_tabs->setExpanding(false);
    m_editor->setObjectName("scriptEditor");
    m_editor->setAccessibleName(tr("Script"));
    m_fault->setObjectName("scriptFault");
    m_fault->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_fault->setTextInteractionFlags(Qt::TextSelectableByMouse);
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int tab) {
        const bool byKeys = m_tabs->hasFocus();
        bringForward(m_shelf.scripts().value(tab));
        if (byKeys)
            m_tabs->setFocus();
    });
    auto* part = new QWidget;
    QVBoxLayout* column = tightColumn(part);
    column->addWidget(m_tabs);
    column->addWidget(m_editor, 1);
    column->addWidget(m_fault);
    return part;
}

QWidget* ScriptPage::makeOutcome()
{
    m_verdict->setObjectName("scriptVerdict");
    m_toSchedule->setObjectName("scriptSchedule");
    connect(m_toSchedule, &QPushButton::clicked, this, &ScriptPage::scheduleWanted);
    m_output->setObjectName("scriptOutput");
    m_output->setAccessibleName(tr("Output", "what a script prints"));
    m_output->setPlaceholderText(tr("What the script prints appears here."));
    m_output->setReadOnly(true);
    followType(m_output, [this] { m_output->setFont(m_editor->font()); });
    auto* head = new QHBoxLayout;
    head->setContentsMargins(10, 4, 6, 4);
    head->addWidget(m_verdict, 1);
    head->addWidget(m_toSchedule);
    auto* part = new QWidget;
    QVBoxLayout* column = tightColumn(part);
    column->addLayout(head);
    column->addWidget(split("scriptOutcome", Qt::Horizontal, m_output, m_convergence, {4500, 5500}), 1);
    return part;
}

void ScriptPage::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    // An external command without a script stays as it is set.
    if (!event->spontaneous() && (!m_setup.algorithmBox()->algorithm().usersCode || !m_setup.fault().isEmpty()))
        bringForward(m_current);
    showFault();
    showRun();
}

void ScriptPage::bringForward(OpenScript* script)
{
    if (!script)
        return;
    m_shelf.choose(script->algorithm, script);
    if (m_setup.algorithmBox()->algorithm().id != script->algorithm) {
        m_setup.algorithmBox()->choose(script->algorithm);
        emit m_setup.wanted();
    }
    showScripts();
    m_editor->setFocus();
}

void ScriptPage::showScripts()
{
    const QList<OpenScript*>& scripts = m_shelf.scripts();
    OpenScript* front = m_shelf.chosen(m_setup.algorithmBox()->algorithm().id);
    if (!front)
        front = scripts.contains(m_current) ? m_current : scripts.value(scripts.size() - 1);
    const QSignalBlocker quiet(m_tabs);
    while (m_tabs->count() > scripts.size())
        m_tabs->removeTab(m_tabs->count() - 1);
    for (int tab = 0; tab < scripts.size(); ++tab) {
        const OpenScript& script = *scripts[tab];
        if (tab == m_tabs->count())
            m_tabs->addTab({});
        m_tabs->setTabText(tab, QString(script.name).replace('&', "&&") + (script.unsaved() ? " *" : ""));
        m_tabs->setTabToolTip(tab, plainTip(script.borrowed ? tr("From a stored run") : script.path));
    }
    m_tabs->setCurrentIndex(static_cast<int>(scripts.indexOf(front)));
    m_pages->setCurrentIndex(front ? 1 : 0);
    for (QAction* action : m_needScript)
        action->setEnabled(front != nullptr);
    if (std::exchange(m_current, front) == front)
        return;
    m_editor->showCode(front, front && front->isLua() ? 2 : 4);
    if (front && !front->findChild<ScriptHighlighter*>())
        new ScriptHighlighter(front, front->isLua());
    showFault();
}

const Result* ScriptPage::scriptRun() const
{
    const Result* result = m_window.shownRun().result();
    const Algorithm* algorithm = result ? knownAlgorithm(result->settings.algorithm) : nullptr;
    return algorithm && algorithm->usersCode ? result : nullptr;
}

void ScriptPage::showFault()
{
    std::string fault;
    if (m_current) {
        const Script script = m_current->script();
        Arguments arguments;
        putScript(arguments, script);
        if (const Algorithm declared = findAlgorithm(m_current->algorithm).with(arguments); declared.faultLine > 0)
            fault = declared.fault;
        else if (const Result* run = scriptRun();
                 run && !run->error.empty() && scriptIn(run->settings.arguments) == script)
            fault = run->error;
        else if (m_current->isLua())
            fault = luaSyntaxError(script);
        m_editor->markLine(lineOfError(fault, script.name));
    }
    // The last line of a traceback has the cause.
    const QStringList lines = qs(fault).split('\n');
    const QString brief = lines.size() > 1 ? lines.front() + ' ' + lines.back() : lines.front();
    m_fault->setText(brief.left(400));
    m_fault->setVisible(!fault.empty());
}

void ScriptPage::showRun()
{
    if (!isVisible())
        return;
    const ShownRun& shown = m_window.shownRun();
    const Result* result = scriptRun();
    QStringList parts;
    if (result)
        parts << algorithmTitle(result->settings);
    if (result && (shown.live() || result->status != RunStatus::Finished))
        parts << (shown.live() ? tr("Running…") : qs(statusLabel(result->status)));
    if (result && shown.solution()) {
        parts << tr("%1 %2").arg(objectiveTitle(result->settings), valueText(result->settings, shown.solution()->value))
              << standingText(*result, *shown.solution());
    }
    m_verdict->setText(result ? parts.join(partSeparator()) : tr("Press Run to try it on the open scenario."));
    m_toSchedule->setEnabled(result && shown.solution());
    m_convergence->setVisible(result && !result->convergence.empty());
    m_convergence->setResult(result);
}

void ScriptPage::askToOpen()
{
    cloudloom::askToOpen(this,
                         {tr("Open a script"), m_current ? QFileInfo(m_current->path).path() : QString(),
                          tr("Scripts (*.lua *.py);;All files (*)")},
                         std::bind_front(&ScriptPage::openFile, this));
}

void ScriptPage::openFile(const QString& path)
{
    try {
        OpenScript* script = m_shelf.openFile(path);
        m_window.showWorkspace(this);
        bringForward(script);
        m_window.noteRecentFile(path);
    } catch (const InputError& error) {
        showError(&m_window, tr("The script cannot be opened"), error.what());
    }
}

bool ScriptPage::save(OpenScript& script, bool askForPath)
{
    QString path = script.path;
    if (askForPath || path.isEmpty()) {
        const QFileInfo name(script.name);
        path = askWhereToSave(this, {tr("Save the script"), QFileInfo(path).path()}, name.fileName(),
                              script.isLua() ? "lua" : name.suffix());
        if (path.isEmpty())
            return false;
    }
    try {
        m_shelf.save(script, path);
        return true;
    } catch (const InputError& error) {
        showError(this, tr("The script was not saved"), error.what());
        return false;
    }
}

void ScriptPage::closeScript(OpenScript* script)
{
    if (script->unsaved()) {
        QMessageBox box(QMessageBox::NoIcon, tr("Unsaved changes"), {}, QMessageBox::Save | QMessageBox::Cancel, this);
        box.addButton(QMessageBox::Discard)->setText(tr("&Don't save"));
        box.setTextFormat(Qt::PlainText);
        box.setText(tr("Save the changes to %1?").arg(script->name));
        const int answer = box.exec();
        if (answer != QMessageBox::Discard && (answer != QMessageBox::Save || !save(*script, false)))
            return;
    }
    m_shelf.close(script);
    bringForward(m_current);
}

} // namespace cloudloom
