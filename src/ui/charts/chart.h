#pragma once

#include <qcustomplot.h>

namespace cloudloom {

/// A plot in the program's look, which follows the theme. A chart's own colours belong in restyle().
class Chart : public QCustomPlot {
    Q_OBJECT

public:
    explicit Chart(QWidget* parent = nullptr);

    /// Shown in the middle while there is nothing to plot. Empty hides it, and brings the axes back.
    void setPlaceholder(const QString& text);
    /// Labels the axis in the unit that suits its range, whenever that changes. `title` has %1 for the unit.
    static void makeTimeAxis(QCPAxis* axis, const QString& title);
    /// Ticks with the locale's separators, not with exponents.
    static void makeNumberAxis(QCPAxis* axis, const QString& title, double leastStep = 0);
    /// In one row above the plot.
    void showLegendOnTop();
    /// Draws when the window is next idle, and not while hidden.
    void refresh();

protected:
    /// An override calls this one. A subclass calls it at the end of its constructor.
    virtual void restyle();
    void showEvent(QShowEvent* event) override;

private:
    QCPItemText* m_placeholder;
};

} // namespace cloudloom
