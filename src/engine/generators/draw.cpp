#include "engine/generators/draw.h"

#include "model/base/errors.h"

#include <bit>
#include <set>

namespace cloudloom {

int Draw::powerOfTwo(int most)
{
    return 1 << below(static_cast<int>(std::bit_width(static_cast<unsigned>(most))));
}

std::vector<int> Draw::distinct(int count, int size)
{
    // Floyd's sampling, which needs no list of all the numbers.
    std::set<int> chosen;
    for (int top = size - count; top < size; ++top) {
        if (!chosen.insert(between(0, top)).second)
            chosen.insert(top);
    }
    return {chosen.begin(), chosen.end()};
}

double tidy(double number)
{
    double scale = 1;
    while (number * scale < 1000 && scale < 1e15)
        scale *= 10;
    return std::round(number * scale) / scale;
}

void requireWithinLimits(double tasks, double edges)
{
    if (tasks > limits::kTasks)
        throw InputError(Text::tr("%1 tasks are past the limit of %2").arg(tasks, limits::kTasks) + '.');
    if (edges > limits::kEdges)
        throw InputError(Text::tr("%1 edges are past the limit of %2").arg(edges, limits::kEdges) + '.');
}

Parameter amountParameter(const char* key, Text label, double initial, Text unit, double minimum, double maximum,
                          Text help)
{
    return {{.key = key, .label = label, .unit = unit, .minimum = minimum, .maximum = maximum, .help = help}, initial};
}

Parameter taskCountParameter(int initial)
{
    return wholeParameter("tasks", Text::tr("Tasks"), initial, 1, limits::kTasks);
}

Parameter meanLengthParameter()
{
    return amountParameter("length", Text::tr("Mean length"), 10'000, Text::tr("MI"), 1e-6, 1e15);
}

} // namespace cloudloom
