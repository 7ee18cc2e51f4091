#include "engine/commands/signal_options.h"

#include "engine/commands/input_options.h"
#include "model/formats/paths.h"
#include "model/formats/signal_table.h"

#include <set>
#include <system_error>

namespace cloudloom {
namespace {

struct SignalTarget {
    /// Empty for all.
    std::string datacenter;
    std::string path;
};

SignalTarget signalTargetOf(const std::string& given, const Scenario& scenario)
{
    if (scenario.datacenters.empty())
        throw InputError(Text::tr("the scenario has no datacenter. Take a platform with hosts (--platform)."));
    Names ids;
    for (const Datacenter& datacenter : scenario.datacenters) {
        if (given.starts_with(datacenter.id + '='))
            return {datacenter.id, given.substr(datacenter.id.size() + 1)};
        ids.push_back(excerpt(datacenter.id));
    }
    // A file's own name may hold an equals sign.
    if (given.find('=') != std::string::npos && !pathExists(given)) {
        throw InputError(Text::tr("there is no datacenter %1. The datacenters are: %2.")
                             .arg(excerpt(given.substr(0, given.find('='))), join(ids)));
    }
    return {.path = given};
}

} // namespace

std::vector<Option> signalFlags()
{
    return {{"--carbon", Option::Repeated, "[DATACENTER=]FILE",
             Text::tr("A table of times and carbon intensities, for one datacenter or for all. It may be repeated.")},
            {"--power-price", Option::Repeated, "[DATACENTER=]FILE", Text::tr("The same for the price of power.")},
            {"--signal-start", Option::Value, "TIME",
             Text::tr("Where time 0 lies in those files, such as \"2022-07-01 06:00\" (their first row).")},
            {"--signal-column", Option::Repeated, "FIELD=HEADER[:UNIT]",
             Text::tr("Their column of time, carbon or price, as in price=Spot:/MWh. It may be repeated.")}};
}

void applySignalFlags(const Invocation& invocation, Import& imported)
{
    for (const char* flag : {"--signal-start", "--signal-column"}) {
        if (invocation.has(flag) && !invocation.has("--carbon") && !invocation.has("--power-price"))
            throw InputError(Text::tr("%1 needs --carbon or --power-price.").arg(flag));
    }
    std::map<double, std::string> starts;
    for (const SignalKind kind : {SignalKind::Carbon, SignalKind::Price}) {
        const std::string flag = kind == SignalKind::Carbon ? "--carbon" : "--power-price";
        std::vector<SignalTarget> targets;
        for (const std::string& given : invocation.all(flag))
            targets.push_back(naming(flag, [&] { return signalTargetOf(given, imported.scenario); }));
        // The file of one datacenter counts more than the file for all, in any order.
        std::ranges::stable_partition(targets, [](const SignalTarget& each) { return each.datacenter.empty(); });
        for (const SignalTarget& target : targets) {
            Progress unwatched;
            const SignalImport read = readSignalTable(
                readInputFile(target.path, unwatched),
                {kind, invocation.all("--signal-column"), invocation.text("--signal-start")}, unwatched);
            for (Datacenter& datacenter : imported.scenario.datacenters) {
                if (target.datacenter.empty() || target.datacenter == datacenter.id)
                    (kind == SignalKind::Carbon ? datacenter.carbon : datacenter.pricePerKwh) = read.signal;
            }
            for (const std::string& warning : read.warnings)
                imported.warnings.push_back(Text::tr("%1: %2").arg(target.path, warning));
            if (read.startDate)
                starts[*read.startDate] = read.start;
        }
    }
    if (starts.size() > 1) {
        imported.warnings.push_back(Text::tr("Time 0 is %1 in one signal and %2 in another. To align them, give a date "
                                             "with a zone (--signal-start).")
                                        .arg(starts.begin()->second, starts.rbegin()->second));
    }
}

} // namespace cloudloom
