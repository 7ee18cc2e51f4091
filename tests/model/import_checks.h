#pragma once

#include "support/helpers.h"

namespace cloudloom::test {

inline QString warningsOf(const Import& imported)
{
    return QString::fromStdString(join(imported.warnings, "\n"));
}

inline QString importRefusal(const std::string& text, const ImportOptions& options = {})
{
    return refusalOf([&] { importText(text, options); });
}

/// Each as id:seconds x cores @ arrival.
inline QString jobsOf(const Import& imported)
{
    QStringList jobs;
    for (const Task& task : imported.scenario.tasks) {
        jobs << QString::fromStdString(task.id) + QString(":%1x%2@%3")
                                                      .arg(task.length / kDefaultMips, 0, 'g', 10)
                                                      .arg(task.cores)
                                                      .arg(task.arrival, 0, 'g', 10);
    }
    return jobs.join(' ');
}

/// Each as from>to:MB, sorted.
inline QString edgesOf(const Import& imported)
{
    QStringList edges;
    for (const Edge& edge : imported.scenario.edges)
        edges << QString::fromStdString(edge.from + '>' + edge.to + ':' + exactText(edge.size));
    edges.sort();
    return edges.join(' ');
}

/// A file of tests/fuzz/inputs.
inline std::string fuzzSeed(const QString& path)
{
    return contentOf(CLOUDLOOM_SOURCE_DIR "/tests/fuzz/inputs/" + path).toStdString();
}

} // namespace cloudloom::test
