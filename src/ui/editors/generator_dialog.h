#pragma once

#include "engine/generators/generator.h"
#include "ui/document/document.h"

#include <QDialog>
#include <QPushButton>
#include <QShowEvent>
#include <QTimer>

class QLabel;
class QListWidget;
class QStackedWidget;

namespace cloudloom {

class DemandChart;
class DiagramView;
class HistogramChart;
class ParameterForm;
class WorkflowFiles;

/// Chooses a generator and its arguments, with a live preview. Accepting edits the document in one step.
class GeneratorDialog : public QDialog {
    Q_OBJECT

public:
    GeneratorDialog(Document& document, QWidget* parent);

    void choose(const std::string& id);
    const Generator& generator() const;
    void accept() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void showGenerator();
    void argumentsChanged();
    void start();
    void showResult(Scenario scenario, const Names& warnings);
    void showFault(const QString& fault);

    Document& m_document;
    QListWidget* m_list;
    QLabel* m_title;
    QLabel* m_summary;
    ParameterForm* m_form;
    WorkflowFiles* m_files;
    QStackedWidget* m_previews;
    DiagramView* m_diagram;
    HistogramChart* m_histogram;
    DemandChart* m_demand;
    QLabel* m_outcome;
    QPushButton* m_accept;
    /// What was last typed for each generator.
    std::map<std::string, Arguments> m_arguments;
    std::optional<Scenario> m_result;
    bool m_acceptWhenReady = false;
    QTimer m_pause;
    Job m_job;
};

} // namespace cloudloom
