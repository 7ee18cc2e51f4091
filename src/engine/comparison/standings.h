#pragma once

#include "engine/analysis/objective.h"

namespace cloudloom {

using RunList = std::vector<const Result*>;

/// Who is ahead among runs that stand side by side. A run that misses its deadline or its budget never wins.
struct Standings {
    /// What keeps the runs from being ranked.
    enum class Mismatch { None, Tasks, Scenarios, Limits, Objectives, Draws, EdgeData };

    Standings() = default;
    /// A run that is ahead by pushing edge data which others had to pull wins only if the user has chosen that.
    explicit Standings(const RunList& runs, bool pushingChosen = false);

    bool wins(int run) const { return run < std::ssize(ranks) && ranks[run] == 1; }

    /// Over replications, at least one of them does.
    bool keepsLimits(int run) const { return run < std::ssize(kept) && kept[run] > 0; }

    /// All runs have replications. They then rank by the share of those that keep the limits, and then by their mean.
    bool replicated = false;
    /// For each run, the share of its replications that keep the limits; without those, 1 or 0.
    std::vector<double> kept;
    Mismatch mismatch = Mismatch::None;
    /// On services, the run with the best value has more overload or more migrations than another, so nobody wins.
    bool tradeOff = false;
    /// The runs that have an answer: by value those that keep the limits, then the others by their excess.
    std::vector<int> order;
    /// For each run, from 1; ties share one. 0 without an answer, and for all where nobody can win.
    std::vector<int> ranks;
};

/// Within what rounding may do to a sum over many tasks.
bool sameFigure(double a, double b);
bool hasLimits(const RunSettings& settings);
/// Some have an answer, and all of those are on services.
bool allOnServices(const RunList& runs);
/// Nothing for one that a later version stored.
std::optional<Objective> knownObjective(const RunSettings& settings);
/// More of the run's value is better.
bool maximises(const RunSettings& settings);

/// Who wins and who keeps the limits, or why nobody wins.
std::string verdictText(const Standings& standings, const RunList& runs, const Names& titles);
/// What makes the comparison less fair or less whole than it looks.
Names caveatsOf(const RunList& runs, const Names& titles);
/// The runs' own notes that neither the verdict nor the caveats repeat, in the language in which they ran.
Names otherNotesOf(const RunList& runs, const Names& titles);
/// Whether edges carry data, and every run pulled it.
bool allPull(const RunList& runs);

} // namespace cloudloom
