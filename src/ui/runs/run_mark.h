#pragma once

#include <QLockFile>
#include <QStringList>

#include <string>

namespace cloudloom {

/// A file that says, while this lives, that a run is under way. Only a kill or a crash leaves it behind.
class RunMark {
public:
    /// The label tells the user which run it was. If the file cannot be written, the run goes on without it.
    explicit RunMark(const std::string& label);
    ~RunMark();
    Q_DISABLE_COPY_MOVE(RunMark)

    /// Removes the marks whose programs are gone, and gives their labels.
    static QStringList takeAbandoned();

private:
    QString m_file;
    QLockFile m_lock;
};

} // namespace cloudloom
