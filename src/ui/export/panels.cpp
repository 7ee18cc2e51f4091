#include "ui/export/panels.h"

#include "ui/common/theme.h"

namespace cloudloom {
namespace {

/// A narrower panel has no room for its plot.
constexpr int kLeastPanelWidth = 170;

int columnsFor(int count, const FigureStyle& style)
{
    if (style.plot.columns > 0)
        return std::min(style.plot.columns, count);
    const int most = std::min(mostColumns(style), count);
    const int rows = (count + most - 1) / most;
    return (count + rows - 1) / rows;
}

/// Adds to the legend what looks like this series, unless one of that name is there.
void addKey(Chart& legend, QCPAbstractPlottable& series)
{
    if (legend.legendNames().contains(series.name()))
        return;
    QCPAbstractPlottable* key = nullptr;
    if (const auto* graph = qobject_cast<QCPGraph*>(&series)) {
        key = legend.addGraph();
        legend.graph()->setLineStyle(graph->lineStyle());
        legend.graph()->setScatterStyle(graph->scatterStyle());
    } else if (const auto* curve = qobject_cast<QCPCurve*>(&series)) {
        key = legend.addGraph();
        legend.graph()->setLineStyle(curve->lineStyle() == QCPCurve::lsNone ? QCPGraph::lsNone : QCPGraph::lsLine);
        legend.graph()->setScatterStyle(curve->scatterStyle());
    } else {
        key = new QCPBars(legend.xAxis, legend.yAxis);
    }
    key->setName(series.name());
    key->setPen(series.pen());
    key->setBrush(series.brush());
    key->addToLegend();
}

class PanelGrid {
public:
    PanelGrid(const std::vector<FigurePanel>& panels, const FigureStyle& style)
        : m_panels(panels),
          m_style(style),
          m_count(static_cast<int>(panels.size())),
          m_columns(columnsFor(m_count, style)),
          m_rows((m_count + m_columns - 1) / m_columns),
          m_captions(m_count, style.captions),
          m_margins(m_count)
    {
        m_legend.showLegendOnTop();
        m_legend.xAxis->setVisible(false);
        m_legend.yAxis->setVisible(false);
    }

    /// Prints all once, to learn their words and their legends. Returns the height that the whole needs.
    double prepare(double panelHeight)
    {
        const QSize cell(figureWidth(m_style) / m_columns, qCeil(panelHeight));
        recordFigure(m_style, {}, [&](QCPPainter& painter, const QSize& size, const QFont& font) {
            for (int index = 0; index < m_count; ++index) {
                Chart& chart = *m_panels[index].chart;
                m_captions[index].legend = false;
                if (m_panels[index].keepsYAxis) {
                    m_captions[index].yLabel.reset();
                    m_captions[index].yScale = {};
                }
                chart.print(painter, cell, font, m_captions[index]);
                for (int item = 0; item < chart.legend->itemCount(); ++item) {
                    if (auto* entry = qobject_cast<QCPPlottableLegendItem*>(chart.legend->item(item)))
                        addKey(m_legend, *entry->plottable());
                }
                m_titleHeight = std::max(m_titleHeight, titleHeight(index, font, cell.width()));
            }
            leaveOutRepeats();
            if (m_style.captions.legend && m_legend.plottableCount() > 0) {
                m_legend.print(painter, {size.width(), 1000}, font, {.names = m_style.captions.names});
                // With room for the descenders, which the panels would paint over.
                m_legendHeight = m_legend.legend->minimumOuterSizeHint().height() + 3;
            }
            measure(painter, font, cell - QSize(50, 40));
        });
        const QMargins all = summedMargins();
        return m_legendHeight + m_rows * (panelHeight + m_titleHeight) + all.top() + all.bottom();
    }

    /// The margins depend a little on the plots' size, through the labels that fit.
    void settle(QCPPainter& scratch, const QSize& size, const QFont& font)
    {
        for (int round = 0; round < 2; ++round)
            measure(scratch, font, plotSize(size));
    }

    void paint(QCPPainter& painter, const QSize& size, const QFont& font)
    {
        if (m_legendHeight > 0)
            m_legend.print(painter, {size.width(), m_legendHeight + 60}, font, {.names = m_style.captions.names});
        const QSize plot = plotSize(size);
        QPoint corner;
        for (int index = 0; index < m_count; ++index) {
            if (index % m_columns == 0)
                corner = {0, index == 0 ? m_legendHeight
                                        : corner.y() + plot.grownBy(linedUp(index - 1)).height() + m_titleHeight};
            Captions captions = m_captions[index];
            captions.margins = linedUp(index);
            const QRect cell(corner, plot.grownBy(*captions.margins));
            // Centred under the plot, as far as the cell allows.
            const int wanted = QFontMetrics(font).horizontalAdvance(titleOf(index)) + 2;
            const int width = std::min(std::max(wanted, plot.width()), cell.width());
            const int left = std::clamp(cell.left() + captions.margins->left() + (plot.width() - width) / 2,
                                        cell.left(), cell.left() + cell.width() - width);
            painter.save();
            painter.setFont(font);
            painter.setPen(colours().text);
            painter.drawText(QRect(left, cell.bottom() + 1, width, m_titleHeight + kLinePixels), kWrapped,
                             titleOf(index));
            // The hidden legend keeps a margin of its own above the plot.
            painter.translate(cell.topLeft() - QPoint(0, m_inset));
            m_panels[index].chart->print(painter, cell.size() + QSize(0, m_inset), font, captions);
            painter.restore();
            corner.rx() += cell.width();
        }
    }

private:
    static constexpr int kWrapped = Qt::AlignHCenter | Qt::TextWordWrap;

