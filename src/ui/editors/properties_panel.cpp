#include "ui/editors/properties_panel.h"

#include "ui/common/field_editor.h"
#include "ui/common/strings.h"
#include "ui/common/widgets.h"
#include "ui/editors/field_use.h"
#include "ui/editors/list_details.h"
#include "ui/editors/surface.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

#include <iterator>

namespace cloudloom {
namespace {

/// Where the client can be. A name that a file got wrong is among them, so that it shows.
Names sitesFor(const Scenario& scenario)
{
    Names sites;
    std::ranges::transform(scenario.datacenters, std::back_inserter(sites), &Datacenter::id);
    if (const std::string& now = scenario.client->datacenter; !now.empty() && std::ranges::count(sites, now) == 0)
        sites.push_back(now);
    return sites;
}

} // namespace

PropertiesPanel::PropertiesPanel(Document& document) : m_document(document)
{
    setObjectName("propertiesPanel");
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setMinimumWidth(fontMetrics().horizontalAdvance('0') * 38);
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(12, 10, 10, 10);
    column->setSpacing(14);
    column->addStretch();
    setWidget(content);
    // It follows every change too.
    connect(&document, &Document::selectionChanged, this, &PropertiesPanel::refresh);
}

void PropertiesPanel::showEvent(QShowEvent* event)
{
    QScrollArea::showEvent(event);
    refresh();
}

PropertiesPanel::Section& PropertiesPanel::sectionFor(ObjectKind kind)
{
    const auto [place, isNew] = m_sections.try_emplace(kind);
    Section& section = place->second;
    if (!isNew)
        return section;
    section = {new QWidget, plainLabel({}, "heading"), plainLabel({}, "fault", true)};
    auto* form = new QFormLayout(section.widget);
    styleForm(form);
    form->setVerticalSpacing(4);
    form->addRow(section.heading);
    form->addRow(section.fault);
    for (const FieldInfo& info : fieldInfos(kind))
        addField(section, info);
    section.more = new QPushButton;
    section.more->setObjectName("moreFields");
    section.more->setCheckable(true);
    form->addRow(section.more);
    connect(section.more, &QPushButton::toggled, this, &PropertiesPanel::refresh);
    static_cast<QVBoxLayout*>(widget()->layout())
        ->insertWidget(static_cast<int>(std::distance(m_sections.begin(), place)), section.widget);
    return section;
}

void PropertiesPanel::addField(Section& section, const FieldInfo& info)
{
    auto* form = static_cast<QFormLayout*>(section.widget->layout());
    const int field = static_cast<int>(section.editors.size());
    const bool list = info.kind == FieldKind::Numbers || info.kind == FieldKind::Signal;
    FieldInfo edited = info;
    if (list || info.key == "datacenter")
        edited.kind = list ? FieldKind::Numbers : FieldKind::Choice;
    if (list)
        edited.whenAbsent = Text::tr("none");
    auto* editor = section.editors.emplace_back(new FieldEditor(edited));
    if (QLabel* unit = editor->findChild<QLabel*>())
        unit->setMinimumWidth(std::max(unit->sizeHint().width(), fontMetrics().horizontalAdvance(tr("per hour"))));
    QLabel* label = plainLabel(qs(info.label), "muted");
    label->setToolTip(editor->toolTip());
    label->setMinimumWidth(std::max(label->sizeHint().width(), fontMetrics().horizontalAdvance('0') * 14));
    form->addRow(label, editor);
    const auto showFault = [&section, form](const QString& fault) {
        section.fault->setText(fault);
        form->setRowVisible(section.fault, !fault.isEmpty());
    };
    const auto commit = [this, &section, field](const FieldValue& value) {
        if (!section.objects.empty() && !setFieldOf(m_document, this, section.objects, field, value))
            refresh();
    };
    connect(editor, &FieldEditor::changed, this, [editor, showFault] { showFault(editor->fault()); });
    if (!list) {
        connect(editor, &FieldEditor::committed, this, [editor, commit] { commit(editor->value()); });
        return;
    }
    auto* details = new ListDetails(info, *editor);
    section.lists[field] = details;
    form->addRow(details);
    connect(details, &ListDetails::committed, this, commit);
    connect(details, &ListDetails::faultChanged, this, showFault);
}

void PropertiesPanel::showFields(Section& section, const Selection& members)
{
    const Scenario& scenario = *m_document.scenario();
    const ObjectKind kind = members.front().kind;
    auto* form = static_cast<QFormLayout*>(section.widget->layout());
    const bool curves = kind == ObjectKind::Host && std::ranges::none_of(members, [&](ObjectRef host) {
                            return scenario.datacenters[host.datacenter].hosts[host.index].watts.empty();
                        });
    // The settings of services do nothing until a VM has a load.
    const bool offersMore = hasServices(scenario) || (kind != ObjectKind::Scenario && kind != ObjectKind::Network);
    QStringList unused;
    for (int field = 0; field < std::ssize(section.editors); ++field) {
        FieldEditor* editor = section.editors[field];
        const std::string& key = editor->field().key;
        // The field that was just emptied must not vanish under the cursor.
        const bool used = isInUse(scenario, kind, field) || (editor->isVisible() && editor->hasFocus());
        if (!used)
            unused << qs(editor->field().label);
        const bool shown = (used || (offersMore && section.more->isChecked())) && (members.size() == 1 || key != "id");
        form->setRowVisible(editor, shown);
        editor->setEnabled(!curves || (key != "idleWatts" && key != "busyWatts"));
        const auto value = commonValue(scenario, members, field);
        if (key == "datacenter")
            editor->offer(sitesFor(scenario), tr("None: equally near to all"));
        if (const auto list = section.lists.find(field); list != section.lists.end()) {
            form->setRowVisible(list->second, shown);
            list->second->setValue(value, scenario.loadStep);
        } else if (value) {
            editor->setValue(*value);
        } else {
            editor->setMixed();
        }
    }
    section.more->setText(section.more->isChecked() ? tr("Fewer fields") : tr("More fields"));
    section.more->setToolTip(plainTip(tr("Fields that this scenario does not use: %1").arg(unused.join(", "))));
    form->setRowVisible(section.more, offersMore && !unused.isEmpty());
}

void PropertiesPanel::refresh()
{
    std::map<ObjectKind, Selection> objects;
    const Selection& selection = m_document.selection();
    for (auto first = selection.begin(); first != selection.end() && isVisible();) {
        const auto last = std::ranges::upper_bound(selection, first->kind, {}, &ObjectRef::kind);
        objects[first->kind].assign(first, last);
        first = last;
    }
    if (selection.empty() && isVisible())
        objects = {{ObjectKind::Scenario, {{ObjectKind::Scenario}}}, {ObjectKind::Network, {{ObjectKind::Network}}}};
    for (auto& [kind, section] : m_sections) {
        section.objects.clear();
        if (!objects.contains(kind))
            section.widget->hide();
    }
    for (auto& [kind, members] : objects) {
        Section& section = sectionFor(kind);
        auto* form = static_cast<QFormLayout*>(section.widget->layout());
        section.heading->setText(kindText(kind, std::ssize(members)));
        form->setRowVisible(section.fault, false);
        showFields(section, members);
        section.objects = std::move(members);
        section.widget->show();
    }
}

void PropertiesPanel::focusField(ObjectKind kind, const std::string& key)
{
    const int field = fieldIndex(kind, key);
    if (field < 0 || !m_sections.contains(kind))
        return;
    FieldEditor* editor = m_sections.at(kind).editors[field];
    if (editor->isHidden())
        m_sections.at(kind).more->setChecked(true);
    widget()->layout()->activate();
    // As after Tab, so that typing replaces the value.
    editor->setFocus(Qt::TabFocusReason);
    ensureWidgetVisible(editor);
}

} // namespace cloudloom
