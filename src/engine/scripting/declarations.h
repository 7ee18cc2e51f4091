#pragma once

#include "engine/scripting/script.h"

namespace cloudloom {

/// The first three are those of AlgorithmKind. A policy is a dispatcher of services.
enum class ScriptKind { Planner, Dispatcher, Search, Policy };

/// What a script says of itself in comments, so that it is known without running it:
///
///     -- kind: search
///     -- deterministic: false
///     -- parameter wolves = 20 (3 to 1000): The size of the pack.
struct Declarations {
    /// `own` are the algorithm's parameters, whose names the script may not take.
    Declarations(const Script& script, const std::vector<Parameter>& own);

    /// Gives the algorithm these parameters, this fault, and a budget if it is a search.
    void applyTo(Algorithm& algorithm, AlgorithmKind kindIfUnsaid, bool randomIfUnsaid) const;

    std::optional<ScriptKind> kind;
    std::vector<Parameter> parameters;
    /// Whether every seed gives the same result, if it says.
    std::optional<bool> deterministic;
    /// Of the first declaration that cannot be read.
    std::string fault;
    int faultLine = 0;
};

AlgorithmKind algorithmKindOf(ScriptKind kind);
const char* kindKey(ScriptKind kind);
const char* kindKey(AlgorithmKind kind);
/// Throws InputError, naming the kinds.
ScriptKind kindNamed(std::string_view key);

/// Whether a line of Lua has this name before any comment.
bool usesName(std::string_view luaText, std::string_view name);

} // namespace cloudloom
