#pragma once

#include "ui/experiments/plots.h"

#include <QLayout>
#include <QShowEvent>
#include <QWidget>

class QComboBox;
class QLabel;
class QListWidget;
class QTableView;
class QTextBrowser;

namespace cloudloom {

class ExperimentChart;
class ReportTableModel;
struct FigureKeeper;

/// One way of looking at the evidence. It does its work only while it is in sight.
class EvidenceView : public QWidget {
    Q_OBJECT

public:
    /// The evidence may be null. `warnings` are those that its statistics do not know of.
    void setEvidence(std::shared_ptr<const Evidence> evidence, Names warnings);

protected:
    virtual void present() = 0;
    void showEvent(QShowEvent*) override { present(); }
    /// A list to choose from at the side of a bar and the content.
    QListWidget* layOut(const QStringList& titles, QLayout* bar, QWidget* content, QWidget* foot);

    const std::shared_ptr<const Evidence>& evidence() const { return m_evidence; }
    const Names& warnings() const { return m_warnings; }

private:
    std::shared_ptr<const Evidence> m_evidence;
    Names m_warnings;
};

class ChartsView final : public EvidenceView {
public:
    ChartsView();

    void setKeeper(FigureKeeper keeper);

private:
    void present() override;
    /// A sweep over a deadline or a budget opens at its usual figure.
    void suggestKind();

    QComboBox* m_panels;
    ExperimentChart* m_chart;
    /// For a kind that shows two measures.
    ExperimentChart* m_second;
    QLabel* m_reading;
    QLabel* m_finding;
    QListWidget* m_kinds = nullptr;
    /// The experiment for which a kind was last suggested.
    std::string m_suggestedFor;
};

class TablesView final : public EvidenceView {
public:
    TablesView();

private:
    void present() override;

    ReportTableModel* m_model;
    QTableView* m_table;
    QLabel* m_caption;
    QLabel* m_note;
    QListWidget* m_kinds = nullptr;
};

class OutcomeView final : public EvidenceView {
public:
    OutcomeView();

private:
    void present() override;

    QTextBrowser* m_text;
};

} // namespace cloudloom
