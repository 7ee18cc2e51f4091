#include "engine/analysis/objective.h"

#include "model/base/registry.h"

#include <cctype>

namespace cloudloom {
namespace {

template <double Outcome::* Figure>
double figureOf(const Outcome& outcome, double)
{
    return outcome.*Figure;
}

double useAndTime(const Outcome& outcome, double referenceMakespan)
{
    return 0.5 * (1 - outcome.resourceUse) + 0.5 * (referenceMakespan > 0 ? outcome.makespan / referenceMakespan : 0);
}

Objective::Term parseTerm(std::string_view text)
{
    const std::size_t star = text.find('*');
    if (star == std::string_view::npos)
        return {&findObjective(text), 1};
    const auto weight = parseNumber(trimmed(text.substr(0, star)));
    if (!weight || *weight <= 0 || *weight > limits::kLargest)
        throw InputError(
            Text::tr("The term %1 of the objective needs a weight above 0, as in 0.5*cost.").arg(excerpt(text)));
    return {&findObjective(text.substr(star + 1)), *weight};
}

/// The next plus that is not the sign of an exponent.
std::size_t endOfTerm(std::string_view text)
{
    for (std::size_t i = 0; i < text.size(); ++i) {
        const bool exponent = i >= 2 && (text[i - 1] == 'e' || text[i - 1] == 'E') &&
                              std::isdigit(static_cast<unsigned char>(text[i - 2]));
        if (text[i] == '+' && !exponent)
            return i;
    }
    return text.size();
}

} // namespace

const std::vector<ObjectiveInfo>& objectiveInfos()
{
    static const std::vector<ObjectiveInfo> all{
        {"makespan", Text::tr("Makespan"), Unit::Seconds, figureOf<&Outcome::makespan>},
        {"cost", Text::tr("Cost"), Unit::Money, figureOf<&Outcome::cost>},
        {"max-vm-cost", Text::tr("Largest VM cost"), Unit::Money, figureOf<&Outcome::maxVmCost>},
        {"energy", Text::tr("Energy"), Unit::Joules, figureOf<&Outcome::energy>, false, WorkScope::Both},
        {"mean-response", Text::tr("Mean response"), Unit::Seconds, figureOf<&Outcome::meanResponse>},
        {"use-and-time", Text::tr("Resource use and time"), Unit::Plain, useAndTime, true},
        {"carbon", Text::tr("Carbon"), Unit::Grams, figureOf<&Outcome::carbon>, false, WorkScope::Both,
         Feature::Carbon},
    };
    return all;
}

const ObjectiveInfo& findObjective(std::string_view id)
{
    return findById(objectiveInfos(), id, Text::tr("Unknown objective %1. The objectives are: %2."));
}

const char* defaultObjective(const Scenario& scenario)
{
    return hasServices(scenario) ? "energy" : "makespan";
}

Objective::Objective(const RunSettings& settings) : m_deadline(settings.deadline), m_budget(settings.budget)
{
    for (std::string_view rest = settings.objective;;) {
        const std::size_t end = endOfTerm(rest);
        m_terms.push_back(parseTerm(rest.substr(0, end)));
        if (end == rest.size())
            break;
        rest.remove_prefix(end + 1);
    }
}

std::string Objective::spell(std::string (*name)(const ObjectiveInfo&), const char* times, const char* plus) const
{
    Names terms;
    for (const Term& term : m_terms)
        terms.push_back((term.weight == 1 ? "" : exactText(term.weight) + times) + name(*term.info));
    return join(terms, plus);
}

std::string Objective::text() const
{
    return spell([](const ObjectiveInfo& info) { return info.id; }, "*", "+");
}

std::string Objective::label() const
{
    return spell([](const ObjectiveInfo& info) { return info.label.str(); }, " × ", " + ");
}

bool Objective::names(std::string_view id) const
{
    return std::ranges::any_of(m_terms, [&](const Term& term) { return term.info->id == id; });
}

bool Objective::needsReference() const
{
    return std::ranges::any_of(m_terms, [](const Term& term) { return term.info->needsReference; });
}

bool Objective::onlyMakespan() const
{
    return m_budget == kAbsent &&
           std::ranges::all_of(m_terms, [](const Term& term) { return term.info->id == "makespan"; });
}

Score Objective::score(const Outcome& outcome) const
{
    Score score{constraintExcess(outcome.makespan, m_deadline, outcome.cost, m_budget), 0};
    for (const Term& term : m_terms)
        score.value += term.weight * term.info->value(outcome, m_referenceMakespan);
    return score;
}

} // namespace cloudloom
