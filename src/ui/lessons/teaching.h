#pragma once

#include "ui/shell/main_window.h"

namespace cloudloom {

class Running;

/// Gives a window the Steps and By hand workspaces, the Lesson dock and the presentation mode.
class Teaching : public QObject {
    Q_OBJECT

public:
    Teaching(MainWindow& window, Running& running);

    /// Brings the Lesson dock to the front, if the scenario has a lesson.
    void showLesson();

private:
    void showStep(const std::optional<RunSettings>& run, LessonView view);

    MainWindow& m_window;
    Running& m_running;
    QDockWidget* m_dock;
};

} // namespace cloudloom
