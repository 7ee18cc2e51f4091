#include "cli/interruptible.h"

#include "cli/output.h"
#include "model/system/os.h"

namespace cloudloom {
namespace {

std::atomic<Progress*> interruptibleWork = nullptr;

void interruptWork()
{
    os::onCtrlC(nullptr);
    if (Progress* progress = interruptibleWork)
        progress->cancel();
}

} // namespace

void tellOfSlowStop()
{
    printAside(Text::tr("Stopping, and keeping what is done. Press Ctrl+C again to end at once without it."));
}

Interruptible::Interruptible(Progress& progress, std::function<void()> whenSlow)
{
    interruptibleWork = &progress;
    if (!progress.cancelled())
        os::onCtrlC(interruptWork);
    m_watchdog =
        std::async(std::launch::async, [&progress, whenSlow = std::move(whenSlow), ended = m_ended.get_future()] {
            const auto endsWithin = [&](int milliseconds) {
                return ended.wait_for(std::chrono::milliseconds(milliseconds)) == std::future_status::ready;
            };
            while (!progress.cancelled()) {
                if (endsWithin(20))
                    return;
            }
            if (!endsWithin(200))
                whenSlow();
        });
}

Interruptible::~Interruptible()
{
    os::onCtrlC(nullptr);
    interruptibleWork = nullptr;
    m_ended.set_value();
    m_watchdog.wait();
}

} // namespace cloudloom
