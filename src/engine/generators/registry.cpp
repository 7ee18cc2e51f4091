#include "model/base/registry.h"

#include "engine/generators/draw.h"
#include "model/editing/ids.h"
#include "model/scenario/presets.h"

#include <iterator>

// A new generator is a function such as these, and one line here.
// clang-format off
#define CLOUDLOOM_GENERATORS(ENTRY) \
    ENTRY(bag) \
    ENTRY(layered) \
    ENTRY(forkJoin) \
    ENTRY(gauss) \
    ENTRY(fft) \
    ENTRY(montage) \
    ENTRY(stream) \
    ENTRY(braun) \
    ENTRY(services) \
    ENTRY(datasets) \
    ENTRY(platform)
// clang-format on

namespace cloudloom {
namespace {

/// The parts of the platform that its failures and outages name.
Names partsThatGoDown(const Scenario& scenario)
{
    Names named;
    std::ranges::transform(scenario.uncertainty.failures, std::back_inserter(named), &Failure::on);
    std::ranges::transform(scenario.uncertainty.outages, std::back_inserter(named), &Outage::on);
    // Any other is a fault that the scenario had already, which its check tells.
    const Ids ids(scenario, IdSpace::Platform);
    std::erase_if(named, [&](const std::string& part) { return !ids.find(part); });
    return named;
}

/// Without them the scenario would seem to be as before, and yet never fail.
void requireStillThere(const Names& parts, const Scenario& scenario)
{
    const Ids ids(scenario, IdSpace::Platform);
    for (const std::string& part : parts) {
        if (!ids.find(part)) {
            throw InputError(Text::tr("A failure or an outage is on %1, which the generated platform does not have. "
                                      "Remove it, or add it after the platform is generated.")
                                 .arg(excerpt(part)));
        }
    }
}

} // namespace

#define CLOUDLOOM_DECLARE(name) Generator name##Generator();
CLOUDLOOM_GENERATORS(CLOUDLOOM_DECLARE)

const std::vector<Generator>& generators()
{
#define CLOUDLOOM_CALL(name) name##Generator(),
    static const std::vector<Generator> all{CLOUDLOOM_GENERATORS(CLOUDLOOM_CALL)};
    return all;
}

const Generator& findGenerator(std::string_view id)
{
    return findById(generators(), id, Text::tr("Unknown generator %1. The generators are: %2."));
}

Scenario generate(const Generator& generator, const Arguments& arguments, std::uint64_t seed, Scenario base,
                  SourceWorkflows workflows)
{
    if (!generator.takesWorkflows && !workflows.empty())
        throw InputError(Text::tr("The generator %1 takes no workflow files.").arg(generator.id));
    if (generator.takesWorkflows && workflows.empty() && !base.tasks.empty())
        workflows = {std::make_shared<Scenario>(base)};
    Draw draw(resolveArguments(generator.parameters, arguments), seed, std::move(workflows));
    const bool bare = generator.part != Generated::Platform && !offersVms(base) && base.datacenters.empty();
    if (bare)
        base.vms = defaultPlatform().vms;
    const auto widenFor = [&](const Scenario& workload) {
        if (!bare || workload.tasks.empty())
            return;
        const int widest = std::ranges::max(workload.tasks, {}, &Task::cores).cores;
        for (Vm& vm : base.vms)
            vm.cores = std::max(vm.cores, widest);
    };
    if (generator.part == Generated::Workload) {
        base.workflows.clear();
        base.tasks.clear();
        base.edges.clear();
        base.layout.tasks.clear();
        for (Vm& vm : base.vms)
            vm.load = {};
    }
    // Beforehand, since their deadlines depend on the VMs that they fit.
    for (const auto& workflow : draw.workflows())
        widenFor(*workflow);
    const Names goingDown = partsThatGoDown(base);
    generator.apply(base, draw);
    if (generator.part == Generated::Workload && !goingDown.empty() && hasServices(base))
        throw InputError(Text::tr("Services cannot have failures or outages. Remove them from the scenario first."));
    requireStillThere(goingDown, base);
    widenFor(base);
    return base;
}

} // namespace cloudloom
