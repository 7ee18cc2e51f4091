#include "model/formats/load_table.h"

#include "model/formats/task_columns.h"
#include "model/formats/time_table.h"
#include "model/formats/unread_kinds.h"
#include "model/scenario/service_presets.h"

#include <ranges>
#include <set>

namespace cloudloom {
namespace {

constexpr double kMostTableLoads = 50'000'000;

bool titleHas(std::string_view title, std::initializer_list<std::string_view> words)
{
    const std::string lower = lowerCase(title);
    return std::ranges::any_of(words, [&](std::string_view word) { return lower.find(word) != std::string::npos; });
}

bool namesVms(std::string_view title)
{
    static const Names words{"vm",  "service", "machine", "virtualmachine", "instance", "server",   "node", "container",
                             "pod", "host",    "app",     "application",    "series",   "variable", ""};
    const std::string name = bareTitle(title);
    return !name.empty() && std::ranges::any_of(words, [&](const std::string& word) {
        return name == word || name == word + "id" || name == word + "name";
    });
}

/// Higher for a title that names the load of a CPU more surely; 0 if it does not.
int loadRank(std::string_view title)
{
    const bool percent = titleHas(title, {"%", "percent", "pct"});
    if (titleHas(title, {"mem", "ram", "disk", "net", "core", "capacity", "mhz", "upload", "download", "payload"}))
        return 0;
    return (titleHas(title, {"load", "util", "usage", "demand"}) ? 2 : 0) + (titleHas(title, {"cpu"}) ? 2 : 0) +
           (percent || bareTitle(title) == "value" ? 1 : 0);
}

/// 100 or 1 if the text says that loads are percentages or shares, and else 0.
double fullLoadIn(std::string_view text)
{
    if (titleHas(text, {"%", "percent", "pct"}))
        return 100;
    return titleHas(text, {"share", "fraction", "0-1", "0..1"}) && !titleHas(text, {"100"}) ? 1 : 0;
}

/// Which columns hold what.
struct LoadColumns {
    /// Throws InputError with the cause, but not the place.
    LoadColumns(const TableHead& head, const Names& choices) : time(head, choices)
    {
        const ColumnChoice chosen = columnChoice(head, choices, "load");
        vm = columnChoice(head, choices, "vm").column;
        unit = chosen.unit;
        for (std::size_t column = 0; column < head.titles.size(); ++column) {
            const bool hasText =
                std::ranges::any_of(head.rows, [&](const Names& row) { return !isUnknownMark(cellAt(row, column)); });
            const bool unnamed = head.titled && head.titles[column].empty() && column < time.column();
            if (!time.uses(column) && column != vm && !unnamed)
                (hasText && !holdsNumbers(head, column) ? texts : loads).push_back(column);
        }
        if (!vm)
            findVms(head);
        if (chosen.column) {
            loads = {*chosen.column};
        } else if (vm && loads.size() > 1) {
            const auto rank = [&](std::size_t column) { return loadRank(head.titles[column]); };
            const int best = rank(std::ranges::max(loads, {}, rank));
            std::erase_if(loads, [&](std::size_t column) { return rank(column) < best; });
        }
    }

    void findVms(const TableHead& head)
    {
        const auto named = [&](std::size_t column) { return namesVms(head.titles[column]); };
        const auto isLoad = [&](std::size_t column) { return loadRank(head.titles[column]) > 0; };
        if (const auto text = std::ranges::find_if(texts, named); text != texts.end()) {
            vm = *text;
        } else if (texts.size() == 1 && loads.size() == 1) {
            vm = texts.front();
        } else if (const auto numbered = std::ranges::find_if(loads, named);
                   numbered != loads.end() && std::ranges::any_of(loads, isLoad) && !isLoad(*numbered)) {
            vm = *numbered;
            loads.erase(numbered);
        }
    }

    TimeColumn time;
    /// Without it, each of the `loads` is a VM.
    std::optional<std::size_t> vm;
    std::vector<std::size_t> loads;
    std::vector<std::size_t> texts;
    std::string unit;
};

class LoadTableReader {
public:
    LoadTableReader(const InputFile& file, TableHead head, LoadColumns columns, const ImportOptions& options)
        : m_file(file),
          m_head(std::move(head)),
          m_columns(std::move(columns)),
          m_options(options),
          m_numbers(m_head.separator),
          m_fullLoad(options.fullLoad > 0 ? options.fullLoad : fullLoadIn(m_columns.unit))
    {
        if (m_fullLoad == 0 && !m_columns.unit.empty())
            throw m_file.error(Text::tr("the unit of the loads must be share or percent."));
    }

