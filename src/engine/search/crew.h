#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <future>
#include <mutex>
#include <thread>
#include <vector>

namespace cloudloom {

/// Threads that stay for many short rounds of work. A generation can take less time than starting or waking a thread,
/// so they watch for the next round for a moment before they sleep.
class Crew {
public:
    Crew() = default;
    Crew(const Crew&) = delete;
    Crew& operator=(const Crew&) = delete;
    ~Crew();

    /// Calls `work` with 0 to `members` - 1 at the same time, 0 on this thread. Once all have ended, it throws what
    /// the first of them threw.
    void run(int members, const std::function<void(int)>& work);

private:
    struct Helper {
        /// Empty dismisses it.
        std::packaged_task<void()> task;
        std::atomic<bool> busy = false;
        std::thread thread;
    };

    void serve(Helper& helper);
    void setBusy(Helper& helper, bool busy);
    void awaitBusy(const Helper& helper, bool busy);

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::vector<std::unique_ptr<Helper>> m_helpers;
};

} // namespace cloudloom
