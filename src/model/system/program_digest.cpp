#include "model/system/program_digest.h"

#include "model/system/os.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

#include <deque>
#include <map>
#include <mutex>
#include <set>
#include <tuple>

namespace cloudloom {
namespace {

constexpr qint64 kLargestSource = 1 << 20;
constexpr std::size_t kMostProgramFiles = 5000;

/// Source text may name other files, and is also named without its ending.
bool isSource(const QFileInfo& file)
{
    static const QStringList endings{"py", "pyx",  "sh",    "lua", "js", "mjs", "ts",  "r",   "jl",  "m",  "rb",
                                     "pl", "java", "class", "jar", "so", "bat", "cmd", "ps1", "dll", "pyd"};
    return endings.contains(file.suffix(), Qt::CaseInsensitive);
}

/// What a program writes, or the system, changes from run to run without changing the program.
bool isTransient(const QFileInfo& file)
{
    static const QRegularExpression pattern(R"(^/(proc|sys|dev)/|(\.(log|out|err|tmp)|[/_-]log\.\w+)$)");
    return !file.isExecutable() && file.canonicalFilePath().contains(pattern);
}

QByteArray contentDigest(const QFileInfo& info)
{
    // An interpreter or a trained model would otherwise be read again for every run.
    static std::mutex mutex;
    static std::map<std::tuple<QString, qint64, QDateTime>, QByteArray> large;
    const std::scoped_lock lock(mutex);
    const std::tuple identity(info.canonicalFilePath(), info.size(), info.metadataChangeTime());
    if (const auto known = large.find(identity); known != large.end())
        return known->second;
    QFile file(info.filePath());
    QCryptographicHash hash(QCryptographicHash::Sha256);
    if (file.open(QIODevice::ReadOnly))
        hash.addData(&file);
    return info.size() > kLargestSource ? large[identity] = hash.result() : hash.result();
}

class ProgramFiles {
public:
    ProgramFiles(const std::vector<std::string>& words, std::string_view script)
    {
        for (const std::string& each : words) {
            const QString word = QString::fromStdString(each);
            if (&each == words.data() && !word.contains('/'))
                add(QFileInfo(QStandardPaths::findExecutable(word)));
            for (const QString& path : {word, word.section('=', 1)}) {
                add(QFileInfo(path));
                // Such as a class path.
                if (!path.isEmpty() && QFileInfo(path).isDir())
                    m_roots << QDir(path);
            }
        }
        for (const std::string& word : words)
            follow(QString::fromStdString(word), QDir::current());
        follow(QString::fromUtf8(script), QDir::current());
        for (; !m_unread.empty(); m_unread.pop_front()) {
            QFile file(m_unread.front().filePath());
            if (file.open(QIODevice::ReadOnly) && (isSource(m_unread.front()) || file.peek(2) == "#!"))
                follow(QString::fromUtf8(file.readAll()), m_unread.front().dir());
        }
    }

    std::string digest() const
    {
        QCryptographicHash hash(QCryptographicHash::Sha256);
        for (const QByteArray& part : m_digests)
            hash.addData(part);
        return hash.result().first(4).toHex().toStdString();
    }

private:
    void add(const QFileInfo& file)
    {
        if (!file.isFile() || isTransient(file) || m_files.size() >= kMostProgramFiles ||
            !m_files.insert(file.canonicalFilePath()).second)
            return;
        m_digests.push_back(contentDigest(file));
        if (file.size() <= kLargestSource)
            m_unread.emplace_back(file.canonicalFilePath());
    }

    /// Adds the files that the text names by their paths, and the sources that it names as modules.
    void follow(const QString& text, const QDir& own)
    {
        static const QRegularExpression notPath(R"([^\w./-]+)", QRegularExpression::UseUnicodePropertiesOption);
        static const QRegularExpression notName("[./]");
        const QStringList tokens = (text + ' ' + QDir::fromNativeSeparators(text)).split(notPath, Qt::SkipEmptyParts);
        if (own != QDir::current() && !m_roots.contains(own))
            m_roots << own;
        std::set<QString> names{"__init__", "__main__", "index"};
        for (const QString& token : std::set(tokens.begin(), tokens.end())) {
            // The second is for a path that is joined to a variable, as in "$HERE/solver.py".
            for (const QString& path : {token, token.mid(token.indexOf('/') + 1)}) {
                add(QFileInfo(own, path));
                add(QFileInfo(path));
            }
            for (const QString& name : token.split(notName, Qt::SkipEmptyParts))
                names.insert(name);
        }
        for (const QDir& root : QList(m_roots))
            addModules(root, names, 0);
    }

    void addModules(const QDir& folder, const std::set<QString>& names, int depth)
    {
        constexpr int deepest = 6;
        auto [listing, fresh] = m_listings.try_emplace(folder.canonicalPath());
        if (fresh)
            listing->second = folder.entryInfoList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name);
        for (const QFileInfo& entry : listing->second) {
            if (!names.contains(entry.baseName()))
                continue;
            if (entry.isDir() && depth < deepest)
                addModules(QDir(entry.filePath()), names, depth + 1);
            else if (isSource(entry))
                add(entry);
        }
    }

    QList<QDir> m_roots{QDir::current()};
    std::map<QString, QFileInfoList> m_listings;
    std::set<QString> m_files;
    std::deque<QFileInfo> m_unread;
    /// In the order in which they were found, which is the same wherever the files lie.
    std::vector<QByteArray> m_digests;
};

} // namespace

std::string programDigest(const std::vector<std::string>& words, std::string_view script)
{
    return ProgramFiles(os::nativeCommand(words), script).digest();
}

} // namespace cloudloom
