#include "ui/history/history_delegate.h"

#include "ui/common/strings.h"
#include "ui/common/theme.h"
#include "ui/history/history_model.h"
#include "ui/runs/run_text.h"

#include <QDateTime>
#include <QPainter>

namespace cloudloom {

QSize HistoryDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const
{
    return {100, 2 * option.fontMetrics.height() + 14};
}

void HistoryDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const Colours& c = colours();
    const RunEntry& run = static_cast<const HistoryModel*>(index.model())->entry(index.row());
    painter->save();
    if (option.state & (QStyle::State_Selected | QStyle::State_MouseOver))
        painter->fillRect(option.rect, option.state & QStyle::State_Selected ? c.accentWash : c.stripe);
    painter->setPen(c.grid);
    painter->drawLine(option.rect.bottomLeft(), option.rect.bottomRight());
    QRect line(option.rect.left() + 10, option.rect.top() + 6, option.rect.width() - 20, option.fontMetrics.height());
    const auto drawLine = [&](const QString& left, const QString& right, const QColor& ink, const QColor& rightInk) {
        const int room = line.width() - option.fontMetrics.horizontalAdvance(right) - 10;
        painter->setPen(ink);
        painter->drawText(line, Qt::AlignLeft, option.fontMetrics.elidedText(left.simplified(), Qt::ElideRight, room));
        painter->setPen(rightInk);
        painter->drawText(line, Qt::AlignRight, right);
        line.translate(0, line.height() + 1);
    };
    const RunSettings settings{.objective = run.objective};
    // The command line takes the energy as the objective also where no host has watts.
    const bool unmodelled = run.value == 0 && objectiveUnit(settings) == Unit::Joules;
    QString outcome = run.value && !unmodelled ? valueText(settings, *run.value) : QString();
    if (run.algorithm == kCapacityRun)
        outcome = qs(Text::tr("Servers: %1")).arg(outcome);
    if (run.missed)
        outcome = HistoryModel::tr("%1 (not feasible)").arg(outcome);
    if (run.status != RunStatus::Finished)
        outcome = (qs(statusLabel(run.status)) + ' ' + outcome).trimmed();
    const std::array inks{c.text, c.warning, c.error};
    drawLine(HistoryModel::tr("%1. %2").arg(QString::number(run.id), titleOf(run)), outcome, c.text,
             run.missed ? c.error : inks[static_cast<int>(run.status)]);
    const QDateTime time = QDateTime::fromSecsSinceEpoch(run.createdAt);
    drawLine(
        qs(run.comment.empty() ? run.scenarioName : run.scenarioName + partSeparator().toStdString() + run.comment),
        time.date() == QDate::currentDate() ? QLocale().toString(time.time(), "HH:mm")
                                            : QLocale().toString(time.date(), QLocale::ShortFormat),
        c.muted, c.muted);
    painter->restore();
}

} // namespace cloudloom
