#include "ui/experiments/experiments_page.h"

#include "engine/experiment/experiment_file.h"
#include "engine/statistics/findings.h"
#include "model/store/allowed_files.h"
#include "ui/common/elided_label.h"
#include "ui/common/file_prompts.h"
#include "ui/common/folded_label.h"
#include "ui/common/icons.h"
#include "ui/common/language_choice.h"
#include "ui/common/strings.h"
#include "ui/common/widgets.h"
#include "ui/document/elsewhere_box.h"
#include "ui/experiments/experiment_figure.h"
#include "ui/experiments/report.h"
#include "ui/experiments/result_views.h"
#include "ui/experiments/setup_form.h"
#include "ui/experiments/studies.h"
#include "ui/scripts/consent.h"

#include <QComboBox>
#include <QDesktopServices>
#include <QFileInfo>
#include <QProgressBar>
#include <QProgressDialog>
#include <QPushButton>
#include <QTabWidget>

namespace cloudloom {
namespace {

enum ExperimentTab { SetupTab, PlotsTab };

QAction* namedAction(const QIcon& picture, const QString& text, const char* name, QObject* owner)
{
    auto* action = new QAction(picture, text, owner);
    action->setObjectName(name);
    return action;
}

QToolButton* barButton(QAction* action, QToolButton::ToolButtonPopupMode popup = QToolButton::InstantPopup)
{
    QToolButton* button = toolButton(action, Qt::ToolButtonTextBesideIcon);
    button->setPopupMode(popup);
    return button;
}

} // namespace

ExperimentsPage::ExperimentsPage(MainWindow& window)
    : m_window(window),
      m_setup(new ExperimentSetup(m_session, window.document())),
      m_views{new ChartsView, new TablesView, new OutcomeView},
      m_tabs(new QTabWidget),
      m_measure(new QComboBox),
      m_run(namedAction({}, {}, "runExperiment", this)),
      m_report(namedAction(icon("report"), tr("Write report…"), "writeReport", this)),
      m_columns(namedAction(icon("sliders"), tr("Columns…"), "chooseColumns", this)),
      m_progress(new QProgressBar),
      m_state(new ElidedLabel("muted")),
      m_notice(new FoldedLabel("warning"))
{
    setObjectName("experiments");
    static_cast<ChartsView*>(m_views[0])
        ->setKeeper(
            {[this] { return m_session.figures(); }, std::bind_front(&ExperimentSession::keepFigure, &m_session)});
    m_tabs->setObjectName("experimentTabs");
    m_tabs->addTab(m_setup, tr("Set-up"));
    m_tabs->addTab(m_views[0], tr("Charts"));
    m_tabs->addTab(m_views[1], tr("Tables"));
    m_tabs->addTab(m_views[2], tr("Outcome"));
    m_measure->setObjectName("experimentMeasure");
    m_measure->setAccessibleName(tr("Measure"));
    m_measure->setToolTip(tr("What the charts, the tables and the tests compare"));
    m_measure->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_measure->setMaxVisibleItems(24);
    m_notice->setObjectName("experimentNotice");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(makeBar());
    column->addWidget(m_tabs, 1);
    column->addWidget(m_notice);

    m_analysing.setSingleShot(true);
    connect(&m_analysing, &QTimer::timeout, this, &ExperimentsPage::showEvidence);
    connect(m_measure, &QComboBox::activated, this, &ExperimentsPage::showEvidence);
    connect(m_tabs, &QTabWidget::currentChanged, this, &ExperimentsPage::showState);
    connect(&m_session, &ExperimentSession::changed, this, &ExperimentsPage::showState);
    connect(&m_session, &ExperimentSession::replaced, this, [this] { m_tabs->setCurrentIndex(SetupTab); });
    connect(&m_session, &ExperimentSession::resultsChanged, this, [this] {
        // A run brings the charts forward with its first results, and so do results that were opened.
        const bool fresh = m_session.results() && (!m_evidence || m_evidence->results != m_session.results());
        if (fresh || m_session.openedSamples())
            m_tabs->setCurrentIndex(std::max<int>(m_tabs->currentIndex(), PlotsTab));
        if (fresh || !m_session.running())
            showEvidence();
        else if (!m_analysing.isActive())
            m_analysing.start();
    });
    connect(&m_session, &ExperimentSession::failed, this,
            [this](const QString& message) { showError(this, tr("Experiment"), message); });
    connect(&m_session, &ExperimentSession::filesNeedConsent, this, [this](const QString& path, const Names& files) {
        askToReadFiles(this, files, [this, path, files] {
            allowFiles(path.toStdString(), files);
            m_session.open(path);
        });
    });
    connect(&m_session, &ExperimentSession::columnsUnclear, this, &ExperimentsPage::chooseColumns);
    connect(&m_session, &ExperimentSession::databaseFailed, this, [this](const QString& cause) {
        auto* box = new ElsewhereBox(this, tr("Experiment"), tr("Continue &elsewhere…"), tr("&Not now"));
        box->explain(tr("The experiment has stopped, because its runs cannot be stored. It can continue in another "
                        "database. The finished runs are copied there."),
                     cause);
        box->use = [this](const QString& path) { m_session.runIn(path); };
        box->open();
    });
    window.addWorkspace(this, "experiments", tr("Experiments"), 45);
    // They are about single runs, and their seed and budget would be mistaken for the experiment's.
    window.putAside(this, {"runBar", "algorithmDock", "historyDock"});
    showEvidence();
}

ExperimentsPage::~ExperimentsPage()
{
    // The parts refer to the session, which would otherwise go first.
    m_tabs->disconnect(this);
    delete m_tabs;
}

QAction* ExperimentsPage::makeNewAction()
{
    QAction* action = namedAction(icon("file"), tr("New"), "newExperiment", this);
    action->setMenu(new QMenu(this));
    const auto offer = [&](const QString& title, const std::string& id, const Experiment& experiment) {
        action->menu()
            ->addAction(title, this,
                        [this, experiment] {
                            if (mayReplace())
                                m_session.replace(experiment);
                        })
            ->setObjectName("new-" + qs(id));
    };
    offer(tr("&Empty experiment"), "experiment", {});

    QAction* ofOpen = action->menu()->addAction(tr("Study the open workflow's cost under a &deadline"), this, [this] {
        m_window.showWorkspace(this);
        if (mayReplace())
            m_session.replace(deadlineStudyOf(m_window.document().scenario()));
    });
    ofOpen->setObjectName("studyOpenWorkflow");
    const auto enable = [this, ofOpen] { ofOpen->setEnabled(!m_window.document().scenario()->tasks.empty()); };
    connect(&m_window.document(), &Document::changed, ofOpen, enable);
    enable();
    m_window.runMenu()->addSeparator();
    m_window.runMenu()->addAction(ofOpen);
    action->menu()->addSeparator();
    for (const Study& study : studies()) {
        const Experiment experiment = translatedStudy(study);
        offer(tr("Study: %1").arg(qs(experiment.name)), study.id, experiment);
    }
    return action;
}

QLayout* ExperimentsPage::makeBar()
{
    QAction* opening = namedAction(icon("open"), tr("Open…"), "openExperiment", this);
    opening->setToolTip(tr("An experiment, a database of runs, or anyone's results as CSV"));
    connect(opening, &QAction::triggered, this, [this] {
        askToOpen(this, {tr("Open an experiment or results"), QFileInfo(m_session.path()).path()},
                  std::bind_front(&ExperimentsPage::open, this));
    });
    QAction* saving = namedAction(icon("save"), tr("Save…"), "saveExperiment", this);
    connect(saving, &QAction::triggered, this, &ExperimentsPage::save);
    connect(m_run, &QAction::triggered, this, &ExperimentsPage::runOrStop);
    m_report->setToolTip(tr("Write a folder with the figures, the tables, the raw results and the experiment"));
    connect(m_report, &QAction::triggered, this, &ExperimentsPage::writeReportFolder);
    m_columns->setToolTip(tr("Say what each column of the file holds"));
    connect(m_columns, &QAction::triggered, this,
            [this] { chooseColumns(m_session.openedTable()->first, m_session.openedTable()->second); });
    m_state->setObjectName("experimentState");
    m_progress->setObjectName("experimentProgress");
    m_progress->setFixedWidth(130);
    QToolButton* run = barButton(m_run);
    run->setProperty("role", "primary");

    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(8, 6, 8, 2);
    bar->setSpacing(4);
    for (QAction* action : {makeNewAction(), opening, saving})
        bar->addWidget(barButton(action));
    bar->addSpacing(10);
    bar->addWidget(run);
    bar->addSpacing(6);
    bar->addWidget(m_progress);
    bar->addWidget(m_state, 1);
    bar->addWidget(m_measure);
    QToolButton* columns = barButton(m_columns);
    connect(m_columns, &QAction::enabledChanged, columns, &QWidget::setVisible);
    bar->addWidget(columns);
    bar->addWidget(barButton(m_report));
    return bar;
}

void ExperimentsPage::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    if (!std::exchange(m_restored, true))
        m_session.restore();
}

