#include "benchmarks/usage.h"
#include "benchmarks/workloads.h"

#include <QTemporaryFile>

namespace cloudloom::bench {
namespace {

/// In `row`, @ is the row's number and ^ that of an earlier row. In `head`, @ is the count of the rows.
struct RowFormat {
    const char* head;
    const char* row;
    const char* tail = "";
};

Usage usageOfInspect(benchmark::State& state, const RowFormat& format, int rows)
{
    QTemporaryFile file;
    file.open();
    file.write(QByteArray(format.head).replace('@', QByteArray::number(rows + 1)));
    for (int row = 1; row <= rows; ++row)
        file.write(
            QByteArray(format.row).replace('@', QByteArray::number(row)).replace('^', QByteArray::number(row / 2)));
    file.write(format.tail);
    file.close();
    Usage least;
    for (int tried = 0; tried < 3; ++tried) {
        const Usage usage = measure(state, {builtProgram("cloudloom"), "inspect", file.fileName()});
        least = usage.cpuSeconds < least.cpuSeconds ? usage : least;
    }
    return least;
}

/// The whole of `cloudloom inspect`, less what it takes for ten rows.
void importScales(benchmark::State& state, const RowFormat& format)
{
    while (state.KeepRunning()) {
        const Usage base = usageOfInspect(state, format, 10);
        const Usage few = usageOfInspect(state, format, 50'000);
        const Usage many = usageOfInspect(state, format, 500'000);
        state.SetIterationTime(many.cpuSeconds);
        state.counters = {{"megabytes", many.peakBytes / 1e6},
                          {"timesAsLong", (many.cpuSeconds - base.cpuSeconds) / (few.cpuSeconds - base.cpuSeconds)},
                          {"timesTheMemory", (many.peakBytes - base.peakBytes) / (few.peakBytes - base.peakBytes)}};
    }
}

const bool kImportsRegistered = [] {
    const std::map<std::string, RowFormat> formats{
        {"table",
         {"job_id,submit_time,duration,cpu,parents\n0,2026-03-01 08:00,1,1,\n", "@,2026-03-01 09:00:30,4m 19s,2,^\n"}},
        {"etc", {"task,vm1,vm2,vm3,vm4\n", "t@,1.5,^,3,4\n"}},
        {"swf", {"; MaxProcs: 8\n", "@ @ 0 60 2 -1 -1 2 90 -1 1 1 1 1 1 1 -1 -1\n"}},
        {"sacct", {"JobID|Submit|Start|Elapsed|NCPUS\n", "@|2026-03-01T08:00:00|2026-03-01T08:00:00|00:05:00|2\n"}},
        {"google", {"", "@0,,@,0,,1,u,1,2,0.5,0.2,0.1,0\n@5,,@,0,,4,u,1,2,0.5,0.2,0.1,0\n"}},
        {"batsim",
         {R"({"nb_res": 4, "jobs": [)", R"({"id": @, "subtime": @, "res": 1, "profile": "p"},)",
          R"({"id": 0, "subtime": 0, "res": 1, "profile": "p"}], "profiles": {"p": {"type": "delay", "delay": 5}}})"}},
        {"stg", {"@\n0 0 0\n", "@ 5 1 ^\n"}},
        {"dot", {"digraph G {\n", "@ [size=\"2e9\"]\n^ -> @ [size=\"1000\"]\n", "}\n"}},
        {"dax",
         {"<adag>\n",
          "<job id='@' runtime='5'><uses name='f^' link='input' size='9'/><uses name='f@' link='output' "
          "size='9'/></job>\n",
          "</adag>\n"}},
        {"wfformat",
         {R"({"workflow": {"tasks": [)",
          R"({"name": "@", "runtime": 5, "parents": ["^"], "files": [{"name": "f@", "link": "output", "size": 9}]},)",
          R"({"name": "0"}]}})"}}};
    for (const auto& [id, format] : formats)
        benchmark::RegisterBenchmark(("importScales/" + id).c_str(), importScales, format)->Apply(onceByOwnClock);
    return true;
}();

} // namespace
} // namespace cloudloom::bench
