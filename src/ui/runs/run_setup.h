#pragma once

#include "model/result/result.h"
#include "ui/common/parameter_form.h"
#include "ui/runs/algorithm_chooser.h"

#include <QLabel>

namespace cloudloom {

/// The settings of the next run. The algorithm and the objective have boxes of their own, for the run bar.
class RunSetup : public QWidget {
    Q_OBJECT

public:
    explicit RunSetup(Document& document, QWidget* parent = nullptr);

    /// The caller gives both a place.
    AlgorithmChooser* algorithmBox() const { return m_algorithm; }
    QComboBox* objectiveBox() const { return m_objective; }

    RunSettings settings() const { return settingsFor(m_algorithm->algorithm()); }
    /// With the parameters that were last set for it.
    RunSettings settingsFor(const Algorithm& algorithm) const;
    void setSettings(const RunSettings& settings);
    /// Why these settings cannot run; empty if they can.
    QString fault() const;
    /// The part of fault() that does not depend on the scenario.
    QString formFault() const;

signals:
    void changed();
    /// The user has chosen something whose settings are here.
    void wanted();

private:
    void showAlgorithm();
    void showUsualBudget();
    void showSections();
    bool weighted() const;
    std::string objectiveText() const;
    void setObjective(const std::string& objective);

    AlgorithmChooser* m_algorithm;
    QComboBox* m_objective;
    QLabel* m_name;
    QLabel* m_summary;
    QLabel* m_source;
    ParameterForm* m_parameters;
    ParameterForm* m_weights;
    ParameterForm* m_limits;
    ParameterForm* m_constraints;
    ParameterForm* m_seed;
    /// What was last set for each algorithm.
    std::map<std::string, Arguments> m_arguments;
};

} // namespace cloudloom
