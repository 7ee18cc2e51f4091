#pragma once

#include "ui/common/theme.h"

#include <QModelIndex>
#include <QPainter>
#include <QStyledItemDelegate>

namespace cloudloom {

constexpr int kDetailRole = Qt::UserRole;

/// A name, with a muted line under it.
class EntryDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex&) const override
    {
        return {50, 2 * option.fontMetrics.height() + 6};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        if (option.state & QStyle::State_Selected)
            painter->fillRect(option.rect, colours().accentWash);
        const QRect box = option.rect.adjusted(8, 3, -6, -3);
        for (const int role : {int{Qt::DisplayRole}, kDetailRole}) {
            painter->setPen(role == kDetailRole ? colours().muted : colours().text);
            painter->drawText(box, Qt::TextSingleLine | (role == kDetailRole ? Qt::AlignBottom : Qt::AlignTop),
                              option.fontMetrics.elidedText(index.data(role).toString(), Qt::ElideRight, box.width()));
        }
    }
};

} // namespace cloudloom
