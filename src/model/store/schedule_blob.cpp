#include "model/store/blob_codec.h"
#include "model/store/blobs.h"

#include <cstdint>
#include <memory>

// A stored schedule is minus its version, and then its tables. Each has the number of its fields, that of its records,
// and the records. It grows by a field at the end of a list or a table at the end of all: an older blob then reads with
// the initial value or an empty table. Only a change of meaning needs a new version, and a migration.

namespace cloudloom {
namespace {

constexpr qint64 kScheduleVersion = 2;

/// Its place in the table gives its task.
constexpr auto kFinishedFields = [](auto& a, auto use) {
    use(a.vm, a.start, a.computeStart, a.computeEnd, a.finish, a.computedSeconds);
};
constexpr auto kCancelledFields = [](auto& a, auto use) {
    use(a.task, a.vm, a.start, a.computeStart, a.computeEnd, a.finish, a.computedSeconds);
};
constexpr auto kTransferFields = [](auto& t, auto use) {
    use(t.kind, t.cut, t.task, t.source, t.from, t.to, t.size, t.start, t.end);
};

void forEachTable(auto& schedule, auto visit)
{
    visit(schedule.tasks, kFinishedFields);
    visit(schedule.cancelled, kCancelledFields);
    visit(schedule.transfers, kTransferFields);
    visit(schedule.leases, [](auto& lease, auto use) { use(lease.vm, lease.from, lease.to, lease.requested); });
    visit(schedule.placements, [](auto& p, auto use) { use(p.vm, p.host, p.from, p.up, p.until); });
    visit(schedule.pool, [](auto& count, auto use) { use(count); });
    visit(schedule.losses, [](auto& loss, auto use) { use(loss.cause, loss.savedSeconds); });
    visit(schedule.checkpoints, [](auto& c, auto use) { use(c.task, c.vm, c.start, c.end); });
    visit(schedule.downtimes, [](auto& down, auto use) { use(down.vm, down.from, down.to); });
    visit(schedule.migrations, [](auto& m, auto use) { use(m.vm, m.from, m.to, m.start, m.end); });
}

Schedule readTables(BlobReader& reader)
{
    const auto requireKnown = [](bool known) {
        if (!known)
            throw InputError(Text::tr("it was stored by a newer Cloudloom. Please update Cloudloom."));
    };
    qint64 mark = 0;
    reader.read(mark);
    requireKnown(mark == -kScheduleVersion);
    Schedule schedule;
    forEachTable(schedule, [&]<class Record>(std::vector<Record>& records, auto fields) {
        if (reader.wordsLeft() == 0)
            return;
        qint64 stored = 0;
        reader.read(stored);
        requireKnown(stored <= fieldCount<Record>(fields));
        reader.readRecords(records, fields, stored);
    });
    requireKnown(reader.wordsLeft() == 0);
    return schedule;
}

bool indexesFit(const Schedule& schedule, const Problem& problem)
{
    const auto isTask = [&](int task) { return task >= 0 && task < problem.taskCount(); };
    const auto isVm = [&](int vm) { return vm >= 0 && vm < problem.vmCount(); };
    const auto isHost = [&](int host) { return host >= kNone && host < std::ssize(problem.platform().hosts()); };
    const auto isEnd = [&](int end, bool client) { return client ? end == kClient : isVm(end); };
    const auto transferFits = [&](const Transfer& t) {
        const bool hasSource = t.kind == TransferKind::Dataset
                                   ? t.source >= 0 && t.source < std::ssize(problem.datasets())
                                   : isTask(t.source);
        return isTask(t.task) && hasSource && isEnd(t.from, t.kind == TransferKind::Input) &&
               isEnd(t.to, t.kind == TransferKind::Output);
    };
    return std::ssize(schedule.tasks) == problem.taskCount() &&
           std::ranges::all_of(schedule.tasks, isVm, &Attempt::vm) &&
           std::ranges::all_of(schedule.cancelled, [&](const Attempt& a) { return isTask(a.task) && isVm(a.vm); }) &&
           std::ranges::all_of(schedule.transfers, transferFits) &&
           (schedule.losses.empty() || schedule.losses.size() == schedule.cancelled.size()) &&
           std::ranges::all_of(schedule.checkpoints,
                               [&](const Checkpoint& c) { return isTask(c.task) && isVm(c.vm); }) &&
           std::ranges::all_of(schedule.downtimes, isVm, &Downtime::vm) &&
           std::ranges::is_sorted(schedule.downtimes, {}, &Downtime::vm) &&
           std::ranges::all_of(schedule.leases, isVm, &Lease::vm) &&
           std::ranges::is_sorted(schedule.leases, {}, &Lease::vm) && schedule.pool == problem.platform().pool() &&
           std::ranges::all_of(schedule.placements,
                               [&](const VmPlacement& p) { return isVm(p.vm) && isHost(p.host); }) &&
           std::ranges::is_sorted(schedule.placements, {}, &VmPlacement::vm);
}

/// The charts follow each service from host to host, and look up its load by the time.
bool servicesFit(const Schedule& schedule, const Problem& problem)
{
    if (!problem.hasServices())
        return schedule.migrations.empty();
    std::vector<int> hostOf = schedule.hosts(problem.vmCount());
    if (std::ranges::min(hostOf) == kNone || schedule.makespan() != problem.timeOfStep(problem.loadSteps()))
        return false;
    std::vector<double> settled(hostOf.size());
    return std::ranges::all_of(schedule.migrations, [&](const Migration& m) {
        return m.vm >= 0 && m.vm < problem.vmCount() && m.to >= 0 && m.to < std::ssize(problem.platform().hosts()) &&
               m.from != m.to && m.from == std::exchange(hostOf[m.vm], m.to) &&
               m.start >= std::exchange(settled[m.vm], m.end) && m.end >= m.start &&
               m.end <= problem.timeOfStep(problem.stepsOf(m.vm));
    });
}

/// The charts sort and subtract these, and index by the kind of a transfer.
bool valuesFit(const Schedule& schedule)
{
    const auto areAmounts = [](auto... values) { return ((values >= 0 && values < kInfinity) && ...); };
    const auto isTimed = [&](const Attempt& a) {
        return areAmounts(a.start, a.computeStart, a.computeEnd, a.finish) && std::isfinite(a.computedSeconds) &&
               !clearlyLess(a.finish, a.start);
    };
    return std::ranges::all_of(schedule.tasks, isTimed) && std::ranges::all_of(schedule.cancelled, isTimed) &&
           std::ranges::all_of(
               schedule.losses,
               [&](const Loss& loss) { return loss.cause <= Loss::Failed && areAmounts(loss.savedSeconds); }) &&
           std::ranges::all_of(schedule.checkpoints, [&](const Checkpoint& c) { return areAmounts(c.start, c.end); }) &&
           std::ranges::all_of(schedule.downtimes,
                               [&](const Downtime& down) { return areAmounts(down.from) && down.to >= down.from; }) &&
           std::ranges::all_of(schedule.leases, [&](const Lease& lease) { return areAmounts(lease.from, lease.to); }) &&
           std::ranges::all_of(schedule.placements,
                               [&](const VmPlacement& p) { return areAmounts(p.from, p.up) && p.until >= 0; }) &&
           std::ranges::all_of(schedule.transfers, [&](const Transfer& t) {
               return t.kind <= TransferKind::Output && std::isfinite(t.size) && areAmounts(t.start, t.end);
           });
}

/// Version 1 has no mark, and begins with the number of tasks. It lacks the work done and the leases, which then
/// followed from the problem: every task took its stated time, and a VM was paid from first start to last finish.
Schedule migrateVersion1(BlobReader& reader, const Problem& problem)
{
    Schedule schedule;
    std::vector<int> hostOf;
    std::vector<double> bootStart;
    const auto itself = [](auto& value, auto use) { use(value); };
    reader.readRecords(schedule.tasks, kFinishedFields, 5);
    reader.readRecords(schedule.cancelled, kCancelledFields, 7);
    reader.readRecords(schedule.transfers, kTransferFields, 9);
    reader.readRecords(hostOf, itself);
    reader.readRecords(bootStart, itself);
    reader.requireEnd();
    if (std::ssize(hostOf) != problem.vmCount() || bootStart.size() != hostOf.size() || !indexesFit(schedule, problem))
        throw damagedBlob();

    for (int task = 0; task < problem.taskCount(); ++task)
        schedule.tasks[task].computedSeconds = problem.computeSeconds(task, schedule.tasks[task].vm);
    std::vector<Lease> uses(problem.vmCount(), {kNone, kInfinity, 0});
    forEachAttempt(schedule, [&](const Attempt& ran) {
        uses[ran.vm] = {ran.vm, std::min(uses[ran.vm].from, ran.start), std::max(uses[ran.vm].to, ran.finish)};
    });
    for (int vm = 0; vm < problem.vmCount(); ++vm) {
        if (uses[vm].vm != kNone)
            schedule.leases.push_back(uses[vm]);
        if (bootStart[vm] != kInfinity)
            schedule.placements.push_back(
                {vm, hostOf[vm], bootStart[vm], bootStart[vm] + problem.vm(vm).spec->bootTime});
    }
    return schedule;
}

} // namespace

QByteArray scheduleBlob(const Schedule& schedule)
{
    BlobWriter writer;
    writer.write(-kScheduleVersion);
    forEachTable(schedule, [&]<class Record>(const std::vector<Record>& records, auto fields) {
        writer.write(fieldCount<Record>(fields));
        writer.writeRecords(records, fields);
    });
    return writer.blob();
}

std::shared_ptr<const Problem> withStoredPool(const Problem& problem, const QByteArray& blob)
{
    BlobReader reader(blob);
    std::vector<TypeCount> pool;
    std::int64_t vms = problem.platform().namedVmCount();
    for (const int count : readTables(reader).pool) {
        vms += count;
        if (count < 0 || vms > limits::kVms)
            throw damagedBlob();
        pool.push_back({count});
    }
    if (pool.size() != problem.platform().types().size())
        throw damagedBlob();
    return problem.withPool(pool);
}

Schedule scheduleFromBlob(const QByteArray& blob, const Problem& problem)
{
    BlobReader reader(blob);
    Schedule schedule = reader.peek() >= 0 ? migrateVersion1(reader, problem) : readTables(reader);
    if (!indexesFit(schedule, problem) || !valuesFit(schedule) || !servicesFit(schedule, problem))
        throw damagedBlob();
    for (int task = 0; task < problem.taskCount(); ++task)
        schedule.tasks[task].task = task;
    return schedule;
}

} // namespace cloudloom
