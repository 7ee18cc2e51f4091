#pragma once

#include "ui/document/recovery.h"

namespace cloudloom {

class MainWindow;
struct Exporter;

/// New, Save, Save as and Export, the prompt for unsaved work, and the offer to recover it after a crash.
class FileActions : public QObject {
    Q_OBJECT

public:
    explicit FileActions(MainWindow& window);

signals:
    /// An empty or a recovered scenario is in the window, to be edited.
    void started();

private:
    bool mayDiscard();
    /// Each is false if the user cancelled, or was told why it failed.
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);
    void exportWith(const Exporter& exporter);
    QString askForPath(const QString& title, const Exporter& exporter);
    void offerRecovery();

    MainWindow& m_window;
    Document& m_document;
    Autosave m_recovery;
};

} // namespace cloudloom
