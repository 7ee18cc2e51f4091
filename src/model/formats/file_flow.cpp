#include "model/formats/file_flow.h"

#include "model/formats/quantities.h"

#include <unordered_set>

namespace cloudloom {
namespace {

/// Finding ancestors can take the square of the tasks.
constexpr std::int64_t kMostAncestorSteps = 1'000'000'000;

class FileFlow {
public:
    FileFlow(const WorkflowFile& workflow, std::vector<Dependency> declared, const InputFile& file, Progress& progress)
        : m_jobs(workflow.jobs),
          m_file(file),
          m_progress(progress),
          m_edges(std::move(declared)),
          m_declared(m_edges.size()),
          m_incoming(m_jobs.size()),
          m_fromClient(m_jobs.size()),
          m_ancestorOf(m_jobs.size(), -1)
    {
        for (int edge = 0; edge < std::ssize(m_edges); ++edge)
            m_incoming[m_edges[edge].child].push_back(edge);
        for (int job = 0; job < std::ssize(m_jobs); ++job) {
            for (const auto& [name, bytes] : m_jobs[job].outputs)
                m_writers[name].push_back(job);
        }
    }

    void addTo(Import& imported)
    {
        for (int job = 0; job < std::ssize(m_jobs); ++job)
            supply(job);
        // After all single writers, whose edges make ancestors too.
        for (const auto& [job, name] : m_contested)
            supplyFromAncestors(job, *name);
        refuseCycleThroughFile();
        for (const auto& [parent, child, bytes] : m_edges)
            imported.scenario.edges.push_back({m_jobs[parent].id, m_jobs[child].id, bytes / kBytesPerMegabyte});
        for (int job = 0; job < std::ssize(m_jobs); ++job) {
            if (m_fromClient[job] > 0)
                imported.scenario.tasks[job].details.edit().input = m_fromClient[job] / kBytesPerMegabyte;
        }
        imported.warnOf(std::ssize(m_implied),
                        Text::tr("Edges added because a task reads a file that none of its parents writes: %1."));
        if (!m_unsettled.empty()) {
            const auto& [job, name] = m_unsettled.front();
            imported.warnings.push_back(
                Text::tr("Reads of a file that several tasks write, none of them an ancestor of the reader: %1. They "
                         "make no edge, and count as input. The first is %2, read by %3.")
                    .arg(m_unsettled.size(), excerpt(*name), excerpt(m_jobs[job].id)));
        }
    }

private:
    using Read = std::pair<int, const std::string*>;

    struct ImpliedEdge {
        int edge;
        const std::string* firstFile;
    };

    /// Sizes the job's declared edges, and gives the files that they bring.
    std::unordered_set<std::string_view> supplyFromParents(int job)
    {
        std::unordered_set<std::string_view> supplied;
        const WorkflowFile::Files& inputs = m_jobs[job].inputs;
        for (const int edge : m_incoming[job]) {
            const WorkflowFile::Files& outputs = m_jobs[m_edges[edge].parent].outputs;
            // Walks the shorter list: a merge job may read a file from each of thousands of parents.
            const bool byOutputs = outputs.size() <= inputs.size();
            for (const auto& [name, bytes] : byOutputs ? outputs : inputs) {
                if ((byOutputs ? inputs : outputs).contains(name)) {
                    m_edges[edge].size += outputs.at(name);
                    supplied.insert(name);
                }
            }
        }
        return supplied;
    }

    void supply(int job)
    {
        m_progress.report(1);
        const auto supplied = supplyFromParents(job);
        for (const auto& [name, bytes] : m_jobs[job].inputs) {
            if (supplied.contains(name))
                continue;
            const auto found = m_writers.find(name);
            // A job that changes a file in place is one of its writers, but not its source.
            const bool inPlace = m_jobs[job].outputs.contains(name);
            const std::size_t others = found == m_writers.end() ? 0 : found->second.size() - inPlace;
            if (others == 0) {
                m_fromClient[job] += bytes;
                continue;
            }
            const int writer = found->second.front() == job ? found->second.back() : found->second.front();
            if (others == 1 && !(inPlace && m_jobs[writer].inputs.contains(name)))
                imply(writer, job, name);
            else
                m_contested.emplace_back(job, &name);
        }
    }

