#include "model/formats/task_links.h"

#include "model/formats/task_columns.h"
#include "model/formats/trace.h"
#include "model/scenario/name_index.h"

#include <array>
#include <set>

namespace cloudloom {
namespace {

/// Splits on the first of `separators`, and each piece that is not `whole` on the next. So "load data; fit" can name
/// two tasks, and "a b" too.
void splitList(std::string_view text, std::string_view separators, const auto& whole, Names& pieces)
{
    text = trimmed(text);
    if (text.empty())
        return;
    if (separators.empty() || whole(text)) {
        pieces.emplace_back(text);
        return;
    }
    for (std::size_t first = 0; first < text.size();) {
        const std::size_t end = std::min(text.find(separators.front(), first), text.size());
        splitList(text.substr(first, end - first), separators.substr(1), whole, pieces);
        first = end + 1;
    }
}

/// The ids of a list such as `"a; b"; c` or `['a', 'b']`, where those in quotes are taken as they are.
Names splitQuotedList(std::string_view text)
{
    Names ids;
    for (std::size_t at = 0; (at = text.find_first_not_of(" ,;", at)) != std::string_view::npos;) {
        const char quote = text[at];
        if (quote != '"' && quote != '\'') {
            const std::size_t end = std::min(text.find_first_of(",;", at), text.size());
            ids.emplace_back(trimmed(text.substr(at, end - at)));
            at = end;
            continue;
        }
        std::string& id = ids.emplace_back();
        for (++at; at < text.size(); ++at) {
            // A quote that is doubled belongs to the id.
            const bool quoted = text[at] == quote;
            at += quoted;
            if (quoted && !text.substr(at).starts_with(quote))
                break;
            id += text[at];
        }
    }
    return ids;
}

class TaskLinker {
public:
    TaskLinker(Import& imported, const TaskLinks& links, const NumberStyle& numbers, const InputFile& file)
        : m_import(imported), m_tasks(imported.scenario.tasks), m_links(links), m_numbers(numbers), m_file(file)
    {
    }

    void link()
    {
        if (expandedCount(m_tasks) > limits::kTasks)
            throw m_file.error(Text::tr("the tasks are past the limit of %1.").arg(limits::kTasks));
        settleIds();
        for (const auto& [workflow, id] : m_links.skipped)
            m_skipped.insert(scoped(workflow, id));
        for (const Task& task : m_tasks) {
            if (trimmed(task.id) != task.id)
                m_padded.emplace(trimmed(task.id), task.id);
        }
        for (const TaskLinks::Neighbours& row : m_links.neighbours)
            linkParents(row);
        for (const TaskLinks::Neighbours& row : m_links.neighbours) {
            for (const std::string& name : idsIn(row.children, row.task)) {
                if (const auto child = require(name, row.task, kChildrenColumn))
                    addEdge(m_tasks[row.task].id, *child, 0);
            }
        }
        m_import.warnOf(m_lost, Text::tr("Edges dropped because the row at their other end was skipped: %1."));
    }

private:
    std::string scoped(const Label& workflow, std::string_view id) const
    {
        return (m_scoped && !workflow.empty() ? workflow.str() + '/' : "") + std::string(id);
    }

    void settleIds()
    {
        m_names = NameIndex(m_tasks);
        if (!m_names.repeated().empty() && m_links.hasWorkflows) {
            m_scoped = true;
            for (Task& task : m_tasks)
                task.id = scoped(task.workflow, task.id);
            m_names = NameIndex(m_tasks);
        }
        if (!m_names.repeated().empty() && !m_links.idsAreOwn && m_links.neighbours.empty()) {
            renameRepeats(m_import);
            m_names = NameIndex(m_tasks);
        }
        if (!m_names.repeated().empty()) {
            const int twin = m_names.repeated().front();
            throw m_file.error(m_links.lines[twin],
                               Text::tr("another task has the id %1.").arg(excerpt(m_tasks[twin].id)));
        }
    }

