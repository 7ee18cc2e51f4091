#include "model/store/allowed_files.h"

#include "model/store/store.h"
#include "model/store/trials.h"

#include <QDir>
#include <QSettings>

#include <algorithm>
#include <filesystem>
#include <system_error>

namespace cloudloom {
namespace {

QSettings allowances()
{
    return {QFileInfo(QString::fromStdString(Store::defaultPath())).dir().filePath("allowed-files.ini"),
            QSettings::IniFormat};
}

QString allowanceKey(const std::string& experimentPath, const std::string& file)
{
    const auto real = [](const std::string& path) {
        const QFileInfo info(QString::fromStdString(path));
        return (info.exists() ? info.canonicalFilePath() : info.absoluteFilePath()).toStdString();
    };
    return QString::fromStdString(keyOf(real(experimentPath) + '\0' + real(file)));
}

} // namespace

bool liesOpenlyBeside(const std::string& experimentPath, const std::string& file)
{
    namespace fs = std::filesystem;
    std::error_code error;
    const fs::path folder = fs::weakly_canonical(fs::absolute(experimentPath, error).parent_path(), error);
    const fs::path within = fs::weakly_canonical(file, error).lexically_relative(folder);
    return !within.empty() &&
           std::ranges::none_of(within, [](const fs::path& part) { return part.string().starts_with('.'); });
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
