// Holds what the shipped examples and lessons say to what their runs give.

#include "engine/analysis/leases.h"
#include "engine/capacity/sizing.h"
#include "engine/explain/causes.h"
#include "engine/explain/quiz.h"
#include "engine/explain/vm_choice.h"
#include "engine/narration/brief.h"
#include "engine/planning/hand_plan.h"
#include "engine/run/runner.h"
#include "engine/watch/journal.h"
#include "support/starts.h"

using namespace cloudloom;
using namespace cloudloom::test;

namespace cloudloom::test {

struct WatchedRun : Result {
    Journal journal;

    /// From 1, as the Steps workspace counts.
    const Decision& decision(int number) const { return journal.decisions().at(number - 1); }
    std::string placed(int number) const
    {
        return problem->taskId(decision(number).task) + " on " + problem->vm(decision(number).vm).id();
    }
    double metric(const std::string& id) const { return metricOf(*this, id); }
    double makespan() const { return metric("makespan"); }
    const Attempt& task(const std::string& id) const { return executionOf(*this, id); }
    const Schedule& schedule() const { return *answer()->schedule; }
    std::size_t vmsUsed() const { return static_cast<std::size_t>(metric("vmsUsed")); }
};

static WatchedRun watchedRun(const Scenario& scenario, const RunSettings& settings, bool asStated = false)
{
    WatchedRun watched;
    static_cast<Result&>(watched) = execute({.scenario = std::make_shared<Scenario>(scenario),
                                             .settings = settings,
                                             .journal = &watched.journal,
                                             .asStated = asStated});
    return watched;
}

/// An example's texts. It fails the test if they hold a figure, or a numbered task or VM, that no claim has covered.
class Prose {
public:
    explicit Prose(const std::string& name) : scenario(exampleScenario(name))
    {
        Names texts{scenario.description};
        if (scenario.lesson) {
            for (const LessonStep& step : scenario.lesson->steps)
                texts.push_back(step.text);
            for (const Question& question : scenario.lesson->questions)
                texts.insert(texts.end(), {question.text, question.hint, question.explanation});
        }
        m_whole = m_unchecked = QString::fromStdString(join(texts, "\n"));
        m_unchecked.remove(QRegularExpression(R"(\(\d{4}\))"));
    }

    ~Prose()
    {
        const auto figure = QRegularExpression(R"(.{0,30}\d.{0,30})").match(m_unchecked);
        if (figure.hasMatch())
            QTest::qFail(qPrintable("No claim covers: " + figure.captured()), __FILE__, __LINE__);
    }
    Q_DISABLE_COPY_MOVE(Prose)

    /// Whether the texts have this phrase, with the run's figures in the places of %1 to %9.
    template <class... Figures>
    bool says(const char* phrase, const Figures&... figures)
    {
        const QString filled = QString::fromStdString(Text::tr(phrase).arg(shown(figures)...));
        const qsizetype first = m_whole.indexOf(filled);
        if (first < 0)
            qWarning("The texts do not say: %s", qPrintable(filled));
        m_unchecked.replace(filled, "…");
        return first >= 0;
    }

    WatchedRun run(const RunSettings& settings, bool asStated = false) const
    {
        return watchedRun(scenario, settings, asStated);
    }

    /// What "Show me" runs at this step, from 1. It must show it in this view.
    WatchedRun step(int number, LessonView view, bool asStated = false) const
    {
        const LessonStep& step = scenario.lesson->steps.at(number - 1);
        if (step.view != view)
            QTest::qFail(qPrintable(QString("Step %1 has another view").arg(number)), __FILE__, __LINE__);
        return run(lessonRun(*scenario.lesson, step), asStated);
    }

    Scenario scenario;

private:
    static std::string shown(const std::string& name) { return name; }
    static std::string shown(double figure)
    {
        return QLocale(QLocale::English).toString(brief(figure), 'g', 12).toStdString();
    }