    Import read(Progress& progress)
    {
        nameColumns();
        forEachTableRow(m_file, m_head, Blanks::Trimmed, progress, [&](const Names& row, std::int64_t) {
            m_columns.time.observe(row, m_numbers);
            for (const std::size_t column : m_columns.loads)
                m_numbers.observe(withoutPercentSign(cellAt(row, column)));
        });
        forEachTableRow(m_file, m_head, Blanks::Trimmed, progress, [&](const Names& row, std::int64_t line) {
            try {
                readRow(row, line);
            } catch (const InputError& error) {
                throw m_file.error(line, std::string(error.what()) + '.');
            }
        });
        if (const auto assumed = m_columns.time.assumption())
            m_imported.warnings.push_back(*assumed);
        settleUnit();
        makeServices(progress);
        return std::move(m_imported);
    }

private:
    void nameColumns()
    {
        m_imported.columns = {m_columns.time.choice()};
        for (const std::size_t column : m_columns.loads) {
            const std::string& title = m_head.titles[column];
            // A VM may be called "fileshare".
            m_fullInTitle.push_back(m_columns.vm ? fullLoadIn(title)
                                                 : (title.ends_with('%') ? 100 : fullLoadIn(unitInTitle(title))));
            if (m_columns.vm)
                continue;
            std::string id(trimmed(withoutPercentSign(m_fullInTitle.back() > 0 ? titleWithoutUnit(title) : title)));
            id = id.empty() ? "vm" + std::to_string(m_series.size() + 1) : id;
            try {
                if (m_indexOf.contains(composedText(id)))
                    throw InputError(Text::tr("two columns have the name %1").arg(excerpt(id)));
                seriesOf(id);
            } catch (const InputError& error) {
                throw m_file.error(m_head.line, std::string(error.what()) + '.');
            }
        }
        if (m_columns.vm) {
            m_imported.columns.push_back("vm=" + nameOfColumn(m_head, *m_columns.vm));
            m_imported.columns.push_back("load=" + nameOfColumn(m_head, m_columns.loads.front()));
        } else if (!m_columns.texts.empty()) {
            m_imported.warnings.push_back(
                Text::tr("Columns without numbers were skipped: %1. The first is %2.")
                    .arg(m_columns.texts.size(), excerpt(nameOfColumn(m_head, m_columns.texts.front()))));
        }
    }

    std::size_t seriesOf(const std::string& id)
    {
        const auto [entry, isNew] = m_indexOf.try_emplace(composedText(id), m_series.size());
        if (isNew) {
            requireUtf8(id);
            if (id.empty())
                throw InputError(Text::tr("the row names no VM"));
            if (std::ssize(m_series) == limits::kVms)
                throw InputError(Text::tr("the VMs are past the limit of %1").arg(limits::kVms));
            m_ids.emplace_back(unguardedText(id));
            m_series.emplace_back();
        }
        return entry->second;
    }

    void readRow(const Names& row, std::int64_t line)
    {
        const auto isMissing = [&](std::size_t column) { return isUnknownMark(cellAt(row, column)); };
        if (std::ranges::all_of(m_columns.loads, isMissing)) {
            ++m_imported.skipped;
            return;
        }
        if (std::ranges::any_of(row | std::views::drop(m_head.titles.size()), std::not_fn(&std::string::empty)))
            throw InputError(Text::tr("the row has more cells than the table has columns"));
        const double time = m_columns.time.read(row, m_numbers);
        if (!m_columns.vm)
            m_rowTimes.push_back({time, 0});
        for (std::size_t index = 0; index < m_columns.loads.size(); ++index) {
            const std::string_view cell = cellAt(row, m_columns.loads[index]);
            if (isUnknownMark(cell))
                continue;
            const double number = m_numbers.read(withoutPercentSign(cell));
            const double full = cell.ends_with('%') ? 100 : (m_fullLoad > 0 ? m_fullLoad : m_fullInTitle[index]);
            if (number < 0 || number > (full > 0 ? full : 100)) {
                throw InputError((full == 1 ? Text::tr("the load %1 is not a share from 0 to 1")
                                            : Text::tr("the load %1 is not a percentage from 0 to 100"))
                                     .arg(excerpt(cell)));
            }
            note(number, full, line);
            m_series[m_columns.vm ? seriesOf(std::string(cellAt(row, *m_columns.vm))) : index].push_back(
                {time, full > 0 ? number / full : number});
        }
    }

