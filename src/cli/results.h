#pragma once

#include "cli/command.h"
#include "cli/output.h"
#include "engine/commands/result_json.h"
#include "engine/commands/run_options.h"
#include "engine/run/runner.h"

namespace cloudloom {

Option tasksOption();
/// --db for the commands that read runs, which default to the window's history.
Option databaseOption();
/// ID, --db and --tasks.
std::vector<Option> storedRunOptions();
/// --db and --history, for the commands that make a run.
std::vector<Option> storingOptions();

std::string databaseOf(const Invocation& invocation);
Result loadStoredRun(const Invocation& invocation);

/// Runs with --threads, showing progress on a terminal. Ctrl+C stops the run, and a second one the program.
Result executeInTerminal(RunRequest request, const Invocation& invocation);

void printResult(const Result& result, const Invocation& invocation);
/// Makes the run, stores it if storingOptions() ask for that, and prints it. Returns the exit status.
int storeAndPrint(const Invocation& invocation, const std::function<Result()>& run);
/// For a run that was just made.
int exitStatusOf(const Result& result);

} // namespace cloudloom