    void imply(int writer, int reader, const std::string& name)
    {
        const auto [found, fresh] =
            m_implied.try_emplace({writer, reader}, ImpliedEdge{static_cast<int>(m_edges.size()), &name});
        if (fresh) {
            if (std::ssize(m_edges) >= limits::kEdges)
                throw m_file.error(Text::tr("the edges are past the limit of %1.").arg(limits::kEdges));
            m_incoming[reader].push_back(found->second.edge);
            m_edges.push_back({writer, reader, 0});
        }
        m_edges[found->second.edge].size += m_jobs[writer].outputs.at(name);
    }

    void countSteps(std::size_t steps)
    {
        m_steps += static_cast<std::int64_t>(steps) + 1;
        if (m_steps > kMostAncestorSteps) {
            throw m_file.error(Text::tr("too many files have several writers, so the search for their sources is past "
                                        "the limit of %1 steps. Make each reader a child of its writer.")
                                   .arg(kMostAncestorSteps));
        }
    }

    void markAncestors(int job)
    {
        if (std::exchange(m_marked, job) == job)
            return;
        for (std::vector<int> open{job}; !open.empty();) {
            const std::vector<int>& incoming = m_incoming[open.back()];
            open.pop_back();
            countSteps(incoming.size());
            for (const int edge : incoming) {
                if (std::exchange(m_ancestorOf[m_edges[edge].parent], job) != job)
                    open.push_back(m_edges[edge].parent);
            }
        }
    }

    void supplyFromAncestors(int job, const std::string& name)
    {
        m_progress.report(1);
        markAncestors(job);
        bool supplied = false;
        countSteps(m_writers.at(name).size());
        for (const int writer : m_writers.at(name)) {
            if (writer != job && m_ancestorOf[writer] == job) {
                imply(writer, job, name);
                supplied = true;
            }
        }
        if (!supplied) {
            m_fromClient[job] += m_jobs[job].inputs.at(name);
            m_unsettled.emplace_back(job, &name);
        }
    }

    /// A cycle of declared edges is left to checkScenario, as in any draft.
    void refuseCycleThroughFile() const
    {
        if (m_edges.size() == m_declared)
            return;
        const std::vector<int> cycle = TaskGraph(static_cast<int>(m_jobs.size()), m_edges).findCycle();
        for (std::size_t at = 0; at < cycle.size(); ++at) {
            const int reader = cycle[(at + 1) % cycle.size()];
            if (const auto found = m_implied.find({cycle[at], reader}); found != m_implied.end()) {
                throw m_file.error(
                    m_jobs[reader].line,
                    Text::tr("the task %1 reads the file %2, but must run before %3, which writes it. That is a cycle.")
                        .arg(excerpt(m_jobs[reader].id), excerpt(*found->second.firstFile),
                             excerpt(m_jobs[cycle[at]].id)));
            }
        }
    }

    const std::vector<WorkflowFile::Job>& m_jobs;
    const InputFile& m_file;
    Progress& m_progress;
    /// With sizes in bytes. The declared ones come first.
    std::vector<Dependency> m_edges;
    std::size_t m_declared;
    std::vector<std::vector<int>> m_incoming;
    std::vector<double> m_fromClient;
    std::unordered_map<std::string_view, std::vector<int>> m_writers;
    std::map<std::pair<int, int>, ImpliedEdge> m_implied;
    std::vector<Read> m_contested;
    std::vector<Read> m_unsettled;
    /// The last job of which each was found to be an ancestor.
    std::vector<int> m_ancestorOf;
    int m_marked = -1;
    std::int64_t m_steps = 0;
};

} // namespace

void addFileFlow(Import& imported, const WorkflowFile& workflow, std::vector<Dependency> declared,
                 const InputFile& file, Progress& progress)
{
    FileFlow(workflow, std::move(declared), file, progress).addTo(imported);
}

} // namespace cloudloom
