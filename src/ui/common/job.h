#pragma once

#include "model/base/progress.h"

#include <QObject>
#include <QString>

#include <functional>
#include <memory>
#include <type_traits>

namespace cloudloom {

/// Runs work off the window's thread. Starting again cancels the work before, whose answer is then dropped.
/// The work must own all that it reads. The handlers run on the window's thread.
class Job : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    /// Cancels, and waits.
    ~Job() override;

    /// `work` takes a Progress& and returns a value, which `done` receives. If it throws, failed() is emitted.
    template <class Work, class Done>
    void start(Work work, Done done)
    {
        launch([work = std::move(work), done = std::move(done)](Progress& progress) -> std::function<void()> {
            auto value = std::make_shared<std::invoke_result_t<Work, Progress&>>(work(progress));
            return [value, done] { done(std::move(*value)); };
        });
    }

    /// As start(), but work that is `quick` is done here and now, so that the window does not flicker.
    template <class Work, class Done>
    void startUnless(bool quick, Work work, Done done)
    {
        if (!quick)
            return start(std::move(work), std::move(done));
        cancel();
        Progress unwatched;
        done(work(unwatched));
    }

    void cancel();
    bool busy() const { return m_progress != nullptr; }
    /// Whether any job of the program is.
    static bool anyBusy();
    double fraction() const { return m_progress ? m_progress->fraction() : 0; }

signals:
    void busyChanged(bool busy);
    void failed(const QString& message);

private:
    std::shared_ptr<Progress> replaceProgress(std::shared_ptr<Progress> progress);
    void launch(std::function<std::function<void()>(Progress&)> work);

    std::shared_ptr<Progress> m_progress;
};

} // namespace cloudloom
