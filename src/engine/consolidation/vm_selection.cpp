#include "engine/consolidation/vm_selection.h"

#include "engine/consolidation/overload_detector.h"

#include <numeric>

namespace cloudloom {

namespace {

/// About its mean, with a length of 1. A constant history stays 0, and so correlates with nothing.
LoadWindow<double> standardised(std::span<const double> loads)
{
    LoadWindow<double> values{};
    if (std::ranges::min(loads) == std::ranges::max(loads))
        return values;
    const double mean = std::accumulate(loads.begin(), loads.end(), 0.0) / static_cast<double>(loads.size());
    std::ranges::transform(loads, values.begin(), [&](double load) { return load - mean; });
    const double length = std::sqrt(std::inner_product(values.begin(), values.end(), values.begin(), 0.0));
    for (double& value : values)
        value = length > 0 ? value / length : 0;
    return values;
}

/// For each VM, the share of its history's variance that a regression on the others' explains. That is 1 - 1 / the
/// diagonal of the inverse of the correlations, which is found by sweeping their upper triangle.
std::vector<double> multipleCorrelations(std::span<const int> vms, const HostPlan& plan, int steps)
{
    // Keeps the matrix regular when two VMs have the same history.
    constexpr double ridge = 1e-9;
    const int count = static_cast<int>(vms.size());
    LoadWindow<LoadWindow<double>> histories{};
    LoadWindow<LoadWindow<double>> matrix{};
    for (int column = 0; column < count; ++column) {
        histories[column] = standardised(recentLoads(plan, vms[column], steps));
        for (int row = 0; row < column; ++row)
            matrix[row][column] =
                std::inner_product(histories[row].begin(), histories[row].end(), histories[column].begin(), 0.0);
        matrix[column][column] = 1 + ridge;
    }
    LoadWindow<double> line{};
    for (int pivot = 0; pivot < count; ++pivot) {
        const double inverse = 1 / std::max(matrix[pivot][pivot], ridge);
        for (int other = 0; other < count; ++other)
            line[other] = matrix[std::min(other, pivot)][std::max(other, pivot)];
        for (int row = 0; row < count; ++row) {
            for (int column = row; column < count; ++column)
                matrix[row][column] -= line[row] * inverse * line[column];
        }
        for (int other = 0; other < count; ++other)
            matrix[std::min(other, pivot)][std::max(other, pivot)] = line[other] * inverse;
        matrix[pivot][pivot] = -inverse;
    }
    std::vector<double> explained(count);
    for (int index = 0; index < count; ++index)
        explained[index] = 1 + 1 / matrix[index][index];
    return explained;
}

int withLeastRam(std::span<const int> vms, const HostPlan& plan)
{
    return std::ranges::min(vms, {}, [&](int vm) { return plan.ramOf(vm); });
}

int mostCorrelated(std::span<const int> vms, const HostPlan& plan)
{
    // With no more steps than VMs, the others explain any VM in full.
    const int steps = std::min(plan.services().step() + 1, kHistorySteps);
    if (steps <= std::ssize(vms))
        return withLeastRam(vms, plan);
    constexpr double tie = 1e-6;
    const std::vector<double> explained = multipleCorrelations(vms, plan, steps);
    const double most = std::ranges::max(explained);
    std::vector<int> best;
    for (std::size_t index = 0; index < vms.size(); ++index) {
        if (!(explained[index] < most - tie))
            best.push_back(vms[index]);
    }
    return withLeastRam(best, plan);
}

} // namespace

int selectVm(VmSelection selection, std::span<const int> vms, const HostPlan& plan, Random& random)
{
    switch (selection) {
    case VmSelection::LeastLoad:
        return std::ranges::min(vms, {}, [&](int vm) { return recentLoads(plan, vm, 1).front(); });
    case VmSelection::Correlation:
        return mostCorrelated(vms, plan);
    case VmSelection::Random:
        return random.pick(vms);
    case VmSelection::LeastRam:
        break;
    }
    return withLeastRam(vms, plan);
}

} // namespace cloudloom
