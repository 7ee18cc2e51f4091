#pragma once

#include <QLabel>
#include <QTableView>
#include <QToolButton>

namespace cloudloom {

/// Shows any text as it is. `role` picks a look from style.qss: title, heading, muted, note, warning or error.
QLabel* plainLabel(const QString& text = {}, const char* role = "", bool wraps = false);

/// Changes a widget's look in style.qss.
void setRole(QWidget* widget, const char* role);

QToolButton* toolButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);

/// Rows of one height, selected whole, with no grid.
void styleTable(QTableView* table);

/// The widget or action is hidden in presentation mode.
void markAsDetail(QObject* part);
bool isDetail(const QObject* part);

/// Shows the message as it is, and returns at once.
void showError(QWidget* parent, const QString& title, const QString& message);

} // namespace cloudloom
