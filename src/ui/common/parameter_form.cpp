#include "ui/common/parameter_form.h"

#include "ui/common/strings.h"
#include "ui/common/widgets.h"

#include <QFormLayout>

namespace cloudloom {

ParameterForm::ParameterForm(QWidget* parent) : QWidget(parent), m_layout(new QFormLayout(this))
{
    styleForm(m_layout);
}

void ParameterForm::setParameters(const std::vector<Parameter>& parameters, const Arguments& values)
{
    while (m_layout->rowCount() > 0)
        m_layout->removeRow(0);
    m_editors.clear();
    for (const auto& [field, initial] : parameters) {
        auto* editor = new FieldEditor(field);
        const auto given = values.find(field.key);
        editor->setValue(given != values.end() && given->second.index() == initial.index() ? given->second : initial);
        QLabel* label = plainLabel(qs(field.label));
        label->setToolTip(editor->toolTip());
        // One width for the labels of all forms, so that forms above each other line up.
        label->setMinimumWidth(std::max(label->sizeHint().width(), fontMetrics().horizontalAdvance('0') * 16));
        m_layout->addRow(label, editor);
        // Qt would show it only in the next turn of the event loop, and fault() passes over hidden rows.
        editor->show();
        m_editors.push_back(editor);
        connect(editor, &FieldEditor::changed, this, &ParameterForm::changed);
    }
    // New fields would come last in the whole window. Qt orders only widgets that take the focus.
    setFocusPolicy(Qt::TabFocus);
    for (QWidget* previous = this; const FieldEditor* editor : m_editors)
        setTabOrder(std::exchange(previous, editor->focusProxy()), editor->focusProxy());
    setFocusPolicy(Qt::NoFocus);
}

FieldEditor* ParameterForm::editor(const std::string& key) const
{
    const auto found = std::ranges::find(m_editors, key, [](const FieldEditor* editor) { return editor->field().key; });
    return found == m_editors.end() ? nullptr : *found;
}

void ParameterForm::setRowVisible(const std::string& key, bool visible)
{
    m_layout->setRowVisible(editor(key), visible);
}

Arguments ParameterForm::arguments() const
{
    Arguments arguments;
    for (const FieldEditor* editor : m_editors)
        arguments[editor->field().key] = editor->value();
    return arguments;
}

QString ParameterForm::fault() const
{
    for (FieldEditor* editor : m_editors) {
        if (!editor->fault().isEmpty() && m_layout->isRowVisible(editor))
            return editor->fault();
    }
    return {};
}

} // namespace cloudloom
