#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <type_traits>
#include <vector>

class QProcess;

/// What differs between operating systems. The build takes os_posix.cpp or os_windows.cpp. All text is UTF-8.
namespace cloudloom::os {

/// The program calls one of these two before all else. The first connects std::cout and std::cerr to the terminal.
void prepareForCommandLine();
void prepareForWindow();

bool hasDisplay();
/// The platform plugin of Qt that draws figures where there may be no display.
const char* headlessPlatform();

bool errorsGoToTerminal();
/// Puts the text in place of the terminal's last line.
void rewriteTerminalLine(const std::string& text);
/// Ctrl+C, or a polite request to end, calls this in a signal handler or on another thread. With null it ends the
/// program.
void onCtrlC(void (*handler)());

/// Lets other threads interrupt the calling one with this handler, or with none. Gives the system's name for the
/// thread.
std::uintptr_t acceptInterrupts(const std::function<void()>* handler);
/// Halts the thread wherever it is, for the handler that it has accepted.
void interruptThread(std::uintptr_t worker, const std::function<void()>& handler);

/// Where this user's programs keep their data.
std::string dataFolder();
/// Absolute, with slashes, and alike for every spelling of the path and every link to it. It need not exist.
std::string realPath(const std::string& path);
bool canMakeFilesIn(const std::string& folder);
/// Takes a name without its folder.
bool allowsFileName(const std::string& name);

/// Whether a backslash in a command takes the next character as it is. If not, it parts folders.
bool backslashEscapes();
/// A command with this system's way to start its program, such as python3.
std::vector<std::string> nativeCommand(std::vector<std::string> words);

/// A child process with all that it starts. Ctrl+C does not reach them, and they end if this program is killed.
class ProcessTree {
public:
    /// Starts the process, which has its program and arguments, and waits for that.
    bool start(QProcess& process);
    void kill() const;

    ProcessTree() = default;
    /// Kills them.
    ~ProcessTree();
    ProcessTree(const ProcessTree&) = delete;
    ProcessTree& operator=(const ProcessTree&) = delete;

private:
    std::intptr_t m_group = 0;
};

/// While it lives, this thread has the C library's plain locale, with UTF-8 as its character set if asked.
class PlainLocale {
public:
    enum class Characters { Ascii, Utf8 };

    explicit PlainLocale(Characters characters = Characters::Ascii);
    ~PlainLocale();
    PlainLocale(const PlainLocale&) = delete;
    PlainLocale& operator=(const PlainLocale&) = delete;

private:
    void* m_own = nullptr;
    void* m_before = nullptr;
};

} // namespace cloudloom::os