std::any ExperimentsPage::handOver()
{
    return m_session.openedValues();
}

void ExperimentsPage::takeOver(const std::any& state)
{
    if (const auto values = std::any_cast<ExperimentSession::Values>(state); values.samples) {
        m_restored = true;
        m_session.showValues(values);
    }
}

void ExperimentsPage::open(const QString& path)
{
    m_window.showWorkspace(this);
    if (!std::exchange(m_restored, true))
        m_session.restore();
    if (mayReplace())
        m_session.open(path);
}

void ExperimentsPage::chooseColumns(const QString& path, const ResultsPreview& preview)
{
    askForColumns(this, preview, [this, path](const ResultsChoice& choice) { m_session.open(path, choice); });
}

bool ExperimentsPage::mayReplace()
{
    if (!m_session.modified() && !m_session.running())
        return true;
    QMessageBox box(QMessageBox::Question, tr("Experiment"),
                    m_session.modified() ? tr("Save the changes to this experiment? Its runs are kept either way.")
                                         : tr("Stop the experiment that is running? Its runs are kept."),
                    QMessageBox::Cancel | (m_session.modified() ? QMessageBox::Save : QMessageBox::Yes), this);
    if (m_session.modified())
        box.addButton(QMessageBox::Discard)->setText(tr("&Don't save"));
    const int answer = box.exec();
    return answer == QMessageBox::Save ? save() : answer != QMessageBox::Cancel;
}

