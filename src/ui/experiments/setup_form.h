#pragma once

#include "ui/document/document.h"
#include "ui/experiments/session.h"

#include <QAction>
#include <QDropEvent>
#include <QWidget>

class QComboBox;
class QLineEdit;
class QListWidget;
class QMenu;
class QPlainTextEdit;

namespace cloudloom {

class ParameterForm;

/// Edits the session's draft. The document lends its scenario or its platform on request.
class ExperimentSetup : public QWidget {
    Q_OBJECT

public:
    ExperimentSetup(ExperimentSession& session, Document& document);

    /// What is typed wrongly and so is not in the draft; empty if nothing is.
    QString fault() const;

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addFiles(const QStringList& paths);
    template <class Entry>
    QWidget* makeSection(const QString& title, QListWidget* list, std::vector<Entry> Experiment::* entries,
                         QAction* add, const std::function<void(int)>& edit);
    template <class Entry>
    std::function<void(Entry)> storing(std::vector<Entry> Experiment::* entries, int row = kNone);
    QWidget* makeScenarios();
    QWidget* makeAlgorithms();
    QWidget* makeSweeps();
    QWidget* makeSettings();

    void choosePlatform(const QString& choice);
    void showTexts();
    void showLists();
    /// Offers only the objectives and the settings of the draft's kind of work.
    void suitWork();

    ExperimentSession& m_session;
    Document& m_document;
    QLineEdit* m_name;
    QPlainTextEdit* m_description;
    QListWidget* m_inputs;
    QListWidget* m_entrants;
    QListWidget* m_sweeps;
    QComboBox* m_platform;
    QComboBox* m_objective;
    ParameterForm* m_settings;
};

} // namespace cloudloom
