#include "model/base/field.h"

#include "model/base/errors.h"

namespace cloudloom {
namespace {

std::optional<std::string> numberObjection(const FieldInfo& field, double number)
{
    if (number == kAbsent && !field.whenAbsent.empty())
        return std::nullopt;
    if (number <= 0 && field.minimum == limits::kSmallestRate)
        return Text::tr("must be above 0, not %1").arg(number);
    if (!(number >= field.minimum))
        return Text::tr("must be at least %1, not %2").arg(field.minimum, number);
    if (number > field.maximum)
        return Text::tr("%1 is past the limit of %2").arg(number, field.maximum);
    if (field.kind == FieldKind::Whole && number != std::floor(number))
        return Text::tr("must be a whole number, not %1").arg(number);
    return std::nullopt;
}

std::optional<std::string> choiceObjection(const FieldInfo& field, const std::string& key)
{
    if (std::ranges::find(field.choices, key, &Choice::key) != field.choices.end())
        return std::nullopt;
    Names keys;
    for (const Choice& choice : field.choices)
        keys.push_back(choice.key);
    return Text::tr("%1 is not one of: %2").arg(excerpt(key), join(keys));
}

double typedNumber(std::string_view text)
{
    if (const auto number = parseNumber(text))
        return *number;
    throw InputError(Text::tr("%1 is not a number").arg(excerpt(text)));
}

bool typedFlag(std::string_view text)
{
    const std::string word = lowerCase(text);
    if (word == "true" || word == "yes" || word == "on" || word == "1")
        return true;
    if (word == "false" || word == "no" || word == "off" || word == "0")
        return false;
    throw InputError(Text::tr("%1 is neither true nor false").arg(excerpt(text)));
}

Names typedNames(std::string_view text)
{
    Names names;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of(",;"), text.size());
        if (const std::string_view name = trimmed(text.substr(0, end)); !name.empty())
            names.emplace_back(name);
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return names;
}

PerVm typedPerVm(std::string_view text)
{
    PerVm values;
    for (const std::string_view pair : typedNames(text)) {
        const std::size_t sign = pair.rfind('=');
        if (sign == std::string_view::npos)
            throw InputError(Text::tr("%1 is not of the form VM=NUMBER").arg(excerpt(pair)));
        values[std::string(trimmed(pair.substr(0, sign)))] = typedNumber(trimmed(pair.substr(sign + 1)));
    }
    return values;
}

NumberList typedNumbers(std::string_view text)
{
    std::vector<double> numbers;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of(",; \t\r\n"), text.size());
        if (end > 0)
            numbers.push_back(typedNumber(text.substr(0, end)));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return NumberList(std::move(numbers));
}

Signal typedSignal(std::string_view text)
{
    const std::size_t colon = text.find(':');
    if (colon == std::string_view::npos)
        return {.values = typedNumbers(text)};
    return {typedNumber(trimmed(text.substr(0, colon))), typedNumbers(text.substr(colon + 1))};
}

std::optional<std::string> listObjection(const FieldInfo& field, const NumberList& numbers)
{
    for (int index = 0; index < numbers.size(); ++index) {
        if (const auto cause = numberObjection(field, numbers[index]))
            return Text::tr("value number %1: %2").arg(index + 1, *cause);
    }
    return std::nullopt;
}

std::string numbersText(const NumberList& numbers)
{
    Names texts(numbers.size());
    std::ranges::transform(numbers, texts.begin(), exactText);
    return join(texts);
}

const Parameter& findParameter(const std::vector<Parameter>& parameters, const std::string& key)
{
    Names keys;
    for (const Parameter& parameter : parameters) {
        if (parameter.field.key == key)
            return parameter;
        keys.push_back(parameter.field.key);
    }
    if (keys.empty())
        throw InputError(Text::tr("Unknown parameter %1: this method has none.").arg(excerpt(key)));
    throw InputError(Text::tr("Unknown parameter %1. The parameters are: %2.").arg(excerpt(key), join(keys)));
}

InputError parameterError(const std::string& key, const std::string& cause)
{
    return InputError(Text::tr("Parameter %1: %2.").arg(key, cause));
}

} // namespace

