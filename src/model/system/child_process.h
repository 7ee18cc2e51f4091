#pragma once

#include "model/system/os.h"

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

class QProcess;
class QTemporaryDir;

namespace cloudloom {

/// The words of a command, quoted as in a POSIX shell, except where a backslash parts folders. Nothing is expanded.
/// Throws InputError for an open quote.
std::vector<std::string> commandWords(std::string_view command);

/// A program that is spoken to in lines, from one thread. It ends with this object, and so does all that it started.
class ChildProcess {
public:
    static constexpr int kLongestLineMB = 64;

    struct File {
        std::string name;
        std::string text;
    };

    /// A `script` is written to a temporary folder, and its path is the last argument. `logged` gets each line of
    /// standard error. Throws std::runtime_error if the program does not start.
    ChildProcess(const std::vector<std::string>& words, const std::optional<File>& script,
                 std::function<void(std::string)> logged);
    ~ChildProcess();
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    // Both call `waiting` many times a second, which gives up by throwing.

    /// Nothing once the program has ended. Throws std::runtime_error for a line past the limit.
    std::optional<std::string> readLine(const std::function<void()>& waiting);
    void writeLine(const std::string& line, const std::function<void()>& waiting);

    /// Closes its input, and gives it so long to end by itself.
    void dismiss(double seconds);
    /// Kills it, and logs what it has written so far.
    void stop();
    /// Once it has ended: its exit status, or nothing if a signal ended it.
    std::optional<int> exitStatus() const;

private:
    bool running() const;
    void drain();
    /// Does one short wait. `waiting` may throw, also during it.
    void glance(const std::function<void()>& waiting, const std::function<void()>& wait);

    std::function<void(std::string)> m_logged;
    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<QProcess> m_process;
    os::ProcessTree m_tree;
    std::string m_output;
    /// The part of m_output that has been handed out, and the part that is known to hold no further line end.
    std::size_t m_taken = 0;
    std::size_t m_searched = 0;
    std::string m_log;
};

} // namespace cloudloom
