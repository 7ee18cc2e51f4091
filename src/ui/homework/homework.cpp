#include "ui/homework/homework.h"

#include "ui/lessons/lesson_editor.h"
#include "ui/lessons/lesson_forms.h"
#include "ui/runs/run_setup.h"
#include "ui/schedule/running.h"

#include <QtWidgets>

namespace cloudloom {

Homework::Homework(MainWindow& window, Running& running)
    : QObject(&window),
      m_window(window),
      m_running(running),
      m_write(window.editMenu()->addAction(tr("Write a l&esson…"), this, &Homework::openEditor))
{
    m_write->setObjectName("writeLesson");
    const auto add = [&](const char* name, const QString& text, HomeworkDialog::Purpose purpose) {
        auto* action = new QAction(text, this);
        action->setObjectName(name);
        connect(action, &QAction::triggered, this, [this, purpose] { openDialog(purpose); });
        window.fileMenu()->insertAction(window.fileMenuAnchor(), action);
    };
    window.fileMenu()->insertSeparator(window.fileMenuAnchor());
    add("setHomework", tr("Set &homework…"), HomeworkDialog::Purpose::Make);
    add("markHomework", tr("&Mark homework…"), HomeworkDialog::Purpose::Mark);
    connect(&window.document(), &Document::changed, this, &Homework::follow);
    // After whoever opened the file has chosen a workspace for it.
    connect(&window.document(), &Document::superseded, this, &Homework::welcomeStudent, Qt::QueuedConnection);
    follow();
}

void Homework::openDialog(HomeworkDialog::Purpose purpose)
{
    auto* dialog = new HomeworkDialog(purpose, m_window.document(), &m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &HomeworkDialog::copyWanted, this, &Homework::editCopy);
    dialog->open();
}

void Homework::editCopy(Scenario assignment)
{
    if (!m_window.mayDiscard())
        return;
    assignment.lesson->secret = newSecret();
    m_window.document().replace(std::make_shared<Scenario>(std::move(assignment)));
    m_running.showOpened();
    openEditor();
}

void Homework::openEditor()
{
    auto* editor = new LessonEditor(m_window.document(), &m_window);
    editor->setAttribute(Qt::WA_DeleteOnClose);
    editor->open();
}

void Homework::follow()
{
    const Scenario& scenario = *m_window.document().scenario();
    m_write->setEnabled(!scenario.lesson || !scenario.lesson->isStudentCopy());
    // Capacity sizes the servers unasked, and an experiment runs the open scenario past the run bar.
    for (const char* name : {"capacity", "experiments"}) {
        m_window.findChild<QAction*>(name + QString("Mode"))->setEnabled(!isClosedTo(scenario));
        if (isClosedTo(scenario) && m_window.workspace() == m_window.workspaceNamed(name))
            m_window.showWorkspace(m_window.workspaceNamed("workload"));
    }
    // Its length is an upward rank.
    auto* path = m_window.workspaceNamed("workload")->findChild<QAction*>("criticalPath");
    path->setChecked(path->isChecked() && !isClosedTo(scenario));
    path->setEnabled(!isClosedTo(scenario));
}

void Homework::welcomeStudent()
{
    const std::optional<Lesson>& lesson = m_window.document().scenario()->lesson;
    if (!lesson || !lesson->isStudentCopy())
        return;
    RunSettings settings = m_running.setup().settings();
    settings.objective = lesson->objective;
    settings.deadline = lesson->deadline;
    settings.budget = lesson->budget;
    m_running.showSettings(settings);
    m_window.showWorkspace(m_window.workspaceNamed("workload"));
    m_window.findChild<QDockWidget*>("lessonDock")->raise();
}

} // namespace cloudloom
