#include "ui/history/history_panel.h"

#include "model/store/store.h"
#include "ui/common/icons.h"
#include "ui/common/strings.h"
#include "ui/common/widgets.h"
#include "ui/compare/run_field.h"
#include "ui/history/history_delegate.h"
#include "ui/runs/algorithm_chooser.h"

#include "ui/common/file_prompts.h"
#include <QtWidgets>

#include <iterator>
#include <ranges>

namespace cloudloom {

HistoryPanel::HistoryPanel(ShownRun& shown, QWidget* parent)
    : QWidget(parent),
      m_shown(shown),
      m_model(new HistoryModel(this)),
      m_list(new QTableView),
      m_search(new QLineEdit),
      m_algorithm(new QComboBox),
      m_status(new QComboBox),
      m_message(plainLabel({}, "muted", true))
{
    // Unlike a list view, a table does not visit every row to lay itself out.
    styleTable(m_list, 2, 14);
    m_list->setObjectName("history");
    m_list->setAccessibleName(tr("Stored runs"));
    m_list->setModel(m_model);
    m_list->setItemDelegate(new HistoryDelegate(this));
    m_list->setAlternatingRowColors(false);
    m_list->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_list->horizontalHeader()->hide();
    m_list->horizontalHeader()->setStretchLastSection(true);
    m_list->viewport()->setAttribute(Qt::WA_Hover);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(makeFilters());
    layout->addWidget(m_list, 1);
    layout->addLayout(makeActions());

    connect(m_list, &QTableView::activated, this, &HistoryPanel::open);
    connect(m_list, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (selectedRows() == std::vector{index.row()})
            open(index);
    });
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this, &HistoryPanel::enableActions);
    connect(m_model, &HistoryModel::modelAboutToBeReset, this, [this] {
        m_selection.clear();
        for (const int row : selectedRows() | std::views::take(RunField::kMostRuns))
            m_selection.insert(m_model->entry(row).id);
    });
    connect(m_model, &HistoryModel::modelReset, this, &HistoryPanel::showListing);
    connect(m_model, &HistoryModel::failed, this, [this](const QString& message) {
        m_message->setText(message);
        m_message->show();
        setRole(m_message, "fault");
    });
    connect(&shown, &ShownRun::progressed, this, &HistoryPanel::markShownRun);
    connect(&shown, &ShownRun::runChanged, this, [this] {
        m_shownPath = Store::defaultPath();
        m_loading.cancel();
    });
    connect(&m_loading, &Job::busyChanged, this,
            [this](bool busy) { busy ? setCursor(Qt::BusyCursor) : unsetCursor(); });
    connect(&m_loading, &Job::failed, this,
            [this](const QString& message) { showError(this, tr("The run cannot be opened"), message); });
    showListing();
}

QLayout* HistoryPanel::makeFilters()
{
    m_search->setObjectName("historySearch");
    m_search->setPlaceholderText(tr("Find by name, note or scenario"));
    m_search->setAccessibleName(m_search->placeholderText());
    m_search->setClearButtonEnabled(true);
    m_algorithm->setObjectName("historyAlgorithm");
    m_algorithm->setAccessibleName(tr("Algorithm"));
    m_algorithm->addItem(tr("Any algorithm"));
    m_algorithm->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_status->setObjectName("historyStatus");
    m_status->setAccessibleName(tr("Status"));
    m_status->addItem(tr("Any status"));
    for (const RunStatus status : {RunStatus::Finished, RunStatus::Stopped, RunStatus::Failed})
        m_status->addItem(qs(statusLabel(status)), static_cast<int>(status));
    m_status->addItem(tr("Misses the constraints"));
    m_message->setObjectName("historyMessage");
    connect(m_search, &QLineEdit::textChanged, this, &HistoryPanel::applyFilter);
    for (const QComboBox* box : {m_algorithm, m_status})
        connect(box, &QComboBox::activated, this, &HistoryPanel::applyFilter);

    auto* grid = new QGridLayout;
    grid->setContentsMargins(8, 8, 8, 6);
    grid->setSpacing(5);
    grid->addWidget(m_search, 0, 0, 1, 2);
    grid->addWidget(m_algorithm, 1, 0);
    grid->addWidget(m_status, 1, 1);
    grid->addWidget(m_message, 2, 0, 1, 2);
    grid->setColumnStretch(0, 1);
    return grid;
}

