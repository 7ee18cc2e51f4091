#pragma once

#include "ui/hosts/host_timeline.h"
#include "ui/runs/shown_run.h"
#include "ui/shell/handover.h"

namespace cloudloom {

/// The shown run of services, prepared for drawing, and the VM that the user follows through it.
class ShownServices : public QObject, public Handover {
    Q_OBJECT

public:
    ShownServices(ShownRun& run, QObject* parent);

    const ShownRun& run() const { return m_run; }
    /// Null unless a run of services is shown, and while it is being prepared.
    const std::shared_ptr<const HostTimeline>& timeline() const { return m_timeline; }
    /// kNone if there is none. The next run that has a VM of that id follows it too.
    int followedVm() const { return m_followedVm; }
    void follow(int vm);

    std::any handOver() override { return m_followedId; }
    void takeOver(const std::any& state) override;

signals:
    /// followedChanged() follows.
    void timelineChanged();
    void followedChanged();

private:
    void prepare();
    void show(std::shared_ptr<const HostTimeline> timeline);

    ShownRun& m_run;
    std::shared_ptr<const HostTimeline> m_timeline;
    std::string m_followedId;
    int m_followedVm = kNone;
    Job m_preparing;
};

} // namespace cloudloom
