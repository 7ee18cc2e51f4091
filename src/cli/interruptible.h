#pragma once

#include "model/base/progress.h"

#include <csignal>

namespace cloudloom {

/// While it lives, Ctrl+C or SIGTERM cancels the progress. A second one ends the program.
class Interruptible {
public:
    explicit Interruptible(Progress& progress)
    {
        current = &progress;
        std::signal(SIGINT, interrupt);
        std::signal(SIGTERM, interrupt);
    }
    ~Interruptible() { current = nullptr; }
    Interruptible(const Interruptible&) = delete;
    Interruptible& operator=(const Interruptible&) = delete;

private:
    static void interrupt(int signal)
    {
        std::signal(signal, SIG_DFL);
        if (Progress* progress = current)
            progress->cancel();
    }

    static inline std::atomic<Progress*> current = nullptr;
};

} // namespace cloudloom
