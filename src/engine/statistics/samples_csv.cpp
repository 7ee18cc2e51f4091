#include "engine/statistics/samples_csv.h"

#include "model/formats/cells.h"

#include <set>

namespace cloudloom {
namespace {

enum Column { ScenarioColumn, AlgorithmColumn, SeedColumn, ValueColumn, DeterministicColumn, ColumnCount };

struct SampleHeader {
    char separator = ',';
    std::int64_t line = 0;
    Names titles;
    /// The positions of the columns, by Column.
    std::array<std::optional<std::size_t>, ColumnCount> at;
};

/// "Makespan (s)" gives "makespan".
std::string columnName(std::string_view title)
{
    const std::string name = bareName(title.substr(0, title.find_first_of("([")));
    return name.empty() ? std::string(title) : name;
}

void locateColumns(SampleHeader& header, const std::string& valueColumn)
{
    // The first name is ours, and wins over the others.
    const std::array<Names, ColumnCount> names{{{"scenario", "instance", "problem", "workload", "dataset"},
                                                {"algorithm", "method", "scheduler", "algo"},
                                                {"seed", "run", "repetition", "trial"},
                                                {columnName(valueColumn)},
                                                {"deterministic"}}};
    for (int column = 0; column < ColumnCount; ++column) {
        for (const std::string& name : names[column]) {
            const auto found = std::ranges::find(header.titles, name, columnName);
            if (!header.at[column] && found != header.titles.end())
                header.at[column] = found - header.titles.begin();
        }
    }
}

SampleHeader findSampleHeader(const InputFile& file, const std::string& valueColumn)
{
    std::optional<SampleHeader> near;
    for (LineReader lines(file.text); lines.next() && lines.number() <= kMostTitleLines;) {
        for (const char separator : {',', ';', '\t', '|'}) {
            SampleHeader header{separator, lines.number(), cellsOfLine(lines.line(), separator)};
            locateColumns(header, valueColumn);
            if (header.at[AlgorithmColumn] && header.at[ValueColumn])
                return header;
            if (header.at[AlgorithmColumn] && (!near || header.titles.size() > near->titles.size()))
                near = header;
        }
    }
    if (!near) {
        throw file.error(Text::tr("it is neither a database of runs nor a table with the header "
                                  "\"scenario,algorithm,seed,value\"."));
    }
    throw file.error(near->line, Text::tr("no column is named %1. Rename one, or choose it with --measure. The columns "
                                          "are: %2.")
                                     .arg(excerpt(valueColumn), join(near->titles)));
}

class SampleReader {
public:
    SampleReader(const InputFile& file, const std::string& valueColumn)
        : m_file(file), m_header(findSampleHeader(file, valueColumn)), m_style(m_header.separator)
    {
    }

    Samples read()
    {
        for (const std::optional<std::size_t>& position : m_header.at) {
            if (position && std::ranges::count(m_header.titles, columnName(m_header.titles[*position]), columnName) > 1)
                throw m_file.error(m_header.line,
                                   Text::tr("two columns are named %1.").arg(excerpt(m_header.titles[*position])));
        }
        m_samples.measure = m_header.titles[*m_header.at[ValueColumn]];
        forEachRun([&](const Names& cells, std::int64_t) { m_style.observe(cell(cells, ValueColumn)); });
        forEachRun([&](const Names& cells, std::int64_t line) { readRun(cells, line); });
        if (m_samples.algorithms().empty())
            throw m_file.error(Text::tr("it has a header, but no runs with a value."));
        if (m_withoutValue > 0)
            m_samples.warnings.push_back(Text::tr("Rows without a value, which are left out: %1.").arg(m_withoutValue));
        if (!m_respelled.empty()) {
            m_samples.warnings.push_back(Text::tr("Names that differ only in letter case are taken as one, such as %1.")
                                             .arg(excerpt(m_respelled)));
        }
        return std::move(m_samples);
    }

private:
    std::string_view cell(const Names& cells, Column column) const
    {
        const auto& position = m_header.at[column];
        return position && *position < cells.size() ? std::string_view(cells[*position]) : std::string_view();
    }