    QString m_whole;
    QString m_unchecked;
};

static double expectedFinish(const WatchedRun& run, int decision, const std::string& vm,
                             double Ghost::* time = &Ghost::finish)
{
    for (const Ghost& ghost : run.decision(decision).ghosts) {
        if (run.problem->vm(ghost.vm).id() == vm)
            return ghost.*time;
    }
    return kInfinity;
}

} // namespace cloudloom::test

class ExamplesTest : public QObject {
    Q_OBJECT

    using enum LessonView;

private slots:
    void sharingAVm()
    {
        Prose prose("04-sharing");
        const WatchedRun run = prose.step(2, Schedule);
        const auto work = [&](const char* id) { return run.task(id).computedSeconds; };
        for (const std::string side : {"s", "t"}) {
            const auto of = [&](const char* number) { return run.task(side + number).computedSeconds; };
            QVERIFY(prose.says("need %1, %2, %3 and %4 s", of("1"), of("2"), of("3"), of("4")));
        }
        QVERIFY(prose.says("Click s3 on the %1 VM. It needs only %2 s, but it waits %3 s", vmOf(run, "s3"), work("s3"),
                           run.task("s3").start));
        QCOMPARE(prose.step(3, Schedule).task("t3").start, 0.0);
        QVERIFY(prose.says("click t3 on the %1 VM", vmOf(run, "t3")));
        QVERIFY(prose.says("its %1 s of work take %2 s", work("t3"), run.task("t3").finish));
        QVERIFY(prose.says("t2 has %1 s of work", work("t2")));
        const double first = run.task("t4").finish;
        QVERIFY(prose.says("t3 and t4 finish at %1 s. By then, t2 has done %2 s", first, first / 4));
        QVERIFY(prose.says("the first %1 s of work take %2 s. With half of the core, the other %3 s take %4 s",
                           first / 4, first, work("t2") - first / 4, run.task("t2").finish - first));
        QCOMPARE(run.task("s4").finish, run.task("t1").finish);
        QVERIFY(prose.says("Both VMs finish at %1 s", run.makespan()));
    }

    void listHeuristics()
    {
        Prose prose("05-taking-turns");
        const WatchedRun turns = prose.step(1, Steps);
        QVERIFY(prose.says("%1 tasks run on %2 VMs", turns.problem->taskCount(), turns.problem->vmCount()));
        QVERIFY(prose.says("Drag the %1 tasks", turns.problem->taskCount()));
        for (int vm = 0; vm < 3; ++vm)
            QVERIFY(prose.says("each VM %1 tasks", std::ranges::count(turns.schedule().tasks, vm, &Attempt::vm)));
        QCOMPARE(turns.placed(3), "t3 on slow");
        QVERIFY(
            prose.says("decision 3. It puts t3 on the slow VM, where it finishes at %1 s", turns.task("t3").finish));
        QVERIFY(std::max(expectedFinish(turns, 3, "fast"), expectedFinish(turns, 3, "medium")) <
                turns.task("t3").finish);
        const WatchedRun mct = prose.step(2, Steps);
        QVERIFY(mct.placed(3) == "t3 on fast" && prose.says("At decision 3, it puts t3 on the fast VM"));

        const WatchedRun minMin = prose.step(3, Steps);
        std::vector<Task> tasks = prose.scenario.tasks;
        std::ranges::sort(tasks, {}, &Task::length);
        QVERIFY(prose.says("the two longest tasks, %1 and %2, come last", tasks[10].id, tasks[11].id));
        QVERIFY(minMin.placed(11).starts_with(tasks[10].id + ' ') && minMin.placed(12).starts_with(tasks[11].id + ' '));
        const WatchedRun maxMin = prose.run({.algorithm = "max-min"});
        QVERIFY(maxMin.placed(1).starts_with(tasks[11].id + ' ') && maxMin.placed(12).starts_with(tasks[0].id + ' '));
        QVERIFY(prose.says("loads equal. It takes %1 s", maxMin.makespan()));
        QVERIFY(prose.says("different times. It takes %1 s", minMin.makespan()));
        QVERIFY(maxMin.makespan() < mct.makespan() && minMin.metric("imbalance") > 10 * maxMin.metric("imbalance"));
    }

