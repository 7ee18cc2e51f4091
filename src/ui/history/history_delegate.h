#pragma once

#include <QModelIndex>
#include <QPainter>
#include <QStyledItemDelegate>

namespace cloudloom {

/// A row of a HistoryModel as two lines, each with a text at either end.
class HistoryDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace cloudloom
