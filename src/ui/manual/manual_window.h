#pragma once

#include "ui/shell/main_window.h"

class QAbstractItemDelegate;
class QLineEdit;
class QTreeWidget;

namespace cloudloom {

class ManualView;

/// The manual beside its contents, or beside what a search has found.
class ManualWindow : public QWidget {
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent);

    /// Takes a path in the repository, such as "docs/model.md#metrics".
    void open(const QString& path);

private:
    QWidget* makeSide();
    void showList();
    void markPlace();

    ManualView* m_view;
    QLineEdit* m_search;
    QTreeWidget* m_list;
    QAbstractItemDelegate* m_hitLook;
};

/// Puts the manual and its glossary in the Help menu. F1 opens the manual at the page about the workspace in front.
void addManual(MainWindow& window);

} // namespace cloudloom
