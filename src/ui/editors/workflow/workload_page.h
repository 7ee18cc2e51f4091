#pragma once

#include "ui/editors/editor_page.h"

namespace cloudloom {

class Playback;
class SheetView;
class WorkflowCanvas;

class WorkloadPage : public EditorPage {
    Q_OBJECT

public:
    WorkloadPage(Document& document, Playback& playback);

    /// The graph for a workflow, and the table for a trace or for services.
    void showFittingView();
    /// Services are VMs, and so belong to both editors.
    bool shows(ObjectKind kind) const;

private:
    SheetView* makeSheet(const char* name, ObjectKind kind, const std::string& matrix, const QString& emptyText);
    void addSearch();
    /// Its tab is there only while the scenario has workflows.
    SheetView* addWorkflowsTab();
    void addServicesTab();
    /// Services take the place of the tabs and tools for tasks, unless the scenario has tasks too.
    void followKindOfWork();
    /// Selects all the matches, or with `next` the one after the selected task.
    void search(const QString& text, bool next);

    WorkflowCanvas* m_canvas;
    SheetView* m_tasks;
    SheetView* m_services = nullptr;
    QList<QWidget*> m_taskViews;
    QList<QWidget*> m_taskTools;
};

} // namespace cloudloom
