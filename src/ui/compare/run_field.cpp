#include "ui/compare/run_field.h"

#include "ui/runs/algorithm_chooser.h"

namespace cloudloom {

RunField::RunField(Document& document, QObject* parent) : QObject(parent), m_open(document)
{
    m_frame.setSingleShot(true);
    m_frame.setInterval(40);
    connect(&m_frame, &QTimer::timeout, this, [this] {
        judge();
        emit progressed();
    });
    connect(&document, &Document::superseded, this, &RunField::leaveUnlessOpen);
    connect(&document, &Document::changed, this, [this] {
        const bool stale = isRace() && !isOpen(*m_raced) && !isOpen(*m_document.scenario());
        if (std::exchange(m_stale, stale) != stale)
            m_frame.start();
    });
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

void RunField::clear(std::shared_ptr<const Scenario> scenario)
{
    m_labels.clear();
    m_raced.reset();
    m_stale = false;
    m_interrupted.reset();
    // This stops the runs, which still enter the history.
    m_document.replace(std::move(scenario));
}

bool RunField::isOpen(const Scenario& scenario) const
{
    return sameModel(scenario, *m_open.scenario());
}

void RunField::leaveUnlessOpen()
{
    const auto ofOpen = [this](const Result* run) { return run->problem && isOpen(run->problem->scenario()); };
    if (size() == 0 || (isRace() && (isOpen(*m_raced) || isOpen(*m_document.scenario()))) ||
        std::ranges::any_of(results(), ofOpen))
        return;
    const auto interrupted = running() ? std::optional(m_raced->name) : std::nullopt;
    clear(std::make_shared<Scenario>());
    m_interrupted = interrupted;
    judge();
    emit replaced();
}

void RunField::judge()
{
    m_standings = Standings(results(), isRace());
    if (running())
        std::ranges::fill(m_standings.ranks, 0);
}

void RunField::race(const std::vector<RunSettings>& entrants, bool allPull, const RunController& pacer)
{
    std::shared_ptr<const Scenario> scenario = m_open.scenario();
    if (allPull) {
        auto pulling = std::make_shared<Scenario>(*scenario);
        pulling->network.edgeData = EdgeData::Pull;
        scenario = pulling;
    }
    clear(scenario);
    m_raced = m_open.scenario();
    for (const RunSettings& settings : entrants) {
        RunController& controller = m_entrants[size()]->controller;
        controller.setStepSeconds(pacer.stepSeconds());
        controller.setShowSeconds(pacer.presentedSeconds());
        controller.setPresenting(pacer.presentedSeconds() > 0);
        controller.start(settings);
        m_labels.push_back({.settings = settings});
    }
    judge();
    emit replaced();
}

void RunField::show(const std::vector<Result>& results, const QStringList& names)
{
    clear(std::make_shared<Scenario>());
    for (const Result& result : results) {
        run(size()).show(result);
        m_labels.push_back({names[size()], result.settings, result.id});
    }
    judge();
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

Names RunField::titlesAsText() const
{
    Names names;
    for (const QString& title : titles())
        names.push_back(title.toStdString());
    return names;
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

RunList RunField::results() const
{
    // A run that was refused has none.
    static const Result none;
    RunList results(size());
    for (int index = 0; index < size(); ++index)
        results[index] = run(index).result() ? run(index).result() : &none;
    return results;
}

} // namespace cloudloom
