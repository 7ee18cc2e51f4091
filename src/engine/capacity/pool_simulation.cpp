#include "engine/capacity/pool_simulation.h"

#include "engine/capacity/batch_means.h"
#include "engine/capacity/queueing.h"
#include "engine/capacity/sizing.h"
#include "engine/search/selection.h"

#include <boost/random/exponential_distribution.hpp>

#include <deque>
#include <numeric>
#include <queue>

namespace cloudloom {
namespace {

constexpr int kCurvePoints = 120;
constexpr double kMostSimulatedLoad = 200'000;

/// The plan's number, raised until the run lasts 50 service times and the rarest class is met 1000 times.
std::int64_t requestsFor(const CapacityPlan& plan, double load)
{
    if (load > kMostSimulatedLoad) {
        throw InputError(Text::tr("The load of %1 servers is past the simulation's limit of %2.")
                             .arg(std::ceil(load), static_cast<int>(kMostSimulatedLoad)));
    }
    const auto rarest = std::ranges::min_element(plan.classes, {}, &JobClass::rate);
    const double forRarest = 1000 * totalRate(plan) / rarest->rate;
    if (forRarest > std::max(plan.requests, 100'000'000)) {
        throw InputError(Text::tr("Class %1 is too rare to simulate: %2 requests are needed to get 1000 of this class.")
                             .arg(excerpt(className(plan, rarest - plan.classes.begin())), std::ceil(forRarest)));
    }
    const double requests = std::max({static_cast<double>(plan.requests), 50 * load, forRarest});
    return static_cast<std::int64_t>(std::ceil(requests / BatchMeans::kBatches)) * BatchMeans::kBatches;
}

/// The least number from `least` on that passes a test which larger ones pass too, found outwards from a guess.
int leastPassing(int least, int guess, auto&& passes)
{
    int failing = least - 1;
    int passing = std::max(guess, least);
    int stride = 1;
    if (passes(passing)) {
        for (; passing - stride > failing && passes(passing - stride); stride *= 2)
            passing -= stride;
        failing = std::max(failing, passing - stride);
    } else {
        for (failing = passing; !passes(failing + stride); stride *= 2)
            failing += stride;
        passing = failing + stride;
    }
    while (passing - failing > 1) {
        const int middle = std::midpoint(failing, passing);
        (passes(middle) ? passing : failing) = middle;
    }
    return passing;
}

} // namespace

/// One run with one number of servers. Its time is in mean service times.
class PoolSimulation::Trial {
public:
    Trial(const PoolSimulation& pool, Discipline discipline, int servers)
        : m_pool(pool),
          m_discipline(discipline),
          m_idle(servers),
          m_random(pool.m_plan.seed, Random::Stream::Workload),
          m_perCurveStep(1 / (pool.curveStep() * pool.m_plan.serviceRate)),
          m_leftInBatch(pool.m_warmUp)
    {
        for (const JobClass& jobClass : pool.m_plan.classes) {
            const double limit = jobClass.x * pool.m_plan.serviceRate;
            m_classes.push_back({limit, jobClass.y, pool.m_law.shareWithin(limit)});
            m_cumulativeRates.push_back(jobClass.rate + (m_cumulativeRates.empty() ? 0 : m_cumulativeRates.back()));
        }
    }

    std::vector<MeasuredClass> run(const Progress& progress)
    {
        const boost::random::exponential_distribution<double> gaps(m_pool.m_load);
        for (double now = 0; m_batch < BatchMeans::kBatches;) {
            if (progress.cancelled())
                throw Cancelled();
            now += m_random.draw(gaps);
            finishUntil(now);
            const int jobClass = m_classes.size() > 1 ? spinWheel(m_cumulativeRates, m_random) : 0;
            const Request request{now, m_pool.m_law.draw(m_random), jobClass};
            if (m_idle > 0) {
                --m_idle;
                serve(request, now);
            } else {
                m_classes[m_discipline == Discipline::FirstCome ? 0 : jobClass].line.push_back(request);
                ++m_waiting;
            }
        }
        std::vector<MeasuredClass> measured(m_classes.size());
        std::ranges::transform(m_classes, measured.begin(), [&](const Tally& tally) { return summary(tally); });
        return measured;
    }

private:
    struct Request {
        double arrival;
        double service;
        int jobClass;
    };

    struct Finish {
        double time;
        int jobClass;
        bool inTime;

        bool operator>(const Finish& other) const { return time > other.time; }
    };

    struct Tally {
        double limit;
        double target;
        double shareIfNoWait;
        /// Under first come, first served, all requests wait in the first class's.
        std::deque<Request> line;
        /// What the pool itself knows, from time 0.
        double finished = 0;
        double finishedInTime = 0;

        BatchMeans share;
        double responseSum = 0;
        /// The last bin takes all that are later.
        std::array<std::int64_t, kCurvePoints + 1> bins{};

        double margin() const { return (finished > 0 ? finishedInTime / finished : 0) - target; }
    };

    void finishUntil(double now)
    {
        while (!m_running.empty() && m_running.top().time <= now) {
            const Finish finish = m_running.top();
            m_running.pop();
            ++m_classes[finish.jobClass].finished;
            m_classes[finish.jobClass].finishedInTime += finish.inTime;
            if (m_waiting == 0) {
                ++m_idle;
                continue;
            }
            std::deque<Request>& line = nextToServe().line;
            serve(line.front(), finish.time);
            line.pop_front();
            --m_waiting;
        }
    }

