#pragma once

#include "model/problem/resources.h"

#include <vector>

namespace cloudloom {

/// What is planned to be held on one VM over time.
class Timeline {
public:
    explicit Timeline(const Resources& capacity) : m_capacity(capacity) {}

    /// The first time from `notBefore` on at which the demand, which must fit the capacity, is free for the duration.
    double earliestStart(double notBefore, double duration, const Resources& demand) const;
    void reserve(double start, double finish, const Resources& demand);

private:
    /// Lasts until the next one. A task of no duration has a step of no length, so that nothing is planned across it.
    struct Step {
        double time;
        Resources held;
    };

    std::size_t stepAt(double time) const;
    std::size_t split(double time);

    Resources m_capacity;
    std::vector<Step> m_steps{{0, {}}};
};

} // namespace cloudloom
