#include "ui/common/waiting.h"

#include <QEventLoop>
#include <QThread>

#include <future>
#include <memory>

namespace cloudloom {

void waitFor(bool quick, const std::function<void()>& work)
{
    if (quick)
        return work();
    std::packaged_task<void()> task(work);
    std::future<void> outcome = task.get_future();
    const std::unique_ptr<QThread> thread(QThread::create(std::ref(task)));
    QEventLoop painting;
    QObject::connect(thread.get(), &QThread::finished, &painting, &QEventLoop::quit);
    thread->start();
    painting.exec(QEventLoop::ExcludeUserInputEvents);
    thread->wait();
    outcome.get();
}

} // namespace cloudloom
