#pragma once

#include "ui/document/document.h"

#include <QEvent>
#include <QList>

class QAction;
class QDockWidget;

namespace cloudloom {

class EditorPage;
class GeneratorDialog;
class InfrastructurePage;
class MainWindow;
class PropertiesPanel;
class WorkloadPage;

/// Gives a window its editors: the Infrastructure and Workload workspaces, their docks, the Edit menu and saving.
class Editing : public QObject {
    Q_OBJECT

public:
    explicit Editing(MainWindow& window);

    /// Goes to the object and its field.
    void showCause(const Diagnostic& diagnostic);

protected:
    bool eventFilter(QObject* target, QEvent* event) override;

private:
    /// Null in other workspaces.
    EditorPage* page() const;
    void buildDocks();
    void buildEditMenu();
    void followWorkspace();
    void followHistory();
    void enableActions();
    void showGenerators(const std::string& id);

    MainWindow& m_window;
    Document& m_document;
    InfrastructurePage* m_infrastructure;
    WorkloadPage* m_workload;
    PropertiesPanel* m_properties;
    QDockWidget* m_propertiesDock = nullptr;
    QDockWidget* m_problemsDock = nullptr;
    /// The tab that was in front before Properties was.
    QDockWidget* m_coveredDock = nullptr;
    GeneratorDialog* m_generators = nullptr;
    QList<QAction*> m_needSelection;
    QList<QAction*> m_needPage;
};

} // namespace cloudloom
