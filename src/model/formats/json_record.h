#pragma once

#include "model/formats/field_json.h"
#include "model/formats/json_stream.h"

namespace cloudloom {

/// One object of another program's file. Each getter takes the key's spellings over the versions, and throws
/// InputError with the place for a value of the wrong kind.
class JsonRecord {
public:
    using Keys = std::initializer_list<const char*>;

    /// `line` is 0 where it is not known.
    JsonRecord(const Json& json, std::int64_t line, const InputFile& file) : m_json(json), m_line(line), m_file(file) {}

    std::int64_t line() const { return m_line; }
    InputError error(const std::string& cause) const;
    std::optional<double> number(Keys keys) const;
    std::optional<std::string> text(Keys keys) const;
    Names names(const char* key) const;
    std::string required(Keys keys) const;
    double requiredNumber(Keys keys) const;
    std::vector<JsonRecord> records(const char* key) const;

private:
    std::optional<FieldValue> get(Keys keys, FieldKind kind) const;
    FieldValue require(Keys keys, FieldKind kind) const;

    const Json& m_json;
    std::int64_t m_line;
    const InputFile& m_file;
};

} // namespace cloudloom
