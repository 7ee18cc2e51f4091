#pragma once

#include "ui/editors/canvas/canvas.h"

#include <QMenu>

class QLabel;

namespace cloudloom {

class Playback;

/// The tasks and their edges, coloured by the shown schedule for as long as that is of this scenario.
class WorkflowCanvas : public Canvas {
    Q_OBJECT

public:
    WorkflowCanvas(Document& document, Playback& playback, QWidget* parent = nullptr);

    void addTask() { addAt(visibleArea().center()); }
    QAction* criticalPathAction() const { return m_criticalPath; }

protected:
    Diagram build() override;
    bool takes(const Scenario& fragment) const override { return !fragment.tasks.empty(); }
    void forgetPositions(Layout& layout) const override { layout.tasks.clear(); }
    Outlook connecting(int from, int to) const override;
    void connectShapes(int from, int to, QPointF point) override;
    void addAt(QPointF point) override;
    void extendMenu(QMenu& menu, QPointF point) override;
    void showEvent(QShowEvent* event) override;

private:
    void showSchedule();
    void showCriticalPath();

    Playback& m_playback;
    QAction* m_criticalPath;
    QLabel* m_caption;
    TaskGraph m_graph;
    /// The problem that was last compared with the scenario, and whether it is of the same model.
    std::weak_ptr<const Problem> m_compared;
    bool m_current = false;
};

} // namespace cloudloom
