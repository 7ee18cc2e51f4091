#pragma once

#include "model/scenario/uncertainty.h"

#include <boost/random/exponential_distribution.hpp>
#include <boost/random/normal_distribution.hpp>
#include <boost/random/uniform_01.hpp>

#include <cmath>
#include <numbers>

namespace cloudloom {

/// Draws factors with a mean of 1, from any source that has draw(distribution).
class NoiseSampler {
public:
    explicit NoiseSampler(const Noise& noise)
        : m_noise(noise),
          m_logVariance(std::log1p(noise.variation * noise.variation)),
          m_logDeviation(std::sqrt(m_logVariance))
    {
    }

    double operator()(auto& source) const
    {
        const double cv = m_noise.variation;
        const auto uniform = [&] { return source.draw(boost::random::uniform_01<double>()); };
        const auto normal = [&] { return source.draw(boost::random::normal_distribution<double>()); };
        switch (m_noise.distribution) {
        case Distribution::Uniform: {
            const double low = 1 - std::numbers::sqrt3 * cv;
            return low + (1 + std::numbers::sqrt3 * cv - low) * uniform();
        }
        case Distribution::Exponential:
            return source.draw(boost::random::exponential_distribution<double>());
        case Distribution::Lognormal:
            return std::exp(m_logDeviation * normal() - m_logVariance / 2);
        case Distribution::Pareto: {
            const double inverseShape = cv / (cv + std::sqrt(1 + cv * cv));
            return (1 - inverseShape) / std::pow(1 - uniform(), inverseShape);
        }
        case Distribution::Normal:
            break;
        }
        // Cut off on both sides, so that the mean stays.
        double deviation = 0;
        do
            deviation = cv * normal();
        while (std::abs(deviation) >= 1);
        return 1 + deviation;
    }

private:
    Noise m_noise;
    double m_logVariance;
    double m_logDeviation;
};

} // namespace cloudloom
