#pragma once

#include "model/store/catalogue.h"
#include "ui/common/job.h"

#include <QAbstractListModel>
#include <QThreadPool>

namespace cloudloom {

struct RunFilter {
    /// Each of its words must occur in the run's number, name, note, scenario or algorithm.
    QString text;
    /// Empty for any.
    std::string algorithm;
    std::optional<RunStatus> status;
    /// Only those that miss their deadline or budget.
    bool missed = false;
};

/// The runs of one database that pass a filter, newest first. It reads and filters in the background.
/// Deleted runs are only hidden until the database is left, which is what lets a deletion be undone.
class HistoryModel : public QAbstractListModel {
    Q_OBJECT

public:
    explicit HistoryModel(QObject* parent = nullptr);
    ~HistoryModel() override;

    const std::string& path() const { return m_path; }
    /// If it cannot be read, failed() is emitted and the database stays the same.
    void open(const std::string& path);
    /// Takes in what this or any other program has stored or deleted since.
    void refresh();
    void setFilter(const RunFilter& filter);

    const RunEntry& entry(int row) const { return (*m_entries)[m_rows[row]]; }
    /// -1 if it is not listed.
    int rowOf(std::int64_t id) const;
    /// Whatever the filter.
    int total() const { return static_cast<int>(m_entries->size()); }
    const std::set<std::string>& algorithmIds() const { return m_algorithms; }

    void annotate(std::int64_t id, const std::string& name, const std::string& comment);
    void remove(const std::vector<std::int64_t>& ids);
    /// How many runs undoRemoval() would bring back.
    int undoable() const { return m_removals.empty() ? 0 : static_cast<int>(m_removals.back().size()); }
    void undoRemoval();

    /// The database, and the deletions that can still be undone.
    struct Place {
        std::string path;
        std::vector<std::vector<std::int64_t>> removals;
    };
    /// For another model to go on from. This one then deletes nothing.
    Place leave();
    void resume(const Place& place);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

signals:
    void failed(const QString& message);

private:
    using Entries = std::shared_ptr<const std::vector<RunEntry>>;

    /// In the background, after all earlier changes.
    void write(std::function<void(Catalogue&)> change);
    void list(Entries entries);
    std::vector<std::int64_t> removed() const;
    void carryOutRemovals();

    std::string m_path;
    /// The latest that were read, and those that the rows index.
    Entries m_read;
    Entries m_entries;
    std::vector<int> m_rows;
    std::set<std::string> m_algorithms;
    RunFilter m_filter;
    std::vector<std::vector<std::int64_t>> m_removals;
    Job m_reading;
    Job m_filtering;
    QThreadPool m_writer;
};

/// The file of its script, or else the name of its algorithm.
QString methodOf(const RunEntry& run);
/// The user's name for the run, or else its method.
QString titleOf(const RunEntry& run);

} // namespace cloudloom
