#include "model/store/blobs.h"

#include "model/store/blob_codec.h"

namespace cloudloom {
namespace {

constexpr auto kDrawFields = [](auto& draw, auto use) { use(draw.makespan, draw.cost); };
constexpr auto kPointFields = [](auto& point, auto use) { use(point.evaluations, point.best, point.mean); };

} // namespace

InputError damagedBlob()
{
    return InputError(Text::tr("its stored data is damaged."));
}

QByteArray deflated(const QByteArray& bytes)
{
    constexpr int fastest = 1;
    return qCompress(bytes, fastest);
}

/// Qt sets aside as much memory as the blob's first four bytes ask for, so they are checked first.
QByteArray inflated(const QByteArray& blob)
{
    constexpr qint64 bestRatioOfDeflate = 1032;
    if (blob.size() <= 4 || qFromBigEndian<quint32>(blob.constData()) > blob.size() * bestRatioOfDeflate)
        throw damagedBlob();
    return qUncompress(blob);
}

QByteArray textBlob(const std::string& text)
{
    return deflated(QByteArray::fromRawData(text.data(), std::ssize(text)));
}

std::string textFromBlob(const QByteArray& blob)
{
    const QByteArray text = inflated(blob);
    if (text.isEmpty())
        throw damagedBlob();
    return text.toStdString();
}

QByteArray drawsBlob(const std::vector<DrawFigures>& draws)
{
    BlobWriter writer;
    writer.writeRecords(draws, kDrawFields);
    return writer.blob();
}

std::vector<DrawFigures> drawsFromBlob(const QByteArray& blob)
{
    std::vector<DrawFigures> draws;
    BlobReader reader(blob);
    reader.readRecords(draws, kDrawFields);
    reader.requireEnd();
    if (!std::ranges::all_of(draws, [](const DrawFigures& draw) { return std::isfinite(draw.makespan + draw.cost); }))
        throw damagedBlob();
    return draws;
}

QByteArray convergenceBlob(const std::vector<ConvergencePoint>& points)
{
    BlobWriter writer;
    writer.writeRecords(points, kPointFields);
    return writer.blob();
}

std::vector<ConvergencePoint> convergenceFromBlob(const QByteArray& blob)
{
    std::vector<ConvergencePoint> points;
    BlobReader reader(blob);
    reader.readRecords(points, kPointFields);
    reader.requireEnd();
    return points;
}

} // namespace cloudloom
