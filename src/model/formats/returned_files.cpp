#include "model/formats/returned_files.h"

#include "model/formats/archive.h"
#include "model/formats/byte_source.h"
#include "model/formats/cells.h"
#include "model/formats/digest.h"
#include "model/formats/field_json.h"
#include "model/formats/json_stream.h"
#include "model/formats/output_file.h"
#include "model/formats/scenario_file.h"

#include <QDateTime>
#include <QDirIterator>

namespace cloudloom {
namespace {

constexpr int kMostReturnedFiles = 50'000;
constexpr int kMostFilesOfAStudent = 100;
constexpr std::size_t kLongestAnswers = 2 << 20;

std::string answerText(const Json& json)
{
    if (json.is_string())
        return json.get<std::string>();
    if (!json.is_array())
        return json.is_number() ? jsonText(json) : std::string();
    Names items;
    items.reserve(json.size());
    for (const Json& item : json)
        items.push_back(answerText(item));
    return join(items, "\n");
}

std::string textUnder(const Json& object, const char* key)
{
    return object.contains(key) ? answerText(object[key]) : std::string();
}

/// By itself, so that a fault elsewhere in the scenario costs no answer.
void readAnswers(const InputFile& file, ReturnedFile& returned)
{
    Progress unwatched;
    Json root = parseJson(file, {}, unwatched);
    if (!root.contains("lesson") || !root["lesson"].is_object())
        throw file.error(Text::tr("it holds no lesson, and so no answers."));
    const Json& lesson = root["lesson"];
    returned.student = composedText(textUnder(lesson, "student"));
    std::size_t length = 0;
    const bool listed = lesson.contains("questions") && lesson["questions"].is_array();
    for (const Json& question : listed ? lesson["questions"] : Json::array({lesson})) {
        length += returned.answers.emplace_back(textUnder(question, "answer")).size() + 32;
        if (length > kLongestAnswers)
            throw file.error(Text::tr("its answers are past the limit of 2 MiB."));
    }
    root.erase("lesson");
    try {
        returned.instance = modelDigest(scenarioFromText(jsonText(root)));
    } catch (const InputError&) {
        returned.instance.clear();
    }
}

/// What file managers and archivers add unasked.
bool isClutter(const std::string& path)
{
    const std::string whole = '/' + lowerCase(path);
    return whole.find("/__macosx/") != std::string::npos || whole[whole.rfind('/') + 1] == '.' ||
           whole.ends_with("/thumbs.db") || whole.ends_with("/desktop.ini");
}

class ReturnsReader {
public:
    explicit ReturnsReader(Progress& progress) : m_progress(progress) {}

    void readFolder(const QDir& folder)
    {
        for (QDirIterator walk(folder.path(), QDir::Files, QDirIterator::Subdirectories); walk.hasNext();) {
            const QFileInfo info(walk.next());
            const auto read = [&] {
                QFile file(info.filePath());
                if (info.isSymLink())
                    throw InputError(Text::tr("it is a link to another file."));
                if (!file.open(QIODevice::ReadOnly))
                    throw InputError(Text::tr("it cannot be opened: %1.").arg(file.errorString().toStdString()));
                return file.read(std::min<qint64>(info.size(), kLongestReturnedFile) + 1).toStdString();
            };
            const std::size_t before = m_returned.files.size();
            take(
                {folder.relativeFilePath(info.filePath()).toStdString(), info.lastModified().toSecsSinceEpoch(), read});
            if (m_returned.files.size() > before)
                protectInput(info.filePath().toStdString());
        }
    }

    void readArchive(const InputFile& archive)
    {
        forEachMember(archive, kLongestReturnedFile + 1, [this](const PackedFile& file) { take(file); });
    }

    ReturnedFiles sorted()
    {
        std::ranges::stable_sort(m_returned.files, {}, &ReturnedFile::path);
        std::ranges::sort(m_returned.others);
        return std::move(m_returned);
    }

private:
    void take(const PackedFile& file)
    {
        if (++m_count > kMostReturnedFiles)
            throw InputError(Text::tr("The returned files are past the limit of %1.").arg(kMostReturnedFiles));
        if (!lowerCase(file.name).ends_with(".zip") || isClutter(file.name))
            return takePlain(file);
        try {
            int members = 0;
            const InputFile zip{file.name, contentOf(file)};
            forEachMember(zip, kLongestReturnedFile + 1, [&](const PackedFile& inner) {
                if (++members > kMostFilesOfAStudent)
                    throw zip.error(
                        Text::tr("the archive's files are past the limit of %1.").arg(kMostFilesOfAStudent));
                takePlain({file.name + '/' + inner.name, inner.modified, inner.read});
            });
        } catch (const InputError& error) {
            m_returned.files.push_back({file.name, file.modified, error.what()});
        }
    }

    static std::string contentOf(const PackedFile& file)
    {
        std::string bytes;
        try {
            bytes = file.read();
        } catch (const InputError& error) {
            throw InputFile{file.name}.error(error.what());
        }
        if (std::ssize(bytes) > kLongestReturnedFile)
            throw InputFile{file.name}.error(Text::tr("it is past the limit of 8 MiB for a returned file."));
        return bytes;
    }

    void takePlain(const PackedFile& file)
    {
        m_progress.throwIfCancelled();
        if (isClutter(file.name))
            return;
        bool meant = lowerCase(file.name.substr(file.name.rfind('/') + 1)).find(".cloudloom") != std::string::npos;
        ReturnedFile returned{file.name};
        try {
            std::string text = inputFromBytes(file.name, contentOf(file)).text;
            meant |= looksLikeJson(text) && text.find(kScenarioFormatName) != std::string::npos;
            if (meant)
                returned = readReturnedFile(file.name, std::move(text));
        } catch (const InputError& error) {
            returned.damage = error.what();
        }
        returned.modified = file.modified;
        if (meant)
            m_returned.files.push_back(std::move(returned));
        else
            m_returned.others.push_back(file.name);
    }

    Progress& m_progress;
    ReturnedFiles m_returned;
    int m_count = 0;
};

} // namespace

ReturnedFile readReturnedFile(const std::string& path, std::string bytes)
{
    ReturnedFile returned{path};
    try {
        readAnswers(inputFromBytes(path, std::move(bytes)), returned);
    } catch (const InputError& error) {
        return {.path = path, .damage = error.what(), .student = returned.student};
    }
    return returned;
}

ReturnedFiles readReturnedFiles(const std::string& path, Progress& progress)
{
    ReturnsReader reader(progress);
    QFile file(QString::fromStdString(path));
    if (QFileInfo(file).isDir()) {
        reader.readFolder(QDir(QFileInfo(file).absoluteFilePath()));
        return reader.sorted();
    }
    InputFile archive{path};
    requireWithinInputLimit(archive, file.size());
    if (!file.open(QIODevice::ReadOnly))
        throw archive.error(Text::tr("it cannot be opened: %1.").arg(file.errorString().toStdString()));
    protectInput(path);
    archive.text = file.read(file.size()).toStdString();
    reader.readArchive(archive);
    return reader.sorted();
}

} // namespace cloudloom