    void heftAndCommunication()
    {
        Prose prose("14-heft-paper");
        const WatchedRun run = prose.step(2, Steps);
        const Problem& problem = *run.problem;
        QVERIFY(prose.says("HEFT takes %1 s and CPOP takes %2 s", run.makespan(),
                           prose.run({.algorithm = "cpop"}).makespan()));
        QVERIFY(prose.says("here %1 s for each MB", problem.route(0, 2).seconds(1)));
        QVERIFY(prose.says("at a speed of %1 MB/s", problem.route(2, 0).bandwidth));
        const Rank first = run.journal.ranks.at(0);
        const double rest = run.journal.ranks.at(first.child).value;
        QVERIFY(prose.says("rank of t1 is %1 + %2 + %3 = %4", first.value - first.transferSeconds - rest,
                           first.transferSeconds, rest, first.value));
        QCOMPARE(run.placed(1), "t1 on p3");

        QCOMPARE(prose.step(3, Steps).placed(2), "t3 on p3");
        QVERIFY(problem.computeSeconds(2, 2) > std::max(problem.computeSeconds(2, 0), problem.computeSeconds(2, 1)));
        QVERIFY(prose.says("decision 2. The VM p3 is the slowest for t3, but the data of t1 is already there. So t3 "
                           "finishes at %1 s on p3, but at %2 s on p1 and at %3 s on p2",
                           run.task("t3").finish, expectedFinish(run, 2, "p1"), expectedFinish(run, 2, "p2")));

        const Causes causes(problem, run.schedule());
        double waited = 0;
        for (const int task : causes.criticalChain()) {
            if (const Cause cause = causes.of(task); cause.kind == Cause::ParentData)
                waited += run.schedule().tasks[task].start - run.schedule().tasks[cause.other].finish;
        }
        QVERIFY(prose.says("Click %1, the last task", problem.taskId(causes.criticalChain().back())));
        QVERIFY(prose.says("%1 s of the %2 s are spent waiting", waited, prose.step(4, Schedule).makespan()));

        const WatchedRun best = prose.run({.algorithm = "exact"});
        QVERIFY(best.optimal);
        QVERIFY(prose.says("The lower bound is %1 s, but no plan reaches it: the best plan takes %2 s",
                           best.makespanBound, best.makespan()));
        QVERIFY(prose.says("less than the %1 s of HEFT", prose.step(5, Hand).makespan()));
        QCOMPARE(HandPlan(*best.problem, best.schedule()).simulated().makespan(), best.makespan());

        QCOMPARE(run.placed(4), "t2 on p1");
        QVERIFY(std::ranges::none_of(
            run.schedule().tasks, [&](const Attempt& ran) { return ran.vm == 0 && ran.start < run.task("t2").start; }));
        const double size = prose.scenario.edges.front().size;
        QVERIFY(prose.says("t1 finishes on p3 at %1 s. HEFT puts its child t2 on p1, which is free. t1 sends %2 MB to "
                           "t2. When does t2 start?",
                           run.task("t1").finish, size));
        QVERIFY(prose.says("sent when t1 finishes"));
        QVERIFY(prose.says("arrives at %1 + %2 = %3 s. HEFT chooses p1 because t2 finishes first there, at %4 s",
                           run.task("t1").finish, size, run.task("t2").start, run.task("t2").finish));
        QVERIFY(prose.says("p2 is also free at %1 s, but it is slower: t2 would finish at %2 s",
                           expectedFinish(run, 4, "p2", &Ghost::start), expectedFinish(run, 4, "p2")));
        QCOMPARE(expectedFinish(run, 4, "p3", &Ghost::start), run.task("t3").finish);
        QVERIFY(prose.says("On p3, t2 would wait for t3, and also finish at %1 s", expectedFinish(run, 4, "p3")));
    }

