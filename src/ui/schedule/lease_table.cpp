#include "ui/schedule/lease_table.h"

#include "engine/analysis/leases.h"
#include "ui/common/elided_label.h"
#include "ui/common/icons.h"
#include "ui/common/report_table_model.h"
#include "ui/common/widgets.h"
#include "ui/export/export_prompts.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeySequence>
#include <QVBoxLayout>

namespace cloudloom {

ReportTable leaseTable(const Problem& problem, const Schedule& schedule)
{
    ReportTable table{Text::tr("Leases"),
                      {Text::tr("VM"), Text::tr("Type", "of a VM"), Text::tr("Leased at (s)"),
                       Text::tr("Released at (s)"), Text::tr("Time paid for (s)"), Text::tr("Cost")}};
    double cost = 0;
    for (const ListedLease& lease : listLeases(problem, schedule)) {
        table.rows.push_back({lease.id, lease.type, lease.from, lease.to, lease.paidSeconds, lease.cost});
        cost += lease.cost;
    }
    table.note = Text::tr("{The lease costs|The %n leases together cost} %1.", nullptr, table.rows.size())
                     .arg(roundedText(cost));
    return table;
}

LeaseTable::LeaseTable(ShownRun& run, QWidget* parent)
    : QWidget(parent), m_run(run), m_model(new ReportTableModel(this)), m_total(new ElidedLabel("muted"))
{
    setProperty("role", "surface");
    setAttribute(Qt::WA_StyledBackground);
    m_total->setObjectName("leaseTotal");
    auto* view = new QTableView;
    view->setObjectName("leases");
    view->setAccessibleName(tr("Leases"));
    view->setModel(m_model);
    styleTable(view);
    view->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);

    auto* save = new QAction(icon("figure"), tr("Export this table…"), this);
    save->setObjectName("exportLeases");
    connect(save, &QAction::triggered, this, [this] {
        if (m_run.solution())
            askToSaveTable(this, [problem = m_run.problem(), schedule = m_run.schedule()] {
                return leaseTable(*problem, *schedule);
            });
    });
    auto* copy = new QAction(tr("&Copy the table"), this);
    copy->setShortcut(QKeySequence::Copy);
    copy->setShortcutContext(Qt::WidgetShortcut);
    connect(copy, &QAction::triggered, this,
            [this] { QApplication::clipboard()->setText(qs(csvText(m_model->table(), '\t'))); });
    view->addActions({copy, save});
    view->setContextMenuPolicy(Qt::ActionsContextMenu);

    auto* foot = new QHBoxLayout;
    foot->setContentsMargins(8, 0, 4, 0);
    foot->addWidget(m_total, 1);
    foot->addWidget(toolButton(save, Qt::ToolButtonTextBesideIcon));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(view, 1);
    column->addLayout(foot);
    connect(&run, &ShownRun::solutionChanged, this, &LeaseTable::showLeases);
}

void LeaseTable::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    showLeases();
}

void LeaseTable::showLeases()
{
    if (!isVisible())
        return;
    m_listing.startUnless(
        m_run.isSmall(),
        [problem = m_run.problem(), schedule = m_run.schedule()](Progress&) {
            return schedule ? leaseTable(*problem, *schedule) : ReportTable();
        },
        [this](ReportTable table) {
            m_total->setText(qs(table.note));
            m_model->setTable(std::move(table));
        });
}

} // namespace cloudloom
