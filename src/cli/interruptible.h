#pragma once

#include "model/base/progress.h"

#include <functional>
#include <future>

namespace cloudloom {

/// Says that the program is still stopping, and how to end it at once.
void tellOfSlowStop();

/// While it lives, Ctrl+C or SIGTERM cancels the progress. A second one, or one at any other time, ends the program.
class Interruptible {
public:
    /// `whenSlow` is called on another thread if this still lives a moment after the progress was cancelled.
    explicit Interruptible(Progress& progress, std::function<void()> whenSlow = tellOfSlowStop);
    ~Interruptible();
    Interruptible(const Interruptible&) = delete;
    Interruptible& operator=(const Interruptible&) = delete;

private:
    std::promise<void> m_ended;
    std::future<void> m_watchdog;
};

} // namespace cloudloom
