#include "ui/capacity/plan_fields.h"

#include "ui/common/field_editor.h"
#include "ui/common/folded_label.h"
#include "ui/common/strings.h"
#include "ui/common/widgets.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QStyledItemDelegate>

namespace cloudloom {

QWidget* planField(PlanDraft& draft, const std::string& key, int characters)
{
    const Field<CapacityPlan>* field = findField<CapacityPlan>(key);
    auto* editor = new FieldEditor(*field);
    followType(editor, [editor, characters] {
        editor->focusProxy()->setFixedWidth(editor->fontMetrics().horizontalAdvance('0') * characters + 16);
    });
    const auto show = [&draft, editor, field] { editor->setValue(field->get(draft.plan())); };
    show();
    QObject::connect(&draft, &PlanDraft::reverted, editor, show);
    QObject::connect(editor, &FieldEditor::changed, &draft, [&draft, editor, field] {
        if (editor->fault().isEmpty())
            draft.preview([&](CapacityPlan& plan) { field->set(plan, editor->value()); });
        else
            draft.refuse(editor->fault());
    });
    QObject::connect(editor, &FieldEditor::committed, &draft, &PlanDraft::settle);
    // Text that was refused does not outlive the visit, so the field always shows what is in force.
    if (auto* line = qobject_cast<QLineEdit*>(editor->focusProxy())) {
        QObject::connect(line, &QLineEdit::editingFinished, &draft, [&draft, line] {
            if (!line->hasFocus())
                draft.settle();
        });
    }
    QLabel* label = plainLabel(qs(field->label));
    label->setBuddy(editor);
    auto* pair = new QWidget;
    pair->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    auto* layout = new QHBoxLayout(pair);
    layout->setContentsMargins(0, 0, 8, 0);
    layout->addWidget(label);
    layout->addWidget(editor);
    return pair;
}

QPushButton* addButton(QLayout* layout, const QString& text, const char* name, const std::function<void()>& act)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    QObject::connect(button, &QPushButton::clicked, button, act);
    layout->addWidget(button);
    return button;
}

class RecordTable::Delegate final : public QStyledItemDelegate {
public:
    explicit Delegate(RecordTable& table) : QStyledItemDelegate(&table), m_table(table) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem&, const QModelIndex& index) const override
    {
        auto* line = new QLineEdit(parent);
        line->setObjectName("cell");
        connect(line, &QLineEdit::textEdited, &m_table,
                [this, index](const QString& text) { m_table.typed(index, text); });
        return line;
    }

    /// The table follows each keystroke, and must not write back over it.
    void setEditorData(QWidget* editor, const QModelIndex& index) const override
    {
        if (!static_cast<QLineEdit*>(editor)->isModified())
            QStyledItemDelegate::setEditorData(editor, index);
    }

    /// The draft has it already.
    void setModelData(QWidget*, QAbstractItemModel*, const QModelIndex&) const override {}

private:
    RecordTable& m_table;
};

RecordTable::RecordTable(PlanDraft& draft, std::vector<FieldInfo> fields)
    : QTableWidget(0, static_cast<int>(fields.size())), m_draft(draft), m_fields(std::move(fields))
{
    styleTable(this);
    setSelectionBehavior(SelectItems);
    setSelectionMode(SingleSelection);
    setEditTriggers(DoubleClicked | SelectedClicked | EditKeyPressed | AnyKeyPressed);
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    for (int column = 0; const FieldInfo& field : m_fields) {
        setHeading(column, field.unit.empty() ? qs(field.label) : tr("%1 (%2)").arg(qs(field.label), qs(field.unit)));
        horizontalHeaderItem(column++)->setToolTip(plainTip(qs(field.help)));
    }
    auto* delegate = new Delegate(*this);
    connect(delegate, &Delegate::commitData, &draft, &PlanDraft::settle);
    connect(delegate, &Delegate::closeEditor, &draft, [&draft](QWidget*, Delegate::EndEditHint hint) {
        if (hint == Delegate::RevertModelCache)
            draft.revert();
    });
    setItemDelegate(delegate);
}

void RecordTable::keyPressEvent(QKeyEvent* event)
{
    if (isEnter(*event) && state() != EditingState)
        moveOnAfterEnter(*this);
    else
        QTableWidget::keyPressEvent(event);
}

void RecordTable::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint)
{
    QTableWidget::closeEditor(editor, hint);
    if (hint == QAbstractItemDelegate::SubmitModelCache)
        moveOnAfterEnter(*this);
}

void RecordTable::setHeading(int column, const QString& text)
{
    const int width =
        std::max(fontMetrics().horizontalAdvance('0') * 12, fontMetrics().horizontalAdvance(text) * 3 / 4);
    setHorizontalHeaderItem(column, new QTableWidgetItem(wrappedLines(text, font(), width, 3).join('\n')));
}

QTableWidgetItem& RecordTable::cell(int row, int column)
{
    if (!item(row, column)) {
        setItem(row, column, new QTableWidgetItem);
        if (!m_set || column >= std::ssize(m_fields))
            item(row, column)->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
    }
    return *item(row, column);
}

void RecordTable::showValue(int row, int column, const FieldValue& value)
{
    cell(row, column).setText(typedText(value));
}

void RecordTable::mark(int row, int column, const QColor& colour)
{
    for (int r = 0; r < rowCount(); ++r) {
        for (int c = 0; c < columnCount(); ++c)
            cell(r, c).setData(Qt::BackgroundRole,
                               r == row && (column < 0 || c == column) ? QVariant(colour) : QVariant());
    }
}

void RecordTable::typed(const QModelIndex& index, const QString& text)
{
    // A number out of range is taken, so that it stays in sight while the plan's fault names it.
    FieldInfo field = m_fields[index.column()];
    field.minimum = -limits::kLargest;
    field.maximum = limits::kLargest;
    try {
        const FieldValue value = parseTyped(field, text);
        m_draft.preview([&](CapacityPlan& plan) { m_set(plan, index.row(), index.column(), value); });
    } catch (const InputError& error) {
        m_draft.refuse(tr("%1: %2.").arg(qs(field.label), error.what()));
    }
}

} // namespace cloudloom
