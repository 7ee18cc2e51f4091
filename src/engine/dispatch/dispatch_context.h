#pragma once

#include "engine/dispatch/beliefs.h"
#include "engine/dispatch/queue_order.h"
#include "engine/simulation/dispatcher.h"
#include "model/base/progress.h"

namespace cloudloom {

class Random;

/// Which of the VMs with room a queue policy takes.
enum class Pick { Fastest, First, Random };

/// When and where a dispatcher expects a task to run.
struct Booking {
    int task = kNone;
    int vm = kNone;
    double start = 0;
    double finish = 0;
};

/// Why it is a task's turn, under a policy that does not go by arrival and by the tasks' own estimates alone.
struct QueueTurn {
    struct Job {
        int task;
        JobSize size;
    };

    Job own;
    QueueOrder order;
    /// It is the first of those that can overtake, and not the head.
    bool backfills;
    /// The first of the queue in that order.
    std::vector<Job> ahead;
    /// See RunTimeHistory. Infinite without a prediction.
    double predictedWork;
};

/// Hears the facts behind a queue policy's choices. Putting them into words is the listener's business.
class QueueListener {
public:
    /// The most bookings that a policy needs to list.
    static constexpr int kMostListed = 30;

    virtual ~QueueListener() = default;

    virtual bool wantsMore() const = 0;
    /// Comes before the task is picked, reserved for, or overtakes.
    virtual void hasTurn(const QueueTurn& turn, double now) = 0;
    /// A task has outlived its prediction, and is now expected to run until this finish.
    virtual void corrected(const Booking& running, bool toEstimate, double now) = 0;
    /// The task is about to start on the VM that this rule gave.
    virtual void picked(int task, int vm, Pick pick, const Cloud& cloud) = 0;
    /// The head of the queue has to wait. `running` has what is on its VM, by expected finish.
    virtual void reserved(const Booking& head, std::span<const Booking> running, const Cloud& cloud) = 0;
    /// The task is about to start ahead of the head that was last reserved for.
    virtual void overtakes(const Booking& task) = 0;
    /// A new task has to wait. The promises go from its own back to the oldest.
    virtual void promised(std::span<const Booking> promises, double now) = 0;
};

/// What a dispatcher that knows only the present works with, in place of a Context. It outlives the dispatcher.
struct DispatchContext {
    const Beliefs& beliefs;
    const Arguments& arguments;
    Random& random;
    /// A loop that may run long without an action checks it.
    const Progress& progress;
    QueueListener* listener = nullptr;

    bool watched() const { return listener && listener->wantsMore(); }
};

} // namespace cloudloom
