#include "engine/statistics/result_columns.h"

#include "engine/analysis/metrics.h"
#include "engine/analysis/units.h"
#include "engine/statistics/column_spread.h"
#include "model/formats/cells.h"

#include <ranges>
#include <set>

namespace cloudloom {
namespace {

bool isOneOf(const std::string& name, std::initializer_list<std::string_view> names)
{
    return std::ranges::count(names, name) > 0;
}

std::optional<ColumnRole> roleOfTitle(const std::string& title)
{
    std::string name = columnName(title);
    for (const std::string_view ending : {"name", "id"}) {
        if (name.size() > ending.size() && name.ends_with(ending))
            name.erase(name.size() - ending.size());
    }
    if (isOneOf(name, {"scenario", "instance", "problem", "workload", "dataset", "workflow", "dag", "graph", "trace",
                       "benchmark", "application"}))
        return ColumnRole::Scenario;
    if (isOneOf(name, {"algorithm", "method", "scheduler", "algo", "alg", "heuristic", "policy", "strategy", "approach",
                       "solver", "classifier"}))
        return ColumnRole::Algorithm;
    if (isOneOf(name, {"seed", "run", "repetition", "trial", "rep", "repeat", "replicate", "replication"}))
        return ColumnRole::Seed;
    const std::vector<Choice>& choices = columnRoleChoices();
    for (auto role = static_cast<std::size_t>(ColumnRole::Value); role < choices.size(); ++role) {
        if (name == lowerCase(choices[role].key))
            return static_cast<ColumnRole>(role);
    }
    return std::nullopt;
}

/// One of our own measures or a usual score: something that a run gives, and not something that it was given.
bool isOutcome(const std::string& title)
{
    const std::string name = columnName(title);
    return isScore(title) ||
           isOneOf(name, {"value", "gappercent", "planseconds", "lowerbound", "error", "igd", "largerisbetter"}) ||
           std::ranges::any_of(metricInfos(), [&](const MetricInfo& info) { return lowerCase(info.id) == name; });
}

void assignRoles(ResultColumns& columns, const ColumnRoles& named)
{
    std::set<ColumnRole> taken;
    columns.roles.assign(columns.titles.size(), std::nullopt);
    for (const auto& [title, role] : named) {
        auto found = std::ranges::find(columns.titles, title);
        if (found == columns.titles.end())
            found = std::ranges::find(columns.titles, columnName(title), columnName);
        if (found != columns.titles.end()) {
            columns.roles[found - columns.titles.begin()] = role;
            taken.insert(role);
        }
    }
    // One column for each role, and ours first. Any other is judged by its cells.
    for (const bool ours : {true, false}) {
        for (std::size_t column = 0; column < columns.titles.size(); ++column) {
            const auto role = roleOfTitle(columns.titles[column]);
            if (role && !columns.roles[column] &&
                (!ours || columnName(columns.titles[column]) == columnRoleChoices()[static_cast<int>(*role)].key) &&
                taken.insert(*role).second)
                columns.roles[column] = role;
        }
    }
}

/// The line that most looks like a header: by its known titles, and by a row with a number below it.
std::optional<ResultColumns> likeliestHeader(const InputFile& file, const ColumnRoles& named)
{
    std::vector<std::pair<std::string_view, std::int64_t>> lines;
    for (LineReader reader(file.text); reader.next() && reader.number() <= kMostTitleLines + 1;) {
        if (reader.line().find_first_not_of(",;\t| ") != std::string_view::npos)
            lines.emplace_back(reader.line(), reader.number());
    }
    std::optional<ResultColumns> best;
    std::array<std::size_t, 3> bestEvidence{};
    for (std::size_t index = 0; index < lines.size(); ++index) {
        for (const char separator : {',', ';', '\t', '|'}) {
            ResultColumns columns{separator, lines[index].second, cellsOfLine(lines[index].first, separator)};
            if (columns.titles.size() < 2)
                continue;
            assignRoles(columns, named);
            const Names below = index + 1 < lines.size() ? cellsOfLine(lines[index + 1].first, separator) : Names();
            const bool overNumbers = std::ranges::none_of(columns.titles, NumberStyle::isNumber) &&
                                     std::ranges::any_of(below, NumberStyle::isNumber);
            const std::array evidence{columns.titles.size() - columns.with(std::nullopt).size(),
                                      std::size_t{overNumbers}, columns.titles.size()};
            if ((overNumbers || !columns.wide()) && evidence > bestEvidence) {
                bestEvidence = evidence;
                best = std::move(columns);
            }
        }
    }
    return best;
}

UnclearColumns unclear(const InputFile& file, const ResultColumns& columns, const std::string& question,
                       const std::string& flags)
{
    return {file.error(columns.headerLine, join({question, flags}, " ")).what(), question};
}

/// Those without a role that hold numbers and nothing else.
std::vector<std::size_t> numericColumns(const InputFile& file, const ResultColumns& columns)
{
    std::vector<std::int64_t> numbers(columns.titles.size());
    std::vector<std::int64_t> words(columns.titles.size());
    columns.forEachRun(file, [&](const Names& cells, std::int64_t) {
        for (std::size_t column = 0; column < numbers.size(); ++column) {
            if (!lacksValue(cells[column]))
                ++(NumberStyle::isNumber(cells[column]) ? numbers : words)[column];
        }
    });
    std::vector<std::size_t> found = columns.with(std::nullopt);
    // A stray word among numbers is a fault, which is told with its line when the values are read.
    std::erase_if(found, [&](std::size_t column) { return numbers[column] <= words[column]; });
    return found;
}

bool isSetting(const std::string& title)
{
    return isOneOf(columnName(title), {"", "id", "no", "n", "index", "size", "tasks", "jobs", "cloudlets", "nodes",
                                       "vms", "machines", "processors", "deadline", "budget", "ccr", "load"});
}

Names titlesOf(const ResultColumns& columns, const std::vector<std::size_t>& which)
{
    Names titles;
    for (const std::size_t column : which)
        titles.push_back(excerpt(columns.titles[column]));
    return titles;
}

void findValues(const InputFile& file, ResultColumns& columns, Names& warnings)
{
    std::vector<std::size_t> found = numericColumns(file, columns);
    std::erase_if(found, [&](std::size_t column) { return isSetting(columns.titles[column]); });
    const bool outcomes = std::ranges::any_of(found, [&](std::size_t at) {
        return isOutcome(columns.titles[at]) ||
               isOneOf(columnName(columns.titles[at]), {"time", "runtime", "fitness", "objective", "result", "mean"});
    });
    if (columns.wide() && (found.size() < 2 || outcomes))
        return;
    if (!columns.wide() && found.size() != 1) {
        throw unclear(file, columns, Text::tr("It is not clear which column holds the values."),
                      Text::tr("Choose it with --measure. The columns are: %1.").arg(join(columns.titles)));
    }
    for (const std::size_t column : found)
        columns.roles[column] = ColumnRole::Value;
    const std::string titles = join(titlesOf(columns, found));
    if (columns.wide())
        warnings.push_back(Text::tr("Each of these columns is taken as an algorithm: %1.").arg(titles));
    else if (isScore(columns.titles[found.front()]))
        warnings.push_back(Text::tr("The column %1 is compared, and larger is taken to be better.").arg(titles));
    else
        warnings.push_back(Text::tr("The column %1 is compared, and smaller is taken to be better.").arg(titles));
}

/// For a column that tells rows apart. Nothing if that cannot be told.
std::optional<ColumnRole> roleOfSpread(const ResultColumns& columns, const std::string& title,
                                       const ColumnSpread& spread)
{
    if (roleOfTitle(title) == ColumnRole::Scenario)
        return ColumnRole::Scenario;
    if (spread.tooVaried())
        return ColumnRole::Ignored;
    const bool seeded = !columns.with(ColumnRole::Seed).empty();
    const bool crossed = spread.shared() == 1 && !spread.hasGaps();
    if (spread.repeats() && spread.balanced())
        return crossed ? ColumnRole::Scenario : ColumnRole::Algorithm;
    if (spread.splitsSeeds())
        return crossed && spread.severalAlgorithms() ? std::optional(ColumnRole::Scenario) : std::nullopt;
    if (columns.wide() && !seeded && (spread.hasText() || isSetting(title)))
        return ColumnRole::Scenario;
    if (spread.repeats()) {
        const bool likeSetting = spread.hasText() || isSetting(title) || spread.shared() >= 0.5;
        return likeSetting && !spread.hasGaps() ? std::nullopt : std::optional(ColumnRole::Ignored);
    }
    if (seeded || spread.shared() < 0.5 || !spread.severalAlgorithms())
        return ColumnRole::Ignored;
    if (spread.countsRuns())
        return ColumnRole::Seed;
    return spread.hasText() || isSetting(title) ? std::optional(ColumnRole::Scenario) : std::nullopt;
}

/// Gives the first column that is a setting or a seed its role, which changes how the others spread. False if there is
/// none, and all are then ignored.
bool settleNextColumn(const InputFile& file, ResultColumns& columns, Names& warnings)
{
    const std::map<ColumnRole, Text> news{
        {ColumnRole::Scenario, Text::tr("The column %1 is used as part of the name of the scenario.")},
        {ColumnRole::Algorithm, Text::tr("The column %1 is used as part of the name of the algorithm.")},
        {ColumnRole::Seed, Text::tr("The column %1 is used as the number of the run.")}};
    std::vector<std::size_t> unused;
    std::vector<std::size_t> doubtful;
    for (const auto& [column, spread] : ColumnSpread::survey(file, columns)) {
        if (!spread.tellsRowsApart())
            continue;
        const std::optional<ColumnRole> role = roleOfSpread(columns, columns.titles[column], spread);
        if (role && role != ColumnRole::Ignored) {
            columns.roles[column] = role;
            warnings.push_back(news.at(*role).arg(excerpt(columns.titles[column])));
            return true;
        }
        (role ? unused : doubtful).push_back(column);
    }
    if (!doubtful.empty()) {
        const std::string& title = columns.titles[doubtful.front()];
        throw unclear(
            file, columns,
            Text::tr("The column %1 differs between rows, and its meaning is not clear.").arg(excerpt(title)),
            Text::tr("Say what it holds with --column, as one of: scenario=%1, algorithm=%1, seed=%1, ignore=%1.")
                .arg(title));
    }
    if (!unused.empty()) {
        warnings.push_back(Text::tr("These columns are not used, so rows that differ in them are taken together: %1.")
                               .arg(join(titlesOf(columns, unused))));
    }
    for (const std::size_t column : columns.with(std::nullopt))
        columns.roles[column] = ColumnRole::Ignored;
    return false;
}

} // namespace

const std::vector<Choice>& columnRoleChoices()
{
    static const std::vector<Choice> all{{"ignore", Text::tr("Not used")},
                                         {"scenario", Text::tr("Scenario")},
                                         {"algorithm", Text::tr("Algorithm")},
                                         {"seed", Text::tr("Seed")},
                                         {"value", Text::tr("Value")},
                                         {"feasible", Text::tr("Meets the deadline and the budget")},
                                         {"excess", Text::tr("Fraction by which it misses them")},
                                         {"deterministic", Text::tr("Is deterministic")},
                                         {"knowsFuture", Text::tr("Knows the future")},
                                         {"caveats", Text::tr("Notes for the reader")},
                                         {"paired", Text::tr("Is paired by its seed")}};
    return all;
}

std::string columnName(std::string_view title)
{
    const std::string name = bareName(title.substr(0, title.find_first_of("([")));
    return name.empty() ? std::string(title) : name;
}

bool lacksValue(std::string_view cell)
{
    return isOneOf(lowerCase(cell), {"", "-", "–", "na", "n/a", "#n/a", "nan", "null", "none"});
}

bool isScore(const std::string& title)
{
    const std::string name = columnName(title);
    return isOneOf(name, {"accuracy", "acc", "auc", "f1", "precision", "recall", "throughput", "efficiency",
                          "utilization", "hypervolume", "hv", "reward", "successrate"}) ||
           std::ranges::any_of(metricInfos(), [&](const MetricInfo& info) {
               return largerIsBetter(info) && lowerCase(info.id) == name;
           });
}

bool holdsNames(const std::string& title)
{
    return title.empty() || roleOfTitle(title).has_value();
}

std::vector<std::size_t> ResultColumns::with(std::optional<ColumnRole> role) const
{
    std::vector<std::size_t> found;
    for (std::size_t column = 0; column < roles.size(); ++column) {
        if (roles[column] == role)
            found.push_back(column);
    }
    return found;
}

void ResultColumns::forEachRun(const InputFile& file,
                               const std::function<void(const Names&, std::int64_t)>& handle) const
{
    const auto filled = [](const std::string& cell) { return !cell.empty(); };
    const auto sameTitle = [](const std::string& a, const std::string& b) { return columnName(a) == columnName(b); };
    forEachRow(file, separator, [&](Names cells, std::int64_t line) {
        if (line <= headerLine || std::ranges::none_of(cells, filled) ||
            (cells.front().starts_with('#') && std::ranges::none_of(cells, NumberStyle::isNumber)))
            return true;
        try {
            if (std::ranges::any_of(cells | std::views::drop(titles.size()), filled)) {
                throw InputError(Text::tr("the row has more cells than the header. A decimal comma needs quotes around "
                                          "the number, or semicolons between the cells."));
            }
            cells.resize(titles.size());
            // Files that were joined end to end repeat the header.
            if (!std::ranges::equal(cells, titles, sameTitle))
                handle(cells, line);
        } catch (const InputError& error) {
            throw file.error(line, error.what());
        }
        return true;
    });
}

ResultColumns findResultColumns(const InputFile& file, const ColumnRoles& named)
{
    std::optional<ResultColumns> columns = likeliestHeader(file, named);
    if (!columns) {
        throw file.error(Text::tr("it is neither a database of runs nor a table with the header "
                                  "\"scenario,algorithm,seed,value\"."));
    }
    constexpr std::size_t mostColumns = 500;
    if (columns->titles.size() > mostColumns)
        throw file.error(columns->headerLine, Text::tr("the columns are past the limit of %1.").arg(mostColumns));
    for (const auto& entry : named) {
        if (std::ranges::count(columns->titles, columnName(entry.first), columnName) == 0) {
            throw file.error(columns->headerLine, Text::tr("no column is named %1. The columns are: %2.")
                                                      .arg(excerpt(entry.first), join(columns->titles)));
        }
    }
    return *std::move(columns);
}

Names settleColumns(const InputFile& file, ResultColumns& columns)
{
    Names warnings;
    if (columns.with(ColumnRole::Value).empty())
        findValues(file, columns, warnings);
    const std::size_t values = columns.with(ColumnRole::Value).size();
    if (columns.wide() ? values < 2 : values > 1) {
        throw unclear(
            file, columns,
            Text::tr("The table needs one column of algorithms and one of values, or else a column of values for "
                     "each algorithm."),
            Text::tr("Name them with --column, as in algorithm=HEADER. The columns are: %1.")
                .arg(join(columns.titles)));
    }
    for (std::size_t column = 0; column < columns.titles.size(); ++column) {
        // "ga (small)" and "ga (large)" are two algorithms, and "value (s)" and "value (ms)" one value.
        const auto twin = [&](const std::string& other) {
            return columns.wide() ? lowerCase(other) == lowerCase(columns.titles[column])
                                  : columnName(other) == columnName(columns.titles[column]);
        };
        const auto first = std::ranges::find_if(columns.titles, twin) - columns.titles.begin();
        if (std::cmp_less(first, column) && columns.roles[first].value_or(ColumnRole::Ignored) != ColumnRole::Ignored &&
            columns.roles[column] != ColumnRole::Ignored)
            throw file.error(columns.headerLine,
                             Text::tr("two columns are named %1.").arg(excerpt(columns.titles[first])));
    }
    // In our own tables the evaluations are those that a run spent; in others they may be its budget.
    const bool ours = std::ranges::count(columns.titles, "lowerbound", columnName) > 0;
    for (const std::size_t column : columns.with(std::nullopt)) {
        if (isOutcome(columns.titles[column]) || (ours && columnName(columns.titles[column]) == "evaluations"))
            columns.roles[column] = ColumnRole::Ignored;
    }
    while (settleNextColumn(file, columns, warnings)) {
    }
    return warnings;
}

} // namespace cloudloom
