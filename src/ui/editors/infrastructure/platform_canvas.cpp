#include "ui/editors/infrastructure/platform_canvas.h"

#include "model/editing/ids.h"
#include "model/scenario/presets.h"
#include "ui/common/icons.h"
#include "ui/common/strings.h"
#include "ui/editors/canvas/diagram_painter.h"
#include "ui/editors/canvas/gestures.h"
#include "ui/editors/infrastructure/platform_diagram.h"

#include <QMenu>
#include <QPainter>

namespace cloudloom {
namespace {

constexpr QSizeF kNewDatacenterSize(216, 168);

QRectF rectAround(QPointF centre, QSizeF size)
{
    return {centre - QPointF(size.width(), size.height()) / 2, size};
}

} // namespace

std::vector<Part> platformParts()
{
    std::vector<Part> parts{
        {ObjectKind::Datacenter, "datacenter", "datacenter", qs(Text::tr("Datacenter")), qs(Text::tr("with one host"))},
        {ObjectKind::Host, "host", "host", qs(Text::tr("Host")), qs(Text::tr("holds VMs"))}};
    for (const auto& [name, vm] : vmPresets())
        parts.push_back(
            {ObjectKind::Vm, QString("vm%1").arg(vm.cores), "vm", qs(name), speedText(vm.cores, vm.mips), vm});
    parts.push_back(
        {ObjectKind::VmType, "vmType", "vm-type", qs(Text::tr("VM type")), qs(Text::tr("leased as needed"))});
    parts.push_back({ObjectKind::Client, "client", "client", qs(Text::tr("Client")), qs(Text::tr("inputs, outputs"))});
    parts.push_back(
        {ObjectKind::Dataset, "dataset", "dataset", qs(Text::tr("Dataset")), qs(Text::tr("copied to VMs"))});
    return parts;
}

Part smallVmPart()
{
    const std::vector<Part> parts = platformParts();
    return *std::ranges::find(parts, ObjectKind::Vm, &Part::kind);
}

class PlatformCanvas::Carrying : public Gesture {
public:
    Carrying(PlatformCanvas& canvas, const Part& part) : m_canvas(canvas), m_part(part) {}

    void move(QPointF pixel) override
    {
        m_point = m_canvas.toDiagram(pixel);
        const bool inside = m_canvas.rect().contains(pixel.toPoint());
        outlook = inside ? m_canvas.adding(m_part, m_canvas.diagram().shapeAt(m_point)) : Outlook{.allowed = false};
    }

    void finish() override
    {
        if (outlook.allowed)
            m_canvas.place(m_part, outlook.target, m_point);
    }

