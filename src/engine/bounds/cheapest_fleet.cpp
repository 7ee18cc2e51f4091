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

    struct Plane {
        double ofVm;
        double ofUnit;

        double at(double count, double units) const { return ofVm * count + ofUnit * units; }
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

    /// The lowest, at so many VMs and paid units, of the planes that lie above a class's supply.
    Plane planeAbove(const Supply& supply, int index, double count, double units) const
    {
        const Vm& spec = *m_classes[index].spec;
        Plane lowest{supply.ofVm, 0};
        if (supply.ofSecond == kInfinity || supply.ofVm == 0)
            return lowest;
        const auto consider = [&](const Plane& plane) {
            lowest = plane.at(count, units) < lowest.at(count, units) ? plane : lowest;
        };
        consider({-supply.ofSecond * spec.bootTime, supply.ofSecond * unitSeconds(index)});
        // A VM's last period is paid in full, but adds only what is left of the window.
        const double filled = std::floor((supply.ofVm / supply.ofSecond + spec.bootTime) / unitSeconds(index));
        if (spec.billingPeriod > 0 && filled >= 1) {
            const double ofFilled = supply.ofSecond * (filled * spec.billingPeriod - spec.bootTime);
            const double ofLast = std::max(supply.ofVm - ofFilled, 0.0);
            consider({ofFilled - ofLast * filled, ofLast});
        }
        return lowest;
    }

    /// Requires the demand that the branch's fleet misses by most. False if it meets all.
    bool addCut(Branch& branch)
    {
        const std::vector<Demand>& demands = branch.fleetCase->demands;
        std::vector<double> met(demands.size());
        for (int index = 0; index < std::ssize(m_classes); ++index) {
            const double count = branch.program[vms(index)];
            const double units = branch.program[paid(index)];
            for (std::size_t each = 0; each < demands.size() && count > 0; ++each)
                met[each] += planeAbove(demands[each][index], index, count, units).at(count, units);
            m_work += 20 * std::ssize(m_classes) + (count > 0 ? 2 * std::ssize(demands) : 0);
        }
        const auto worst = std::ranges::min_element(met);
        if (worst == met.end() || *worst >= 1 - 10 * kRoundingSlack)
            return false;
        std::vector<LinearProgram::Term> terms;
        for (int index = 0; index < std::ssize(m_classes); ++index) {
            // For a class that the fleet lacks, the cut is tightest for its first unit.
            const bool lacks = branch.program[vms(index)] == 0 && branch.program[paid(index)] == 0;
            const Plane plane =
                planeAbove(demands[worst - met.begin()][index], index, lacks ? 1 : branch.program[vms(index)],
                           lacks ? 1 : branch.program[paid(index)]);
            terms.insert(terms.end(), {{vms(index), plane.ofVm}, {paid(index), plane.ofUnit}});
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
