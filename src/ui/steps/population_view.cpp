#include "ui/steps/population_view.h"

#include "ui/common/split.h"
#include "ui/common/widgets.h"
#include "ui/runs/run_text.h"
#include "ui/steps/population_charts.h"
#include "ui/steps/step_bar.h"

#include <QVBoxLayout>

namespace cloudloom {

PopulationView::PopulationView(QWidget* parent)
    : QWidget(parent),
      m_bar(new StepBar(this)),
      m_facts(plainLabel({}, "note", true)),
      m_genes(new GeneChart),
      m_diversity(new GenerationChart(GenerationChart::Diversity)),
      m_values(new GenerationChart(GenerationChart::Values))
{
    m_facts->setObjectName("generationFacts");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_bar);
    column->addWidget(m_facts);
    QSplitter* curves = split("generationCharts", Qt::Vertical, m_diversity, m_values, {4600, 5400});
    column->addWidget(split("generations", Qt::Horizontal, m_genes, curves, {5800, 4200}), 1);
    connect(m_bar, &StepBar::stepChanged, this, &PopulationView::showGeneration);
    for (const GenerationChart* chart : {m_diversity, m_values}) {
        connect(chart, &GenerationChart::generationChosen, this, [this](double number) {
            const std::vector<Generation>& all = m_replay->journal.generations();
            m_bar->setStep(static_cast<int>(
                std::ranges::lower_bound(all, std::llround(number), {}, &Generation::number) - all.begin()));
        });
    }
}

void PopulationView::setReplay(std::shared_ptr<const Replay> replay)
{
    m_replay = std::move(replay);
    m_diversity->setReplay(*m_replay);
    m_values->setReplay(*m_replay);
    m_bar->setCount(static_cast<int>(m_replay->journal.generations().size()));
}

void PopulationView::showGeneration(int step)
{
    const Generation& generation = m_replay->journal.generations()[step];
    const RunSettings& settings = m_replay->result.settings;
    m_bar->setCaption(tr("Generation %1 of %2")
                          .arg(countText(generation.number), countText(m_replay->journal.generations().back().number)));
    m_facts->setText(tr("Diversity: on average, two plans put %1 of the tasks on different VMs. Best: %2. Mean: %3. "
                        "Evaluations: %4.")
                         .arg(quantityText(generation.diversity, Unit::Share),
                              valueText(settings, generation.values.front()), valueText(settings, generation.meanValue),
                              countText(generation.evaluations)));
    m_genes->setGeneration(m_replay->journal.searched, generation, objectiveUnit(settings));
    m_diversity->setCursorAt(generation.number);
    m_values->setCursorAt(generation.number);
}

} // namespace cloudloom
