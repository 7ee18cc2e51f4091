#pragma once

#include "engine/algorithms/algorithm.h"
#include "engine/dispatch/dispatch_context.h"

#include <memory>

namespace cloudloom {

using MakeDispatcher = std::unique_ptr<Dispatcher> (*)(const DispatchContext&);

/// Keeps the problem from a dispatcher, and tells its beliefs of each task as that becomes runnable.
Answer dispatchOnline(const Context& context, MakeDispatcher make);

/// The `solve` of a dispatcher that knows only the present. It is made from a DispatchContext and the `Options`.
template <class Rule, auto... Options>
Answer online(Context& context)
{
    return dispatchOnline(context, [](const DispatchContext& given) -> std::unique_ptr<Dispatcher> {
        return std::make_unique<Rule>(given, Options...);
    });
}

} // namespace cloudloom
