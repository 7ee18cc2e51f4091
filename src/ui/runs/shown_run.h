#pragma once

#include "engine/watch/monitor.h"
#include "ui/document/document.h"

namespace cloudloom {

/// The run that the charts and tables show: one in progress, one just ended, or one from the history.
class ShownRun : public QObject {
    Q_OBJECT

public:
    explicit ShownRun(Document& document, QObject* parent = nullptr);

    /// Null if there is none. While the run is live, its problem and solutions may still be missing.
    const Result* result() const { return m_result ? &*m_result : nullptr; }
    bool live() const { return m_live; }
    /// The scenario in the window would now give another result.
    bool stale() const { return m_stale; }
    const LiveFront& front() const { return m_front; }
    /// Its replications, or those so far.
    std::span<const DrawFigures> draws() const;

    /// The chosen one of the result's solutions. Null if it has none.
    const Solution* solution() const;
    int solutionIndex() const { return m_solution; }
    void chooseSolution(int index);
    /// Both are null unless there is a solution.
    std::shared_ptr<const Problem> problem() const { return solution() ? m_result->problem : nullptr; }
    std::shared_ptr<const Schedule> schedule() const { return solution() ? solution()->schedule : nullptr; }
    /// Small enough to be laid out and charted between two frames.
    bool isSmall() const;

    /// The document's selected task in problem(), or kNone.
    int selectedTask() const { return m_selectedTask; }
    void selectTask(int task);

    void clear();
    void show(Result result);
    void begin(const RunSettings& settings);
    void showBestSoFar(std::shared_ptr<const Problem> problem, Solution solution);
    void extend(const RunMonitor& monitor);
    void markStored(std::int64_t id);
    /// Says again what is shown, for a new window. A live run goes on.
    void announceAnew();

signals:
    /// As runChanged(), which follows, but announceAnew() leaves it out.
    void superseded();
    /// Another run is shown, or the live one has ended. The next two follow.
    void runChanged();
    void solutionChanged();
    /// The convergence record, the front, the bounds, the id or the staleness changed.
    void progressed();
    /// While the run is live.
    void drawsAdded();
    void selectedTaskChanged();

private:
    void announce();
    void findSelectedTask();
    void checkStaleness();

    Document& m_document;
    std::optional<Result> m_result;
    std::shared_ptr<const Scenario> m_scenario;
    LiveFront m_front;
    std::vector<DrawFigures> m_liveDraws;
    bool m_live = false;
    bool m_stale = false;
    int m_solution = 0;
    int m_selectedTask = kNone;
};

} // namespace cloudloom