    void note(double number, double full, std::int64_t line)
    {
        m_values += 1;
        if (static_cast<double>(m_values) > kMostTableLoads)
            throw InputError(Text::tr("the loads are past the limit of %1").arg(kMostTableLoads));
        m_sawUnit |= full > 0 && number > 0;
        m_sawFraction |= full == 0 && number != std::floor(number);
        if (full == 0 && number > m_largestBare) {
            m_largestBare = number;
            m_lineOfLargest = line;
        }
    }

    /// For the numbers that came without a unit.
    void settleUnit()
    {
        if (m_largestBare == 0)
            return;
        if (m_sawUnit) {
            throw m_file.error(m_lineOfLargest,
                               Text::tr("the load %1 has no unit, and other loads have one. Choose the "
                                        "unit of the loads (--load-unit).")
                                   .arg(m_largestBare));
        }
        // Measured shares can overshoot 1 a little, and whole percentages of idle VMs are 0 and 1.
        if (m_largestBare < 2 && (m_largestBare > 1 || !m_sawFraction)) {
            throw m_file.error(m_lineOfLargest, Text::tr("the largest load is %1, so the loads may be shares or "
                                                         "percentages. Choose the unit of the loads (--load-unit).")
                                                    .arg(m_largestBare));
        }
        m_imported.warnings.push_back(
            m_largestBare > 1
                ? Text::tr("The loads were read as percentages, since the largest is %1.").arg(m_largestBare)
                : Text::tr("The loads were read as shares, since none is above 1.").str());
        for (TimedValues& values : m_series) {
            for (TimedValue& each : values)
                each.value /= m_largestBare > 1 ? 100 : 1;
        }
    }

    void makeServices(Progress& progress)
    {
        if (m_values == 0)
            throw m_file.error(Text::tr("the table has no loads."));
        std::int64_t repeats = 0;
        double origin = kInfinity;
        for (TimedValues& values : m_series) {
            repeats += tidyTimedValues(values);
            origin = values.empty() ? origin : std::min(origin, values.front().time);
        }
        try {
            requireFewRepeats(repeats, m_values - repeats);
        } catch (const InputError& error) {
            throw m_file.error(error.what());
        }
        Scenario& scenario = m_imported.scenario;
        // Empty cells must not lengthen the step.
        tidyTimedValues(m_rowTimes);
        const double usual = m_columns.vm ? usualStep(m_series) : usualStep({m_rowTimes});
        const double step = m_options.loadStep > 0 ? m_options.loadStep : usual;
        scenario.loadStep = step > 0 ? step : scenario.loadStep;
        double steps = 0;
        for (const TimedValues& values : m_series)
            steps += stepsToLast(values, origin, scenario.loadStep);
        if (steps > std::min(kMostTableLoads, std::max(1e6, 1000 * static_cast<double>(m_values)))) {
            throw m_file.error(Text::tr("its times need %1 values at steps of %2 s, which is too many. Check the first "
                                        "time and the last, or choose a longer step (--load-step).")
                                   .arg(steps, scenario.loadStep));
        }
        EvenValues changes;
        std::int64_t late = 0;
        for (std::size_t index = 0; index < m_series.size(); ++index) {
            progress.throwIfCancelled();
            if (m_series[index].empty() || (m_options.limit > 0 && std::ssize(scenario.vms) == m_options.limit))
                continue;
            EvenValues even = atEvenSteps(m_series[index], origin, scenario.loadStep);
            changes.gaps += even.gaps;
            changes.offStep += even.offStep;
            late += m_series[index].front().time >= origin + scenario.loadStep;
            Vm& vm = scenario.vms.emplace_back(studySizes()[2]);
            vm.id = m_ids[index];
            vm.load = NumberList(std::move(even.values));
        }
        warnOfEvening(m_imported.warnings, repeats, changes, scenario.loadStep);
        m_imported.warnOf(late, Text::tr("VMs whose values start late, and which have no load until then: %1."));
        m_imported.warnOf(m_imported.skipped, Text::tr("Rows without a load were skipped: %1."));
        m_imported.warnOf(std::ranges::count_if(m_series, &TimedValues::empty),
                          Text::tr("Columns without any load were skipped: %1."));
        scenario.datacenters = {studyDatacenter(studyHostsFor(scenario.vms))};
    }

