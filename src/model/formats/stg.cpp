#include "model/formats/stg.h"

#include "model/formats/cells.h"
#include "model/formats/table_head.h"
#include "model/formats/timed_graph.h"
#include "model/scenario/name_index.h"
#include "model/scenario/presets.h"

namespace cloudloom {
namespace {

struct StgRecord {
    double number = 0;
    double seconds = 0;
    /// The number of each, and the time that its data takes.
    std::vector<std::pair<double, double>> predecessors;
    std::int64_t line = 0;
};

/// Its errors have the cause; line() is the place.
class StgScanner {
public:
    explicit StgScanner(std::string_view text) : m_lines(text) {}

    std::int64_t line() const { return m_lines.number(); }
    double fractionRead() const { return m_lines.fractionRead(); }

    /// The tasks, and the processors or 0. Titles may stand above them.
    std::pair<double, double> readCounts()
    {
        while (nextRow() && line() < kMostTitleLines && !parseNumber(m_cells.front())) {
        }
        if (m_cells.empty() || m_cells.size() > 2)
            throw InputError(Text::tr("an STG file starts with the number of its tasks."));
        return {whole(0, limits::kTasks), m_cells.size() == 2 ? whole(1, limits::kVms) : 0};
    }

    /// Predecessors follow in the same line, alone or each with its cost, or with their costs in a line each.
    std::optional<StgRecord> readRecord()
    {
        if (!nextRow())
            return std::nullopt;
        if (m_cells.size() < 3)
            throw InputError(Text::tr("a task has its number, its time and the count of its predecessors."));
        StgRecord record{whole(0, limits::kLargest), number(1), {}, line()};
        const auto count = static_cast<std::size_t>(whole(2, limits::kTasks));
        const std::size_t listed = m_cells.size() - 3;
        for (std::size_t i = 0; i < count && listed == count; ++i)
            record.predecessors.emplace_back(number(3 + i), 0);
        for (std::size_t i = 0; i < count && listed == 2 * count; ++i)
            record.predecessors.emplace_back(number(3 + 2 * i), number(4 + 2 * i));
        for (std::size_t i = 0; i < count && listed == 0 && nextRow() && m_cells.size() == 2; ++i)
            record.predecessors.emplace_back(number(0), number(1));
        if (record.predecessors.size() != count || (count == 0 && listed > 0)) {
            throw InputError(
                Text::tr("the task %1 should have %n {predecessor|predecessors}, and has %2.", nullptr, count)
                    .arg(record.number, std::max(listed, record.predecessors.size())));
        }
        return record;
    }

private:
    bool nextRow()
    {
        while (m_lines.next()) {
            const std::string_view text = m_lines.line();
            splitLoosely(text, text.find_first_of("; \t") == std::string_view::npos ? "," : ";", m_cells);
            if (!m_cells.empty() && !isComment(m_cells.front()))
                return true;
        }
        m_cells.clear();
        return false;
    }

    double checked(std::size_t cell, const FieldInfo& field) const
    {
        try {
            return std::get<double>(NumberStyle(' ').read(field, m_cells[cell]));
        } catch (const InputError& error) {
            throw InputError(Text::tr("field %1: %2.").arg(cell + 1, error.what()));
        }
    }

    double number(std::size_t cell) const { return checked(cell, {}); }
    double whole(std::size_t cell, double most) const
    {
        return checked(cell, {.kind = FieldKind::Whole, .maximum = most});
    }

    LineReader m_lines;
    std::vector<std::string_view> m_cells;
};

Confidence confidenceInStg(std::string_view text, const ImportOptions&)
{
    constexpr int enough = 8;
    int records = 0;
    bool joined = false;
    try {
        StgScanner scanner(topOf(text));
        scanner.readCounts();
        double last = 0;
        for (std::optional<StgRecord> record; records < enough && (record = scanner.readRecord()); ++records) {
            if (records == 0 ? record->number > 1 || !record->predecessors.empty() : record->number != last + 1)
                break;
            last = record->number;
            joined |= !record->predecessors.empty();
        }
    } catch (const InputError&) {
        // What came before the fault decides, and the reader will name it.
        if (records < 2)
            return records == 1 ? Confidence::Possible : Confidence::None;
    }
    return records == 0 ? Confidence::None : joined && records >= 3 ? Confidence::Certain : Confidence::Likely;
}

Import readStg(const InputFile& file, const ImportOptions& options, Progress& progress)
{
    Import imported{defaultPlatform()};
    Scenario& scenario = imported.scenario;
    scenario.referenceMips = options.referenceMips;
    StgScanner scanner(file.text);
    std::pair<double, double> counts;
    std::vector<std::int64_t> lines;
    std::vector<std::int64_t> edgeLines;
    try {
        counts = scanner.readCounts();
        while (const auto record = scanner.readRecord()) {
            // The count may or may not include the empty entry and exit tasks.
            if (std::ssize(lines) == std::min<double>(counts.first + 2, limits::kTasks))
                throw InputError(Text::tr("the first line states %n {task|tasks}, and more follow.", nullptr,
                                          static_cast<std::int64_t>(counts.first))
                                     .str());
            const std::string id = exactText(record->number);
            scenario.tasks.push_back({.id = id, .length = record->seconds * options.referenceMips});
            lines.push_back(record->line);
            for (const auto& [parent, seconds] : record->predecessors)
                scenario.edges.push_back({exactText(parent), id, seconds});
            edgeLines.resize(scenario.edges.size(), record->line);
            if (std::ssize(scenario.edges) > limits::kEdges)
                throw InputError(Text::tr("the edges are past the limit of %1.").arg(limits::kEdges));
            progress.report(scanner.fractionRead());
        }
    } catch (const InputError& error) {
        throw file.error(scanner.line(), error.what());
    }
    const auto held = static_cast<double>(lines.size());
    if (lines.empty() || (held != counts.first && held != counts.first + 2))
        throw file.error(Text::tr("the first line states %n {task|tasks}, and the file holds %1.", nullptr,
                                  static_cast<std::int64_t>(counts.first))
                             .arg(held));
    const NameIndex names(scenario.tasks);
    if (!names.repeated().empty()) {
        const int twin = names.repeated().front();
        throw file.error(lines[twin], Text::tr("another task has the id %1.").arg(excerpt(scenario.tasks[twin].id)));
    }
    for (std::size_t edge = 0; edge < scenario.edges.size(); ++edge) {
        if (const std::string& parent = scenario.edges[edge].from; !names.find(parent))
            throw file.error(edgeLines[edge], Text::tr("there is no task %1.").arg(excerpt(parent)));
    }
    mergeRepeatedEdges(imported);
    sizeEdgesByTime(imported);
    if (counts.second > 0) {
        scenario.vms = {{.id = "p",
                         .count = static_cast<int>(counts.second),
                         .mips = options.referenceMips,
                         .bandwidth = scenario.vms.front().bandwidth}};
    }
    return imported;
}

} // namespace

Format stgFormat()
{
    return {"stg", Text::tr("STG task graph"), {"*.stg"}, confidenceInStg, readStg, {"referenceMips"}};
}

} // namespace cloudloom
