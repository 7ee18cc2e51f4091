#include "cli/parameters.h"

namespace cloudloom {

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
