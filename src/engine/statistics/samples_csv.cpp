#include "engine/statistics/samples_csv.h"

#include "model/formats/cells.h"

#include <ranges>
#include <tuple>

namespace cloudloom {
namespace {

class SampleReader {
public:
    SampleReader(const InputFile& file, const ColumnRoles& named)
        : m_file(file), m_columns(findResultColumns(file, named)), m_style(m_columns.separator)
    {
        m_samples.warnings = settleColumns(file, m_columns);
        for (std::size_t column = 0; column < m_columns.roles.size(); ++column)
            m_at[*m_columns.roles[column]].push_back(column);
        for (const char* metric : {"energy", "overloadShare", "migrations", "slaViolation"}) {
            if (const auto title = std::ranges::find(m_columns.titles, metric); title != m_columns.titles.end())
                m_outcomeColumns.push_back(title - m_columns.titles.begin());
        }
    }

    Samples read()
    {
        const std::vector<std::size_t>& values = m_at[ColumnRole::Value];
        if (!m_columns.wide()) {
            m_samples.measure = m_columns.titles[values.front()];
            m_samples.largerIsBetter =
                isScore(m_samples.measure) ||
                (m_samples.measure == "value" && std::ranges::count(m_columns.titles, kLargerIsBetterColumn) > 0);
        }
        m_columns.forEachRun(m_file, [&](const Names& cells, std::int64_t) {
            for (const std::size_t column : values)
                m_style.observe(cells[column]);
        });
        m_columns.forEachRun(m_file, [&](const Names& cells, std::int64_t line) {
            if (isSummaryRow(cells)) {
                m_samples.warnings.push_back(Text::tr("Line %1 sums up the others, and is left out.").arg(line));
                return;
            }
            for (const std::size_t column : values)
                readRun(cells, column, line);
        });
        if (m_samples.algorithms().empty())
            throw m_file.error(Text::tr("it has a header, but no runs with a value."));
        if (m_withoutValue > 0)
            m_samples.generalCaveats.push_back(
                Text::tr("Runs without a value, which are left out: %1.").arg(m_withoutValue));
        if (!m_respelled.empty()) {
            m_samples.warnings.push_back(Text::tr("Names that differ only in letter case are taken as one, such as %1.")
                                             .arg(excerpt(m_respelled)));
        }
        return std::move(m_samples);
    }

private:
    FieldValue field(const Names& cells, std::size_t column, FieldKind kind) const
    {
        try {
            return m_style.read({.kind = kind, .minimum = -limits::kLargest}, cells[column]);
        } catch (const InputError& error) {
            throw InputError(Text::tr("column %1: %2.").arg(m_columns.titles[column], error.what()));
        }
    }

    /// Nothing if there is no such column, or its cell is empty.
    template <class Value>
    std::optional<Value> optional(const Names& cells, ColumnRole role, FieldKind kind)
    {
        if (m_at[role].empty() || lacksValue(cells[m_at[role].front()]))
            return std::nullopt;
        return std::get<Value>(field(cells, m_at[role].front(), kind));
    }

    /// Such as "Montage (tasks=100)", in the spelling in which it first came.
    const std::string& name(const Names& cells, ColumnRole role)
    {
        Names words;
        Names settings;
        for (const std::size_t column : m_at[role]) {
            const std::string& title = m_columns.titles[column];
            const std::string text = composedText(std::get<std::string>(field(cells, column, FieldKind::Text)));
            if (text.empty() && (m_at[role].size() == 1 || holdsNames(title)))
                throw InputError(Text::tr("column %1 is empty.").arg(title));
            if (words.empty() && !text.empty() && (holdsNames(title) || !NumberStyle::isNumber(text)))
                words.push_back(text);
            else if (!text.empty())
                settings.push_back(join({title, text}, "="));
        }
        if (!settings.empty())
            words.push_back(words.empty() ? join(settings) : '(' + join(settings) + ')');
        const std::string text = join(words, " ");
        const std::string& first = m_spellings.try_emplace({role, lowerCase(text)}, text).first->second;
        if (first != text)
            m_respelled = text;
        return first;
    }

    /// Tables for papers end in one, which would count as another scenario.
    bool isSummaryRow(const Names& cells) const
    {
        static const std::set<std::string> words{"total",   "sum",     "mean",       "average", "avg",
                                                 "median",  "overall", "wins",       "rank",    "meanrank",
                                                 "avgrank", "geomean", "averagerank"};
        return m_columns.wide() && std::ranges::any_of(cells, [](const std::string& cell) {
                   return !NumberStyle::isNumber(cell) && words.contains(bareName(cell));
               });
    }

