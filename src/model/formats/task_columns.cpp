#include "model/formats/task_columns.h"

#include <set>

namespace cloudloom {
namespace {

std::vector<TaskColumnRole> makeColumnRoles()
{
    using enum Quantity;
    std::vector<TaskColumnRole> roles{
        {"id",
         {},
         Other,
         {"taskid", "task", "cloudletid", "cloudlet", "tasknumber", "taskno", "taskname", "jobid", "jobnumber", "jobno",
          "job", "processid", "pid", "name", "process"}},
        {kRunTimeColumn,
         Text::tr("Run time"),
         Duration,
         {"realtime", "executiontime", "exectime", "runningtime", "processingtime", "bursttime", "burst", "servicetime",
          "computationtime", "elapsed", "elapsedtime", "duration", "wallclocktime", "length*", "time*", "*"}},
        {"length", {}, Work, {"mi", "instructions", "size*", "work*", "workload*"}},
        {"cores", {}, Cores, {"pes",           "numberofpes", "pesnumber",
                              "numpes",        "nprocs",      "ncpus",
                              "numcpus",       "numcores",    "ncores",
                              "numberofcores", "cpucores",    "cpucount",
                              "corecount",     "cpus",        "cpu",
                              "processors",    "procs",       "allocatedprocessors",
                              "numprocs",      "reqnprocs",   "requestednumberofresources"}},
        {"arrival",
         {},
         Moment,
         {"arrivaltime", "submittime", "submissiontime", "submit", "submitted", "submittedtime", "submittedat",
          "subtime", "submitdate", "arrivaldate", "releasetime", "release", "releasedate"}},
        {kStartColumn, Text::tr("Start"), Moment, {"starttime", "started", "startedat", "startingtime", "startdate"}},
        {kEndColumn,
         Text::tr("End"),
         Moment,
         {"endtime", "finish", "finishtime", "finished", "finishedat", "ended", "complete", "completiontime",
          "enddate"}},
        {"deadline", {}, Moment, {"duedate", "duetime", "due"}},
        {"estimate",
         {},
         Duration,
         {"estimatedtime", "estimatedruntime", "requestedtime", "reqtime", "timelimit", "walltime"}},
        {kParentsColumn,
         Text::tr("Parents"),
         Other,
         {"parent", "parentids", "parentid", "predecessors", "predecessor", "preds", "dependencies", "dependency",
          "dependson", "deps", "prerequisites"}},
        {kChildrenColumn, Text::tr("Children"), Other, {"successors", "successor"}},
        {kParentSizesColumn, Text::tr("Sizes from the parents"), Size},
        {"ram", {}, Size, {"memory*", "mem*"}},
        {"disk", {}, Size, {"storage*"}},
        {"input", {}, Size, {"inputsize*", "filesize*"}},
        {"output", {}, Size, {"outputsize*"}},
        {"type", {}, Other, {"category", "process"}},
        {"user", {}, Other, {"username", "userid", "owner"}},
        {kWorkflowColumn, Text::tr("Workflow"), Other, {"workflowid", "jobid", "jobname", "job", "dagid"}}};
    for (const Field<Task>& field : fieldsOf<Task>()) {
        auto role = std::ranges::find(roles, field.key, &TaskColumnRole::key);
        if (role == roles.end())
            role = roles.insert(role, {field.key});
        role->label = field.label;
        role->field = &field;
    }
    return roles;
}

/// A title, taken apart once for all roles.
struct TitleParts {
    explicit TitleParts(std::string_view title) : unit(unitInTitle(title)), name(bareTitle(title))
    {
        // "runtimes" is a plural, and "runtime_s" has a unit.
        plural = name.ends_with('s') && title.size() > 1 &&
                 lowerCase(title).ends_with(name.substr(name.size() - std::min<std::size_t>(name.size(), 2)));
        // "%cpu" is a load, and no count.
        if (title.find('%') != std::string_view::npos || (!name.empty() && name.front() <= '9'))
            name.clear();
    }

