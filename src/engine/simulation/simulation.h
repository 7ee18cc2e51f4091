#pragma once

#include "engine/simulation/cloud.h"
#include "engine/simulation/world.h"
#include "model/base/progress.h"
#include "model/result/schedule.h"

#include <memory>

namespace cloudloom {

/// One life of a problem, exact and event by event. Its caller owns the loop:
///
///     while (const Events* events = simulation->advance())
///         simulation->cloud().apply(...);
class Simulation {
public:
    virtual ~Simulation() = default;

    /// Lets time pass up to the next instant that has events, which hold until the next call.
    /// Null once every task has finished, or if nothing more happens without an action.
    /// Throws std::runtime_error if tasks are killed so often that they can hardly ever finish.
    virtual const Events* advance() = 0;
    virtual Cloud& cloud() = 0;
    virtual bool allFinished() const = 0;
    /// Ends it. A task that has not finished has no VM in the record.
    virtual Schedule takeSchedule() = 0;
};

/// `destinations` has each task's VM, if that is known before time starts, or else nothing. It must outlive the
/// simulation, as must `progress`. That is reported to every few events and actions, so that even an instant with
/// millions of them ends in Cancelled at once.
std::unique_ptr<Simulation> beginSimulation(const World& world, std::span<const int> destinations, Progress& progress,
                                            std::span<const int> assignment = {});

} // namespace cloudloom
