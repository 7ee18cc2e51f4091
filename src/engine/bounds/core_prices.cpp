#include "engine/bounds/core_prices.h"

#include "model/base/numbers.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace cloudloom {
namespace {

constexpr int kMostPriceStages = 5;

/// For how long a job would fill all pools.
double areaOf(const QueuedJob& job)
{
    double rate = 0;
    for (const PoolOption& option : job.options)
        rate += 1 / (option.seconds * std::ranges::max(option.demands));
    return 1 / rate;
}

/// Jobs that may be in each other's way. Leaving out the others only lowers their cost.
struct BusyPeriod {
    std::span<const QueuedJob> jobs;
    double begin = 0;
    double length = 0;
    // Means, weighted by area.
    double duration = 0;
    double backlog = 0;
    double costOfWaiting = 0;
};

BusyPeriod firstBusyPeriod(std::span<const QueuedJob> jobs)
{
    BusyPeriod period{.begin = jobs.front().release};
    double drained = 0;
    double areas = 0;
    std::size_t count = 0;
    for (; count < jobs.size() && jobs[count].release - period.begin <= period.length; ++count) {
        const QueuedJob& job = jobs[count];
        const PoolOption quickest = std::ranges::min(job.options, {}, &PoolOption::seconds);
        const double release = job.release - period.begin;
        const double area = areaOf(job);
        drained = std::max(drained, release) + area;
        // Jobs do not pack as well as their areas do.
        period.length = std::max(period.length, 1.2 * std::max(drained, release + quickest.seconds));
        areas += area;
        period.duration += area * quickest.seconds;
        period.backlog += area * (drained - release);
        period.costOfWaiting += area * quickest.costOfWaiting;
    }
    period.jobs = jobs.first(count);
    for (double* mean : {&period.duration, &period.backlog, &period.costOfWaiting})
        *mean = areas > 0 ? *mean / areas : 0;
    return period;
}

/// The ascent for one busy period. Its intervals are equal, and are halved from one stage to the next. Inside, time is
/// counted in intervals.
class IntervalPrices {
public:
    IntervalPrices(const BusyPeriod& period, int pools, Progress& progress)
        : m_period(period), m_progress(progress), m_limits(pools * kPoolLimits)
    {
        // Few jobs have most of the area. The others are placed anew only now and then.
        double areas = 0;
        for (const QueuedJob& job : period.jobs)
            areas += areaOf(job);
        const double threshold = 0.5 * areas / static_cast<double>(period.jobs.size());
        for (const QueuedJob& job : period.jobs)
            (areaOf(job) < threshold ? m_light : m_heavy).push_back(job);
    }

    double run(std::int64_t steps)
    {
        const double jobs = static_cast<double>(m_period.jobs.size());
        const double interval = std::max(0.4 * m_period.duration, m_period.backlog / 4);
        setIntervals(static_cast<int>(std::clamp(m_period.length / interval, 4.0, std::max(jobs, 4.0))));
        double best = 0;
        double stride = 0.5;
        for (int stage = 0; stage < kMostPriceStages; ++stage) {
            const std::int64_t before = m_steps;
            best = std::max(best, climb(stride, steps));
            if (m_steps + (m_steps - before) > steps)
                break;
            stride *= 0.7;
            setIntervals(2 * m_intervals);
        }
        return best;
    }

private:
    struct Limit {
        /// By interval.
        std::vector<double> prices;
        std::vector<double> momentum;
        /// The sum of the prices before each interval, up to one past the end.
        std::vector<double> sums;
        /// By how much the heavy and the light jobs take more in each interval than in the one before.
        std::array<std::vector<double>, 2> changes;
        bool used = false;
    };

