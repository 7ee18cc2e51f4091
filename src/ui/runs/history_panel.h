#pragma once

#include "ui/runs/shown_run.h"

#include <QWidget>

class QLabel;
class QListView;
class QSortFilterProxyModel;
class QStandardItemModel;

namespace cloudloom {

/// The stored runs, newest first. All reading is done in the background.
class HistoryPanel : public QWidget {
    Q_OBJECT

public:
    explicit HistoryPanel(ShownRun& shown, QWidget* parent = nullptr);

    /// Adds the runs that were stored since, by this window or any other program.
    void refresh();

signals:
    /// The user chose this run, which is now read whole.
    void opened(const cloudloom::Result& result);

protected:
    void changeEvent(QEvent* event) override;

private:
    void append(const std::vector<Result>& runs);
    void open(const QModelIndex& index);
    void markShownRun();

    ShownRun& m_shown;
    QStandardItemModel* m_runs;
    QSortFilterProxyModel* m_filtered;
    QListView* m_list;
    QLabel* m_message;
    std::int64_t m_lastId = 0;
    std::int64_t m_markedId = 0;
    Job m_listing;
    Job m_loading;
};

} // namespace cloudloom
