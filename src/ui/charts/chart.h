#pragma once

#include "model/formats/report_table.h"
#include "ui/common/strings.h"

#include "model/system/language.h"

#include <QMap>
#include <QShowEvent>
#include <qcustomplot.h>

#include <functional>

namespace cloudloom {

/// How a figure scales one axis. The ends are in the unit that the axis shows; one that is left out is the chart's own.
struct AxisScale {
    bool logarithmic = false;
    std::optional<double> from;
    std::optional<double> to;
};

/// What a figure says and shows in place of the chart's own words and ranges.
struct Captions {
    std::optional<QString> xLabel;
    std::optional<QString> yLabel;
    std::optional<TimeUnit> timeUnit;
    bool legend = true;
    /// New names for the legend's entries, by their own.
    QMap<QString, QString> names;
    AxisScale xScale;
    AxisScale yScale;
    /// For a panel whose neighbour shows the same.
    bool hideYTicks = false;
    /// Around the plot, in place of what its axes need, so that panels line up.
    std::optional<QMargins> margins;

    QString nameFor(const QString& own) const { return names.value(own, own); }
};

/// A plot in the program's look, which follows the theme. A chart's own colours and words belong in restyle(),
/// which is also called for a figure, in its language.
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

    /// The data behind the chart. Unless it is overridden: every plottable's points.
    virtual ReportTable table() const;
    /// Gives table() later, on any thread. A chart with millions of rows overrides it to put the work off.
    virtual std::function<ReportTable()> tableLater() const;
    virtual QStringList legendNames() const;
    bool showsPlaceholder() const { return m_placeholder->visible(); }
    bool isTimeAxis(const QCPAxis* axis) const;
    /// What `read` gives while the chart's words are in this language.
    template <class Read>
    auto inLanguage(const Language& language, Read read)
    {
        const auto restore = qScopeGuard([this] { restyle(); });
        const Speaking speaking(language);
        restyle();
        return read();
    }
    /// For drawFigure(), which calls endPrinting() once the theme is the window's again.
    void print(QCPPainter& painter, const QSize& size, const QFont& font, const Captions& captions);
    void endPrinting();
    /// Whether the axis is in sight and shows numbers, so that a figure may choose its range.
    static bool takesRange(const QCPAxis* axis);
    static bool takesLogarithm(const QCPAxis* axis);
    /// Why a figure cannot scale the axis so; empty if it can.
    QString objectionTo(const AxisScale& scale, const QCPAxis* axis, const Captions& captions) const;

protected:
    /// Nothing unless a figure is being drawn.
    const std::optional<Captions>& printing() const { return m_captions; }
    QString labelInSeconds(const QCPAxis* axis) const;
    /// An override calls this one. A subclass calls it at the end of its constructor.
    virtual void restyle();
    /// For a time axis, unless a figure names the unit.
    virtual TimeUnit suitableUnit(const QCPRange& range) const { return timeUnitFor(range.size()); }
    void showEvent(QShowEvent* event) override;

private:
    void relabelTimeAxes();
    /// The unit of the axis' numbers; 1 without a symbol, unless they are times.
    TimeUnit unitOf(const QCPAxis* axis, const std::optional<Captions>& captions) const;
    QCPRange scaledRange(const AxisScale& scale, const QCPAxis* axis, const Captions& captions) const;
    /// Returns what puts the axis back as it was.
    std::function<void()> rescale(QCPAxis* axis, const AxisScale& scale, const Captions& captions);
    /// The part of print() during which the axes are as the figure wants them.
    void printScaled(QCPPainter& painter, const QSize& size, const Captions& captions);
    void wrapLegend(int width);
    void fitToHeight();

    QCPItemText* m_placeholder;
    int m_legendIconHeight = 0;
    std::map<const QCPAxis*, QString> m_timeTitles;
    std::optional<Captions> m_captions;
    /// While a figure sets the ranges, which are in the units that the axes had before.
    bool m_unitsHeld = false;
};

} // namespace cloudloom
