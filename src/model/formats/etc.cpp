#include "model/formats/etc.h"

#include "model/formats/cells.h"
#include "model/formats/named_matrix.h"
#include "model/formats/table_head.h"
#include "model/formats/task_columns.h"

#include <numeric>

namespace cloudloom {
namespace {

enum class Commas { InNumbers, BetweenNumbers };

using MatrixRow = std::vector<std::string_view>;

/// Calls `handle(row, line)` for each line after the titles, until it returns false.
void forEachMatrixRow(std::string_view text, Commas commas, const auto& handle)
{
    constexpr int mostTitleLines = 100;
    MatrixRow row;
    bool started = false;
    for (LineReader lines(text); lines.next() && (started || lines.number() <= mostTitleLines);) {
        const std::string_view line = lines.line();
        splitLoosely(line, commas == Commas::InNumbers ? ";" : ";,", row);
        if (row.empty() || isComment(row.front()))
            continue;
        started = started || (line.find_first_not_of("0123456789.,;+-eE\" \t") == std::string_view::npos &&
                              line.find_first_of("0123456789") != std::string_view::npos);
        if (started && !handle(row, lines.number()))
            return;
    }
}

struct MatrixShape {
    Commas commas;
    std::int64_t firstLine = 0;
    std::int64_t firstWidth = 0;
    /// What the first row says, if it has the form `tasks machines [code]`.
    double statedTasks = 0;
    double statedMachines = 0;
    /// Of the rows after the first. The width is 0 if they differ.
    std::int64_t values = 0;
    std::int64_t width = 0;
    bool allNumbers = true;

