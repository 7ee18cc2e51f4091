#include "ui/lessons/teaching.h"

#include "ui/common/widgets.h"
#include "ui/hand/hand_page.h"
#include "ui/homework/homework.h"
#include "ui/lessons/lesson_panel.h"
#include "ui/lessons/presentation.h"
#include "ui/runs/run_controller.h"
#include "ui/runs/run_setup.h"
#include "ui/schedule/running.h"
#include "ui/steps/steps_page.h"

#include <QtWidgets>

namespace cloudloom {

Teaching::Teaching(MainWindow& window, Running& running) : QObject(&window), m_window(window), m_running(running)
{
    window.addWorkspace(new StepsPage(window.shownRun()), "steps", tr("Steps"), 32);
    auto* hand = new HandPage(window);
    window.addWorkspace(hand, "hand", tr("By hand"), 34);
    connect(hand, &HandPage::runWanted, &running, [&running](const RunSettings& settings) {
        running.start(settings);
        running.showSchedule();
    });
    connect(&running.setup(), &RunSetup::changed, hand,
            [hand, &setup = running.setup()] { hand->session().setLimits(setup.deadline(), setup.budget()); });
    const auto followObjective = [hand, box = running.setup().objectiveBox()] {
        hand->session().setObjective(box->currentData().toString().toStdString());
    };
    connect(running.setup().objectiveBox(), &QComboBox::currentIndexChanged, hand, followObjective);
    connect(&running.setup(), &RunSetup::changed, hand, followObjective);

    auto* panel = new LessonPanel(window.document(), running.setup().scripts());
    m_dock = window.addDock(scrollingColumn(panel), "lessonDock", tr("Lesson"));
    connect(panel, &LessonPanel::stepWanted, this, &Teaching::showStep);
    connect(panel, &LessonPanel::workspaceWanted, this, [this](const QString& name) {
        m_window.showWorkspace(m_window.workspaceNamed(name));
        showLesson();
    });
    connect(panel, &LessonPanel::saveWanted, window.findChild<QAction*>("save"), &QAction::trigger);
    const auto follow = [this] {
        const bool present = m_window.document().scenario()->lesson.has_value();
        if (present == m_dock->toggleViewAction()->isEnabled() && (present || m_dock->isHidden()))
            return;
        m_dock->toggleViewAction()->setEnabled(present);
        m_dock->hide();
        showLesson();
    };
    connect(&window.document(), &Document::replaced, this, &Teaching::showLesson);
    connect(&window.document(), &Document::changed, this, follow);
    // After the window has restored its docks.
    QTimer::singleShot(0, this, follow);

    new Homework(window, running);
    new Presentation(window, *m_dock);
}

void Teaching::showLesson()
{
    if (m_window.document().scenario()->lesson) {
        m_dock->show();
        m_dock->raise();
    }
}

void Teaching::showStep(const std::optional<RunSettings>& run, LessonView view)
{
    if (run)
        m_running.start(*run);
    // Any other view shows the finished run, which should not keep the student waiting.
    if (run && view == LessonView::Schedule)
        m_window.workbench().controller->showForLesson();
    constexpr std::array pages{"schedule", "steps", "hand", "workload", "infrastructure", "capacity"};
    m_window.showWorkspace(m_window.workspaceNamed(pages[static_cast<int>(view)]));
    showLesson();
}

} // namespace cloudloom
