#include "engine/scripting/script_host.h"

#include "engine/analysis/tariffs.h"
#include "engine/narration/narration.h"
#include "engine/planning/list_scheduling.h"
#include "engine/scripting/declarations.h"
#include "engine/search/search.h"
#include "engine/simulation/simulator.h"

#include <iterator>

namespace cloudloom {
namespace {

/// So many single evaluations count as one step of the chart and of the pace.
constexpr int kEvaluationsInStep = 50;

/// Infinite for a signal that never changes.
double nextChangeOf(const Signal& signal, double time)
{
    return signal.values.size() > 1 ? (std::floor(time * (1 + kTolerance) / signal.step) + 1) * signal.step : kInfinity;
}

} // namespace

ScriptHost::ScriptHost(const Context& context, AlgorithmKind kind, int firstNumber)
    : m_context(context),
      m_problem(context.problem),
      m_search(context.search),
      m_kind(kind),
      m_terms(context, firstNumber),
      m_beliefs(m_problem, context.eligibility),
      m_taken(m_problem.taskCount()),
      m_leases(m_problem.vmCount()),
      m_finished(m_problem.taskCount())
{
}

const std::vector<ScriptHost::Function>& ScriptHost::functions()
{
    using enum AlgorithmKind;
    static const std::vector<Function> all{{"runtime", {Planner, Search}, &ScriptHost::runtime},
                                           {"cost", {Planner, Search}, &ScriptHost::cost},
                                           {"transfer", {Planner, Search, Dispatcher}, &ScriptHost::transfer},
                                           {"rentFor", {Planner, Search, Dispatcher}, &ScriptHost::rentFor},
                                           {"leaseOf", {Planner, Search, Dispatcher}, &ScriptHost::leaseOf},
                                           {"watts", {Planner, Search, Dispatcher}, &ScriptHost::watts},
                                           {"signalsAt", {Planner, Search, Dispatcher}, &ScriptHost::signalsAt},
                                           {"orderBy", {Planner, Search}, &ScriptHost::orderBy},
                                           {"earliest", {Planner, Search}, &ScriptHost::earliest},
                                           {"place", {Planner, Search}, &ScriptHost::place},
                                           {"takePlan", {Planner, Search}, &ScriptHost::takePlan},
                                           {"evaluate", {Search}, &ScriptHost::evaluate},
                                           {"evaluateAll", {Search}, &ScriptHost::evaluateAll},
                                           {"evaluations", {Search}, &ScriptHost::evaluations},
                                           {"estimate", {Dispatcher}, &ScriptHost::estimate},
                                           {"openVms", {Dispatcher}, &ScriptHost::openVms},
                                           {"held", {Dispatcher}, &ScriptHost::held},
                                           {"holds", {Dispatcher}, &ScriptHost::holds},
                                           {"start", {Dispatcher}, &ScriptHost::start},
                                           {"wakeAt", {Dispatcher}, &ScriptHost::wakeAt}};
    return all;
}

ScriptHost::Reply ScriptHost::call(const Function& function, const ScriptValue& arguments)
{
    if (std::ranges::count(function.kinds, m_kind) == 0) {
        throw ScriptError(Text::tr("%1 is for the kind %2, and this script is of the kind %3.")
                              .arg(function.name, kindKey(function.kinds.front()), kindKey(m_kind)));
    }
    return (this->*function.perform)(arguments);
}

ScriptHost::Reply ScriptHost::runtime(const ScriptValue& arguments)
{
    const int task = m_terms.task(argumentAt(arguments, 0));
    return {m_problem.serviceSeconds(task, m_terms.vmFor(task, argumentAt(arguments, 1)))};
}

ScriptHost::Reply ScriptHost::cost(const ScriptValue& arguments)
{
    const int task = m_terms.task(argumentAt(arguments, 0));
    const int vm = m_terms.vmFor(task, argumentAt(arguments, 1));
    return {priceOf(m_problem, task, vm, m_problem.serviceSeconds(task, vm))};
}

ScriptHost::Reply ScriptHost::transfer(const ScriptValue& arguments)
{
    const double megabytes = ScriptTerms::amount(argumentAt(arguments, 0));
    const int from = m_terms.vm(argumentAt(arguments, 1));
    return {m_problem.transferSeconds(megabytes, from, m_terms.vm(argumentAt(arguments, 2)))};
}

ScriptHost::Reply ScriptHost::rentFor(const ScriptValue& arguments)
{
    const Vm& vm = *m_problem.vm(m_terms.vm(argumentAt(arguments, 0))).spec;
    return {rentOf(vm, billedSeconds(vm, ScriptTerms::seconds(argumentAt(arguments, 1))))};
}

ScriptHost::Reply ScriptHost::leaseOf(const ScriptValue& arguments)
{
    const int vm = m_terms.vm(argumentAt(arguments, 0));
    const VmInfo& info = m_problem.vm(vm);
    KnownLease known = m_leases[vm];
    if (m_kind == AlgorithmKind::Dispatcher) {
        if (cloud().held(vm).cores > 0 || info.onDemand())
            known.usedUntil = m_now;
        if (info.onDemand() && cloud().upFrom(vm) == kInfinity)
            return {};
    }
    if (known.from == kInfinity)
        return {};
    return {{{"from", known.from}, {"paidUntil", paidUntil(*info.spec, known.from, known.usedUntil)}}};
}

void ScriptHost::noteUse(int vm, double start, double finish)
{
    KnownLease& known = m_leases[vm];
    known.from = std::min(known.from, start - m_problem.vm(vm).spec->bootTime);
    known.usedUntil = std::max(known.usedUntil, finish);
}

ScriptHost::Reply ScriptHost::watts(const ScriptValue& arguments)
{
    return {m_terms.watts(arguments)};
}

ScriptHost::Reply ScriptHost::signalsAt(const ScriptValue& arguments)
{
    const int index = m_terms.datacenter(argumentAt(arguments, 0));
    const double time = ScriptTerms::seconds(argumentAt(arguments, 1));
    if (m_kind == AlgorithmKind::Dispatcher && time > m_now)
        throw ScriptError(
            Text::tr("A dispatcher cannot know the signals at %1 s, since it is now %2 s.").arg(time, m_now));
    const std::vector<Datacenter>& datacenters = m_problem.scenario().datacenters;
    while (m_signals.size() < datacenters.size())
        m_signals.emplace_back(datacenters[m_signals.size()].carbon, datacenters[m_signals.size()].pricePerKwh);
    const Datacenter& datacenter = datacenters[index];
    return {
        {{"carbon", m_signals[index].first.at(time)},
         {"pricePerKwh", m_signals[index].second.at(time)},
         {"nextStep", std::min(nextChangeOf(datacenter.carbon, time), nextChangeOf(datacenter.pricePerKwh, time))}}};
}

ScriptHost::Reply ScriptHost::orderBy(const ScriptValue& arguments)
{
    return {m_terms.numbers(m_problem.graph().orderBy(m_terms.amounts(argumentAt(arguments, 0))))};
}

Slot ScriptHost::slotFor(const ScriptValue& arguments)
{
    const int task = m_terms.task(argumentAt(arguments, 0));
    if (m_taken[task])
        throw ScriptError(Text::tr("The plan repeats task %1, which is placed already.").arg(m_terms.taskName(task)));
    for (const Dependency& edge : m_problem.graph().incoming(task)) {
        if (!m_taken[edge.parent]) {
            throw ScriptError(Text::tr("Task %1 comes before its parent %2.")
                                  .arg(m_terms.taskName(task), m_terms.taskName(edge.parent)));
        }
    }
    if (!m_builder)
        m_builder.emplace(m_problem, Insertion::IntoGaps);
    const ScriptValue& vm = argumentAt(arguments, 1);
    return vm.is_null() ? m_builder->earliestFinish(task, m_context.eligibility)
                        : m_builder->slotOn(task, m_terms.vmFor(task, vm));
}

ScriptHost::Reply ScriptHost::earliest(const ScriptValue& arguments)
{
    const Slot slot = slotFor(arguments);
    return {{{"vm", m_terms.number(slot.vm)}, {"start", slot.start}, {"finish", slot.finish}}};
}

ScriptHost::Reply ScriptHost::place(const ScriptValue& arguments)
{
    const Slot slot = slotFor(arguments);
    const int task = m_terms.task(argumentAt(arguments, 0));
    m_builder->place(task, slot);
    m_taken[task] = true;
    m_placed.push_back(task);
    noteUse(slot.vm, slot.start, slot.finish);
    if (m_kind == AlgorithmKind::Planner)
        m_context.progress.set(static_cast<double>(m_placed.size()) / m_problem.taskCount());
    return {slot.finish};
}

Plan ScriptHost::placedPlan() const
{
    if (const auto omitted = std::ranges::find(m_taken, false); omitted != m_taken.end()) {
        throw ScriptError(
            Text::tr("The plan omits task %1.").arg(m_terms.taskName(static_cast<int>(omitted - m_taken.begin()))));
    }
    return m_builder->plan();
}

ScriptHost::Reply ScriptHost::takePlan(const ScriptValue&)
{
    const Plan plan = placedPlan();
    m_builder.reset();
    m_placed.clear();
    m_taken.assign(m_taken.size(), false);
    m_leases.assign(m_leases.size(), {});
    return {m_terms.describe(plan)};
}

ScriptHost::Reply ScriptHost::evaluate(const ScriptValue& arguments)
{
    Candidate candidate{m_terms.plan(argumentAt(arguments, 0))};
    return score({&candidate, 1}, false, argumentAt(arguments, 1));
}

ScriptHost::Reply ScriptHost::evaluateAll(const ScriptValue& arguments)
{
    const ScriptValue& plans = argumentAt(arguments, 0);
    if (!plans.is_array() || plans.empty())
        throw ScriptError(Text::tr("evaluateAll takes a list of one or more plans."));
    std::vector<Candidate> generation;
    for (const ScriptValue& plan : plans)
        generation.push_back({m_terms.plan(plan)});
    return score(generation, true, argumentAt(arguments, 1));
}

ScriptHost::Reply ScriptHost::score(std::span<Candidate> candidates, bool many, const ScriptValue& wish)
{
    if (m_over)
        throw runIsOver();
    if (wish.is_string() && wish != "metrics")
        throw ScriptError(Text::tr("%1 cannot follow a plan. To get the metrics, write %2.")
                              .arg(ScriptTerms::shown(wish), "\"metrics\""));
    const int scored = m_search.exhausted() ? 0 : m_search.evaluate(candidates);
    if (scored > 0 && many)
        m_search.endStep(candidates.first(scored));
    else if (scored > 0 && m_search.evaluations() % kEvaluationsInStep == 1)
        m_search.endStep();
    if (scored < std::ssize(candidates))
        throw SearchOver();
    Reply reply{.metrics = wish.is_string() ? metricsOf(candidates) : ScriptValue()};
    if (!many) {
        const Score& only = candidates.front().score;
        return {only.value, only.violation, wish.is_string() ? std::move(reply.metrics.front()) : ScriptValue()};
    }
    for (const Candidate& candidate : candidates) {
        reply.result.push_back(candidate.score.value);
        reply.violation.push_back(candidate.score.violation);
    }
    return reply;
}

/// An Evaluator gives only the figures of the objective, so this simulates each plan.
ScriptValue ScriptHost::metricsOf(std::span<const Candidate> candidates)
{
    ScriptValue::array_t all(candidates.size());
    try {
        m_search.pool().forEach(static_cast<int>(all.size()), m_search.threads(), [&](int index, int) {
            Progress progress(&m_search.progress());
            progress.throwIfCancelled();
            const Schedule schedule = simulate(m_problem, candidates[index].plan, progress);
            all[index] = ScriptTerms::describe(measure(Observation(m_problem, schedule, progress)));
        });
    } catch (const Cancelled&) {
        throw SearchOver();
    }
    return all;
}

ScriptHost::Reply ScriptHost::evaluations(const ScriptValue&)
{
    return {m_search.evaluations()};
}

Plan ScriptHost::answer(const ScriptValue& returned)
{
    if (m_kind == AlgorithmKind::Search) {
        if (m_search.evaluations() == 0)
            throw ScriptError(Text::tr("The search ended without evaluating a plan."));
        return m_search.best().plan;
    }
    if (returned.is_null() && !m_builder)
        throw ScriptError(Text::tr("The planner ended without placing a task or returning a plan."));
    if (!returned.is_null())
        return m_terms.plan(returned);
    Plan plan = placedPlan();
    if (m_context.journal) {
        narrate(m_context, plan,
                {.reason = Text::tr("The script places %1 on %2, where it finishes at %3 s."),
                 .order = m_placed,
                 .insertion = Insertion::IntoGaps});
    }
    return plan;
}

ScriptValue ScriptHost::beginInstant(const Events& events, Cloud& cloud)
{
    m_cloud = &cloud;
    m_now = cloud.now();
    m_beliefs.learn(events);
    for (const int task : events.runnable) {
        m_started -= m_taken[task] ? 1 : 0;
        m_taken[task] = false;
    }
    for (const AttemptEnd& ended : events.ended) {
        m_finished[ended.task] = !ended.killed;
        m_leases[ended.vm].usedUntil = m_now;
    }
    for (const int vm : events.scaled)
        m_leases[vm].from = m_now;
    return describe(events);
}

ScriptValue ScriptHost::describe(const Events& events) const
{
    ScriptValue described{{"now", m_now},
                          {"ready", ScriptValue::array()},
                          {"finished", ScriptValue::array()},
                          {"booted", m_terms.numbers(events.booted)},
                          {"killed", ScriptValue::array()},
                          {"failed", m_terms.numbers(events.failed)}};
    if (events.woken)
        described["woken"] = true;
    for (const int task : events.runnable)
        described["ready"].push_back(m_terms.describeReadyTask(task, m_beliefs));
    for (const AttemptEnd& ended : events.ended)
        described[ended.killed ? "killed" : "finished"].push_back(
            {{"task", m_terms.number(ended.task)}, {"vm", m_terms.number(ended.vm)}});
    return described;
}

ScriptValue ScriptHost::conclude(const Solution& solution)
{
    m_over = true;
    ScriptValue result = m_terms.describeResult(solution);
    if (m_kind != AlgorithmKind::Dispatcher)
        return result;
    // The simulation ends with the last finish, and does not report that instant.
    m_now = solution.schedule->makespan();
    Events last;
    for (const Attempt& ran : solution.schedule->tasks) {
        if (!m_finished[ran.task])
            last.ended.push_back({ran.task, ran.vm});
    }
    result["events"] = describe(last);
    return result;
}

Cloud& ScriptHost::cloud() const
{
    if (m_over)
        throw runIsOver();
    if (!m_cloud)
        throw ScriptError(Text::tr("A dispatcher can act only once it has been given events."));
    return *m_cloud;
}

int ScriptHost::readyTask(const ScriptValue& value) const
{
    const int task = m_terms.task(value);
    if (!m_beliefs.knows(task))
        throw ScriptError(Text::tr("Task %1 is not ready yet.").arg(m_terms.taskName(task)));
    return task;
}

ScriptHost::Reply ScriptHost::estimate(const ScriptValue& arguments)
{
    const int task = readyTask(argumentAt(arguments, 0));
    return {m_beliefs.expectedSeconds(task, m_terms.vmFor(task, argumentAt(arguments, 1)))};
}

ScriptHost::Reply ScriptHost::openVms(const ScriptValue& arguments)
{
    const int task = readyTask(argumentAt(arguments, 0));
    std::vector<int> open;
    std::ranges::copy_if(m_beliefs.vmsOf(task), std::back_inserter(open),
                         [&](int vm) { return cloud().accepts(task, vm); });
    return {m_terms.numbers(open)};
}

ScriptHost::Reply ScriptHost::held(const ScriptValue& arguments)
{
    const Resources& held = cloud().held(m_terms.vm(argumentAt(arguments, 0)));
    return {{{"cores", held.cores}, {"ram", held.ram}, {"disk", held.disk}, {"bandwidth", held.bandwidth}}};
}

ScriptHost::Reply ScriptHost::holds(const ScriptValue& arguments)
{
    const int vm = m_terms.vm(argumentAt(arguments, 0));
    return {cloud().holdsDataset(vm, m_terms.dataset(argumentAt(arguments, 1)))};
}

ScriptHost::Reply ScriptHost::start(const ScriptValue& arguments)
{
    const int task = readyTask(argumentAt(arguments, 0));
    if (m_taken[task])
        throw ScriptError(Text::tr("Task %1 is started twice.").arg(m_terms.taskName(task)));
    const int vm = m_terms.vmFor(task, argumentAt(arguments, 1));
    apply(StartTask{task, vm});
    // The lease of any other has begun already.
    if (!m_problem.vm(vm).onDemand())
        noteUse(vm, m_now, m_now);
    m_taken[task] = true;
    ++m_started;
    return {};
}

ScriptHost::Reply ScriptHost::wakeAt(const ScriptValue& arguments)
{
    apply(WakeAt{ScriptTerms::amount(argumentAt(arguments, 0))});
    return {};
}

void ScriptHost::apply(const CloudAction& action)
{
    try {
        cloud().apply(action);
    } catch (const std::logic_error& refusal) {
        throw ScriptError(refusal.what());
    }
}

} // namespace cloudloom
