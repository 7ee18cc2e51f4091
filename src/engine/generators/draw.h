#pragma once

#include "engine/base/parameters.h"
#include "engine/base/random.h"
#include "engine/generators/generator.h"

namespace cloudloom {

/// What a generator works from: its checked arguments and its random numbers.
class Draw : public Random {
public:
    Draw(Arguments arguments, std::uint64_t seed, SourceWorkflows workflows)
        : Random(seed, Stream::Workload), m_arguments(std::move(arguments)), m_workflows(std::move(workflows))
    {
    }

    const SourceWorkflows& workflows() const { return m_workflows; }

    double number(const std::string& key) const { return std::get<double>(m_arguments.at(key)); }
    int whole(const std::string& key) const { return static_cast<int>(number(key)); }
    const std::string& choice(const std::string& key) const { return std::get<std::string>(m_arguments.at(key)); }

    double within(double low, double high) { return low + (high - low) * uniform(); }
    /// 1, 2, 4 and so on up to `most`, each as likely.
    int powerOfTwo(int most);
    /// `count` different numbers from 0 to size - 1, in rising order.
    std::vector<int> distinct(int count, int size);

private:
    Arguments m_arguments;
    SourceWorkflows m_workflows;
};

/// Whole from 1000 up, and to four significant digits below, so that generated files can be read.
double tidy(double number);

/// Throws InputError if a scenario cannot hold so many.
void requireWithinLimits(double tasks, double edges);

Parameter amountParameter(const char* key, Text label, double initial, Text unit, double minimum, double maximum,
                          Text help = {});

Parameter taskCountParameter(int initial);
Parameter meanLengthParameter();

} // namespace cloudloom
