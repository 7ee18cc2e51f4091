#pragma once

#include <QTest>
#include <QVariant>

#include <cstdint>
#include <functional>
#include <limits>

class QProcess;

namespace cloudloom::test {

using Limit = std::uint64_t;
constexpr Limit kUnlimited = std::numeric_limits<Limit>::max();

bool onWindows();
/// Keeps this process and its children from the user's history and settings.
void useOwnFolders(const QString& home);
/// A symbolic one. Windows may not allow it.
bool makeLink(const QString& file, const QString& link);
bool isAlive(qint64 process);
/// Both are for a process that a Confinement has prepared.
void pressCtrlC(const QProcess& process);
void askToEnd(QProcess& process);

/// What a child process must live with. None of it needs a mount or any privilege.
struct Confinement {
    /// No file may grow past this, which is how a full disk looks to a writer.
    Limit fileBytes = kUnlimited;
    /// Sanitizers map terabytes, so it does not hold under them.
    Limit memoryBytes = kUnlimited;
    Limit processorSeconds = kUnlimited;
    /// The program that is started next must heed the permissions of files, even as root.
    bool unprivileged = false;

    /// Before the process starts.
    void prepare(QProcess& process) const;
};

/// While it lives, no file of this process grows past so many bytes.
class FullDisk {
public:
    explicit FullDisk(Limit fileBytes);
    ~FullDisk();
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    Limit m_before = kUnlimited;
};

/// Does the work in a child process, which gets SIGKILL as soon as it writes past this byte of any file.
/// False if it came to its end first.
bool killedAtByte(Limit byte, const std::function<void()>& work);

/// Overwrites some bytes of a file in place.
void overwrite(const QString& path, qint64 position, const QByteArray& bytes);
/// Changes a database behind Cloudloom's back, and gives the first cell of the answer.
QVariant runSql(const QString& database, const QString& statement);
/// Fills the first page of a table with rubbish. The database still opens.
void damageTable(const QString& database, const QString& table);

/// False on Windows, and under the sanitizers, which need more memory and time than any cap allows.
bool capsApply();

} // namespace cloudloom::test

#define SKIP_ON_WINDOWS(reason)                                                                                        \
    if (cloudloom::test::onWindows())                                                                                  \
    QSKIP(reason)
#define SKIP_WITHOUT_FILE_LIMIT()                                                                                      \
    SKIP_ON_WINDOWS("Windows has no limit on the size of files, to fill a disk or kill a writer")
#define LINK_OR_SKIP(file, link)                                                                                       \
    if (!cloudloom::test::makeLink(file, link)) {                                                                      \
        SKIP_ON_WINDOWS("Symbolic links cannot be made here");                                                         \
        QFAIL("The link cannot be made");                                                                              \
    }