    std::string_view unit;
    std::string name;
    bool plural = false;
};

struct RoleMatch {
    /// 0 for the role's own name.
    int rank;
    const CellUnit* unit;
};

/// Whether the name is the usual one, perhaps with a unit attached, as in "runtimeinseconds".
std::optional<const CellUnit*> matchName(const TaskColumnRole& role, const TitleParts& title, std::string_view name,
                                         std::string_view usual)
{
    const bool needsUnit = usual.ends_with('*');
    usual.remove_suffix(needsUnit);
    if (!name.starts_with(usual) || (usual.empty() && name.size() < 5))
        return std::nullopt;
    std::string_view rest = name.substr(usual.size());
    if (rest.empty()) {
        const CellUnit* unit = title.unit.empty() ? nullptr : findUnit(role.quantity, title.unit);
        const bool timed = role.quantity == Quantity::Work && findUnit(Quantity::Duration, title.unit);
        return timed || (needsUnit && !unit) ? std::nullopt : std::optional(unit);
    }
    rest.remove_prefix(rest.starts_with("in") ? 2 : 0);
    const CellUnit* unit =
        (rest == "s" && title.plural) || rest == "m" || rest == "d" ? nullptr : findUnit(role.quantity, rest);
    return unit ? std::optional(unit) : std::nullopt;
}

std::optional<RoleMatch> matchRole(const TaskColumnRole& role, const TitleParts& title)
{
    if (title.name.empty())
        return std::nullopt;
    constexpr int afterAllPlain = 100;
    for (const std::string_view prefix : {"", "task", "cloudlet", "job"}) {
        if (!title.name.starts_with(prefix) || (role.key == "id" && !prefix.empty()))
            continue;
        const std::string_view name = std::string_view(title.name).substr(prefix.size());
        const int penalty = prefix.size() == 4 || prefix.empty() ? 0 : afterAllPlain;
        if (const auto unit = matchName(role, title, name, lowerCase(role.key)))
            return RoleMatch{penalty, *unit};
        for (int usual = 0; usual < std::ssize(role.usualNames); ++usual) {
            if (const auto unit = matchName(role, title, name, role.usualNames[usual]))
                return RoleMatch{penalty + usual + 1, *unit};
        }
    }
    return std::nullopt;
}

bool isTimeRole(const TaskColumnRole& role)
{
    return role.key == kRunTimeColumn || role.key == "length" || role.key == "runtimes";
}

/// The title that is so spelt, or nearly so.
std::optional<std::size_t> findTitle(const Names& titles, std::string_view wanted)
{
    auto found = std::ranges::find(titles, wanted);
    const bool hasLetters = bareName(wanted).find_first_not_of("0123456789") != std::string::npos;
    if (found == titles.end() && hasLetters)
        found = std::ranges::find(titles, bareName(wanted), bareName);
    if (found == titles.end() && hasLetters)
        found = std::ranges::find(titles, bareName(wanted), bareTitle);
    return found == titles.end() ? std::nullopt : std::optional<std::size_t>(found - titles.begin());
}

std::string_view headerInChoice(std::string_view choice)
{
    return trimmed(choice.substr(choice.find('=') + 1));
}

class ColumnAssigner {
public:
    ColumnAssigner(const TableHead& head, const Names& choices) : m_head(head)
    {
        std::map<std::string_view, int> uses;
        for (const std::string& title : head.titles)
            ++uses[title];
        for (const std::string& title : head.titles) {
            columns.push_back({title.empty() || uses[title] > 1 ? std::to_string(columns.size() + 1) : title});
            m_titles.emplace_back(title);
        }
        // The last choice for a field is the one that counts.
        for (auto choice = choices.rbegin(); choice != choices.rend(); ++choice)
            choose(*choice);
        const bool timesChosen = giveTimes(columns);
        for (const TaskColumnRole& role : taskColumnRoles()) {
            if (!m_chosen.contains(role.key) && !(timesChosen && isTimeRole(role)))
                assignByName(role);
        }
        assignLoneColumn();
        dropSpareTimes();
        assignNextflowUnits();
    }

