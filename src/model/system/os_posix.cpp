#include "model/system/os.h"

#include <QFileInfo>
#include <QProcess>
#include <QStandardPaths>

#include <pthread.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <clocale>
#include <csignal>
#include <filesystem>
#include <iostream>
#include <system_error>
#include <utility>

#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#endif
#ifdef Q_OS_MACOS
#include <xlocale.h>
#endif

namespace cloudloom::os {
namespace {

std::atomic<void (*)()> ctrlCHandler = nullptr;

void passOnCtrlC(int)
{
    if (const auto handler = ctrlCHandler.load())
        handler();
}

/// A limit on the size of files is then told as a full disk is, and does not end the program.
void surviveFileLimit()
{
    std::signal(SIGXFSZ, SIG_IGN);
}

/// It is ignored by default, debuggers pass it on, and few programs use it.
constexpr int kInterruptSignal = SIGURG;

thread_local std::atomic<const std::function<void()>*> threadHandler = nullptr;

void listenForInterrupts()
{
    struct sigaction action = {};
    action.sa_handler = [](int) {
        if (const std::function<void()>* handler = threadHandler.load(std::memory_order_relaxed))
            (*handler)();
    };
    action.sa_flags = SA_RESTART;
    sigemptyset(&action.sa_mask);
    sigaction(kInterruptSignal, &action, nullptr);
    // Whoever started the program may have blocked it.
    sigaddset(&action.sa_mask, kInterruptSignal);
    pthread_sigmask(SIG_UNBLOCK, &action.sa_mask, nullptr);
}

} // namespace

void prepareForCommandLine()
{
    surviveFileLimit();
}

void prepareForWindow()
{
    surviveFileLimit();
}

bool hasDisplay()
{
#ifdef Q_OS_MACOS
    return true;
#else
    return !std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                                qEnvironmentVariableIsEmpty);
#endif
}

const char* headlessPlatform()
{
    return "offscreen";
}

bool errorsGoToTerminal()
{
    return isatty(STDERR_FILENO) != 0;
}

void rewriteTerminalLine(const std::string& text)
{
    std::cerr << '\r' + text + "\033[K";
}

void onCtrlC(void (*handler)())
{
    ctrlCHandler = handler;
    for (const int number : {SIGINT, SIGTERM})
        std::signal(number, handler ? passOnCtrlC : SIG_DFL);
}

std::uintptr_t acceptInterrupts(const std::function<void()>* handler)
{
    thread_local bool listening = false;
    if (!std::exchange(listening, true))
        listenForInterrupts();
    threadHandler.store(handler, std::memory_order_relaxed);
    return std::bit_cast<std::uintptr_t>(pthread_self());
}

void interruptThread(std::uintptr_t worker, const std::function<void()>&)
{
    pthread_kill(std::bit_cast<pthread_t>(worker), kInterruptSignal);
}

std::string dataFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation).toStdString();
}

std::string realPath(const std::string& path)
{
    std::error_code error;
    const std::filesystem::path absolute = std::filesystem::absolute(path, error);
    const std::filesystem::path real = std::filesystem::weakly_canonical(absolute, error);
    return error ? absolute.lexically_normal() : real;
}

bool canMakeFilesIn(const std::string& folder)
{
    return QFileInfo(QString::fromStdString(folder)).isWritable();
}

bool allowsFileName(const std::string&)
{
    return true;
}

bool backslashEscapes()
{
    return true;
}

std::vector<std::string> nativeCommand(std::vector<std::string> words)
{
    return words;
}

bool ProcessTree::start(QProcess& process)
{
    process.setChildProcessModifier([] {
        // A group of its own, which one signal ends, and which the terminal's Ctrl+C does not reach.
        setsid();
#ifdef Q_OS_LINUX
        prctl(PR_SET_PDEATHSIG, SIGKILL);
#endif
    });
    process.start();
    if (!process.waitForStarted())
        return false;
    m_group = process.processId();
    return true;
}

void ProcessTree::kill() const
{
    if (m_group > 0)
        ::kill(-static_cast<pid_t>(m_group), SIGKILL);
}

ProcessTree::~ProcessTree()
{
    kill();
}

PlainLocale::PlainLocale(Characters characters)
    : m_own(newlocale(LC_CTYPE_MASK, characters == Characters::Utf8 ? "C.UTF-8" : "C", nullptr)),
      m_before(uselocale(static_cast<locale_t>(m_own)))
{
}

PlainLocale::~PlainLocale()
{
    uselocale(static_cast<locale_t>(m_before));
    if (m_own)
        freelocale(static_cast<locale_t>(m_own));
}

} // namespace cloudloom::os
