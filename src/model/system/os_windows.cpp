#include "model/system/os.h"

#include <QDir>
#include <QFileInfo>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QStringDecoder>

#include <windows.h>

#include <fcntl.h>
#include <io.h>

#include <atomic>
#include <cstdio>
#include <iostream>
#include <memory>
#include <mutex>
#include <streambuf>
#include <tuple>

// No shell expands "*.sqlite" here, so MinGW's start-up code is asked to.
extern "C" {
int _dowildcard = -1;
}

// The manifest makes UTF-8 the code page, so the arguments and the narrow functions of the C library have it too.
namespace cloudloom::os {
namespace {

/// Writes UTF-8 to the console, whatever its code page.
class ConsoleBuffer final : public std::streambuf {
public:
    HANDLE handle() const { return m_console; }

protected:
    std::streamsize xsputn(const char* bytes, std::streamsize count) override
    {
        const std::scoped_lock lock(m_mutex);
        const QString text = m_decode(QByteArrayView(bytes, count));
        DWORD written = 0;
        WriteConsoleW(m_console, text.utf16(), static_cast<DWORD>(text.size()), &written, nullptr);
        return count;
    }

    int_type overflow(int_type letter) override
    {
        const char byte = traits_type::to_char_type(letter);
        if (letter != traits_type::eof())
            xsputn(&byte, 1);
        return traits_type::not_eof(letter);
    }

private:
    HANDLE m_console = CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                   nullptr, OPEN_EXISTING, 0, nullptr);
    std::mutex m_mutex;
    QStringDecoder m_decode{QStringDecoder::Utf8};
};

/// It is never destroyed, since the streams are flushed after all else.
ConsoleBuffer& console()
{
    static auto* const buffer = new ConsoleBuffer;
    return *buffer;
}

bool isRedirected(std::FILE* file)
{
    if (_fileno(file) < 0)
        return false;
    const auto handle = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(file)));
    DWORD mode = 0;
    return GetFileType(handle) != FILE_TYPE_UNKNOWN && !GetConsoleMode(handle, &mode);
}

std::atomic<void (*)()> ctrlCHandler = nullptr;

BOOL WINAPI passOnCtrlC(DWORD event)
{
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        return FALSE;
    // The usual ending would run the libraries' destructors while other threads hold their locks.
    if (const auto handler = ctrlCHandler.load())
        handler();
    else
        TerminateProcess(GetCurrentProcess(), STATUS_CONTROL_C_EXIT);
    return TRUE;
}

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

/// Of a file or a folder. Null if it cannot be had with that access.
Handle handleOf(const QString& path, DWORD access)
{
    // The prefix lifts the limit on a path's length.
    const QString absolute = QDir::toNativeSeparators(QFileInfo(path).absoluteFilePath());
    const QString whole = absolute.startsWith(R"(\\)") ? R"(\\?\UNC)" + absolute.mid(1) : R"(\\?\)" + absolute;
    const HANDLE handle =
        CreateFileW(whole.toStdWString().c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    return {handle == INVALID_HANDLE_VALUE ? nullptr : handle, &CloseHandle};
}

QString finalPath(const QString& absolute)
{
    if (const Handle file = handleOf(absolute, 0)) {
        std::wstring name(32768, L'\0');
        name.resize(GetFinalPathNameByHandleW(file.get(), name.data(), static_cast<DWORD>(name.size()), 0));
        const QString path = QString::fromStdWString(name).replace('\\', '/');
        if (!path.isEmpty())
            return path.startsWith("//?/UNC/") ? '/' + path.mid(7) : path.mid(4);
    }
    const QFileInfo info(absolute);
    return info.path().size() >= absolute.size() ? absolute : QDir(finalPath(info.path())).filePath(info.fileName());
}

/// Python's own installer gives "py", and an environment gives "python". Windows itself has both "python" and
/// "python3", but unless Python came from its store, those only advertise that.
std::vector<std::string> pythonCommand()
{
    QStringList folders = qEnvironmentVariable("PATH").split(';', Qt::SkipEmptyParts);
    folders.removeIf([](const QString& folder) { return folder.contains("WindowsApps", Qt::CaseInsensitive); });
    for (const char* name : {"python", "python3", "py"}) {
        if (const QString found = QStandardPaths::findExecutable(name, folders); !found.isEmpty())
            return {found.toStdString()};
    }
    return {"python3"};
}

} // namespace

void prepareForCommandLine()
{
    // cloudloom.com has a console already, and cloudloom.exe borrows its caller's.
    AttachConsole(ATTACH_PARENT_PROCESS);
    for (const auto& [stream, file] : {std::tuple(&std::cout, stdout), std::tuple(&std::cerr, stderr)}) {
        // A file or a pipe gets the same bytes as on any other system.
        if (isRedirected(file))
            _setmode(_fileno(file), _O_BINARY);
        else
            stream->rdbuf(&console());
    }
}

void prepareForWindow()
{
    // If cloudloom.com opened the window, closing the console must not take unsaved work with it.
    FreeConsole();
}

