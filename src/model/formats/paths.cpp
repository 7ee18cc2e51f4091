#include "model/formats/paths.h"

#include <QDir>
#include <QFileInfo>

namespace cloudloom {

std::string absolutePath(const std::string& path, const std::string& folder)
{
    const QString whole = QDir(QString::fromStdString(folder)).absoluteFilePath(QString::fromStdString(path));
    return QDir::cleanPath(whole).toStdString();
}

std::string relativePath(const std::string& path, const std::string& folder)
{
    return QDir(QString::fromStdString(folder)).relativeFilePath(QString::fromStdString(path)).toStdString();
}

std::string folderOf(const std::string& path)
{
    return QFileInfo(QString::fromStdString(absolutePath(path))).path().toStdString();
}

std::string fileNameOf(const std::string& path)
{
    return QFileInfo(QString::fromStdString(path)).fileName().toStdString();
}

std::string pathIn(const std::string& folder, const std::string& name)
{
    return QDir(QString::fromStdString(folder)).filePath(QString::fromStdString(name)).toStdString();
}

std::string withoutEnding(const std::string& path)
{
    const std::string name = fileNameOf(path);
    const std::size_t dot = name.rfind('.');
    return dot == std::string::npos || dot == 0 ? path : path.substr(0, path.size() - name.size() + dot);
}

bool pathExists(const std::string& path)
{
    return QFileInfo::exists(QString::fromStdString(path));
}

bool isRegularFile(const std::string& path)
{
    return QFileInfo(QString::fromStdString(path)).isFile();
}

std::optional<std::string> createFolder(const std::string& path)
{
    if (QDir().mkpath(QString::fromStdString(path)))
        return std::nullopt;
    return qt_error_string().toStdString();
}

void markExecutable(const std::string& path)
{
    QFile file(QString::fromStdString(path));
    file.setPermissions(file.permissions() | QFile::ExeOwner | QFile::ExeGroup);
}

} // namespace cloudloom
