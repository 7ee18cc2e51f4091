#include "model/store/blobs.h"

#include "model/base/errors.h"

#include <QtEndian>

#include <bit>

namespace cloudloom {
namespace {

constexpr int kFastestCompression = 1;

InputError damagedBlob()
{
    return InputError(Text::tr("its stored data is damaged."));
}

/// Qt sets aside as much memory as the blob's first four bytes ask for, so they are checked first.
QByteArray inflated(const QByteArray& blob)
{
    constexpr qint64 bestRatioOfDeflate = 1032;
    if (blob.size() <= 4 || qFromBigEndian<quint32>(blob.constData()) > blob.size() * bestRatioOfDeflate)
        throw damagedBlob();
    return qUncompress(blob);
}

// Each record's fields are listed once, for writing and for reading. A number takes 8 bytes, low byte first.

template <class Record, class Plain>
concept Is = std::same_as<std::remove_const_t<Record>, Plain>;

void visit(auto& archive, Is<Execution> auto& e)
{
    archive(e.vm, e.start, e.computeStart, e.computeEnd, e.finish);
}

void visit(auto& archive, Is<CancelledCopy> auto& copy)
{
    archive(copy.task, copy.execution, copy.computedSeconds);
}

void visit(auto& archive, Is<Transfer> auto& t)
{
    archive(t.kind, t.cut, t.task, t.source, t.from, t.to, t.size, t.start, t.end);
}

void visit(auto& archive, Is<Schedule> auto& s)
{
    archive(s.tasks, s.cancelled, s.transfers, s.hostOf, s.bootStart);
}

void visit(auto& archive, Is<ConvergencePoint> auto& point)
{
    archive(point.evaluations, point.best, point.mean);
}

class BlobWriter {
public:
    void operator()(const auto&... values) { (write(values), ...); }
    QByteArray blob() const { return qCompress(m_bytes, kFastestCompression); }

private:
    template <class Value>
    void write(const Value& value)
    {
        if constexpr (std::is_same_v<Value, double>) {
            write(std::bit_cast<qint64>(value));
        } else if constexpr (std::is_scalar_v<Value>) {
            const qint64 word = qToLittleEndian(static_cast<qint64>(value));
            m_bytes.append(reinterpret_cast<const char*>(&word), sizeof word);
        } else if constexpr (std::ranges::range<Value>) {
            write(value.size());
            for (const auto& element : value)
                write(element);
        } else {
            visit(*this, value);
        }
    }

    QByteArray m_bytes;
};

class BlobReader {
public:
    explicit BlobReader(const QByteArray& blob) : m_bytes(inflated(blob)) {}
    void operator()(auto&... values) { (read(values), ...); }
    qint64 wordsLeft() const { return (m_bytes.size() - m_position) / 8; }

private:
    qint64 word()
    {
        if (wordsLeft() == 0)
            throw damagedBlob();
        m_position += 8;
        return qFromLittleEndian<qint64>(m_bytes.constData() + m_position - 8);
    }

    template <class Value>
    void read(Value& value)
    {
        if constexpr (std::is_same_v<Value, double>) {
            value = std::bit_cast<double>(word());
        } else if constexpr (std::is_scalar_v<Value>) {
            value = static_cast<Value>(word());
        } else if constexpr (std::ranges::range<Value>) {
            const qint64 size = word();
            if (size < 0 || size > wordsLeft())
                throw damagedBlob();
            value.resize(size);
            for (auto& element : value)
                read(element);
        } else {
            visit(*this, value);
        }
    }

    QByteArray m_bytes;
    qsizetype m_position = 0;
};

template <class Value>
QByteArray toBlob(const Value& value)
{
    BlobWriter writer;
    writer(value);
    return writer.blob();
}

template <class Value>
Value fromBlob(const QByteArray& blob)
{
    Value value;
    BlobReader reader(blob);
    reader(value);
    if (reader.wordsLeft() > 0)
        throw damagedBlob();
    return value;
}

bool indexesFit(const Schedule& schedule, const Problem& problem)
{
    const auto isTask = [&](int task) { return task >= 0 && task < problem.taskCount(); };
    const auto isVm = [&](int vm) { return vm >= 0 && vm < problem.vmCount(); };
    const auto isEnd = [&](int end, bool client) { return client ? end == kClient : isVm(end); };
    const auto ranOnVm = [&](const Execution& e) { return isVm(e.vm); };
    const auto isSource = [&](const Transfer& t) {
        return t.kind == TransferKind::Dataset ? t.source >= 0 && t.source < std::ssize(problem.datasets())
                                               : isTask(t.source);
    };
    return std::ssize(schedule.tasks) == problem.taskCount() && std::ssize(schedule.hostOf) == problem.vmCount() &&
           std::ssize(schedule.bootStart) == problem.vmCount() && std::ranges::all_of(schedule.tasks, ranOnVm) &&
           std::ranges::all_of(
               schedule.hostOf,
               [&](int host) { return host >= kNone && host < std::ssize(problem.platform().hosts()); }) &&
           std::ranges::all_of(schedule.cancelled,
                               [&](const CancelledCopy& c) { return isTask(c.task) && ranOnVm(c.execution); }) &&
           std::ranges::all_of(schedule.transfers, [&](const Transfer& t) {
               return isTask(t.task) && isSource(t) && isEnd(t.from, t.kind == TransferKind::Input) &&
                      isEnd(t.to, t.kind == TransferKind::Output);
           });
}

/// The charts sort and subtract these, and index by the kind of a transfer.
bool valuesFit(const Schedule& schedule)
{
    const auto isAmount = [](double value) { return value >= 0 && value < kInfinity; };
    const auto isTimed = [&](const Execution& e) {
        return std::ranges::all_of(std::array{e.start, e.computeStart, e.computeEnd, e.finish}, isAmount) &&
               !clearlyLess(e.finish, e.start);
    };
    return std::ranges::all_of(schedule.tasks, isTimed) &&
           std::ranges::all_of(schedule.cancelled, isTimed, &CancelledCopy::execution) &&
           std::ranges::none_of(schedule.bootStart, [](double time) { return std::isnan(time); }) &&
           std::ranges::all_of(schedule.transfers, [&](const Transfer& t) {
               return t.kind <= TransferKind::Output && std::isfinite(t.size) && isAmount(t.start) && isAmount(t.end);
           });
}

} // namespace

QByteArray textBlob(const std::string& text)
{
    return qCompress(QByteArray::fromRawData(text.data(), std::ssize(text)), kFastestCompression);
}

std::string textFromBlob(const QByteArray& blob)
{
    const QByteArray text = inflated(blob);
    if (text.isEmpty())
        throw damagedBlob();
    return text.toStdString();
}

QByteArray scheduleBlob(const Schedule& schedule)
{
    return toBlob(schedule);
}

Schedule scheduleFromBlob(const QByteArray& blob, const Problem& problem)
{
    auto schedule = fromBlob<Schedule>(blob);
    if (!indexesFit(schedule, problem) || !valuesFit(schedule))
        throw damagedBlob();
    return schedule;
}

QByteArray convergenceBlob(const std::vector<ConvergencePoint>& points)
{
    return toBlob(points);
}

std::vector<ConvergencePoint> convergenceFromBlob(const QByteArray& blob)
{
    return fromBlob<std::vector<ConvergencePoint>>(blob);
}

} // namespace cloudloom
