#include "support/fuzzed_readers.h"

#include "engine/analysis/result_charts.h"
#include "engine/analysis/validator.h"
#include "engine/base/random.h"
#include "engine/experiment/design.h"
#include "engine/experiment/experiment_file.h"
#include "engine/homework/mark_sheet.h"
#include "engine/planning/hand_plan.h"
#include "engine/run/runner.h"
#include "engine/scripting/declarations.h"
#include "engine/scripting/protocol.h"
#include "engine/search/search.h"
#include "engine/simulation/simulator.h"
#include "engine/statistics/findings.h"
#include "engine/statistics/samples_csv.h"
#include "model/formats/archive.h"
#include "model/formats/exports.h"
#include "model/formats/scenario_file.h"
#include "model/formats/signal_table.h"
#include "model/store/blobs.h"
#include "model/store/capacity_blob.h"
#include "support/helpers.h"
#include "support/scripts.h"

namespace cloudloom::test {
namespace {

/// What we wrote ourselves must open again, so a refusal here is a fault.
void requireReadable(const std::function<void()>& read)
{
    try {
        read();
    } catch (const InputError& error) {
        throw std::logic_error(std::string("Our own output is refused: ") + error.what());
    }
}

bool accepts(const std::function<void()>& work)
{
    try {
        work();
        return true;
    } catch (const InputError&) {
        return false;
    }
}

/// A few bytes can ask for millions of tasks, which is legal, but too slow to try thousands of times.
bool isCheap(const Scenario& scenario)
{
    std::int64_t objects = expandedCount(scenario.tasks) + expandedCount(scenario.vms);
    for (const Datacenter& datacenter : scenario.datacenters)
        objects += expandedCount(datacenter.hosts);
    return objects <= 100;
}

void useScenario(Scenario imported)
{
    const auto scenario = std::make_shared<const Scenario>(std::move(imported));
    requireReadable([&] { scenarioFromText(scenarioText(*scenario)); });
    for (const Exporter& exporter : exporters())
        accepts([&] { exporter.write(*scenario); });
    if (!isCheap(*scenario) || !checkScenario(scenario).problem)
        return;
    for (const char* algorithm : {"fifo", "heft"}) {
        Result result;
        if (accepts([&] { result = execute({scenario, {.algorithm = algorithm}, 1}); }) && result.answer())
            requireReadable([&] { scheduleFromBlob(scheduleBlob(*result.answer()->schedule), *result.problem); });
    }
}

FuzzedReader importer(const std::string& format)
{
    return [format](const std::string& bytes) {
        accepts([&] { importText(bytes); });
        accepts([&] {
            useScenario(importText(bytes, {.format = format,
                                           .limit = 3,
                                           .zeroArrivals = true,
                                           .foldWidth = true,
                                           .machines = 2,
                                           .dependencies = true,
                                           .fileCores = true,
                                           .columns = {"runtime=2:min", "arrival=3", "end=", "cores=cpu"},
                                           .sizesInKilobytes = true})
                            .scenario);
        });
        useScenario(importText(bytes, {.format = format}).scenario);
    };
}

void useArchive(const std::string& bytes)
{
    Progress unwatched;
    try {
        unpack({"input", bytes}, {}, unwatched);
    } catch (const MemberNeeded& needed) {
        unpack({"input", bytes}, needed.members.back(), unwatched);
    }
}

void useSignalTable(const std::string& bytes)
{
    Progress unwatched;
    const InputFile file = inputFromBytes("input", bytes);
    accepts([&] { readSignalTable(file, {SignalKind::Price, {"time=1:dmy", "price=:/MWh"}, "90 min"}, unwatched); });
    accepts([&] { readSignalTable(file, {.start = "2022-10-30 02:00"}, unwatched); });
    useScenario({.datacenters = {{.id = "dc", .carbon = readSignalTable(file, {}, unwatched).signal}}});
}

void useExperiment(const std::string& bytes)
{
    const Experiment experiment = readExperiment(inputFromBytes("input", bytes));
    requireReadable([&] { readExperiment(InputFile{"input", experimentText(experiment)}); });
    Design(experiment).trialCount();
}

void useClassList(const std::string& bytes)
{
    for (const Student& student : readClassList(inputFromBytes("input", bytes)).students) {
        if (student.fileStem.find_first_of("/\\:") != std::string::npos || student.fileStem.starts_with('.'))
            throw std::logic_error("A file name is not safe: " + student.fileStem);
    }
}

/// Marking must get through any file, so only the reader's verdict counts as a refusal.
void useReturnedFile(const std::string& bytes)
{
    static const Assignment assignment(
        scenarioOf("'vms': [{'id': 'a'}, {'id': 'b'}], 'tasks': [{'id': 'x', 'length': 4000}, {'id': 'y', 'length': "
                   "2000}], 'lesson': {'questions': [{'question': '?', 'algorithms': ['heft']}, {'kind': 'rank', "
                   "'question': '?', 'measure': 'rank'}, {'kind': 'plan', 'question': '?', 'algorithms': ['heft']}, "
                   "{'kind': 'script', 'question': '?', 'algorithms': ['heft'], 'instances': 1, 'seconds': 0.1}]}"),
        {{"s1", "", "s1"}});
    const ReturnedFiles returned{{readReturnedFile("s1.cloudloom", bytes)}};
    requireReadable([&] {
        Progress unwatched;
        const Marks marks = markHomework(assignment, returned, unwatched);
        feedbackText(marks, marks.students.front());
    });
    if (!returned.files.front().damage.empty())
        throw InputError(returned.files.front().damage);
}

void useSamples(const std::string& bytes)
{
    findingsOf(analyse(readSamples(inputFromBytes("input", bytes))));
}

/// The inputs of "plan", "blobs" and "protocol" are made for this one.
const Problem& fuzzedProblem()
{
    static const std::shared_ptr<const Problem> problem =
        check(importFile(CLOUDLOOM_SOURCE_DIR "/tests/fuzz/inputs/scenario/everything.cloudloom").scenario).require();
    return *problem;
}

void usePlan(const std::string& bytes)
{
    const HandPlan plan(fuzzedProblem(), bytes);
    requireReadable([&] {
        if (HandPlan(fuzzedProblem(), plan.text()) != plan)
            throw std::logic_error("The plan changed on its way through text");
        plan.simulated();
    });
}

/// The bytes are what a blob holds, since no mutation would get past its checksum.
void useBlob(const std::string& bytes)
{
    accepts([&] { textFromBlob(QByteArray::fromStdString(bytes)); });
    const QByteArray blob = textBlob(bytes);
    if (accepts([&] { capacityFromBlob(blob, fuzzedProblem().sharedScenario()); }))
        return;
    const bool converges = accepts([&] { convergenceFromBlob(blob); });
    const bool schedules = accepts([&] {
        const Schedule schedule = scheduleFromBlob(blob, fuzzedProblem());
        for (const ResultChart& chart : resultCharts()) {
            if (covers(chart.scope, false))
                chart.series(fuzzedProblem(), schedule);
        }
    });
    if (!converges && !schedules)
        throw InputError("No reader takes the blob");
}

void useDeclarations(const std::string& bytes)
{
    usesName(bytes, "evaluate");
    const Declarations declarations({"mine.lua", bytes}, {});
    requireReadable([&] { resolveArguments(declarations.parameters, {}); });
    if (!declarations.fault.empty())
        throw InputError(declarations.fault);
}

/// The bytes are all that a program writes. None is started.
void useProtocol(const std::string& bytes)
{
    static const std::shared_ptr<const Problem> services = problemOf(kTwoServices);
    const Problem& problem = bytes.find("policy") == std::string::npos ? fuzzedProblem() : *services;
    const Eligibility eligibility(problem);
    const Arguments arguments;
    const Objective objective(RunSettings{});
    RunMonitor monitor;
    Search search(problem, objective, {.evaluations = 5}, monitor);
    Random random(1, Random::Stream::Search);
    const Context context{problem, eligibility, arguments, objective, search, random, monitor.progress};
    LineReader lines(bytes);
    Protocol protocol(context,
                      {.read = [&] { return lines.next() ? std::optional(std::string(lines.line())) : std::nullopt; },
                       .write =
                           [](const std::string& line) {
                               if (!ScriptValue::accept(line))
                                   throw std::logic_error("Our reply is not JSON: " + line);
                           },
                       .working = [] {}});
    try {
        const std::optional<Plan> plan = protocol.perform();
        const Schedule schedule = plan ? simulate(problem, *plan) : simulate(problem, protocol, monitor.progress);
        const EdgeData edgeData =
            plan ? edgeDataUnder(*plan, problem) : edgeDataUnder(protocol.destinations(), problem);
        if (const auto violation = findViolation(problem, schedule, edgeData))
            throw std::logic_error(*violation);
        protocol.conclude(
            {.metrics = measure(Observation(problem, schedule)), .schedule = std::make_shared<Schedule>(schedule)});
    } catch (const ScriptError& error) {
        throw InputError(error.what());
    } catch (const std::logic_error& error) {
        if (!QString(error.what()).contains("never starts task"))
            throw;
        throw InputError(error.what());
    }
}

} // namespace

const std::map<std::string, FuzzedReader>& fuzzedReaders()
{
    static const std::map<std::string, FuzzedReader> all = [] {
        std::map<std::string, FuzzedReader> readers{{"experiment", useExperiment},
                                                    {"statistics", useSamples},
                                                    {"plan", usePlan},
                                                    {"blobs", useBlob},
                                                    {"declarations", useDeclarations},
                                                    {"protocol", useProtocol},
                                                    {"archive", useArchive},
                                                    {"signal", useSignalTable}};
        readers.insert({{"class-list", useClassList}, {"returned", useReturnedFile}});
        for (const Format& format : formats())
            readers[format.id] = importer(format.id);
        return readers;
    }();
    return all;
}

} // namespace cloudloom::test
