#pragma once

#include "ui/runs/shown_run.h"

#include <QWidget>

class QLabel;

namespace cloudloom {

/// What was run, its value and its distance from the best possible, and whatever the reader must know.
class ResultHeader : public QWidget {
    Q_OBJECT

public:
    ResultHeader(Document& document, ShownRun& run, QWidget* parent = nullptr);

private:
    void showScenario();
    void showRun();
    QString runLine() const;

    Document& m_document;
    ShownRun& m_run;
    QLabel* m_name;
    QLabel* m_facts;
    QLabel* m_value;
    QLabel* m_gap;
    QLabel* m_description;
    QLabel* m_stale;
    QLabel* m_notes;
    QString m_size;
};

} // namespace cloudloom
