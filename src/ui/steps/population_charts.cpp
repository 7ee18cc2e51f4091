#include "ui/steps/population_charts.h"

#include "ui/charts/painting.h"
#include "ui/charts/value_axis.h"
#include "ui/common/theme.h"

#include <QPen>
#include <QToolTip>

namespace cloudloom {

GeneChart::GeneChart(QWidget* parent) : Chart(parent)
{
    setObjectName("genes");

    yAxis->setRangeReversed(true);

    for (QCPAxis* axis : {xAxis, yAxis})
        axis->grid()->setVisible(false);
    new Painting(this, "main", true, [this](QPainter& painter) { paintGenes(painter); });
    GeneChart::restyle();
}

void GeneChart::restyle()
{
    Chart::restyle();
    setAccessibleName(tr("Population"));
    const bool cut = m_problem && std::ssize(m_generation.genes.front()) < m_problem->taskCount();
    makeNumberAxis(
        xAxis, cut ? tr("The first tasks, each in the colour of its VM") : tr("Tasks, each in the colour of its VM"),
        1);
    makeNumberAxis(yAxis, tr("Plans in the population, best first"), 1);
}

void GeneChart::setGeneration(std::shared_ptr<const Problem> problem, Generation generation, Unit unit)
{
    m_unit = unit;
    m_problem = std::move(problem);
    m_generation = std::move(generation);
    const auto tasks = std::ssize(m_generation.genes.front());
    restyle();
    xAxis->setRange(0.5, static_cast<double>(tasks) + 0.5);
    yAxis->setRange(0.5, static_cast<double>(m_generation.genes.size()) + 0.5);
    refresh();
}

void GeneChart::paintGenes(QPainter& painter) const
{
    const auto corner = [this](std::size_t task, std::size_t member) {
        return QPointF(std::round(xAxis->coordToPixel(static_cast<double>(task) + 0.5)),
                       std::round(yAxis->coordToPixel(static_cast<double>(member) + 0.5)));
    };
    const std::vector<std::vector<int>>& genes = m_generation.genes;
    for (std::size_t task = 0; !genes.empty() && task < genes.front().size(); ++task) {
        // Members that agree make one block, which keeps a figure small.
        for (std::size_t first = 0, end = 0; first < genes.size(); first = end) {
            const int vm = genes[first][task];
            while (end < genes.size() && genes[end][task] == vm)
                ++end;
            const double paler = 0.3 * (vm / kCategoryColours % 3);
            painter.fillRect(QRectF(corner(task, first), corner(task + 1, end)),
                             mixed(categoryColour(vm), colours().surface, paler));
        }
    }
}

ReportTable GeneChart::table() const
{
    ReportTable table{.header = {"value"}};
    for (std::size_t member = 0; member < m_generation.genes.size(); ++member) {
        table.rows.push_back({m_generation.values[member]});
        for (const int vm : m_generation.genes[member]) {
            if (member == 0)
                table.header.push_back(m_problem->taskId(static_cast<int>(table.header.size()) - 1));
            table.rows.back().emplace_back(m_problem->vm(vm).id());
        }
    }
    return table;
}

bool GeneChart::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return Chart::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const int task = qRound(xAxis->pixelToCoord(help->x())) - 1;
    const int member = qRound(yAxis->pixelToCoord(help->y())) - 1;
    const auto& genes = m_generation.genes;
    QString tip;
    if (member >= 0 && member < std::ssize(genes) && task >= 0 && task < std::ssize(genes[member]))
        tip = plainTip(tr("%1 on %2, in a plan of value %3")
                           .arg(qs(m_problem->taskId(task)), qs(m_problem->vm(genes[member][task]).id()),
                                quantityText(m_generation.values[member], m_unit)));
    QToolTip::showText(help->globalPos(), tip, this, QRect(help->pos(), QSize(1, 1)));
    return true;
}

GenerationChart::GenerationChart(Kind kind, QWidget* parent)
    : Chart(parent), m_kind(kind), m_cursor(new QCPItemStraightLine(this))
{
    setObjectName(kind == Diversity ? "diversity" : "memberValues");
    while (graphCount() < (kind == Diversity ? 1 : 3))
        addGraph();
    if (kind == Values) {
        showLegendOnTop();
        for (int index = 0; index < graphCount(); ++index)
            graph(index)->addToLegend();
    }
    GenerationChart::restyle();
}

void GenerationChart::restyle()
{
    Chart::restyle();
    const std::array pens{QPen(colours().accent, 2), QPen(categoryColour(1), 0), QPen(colours().muted, 0)};
    const QStringList names{m_kind == Diversity ? tr("Diversity") : tr("Best"), tr("Mean"), tr("Worst")};
    for (int index = 0; index < graphCount(); ++index) {
        graph(index)->setPen(pens[index]);
        graph(index)->setName(names[index]);
    }
    setAccessibleName(m_kind == Diversity ? tr("Diversity over the generations") : tr("Values over the generations"));
    makeNumberAxis(xAxis, tr("Generation"), 1);
    if (m_kind == Values)
        nameValueAxis(yAxis, m_objective);
    else
        makeNumberAxis(yAxis, tr("Diversity (%)"));
    m_cursor->setPen(printing() ? QPen(Qt::NoPen) : QPen(colours().text));
}

void GenerationChart::setReplay(const Replay& replay)
{
    for (int index = 0; index < graphCount(); ++index)
        graph(index)->data()->clear();
    for (const Generation& generation : replay.journal.generations()) {
        const std::array values{m_kind == Diversity ? 100 * generation.diversity : generation.values.front(),
                                generation.meanValue, generation.values.back()};
        for (int index = 0; index < graphCount(); ++index)
            graph(index)->addData(static_cast<double>(generation.number), values[index]);
    }
    rescaleAxes();
    xAxis->setRange(0, static_cast<double>(replay.journal.generations().back().number) + 1);
    m_objective = replay.result.settings.objective;
    if (m_kind == Values)
        makeValueAxis(yAxis, m_objective, yAxis->range().lower, yAxis->range().upper);
    else
        yAxis->setRange(0, 100);
}

void GenerationChart::setCursorAt(std::int64_t generation)
{
    m_cursor->point1->setCoords(static_cast<double>(generation), 0);
    m_cursor->point2->setCoords(static_cast<double>(generation), yAxis->range().upper + 1);
    refresh();
}

void GenerationChart::mousePressEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
}

void GenerationChart::mouseMoveEvent(QMouseEvent* event)
{
    if (event->buttons() & Qt::LeftButton)
        emit generationChosen(xAxis->pixelToCoord(event->position().x()));
}

} // namespace cloudloom
