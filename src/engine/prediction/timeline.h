#pragma once

#include "model/problem/resources.h"

#include <vector>

namespace cloudloom {

/// What is planned to be held on one VM over time. Not for several threads, since even a search takes notes.
class Timeline {
public:
    explicit Timeline(const Resources& capacity) : m_capacity(capacity) {}

    /// The first time from `notBefore` on at which the demand, which must fit the capacity, is free for the duration.
    double earliestStart(double notBefore, double duration, const Resources& demand) const;
    /// The same for a task that holds a reservation from `own` on. That counts as free, and the answer is no later.
    double earlierStart(double notBefore, double duration, const Resources& demand, double own) const;
    const Resources& heldAt(double time) const;
    void reserve(double start, double finish, const Resources& demand);
    /// Gives back all or the end of a reservation that has a duration.
    void release(double start, double finish, const Resources& demand);

private:
    /// Lasts until the next one. A task of no duration has a step of no length, so that nothing is planned across it.
    struct Step {
        double time;
        Resources held;
    };

    /// Within a block, this demand, and so any larger one, is never free for longer than this.
    struct GapBound {
        Resources demand;
        double longest;
    };

    /// Steps come in blocks, so that an insertion moves few of them and a search can pass over many.
    struct Block {
        std::vector<Step> steps;
        mutable std::vector<GapBound> bounds;

        bool lacksGap(double end, double duration, const Resources& demand) const;
        void noteBound(const GapBound& bound) const;
    };

    struct Place {
        std::size_t block;
        std::size_t step;

        auto operator<=>(const Place&) const = default;
    };

    Place placeOf(double time) const;
    Place lastBefore(double time, Place from) const;
    Place after(Place place) const;
    Place split(double time);
    template <bool Releasing>
    void change(double start, double finish, const Resources& demand);
    void tidy(Place place);

    Resources m_capacity;
    std::vector<Block> m_blocks{Block{{Step{0, {}}}}};
    /// Where the last time that was looked up lay. It is only a guess, and tried first.
    mutable Place m_recent{};
};

} // namespace cloudloom
