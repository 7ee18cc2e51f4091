#include "engine/search/selection.h"

namespace cloudloom {

void sortByScore(std::vector<Candidate>& population)
{
    std::ranges::stable_sort(population, {},
                             [](const Candidate& c) { return std::pair(c.score.violation, c.score.value); });
}

Roulette::Roulette(std::span<const Candidate> population)
{
    double least = kInfinity;
    double most = -kInfinity;
    for (const Candidate& candidate : population) {
        least = std::min(least, candidate.score.value);
        most = std::max(most, candidate.score.value);
    }
    // Keeps the fitness of a value of 0 finite and above 0.
    const double floor = std::max(limits::kSmallestRate, std::max(most, -least) * 1e-9);
    double total = 0;
    for (const Candidate& candidate : population) {
        const auto [violation, value] = candidate.score;
        // The fitness of what is maximised is its value. With scores of both signs, it is the lead over the worst.
        total += least < 0 ? std::max(std::max(most, 0.0) - value, floor) / (1 + violation)
                           : 1 / (std::max(value, floor) * (1 + violation));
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
