#pragma once

#include "model/base/errors.h"

#include <QByteArray>
#include <QtEndian>

#include <bit>
#include <type_traits>
#include <vector>

// A blob is a compressed row of words: numbers of 8 bytes, low byte first. The `fields` of a kind of record are listed
// once, for writing and for reading, by a function that calls use(record.a, record.b, ...).

namespace cloudloom {

InputError damagedBlob();
QByteArray deflated(const QByteArray& bytes);
/// Throws damagedBlob() if it asks for more memory than it can fill.
QByteArray inflated(const QByteArray& blob);

template <class Record>
qint64 fieldCount(auto fields)
{
    const Record any{};
    qint64 count = 0;
    fields(any, [&](const auto&... values) { count = sizeof...(values); });
    return count;
}

class BlobWriter {
public:
    template <class Value>
    void write(Value value)
    {
        if constexpr (std::is_same_v<Value, double>) {
            write(std::bit_cast<qint64>(value));
        } else {
            const qint64 word = qToLittleEndian(static_cast<qint64>(value));
            m_bytes.append(reinterpret_cast<const char*>(&word), sizeof word);
        }
    }

    /// Their number, and then each one's fields.
    template <class Record>
    void writeRecords(const std::vector<Record>& records, auto fields)
    {
        write(records.size());
        m_bytes.reserve(m_bytes.size() + std::ssize(records) * fieldCount<Record>(fields) * 8);
        for (const Record& record : records)
            fields(record, [&](const auto&... values) { (write(values), ...); });
    }

    QByteArray blob() const { return deflated(m_bytes); }

private:
    QByteArray m_bytes;
};

/// Throws damagedBlob() where the words run out.
class BlobReader {
public:
    explicit BlobReader(const QByteArray& blob) : m_bytes(inflated(blob)) {}

    qint64 wordsLeft() const { return (m_bytes.size() - m_position) / 8; }

    qint64 peek() const
    {
        if (wordsLeft() == 0)
            throw damagedBlob();
        return qFromLittleEndian<qint64>(m_bytes.constData() + m_position);
    }

    template <class Value>
    void read(Value& value)
    {
        if constexpr (std::is_same_v<Value, double>)
            value = std::bit_cast<double>(peek());
        else
            value = static_cast<Value>(peek());
        m_position += 8;
    }

    /// Each was stored with its first `stored` fields. The others keep their initial values.
    template <class Record>
    void readRecords(std::vector<Record>& records, auto fields, qint64 stored)
    {
        qint64 count = 0;
        read(count);
        if (count < 0 || stored < 1 || count > wordsLeft() / stored)
            throw damagedBlob();
        records.resize(count);
        for (Record& record : records) {
            qint64 left = stored;
            fields(record, [&](auto&... values) { ((left-- > 0 ? read(values) : void()), ...); });
        }
    }

    template <class Record>
    void readRecords(std::vector<Record>& records, auto fields)
    {
        readRecords(records, fields, fieldCount<Record>(fields));
    }

    void requireEnd() const
    {
        if (wordsLeft() > 0)
            throw damagedBlob();
    }

private:
    QByteArray m_bytes;
    qsizetype m_position = 0;
};

} // namespace cloudloom
