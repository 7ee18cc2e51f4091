#include "engine/search/selection.h"

namespace cloudloom {

void sortByScore(std::vector<Candidate>& population)
{
    std::ranges::stable_sort(population, {},
                             [](const Candidate& c) { return std::pair(c.score.violation, c.score.value); });
}

Roulette::Roulette(std::span<const Candidate> population)
{
    // Keeps the fitness of a value of 0 finite.
    double floor = limits::kSmallestRate;
    for (const Candidate& candidate : population)
        floor = std::max(floor, candidate.score.value * 1e-9);
    double total = 0;
    for (const Candidate& candidate : population) {
        total += 1 / (std::max(candidate.score.value, floor) * (1 + candidate.score.violation));
        m_cumulative.push_back(total);
    }
}

int spinWheel(std::span<const double> cumulative, Random& random)
{
    const auto last = cumulative.end() - 1;
    return static_cast<int>(std::upper_bound(cumulative.begin(), last, random.uniform() * *last) - cumulative.begin());
}

double Roulette::probability(int index) const
{
    return (m_cumulative[index] - (index > 0 ? m_cumulative[index - 1] : 0)) / m_cumulative.back();
}

} // namespace cloudloom
