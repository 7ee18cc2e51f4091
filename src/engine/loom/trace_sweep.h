#pragma once

#include "engine/loom/congestion.h"

namespace cloudloom {

/// The work of a sweep is counted in steps of a resource profile, and other work as so many steps as take as long.
inline constexpr std::int64_t kWorkPerEvaluation = 500;

/// Consecutive tasks of a timetable. They can be moved without a look at the others, and so on a thread of their own,
/// as long as they take no new room outside the segment's time.
struct Segment {
    std::size_t first = 0;
    std::size_t count = 0;
    double from = 0;
    double until = kInfinity;
    /// The earlier tasks that are still running at `from`.
    std::vector<TimedTask> running;
};

/// The segments that begin at these places, which rise from 0.
std::vector<Segment> segmentsOf(const Timetable& timetable, std::span<const std::size_t> firsts);

struct SweepSettings {
    const Trace& trace;
    const TaskPenalties& penalties;
    const Congestion& congestion;
    /// Of the whole timetable. A segment gets its part by its effort.
    double work;
    /// The temperature of a move, in areas of the larger task that it moves.
    double heat;
};

/// Anneals a segment in one pass from its first task to its last, and returns by how much the sum of the penalties has
/// changed. It touches no other task. Once all segments are done, the timetable needs sortByStart.
/// Throws Cancelled, and then changes nothing.
double sweepSegment(Timetable& timetable, const Segment& segment, const SweepSettings& settings, std::uint64_t seed,
                    const Progress& stop);

} // namespace cloudloom
