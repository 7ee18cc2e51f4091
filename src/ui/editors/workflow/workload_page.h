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

    /// The graph for a workflow, and the table for a trace.
    void showFittingView();

private:
    SheetView* makeSheet(const char* name, ObjectKind kind, const std::string& matrix, const QString& emptyText);
    void addSearch();
    /// Its tab is there only while the scenario has workflows.
    SheetView* addWorkflowsTab();
    /// Selects all the matches, or with `next` the one after the selected task.
    void search(const QString& text, bool next);

    WorkflowCanvas* m_canvas;
    SheetView* m_tasks;
};

} // namespace cloudloom
