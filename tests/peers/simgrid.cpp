// The peer of the simulation benchmarks, in a process of its own since SimGrid has one global engine.
// It reads "space" or "time", the number of VMs, their speeds and the tasks' lengths, deals the tasks out in turn, and
// prints the processor seconds that it took and the makespan.
#include <simgrid/s4u.hpp>

#include <ctime>
#include <iomanip>
#include <iostream>
#include <string>
#include <vector>

namespace sg = simgrid::s4u;

namespace {

constexpr double kMillion = 1e6;

void runOneByOne(const std::vector<double>& lengths)
{
    for (const double length : lengths)
        sg::this_actor::execute(length * kMillion);
}

void runTogether(const std::vector<double>& lengths)
{
    std::vector<sg::ExecPtr> running;
    for (const double length : lengths)
        running.push_back(sg::this_actor::exec_async(length * kMillion));
    for (const sg::ExecPtr& task : running)
        task->wait();
}

} // namespace

int main(int argc, char** argv)
{
    std::string sharing;
    std::size_t vms = 0;
    std::cin >> sharing >> vms;
    std::vector<double> speeds(vms);
    for (double& speed : speeds)
        std::cin >> speed;
    std::vector<std::vector<double>> lengths(vms);
    std::size_t task = 0;
    for (double length = 0; std::cin >> length;)
        lengths[task++ % vms].push_back(length);

    const sg::Engine engine(&argc, argv);
    sg::NetZone* zone = sg::create_full_zone("cloud");
    std::vector<sg::Host*> hosts;
    for (const double speed : speeds)
        hosts.push_back(zone->create_host(std::to_string(hosts.size()), speed * kMillion)->seal());
    zone->seal();
    const std::clock_t begin = std::clock();
    for (std::size_t vm = 0; vm < vms; ++vm)
        sg::Actor::create("vm", hosts[vm], [&, vm] { (sharing == "time" ? runTogether : runOneByOne)(lengths[vm]); });
    engine.run();
    std::cout << std::setprecision(17) << static_cast<double>(std::clock() - begin) / CLOCKS_PER_SEC << ' '
              << sg::Engine::get_clock() << '\n';
}
