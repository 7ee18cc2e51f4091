#include "engine/base/thread_pool.h"

#include "model/base/stopwatch.h"

namespace cloudloom {

int threadsOrAllCores(int threads)
{
    return threads > 0 ? threads : static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U));
}

ThreadPool::~ThreadPool()
{
    for (const auto& worker : m_workers) {
        worker->task = {};
        setBusy(*worker, true);
        worker->thread.join();
    }
}

void ThreadPool::runOnEach(int threads, const std::function<void(int)>& work)
{
    m_workers.reserve(threads - 1);
    while (std::ssize(m_workers) < threads - 1) {
        auto worker = std::make_unique<Worker>();
        worker->thread = std::thread(&ThreadPool::serve, this, std::ref(*worker));
        m_workers.push_back(std::move(worker));
    }
    std::vector<std::future<void>> outcomes(threads);
    std::packaged_task<void()> own([&work] { work(0); });
    outcomes.front() = own.get_future();
    for (int thread = 1; thread < threads; ++thread) {
        Worker& worker = *m_workers[thread - 1];
        worker.task = std::packaged_task<void()>([&work, thread] { work(thread); });
        outcomes[thread] = worker.task.get_future();
        setBusy(worker, true);
    }
    own();
    for (const auto& worker : m_workers)
        awaitBusy(*worker, false);
    for (std::future<void>& outcome : outcomes)
        outcome.get();
}

void ThreadPool::serve(Worker& worker)
{
    for (awaitBusy(worker, true); worker.task.valid(); awaitBusy(worker, true)) {
        worker.task();
        setBusy(worker, false);
    }
}

void ThreadPool::setBusy(Worker& worker, bool busy)
{
    const std::scoped_lock lock(m_mutex);
    worker.busy = busy;
    m_changed.notify_all();
}

void ThreadPool::awaitBusy(const Worker& worker, bool busy)
{
    constexpr double watchSeconds = 0.0005;
    for (const Stopwatch clock; clock.seconds() < watchSeconds; std::this_thread::yield()) {
        if (worker.busy == busy)
            return;
    }
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, [&] { return worker.busy == busy; });
}

} // namespace cloudloom