    void setIntervals(int count)
    {
        m_intervals = count;
        m_interval = m_period.length / count;
        for (const QueuedJob& job : m_period.jobs) {
            for (const PoolOption& option : job.options) {
                for (int index = 0; index < kPoolLimits; ++index)
                    m_limits[option.pool * kPoolLimits + index].used |= option.demands[index] > 0;
            }
        }
        for (Limit& limit : m_limits) {
            if (!limit.used)
                continue;
            std::vector<double> prices(count);
            for (int index = 0; index < count && !limit.prices.empty(); ++index)
                prices[index] = limit.prices[index / 2];
            limit.prices = std::move(prices);
            limit.momentum.assign(count, 0);
            limit.sums.assign(count + 2, 0);
            limit.changes.fill(limit.sums);
        }
    }

    double climb(double stride, std::int64_t steps)
    {
        constexpr int rounds = 48;
        constexpr int lightEvery = 8;
        double best = 0;
        for (int round = 0;; ++round) {
            m_progress.report(0);
            const double ofLimits = sumPrices();
            const double ofHeavy = placeAll(m_heavy, 0);
            if (round % lightEvery == 0) {
                // The difference of two large sums keeps their rounding errors.
                best = std::max(best, ofHeavy + placeAll(m_light, 1) - ofLimits * (1 + 1e-7));
                if (round == rounds || m_steps > steps)
                    return best;
            }
            movePrices(stride * (1 - 0.9 * round / rounds));
        }
    }

    /// Returns the price of all there is.
    double sumPrices()
    {
        double total = 0;
        for (Limit& limit : m_limits) {
            if (!limit.used)
                continue;
            for (int index = 0; index < m_intervals; ++index)
                limit.sums[index + 1] = limit.sums[index] + limit.prices[index] * m_interval;
            total += limit.sums.back() = limit.sums[m_intervals];
            m_steps += m_intervals;
        }
        return total;
    }

    /// A queue needs a higher price all along its length, so each interval also follows the mean of its neighbours.
    void movePrices(double stride)
    {
        // These were fitted on logs of light and of heavy load.
        constexpr double keep = 0.83;
        constexpr double mostExcess = 8;
        constexpr double growth = 0.15;
        constexpr double strideOfWideLimits = 0.125;
        const double unit = 12 * m_period.costOfWaiting;
        const double reach = std::exp(-m_interval / (8 * m_period.duration));
        const double spread = 2 * (1 - reach);
        for (Limit& limit : m_limits) {
            const int count = static_cast<int>(limit.prices.size());
            const double own = (&limit - m_limits.data()) % kPoolLimits == 0 ? 1 : strideOfWideLimits;
            m_moves.resize(count);
            double taken = 0;
            double carried = 0;
            for (int index = 0; index < count; ++index) {
                taken += limit.changes[0][index] + limit.changes[1][index];
                double& momentum = limit.momentum[index];
                momentum = keep * momentum + (1 - keep) * std::min(taken - 1, mostExcess);
                carried = limit.prices[index] > 0 ? reach * carried + momentum : 0;
                m_moves[index] = momentum + spread * carried;
            }
            carried = 0;
            for (int index = count - 1; index >= 0; --index) {
                double& price = limit.prices[index];
                carried = price > 0 ? reach * carried + limit.momentum[index] : 0;
                price =
                    std::max(price + own * stride * (m_moves[index] + spread * carried) * (unit + growth * price), 0.0);
            }
        }
    }

    double placeAll(const std::vector<QueuedJob>& jobs, int kind)
    {
        for (Limit& limit : m_limits)
            std::ranges::fill(limit.changes[kind], 0.0);
        double sum = 0;
        for (const QueuedJob& job : jobs) {
            const double release = (job.release - m_period.begin) / m_interval;
            Start best{kInfinity, release, &job.options.front()};
            for (const PoolOption& option : job.options) {
                if (option.demands[1] == 0)
                    seekStart<1>(release, option, best);
                else
                    seekStart<kPoolLimits>(release, option, best);
            }
            sum += std::max(best.cost, job.leastCost);
            take(best, kind);
        }
        return sum;
    }

