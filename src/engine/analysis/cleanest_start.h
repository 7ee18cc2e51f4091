#pragma once

#include "engine/analysis/power.h"

namespace cloudloom {

inline double periodOf(const Signal& signal)
{
    return signal.step * signal.values.size();
}

/// The steps of the signal that a search between these two times has to look at.
inline double stepsToSearch(const Signal& signal, double from, double to)
{
    return std::min((to - from) / signal.step, static_cast<double>(signal.values.size()));
}

struct CleanStart {
    double time;
    /// The signal's value x seconds, from then on.
    double sum;
};

/// Of the starts from `earliest` to `latest`, the first at which the signal adds up to least over so many seconds, or
/// else the first that it tries at which the sum is at most `enough`. It is exact with a `stride` of 1, and looks only
/// at every so many steps otherwise.
inline CleanStart cleanestStart(const Signal& signal, const SignalReader& reader, double earliest, double latest,
                                double seconds, double enough = 0, int stride = 1)
{
    CleanStart best{earliest, reader.sumOver(earliest, earliest + seconds)};
    const double last = std::min(latest, earliest + periodOf(signal));
    const auto consider = [&](double time) {
        if (time <= earliest || time > last || best.sum <= enough)
            return;
        if (const double sum = reader.sumOver(time, time + seconds); clearlyLess(sum, best.sum))
            best = {time, sum};
    };
    // The sum is a straight line in the start until either end of the span meets a step.
    const double first = std::floor(earliest / signal.step);
    const double overhang = std::fmod(seconds, signal.step);
    const int steps = static_cast<int>(stepsToSearch(signal, earliest, std::max(last, earliest))) + 2;
    for (int step = 1; step <= steps && best.sum > enough; step += stride) {
        consider((first + step) * signal.step - overhang);
        consider((first + step) * signal.step);
    }
    consider(last);
    return best;
}

} // namespace cloudloom
