#include "support/random_services.h"

#include "model/problem/check.h"

namespace cloudloom::test {
namespace {

NumberList randomNumbers(Random& random, int count, double least, double most)
{
    std::vector<double> numbers(count);
    for (double& number : numbers)
        number = std::lerp(least, most, random.uniform());
    return NumberList(std::move(numbers));
}

Datacenter randomServiceSite(Random& random, const std::string& id)
{
    Datacenter site{
        .id = id, .placement = static_cast<PlacementPolicy>(random.below(4)), .pue = random.chance(0.5) ? 1 : 1.4};
    if (random.chance(0.5)) {
        site.carbon = {random.pick(std::array{7.0, 100.0, 1000.0}),
                       randomNumbers(random, random.between(1, 5), 0, 500)};
        site.pricePerKwh = {130, randomNumbers(random, 3, -0.1, 0.3)};
    }
    for (int group = random.between(1, 3); group > 0; --group) {
        site.hosts.push_back(
            {.id = id + std::to_string(group),
             .count = random.between(1, 5),
             .cores = random.between(1, 4),
             .mips = 500.0 * random.between(2, 4),
             .ram = random.chance(0.5) ? kAbsent : 1000.0 * random.between(3, 9),
             .disk = random.chance(0.8) ? kAbsent : 30,
             .idleWatts = 20.0 * random.below(6),
             .busyWatts = 200,
             .watts = random.chance(0.5) ? NumberList() : randomNumbers(random, random.between(1, 5), 50, 200),
             .sleepWatts = 5.0 * random.below(3)});
    }
    return site;
}

} // namespace

Scenario randomServices(Random& random)
{
    for (;;) {
        Scenario scenario{.loadStep = random.pick(std::array{0.1, 100.0, 300.0})};
        scenario.network.migrationBandwidth = random.pick(std::array{500.0, 1000.0, 18750.0}) / scenario.loadStep;
        scenario.datacenters.push_back(randomServiceSite(random, "east"));
        if (random.chance(0.4))
            scenario.datacenters.push_back(randomServiceSite(random, "west"));
        const int steps = random.between(1, 40);
        for (int vm = random.between(1, 12); vm > 0; --vm) {
            scenario.vms.push_back(
                {.id = "v" + std::to_string(vm),
                 .cores = random.chance(0.8) ? 1 : 2,
                 .mips = 500.0 * random.between(1, 3),
                 .ram = random.chance(0.1) ? kAbsent : 500.0 * random.between(1, 4),
                 .disk = 10,
                 .load = randomNumbers(random, random.chance(0.7) ? steps : random.below(steps), 0, random.uniform())});
        }
        if (checkScenario(std::make_shared<Scenario>(scenario)).problem)
            return scenario;
    }
}

} // namespace cloudloom::test
