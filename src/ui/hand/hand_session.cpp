#include "ui/hand/hand_session.h"

#include "engine/run/pool.h"
#include "ui/common/strings.h"
#include "ui/hand/kept_plans.h"

#include <QFile>

#include <iterator>
#include <numeric>

namespace cloudloom {

namespace {

/// A run may have leased more VMs of a type, one after another, than the limit lets a plan name. Those that follow
/// each other then become one.
Schedule withinLimits(const Problem& problem, Schedule schedule)
{
    std::vector<int> sameAs(problem.vmCount());
    std::iota(sameAs.begin(), sameAs.end(), 0);
    for (const TypeInfo& type : problem.platform().types()) {
        if (type.vms.last - type.vms.first <= type.spec->limit)
            continue;
        std::vector<VmPlacement> leased;
        std::ranges::copy_if(schedule.placements, std::back_inserter(leased), [&](const VmPlacement& placed) {
            return placed.vm >= type.vms.first && placed.vm < type.vms.last;
        });
        std::ranges::stable_sort(leased, {}, &VmPlacement::from);
        std::vector<double> freeFrom(static_cast<std::size_t>(type.spec->limit));
        for (const VmPlacement& placed : leased) {
            const auto first = std::ranges::min_element(freeFrom);
            *first = placed.until;
            sameAs[placed.vm] = type.vms.first + static_cast<int>(first - freeFrom.begin());
        }
    }
    for (Attempt& ran : schedule.tasks)
        ran.vm = sameAs[ran.vm];
    return schedule;
}

} // namespace

class HandSession::Move final : public QUndoCommand {
public:
    Move(HandSession& session, const QString& name, std::string text)
        : QUndoCommand(name), m_session(session), m_other(std::move(text))
    {
    }

