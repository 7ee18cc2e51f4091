#include "engine/comparison/gain.h"

#include "engine/analysis/power.h"
#include "engine/comparison/amounts.h"
#include "engine/comparison/standings.h"
#include "engine/explain/causes.h"
#include "model/problem/check.h"

#include <functional>
#include <iterator>
#include <numeric>
#include <ranges>

namespace cloudloom {
namespace {

/// Shares that differ by less are not worth a sentence.
constexpr double kNotableShare = 0.05;

/// A result keeps only the VMs that it leased, but is measured against all that were on offer.
std::shared_ptr<const Problem> withEveryType(const Problem& problem)
{
    if (!problem.uses(Feature::VmTypes))
        return nullptr;
    const auto offered = checkScenario(problem.sharedScenario(), OnDemand::ByDispatcher).problem;
    return offered && offered->taskCount() == problem.taskCount() ? offered : nullptr;
}

class FastestTimes {
public:
    explicit FastestTimes(const Problem& problem)
        : m_offered(withEveryType(problem)), m_problem(m_offered ? *m_offered : problem), m_bySpeed(m_problem.vmCount())
    {
        std::iota(m_bySpeed.begin(), m_bySpeed.end(), 0);
        std::ranges::stable_sort(m_bySpeed, std::greater(), [&](int vm) { return m_problem.vm(vm).mips; });
    }

