#include "model/system/interrupter.h"

#include <atomic>
#include <bit>
#include <chrono>
#include <utility>

#if defined(_WIN32)
#include <windows.h>
#else
#include <pthread.h>

#include <csignal>
#endif

namespace cloudloom {
namespace {

constexpr std::chrono::milliseconds kInterruptPeriod{10};
constexpr double kMostHandlerShare = 0.25;

#if defined(_WIN32)

std::uintptr_t acceptInterrupts(const std::function<void()>*)
{
    return GetCurrentThreadId();
}

void interruptThread(std::uintptr_t worker, const std::function<void()>& handler)
{
    const HANDLE thread = OpenThread(THREAD_SUSPEND_RESUME | THREAD_GET_CONTEXT, FALSE, static_cast<DWORD>(worker));
    SuspendThread(thread);
    // SuspendThread only asks. This returns once the thread has halted.
    CONTEXT registers{};
    registers.ContextFlags = CONTEXT_CONTROL;
    if (GetThreadContext(thread, &registers))
        handler();
    ResumeThread(thread);
    CloseHandle(thread);
}

#else

/// It is ignored by default, debuggers pass it on, and few programs use it.
constexpr int kInterruptSignal = SIGURG;

thread_local std::atomic<const std::function<void()>*> interruptHandler = nullptr;

void listenForInterrupts()
{
    struct sigaction action = {};
    action.sa_handler = [](int) {
        if (const std::function<void()>* handler = interruptHandler.load(std::memory_order_relaxed))
            (*handler)();
    };
    action.sa_flags = SA_RESTART;
    sigemptyset(&action.sa_mask);
    sigaction(kInterruptSignal, &action, nullptr);
    // Whoever started the program may have blocked it.
    sigaddset(&action.sa_mask, kInterruptSignal);
    pthread_sigmask(SIG_UNBLOCK, &action.sa_mask, nullptr);
}

/// For the calling thread, whose name it returns. Null accepts none.
std::uintptr_t acceptInterrupts(const std::function<void()>* handler)
{
    thread_local bool listening = false;
    if (!std::exchange(listening, true))
        listenForInterrupts();
    interruptHandler.store(handler, std::memory_order_relaxed);
    return std::bit_cast<std::uintptr_t>(pthread_self());
}

void interruptThread(std::uintptr_t worker, const std::function<void()>&)
{
    pthread_kill(std::bit_cast<pthread_t>(worker), kInterruptSignal);
}

#endif

} // namespace

Interrupter::Scope::Scope(Interrupter& interrupter) : m_interrupter(interrupter)
{
    const std::scoped_lock lock(m_interrupter.m_mutex);
    m_interrupter.m_worker = acceptInterrupts(&m_interrupter.m_handler);
}

Interrupter::Scope::~Scope()
{
    const std::scoped_lock lock(m_interrupter.m_mutex);
    acceptInterrupts(nullptr);
    m_interrupter.m_worker.reset();
}

Interrupter::Interrupter(std::function<void()> handler)
    : m_handler([this, handler = std::move(handler)] {
          const double start = m_clock.seconds();
          if (start < m_restsUntil)
              return;
          handler();
          m_restsUntil = start + (m_clock.seconds() - start) / kMostHandlerShare;
      }),
      m_thread(&Interrupter::serve, this)
{
}

Interrupter::~Interrupter()
{
    {
        const std::scoped_lock lock(m_mutex);
        m_ending = true;
    }
    m_changed.notify_one();
    m_thread.join();
}

void Interrupter::serve()
{
    std::unique_lock lock(m_mutex);
    while (!m_changed.wait_for(lock, kInterruptPeriod, [this] { return m_ending; })) {
        if (m_worker)
            interruptThread(*m_worker, m_handler);
        else
            m_handler();
    }
}

} // namespace cloudloom