QString ExperimentsPage::askForPath(const QString& title, const QString& ending, const QString& filter)
{
    const QFileInfo own(m_session.path());
    const bool saved = !m_session.path().isEmpty();
    const QString stem = saved ? own.completeBaseName() : fileStemOf(qs(m_session.draft().name), tr("Experiment"));
    return askWhereToSave(this, {title, saved ? own.path() : QString(), filter}, stem + ending,
                          ending.startsWith('.') ? ending : QString());
}

bool ExperimentsPage::save()
{
    const QString path =
        askForPath(tr("Save the experiment"), kExperimentEnding, tr("Experiments (*%1)").arg(kExperimentEnding));
    if (path.isEmpty())
        return false;
    try {
        m_session.save(path);
        m_window.noteRecentFile(path);
        return true;
    } catch (const InputError& error) {
        showError(this, tr("The experiment was not saved"), error.what());
        return false;
    }
}

void ExperimentsPage::runOrStop()
{
    if (m_session.running())
        m_session.stop();
    else if (std::ranges::all_of(m_session.draft().entrants, [this](const Entrant& entrant) {
                 return askToStart(this, {entrant.algorithm, entrant.arguments});
             }))
        m_session.run();
}

void ExperimentsPage::writeReportFolder()
{
    const QString folder = askForPath(tr("Name the report's folder"), tr(" report"), {});
    if (folder.isEmpty() || !m_evidence)
        return;

    QProgressDialog waiting(tr("Writing the figures…"), tr("Cancel"), 0, 1000, this);
    waiting.setWindowModality(Qt::WindowModal);
    waiting.setMinimumDuration(400);
    ReportOptions options{.figures = m_session.figures()};
    options.onProgress = [&, &own = spokenLanguage()](double share) {
        // The window is painted meanwhile.
        const Speaking speaking(own);
        waiting.setValue(static_cast<int>(999 * share));
        if (waiting.wasCanceled())
            throw Cancelled();
    };
    try {
        const Report report = [&] {
            const Speaking speaking(figureLanguage());
            return writeReport(m_evidence->reworded(), options, folder.toStdString());
        }();
        auto* box = new QMessageBox(QMessageBox::Information, tr("Report"), {}, QMessageBox::Close, this);
        box->setObjectName("reportWritten");
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->setTextFormat(Qt::PlainText);
        box->setText(tr("%1 and %2 are in %3. %4")
                         .arg(qs(Text::tr("%n {figure|figures}", nullptr, report.figures)),
                              qs(Text::tr("%n {table|tables}", nullptr, report.tables)), folder,
                              qs(join(report.warnings, " ")))
                         .trimmed());
        connect(box->addButton(tr("&Open the folder"), QMessageBox::ActionRole), &QPushButton::clicked, this,
                [folder] { QDesktopServices::openUrl(QUrl::fromLocalFile(folder)); });
        box->open();
    } catch (const Cancelled&) {
        return;
    } catch (const InputError& error) {
        showError(this, tr("The report was not written"), error.what());
    }
}

