#include "model/base/registry.h"

#include "engine/generators/draw.h"
#include "model/scenario/presets.h"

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
    ENTRY(datasets) \
    ENTRY(platform)
// clang-format on

namespace cloudloom {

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
    }
    // Beforehand, since their deadlines depend on the VMs that they fit.
    for (const auto& workflow : draw.workflows())
        widenFor(*workflow);
    generator.apply(base, draw);
    widenFor(base);
    return base;
}

} // namespace cloudloom
