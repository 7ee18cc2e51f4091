#include "ui/editors/tables/sheet_view.h"

#include "model/formats/cells.h"
#include "model/formats/load_table.h"
#include "ui/common/strings.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/editors/list_picture.h"

#include <QtWidgets>

namespace cloudloom {
namespace {

/// Offers a list where a field has few values.
class SheetDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const FieldInfo& field = static_cast<const SheetModel*>(index.model())->fieldAt(index.column());
        const std::vector<Choice> choices =
            field.kind == FieldKind::Flag ? std::vector<Choice>{{"false", Text::tr("no")}, {"true", Text::tr("yes")}}
                                          : field.choices;
        if (choices.empty()) {
            QWidget* editor = QStyledItemDelegate::createEditor(parent, option, index);
            if (auto* line = qobject_cast<QLineEdit*>(editor); line && field.key == "on")
                line->setCompleter(new QCompleter(static_cast<const SheetModel*>(index.model())->platformIds(), line));
            if (auto* line = qobject_cast<QLineEdit*>(editor))
                line->setMaxLength(std::numeric_limits<int>::max());
            return editor;
        }
        auto* list = new QComboBox(parent);
        for (const Choice& choice : choices)
            list->addItem(qs(choice.label), qs(choice.key));
        connect(list, &QComboBox::activated, this,
                [this, list] { emit const_cast<SheetDelegate*>(this)->commitData(list); });
        return list;
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        const NumberList load = static_cast<const SheetModel*>(index.model())->loadAt(index);
        if (load.empty())
            return;
        const int text = std::max(option.fontMetrics.horizontalAdvance('0') * 23,
                                  option.fontMetrics.horizontalAdvance(index.data().toString()) + 12);
        const QRect beside = option.rect.adjusted(text, 3, -4, -3);
        paintList(*painter, QStyle::visualRect(option.direction, option.rect, beside), {load, 1, true});
    }

    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override
    {
        if (const auto* list = qobject_cast<QComboBox*>(editor))
            model->setData(index, list->currentData());
        else
            QStyledItemDelegate::setModelData(editor, model, index);
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override
    {
        if (auto* list = qobject_cast<QComboBox*>(editor))
            list->setCurrentIndex(list->findData(index.data(Qt::EditRole)));
        else
            QStyledItemDelegate::setEditorData(editor, index);
    }
};

} // namespace

SheetView::SheetView(Document& document, ObjectKind kind, const std::string& matrix, QWidget* parent)
    : QTableView(parent), m_document(document), m_model(new SheetModel(document, kind, matrix, this))
{
    setModel(m_model);
    setItemDelegate(new SheetDelegate(this));
    styleTable(this);
    setFrameShape(QFrame::NoFrame);
    setShowGrid(true);
    setAlternatingRowColors(false);
    setSelectionBehavior(SelectItems);
    setHorizontalScrollMode(ScrollPerPixel);
    setContextMenuPolicy(Qt::ActionsContextMenu);
    verticalHeader()->show();
    verticalHeader()->setHighlightSections(false);
    verticalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    horizontalHeader()->setSortIndicatorClearable(true);
    horizontalHeader()->setResizeContentsPrecision(30);
    setSortingEnabled(true);
    connect(horizontalHeader(), &QHeaderView::sortIndicatorChanged, this, &SheetView::followDocument);
    connect(
        m_model, &SheetModel::refused, this,
        [this](const QString& message) { showError(this, tr("Nothing was changed"), message); }, Qt::QueuedConnection);
    connect(&document, &Document::replaced, this, [this] { sortByColumn(-1, Qt::AscendingOrder); });
    connect(&document, &Document::changed, this, &SheetView::refresh);
    connect(&document, &Document::selectionChanged, this, &SheetView::followDocument);
}

void SheetView::showEvent(QShowEvent* event)
{
    QTableView::showEvent(event);
    refresh();
    followDocument();
    sizeColumns();
}

