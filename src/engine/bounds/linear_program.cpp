#include "engine/bounds/linear_program.h"

#include "model/base/numbers.h"

#include <numeric>

namespace cloudloom {
namespace {

/// What is left when two numbers cancel is rounding, and becomes 0. So no scale is needed to tell a true pivot.
void addMultiple(std::span<double> sum, double factor, std::span<const double> added)
{
    constexpr double cancelled = 1e-11;
    for (std::size_t i = 0; i + 1 < sum.size(); ++i) {
        const double next = sum[i] + factor * added[i];
        sum[i] = std::abs(next) > cancelled * std::abs(sum[i]) ? next : 0;
    }
    // Of the constants, only a shortfall is forgiven, which can only lower the value.
    const double next = sum.back() + factor * added.back();
    sum.back() = next < 0 && -next <= cancelled * std::abs(sum.back()) ? 0 : next;
}

} // namespace

LinearProgram::LinearProgram(std::vector<double> costs, double tolerance)
    : m_columns(static_cast<int>(costs.size())),
      m_tolerance(tolerance),
      m_costs(std::move(costs)),
      m_nonbasic(m_columns)
{
    m_costs.push_back(0);
    std::iota(m_nonbasic.begin(), m_nonbasic.end(), 0);
    for (const int column : m_nonbasic)
        m_places.push_back(-1 - column);
}

void LinearProgram::require(std::span<const Term> terms, double least)
{
    const int index = static_cast<int>(m_basic.size());
    m_basic.push_back(m_columns + index);
    m_rows.resize(m_rows.size() + m_costs.size());
    const std::span<double> added = row(index);
    added.back() = -least;
    for (const Term& term : terms) {
        if (const int place = m_places[term.variable]; place < 0)
            added[-1 - place] += term.factor;
    }
    for (const Term& term : terms) {
        if (const int place = m_places[term.variable]; place >= 0)
            addMultiple(added, term.factor, row(place));
    }
}

LinearProgram::Status LinearProgram::solve()
{
    const int patience = 2 * (m_columns + static_cast<int>(m_basic.size()));
    for (int step = 0; step < 10 * patience; ++step) {
        // Bland's rule is slower, but cannot cycle.
        const bool byIndex = step > patience;
        const int leaving = leavingRow(byIndex);
        if (leaving < 0)
            return Status::Optimal;
        const int entering = enteringColumn(leaving, byIndex);
        if (entering < 0)
            return Status::Infeasible;
        pivot(leaving, entering);
    }
    return Status::Unsolved;
}

double LinearProgram::operator[](int variable) const
{
    const int place = m_places[variable];
    return place < 0 ? 0 : std::max(m_rows[place * m_costs.size() + m_columns], 0.0);
}

int LinearProgram::leavingRow(bool byIndex)
{
    int chosen = -1;
    for (int index = 0; index < std::ssize(m_basic); ++index) {
        if (row(index).back() < -m_tolerance &&
            (chosen < 0 || (byIndex ? m_basic[index] < m_basic[chosen] : row(index).back() < row(chosen).back())))
            chosen = index;
    }
    return chosen;
}

int LinearProgram::enteringColumn(int leaving, bool byIndex)
{
    const std::span<const double> factors = row(leaving);
    int chosen = -1;
    double least = kInfinity;
    for (int column = 0; column < m_columns; ++column) {
        if (factors[column] <= 0)
            continue;
        const double ratio = std::max(m_costs[column], 0.0) / factors[column];
        const bool winsTie = chosen >= 0 && ratio == least &&
                             (byIndex ? m_nonbasic[column] < m_nonbasic[chosen] : factors[column] > factors[chosen]);
        if (ratio < least || winsTie) {
            chosen = column;
            least = ratio;
        }
    }
    return chosen;
}

void LinearProgram::pivot(int leaving, int entering)
{
    const std::span<double> solved = row(leaving);
    const double factor = std::exchange(solved[entering], -1);
    for (double& each : solved)
        each /= -factor;
    const auto substitute = [&](std::span<double> other) {
        if (other[entering] != 0)
            addMultiple(other, std::exchange(other[entering], 0), solved);
    };
    for (int index = 0; index < std::ssize(m_basic); ++index) {
        if (index != leaving)
            substitute(row(index));
    }
    substitute(m_costs);
    std::swap(m_basic[leaving], m_nonbasic[entering]);
    if (m_basic[leaving] < m_columns)
        m_places[m_basic[leaving]] = leaving;
    if (m_nonbasic[entering] < m_columns)
        m_places[m_nonbasic[entering]] = -1 - entering;
}

} // namespace cloudloom
