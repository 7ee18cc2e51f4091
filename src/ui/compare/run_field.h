#pragma once

#include "engine/comparison/standings.h"
#include "ui/runs/run_controller.h"

#include <QStringList>

namespace cloudloom {

/// The runs that stand side by side: algorithms that race on one scenario, or runs from the history.
class RunField : public QObject {
    Q_OBJECT

public:
    static constexpr int kMostRuns = 12;

    /// It shares the selected task with `document`. When that opens a scenario that none of the runs is of, they stop
    /// and go.
    explicit RunField(Document& document, QObject* parent = nullptr);

    /// On the open scenario, in which all may be made to pull their edge data. All start at once, and each is stored.
    void race(const std::vector<RunSettings>& entrants, bool allPull, double stepSeconds);
    /// A run with an empty name goes by its algorithm.
    void show(const std::vector<Result>& results, const QStringList& names);
    void stop();
    bool running() const;
    bool isRace() const { return m_raced != nullptr; }
    bool ofServices() const { return isRace() ? hasServices(*m_raced) : allOnServices(results()); }
    /// The open scenario has been edited since the race.
    bool stale() const { return m_stale; }
    /// The name of the scenario whose race was stopped by the opening of another, until other runs stand here.
    const std::optional<std::string>& interrupted() const { return m_interrupted; }

    int size() const { return static_cast<int>(m_labels.size()); }
    /// No two are equal.
    QStringList titles() const;
    /// There are always kMostRuns. Those past size() are empty.
    ShownRun& run(int index) const { return m_entrants[index]->run; }
    RunList results() const;
    Names titlesAsText() const;
    /// As of the last signal. While the race runs, nobody wins.
    const Standings& standings() const { return m_standings; }

signals:
    /// Other runs stand here now.
    void replaced();
    /// Any of them has changed. It comes at most once a frame.
    void progressed();
    void stored();
    void notStored(const std::shared_ptr<cloudloom::UnstoredRun>& run);
    void failed(const QString& message);

private:
    struct Entrant {
        explicit Entrant(Document& document) : run(document), controller(document, run) {}

        ShownRun run;
        RunController controller;
    };

    struct Label {
        QString name;
        RunSettings settings;
        std::int64_t id = 0;
    };

    void clear(std::shared_ptr<const Scenario> scenario);
    void leaveUnlessOpen();
    bool isOpen(const Scenario& scenario) const;
    void judge();

    Document& m_open;
    Document m_document;
    /// The open scenario, as it was when the race started.
    std::shared_ptr<const Scenario> m_raced;
    bool m_stale = false;
    std::optional<std::string> m_interrupted;
    Standings m_standings;
    std::vector<std::unique_ptr<Entrant>> m_entrants;
    std::vector<Label> m_labels;
    QTimer m_frame;
};

} // namespace cloudloom
