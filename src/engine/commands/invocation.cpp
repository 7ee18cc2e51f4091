#include "engine/commands/invocation.h"

#include "model/base/errors.h"

namespace cloudloom {

std::vector<Option> operator+(std::vector<Option> first, const std::vector<Option>& second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

std::string Invocation::text(const std::string& name, const std::string& fallback) const
{
    return has(name) ? m_values.at(name).back() : fallback;
}

FieldValue Invocation::read(const std::string& name, const FieldInfo& field) const
{
    try {
        FieldValue value = parseValue(field, text(name));
        if (const auto cause = objection(field, value))
            throw InputError(*cause);
        return value;
    } catch (const InputError& error) {
        throw InputError(Text::tr("%1: %2.").arg(name, error.what()));
    }
}

double Invocation::number(const std::string& name, double fallback, double minimum, double maximum) const
{
    return has(name) ? std::get<double>(read(name, {.minimum = minimum, .maximum = maximum})) : fallback;
}

std::int64_t Invocation::whole(const std::string& name, std::int64_t fallback, double minimum, double maximum) const
{
    if (!has(name))
        return fallback;
    return static_cast<std::int64_t>(
        std::get<double>(read(name, {.kind = FieldKind::Whole, .minimum = minimum, .maximum = maximum})));
}

std::string Invocation::choice(const std::string& name, const Names& keys) const
{
    FieldInfo field{.kind = FieldKind::Choice};
    for (const std::string& key : keys)
        field.choices.push_back({key});
    return has(name) ? std::get<std::string>(read(name, field)) : keys.front();
}

} // namespace cloudloom