    void redo() override
    {
        m_session.m_resumed = false;
        m_session.show(std::exchange(m_other, m_session.m_text));
    }
    void undo() override { redo(); }

private:
    HandSession& m_session;
    std::string m_other;
};

HandSession::HandSession(Document& document, QObject* parent) : QObject(parent), m_document(document)
{
    connect(&document, &Document::superseded, this, &HandSession::resume);
    connect(&document, &Document::checkedChanged, this, &HandSession::follow);
    connect(&document, &Document::saved, this, [this] {
        const std::shared_ptr<const Scenario>& scenario = m_document.scenario();
        if (m_keptForEdited.scenario && sameModel(*m_keptForEdited.scenario, *scenario))
            m_keptForSaved = std::exchange(m_keptForEdited, {});
        else if (!m_keptForSaved.scenario || !sameModel(*m_keptForSaved.scenario, *scenario))
            m_keptForSaved = m_problem ? Kept{scenario, keptPlanFile(*scenario), {}} : Kept();
        keep();
    });
    follow();
}

void HandSession::resume()
{
    const std::shared_ptr<const Scenario>& scenario = m_document.scenario();
    m_history.clear();
    m_problem.reset();
    m_keptForSaved = m_keptForEdited = {};
    if (expandedCount(scenario->tasks) <= kMostTasks) {
        const QString file = keptPlanFile(*scenario);
        m_keptForSaved = {scenario, file, readKeptPlan(file)};
    }
    m_text = m_keptForSaved.text;
    m_storedText.clear();
    m_resumed = !m_text.empty();
}

void HandSession::keep()
{
    // A plan that does not fit stays where it last did, and a scenario without a plan costs nothing.
    if (isAnswer() || !m_problem || !m_remark.isEmpty() ||
        (m_text.empty() && m_keptForSaved.text.empty() && m_keptForEdited.text.empty()))
        return;
    const std::shared_ptr<const Scenario>& scenario = m_problem->sharedScenario();
    const auto isFor = [&](const Kept& kept) { return kept.scenario && sameModel(*kept.scenario, *scenario); };
    Kept& kept = isFor(m_keptForSaved) ? m_keptForSaved : m_keptForEdited;
    if (!isFor(kept)) {
        if (!kept.text.empty())
            keepPlan(kept.file, {});
        kept = {scenario, keptPlanFile(*scenario), {}};
    }
    // Unsaved edits may have led to a scenario that has a plan of its own.
    if (&kept == &m_keptForEdited && kept.text.empty() && QFile::exists(kept.file))
        return;
    if (kept.text != m_text && keepPlan(kept.file, m_text))
        kept.text = m_text;
}

bool HandSession::atRisk() const
{
    // Work that was recovered after a crash has never been saved.
    const bool saved = m_document.history().cleanIndex() >= 0;
    return !isAnswer() && !m_text.empty() && m_text != m_storedText && (m_text != m_keptForSaved.text || !saved);
}

void HandSession::followQuestion()
{
    const std::optional<Lesson>& lesson = m_document.scenario()->lesson;
    const bool wasAnswer = isAnswer();
    m_question = kNone;
    for (int index = 0; lesson && index < std::ssize(lesson->questions) && !isAnswer(); ++index) {
        if (lesson->questions[index].kind == QuestionKind::Plan)
            m_question = index;
    }
    if (isAnswer()) {
        m_history.clear();
        m_resumed = false;
        m_text = lesson->questions[m_question].answer;
    } else if (wasAnswer) {
        m_text = m_keptForEdited.text.empty() ? m_keptForSaved.text : m_keptForEdited.text;
    }
}

void HandSession::follow()
{
    followQuestion();
    // A move must leave the problem alive, since the chart that made it still refers to that.
    if (isAnswer() && m_problem && sameModel(m_problem->scenario(), *m_document.scenario()))
        return show(m_text);
    const auto checked = m_document.checked();
    if (hasServices(*m_document.scenario())) {
        m_problem.reset();
        m_remark = tr("A plan by hand places tasks on VMs, but this scenario has services and no tasks.");
        return show(m_text);
    }
    const bool tooLarge = checked && checked->problem && checked->problem->taskCount() > kMostTasks;
    m_problem =
        checked && checked->problem && !tooLarge ? withPoolFor(Leasing::LargestPool, checked->problem) : nullptr;
    m_remark = tooLarge ? tr("A plan by hand holds up to %1 tasks, and this scenario has %2.")
                              .arg(countText(kMostTasks), countText(checked->problem->taskCount()))
                        : tr("A plan by hand needs a scenario that can run. Open an example or a file, or draw one.");
    show(m_text);
}

void HandSession::show(const std::string& text)
{
    m_text = text;
    m_plan.reset();
    if (m_problem) {
        m_remark.clear();
        try {
            m_plan.emplace(*m_problem, m_text);
        } catch (const InputError& error) {
            m_plan.emplace(*m_problem);
            m_remark = tr("Your plan does not fit the scenario as it is now. %1").arg(error.what());
        }
        m_schedule = std::make_shared<const Schedule>(m_plan->simulated());
    }
    keep();
    emit changed();
}

void HandSession::change(const QString& name, const HandPlan& plan)
{
    if (plan == *m_plan)
        return;
    if (!isAnswer())
        return m_history.push(new Move(*this, name, plan.text()));
    m_document.edit(name, [&](Scenario& scenario) {
        Lesson& lesson = *scenario.lesson;
        lesson.page = static_cast<int>(lesson.steps.size()) + m_question;
        lesson.questions[m_question].answer = plan.text();
        lesson.questions[m_question].solved = false;
    });
}

bool HandSession::judgedByCost() const
{
    const std::string& objective =
        isAnswer() && m_document.scenario()->lesson ? m_document.scenario()->lesson->objective : m_objective;
    return objective == "cost" && m_problem && (m_problem->leases() || isAnswer());
}

std::vector<int> HandSession::offeredVms() const
{
    std::vector<int> offered;
    int lastType = kNone;
    for (int vm = 0; vm < m_problem->vmCount(); ++vm) {
        const VmInfo& info = m_problem->vm(vm);
        if (info.onDemand() && m_problem->usable(vm) && m_plan->tasksOn(vm).empty() &&
            (info.type == kNone || info.type != lastType)) {
            offered.push_back(vm);
            lastType = info.type;
        }
    }
    return offered;
}

void HandSession::takeOver(const Problem& problem, const Schedule& schedule)
{
    // By way of the ids, since the run numbers its VMs differently.
    change(tr("copy the plan of a run"),
           HandPlan(*m_problem, HandPlan(problem, withinLimits(problem, schedule)).text()));
}

RunSettings HandSession::settings() const
{
    const std::optional<Lesson>& lesson = m_document.scenario()->lesson;
    const bool asked = isAnswer() && lesson;
    return {.algorithm = kByHand,
            .arguments = {{"plan", m_plan->text()}},
            .objective = judgedByCost() ? "cost" : "makespan",
            .deadline = asked ? lesson->deadline : m_deadline,
            .budget = asked ? lesson->budget : m_budget};
}

void HandSession::setObjective(const std::string& objective)
{
    if (std::exchange(m_objective, objective) != objective)
        emit changed();
}

void HandSession::setLimits(double deadline, double budget)
{
    if (std::pair(m_deadline, m_budget) == std::pair(deadline, budget))
        return;
    m_deadline = deadline;
    m_budget = budget;
    emit changed();
}

} // namespace cloudloom
