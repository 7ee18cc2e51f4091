#include "ui/editors/infrastructure/platform_diagram.h"

#include "model/editing/demand_profile.h"
#include "model/editing/ids.h"
#include "model/problem/placement.h"
#include "ui/common/strings.h"
#include "ui/common/theme.h"
#include "ui/editors/infrastructure/nested_layout.h"

#include <QCoreApplication>

#include <ranges>

namespace cloudloom {
namespace {

QString rateText(double bandwidth)
{
    return bandwidth == kAbsent ? qs(Text::tr("unlimited")) : qs(Text::tr("%1 MB/s")).arg(numberText(bandwidth, 4));
}

/// With more services than this, hosts only count them, and the tables list them.
constexpr std::size_t kMostServiceCards = 60;

bool countsServices(const Scenario& scenario)
{
    return scenario.vms.size() > kMostServiceCards && hasServices(scenario);
}

/// Places the VMs itself: the document's check may take seconds, for the sake of tasks that do not matter here.
class PlatformDrawer {
    Q_DECLARE_TR_FUNCTIONS(cloudloom::PlatformDrawer)

public:
    PlatformDrawer(const Scenario& scenario, Diagram& diagram)
        : m_scenario(scenario),
          m_diagram(diagram),
          m_ids(scenario, IdSpace::Platform),
          m_ignored(scenario),
          m_platform(scenario, m_ignored),
          m_placement(m_platform)
    {
        m_placement.placeAlwaysOn(m_ignored, {});
    }

    void draw()
    {
        for (int index = 0; index < std::ssize(m_scenario.datacenters); ++index)
            addDatacenter(index);
        for (int index = 0, first = 0; index < std::ssize(m_scenario.vms);
             first += memberCount(m_scenario.vms[index++]))
            addVm(index, first);
        for (const auto& [host, count] : m_servicesOn) {
            Shape& tray = m_diagram.shapes[m_shapeOf.at(host)];
            tray.vacancy = tr("Services: %1").arg(countText(count));
            tray.note = tr("The services are too many to draw. The tab VMs and the Workload workspace list them.");
        }
        for (int index = 0; index < std::ssize(m_scenario.vmTypes); ++index)
            addType(index);
        if (const auto& client = m_scenario.client) {
            const auto rate = [](double bandwidth) {
                return bandwidth == kAbsent ? QString("∞") : numberText(bandwidth, 4);
            };
            const int site = shapeNamed(client->datacenter);
            add({.object = {ObjectKind::Client},
                 .parent = site != kNone && m_diagram.shapes[site].form == Shape::Frame ? site : kNone,
                 .icon = "client",
                 .title = tr("Client"),
                 .detail = tr("↑ %1  ↓ %2 MB/s").arg(rate(client->upload), rate(client->download))});
        }
        for (int index = 0; index < std::ssize(m_scenario.datasets); ++index)
            addDataset(index);
        for (int index = 0; index < std::ssize(m_scenario.links); ++index) {
            const Link& link = m_scenario.links[index];
            if (shapeNamed(link.from) != kNone && shapeNamed(link.to) != kNone)
                m_diagram.connectors.push_back({ObjectRef{ObjectKind::Link, index}, shapeNamed(link.from),
                                                shapeNamed(link.to), rateText(link.bandwidth)});
        }
    }

private:
    int add(Shape shape)
    {
        if (shape.parent != kNone)
            m_diagram.shapes[shape.parent].empty = false;
        const int index = m_shapeOf[shape.object] = static_cast<int>(m_diagram.shapes.size());
        m_diagram.shapes.push_back(std::move(shape));
        return index;
    }

    int shapeNamed(const std::string& id) const
    {
        const Ids::Entry* entry = id.empty() ? nullptr : m_ids.find(id);
        const auto found = entry ? m_shapeOf.find(entry->object) : m_shapeOf.end();
        return found == m_shapeOf.end() ? kNone : found->second;
    }