    /// Empty if the row has none.
    std::string seedOf(const Names& cells)
    {
        Names seed;
        for (const std::size_t column : m_at[ColumnRole::Seed])
            seed.push_back(cells[column]);
        return join(seed, "").empty() ? std::string() : join(seed);
    }

    /// A number for the row's seed, if the row says that it is paired by that.
    std::optional<std::uint64_t> drawOf(const Names& cells)
    {
        if (!optional<bool>(cells, ColumnRole::Paired, FieldKind::Flag).value_or(false))
            return std::nullopt;
        const std::string seed = seedOf(cells);
        if (seed.empty())
            throw InputError(Text::tr("the run is said to be paired, but it has no seed."));
        return m_draws.try_emplace(seed, m_draws.size()).first->second;
    }

    void requireFreshSeed(const Names& cells, int scenario, int algorithm, std::int64_t line)
    {
        const std::string seed = seedOf(cells);
        if (seed.empty())
            return;
        if (const auto [earlier, fresh] = m_lines.try_emplace({scenario, algorithm, seed}, line); !fresh) {
            throw InputError(Text::tr("line %1 has the same scenario, algorithm and seed. A run that counts twice "
                                      "would falsify the tests.")
                                 .arg(earlier->second));
        }
    }

    /// Nothing unless the row has all four figures of a run on services, as in our own table of runs.
    std::optional<ServiceOutcome> outcomeIn(const Names& cells) const
    {
        const auto isNumber = [&](std::size_t column) { return NumberStyle::isNumber(cells[column]); };
        if (m_columns.wide() || std::ranges::count_if(m_outcomeColumns, isNumber) < 4)
            return std::nullopt;
        const auto at = [&](int place) {
            return std::get<double>(field(cells, m_outcomeColumns[place], FieldKind::Number));
        };
        return ServiceOutcome{at(0), at(1), at(2), at(3)};
    }

    void readRun(const Names& cells, std::size_t valueColumn, std::int64_t line)
    {
        const auto stated = optional<double>(cells, ColumnRole::Excess, FieldKind::Number);
        const auto feasible = optional<bool>(cells, ColumnRole::Feasible, FieldKind::Flag);
        // In our own tables, the success rate is a measure of every run.
        m_samples.ofSuccess |= feasible.has_value() && m_columns.titles[valueColumn] == "successRate";
        // Misses of an unknown size are tied.
        const double excess = m_samples.ofSuccess || feasible.value_or(stated <= 0) ? 0 : (stated > 0 ? *stated : 1);
        if (excess == 0 && lacksValue(cells[valueColumn])) {
            ++m_withoutValue;
            return;
        }
        m_samples.constrained |= !m_samples.ofSuccess && (excess > 0 || stated);
        const int scenario =
            m_samples.scenario(m_at[ColumnRole::Scenario].empty() ? m_file.stem() : name(cells, ColumnRole::Scenario));
        const int algorithm = m_samples.algorithm(
            m_columns.wide() ? composedText(std::string(unguardedText(m_columns.titles[valueColumn])))
                             : name(cells, ColumnRole::Algorithm));
        requireFreshSeed(cells, scenario, algorithm, line);
        Sample& sample = m_samples.at(scenario, algorithm);
        sample.add(excess > 0 ? 0 : std::get<double>(field(cells, valueColumn, FieldKind::Number)), excess,
                   drawOf(cells));
        if (const auto outcome = outcomeIn(cells))
            sample.outcomes.push_back(*outcome);
        sample.deterministic =
            sample.runs() == 1 && optional<bool>(cells, ColumnRole::Deterministic, FieldKind::Flag).value_or(false);
        if (const auto knows = optional<bool>(cells, ColumnRole::KnowsFuture, FieldKind::Flag))
            m_samples.knowsFuture[algorithm] = *knows;
        const std::string notes = optional<std::string>(cells, ColumnRole::Notes, FieldKind::Text).value_or("");
        for (const auto note : std::views::split(notes, kCaveatSeparator))
            m_samples.addCaveat(scenario, algorithm, {note.begin(), note.end()});
    }

    const InputFile& m_file;
    ResultColumns m_columns;
    std::map<ColumnRole, std::vector<std::size_t>> m_at;
    std::vector<std::size_t> m_outcomeColumns;
    NumberStyle m_style;
    Samples m_samples;
    std::map<std::pair<ColumnRole, std::string>, std::string> m_spellings;
    std::string m_respelled;
    std::map<std::tuple<int, int, std::string>, std::int64_t> m_lines;
    std::map<std::string, std::uint64_t> m_draws;
    std::int64_t m_withoutValue = 0;
};

} // namespace

Samples readSamples(const InputFile& file, const ColumnRoles& named)
{
    return SampleReader(file, named).read();
}

} // namespace cloudloom
