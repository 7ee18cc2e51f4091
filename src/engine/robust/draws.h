#pragma once

#include "engine/base/random.h"
#include "model/base/progress.h"
#include "model/problem/problem.h"

#include <array>
#include <cstdint>
#include <vector>

namespace cloudloom {

/// Draws are worked out so many at a time, which the compiler turns into vector instructions.
constexpr int kBatchDraws = 16;
/// One number for each draw of a batch.
using DrawBatch = std::array<double, kBatchDraws>;

/// A search's own draws of a problem's uncertainty. Any number of threads may read them.
class Draws {
public:
    /// With `tabulate`, it keeps their factors, and not only their seeds. Throws Cancelled.
    Draws(const Problem& problem, int batches, bool tabulate, Random& random, const Progress& stop);

    /// In the table, for each draw.
    static std::int64_t factorCount(const Problem& problem);

    int batches() const { return static_cast<int>(m_seeds.size()) / kBatchDraws; }
    std::uint64_t seed(int batch, int draw) const { return m_seeds[batch * kBatchDraws + draw]; }

    bool tabulated() const { return !m_factors.empty(); }
    /// What the times are multiplied by: first each task's compute time. With noisy bandwidths, each edge's transfer
    /// follows, and then with a client each task's input and output in turn.
    const DrawBatch* factors(int batch) const { return &m_factors[batch * m_factorCount]; }

private:
    std::vector<std::uint64_t> m_seeds;
    std::size_t m_factorCount;
    std::vector<DrawBatch> m_factors;
};

} // namespace cloudloom
