#pragma once

#include "model/formats/report_table.h"

#include <QResizeEvent>
#include <QTableWidget>

namespace cloudloom {

/// A comparisonTable() on the screen: the runs share the width, and those that miss their limits are marked.
class ComparisonView : public QTableWidget {
    Q_OBJECT

public:
    explicit ComparisonView(QWidget* parent = nullptr);

    /// `missed` has a flag for each run.
    void setTable(const ReportTable& table, const std::vector<bool>& missed);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fill();
    void fitColumns();

    ReportTable m_table;
    std::vector<bool> m_missed;
};

} // namespace cloudloom