    struct Start {
        double cost;
        double time;
        const PoolOption* option;
    };

    /// The cost is linear in the start, except where the job starts or ends with an interval.
    template <int Limits>
    void seekStart(double release, const PoolOption& option, Start& best)
    {
        constexpr int farthest = 400;
        const Limit* limits = &m_limits[option.pool * kPoolLimits];
        const auto priceUntil = [&](int interval, double fraction) {
            const int index = std::min(interval, m_intervals);
            double price = 0;
            for (int limit = 0; limit < Limits && (limit == 0 || option.demands[limit] > 0); ++limit) {
                const double* sums = &limits[limit].sums[index];
                price += option.demands[limit] * (sums[0] + fraction * (sums[1] - sums[0]));
            }
            return price;
        };
        const double length = std::min<double>(option.seconds / m_interval, m_intervals + 1);
        const double rate = option.costOfWaiting * m_interval;
        const auto consider = [&](double start, double price) {
            if (const double cost = option.cost + rate * (start - release) + price; cost < best.cost)
                best = {cost, start, &option};
        };
        const int first = static_cast<int>(release);
        const int last = static_cast<int>(release + length);
        consider(release, priceUntil(last, release + length - last) - priceUntil(first, release - first));
        const int whole = static_cast<int>(length);
        const double part = length - whole;
        int next = first + 1;
        for (; next <= m_intervals && option.cost + rate * std::max(next - part - release, 0.0) < best.cost; ++next) {
            if (next - first > farthest) {
                // No later start costs less than the wait alone.
                consider(next - part, 0);
                break;
            }
            if (next - part > release)
                consider(next - part, priceUntil(next + whole, 0) - priceUntil(next - 1, 1 - part));
            consider(next, priceUntil(next + whole, part) - priceUntil(next, 0));
        }
        m_steps += 3 + next - first;
    }

    void take(const Start& start, int kind)
    {
        const PoolOption& option = *start.option;
        for (int limit = 0; limit < kPoolLimits && option.demands[limit] > 0; ++limit) {
            std::vector<double>& changes = m_limits[option.pool * kPoolLimits + limit].changes[kind];
            const auto change = [&](double time, double amount) {
                const double within = std::min<double>(time, m_intervals);
                const int index = static_cast<int>(within);
                changes[index] += amount * (1 - (within - index));
                changes[index + 1] += amount * (within - index);
            };
            change(start.time, option.demands[limit]);
            change(start.time + option.seconds / m_interval, -option.demands[limit]);
        }
    }

    const BusyPeriod& m_period;
    Progress& m_progress;
    std::vector<QueuedJob> m_heavy;
    std::vector<QueuedJob> m_light;
    std::vector<Limit> m_limits;
    std::vector<double> m_moves;
    int m_intervals = 0;
    /// In seconds.
    double m_interval = 0;
    std::int64_t m_steps = 0;
};

} // namespace

double leastCostByPrices(std::span<const QueuedJob> jobs, int pools, std::int64_t steps, Progress& progress)
{
    const std::int64_t stepsOfAJob = steps / std::max<std::int64_t>(std::ssize(jobs), 1);
    double sum = 0;
    while (!jobs.empty()) {
        const BusyPeriod period = firstBusyPeriod(jobs);
        jobs = jobs.subspan(period.jobs.size());
        double unqueued = 0;
        for (const QueuedJob& job : period.jobs)
            unqueued += std::max(job.leastCost, std::ranges::min(job.options, {}, &PoolOption::cost).cost);
        const bool mayQueue = period.jobs.size() > 1 && period.duration > 0;
        sum += mayQueue ? std::max(unqueued,
                                   IntervalPrices(period, pools, progress).run(stepsOfAJob * std::ssize(period.jobs)))
                        : unqueued;
    }
    return sum;
}

} // namespace cloudloom