QString ExperimentsPage::stateText() const
{
    const Design* design = m_session.design();
    const auto results = m_session.stale() ? nullptr : m_session.results();
    const auto withReuse = [&](const QString& text) {
        return m_session.reused() > 0 ? tr("%1, %2 reused from the database").arg(text, countText(m_session.reused()))
                                      : text;
    };
    if (m_session.running())
        return m_session.status() ? withReuse(qs(m_session.status()->text())) : tr("Preparing the scenarios…");
    if (!m_setup->fault().isEmpty())
        return m_setup->fault();
    if (!design)
        return m_session.openedSamples() ? tr("Results from a file") : m_session.obstacle();
    if (!results) {
        return QStringList{tr("%n {run|runs}", nullptr, static_cast<int>(design->trialCount())),
                           tr("%n {scenario|scenarios}", nullptr, static_cast<int>(design->cases.size())),
                           tr("%n {algorithm|algorithms}", nullptr, static_cast<int>(design->variants.size()))}
            .join(partSeparator());
    }
    const QString done =
        withReuse(tr("%1 of %n {run|runs} done", nullptr, static_cast<int>(results->design->trialCount()))
                      .arg(countText(std::ssize(results->runs))));
    return results->failedCount() > 0 ? tr("%1, %2 of them failed").arg(done, countText(results->failedCount())) : done;
}

void ExperimentsPage::showState()
{
    const bool running = m_session.running();
    const auto results = m_session.stale() ? nullptr : m_session.results();
    const bool partial = results && std::ssize(results->runs) < results->design->trialCount();
    m_run->setText(running ? tr("Stop") : (partial ? tr("Resume") : tr("Run experiment")));
    m_run->setEnabled(running || (m_session.design() && m_setup->fault().isEmpty()));
    m_run->setIcon(icon(running ? "stop" : "play", m_run->isEnabled() ? &Colours::onAccent : &Colours::muted));
    m_run->setToolTip(plainTip(tr("Runs are stored in %1. A stored run is not repeated.").arg(m_session.database())));
    m_state->setText(stateText());
    m_progress->setVisible(running);
    m_progress->setMaximum(m_session.status() ? static_cast<int>(m_session.status()->total) : 0);
    m_progress->setValue(m_session.status() ? static_cast<int>(m_session.status()->done) : 0);
    m_columns->setEnabled(m_session.openedTable().has_value() && !m_session.modified());
    m_report->setEnabled(m_evidence && (!m_evidence->results || !m_evidence->results->runs.empty()));

    Names notices = m_evidence && !running ? findingsOf(m_evidence->statistics).warnings : Names();
    if (m_session.stale())
        notices.insert(notices.begin(),
                       Text::tr("The set-up has changed since these results. Run it to bring them up to date."));
    if (!running)
        notices.insert(notices.end(), m_session.warnings().begin(), m_session.warnings().end());
    m_notice->setText(qs(join(notices, " ")));
    const bool inOutcome = m_tabs->currentWidget() == m_views.back() && !m_session.stale();
    m_notice->setVisible(!notices.empty() && m_tabs->currentIndex() != SetupTab && !inOutcome);
}

void ExperimentsPage::showMeasures()
{
    const auto results = m_session.results();
    m_measure->setVisible(results != nullptr);
    if (!results)
        return;
    // The first runs show which metrics the scenarios model.
    const std::vector<Measure> measures = results->measures();
    const bool same = m_evidence && m_evidence->results == results;
    if (same && std::ssize(measures) == m_measure->count())
        return;
    const QVariant chosen = same ? m_measure->currentData() : qs(results->design->measures.front());
    m_measure->clear();
    for (const Measure& measure : measures) {
        m_measure->addItem(measure.id == kObjectiveMeasure ? tr("Objective: %1").arg(qs(measure.label))
                                                           : qs(measure.label),
                           qs(measure.id));
    }
    m_measure->setCurrentIndex(m_measure->findData(chosen));
}

void ExperimentsPage::showEvidence()
{
    QElapsedTimer clock;
    clock.start();
    showMeasures();
    m_evidence.reset();
    if (m_session.results())
        m_evidence = std::make_shared<Evidence>(m_session.results(), m_measure->currentData().toString().toStdString());
    else if (m_session.openedSamples())
        m_evidence = std::make_shared<Evidence>(*m_session.openedSamples());
    for (EvidenceView* view : m_views)
        view->setEvidence(m_evidence, m_session.warnings());
    showState();
    // The runs keep nine tenths of the time, however large the experiment.
    m_analysing.stop();
    m_analysing.setInterval(static_cast<int>(std::max<qint64>(300, 10 * clock.elapsed())));
}

} // namespace cloudloom