    double of(int task) const
    {
        double least = kInfinity;
        for (const int vm : m_bySpeed) {
            if (!m_problem.fits(task, vm))
                continue;
            least = std::min(least, m_problem.computeSeconds(task, vm));
            if (m_problem.needs(task).runtimes.empty())
                break;
        }
        return least;
    }

private:
    std::shared_ptr<const Problem> m_offered;
    const Problem& m_problem;
    std::vector<int> m_bySpeed;
};

/// Books a task from its start until `end`, which is its finish or earlier.
void bookTask(TimeParts& parts, const Attempt& ran, double end, double fastest)
{
    const double computing = std::max(std::min(ran.computeEnd, end) - ran.computeStart, 0.0);
    const double work =
        computing > 0 ? std::min(fastest * computing / (ran.computeEnd - ran.computeStart), computing) : 0;
    parts.work += work;
    parts.slowness += computing - work;
    parts.transfers += end - ran.start - computing;
}

/// One of the parts that a lead is made of.
struct Saving {
    double amount;
    Text less;
    Text more;
};

/// The largest first, without those that hardly count.
std::string savingsText(std::vector<Saving> savings, Unit unit)
{
    double lead = 0;
    for (const Saving& saving : savings)
        lead += saving.amount;
    std::ranges::stable_sort(savings, std::greater(), &Saving::amount);
    Names items;
    for (const Saving& saving : savings) {
        if (std::abs(saving.amount) >= kNotableShare * lead)
            items.push_back(
                (saving.amount > 0 ? saving.less : saving.more).arg(amountText(std::abs(saving.amount), unit, 3)));
    }
    return listText(items);
}

std::string savingsText(const TimeParts& own, const TimeParts& other)
{
    const double work = other.work - own.work;
    const double slowness = other.slowness - own.slowness;
    std::vector<Saving> savings{
        {work, Text::tr("%1 less sequential work"), Text::tr("%1 more sequential work")},
        {slowness, Text::tr("%1 less lost to slow or shared VMs"), Text::tr("%1 more lost to slow or shared VMs")}};
    // A chain on a fast VM holds more work than one as long on a slow VM. Two parts that cancel so are no cause.
    if (work * slowness < 0)
        savings = {{work + slowness, Text::tr("%1 less computing"), Text::tr("%1 more computing")}};
    savings.push_back(
        {other.transfers - own.transfers, Text::tr("%1 less on transfers"), Text::tr("%1 more on transfers")});
    savings.push_back({other.waiting - own.waiting, Text::tr("%1 less waiting"), Text::tr("%1 more waiting")});
    return savingsText(savings, Unit::Seconds);
}

double figureIn(const Result& run, const char* metric)
{
    return findMetric(run.answer()->metrics, metric).value_or(0);
}

double meanIntensityOf(const Result& run)
{
    const double joules = figureIn(run, "energy");
    return joules > 0 ? std::round(figureIn(run, "carbon") / joules * kJoulesPerKwh) : 0;
}

/// Of all work, by the VMs of the highest speed. 0 where run times are given for each VM, as speeds then say nothing.
double shareOfFastestVms(const Result& run)
{
    const Problem& problem = *run.problem;
    double top = 0;
    for (int vm = 0; vm < problem.vmCount(); ++vm)
        top = std::max(top, problem.vm(vm).mips);
    for (const VmType& type : problem.scenario().vmTypes)
        top = std::max(top, type.mips);
    double all = 0;
    double fast = 0;
    for (int task = 0; task < problem.taskCount() && !problem.uses(Feature::RuntimeTables); ++task) {
        const double work = problem.task(task).length * problem.task(task).cores;
        all += work;
        fast += problem.vm(run.answer()->schedule->tasks[task].vm).mips == top ? work : 0;
    }
    return all > 0 ? fast / all : 0;
}

/// The share of tasks that start while one that arrived earlier still waits.
double shareOvertaking(const Result& run)
{
    const Problem& problem = *run.problem;
    const std::vector<Attempt>& ran = run.answer()->schedule->tasks;
    std::vector<int> tasks(problem.taskCount());
    std::iota(tasks.begin(), tasks.end(), 0);
    std::ranges::sort(tasks, {}, [&](int task) { return std::pair(problem.task(task).arrival, ran[task].start); });
    double latest = 0;
    double overtaking = 0;
    for (const int task : tasks) {
        overtaking += clearlyLess(ran[task].start, latest) ? 1 : 0;
        latest = std::max(latest, ran[task].start);
    }
    return overtaking / problem.taskCount();
}

int hostsUsedBy(const Result& run)
{
    const Schedule& schedule = *run.answer()->schedule;
    std::set<int> hosts;
    forEachAttempt(schedule, [&](const Attempt& ran) { hosts.insert(schedule.placementOf(ran.vm, ran.start).host); });
    return static_cast<int>(hosts.size() - hosts.count(kNone));
}

/// Leases, task costs and sent data.
std::array<double, 3> billOf(const Result& run)
{
    const Ledger ledger(*run.problem, *run.answer()->schedule);
    std::array<double, 3> bill{};
    for (int vm = 0; vm < run.problem->vmCount(); ++vm) {
        bill[0] += ledger.leaseCost(vm);
        bill[1] += ledger.account(vm).taskCharges;
        bill[2] += ledger.account(vm).dataCharges;
    }
    return bill;
}

class GainTeller {
public:
    GainTeller(const Result& winner, const Result& rival, std::string rivalTitle)
        : m_winner(winner), m_rival(rival), m_title(std::move(rivalTitle))
    {
    }

    /// For one of the objectives, in which the winner is ahead.
    Names tell(const std::string& objective) const
    {
        if (objective == "makespan" || objective == "speedup")
            return ofMakespan();
        if (objective == "mean-response")
            return ofResponse();
        if (objective == "cost" || objective == "normalisedCost")
            return ofCost();
        if (objective == "max-vm-cost")
            return {beside(Text::tr("It pays %1 in all, against %2 for %3."), "cost", Unit::Money),
                    beside(Text::tr("VMs that it uses: %1, against %2."), "vmsUsed", Unit::Count)};
        const std::string end = beside(Text::tr("It ends after %1, against %2 for %3."), "makespan", Unit::Seconds);
        if (objective == "carbon")
            return {beside(Text::tr("It uses %1 of energy, against %2 for %3."), "energy", Unit::Joules),
                    Text::tr("The mean carbon intensity of its power is %1 g/kWh, against %2 g/kWh.")
                        .arg(meanIntensityOf(m_winner), meanIntensityOf(m_rival))};
        if (objective == "energy" || objective == "energyCost")
            return {
                end,
                Text::tr("Hosts that run its tasks: %1, against %2.").arg(hostsUsedBy(m_winner), hostsUsedBy(m_rival))};
        if (objective == "use-and-time")
            return {end, beside(Text::tr("It uses %1 of its VMs' resources, against %2."), "resourceUse", Unit::Share)};
        if (findObjective(objective).related == "mean-response")
            return {beside(Text::tr("Its tasks wait %1 on average, against %2 for %3."), "meanWait", Unit::Seconds),
                    end};
        return {end, beside(Text::tr("VMs that it uses: %1, against %2."), "vmsUsed", Unit::Count)};
    }

