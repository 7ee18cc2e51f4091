#include "engine/algorithms/online.h"

#include "engine/narration/queue_narrator.h"

namespace cloudloom {
namespace {

class OnlineDispatcher final : public Dispatcher {
public:
    OnlineDispatcher(const Context& context, MakeDispatcher make)
        : m_beliefs(context.problem, context.eligibility),
          m_listener(context.journal ? queueNarrator(m_beliefs, *context.journal) : nullptr),
          m_context{m_beliefs, context.arguments, context.random, context.progress, m_listener.get()},
          m_rule(make(m_context))
    {
    }

    void decide(const Events& events, Cloud& cloud) override
    {
        m_beliefs.learn(events);
        m_rule->decide(events, cloud);
    }

private:
    Beliefs m_beliefs;
    std::unique_ptr<QueueListener> m_listener;
    DispatchContext m_context;
    std::unique_ptr<Dispatcher> m_rule;
};

} // namespace

Answer dispatchOnline(const Context& context, MakeDispatcher make)
{
    return std::make_unique<OnlineDispatcher>(context, make);
}

} // namespace cloudloom
