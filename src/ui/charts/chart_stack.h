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
    /// Where a chart goes in a stack of this size, if the last needs `footer` from the last row of its plot down.
    /// All plots are then equally high.
    QRect placeOf(int index, const QSize& size, int footer) const;

    /// The height at which all is legible, for text with lines of this height.
    virtual int wantedHeight(int lineHeight) const;

    /// Gives the charts their headings again, in the language that is spoken now.
    virtual void reword() {}

protected:
    /// As placeOf() takes it, on the screen.
    virtual int footerHeight() const;
    /// Below this height on the screen, the stack scrolls.
    virtual int leastHeight() const;
    void placeCharts();
    void resizeEvent(QResizeEvent* event) override;

private:
    QList<Chart*> m_charts;
};

} // namespace cloudloom