    QString titleOf(int index) const { return panelLetter(index) + ' ' + m_panels[index].title; }

    int titleHeight(int index, const QFont& font, int width) const
    {
        return QFontMetrics(font).boundingRect(0, 0, width * 4 / 5, 0, kWrapped, titleOf(index)).height() + 3;
    }

    /// A panel leaves out what the one below it, or the one to its left, says too.
    void leaveOutRepeats()
    {
        const auto rowNames = [](const Chart& chart) {
            const auto names = chart.yAxis->ticker().dynamicCast<QCPAxisTickerText>();
            return names && chart.xAxis->visible() ? names->ticks() : QMap<double, QString>();
        };
        for (int index = 0; index < m_count; ++index) {
            const Chart& chart = *m_panels[index].chart;
            if (index + m_columns < m_count &&
                m_panels[index + m_columns].chart->xAxis->label() == chart.xAxis->label())
                m_captions[index].xLabel = QString();
            if (index % m_columns == 0)
                continue;
            const Chart& before = *m_panels[index - 1].chart;
            if (before.yAxis->label() == chart.yAxis->label())
                m_captions[index].yLabel = QString();
            m_captions[index].hideYTicks = !rowNames(chart).isEmpty() && rowNames(chart) == rowNames(before);
        }
    }

    void measure(QCPPainter& scratch, const QFont& font, const QSize& plot)
    {
        std::vector<QMargins> needed;
        for (int index = 0; index < m_count; ++index) {
            Chart& chart = *m_panels[index].chart;
            chart.print(scratch, plot.grownBy(m_margins[index]) + QSize(0, m_inset), font, m_captions[index]);
            needed.push_back(chart.axisRect()->margins());
            m_inset = chart.axisRect()->outerRect().top();
        }
        m_margins = std::move(needed);
    }

    /// The widest of its column, and the tallest of its row.
    QMargins linedUp(int index) const
    {
        QMargins most;
        for (int other = 0; other < m_count; ++other) {
            const QMargins& own = m_margins[other];
            if (other % m_columns == index % m_columns)
                most = most | QMargins(own.left(), 0, own.right(), 0);
            if (other / m_columns == index / m_columns)
                most = most | QMargins(0, own.top(), 0, own.bottom());
        }
        return most;
    }

    QMargins summedMargins() const
    {
        QMargins sum;
        for (int column = 0; column < m_columns; ++column)
            sum += QMargins(linedUp(column).left(), 0, linedUp(column).right(), 0);
        for (int row = 0; row < m_rows; ++row)
            sum += QMargins(0, linedUp(row * m_columns).top(), 0, linedUp(row * m_columns).bottom());
        return sum;
    }

    QSize plotSize(const QSize& size) const
    {
        const QSize left = size.shrunkBy(summedMargins()) - QSize(0, m_legendHeight + m_rows * m_titleHeight);
        return QSize(left.width() / m_columns, left.height() / m_rows).expandedTo({10, 10});
    }

    const std::vector<FigurePanel>& m_panels;
    const FigureStyle& m_style;
    int m_count;
    int m_columns;
    int m_rows;
    std::vector<Captions> m_captions;
    std::vector<QMargins> m_margins;
    Chart m_legend;
    int m_legendHeight = 0;
    int m_titleHeight = 0;
    int m_inset = 0;
};

} // namespace

int mostColumns(const FigureStyle& style)
{
    return std::max(figureWidth(style) / kLeastPanelWidth, 1);
}

QString panelLetter(int index)
{
    return QString("(%1)").arg(QChar('a' + index));
}

Drawing drawPanels(const std::vector<FigurePanel>& panels, const FigureStyle& style, FigureFrame frame)
{
    PanelGrid grid(panels, style);
    frame.height = grid.prepare(frame.height);
    recordFigure(style, frame, std::bind_front(&PanelGrid::settle, &grid));
    Drawing drawing = recordFigure(style, frame, std::bind_front(&PanelGrid::paint, &grid));
    for (const FigurePanel& panel : panels)
        panel.chart->endPrinting();
    return drawing;
}

} // namespace cloudloom
