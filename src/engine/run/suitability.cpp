#include "engine/run/suitability.h"

#include "engine/run/front.h"
#include "engine/run/registry.h"

namespace cloudloom {
namespace {

/// What the scenario lacks for an objective that it does not model.
Text lackFor(const ObjectiveInfo& info, const Problem& problem)
{
    static const std::map<Feature, Text> byFeature{
        {Feature::TaskDeadlines, Text::tr("No task has a deadline of its own.")},
        {Feature::LeasePrices, Text::tr("No VM has a price per hour.")},
        {Feature::Workflows, Text::tr("This scenario lists no workflows.")},
        {Feature::Uncertainty, Text::tr("Nothing in this scenario can fail.")},
        {Feature::Carbon, Text::tr("No datacenter has a carbon intensity.")},
        {Feature::PowerPrices, Text::tr("No datacenter has a price of power.")}};
    if (const std::optional<Feature> needs = info.metric->needs; needs && byFeature.contains(*needs))
        return byFeature.at(*needs);
    if (info.unit == Unit::Money)
        return Text::tr("This scenario has no prices.");
    if (info.unit == Unit::Joules)
        return Text::tr("No host has its power set.");
    return info.unit == Unit::Megabytes && !problem.movesData() ? Text::tr("This scenario moves no data.")
                                                                : Text::tr("This scenario does not model it.");
}

/// A datacenter that lacks the signal would count as 0, and so pass for the cleanest or the cheapest.
std::optional<std::string> whyBiased(const ObjectiveInfo& info, const Problem& problem)
{
    const bool carbon = info.id == "carbon";
    if ((!carbon && info.id != "energyCost") || !info.modelledIn(problem))
        return std::nullopt;
    for (const Datacenter& site : problem.scenario().datacenters) {
        if (!site.hosts.empty() && (carbon ? site.carbon : site.pricePerKwh).empty())
            return (carbon
                        ? Text::tr(
                              "The datacenter %1 has no carbon intensity, so the objective %2 would count its power as "
                              "free of carbon. Give it one, or choose another objective.")
                        : Text::tr(
                              "The datacenter %1 has no price of power, so the objective %2 would count its power as "
                              "free. Give it one, or choose another objective."))
                .arg(site.id, info.id);
    }
    return std::nullopt;
}

std::optional<std::string> whyMeaningless(const Objective& objective, const Problem& problem)
{
    for (const Objective::Term& term : objective.terms()) {
        if (auto reason = whyBiased(*term.info, problem))
            return reason;
    }
    // Every outcome has its own figures, if only as 0. So one objective can serve a whole set of scenarios.
    const auto tells = [&](const Objective::Term& term) { return term.info->figure || term.info->modelledIn(problem); };
    if (std::ranges::any_of(objective.terms(), tells))
        return std::nullopt;
    return Text::tr("%1 So the objective %2 has no meaning here. Choose another objective.")
        .arg(lackFor(*objective.terms().front().info, problem), objective.text());
}

} // namespace

std::optional<std::string> whyUnsuited(const Algorithm& algorithm, bool services)
{
    if (covers(algorithm.scope, services))
        return std::nullopt;
    if (algorithm.usersCode) {
        return (services ? Text::tr("This script schedules tasks, but this scenario has services (VMs with a load). A "
                                    "script for services declares \"kind: policy\" in a comment.")
                         : Text::tr("This script is a policy, which moves services (VMs with a load) between hosts. "
                                    "This scenario has no services."))
            .str();
    }
    if (!services)
        return Text::tr("%1 moves services (VMs with a load) between hosts, and this scenario has none.")
            .arg(algorithm.id);
    Names policies;
    for (const Algorithm& policy : algorithmsFor(true)) {
        if (!policy.usersCode)
            policies.push_back(policy.id);
    }
    return Text::
        tr("%1 schedules tasks, but this scenario has services (VMs with a load). Choose one of these policies: %2.")
            .arg(algorithm.id, join(policies));
}

std::optional<std::string> whyUnsuited(const Objective& objective, bool services)
{
    for (const Objective::Term& term : objective.terms()) {
        if (covers(term.info->scope, services))
            continue;
        if (!services)
            return Text::tr("The objective %1 is for services (VMs with a load), and this scenario has none.")
                .arg(term.info->id);
        Names suited;
        for (const ObjectiveInfo& info : objectiveInfos()) {
            if (covers(info.scope, true))
                suited.push_back(info.id);
        }
        return Text::tr("The objective %1 is for tasks. For services, choose one of these: %2.")
            .arg(term.info->id, join(suited));
    }
    return std::nullopt;
}

std::optional<std::string> whyUnmodelled(const RunSettings& settings, const Problem& problem)
{
    if (auto reason = whyMeaningless(Objective(settings), problem))
        return reason;
    for (const std::string& other : frontOf({.settings = settings}).objectives) {
        if (auto reason = whyMeaningless(Objective({.objective = other}), problem))
            return reason;
    }
    return std::nullopt;
}

Names notesOnUnmodelledTerms(const Objective& objective, const Problem& problem)
{
    Names notes;
    for (const Objective::Term& term : objective.terms()) {
        // Services are judged by their energy unless the user says otherwise.
        if (term.info->modelledIn(problem) || (problem.hasServices() && term.info->id == "energy"))
            continue;
        notes.push_back((objective.terms().size() > 1
                             ? Text::tr("%1 So the term %2 of the objective has no meaning here.")
                             : Text::tr("%1 So the objective %2 is 0 for every schedule."))
                            .arg(lackFor(*term.info, problem), term.info->id));
    }
    return notes;
}

} // namespace cloudloom