void SheetView::refresh()
{
    if (!isVisible())
        return;
    const QScopedValueRollback following(m_following, true);
    const QSize before(m_model->columnCount(), m_model->rowCount());
    const QModelIndex current = currentIndex();
    m_model->refresh();
    if (const int last = m_model->columnCount() - 1; m_model->fieldAt(last).key == "load")
        setColumnHidden(last, !hasServices(*m_document.scenario()));
    if (before != QSize(m_model->columnCount(), m_model->rowCount())) {
        selectionModel()->setCurrentIndex(
            m_model->index(std::min(current.row(), m_model->rowCount() - 1), current.column()),
            QItemSelectionModel::NoUpdate);
        sizeColumns();
    }
}

void SheetView::sizeColumns()
{
    constexpr int mostMeasured = 100;
    const int letter = fontMetrics().horizontalAdvance('0');
    for (int column = 0; column < std::min(m_model->columnCount(), mostMeasured); ++column)
        setColumnWidth(column, std::clamp(std::max(sizeHintForColumn(column) + 2 * letter,
                                                   horizontalHeader()->sectionSizeHint(column)),
                                          11 * letter, 40 * letter));
    if (const int last = m_model->columnCount() - 1; m_model->fieldAt(last).key == "load")
        setColumnWidth(last, 40 * letter);
}

int SheetView::shownColumns() const
{
    return m_model->columnCount() - horizontalHeader()->hiddenSectionCount();
}

QList<QRect> SheetView::selectedAreas() const
{
    QList<QRect> areas;
    for (const QItemSelectionRange& range : selectionModel()->selection())
        areas.append({QPoint(range.left(), range.top()), QPoint(range.right(), range.bottom())});
    return areas;
}

Selection SheetView::selectedObjects() const
{
    std::vector<char> selected(m_model->rowCount());
    for (const QRect& area : selectedAreas()) {
        for (int row = area.top(), last = area.bottom(); row <= last; ++row)
            selected[m_model->objectAt(row).index] = 1;
    }
    Selection objects;
    for (auto at = selected.begin(); (at = std::find(at, selected.end(), 1)) != selected.end(); ++at)
        objects.push_back({m_model->kind(), static_cast<int>(at - selected.begin())});
    return objects;
}

void SheetView::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected)
{
    QTableView::selectionChanged(selected, deselected);
    if (m_following)
        return;
    const QScopedValueRollback following(m_following, true);
    m_document.select(selectedObjects());
}

void SheetView::followDocument()
{
    // Qt's selections are slow with more scattered ranges than this.
    constexpr int mostRanges = 500;
    if (m_following || !isVisible() || selectedObjects() == m_document.selection())
        return;
    std::vector<int> rows;
    for (const ObjectRef object : m_document.selection()) {
        if (object.kind == m_model->kind() && object.index < m_model->rowCount())
            rows.push_back(m_model->rowOf(object.index));
    }
    std::ranges::sort(rows);
    QItemSelection ranges;
    for (auto first = rows.begin(); first != rows.end() && ranges.size() < mostRanges;) {
        const auto last =
            std::min(std::adjacent_find(first, rows.end(), [](int a, int b) { return b > a + 1; }), rows.end() - 1);
        ranges.select(m_model->index(*first, 0), m_model->index(*last, m_model->columnCount() - 1));
        first = last + 1;
    }
    const QScopedValueRollback following(m_following, true);
    selectionModel()->select(ranges, QItemSelectionModel::ClearAndSelect);
    if (rows.size() == 1)
        reveal(m_model->objectAt(rows.front()));
}

bool SheetView::reveal(ObjectRef object)
{
    if (object.kind != m_model->kind())
        return false;
    const QModelIndex cell = m_model->index(m_model->rowOf(object.index), std::max(currentIndex().column(), 0));
    selectionModel()->setCurrentIndex(cell, QItemSelectionModel::NoUpdate);
    scrollTo(cell);
    return true;
}

