#include "model/formats/field_json.h"

#include "model/base/errors.h"

namespace cloudloom {
namespace {

using nlohmann::json;

[[noreturn]] void refuseKind(const json& value, Text wanted)
{
    throw InputError(Text::tr("must be %1, not %2")
                         .arg(wanted, value.is_string() ? Text::tr("the text %1").arg(excerpt(value.get<std::string>()))
                                                        : excerpt(jsonText(value))));
}

double numberFrom(const json& value)
{
    if (!value.is_number())
        refuseKind(value, Text::tr("a number"));
    return value.get<double>();
}

NumberList numbersFrom(const json& value)
{
    if (value.is_number())
        return {value.get<double>()};
    if (!value.is_array())
        refuseKind(value, Text::tr("a list of numbers"));
    std::vector<double> numbers(value.size());
    std::ranges::transform(value, numbers.begin(), numberFrom);
    return NumberList(std::move(numbers));
}

/// A number by itself holds for ever. A bare list would leave its step to a guess.
Signal signalFrom(const json& value)
{
    if (value.is_number())
        return {.values = numbersFrom(value)};
    if (!value.is_object() || value.size() != 2 || !value.contains("step") || !value.contains("values"))
        refuseKind(value, Text::tr(R"(a number, or an object with "step" and "values")"));
    return {numberFrom(value["step"]), numbersFrom(value["values"])};
}

json numbersToJson(const NumberList& numbers)
{
    json list = json::array();
    for (const double number : numbers)
        list.push_back(numberToJson(number));
    return list;
}

/// People write the ids 1, 2, 3 without quotes.
std::string textFrom(const json& value)
{
    if (value.is_number_integer())
        return value.dump();
    if (!value.is_string())
        refuseKind(value, Text::tr("text in quotes"));
    return value.get<std::string>();
}

} // namespace

json numberToJson(double number)
{
    if (!std::isfinite(number))
        return nullptr;
    return std::abs(number) < 1e15 && number == std::floor(number) ? json(static_cast<std::int64_t>(number))
                                                                   : json(number);
}

json valueToJson(const FieldValue& value)
{
    if (const auto* number = std::get_if<double>(&value))
        return numberToJson(*number);
    if (const auto* values = std::get_if<PerVm>(&value)) {
        json object = json::object();
        for (const auto& [vm, number] : *values)
            object[vm] = numberToJson(number);
        return object;
    }
    if (const auto* numbers = std::get_if<NumberList>(&value))
        return numbersToJson(*numbers);
    if (const auto* signal = std::get_if<Signal>(&value))
        return {{"step", numberToJson(signal->step)}, {"values", numbersToJson(signal->values)}};
    if (const auto* names = std::get_if<Names>(&value))
        return *names;
    return std::holds_alternative<bool>(value) ? json(std::get<bool>(value)) : json(std::get<std::string>(value));
}

FieldValue valueFromJson(const FieldInfo& field, const json& json)
{
    switch (field.kind) {
    case FieldKind::Number:
    case FieldKind::Whole:
        return json.is_null() && !field.whenAbsent.empty() ? kAbsent : numberFrom(json);
    case FieldKind::Flag:
        if (!json.is_boolean())
            refuseKind(json, Text::tr("true or false"));
        return json.get<bool>();
    case FieldKind::Choice:
        return parseValue(field, textFrom(json));
    case FieldKind::Names: {
        if (!json.is_array())
            refuseKind(json, Text::tr("a list of ids"));
        Names names;
        for (const auto& name : json)
            names.push_back(textFrom(name));
        return names;
    }
    case FieldKind::PerVm: {
        if (!json.is_object())
            refuseKind(json, Text::tr("an object with a number for each VM"));
        PerVm values;
        for (const auto& [vm, number] : json.items())
            values[vm] = numberFrom(number);
        return values;
    }
    case FieldKind::Numbers:
        return numbersFrom(json);
    case FieldKind::Signal:
        return signalFrom(json);
    case FieldKind::Text:
        break;
    }
    return textFrom(json);
}

std::string jsonText(const json& json, int indent)
{
    return json.dump(indent, ' ', false, json::error_handler_t::replace);
}

} // namespace cloudloom
