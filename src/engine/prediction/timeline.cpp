#include "engine/prediction/timeline.h"

namespace cloudloom {
namespace {

constexpr std::size_t kMostStepsInBlock = 256;
constexpr std::size_t kMostBoundsInBlock = 16;

/// From `first` on, the last step whose time passes the test, or else `first`. It has no branch to mispredict.
std::size_t lastWhere(const auto& steps, std::size_t first, auto passes)
{
    for (std::size_t count = steps.size() - first; count > 1; count -= count / 2)
        first += passes(steps[first + count / 2].time) ? count / 2 : 0;
    return first;
}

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
    const auto holds = [&](std::size_t block) {
        return block < m_blocks.size() && m_blocks[block].steps.front().time <= time &&
               (block + 1 == m_blocks.size() || time < m_blocks[block + 1].steps.front().time);
    };
    auto& [block, step] = m_recent;
    if (!holds(block))
        block = std::ranges::upper_bound(m_blocks, time, {}, [](const Block& b) { return b.steps.front().time; }) - 1 -
                m_blocks.begin();
    const std::vector<Step>& steps = m_blocks[block].steps;
    if (step + 1 >= steps.size() || time < steps[step].time || steps[step + 1].time <= time)
        step = lastWhere(steps, 0, [time](double begin) { return begin <= time; });
    return m_recent;
}

/// Of the steps from this one on, the last that begins clearly before the time, or else this one.
Timeline::Place Timeline::lastBefore(double time, Place from) const
{
    while (from.block + 1 < m_blocks.size() && clearlyLess(m_blocks[from.block + 1].steps.front().time, time))
        from = {from.block + 1, 0};
    const std::vector<Step>& steps = m_blocks[from.block].steps;
    std::size_t step = lastWhere(steps, from.step, [time](double begin) { return begin < time; });
    while (step > from.step && !clearlyLess(steps[step].time, time))
        --step;
    return {from.block, step};
}

Timeline::Place Timeline::after(Place place) const
{
    return place.step + 1 < m_blocks[place.block].steps.size() ? Place{place.block, place.step + 1}
                                                               : Place{place.block + 1, 0};
}

const Resources& Timeline::heldAt(double time) const
{
    const Place place = placeOf(time);
    return m_blocks[place.block].steps[place.step].held;
}

double Timeline::earliestStart(double notBefore, double duration, const Resources& demand) const
{
    const auto hasRoom = [&](const Step& step) { return fitsWithin(step.held + demand, m_capacity); };
    double start = notBefore;
    for (Place at = placeOf(start); at.block < m_blocks.size(); at = {at.block + 1, 0}) {
        const Block& block = m_blocks[at.block];
        const std::vector<Step>& steps = block.steps;
        const double blockEnd = at.block + 1 < m_blocks.size() ? m_blocks[at.block + 1].steps.front().time : kInfinity;
        const auto endOf = [&](std::size_t i) { return i + 1 < steps.size() ? steps[i + 1].time : blockEnd; };
        const bool hopeless = blockEnd < kInfinity && block.lacksGap(blockEnd, duration, demand);
        double longest = 0;
        for (std::size_t i = at.step; i < steps.size(); ++i) {
            if (hasRoom(steps[i])) {
                if (!clearlyLess(endOf(i), start + duration))
                    return start;
                longest = std::max(longest, endOf(i) - std::max(start, steps.front().time));
                continue;
            }
            // Then only the gap that runs on into the next block can do.
            if (hopeless)
                i = steps.rend() - std::find_if_not(steps.rbegin(), steps.rend(), hasRoom) - 1;
            start = endOf(i);
        }
        if (!hopeless && notBefore <= steps.front().time && at.step == 0)
            block.noteBound({demand, longest});
    }
    return start;
}

/// It looks at each window from its end, and goes on behind the last step that lacks room. So a long task passes over
/// most steps unseen.
double Timeline::earlierStart(double notBefore, double duration, const Resources& demand, double own) const
{
    double start = notBefore;
    Place first = placeOf(start);
    // The steps from `first` up to this one have room.
    Place unseen = first;
    for (;;) {
        const Place last = lastBefore(std::min(start + duration, own), first);
        Place at = last;
        for (; at >= unseen && fitsWithin(m_blocks[at.block].steps[at.step].held + demand, m_capacity);
             at = at.step > 0 ? Place{at.block, at.step - 1}
                              : Place{at.block - 1, m_blocks[at.block - 1].steps.size() - 1}) {
            if (at == unseen)
                return start;
        }
        if (at < unseen)
            return start;
        first = after(at);
        start = first.block < m_blocks.size() ? m_blocks[first.block].steps[first.step].time : kInfinity;
        if (start >= own)
            return own;
        unseen = after(last);
    }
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
