#include "model/formats/import_parameters.h"

namespace cloudloom {
namespace {

std::vector<Choice> formatChoices()
{
    std::vector<Choice> choices{{"auto", Text::tr("As the content says")}};
    for (const Format& format : formats())
        choices.push_back({format.id, format.name});
    return choices;
}

} // namespace

const std::vector<Parameter>& importParameters()
{
    static const std::vector<Parameter> all{
        {wholeSetting("limit", Text::tr("First tasks"), 1, limits::kTasks, Text::tr("Keeps the first so many tasks."),
                      Text::tr("all")),
         kAbsent},
        {choiceSetting("arrivals", Text::tr("Arrivals"),
                       {{"keep", Text::tr("As in the file")}, {"zero", Text::tr("All at time 0")}}),
         std::string("keep")},
        {choiceSetting("width", Text::tr("Width"),
                       {{"keep", Text::tr("As in the file")}, {"fold", Text::tr("One core, length × cores")}}),
         std::string("keep")},
        {{.key = "referenceMips",
          .label = Text::tr("Reference speed"),
          .unit = Text::tr("MIPS"),
          .minimum = limits::kSmallestRate,
          .help = Text::tr("The speed at which run times become lengths.")},
         kDefaultMips},
        {choiceSetting("format", Text::tr("Format"), formatChoices()), std::string("auto")},
        {wholeSetting("machines", Text::tr("Machines"), 1, limits::kVms,
                      Text::tr("The machines of a matrix that does not state them."), Text::tr("as stated")),
         kAbsent},
        {{"dependencies", Text::tr("SWF dependencies"), FieldKind::Flag}, false},
        {{"fileCores", Text::tr("Workflow's cores"), FieldKind::Flag}, false}};
    return all;
}

ImportOptions importOptionsFrom(const Arguments& import)
{
    const Arguments all = resolveArguments(importParameters(), import);
    const auto text = [&](const char* key) { return std::get<std::string>(all.at(key)); };
    const auto count = [&](const char* key) {
        const double number = std::get<double>(all.at(key));
        return number == kAbsent ? 0 : static_cast<int>(number);
    };
    return {.format = text("format") == "auto" ? "" : text("format"),
            .limit = count("limit"),
            .zeroArrivals = text("arrivals") == "zero",
            .foldWidth = text("width") == "fold",
            .referenceMips = std::get<double>(all.at("referenceMips")),
            .machines = count("machines"),
            .dependencies = std::get<bool>(all.at("dependencies")),
            .fileCores = std::get<bool>(all.at("fileCores"))};
}

} // namespace cloudloom
