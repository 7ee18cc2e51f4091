#pragma once

#include "model/scenario/scenario.h"

#include <benchmark/benchmark.h>

namespace cloudloom::bench {

/// Seeded tasks of 1000 to 50,000 MI and four types, on one-core VMs of 1000 MIPS, 1100 MIPS and so on.
Scenario bagOfTasks(int tasks, int vms);

enum class Shape { Bag, Matrix, Workflow };

/// In a matrix each task has its own run time on each VM, and in a workflow it has three parents among the 300 before.
Scenario shaped(Shape shape, int tasks, int vms);

/// A file under CLOUDLOOM_TEST_DATA. Where that is not set, it skips the benchmark and returns nothing.
std::optional<std::string> publicData(benchmark::State& state, const std::string& path);

/// For a benchmark that runs once and reports its own time.
void onceByOwnClock(benchmark::internal::Benchmark* benchmark);

constexpr const char* kCurie = "swf/CEA-Curie-2011-2.1-cln.swf.gz";

} // namespace cloudloom::bench
