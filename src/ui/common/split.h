#pragma once

#include <QSplitter>

namespace cloudloom {

/// The second can be pushed shut. Where the user leaves the handle is remembered under the name.
QSplitter* split(const QString& name, Qt::Orientation orientation, QWidget* first, QWidget* second,
                 const QList<int>& shares);

/// Gives all splitters in the window their first shares again.
void resetSplits(const QWidget& window);

} // namespace cloudloom
