#pragma once

#include "ui/runs/playback.h"

namespace cloudloom {

class HandSession;
class RunController;
class RunField;

/// The user's work, which all the parts of a window share. It outlives the window, so that one in another language
/// finds it as it was.
struct Workbench {
    Workbench();
    /// Stops the runs, and waits until they are stored.
    ~Workbench();
    Q_DISABLE_COPY_MOVE(Workbench)

    void blockSignals(bool block);

    Document document;
    ShownRun shownRun{document};
    Playback playback{shownRun};
    std::unique_ptr<RunController> controller;
    std::unique_ptr<RunField> field;
    std::unique_ptr<HandSession> handSession;
};

} // namespace cloudloom
