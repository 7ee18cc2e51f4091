#include "engine/scripting/script_terms.h"

#include "engine/analysis/power.h"
#include "engine/analysis/ranks.h"
#include "engine/scripting/declarations.h"
#include "engine/search/assignments.h"
#include "engine/search/search.h"
#include "model/formats/field_json.h"

namespace cloudloom {
namespace {

/// Far past any run, and low enough for sums and quotients to stay finite.
constexpr double kLatestScriptTime = 1e100;

} // namespace

const ScriptValue& argumentAt(const ScriptValue& arguments, std::size_t position)
{
    static const ScriptValue missing;
    return position < arguments.size() ? arguments[position] : missing;
}

ScriptTerms::ScriptTerms(const Context& context, int first)
    : m_context(context),
      m_problem(context.problem),
      m_first(first),
      m_allFit(std::ranges::all_of(context.eligibility.lists(), [&](const std::vector<int>& vms) {
          return std::ssize(vms) == context.problem.vmCount();
      }))
{
}

std::string ScriptTerms::shown(const ScriptValue& value)
{
    if (value.is_number())
        return Text::tr("%1").arg(value.get<double>());
    if (value.is_string())
        return excerpt(value.get_ref<const std::string&>());
    if (value.is_null())
        return Text::tr("A missing value");
    return value.is_boolean() ? value.dump() : Text::tr("A list or a table").str();
}

int ScriptTerms::index(const ScriptValue& value, int count, Text refusal) const
{
    const double index = value.is_number() ? value.get<double>() - m_first : -1;
    if (index >= 0 && index < count && index == std::floor(index))
        return static_cast<int>(index);
    throw ScriptError(refusal.arg(shown(value), m_first, number(count - 1)));
}

int ScriptTerms::dataset(const ScriptValue& value) const
{
    return index(value, static_cast<int>(m_problem.datasets().size()), Text::tr("%1 is not the number of a dataset."));
}

int ScriptTerms::host(const ScriptValue& value) const
{
    return index(value, static_cast<int>(m_problem.platform().hosts().size()),
                 Text::tr("%1 is not the number of a host. They go from %2 to %3."));
}

int ScriptTerms::datacenter(const ScriptValue& value) const
{
    return index(value, static_cast<int>(m_problem.scenario().datacenters.size()),
                 Text::tr("%1 is not the number of a datacenter."));
}

int ScriptTerms::vmFor(int task, const ScriptValue& value) const
{
    const int chosen = vm(value);
    checkFit(task, chosen);
    return chosen;
}

void ScriptTerms::checkFit(int task, int vm) const
{
    if (!m_problem.fits(task, vm)) {
        throw ScriptError(
            Text::tr("Task %1 cannot run on VM %2. Choose among the task's own vms.").arg(taskName(task), vmName(vm)));
    }
}

double ScriptTerms::amount(const ScriptValue& value)
{
    if (!value.is_number() || !std::isfinite(value.get<double>()))
        throw ScriptError(Text::tr("%1 is not a finite number.").arg(shown(value)));
    return value.get<double>();
}

double ScriptTerms::seconds(const ScriptValue& value)
{
    if (const double seconds = amount(value); seconds >= 0 && seconds < kLatestScriptTime)
        return seconds;
    throw ScriptError(Text::tr("%1 is not a number of seconds from 0 to %2.").arg(shown(value), kLatestScriptTime));
}

std::vector<double> ScriptTerms::amounts(const ScriptValue& value) const
{
    if (!value.is_array() || std::ssize(value) != m_problem.taskCount())
        throw ScriptError(Text::tr("The list needs a number for each of the %1 tasks.").arg(m_problem.taskCount()));
    std::vector<double> amounts;
    for (const ScriptValue& entry : value)
        amounts.push_back(amount(entry));
    return amounts;
}

Plan ScriptTerms::plan(const ScriptValue& value)
{
    const ScriptValue& vms = value.contains("vms") ? value["vms"] : value;
    if (!vms.is_array())
        throw ScriptError(Text::tr("A plan is a list with each task's VM, or has such a list as vms beside an order."));
    const int tasks = m_problem.taskCount();
    if (std::ssize(vms) > tasks)
        throw ScriptError(
            Text::tr("The plan has %n {entry|entries}, but there are %1 tasks.", nullptr, vms.size()).arg(tasks));
    Plan plan{std::vector<int>(tasks)};
    for (int task = 0; task < tasks; ++task) {
        if (task >= std::ssize(vms) || vms[task].is_null())
            throw ScriptError(Text::tr("The plan omits task %1.").arg(taskName(task)));
        plan.vmOf[task] = vm(vms[task]);
    }
    if (value.contains("notBefore") && !value["notBefore"].is_null())
        plan.notBefore = amounts(value["notBefore"]);
    if (value.contains("order") && !value["order"].is_null())
        plan.order = order(value["order"]);
    complete(plan);
    return plan;
}

void ScriptTerms::complete(Plan& plan)
{
    for (int task = 0; !m_allFit && task < m_problem.taskCount(); ++task)
        checkFit(task, plan.vmOf[task]);
    if (plan.order)
        checkOrder(*plan.order);
    else
        plan.order = usualOrder();
}

TaskOrder ScriptTerms::order(const ScriptValue& value) const
{
    if (!value.is_array())
        throw ScriptError(Text::tr("A plan's order is a list of all the tasks."));
    std::vector<int> order;
    order.reserve(value.size());
    for (const ScriptValue& entry : value)
        order.push_back(task(entry));
    return makeOrder(std::move(order));
}

void ScriptTerms::checkOrder(std::span<const int> order) const
{
    std::vector<int> places(m_problem.taskCount(), kNone);
    for (int place = 0; place < std::ssize(order); ++place) {
        if (std::exchange(places[order[place]], place) != kNone)
            throw ScriptError(Text::tr("The plan's order repeats task %1.").arg(taskName(order[place])));
    }
    if (const auto omitted = std::ranges::find(places, kNone); omitted != places.end()) {
        throw ScriptError(
            Text::tr("The plan's order omits task %1.").arg(taskName(static_cast<int>(omitted - places.begin()))));
    }
    for (const Dependency& edge : m_problem.graph().edges()) {
        if (places[edge.child] < places[edge.parent]) {
            throw ScriptError(
                Text::tr("Task %1 comes before its parent %2.").arg(taskName(edge.child), taskName(edge.parent)));
        }
    }
}

const TaskOrder& ScriptTerms::usualOrder()
{
    if (!m_usualOrder)
        m_usualOrder = Assignments(m_problem, m_context.eligibility).order();
    return m_usualOrder;
}

ScriptValue ScriptTerms::numbers(std::span<const int> indexes) const
{
    ScriptValue list = ScriptValue::array();
    for (const int index : indexes)
        list.push_back(number(index));
    return list;
}

ScriptValue ScriptTerms::describe(const Plan& plan) const
{
    return {{"vms", numbers(plan.vmOf)}, {"order", numbers(*plan.order)}};
}

ScriptValue ScriptTerms::describe(const Metrics& metrics)
{
    ScriptValue described = ScriptValue::object();
    for (const Metric& metric : metrics)
        described[metric.id] = metric.value;
    return described;
}

ScriptValue ScriptTerms::describeSettings() const
{
    const Objective& objective = m_context.objective;
    ScriptValue run{{"parameters", ScriptValue::object()},
                    {"objective", objective.text()},
                    {"constraints", {{"deadline", objective.deadline()}, {"budget", objective.budget()}}}};
    for (const Parameter& parameter : Declarations(scriptIn(m_context.arguments), {}).parameters) {
        const FieldValue& value = m_context.arguments.at(parameter.field.key);
        run["parameters"][parameter.field.key] =
            parameter.field.kind == FieldKind::Number ? ScriptValue(std::get<double>(value)) : valueToJson(value);
    }
    return run;
}

ScriptValue ScriptTerms::describePlatform() const
{
    ScriptValue platform{{"datacenters", ScriptValue::array()}, {"hosts", ScriptValue::array()}};
    for (const Datacenter& datacenter : m_problem.scenario().datacenters)
        platform["datacenters"].push_back({{"id", datacenter.id}, {"pue", datacenter.pue}});
    for (int host = 0; host < std::ssize(m_problem.platform().hosts()); ++host)
        platform["hosts"].push_back(describeHost(host));
    return platform;
}

ScriptValue ScriptTerms::describeRun(AlgorithmKind kind)
{
    ScriptValue run = describeSettings();
    run["platform"] = describePlatform();
    run["vms"] = run["datasets"] = ScriptValue::array();
    for (int vm = 0; vm < m_problem.vmCount(); ++vm)
        run["vms"].push_back(describeVm(vm));
    for (const DatasetInfo& dataset : m_problem.datasets())
        run["datasets"].push_back({{"size", dataset.size}, {"replicas", numbers(dataset.replicas)}});
    if (kind != AlgorithmKind::Dispatcher)
        run["order"] = numbers(*usualOrder());
    if (kind == AlgorithmKind::Search)
        run["budget"] = m_context.search.hasBudget() ? ScriptValue(m_context.search.remaining()) : ScriptValue();
    return run;
}

ScriptValue ScriptTerms::describeHost(int host) const
{
    const HostInfo& info = m_problem.platform().hosts()[host];
    const int pieces = piecesOf(*info.spec);
    ScriptValue curve;
    for (int point = 0; point <= pieces; ++point)
        curve.push_back(wattsAt(*info.spec, static_cast<double>(point) / pieces));
    return {{"number", number(host)},
            {"id", info.id()},
            {"datacenter", number(info.ref.datacenter)},
            {"cores", info.spec->cores},
            {"mips", info.spec->mips},
            {"capacity", info.totalMips()},
            {"ram", info.spec->ram},
            {"disk", info.spec->disk},
            {"watts", std::move(curve)},
            {"sleepAfter", info.spec->sleepAfter},
            {"sleepWatts", info.spec->sleepWatts}};
}

ScriptValue ScriptTerms::watts(const ScriptValue& arguments) const
{
    const HostInfo& info = m_problem.platform().hosts()[host(argumentAt(arguments, 0))];
    return wattsAt(*info.spec, amount(argumentAt(arguments, 1)));
}

ScriptValue ScriptTerms::describeVm(int vm) const
{
    const VmInfo& info = m_problem.vm(vm);
    // Until a dispatcher's VM is leased, a host that is kept for it would only tell of tasks to come.
    const bool unsettled = info.onDemand() && m_problem.onDemand() == OnDemand::ByDispatcher;
    const int host = unsettled ? kNone : m_problem.placement().hostOf()[vm];
    return {{"number", number(vm)},
            {"id", info.id()},
            {"cores", info.spec->cores},
            {"mips", info.mips},
            {"ram", info.capacity.ram},
            {"disk", info.capacity.disk},
            {"bandwidth", info.capacity.bandwidth},
            {"pricePerHour", info.spec->pricePerHour},
            {"billingPeriod", info.spec->billingPeriod},
            {"bootTime", info.spec->bootTime},
            {"onDemand", info.onDemand()},
            {"type", info.type == kNone ? "" : info.spec->id},
            {"timeShared", info.timeShared()},
            {"cluster", info.spec->cluster},
            {"host", host == kNone ? ScriptValue() : ScriptValue(number(host))}};
}

ScriptValue ScriptTerms::describeNeeds(int task) const
{
    const TaskDetails& details = m_problem.details(task);
    static const Workflow none;
    const int member = m_problem.workflowOf(task);
    const Workflow& workflow = member == kNone ? none : m_problem.scenario().workflows[member];
    return {{"number", number(task)},
            {"id", m_problem.taskId(task)},
            {"cores", m_problem.task(task).cores},
            {"arrival", m_problem.task(task).arrival},
            {"deadline", details.deadline},
            {"ram", details.ram},
            {"disk", details.disk},
            {"bandwidth", details.bandwidth},
            {"type", m_problem.spec(task).type.str()},
            {"user", m_problem.spec(task).user.str()},
            {"workflow", workflow.id},
            {"workflowArrival", workflow.arrival},
            {"workflowDeadline", workflow.deadline},
            {"reads", numbers(m_problem.needs(task).reads)},
            {"vms", numbers(m_context.eligibility.vmsOf(task))}};
}

ScriptValue ScriptTerms::describeTask(int task)
{
    if (m_ranks.empty())
        m_ranks = MeanCosts(m_problem, m_context.eligibility).upwardRanks();
    ScriptValue described = describeNeeds(task);
    described["length"] = m_problem.task(task).length;
    described["rank"] = m_ranks[task];
    for (const char* list : {"parents", "parentData", "children"})
        described[list] = ScriptValue::array();
    for (const Dependency& edge : m_problem.graph().incoming(task)) {
        described["parents"].push_back(number(edge.parent));
        described["parentData"].push_back(edge.size);
    }
    for (const Dependency& edge : m_problem.graph().outgoing(task))
        described["children"].push_back(number(edge.child));
    return described;
}

ScriptValue ScriptTerms::describeReadyTask(int task, const Beliefs& beliefs) const
{
    ScriptValue described = describeNeeds(task);
    described["estimate"] = beliefs.nominalEstimate(task);
    return described;
}

ScriptValue ScriptTerms::describeResult(const Solution& solution) const
{
    const double violation =
        constraintExcess(findMetric(solution.metrics, "makespan").value_or(0), m_context.objective.deadline(),
                         findMetric(solution.metrics, "cost").value_or(0), m_context.objective.budget());
    ScriptValue described{{"value", solution.value}, {"violation", violation}, {"metrics", describe(solution.metrics)}};
    for (const Attempt& ran : solution.schedule->tasks) {
        described["vm"].push_back(number(ran.vm));
        described["start"].push_back(ran.start);
        described["finish"].push_back(ran.finish);
    }
    return described;
}

} // namespace cloudloom
