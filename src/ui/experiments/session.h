#pragma once

#include "engine/experiment/execution.h"
#include "ui/common/job.h"
#include "ui/experiments/opening_dialogs.h"

#include <QTimer>

namespace cloudloom {

/// The experiment in the window: its set-up, its runs so far, and the work of making them.
/// The set-up and the runs are kept on disk as they change, so that the next start carries on from them.
class ExperimentSession : public QObject {
    Q_OBJECT

public:
    /// Results that were opened without an experiment.
    struct Values {
        std::optional<Samples> samples;
        /// The CSV file that they came from, if they did.
        std::optional<std::pair<QString, ResultsPreview>> table;
        std::map<std::string, Arguments> figures;
    };

    explicit ExperimentSession(QObject* parent = nullptr);
    ~ExperimentSession() override;

    const Experiment& draft() const { return m_draft; }
    void edit(const std::function<void(Experiment&)>& change);
    /// Null while the draft cannot run, for the reason that obstacle() gives.
    const Design* design() const { return m_design ? &*m_design : nullptr; }
    const QString& obstacle() const { return m_obstacle; }
    /// Whether replacing it would lose work.
    bool modified() const;
    /// Its own file; empty if it has none.
    const QString& path() const { return m_path; }
    const QString& database() const { return m_database; }

    /// The settings of the figures, by figure: the draft's, or those for values that were opened without one.
    const std::map<std::string, Arguments>& figures() const
    {
        return m_values.samples ? m_values.figures : m_draft.figures;
    }
    /// Also in the database's record of the experiment. Throws InputError.
    void keepFigure(const std::string& figure, const Arguments& settings);

    /// Also looks for the runs that were made of it before.
    void replace(Experiment experiment, const QString& path = {});
    /// Takes up the experiment of the last session, if there was one.
    void restore();
    /// An experiment's file, a database of runs, or CSV of anyone's results. It may end in failed(), or in
    /// one of the two questions.
    void open(const QString& path, const ResultsChoice& choice = {});
    /// In place of the experiment.
    void showValues(Values values);
    /// Throws InputError.
    void save(const QString& path);

    void run();
    /// Copies the stored runs to another database, as far as they can be read, and runs there. Throws if that one
    /// fails.
    void runIn(const QString& database);
    void stop();
    bool running() const { return m_running; }
    /// Nothing while the scenarios are being prepared.
    const std::optional<ExperimentStatus>& status() const { return m_status; }

    /// At most one of these two is there: the runs of an experiment, or values that were opened without one.
    std::shared_ptr<const ExperimentResults> results() const { return m_results; }
    const std::optional<Samples>& openedSamples() const { return m_values.samples; }
    const std::optional<std::pair<QString, ResultsPreview>>& openedTable() const { return m_values.table; }
    const Values& openedValues() const { return m_values; }
    const Names& warnings() const { return m_warnings; }
    /// How many of the results were in the database already, and were not made now.
    std::int64_t reused() const { return m_reused; }
    /// The set-up has changed since the results were made.
    bool stale() const { return m_results && m_text != m_resultsText; }

signals:
    void replaced();
    /// The draft, or the state of the work.
    void changed();
    void resultsChanged();
    void failed(const QString& message);
    void filesNeedConsent(const QString& path, const cloudloom::Names& files);
    void columnsUnclear(const QString& path, const cloudloom::ResultsPreview& preview);
    /// It has stopped, since its runs cannot be stored.
    void databaseFailed(const QString& cause);

private:
    void adopt(Experiment experiment, const QString& path, const QString& database);
    void check();
    void keep();
    void findRuns();
    bool commandsAllowed() const;
    void showResults(ExperimentResults results, Names warnings, const std::string& text);

    Experiment m_draft;
    std::string m_text;
    std::string m_savedKey;
    QString m_path;
    QString m_database;
    std::optional<Design> m_design;
    QString m_obstacle;

    std::shared_ptr<ExperimentResults> m_results;
    std::string m_resultsText;
    Values m_values;
    Names m_warnings;
    std::int64_t m_reused = 0;
    std::optional<ExperimentStatus> m_status;
    bool m_running = false;
    /// Tells the latest run's reports from those of one before it.
    int m_generation = 0;
    QTimer m_keeping;
    Job m_job;
};

} // namespace cloudloom
