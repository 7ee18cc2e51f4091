#include "cli/parameters.h"

#include "model/formats/field_json.h"

#include <array>

namespace cloudloom {
namespace {

Names choiceKeys(const FieldInfo& field)
{
    Names keys;
    for (const Choice& choice : field.choices)
        keys.push_back(choice.key);
    return keys;
}

} // namespace

OutputJson parametersJson(const std::vector<Parameter>& parameters)
{
    constexpr std::array kinds{"number", "integer", "boolean", "text", "choice", "list", "map"};
    OutputJson list = OutputJson::array();
    for (const auto& [field, initial] : parameters) {
        OutputJson entry{{"id", field.key},
                         {"name", field.label.str()},
                         {"type", kinds[static_cast<int>(field.kind)]},
                         {"default", valueToJson(initial)},
                         {"unit", field.unit.str()},
                         {"description", field.help.str()}};
        if (std::holds_alternative<double>(initial)) {
            entry["minimum"] = numberToJson(field.minimum);
            entry["maximum"] = numberToJson(field.maximum);
        }
        if (field.kind == FieldKind::Choice)
            entry["choices"] = choiceKeys(field);
        list.push_back(entry);
    }
    return list;
}

void appendParameterRows(std::vector<Names>& rows, const std::vector<Parameter>& parameters)
{
    for (const auto& [field, initial] : parameters) {
        std::string meaning = field.help.empty() ? field.label : field.help;
        if (field.kind == FieldKind::Choice)
            meaning += " (" + join(choiceKeys(field), "|") + ')';
        rows.push_back({"  " + field.key + '=' + valueText(initial), meaning});
    }
}

} // namespace cloudloom
