#pragma once

#include "ui/shell/main_window.h"

namespace cloudloom {

struct ImportPreview;

/// Reads the files that a window is asked to open, in the background. Any but a scenario goes through the import
/// dialog.
class FileOpener : public QObject {
    Q_OBJECT

public:
    explicit FileOpener(MainWindow& window);

signals:
    /// The document now holds it.
    void opened();
    /// The file is a database, and so is for the history.
    void databaseFound(const QString& path);
    void experimentFound(const QString& path);
    void scriptFound(const QString& path);

private:
    void ask();
    void askForFolder();
    void open(const QString& path);
    void watchReading(const QString& path);
    void offer(const QString& path, ImportPreview preview);
    void adopt(const QString& path, const ImportPreview& preview);

    MainWindow& m_window;
    Job m_reading;
};

} // namespace cloudloom