    Names ofServices(const Objective& objective) const
    {
        Names sentences = objective.names("carbon") ? tell("carbon") : Names();
        sentences.push_back(
            beside(Text::tr("On average, it keeps %1 hosts on, against %2 for %3."), "meanHostsOn", Unit::Plain));
        std::ranges::move(ofSignals(objective), std::back_inserter(sentences));
        return sentences;
    }

    /// Of the carbon and the price of power, where the scenario has their signals.
    Names ofSignals(const Objective& objective) const
    {
        Names sentences;
        if (m_winner.problem->uses(Feature::Carbon) && !objective.names("carbon"))
            sentences.push_back(beside(Text::tr("It emits %1 of carbon, against %2 for %3."), "carbon", Unit::Grams));
        if (m_winner.problem->uses(Feature::PowerPrices))
            sentences.push_back(beside(Text::tr("Its energy costs %1, against %2 for %3."), "energyCost", Unit::Money));
        return sentences;
    }

private:
    std::string beside(Text sentence, const char* metric, Unit unit) const
    {
        return sentence.arg(amountText(figureIn(m_winner, metric), unit), amountText(figureIn(m_rival, metric), unit),
                            m_title);
    }

    std::string lead(const char* metric, Unit unit) const
    {
        return amountText(figureIn(m_rival, metric) - figureIn(m_winner, metric), unit, 3);
    }

    std::string timeSavings(TimeParts (*partsOf)(const Problem&, const Schedule&)) const
    {
        return savingsText(partsOf(*m_winner.problem, *m_winner.answer()->schedule),
                           partsOf(*m_rival.problem, *m_rival.answer()->schedule));
    }

    static void addIfAhead(Names& sentences, Text sentence, double own, double other, double advantage)
    {
        if (advantage >= kNotableShare && sentences.size() < 2)
            sentences.push_back(sentence.arg(amountText(own, Unit::Share, 2), amountText(other, Unit::Share, 2)));
    }

    void addFastVms(Names& sentences) const
    {
        const double own = shareOfFastestVms(m_winner);
        const double other = shareOfFastestVms(m_rival);
        addIfAhead(sentences, Text::tr("It gives the fastest VMs %1 of the work, against %2."), own, other,
                   own - other);
    }

    Names ofMakespan() const
    {
        Names sentences{Text::tr("The chain of tasks that sets its makespan is %1 shorter than that of %2: %3.")
                            .arg(lead("makespan", Unit::Seconds), m_title, timeSavings(makespanParts))};
        addFastVms(sentences);
        const double own = 1 - figureIn(m_winner, "utilisation");
        const double other = 1 - figureIn(m_rival, "utilisation");
        addIfAhead(sentences, Text::tr("Its cores are idle for %1 of the time, against %2."), std::max(own, 0.0), other,
                   other - own);
        return sentences;
    }

    Names ofResponse() const
    {
        Names sentences{Text::tr("On average, a task ends %1 sooner than with %2: %3.")
                            .arg(lead("meanResponse", Unit::Seconds), m_title, timeSavings(responseParts))};
        if (m_winner.problem->graph().edges().empty()) {
            const double own = shareOvertaking(m_winner);
            const double other = shareOvertaking(m_rival);
            addIfAhead(sentences, Text::tr("It starts %1 of the tasks before a task that arrived earlier, against %2."),
                       own, other, own - other);
        }
        addFastVms(sentences);
        return sentences;
    }

