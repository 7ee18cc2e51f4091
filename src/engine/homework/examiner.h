#pragma once

#include "engine/explain/quiz.h"

#include <cstdint>

namespace cloudloom {

constexpr int kScriptMemoryMB = 256;

/// How one answer did.
struct Grade {
    /// Of the question's points, from 0 to 1.
    double share = 0;
    /// Why, in sentences that do not give the right answer away.
    std::string remark;
};

/// Grades answers to one question on one instance. It does its runs as it is made, and any thread may then ask it.
class Examiner {
public:
    /// `unseenSeed` decides the instances of a script. Throws InputError if the question is at fault.
    Examiner(std::shared_ptr<const Scenario> scenario, int question, std::uint64_t unseenSeed,
             const Progress& progress);

    /// Any text may be given. Throws only Cancelled.
    Grade grade(const std::string& answer, const Progress& progress) const;

    /// Of a number, a choice or a rank.
    const AnswerKey& key() const { return m_key; }
    /// The right answer in a sentence, or what a plan or a script is held against.
    std::string solution() const;

private:
    struct Trial {
        std::shared_ptr<const Scenario> scenario;
        double reference = 0;
        bool optimal = false;
    };

    const Question& question() const { return m_scenario->lesson->questions[m_question]; }
    Trial trialOn(std::shared_ptr<const Scenario> scenario, const Progress& progress) const;
    double shareFor(double value, const Trial& trial) const;
    Grade gradeNumber(std::string_view answer) const;
    Grade gradeItems(const std::string& answer) const;
    Grade gradePlan(const std::string& answer, const Progress& progress) const;
    Grade gradeScript(const std::string& answer, const Progress& progress) const;

    std::shared_ptr<const Scenario> m_scenario;
    int m_question;
    AnswerKey m_key;
    std::vector<Trial> m_trials;
};

/// What stands beside the field for a number, in English. A share is given in per cent.
std::string answerUnit(Unit unit);

/// The items of the answer to a rank, or the one of a choice.
Names answerItems(const std::string& answer);

/// Runs a student's script as marking does: as Lua, in the sandbox, within the question's limits.
/// The result has an error in place of an answer if the script fails or misses a limit. Throws only Cancelled.
Result runAnswerScript(const std::shared_ptr<const Scenario>& scenario, const Question& question,
                       const std::string& script, const Progress& progress);

/// The value of the lesson's objective, with its unit.
std::string objectiveText(const Lesson& lesson, double value);

} // namespace cloudloom
