#include "engine/scripting/policy_host.h"

#include "engine/simulation/services.h"

namespace cloudloom {

PolicyHost::PolicyHost(const Context& context, int firstNumber, ScriptValue none)
    : m_problem(context.problem), m_terms(context, firstNumber), m_none(std::move(none))
{
    for (const Datacenter& datacenter : m_problem.scenario().datacenters) {
        m_carbon.emplace_back(datacenter.carbon);
        m_prices.emplace_back(datacenter.pricePerKwh);
    }
}

const std::vector<PolicyHost::Function>& PolicyHost::functions()
{
    static const std::vector<Function> all{{"migrate", &PolicyHost::migrate},
                                           {"migrateAll", &PolicyHost::migrateAll},
                                           {"canTake", &PolicyHost::canTake},
                                           {"loads", &PolicyHost::loads},
                                           {"watts", &PolicyHost::watts}};
    return all;
}

ScriptValue PolicyHost::describeRun() const
{
    const Scenario& scenario = m_problem.scenario();
    ScriptValue run = m_terms.describeSettings();
    run.update(m_terms.describePlatform());
    run["loadStep"] = scenario.loadStep;
    run["migrationBandwidth"] = scenario.network.migrationBandwidth;
    for (int vm = 0; vm < m_problem.vmCount(); ++vm) {
        const VmInfo& info = m_problem.vm(vm);
        const HostLoad size = fullSizeOf(*info.spec);
        run["vms"].push_back({{"number", m_terms.number(vm)},
                              {"id", info.id()},
                              {"cores", info.spec->cores},
                              {"mips", info.mips},
                              {"ram", size.ram},
                              {"disk", size.disk}});
    }
    return run;
}

void PolicyHost::describeHostsNow(ScriptValue& step) const
{
    const std::vector<HostInfo>& hosts = m_problem.platform().hosts();
    std::vector<double> utilisation(hosts.size());
    std::vector<double> heldRam(hosts.size());
    std::vector<std::vector<int>> vmsOn(hosts.size());
    for (int vm = 0; vm < m_problem.vmCount(); ++vm) {
        if (const int host = services().hostOf(vm); host != kNone) {
            utilisation[host] += services().demand(vm);
            vmsOn[host].push_back(m_terms.number(vm));
        }
    }
    for (int host = 0; host < std::ssize(hosts); ++host) {
        utilisation[host] /= hosts[host].totalMips();
        heldRam[host] = services().held(host).ram;
    }
    step["utilisation"] = utilisation;
    step["heldRam"] = heldRam;
    step["vmsOn"] = vmsOn;
}

ScriptValue PolicyHost::beginStep(Cloud& cloud)
{
    m_cloud = &cloud;
    ++m_stepsSeen;
    ScriptValue step{{"now", cloud.now()}, {"number", m_terms.number(services().step())}};
    ScriptValue& host = step["host"];
    ScriptValue& movingTo = step["movingTo"];
    ScriptValue& demand = step["demand"];
    for (int vm = 0; vm < m_problem.vmCount(); ++vm) {
        host.push_back(hostOrNone(services().hostOf(vm)));
        movingTo.push_back(hostOrNone(services().targetOf(vm)));
        demand.push_back(services().demand(vm));
    }
    describeHostsNow(step);
    for (std::size_t datacenter = 0; datacenter < m_carbon.size(); ++datacenter) {
        step["carbon"].push_back(m_carbon[datacenter].at(cloud.now()));
        step["pricePerKwh"].push_back(m_prices[datacenter].at(cloud.now()));
    }
    return step;
}

ScriptValue PolicyHost::conclude(const Solution& solution)
{
    m_over = true;
    return m_terms.describeResult(solution);
}

const Services& PolicyHost::services() const
{
    if (m_over)
        throw runIsOver();
    if (!m_cloud)
        throw ScriptError(Text::tr("A policy can use this function only after the first load step has begun."));
    return *m_cloud->services();
}

ScriptValue PolicyHost::migrate(const ScriptValue& arguments)
{
    services();
    const MigrateVm move{m_terms.vm(argumentAt(arguments, 0)), m_terms.host(argumentAt(arguments, 1))};
    try {
        return m_cloud->apply(move);
    } catch (const std::logic_error& refusal) {
        throw ScriptError(refusal.what());
    }
}

ScriptValue PolicyHost::migrateAll(const ScriptValue& arguments)
{
    const ScriptValue& moves = argumentAt(arguments, 0);
    const auto isPair = [](const ScriptValue& move) { return move.is_array() && move.size() == 2; };
    if (!moves.is_array() || !std::all_of(moves.begin(), moves.end(), isPair))
        throw ScriptError(Text::tr("migrateAll takes a list of moves. Each move is a list of a VM and a host."));
    ScriptValue begun = ScriptValue::array();
    for (const ScriptValue& move : moves)
        begun.push_back(migrate(move));
    return begun;
}

ScriptValue PolicyHost::canTake(const ScriptValue& arguments)
{
    const int host = m_terms.host(argumentAt(arguments, 0));
    return services().canTake(host, m_terms.vm(argumentAt(arguments, 1)));
}

ScriptValue PolicyHost::loads(const ScriptValue& arguments)
{
    std::span<const double> past = services().loadsSoFar(m_terms.vm(argumentAt(arguments, 0)));
    if (const ScriptValue& count = argumentAt(arguments, 1); !count.is_null()) {
        const double wanted = ScriptTerms::amount(count);
        if (wanted < 0 || wanted != std::floor(wanted))
            throw ScriptError(Text::tr("%1 is not a number of load steps.").arg(ScriptTerms::shown(count)));
        past = past.last(static_cast<std::size_t>(std::min(wanted, static_cast<double>(past.size()))));
    }
    return ScriptValue::array_t(past.begin(), past.end());
}

ScriptValue PolicyHost::watts(const ScriptValue& arguments)
{
    return m_terms.watts(arguments);
}

} // namespace cloudloom
