#include "model/formats/json_record.h"

namespace cloudloom {

InputError JsonRecord::error(const std::string& cause) const
{
    return m_line > 0 ? m_file.error(m_line, cause) : m_file.error(cause);
}

std::optional<double> JsonRecord::number(Keys keys) const
{
    const auto value = get(keys, FieldKind::Number);
    return value ? std::optional(std::get<double>(*value)) : std::nullopt;
}

std::optional<std::string> JsonRecord::text(Keys keys) const
{
    const auto value = get(keys, FieldKind::Text);
    return value ? std::optional(std::get<std::string>(*value)) : std::nullopt;
}

Names JsonRecord::names(const char* key) const
{
    return std::get<Names>(get({key}, FieldKind::Names).value_or(Names()));
}

std::string JsonRecord::required(Keys keys) const
{
    return std::get<std::string>(require(keys, FieldKind::Text));
}

double JsonRecord::requiredNumber(Keys keys) const
{
    return std::get<double>(require(keys, FieldKind::Number));
}

std::vector<JsonRecord> JsonRecord::records(const char* key) const
{
    std::vector<JsonRecord> records;
    if (const auto list = m_json.find(key); list != m_json.end()) {
        for (const Json& element : *list)
            records.emplace_back(element, m_line, m_file);
    }
    return records;
}

std::optional<FieldValue> JsonRecord::get(Keys keys, FieldKind kind) const
{
    for (const char* key : keys) {
        const auto found = m_json.find(key);
        if (found == m_json.end() || found->is_null())
            continue;
        try {
            return valueFromJson({.kind = kind}, *found);
        } catch (const InputError& cause) {
            throw error(Text::tr("%1: %2.").arg(key, cause.what()));
        }
    }
    return std::nullopt;
}

FieldValue JsonRecord::require(Keys keys, FieldKind kind) const
{
    if (auto value = get(keys, kind))
        return std::move(*value);
    throw error(Text::tr("the key %1 is missing.").arg(excerpt(*keys.begin())));
}

} // namespace cloudloom
