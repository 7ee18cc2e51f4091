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

Scenario generate(const Generator& generator, const Arguments& arguments, std::uint64_t seed, Scenario base)
{
    Draw draw(resolveArguments(generator.parameters, arguments), seed);
    const bool bare = generator.part != Generated::Platform && !offersVms(base) && base.datacenters.empty();
    if (bare)
        base.vms = defaultPlatform().vms;
    if (generator.part == Generated::Workload) {
        base.tasks.clear();
        base.edges.clear();
        base.layout.tasks.clear();
    }
    generator.apply(base, draw);
    if (bare && !base.tasks.empty()) {
        const int widest = std::ranges::max(base.tasks, {}, &Task::cores).cores;
        for (Vm& vm : base.vms)
            vm.cores = widest;
    }
    return base;
}

} // namespace cloudloom
