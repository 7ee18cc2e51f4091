#include "model/formats/input_file.h"

#include "model/base/text.h"
#include "model/formats/archive.h"
#include "model/formats/byte_source.h"
#include "model/formats/output_file.h"
#include "model/formats/planetlab.h"

#include <QFileInfo>
#include <QStringDecoder>

#include <zlib.h>

#include <algorithm>
#include <cerrno>
#include <memory>
#include <system_error>

namespace cloudloom {
namespace {

using Stream = std::unique_ptr<gzFile_s, int (*)(gzFile)>;

Stream openStream(const InputFile& file)
{
    if (QFileInfo(QString::fromStdString(file.name)).isDir())
        throw file.error(Text::tr("it is a folder, not a file."));
    Stream stream(gzopen(file.name.c_str(), "rb"), gzclose);
    if (!stream)
        throw file.error(Text::tr("it cannot be opened: %1.").arg(std::generic_category().message(errno)));
    protectInput(file.name);
    gzbuffer(stream.get(), 1 << 17);
    return stream;
}

void requireSound(gzFile stream, const InputFile& file)
{
    int status = Z_OK;
    gzerror(stream, &status);
    if (status == Z_ERRNO)
        throw file.error(Text::tr("it cannot be read: %1.").arg(std::generic_category().message(errno)));
    if (status != Z_OK)
        throw file.error(Text::tr("the gzip data is damaged or cut short."));
}

} // namespace

InputError InputFile::error(const std::string& cause) const
{
    return InputError(name + ": " + cause);
}

InputError InputFile::error(std::int64_t line, const std::string& cause) const
{
    return InputError(Text::tr("%1, line %2: %3").arg(name, line, cause));
}

std::string InputFile::stem() const
{
    QString file = QFileInfo(QString::fromStdString(name)).fileName();
    for (const QString ending : {".gz", ".xz", ".bz2", ".zst"}) {
        if (file.endsWith(ending, Qt::CaseInsensitive))
            file.chop(ending.size());
    }
    return QFileInfo(file).completeBaseName().toStdString();
}

InputFile readInputFile(const std::string& path, Progress& progress, const std::string& member)
{
    InputFile file{.name = path};
    const QFileInfo info(QString::fromStdString(path));
    if (info.isDir())
        return readPlanetLabFolder(path, member, progress);
    requireWithinInputLimit(file, info.size());
    const Stream stream = openStream(file);
    file.packed = gzdirect(stream.get()) == 0;
    ByteSource source{.read = [&](std::string& chunk) {
        const int count = gzread(stream.get(), chunk.data(), static_cast<unsigned>(chunk.size()));
        if (count <= 0)
            requireSound(stream.get(), file);
        return std::max(count, 0);
    }};
    // A pipe can be read only once.
    if (info.isFile() && file.packed)
        source.rewind = [&] { gzrewind(stream.get()); };
    file.text = readWithinLimit(file, source, info.size(), progress);
    return unpack(std::move(file), member, progress);
}

std::optional<InputFile> readSmallFile(const std::string& path, int most)
{
    const InputFile file{.name = path};
    const Stream stream = openStream(file);
    std::string text(most + 1, '\0');
    const int count = gzread(stream.get(), text.data(), most + 1);
    if (count > most)
        return std::nullopt;
    requireSound(stream.get(), file);
    return inputFromBytes(path, text.substr(0, count));
}

InputFile inputFromBytes(std::string name, std::string bytes)
{
    const auto encoding = QStringConverter::encodingForData(bytes);
    if (encoding)
        bytes = QString(QStringDecoder(*encoding)(bytes)).toStdString();
    return {std::move(name), std::move(bytes), encoding.has_value()};
}

bool LineReader::next()
{
    if (m_position >= m_text.size())
        return false;
    std::size_t end = m_position;
    while (end < m_text.size() && m_text[end] != '\n' && m_text[end] != '\r')
        ++end;
    m_line = m_text.substr(m_position, end - m_position);
    m_position = end + (m_text.substr(end).starts_with("\r\n") ? 2 : 1);
    ++m_number;
    return true;
}

} // namespace cloudloom
