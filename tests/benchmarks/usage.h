#pragma once

#include "model/base/numbers.h"

#include <QStringList>

#include <benchmark/benchmark.h>

namespace cloudloom::bench {

struct Usage {
    double cpuSeconds = kInfinity;
    double peakBytes = 0;
    QByteArray output;
};

QString builtProgram(const char* name);

/// Runs a command under GNU time, since a child's peak memory would otherwise start from this process's.
Usage measure(benchmark::State& state, const QStringList& command, const QByteArray& input = {}, bool quiet = true);

} // namespace cloudloom::bench
