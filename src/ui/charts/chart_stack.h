#pragma once

#include "ui/charts/chart.h"

namespace cloudloom {

/// Charts above each other that make one figure. The last has the axis title and the legend, and more room for them.
class ChartStack : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// They must be its children. Its other children are hidden.
    void setCharts(const QList<Chart*>& charts);
    const QList<Chart*>& charts() const { return m_charts; }
    /// Where a chart goes in a stack of this size, if the axis and the legend of the last need `footer`.
    QRect placeOf(int index, const QSize& size, int footer) const;

    /// Gives the charts their headings again, in the language that is spoken now.
    virtual void reword() {}

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QList<Chart*> m_charts;
};

} // namespace cloudloom
