#pragma once

#include "ui/homework/homework_dialog.h"
#include "ui/shell/main_window.h"

namespace cloudloom {

class Running;

/// Gives a window the commands that write a lesson, and that set and mark homework. While a student's copy is open, it
/// turns off what would show the answers.
class Homework : public QObject {
    Q_OBJECT

public:
    Homework(MainWindow& window, Running& running);

private:
    void openDialog(HomeworkDialog::Purpose purpose);
    void editCopy(Scenario assignment);
    void openEditor();
    void follow();
    void welcomeStudent();

    MainWindow& m_window;
    Running& m_running;
    QAction* m_write;
};

} // namespace cloudloom
