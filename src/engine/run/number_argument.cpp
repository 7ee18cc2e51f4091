#include "engine/run/number_argument.h"

#include "model/base/errors.h"

#include <limits>

namespace cloudloom {

Parameter numbersParameter(const char* key, Text label)
{
    return {{.key = key, .label = label, .kind = FieldKind::Text}, std::string()};
}

void putNumbers(Arguments& arguments, const std::string& key, std::span<const int> numbers)
{
    std::string text;
    for (const int number : numbers)
        (text += text.empty() ? "" : " ") += std::to_string(number);
    arguments[key] = std::move(text);
}

std::vector<int> numbersIn(const Arguments& arguments, const std::string& key)
{
    const FieldInfo whole{.kind = FieldKind::Whole, .maximum = std::numeric_limits<int>::max()};
    const auto list = std::get<NumberList>(parseValue({.kind = FieldKind::Numbers}, valueText(arguments.at(key))));
    std::vector<int> numbers;
    numbers.reserve(list.size());
    for (const double number : list) {
        if (const auto cause = objection(whole, number))
            throw InputError(Text::tr("Parameter %1: %2.").arg(key, *cause));
        numbers.push_back(static_cast<int>(number));
    }
    return numbers;
}

} // namespace cloudloom