QLayout* HistoryPanel::makeActions()
{
    auto* row = new QHBoxLayout;
    row->setContentsMargins(6, 3, 6, 3);
    row->setSpacing(2);
    const auto add = [&](const char* name, const char* picture, const QString& text, const QKeySequence& keys,
                         auto act) {
        QAction* action = m_list->addAction(icon(picture), text, keys, this, act);
        action->setObjectName(name);
        action->setShortcutContext(Qt::WidgetShortcut);
        row->addWidget(toolButton(action));
        return action;
    };
    m_compare = add("compareRuns", "compare", tr("Compare the selected runs side by side"), {}, &HistoryPanel::compare);
    m_annotate = add("nameRun", "note", tr("Name and note…"), Qt::Key_F2, &HistoryPanel::annotate);
    m_remove = add("deleteRuns", "bin", tr("Delete the selected runs"), {}, &HistoryPanel::remove);
    m_undo = add("restoreRuns", "restore", tr("Undo the deletion"), {}, [this] { m_model->undoRemoval(); });
    row->addStretch();
    m_home =
        add("ownHistory", "home", tr("Back to your own history"), {}, [this] { m_model->open(Store::defaultPath()); });
    add("openDatabase", "open", tr("Open another database…"), {}, &HistoryPanel::askForDatabase);
    m_list->installEventFilter(this);
    return row;
}

/// Delete and Undo act on the list while it has the focus, and not on the scenario.
bool HistoryPanel::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return QWidget::eventFilter(watched, event);
    const auto* key = static_cast<QKeyEvent*>(event);
    QAction* action = key->matches(QKeySequence::Delete)
                          ? m_remove
                          : (key->matches(QKeySequence::Undo) && m_undo->isEnabled() ? m_undo : nullptr);
    if (!action)
        return false;
    event->accept();
    if (event->type() == QEvent::KeyPress)
        action->trigger();
    return true;
}

void HistoryPanel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::ActivationChange && isActiveWindow())
        refresh();
    QWidget::changeEvent(event);
}

void HistoryPanel::applyFilter()
{
    const QVariant status = m_status->currentData();
    m_model->setFilter({m_search->text(), m_algorithm->currentData().toString().toStdString(),
                        status.isValid() ? std::optional(static_cast<RunStatus>(status.toInt())) : std::nullopt,
                        m_status->currentIndex() == m_status->count() - 1});
}

void HistoryPanel::showListing()
{
    if (m_model->total() > 0)
        emit hasRuns();
    for (const std::string& id : m_model->algorithmIds()) {
        if (m_algorithm->findData(qs(id)) < 0)
            m_algorithm->addItem(algorithmTitle(id), qs(id));
    }
    QStringList sentences;
    if (m_model->path() != Store::defaultPath())
        sentences << tr("These are the runs in %1.").arg(QFileInfo(qs(m_model->path())).fileName());
    else if (m_model->total() == 0)
        sentences << tr("Every run is stored here. You can open it again without its input file.");
    if (m_model->undoable() > 0)
        sentences << tr(
            "%n {run was|runs were} deleted. You can undo that until you close the window or leave this database.",
            nullptr, m_model->undoable());
    else if (m_model->rowCount() < m_model->total())
        sentences << tr("Runs found: %1 of %2.").arg(countText(m_model->rowCount()), countText(m_model->total()));
    m_message->setText(sentences.join(' '));
    m_message->setVisible(!sentences.isEmpty());
    setRole(m_message, "muted");
    for (const std::int64_t id : m_selection)
        m_list->selectionModel()->select(m_model->index(m_model->rowOf(id)), QItemSelectionModel::Select);
    markShownRun();
    enableActions();
}

