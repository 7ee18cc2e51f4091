#pragma once

#include "model/scenario/fields.h"
#include "ui/capacity/plan_draft.h"

#include <QKeyEvent>
#include <QTableWidget>

class QLayout;
class QPushButton;

// The widgets that edit a PlanDraft as the user types.

namespace cloudloom {

/// A label and an editor for one of the plan's own fields.
QWidget* planField(PlanDraft& draft, const std::string& key, int characters);

QPushButton* addButton(QLayout* layout, const QString& text, const char* name, const std::function<void()>& act);

/// One of the plan's lists, with a row for each record and a column for each field.
class RecordTable : public QTableWidget {
    Q_OBJECT

public:
    /// Without `list`, it cannot be edited. Columns that are added afterwards never can.
    template <class Record>
    RecordTable(PlanDraft& draft, std::vector<Record>& (*list)(CapacityPlan&))
        : RecordTable(draft, {fieldsOf<Record>().begin(), fieldsOf<Record>().end()})
    {
        if (list) {
            m_set = [list](CapacityPlan& plan, int row, int column, const FieldValue& value) {
                fieldsOf<Record>()[column].set(list(plan).at(row), value);
            };
        }
    }

    template <class Record>
    void showRecords(const std::vector<Record>& records)
    {
        setRowCount(static_cast<int>(records.size()));
        for (int row = 0; row < rowCount(); ++row) {
            for (int column = 0; column < std::ssize(m_fields); ++column)
                showValue(row, column, fieldsOf<Record>()[column].get(records[row]));
        }
    }

    /// Made if need be.
    /// A long one takes more lines.
    void setHeading(int column, const QString& text);
    QTableWidgetItem& cell(int row, int column);
    /// Column -1 is the whole row. Other cells lose their marks.
    void mark(int row, int column, const QColor& colour);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;

private:
    class Delegate;

    RecordTable(PlanDraft& draft, std::vector<FieldInfo> fields);
    void showValue(int row, int column, const FieldValue& value);
    void typed(const QModelIndex& index, const QString& text);

    PlanDraft& m_draft;
    std::vector<FieldInfo> m_fields;
    std::function<void(CapacityPlan&, int row, int column, const FieldValue&)> m_set;
};

} // namespace cloudloom
