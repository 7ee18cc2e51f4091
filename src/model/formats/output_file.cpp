#include "model/formats/output_file.h"

#include "model/base/errors.h"
#include "model/base/text.h"
#include "model/formats/paths.h"
#include "model/store/database.h"
#include "model/system/os.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>

#include <cerrno>
#include <chrono>
#include <map>
#include <memory>
#include <mutex>
#include <system_error>
#include <thread>

namespace cloudloom {
namespace {

/// By canonical path, so that a link or another spelling names the same file.
struct ProtectedInputs {
    std::mutex mutex;
    std::map<QString, FileContent> contents;
};

ProtectedInputs& protectedInputs()
{
    static ProtectedInputs inputs;
    return inputs;
}

/// Empty unless a plain file is there.
QString canonicalFile(const std::string& path)
{
    return QFileInfo(QString::fromStdString(path)).isFile() ? QString::fromStdString(os::realPath(path)) : QString();
}

/// False if all was written, but it could not take the old file's place.
bool tryToReplace(const std::string& path, std::string_view bytes)
{
    QSaveFile file(QString::fromStdString(path));
    const auto failure = [&](const std::string& cause) {
        return Text::tr("%1 cannot be written: %2.").arg(path, cause);
    };
    // Windows ends its causes with a full stop.
    const auto qtCause = [&] { return file.errorString().remove(QRegularExpression(R"(\.$)")).toStdString(); };
    if (!file.open(QIODevice::WriteOnly))
        throw InputError(failure(qtCause()));
    errno = 0;
    // commit() overlooks a failure to write what is still in Qt's buffer, and would put a cut file in place.
    if (file.write(std::to_address(bytes.begin()), std::ssize(bytes)) == std::ssize(bytes) && file.flush() &&
        file.commit())
        return true;
    if (file.error() == QFileDevice::RenameError && errno != ENOSPC)
        return false;
    // Qt loses the cause of a write that got part of the way.
    throw DiskError(failure(errno != 0 ? std::generic_category().message(errno) : qtCause()));
}

} // namespace

void protectInput(const std::string& path, FileContent content)
{
    const QString file = canonicalFile(path);
    const std::lock_guard lock(protectedInputs().mutex);
    if (file.isEmpty())
        return;
    // Every reader opens a file before it knows the content, which must not undo what another has found.
    FileContent& known = protectedInputs().contents[file];
    if (content != FileContent::Other)
        known = content;
}

bool isDatabaseFile(const std::string& path)
{
    QFile file(QString::fromStdString(path));
    // One that is in use is not opened: closing it again would drop all the locks that this process holds on it.
    const QFileInfo info(file);
    return info.isFile() &&
           (Database::inUse(file.fileName()) || (file.open(QIODevice::ReadOnly) && file.read(15) == "SQLite format 3"));
}

void requireReplaceable(const std::string& path, FileContent content)
{
    if (!os::allowsFileName(fileNameOf(path)))
        throw InputError(Text::tr("This system does not allow a file named %1. Choose another name.").arg(path));
    if (isDatabaseFile(path))
        throw InputError(Text::tr("%1 is a database, so it is not replaced. Choose another name.").arg(path));
    const QString file = canonicalFile(path);
    const std::lock_guard lock(protectedInputs().mutex);
    const auto read = protectedInputs().contents.find(file);
    if (read != protectedInputs().contents.end() && (content == FileContent::Other || content != read->second))
        throw InputError(Text::tr("%1 was read as an input, so it is not replaced. Choose another name.").arg(path));
}

void writeFile(const std::string& path, std::string_view bytes, FileContent content)
{
    requireReplaceable(path, content);
    // Windows replaces no file that is open, as a virus scanner has a new one for a moment.
    for (int tries = 1; !tryToReplace(path, bytes); ++tries) {
        if (tries == 4) {
            throw DiskError(
                Text::tr("%1 cannot be replaced. If another program has it open, close it there and try again.")
                    .arg(path));
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(100 * tries));
    }
    const QString written = canonicalFile(path);
    const std::lock_guard lock(protectedInputs().mutex);
    protectedInputs().contents.erase(written);
}

} // namespace cloudloom
