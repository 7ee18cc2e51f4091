#pragma once

#include "engine/dispatch/beliefs.h"

#include <array>
#include <string>
#include <unordered_map>

namespace cloudloom {

/// Predicts a job from the last two that its user has finished (Tsafrir, Etsion and Feitelson 2007). It counts in
/// work, the seconds for which a job held its VM x the VM's MIPS, so that jobs on different VMs compare.
class RunTimeHistory {
public:
    void noteFinish(const Label& user, double work)
    {
        if (user.empty())
            return;
        auto& [last, before] = m_works.try_emplace(user.str(), std::array{kInfinity, kInfinity}).first->second;
        before = std::exchange(last, work);
    }

    /// Infinite until the user has finished two.
    double predictedWork(const Label& user) const
    {
        const auto found = m_works.find(user.str());
        return found == m_works.end() ? kInfinity : (found->second[0] + found->second[1]) / 2;
    }

private:
    std::unordered_map<std::string, std::array<double, 2>> m_works;
};

/// What is added when a job has outlived its estimate and so many extensions: a minute, then 15, 30, 60 and so on.
inline double extensionSeconds(int earlierExtensions)
{
    return earlierExtensions == 0 ? 60 : std::ldexp(15.0 * 60, earlierExtensions - 1);
}

} // namespace cloudloom
