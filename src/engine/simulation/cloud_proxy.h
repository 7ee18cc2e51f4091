#pragma once

#include "engine/simulation/cloud.h"

#include <span>

namespace cloudloom {

/// Passes everything on to another cloud. A subclass overrides apply to see a dispatcher's actions.
class CloudProxy : public Cloud {
public:
    bool apply(const CloudAction& action) override { return m_cloud->apply(action); }
    double now() const override { return m_cloud->now(); }
    VmState state(int vm) const override { return m_cloud->state(vm); }
    double upFrom(int vm) const override { return m_cloud->upFrom(vm); }
    std::span<const int> liveVms() const override { return m_cloud->liveVms(); }
    const Resources& held(int vm) const override { return m_cloud->held(vm); }
    bool hasRoom(int task, int vm) const override { return m_cloud->hasRoom(task, vm); }
    bool accepts(int task, int vm) const override { return m_cloud->accepts(task, vm); }
    int firstWithRoom(int task, int fromVm) const override { return m_cloud->firstWithRoom(task, fromVm); }
    int mostFreeCores() const override { return m_cloud->mostFreeCores(); }
    bool holdsDataset(int vm, int dataset) const override { return m_cloud->holdsDataset(vm, dataset); }
    std::span<const int> holdersOf(int dataset) const override { return m_cloud->holdersOf(dataset); }
    const Services* services() const override { return m_cloud->services(); }

protected:
    void standFor(Cloud& cloud) { m_cloud = &cloud; }

private:
    Cloud* m_cloud = nullptr;
};

} // namespace cloudloom
