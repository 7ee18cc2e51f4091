#pragma once

#include "model/base/errors.h"
#include "model/base/field.h"
#include "model/formats/input_file.h"

#include <functional>

// What the columns mean in anyone's table of results.

namespace cloudloom {

enum class ColumnRole {
    Ignored,
    Scenario,
    Algorithm,
    Seed,
    Value,
    Feasible,
    Excess,
    Deterministic,
    KnowsFuture,
    Notes,
    Paired
};

/// In the order of ColumnRole.
const std::vector<Choice>& columnRoleChoices();

/// By the columns' titles, in any letter case and with or without their units.
using ColumnRoles = std::map<std::string, ColumnRole>;

/// The file can be read once the user has said what its columns hold.
class UnclearColumns : public InputError {
public:
    UnclearColumns(const std::string& message, std::string question)
        : InputError(message), question(std::move(question))
    {
    }

    /// For a dialog: without the place, and without the flags that answer it.
    std::string question;
};

struct ResultColumns {
    char separator = ',';
    std::int64_t headerLine = 0;
    Names titles;
    /// Nothing for a column of which neither the user nor its title tells.
    std::vector<std::optional<ColumnRole>> roles;

    std::vector<std::size_t> with(std::optional<ColumnRole> role) const;
    /// Each column of values is an algorithm.
    bool wide() const { return with(ColumnRole::Algorithm).empty(); }
    /// Hands on the rows below the header, each with a cell for every column. It adds the line to an InputError.
    void forEachRun(const InputFile& file, const std::function<void(const Names&, std::int64_t line)>& handle) const;
};

/// Finds the header, and the roles that `named` or the titles give. Throws InputError if there is no header.
ResultColumns findResultColumns(const InputFile& file, const ColumnRoles& named);

/// Gives a role to every column that still has none, by what its cells hold, and returns what the user should know of
/// that. Throws UnclearColumns.
Names settleColumns(const InputFile& file, ResultColumns& columns);

/// "Makespan (s)" gives "makespan".
std::string columnName(std::string_view title);
/// Empty, "NA" and the like.
bool lacksValue(std::string_view cell);
/// Whether its title says that more is better.
bool isScore(const std::string& title);
/// Whether its title says that it names a scenario or an algorithm, so that its cells need no label.
bool holdsNames(const std::string& title);

} // namespace cloudloom
