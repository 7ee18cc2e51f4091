#pragma once

#include "ui/steps/replay.h"

#include <QWidget>

class QLabel;

namespace cloudloom {

class GeneChart;
class GenerationChart;
class StepBar;

/// A search's population and its diversity, generation by generation.
class PopulationView : public QWidget {
    Q_OBJECT

public:
    explicit PopulationView(QWidget* parent = nullptr);

    /// It must have generations.
    void setReplay(std::shared_ptr<const Replay> replay);

private:
    void showGeneration(int step);

    std::shared_ptr<const Replay> m_replay;
    StepBar* m_bar;
    QLabel* m_facts;
    GeneChart* m_genes;
    GenerationChart* m_diversity;
    GenerationChart* m_values;
};

} // namespace cloudloom
