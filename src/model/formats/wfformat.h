#pragma once

#include "model/formats/import.h"

namespace cloudloom {

/// WfCommons WfFormat, versions 1.0 to 1.5.
Format wfFormat();

} // namespace cloudloom
