#pragma once

#include "model/formats/task_columns.h"

#include <QScrollArea>

class QComboBox;

namespace cloudloom {

/// The first rows of a table, with a choice above each column of what it holds, and in which unit.
class ColumnPicker : public QScrollArea {
    Q_OBJECT

public:
    explicit ColumnPicker(QWidget* parent = nullptr);

    void setHead(const TableHead& head);
    /// What the user changed, for ImportOptions::columns.
    Names choices() const;
    void clearChoices() { m_choices.clear(); }

signals:
    void changed();

private:
    struct Boxes {
        QComboBox* role;
        QComboBox* unit;
    };

    void build();
    Boxes makeBoxes(int column);
    void showColumns();
    void choose(int column, const std::string& role, const std::string& unit);

    TableHead m_head;
    std::vector<TableColumn> m_columns;
    std::vector<Boxes> m_boxes;
    /// By role: HEADER or HEADER:UNIT, or nothing to leave the role out.
    std::map<std::string, std::string> m_choices;
};

} // namespace cloudloom
