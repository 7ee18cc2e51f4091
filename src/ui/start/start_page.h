#pragma once

#include "ui/shell/main_window.h"
#include "ui/start/examples.h"

#include <QLayout>

class QLabel;
class QListWidget;

namespace cloudloom {

/// Examples, lessons, recent files and a place to drop a file.
class StartPage : public QWidget {
    Q_OBJECT

public:
    explicit StartPage(MainWindow& window);

signals:
    void exampleChosen(const cloudloom::Example& example);
    void lessonChosen(const cloudloom::Example& example);

private:
    QWidget* makeSidebar(MainWindow& window);
    static QWidget* makeDropZone();
    QLayout* makeLessons();
    void showRecentFiles();

    QLabel* m_recentHeading;
    QListWidget* m_recent;
};

} // namespace cloudloom
