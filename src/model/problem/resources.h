#pragma once

#include "model/base/numbers.h"

#include <array>

namespace cloudloom {

/// What a VM offers or a task holds. An unlimited capacity is infinite.
struct Resources {
    double cores = 0;
    double ram = 0;
    double disk = 0;
    double bandwidth = 0;

    bool operator==(const Resources&) const = default;
};

inline constexpr std::array kResourceKinds{&Resources::cores, &Resources::ram, &Resources::disk, &Resources::bandwidth};

inline Resources operator+(const Resources& a, const Resources& b)
{
    return {a.cores + b.cores, a.ram + b.ram, a.disk + b.disk, a.bandwidth + b.bandwidth};
}

inline Resources operator-(const Resources& a, const Resources& b)
{
    return {a.cores - b.cores, a.ram - b.ram, a.disk - b.disk, a.bandwidth - b.bandwidth};
}

inline Resources operator*(const Resources& a, double factor)
{
    return {a.cores * factor, a.ram * factor, a.disk * factor, a.bandwidth * factor};
}

/// Allows for the rounding of sums: 0.1 + 0.2 MB fit in 0.3 MB.
inline bool fitsWithin(double demand, double capacity)
{
    return demand <= capacity * (1 + kTolerance);
}

inline bool fitsWithin(const Resources& demand, const Resources& capacity)
{
    return demand.cores <= capacity.cores && fitsWithin(demand.ram, capacity.ram) &&
           fitsWithin(demand.disk, capacity.disk) && fitsWithin(demand.bandwidth, capacity.bandwidth);
}

/// What is still held after `demand` is given back. An idle VM holds exactly nothing, whatever the rounding.
inline Resources released(const Resources& held, const Resources& demand)
{
    return held.cores == demand.cores ? Resources() : held - demand;
}

} // namespace cloudloom
