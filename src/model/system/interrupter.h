#pragma once

#include "model/base/stopwatch.h"

#include <atomic>
#include <condition_variable>
#include <cstdint>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>
#include <type_traits>

namespace cloudloom {

/// Calls a handler a hundred times a second, and halts a working thread for it wherever that is. So code that never
/// looks at a flag can be reached, and pays nothing in between.
class Interrupter {
public:
    /// The thread that holds one is the working thread. At other times the handler is called with no thread halted,
    /// and a new Scope waits for it.
    class Scope {
    public:
        explicit Scope(Interrupter& interrupter);
        ~Scope();
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;

    private:
        Interrupter& m_interrupter;
    };

    /// It may do only what a signal handler may. A slow one is called less often, so that the work goes on.
    explicit Interrupter(std::function<void()> handler);
    ~Interrupter();
    Interrupter(const Interrupter&) = delete;
    Interrupter& operator=(const Interrupter&) = delete;

private:
    void serve();

    Stopwatch m_clock;
    std::atomic<double> m_restsUntil = 0;
    std::function<void()> m_handler;
    std::mutex m_mutex;
    std::condition_variable m_changed;
    /// The system's name for the working thread.
    std::optional<std::uintptr_t> m_worker;
    bool m_ending = false;
    std::thread m_thread;
};

} // namespace cloudloom
