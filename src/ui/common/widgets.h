#pragma once

#include <QAction>
#include <QLabel>
#include <QTableView>
#include <QToolButton>

#include <functional>

class QFormLayout;
class QKeyEvent;
class QScrollArea;

namespace cloudloom {

/// Shows any text as it is. `role` picks a look from style.qss: title, heading, muted, note, warning or error.
QLabel* plainLabel(const QString& text = {}, const char* role = "", bool wraps = false);

/// Changes a widget's look in style.qss.
void setRole(QWidget* widget, const char* role);

QToolButton* toolButton(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);

/// Calls `fit` now, and whenever the size of the type may have changed.
void followType(QWidget* widget, const std::function<void()>& fit);

/// Rows of one height, selected whole, with no grid.
void styleTable(QTableView* table, int lines = 1, int padding = 7);

bool isEnter(const QKeyEvent& event);
/// One row down in the same column, as in a spreadsheet, or with Shift one up.
void moveOnAfterEnter(QTableView& table);

/// Scrolls the content up and down where it does not fit.
QScrollArea* scrollingColumn(QWidget* content);

/// A label that is too long to stand beside its field stands above it.
void styleForm(QFormLayout* form);

/// The widget or action is hidden in presentation mode.
void markAsDetail(QObject* part);
bool isDetail(const QObject* part);

/// Shows the message as it is, and returns at once.
void showError(QWidget* parent, const QString& title, const QString& message);

} // namespace cloudloom
