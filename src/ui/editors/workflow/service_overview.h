#pragma once

#include "ui/document/document.h"

#include <QFrame>
#include <QShowEvent>

class QLabel;

namespace cloudloom {

class DemandChart;

/// The demand of the scenario's services, in figures and over time.
class ServiceOverview : public QFrame {
    Q_OBJECT

public:
    explicit ServiceOverview(Document& document);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    Document& m_document;
    QLabel* m_figures;
    DemandChart* m_chart;
    Job m_summing;
};

} // namespace cloudloom
