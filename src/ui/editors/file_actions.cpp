#include "ui/editors/file_actions.h"

#include "model/formats/exports.h"
#include "model/formats/input_file.h"
#include "ui/common/icons.h"
#include "ui/common/strings.h"
#include "ui/common/widgets.h"
#include "ui/shell/main_window.h"

#include "model/formats/output_file.h"
#include "ui/common/file_prompts.h"
#include "ui/common/waiting.h"
#include <QtWidgets>

#include <ranges>

namespace cloudloom {
namespace {

/// Runs work that writes a file, and explains its failure.
bool writeOrExplain(QWidget* parent, const std::function<void()>& write)
{
    QApplication::setOverrideCursor(Qt::WaitCursor);
    const auto restore = qScopeGuard(QApplication::restoreOverrideCursor);
    try {
        write();
        return true;
    } catch (const InputError& error) {
        showError(parent, qs(Text::tr("The file was not written")), error.what());
        return false;
    }
}

} // namespace

FileActions::FileActions(MainWindow& window)
    : QObject(&window), m_window(window), m_document(window.document()), m_recovery(m_document)
{
    auto* saving = new QAction(icon("save"), tr("&Save"), this);
    saving->setObjectName("save");
    saving->setShortcut(QKeySequence::Save);
    connect(saving, &QAction::triggered, this, &FileActions::save);
    auto* savingAs = new QAction(tr("Save &as…"), this);
    savingAs->setObjectName("saveAs");
    savingAs->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
    connect(savingAs, &QAction::triggered, this, &FileActions::saveAs);
    auto* exports = new QMenu(tr("&Export workload"), &window);
    for (const Exporter& exporter : exporters() | std::views::drop(1))
        exports->addAction(tr("%1…").arg(qs(exporter.name)), this, [this, &exporter] { exportWith(exporter); })
            ->setObjectName("export-" + qs(exporter.id));
    window.fileMenu()->insertActions(window.fileMenuAnchor(), {saving, savingAs, exports->menuAction()});
    connect(window.fileMenu(), &QMenu::aboutToShow, this,
            [this, exports] { exports->setEnabled(!m_document.scenario()->tasks.empty()); });

    connect(window.newAction(), &QAction::triggered, this, [this] {
        if (!m_window.mayDiscard())
            return;
        m_document.replace(std::make_shared<Scenario>());
        emit started();
    });
    window.addDiscardGuard([this] { return mayDiscard(); });
    connect(&m_document, &Document::modifiedChanged, this,
            [this] { m_window.setWindowModified(m_document.modified()); });
    connect(&m_recovery, &Autosave::failed, this, [this](const QString& message) {
        m_window.statusBar()->showMessage(tr("Unsaved work is not protected against a crash. %1").arg(message));
    });
    QTimer::singleShot(0, this, &FileActions::offerRecovery);
}

bool FileActions::mayDiscard()
{
    // A value that is typed but not yet entered is unsaved work too.
    if (auto* line = qobject_cast<QLineEdit*>(QApplication::focusWidget()))
        line->clearFocus();
    if (!m_document.modified())
        return true;
    const std::string& name = m_document.scenario()->name;
    QMessageBox box(QMessageBox::NoIcon, tr("Unsaved changes"), {}, QMessageBox::Save | QMessageBox::Cancel, &m_window);
    box.addButton(QMessageBox::Discard)->setText(tr("&Don't save"));
    box.setTextFormat(Qt::PlainText);
    box.setText(name.empty() ? tr("Save the changes to this scenario?")
                             : tr("Save the changes to %1?").arg(qs(excerpt(name))));
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

QString FileActions::askForPath(const QString& title, const Exporter& exporter)
{
    const QFileInfo origin(m_document.origin().path);
    const QFileInfo near(origin.filePath().isEmpty() ? MainWindow::recentFiles().value(0, QDir::home().filePath("-"))
                                                     : origin.filePath());
    const QString stem = origin.filePath().isEmpty() ? qs(m_document.scenario()->name) : origin.completeBaseName();
    const QString suffix = qs(exporter.id);
    return askWhereToSave(&m_window, {title, near.path(), QString("%1 (*.%2)").arg(qs(exporter.name), suffix)},
                          fileStemOf(stem, tr("Untitled")) + '.' + suffix, suffix);
}

bool FileActions::save()
{
    return m_document.origin().path.isEmpty() ? saveAs() : saveTo(m_document.origin().path);
}

bool FileActions::saveAs()
{
    const QString path = askForPath(tr("Save the scenario"), exporters().front());
    if (path.isEmpty())
        return false;
    // Opening the file would give it this name anyway.
    if (m_document.scenario()->name.empty())
        m_document.edit(tr("set the name"),
                        [&](Scenario& draft) { draft.name = InputFile{path.toStdString()}.stem(); });
    return saveTo(path);
}

bool FileActions::saveTo(const QString& path)
{
    return writeOrExplain(&m_window, [&] {
        m_document.save(path);
        m_window.noteRecentFile(path);
    });
}

void FileActions::exportWith(const Exporter& exporter)
{
    const QString path = askForPath(qs(exporter.name), exporter);
    if (path.isEmpty())
        return;
    writeOrExplain(&m_window, [&] {
        Export exported;
        waitFor(m_document.isSmall(), [&, scenario = m_document.scenario()] {
            exported = exporter.write(*scenario);
            writeFile(path.toStdString(), exported.text, exporter.content);
        });
        if (!exported.warnings.empty())
            showError(&m_window, tr("Some data could not be exported"), qs(join(exported.warnings, "\n")));
    });
}

void FileActions::offerRecovery()
{
    const std::optional<AbandonedWork> work = Autosave::findAbandoned();
    if (!work)
        return;
    auto* box = new QMessageBox(QMessageBox::NoIcon, tr("Recover unsaved work"), {}, QMessageBox::NoButton, &m_window);
    box->setObjectName("recoveryOffer");
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(tr("Cloudloom did not close properly. It kept your unsaved changes to %1, as they were on %2.")
                     .arg(work->originPath.isEmpty() ? tr("a new scenario") : QFileInfo(work->originPath).fileName(),
                          QLocale().toString(work->time, QLocale::ShortFormat)));
    QPushButton* recover = box->addButton(tr("&Recover"), QMessageBox::AcceptRole);
    const QPushButton* discard = box->addButton(tr("&Discard"), QMessageBox::DestructiveRole);
    box->addButton(tr("&Later"), QMessageBox::RejectRole);
    box->setDefaultButton(recover);
    connect(box, &QDialog::finished, this, [this, box, work, recover, discard] {
        if (box->clickedButton() == discard)
            work->discard();
        if (box->clickedButton() != recover || !m_window.mayDiscard())
            return;
        try {
            m_recovery.restore(*work);
            emit started();
        } catch (const InputError& error) {
            showError(&m_window, tr("The work cannot be recovered"), error.what());
        }
    });
    box->open();
}

} // namespace cloudloom
