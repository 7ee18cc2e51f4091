#include "model/formats/dot.h"

#include "model/formats/dot_graph.h"
#include "model/formats/quantities.h"
#include "model/formats/table_head.h"
#include "model/formats/timed_graph.h"
#include "model/scenario/presets.h"

namespace cloudloom {
namespace {

/// As Graphviz shows it.
std::string dotUnescaped(std::string_view text)
{
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view rest = text.substr(at);
        plain += rest.starts_with("\\n") ? '\n' : text[at];
        at += rest.starts_with("&amp;") ? 4 : rest.starts_with("\\n") || rest.starts_with("\\\\");
    }
    return plain;
}

/// The number in a label whose last line is such as "1500 MI".
std::optional<double> amountInLabel(std::string_view label, std::string_view unit)
{
    label = label.substr(label.rfind('\n') + 1);
    return label.ends_with(unit) ? parseNumber(trimmed(label.substr(0, label.size() - unit.size()))) : std::nullopt;
}

int groupCount(std::string_view label)
{
    const double count = parseNumber(label.substr(0, label.find('\n'))).value_or(0);
    return static_cast<int>(std::clamp<double>(count, 0, limits::kTasks + 1));
}

class DotReader {
public:
    DotReader(const InputFile& file, const ImportOptions& options, Progress& progress)
        : m_file(file), m_options(options), m_graph(parseDot(file, progress)), m_import{defaultPlatform()}
    {
    }

    Import read()
    {
        if (m_graph.nodes.empty())
            throw m_file.error(Text::tr("the workflow has no tasks."));
        m_import.scenario.referenceMips = m_options.referenceMips;
        readNodes();
        readEdges();
        m_import.warnOf(m_negative, Text::tr("Negative sizes, which became 0: %1."));
        return std::move(m_import);
    }

private:
    std::optional<double> amount(const std::string& text, const std::string& owner, std::int64_t line)
    {
        if (text.empty())
            return std::nullopt;
        const auto number = parseNumber(trimmed(text));
        if (!number) {
            throw m_file.error(line, Text::tr("the size or weight of %1 is %2, which is not a number with a decimal "
                                              "point.")
                                         .arg(excerpt(owner), excerpt(text)));
        }
        m_negative += *number < 0;
        return std::max(*number, 0.0);
    }

    std::optional<double> lengthOf(const DotNode& node, const std::string& label)
    {
        constexpr double operationsPerMi = 1e6;
        if (const auto operations = amount(node.size, node.name, node.line))
            return *operations / operationsPerMi;
        if (const auto seconds = amount(node.weight, node.name, node.line)) {
            m_weighted = true;
            return *seconds * m_options.referenceMips;
        }
        return amountInLabel(label, " MI");
    }

    void readNodes()
    {
        std::vector<Task>& tasks = m_import.scenario.tasks;
        std::int64_t unsized = 0;
        for (const DotNode& node : m_graph.nodes) {
            const std::string label = dotUnescaped(node.label);
            const auto length = lengthOf(node, label);
            unsized += !length;
            Task& task = tasks.emplace_back(Task{.id = dotUnescaped(node.name), .length = length.value_or(0)});
            const std::string title = label.substr(0, label.find('\n'));
            // We export a group as "id ×6". Snakemake numbers its nodes, and names the rule in the label.
            if (const std::string group = task.id + " ×"; label.starts_with(group))
                task.count = groupCount(std::string_view(label).substr(group.size()));
            else if (!label.starts_with(task.id + '\n') && label != task.id && title != "\\N" &&
                     !title.starts_with('<'))
                task.type = Label(title);
        }
        if (expandedCount(tasks) > limits::kTasks)
            throw m_file.error(Text::tr("the tasks are past the limit of %1.").arg(limits::kTasks));
        if (unsized < std::ssize(tasks)) {
            m_import.warnOf(unsized, Text::tr("Nodes without a size, which became tasks of length 0: %1."));
            return;
        }
        for (Task& task : tasks)
            task.length = m_options.referenceMips;
        m_import.warnOf(unsized, Text::tr("Tasks without a run time, which were given 1 s: %1."));
    }

    void readEdges()
    {
        const std::vector<Task>& tasks = m_import.scenario.tasks;
        // Unless the nodes have weights too, those of edges only steer the drawing.
        const bool timed = m_weighted && std::ranges::all_of(m_graph.edges, &std::string::empty, &DotEdge::size);
        for (const DotEdge& edge : m_graph.edges) {
            const std::string name = tasks[edge.from].id + " → " + tasks[edge.to].id;
            const auto given =
                amount(timed ? edge.weight : edge.size, name, m_graph.nodes[std::max(edge.from, edge.to)].line);
            const double size = timed   ? given.value_or(0)
                                : given ? *given / kBytesPerMegabyte
                                        : amountInLabel(edge.label, " MB").value_or(0);
            m_import.scenario.edges.push_back({tasks[edge.from].id, tasks[edge.to].id, size});
        }
        mergeRepeatedEdges(m_import);
        if (timed)
            sizeEdgesByTime(m_import);
    }

    const InputFile& m_file;
    const ImportOptions& m_options;
    DotGraph m_graph;
    Import m_import;
    std::int64_t m_negative = 0;
    bool m_weighted = false;
};

} // namespace

Format dotFormat()
{
    return {"dot",
            Text::tr("DOT graph"),
            {"*.dot", "*.gv"},
            [](std::string_view text, const ImportOptions&) {
                return startsDotGraph(topOf(text)) ? Confidence::Certain : Confidence::None;
            },
            [](const InputFile& file, const ImportOptions& options, Progress& progress) {
                return DotReader(file, options, progress).read();
            },
            {"referenceMips"}};
}

} // namespace cloudloom
