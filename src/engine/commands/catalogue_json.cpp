#include "engine/commands/catalogue_json.h"

#include "engine/generators/generator.h"
#include "engine/run/registry.h"
#include "engine/scripting/declarations.h"
#include "model/formats/field_json.h"

namespace cloudloom {
namespace {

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

} // namespace

Names choiceKeys(const FieldInfo& field)
{
    Names keys;
    for (const Choice& choice : field.choices)
        keys.push_back(choice.key);
    return keys;
}

OutputJson algorithmsJson()
{
    OutputJson list = OutputJson::array();
    for (const Algorithm& algorithm : algorithms()) {
        list.push_back({{"id", algorithm.id},
                        {"name", algorithm.name.str()},
                        {"kind", kindKey(algorithm.kind)},
                        {"description", algorithm.summary.str()},
                        {"source", algorithm.source},
                        {"random", algorithm.random},
                        // For the user's code, the script decides.
                        {"knowsFuture", algorithm.usersCode ? OutputJson() : OutputJson(algorithm.knowsFuture())},
                        {"parameters", parametersJson(algorithm.parameters)}});
    }
    return list;
}

OutputJson generatorsJson()
{
    OutputJson list = OutputJson::array();
    for (const Generator& generator : generators()) {
        list.push_back({{"id", generator.id},
                        {"name", generator.name.str()},
                        {"description", generator.summary.str()},
                        {"parameters", parametersJson(generator.parameters)}});
    }
    return list;
}

} // namespace cloudloom
