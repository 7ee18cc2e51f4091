#include "model/system/interrupter.h"

#include "model/system/os.h"

#include <chrono>
#include <utility>

namespace cloudloom {
namespace {

constexpr std::chrono::milliseconds kInterruptPeriod{10};
constexpr double kMostHandlerShare = 0.25;

} // namespace

Interrupter::Scope::Scope(Interrupter& interrupter) : m_interrupter(interrupter)
{
    const std::scoped_lock lock(m_interrupter.m_mutex);
    m_interrupter.m_worker = os::acceptInterrupts(&m_interrupter.m_handler);
}

Interrupter::Scope::~Scope()
{
    const std::scoped_lock lock(m_interrupter.m_mutex);
    os::acceptInterrupts(nullptr);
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
            os::interruptThread(*m_worker, m_handler);
        else
            m_handler();
    }
}

} // namespace cloudloom
