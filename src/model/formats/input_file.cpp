#include "model/formats/input_file.h"

#include "model/base/limits.h"
#include "model/base/text.h"

#include <QFileInfo>
#include <QSaveFile>
#include <QStringDecoder>

#include <zlib.h>

#include <cerrno>
#include <memory>

namespace cloudloom {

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
    InputFile file{.name = path};
    const QFileInfo info(QString::fromStdString(path));
    const auto tooLarge = [&] { return file.error(Text::tr("it is past the limit of 2 GiB after decompression.")); };
    if (info.isDir())
        throw file.error(Text::tr("it is a folder, not a file."));
    if (info.size() > limits::kInputBytes)
        throw tooLarge();
    const std::unique_ptr<gzFile_s, int (*)(gzFile)> stream(gzopen(path.c_str(), "rb"), gzclose);
    if (!stream)
        throw file.error(Text::tr("it cannot be opened: %1.").arg(qt_error_string(errno).toStdString()));

    std::string chunk(std::size_t{1} << 20, '\0');
    gzbuffer(stream.get(), 1 << 17);
    file.text.reserve(info.size());
    int count = 0;
    while ((count = gzread(stream.get(), chunk.data(), static_cast<unsigned>(chunk.size()))) > 0) {
        if (std::ssize(file.text) + count > limits::kInputBytes)
            throw tooLarge();
        file.text.append(chunk, 0, count);
        progress.report(0);
    }
    int status = Z_OK;
    gzerror(stream.get(), &status);
    if (status == Z_ERRNO)
        throw file.error(Text::tr("it cannot be read: %1.").arg(qt_error_string(errno).toStdString()));
    if (status != Z_OK)
        throw file.error(Text::tr("the gzip data is damaged or cut short."));
    return inputFromBytes(path, std::move(file.text));
}

InputFile inputFromBytes(std::string name, std::string bytes)
{
    const auto encoding = QStringConverter::encodingForData(bytes);
    if (encoding)
        bytes = QString(QStringDecoder(*encoding)(bytes)).toStdString();
    return {std::move(name), std::move(bytes), encoding.has_value()};
}

void writeFile(const std::string& path, std::string_view bytes)
{
    QSaveFile file(QString::fromStdString(path));
    if (!file.open(QIODevice::WriteOnly) || file.write(std::to_address(bytes.begin()), std::ssize(bytes)) < 0 ||
        !file.commit())
        throw InputError(Text::tr("%1 cannot be written: %2.").arg(path, file.errorString().toStdString()));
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
