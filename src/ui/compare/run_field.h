#pragma once

#include "ui/runs/run_controller.h"

namespace cloudloom {

/// The runs that stand side by side: algorithms that race on one scenario, or runs from the history.
class RunField : public QObject {
    Q_OBJECT

public:
    static constexpr int kMostRuns = 12;

    /// It shares the selected task with `document`, and nothing else.
    explicit RunField(Document& document, QObject* parent = nullptr);

    /// All start at once, and each is stored.
    void race(std::shared_ptr<const Scenario> scenario, const std::vector<RunSettings>& entrants, double stepSeconds);
    /// A run with an empty name goes by its algorithm.
    void show(const std::vector<Result>& results, const QStringList& names);
    void stop();
    bool running() const;

    int size() const { return static_cast<int>(m_labels.size()); }
    /// No two are equal.
    QStringList titles() const;
    /// There are always kMostRuns. Those past size() are empty.
    ShownRun& run(int index) const { return m_entrants[index]->run; }
    std::vector<const Result*> results() const;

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

    Document m_document;
    std::vector<std::unique_ptr<Entrant>> m_entrants;
    std::vector<Label> m_labels;
    QTimer m_frame;
};

} // namespace cloudloom
