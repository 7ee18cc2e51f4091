#include "ui/hosts/host_timeline.h"

#include <numeric>

namespace cloudloom {
namespace {

HostLane laneFrom(int host, std::span<const HostSpan> spans)
{
    HostLane lane{host};
    lane.spans.reserve(spans.size() + 1);
    for (const HostSpan& span : spans) {
        lane.spans.push_back({span.from, static_cast<float>(span.utilisation), span.on, span.overloaded()});
        lane.secondsOn += span.on ? span.to - span.from : 0;
        if (!span.overloaded())
            continue;
        if (lane.overloads.empty() || lane.overloads.back().second < span.from)
            lane.overloads.emplace_back(span.from, span.to);
        lane.overloads.back().second = span.to;
    }
    lane.spans.push_back({spans.back().to});
    return lane;
}

/// For each step, the hosts that are on at some time of it, in the order of their lanes.
std::vector<std::vector<int>> hostsOnByStep(const Problem& problem, const std::vector<HostLane>& lanes)
{
    std::vector<std::vector<int>> hosts(problem.loadSteps());
    for (const HostLane& lane : lanes) {
        int step = 0;
        for (std::size_t at = 0; at + 1 < lane.spans.size(); ++at) {
            if (!lane.spans[at].on)
                continue;
            for (step = std::max(step, loadStepAt(problem, lane.spans[at].from));
                 problem.timeOfStep(step) < lane.spans[at + 1].from; ++step)
                hosts[step].push_back(lane.host);
        }
    }
    return hosts;
}

} // namespace

std::size_t HostLane::spanAt(double time) const
{
    return std::ranges::upper_bound(spans, std::max(time, 0.0), {}, &LoadSpan::from) - spans.begin() - 1;
}

HostTimeline::HostTimeline(std::shared_ptr<const Problem> problem, std::shared_ptr<const Schedule> schedule,
                           const Progress& progress)
    : m_problem(std::move(problem)),
      m_schedule(std::move(schedule)),
      m_laneOf(m_problem->platform().hosts().size(), kNone),
      m_stays(cloudloom::staysOf(*m_problem, *m_schedule))
{
    forEachHostHistory(*m_problem, *m_schedule, progress, [this](int host, std::span<const HostSpan> spans) {
        if (HostLane lane = laneFrom(host, spans); lane.secondsOn > 0 || hostCount() <= kFewHosts)
            m_lanes.push_back(std::move(lane));
    });
    for (const Migration& move : m_schedule->migrations)
        m_longestMigration = std::max(m_longestMigration, move.end - move.start);
    arrangeLanes();
    arrangeRacks(progress);
}

void HostTimeline::arrangeLanes()
{
    if (hostCount() > kFewHosts)
        std::ranges::stable_sort(m_lanes, std::greater(), &HostLane::secondsOn);
    // A first placement at full size takes hundreds of hosts, most of which a policy empties at once.
    constexpr double briefShare = 0.05;
    constexpr double roomOfBrief = 0.1;
    const auto brief = [&](const HostLane& lane) {
        return std::ssize(m_lanes) > kFewHosts && lane.secondsOn < briefShare * m_lanes.front().secondsOn;
    };
    const auto thin = static_cast<double>(std::ranges::count_if(m_lanes, brief));
    const double full = static_cast<double>(m_lanes.size()) - thin;
    const double thinHeight = std::min(1.0, roomOfBrief * full / std::max(thin, 1.0));
    double top = 0;
    for (HostLane& lane : m_lanes) {
        lane.top = top;
        lane.height = brief(lane) ? thinHeight : 1;
        top += lane.height;
        m_overloadCount += lane.overloads.size();
        m_laneOf[lane.host] = static_cast<int>(&lane - m_lanes.data());
    }
}

void HostTimeline::arrangeRacks(const Progress& progress)
{
    if (hostCount() <= kFewHosts) {
        m_racks.emplace_back(hostCount());
        std::iota(m_racks.front().begin(), m_racks.front().end(), 0);
        return;
    }
    m_racks = hostsOnByStep(*m_problem, m_lanes);
    std::vector<std::size_t> counts(m_racks.size());
    std::ranges::transform(m_racks, counts.begin(), [](const std::vector<int>& hosts) { return hosts.size(); });
    std::ranges::sort(counts);
    // Enough for nearly all steps, so that the racks do not change their size while the run plays.
    const std::size_t usual = std::max<std::size_t>(counts[(counts.size() - 1) * 97 / 100], 1);
    std::vector<std::size_t> placeOf(hostCount());
    std::span<const int> before;
    for (std::vector<int>& racks : m_racks) {
        progress.throwIfCancelled();
        std::vector<int> places(std::max(usual, racks.size()), kNone);
        std::erase_if(racks, [&](int host) {
            const std::size_t place = placeOf[host];
            const bool stays = place < std::min(places.size(), before.size()) && before[place] == host;
            if (stays)
                places[place] = host;
            return stays;
        });
        std::size_t free = 0;
        for (const int host : racks) {
            while (places[free] != kNone)
                ++free;
            places[free] = host;
            placeOf[host] = free;
        }
        racks = std::move(places);
        before = racks;
    }
}

double HostTimeline::within(std::optional<double> time) const
{
    return std::clamp(time.value_or(kInfinity), 0.0, std::nextafter(duration(), 0.0));
}

const HostLane* HostTimeline::laneOf(int host) const
{
    return host == kNone || m_laneOf[host] == kNone ? nullptr : &m_lanes[m_laneOf[host]];
}

const HostLane* HostTimeline::laneAt(double height) const
{
    if (height < 0 || height >= this->height())
        return nullptr;
    return &*(std::ranges::upper_bound(m_lanes, height, {}, &HostLane::top) - 1);
}

std::span<const HostLane> HostTimeline::lanesBetween(double top, double bottom) const
{
    const auto first = std::ranges::upper_bound(m_lanes, std::max(top, 0.0), {}, &HostLane::top) - 1;
    return {first, std::ranges::lower_bound(first, m_lanes.end(), bottom, {}, &HostLane::top)};
}

std::span<const Stay> HostTimeline::staysOf(int vm) const
{
    const auto stays = std::ranges::equal_range(m_stays, vm, {}, &Stay::vm);
    return {stays.begin(), stays.end()};
}

int HostTimeline::hostOf(int vm, double time) const
{
    const auto next = std::partition_point(m_stays.begin(), m_stays.end(), [=](const Stay& stay) {
        return stay.vm < vm || (stay.vm == vm && stay.until <= time);
    });
    return next != m_stays.end() && next->vm == vm ? next->host : kNone;
}

std::vector<const Migration*> HostTimeline::migrationsBetween(double from, double to, std::size_t most) const
{
    const std::vector<Migration>& all = m_schedule->migrations;
    std::vector<const Migration*> found;
    for (auto move = std::ranges::lower_bound(all, from - m_longestMigration, {}, &Migration::start);
         move != all.end() && move->start <= to && found.size() < most; ++move) {
        if (move->end > from || move->start >= from)
            found.push_back(&*move);
    }
    return found;
}

int findService(const Problem& problem, const std::string& id)
{
    // A group's id names none of its members.
    const std::optional<NameMatch> match = problem.platform().findVms(id);
    return match && problem.vm(match->first).id() == id ? match->first : kNone;
}

} // namespace cloudloom
