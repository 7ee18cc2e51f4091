#include "ui/capacity/classes_panel.h"

#include "ui/common/flow_layout.h"
#include "ui/common/strings.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

#include <QFormLayout>
#include <QHeaderView>
#include <QPushButton>

namespace cloudloom {
namespace {

constexpr int kServersColumn = 4;

std::vector<JobClass>& classesOf(CapacityPlan& plan)
{
    return plan.classes;
}

QString allocationText(std::int64_t servers, double price)
{
    const QString count = ClassesPanel::tr("%n {server|servers}", nullptr, static_cast<int>(servers));
    return price > 0
               ? ClassesPanel::tr("%1 · Cost: %2 per hour").arg(count, numberText(static_cast<double>(servers) * price))
               : count;
}

} // namespace

ClassesPanel::ClassesPanel(PlanDraft& draft)
    : m_draft(draft), m_table(new RecordTable(draft, classesOf)), m_dedicated(plainLabel()), m_shared(plainLabel())
{
    m_table->setObjectName("classes");
    m_table->setAccessibleName(tr("Job classes"));
    m_table->setColumnCount(kServersColumn + 1);
    m_table->setHeading(kServersColumn, tr("Servers if dedicated"));
    for (int column = 1; column <= kServersColumn; ++column)
        m_table->horizontalHeader()->setSectionResizeMode(column, QHeaderView::ResizeToContents);
    m_dedicated->setObjectName("dedicated");
    m_shared->setObjectName("shared");

    auto* top = new FlowLayout;
    top->setContentsMargins(12, 8, 8, 4);
    top->addWidget(planField(draft, "serviceRate", 7));
    top->addWidget(planField(draft, "pricePerHour", 6));
    auto* totals = new QFormLayout;
    totals->setVerticalSpacing(2);
    totals->setHorizontalSpacing(10);
    totals->addRow(plainLabel(qs(allocationLabel(Allocation::Dedicated)), "muted"), m_dedicated);
    totals->addRow(plainLabel(qs(allocationLabel(Allocation::Shared)), "muted"), m_shared);
    auto* buttons = new QHBoxLayout;
    buttons->setContentsMargins(0, 0, 8, 0);
    auto* bottom = new FlowLayout;
    bottom->setContentsMargins(12, 6, 8, 8);
    bottom->addLayout(buttons);
    bottom->addLayout(totals);
    addButton(buttons, tr("Add class"), "addClass", [this] { addClass(); });
    m_remove = addButton(buttons, tr("Remove"), "removeClass", [this] { removeClass(); });
    m_remove->setToolTip(plainTip(tr("Removes the selected class. If none is selected, it removes the last one.")));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addLayout(top);
    layout->addWidget(m_table, 1);
    layout->addLayout(bottom);

    connect(&draft, &PlanDraft::changed, this, &ClassesPanel::showPlan);
    connect(&Theme::instance(), &Theme::changed, this, &ClassesPanel::showPlan);
    showPlan();
}

void ClassesPanel::addClass()
{
    m_draft.edit(tr("add class"), [](CapacityPlan& plan) {
        // An SLA that can be met at any service rate.
        JobClass added{.rate = plan.serviceRate, .x = QString::number(4 / plan.serviceRate, 'g', 1).toDouble()};
        for (std::size_t number = plan.classes.size() + 1;
             added.id.empty() || std::ranges::count(plan.classes, added.id, &JobClass::id) > 0; ++number)
            added.id = Text::tr("class %1").arg(number);
        plan.classes.push_back(added);
    });
    m_table->setCurrentCell(m_table->rowCount() - 1, 1);
    m_table->setFocus();
}

void ClassesPanel::removeClass()
{
    const int row = m_table->selectedItems().isEmpty() ? m_table->rowCount() - 1 : m_table->currentRow();
    m_draft.edit(tr("remove class"), [row](CapacityPlan& plan) { plan.classes.erase(plan.classes.begin() + row); });
}

void ClassesPanel::showPlan()
{
    const CapacityPlan& plan = m_draft.plan();
    const std::optional<Sizing>& sizing = m_draft.sizing();
    m_table->showRecords(plan.classes);
    for (int row = 0; row < m_table->rowCount(); ++row) {
        m_table->cell(row, 0).setData(Qt::DecorationRole, categoryColour(row));
        m_table->cell(row, kServersColumn).setText(sizing ? countText(sizing->dedicated[row]) : QString());
    }
    // No class is cut off, unless there are many.
    constexpr int mostRows = 4;
    m_table->setMinimumHeight(m_table->horizontalHeader()->sizeHint().height() + 2 +
                              std::clamp(m_table->rowCount(), 1, mostRows) *
                                  m_table->verticalHeader()->defaultSectionSize());
    const PlanFault fault = m_draft.fault().value_or(PlanFault{-1});
    const auto& fields = fieldsOf<JobClass>();
    m_table->mark(fault.jobClass,
                  static_cast<int>(std::ranges::find(fields, fault.field, &FieldInfo::key) - fields.begin()),
                  mixed(colours().surface, colours().error, 0.25));
    m_remove->setEnabled(!plan.classes.empty());
    m_dedicated->setText(sizing ? allocationText(sizing->dedicatedTotal(), plan.pricePerHour) : QString());
    m_shared->setText(sizing ? allocationText(sizing->shared, plan.pricePerHour) : QString());
    setRole(m_dedicated, sizing && sizing->best() == Allocation::Dedicated ? "heading" : "");
    setRole(m_shared, sizing && sizing->best() == Allocation::Shared ? "heading" : "");
}

} // namespace cloudloom
