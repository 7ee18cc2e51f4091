#include "model/store/allowed_files.h"

#include "model/formats/paths.h"
#include "model/store/store.h"
#include "model/store/trials.h"
#include "model/system/os.h"

#include <QDir>
#include <QSettings>

namespace cloudloom {
namespace {

QSettings allowances()
{
    return {QFileInfo(QString::fromStdString(Store::defaultPath())).dir().filePath("allowed-files.ini"),
            QSettings::IniFormat};
}

/// A file on another computer is taken as it is spelt: just to look at it would send the user's name there.
std::string realPathFrom(const std::string& experimentPath, const std::string& file)
{
    const std::string absolute = absolutePath(file);
    const bool elsewhere = absolute.starts_with("//") && !absolute.starts_with(folderOf(experimentPath) + '/');
    return elsewhere ? absolute : os::realPath(file);
}

QString allowanceKey(const std::string& experimentPath, const std::string& file)
{
    return QString::fromStdString(keyOf(os::realPath(experimentPath) + '\0' + realPathFrom(experimentPath, file)));
}

} // namespace

bool liesOpenlyBeside(const std::string& experimentPath, const std::string& file)
{
    const QString within = QString::fromStdString(
        relativePath(realPathFrom(experimentPath, file), os::realPath(folderOf(experimentPath))));
    return QDir::isRelativePath(within) && !within.startsWith('.') && !within.contains("/.");
}

void allowFiles(const std::string& experimentPath, const Names& files)
{
    QSettings allowed = allowances();
    for (const std::string& file : files)
        allowed.setValue(allowanceKey(experimentPath, file), true);
}

Names filesNotAllowed(const std::string& experimentPath, Names files)
{
    const QSettings allowed = allowances();
    std::erase_if(files, [&](const std::string& file) { return allowed.contains(allowanceKey(experimentPath, file)); });
    return files;
}

} // namespace cloudloom
