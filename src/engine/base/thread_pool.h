#pragma once

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <functional>
#include <future>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

namespace cloudloom {

/// So many threads or, for 0, one for each core.
int threadsOrAllCores(int threads);

/// The engine's one way to run work in parallel. A generation can take less time than starting or waking a thread, so
/// the threads stay, and watch for the next round for a moment before they sleep.
class ThreadPool {
public:
    ThreadPool() = default;
    ThreadPool(const ThreadPool&) = delete;
    ThreadPool& operator=(const ThreadPool&) = delete;
    ~ThreadPool();

    /// Calls work(index, thread) for each index under `count`, on up to so many threads. Each thread begins with the
    /// index of its own number, and the caller is thread 0. For a result that does not depend on the threads, keep
    /// results by index and only scratch space by thread.
    /// A thread that throws takes no more work. Once all have ended, this throws what the first of them threw.
    void forEach(int count, int threads, auto&& work)
    {
        threads = std::min(threads, count);
        if (threads <= 1) {
            for (int index = 0; index < count; ++index)
                work(index, 0);
            return;
        }
        std::atomic<int> next = threads;
        runOnEach(threads, [&](int thread) {
            for (int index = thread; index < count; index = next++)
                work(index, thread);
        });
    }

private:
    struct Worker {
        /// Empty dismisses it.
        std::packaged_task<void()> task;
        std::atomic<bool> busy = false;
        std::thread thread;
    };

    void runOnEach(int threads, const std::function<void(int)>& work);
    void serve(Worker& worker);
    void setBusy(Worker& worker, bool busy);
    void awaitBusy(const Worker& worker, bool busy);

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::vector<std::unique_ptr<Worker>> m_workers;
};

} // namespace cloudloom
