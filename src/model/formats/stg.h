#pragma once

#include "model/formats/import.h"

namespace cloudloom {

/// The Standard Task Graph Set of the Kasahara Laboratory.
Format stgFormat();

} // namespace cloudloom