    const InputFile& m_file;
    TableHead m_head;
    LoadColumns m_columns;
    const ImportOptions& m_options;
    NumberStyle m_numbers;
    /// As ImportOptions::fullLoad: by the user's word, and by the title of each of the columns of loads.
    double m_fullLoad;
    std::vector<double> m_fullInTitle;
    Names m_ids;
    std::map<std::string, std::size_t> m_indexOf;
    std::vector<TimedValues> m_series;
    TimedValues m_rowTimes;
    std::int64_t m_values = 0;
    bool m_sawUnit = false;
    bool m_sawFraction = false;
    double m_largestBare = 0;
    std::int64_t m_lineOfLargest = 0;
    Import m_imported;
};

Import readLoadTable(const InputFile& file, const ImportOptions& options, Progress& progress)
{
    auto head = findTimeTableHead(file.text);
    std::optional<LoadColumns> columns;
    try {
        requireChoiceKeys(options.columns, {"time", "vm", "load"});
        if (head)
            columns.emplace(*head, options.columns);
        if (!columns || columns->loads.empty()) {
            throw InputError(Text::tr("a load table has a column of times and a column for each VM, or the three "
                                      "columns time, VM and load."));
        }
        if (columns->vm && columns->loads.size() > 1) {
            throw InputError(Text::tr("both %1 and %2 may hold the load. Choose the column (--column load=HEADER).")
                                 .arg(excerpt(nameOfColumn(*head, columns->loads[0])),
                                      excerpt(nameOfColumn(*head, columns->loads[1]))));
        }
    } catch (const InputError& error) {
        throw file.error(error.what());
    }
    return LoadTableReader(file, std::move(*head), std::move(*columns), options).read(progress);
}

bool mostlyLoads(const TableHead& head, const LoadColumns& columns)
{
    std::int64_t balance = 0;
    for (const Names& row : head.rows) {
        for (const std::size_t column : columns.loads) {
            std::string cell(withoutPercentSign(cellAt(row, column)));
            std::ranges::replace(cell, ',', '.');
            const double number = parseNumber(cell).value_or(-1);
            if (!isUnknownMark(cell))
                balance += number >= 0 && number <= 100 ? 1 : (NumberStyle::isNumber(cell) ? -3 : -1);
        }
    }
    return balance > 0;
}

Confidence confidenceInLoadTable(std::string_view text, const ImportOptions& options)
{
    const auto hasKey = [](const std::string& choice) {
        const std::string key = bareName(choice.substr(0, choice.find('=')));
        return key == "time" || key == "load";
    };
    if (!options.columns.empty())
        return std::ranges::any_of(options.columns, hasKey) ? Confidence::Certain : Confidence::None;
    const auto head = options.machines > 0 ? std::nullopt : findTimeTableHead(text);
    if (!head)
        return Confidence::None;
    const LoadColumns columns(*head, {});
    if (!columns.time.isEvident() || !mostlyLoads(*head, columns) || holdsResults(text))
        return Confidence::None;
    // In a matrix of run times, "t" stands above the numbers of the tasks.
    if (bareName(head->titles.front()) == "t" && cellAt(head->rows.front(), 0) == "1")
        return Confidence::None;
    const bool namedRows = columns.vm && loadRank(head->titles[columns.loads.front()]) > 1;
    const std::vector<TableColumn> asTasks = assignColumnsLoosely(*head, {});
    // "Time (s)" is also how a task table names its run times, and such a table stays one.
    if (head->titled && giveTimes(asTasks)) {
        if (!asTasks[columns.time.column()].holds(kRunTimeColumn))
            return Confidence::None;
        const bool told = namedRows || options.fullLoad > 0 || options.loadStep > 0;
        const bool onlyTimes = std::ranges::count(asTasks, nullptr, &TableColumn::role) + 1 == std::ssize(asTasks);
        return told ? Confidence::Certain : (onlyTimes ? Confidence::Faint : Confidence::None);
    }
    if (columns.vm)
        return namedRows || !namesTasks(head->titles[*columns.vm]) ? Confidence::Certain : Confidence::None;
    const auto ofTask = [&](std::size_t column) { return asTasks[column].own; };
    return columns.texts.size() < columns.loads.size() && !namesTasks(head->titles.front()) &&
                   std::ranges::none_of(columns.loads, ofTask)
               ? Confidence::Certain
               : Confidence::None;
}

} // namespace

Format loadTableFormat()
{
    return {"loads",       Text::tr("Load table"),  {"*.csv", "*.tsv", "*.txt"}, confidenceInLoadTable,
            readLoadTable, {"loadUnit", "loadStep"}};
}

} // namespace cloudloom
