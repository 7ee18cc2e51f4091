#pragma once

#include <span>
#include <vector>

namespace cloudloom {

/// Minimises a sum of variables with costs, all of them at least 0, by the dual simplex method on a dense tableau.
/// It suits small programs that gain a constraint at a time, and a copy is a branch.
class LinearProgram {
public:
    struct Term {
        int variable;
        double factor;
    };

    enum class Status {
        Optimal,
        Infeasible,
        /// It took too many steps. The value is still a lower bound.
        Unsolved
    };

    /// A constraint that is missed by no more than `tolerance` counts as kept.
    LinearProgram(std::vector<double> costs, double tolerance);

    /// Requires the sum of the terms to be at least `least`.
    void require(std::span<const Term> terms, double least);
    void require(std::initializer_list<Term> terms, double least) { require({terms.begin(), terms.size()}, least); }
    Status solve();

    double value() const { return m_costs.back(); }
    double operator[](int variable) const;

private:
    std::span<double> row(int index) { return std::span(m_rows).subspan(index * m_costs.size(), m_costs.size()); }
    int leavingRow(bool byIndex);
    int enteringColumn(int leaving, bool byIndex);
    void pivot(int leaving, int entering);

    int m_columns;
    double m_tolerance;
    /// Each row gives a basic variable as a factor for each of the others and, last, a constant. So do the costs.
    std::vector<double> m_rows;
    std::vector<double> m_costs;
    /// The variable of each row and of each column. Those of the constraints come after the program's own.
    std::vector<int> m_basic;
    std::vector<int> m_nonbasic;
    /// For each of its own variables, its row, or -1 - its column.
    std::vector<int> m_places;
};

} // namespace cloudloom