    void howASearchConverges()
    {
        Prose prose("02-render-farm");
        const WatchedRun run = prose.step(1, Schedule);
        QVERIFY(prose.says("%1 film frames are computed on %2 VMs", run.problem->taskCount(), run.problem->vmCount()));
        QVERIFY(prose.says("%1 to the power of %2", run.problem->vmCount(), run.problem->taskCount()));
        const auto early =
            std::ranges::lower_bound(run.convergence, run.evaluations / 5, {}, &ConvergencePoint::evaluations);
        QVERIFY(run.convergence.front().best - early->best > 4 * (early->best - run.makespan()));
        QVERIFY(run.makespan() < 1.01 * run.lowerBound);
        const std::vector<Generation>& generations = run.journal.generations();
        QVERIFY(generations.front().diversity > 0.8 && generations.back().diversity < 0.2);
        QCOMPARE(prose.step(2, Steps).makespan(), run.makespan());

        const WatchedRun stuck = prose.step(3, Steps);
        QCOMPARE(stuck.journal.generations().back().diversity, 0.0);
        QVERIFY(
            prose.says("stops improving at %1 s. With mutation, it reaches %2 s", stuck.makespan(), run.makespan()));
        const WatchedRun swarm = prose.run({.algorithm = "pso"});
        const WatchedRun maxMin = prose.run({.algorithm = "max-min"});
        QVERIFY(prose.says("swarm tries %1 plans", swarm.evaluations));
        QVERIFY(maxMin.makespan() < 1.01 * maxMin.lowerBound && prose.says("less than 1% above"));
        QVERIFY(maxMin.makespan() < std::min(swarm.makespan(), prose.run({.algorithm = "min-min"}).makespan()));
    }

    void backfilling()
    {
        Prose prose("03-batch-queue");
        const WatchedRun fifo = prose.step(1, Schedule);
        const std::vector<Task>& jobs = prose.scenario.tasks;
        const double cores = fifo.problem->vm(0).capacity.cores;
        QVERIFY(prose.says("%1 jobs arrive at a machine with %2 cores", jobs.size(), cores));
        QVERIFY(prose.says("j3 needs %1 of the %2 cores and must wait", jobs[2].cores, cores));
        QVERIFY(fifo.task("j3").start > jobs[3].arrival && fifo.task("j4").start >= fifo.task("j3").start);
        double held = 0;
        for (const Attempt& ran : fifo.schedule().tasks)
            held += ran.start <= jobs[3].arrival && jobs[3].arrival < ran.finish ? jobs[ran.task].cores : 0;
        QVERIFY(prose.says("j4 waits too, although %1 cores are free", cores - held));

        const WatchedRun easy = prose.step(2, Steps);
        const Ghost reservation = easy.decision(3).ghosts.at(0);
        QVERIFY(reservation.kind == Ghost::Reserved);
        QVERIFY(prose.says("decision 3: the red outline is the reservation for %1", jobs[reservation.task].id));
        QVERIFY(easy.placed(4) == "j4 on cluster" && easy.task("j4").start < easy.task("j3").start);
        QVERIFY(expectedFinish(easy, 4, "cluster", &Ghost::start) == reservation.start &&
                easy.decision(4).ghosts.back().finish <= reservation.start);
        QVERIFY(prose.says("At decision 4, j4 passes j3"));

        const WatchedRun careful = prose.step(4, Steps);
        std::set<int> reserved;
        for (const Decision& decision : careful.journal.decisions()) {
            for (const Ghost& ghost : decision.ghosts)
                reserved.insert(ghost.kind == Ghost::Reserved ? ghost.task : kNone);
        }
        for (const Attempt& ran : careful.schedule().tasks)
            QVERIFY(ran.start == jobs[ran.task].arrival || reserved.contains(ran.task));

        QVERIFY(prose.says("Steps 1, 3 and 5 show the mean wait"));
        const double least = prose.step(3, Schedule).metric("meanWait");
        QVERIFY(prose.says("is %1 s with first in, first out, %2 s with EASY, and %3 s with conservative",
                           fifo.metric("meanWait"), least, prose.step(5, Schedule).metric("meanWait")));
        QVERIFY(least == easy.metric("meanWait") && least < careful.metric("meanWait"));
        QVERIFY(easy.metric("utilisation") > fifo.metric("utilisation"));
    }