    Names ofCost() const
    {
        const auto own = billOf(m_winner);
        const auto other = billOf(m_rival);
        const std::string savings =
            savingsText({{other[0] - own[0], Text::tr("%1 less for leases"), Text::tr("%1 more for leases")},
                         {other[1] - own[1], Text::tr("%1 less in task costs"), Text::tr("%1 more in task costs")},
                         {other[2] - own[2], Text::tr("%1 less on transfers"), Text::tr("%1 more on transfers")}},
                        Unit::Money);
        Names sentences{Text::tr("It pays %1 less than %2: %3.").arg(lead("cost", Unit::Money), m_title, savings)};
        if (figureIn(m_winner, "vmsUsed") != figureIn(m_rival, "vmsUsed"))
            sentences.push_back(beside(Text::tr("VMs that it uses: %1, against %2."), "vmsUsed", Unit::Count));
        return sentences;
    }

    const Result& m_winner;
    const Result& m_rival;
    std::string m_title;
};

/// The term of the objective in which the winner gains most.
const ObjectiveInfo& termOfLargestGain(const Objective& objective, const Result& winner, const Result& rival)
{
    if (objective.terms().size() == 1)
        return *objective.terms().front().info;
    const auto plainGain = [&](const Objective::Term& term) {
        const MetricInfo* metric = term.info->metric;
        return metric ? term.info->sign() * term.weight *
                            (figureIn(rival, metric->id.c_str()) - figureIn(winner, metric->id.c_str()))
                      : 0;
    };
    // A result does not keep the reference, so the term that needs it has what the others leave of the lead.
    double rest = objective.scoreOf(rival.answer()->value - winner.answer()->value);
    for (const Objective::Term& term : objective.terms())
        rest -= plainGain(term);
    return *std::ranges::max(objective.terms(), {}, [&](const Objective::Term& term) {
                return term.info->needsReference ? rest : plainGain(term);
            }).info;
}

} // namespace

TimeParts makespanParts(const Problem& problem, const Schedule& schedule)
{
    const Causes causes(problem, schedule);
    const FastestTimes fastest(problem);
    const std::vector<int> chain = causes.criticalChain();
    TimeParts parts;
    // Backwards: all from `until` on is booked.
    double until = schedule.tasks[chain.back()].finish;
    bool waitedForData = false;
    for (const int task : chain | std::views::reverse) {
        const Attempt& ran = schedule.tasks[task];
        const double end = std::min(ran.finish, until);
        (waitedForData ? parts.transfers : parts.waiting) += until - end;
        if (end > ran.start)
            bookTask(parts, ran, end, fastest.of(task));
        until = std::min(ran.start, end);
        waitedForData = causes.of(task).kind == Cause::ParentData;
    }
    parts.waiting += until;
    return parts;
}

TimeParts responseParts(const Problem& problem, const Schedule& schedule)
{
    const FastestTimes fastest(problem);
    TimeParts sums;
    for (int task = 0; task < problem.taskCount(); ++task) {
        const Attempt& ran = schedule.tasks[task];
        sums.waiting += ran.start - problem.task(task).arrival;
        bookTask(sums, ran, ran.finish, fastest.of(task));
    }
    const double count = problem.taskCount();
    return {sums.work / count, sums.slowness / count, sums.transfers / count, sums.waiting / count};
}

std::string gainText(const Result& winner, const Result& rival, const std::string& rivalTitle)
{
    const std::optional<Objective> objective = knownObjective(winner.settings);
    if (!objective || !winner.feasible() || !rival.answer())
        return {};
    const GainTeller teller(winner, rival, rivalTitle);
    if (winner.problem->hasServices())
        return join(teller.ofServices(*objective), " ");
    if (!rival.feasible()) {
        const bool late = clearlyLess(rival.settings.deadline, figureIn(rival, "makespan"));
        return join(teller.tell(late ? "makespan" : "cost"), " ");
    }
    if (objective->scoreOf(winner.answer()->value - rival.answer()->value) > 0 ||
        sameFigure(winner.answer()->value, rival.answer()->value))
        return {};
    const ObjectiveInfo& term = termOfLargestGain(*objective, winner, rival);
    Names sentences = teller.tell(term.id);
    if (objective->terms().size() > 1)
        sentences = {Text::tr("It gains most in this term: %1.").arg(term.label), sentences.front()};
    std::ranges::move(teller.ofSignals(*objective), std::back_inserter(sentences));
    return join(sentences, " ");
}

} // namespace cloudloom
