#pragma once

#include <QSplitter>

namespace cloudloom {

/// The second can be pushed shut.
inline QSplitter* split(Qt::Orientation orientation, QWidget* first, QWidget* second, const QList<int>& shares)
{
    auto* splitter = new QSplitter(orientation);
    splitter->setHandleWidth(1);
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setCollapsible(0, false);
    splitter->setSizes(shares);
    return splitter;
}

} // namespace cloudloom