    void sizingForAnSla()
    {
        Prose prose("06-service-level");
        const WatchedRun run = prose.step(1, Schedule);
        const double requests = run.problem->taskCount();
        const double rate = requests / prose.scenario.tasks.back().arrival;
        const double service = std::round(1000 * (run.metric("meanResponse") - run.metric("meanWait"))) / 1000;
        QVERIFY(prose.says("About %1 requests arrive each second, and a request needs %2 s on average. That is work "
                           "for about %3 servers. There are %4 servers",
                           std::round(rate), service, std::round(rate * service), run.problem->vmCount()));
        QVERIFY(prose.says("the %1 servers of a web shop", run.problem->vmCount()) && run.metric("meanWait") > 0);

        CapacityPlan plan = *prose.scenario.capacity;
        const JobClass strict = plan.classes.at(0);
        const JobClass easy = plan.classes.at(1);
        QVERIFY(strict.rate < easy.rate);
        QVERIFY(
            prose.says("%1 has few requests and a strict SLA: %2% within %3 s", strict.id, 100 * strict.y, strict.x));
        QVERIFY(prose.says("%1 has many requests and an easy SLA: %2% within %3 s", easy.id, 100 * easy.y, easy.x));
        QVERIFY(prose.says("%1 servers are busy", totalRate(plan) / plan.serviceRate));
        const Sizing sizing = sizeServers(plan);
        QVERIFY(prose.says("needs %1 servers, but two separate pools need only %2", sizing.shared,
                           sizing.dedicatedTotal()));
        for (const JobClass& both : {strict, easy}) {
            for (JobClass& each : plan.classes)
                each = {each.id, each.rate, both.x, both.y};
            QVERIFY(sizeServers(plan).shared < sizeServers(plan).dedicatedTotal());
            QVERIFY(both == easy || sizeServers(plan).shared == sizing.shared);
        }
    }