    std::vector<TableColumn> columns;
    Names faults;

private:
    void choose(const std::string& choice)
    {
        const std::string key = bareName(choice.substr(0, choice.find('=')));
        const auto role =
            std::ranges::find(taskColumnRoles(), key, [](const TaskColumnRole& each) { return lowerCase(each.key); });
        if (role == taskColumnRoles().end() || choice.find('=') == std::string::npos) {
            Names keys;
            for (const TaskColumnRole& each : taskColumnRoles())
                keys.push_back(each.key);
            faults.push_back(
                Text::tr("%1 is not of the form FIELD=HEADER. The fields are: %2.").arg(excerpt(choice), join(keys)));
            return;
        }
        const std::string_view header = headerInChoice(choice);
        if (!m_chosen.insert(role->key).second || header.empty())
            return;
        const std::size_t colon =
            std::ranges::count(m_head.titles, header) > 0 ? header.size() : std::min(header.rfind(':'), header.size());
        const auto position = findColumn(m_head.titles, trimmed(header.substr(0, colon)));
        if (!position) {
            faults.push_back(
                Text::tr("there is no column %1. The columns are: %2.").arg(excerpt(header), columnNames(columns)));
        } else if (columns[*position].role) {
            faults.push_back(Text::tr("the column %1 is chosen twice.").arg(excerpt(columns[*position].name)));
        } else if (colon < header.size()) {
            assign(*position, *role, nullptr, header.substr(colon + 1));
        } else {
            const auto match = matchRole(*role, m_titles[*position]);
            assign(*position, *role, match && match->unit ? match->unit : attachedUnit(*position, *role),
                   m_titles[*position].unit);
        }
    }

    /// As in "wait_ms", whatever the name before it.
    const CellUnit* attachedUnit(std::size_t position, const TaskColumnRole& role) const
    {
        const std::string& title = m_head.titles[position];
        const std::size_t gap = title.find_last_of("_ ");
        return gap == std::string::npos ? nullptr : findUnit(role.quantity, title.substr(gap + 1));
    }

    void assign(std::size_t position, const TaskColumnRole& role, const CellUnit* unit, std::string_view spelling)
    {
        TableColumn& column = columns[position];
        column.role = &role;
        column.unit = unit || spelling.empty() ? unit : findUnit(role.quantity, spelling);
        Names units;
        for (const CellUnit& each : unitsOf(role.quantity))
            units.push_back(each.key);
        if (units.empty() && role.field && !role.field->unit.empty())
            units.emplace_back(role.field->unit.source());
        if (!column.unit && !spelling.empty() && !units.empty() && role.quantity != Quantity::Cores &&
            lowerCase(units.front()) != lowerCase(spelling)) {
            faults.push_back(
                Text::tr("the column %1 must be in one of these units: %2. Choose one (--column %3=HEADER:UNIT).")
                    .arg(excerpt(column.name), join(units), role.key));
        }
    }

    /// "cpu" may hold the names of processors, and "runtime_min" may stand beside "runtime_max".
    bool isPlausible(std::size_t position, const TaskColumnRole& role, const RoleMatch& match) const
    {
        const std::string& name = m_titles[position].name;
        if (name.ends_with("min") &&
            std::ranges::count(m_titles, name.substr(0, name.size() - 2) + "ax", &TitleParts::name) > 0)
            return false;
        if (match.rank == 0 || isTimeRole(role) || role.quantity == Quantity::Other)
            return true;
        const auto cell = [&](const Names& row) { return position < row.size() ? row[position] : std::string(); };
        return std::ranges::any_of(m_head.rows, looksLikeAmount, cell) ||
               std::ranges::all_of(m_head.rows, isUnknownMark, cell);
    }

