#pragma once

namespace cloudloom {

/// The release, and a digest of the sources of the model and the engine, as in "0.2.0+1a2b3c4d". Two programs with the
/// same version compute the same results.
extern const char* const kProgramVersion;

} // namespace cloudloom
