#pragma once

#include "model/formats/quantities.h"
#include "model/formats/table_head.h"
#include "model/scenario/fields.h"

namespace cloudloom {

/// What a column of a task table can hold: a field of a task, or one of these.
constexpr const char* kRunTimeColumn = "runtime";
constexpr const char* kStartColumn = "start";
constexpr const char* kEndColumn = "end";
constexpr const char* kParentsColumn = "parents";
constexpr const char* kParentSizesColumn = "parentSizes";
constexpr const char* kChildrenColumn = "children";
/// Tells apart the tasks of different workflows that have the same id.
constexpr const char* kWorkflowColumn = "workflow";

struct TaskColumnRole {
    std::string key;
    Text label;
    Quantity quantity = Quantity::Other;
    /// As bareName() gives them, the best first. One that ends in * counts only with a unit.
    Names usualNames;
    /// Null if it is no field of a task.
    const Field<Task>* field = nullptr;
};

const std::vector<TaskColumnRole>& taskColumnRoles();

struct TableColumn {
    /// As the file spells it, or else its number: what a choice calls it.
    std::string name;
    /// Null for a column that is passed over.
    const TaskColumnRole* role = nullptr;
    /// Null if none is given.
    const CellUnit* unit = nullptr;
    /// It has the name of our own field, so its values are held to that field's rules. The columns of other programs
    /// may have marks for "unknown", or shares of a core.
    bool own = false;

    bool holds(std::string_view key) const { return role && role->key == key; }
    /// FIELD=HEADER, with :UNIT if it has one.
    std::string choice() const;
};

/// One for each title: as `choices` say (see ImportOptions::columns), and otherwise by its name.
/// Throws InputError with the cause, but not the place.
std::vector<TableColumn> assignColumns(const TableHead& head, const Names& choices);
/// The same, but what is wrong is passed over, so that a user can see the columns and mend it.
std::vector<TableColumn> assignColumnsLoosely(const TableHead& head, const Names& choices);

/// For a message.
std::string columnNames(const std::vector<TableColumn>& columns);
/// Whether they give lengths or run times.
bool giveTimes(const std::vector<TableColumn>& columns);
bool timesAreNamed(const TableHead& head);
constexpr std::size_t kSwfFields = 18;
/// Whether the titles could be those of SWF's fields.
bool hasSwfOrder(const TableHead& head);

/// How much a row looks like a header: 2 for a title that gives times or is chosen, 1 for another that is known.
int headerScore(const Names& titles, const Names& choices);
/// Such as "Task" or "task/machine", above the names of tasks.
bool namesTasks(std::string_view title);
/// Such as "Time", "timestamp (ms)" or "minute", above the times of a series.
bool namesTime(std::string_view title);
/// The column that has this title, or nearly so, or else this number.
std::optional<std::size_t> findColumn(const Names& titles, std::string_view name);
/// What a title gives in brackets, as in "Length (MI)".
std::string_view unitInTitle(std::string_view title);
std::string_view titleWithoutUnit(std::string_view title);
/// As bareName(), without that unit.
std::string bareTitle(std::string_view title);

} // namespace cloudloom