    void assignByName(const TaskColumnRole& role)
    {
        std::optional<std::pair<std::size_t, RoleMatch>> best;
        bool twice = false;
        for (std::size_t position = 0; position < columns.size(); ++position) {
            const auto match = columns[position].role ? std::nullopt : matchRole(role, m_titles[position]);
            if (!match || !isPlausible(position, role, *match) || (best && best->second.rank < match->rank))
                continue;
            twice = best && best->second.rank == match->rank;
            if (!twice)
                best = {position, *match};
        }
        if (!best)
            return;
        if (twice)
            faults.push_back(Text::tr("two columns give %1. Choose one (--column %1=HEADER).").arg(role.key));
        const auto& [position, match] = *best;
        assign(position, role, match.unit, m_titles[position].unit);
        const std::string& name = m_titles[position].name;
        columns[position].own =
            (role.field && match.rank == 0) || (role.key == "id" && name.starts_with("task") && name.size() <= 6);
    }

    void assignLoneColumn()
    {
        if (columns.size() != 1 || columns.front().role || !m_chosen.empty())
            return;
        const CellUnit* unit = findUnit(Quantity::Duration, m_titles.front().unit);
        const bool timed = unit || m_titles.front().name == "time";
        columns.front().role =
            &*std::ranges::find(taskColumnRoles(), timed ? kRunTimeColumn : "length", &TaskColumnRole::key);
        columns.front().unit = unit;
        columns.front().own = !timed;
    }

    /// A length comes before a run time, and that before a start and an end.
    void dropSpareTimes()
    {
        const auto has = [&](const char* key) {
            return std::ranges::any_of(columns, [&](const TableColumn& each) { return each.holds(key); });
        };
        const auto drop = [&](const char* key) {
            for (TableColumn& column : columns) {
                if (column.holds(key) && !m_chosen.contains(key))
                    column = {column.name};
            }
        };
        if (has("length") || has("runtimes"))
            drop(kRunTimeColumn);
        if (has("length") || has("runtimes") || has(kRunTimeColumn)) {
            drop(kEndColumn);
            if (has("arrival") || !has(kRunTimeColumn))
                drop(kStartColumn);
        }
    }

    /// Where a trace of Nextflow has plain numbers, they are milliseconds and bytes.
    void assignNextflowUnits()
    {
        const auto has = [&](const char* name) { return std::ranges::count(m_titles, name, &TitleParts::name) > 0; };
        if (!has("nativeid") && !(has("hash") && (has("realtime") || has("exit"))))
            return;
        for (TableColumn& column : columns) {
            if (column.role && !column.unit)
                column.unit = findUnit(column.role->quantity, column.role->quantity == Quantity::Size ? "B" : "ms");
        }
    }