    /// The id of the task or skipped row that a name in this task's row stands for.
    std::optional<std::string> resolve(std::string_view name, int task) const
    {
        const Label workflow = m_scoped ? m_tasks[task].workflow : Label();
        const auto known = [&](const std::string& id) { return m_names.find(id) || m_skipped.contains(id); };
        if (std::string id = scoped(workflow, name); known(id))
            return id;
        if (const auto padded = m_padded.find(name); padded != m_padded.end())
            return std::string(padded->second);
        // pandas writes a column of whole numbers with gaps as 1.0, 2.0.
        if (std::string id = scoped(workflow, name.substr(0, name.size() - 2)); name.ends_with(".0") && known(id))
            return id;
        return std::nullopt;
    }

    Names idsIn(std::string_view cell, int task) const
    {
        const auto whole = [&](std::string_view name) { return resolve(name, task).has_value(); };
        if (!cell.empty() && whole(cell))
            return {std::string(cell)};
        cell = trimmed(cell);
        if (cell.size() > 1 && std::string_view("[{(").find(cell.front()) != std::string_view::npos &&
            std::string_view("]})").find(cell.back()) != std::string_view::npos &&
            !whole(cell.substr(0, cell.find_first_of(";,"))))
            cell = trimmed(cell.substr(1, cell.size() - 2));
        if (!whole(cell) && (isUnknownMark(cell) || cell == "0" || cell == "–" || cell == "—"))
            return {};
        if (cell.starts_with('"') || cell.starts_with('\'') || cell.find("; \"") != std::string_view::npos)
            return splitQuotedList(cell);
        Names ids;
        splitList(cell, ";,\n|& ", whole, ids);
        return ids;
    }

    /// Nothing for a row that was skipped.
    std::optional<std::string> require(const std::string& name, int task, const char* column)
    {
        auto id = resolve(name, task);
        if (!id)
            throw m_file.error(m_links.lines[task], Text::tr("%1: there is no task %2.").arg(column, excerpt(name)));
        if (m_names.find(*id))
            return id;
        ++m_lost;
        return std::nullopt;
    }

    void linkParents(const TaskLinks::Neighbours& row)
    {
        const Names parents = idsIn(row.parents, row.task);
        Names sizes;
        splitList(row.sizes, "; ", [](std::string_view) { return false; }, sizes);
        const std::int64_t line = m_links.lines[row.task];
        if (!sizes.empty() && !parents.empty() && sizes.size() != parents.size())
            throw m_file.error(line, Text::tr("%n {parent has|parents have} %1.", nullptr, parents.size())
                                         .arg(Text::tr("%n {size|sizes}", nullptr, sizes.size())));
        for (std::size_t i = 0; i < parents.size(); ++i) {
            double size = 0;
            try {
                size = sizes.empty() ? 0 : std::get<double>(m_numbers.read(*findField<Edge>("size"), sizes[i]));
            } catch (const InputError& error) {
                throw m_file.error(line, Text::tr("%1: %2.").arg(kParentSizesColumn, error.what()));
            }
            if (const auto parent = require(parents[i], row.task, kParentsColumn))
                addEdge(*parent, m_tasks[row.task].id, size * m_links.sizeFactor);
        }
    }

    void addEdge(const std::string& from, const std::string& to, double size)
    {
        const NameMatch parent = *m_names.find(from);
        const NameMatch child = *m_names.find(to);
        if (m_joined.insert({parent.first, parent.size, child.first, child.size}).second)
            m_import.scenario.edges.push_back({from, to, size});
    }

    Import& m_import;
    std::vector<Task>& m_tasks;
    const TaskLinks& m_links;
    const NumberStyle& m_numbers;
    const InputFile& m_file;
    NameIndex m_names;
    bool m_scoped = false;
    std::set<std::string> m_skipped;
    /// The ids that have blanks around them, by their text within.
    std::map<std::string_view, std::string_view> m_padded;
    std::set<std::array<int, 4>> m_joined;
    std::int64_t m_lost = 0;
};

} // namespace

void linkTasks(Import& imported, const TaskLinks& links, const NumberStyle& numbers, const InputFile& file)
{
    TaskLinker(imported, links, numbers, file).link();
}

std::string idListText(const Names& ids)
{
    Names items;
    for (const std::string& id : ids) {
        const bool plain = trimmed(id) == id && id.find_first_of(";,\"'\n") == std::string::npos;
        items.push_back(plain || ids.size() == 1 ? id : quotedCell(id));
    }
    return join(items, "; ");
}

} // namespace cloudloom
