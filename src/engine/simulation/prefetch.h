#pragma once

namespace cloudloom {

/// Asks for memory ahead of its use. Each VM works on its own part of a long workload, so without this a simulation
/// spends half its time waiting for the cache.
inline void prefetch([[maybe_unused]] const void* address)
{
#ifdef __GNUC__
    __builtin_prefetch(address);
#endif
}

} // namespace cloudloom
