#pragma once

#include "ui/history/history_model.h"
#include "ui/runs/shown_run.h"
#include "ui/shell/handover.h"

#include <QAction>
#include <QEvent>
#include <QLayout>
#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QTableView;

namespace cloudloom {

/// Finds, opens, names, compares and deletes stored runs, of the user's own history or of any other database.
class HistoryPanel : public QWidget, public Handover {
    Q_OBJECT

public:
    explicit HistoryPanel(ShownRun& shown, QWidget* parent = nullptr);

    void refresh() { m_model->refresh(); }
    void openDatabase(const QString& path) { m_model->open(path.toStdString()); }
    std::any handOver() override { return m_model->leave(); }
    void takeOver(const std::any& state) override { m_model->resume(std::any_cast<HistoryModel::Place>(state)); }

signals:
    /// It has listed a database that is not empty.
    void hasRuns();
    /// The user chose this run, which is now read whole.
    void opened(const cloudloom::Result& result);
    /// Oldest first, with the titles that the list gives them.
    void comparisonWanted(const std::vector<cloudloom::Result>& results, const QStringList& titles);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    QLayout* makeFilters();
    QLayout* makeActions();
    void applyFilter();
    void showListing();
    void enableActions();
    void markShownRun();
    /// Oldest first.
    std::vector<int> selectedRows() const;
    void open(const QModelIndex& index);
    void compare();
    void annotate();
    void remove();
    void askForDatabase();

    ShownRun& m_shown;
    HistoryModel* m_model;
    QTableView* m_list;
    QLineEdit* m_search;
    QComboBox* m_algorithm;
    QComboBox* m_status;
    QLabel* m_message;
    QAction* m_compare = nullptr;
    QAction* m_annotate = nullptr;
    QAction* m_remove = nullptr;
    QAction* m_undo = nullptr;
    QAction* m_home = nullptr;
    /// Where the shown run is stored.
    std::string m_shownPath;
    std::int64_t m_markedId = 0;
    std::set<std::int64_t> m_selection;
    Job m_loading;
};

} // namespace cloudloom
