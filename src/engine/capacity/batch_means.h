#pragma once

#include "model/result/capacity_answer.h"

#include <array>

namespace cloudloom {

/// The mean of correlated samples from 0 to 1. They are summed in long consecutive batches, which are nearly
/// independent.
class BatchMeans {
public:
    static constexpr int kBatches = 20;

    void add(int batch, double sample)
    {
        m_batches[batch].sum += sample;
        ++m_batches[batch].count;
    }

    double count() const;
    /// Student's interval over the batches, widened by whatever correlation is left between neighbours. Needs a sample.
    Estimate estimate() const;

private:
    struct Batch {
        double sum = 0;
        double count = 0;
    };

    std::array<Batch, kBatches> m_batches;
};

} // namespace cloudloom
