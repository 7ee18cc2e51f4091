#include "ui/editors/properties_panel.h"

#include "ui/common/field_editor.h"
#include "ui/common/strings.h"
#include "ui/common/widgets.h"
#include "ui/editors/surface.h"

#include <QFormLayout>
#include <QLineEdit>

#include <iterator>

namespace cloudloom {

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
    for (const FieldInfo& info : fieldInfos(kind)) {
        const int field = static_cast<int>(section.editors.size());
        auto* editor = section.editors.emplace_back(new FieldEditor(info));
        if (QLabel* unit = editor->findChild<QLabel*>())
            unit->setMinimumWidth(fontMetrics().horizontalAdvance(tr("per hour")));
        QLabel* label = plainLabel(qs(info.label), "muted");
        label->setToolTip(editor->toolTip());
        label->setMinimumWidth(std::max(label->sizeHint().width(), fontMetrics().horizontalAdvance('0') * 14));
        form->addRow(label, editor);
        connect(editor, &FieldEditor::changed, this, [&section, editor, form] {
            section.fault->setText(editor->fault());
            form->setRowVisible(section.fault, !editor->fault().isEmpty());
        });
        connect(editor, &FieldEditor::committed, this, [this, &section, editor, field] {
            if (!section.objects.empty() && !setFieldOf(m_document, this, section.objects, field, editor->value()))
                refresh();
        });
    }
    static_cast<QVBoxLayout*>(widget()->layout())
        ->insertWidget(static_cast<int>(std::distance(m_sections.begin(), place)), section.widget);
    return section;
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
        for (int field = 0; field < std::ssize(section.editors); ++field) {
            FieldEditor* editor = section.editors[field];
            form->setRowVisible(editor, members.size() == 1 || editor->field().key != "id");
            if (const auto value = commonValue(*m_document.scenario(), members, field))
                editor->setValue(*value);
            else
                editor->setMixed();
        }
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
    widget()->layout()->activate();
    // As after Tab, so that typing replaces the value.
    editor->setFocus(Qt::TabFocusReason);
    ensureWidgetVisible(editor);
}

} // namespace cloudloom
