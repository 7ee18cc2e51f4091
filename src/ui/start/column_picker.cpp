#include "ui/start/column_picker.h"

#include "ui/common/strings.h"
#include "ui/common/widgets.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QGridLayout>
#include <QScrollBar>

namespace cloudloom {
namespace {

constexpr std::size_t kMostPickedColumns = 100;
constexpr std::size_t kPickerRows = 3;

} // namespace

ColumnPicker::ColumnPicker(QWidget* parent) : QScrollArea(parent)
{
    setObjectName("columnPicker");
    setAccessibleName(tr("Columns"));
    setWidgetResizable(true);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
}

void ColumnPicker::setHead(const TableHead& head)
{
    const bool same = head.titles == m_head.titles && head.rows == m_head.rows;
    m_head = head;
    m_columns = assignColumnsLoosely(m_head, choices());
    if (!same)
        build();
    showColumns();
}

Names ColumnPicker::choices() const
{
    Names choices;
    for (const auto& [role, header] : m_choices)
        choices.push_back(join({role, header}, "="));
    return choices;
}

void ColumnPicker::build()
{
    auto* content = new QWidget;
    auto* grid = new QGridLayout(content);
    grid->setVerticalSpacing(3);
    m_boxes.clear();
    const auto addText = [&](const std::string& text, const char* look, int row, int column) {
        const int room = fontMetrics().horizontalAdvance('0') * 18;
        grid->addWidget(plainLabel(fontMetrics().elidedText(qs(text).simplified(), Qt::ElideRight, room), look), row,
                        column);
    };
    for (std::size_t at = 0; at < std::min(m_columns.size(), kMostPickedColumns); ++at) {
        const int column = static_cast<int>(at);
        const std::string& title = m_head.titles[at];
        addText(title.empty() ? Text::tr("Column %1").arg(at + 1) : title, "heading", 0, column);
        for (std::size_t row = 0; row < std::min(m_head.rows.size(), kPickerRows); ++row)
            addText(at < m_head.rows[row].size() ? m_head.rows[row][at] : "", "muted", static_cast<int>(row) + 1,
                    column);
        m_boxes.push_back(makeBoxes(column));
        grid->addWidget(m_boxes.back().role, kPickerRows + 1, column);
        grid->addWidget(m_boxes.back().unit, kPickerRows + 2, column);
    }
    grid->setColumnStretch(grid->columnCount(), 1);
    setWidget(content);
    setFixedHeight(content->sizeHint().height() + horizontalScrollBar()->sizeHint().height() + 2 * frameWidth());
}

ColumnPicker::Boxes ColumnPicker::makeBoxes(int column)
{
    const Boxes boxes{new QComboBox, new QComboBox};
    const QString name = qs(m_columns[column].name);
    boxes.role->setObjectName(QString("role%1").arg(column + 1));
    boxes.role->setAccessibleName(tr("What the column %1 holds").arg(name));
    boxes.role->addItem(tr("Not used"), QString());
    for (const TaskColumnRole& role : taskColumnRoles())
        boxes.role->addItem(qs(role.label), qs(role.key));
    boxes.unit->setObjectName(QString("unit%1").arg(column + 1));
    boxes.unit->setAccessibleName(tr("The unit of the column %1").arg(name));
    for (QComboBox* box : {boxes.role, boxes.unit}) {
        box->setMaxVisibleItems(20);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(9);
    }
    boxes.role->view()->setMinimumWidth(boxes.role->view()->sizeHintForColumn(0) + 40);
    // Its place is kept, so that the picker's height does not jump.
    QSizePolicy kept = boxes.unit->sizePolicy();
    kept.setRetainSizeWhenHidden(true);
    boxes.unit->setSizePolicy(kept);
    const auto key = [](const QComboBox* box) { return box->currentData().toString().toStdString(); };
    connect(boxes.role, &QComboBox::activated, this, [=, this] { choose(column, key(boxes.role), {}); });
    connect(boxes.unit, &QComboBox::activated, this, [=, this] { choose(column, key(boxes.role), key(boxes.unit)); });
    return boxes;
}

void ColumnPicker::showColumns()
{
    for (std::size_t at = 0; at < m_boxes.size(); ++at) {
        const TableColumn& column = m_columns[at];
        const auto [role, unit] = m_boxes[at];
        role->setCurrentIndex(column.role ? role->findData(qs(column.role->key)) : 0);
        const std::vector<CellUnit>& units = unitsOf(column.role ? column.role->quantity : Quantity::Other);
        QStringList keys;
        for (const CellUnit& each : units)
            keys << qs(each.key);
        // A preview may arrive while the list is open, which filling it again would disturb.
        if (unit->property("keys") != keys) {
            unit->setProperty("keys", keys);
            unit->clear();
            for (const CellUnit& each : units)
                unit->addItem(qs(each.label), qs(each.key));
        }
        unit->setCurrentIndex(column.unit ? unit->findData(qs(column.unit->key)) : 0);
        unit->setVisible(!units.empty());
    }
}

void ColumnPicker::choose(int column, const std::string& role, const std::string& unit)
{
    const TableColumn& chosen = m_columns[column];
    if (chosen.role)
        m_choices[chosen.role->key].clear();
    if (!role.empty())
        m_choices[role] = chosen.name + (unit.empty() ? "" : ':' + unit);
    // Its name may suit another role too, which would then take it.
    for (m_columns = assignColumnsLoosely(m_head, choices());
         role.empty() && m_columns[column].role && m_choices.try_emplace(m_columns[column].role->key).second;)
        m_columns = assignColumnsLoosely(m_head, choices());
    showColumns();
    emit changed();
}

} // namespace cloudloom
