#pragma once

#include "engine/robust/aim.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace cloudloom {

/// Turns a figure of one draw into a term whose mean moves as the statistic does. For a quantile that is mostly the
/// mean of the tail, in Rockafellar and Uryasev's form, which a few draws show far better than the quantile itself.
class TailLoss {
public:
    TailLoss() = default;
    TailLoss(const std::vector<DrawOutcome>& outcomes, double DrawOutcome::* figure, double level)
    {
        if (level == kAbsent)
            return;
        const double tail = std::clamp(3 * (1 - level), 0.1, 1.0);
        m_plainWeight = 0.2;
        m_tailWeight = (1 - m_plainWeight) / tail;
        m_threshold = statisticOf(outcomes, figure, 1 - tail);
    }

    double operator()(double figure) const
    {
        return m_plainWeight * figure + m_tailWeight * std::max(figure - m_threshold, 0.0);
    }

private:
    double m_plainWeight = 1;
    double m_tailWeight = 0;
    double m_threshold = 0;
};

/// Of two plans, on the same draws.
class PairedDifference {
public:
    void add(double difference)
    {
        m_count += 1;
        m_sum += difference;
        m_squares += difference * difference;
    }

    /// The mean, plus so many standard errors.
    double mean(double errors) const
    {
        const double variance = std::max(m_squares - m_sum * m_sum / m_count, 0.0) / (m_count - 1);
        return m_sum / m_count + errors * std::sqrt(variance / m_count);
    }

private:
    double m_count = 0;
    double m_sum = 0;
    double m_squares = 0;
};

} // namespace cloudloom
