#pragma once

#include <any>

namespace cloudloom {

/// A part of the window that passes its state to its successor when the window is made anew, as for another language.
/// A window has one part of each such class.
class Handover {
public:
    virtual ~Handover() = default;

    /// The part is destroyed next.
    virtual std::any handOver() = 0;
    virtual void takeOver(const std::any& state) = 0;
    /// Follows takeOver() once the workspace is in front again, for any state that going there has changed.
    virtual void afterShowing(const std::any&) {}
};

} // namespace cloudloom
