#include "ui/start/file_opener.h"

#include "engine/experiment/experiment_file.h"
#include "model/formats/output_file.h"
#include "model/formats/scenario_file.h"
#include "model/store/trials.h"
#include "ui/common/file_prompts.h"
#include "ui/common/strings.h"
#include "ui/common/widgets.h"
#include "ui/start/import_dialog.h"

#include <QFileDialog>
#include <QFileInfo>
#include <QProgressDialog>

namespace cloudloom {

FileOpener::FileOpener(MainWindow& window) : QObject(&window), m_window(window)
{
    connect(window.openAction(), &QAction::triggered, this, &FileOpener::ask);
    auto* folder = new QAction(tr("Open a PlanetLa&b folder…"), this);
    folder->setObjectName("openFolder");
    const QList<QAction*> entries = window.fileMenu()->actions();
    window.fileMenu()->insertAction(entries.value(entries.indexOf(window.openAction()) + 1), folder);
    connect(folder, &QAction::triggered, this, &FileOpener::askForFolder);
    connect(&window, &MainWindow::fileRequested, this, &FileOpener::open);
    connect(&m_reading, &Job::failed, this,
            [this](const QString& message) { showError(&m_window, tr("The file cannot be opened"), message); });
}

void FileOpener::ask()
{
    QStringList filters;
    for (const Format& format : formats()) {
        filters << tr("%1 (%2)").arg(qs(format.name), qs(join(format.patterns, " ")));
    }
    filters << tr("%1 (%2)").arg(tr("Archive"), "*.zip *.tar *.tgz *.gz *.xz *.bz2 *.zst");
    // The content decides the format, so no file is hidden for its name.
    filters.prepend(tr("All files (*)"));
    const QString folder = QFileInfo(MainWindow::recentFiles().value(0)).path();
    askToOpen(&m_window, {tr("Open"), folder, filters.join(";;")}, [this](const QString& path) { open(path); });
}

void FileOpener::askForFolder()
{
    auto* dialog =
        new QFileDialog(&m_window, tr("Open a PlanetLab folder"), QFileInfo(MainWindow::recentFiles().value(0)).path());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::Directory);
    connect(dialog, &QFileDialog::fileSelected, this, &FileOpener::open, Qt::QueuedConnection);
    dialog->open();
}

void FileOpener::open(const QString& path)
{
    m_reading.cancel();
    if (QStringList{"lua", "py"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive)) {
        emit scriptFound(path);
        return;
    }
    if (isDatabaseFile(path.toStdString())) {
        emit databaseFound(path);
        return;
    }
    if (isExperimentFile(path.toStdString())) {
        emit experimentFound(path);
        return;
    }
    m_reading.start([name = path.toStdString()](Progress& progress) { return ImportPreview({name}, {}, progress); },
                    [this, path](ImportPreview preview) { offer(path, std::move(preview)); });
    watchReading(path);
}

void FileOpener::watchReading(const QString& path)
{
    constexpr int steps = 1000;
    auto* dialog = new QProgressDialog({}, tr("Cancel"), 0, steps, &m_window);
    dialog->setWindowTitle(tr("Open"));
    dialog->setLabel(plainLabel(tr("Reading %1…").arg(QFileInfo(path).fileName())));
    dialog->setMinimumDuration(300);
    dialog->setMinimumWidth(360);
    dialog->setAutoReset(false);
    dialog->setValue(0);
    auto* timer = new QTimer(dialog);
    connect(timer, &QTimer::timeout, dialog,
            [this, dialog] { dialog->setValue(qRound(steps * m_reading.fraction())); });
    timer->start(40);
    connect(dialog, &QProgressDialog::canceled, &m_reading, &Job::cancel);
    connect(&m_reading, &Job::busyChanged, dialog, [dialog, timer] {
        timer->stop();
        dialog->cancel();
        dialog->hide();
        dialog->deleteLater();
    });
}

void FileOpener::offer(const QString& path, ImportPreview preview)
{
    if (preview.format == scenarioFormat().id) {
        if (preview.scenario)
            adopt(path, preview);
        else
            showError(&m_window, tr("The file cannot be opened"), qs(preview.error));
        return;
    }
    auto* dialog = new ImportDialog(std::move(preview), m_window.document().scenario(), &m_window);
    connect(dialog, &QDialog::finished, this, [this, dialog, path](int outcome) {
        if (outcome == QDialog::Accepted)
            adopt(path, dialog->preview());
        dialog->deleteLater();
    });
    dialog->open();
}

void FileOpener::adopt(const QString& path, const ImportPreview& preview)
{
    if (!m_window.mayDiscard())
        return;
    // Saving writes plain text, which must not replace a compressed file.
    const bool own = preview.format == scenarioFormat().id && !preview.source.file->packed;
    m_window.document().replace(preview.scenario, {.path = own ? QFileInfo(path).absoluteFilePath() : QString(),
                                                   .readSeconds = preview.seconds});
    m_window.noteRecentFile(path);
    emit opened();
}

} // namespace cloudloom
