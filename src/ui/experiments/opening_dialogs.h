#pragma once

#include "engine/statistics/result_columns.h"

class QWidget;

// What the user is asked as an experiment or a table of results is opened. Each returns at once.

namespace cloudloom {

/// How a CSV file of results is read.
struct ResultsChoice {
    ColumnRoles roles;
    /// Nothing leaves it to the column's title.
    std::optional<bool> largerIsBetter;
};

/// The columns of such a file, as far as they are known.
struct ResultsPreview {
    ResultColumns columns;
    /// The cells of its first rows.
    std::vector<Names> rows;
    bool largerIsBetter = false;
    /// Why the user has to choose. Empty if the file could be read.
    std::string doubt;
};

void askForColumns(QWidget* parent, const ResultsPreview& preview, const std::function<void(ResultsChoice)>& chosen);

void askToReadFiles(QWidget* parent, const Names& files, const std::function<void()>& allowed);

} // namespace cloudloom
