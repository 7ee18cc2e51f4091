#pragma once

#include <stdexcept>

namespace cloudloom {

/// The user's input or request is at fault. The message names the place and the cause.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Unwinds work that the user stopped.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

} // namespace cloudloom
