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

} // namespace cloudloom
