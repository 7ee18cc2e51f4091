#pragma once

#include "model/problem/problem.h"
#include "model/result/schedule.h"

namespace cloudloom {

/// Where a simulation's services are. Its const side is what a policy may know: nothing of the loads to come.
class Services {
public:
    explicit Services(const Problem& problem);

    const Platform& platform() const { return m_problem.platform(); }
    /// From 0.
    int step() const { return m_step; }
    /// kNone once it is gone. While it moves, the source.
    int hostOf(int vm) const { return m_hostOf[vm]; }
    /// kNone unless it is moving.
    int targetOf(int vm) const { return m_moveOf[vm] == kNone ? kNone : m_migrations[m_moveOf[vm]].to; }
    /// Up to and including this step's. Empty for a VM without a load.
    std::span<const double> loadsSoFar(int vm) const;
    /// In MIPS.
    double demand(int vm) const { return m_problem.demandAt(vm, m_step); }
    /// The full sizes of the VMs that are on it, or on their way to it.
    const HostLoad& held(int host) const { return m_held[host]; }
    bool canTake(int host, int vm) const;

    /// Ends the moves that are over by then, and lets go the VMs whose loads have ended.
    void beginStep(int step);
    /// False if the host cannot take it. Throws std::logic_error if the model forbids the move for another reason.
    bool migrate(int vm, int host, double now);
    void finish(Schedule& schedule);

private:
    void hold(int vm, int host);

    const Problem& m_problem;
    int m_step = 0;
    std::vector<int> m_hostOf;
    /// Among m_migrations.
    std::vector<int> m_moveOf;
    std::vector<HostLoad> m_held;
    std::vector<Migration> m_migrations;
};

} // namespace cloudloom
