#include "model/formats/import_parameters.h"

namespace cloudloom {
namespace {

std::vector<Choice> formatChoices()
{
    std::vector<Choice> choices{{"auto", Text::tr("Detect from the content")}};
    for (const Format& format : formats())
        choices.push_back({format.id, format.name});
    return choices;
}

} // namespace

const std::vector<Parameter>& importParameters()
{
    static const std::vector<Parameter> all{
        {wholeSetting("limit", Text::tr("First tasks"), 1, limits::kTasks,
                      Text::tr("Keep only this many tasks from the start of the file."), Text::tr("all")),
         kAbsent},
        {choiceSetting("arrivals", Text::tr("Arrivals"),
                       {{"keep", Text::tr("As in the file")}, {"zero", Text::tr("All at time 0")}},
                       Text::tr("If all tasks arrive at time 0, a trace becomes a bag of tasks.")),
         std::string("keep")},
        {choiceSetting(
             "width", Text::tr("Width", "the number of cores that a task needs"),
             {{"keep", Text::tr("Keep the cores")}, {"fold", Text::tr("Fold onto one core")}},
             Text::tr("A folded task uses one core. Its length is multiplied by its original number of cores.")),
         std::string("keep")},
        {{.key = "referenceMips",
          .label = Text::tr("Reference speed"),
          .unit = Text::tr("MIPS"),
          .minimum = limits::kSmallestRate,
          .help = Text::tr("The speed at which the file's run times were measured.")},
         kDefaultMips},
        {wholeSetting("machines", Text::tr("Machines"), 1, limits::kVms,
                      Text::tr("The number of machines, for a matrix of run times that does not state it."),
                      Text::tr("as in the file")),
         kAbsent},
        {{.key = "dependencies",
          .label = Text::tr("Dependencies"),
          .kind = FieldKind::Flag,
          .help = Text::tr("Turn each job's preceding job into an edge.")},
         false},
        {{.key = "fileCores",
          .label = Text::tr("Cores from the file"),
          .kind = FieldKind::Flag,
          .help = Text::tr("Give tasks the cores that the file states, not one each.")},
         false},
        {choiceSetting("sizeUnit", Text::tr("File sizes"), {{"bytes", Text::tr("In bytes")}, {"kb", Text::tr("In KB")}},
                       Text::tr("WfFormat up to 1.3: the unit of the file sizes.")),
         std::string("bytes")},
        {choiceSetting("loadUnit", Text::tr("Unit of the loads"),
                       {{"auto", Text::tr("Detect from the content")},
                        {"share", Text::tr("Shares, from 0 to 1")},
                        {"percent", Text::tr("Percentages, from 0 to 100")}}),
         std::string("auto")},
        {{.key = "loadStep",
          .label = Text::tr("Load step"),
          .unit = Text::tr("s"),
          .minimum = 1e-3,
          .whenAbsent = Text::tr("as in the file"),
          .help = Text::tr("Each step gets the mean of the file's loads over its time.")},
         kAbsent},
        {choiceSetting("format", Text::tr("Format"), formatChoices(),
                       Text::tr("Choose the format if it is not detected correctly.")),
         std::string("auto")},
        {{.key = "columns",
          .label = Text::tr("Columns"),
          .kind = FieldKind::Names,
          .help = Text::tr("What the columns of a task table hold, such as: runtime=Duration:min, cores=3")},
         Names()},
        {{.key = "member",
          .label = Text::tr("File in the archive"),
          .kind = FieldKind::Text,
          .help = Text::tr("The file to read from an archive that holds several.")},
         std::string()}};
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
    const double loadStep = std::get<double>(all.at("loadStep"));
    return {.format = text("format") == "auto" ? "" : text("format"),
            .limit = count("limit"),
            .zeroArrivals = text("arrivals") == "zero",
            .foldWidth = text("width") == "fold",
            .referenceMips = std::get<double>(all.at("referenceMips")),
            .machines = count("machines"),
            .dependencies = std::get<bool>(all.at("dependencies")),
            .fileCores = std::get<bool>(all.at("fileCores")),
            .columns = std::get<Names>(all.at("columns")),
            .sizesInKilobytes = text("sizeUnit") == "kb",
            .member = text("member"),
            .fullLoad = text("loadUnit") == "auto" ? 0.0 : (text("loadUnit") == "share" ? 1.0 : 100.0),
            .loadStep = loadStep == kAbsent ? 0 : loadStep};
}

} // namespace cloudloom
