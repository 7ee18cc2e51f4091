#include "ui/export/exporting.h"

#include "ui/gantt/gantt_chart.h"

#include "ui/charts/chart_stack.h"
#include "ui/common/icons.h"
#include "ui/common/widgets.h"
#include "ui/editors/canvas/diagram_view.h"
#include "ui/export/export_dialog.h"

#include <QApplication>

namespace cloudloom {
namespace {

bool isFigure(const QWidget* widget)
{
    if (const auto* canvas = qobject_cast<const DiagramView*>(widget))
        return canvas->isVisible() && !canvas->diagram().shapes.empty();
    if (const auto* stack = qobject_cast<const ChartStack*>(widget))
        return stack->isVisible() && !stack->charts().isEmpty();
    const auto* chart = qobject_cast<const Chart*>(widget);
    return chart && chart->isVisible() && !chart->showsPlaceholder();
}

} // namespace

Exporting::Exporting(MainWindow& window) : QObject(&window), m_window(window)
{
    auto* action = new QAction(icon("figure"), tr("Export &figure…"), this);
    action->setObjectName("exportFigure");
    action->setShortcut(tr("Ctrl+Shift+E"));
    action->setIconText(tr("Export"));
    action->setToolTip(tr("Export a visible chart or diagram as PDF, SVG, PNG or CSV"));
    window.fileMenu()->insertAction(window.fileMenuAnchor(), action);
    window.addSideAction(action);
    connect(action, &QAction::triggered, this, [this] { open(QApplication::focusWidget()); });
    // QCustomPlot keeps the events of the mouse from its parents, so the window never gets this one.
    qApp->installEventFilter(this);
}

bool Exporting::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() != QEvent::ContextMenu)
        return QObject::eventFilter(watched, event);
    const auto* request = static_cast<QContextMenuEvent*>(event);
    auto* chart = qobject_cast<Chart*>(watched);
    if (!isFigure(chart) || chart->window() != &m_window)
        return false;
    auto* menu = new QMenu(chart);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (auto* gantt = qobject_cast<GanttChart*>(chart))
        emit gantt->menuOpening(menu, request->reason() == QContextMenuEvent::Mouse ? request->pos() : QPoint());
    menu->addAction(icon("figure"), tr("Export &figure or data…"), this, [this, chart] { open(chart); });
    menu->popup(request->globalPos());
    return true;
}

void Exporting::open(QWidget* first)
{
    QList<QWidget*> figures = m_window.workspace()->findChildren<QWidget*>();
    figures.removeIf([](const QWidget* widget) { return !isFigure(widget); });
    if (figures.isEmpty())
        return showError(&m_window, tr("Export a figure"),
                         tr("No chart or diagram is visible. Run an algorithm, or go to a workspace that shows one."));
    std::ranges::stable_sort(figures, {}, [&](const QWidget* figure) {
        return std::pair(figure != first, figure->mapTo(&m_window, QPoint()).y());
    });
    auto* dialog = new ExportDialog(figures, &m_window);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace cloudloom
