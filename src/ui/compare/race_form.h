#pragma once

#include "ui/compare/run_field.h"
#include "ui/runs/run_setup.h"

class QCheckBox;
class QListWidget;
class QPushButton;

namespace cloudloom {

/// Picks the algorithms of a race, and starts and stops it.
class RaceForm : public QWidget {
    Q_OBJECT

public:
    /// The race takes its objective, seed and parameters from `setup`, and its pace from `pacer`.
    RaceForm(Document& document, RunSetup& setup, const RunController& pacer, RunField& field,
             QWidget* parent = nullptr);

private:
    void listAlgorithms();
    std::vector<const Algorithm*> entrants() const;
    /// Whether dispatchers would pull their edge data while planners push theirs.
    bool unfair() const;
    void showState();
    void start();

    Document& m_document;
    RunSetup& m_setup;
    const RunController& m_pacer;
    RunField& m_field;
    QListWidget* m_list;
    ParameterForm* m_budget;
    QCheckBox* m_pull;
    QPushButton* m_start;
    QLabel* m_lack;
};

} // namespace cloudloom