    void forEachRun(const std::function<void(const Names&, std::int64_t)>& handle) const
    {
        forEachRow(m_file, m_header.separator, [&](const Names& cells, std::int64_t line) {
            const auto filled = std::ranges::count_if(cells, [](const std::string& text) { return !text.empty(); });
            // Files that were joined end to end repeat the header.
            const bool header = std::ranges::all_of(std::array{AlgorithmColumn, ValueColumn}, [&](Column column) {
                return columnName(cell(cells, column)) == columnName(cell(m_header.titles, column));
            });
            const bool comment =
                filled > 0 && cells.front().starts_with('#') && !NumberStyle::isNumber(cell(cells, ValueColumn));
            try {
                if (line > m_header.line && filled > 0 && !header && !comment)
                    handle(cells, line);
            } catch (const InputError& error) {
                throw m_file.error(line, error.what());
            }
            return true;
        });
    }

    FieldValue field(const Names& cells, Column column, FieldKind kind) const
    {
        try {
            return m_style.read({.kind = kind, .minimum = -limits::kLargest}, cell(cells, column));
        } catch (const InputError& error) {
            throw InputError(Text::tr("column %1: %2.").arg(cell(m_header.titles, column), error.what()));
        }
    }

    /// In the spelling in which it first came.
    const std::string& name(const Names& cells, Column column)
    {
        const std::string text = composedText(std::get<std::string>(field(cells, column, FieldKind::Text)));
        if (text.empty())
            throw InputError(Text::tr("column %1 is empty.").arg(cell(m_header.titles, column)));
        const std::string& first = m_spellings.try_emplace({column, lowerCase(text)}, text).first->second;
        if (first != text)
            m_respelled = text;
        return first;
    }

    void readRun(const Names& cells, std::int64_t line)
    {
        if (std::any_of(cells.begin() + std::min(std::ssize(cells), std::ssize(m_header.titles)), cells.end(),
                        [](const std::string& text) { return !text.empty(); })) {
            throw InputError(Text::tr("the row has more cells than the header. A decimal comma needs quotes around the "
                                      "number, or semicolons between the cells."));
        }
        if (std::set<std::string>{"", "-", "na", "n/a", "#n/a", "nan", "null", "none"}.contains(
                lowerCase(cell(cells, ValueColumn)))) {
            ++m_withoutValue;
            return;
        }
        const int scenario =
            m_samples.scenario(m_header.at[ScenarioColumn] ? name(cells, ScenarioColumn) : m_file.stem());
        const int algorithm = m_samples.algorithm(name(cells, AlgorithmColumn));
        if (const std::string seed(cell(cells, SeedColumn)); !seed.empty()) {
            if (const auto [earlier, fresh] = m_lines.try_emplace({scenario, algorithm, seed}, line); !fresh) {
                throw InputError(Text::tr("line %1 has the same scenario, algorithm and seed. A run that counts twice "
                                          "would falsify the tests.")
                                     .arg(earlier->second));
            }
        }
        Sample& sample = m_samples.at(scenario, algorithm);
        sample.values.push_back(std::get<double>(field(cells, ValueColumn, FieldKind::Number)));
        sample.deterministic = sample.values.size() == 1 && !cell(cells, DeterministicColumn).empty() &&
                               std::get<bool>(field(cells, DeterministicColumn, FieldKind::Flag));
    }

    const InputFile& m_file;
    SampleHeader m_header;
    NumberStyle m_style;
    Samples m_samples;
    std::map<std::pair<Column, std::string>, std::string> m_spellings;
    std::string m_respelled;
    std::map<std::tuple<int, int, std::string>, std::int64_t> m_lines;
    std::int64_t m_withoutValue = 0;
};

} // namespace

Samples readSamples(const InputFile& file, const std::string& valueColumn)
{
    return SampleReader(file, valueColumn).read();
}

} // namespace cloudloom
