#include "engine/bounds/data_loads.h"

#include "engine/bounds/dataset_floors.h"
#include "engine/bounds/loads.h"

#include <numeric>

namespace cloudloom {
namespace {

/// All inputs pass the client's uplink and some VM's downlink, and all outputs go the other way.
double makespanByClient(const BestCase& bestCase, const Paths& paths)
{
    const Problem& problem = bestCase.problem();
    double ofVms = 0;
    for (const int vm : bestCase.vms())
        ofVms += problem.vm(vm).capacity.bandwidth * bestCase.atOnce(vm);
    const std::vector<double> beforeOutput = bestCase.leastOfEach(
        [&](int task, int vm) { return problem.inputSeconds(task, vm) + problem.computeSeconds(task, vm); });
    const std::vector<double> afterInput = bestCase.leastOfEach(
        [&](int task, int vm) { return problem.computeSeconds(task, vm) + problem.outputSeconds(task, vm); });
    Paths ofInputs = paths;
    Paths ofOutputs = paths;
    std::vector<double> inputs(problem.taskCount());
    std::vector<double> outputs(problem.taskCount());
    for (int task = 0; task < problem.taskCount(); ++task) {
        // A head counts the fetching of datasets, which comes after the input.
        if (!problem.needs(task).reads.empty())
            ofInputs.heads[task] = problem.task(task).arrival;
        ofInputs.tails[task] += afterInput[task];
        ofOutputs.heads[task] += beforeOutput[task];
        inputs[task] = problem.details(task).input / std::min(problem.scenario().client->upload, ofVms);
        outputs[task] = problem.details(task).output / std::min(problem.scenario().client->download, ofVms);
    }
    return std::max(workBetweenHeadsAndTails(bestCase, ofInputs, inputs),
                    workBetweenHeadsAndTails(bestCase, ofOutputs, outputs));
}

/// Each task pays for a part of each download that it needs, in proportion to its work. Only so much work of a
/// dataset's readers fits one VM within a makespan, so the parts there add up to one download at most.
class SharedDownloads {
public:
    explicit SharedDownloads(const BestCase& bestCase)
        : m_bestCase(bestCase),
          m_problem(bestCase.problem()),
          m_downloads(m_problem.datasets().size() * m_problem.vmCount()),
          m_readersWork(m_downloads.size())
    {
        const DatasetFloors floors(bestCase);
        for (int task = 0; task < m_problem.taskCount(); ++task) {
            for (const int vm : bestCase.eligibility().vmsOf(task)) {
                const VmInfo& info = m_problem.vm(vm);
                for (const int dataset : m_problem.needs(task).reads) {
                    m_downloads[cell(dataset, vm)] =
                        info.timeShared() ? 0 : floors.seconds(dataset, vm) / info.capacity.cores;
                    m_readersWork[cell(dataset, vm)] += bestCase.shareSeconds(task, vm);
                }
            }
        }
    }

    /// By task and VM, in a schedule that is no longer than `makespan`.
    std::vector<double> loadsWithin(double makespan) const
    {
        m_bestCase.progress().report(0);
        std::vector<double> loads(static_cast<std::size_t>(m_problem.taskCount()) * m_problem.vmCount(), kInfinity);
        for (int task = 0; task < m_problem.taskCount(); ++task) {
            for (const int vm : m_bestCase.eligibility().vmsOf(task)) {
                const double work = m_bestCase.shareSeconds(task, vm);
                double load = work;
                for (const int dataset : m_problem.needs(task).reads) {
                    const double download = m_downloads[cell(dataset, vm)];
                    const double together = std::min(m_readersWork[cell(dataset, vm)], makespan - download);
                    load += work > 0 ? download * work / std::max(together, work) : 0;
                }
                loads[cell(task, vm)] = load / m_bestCase.atOnce(vm);
            }
        }
        return loads;
    }

    double pricedLoadWithin(double makespan, const Prices& prices) const
    {
        const std::vector<double> loads = loadsWithin(makespan);
        double sum = 0;
        for (int task = 0; task < m_problem.taskCount(); ++task)
            sum += m_bestCase.eligibility().leastOver(
                task, [&](int vm) { return prices.ofMachine[vm] * loads[cell(task, vm)]; });
        return sum;
    }

private:
    std::size_t cell(int row, int vm) const { return static_cast<std::size_t>(row) * m_problem.vmCount() + vm; }

    const BestCase& m_bestCase;
    const Problem& m_problem;
    // By dataset and VM, in seconds of the whole VM.
    std::vector<double> m_downloads;
    std::vector<double> m_readersWork;
};

/// A makespan is impossible if the priced load within it is larger.
double makespanByDownloads(const BestCase& bestCase, double known)
{
    constexpr std::int64_t mostCells = 200'000;
    const Problem& problem = bestCase.problem();
    std::int64_t rows = problem.taskCount() + std::ssize(problem.datasets());
    for (int task = 0; task < problem.taskCount(); ++task)
        rows += std::ssize(problem.needs(task).reads);
    if (rows * problem.vmCount() > mostCells)
        return known;
    const SharedDownloads downloads(bestCase);
    // The best prices change with the makespan.
    for (int pricing = 0; pricing < 4; ++pricing) {
        const Prices prices = dualPrices(downloads.loadsWithin(known), problem.vmCount(), bestCase.progress());
        double possible = prices.bound;
        if (possible <= 1.001 * known)
            break;
        for (int halving = 0; halving < 10; ++halving) {
            const double middle = std::midpoint(known, possible);
            const double load = downloads.pricedLoadWithin(middle, prices);
            known = std::max(known, std::min(middle, load));
            possible = std::min(possible, std::max(middle, load));
        }
    }
    return known;
}

} // namespace

double makespanByData(const BestCase& bestCase, const Paths& paths, double known)
{
    const Problem& problem = bestCase.problem();
    if (problem.uses(Feature::Contention) && problem.uses(Feature::Client))
        known = std::max(known, makespanByClient(bestCase, paths));
    return problem.uses(Feature::Datasets) ? makespanByDownloads(bestCase, known) : known;
}

} // namespace cloudloom