    void leasingUnderADeadline()
    {
        Prose prose("07-leasing-under-a-deadline");
        const auto& types = prose.scenario.vmTypes;
        const double period = types[0].billingPeriod;
        const auto price = [&](int type) { return types[type].pricePerHour * types[type].billingPeriod / 3600; };
        const auto typesOf = [](const WatchedRun& run) {
            Names all;
            for (const ListedLease& lease : listLeases(*run.problem, run.schedule()))
                all.push_back(lease.type);
            return join(all, " ");
        };
        QVERIFY(prose.scenario.vms.empty());
        QVERIFY(
            prose.says("periods of %1 s. One period costs %2 on the fast type s1, %3 on s2, and %4 on the slow type s3",
                       period, price(0), price(1), price(2)));
        const WatchedRun heft = prose.step(2, Schedule);
        const double deadline = heft.settings.deadline;
        QVERIFY(prose.says("finish %1 tasks within %2 s", heft.problem->taskCount(), deadline));
        QCOMPARE(typesOf(heft), "s1 s1 s1");
        QVERIFY(prose.says("finishes at %1 s, long before the deadline of %2 s. This costs %3.", heft.makespan(),
                           deadline, heft.metric("cost")));
        const WatchedRun run = prose.step(3, Steps);
        const WatchedRun later = prose.step(4, Schedule);
        QVERIFY(typesOf(later) == "s3 s3 s3" && later.feasible() && later.metric("cost") < run.metric("cost"));
        QVERIFY(prose.says("deadline of %1 s, IC-PCP leases only slow VMs and pays %2.", later.settings.deadline,
                           later.metric("cost")));

        QVERIFY(prose.says("The deadline is %1 s again", prose.step(5, Hand).settings.deadline));
        const WatchedRun byHand = prose.run({.algorithm = kByHand,
                                             .arguments = {{"plan", "s1-1: t2 t1 t5; s2-1: t3 t4 t7 t9; s3-1: t6 t8"}},
                                             .objective = "cost",
                                             .deadline = deadline});
        QVERIFY(byHand.feasible() && byHand.metric("cost") < run.metric("cost"));

        std::vector<ListedLease> leases = listLeases(*run.problem, run.schedule());
        std::ranges::sort(leases, {},
                          [](const ListedLease& lease) { return std::pair(lease.type, lease.from - lease.to); });
        QVERIFY(leases.size() == 4 && leases[1].type == "s2" && leases[2].type == "s3");
        const auto length = [&](int at) { return leases[at].to - leases[at].from; };
        const auto periods = [&](int at) { return leases[at].paidSeconds / period; };
        QVERIFY(
            prose.says("deadline of %1 s, IC-PCP leases two VMs of type s2, for %2 s and %3 s. It also leases two VMs "
                       "of type s3, for %4 s and %5 s. A period of %6 s costs %7 on s2, and %8 on s3",
                       deadline, length(0), length(1), length(2), length(3), period, price(1), price(2)));
        QVERIFY(prose.says(
            "s2 need %1 + %2 periods, and those of type s3 need %3 + %4. So the cost is %5 × %6 + %7 × %8 = %9",
            periods(0), periods(1), periods(2), periods(3), periods(0) + periods(1), price(1), periods(2) + periods(3),
            price(2), run.metric("cost")));
        QVERIFY(prose.says("You pay for %1 s, but the VMs are leased for only %2 s",
                           period * (periods(0) + periods(1) + periods(2) + periods(3)),
                           length(0) + length(1) + length(2) + length(3)));
    }

    void failuresAndCheckpoints()
    {
        Prose prose("09-failures-and-checkpoints");
        QVERIFY(prose.says("expects to finish at %1 s", prose.step(1, Steps, true).makespan()));
        const WatchedRun run = prose.step(2, Schedule);
        const Downtime down = run.schedule().downtimes.at(0);
        QCOMPARE(run.schedule().downtimes.size(), 2U);
        QVERIFY(prose.says("runs on %1 VMs. At %2 s, the host of two of them goes down for %3 s",
                           run.problem->vmCount(), down.from, down.to - down.from));
        const std::vector<Attempt>& lost = run.schedule().cancelled;
        QCOMPARE(lost.size(), 2U);
        QVERIFY(prose.says("At %1 s the host “%2” goes down, which stops the tasks %3 and %4", down.from,
                           prose.scenario.uncertainty.outages.at(0).on, run.problem->taskId(lost[0].task),
                           run.problem->taskId(lost[1].task)));
        QVERIFY(prose.says("The run takes %1 s", run.makespan()));
        for (const WatchedRun& each : {run, prose.step(3, Schedule)}) {
            for (const Attempt& stopped : each.schedule().cancelled) {
                const Attempt& again = each.schedule().tasks[stopped.task];
                QVERIFY(again.vm != stopped.vm &&
                        again.computedSeconds < each.problem->computeSeconds(again.task, again.vm));
            }
        }
        const Checkpoint pause = run.schedule().checkpoints.at(0);
        const double interval = pause.start - lost[0].start;
        QVERIFY(
            prose.says("start at %1 s, and are stopped at %2 s. After every %3 s of computing, each pauses for %4 s",
                       lost[0].start, lost[1].finish, interval, pause.end - pause.start));
        QVERIFY(prose.says("lasts from %1 s to %2 s, and the second would begin at %3 s. So each task loses the %4 s "
                           "from %2 s to %5 s",
                           pause.start, pause.end, pause.end + interval, run.metric("lostWork") / 2, down.from));

        prose.scenario.uncertainty.checkpoint.interval = 5;
        const WatchedRun often = prose.run({.algorithm = "fifo"});
        QVERIFY(prose.says("interval to 5 s") && often.metric("lostWork") < run.metric("lostWork"));
        QVERIFY(often.schedule().checkpoints.size() > run.schedule().checkpoints.size());
        prose.scenario.uncertainty.checkpoint = {};
        QVERIFY(prose.says("each would lose %1 s", prose.run({.algorithm = "heft"}).metric("lostWork") / 2));
    }

