#pragma once

#include "ui/editors/surface.h"

#include <QAbstractTableModel>
#include <QRect>

namespace cloudloom {

/// The objects of one kind as rows. It reads the scenario in place, so a million rows cost nothing until sorted.
class SheetModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// With the key of a task's run times or costs as `matrix`, the columns are the VMs and types. Else the fields.
    SheetModel(Document& document, ObjectKind kind, const std::string& matrix = {}, QObject* parent = nullptr);

    ObjectKind kind() const { return m_kind; }
    bool isMatrix() const { return m_matrix >= 0; }
    /// Keeps only the columns of these fields. Call it before the model is shown.
    void keepFields(const Names& keys);
    /// Empty unless the cell holds a load.
    NumberList loadAt(const QModelIndex& index) const;
    /// Catches up with the document. Rows keep their order unless some came or went.
    void refresh();
    ObjectRef objectAt(int row) const { return {m_kind, m_order.empty() ? row : m_order[row]}; }
    int rowOf(int entry) const { return m_rows.empty() ? entry : m_rows[entry]; }
    const FieldInfo& fieldAt(int column) const { return m_columns[column].info; }

    /// Of the datacenters, hosts, VMs and types.
    QStringList platformIds() const;
    /// One step. Cells go from the corner of `area` on, or by their header if they have one, and add rows as needed.
    /// A single cell fills the area. Throws InputError, naming the cell, and then changes nothing.
    void paste(const std::string& text, const QRect& area);
    /// Back to their defaults, but for ids.
    void clear(const QList<QRect>& areas);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    void sort(int column, Qt::SortOrder order) override;

signals:
    void refused(const QString& message);

private:
    struct Column {
        int field;
        /// For a cell of a matrix.
        std::string vm;
        FieldInfo info;
    };
    struct Cell {
        /// Past the last, for a new object.
        int entry;
        int column;
        FieldValue value;
    };

    std::vector<Column> columnsOf(const Scenario& scenario) const;
    FieldValue valueAt(int entry, int column) const;
    FieldValue blankValue(int column) const;
    /// What holds where a matrix has no entry.
    QString impliedText(int entry, const Column& column) const;
    std::vector<int> columnsNamedBy(const Names& header) const;
    void store(const QString& name, const std::vector<Cell>& cells);
    void reorder();

    Document& m_document;
    ObjectKind m_kind;
    int m_matrix;
    std::shared_ptr<const Scenario> m_scenario;
    Names m_keys;
    std::vector<Column> m_columns;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    /// The entry of each row and the row of each entry. Both are empty in file order.
    std::vector<int> m_order;
    std::vector<int> m_rows;
};

} // namespace cloudloom