void HistoryPanel::enableActions()
{
    int selected = 0;
    for (const QItemSelectionRange& range : m_list->selectionModel()->selection())
        selected += range.height();
    m_compare->setEnabled(selected >= 2 && selected <= RunField::kMostRuns);
    m_compare->setToolTip(tr("Compare side by side. Select 2 to %1 runs with Ctrl or Shift.").arg(RunField::kMostRuns));
    m_annotate->setEnabled(selected == 1);
    m_remove->setEnabled(selected > 0);
    m_undo->setEnabled(m_model->undoable() > 0);
    m_home->setEnabled(m_model->path() != Store::defaultPath());
}

void HistoryPanel::markShownRun()
{
    const std::int64_t id = m_shown.result() && m_shownPath == m_model->path() ? m_shown.result()->id : 0;
    if (const int row = m_model->rowOf(id); id != m_markedId && (row >= 0 || id == 0)) {
        m_markedId = id;
        m_list->setCurrentIndex(m_model->index(row));
    }
}

std::vector<int> HistoryPanel::selectedRows() const
{
    std::vector<int> rows;
    for (const QItemSelectionRange& range : m_list->selectionModel()->selection())
        std::ranges::copy(std::views::iota(range.top(), range.bottom() + 1), std::back_inserter(rows));
    std::ranges::sort(rows, std::greater());
    return rows;
}

void HistoryPanel::open(const QModelIndex& index)
{
    m_loading.start(
        [path = m_model->path(), id = m_model->entry(index.row()).id](Progress&) { return Store(path).load(id); },
        [this, path = m_model->path()](const Result& result) {
            emit opened(result);
            m_shownPath = path;
            markShownRun();
        });
}

void HistoryPanel::compare()
{
    std::vector<std::int64_t> ids;
    QStringList titles;
    for (const int row : selectedRows()) {
        ids.push_back(m_model->entry(row).id);
        titles << qs(m_model->entry(row).name).simplified();
    }
    const auto load = [path = m_model->path(), ids](Progress& progress) {
        std::vector<Result> results;
        for (const std::int64_t id : ids) {
            progress.report(0);
            results.push_back(Store(path).load(id));
            if (results.back().isCapacityRun())
                throw InputError(Text::tr("Run %1 is a capacity plan, and has no schedule to compare.").arg(id));
        }
        return results;
    };
    m_loading.start(load,
                    [this, titles](const std::vector<Result>& results) { emit comparisonWanted(results, titles); });
}

void HistoryPanel::annotate()
{
    const RunEntry& run = m_model->entry(selectedRows().front());
    auto* dialog = new QDialog(this);
    auto* name = new QLineEdit(qs(run.name));
    auto* comment = new QPlainTextEdit(qs(run.comment));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(dialog);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Run %1").arg(run.id));
    name->setObjectName("runName");
    name->setPlaceholderText(methodOf(run));
    comment->setObjectName("runNote");
    comment->setTabChangesFocus(true);
    form->addRow(tr("&Name"), name);
    form->addRow(tr("N&ote"), comment);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    connect(dialog, &QDialog::accepted, this, [this, id = run.id, name, comment] {
        m_model->annotate(id, name->text().trimmed().toStdString(), comment->toPlainText().trimmed().toStdString());
    });
    dialog->resize(420, 220);
    dialog->open();
}

void HistoryPanel::remove()
{
    std::vector<std::int64_t> ids;
    for (const int row : selectedRows())
        ids.push_back(m_model->entry(row).id);
    m_model->remove(ids);
}

void HistoryPanel::askForDatabase()
{
    askToOpen(this, {tr("Open a database of runs")}, std::bind_front(&HistoryPanel::openDatabase, this));
}

} // namespace cloudloom
