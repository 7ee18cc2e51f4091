#pragma once

#include "model/formats/report_table.h"

#include <QResizeEvent>
#include <QTableWidget>

class QLabel;

namespace cloudloom {

/// A small table under its caption, with the bold cells marked and brought into view.
class ReportView : public QWidget {
    Q_OBJECT

public:
    explicit ReportView(const QString& name, QWidget* parent = nullptr);

    void setTable(const ReportTable& table);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fill();
    void fitColumns();

    ReportTable m_table;
    QLabel* m_caption;
    QTableWidget* m_cells;
};

} // namespace cloudloom
