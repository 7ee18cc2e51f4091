#include "model/system/child_process.h"

#include "model/base/stopwatch.h"
#include "model/base/text.h"
#include "model/formats/input_file.h"
#include "model/formats/output_file.h"

#include <QDir>
#include <QFileInfo>
#include <QObject>
#include <QProcess>
#include <QTemporaryDir>

#include <algorithm>
#include <utility>

namespace cloudloom {
namespace {

constexpr int kGlanceMilliseconds = 20;
constexpr std::size_t kLongestLogLine = 4096;

/// Whether a backslash before this letter of a command stands for the letter.
bool isEscaped(char letter, char quote)
{
    if (quote == '"')
        return letter == '"' || (letter == '\\' && os::backslashEscapes());
    return quote == 0 && letter != 0 && os::backslashEscapes();
}

} // namespace

// QProcess::splitCommand knows no single quotes.
std::vector<std::string> commandWords(std::string_view command)
{
    std::vector<std::string> words;
    bool inWord = false;
    char quote = 0;
    for (std::size_t i = 0; i < command.size(); ++i) {
        const char letter = command[i];
        if (quote == 0 && trimmed({&letter, 1}).empty()) {
            inWord = false;
            continue;
        }
        if (!std::exchange(inWord, true))
            words.emplace_back();
        const char next = i + 1 < command.size() ? command[i + 1] : '\0';
        if (letter == '\\' && isEscaped(next, quote))
            words.back() += command[++i];
        else if (quote == 0 ? letter == '"' || letter == '\'' : letter == quote)
            quote = quote == 0 ? letter : '\0';
        else
            words.back() += letter;
    }
    if (quote != 0)
        throw InputError(Text::tr("The command %1 has a quote that is never closed.").arg(excerpt(command)));
    return words;
}

ChildProcess::ChildProcess(const std::vector<std::string>& words, const std::optional<File>& script,
                           std::function<void(std::string)> logged)
    : m_logged(std::move(logged)), m_process(std::make_unique<QProcess>())
{
    QStringList arguments;
    for (const std::string& word : os::nativeCommand(words))
        arguments << QString::fromStdString(word);
    if (script) {
        m_folder = std::make_unique<QTemporaryDir>();
        if (!m_folder->isValid()) {
            throw std::runtime_error(Text::tr("There is no temporary folder for the script: %1.")
                                         .arg(m_folder->errorString().toStdString()));
        }
        const QString name = QFileInfo(QString::fromStdString(script->name)).fileName();
        arguments << QDir::toNativeSeparators(m_folder->filePath(name));
        writeFile(arguments.back().toStdString(), script->text);
    }
    m_process->setProgram(arguments.front());
    m_process->setArguments(arguments.mid(1));
    if (!m_tree.start(*m_process)) {
        throw std::runtime_error(Text::tr("The program %1 cannot be started: %2.")
                                     .arg(excerpt(words.front()), m_process->errorString().toStdString()));
    }
}

ChildProcess::~ChildProcess()
{
    m_tree.kill();
    m_process->waitForFinished();
}

bool ChildProcess::running() const
{
    return m_process->state() != QProcess::NotRunning;
}

void ChildProcess::drain()
{
    m_output += m_process->readAllStandardOutput().toStdString();
    QByteArray errors = m_process->readAllStandardError();
    if (m_folder)
        errors.replace(QDir::toNativeSeparators(m_folder->path() + '/').toUtf8(), "");
    for (const char letter : errors) {
        if (letter == '\n')
            m_logged(std::exchange(m_log, {}));
        else if (letter != '\r' && m_log.size() < kLongestLogLine)
            m_log += letter;
    }
    if (!running() && !m_log.empty())
        m_logged(std::exchange(m_log, {}));
}

void ChildProcess::glance(const std::function<void()>& waiting, const std::function<void()>& wait)
{
    waiting();
    // Qt waits on past its time for as long as standard error keeps coming, and no exception may pass through it.
    std::exception_ptr interruption;
    const QObject listener;
    QObject::connect(m_process.get(), &QProcess::readyReadStandardError, &listener, [&] {
        try {
            drain();
            waiting();
        } catch (const std::exception&) {
            interruption = std::current_exception();
            m_tree.kill();
        }
    });
    wait();
    if (interruption)
        std::rethrow_exception(interruption);
}

std::optional<std::string> ChildProcess::readLine(const std::function<void()>& waiting)
{
    for (;;) {
        drain();
        const std::size_t end = std::min(m_output.find('\n', m_searched), m_output.size());
        if (end - m_taken > std::size_t{kLongestLineMB} << 20)
            throw std::runtime_error(Text::tr("The program wrote a line past the limit of %1 MB.").arg(kLongestLineMB));
        if (end < m_output.size() || (!running() && end > m_taken)) {
            std::string line = m_output.substr(m_taken, end - m_taken);
            m_searched = m_taken = std::min(end + 1, m_output.size());
            if (m_taken > m_output.size() / 2) {
                m_output.erase(0, m_taken);
                m_searched = m_taken = 0;
            }
            if (line.ends_with('\r'))
                line.pop_back();
            return line;
        }
        if (!running())
            return std::nullopt;
        m_searched = end;
        glance(waiting, [this] {
            // That returns at once if the program has closed its output.
            if (!m_process->waitForReadyRead(kGlanceMilliseconds) && m_process->error() != QProcess::Timedout)
                m_process->waitForFinished(1);
        });
    }
}

void ChildProcess::writeLine(const std::string& line, const std::function<void()>& waiting)
{
    if (!running())
        return;
    m_process->write(QByteArray::fromStdString(line + '\n'));
    while (running() && m_process->bytesToWrite() > 0) {
        glance(waiting, [this] {
            if (!m_process->waitForBytesWritten(kGlanceMilliseconds))
                m_process->waitForFinished(1);
        });
        drain();
        if (m_output.size() - m_taken > std::size_t{kLongestLineMB} << 20)
            throw std::runtime_error(Text::tr("The program goes on writing, and does not read its replies."));
    }
}

void ChildProcess::dismiss(double seconds)
{
    m_process->closeWriteChannel();
    m_process->closeReadChannel(QProcess::StandardOutput);
    const Stopwatch waited;
    const auto endIfLate = [&] {
        if (waited.seconds() > seconds)
            m_tree.kill();
    };
    while (running()) {
        glance(endIfLate, [this] { m_process->waitForFinished(kGlanceMilliseconds); });
        drain();
    }
}

void ChildProcess::stop()
{
    m_tree.kill();
    m_process->waitForFinished();
    drain();
}

std::optional<int> ChildProcess::exitStatus() const
{
    return m_process->exitStatus() == QProcess::NormalExit ? std::optional(m_process->exitCode()) : std::nullopt;
}

} // namespace cloudloom
