#include "engine/analysis/objective.h"

#include "engine/analysis/factors.h"
#include "engine/analysis/units.h"
#include "model/base/registry.h"

#include <cctype>

namespace cloudloom {
namespace {

/// The objectives whose figures every Outcome has, each under the id that results carry.
constexpr std::array<std::pair<const char*, double Outcome::*>, 8> kOutcomeFigures{
    {{"makespan", &Outcome::makespan},
     {"cost", &Outcome::cost},
     {"max-vm-cost", &Outcome::maxVmCost},
     {"energy", &Outcome::energy},
     {"mean-response", &Outcome::meanResponse},
     {"carbon", &Outcome::carbon},
     {"resourceUse", &Outcome::resourceUse},
     {"energyCost", &Outcome::energyCost}}};

constexpr std::array kBoundedObjectives{"makespan", "cost", "max-vm-cost", "energy", "mean-response", "carbon"};

std::string spellingKeyOf(std::string_view id)
{
    std::string key = lowerCase(trimmed(id));
    std::erase(key, '-');
    return key;
}

std::string relatedTo(const std::string& id)
{
    static const std::map<std::string, Names> byBounded{
        {"makespan", {"speedup", "utilisation", "imbalance"}},
        {"cost", {"normalisedCost"}},
        {"energy", {"energyCost"}},
        {"mean-response",
         {"meanWait", "maxWait", "p95Wait", "meanBoundedSlowdown", "deadlineMisses", "deploymentEfficiency",
          "meanWorkflowResponse", "workflowDeadlineMisses"}}};
    const auto found =
        std::ranges::find_if(byBounded, [&](const auto& entry) { return std::ranges::count(entry.second, id) > 0; });
    return found == byBounded.end() ? std::string() : found->first;
}

ObjectiveInfo objectiveOfMetric(const MetricInfo& metric)
{
    ObjectiveInfo info{.id = metric.id,
                       .label = metric.label,
                       .unit = metric.unit,
                       .metric = &metric,
                       .related = relatedTo(metric.id),
                       .maximised = largerIsBetter(metric),
                       .scope = metric.scope};
    for (const auto& [id, figure] : kOutcomeFigures) {
        if (spellingKeyOf(id) == spellingKeyOf(metric.id)) {
            info.id = id;
            info.figure = figure;
        }
    }
    info.bounded = std::ranges::count(kBoundedObjectives, info.id) > 0;
    // No policy for services changes the length of the run or the cost of the VMs.
    if (info.id == "makespan" || info.id == "cost")
        info.scope = WorkScope::Tasks;
    return info;
}

bool hasNegativePowerPrice(const Datacenter& site)
{
    return std::ranges::any_of(site.pricePerKwh.values.span(), [](double price) { return price < 0; });
}

/// Of an objective that is not bounded: what its definition allows.
double bestValueOf(const ObjectiveInfo& info, const Problem& problem, double leastMakespan)
{
    if (info.id == "speedup" && leastMakespan > 0)
        return std::ranges::min(serialSeconds(problem, distinctVms(problem))) / leastMakespan;
    if (info.id == "requestsPerVm")
        return problem.taskCount();
    if (info.maximised)
        return info.unit == Unit::Share ? 1 : kInfinity;
    if (info.id == "energyCost" && std::ranges::any_of(problem.scenario().datacenters, hasNegativePowerPrice))
        return -kInfinity;
    return info.id == "meanBoundedSlowdown" || info.id == "vmsUsed" ? 1 : 0;
}

std::string weighted(double weight, const char* times, const std::string& name)
{
    return weight == 1 ? name : exactText(weight) + times + name;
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

double ObjectiveInfo::value(const Outcome& outcome, double referenceMakespan) const
{
    if (figure)
        return outcome.*figure;
    if (metric)
        return measuredIn(outcome, *metric);
    return 0.5 * (1 - outcome.resourceUse) + 0.5 * (referenceMakespan > 0 ? outcome.makespan / referenceMakespan : 0);
}

const std::vector<ObjectiveInfo>& objectiveInfos()
{
    static const std::vector<ObjectiveInfo> all = [] {
        std::vector<ObjectiveInfo> infos(metricInfos().size());
        std::ranges::transform(metricInfos(), infos.begin(), objectiveOfMetric);
        infos.push_back({.id = "use-and-time",
                         .label = Text::tr("Resource use and time"),
                         .unit = Unit::Plain,
                         .bounded = true,
                         .needsReference = true});
        std::ranges::stable_partition(infos, &ObjectiveInfo::bounded);
        return infos;
    }();
    return all;
}

const ObjectiveInfo& findObjective(std::string_view id)
{
    const auto found = std::ranges::find(objectiveInfos(), spellingKeyOf(id),
                                         [](const ObjectiveInfo& info) { return spellingKeyOf(info.id); });
    return found != objectiveInfos().end()
               ? *found
               : findById(objectiveInfos(), id, Text::tr("Unknown objective %1. The objectives are: %2."));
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
    for (const Term& term : m_terms) {
        m_maximised = m_maximised && term.info->maximised;
        if (term.info->metric && !term.info->figure)
            m_measured.push_back(term.info->metric);
    }
}

std::string Objective::text() const
{
    Names terms(m_terms.size());
    std::ranges::transform(m_terms, terms.begin(),
                           [](const Term& term) { return weighted(term.weight, "*", term.info->id); });
    return join(terms, "+");
}

std::string Objective::label() const
{
    Names added;
    Names subtracted;
    for (const Term& term : m_terms)
        (term.info->maximised == m_maximised ? added : subtracted)
            .push_back(weighted(term.weight, " × ", term.info->label.str()));
    subtracted.insert(subtracted.begin(), join(added, " + "));
    return join(subtracted, " − ");
}

bool Objective::names(std::string_view id) const
{
    return std::ranges::any_of(m_terms, [&](const Term& term) { return term.info->id == id; });
}

bool Objective::relatesTo(std::string_view id) const
{
    return names(id) || std::ranges::any_of(m_terms, [&](const Term& term) { return term.info->related == id; });
}

bool Objective::bounded() const
{
    return std::ranges::all_of(m_terms, [](const Term& term) { return term.info->bounded; });
}

std::optional<Objective> Objective::boundedRelative() const
{
    Objective relative = *this;
    relative.m_terms.clear();
    relative.m_measured.clear();
    relative.m_maximised = false;
    for (const auto& [info, weight] : m_terms) {
        if (info->bounded || !info->related.empty())
            relative.m_terms.push_back({info->bounded ? info : &findObjective(info->related), weight});
    }
    return relative.m_terms.empty() ? std::nullopt : std::optional(relative);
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
        score.value += term.info->sign() * term.weight * term.info->value(outcome, m_referenceMakespan);
    return score;
}

double Objective::leastScore(const Problem& problem, const Outcome& best) const
{
    double sum = 0;
    for (const auto& [info, weight] : m_terms)
        sum += info->sign() * weight *
               (info->bounded ? info->value(best, m_referenceMakespan) : bestValueOf(*info, problem, best.makespan));
    return sum;
}

} // namespace cloudloom
