#include "model/formats/exports.h"

#include "model/formats/cells.h"
#include "model/formats/scenario_file.h"
#include "model/formats/task_columns.h"
#include "model/formats/task_links.h"
#include "model/scenario/fields.h"
#include "model/scenario/name_index.h"

#include <numeric>
#include <unordered_map>

namespace cloudloom {
namespace {

NameIndex taskNamesWithinLimit(const Scenario& scenario)
{
    if (expandedCount(scenario.tasks) > limits::kTasks)
        throw InputError(
            Text::tr("%1 tasks are past the limit of %2").arg(expandedCount(scenario.tasks), limits::kTasks));
    return NameIndex(scenario.tasks);
}

void warnOfLoss(Export& exported, std::int64_t count, Text warning)
{
    if (count > 0)
        exported.warnings.push_back(warning.arg(count));
}

bool listsOddNames(const Task& task)
{
    const auto odd = [](const std::string& id) {
        return trimmed(id) != id || id.find_first_of(",;") != std::string::npos;
    };
    return std::ranges::any_of(task.details->reads, odd) ||
           std::ranges::any_of(task.details->runtimes, odd, &PerVm::value_type::first) ||
           std::ranges::any_of(task.details->costs, odd, &PerVm::value_type::first);
}

Export tasksAsTable(const Scenario& scenario)
{
    const NameIndex names = taskNamesWithinLimit(scenario);
    std::unordered_map<int, std::pair<Names, Names>> parents;
    std::int64_t lost = 0;
    for (const Edge& edge : scenario.edges) {
        const auto child = names.find(edge.to);
        if (!child || child->size != memberCount(scenario.tasks[child->entry])) {
            ++lost;
            continue;
        }
        parents[child->entry].first.push_back(edge.from);
        parents[child->entry].second.push_back(exactText(edge.size));
    }
    std::vector<const Field<Task>*> columns;
    Names cells;
    for (const Field<Task>& field : fieldsOf<Task>()) {
        const auto isSet = [&, initial = field.get(Task())](const Task& task) { return field.get(task) != initial; };
        if (field.key == "id" || field.key == "length" || std::ranges::any_of(scenario.tasks, isSet)) {
            columns.push_back(&field);
            cells.push_back(field.key);
        }
    }
    if (!parents.empty())
        cells.insert(cells.end(), {kParentsColumn, kParentSizesColumn});
    Export exported{rowText(cells, ',')};
    for (int entry = 0; entry < std::ssize(scenario.tasks); ++entry) {
        cells.clear();
        for (const Field<Task>* field : columns)
            cells.push_back(guardedText(valueText(field->get(scenario.tasks[entry]))));
        if (const auto found = parents.find(entry); found != parents.end())
            cells.insert(cells.end(), {guardedText(idListText(found->second.first)), join(found->second.second, "; ")});
        else if (!parents.empty())
            cells.resize(cells.size() + 2);
        exported.text += rowText(cells, ',');
    }
    warnOfLoss(exported, lost, Text::tr("Edges left out, since they lead to one member of a group or to no task: %1."));
    warnOfLoss(exported, std::ranges::count_if(scenario.tasks, listsOddNames),
               Text::tr("Tasks whose reads, runtimes or costs name an id with a comma, a semicolon or outer spaces, "
                        "which a cell cannot hold: %1."));
    return exported;
}

/// SWF numbers its users and programs from 1, in the order of their first job.
class SwfNumbers {
public:
    std::string of(const Label& label)
    {
        return label.empty() ? "-1"
                             : std::to_string(m_numbers.try_emplace(label.str(), m_numbers.size() + 1).first->second);
    }

private:
    std::unordered_map<std::string, std::size_t> m_numbers;
};

Export tasksAsSwf(const Scenario& scenario)
{
    const NameIndex names = taskNamesWithinLimit(scenario);
    std::vector<int> order(scenario.tasks.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int entry) { return scenario.tasks[entry].arrival; });
    std::vector<int> numberOf(expandedCount(scenario.tasks));
    int jobs = 0;
    for (const int entry : order) {
        for (int member = 0; member < names.entry(entry).size; ++member)
            numberOf[names.entry(entry).first + member] = ++jobs;
    }
    std::vector<int> preceding(numberOf.size(), -1);
    std::int64_t lostEdges = 0;
    for (const Edge& edge : scenario.edges) {
        const auto parent = names.find(edge.from);
        const auto child = names.find(edge.to);
        for (int member = 0; parent && child && member < child->size; ++member) {
            int& slot = preceding[child->first + member];
            lostEdges += parent->size - (slot < 0);
            if (slot < 0)
                slot = numberOf[parent->first];
        }
    }
    std::int64_t cores = 0;
    for (const Vm& vm : scenario.vms)
        cores += std::int64_t{vm.cores} * memberCount(vm);
    Export exported{"; Version: 2.2\n; MaxJobs: " + std::to_string(jobs) + "\n; MaxProcs: " + std::to_string(cores) +
                    "\n; Note: run times are at " + exactText(scenario.referenceMips) + " MIPS\n"};
    SwfNumbers users;
    SwfNumbers programs;
    std::int64_t detailed = 0;
    for (const int entry : order) {
        const Task& task = scenario.tasks[entry];
        const std::string width = std::to_string(task.cores);
        const std::string middle =
            join({exactText(task.arrival), "-1", exactText(task.length / scenario.referenceMips), width, "-1 -1", width,
                  task.estimate == kAbsent ? "-1" : exactText(task.estimate), "-1 1", users.of(task.user), "-1",
                  programs.of(task.type), "-1 -1"},
                 " ");
        detailed += task.details == SharedDetails() && task.workflow.empty() ? 0 : memberCount(task);
        for (int at = names.entry(entry).first, end = at + memberCount(task); at < end; ++at)
            exported.text +=
                std::to_string(numberOf[at]) + ' ' + middle + ' ' + std::to_string(preceding[at]) + " -1\n";
    }
    warnOfLoss(exported, lostEdges, Text::tr("Edges left out, since an SWF job has one preceding job: %1."));
    warnOfLoss(exported, detailed, Text::tr("Tasks with fields that SWF cannot hold, such as data or deadlines: %1."));
    return exported;
}

/// For the inside of a quoted DOT label, where Graphviz also reads HTML entities.
std::string dotEscaped(std::string_view text)
{
    std::string safe;
    for (const char c : text) {
        if (c == '"' || c == '\\')
            safe += '\\';
        safe += c == '&' ? "&amp;" : c == '\n' || c == '\r' ? "\\n" : std::string(1, c);
    }
    return safe;
}

Export graphAsDot(const Scenario& scenario)
{
    const NameIndex names = taskNamesWithinLimit(scenario);
    const auto quoted = [](std::string_view text) { return '"' + dotEscaped(text) + '"'; };
    Export exported{"digraph " + quoted(scenario.name) + " {\n  rankdir=LR;\n  node [shape=box, style=rounded];\n"};
    for (const Task& task : scenario.tasks) {
        const std::string title = task.count > 0 ? task.id + " ×" + std::to_string(task.count) : task.id;
        const std::string work = task.length > 0 ? '\n' + exactText(task.length) + " MI" : "";
        exported.text += "  " + quoted(task.id) + " [label=" + quoted(title + work) + "];\n";
    }
    // An edge to one member is drawn to its group.
    const auto node = [&](const std::string& id) {
        const auto match = names.find(id);
        return quoted(match ? scenario.tasks[match->entry].id : id);
    };
    for (const Edge& edge : scenario.edges) {
        const std::string label = edge.size > 0 ? " [label=" + quoted(exactText(edge.size) + " MB") + ']' : "";
        exported.text += "  " + node(edge.from) + " -> " + node(edge.to) + label + ";\n";
    }
    exported.text += "}\n";
    return exported;
}

} // namespace

const std::vector<Exporter>& exporters()
{
    static const std::vector<Exporter> all{{"cloudloom", Text::tr("Cloudloom scenario"),
                                            [](const Scenario& scenario) { return Export{scenarioText(scenario)}; },
                                            FileContent::Scenario},
                                           {"csv", Text::tr("Tasks as CSV"), tasksAsTable},
                                           {"swf", Text::tr("Tasks as SWF"), tasksAsSwf},
                                           {"dot", Text::tr("Graph as DOT"), graphAsDot}};
    return all;
}

const Exporter& exporterFor(std::string_view path)
{
    const auto found = std::ranges::find_if(
        exporters(), [&](const Exporter& exporter) { return lowerCase(path).ends_with('.' + exporter.id); });
    return found == exporters().end() ? exporters().front() : *found;
}

} // namespace cloudloom
