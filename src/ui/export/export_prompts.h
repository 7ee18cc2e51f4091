#pragma once

#include "model/formats/report_table.h"

#include <QStringList>

#include <functional>

class QWidget;

namespace cloudloom {

/// Each filter names one ending, which a name that is typed without one gets. Returns at once.
void askWhereToExport(QWidget* parent, const QStringList& filters, const QString& name,
                      const std::function<void(const QString&)>& save);
QStringList tableFilters();

/// Asks for a file, and writes the table as LaTeX, Markdown or CSV. It is made at once, in the figures' language.
void askToSaveTable(QWidget* parent, const std::function<ReportTable()>& make);

} // namespace cloudloom
