#include "model/formats/unread_kinds.h"

#include "model/formats/json_lengths.h"
#include "model/formats/json_stream.h"
#include "model/formats/scenario_file.h"
#include "model/formats/task_columns.h"

#include <span>

namespace cloudloom {
namespace {

bool hasLineStarting(std::string_view text, std::string_view start)
{
    for (LineReader lines(text); lines.next();) {
        if (lines.line().starts_with(start))
            return true;
    }
    return false;
}

std::optional<std::string> unreadJson(std::string_view text)
{
    const JsonKeys keys = topJsonKeys(text);
    if (keys.contains("sweeps") || (keys.contains("format") && keys.contains("algorithms")))
        return Text::tr("it is an experiment. Open it in the window, or give it to cloudloom compare.");
    if (keys.contains("meta") && keys.contains("jobs"))
        return Text::tr("it is Slurm's JSON, which is not read. Print the jobs with sacct -P.");
    if (scenarioFormat().confidence(text, {}) > Confidence::None || keys.contains("workflow"))
        return std::nullopt;
    return Text::tr("it is JSON, but not a Cloudloom scenario, a WfFormat workflow or a Batsim workload. Save its "
                    "tasks as a CSV table.");
}

} // namespace

bool holdsResults(std::string_view text)
{
    const auto head = findTableHead(text, {});
    if (!head || !head->titled || head->titles.size() < 2)
        return false;
    const auto count = [&](std::span<const std::string> titles, const Names& words) {
        return std::ranges::count_if(titles, [&](const std::string& title) {
            const std::string name = bareTitle(title);
            return std::ranges::count(words, name.substr(0, name.size() - (name.ends_with("name") ? 4 : 0))) > 0;
        });
    };
    static const Names methodColumns{"algorithm", "algo",      "method", "scheduler",
                                     "policy",    "heuristic", "solver", "classifier"};
    static const Names problemColumns{"scenario", "instance", "problem",  "workload",
                                      "workflow", "dataset",  "benchmark"};
    static const Names methods{"heft", "peft", "cpop", "minmin", "maxmin", "sufferage", "mct",
                               "met",  "olb",  "fifo", "fcfs",   "sjf",    "easy",      "roundrobin",
                               "rr",   "ga",   "pso",  "aco",    "random"};
    const std::vector<TableColumn> columns = assignColumnsLoosely(*head, {});
    const auto ofTask = [](const TableColumn& column) {
        return column.holds("length") || column.holds("arrival") || column.holds(kParentsColumn) ||
               (column.holds("id") && (column.own || bareTitle(column.name).ends_with("id")));
    };
    if (giveTimes(columns) && std::ranges::any_of(columns, ofTask))
        return false;
    return count(head->titles, methodColumns) > 0 ||
           (!giveTimes(columns) &&
            (count(head->titles, methods) > 1 || count({head->titles.data(), 1}, problemColumns) > 0));
}

std::string workbookRefusal()
{
    return Text::tr("it is a spreadsheet's workbook (xlsx, xls or ods), which is not read. Save the sheet as CSV, or "
                    "copy its cells and paste them into the table of tasks.");
}

std::optional<std::string> unreadKind(std::string_view content)
{
    const std::string_view top = topOf(content);
    if (top.starts_with("\xd0\xcf\x11\xe0"))
        return workbookRefusal();
    if (top.starts_with("PAR1") && content.ends_with("PAR1")) {
        return Text::tr("it is a Parquet table, which is not read. Convert it to CSV, for example with pandas: "
                        "read_parquet(…).to_csv(…).");
    }
    if (top.starts_with("SQLite format 3"))
        return Text::tr("it is a database. Open it in the window, or give it to cloudloom runs or cloudloom stats.");
    if (hasLineStarting(top, "pegasus:") || hasLineStarting(top, "x-pegasus:")) {
        return Text::tr("it is a workflow in the YAML of Pegasus 5, which is not read. Convert a run of it to WfFormat "
                        "with WfCommons, which adds the run times, or open the DOT file that pegasus-graphviz makes.");
    }
    if (hasLineStarting(top, "------------ ") && top.find("JobID") != std::string_view::npos)
        return Text::tr("it is sacct's output in columns of fixed width, which cuts values short. Use sacct -P.");
    return looksLikeJson(top) ? unreadJson(content) : std::nullopt;
}

} // namespace cloudloom
