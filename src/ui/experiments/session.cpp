#include "ui/experiments/session.h"
#include "ui/scripts/consent.h"

#include "engine/experiment/experiment_file.h"
#include "engine/experiment/records.h"
#include "engine/experiment/stored_samples.h"
#include "engine/statistics/samples_csv.h"
#include "engine/statistics/statistics.h"
#include "model/formats/output_file.h"
#include "model/store/merge.h"
#include "model/store/store.h"
#include "model/store/trials.h"
#include "ui/common/strings.h"

#include <QDebug>
#include <QFileInfo>
#include <QSettings>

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

struct OpenedRuns {
    Experiment experiment;
    ExperimentResults results;
};

/// It has samples unless the user must first choose the columns.
struct OpenedValues {
    std::optional<Samples> samples;
    std::optional<ResultsPreview> preview;
};

using Opened = std::variant<Experiment, FilesNeedConsent, OpenedRuns, OpenedValues>;

OpenedValues readResultsTable(const InputFile& file, const ResultsChoice& choice)
{
    ResultsPreview preview{findResultColumns(file, choice.roles)};
    preview.columns.forEachRun(file, [&](const Names& cells, std::int64_t) {
        if (preview.rows.size() < 4)
            preview.rows.push_back(cells);
    });
    try {
        settleColumns(file, preview.columns);
    } catch (const UnclearColumns& doubt) {
        preview.doubt = doubt.question;
        preview.largerIsBetter = choice.largerIsBetter.value_or(false);
        return {.preview = preview};
    }
    Samples samples = readSamples(file, choice.roles);
    preview.largerIsBetter = samples.largerIsBetter = choice.largerIsBetter.value_or(samples.largerIsBetter);
    return {std::move(samples), preview};
}

Opened readAnyResults(const std::string& path, const ResultsChoice& choice, Progress& progress)
try {
    const bool database = isDatabaseFile(path);
    if (!database && isExperimentFile(path))
        return readExperiment(path);
    if (database && !TrialStore(path).records().empty()) {
        ExperimentResults results = loadStoredResults(path);
        return OpenedRuns{results.design->asRun(), std::move(results)};
    }
    OpenedValues values =
        database ? OpenedValues{samplesInDatabase(path)} : readResultsTable(readInputFile(path, progress), choice);
    if (const auto& samples = values.samples)
        requireFewEnoughPairs(std::ssize(samples->scenarios()), std::ssize(samples->algorithms()));
    return values;
} catch (const FilesNeedConsent& question) {
    return question;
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

void ExperimentSession::keepFigure(const std::string& figure, const Arguments& settings)
{
    if (m_values.samples) {
        m_values.figures[figure] = settings;
        return;
    }
    const bool current = !stale();
    const bool saved = !modified();
    m_draft.figures[figure] = settings;
    check();
    // No run depends on a figure.
    if (current)
        m_resultsText = m_text;
    keep();
    const auto announce = qScopeGuard([this] { emit changed(); });
    if (m_results)
        keepFigureSettings(m_database.toStdString(), *m_results->design, m_draft.figures);
    // The database that it was opened from is its file, and now has all.
    if (saved && m_results && m_path.isEmpty() && m_database != ownDatabase())
        m_savedKey = keyOf(m_text);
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
    m_values = {};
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
        adopt(readExperiment(keptDraft().toStdString(), NamedFiles::Any), kept[0],
              QFileInfo::exists(kept[1]) ? kept[1] : ownDatabase());
        m_savedKey = kept[2].toStdString();
        findRuns();
    } catch (const InputError& error) {
        emit failed(error.what());
    }
}

bool ExperimentSession::commandsAllowed() const
{
    return std::ranges::all_of(m_draft.entrants, [](const Entrant& entrant) {
        return commandAllowed({entrant.algorithm, entrant.arguments});
    });
}

void ExperimentSession::findRuns()
{
    if (!m_design || !QFileInfo::exists(m_database))
        return;
    m_job.start(
        [draft = m_draft, allowed = commandsAllowed(), database = m_database.toStdString()](Progress& progress) {
            try {
                const PreparedExperiment prepared = prepareExperiment(draft, progress, allowed);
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
    m_reused = std::ssize(m_results->runs);
    m_values = {};
    m_warnings = std::move(warnings);
    emit resultsChanged();
    emit changed();
}

void ExperimentSession::open(const QString& path, const ResultsChoice& choice)
{
    stop();
    const QString whole = QFileInfo(path).absoluteFilePath();
    m_job.start(
        [name = whole.toStdString(), choice](Progress& progress) { return readAnyResults(name, choice, progress); },
        [this, whole](Opened opened) {
            if (auto* experiment = std::get_if<Experiment>(&opened))
                return replace(std::move(*experiment), whole);
            if (const auto* question = std::get_if<FilesNeedConsent>(&opened))
                return emit filesNeedConsent(whole, question->files);
            if (auto* runs = std::get_if<OpenedRuns>(&opened)) {
                adopt(std::move(runs->experiment), {}, whole);
                return showResults(std::move(runs->results), {}, m_text);
            }
            auto& values = std::get<OpenedValues>(opened);
            if (!values.samples)
                return emit columnsUnclear(whole, *values.preview);
            Values shown{std::move(values.samples)};
            if (values.preview)
                shown.table.emplace(whole, std::move(*values.preview));
            showValues(std::move(shown));
        });
}

void ExperimentSession::showValues(Values values)
{
    adopt({}, {}, ownDatabase());
    m_values = std::move(values);
    emit resultsChanged();
    emit changed();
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
    m_job.start(
        [this, post, allowed = commandsAllowed(), draft = m_draft, text = m_text,
         database = m_database.toStdString()](Progress& progress) {
            const PreparedExperiment prepared = prepareExperiment(draft, progress, allowed);
            post([this, text, design = prepared.design, warnings = prepared.warnings] {
                showResults({design}, warnings, text);
            });
            const auto watch = [&](const ExperimentStatus& status, TrialFigures fresh) {
                post([this, status, fresh = std::move(fresh)] {
                    m_status = status;
                    m_reused = status.resumed;
                    m_results->add(fresh);
                    if (!fresh.empty())
                        emit resultsChanged();
                    emit changed();
                });
            };
            try {
                runExperiment(prepared, {database}, progress, watch);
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