    const TableHead& m_head;
    std::vector<TitleParts> m_titles;
    std::set<std::string> m_chosen;
};

} // namespace

const std::vector<TaskColumnRole>& taskColumnRoles()
{
    static const std::vector<TaskColumnRole> all = makeColumnRoles();
    return all;
}

std::string TableColumn::choice() const
{
    return role->key + '=' + name + (unit ? ':' + unit->key : "");
}

std::string columnNames(const std::vector<TableColumn>& columns)
{
    constexpr std::size_t most = 30;
    Names names;
    for (std::size_t at = 0; at < std::min(columns.size(), most + 1); ++at)
        names.push_back(at < most ? excerpt(columns[at].name) : "…");
    return join(names);
}

std::vector<TableColumn> assignColumns(const TableHead& head, const Names& choices)
{
    ColumnAssigner assigner(head, choices);
    if (!assigner.faults.empty())
        throw InputError(assigner.faults.front());
    return std::move(assigner.columns);
}

std::vector<TableColumn> assignColumnsLoosely(const TableHead& head, const Names& choices)
{
    return ColumnAssigner(head, choices).columns;
}

bool giveTimes(const std::vector<TableColumn>& columns)
{
    const auto count = [&](const auto& test) { return std::ranges::count_if(columns, test); };
    return count([](const TableColumn& column) { return column.role && isTimeRole(*column.role); }) > 0 ||
           count([](const TableColumn& column) { return column.holds(kStartColumn) || column.holds(kEndColumn); }) == 2;
}

bool timesAreNamed(const TableHead& head)
{
    return head.titled && giveTimes(assignColumnsLoosely(head, {}));
}

bool hasSwfOrder(const TableHead& head)
{
    return head.titles.size() >= kSwfFields && assignColumnsLoosely(head, {})[3].holds(kRunTimeColumn);
}

int headerScore(const Names& titles, const Names& choices)
{
    int score = 0;
    for (const std::string& title : titles) {
        const TitleParts parts(title);
        int best = titles.size() == 1 && (parts.name == "time" || findUnit(Quantity::Duration, parts.unit)) ? 2 : 0;
        for (const TaskColumnRole& role : taskColumnRoles()) {
            if (matchRole(role, parts))
                best = std::max(best, isTimeRole(role) ? 2 : 1);
        }
        score += best;
    }
    for (const std::string& choice : choices) {
        const std::string_view header = headerInChoice(choice);
        const std::string_view name = header.substr(0, header.rfind(':'));
        // A column's number is no title, though a cell may equal it.
        if (!name.empty() && !parseNumber(name) && (findTitle(titles, header) || findTitle(titles, name)))
            score += 2;
    }
    return score;
}

bool namesTasks(std::string_view title)
{
    static const Names words{"task",      "tasks",  "job",      "jobs",     "cloudlet",
                             "cloudlets", "taskid", "taskname", "tasktype", "etc"};
    return std::ranges::count(words, bareTitle(title.substr(0, title.find_first_of("/\\")))) > 0;
}

bool namesTime(std::string_view title)
{
    static const Names words{"time",      "timestamp", "datetime", "date",   "t",     "ts",   "epoch", "unixtime",
                             "timeofday", "zeit",      "temps",    "tiempo", "fecha", "hora", "时间",  "زمان"};
    const std::string bare = bareTitle(title);
    const std::string name = bare.empty() ? std::string(trimmed(titleWithoutUnit(title))) : bare;
    const auto isUnit = [](std::string_view rest) { return findUnit(Quantity::Duration, rest) != nullptr; };
    return (name.size() > 2 && isUnit(name)) || std::ranges::any_of(words, [&](const std::string& word) {
               const std::string rest = name.substr(std::min(word.size(), name.size()));
               const bool separate =
                   (word.size() > 2 && rest != "s") || title.find_first_of("_ /") != std::string_view::npos;
               return name.starts_with(word) &&
                      (rest.empty() || (separate && isUnit(rest.substr(rest.starts_with("in") ? 2 : 0))));
           });
}

std::optional<std::size_t> findColumn(const Names& titles, std::string_view name)
{
    if (const auto position = findTitle(titles, name))
        return position;
    const double number = parseNumber(name).value_or(0);
    if (number < 1 || number > static_cast<double>(titles.size()) || number != std::floor(number))
        return std::nullopt;
    return static_cast<std::size_t>(number) - 1;
}

std::string_view titleWithoutUnit(std::string_view title)
{
    return title.substr(0, std::min(title.find_first_of("(["), title.find("（")));
}

std::string_view unitInTitle(std::string_view title)
{
    std::string_view unit = title.substr(titleWithoutUnit(title).size());
    if (unit.empty())
        return {};
    unit.remove_prefix(unit.starts_with("（") ? std::string_view("（").size() : 1);
    unit = trimmed(unit.substr(0, std::min(unit.find_first_of(")]"), unit.find("）"))));
    return unit.substr(unit.starts_with("in ") ? 3 : 0);
}

std::string bareTitle(std::string_view title)
{
    return bareName(titleWithoutUnit(title));
}

} // namespace cloudloom
