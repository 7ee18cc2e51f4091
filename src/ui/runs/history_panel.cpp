#include "ui/runs/history_panel.h"

#include "model/store/store.h"
#include "ui/common/strings.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/runs/algorithm_chooser.h"
#include "ui/runs/run_text.h"

#include <QDateTime>
#include <QLineEdit>
#include <QListView>
#include <QPainter>
#include <QSortFilterProxyModel>
#include <QStandardItemModel>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

namespace cloudloom {
namespace {

enum HistoryRole { RunIdRole = Qt::UserRole, CornersRole, StatusRole };

/// Two lines, each with a text at either end.
class HistoryDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override
    {
        return {100, 2 * option.fontMetrics.height() + 14};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Colours& c = colours();
        const QStringList corners = index.data(CornersRole).toStringList();
        const auto status = static_cast<RunStatus>(index.data(StatusRole).toInt());
        painter->save();
        if (option.state & (QStyle::State_Selected | QStyle::State_MouseOver))
            painter->fillRect(option.rect, option.state & QStyle::State_Selected ? c.accentWash : c.stripe);
        painter->setPen(c.grid);
        painter->drawLine(option.rect.bottomLeft(), option.rect.bottomRight());
        QRect line(option.rect.left() + 10, option.rect.top() + 6, option.rect.width() - 20,
                   option.fontMetrics.height());
        const auto drawLine = [&](const QString& left, const QString& right, const QColor& ink,
                                  const QColor& rightInk) {
            const int room = line.width() - option.fontMetrics.horizontalAdvance(right) - 10;
            painter->setPen(ink);
            painter->drawText(line, Qt::AlignLeft, option.fontMetrics.elidedText(left, Qt::ElideRight, room));
            painter->setPen(rightInk);
            painter->drawText(line, Qt::AlignRight, right);
            line.translate(0, line.height() + 1);
        };
        drawLine(corners[0], corners[1], c.text,
                 status == RunStatus::Finished ? c.text : (status == RunStatus::Stopped ? c.warning : c.error));
        drawLine(corners[2], corners[3], c.muted, c.muted);
        painter->restore();
    }
};

QStandardItem* historyItem(const Result& run)
{
    const QDateTime time = QDateTime::fromSecsSinceEpoch(run.createdAt);
    QString outcome = run.answer() ? valueText(run.settings, run.answer()->value) : QString();
    if (run.status != RunStatus::Finished)
        outcome = (qs(statusLabel(run.status)) + ' ' + outcome).trimmed();
    const QStringList corners{
        HistoryPanel::tr("%1. %2").arg(QString::number(run.id), algorithmTitle(run.settings.algorithm)), outcome,
        qs(run.scenarioName).simplified(),
        time.date() == QDate::currentDate() ? QLocale().toString(time.time(), "HH:mm")
                                            : QLocale().toString(time.date(), QLocale::ShortFormat)};
    auto* item = new QStandardItem(corners.join(", ") + ", " + qs(run.settings.algorithm));
    item->setEditable(false);
    item->setData(qint64{run.id}, RunIdRole);
    item->setData(corners, CornersRole);
    item->setData(static_cast<int>(run.status), StatusRole);
    item->setToolTip(plainTip(QStringList{qs(run.scenarioName), QLocale().toString(time, QLocale::ShortFormat),
                                          settingsText(run.settings), qs(run.error)}
                                  .join('\n')
                                  .trimmed()));
    return item;
}

} // namespace

HistoryPanel::HistoryPanel(ShownRun& shown, QWidget* parent)
    : QWidget(parent),
      m_shown(shown),
      m_runs(new QStandardItemModel(this)),
      m_filtered(new QSortFilterProxyModel(this)),
      m_list(new QListView),
      m_message(plainLabel({}, "muted", true))
{
    auto* filter = new QLineEdit;
    filter->setObjectName("historyFilter");
    filter->setPlaceholderText(tr("Find a run"));
    filter->setAccessibleName(filter->placeholderText());
    filter->setClearButtonEnabled(true);
    m_filtered->setSourceModel(m_runs);
    m_filtered->setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_filtered->setSortRole(RunIdRole);
    m_filtered->sort(0, Qt::DescendingOrder);
    m_list->setObjectName("history");
    m_list->setAccessibleName(tr("Stored runs"));
    m_list->setModel(m_filtered);
    m_list->setItemDelegate(new HistoryDelegate(this));
    m_list->setUniformItemSizes(true);
    m_list->viewport()->setAttribute(Qt::WA_Hover);

    auto* top = new QVBoxLayout;
    top->setContentsMargins(8, 8, 8, 2);
    top->addWidget(filter);
    top->addWidget(m_message);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(top);
    layout->addWidget(m_list);

    connect(filter, &QLineEdit::textChanged, m_filtered, &QSortFilterProxyModel::setFilterFixedString);
    connect(m_list, &QListView::clicked, this, &HistoryPanel::open);
    connect(m_list, &QListView::activated, this, &HistoryPanel::open);
    connect(&shown, &ShownRun::progressed, this, [this] {
        if (m_markedId != (m_shown.result() ? m_shown.result()->id : 0))
            markShownRun();
    });
    connect(&shown, &ShownRun::runChanged, &m_loading, &Job::cancel);
    connect(&m_listing, &Job::failed, this, [this](const QString& message) {
        m_message->setText(tr("The history cannot be read. %1").arg(message));
        m_message->show();
    });
    connect(&m_loading, &Job::busyChanged, this,
            [this](bool busy) { busy ? setCursor(Qt::BusyCursor) : unsetCursor(); });
    connect(&m_loading, &Job::failed, this,
            [this](const QString& message) { showError(this, tr("The run cannot be opened"), message); });
    refresh();
}

void HistoryPanel::refresh()
{
    m_listing.start([after = m_lastId](Progress&) { return Store(Store::defaultPath()).list(after); },
                    [this](const std::vector<Result>& runs) { append(runs); });
}

void HistoryPanel::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::ActivationChange && isActiveWindow() && !m_listing.busy())
        refresh();
    QWidget::changeEvent(event);
}

void HistoryPanel::append(const std::vector<Result>& runs)
{
    QList<QStandardItem*> items;
    for (const Result& run : runs) {
        items << historyItem(run);
        m_lastId = run.id;
    }
    m_message->setText(tr("Every run is kept here, and opens again without its input file."));
    m_message->setVisible(m_lastId == 0);
    if (!items.isEmpty()) {
        m_runs->invisibleRootItem()->appendRows(items);
        markShownRun();
    }
}

void HistoryPanel::open(const QModelIndex& index)
{
    const std::int64_t id = index.data(RunIdRole).toLongLong();
    m_loading.start([id](Progress&) { return Store(Store::defaultPath()).load(id); },
                    [this](const Result& result) { emit opened(result); });
}

void HistoryPanel::markShownRun()
{
    m_markedId = m_shown.result() ? m_shown.result()->id : 0;
    m_list->setCurrentIndex(
        m_filtered->match(m_filtered->index(0, 0), RunIdRole, qint64{m_markedId}, 1, Qt::MatchExactly).value(0));
}

} // namespace cloudloom
