#include "ui/history/history_model.h"

#include "model/store/store.h"
#include "ui/common/strings.h"
#include "ui/runs/algorithm_chooser.h"
#include "ui/runs/run_text.h"

#include <QDateTime>
#include <QLocale>

namespace cloudloom {
namespace {

struct Listing {
    std::vector<int> rows;
    std::set<std::string> algorithms;
};

Listing listingOf(const std::vector<RunEntry>& entries, const RunFilter& filter,
                  const std::vector<std::int64_t>& removed, Progress& progress)
{
    const QStringList words = filter.text.simplified().split(' ', Qt::SkipEmptyParts);
    std::map<std::string, QString> titles;
    Listing listing;
    for (auto index = static_cast<int>(entries.size()) - 1; index >= 0; --index) {
        const RunEntry& run = entries[index];
        progress.report(0);
        if (listing.algorithms.insert(run.algorithm).second)
            titles[run.algorithm] = algorithmTitle(run.algorithm);
        if ((!filter.algorithm.empty() && run.algorithm != filter.algorithm) ||
            run.status != filter.status.value_or(run.status) || (filter.missed && !run.missed) ||
            std::ranges::binary_search(removed, run.id))
            continue;
        const QString text =
            words.isEmpty() ? QString()
                            : titles[run.algorithm] + qs(join({"", std::to_string(run.id), run.algorithm, run.script,
                                                               run.scenarioName, run.name, run.comment},
                                                              " "));
        if (std::ranges::all_of(words, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); }))
            listing.rows.push_back(index);
    }
    return listing;
}

} // namespace

QString methodOf(const RunEntry& run)
{
    return run.script.empty() ? algorithmTitle(run.algorithm) : qs(run.script).simplified();
}

QString titleOf(const RunEntry& run)
{
    return run.name.empty() ? methodOf(run) : qs(run.name).simplified();
}

HistoryModel::HistoryModel(QObject* parent)
    : QAbstractListModel(parent),
      m_path(Store::defaultPath()),
      m_read(std::make_shared<std::vector<RunEntry>>()),
      m_entries(m_read)
{
    m_writer.setMaxThreadCount(1);
    connect(&m_reading, &Job::failed, this, &HistoryModel::failed);
    refresh();
}

HistoryModel::~HistoryModel()
{
    carryOutRemovals();
    m_writer.waitForDone();
}

void HistoryModel::open(const std::string& path)
{
    const auto work = [path, known = path == m_path ? m_read
                                                    : std::make_shared<std::vector<RunEntry>>()](Progress&) -> Entries {
        Catalogue catalogue(path);
        const bool intact = !known->empty() && catalogue.countUpTo(known->back().id) == std::ssize(*known);
        std::vector<RunEntry> entries = catalogue.entries(intact ? known->back().id : 0);
        if (intact && entries.empty())
            return known;
        if (intact)
            entries.insert(entries.begin(), known->begin(), known->end());
        return std::make_shared<std::vector<RunEntry>>(std::move(entries));
    };
    m_reading.start(work, [this, path](Entries entries) {
        if (path != m_path)
            carryOutRemovals();
        m_path = path;
        if (entries != m_read)
            list(std::move(entries));
    });
}

HistoryModel::Place HistoryModel::leave()
{
    return {m_path, std::exchange(m_removals, {})};
}

void HistoryModel::resume(const Place& place)
{
    m_path = place.path;
    m_removals = place.removals;
    list(std::make_shared<std::vector<RunEntry>>());
    open(m_path);
}

void HistoryModel::refresh()
{
    if (m_reading.busy())
        connect(&m_reading, &Job::busyChanged, this, &HistoryModel::refresh,
                static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
    else
        open(m_path);
}

void HistoryModel::setFilter(const RunFilter& filter)
{
    m_filter = filter;
    list(m_read);
}

void HistoryModel::list(Entries entries)
{
    m_read = std::move(entries);
    m_filtering.startUnless(
        m_read->size() < 2000,
        [entries = m_read, filter = m_filter, hidden = removed()](Progress& progress) {
            return listingOf(*entries, filter, hidden, progress);
        },
        [this, entries = m_read](Listing listing) {
            beginResetModel();
            m_entries = entries;
            m_rows = std::move(listing.rows);
            m_algorithms = std::move(listing.algorithms);
            endResetModel();
        });
}

int HistoryModel::rowOf(std::int64_t id) const
{
    const auto found =
        std::ranges::lower_bound(m_rows, id, std::greater(), [&](int index) { return (*m_entries)[index].id; });
    return found != m_rows.end() && (*m_entries)[*found].id == id ? static_cast<int>(found - m_rows.begin()) : -1;
}

void HistoryModel::annotate(std::int64_t id, const std::string& name, const std::string& comment)
{
    m_reading.cancel();
    write([=](Catalogue& catalogue) { catalogue.annotate(id, name, comment); });
    auto entries = std::make_shared<std::vector<RunEntry>>(*m_read);
    if (const auto run = std::ranges::find(*entries, id, &RunEntry::id); run != entries->end()) {
        run->name = name;
        run->comment = comment;
    }
    list(entries);
}

void HistoryModel::remove(const std::vector<std::int64_t>& ids)
{
    m_removals.push_back(ids);
    list(m_read);
}

void HistoryModel::undoRemoval()
{
    if (!m_removals.empty())
        m_removals.pop_back();
    list(m_read);
}

std::vector<std::int64_t> HistoryModel::removed() const
{
    std::vector<std::int64_t> ids;
    for (const std::vector<std::int64_t>& removal : m_removals)
        ids.insert(ids.end(), removal.begin(), removal.end());
    std::ranges::sort(ids);
    return ids;
}

void HistoryModel::carryOutRemovals()
{
    if (!m_removals.empty())
        write([ids = removed()](Catalogue& catalogue) { catalogue.remove(ids); });
    m_removals.clear();
}

void HistoryModel::write(std::function<void(Catalogue&)> change)
{
    m_writer.start([this, path = m_path, change = std::move(change)] {
        try {
            Catalogue catalogue(path);
            change(catalogue);
        } catch (const std::exception& error) {
            QMetaObject::invokeMethod(this, [this, message = QString(error.what())] { emit failed(message); });
        }
    });
}

int HistoryModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant HistoryModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
        return {};
    const RunEntry& run = entry(index.row());
    const QString title = tr("Run %1: %2").arg(QString::number(run.id), methodOf(run));
    const QStringList lines{run.missed ? tr("%1 · %2").arg(title, tr("Misses the constraints")) : title,
                            qs(run.scenarioName),
                            tr("Objective: %1").arg(objectiveTitle({.objective = run.objective})),
                            tr("Seed: %1").arg(run.seed),
                            QLocale().toString(QDateTime::fromSecsSinceEpoch(run.createdAt), QLocale::ShortFormat),
                            qs(run.comment)};
    return role == Qt::ToolTipRole ? plainTip(lines.join('\n').trimmed()) : lines.join(", ");
}

} // namespace cloudloom