    Tally& nextToServe()
    {
        if (m_discipline == Discipline::FirstCome)
            return m_classes.front();
        Tally* chosen = nullptr;
        for (const int jobClass : m_pool.m_priority) {
            Tally& tally = m_classes[jobClass];
            if (tally.line.empty())
                continue;
            if (m_discipline == Discipline::HeadOfLine)
                return tally;
            if (!chosen || tally.margin() < chosen->margin())
                chosen = &tally;
        }
        return *chosen;
    }

    void serve(const Request& request, double now)
    {
        Tally& tally = m_classes[request.jobClass];
        const double wait = now - request.arrival;
        const double response = wait + request.service;
        m_running.push({now + request.service, request.jobClass, !clearlyLess(tally.limit, response)});
        if (m_batch >= 0 && m_batch < BatchMeans::kBatches) {
            // A request's wait does not depend on its own service, so its chance of being in time is known exactly.
            // Averaging that, and not the outcome, keeps the luck of service times out of an SLA near its ceiling.
            tally.share.add(m_batch, wait > 0 ? m_pool.m_law.shareWithin(tally.limit - wait) : tally.shareIfNoWait);
            tally.responseSum += response;
            ++tally.bins[static_cast<int>(std::min<double>(response * m_perCurveStep, kCurvePoints))];
        }
        if (--m_leftInBatch == 0) {
            ++m_batch;
            m_leftInBatch = m_pool.m_requests / BatchMeans::kBatches;
        }
    }

    MeasuredClass summary(const Tally& tally) const
    {
        const double count = tally.share.count();
        // Starved by the others.
        if (count == 0)
            return {.curve = std::vector<double>(kCurvePoints)};
        MeasuredClass measured{tally.share.estimate(), tally.responseSum / count / m_pool.m_plan.serviceRate};
        std::int64_t within = 0;
        for (const std::int64_t bin : std::span(tally.bins).first(kCurvePoints)) {
            within += bin;
            measured.curve.push_back(static_cast<double>(within) / count);
        }
        return measured;
    }

    const PoolSimulation& m_pool;
    Discipline m_discipline;
    int m_idle;
    Random m_random;
    double m_perCurveStep;
    std::vector<Tally> m_classes;
    std::vector<double> m_cumulativeRates;
    std::priority_queue<Finish, std::vector<Finish>, std::greater<>> m_running;
    std::int64_t m_waiting = 0;
    /// The warm-up is batch -1.
    int m_batch = -1;
    std::int64_t m_leftInBatch;
};

PoolSimulation::PoolSimulation(const Scenario& scenario)
    : m_plan(*scenario.capacity),
      m_law(scenario),
      m_load(totalRate(m_plan) / m_plan.serviceRate),
      m_requests(requestsFor(m_plan, m_load)),
      // The pool starts empty, and takes some service times to fill.
      m_warmUp(std::max(m_requests / 10, static_cast<std::int64_t>(20 * m_load)))
{
    std::vector<std::pair<int, double>> laxness;
    for (const JobClass& sla : m_plan.classes) {
        if (const double ceiling = m_law.shareWithin(sla.x * m_plan.serviceRate); ceiling <= sla.y * (1 + 1e-9)) {
            throw InputError(Text::tr("Class %1: with these service times, no number of servers answers a fraction %2 "
                                      "of the requests within %3 s. The highest possible fraction is %4.")
                                 .arg(excerpt(className(m_plan, laxness.size())), sla.y, sla.x, roundedDown(ceiling)));
        }
        m_priority.push_back(static_cast<int>(laxness.size()));
        laxness.emplace_back(-leastServers(m_load * m_plan.serviceRate, m_plan.serviceRate, sla), sla.x);
    }
    std::ranges::stable_sort(m_priority, {},
                             [&](int index) { return std::pair(laxness[index], -m_plan.classes[index].y); });
}

double PoolSimulation::curveStep() const
{
    return responseHorizon(m_plan) / kCurvePoints;
}

std::vector<MeasuredClass> PoolSimulation::measure(Discipline discipline, int servers, const Progress& progress) const
{
    return Trial(*this, discipline, servers).run(progress);
}

SimulatedPool PoolSimulation::findLeastServers(Discipline discipline, int guess, const Progress& progress) const
{
    std::map<int, std::vector<MeasuredClass>> trials;
    const auto meetsBy = [&](double Estimate::* figure) {
        return [&, figure](int servers) {
            if (!trials.contains(servers))
                trials[servers] = measure(discipline, servers, progress);
            return std::ranges::equal(
                trials[servers], m_plan.classes,
                [&](const MeasuredClass& measured, const JobClass& sla) { return measured.share.*figure >= sla.y; });
        };
    };
    const int stable = static_cast<int>(m_load) + 1;
    const int servers = leastPassing(stable, guess, meetsBy(&Estimate::value));
    return {.discipline = discipline,
            .servers = servers,
            .serversLow = leastPassing(stable, servers, meetsBy(&Estimate::high)),
            .serversHigh = leastPassing(servers, servers, meetsBy(&Estimate::low)),
            .requests = m_requests,
            .warmUp = m_warmUp,
            .curveStep = curveStep(),
            .classes = trials[servers]};
}

double responseHorizon(const CapacityPlan& plan)
{
    return 1.5 * std::ranges::max_element(plan.classes, {}, &JobClass::x)->x;
}

} // namespace cloudloom
