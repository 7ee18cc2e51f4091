#include "ui/experiments/session.h"
#include "ui/scripts/consent.h"

#include "engine/experiment/experiment_file.h"
#include "engine/experiment/stored_samples.h"
#include "engine/statistics/samples_csv.h"
#include "engine/statistics/statistics.h"
#include "model/formats/output_file.h"
#include "model/store/merge.h"
#include "model/store/store.h"
#include "model/store/trials.h"
#include "ui/common/strings.h"

namespace cloudloom {
namespace {

/// Beside the history, which thousands of runs would swamp.
QString inDataFolder(const QString& name)
{
    return QFileInfo(qs(Store::defaultPath())).dir().filePath(name);
}

QString ownDatabase()
{
    return inDataFolder("experiments.sqlite");
}

QString keptDraft()
{
    return inDataFolder(QString("current") + kExperimentEnding);
}

using Opened = std::variant<Experiment, ExperimentResults, Samples>;

Opened readAnyResults(const std::string& path, Progress& progress)
{
    const bool database = isDatabaseFile(path);
    if (!database && isExperimentFile(path))
        return readExperiment(path);
    if (database && !TrialStore(path).records().empty())
        return loadStoredResults(path);
    Samples samples = database ? samplesInDatabase(path) : readSamples(readInputFile(path, progress));
    requireFewEnoughPairs(std::ssize(samples.scenarios()), std::ssize(samples.algorithms()));
    return samples;
}

} // namespace

ExperimentSession::ExperimentSession(QObject* parent) : QObject(parent), m_database(ownDatabase())
{
    m_keeping.setSingleShot(true);
    m_keeping.setInterval(800);
    connect(&m_keeping, &QTimer::timeout, this, &ExperimentSession::keep);
    connect(&m_job, &Job::failed, this, [this](const QString& message) {
        stop();
        emit failed(message);
    });
    check();
    m_savedKey = keyOf(m_text);
}

ExperimentSession::~ExperimentSession()
{
    blockSignals(true);
    if (m_keeping.isActive())
        keep();
}

bool ExperimentSession::modified() const
{
    return keyOf(m_text) != m_savedKey;
}

void ExperimentSession::check()
{
    m_text = experimentText(m_draft);
    m_obstacle.clear();
    try {
        m_design.emplace(m_draft);
    } catch (const InputError& error) {
        m_obstacle = error.what();
    }
}

void ExperimentSession::edit(const std::function<void(Experiment&)>& change)
{
    change(m_draft);
    check();
    m_keeping.start();
    emit changed();
}

void ExperimentSession::keep()
{
    m_keeping.stop();
    try {
        makeFolder(inDataFolder(".").toStdString());
        writeFile(keptDraft().toStdString(), m_text, FileContent::Experiment);
        QSettings().setValue("experiment", QStringList{m_path, m_database, qs(m_savedKey)});
    } catch (const InputError& error) {
        qWarning("%s", error.what());
    }
}

void ExperimentSession::adopt(Experiment experiment, const QString& path, const QString& database)
{
    stop();
    ++m_generation;
    m_draft = std::move(experiment);
    m_path = path;
    m_database = database;
    m_results.reset();
    m_samples.reset();
    m_warnings.clear();
    check();
    m_savedKey = keyOf(m_text);
    m_keeping.start();
    emit replaced();
    emit resultsChanged();
    emit changed();
}

void ExperimentSession::replace(Experiment experiment, const QString& path)
{
    adopt(std::move(experiment), path, ownDatabase());
    findRuns();
}

void ExperimentSession::restore()
{
    const QStringList kept = QSettings().value("experiment").toStringList();
    if (kept.size() != 3 || !QFileInfo::exists(keptDraft()))
        return;
    try {
        adopt(readExperiment(keptDraft().toStdString()), kept[0], QFileInfo::exists(kept[1]) ? kept[1] : ownDatabase());
        m_savedKey = kept[2].toStdString();
        findRuns();
    } catch (const InputError& error) {
        emit failed(error.what());
    }
}

void ExperimentSession::findRuns()
{
    if (!m_design || !QFileInfo::exists(m_database))
        return;
    m_job.start(
        [draft = m_draft, database = m_database.toStdString()](Progress& progress) {
            try {
                const PreparedExperiment prepared = prepareExperiment(draft, progress);
                TrialStore store(database);
                return std::pair(loadResults(store, prepared.design), prepared.warnings);
            } catch (const InputError&) {
                // Running it will say what is wrong.
                return std::pair(ExperimentResults(), Names());
            }
        },
        [this, text = m_text](std::pair<ExperimentResults, Names> found) {
            if (!found.first.runs.empty())
                showResults(std::move(found.first), std::move(found.second), text);
        });
}

void ExperimentSession::showResults(ExperimentResults results, Names warnings, const std::string& text)
{
    m_results = std::make_shared<ExperimentResults>(std::move(results));
    m_resultsText = text;
    m_samples.reset();
    m_warnings = std::move(warnings);
    emit resultsChanged();
    emit changed();
}

void ExperimentSession::open(const QString& path)
{
    stop();
    const QString whole = QFileInfo(path).absoluteFilePath();
    m_job.start([name = whole.toStdString()](Progress& progress) { return readAnyResults(name, progress); },
                [this, whole](Opened opened) {
                    if (auto* experiment = std::get_if<Experiment>(&opened))
                        return replace(std::move(*experiment), whole);
                    if (auto* results = std::get_if<ExperimentResults>(&opened)) {
                        adopt(results->design->experiment, {}, whole);
                        return showResults(std::move(*results), {}, m_text);
                    }
                    adopt({}, {}, ownDatabase());
                    m_samples = std::get<Samples>(std::move(opened));
                    emit resultsChanged();
                    emit changed();
                });
}

void ExperimentSession::save(const QString& path)
{
    saveExperiment(m_draft, path.toStdString());
    m_path = path;
    m_savedKey = keyOf(m_text);
    keep();
    emit changed();
}

void ExperimentSession::run()
{
    keep();
    m_running = true;
    m_status.reset();
    const auto post = [this, generation = ++m_generation](std::function<void()> news) {
        QMetaObject::invokeMethod(this, [this, generation, news = std::move(news)] {
            if (generation == m_generation)
                news();
        });
    };
    const bool allowed = std::ranges::all_of(m_draft.entrants, [](const Entrant& entrant) {
        return commandAllowed({entrant.algorithm, entrant.arguments});
    });
    m_job.start(
        [this, post, allowed, draft = m_draft, text = m_text, database = m_database.toStdString()](Progress& progress) {
            const PreparedExperiment prepared = prepareExperiment(draft, progress);
            post([this, text, design = prepared.design, warnings = prepared.warnings] {
                showResults({design}, warnings, text);
            });
            const auto watch = [&](const ExperimentStatus& status, TrialFigures fresh) {
                post([this, status, fresh = std::move(fresh)] {
                    m_status = status;
                    m_results->add(fresh);
                    if (!fresh.empty())
                        emit resultsChanged();
                    emit changed();
                });
            };
            try {
                runExperiment(prepared, {.database = database, .commandsAllowed = allowed}, progress, watch);
                return QString();
            } catch (const std::runtime_error& error) {
                return QString(error.what());
            }
        },
        [this](const QString& failure) {
            stop();
            if (!failure.isEmpty())
                emit databaseFailed(failure);
        });
    emit changed();
}

void ExperimentSession::runIn(const QString& database)
{
    Store(database.toStdString()).requireWritable();
    try {
        mergeDatabases(database.toStdString(), {m_database.toStdString()});
    } catch (const std::runtime_error& error) {
        // The runs that cannot be copied are made again.
        qInfo("%s", error.what());
    }
    m_database = database;
    run();
}

void ExperimentSession::stop()
{
    m_job.cancel();
    if (std::exchange(m_running, false))
        emit changed();
}

} // namespace cloudloom
