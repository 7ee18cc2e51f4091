#pragma once

#include "engine/search/context.h"

#include <functional>
#include <memory>
#include <optional>

namespace cloudloom {

/// The user's code while it runs. The simulator calls it only if it is a dispatcher or a policy.
class ScriptRun : public Dispatcher {
public:
    virtual bool wantsResult() const = 0;
    /// Tells it the result if it wants that, and returns any notes for the user.
    virtual Names conclude(const Solution& solution) = 0;
};

/// Without a plan, the script dispatches. With one, it is kept only until it has had the result that it wants.
inline Answer answerOfScript(std::unique_ptr<ScriptRun> run, std::optional<Plan> plan)
{
    if (plan) {
        Answer answer(std::move(*plan));
        if (run->wantsResult())
            answer.onResult = std::bind_front(&ScriptRun::conclude, std::shared_ptr(std::move(run)));
        return answer;
    }
    // A dispatcher may still come to want it.
    const auto conclude = std::bind_front(&ScriptRun::conclude, run.get());
    Answer answer(std::move(run));
    answer.onResult = conclude;
    return answer;
}

} // namespace cloudloom
