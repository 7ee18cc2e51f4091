#pragma once

#include "engine/analysis/host_history.h"

#include <memory>

namespace cloudloom {

/// What a host does from a time on, until its next span.
struct LoadSpan {
    double from = 0;
    float utilisation = 0;
    bool on = false;
    bool overloaded = false;
};

struct HostLane {
    int host = kNone;
    double top = 0;
    double height = 1;
    double secondsOn = 0;
    /// The last is off, and begins at the end of the run.
    std::vector<LoadSpan> spans;
    /// From and to, by time. Those that touch are one.
    std::vector<std::pair<double, double>> overloads;

    /// The index of the span that holds a time.
    std::size_t spanAt(double time) const;
};

/// A schedule of services, arranged for drawing. It may be made on any thread.
class HostTimeline {
public:
    /// Up to so many hosts are all shown, each in its place in the file.
    static constexpr int kFewHosts = 40;

    /// Throws Cancelled.
    HostTimeline(std::shared_ptr<const Problem> problem, std::shared_ptr<const Schedule> schedule,
                 const Progress& progress = {});

    const Problem& problem() const { return *m_problem; }
    const Schedule& schedule() const { return *m_schedule; }
    const HostInfo& host(int host) const { return m_problem->platform().hosts()[host]; }
    int hostCount() const { return static_cast<int>(m_laneOf.size()); }
    double duration() const { return m_problem->timeOfStep(m_problem->loadSteps()); }
    /// The nearest time at which the run still goes on. Nothing stands for its end.
    double within(std::optional<double> time) const;

    /// Of many hosts, only those that were ever on, the longest first. Those that were on only briefly are thin.
    const std::vector<HostLane>& lanes() const { return m_lanes; }
    double height() const { return m_lanes.back().top + m_lanes.back().height; }
    /// Null if there is none.
    const HostLane* laneOf(int host) const;
    const HostLane* laneAt(double height) const;
    std::span<const HostLane> lanesBetween(double top, double bottom) const;
    std::size_t overloadCount() const { return m_overloadCount; }

    std::span<const Stay> staysOf(int vm) const;
    /// The host that serves its demand. kNone once the VM is gone.
    int hostOf(int vm, double time) const;
    /// Those that begin, go on or end between the two times.
    std::vector<const Migration*> migrationsBetween(double from, double to, std::size_t most) const;

    /// The hosts that are on at some time of a step, with kNone for a free place. From one step to the next a host
    /// keeps its place, unless the places have become fewer.
    std::span<const int> racksIn(int step) const { return m_racks[m_racks.size() == 1 ? 0 : step]; }

private:
    void arrangeLanes();
    void arrangeRacks(const Progress& progress);

    std::shared_ptr<const Problem> m_problem;
    std::shared_ptr<const Schedule> m_schedule;
    std::vector<HostLane> m_lanes;
    std::vector<int> m_laneOf;
    std::vector<Stay> m_stays;
    std::vector<std::vector<int>> m_racks;
    double m_longestMigration = 0;
    std::size_t m_overloadCount = 0;
};

/// The index of the VM with this id, or kNone.
int findService(const Problem& problem, const std::string& id);

} // namespace cloudloom