    bool countsAgree() const
    {
        return statedMachines > 0 && statedTasks * statedMachines == static_cast<double>(values);
    }
    /// The counts are hints: a first row that is unlike the others states the machines even if they are wrong.
    bool hasHeader() const
    {
        const bool fitsRows = width <= 1 || static_cast<double>(width) == statedMachines;
        return statedMachines > 0 && fitsRows && (countsAgree() || firstWidth != width);
    }
};

MatrixShape measureMatrix(std::string_view text, Commas commas)
{
    MatrixShape shape{commas};
    const auto count = [](std::string_view cell) {
        const double number = parseNumber(cell).value_or(0);
        return number >= 1 && number == std::floor(number) ? number : 0;
    };
    forEachMatrixRow(text, commas, [&](const MatrixRow& row, std::int64_t line) {
        shape.allNumbers = shape.allNumbers && std::ranges::all_of(row, NumberStyle::isNumber);
        if (shape.firstLine > 0) {
            shape.width = shape.values == 0 || shape.width == std::ssize(row) ? std::ssize(row) : 0;
            shape.values += std::ssize(row);
            return true;
        }
        shape.firstLine = line;
        shape.firstWidth = std::ssize(row);
        if ((row.size() == 2 || row.size() == 3) && count(row[0]) > 0) {
            shape.statedTasks = count(row[0]);
            shape.statedMachines = count(row[1]);
        }
        return true;
    });
    return shape;
}

/// Commas stand between the values only where that explains the file better than decimal commas do.
MatrixShape shapeOfMatrix(std::string_view text, int machines)
{
    const MatrixShape within = measureMatrix(text, Commas::InNumbers);
    if (text.find(',') == std::string_view::npos || (within.allNumbers && within.firstWidth > 1))
        return within;
    const MatrixShape between = measureMatrix(text, Commas::BetweenNumbers);
    const bool grid =
        machines > 1 && between.firstWidth == machines && (between.width == machines || between.values == 0);
    return between.countsAgree() || grid || (!within.allNumbers && between.firstWidth >= within.firstWidth) ? between
                                                                                                            : within;
}

int machinesOfMatrix(const InputFile& file, const MatrixShape& shape, int given)
{
    if (!shape.hasHeader() && given == 0) {
        throw file.error(
            shape.firstLine,
            Text::tr("the numbers have no header. For a matrix of run times, give the number of machines "
                     "(--machines) or a first line \"tasks machines\". For a task table, say what its columns hold "
                     "(--column runtime=2). For an SWF trace, choose that format (--format swf)."));
    }
    if (!shape.hasHeader()) {
        if (shape.width > 1 && shape.firstWidth == shape.width && shape.width != given)
            throw file.error(
                shape.firstLine,
                Text::tr("each row has %1 run times, but %2 machines were given.").arg(shape.width, given));
        return given;
    }
    if (shape.statedMachines > limits::kVms)
        throw file.error(shape.firstLine,
                         Text::tr("%1 machines are past the limit of %2.").arg(shape.statedMachines, limits::kVms));
    if (given > 0 && given != shape.statedMachines)
        throw file.error(shape.firstLine,
                         Text::tr("it states %1 machines, but %2 were given.").arg(shape.statedMachines, given));
    return static_cast<int>(shape.statedMachines);
}

Import readMatrix(const InputFile& file, const ImportOptions& options, Progress& progress)
{
    if (confidenceInNamedMatrix(file.text, options) > Confidence::None)
        return readNamedMatrix(file, options, progress);
    const MatrixShape shape = shapeOfMatrix(file.text, options.machines);
    if (shape.firstLine == 0)
        throw file.error(Text::tr("it holds no row of run times."));
    const int machines = machinesOfMatrix(file, shape, options.machines);
    if (shape.values / machines > limits::kTasks)
        throw file.error(Text::tr("the tasks are past the limit of %1.").arg(limits::kTasks));
    const auto forEachValue = [&](const auto& use) {
        std::int64_t firstWidth = 0;
        forEachMatrixRow(file.text, shape.commas, [&](const MatrixRow& row, std::int64_t line) {
            if (shape.hasHeader() && line == shape.firstLine)
                return true;
            for (const std::string_view cell : row)
                use(cell, line);
            firstWidth = firstWidth > 0 ? firstWidth : std::ssize(row);
            if (firstWidth == machines && std::ssize(row) < machines)
                throw file.error(line, Text::tr("the row has %n {run time|run times}, and there are %1 machines.",
                                                nullptr, row.size())
                                           .arg(machines));
            progress.report(0);
            return true;
        });
    };
    NumberStyle numbers(' ');
    forEachValue([&](std::string_view cell, std::int64_t) { numbers.observe(cell); });
    std::vector<double> seconds;
    std::int64_t lastLine = shape.firstLine;
    forEachValue([&](std::string_view cell, std::int64_t line) {
        try {
            seconds.push_back(std::get<double>(numbers.read(FieldInfo(), cell)));
        } catch (const InputError& error) {
            throw file.error(line, Text::tr("%1: %2.").arg(Text::tr("run time"), error.what()));
        }
        lastLine = line;
    });
    if (seconds.empty() || seconds.size() % machines != 0)
        throw file.error(
            lastLine, Text::tr("the last task has %1 of its %2 run times.").arg(seconds.size() % machines, machines));
    Import imported{scenarioOfMatrix(seconds, machines, options.referenceMips)};
    if (shape.hasHeader() && !shape.countsAgree()) {
        imported.warnings.push_back(Text::tr("The first line states %n {task|tasks}, and the file holds %1.", nullptr,
                                             static_cast<std::int64_t>(shape.statedTasks))
                                        .arg(imported.scenario.tasks.size()));
    }
    return imported;
}

Confidence confidenceInMatrix(std::string_view text, const ImportOptions& options)
{
    if (const Confidence named = confidenceInNamedMatrix(text, options); named > Confidence::None)
        return named;
    MatrixRow first;
    forEachMatrixRow(topOf(text), Commas::BetweenNumbers, [&](const MatrixRow& row, std::int64_t) {
        first = row;
        return false;
    });
    // A trace has -1 for what is unknown, and a run time is never negative.
    const auto negative = [](std::string_view cell) { return cell.starts_with('-'); };
    if (first.empty() || std::ranges::any_of(first, negative))
        return Confidence::None;
    const auto head = findTableHead(text, {});
    if (head && head->titled && head->titles.size() > 1 && headerScore(head->titles, {}) > 1 && head->separator != ' ')
        return Confidence::None;
    if (options.machines > 0)
        return Confidence::Likely;
    if (first.size() == 1)
        return Confidence::None;
    // Its first line, "tasks machines", is borne out by the others.
    const MatrixShape shape = shapeOfMatrix(topOf(text), 0);
    const bool stated = shape.hasHeader() && (shape.width > 0 || shape.countsAgree());
    return stated ? Confidence::Likely : Confidence::Possible;
}

} // namespace

Scenario scenarioOfMatrix(const std::vector<double>& seconds, int machines, double referenceMips, const Names& taskIds,
                          const Names& vmIds)
{
    const auto idOf = [](const Names& ids, char letter, std::size_t index) {
        return index < ids.size() && !ids[index].empty() ? ids[index] : letter + std::to_string(index + 1);
    };
    Scenario scenario{.referenceMips = referenceMips};
    for (int machine = 0; machine < machines; ++machine)
        scenario.vms.push_back({.id = idOf(vmIds, 'm', machine), .mips = referenceMips});
    for (auto value = seconds.begin(); value != seconds.end();) {
        Task task{.id = idOf(taskIds, 't', scenario.tasks.size())};
        task.length = std::accumulate(value, value + machines, 0.0) / machines * referenceMips;
        for (const Vm& vm : scenario.vms)
            task.details.edit().runtimes[vm.id] = *value++;
        scenario.tasks.push_back(std::move(task));
    }
    return scenario;
}

Format etcFormat()
{
    return {"etc",       Text::tr("ETC matrix"), {"*.etc", "*.0", "*.txt", "*.csv"}, confidenceInMatrix, readMatrix,
            {"machines"}};
}

} // namespace cloudloom
