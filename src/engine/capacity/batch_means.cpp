#include "engine/capacity/batch_means.h"

namespace cloudloom {

double BatchMeans::count() const
{
    double count = 0;
    for (const Batch& batch : m_batches)
        count += batch.count;
    return count;
}

Estimate BatchMeans::estimate() const
{
    double mean = 0;
    for (const Batch& batch : m_batches)
        mean += batch.sum / count();
    // Batches differ in size, so the mean is a ratio, and its error comes from these residuals.
    double squares = 0;
    double neighbours = 0;
    double previous = 0;
    for (const Batch& batch : m_batches) {
        const double residual = (batch.sum - mean * batch.count) * kBatches / count();
        squares += residual * residual;
        neighbours += residual * std::exchange(previous, residual);
    }
    const double correlation = squares > 0 ? std::clamp(neighbours / squares, 0.0, 0.9) : 0;
    const double variance = squares / (kBatches - 1) / kBatches * (1 + correlation) / (1 - correlation);
    // The 97.5% point of Student's distribution with 19 degrees of freedom.
    static_assert(kBatches == 20);
    const double margin = 2.093024 * std::sqrt(variance);
    return {std::min(mean, 1.0), std::max(mean - margin, 0.0), std::min(mean + margin, 1.0)};
}

} // namespace cloudloom
