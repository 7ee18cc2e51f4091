#pragma once

#include "ui/compare/run_field.h"
#include "ui/runs/run_setup.h"
#include "ui/shell/handover.h"

#include <QAction>

class QCheckBox;
class QListWidget;
class QPushButton;

namespace cloudloom {

/// Picks the algorithms of a race, and starts and stops it.
class RaceForm : public QWidget, public Handover {
    Q_OBJECT

public:
    /// The race takes its objective, limits, seed and parameters from `setup`, and its pace from `pacer`.
    RaceForm(Document& document, RunSetup& setup, const RunController& pacer, RunField& field,
             QWidget* parent = nullptr);

    /// Starts the race, or stops the one that runs.
    QAction* raceAction() const { return m_race; }

    std::any handOver() override;
    void takeOver(const std::any& state) override;

private:
    void listAlgorithms();
    void shareLimits();
    void tick(const QStringList& ids);
    QStringList ticked() const;
    /// Where the user has left the ticks alone: queue policies for a trace, and one of each kind for the rest.
    void suitScenario();
    /// Lists only the algorithms and the settings of the scenario's kind of work.
    void suitWork();
    bool onServices() const { return hasServices(*m_document.scenario()); }
    std::vector<RunSettings> entrants() const;
    /// Whether dispatchers would pull their edge data while planners push theirs.
    bool unfair() const;
    void showState();
    void start();

    Document& m_document;
    RunSetup& m_setup;
    const RunController& m_pacer;
    RunField& m_field;
    QListWidget* m_list;
    LimitsForm* m_limits;
    ParameterForm* m_budget;
    QCheckBox* m_pull;
    QAction* m_race;
    QPushButton* m_start;
    QLabel* m_lack;
};

} // namespace cloudloom
