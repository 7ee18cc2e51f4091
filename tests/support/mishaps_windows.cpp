#include "support/mishaps.h"

#include <QDir>
#include <QProcess>

#include <windows.h>

namespace cloudloom::test {

bool onWindows()
{
    return true;
}

void useOwnFolders(const QString& home)
{
    // So every test's files lie where no old code page could name them.
    const QString folder = QDir::toNativeSeparators(home + "/Tiếng Việt 中文 فارسی");
    QDir().mkpath(folder);
    for (const wchar_t* name : {L"LOCALAPPDATA", L"TMP"})
        _wputenv_s(name, folder.toStdWString().c_str());
}

bool makeLink(const QString& file, const QString& link)
{
    const auto native = [](const QString& path) { return QDir::toNativeSeparators(path).toStdWString(); };
    // Wine says that it has made one.
    return CreateSymbolicLinkW(native(link).c_str(), native(file).c_str(),
                               SYMBOLIC_LINK_FLAG_ALLOW_UNPRIVILEGED_CREATE) &&
           QFile::exists(link);
}

bool isAlive(qint64 process)
{
    const HANDLE handle = OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(process));
    const bool alive = handle && WaitForSingleObject(handle, 0) == WAIT_TIMEOUT;
    CloseHandle(handle);
    return alive;
}

void Confinement::prepare(QProcess& process) const
{
    if (fileBytes != kUnlimited)
        qFatal("Windows has no limit on the size of files");
    // A console of its own, since Ctrl+C goes to all who share one.
    process.setCreateProcessArgumentsModifier(
        [](QProcess::CreateProcessArguments* arguments) { arguments->flags |= CREATE_NO_WINDOW; });
}

void pressCtrlC(const QProcess& process)
{
    FreeConsole();
    if (!AttachConsole(static_cast<DWORD>(process.processId())))
        qFatal("The program has no console");
    SetConsoleCtrlHandler([](DWORD) WINAPI { return TRUE; }, TRUE);
    GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
}

void askToEnd(QProcess& process)
{
    pressCtrlC(process);
}

FullDisk::FullDisk(Limit)
{
    qFatal("Windows has no limit on the size of files");
}

FullDisk::~FullDisk() = default;

bool killedAtByte(Limit, const std::function<void()>&)
{
    qFatal("Windows has no limit on the size of files");
}

bool capsApply()
{
    return false;
}

} // namespace cloudloom::test
