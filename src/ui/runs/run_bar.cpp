#include "ui/runs/run_bar.h"

#include "ui/common/elided_label.h"
#include "ui/common/icons.h"
#include "ui/common/strings.h"
#include "ui/common/widgets.h"

#include <QApplication>
#include <QKeySequence>
#include <QPointer>
#include <QProgressBar>
#include <QSettings>
#include <QSlider>
#include <QVBoxLayout>

namespace cloudloom {
namespace {

struct Pace {
    double searchStepSeconds;
    double playbackSeconds;
    /// Of a whole search, while a class watches it.
    double showSeconds;
};

/// At the last, nothing waits and the schedule does not play by itself.
constexpr std::array<Pace, 6> kPaces{
    {{1, 90, 60}, {0.3, 45, 45}, {0.1, 20, 30}, {0.03, 10, 20}, {0.008, 5, 12}, {0, 2, 0}}};
constexpr int kFlatOut = kPaces.size() - 1;

} // namespace

RunBar::RunBar(Document& document, RunSetup& setup, RunController& controller, Playback& playback, QWidget* parent)
    : QToolBar(tr("Run"), parent),
      m_document(document),
      m_setup(setup),
      m_controller(controller),
      m_playback(playback),
      m_run(new QAction(icon("play", &Colours::onAccent), tr("&Run"), this)),
      m_pause(new QAction(icon("pause"), tr("&Pause"), this)),
      m_step(new QAction(icon("step"), tr("&One step"), this)),
      m_stop(new QAction(icon("stop"), tr("&Stop"), this)),
      m_pace(new QSlider(Qt::Horizontal)),
      m_state(new ElidedLabel),
      m_progress(new QProgressBar)
{
    setObjectName("runBar");
    setMovable(false);
    addControls();
    addPace();
    auto* state = new QWidget;
    auto* column = new QVBoxLayout(state);
    state->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    m_state->setObjectName("runState");
    m_progress->setRange(0, 1000);
    m_progress->setAccessibleName(tr("Progress of the run"));
    column->setContentsMargins(12, 0, 4, 0);
    column->setSpacing(0);
    column->addWidget(m_state);
    column->addWidget(m_progress);
    addWidget(state);

    connect(m_run, &QAction::triggered, this, &RunBar::start);
    connect(m_pause, &QAction::triggered, &controller, &RunController::setPaused);
    connect(m_step, &QAction::triggered, &controller, &RunController::step);
    connect(m_stop, &QAction::triggered, &controller, &RunController::stop);
    connect(&document, &Document::checkedChanged, this, &RunBar::showState);
    connect(&setup, &RunSetup::changed, this, &RunBar::showState);
    connect(&controller, &RunController::changed, this, &RunBar::showState);
    connect(&controller, &RunController::ended, this, [this](RunStatus status) {
        if (status == RunStatus::Finished && m_pace->value() != kFlatOut)
            m_playback.play();
    });
    showState();
}

void RunBar::addControls()
{
    const auto addLabelled = [this](const QString& text, QWidget* control) {
        QLabel* label = plainLabel(text, "muted");
        label->setContentsMargins(6, 0, 2, 0);
        return std::array{addWidget(label), addWidget(control)};
    };
    addLabelled(tr("Algorithm"), m_setup.algorithmBox());
    std::ranges::for_each(addLabelled(tr("Objective"), m_setup.objectiveBox()), markAsDetail);
    addSeparator();

    const auto describe = [](QAction* action, const char* name, const QKeySequence& keys, const QString& tip) {
        action->setObjectName(name);
        action->setShortcut(keys);
        action->setToolTip(tr("%1 (%2)").arg(tip, keys.toString(QKeySequence::NativeText)));
    };
    describe(m_run, "run", Qt::Key_F5, tr("Schedule the scenario"));
    describe(m_pause, "pause", Qt::Key_F6, tr("Pause or continue the search"));
    describe(m_step, "step", Qt::Key_F7, tr("Take one step of the search"));
    describe(m_stop, "stop", Qt::SHIFT | Qt::Key_F5, tr("Stop, and keep the best plan so far"));
    m_run->setIconVisibleInMenu(false);
    m_pause->setCheckable(true);
    QToolButton* run = toolButton(m_run, Qt::ToolButtonTextBesideIcon);
    setRole(run, "primary");
    addWidget(run);
    for (QAction* action : {m_pause, m_step, m_stop})
        addWidget(toolButton(action));
    addSeparator();
    addLabelled(tr("Pace"), m_pace);
}

void RunBar::addPace()
{
    m_pace->setObjectName("pace");
    m_pace->setAccessibleName(tr("Pace"));
    m_pace->setToolTip(tr("The speed at which searches and playback are shown. It never changes a result."));
    m_pace->setRange(0, kFlatOut);
    m_pace->setPageStep(1);
    m_pace->setFixedWidth(100);
    m_pace->setValue(QSettings().value("pace", kFlatOut - 1).toInt());
    connect(m_pace, &QSlider::valueChanged, this, [this](int pace) {
        QSettings().setValue("pace", pace);
        applyPace();
    });
    applyPace();
}

void RunBar::applyPace()
{
    m_controller.setStepSeconds(kPaces[m_pace->value()].searchStepSeconds);
    m_controller.setShowSeconds(kPaces[m_pace->value()].showSeconds);
    m_playback.setDuration(kPaces[m_pace->value()].playbackSeconds);
}

void RunBar::start()
{
    // A value that is still being typed counts, and is committed when its field loses the focus.
    if (const QPointer<QWidget> typing = QApplication::focusWidget()) {
        typing->clearFocus();
        if (typing)
            typing->setFocus();
    }
    // A factor has no value until the scenario is checked.
    if (!m_run->isEnabled() && (m_document.checked() || m_setup.limits().factors.any()))
        return;
    const RunSettings settings = m_setup.settings();
    if (!m_setup.mayStart(settings))
        return;
    m_controller.start(settings);
    emit started();
}

void RunBar::showState()
{
    const bool running = m_controller.running();
    const bool searching = running && m_controller.status().stage == RunStage::Searching;
    const QString missing = running ? QString() : lack();
    const Scenario& scenario = *m_document.scenario();
    const bool blank = scenario.tasks.empty() && !offersVms(scenario);
    m_run->setEnabled(!running && missing.isEmpty());
    m_pause->setEnabled(searching);
    m_pause->setChecked(m_controller.paused());
    m_step->setEnabled(searching);
    m_stop->setEnabled(running);
    m_progress->setVisible(running);
    m_progress->setValue(running ? qRound(1000 * m_controller.fraction()) : 0);
    m_state->setText(running ? activity() : missing);
    setRole(m_state, running || blank || !m_document.checked() ? "muted" : "fault");
}

QString RunBar::lack() const
{
    const auto checked = m_document.checked();
    if (!checked)
        return tr("Checking the scenario…");
    if (checked->scenario->tasks.empty() && !offersVms(*checked->scenario))
        return tr("A run needs VMs and tasks. Open an example or a file, or draw them.");
    if (!checked->problem)
        return qs(checked->messages(Severity::Error).front());
    return m_setup.fault();
}

QString RunBar::activity() const
{
    const LiveStatus status = m_controller.status();
    switch (status.stage) {
    case RunStage::Replicating:
        return tr("Replicating…");
    case RunStage::Checking:
        return tr("Checking the scenario…");
    case RunStage::Planning:
        return tr("Planning…");
    case RunStage::Searching:
        return (m_controller.paused() ? tr("Paused. Evaluations: %1") : tr("Searching… Evaluations: %1"))
            .arg(countText(status.evaluations));
    default:
        return tr("Simulating…");
    }
}

} // namespace cloudloom
