#include "ui/editors/surface.h"

#include "model/formats/scenario_file.h"
#include "model/formats/task_table.h"
#include "ui/common/strings.h"
#include "ui/common/widgets.h"

#include <QApplication>
#include <QClipboard>
#include <QMimeData>

namespace cloudloom {
namespace {

constexpr const char* kFragmentType = "application/x-cloudloom-scenario";

} // namespace

bool editOrExplain(Document& document, QWidget* parent, const QString& name, const SelectingEdit& change)
{
    try {
        document.edit(name, change);
        return true;
    } catch (const InputError& error) {
        showError(parent, qs(Text::tr("Nothing was changed")), error.what());
        return false;
    }
}

bool setFieldOf(Document& document, QWidget* parent, const Selection& objects, int field, const FieldValue& value)
{
    std::vector<FieldChange> changes;
    changes.reserve(objects.size());
    for (const ObjectRef object : objects)
        changes.push_back({object, field, value});
    const QString name = qs(Text::tr("set %1").arg(fieldInfos(objects.front().kind)[field].label));
    return editOrExplain(document, parent, name, [&](Scenario& scenario, Selection&) { setFields(scenario, changes); });
}

bool isWorkload(ObjectKind kind)
{
    return kind == ObjectKind::Workflow || kind == ObjectKind::Task || kind == ObjectKind::Edge;
}

bool isUncertainty(ObjectKind kind)
{
    return kind >= ObjectKind::Uncertainty && kind <= ObjectKind::Outage;
}

QString kindText(ObjectKind kind, std::int64_t count)
{
    // In the order of ObjectKind.
    constexpr std::array<std::pair<Text, Text>, 18> names{{{Text::tr("Scenario"), {}},
                                                           {Text::tr("Datacenter"), Text::tr("%1 datacenters")},
                                                           {Text::tr("Host"), Text::tr("%1 hosts")},
                                                           {Text::tr("VM"), Text::tr("%1 VMs")},
                                                           {Text::tr("VM type"), Text::tr("%1 VM types")},
                                                           {Text::tr("Network"), {}},
                                                           {Text::tr("Link"), Text::tr("%1 links")},
                                                           {Text::tr("Client"), {}},
                                                           {Text::tr("Dataset"), Text::tr("%1 datasets")},
                                                           {Text::tr("Workflow"), Text::tr("%1 workflows")},
                                                           {Text::tr("Task"), Text::tr("%1 tasks")},
                                                           {Text::tr("Edge"), Text::tr("%1 edges")},
                                                           {Text::tr("Uncertainty"), {}},
                                                           {Text::tr("Run-time noise"), {}},
                                                           {Text::tr("Bandwidth noise"), {}},
                                                           {Text::tr("Checkpoints"), {}},
                                                           {Text::tr("Failure"), Text::tr("%1 failures")},
                                                           {Text::tr("Outage"), Text::tr("%1 outages")}}};
    const auto& [one, several] = names[static_cast<int>(kind)];
    return count == 1 ? qs(one) : qs(several).arg(countText(count));
}

void putOnClipboard(const Scenario& fragment)
{
    auto* data = new QMimeData;
    data->setData(kFragmentType, QByteArray::fromStdString(scenarioText(fragment)));
    QGuiApplication::clipboard()->setMimeData(data);
}

std::optional<Scenario> fragmentOnClipboard()
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (data && data->hasFormat(kFragmentType))
        return scenarioFromText(data->data(kFragmentType).toStdString());
    const InputFile cells{Text::tr("Pasted cells"), QGuiApplication::clipboard()->text().toStdString()};
    if (!hasTaskTableHeader(cells.text))
        return std::nullopt;
    Progress unwatched;
    Import table = importFile(cells, {.format = "table"}, unwatched);
    if (!table.warnings.empty())
        showError(QApplication::activeWindow(), qs(Text::tr("Some cells were not pasted")),
                  qs(join(table.warnings, "\n")));
    return Scenario{.tasks = std::move(table.scenario.tasks), .edges = std::move(table.scenario.edges)};
}

} // namespace cloudloom