    void theExamplesOfPapers()
    {
        Prose matos("10-ga-maximum-resource");
        const WatchedRun both = matos.run({.algorithm = "ga-mr"});
        QVERIFY(matos.says("%1 VMs and %2 jobs", both.problem->vmCount(), both.problem->taskCount()));
        QVERIFY(matos.says("removes %1 VMs", both.problem->vmCount() - both.metric("vmsUsed")));
        QVERIFY(both.solutions.at(1).value < both.makespan());
        QVERIFY(both.makespan() < matos.run({.algorithm = "fifo"}).makespan());
        QVERIFY(both.makespan() > matos.run({.algorithm = "max-min"}).makespan());

        Prose tables("11-pso-fork-join");
        const double least = tables.run({.algorithm = "exact", .objective = "cost"}).metric("cost");
        QVERIFY(tables.says("costs %1, and round robin costs %2", least,
                            tables.run({.algorithm = "round-robin"}).metric("cost")));
        const WatchedRun swarm = tables.run({.algorithm = "pso", .objective = "max-vm-cost"});
        QVERIFY(swarm.vmsUsed() == 1 && swarm.metric("cost") < 1.1 * least);

        Prose prices("15-pso-fork-join-prices");
        QVERIFY(prices.run({.algorithm = "pso-heuristic", .objective = "max-vm-cost"}).vmsUsed() > 1);
        const WatchedRun cheap = prices.run({.algorithm = "pso-heuristic", .objective = "cost"});
        QVERIFY(cheap.vmsUsed() == 1 &&
                cheap.metric("cost") == prices.run({.algorithm = "exact", .objective = "cost"}).metric("cost"));

        Prose blocks("12-data-locality");
        const WatchedRun local = blocks.run({.algorithm = "locality-greedy"});
        QVERIFY(blocks.says("Each of %1 tasks", local.problem->taskCount()));
        for (const Dataset& block : blocks.scenario.datasets)
            QVERIFY(blocks.says("copies on %1 of the %2 nodes", block.replicas.size(), local.problem->vmCount()));
        QVERIFY(local.metric("transferred") < blocks.run({.algorithm = "greedy"}).metric("transferred"));

        Prose clusters("13-vm-clusters");
        QVERIFY(clusters.says("for %1 tasks uses one of %2 clusters", clusters.scenario.tasks.size(),
                              clusters.scenario.vms.size()));
    }

    void theExamplesThatScale()
    {
        Prose scaling("08-autoscaling");
        const WatchedRun scaled = scaling.run({.algorithm = "fifo"});
        const std::vector<ListedLease> leases = listLeases(*scaled.problem, scaled.schedule());
        std::ptrdiff_t most = 0;
        for (const ListedLease& lease : leases) {
            most = std::max(most, std::ranges::count_if(leases, [&](const ListedLease& other) {
                                return other.from <= lease.from && lease.from < other.to;
                            }));
        }
        QVERIFY(scaling.says("%1 workflows arrive", scaling.scenario.workflows.size()));
        QVERIFY(scaling.says("up to %1 at a time", most));

        Prose demand("16-deployment-on-demand");
        const std::vector<Vm>& vms = demand.scenario.vms;
        QVERIFY(demand.says("%1 VMs are always on. %2 more can be started in %3 s, but the hosts have room for only %4",
                            vms[0].count, vms[1].count, vms[1].bootTime,
                            demand.run({.algorithm = "one-per-vm"}).metric("vmsUsed") - vms[0].count));

        Prose fixed("17-deployment-fixed-pool");
        const WatchedRun run = fixed.run({.algorithm = "sla-next-fit"});
        QVERIFY(fixed.scenario.tasks == demand.scenario.tasks && fixed.says("only the %1 VMs", run.problem->vmCount()));
        std::map<std::string, int> lead;
        for (const Attempt& ran : run.schedule().tasks)
            lead[run.problem->spec(ran.task).type.str()] += ran.start == run.problem->task(ran.task).arrival ? 1 : -1;
        QVERIFY(lead["light"] > 0 && lead["heavy"] < 0);
    }

