#pragma once

#include "model/result/result.h"
#include "ui/common/parameter_form.h"
#include "ui/runs/algorithm_chooser.h"
#include "ui/runs/limits_form.h"
#include "ui/shell/handover.h"

#include <QLabel>

namespace cloudloom {

class ScriptChooser;
class ScriptShelf;
struct ObjectiveInfo;

/// The settings of the next run. The algorithm and the objective have boxes of their own, for the run bar.
class RunSetup : public QWidget, public Handover {
    Q_OBJECT

public:
    explicit RunSetup(Document& document, QWidget* parent = nullptr);

    /// The caller gives both a place.
    AlgorithmChooser* algorithmBox() const { return m_algorithm; }
    QComboBox* objectiveBox() const { return m_objective; }
    ScriptShelf& scripts() const { return *m_scripts; }

    RunSettings settings() const { return settingsFor(m_algorithm->algorithm()); }
    /// With the parameters that were last set for it.
    RunSettings settingsFor(const Algorithm& listed) const;
    void setSettings(const RunSettings& settings);
    /// For a trace, it chooses a queue policy and the mean response; after one, what was chosen before.
    void suit(const Scenario& scenario);
    /// The deadline and the budget, which hold for every algorithm. Runs of services have neither.
    GivenLimits limits() const { return m_constraints->given(); }
    void setLimits(const GivenLimits& limits);
    /// With the factors applied.
    double deadline() const { return m_services ? kAbsent : m_constraints->deadline(); }
    double budget() const { return m_services ? kAbsent : m_constraints->budget(); }
    /// Why these settings cannot run; empty if they can.
    QString fault() const;
    /// The part of fault() that holds for every algorithm.
    QString formFault() const;
    /// Why the algorithm's script or command cannot run; empty if it can, or if it has none.
    QString codeFault(const Algorithm& algorithm) const;
    /// Empty unless the algorithm plans for a deadline, and there is none. It can run all the same.
    QString deadlineAdvice(const Algorithm& algorithm) const;
    /// Asks before a command first starts. Later edits of its script are the user's own, and need no new consent.
    bool mayStart(const RunSettings& settings);

    std::any handOver() override;
    void takeOver(const std::any& state) override;
    void afterShowing(const std::any& state) override;

signals:
    void changed();
    /// The user has chosen something whose settings are here.
    void wanted();
    void editorWanted();

private:
    QWidget* makeScriptRow();
    /// Those that the user has set, with the script if the algorithm runs one.
    Arguments argumentsFor(const Algorithm& algorithm) const;
    void keepArguments(const Algorithm& algorithm, const Arguments& arguments);
    void showAlgorithm();
    void showUsualBudget();
    void showSections();
    void showScalingRows();
    void showUncertaintyRows();
    /// When the scenario turns from tasks to services or back, chooses what was last chosen for that kind of work.
    void followKindOfWork();
    bool suits(const ObjectiveInfo& objective) const;
    /// Lists those that suit the scenario, and leaves one that does not.
    void offerObjectives();
    bool weighted() const;
    std::string objectiveText() const;
    void setObjective(const std::string& objective);

    Document& m_document;
    AlgorithmChooser* m_algorithm;
    QComboBox* m_objective;
    QLabel* m_name;
    QLabel* m_summary;
    QLabel* m_source;
    ScriptShelf* m_scripts;
    ScriptChooser* m_script;
    /// The chosen algorithm, as its script declares it.
    Algorithm m_shown;
    /// The command that the user last agreed to, and the key of its open script.
    std::pair<std::string, QString> m_trusted;
    ParameterForm* m_parameters;
    ParameterForm* m_weights;
    ParameterForm* m_limits;
    LimitsForm* m_constraints;
    ParameterForm* m_uncertainty;
    ParameterForm* m_seed;
    /// What was last set for each algorithm.
    std::map<std::string, Arguments> m_arguments;
    /// What suit() replaced for a trace, where it did.
    std::string m_algorithmBeforeTrace;
    bool m_objectiveForTrace = false;
    bool m_services = false;
    /// The algorithm and the objective for the kind of work that the scenario does not have.
    std::pair<std::string, std::string> m_forOtherKind{"forecast", "energy"};
};

} // namespace cloudloom
