#pragma once

#include "engine/experiment/experiment.h"

namespace cloudloom {

/// A setting that can be swept.
struct SweepTarget {
    enum Kind { Tasks, Vms, Clusters, Factor, Instance, OfUncertainty, OfGenerator, OfAlgorithm };

    Kind kind;
    /// As Sweep::setting spells it.
    std::string setting;
    /// The id of the generator or the algorithm.
    std::string owner;
    FieldInfo field;

    std::string name() const { return field.label.empty() ? field.key : field.label.str(); }
    /// For a list; and for an axis, with the unit.
    std::string label() const;
    std::string title() const;
    bool needsTasks() const { return kind == Tasks || kind == Clusters || kind == Factor || kind == OfUncertainty; }
    bool appliesTo(const ExperimentInput& input) const;
    bool appliesTo(const Entrant& entrant) const;
};

/// Those that apply to something in the experiment.
std::vector<SweepTarget> sweepTargetsOf(const Experiment& experiment);
/// Throws InputError, naming what can be swept. The entrants' scripts say what their parameters take. One that none of
/// them declares takes any number, so that a draft can hold its sweep; Design refuses that.
SweepTarget findSweepTarget(std::string_view setting, const std::vector<Entrant>& entrants = {});

/// Reads "1000, 2500, 5000", in which an entry may be a range such as "10:50:10". Throws InputError.
Sweep parseSweep(std::string_view setting, std::string_view values, const std::vector<Entrant>& entrants = {});
/// Throws InputError if there is no value, or one that is repeated or not allowed.
void checkSweep(const Sweep& sweep, const FieldInfo& field);
/// The text that parseSweep reads back.
std::string sweepValuesText(const Sweep& sweep);

} // namespace cloudloom