void SheetView::addRow()
{
    m_document.edit(tr("add %1").arg(kindText(m_model->kind())),
                    [this](Scenario& draft, Selection& selection) { selection = addObjects(draft, m_model->kind()); });
    setFocus();
}

void SheetView::copySelected()
{
    std::set<int> rows;
    std::set<int> columns;
    for (const QRect& area : selectedAreas()) {
        for (int row = area.top(); row <= area.bottom(); ++row)
            rows.insert(rows.end(), row);
        for (int column = area.left(); column <= std::min(area.right(), shownColumns() - 1); ++column)
            columns.insert(column);
    }
    std::string text;
    for (const int row : rows) {
        Names cells;
        for (const int column : columns)
            cells.push_back(guardedText(m_model->index(row, column).data(Qt::EditRole).toString().toStdString()));
        text += rowText(cells, '\t');
    }
    QApplication::clipboard()->setText(qs(text));
}

bool SheetView::pasteLoadTable(const std::string& text)
{
    if (loadTableFormat().confidence(text, {}) == Confidence::None)
        return false;
    Progress unwatched;
    const Scenario& now = *m_document.scenario();
    const Import table = importFile({Text::tr("Pasted cells"), text},
                                    {.format = "loads", .loadStep = hasServices(now) ? now.loadStep : 0}, unwatched);
    m_document.edit(tr("paste"), [&](Scenario& draft, Selection& selection) {
        draft.loadStep = table.scenario.loadStep;
        selection = pasteFragment(draft, {.vms = table.scenario.vms}, {}, 0);
    });
    if (!table.warnings.empty())
        showError(this, tr("How the loads were read"), qs(join(table.warnings, "\n")));
    return true;
}

void SheetView::pasteClipboard()
{
    const std::string text = QApplication::clipboard()->text().toStdString();
    try {
        // Tasks with a header may have parents, so they are read as a file is, and appended.
        const bool takesTasks = m_model->kind() == ObjectKind::Task && !m_model->isMatrix();
        if (auto fragment = takesTasks ? fragmentOnClipboard() : std::nullopt; fragment && !fragment->tasks.empty()) {
            fragment->layout = {};
            m_document.edit(tr("paste"), [&](Scenario& draft, Selection& selection) {
                selection = pasteFragment(draft, std::move(*fragment), {}, 0);
            });
            return;
        }
        if (m_model->kind() == ObjectKind::Vm && pasteLoadTable(text))
            return;
        m_model->paste(text, selectedAreas().value(0, QRect(0, m_model->isMatrix() ? 0 : m_model->rowCount(), 1, 1)));
    } catch (const InputError& error) {
        showError(this, tr("Nothing was changed"), error.what());
    }
}

void SheetView::duplicateSelected()
{
    editOrExplain(m_document, this, tr("duplicate"), [this](Scenario& draft, Selection& selection) {
        Scenario fragment = fragmentOf(draft, selectedObjects());
        fragment.layout = {};
        selection = pasteFragment(draft, std::move(fragment), {}, 0);
    });
}

void SheetView::deleteSelected()
{
    const QList<QRect> areas = selectedAreas();
    if (m_model->isMatrix() ||
        std::ranges::any_of(areas, [this](const QRect& area) { return area.width() < shownColumns(); })) {
        m_model->clear(areas);
        return;
    }
    m_document.edit(tr("delete"), [this](Scenario& draft, Selection& selection) {
        removeObjects(draft, selectedObjects());
        selection.clear();
    });
}

void SheetView::keyPressEvent(QKeyEvent* event)
{
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (enter && state() != EditingState && currentIndex().isValid())
        edit(currentIndex());
    else if (event->key() == Qt::Key_Insert && event->modifiers() == Qt::NoModifier)
        addRow();
    else
        QTableView::keyPressEvent(event);
}

void SheetView::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    if (m_model->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(colours().muted);
    painter.drawText(viewport()->rect().adjusted(40, 0, -40, 0), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText);
}

} // namespace cloudloom
