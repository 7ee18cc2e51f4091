#include "engine/watch/journal.h"

#include "engine/analysis/candidate.h"

namespace cloudloom {
namespace {

constexpr std::size_t kMostGenerations = 400;
constexpr std::size_t kMostMembersShown = 100;
constexpr std::size_t kMostGenesShown = 200;

double diversityOf(std::span<const Candidate> population)
{
    const std::size_t tasks = population.front().plan.vmOf.size();
    std::vector<int> membersOn;
    double alike = 0;
    for (std::size_t task = 0; task < tasks; ++task) {
        for (const Candidate& member : population) {
            const std::size_t vm = member.plan.vmOf[task];
            membersOn.resize(std::max(membersOn.size(), vm + 1));
            alike += membersOn[vm]++;
        }
        for (const Candidate& member : population)
            membersOn[member.plan.vmOf[task]] = 0;
    }
    const auto pairs = static_cast<double>(tasks * population.size() * (population.size() - 1)) / 2;
    return pairs == 0 ? 0 : 1 - alike / pairs;
}

} // namespace

void Journal::add(Decision decision)
{
    if (!full())
        m_decisions.push_back(std::move(decision));
}

void Journal::renumberVms(std::span<const int> indexes)
{
    for (Decision& decision : m_decisions) {
        decision.vm = decision.vm == kNone ? kNone : indexes[decision.vm];
        std::erase_if(decision.ghosts, [&](const Ghost& ghost) { return indexes[ghost.vm] == kNone; });
        for (Ghost& ghost : decision.ghosts)
            ghost.vm = indexes[ghost.vm];
    }
}

void Journal::addGeneration(std::span<const Candidate> population, std::int64_t evaluations, const Objective& objective)
{
    Generation generation{m_generations.empty() ? 1 : m_generations.back().number + 1, evaluations,
                          diversityOf(population), 0};
    std::vector<const Candidate*> ranked;
    for (const Candidate& member : population) {
        ranked.push_back(&member);
        generation.meanValue += objective.valueOf(member.score.value) / static_cast<double>(population.size());
    }
    std::ranges::stable_sort(
        ranked, {}, [](const Candidate* member) { return std::pair(member->score.violation, member->score.value); });
    const std::size_t shown = std::min(ranked.size(), kMostMembersShown);
    for (std::size_t row = 0; row < shown; ++row) {
        const Candidate& member = *ranked[row * (ranked.size() - 1) / std::max<std::size_t>(shown - 1, 1)];
        const auto genes = std::span(member.plan.vmOf).first(std::min(member.plan.vmOf.size(), kMostGenesShown));
        generation.values.push_back(objective.valueOf(member.score.value));
        generation.genes.emplace_back(genes.begin(), genes.end());
    }

    const auto offBeat = [this](const Generation& kept) { return (kept.number - 1) % m_stride != 0; };
    if (!m_generations.empty() && offBeat(m_generations.back()))
        m_generations.pop_back();
    if (m_generations.size() == kMostGenerations) {
        m_stride *= 2;
        std::erase_if(m_generations, offBeat);
    }
    m_generations.push_back(std::move(generation));
}

} // namespace cloudloom
