#pragma once

#include <exception>
#include <stdexcept>

namespace cloudloom {

/// The user's input or request is at fault. The message names the place and the cause.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The disk is full or failing. The user is told as of any InputError, but the request itself was sound.
class DiskError : public InputError {
public:
    using InputError::InputError;
};

/// Unwinds work that the user stopped.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

} // namespace cloudloom
