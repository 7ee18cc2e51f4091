#pragma once

#include <boost/random/mersenne_twister.hpp>
#include <boost/random/uniform_01.hpp>
#include <boost/random/uniform_int_distribution.hpp>

#include <cstdint>

namespace cloudloom {

/// The one source of random numbers. Boost's distributions give the same values everywhere; the standard's do not.
class Random {
public:
    /// Streams of one seed are independent, so a search is not correlated with the workload that it runs on.
    enum class Stream : std::uint64_t { Search = 1, Workload };

    Random(std::uint64_t seed, Stream stream)
        : m_engine(seed ^ (static_cast<std::uint64_t>(stream) * 0x9e3779b97f4a7c15U))
    {
    }

    /// From 0 to size - 1.
    int below(int size) { return between(0, size - 1); }
    /// Both ends included.
    int between(int low, int high) { return draw(boost::random::uniform_int_distribution<int>(low, high)); }
    /// In [0, 1).
    double uniform()
    {
        // In two halves, since converting all 64 bits takes a branch that is mispredicted half the time.
        for (;;) {
            const std::uint64_t bits = m_engine();
            const double share =
                static_cast<std::uint32_t>(bits >> 32U) * 0x1p-32 + static_cast<std::uint32_t>(bits) * 0x1p-64;
            if (share < 1)
                return share;
        }
    }
    bool chance(double probability) { return uniform() < probability; }

    /// From any Boost.Random distribution.
    template <class Distribution>
    typename Distribution::result_type draw(Distribution distribution)
    {
        return distribution(m_engine);
    }

    const auto& pick(const auto& items) { return items[below(static_cast<int>(items.size()))]; }

    void shuffle(auto& items)
    {
        for (int i = static_cast<int>(items.size()) - 1; i > 0; --i)
            std::swap(items[i], items[below(i + 1)]);
    }

private:
    boost::random::mt19937_64 m_engine;
};

} // namespace cloudloom
