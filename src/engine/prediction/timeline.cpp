#include "engine/prediction/timeline.h"

namespace cloudloom {
namespace {

constexpr std::size_t kMostStepsInBlock = 256;
constexpr std::size_t kMostBoundsInBlock = 16;

} // namespace

bool Timeline::Block::lacksGap(double end, double duration, const Resources& demand) const
{
    return std::ranges::any_of(bounds, [&](const GapBound& bound) {
        return clearlyLess(end + bound.longest, end + duration) && fitsWithin(bound.demand, demand);
    });
}

void Timeline::Block::noteBound(const GapBound& bound) const
{
    std::erase_if(bounds, [&](const GapBound& known) {
        return bound.longest <= known.longest && fitsWithin(bound.demand, known.demand);
    });
    if (bounds.size() == kMostBoundsInBlock)
        bounds.erase(bounds.begin());
    bounds.push_back(bound);
}

/// Of the last step that begins at or before the time.
Timeline::Place Timeline::placeOf(double time) const
{
    if (const std::vector<Step>& last = m_blocks.back().steps; time >= last.back().time)
        return {m_blocks.size() - 1, last.size() - 1};
    const auto block =
        std::ranges::upper_bound(m_blocks, time, {}, [](const Block& b) { return b.steps.front().time; }) - 1;
    const auto step = std::ranges::upper_bound(block->steps, time, {}, &Step::time) - 1;
    return {static_cast<std::size_t>(block - m_blocks.begin()), static_cast<std::size_t>(step - block->steps.begin())};
}

const Resources& Timeline::heldAt(double time) const
{
    const Place place = placeOf(time);
    return m_blocks[place.block].steps[place.step].held;
}

double Timeline::earliestStart(double notBefore, double duration, const Resources& demand, double own) const
{
    const auto hasRoom = [&](const Step& step) { return fitsWithin(step.held + demand, m_capacity); };
    double start = notBefore;
    for (Place at = placeOf(start); at.block < m_blocks.size(); at = {at.block + 1, 0}) {
        const Block& block = m_blocks[at.block];
        const std::vector<Step>& steps = block.steps;
        const double blockEnd = at.block + 1 < m_blocks.size() ? m_blocks[at.block + 1].steps.front().time : kInfinity;
        const auto endOf = [&](std::size_t i) { return i + 1 < steps.size() ? steps[i + 1].time : blockEnd; };
        const bool hopeless = blockEnd < own && block.lacksGap(blockEnd, duration, demand);
        double longest = 0;
        for (std::size_t i = at.step; i < steps.size(); ++i) {
            if (hasRoom(steps[i])) {
                if (!clearlyLess(endOf(i), std::min(start + duration, own)))
                    return start;
                longest = std::max(longest, endOf(i) - std::max(start, steps.front().time));
                continue;
            }
            // Then only the gap that runs on into the next block can do.
            if (hopeless)
                i = steps.rend() - std::find_if_not(steps.rbegin(), steps.rend(), hasRoom) - 1;
            start = endOf(i);
            if (start >= own)
                return own;
        }
        if (!hopeless && notBefore <= steps.front().time && at.step == 0)
            block.noteBound({demand, longest});
    }
    return start;
}

/// Returns the last step that begins at this time, making one if need be.
Timeline::Place Timeline::split(double time)
{
    Place at = placeOf(time);
    std::vector<Step>& steps = m_blocks[at.block].steps;
    if (const Step before = steps[at.step]; before.time != time)
        steps.insert(steps.begin() + static_cast<std::ptrdiff_t>(++at.step), {time, before.held});
    return at;
}

/// Joins a step to an equal one before it, which keeps a VM without gaps at two steps however many tasks it has.
/// Then halves its block if that has grown too long.
void Timeline::tidy(Place place)
{
    Block& block = m_blocks[place.block];
    std::vector<Step>& steps = block.steps;
    if (place.step > 0 && steps[place.step].held == steps[place.step - 1].held)
        steps.erase(steps.begin() + static_cast<std::ptrdiff_t>(place.step));
    if (steps.size() <= kMostStepsInBlock)
        return;
    Block later{{steps.begin() + kMostStepsInBlock / 2, steps.end()}, block.bounds};
    steps.resize(kMostStepsInBlock / 2);
    m_blocks.insert(m_blocks.begin() + static_cast<std::ptrdiff_t>(place.block) + 1, std::move(later));
}

template <bool Releasing>
void Timeline::change(double start, double finish, const Resources& demand)
{
    Place at = split(start);
    split(finish);
    for (;; at = {at.block + 1, 0}) {
        Block& block = m_blocks[at.block];
        if (Releasing)
            block.bounds.clear();
        for (; at.step < block.steps.size() && block.steps[at.step].time < finish; ++at.step) {
            Resources& held = block.steps[at.step].held;
            held = Releasing ? released(held, demand) : held + demand;
        }
        if (at.step < block.steps.size())
            break;
    }
    tidy(at);
    tidy(placeOf(start));
}

void Timeline::reserve(double start, double finish, const Resources& demand)
{
    if (finish > start) {
        change<false>(start, finish, demand);
        return;
    }
    const Place at = split(start);
    std::vector<Step>& steps = m_blocks[at.block].steps;
    steps.insert(steps.begin() + static_cast<std::ptrdiff_t>(at.step), {start, steps[at.step].held + demand});
    tidy({at.block, 0});
}

void Timeline::release(double start, double finish, const Resources& demand)
{
    change<true>(start, finish, demand);
}

} // namespace cloudloom