    void everyAlgorithmHasTheSameLowerBound()
    {
        const Scenario paper = exampleScenario("14-heft-paper");
        for (const char* algorithm : {"heft", "cpop", "ga", "loom", "exact", "fifo"})
            QCOMPARE(runOn(paper, {.algorithm = algorithm}).makespanBound, 63.0);
    }

    void ranksComeWithTheirSums()
    {
        const Scenario paper = exampleScenario("14-heft-paper");
        const auto sumAt = [&](const char* algorithm, int number) {
            const WatchedRun run = watchedRun(paper, {.algorithm = algorithm});
            return run.decision(number).tables.at(0).rows.at(number - 1).at(1).text;
        };
        QCOMPARE(sumAt("heft", 2), "14.33 + 23 + 42.67 (t7)");
        QCOMPARE(sumAt("heft", 10), "14.67");
        QCOMPARE(sumAt("cpop", 2), "31 + 77");
        const WatchedRun peft = watchedRun(paper, {.algorithm = "peft"});
        const std::vector<ReportCell>& row = peft.decision(1).tables.at(0).rows.at(0);
        const auto terms = QRegularExpression(R"(^\((\d+) \+ (\d+) \+ (\d+)\) ÷ 3$)").match(row.at(1).text.c_str());
        QVERIFY(close((terms.captured(1).toInt() + terms.captured(2).toInt() + terms.captured(3).toInt()) / 3.0,
                      *row.at(2).number));
    }

    void whyNamesTheReasonForTheVm()
    {
        const auto why = [](const char* example, const char* algorithm, const char* id, Chooser chooser) {
            const Scenario scenario = exampleScenario(example);
            const Result run = runOn(scenario, {.algorithm = algorithm});
            const WatchedRun again = watchedRun(scenario, run.settings, algorithm != std::string("fifo"));
            const RuleNotes notes{again.journal, *again.problem};
            return QString::fromStdString(describeVmChoice(*run.problem, *run.answer()->schedule,
                                                           executionOf(run, id).task, chooser,
                                                           chooser == Chooser::Rule ? &notes : nullptr));
        };
        VERIFY_CONTAINS(why("14-heft-paper", "heft", "t2", Chooser::Rule),
                        "on p1, at 40 s. On p2 it was expected to run from 27 s to 46 s. On p3 it was expected to run "
                        "from 28 s to 46 s.");
        VERIFY_CONTAINS(why("04-sharing", "as-assigned", "s3", Chooser::Rule), "s3 must run on space-shared");
        VERIFY_CONTAINS(why("03-batch-queue", "easy", "j3", Chooser::Rule), "cluster is the only VM");
        VERIFY_CONTAINS(why("09-failures-and-checkpoints", "heft", "north", Chooser::Rule),
                        "The plan put north on a. It was moved to d after a VM went down.");
        VERIFY_CONTAINS(why("09-failures-and-checkpoints", "fifo", "north", Chooser::Rule), "No other VM had room");
        const QString searched = why("14-heft-paper", "exact", "t2", Chooser::Search);
        VERIFY_CONTAINS(searched,
                        "no separate reason to put t2 on p3. Its run time is 18 s on p3, and would be 13 s on p1");
        VERIFY_CONTAINS(searched, "18 MB of its parents' data was already there");
    }
};

CLOUDLOOM_TEST(ExamplesTest)
#include "examples_test.moc"
