#include "ui/runs/run_controller.h"

#include "engine/run/runner.h"
#include "model/store/store.h"
#include "ui/common/strings.h"
#include "ui/runs/run_mark.h"
#include "ui/scripts/consent.h"

#include <QMetaObject>
#include <QThread>

namespace cloudloom {

struct RunController::Errand {
    RunRequest request;
    std::shared_ptr<RunMonitor> monitor;
    int showing;
};

RunController::RunController(Document& document, ShownRun& shown, QObject* parent)
    : QObject(parent), m_document(document), m_shown(shown)
{
    m_poll.setInterval(33);
    connect(&m_poll, &QTimer::timeout, this, [this] {
        m_shown.extend(*m_monitor);
        emit changed();
    });
    // A run whose place is taken stops, and still enters the history.
    connect(&shown, &ShownRun::superseded, this, [this] {
        ++m_showing;
        stop();
        release();
    });
}

RunController::~RunController()
{
    stop();
    for (QThread* thread : findChildren<QThread*>())
        thread->wait();
}

void RunController::start(const RunSettings& settings, std::optional<std::int64_t> stopAfter)
{
    m_shown.begin(settings);
    m_monitor = std::make_shared<RunMonitor>();
    m_monitor->setStepSeconds(stopAfter ? 0 : m_stepSeconds);
    m_monitor->setShowSeconds(stopAfter ? 0 : presentedSeconds());
    m_forLesson = false;
    m_monitor->onBestSoFar = [this, showing = m_showing](const auto& problem, const Solution& solution) {
        post([this, showing, problem, solution] {
            if (showing != m_showing)
                return;
            m_shown.extend(*m_monitor);
            m_shown.showBestSoFar(problem, solution);
        });
    };
    m_monitor->onPrint = [this, showing = m_showing](const std::string& line) {
        post([this, showing, line] {
            if (showing == m_showing)
                emit printed(QString::fromStdString(line));
        });
    };
    const RunRequest request{.scenario = m_document.scenario(),
                             .settings = settings,
                             .readSeconds = m_document.origin().readSeconds,
                             .stopAfter = stopAfter,
                             .commandAllowed = commandAllowed(settings)};
    QThread* thread = QThread::create([this, errand = Errand{request, m_monitor, m_showing}] { perform(errand); });
    thread->setParent(this);
    connect(thread, &QThread::finished, thread, &QObject::deleteLater);
    thread->start();
    m_poll.start();
    emit changed();
}

void RunController::perform(const Errand& errand)
{
    const RunMark mark(errand.request.settings.algorithm + partSeparator().toStdString() +
                       errand.request.scenario->name);
    Result result;
    try {
        result = execute(errand.request, *errand.monitor);
    } catch (const std::exception& error) {
        post([this, showing = errand.showing, message = QString(error.what())] {
            if (showing != m_showing)
                return;
            m_shown.clear();
            emit refused(message);
        });
        return;
    }
    // It was stopped while its scenario was checked, so there is nothing to show or to store.
    if (!result.problem) {
        post([this, showing = errand.showing] {
            if (showing != m_showing)
                return;
            m_shown.clear();
            emit ended(RunStatus::Stopped);
        });
        return;
    }
    // Shown first: storing a large schedule takes longer than Stop may.
    const auto shownAs = std::make_shared<int>(kNone);
    post([this, showing = errand.showing, result, shownAs] {
        if (showing != m_showing)
            return;
        m_shown.show(result);
        *shownAs = m_showing;
        emit ended(result.status);
    });
    try {
        post([this, shownAs, id = Store(Store::defaultPath()).add(result)] {
            if (*shownAs == m_showing)
                m_shown.markStored(id);
            emit stored();
        });
    } catch (const std::exception& error) {
        post([this, run = std::make_shared<UnstoredRun>(result, error.what())] { emit notStored(run); });
    }
}

void RunController::post(std::function<void()> act)
{
    QMetaObject::invokeMethod(this, std::move(act), Qt::QueuedConnection);
}

void RunController::release()
{
    m_poll.stop();
    m_monitor.reset();
    emit changed();
}

void RunController::setPaused(bool paused)
{
    if (running())
        m_monitor->setPaused(paused);
    emit changed();
}

void RunController::step()
{
    if (paused())
        m_monitor->step();
    else
        setPaused(true);
}

void RunController::stop()
{
    if (running())
        m_monitor->stop();
}

void RunController::setShowSeconds(double seconds)
{
    m_showSeconds = seconds;
    applyShowSeconds();
}

void RunController::setPresenting(bool presenting)
{
    m_presenting = presenting;
    applyShowSeconds();
}

void RunController::showForLesson()
{
    m_forLesson = true;
    applyShowSeconds();
}

void RunController::applyShowSeconds()
{
    if (running())
        m_monitor->setShowSeconds(m_forLesson ? m_showSeconds : presentedSeconds());
}

void RunController::setStepSeconds(double seconds)
{
    m_stepSeconds = seconds;
    if (running())
        m_monitor->setStepSeconds(seconds);
}

} // namespace cloudloom
