#include "engine/base/distributions.h"

#include <boost/math/distributions/binomial.hpp>
#include <boost/math/distributions/chi_squared.hpp>
#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/students_t.hpp>
#include <boost/math/quadrature/trapezoidal.hpp>
#include <boost/math/tools/roots.hpp>

#include <cmath>

namespace cloudloom {
namespace {

// Plain doubles, since the width of long double differs between platforms.
using InDoubles = boost::math::policies::policy<boost::math::policies::promote_double<false>>;
using Normal = boost::math::normal_distribution<double, InDoubles>;

} // namespace

double normalTail(double z)
{
    return cdf(complement(Normal(), z));
}

double chiSquaredTail(double value, int degrees)
{
    return cdf(complement(boost::math::chi_squared_distribution<double, InDoubles>(degrees), value));
}

double fairCoinTail(int heads, int tosses)
{
    return cdf(boost::math::binomial_distribution<double, InDoubles>(tosses, 0.5), heads);
}

double studentQuantile(double probability, int degrees)
{
    return quantile(boost::math::students_t_distribution<double, InDoubles>(degrees), probability);
}

double rangeQuantile(double probability, int count)
{
    const auto excess = [&](double range) {
        // One value is the largest, at z, and all others lie within the range below it.
        const auto density = [&](double z) {
            return count * pdf(Normal(), z) * std::pow(normalTail(z - range) - normalTail(z), count - 1);
        };
        return boost::math::quadrature::trapezoidal(density, -9.0, 9.0) - probability;
    };
    return boost::math::tools::bisect(excess, 0.5, 12.0, boost::math::tools::eps_tolerance<double>(36)).first;
}

} // namespace cloudloom
