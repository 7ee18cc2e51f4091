#include "engine/bounds/cheapest_fleet.h"

#include "engine/analysis/tariffs.h"
#include "engine/bounds/linear_program.h"

namespace cloudloom {
namespace {

/// Branch and cut, best first, so that the cheapest open branch is a bound whenever it stops.
///
/// Leases that follow each other count as one VM, which is how a limit holds.
class FleetSearch {
public:
    explicit FleetSearch(std::span<const VmClass> classes) : m_classes(classes) {}

    void addCase(const FleetCase& fleetCase)
    {
        std::vector<double> costs(2 * m_classes.size());
        for (int index = 0; index < std::ssize(m_classes); ++index)
            costs[paid(index)] = rentOf(*m_classes[index].spec, unitSeconds(index));
        Branch root{&fleetCase, LinearProgram(costs, kRoundingSlack)};
        for (int index = 0; index < std::ssize(m_classes); ++index) {
            const Vm& spec = *m_classes[index].spec;
            root.program.require({{vms(index), -1}}, -m_classes[index].atOnce);
            const double least = billedSeconds(spec, m_classes[index].shortestTask, kRoundingSlack);
            root.program.require({{paid(index), 1}, {vms(index), -least / unitSeconds(index)}}, 0);
        }
        if (fleetCase.usedClass != kNone)
            root.program.require({{vms(fleetCase.usedClass), 1}}, 1);
        open(std::move(root));
    }

    double run(std::int64_t effort, Progress& progress)
    {
        while (!m_open.empty() && m_work < effort) {
            progress.report(0);
            const int variable = dearestFraction(m_open.begin()->second.program);
            if (variable == kNone)
                break;
            Branch fewer = std::move(m_open.extract(m_open.begin()).mapped());
            Branch more = fewer;
            const double whole = std::floor(fewer.program[variable]);
            fewer.program.require({{variable, -1}}, -whole);
            more.program.require({{variable, 1}}, whole + 1);
            open(std::move(fewer));
            open(std::move(more));
        }
        return m_open.empty() ? kInfinity : m_open.begin()->first;
    }

private:
    struct Branch {
        const FleetCase* fleetCase;
        LinearProgram program;
    };

    // The variables of a class: its VMs, and the periods, or else the seconds, that are paid for them together.
    static int vms(int index) { return 2 * index; }
    static int paid(int index) { return 2 * index + 1; }
    double unitSeconds(int index) const
    {
        return m_classes[index].spec->billingPeriod > 0 ? m_classes[index].spec->billingPeriod : 1;
    }

    void open(Branch branch)
    {
        constexpr int mostCuts = 40;
        for (int cuts = 0; cuts < mostCuts; ++cuts) {
            const LinearProgram::Status status = branch.program.solve();
            if (status == LinearProgram::Status::Infeasible)
                return;
            if (status == LinearProgram::Status::Unsolved || !addCut(branch))
                break;
        }
        const double rent = branch.program.value();
        m_open.emplace(rent, std::move(branch));
    }

    /// Requires the demand that the branch's fleet misses by most. False if it meets all.
    bool addCut(Branch& branch)
    {
        const std::size_t count = m_classes.size();
        std::vector<double> fleet(count);
        std::vector<double> seconds(count);
        for (int index = 0; index < std::ssize(m_classes); ++index) {
            fleet[index] = branch.program[vms(index)];
            seconds[index] = std::max(
                branch.program[paid(index)] * unitSeconds(index) - fleet[index] * m_classes[index].spec->bootTime, 0.0);
        }
        const auto paidTimeBinds = [&](const Supply& supply, std::size_t index) {
            return supply.ofSecond != kInfinity && supply.ofSecond * seconds[index] < supply.ofVm * fleet[index];
        };
        const Demand* worst = nullptr;
        double least = 1 - 10 * kRoundingSlack;
        for (const Demand& demand : branch.fleetCase->demands) {
            double met = 0;
            for (std::size_t index = 0; index < count; ++index)
                met += paidTimeBinds(demand[index], index) ? demand[index].ofSecond * seconds[index]
                                                           : demand[index].ofVm * fleet[index];
            worst = met < least ? &demand : worst;
            least = std::min(least, met);
        }
        m_work += static_cast<std::int64_t>((branch.fleetCase->demands.size() + 20 * count) * count);
        if (!worst)
            return false;
        std::vector<LinearProgram::Term> terms;
        for (int index = 0; index < std::ssize(m_classes); ++index) {
            const Supply& supply = (*worst)[index];
            const Vm& spec = *m_classes[index].spec;
            // Either limit gives a true cut. For a class that the fleet lacks, that of its first period is tighter.
            const bool byTime =
                paidTimeBinds(supply, index) ||
                (fleet[index] == 0 && supply.ofSecond * (unitSeconds(index) - spec.bootTime) < supply.ofVm &&
                 supply.ofSecond != kInfinity);
            terms.push_back({vms(index), byTime ? -supply.ofSecond * spec.bootTime : supply.ofVm});
            if (byTime)
                terms.push_back({paid(index), supply.ofSecond * unitSeconds(index)});
        }
        branch.program.require(terms, 1);
        return true;
    }

    /// The variable to branch on, or kNone.
    int dearestFraction(const LinearProgram& program) const
    {
        int chosen = kNone;
        double dearest = 0;
        for (int index = 0; index < std::ssize(m_classes); ++index) {
            const Vm& spec = *m_classes[index].spec;
            const auto consider = [&](int variable, double price) {
                if (std::abs(program[variable] - std::round(program[variable])) > 1e-6 && price > dearest) {
                    chosen = variable;
                    dearest = price;
                }
            };
            consider(vms(index), rentOf(spec, std::max(spec.billingPeriod, spec.bootTime)));
            consider(paid(index), rentOf(spec, spec.billingPeriod));
        }
        return chosen;
    }

    std::span<const VmClass> m_classes;
    /// By their rent.
    std::multimap<double, Branch> m_open;
    std::int64_t m_work = 0;
};

} // namespace

double rentOfCheapestFleet(std::span<const VmClass> classes, std::span<const FleetCase> cases, std::int64_t effort,
                           Progress& progress)
{
    FleetSearch search(classes);
    for (const FleetCase& fleetCase : cases) {
        progress.report(0);
        search.addCase(fleetCase);
    }
    return search.run(effort, progress);
}

} // namespace cloudloom
