#include "ui/common/job.h"

#include <QMetaObject>
#include <QThread>

#include <utility>

namespace cloudloom {

namespace {

/// Only the window's thread touches it.
int busyJobs = 0;

} // namespace

bool Job::anyBusy()
{
    return busyJobs > 0;
}

std::shared_ptr<Progress> Job::replaceProgress(std::shared_ptr<Progress> progress)
{
    busyJobs += (progress ? 1 : 0) - (m_progress ? 1 : 0);
    return std::exchange(m_progress, std::move(progress));
}

Job::~Job()
{
    if (const auto progress = replaceProgress(nullptr))
        progress->cancel();
    for (QThread* thread : findChildren<QThread*>())
        thread->wait();
}

void Job::cancel()
{
    if (const auto progress = replaceProgress(nullptr)) {
        progress->cancel();
        emit busyChanged(false);
    }
}

void Job::launch(std::function<std::function<void()>(Progress&)> work)
{
    const auto progress = std::make_shared<Progress>();
    const auto previous = replaceProgress(progress);
    if (previous)
        previous->cancel();
    QThread* thread = QThread::create([this, progress, work = std::move(work)] {
        std::function<void()> deliver;
        try {
            deliver = work(*progress);
        } catch (const std::exception& error) {
            deliver = [this, message = QString(error.what())] { emit failed(message); };
        }
        QMetaObject::invokeMethod(this, [this, progress, deliver] {
            if (progress != m_progress)
                return;
            replaceProgress(nullptr);
            emit busyChanged(false);
            deliver();
        });
    });
    thread->setParent(this);
    connect(thread, &QThread::finished, thread, &QObject::deleteLater);
    thread->start();
    if (!previous)
        emit busyChanged(true);
}

} // namespace cloudloom
