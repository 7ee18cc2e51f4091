#pragma once

#include "model/base/field.h"

// The options of the command line. Python gives its keyword arguments in the same form, and so gets the same rules.

namespace cloudloom {

/// A flag, such as "--limit" or "-o,--output", or a positional argument, such as "INPUT".
struct Option {
    enum Form { Switch, Value, Required, Repeated, List, RequiredList };

    std::string name;
    Form form;
    /// Stands for the value in the help.
    std::string placeholder;
    std::string help;
};

/// What was typed, by the options' last names. Getters throw InputError, naming the option.
class Invocation {
public:
    explicit Invocation(std::map<std::string, Names> values) : m_values(std::move(values)) {}

    bool has(const std::string& name) const { return m_values.contains(name); }
    Names all(const std::string& name) const { return has(name) ? m_values.at(name) : Names(); }
    std::string text(const std::string& name, const std::string& fallback = {}) const;
    double number(const std::string& name, double fallback, double minimum, double maximum = limits::kLargest) const;
    std::int64_t whole(const std::string& name, std::int64_t fallback, double minimum, double maximum = 9e15) const;
    /// The first of the keys if it was not given.
    std::string choice(const std::string& name, const Names& keys) const;
    FieldValue read(const std::string& name, const FieldInfo& field) const;
    bool json() const { return has("--json"); }

private:
    std::map<std::string, Names> m_values;
};

std::vector<Option> operator+(std::vector<Option> first, const std::vector<Option>& second);

} // namespace cloudloom
