#pragma once

#include "model/result/result.h"

#include <QString>

class QWidget;

namespace cloudloom {

/// A run that the history did not take. If it ends before the user has settled it, as when the window closes, it goes
/// to a rescue database, and the next start says so.
struct UnstoredRun {
    UnstoredRun(Result run, QString why) : result(std::move(run)), cause(std::move(why)) {}
    ~UnstoredRun();
    Q_DISABLE_COPY_MOVE(UnstoredRun)

    Result result;
    QString cause;
    bool settled = false;
};

/// Says what happened, and offers to store the run in a database of the user's choice. It returns at once. The runs of
/// a race, which fail one after another, share one message.
void offerToStoreElsewhere(QWidget* parent, const std::shared_ptr<UnstoredRun>& run);

/// Says which runs were rescued when the window last closed, if any were.
void tellOfRescuedRuns(QWidget* parent);

} // namespace cloudloom
