#pragma once

#include <QVariant>

#include <sys/resource.h>

#include <functional>

namespace cloudloom::test {

/// What a child process must live with. None of it needs a mount or any privilege.
struct Confinement {
    /// No file may grow past this, which is how a full disk looks to a writer.
    rlim_t fileBytes = RLIM_INFINITY;
    /// Sanitizers map terabytes, so it does not hold under them.
    rlim_t memoryBytes = RLIM_INFINITY;
    rlim_t processorSeconds = RLIM_INFINITY;
    /// The program that is started next must heed the permissions of files, even as root.
    bool unprivileged = false;

    /// It is safe between fork and exec.
    void apply() const;
};

/// While it lives, no file of this process grows past so many bytes.
class FullDisk {
public:
    explicit FullDisk(rlim_t fileBytes);
    ~FullDisk();
    Q_DISABLE_COPY_MOVE(FullDisk)

private:
    rlimit m_before{};
};

/// Does the work in a child process, which gets SIGKILL as soon as it writes past this byte of any file.
/// False if it came to its end first.
bool killedAtByte(rlim_t byte, const std::function<void()>& work);

/// Overwrites some bytes of a file in place.
void overwrite(const QString& path, qint64 position, const QByteArray& bytes);
/// Changes a database behind Cloudloom's back, and gives the first cell of the answer.
QVariant runSql(const QString& database, const QString& statement);
/// Fills the first page of a table with rubbish. The database still opens.
void damageTable(const QString& database, const QString& table);

/// False under the sanitizers, which need more memory and time than any cap allows.
bool capsApply();

} // namespace cloudloom::test
