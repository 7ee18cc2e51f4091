#include "engine/generators/draw.h"
#include "model/base/errors.h"
#include "model/scenario/service_presets.h"

#include <boost/random/exponential_distribution.hpp>
#include <boost/random/normal_distribution.hpp>

#include <numbers>

namespace cloudloom {
namespace {

constexpr double kSecondsInHour = 3600;
constexpr double kSecondsInDay = 24 * kSecondsInHour;
constexpr double kMostGeneratedLoads = 50'000'000;

/// Turns a standard normal number into a lognormal one with mean 1.
double lognormalFactor(double normal, double variation)
{
    const double variance = std::log1p(variation * variation);
    return std::exp(std::sqrt(variance) * normal - variance / 2);
}

/// One VM's load, before it is scaled and capped.
std::vector<double> drawDailyLoad(Draw& draw, int steps)
{
    const auto normal = [&] { return draw.draw(boost::random::normal_distribution<double>()); };
    const double step = draw.number("step");
    const double level = std::min(draw.number("load") * lognormalFactor(normal(), draw.number("spread")),
                                  std::max(0.7, draw.number("load")));
    const double peak = (draw.number("peak") + draw.within(-2, 2)) * kSecondsInHour;
    const double swing = draw.number("swing");
    const double variation = draw.number("noise");
    const double kept = std::exp(-step / draw.number("noiseTime"));
    const double burstChance = -std::expm1(-draw.number("bursts") * step / kSecondsInDay);
    const double burstTime = draw.number("burstTime");
    double noise = normal();
    double burst = 0;
    double burstEnd = 0;
    std::vector<double> load(steps);
    for (int index = 0; index < steps; ++index) {
        const double time = index * step;
        if (draw.chance(burstChance)) {
            burst = draw.within(0.2, 0.6);
            burstEnd = time + burstTime * draw.draw(boost::random::exponential_distribution<double>());
        }
        const double daily = 1 + swing * std::cos(2 * std::numbers::pi * (time - peak) / kSecondsInDay);
        load[index] = level * daily * lognormalFactor(noise, variation) + (time < burstEnd ? burst : 0);
        noise = kept * noise + std::sqrt(1 - kept * kept) * normal();
    }
    return load;
}

/// Bursts add to the mean and the cap at 1 takes from it. This factor brings it back.
double scaleForMean(const std::vector<std::vector<double>>& loads, double mean)
{
    double scale = 1;
    for (int round = 0; round < 20; ++round) {
        double sum = 0;
        for (const std::vector<double>& load : loads) {
            for (const double value : load)
                sum += std::min(scale * value, 1.0);
        }
        const double wanted = mean * static_cast<double>(loads.size() * loads.front().size());
        if (sum == 0 || std::abs(sum / wanted - 1) < 1e-3)
            break;
        scale *= wanted / sum;
    }
    return scale;
}

void makeDailyServices(Scenario& scenario, Draw& draw)
{
    const double steps = std::max(1.0, std::round(draw.number("hours") * kSecondsInHour / draw.number("step")));
    if (steps * draw.number("vms") > kMostGeneratedLoads) {
        throw InputError(Text::tr("%1 VMs with %2 steps each are past the limit of %3 values.")
                             .arg(draw.whole("vms"), steps, kMostGeneratedLoads));
    }
    std::vector<std::vector<double>> loads(draw.whole("vms"));
    for (std::vector<double>& load : loads)
        load = drawDailyLoad(draw, static_cast<int>(steps));
    const double scale = scaleForMean(loads, draw.number("load"));
    scenario.vms.clear();
    for (std::vector<double>& load : loads) {
        for (double& value : load)
            value = std::round(100 * std::min(scale * value, 1.0)) / 100;
        scenario.vms.push_back(
            {.id = "vm" + std::to_string(scenario.vms.size() + 1), .load = NumberList(std::move(load))});
    }
    giveStudySizes(scenario.vms);
    scenario.loadStep = draw.number("step");
    // These serve only tasks, or name VMs that are gone.
    scenario.vmTypes.clear();
    scenario.datasets.clear();
    scenario.links.clear();
    scenario.uncertainty = {};
    scenario.layout = {};
    if (scenario.datacenters.empty() || draw.choice("hosts") == "new") {
        scenario.datacenters = {studyDatacenter(studyHostsFor(scenario.vms))};
        scenario.client.reset();
    }
}

} // namespace

Generator servicesGenerator()
{
    const Text seconds = Text::tr("s");
    return {
        "services",
        Text::tr("Services with daily loads"),
        Generated::Workload,
        Text::tr("VMs whose load rises by day and falls at night, with noise and bursts, and hosts to run them."),
        {wholeParameter("vms", Text::tr("VMs"), 100, 1, limits::kVms),
         amountParameter("hours", Text::tr("Duration"), 24, Text::tr("h"), 0.01, 1e5),
         amountParameter("step", Text::tr("Load step"), 300, seconds, 1, kSecondsInDay,
                         Text::tr("How long each value of a load lasts.")),
         numberParameter("load", Text::tr("Mean load"), 0.12, 0.01, 0.9,
                         Text::tr("The mean over all VMs and steps, as a share of a VM's speed.")),
         numberParameter("spread", Text::tr("Spread between VMs"), 1.6, 0, 10,
                         Text::tr("The coefficient of variation of the VMs' own levels. With 0, all have the same.")),
         shareParameter(
             "swing", Text::tr("Daily swing"), 0.4,
             Text::tr("With 0.4, a load is 40% above its level at the peak, and 40% below it 12 hours later.")),
         amountParameter("peak", Text::tr("Busiest hour"), 14, Text::tr("h"), 0, 24,
                         Text::tr("Each VM has its peak within two hours of this time.")),
         numberParameter("noise", Text::tr("Noise"), 0.4, 0, 10,
                         Text::tr("The coefficient of variation of a load around its daily curve.")),
         amountParameter("noiseTime", Text::tr("Duration of noise"), 1800, seconds, 1, 1e9,
                         Text::tr("About how long a load stays above or below its daily curve.")),
         numberParameter("bursts", Text::tr("Bursts per day"), 2, 0, 1000,
                         Text::tr("The mean for each VM. A burst adds 0.2 to 0.6 to the load.")),
         amountParameter("burstTime", Text::tr("Mean duration of a burst"), 900, seconds, 1, 1e9),
         choiceParameter("hosts", Text::tr("Hosts"),
                         {{"keep", Text::tr("The scenario's, if it has any")}, {"new", Text::tr("New hosts")}},
                         Text::tr("New hosts are of two kinds, and there are enough for all VMs at full size."))},
        makeDailyServices};
}

} // namespace cloudloom
