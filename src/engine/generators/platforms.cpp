#include "engine/generators/draw.h"
#include "model/base/errors.h"
#include "model/editing/edits.h"

namespace cloudloom {
namespace {

void makePlatform(Scenario& scenario, Draw& draw)
{
    constexpr int vmsPerHost = 4;
    const int vms = draw.whole("vms");
    const int sites = draw.whole("datacenters");
    const double fastest = draw.number("fastest");
    if (draw.number("slowest") > fastest)
        throw InputError(Text::tr("The slowest speed is above the fastest."));
    if (sites > vms)
        throw InputError(Text::tr("%n {VM is|VMs are} not enough for %1 datacenters.", nullptr, vms).arg(sites));
    Scenario platform;
    for (int site = 0; site < sites; ++site) {
        const std::string id = "dc" + std::to_string(site + 1);
        const int hosts = ((vms - site + sites - 1) / sites + vmsPerHost - 1) / vmsPerHost;
        for (const Datacenter& other : platform.datacenters)
            platform.links.push_back({other.id, id, draw.number("linkBandwidth"), draw.number("latency")});
        platform.datacenters.push_back({.id = id,
                                        .hosts = {{.id = "host" + std::to_string(site + 1),
                                                   .count = hosts > 1 ? hosts : 0,
                                                   .cores = vmsPerHost * draw.whole("cores"),
                                                   .mips = fastest,
                                                   .idleWatts = 100,
                                                   .busyWatts = 250}}});
    }
    for (int index = 0; index < vms; ++index) {
        Vm vm{.id = "vm" + std::to_string(index + 1),
              .host = sites > 0 ? platform.datacenters[index % sites].id : "",
              .cores = draw.powerOfTwo(draw.whole("cores")),
              .mips = std::clamp(tidy(draw.within(draw.number("slowest"), fastest)), draw.number("slowest"), fastest),
              .bandwidth = draw.number("bandwidth")};
        // Speed costs more than in proportion, or the fastest VM would also be the cheapest.
        const double speed = vm.mips / kDefaultMips;
        vm.pricePerHour = tidy(draw.number("price") * vm.cores * speed * std::sqrt(speed));
        platform.vms.push_back(std::move(vm));
    }
    replacePlatform(scenario, platform);
}

void makeDatasets(Scenario& scenario, Draw& draw)
{
    const int count = draw.whole("datasets");
    if (scenario.vms.empty() && !scenario.vmTypes.empty())
        throw InputError(
            Text::tr("Replicas need VMs that are there from the start, and this platform has only VM types."));
    if (expandedCount(scenario.vms) < draw.whole("replicas") || expandedCount(scenario.vms) > limits::kVms)
        throw InputError(Text::tr("%1 replicas cannot be placed on %n {VM|VMs}.", nullptr, expandedCount(scenario.vms))
                             .arg(draw.whole("replicas")));
    if (draw.whole("reads") > count)
        throw InputError(Text::tr("A task cannot read %1 datasets, because there {is|are} only %n.", nullptr, count)
                             .arg(draw.whole("reads")));
    Names vms;
    for (const Vm& vm : scenario.vms) {
        for (int member = 0; member < memberCount(vm); ++member)
            vms.push_back(memberId(vm, member));
    }
    scenario.datasets.clear();
    scenario.layout.datasets.clear();
    std::vector<double> popularity;
    for (int rank = 1; rank <= count; ++rank) {
        Dataset dataset{"data" + std::to_string(rank), tidy(draw.number("size") * draw.within(0.5, 1.5))};
        for (const int vm : draw.distinct(draw.whole("replicas"), static_cast<int>(vms.size())))
            dataset.replicas.push_back(vms[vm]);
        scenario.datasets.push_back(std::move(dataset));
        popularity.push_back((rank > 1 ? popularity.back() : 0) + std::pow(rank, -draw.number("skew")));
    }
    for (Task& task : scenario.tasks) {
        Names& reads = task.details.edit().reads;
        reads.clear();
        while (std::ssize(reads) < draw.whole("reads")) {
            auto rank = std::ranges::lower_bound(popularity, draw.uniform() * popularity.back()) - popularity.begin();
            // The next unread one, since drawing again could take very long under a steep skew.
            while (std::ranges::count(reads, scenario.datasets[rank].id) > 0)
                rank = (rank + 1) % count;
            reads.push_back(scenario.datasets[rank].id);
        }
    }
}

} // namespace

Generator platformGenerator()
{
    return {
        "platform",
        Text::tr("Heterogeneous platform"),
        Generated::Platform,
        Text::tr("VMs with random speeds, numbers of cores and prices, in datacenters that are linked to each other."),
        {wholeParameter("vms", Text::tr("VMs"), 8, 1, limits::kVms),
         wholeParameter("datacenters", Text::tr("Datacenters"), 2, 0, 100, Text::tr("With 0, the VMs need no hosts.")),
         amountParameter("slowest", Text::tr("Slowest"), 1000, Text::tr("MIPS"), 1e-3, 1e12),
         amountParameter("fastest", Text::tr("Fastest"), 4000, Text::tr("MIPS"), 1e-3, 1e12),
         wholeParameter("cores", Text::tr("Maximum cores"), 1, 1, 1 << 20,
                        Text::tr("The number of cores of each VM is a power of two, up to this value.")),
         amountParameter("bandwidth", Text::tr("VM bandwidth"), 125, Text::tr("MB/s"), 1e-6, 1e12),
         amountParameter("linkBandwidth", Text::tr("Link bandwidth"), 25, Text::tr("MB/s"), 1e-6, 1e12,
                         Text::tr("The bandwidth between each pair of datacenters.")),
         amountParameter("latency", Text::tr("Link latency"), 0.02, Text::tr("s"), 0, 1e6),
         amountParameter(
             "price", Text::tr("Price"), 0.05, Text::tr("per hour"), 0, 1e9,
             Text::tr("The price of one core of 1000 MIPS. The price grows with the speed to the power of 1.5."))},
        makePlatform};
}

Generator datasetsGenerator()
{
    return {"datasets",
            Text::tr("Replicated datasets"),
            Generated::Datasets,
            Text::tr("Datasets with replicas on random VMs. Each of the scenario's tasks reads some of them."),
            {wholeParameter("datasets", Text::tr("Datasets"), 5, 1, 100'000),
             wholeParameter("replicas", Text::tr("Replicas"), 2, 1, 100,
                            Text::tr("The number of copies of each dataset. Each copy is on a different VM.")),
             amountParameter("size", Text::tr("Mean size"), 500, Text::tr("MB"), 0, 1e15),
             wholeParameter("reads", Text::tr("Reads", "how many datasets each task reads"), 1, 0, 100,
                            Text::tr("The number of datasets that each task reads.")),
             amountParameter("skew", Text::tr("Skew"), 0, {}, 0, 10,
                             Text::tr("The exponent of Zipf's law. With 0, all datasets are read equally often."))},
            makeDatasets};
}

} // namespace cloudloom