    void addDatacenter(int index)
    {
        const Datacenter& datacenter = m_scenario.datacenters[index];
        const FieldInfo& policies = fieldInfos(ObjectKind::Datacenter)[fieldIndex(ObjectKind::Datacenter, "placement")];
        const int frame = add({.object = {ObjectKind::Datacenter, index},
                               .form = Shape::Frame,
                               .icon = "datacenter",
                               .title = qs(datacenter.id),
                               .detail = qs(policies.choices[static_cast<int>(datacenter.placement)].label),
                               .hasPort = true,
                               .empty = true,
                               .vacancy = tr("Drop a host here")});
        int first = m_platform.hostsOf(index).first;
        for (int entry = 0; entry < std::ssize(datacenter.hosts); first += memberCount(datacenter.hosts[entry++])) {
            const Host& host = datacenter.hosts[entry];
            const std::vector<Gauge> gauges = gaugesOf(host, first);
            add({.object = {ObjectKind::Host, entry, index},
                 .form = Shape::Tray,
                 .parent = frame,
                 .icon = "host",
                 .title = qs(host.id),
                 .detail = speedText(host.cores, host.mips),
                 .count = host.count,
                 .gauges = gauges,
                 .empty = true,
                 .vacancy = gauges.front().share > 0 ? tr("Holds members of a group") : tr("Drop a VM here")});
        }
    }

    /// Over all the members of a group.
    std::vector<Gauge> gaugesOf(const Host& host, int first) const
    {
        std::vector<Gauge> gauges;
        const auto addGauge = [&](const QString& label, double HostLoad::* part, double capacity) {
            double used = 0;
            for (int member = 0; member < memberCount(host); ++member)
                used += m_placement.load(first + member).*part;
            if (capacity != kAbsent)
                gauges.push_back({label, capacity > 0 ? used / capacity / memberCount(host) : 0});
        };
        addGauge(tr("CPU"), &HostLoad::mips, std::min(host.cores * host.mips, limits::kLargest));
        addGauge(tr("RAM"), &HostLoad::ram, host.ram);
        addGauge(tr("Disk"), &HostLoad::disk, host.disk);
        return gauges;
    }

    /// Into the host or the datacenter that it names.
    void putAtHome(Shape& shape, const Vm& vm) const
    {
        if (const int home = shapeNamed(vm.host); home != kNone && m_diagram.shapes[home].form != Shape::Card) {
            shape.parent = home;
            shape.pinned = m_diagram.shapes[home].form == Shape::Tray;
        }
    }

    void addType(int index)
    {
        const VmType& type = m_scenario.vmTypes[index];
        const QString billing = type.billingPeriod > 0
                                    ? tr("It is billed in periods of %1.").arg(durationText(type.billingPeriod))
                                    : tr("It is billed for the exact time.");
        Shape shape{
            .object = {ObjectKind::VmType, index},
            .icon = "vm-type",
            .title = qs(type.id),
            .detail = tr("%1 · %2 per hour").arg(speedText(type.cores, type.mips), numberText(type.pricePerHour, 4)),
            .note =
                tr("A VM of this type is leased when it is needed, and boots in %1.").arg(durationText(type.bootTime)) +
                ' ' + billing,
            .badge = type.limit == kAbsent ? QString() : tr("at most %1").arg(numberText(type.limit)),
            .hasPort = true};
        putAtHome(shape, type);
        add(std::move(shape));
    }

    void addVm(int index, int first)
    {
        const Vm& vm = m_scenario.vms[index];
        Shape shape{.object = {ObjectKind::Vm, index},
                    .icon = "vm",
                    .title = qs(vm.id),
                    .detail = speedText(vm.cores, vm.mips),
                    .count = vm.count,
                    .colour = categoryColour(first),
                    .hasPort = true};
        putAtHome(shape, vm);
        std::map<ObjectRef, int> members;
        for (int member = first; member < first + memberCount(vm); ++member) {
            if (const int host = m_placement.hostOf()[member]; host != kNone)
                ++members[m_platform.hosts()[host].ref];
            else if (shape.fault.isEmpty() && !vm.onDemand && !m_scenario.datacenters.empty())
                shape.fault = shortageText(m_placement.shortage(member).field);
        }
        // Of many services, only the first few that find no host are drawn.
        if (m_countsServices && (m_cardsLeft == 0 || (shape.fault.isEmpty() && !members.empty()))) {
            for (const auto& [host, count] : members)
                m_servicesOn[host] += count;
            return;
        }
        m_cardsLeft -= m_countsServices ? 1 : 0;
        if (!vm.load.empty())
            shape.detail = tr("%1 · load %2").arg(shape.detail, quantityText(meanOfList(vm.load), Unit::Share));
        if (!members.empty() && !shape.pinned) {
            shape.parent = m_shapeOf.at(members.begin()->first);
            shape.tentative = true;
            QStringList hosts;
            for (const auto& [host, count] : members | std::views::take(8))
                hosts << qs(idOf(m_scenario, host)) + (vm.count > 0 ? " ×" + countText(count) : "");
            shape.note = tr("The placement policy puts it on: %1").arg(hosts.join(", "));
        }
        if (vm.onDemand)
            shape.detail = tr("on demand · %1").arg(shape.detail);
        add(std::move(shape));
    }