    void paint(QPainter& painter, DiagramPainter& drawing) const override
    {
        painter.setOpacity(0.85);
        drawing.drawShape({.rect = rectAround(m_point, kPlatformCardSize),
                           .icon = m_part.icon,
                           .title = m_part.name,
                           .detail = m_part.detail},
                          true);
    }

private:
    PlatformCanvas& m_canvas;
    Part m_part;
    QPointF m_point;
};

PlatformCanvas::PlatformCanvas(Document& document, QWidget* parent) : Canvas(document, parent)
{
    setObjectName("platformCanvas");
    setAccessibleName(tr("Infrastructure"));
}

Diagram PlatformCanvas::build()
{
    return platformDiagram(scenario());
}

void PlatformCanvas::forgetPositions(Layout& layout) const
{
    layout = {.tasks = std::move(layout.tasks)};
}

int PlatformCanvas::enclosing(int shape, ObjectKind kind) const
{
    while (shape != kNone && diagram().shapes[shape].object.kind != kind)
        shape = diagram().shapes[shape].parent;
    return shape;
}

int PlatformCanvas::endFor(ObjectKind source, int shape) const
{
    if (isVmOrType(source))
        return shape != kNone && isVmOrType(diagram().shapes[shape].object.kind) ? shape : kNone;
    return enclosing(shape, source == ObjectKind::Dataset ? ObjectKind::Vm : source);
}

Outlook PlatformCanvas::connecting(int from, int to) const
{
    const ObjectRef source = diagram().shapes[from].object;
    const bool replica = source.kind == ObjectKind::Dataset;
    const int target = endFor(source.kind, to);
    if (target == kNone || target == from)
        return {kNone, false,
                source.kind == ObjectKind::Datacenter ? tr("Let go on another datacenter") : tr("Let go on a VM")};
    const Shape& other = diagram().shapes[target];
    if (replica) {
        const bool held =
            std::ranges::count(scenario().datasets[source.index].replicas, idOf(scenario(), other.object)) > 0;
        return {target, !held, (held ? tr("%1 has a replica already") : tr("Put a replica on %1")).arg(other.title)};
    }
    const auto objection = linkObjection(scenario(), source, other.object);
    return {target, !objection, objection ? qs(*objection) : tr("Link to %1").arg(other.title)};
}

void PlatformCanvas::connectShapes(int from, int to, QPointF)
{
    const ObjectRef source = diagram().shapes[from].object;
    const std::string other = idOf(scenario(), diagram().shapes[to].object);
    if (source.kind == ObjectKind::Dataset) {
        edit(tr("add replica"), [&](Scenario& draft, Selection& selection) {
            draft.datasets[source.index].replicas.push_back(other);
            selection = {source};
        });
        return;
    }
    edit(tr("add link"), [&](Scenario& draft, Selection& selection) {
        selection = {{ObjectKind::Link, objectCount(draft, ObjectKind::Link)}};
        draft.links.push_back({.from = idOf(draft, source), .to = other, .bandwidth = 50, .latency = 0.01});
    });
}

Outlook PlatformCanvas::dropping(ObjectKind kind, int over) const
{
    const auto title = [this](int shape) { return diagram().shapes[shape].title; };
    const int host = enclosing(over, ObjectKind::Host);
    const int datacenter = enclosing(over, ObjectKind::Datacenter);
    if (kind == ObjectKind::Host && datacenter == kNone)
        return {kNone, false, tr("A host stands in a datacenter")};
    if (kind == ObjectKind::Host)
        return {datacenter, true, tr("Put it in %1").arg(title(datacenter))};
    if (kind == ObjectKind::Client && datacenter != kNone)
        return {datacenter, true, tr("Put it in %1").arg(title(datacenter))};
    if (!isVmOrType(kind) || scenario().datacenters.empty())
        return {};
    if (host != kNone)
        return {host, true, tr("Pin it to %1").arg(title(host))};
    return {datacenter, true,
            datacenter == kNone ? tr("Leave it to the placement policy") : tr("Any host in %1").arg(title(datacenter))};
}

void PlatformCanvas::drop(Scenario& scenario, Selection& moved, int target) const
{
    const std::optional<ObjectRef> home =
        target == kNone ? std::nullopt : std::optional(diagram().shapes[target].object);
    if (moved.front().kind == ObjectKind::Host)
        moved = moveHosts(scenario, moved, home->index);
    if (moved.front().kind == ObjectKind::Client)
        scenario.client->datacenter = home ? idOf(scenario, *home) : "";
    if (!isVmOrType(moved.front().kind))
        return;
    const Ids ids(scenario, IdSpace::Platform);
    for (const ObjectRef vm : moved) {
        std::string& host = vmOrType(scenario, vm).host;
        // One that names a member of the group keeps its member.
        if (const Ids::Entry* now = ids.find(host); !now || now->object != home)
            host = home ? idOf(scenario, *home) : "";
        if (home)
            scenario.layout.platform.erase(idOf(scenario, vm));
    }
}

Outlook PlatformCanvas::adding(const Part& part, int over) const
{
    if (part.kind == ObjectKind::Client && scenario().client)
        return {diagram().shapeOf({ObjectKind::Client}), false, tr("There is a client already")};
    if (const int vm = enclosing(over, ObjectKind::Vm); part.kind == ObjectKind::Dataset && vm != kNone)
        return {vm, true, tr("Put a replica on %1").arg(diagram().shapes[vm].title)};
    const Outlook outlook = dropping(part.kind, over);
    return outlook.allowed ? outlook : Outlook{.hint = tr("Put it in a new datacenter")};
}

void PlatformCanvas::place(const Part& part, int target, QPointF centre)
{
    const ObjectKind kind = part.kind == ObjectKind::Host && target == kNone ? ObjectKind::Datacenter : part.kind;
    const ObjectRef home = target == kNone ? ObjectRef() : diagram().shapes[target].object;
    const QSizeF card = kind == ObjectKind::VmType ? kTypeCardSize : kPlatformCardSize;
    const QPointF corner = freeCorner(rectAround(centre, kind == ObjectKind::Datacenter ? kNewDatacenterSize : card));
    edit(tr("add %1").arg(kindText(kind)), [&](Scenario& draft, Selection& selection) {
        if (kind == ObjectKind::Client)
            draft.client = {12.5, 50, idOf(draft, home)};
        selection = kind == ObjectKind::Client ? Selection{{kind}} : addObjects(draft, kind, 1, home.index);
        if (kind == ObjectKind::Vm) {
            Vm vm = part.size;
            vm.id = draft.vms.back().id;
            vm.host = idOf(draft, home);
            draft.vms.back() = vm;
        }
        if (kind == ObjectKind::VmType)
            draft.vmTypes.back().host = idOf(draft, home);
        if (kind == ObjectKind::Dataset && target != kNone)
            draft.datasets.back().replicas = {idOf(draft, home)};
        if (target == kNone || kind == ObjectKind::Dataset)
            storePosition(draft, selection.front(), corner);
    });
    revealSelection();
    setFocus();
}

void PlatformCanvas::carry(const Part& part)
{
    setGesture(std::make_unique<Carrying>(*this, part));
}

void PlatformCanvas::add(const Part& part)
{
    const Selection& selection = document().selection();
    int over = selection.empty() ? kNone : diagram().shapeOf(selection.front());
    if (over != kNone && diagram().shapes[over].tentative && isVmOrType(part.kind))
        over = kNone;
    if (part.kind == ObjectKind::Client)
        over = kNone;
    if (part.kind == ObjectKind::Host && enclosing(over, ObjectKind::Datacenter) == kNone)
        over = diagram().shapeOf({ObjectKind::Datacenter});
    const Outlook outlook = adding(part, over);
    if (!outlook.allowed) {
        document().select({{part.kind}});
        return;
    }
    QPointF centre = visibleArea().topLeft() + QPointF(180, 140);
    if (const int last =
            diagram().shapeOf({ObjectKind::Datacenter, objectCount(scenario(), ObjectKind::Datacenter) - 1});
        last != kNone && part.kind == ObjectKind::Datacenter)
        centre = QRectF(diagram().shapes[last].rect.topRight() + QPointF(144, 0), kNewDatacenterSize).center();
    place(part, outlook.target, centre);
}

void PlatformCanvas::addAt(QPointF point)
{
    place(smallVmPart(), kNone, point);
}

void PlatformCanvas::extendMenu(QMenu& menu, QPointF point)
{
    QMenu* parts = menu.addMenu(icon("add"), tr("Add &here"));
    for (const Part& part : platformParts()) {
        const Outlook outlook = adding(part, diagram().shapeAt(point));
        parts->addAction(icon(part.icon), part.name, this, [=, this] { place(part, outlook.target, point); })
            ->setEnabled(outlook.allowed);
    }
    Selection vms = document().selection();
    std::erase_if(vms, [this](ObjectRef object) {
        return !isVmOrType(object.kind) || vmOrType(scenario(), object).host.empty();
    });
    if (!vms.empty())
        menu.addAction(icon("pin"), tr("&Unpin"), this, [this, vms] {
            edit(tr("unpin"), [&](Scenario& draft, Selection&) {
                Selection moved = vms;
                drop(draft, moved, kNone);
            });
        });
    if (document().selection().size() != 1 || document().selection().front().kind != ObjectKind::Dataset)
        return;
    const int dataset = document().selection().front().index;
    QMenu* replicas = menu.addMenu(tr("Remove the re&plica on"));
    for (const std::string& vm : scenario().datasets[dataset].replicas) {
        replicas->addAction(qs(vm).replace('&', "&&"), this, [this, dataset, vm] {
            edit(tr("remove replica"),
                 [&](Scenario& draft, Selection&) { std::erase(draft.datasets[dataset].replicas, vm); });
        });
    }
    replicas->setEnabled(!replicas->isEmpty());
}

} // namespace cloudloom
