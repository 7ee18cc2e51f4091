#include "engine/homework/variation.h"

#include "engine/base/random.h"

#include <array>
#include <numeric>

namespace cloudloom {
namespace {

/// With so many instances to choose from, no two students of a class are likely to get the same.
constexpr double kEnoughInstances = 1e9;

/// 10 to a power, by multiplication alone, which gives the same on every machine.
double powerOfTen(int exponent)
{
    double power = 1;
    for (int step = 0; step < std::abs(exponent); ++step)
        power *= 10;
    return power;
}

/// Numbers of one kind, and the last decimal place that they use.
class VariedNumbers {
public:
    void add(double& number)
    {
        if (number > 0 && number < limits::kLargest)
            m_numbers.push_back(&number);
    }

    void findPlace(double share)
    {
        if (m_numbers.empty())
            return;
        double mean = 0;
        for (const double* number : m_numbers)
            mean += *number / static_cast<double>(m_numbers.size());
        while (m_place > -30 && inSteps(mean) < 1)
            --m_place;
        while (inSteps(mean) >= 10)
            ++m_place;
        m_finest = m_place - 4;
        const auto whole = [this](const double* number) {
            return nearlyEqual(inSteps(*number), std::round(inSteps(*number)));
        };
        while (m_place > m_finest + 1 && (!std::ranges::all_of(m_numbers, whole) || inSteps(share * mean) < 1))
            --m_place;
    }

    bool refine()
    {
        const bool finer = !m_numbers.empty() && m_place > m_finest;
        m_place -= finer ? 1 : 0;
        return finer;
    }

    double combinations(double share) const
    {
        double count = 1;
        for (const double* number : m_numbers)
            count = std::min(kEnoughInstances, count * (2 * std::floor(inSteps(share * *number)) + 1));
        return count;
    }

    void draw(double share, Random& random) const
    {
        for (double* number : m_numbers) {
            const int reach = static_cast<int>(std::min(inSteps(share * *number) + 1e-9, 1e9));
            if (reach == 0)
                continue;
            const double steps = std::round(inSteps(*number)) + random.between(-reach, reach);
            *number = m_place < 0 ? steps / powerOfTen(m_place) : steps * powerOfTen(m_place);
        }
    }

private:
    double inSteps(double number) const
    {
        return m_place < 0 ? number * powerOfTen(m_place) : number / powerOfTen(m_place);
    }

    std::vector<double*> m_numbers;
    int m_place = 0;
    int m_finest = 0;
};

/// The whole day by one factor, so that its shape stays.
NumberList scaledLoad(const NumberList& load, double factor)
{
    std::vector<double> scaled(load.size());
    std::ranges::transform(load, scaled.begin(),
                           [&](double value) { return std::min(std::round(1000 * value * factor) / 1000, 1.0); });
    return NumberList(std::move(scaled));
}

} // namespace

Scenario varied(Scenario scenario, double share, std::uint64_t seed)
{
    if (share == 0)
        return scenario;
    const std::vector<Task> before = scenario.tasks;
    std::array<VariedNumbers, 5> kinds;
    auto& [lengths, runtimes, sizes, arrivals, rates] = kinds;
    for (Task& task : scenario.tasks) {
        lengths.add(task.length);
        if (!task.details->runtimes.empty()) {
            for (auto& [vm, seconds] : task.details.edit().runtimes)
                runtimes.add(seconds);
        }
        // A later arrival could pass a deadline, or part a task from its workflow.
        if (task.details->deadline == kAbsent && scenario.workflows.empty())
            arrivals.add(task.arrival);
    }
    for (Edge& edge : scenario.edges)
        sizes.add(edge.size);
    if (scenario.capacity) {
        for (JobClass& jobs : scenario.capacity->classes)
            rates.add(jobs.rate);
    }
    for (VariedNumbers& kind : kinds)
        kind.findPlace(share);
    // A question about servers depends on the rates alone.
    for (bool finer = true; finer;)
        finer = rates.combinations(share) < 1000 && rates.refine();
    for (bool finer = true; finer;) {
        const double count = std::accumulate(kinds.begin(), kinds.end(), 1.0, [&](double all, const auto& kind) {
            return all * kind.combinations(share);
        });
        finer = count < kEnoughInstances && std::ranges::count_if(kinds, &VariedNumbers::refine) > 0;
    }
    Random random(seed, Random::Stream::Workload);
    for (const VariedNumbers& kind : kinds)
        kind.draw(share, random);
    for (Vm& vm : scenario.vms) {
        if (!vm.load.empty())
            vm.load = scaledLoad(vm.load, 1 + share * (2 * random.uniform() - 1));
    }
    // An estimate is as good or as bad as it was.
    for (std::size_t task = 0; task < before.size(); ++task) {
        if (Task& now = scenario.tasks[task]; now.estimate != kAbsent && before[task].length > 0)
            now.estimate = now.estimate * now.length / before[task].length;
    }
    return scenario;
}

} // namespace cloudloom
