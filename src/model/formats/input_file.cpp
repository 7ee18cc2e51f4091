#include "model/formats/input_file.h"

#include "model/base/limits.h"
#include "model/base/text.h"
#include "model/formats/output_file.h"

#include <QFileInfo>
#include <QStringDecoder>

#include <zlib.h>

#include <cerrno>
#include <memory>

namespace cloudloom {
namespace {

InputError tooLarge(const InputFile& file)
{
    return file.error(Text::tr("it is past the limit of 2 GiB after decompression."));
}

using Stream = std::unique_ptr<gzFile_s, int (*)(gzFile)>;

Stream openStream(const InputFile& file)
{
    if (QFileInfo(QString::fromStdString(file.name)).isDir())
        throw file.error(Text::tr("it is a folder, not a file."));
    Stream stream(gzopen(file.name.c_str(), "rb"), gzclose);
    if (!stream)
        throw file.error(Text::tr("it cannot be opened: %1.").arg(qt_error_string(errno).toStdString()));
    protectInput(file.name);
    gzbuffer(stream.get(), 1 << 17);
    return stream;
}

void requireSound(gzFile stream, const InputFile& file)
{
    int status = Z_OK;
    gzerror(stream, &status);
    if (status == Z_ERRNO)
        throw file.error(Text::tr("it cannot be read: %1.").arg(qt_error_string(errno).toStdString()));
    if (status != Z_OK)
        throw file.error(Text::tr("the gzip data is damaged or cut short."));
}

/// Reads to the end and gives the size, but adds no more than `mostKept` bytes to `text`.
std::int64_t readStream(gzFile stream, const InputFile& file, std::int64_t mostKept, std::string& text,
                        Progress& progress)
{
    std::string chunk(std::size_t{1} << 20, '\0');
    std::int64_t size = 0;
    int count = 0;
    while ((count = gzread(stream, chunk.data(), static_cast<unsigned>(chunk.size()))) > 0) {
        size += count;
        if (size > limits::kInputBytes)
            throw tooLarge(file);
        if (size <= mostKept)
            text.append(chunk, 0, count);
        progress.report(0);
    }
    requireSound(stream, file);
    return size;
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
    if (file.endsWith(".gz", Qt::CaseInsensitive))
        file.chop(3);
    return QFileInfo(file).completeBaseName().toStdString();
}

InputFile readInputFile(const std::string& path, Progress& progress)
{
    const InputFile file{.name = path};
    const QFileInfo info(QString::fromStdString(path));
    if (info.size() > limits::kInputBytes)
        throw tooLarge(file);
    const Stream stream = openStream(file);

    // A small file can hide gigabytes, so a long text is measured before it is kept. A pipe can be read only once.
    constexpr std::int64_t keptOnTrust = 64 << 20;
    const bool measured = info.isFile() && gzdirect(stream.get()) == 0;
    std::string text;
    text.reserve(info.size());
    const std::int64_t size =
        readStream(stream.get(), file, measured ? keptOnTrust : limits::kInputBytes, text, progress);
    if (size > std::ssize(text)) {
        text.clear();
        text.reserve(size);
        gzrewind(stream.get());
        readStream(stream.get(), file, limits::kInputBytes, text, progress);
    }
    return inputFromBytes(path, std::move(text));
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
