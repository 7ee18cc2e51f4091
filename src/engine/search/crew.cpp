#include "engine/search/crew.h"

#include "model/base/stopwatch.h"

namespace cloudloom {

Crew::~Crew()
{
    for (const auto& helper : m_helpers) {
        helper->task = {};
        setBusy(*helper, true);
        helper->thread.join();
    }
}

void Crew::run(int members, const std::function<void(int)>& work)
{
    m_helpers.reserve(members - 1);
    while (std::ssize(m_helpers) < members - 1) {
        auto helper = std::make_unique<Helper>();
        helper->thread = std::thread(&Crew::serve, this, std::ref(*helper));
        m_helpers.push_back(std::move(helper));
    }
    std::vector<std::future<void>> outcomes(members);
    std::packaged_task<void()> own([&work] { work(0); });
    outcomes.front() = own.get_future();
    for (int member = 1; member < members; ++member) {
        Helper& helper = *m_helpers[member - 1];
        helper.task = std::packaged_task<void()>([&work, member] { work(member); });
        outcomes[member] = helper.task.get_future();
        setBusy(helper, true);
    }
    own();
    for (const auto& helper : m_helpers)
        awaitBusy(*helper, false);
    for (std::future<void>& outcome : outcomes)
        outcome.get();
}

void Crew::serve(Helper& helper)
{
    for (awaitBusy(helper, true); helper.task.valid(); awaitBusy(helper, true)) {
        helper.task();
        setBusy(helper, false);
    }
}

void Crew::setBusy(Helper& helper, bool busy)
{
    const std::scoped_lock lock(m_mutex);
    helper.busy = busy;
    m_changed.notify_all();
}

void Crew::awaitBusy(const Helper& helper, bool busy)
{
    constexpr double watchSeconds = 0.0005;
    for (const Stopwatch clock; clock.seconds() < watchSeconds; std::this_thread::yield()) {
        if (helper.busy == busy)
            return;
    }
    std::unique_lock lock(m_mutex);
    m_changed.wait(lock, [&] { return helper.busy == busy; });
}

} // namespace cloudloom
