#pragma once

#include "model/base/progress.h"

#include <span>
#include <vector>

namespace cloudloom {

/// A solution of the dual of "spread the jobs over unrelated machines, in fractions, so that the largest load is
/// least".
///
/// With prices that add up to 1, the largest load is at least the priced mean of the loads, and so at least the sum of
/// each job's cheapest priced size. Any prices give a bound; the best give that of the linear relaxation.
struct Prices {
    std::vector<double> ofMachine;
    double bound = 0;
};

/// `sizes` has a row for each job, which is infinite on the machines that it does not fit. Throws Cancelled.
Prices dualPrices(std::span<const double> sizes, int machines, Progress& progress);

} // namespace cloudloom
