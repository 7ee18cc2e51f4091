#include "engine/experiment/slurm.h"

#include "engine/experiment/experiment_file.h"
#include "model/formats/output_file.h"
#include "model/formats/paths.h"

namespace cloudloom {
namespace {

std::string shellQuoted(const std::string& text)
{
    std::string quoted = "'";
    for (const char character : text)
        quoted += character == '\'' ? std::string("'\\''") : std::string(1, character);
    return quoted + '\'';
}

void writeScript(const std::string& path, std::initializer_list<std::string_view> lines)
{
    writeFile(path, "#!/bin/sh\n" + join({lines.begin(), lines.end()}, "\n") + '\n');
    markExecutable(path);
}

} // namespace

void writeSlurmJobs(const Experiment& experiment, const SlurmOptions& options, const std::string& folder)
{
    saveWithScenarios(experiment, folder);
    const std::string shards = std::to_string(options.shards);
    const std::string program = "[ -n \"${CLOUDLOOM:-}\" ] || CLOUDLOOM=" + shellQuoted(options.program);
    const std::string consent = commandEntrants(experiment).empty() ? "" : " --allow-commands";
    // A database for each shard, since SQLite must not be shared between machines.
    writeScript(pathIn(folder, "array.sbatch"),
                {"#SBATCH --job-name=cloudloom", "#SBATCH --array=1-" + shards,
                 "#SBATCH --cpus-per-task=" + std::to_string(options.cpusPerShard),
                 "#SBATCH --output=logs/shard-%a.log", "set -eu", program,
                 join({R"(exec "$CLOUDLOOM" compare)", kExperimentInFolder, "--shard",
                       R"("$SLURM_ARRAY_TASK_ID"/)" + shards, "\\"},
                      " "),
                 R"(    --db "shards/$SLURM_ARRAY_TASK_ID.sqlite" --threads "${SLURM_CPUS_PER_TASK:-1}")" + consent});
    writeScript(pathIn(folder, "merge.sbatch"),
                {"#SBATCH --job-name=cloudloom-merge", "#SBATCH --output=logs/merge.log", "set -eu", program,
                 "# A shard that was killed as it started leaves an empty file.",
                 R"(for shard in shards/*.sqlite; do [ ! -s "$shard" ] || set -- "$@" "$shard"; done)",
                 R"("$CLOUDLOOM" merge results.sqlite "$@")",
                 "# The last report may be of another experiment, whose figures must not stand among these.",
                 "if [ -d report ]; then rm -rf report.previous; mv report report.previous; fi",
                 R"(exec "$CLOUDLOOM" report results.sqlite --output report)"});
    writeScript(pathIn(folder, "submit.sh"),
                {"# Any arguments go to sbatch, as in: ./submit.sh --partition=short --time=2:00:00",
                 "# Submitting again makes only the runs that are still missing.", "set -eu",
                 R"x(cd "$(dirname "$0")")x", "mkdir -p logs shards", R"(array=$(sbatch --parsable "$@" array.sbatch))",
                 "# After any ending, so that a shard that ran out of time does not hold back the others' results.",
                 R"(merge=$(sbatch --parsable "$@" --dependency="afterany:${array%%;*}" merge.sbatch))",
                 R"(echo "Submitted the array $array and the merge job $merge")"});
}

} // namespace cloudloom
