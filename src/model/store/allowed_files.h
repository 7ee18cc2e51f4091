#pragma once

#include "model/base/field.h"

// Which files outside its own folder an experiment file may name. It is kept in the user's data folder, where no file
// from somebody else can claim it.

namespace cloudloom {

/// In the experiment's folder or below it once links are followed, and not hidden.
bool liesOpenlyBeside(const std::string& experimentPath, const std::string& file);

/// For the files that the user has chosen, or has agreed to. If that cannot be kept, the user is asked again.
void allowFiles(const std::string& experimentPath, const Names& files);
/// Those of the files that were never allowed for the experiment at this path.
Names filesNotAllowed(const std::string& experimentPath, Names files);

} // namespace cloudloom