std::optional<std::string> objection(const FieldInfo& field, const FieldValue& value)
{
    if (const auto* number = std::get_if<double>(&value))
        return numberObjection(field, *number);
    if (field.kind == FieldKind::Choice)
        return choiceObjection(field, std::get<std::string>(value));
    if (const auto* numbers = std::get_if<NumberList>(&value))
        return listObjection(field, *numbers);
    if (const auto* signal = std::get_if<Signal>(&value)) {
        if (const auto cause = numberObjection({.minimum = limits::kSmallestRate}, signal->step))
            return Text::tr("its step: %1").arg(*cause);
        return listObjection(field, signal->values);
    }
    if (const auto* values = std::get_if<PerVm>(&value)) {
        for (const auto& [vm, number] : *values) {
            if (const auto cause = numberObjection(field, number))
                return Text::tr("the entry for %1: %2").arg(excerpt(vm), *cause);
        }
    }
    return std::nullopt;
}

FieldValue parseValue(const FieldInfo& field, std::string_view text)
{
    text = trimmed(text);
    switch (field.kind) {
    case FieldKind::Number:
    case FieldKind::Whole:
        return text.empty() && !field.whenAbsent.empty() ? kAbsent : typedNumber(text);
    case FieldKind::Flag:
        return typedFlag(text);
    case FieldKind::Choice:
        return lowerCase(text);
    case FieldKind::Names:
        return typedNames(text);
    case FieldKind::PerVm:
        return typedPerVm(text);
    case FieldKind::Numbers:
        return typedNumbers(text);
    case FieldKind::Signal:
        return typedSignal(text);
    case FieldKind::Text:
        break;
    }
    return std::string(text);
}

std::string valueText(const FieldValue& value)
{
    if (const auto* number = std::get_if<double>(&value))
        return *number == kAbsent ? "" : exactText(*number);
    if (const auto* flag = std::get_if<bool>(&value))
        return *flag ? "true" : "false";
    if (const auto* names = std::get_if<Names>(&value))
        return join(*names);
    if (const auto* numbers = std::get_if<NumberList>(&value))
        return numbersText(*numbers);
    if (const auto* signal = std::get_if<Signal>(&value))
        return signal->empty() ? "" : exactText(signal->step) + ": " + numbersText(signal->values);
    if (const auto* values = std::get_if<PerVm>(&value)) {
        Names pairs;
        for (const auto& [vm, number] : *values)
            pairs.push_back(vm + '=' + exactText(number));
        return join(pairs);
    }
    return std::get<std::string>(value);
}

FieldInfo wholeSetting(const char* key, Text label, double minimum, double maximum, Text help, Text whenAbsent)
{
    return {key, label, FieldKind::Whole, {}, minimum, maximum, whenAbsent, {}, help};
}

FieldInfo choiceSetting(const char* key, Text label, std::vector<Choice> choices, Text help)
{
    return {.key = key, .label = label, .kind = FieldKind::Choice, .choices = std::move(choices), .help = help};
}

Arguments resolveArguments(const std::vector<Parameter>& parameters, const Arguments& given)
{
    for (const auto& [key, value] : given) {
        const Parameter& parameter = findParameter(parameters, key);
        if (value.index() != parameter.initial.index())
            throw parameterError(key, Text::tr("%1 is the wrong kind of value").arg(excerpt(valueText(value))));
        if (const auto cause = objection(parameter.field, value))
            throw parameterError(key, *cause);
    }
    Arguments resolved = given;
    for (const Parameter& parameter : parameters)
        resolved.try_emplace(parameter.field.key, parameter.initial);
    return resolved;
}

Arguments parseArguments(const std::vector<Parameter>& parameters, const std::vector<std::string>& settings)
{
    Arguments arguments;
    for (const std::string& setting : settings) {
        const std::size_t sign = setting.find('=');
        if (sign == std::string::npos)
            throw InputError(Text::tr("%1 is not of the form NAME=VALUE.").arg(excerpt(setting)));
        const FieldInfo& field = findParameter(parameters, std::string(trimmed(setting.substr(0, sign)))).field;
        try {
            arguments[field.key] = parseValue(field, setting.substr(sign + 1));
        } catch (const InputError& error) {
            throw parameterError(field.key, error.what());
        }
    }
    return arguments;
}

} // namespace cloudloom