bool hasDisplay()
{
    return true;
}

const char* headlessPlatform()
{
    // The plugin "offscreen" knows none of the system's fonts.
    return "windows";
}

bool errorsGoToTerminal()
{
    return !isRedirected(stderr);
}

void rewriteTerminalLine(const std::string& text)
{
    std::cerr << '\r' + text;
    CONSOLE_SCREEN_BUFFER_INFO screen{};
    DWORD written = 0;
    if (GetConsoleScreenBufferInfo(console().handle(), &screen)) {
        FillConsoleOutputCharacterW(console().handle(), L' ', screen.dwSize.X - screen.dwCursorPosition.X,
                                    screen.dwCursorPosition, &written);
    }
}

void onCtrlC(void (*handler)())
{
    ctrlCHandler = handler;
    [[maybe_unused]] static const BOOL installed = SetConsoleCtrlHandler(passOnCtrlC, TRUE);
}

std::uintptr_t acceptInterrupts(const std::function<void()>*)
{
    return GetCurrentThreadId();
}

void interruptThread(std::uintptr_t worker, const std::function<void()>& handler)
{
    const HANDLE thread = OpenThread(THREAD_SUSPEND_RESUME | THREAD_GET_CONTEXT, FALSE, static_cast<DWORD>(worker));
    SuspendThread(thread);
    // SuspendThread only asks. This returns once the thread has halted.
    CONTEXT registers{};
    registers.ContextFlags = CONTEXT_CONTROL;
    if (GetThreadContext(thread, &registers))
        handler();
    ResumeThread(thread);
    CloseHandle(thread);
}

std::string dataFolder()
{
    const QString usual = QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
    return QDir::fromNativeSeparators(qEnvironmentVariable("LOCALAPPDATA", usual)).toStdString();
}

std::string realPath(const std::string& path)
{
    return finalPath(QDir::cleanPath(QFileInfo(QString::fromStdString(path)).absoluteFilePath())).toStdString();
}

bool canMakeFilesIn(const std::string& folder)
{
    // A folder's read-only attribute, which Documents and Desktop have, says nothing of that.
    return handleOf(QString::fromStdString(folder), FILE_ADD_FILE) || GetLastError() != ERROR_ACCESS_DENIED;
}

bool allowsFileName(const std::string& name)
{
    static const QRegularExpression forbidden(
        R"([<>:"|?*\x00-\x1f]|[. ]$|^(con|prn|aux|nul|com[1-9]|lpt[1-9]) *(\.|$))",
        QRegularExpression::CaseInsensitiveOption);
    return !QString::fromStdString(name).contains(forbidden);
}

bool backslashEscapes()
{
    return false;
}

std::vector<std::string> nativeCommand(std::vector<std::string> words)
{
    if (words.empty())
        return words;
    const QString program = QString::fromStdString(words.front());
    const bool script = program.endsWith(".py", Qt::CaseInsensitive);
    if (script || program == "python3") {
        std::vector<std::string> command = pythonCommand();
        command.insert(command.end(), words.begin() + (script ? 0 : 1), words.end());
        return command;
    }
    // Windows would add only ".exe" to the name, and not ".bat" or ".cmd".
    if (QFileInfo(program).fileName() == program && !QStandardPaths::findExecutable(program).isEmpty())
        words.front() = QStandardPaths::findExecutable(program).toStdString();
    return words;
}

bool ProcessTree::start(QProcess& process)
{
    const HANDLE job = CreateJobObjectW(nullptr, nullptr);
    m_group = reinterpret_cast<std::intptr_t>(job);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);

    // Python would otherwise use an old code page on pipes.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("PYTHONUTF8", environment.value("PYTHONUTF8", "1"));
    process.setProcessEnvironment(environment);

    const PROCESS_INFORMATION* child = nullptr;
    process.setCreateProcessArgumentsModifier([&child](QProcess::CreateProcessArguments* arguments) {
        // It must be in the job before it can start anything. A hidden console of its own keeps Ctrl+C from it.
        arguments->flags |= CREATE_SUSPENDED | CREATE_NO_WINDOW;
        child = arguments->processInformation;
    });
    process.start();
    process.setCreateProcessArgumentsModifier({});
    if (!process.waitForStarted())
        return false;
    if (!AssignProcessToJobObject(job, child->hProcess)) {
        process.kill();
        process.waitForFinished();
        return false;
    }
    ResumeThread(child->hThread);
    return true;
}

void ProcessTree::kill() const
{
    if (m_group != 0)
        TerminateJobObject(reinterpret_cast<HANDLE>(m_group), STATUS_CONTROL_C_EXIT);
}

ProcessTree::~ProcessTree()
{
    if (m_group != 0)
        CloseHandle(reinterpret_cast<HANDLE>(m_group));
}

// Qt leaves the locale plain here.
PlainLocale::PlainLocale(Characters) {}

PlainLocale::~PlainLocale() = default;

} // namespace cloudloom::os
