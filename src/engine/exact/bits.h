#pragma once

#include <bit>
#include <cstdint>

namespace cloudloom {

/// Tasks or VMs, one bit each.
using Bits = std::uint64_t;

constexpr Bits bit(int index)
{
    return Bits{1} << index;
}

void forBits(Bits bits, auto&& visit)
{
    for (; bits != 0; bits &= bits - 1)
        visit(std::countr_zero(bits));
}

} // namespace cloudloom
