#pragma once

#include <vector>

namespace cloudloom {

/// The cores that the tasks of a lane hold, over time.
class LoadCurve {
    struct Step {
        double time;
        double cores;
        /// The integral of the cores up to this time.
        double area;
    };

public:
    /// From this time on. Times must not fall.
    void set(double time, double cores);

    /// Gives means over spans of time that follow each other, at a cost that hardly depends on the steps between them.
    class Reader {
    public:
        explicit Reader(const LoadCurve& curve) : m_step(curve.m_steps.data()), m_last(&curve.m_steps.back()) {}

        double mean(double from, double to)
        {
            // Within one step, which is the usual case, no sums are needed.
            return m_step == m_last || to <= m_step[1].time ? m_step->cores : meanOverSteps(from, to);
        }

    private:
        double meanOverSteps(double from, double to);
        double areaUpTo(double time);

        const Step* m_step;
        const Step* m_last;
    };

private:
    std::vector<Step> m_steps{{0, 0, 0}};
};

} // namespace cloudloom
