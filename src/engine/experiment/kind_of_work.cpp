#include "engine/experiment/kind_of_work.h"

#include "engine/generators/generator.h"
#include "engine/run/registry.h"
#include "engine/run/suitability.h"

#include <ranges>

namespace cloudloom {
namespace {

WorkScope workOfInput(const ExperimentInput& input)
{
    for (const GeneratorStep& step : input.generators | std::views::reverse) {
        if (findGenerator(step.id).part == Generated::Workload)
            return step.id == "services" ? WorkScope::Services : WorkScope::Tasks;
    }
    if (!input.source.scenario)
        return WorkScope::Both;
    return hasServices(*input.source.scenario) ? WorkScope::Services : WorkScope::Tasks;
}

} // namespace

WorkScope workOfInputs(const Experiment& experiment)
{
    for (const ExperimentInput& input : experiment.inputs) {
        if (const WorkScope work = workOfInput(input); work != WorkScope::Both)
            return work;
    }
    return WorkScope::Both;
}

WorkScope workOf(const Experiment& experiment)
{
    WorkScope work = workOfInputs(experiment);
    for (const Entrant& entrant : experiment.entrants) {
        if (work == WorkScope::Both)
            work = findAlgorithm(entrant.algorithm).with(entrant.arguments).scope;
    }
    return work;
}

std::string objectiveOf(const Experiment& experiment)
{
    if (const auto given = experiment.settings.find("objective"); given != experiment.settings.end())
        return valueText(given->second);
    return workOf(experiment) == WorkScope::Services ? "energy" : "makespan";
}

Names leaveOutUnsuited(Experiment& experiment, WorkScope work)
{
    const auto unsuited = [&](const Entrant& entrant) {
        return work != WorkScope::Both && !covers(findAlgorithm(entrant.algorithm).scope, work == WorkScope::Services);
    };
    Names names;
    if (std::ranges::all_of(experiment.entrants, unsuited))
        return names;
    for (const Entrant& entrant : experiment.entrants) {
        if (unsuited(entrant))
            names.push_back(usualName(entrant));
    }
    std::erase_if(experiment.entrants, unsuited);
    return names;
}

void requireOneKindOfWork(const Experiment& experiment)
{
    if (workOf(experiment) == WorkScope::Both)
        return;
    const bool services = workOf(experiment) == WorkScope::Services;
    for (const ExperimentInput& input : experiment.inputs) {
        if (!covers(workOfInput(input), services)) {
            throw InputError(Text::tr("Some scenarios have tasks and others have services, so %1 does not go with "
                                      "those before it. Make an experiment for each kind.")
                                 .arg(shownName(input)));
        }
    }
    for (const Entrant& entrant : experiment.entrants) {
        const auto reason = whyUnsuited(findAlgorithm(entrant.algorithm).with(entrant.arguments), services);
        if (reason && workOfInputs(experiment) == WorkScope::Both) {
            throw InputError(Text::tr("Some algorithms schedule tasks and others move services, so %1 cannot be "
                                      "compared with those before it.")
                                 .arg(usualName(entrant)));
        }
        if (reason)
            throw InputError(findAlgorithm(entrant.algorithm).usersCode
                                 ? Text::tr("%1: %2").arg(usualName(entrant), *reason)
                                 : *reason);
    }
    if (const auto reason = whyUnsuited(Objective({.objective = objectiveOf(experiment)}), services))
        throw InputError(*reason);
    for (const char* limit : {kDeadlineKeys.absolute, kDeadlineKeys.factor, kBudgetKeys.absolute, kBudgetKeys.factor}) {
        const auto given = experiment.settings.find(limit);
        if (services && given != experiment.settings.end() && given->second != FieldValue(kAbsent)) {
            throw InputError(Text::tr("An experiment on services cannot have a deadline or a budget, because no policy "
                                      "changes the length of the run or the cost of the VMs."));
        }
    }
}

} // namespace cloudloom