    static QString shortageText(const std::string& field)
    {
        constexpr std::array<std::pair<std::string_view, Text>, 4> texts{{{"cores", Text::tr("Short of cores")},
                                                                          {"mips", Text::tr("Short of MIPS")},
                                                                          {"ram", Text::tr("Short of RAM")},
                                                                          {"disk", Text::tr("Short of disk")}}};
        const auto found = std::ranges::find(texts, field, [](const auto& entry) { return entry.first; });
        return found == texts.end() ? tr("Needs a host") : qs(found->second);
    }

    void addDataset(int index)
    {
        const Dataset& dataset = m_scenario.datasets[index];
        const QString size = quantityText(dataset.size, Unit::Megabytes, 4);
        const int shape = add({.object = {ObjectKind::Dataset, index},
                               .icon = "dataset",
                               .title = qs(dataset.id),
                               .detail = dataset.replicas.empty() ? tr("%1 · no replica").arg(size) : size,
                               .hasPort = true});
        std::set<int> holders;
        for (const std::string& replica : dataset.replicas) {
            if (const int vm = shapeNamed(replica); vm != kNone && holders.insert(vm).second)
                m_diagram.connectors.push_back({std::nullopt, shape, vm});
        }
    }

    const Scenario& m_scenario;
    Diagram& m_diagram;
    Ids m_ids;
    Diagnostics m_ignored;
    Platform m_platform;
    Placement m_placement;
    std::map<ObjectRef, int> m_shapeOf;
    bool m_countsServices = countsServices(m_scenario);
    int m_cardsLeft = 24;
    std::map<ObjectRef, int> m_servicesOn;
};

} // namespace

QString speedText(int cores, double mips)
{
    const QString speed = qs(Text::tr("%1 MIPS")).arg(numberText(mips));
    return cores > 1 ? countText(cores) + " × " + speed : speed;
}

Diagram platformDiagram(const Scenario& scenario)
{
    constexpr std::size_t mostShapes = 2500;
    std::size_t shapes = scenario.datacenters.size() + (countsServices(scenario) ? 0 : scenario.vms.size()) +
                         scenario.vmTypes.size() + scenario.datasets.size();
    std::int64_t hosts = 0;
    for (const Datacenter& datacenter : scenario.datacenters) {
        shapes += datacenter.hosts.size();
        hosts += expandedCount(datacenter.hosts);
    }
    Diagram diagram{.emptyIcon = "datacenter"};
    if (shapes > mostShapes || scenario.links.size() > 4 * mostShapes || hosts > limits::kHosts ||
        expandedCount(scenario.vms) > limits::kVms) {
        diagram.emptyTitle = qs(Text::tr("Too much to draw"));
        diagram.emptyText = qs(Text::tr("The tables show them all. A group, made with Count, is drawn as one shape."));
        return diagram;
    }
    diagram.emptyTitle = qs(Text::tr("Drag a VM here"));
    diagram.emptyText = qs(Text::tr("Tasks run on VMs, and one VM is enough to start.\n"
                                    "Add datacenters to study placement, energy and slow links.\n"
                                    "Or take a whole platform from Presets."));
    PlatformDrawer(scenario, diagram).draw();
    layOutNested(scenario, diagram);
    return diagram;
}

} // namespace cloudloom
