#include "engine/capacity/heuristic.h"

#include "engine/capacity/queueing.h"

#include <numbers>

namespace cloudloom {
namespace {

constexpr double kMeanUpToRate = 40;
constexpr int kCells = AllocationMap::kCells;

double meanServersOf(double serviceRate, const JobClass& sla)
{
    constexpr int steps = 800;
    double sum = 0;
    for (int step = 0; step < steps; ++step)
        sum += leastServers((step + 0.5) * kMeanUpToRate / steps, serviceRate, sla);
    return sum / steps;
}

/// What one SLA needs at the rates of a map.
struct SlaNeeds {
    SlaNeeds(double serviceRate, const JobClass& sla, const AllocationMap& grid)
        : meanServers(meanServersOf(serviceRate, sla))
    {
        for (int cell = 0; cell < kCells; ++cell)
            alone.push_back(leastServers(grid.rateAt(cell), serviceRate, sla));
        for (int cells = 0; cells < 2 * kCells - 1; ++cells)
            pooled.push_back(leastServers(grid.rateAt(cells) + grid.rateAt(0), serviceRate, sla));
    }

    double meanServers;
    std::vector<int> alone;
    /// By the sum of the two classes' cells.
    std::vector<int> pooled;
};

std::vector<int> savingsOf(const SlaNeeds& a, const SlaNeeds& b)
{
    std::vector<int> savings;
    savings.reserve(std::size_t{kCells} * kCells);
    for (int second = 0; second < kCells; ++second) {
        for (int first = 0; first < kCells; ++first)
            savings.push_back(a.alone[first] + b.alone[second] -
                              std::max(a.pooled[first + second], b.pooled[first + second]));
    }
    return savings;
}

/// The plan's two, and others from lax to all but impossible.
std::vector<JobClass> slasToFit(const CapacityPlan& plan)
{
    std::vector<JobClass> slas = plan.classes;
    for (const double serviceTimes : {1.0, 2.0, 3.0, 5.0, 8.0}) {
        const double x = serviceTimes / plan.serviceRate;
        // The late share, as a multiple of the least possible.
        for (const double lateness : {1.0001, 1.001, 1.01, 1.05, 1.2, 2.0})
            slas.push_back({.x = x, .y = 1 - lateness * std::exp(-serviceTimes)});
    }
    return slas;
}

/// For one pair of SLAs: by each whole degree, the cells where dedicated wins less those where shared does.
struct Votes {
    double difference;
    std::array<int, 90> forDedicated{};
};

/// D alone says little of a map: what sharing saves depends on the laxer SLA. So all pairs have the same laxer one.
std::vector<Votes> collectVotes(const SlaNeeds& laxer, const std::vector<SlaNeeds>& slas, const AllocationMap& grid)
{
    std::vector<int> degrees;
    for (int second = 0; second < kCells; ++second) {
        for (int first = 0; first < kCells; ++first)
            degrees.push_back(static_cast<int>(SlaDifference().degreesOf(grid.rateAt(first), grid.rateAt(second))));
    }
    std::vector<Votes> all;
    for (const SlaNeeds& stricter : slas) {
        if (stricter.meanServers < laxer.meanServers)
            continue;
        Votes& votes = all.emplace_back(Votes{stricter.meanServers - laxer.meanServers});
        const std::vector<int> savings = savingsOf(stricter, laxer);
        for (std::size_t cell = 0; cell < savings.size(); ++cell)
            votes.forDedicated[degrees[cell]] += (savings[cell] < 0) - (savings[cell] > 0);
    }
    std::ranges::sort(all, {}, &Votes::difference);
    return all;
}

/// The smallest of the angles that are right on the most cells of the pairs within the row.
double bestAngle(const AngleRow& row, const std::vector<Votes>& all)
{
    int best = 0;
    int bestGain = 0;
    int gain = 0;
    for (int degree = 0; degree < 90; ++degree) {
        for (const Votes& votes : all)
            gain += covers(row, votes.difference) ? votes.forDedicated[degree] : 0;
        if (gain > bestGain) {
            bestGain = gain;
            best = degree + 1;
        }
    }
    return best;
}

/// Five rows like the source's, each with as many pairs as the next, or fewer where they would be empty.
std::vector<AngleRow> fitAngles(const std::vector<Votes>& all)
{
    constexpr std::size_t rowCount = 5;
    std::vector<AngleRow> rows;
    for (std::size_t row = 1; row <= rowCount; ++row) {
        const double from = rows.empty() ? 0 : rows.back().to;
        const double to = row == rowCount ? std::floor(all.back().difference) + 1
                                          : std::round(all[row * all.size() / rowCount].difference * 10) / 10;
        if (to <= from)
            continue;
        rows.push_back({from, to});
        rows.back().angle = bestAngle(rows.back(), all);
    }
    return rows;
}

HeuristicReport::Table assessTable(std::vector<AngleRow> rows, const HeuristicReport& report, const CapacityPlan& plan)
{
    HeuristicReport::Table table{std::move(rows)};
    table.angle = angleFor(table.rows, report.difference.value());
    if (!table.angle)
        return table;
    table.guess = report.difference.guess(*table.angle, plan.classes[0].rate, plan.classes[1].rate);
    int right = 0;
    for (int second = 0; second < kCells; ++second) {
        for (int first = 0; first < kCells; ++first) {
            const Allocation guess =
                report.difference.guess(*table.angle, report.map.rateAt(first), report.map.rateAt(second));
            const int saving = report.map.savingAt(first, second);
            right += guess == Allocation::Shared ? saving >= 0 : saving <= 0;
        }
    }
    table.accuracy = static_cast<double>(right) / (kCells * kCells);
    return table;
}

} // namespace

const std::vector<AngleRow>& publishedAngles()
{
    static const std::vector<AngleRow> rows{{0, 30, 0}, {30, 62, 22}, {62, 78, 52}};
    return rows;
}

const std::vector<AngleRow>& anglesOf(const CapacityPlan& plan)
{
    return plan.angles.empty() ? publishedAngles() : plan.angles;
}

std::optional<double> angleFor(const std::vector<AngleRow>& table, double difference)
{
    const auto row = std::ranges::find_if(table, [&](const AngleRow& r) { return covers(r, difference); });
    return row == table.end() ? std::nullopt : std::optional(row->angle);
}

double SlaDifference::degreesOf(double firstRate, double secondRate) const
{
    const std::array rates{firstRate, secondRate};
    return std::atan2(rates[stricter()], rates[1 - stricter()]) * 180 / std::numbers::pi;
}

std::optional<HeuristicReport> studyHeuristic(const CapacityPlan& plan, Progress& progress)
{
    if (plan.classes.size() != 2 || kMeanUpToRate / plan.serviceRate > kMostLoad)
        return std::nullopt;
    HeuristicReport report;
    const double highest = std::max(plan.classes[0].rate, plan.classes[1].rate);
    report.map.extent = highest <= kMeanUpToRate ? kMeanUpToRate : 1.25 * highest;
    const std::vector<JobClass> slas = slasToFit(plan);
    std::vector<SlaNeeds> needs;
    for (const JobClass& sla : slas) {
        progress.report(static_cast<double>(needs.size()) / static_cast<double>(slas.size()));
        needs.emplace_back(plan.serviceRate, sla, report.map);
    }
    report.difference = {{needs[0].meanServers, needs[1].meanServers}};
    report.map.savings = savingsOf(needs[0], needs[1]);
    report.given = assessTable(anglesOf(plan), report, plan);
    report.fitted =
        assessTable(fitAngles(collectVotes(needs[1 - report.difference.stricter()], needs, report.map)), report, plan);
    return report;
}

} // namespace cloudloom
