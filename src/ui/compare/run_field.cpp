#include "ui/compare/run_field.h"

#include "ui/runs/algorithm_chooser.h"

namespace cloudloom {

RunField::RunField(Document& document, QObject* parent) : QObject(parent)
{
    m_frame.setSingleShot(true);
    m_frame.setInterval(40);
    connect(&m_frame, &QTimer::timeout, this, &RunField::progressed);
    connect(&document, &Document::selectedTaskChanged, this,
            [this, &document] { m_document.selectTask(document.selectedTask()); });
    connect(&m_document, &Document::selectedTaskChanged, this,
            [this, &document] { document.selectTask(m_document.selectedTask()); });
    for (int index = 0; index < kMostRuns; ++index) {
        const Entrant& entrant = *m_entrants.emplace_back(std::make_unique<Entrant>(m_document));
        for (const auto signal : {&ShownRun::progressed, &ShownRun::solutionChanged}) {
            connect(&entrant.run, signal, this, [this] {
                if (!m_frame.isActive())
                    m_frame.start();
            });
        }
        connect(&entrant.controller, &RunController::stored, this, &RunField::stored);
        connect(&entrant.controller, &RunController::notStored, this, &RunField::notStored);
        connect(&entrant.controller, &RunController::refused, this, &RunField::failed);
    }
}

void RunField::race(std::shared_ptr<const Scenario> scenario, const std::vector<RunSettings>& entrants,
                    double stepSeconds)
{
    m_labels.clear();
    m_document.replace(std::move(scenario));
    for (const RunSettings& settings : entrants) {
        RunController& controller = m_entrants[size()]->controller;
        controller.setStepSeconds(stepSeconds);
        controller.start(settings);
        m_labels.push_back({.settings = settings});
    }
    emit replaced();
}

void RunField::show(const std::vector<Result>& results, const QStringList& names)
{
    m_labels.clear();
    m_document.replace(std::make_shared<Scenario>());
    for (const Result& result : results) {
        run(size()).show(result);
        m_labels.push_back({names[size()], result.settings, result.id});
    }
    emit replaced();
}

QStringList RunField::titles() const
{
    QStringList plain;
    for (const Label& label : m_labels)
        plain << (label.name.isEmpty() ? algorithmTitle(label.settings) : label.name);
    QStringList distinct = plain;
    for (int index = 0; index < size(); ++index) {
        if (plain.count(plain[index]) > 1)
            distinct[index] = tr("%1, run %2").arg(plain[index], QString::number(m_labels[index].id));
    }
    return distinct;
}

void RunField::stop()
{
    for (const auto& entrant : m_entrants)
        entrant->controller.stop();
}

bool RunField::running() const
{
    return std::ranges::any_of(m_entrants, [](const auto& entrant) { return entrant->controller.running(); });
}

std::vector<const Result*> RunField::results() const
{
    // A run that was refused has none.
    static const Result none;
    std::vector<const Result*> results(size());
    for (int index = 0; index < size(); ++index)
        results[index] = run(index).result() ? run(index).result() : &none;
    return results;
}

} // namespace cloudloom
