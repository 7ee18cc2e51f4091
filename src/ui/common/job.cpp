#include "ui/common/job.h"

#include <QThread>

namespace cloudloom {

Job::~Job()
{
    if (m_progress)
        m_progress->cancel();
    for (QThread* thread : findChildren<QThread*>())
        thread->wait();
}

void Job::cancel()
{
    if (const auto progress = std::exchange(m_progress, nullptr)) {
        progress->cancel();
        emit busyChanged(false);
    }
}

void Job::launch(std::function<std::function<void()>(Progress&)> work)
{
    const auto progress = std::make_shared<Progress>();
    const auto previous = std::exchange(m_progress, progress);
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
            m_progress.reset();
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
