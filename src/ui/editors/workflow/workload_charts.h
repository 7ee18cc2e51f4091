#pragma once

#include "ui/document/document.h"

#include <QFrame>
#include <QShowEvent>

namespace cloudloom {

class HistogramChart;

/// Histograms of the tasks' widths and run times. It takes no room while there are too few tasks for them.
class WorkloadCharts : public QFrame {
    Q_OBJECT

public:
    explicit WorkloadCharts(Document& document);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    Document& m_document;
    HistogramChart* m_cores;
    HistogramChart* m_runTimes;
    Job m_profiling;
};

} // namespace cloudloom
