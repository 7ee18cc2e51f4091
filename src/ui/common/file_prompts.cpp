#include "ui/common/file_prompts.h"

#include <QFileDialog>
#include <QRegularExpression>

#include <algorithm>

namespace cloudloom {

void askToOpen(QWidget* parent, const FilePrompt& prompt, const std::function<void(const QString&)>& chosen)
{
    auto* dialog = new QFileDialog(parent, prompt.title, prompt.folder, prompt.filters);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(prompt.several ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
    const auto handOn = [chosen](const QStringList& paths) { std::ranges::for_each(paths, chosen); };
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, handOn, Qt::QueuedConnection);
    dialog->open();
}

QString askWhereToSave(QWidget* parent, const FilePrompt& prompt, const QString& name, const QString& suffix)
{
    QFileDialog dialog(parent, prompt.title, prompt.folder, prompt.filters);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(suffix);
    dialog.selectFile(name);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

QString fileStemOf(const QString& title, const QString& fallback)
{
    const QString stem = QString(title).replace(QRegularExpression(R"([/\\:*?"<>|])"), " ").simplified().left(80);
    return stem.isEmpty() ? fallback : stem;
}

} // namespace cloudloom
