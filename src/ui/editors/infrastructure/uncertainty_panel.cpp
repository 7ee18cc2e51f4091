#include "ui/editors/infrastructure/uncertainty_panel.h"

#include "ui/common/field_editor.h"
#include "ui/common/icons.h"
#include "ui/common/strings.h"
#include "ui/common/widgets.h"
#include "ui/editors/infrastructure/distribution_picture.h"
#include "ui/editors/tables/sheet_view.h"

#include <QActionEvent>
#include <QBoxLayout>
#include <QFormLayout>
#include <QLabel>
#include <QScrollArea>
#include <QToolButton>

namespace cloudloom {

UncertaintyPanel::UncertaintyPanel(Document& document)
    : m_document(document),
      m_fault(plainLabel({}, "error", true)),
      m_runtime(new DistributionPicture),
      m_bandwidth(new DistributionPicture),
      m_weibull(new DistributionPicture),
      m_failures(new SheetView(document, ObjectKind::Failure)),
      m_outages(new SheetView(document, ObjectKind::Outage))
{
    setObjectName("uncertainty");
    setFocusPolicy(Qt::ClickFocus);
    m_fault->setObjectName("uncertaintyFault");
    m_fault->hide();
    m_weibull->setObjectName("weibull");
    m_failures->setObjectName("failureTable");
    m_failures->setEmptyText(
        tr("There are no random failures. You can add them for a VM, a VM type, a host or a datacenter."));
    m_outages->setObjectName("outageTable");
    m_outages->setEmptyText(
        tr("There are no outages at set times. To add one, you can also right-click a VM in the Gantt chart."));

    auto* forms = new QHBoxLayout;
    forms->setSpacing(24);
    forms->addWidget(makeForm("runtimeNoise", tr("Run-time noise"), {ObjectKind::RuntimeNoise}, m_runtime), 1);
    forms->addWidget(makeForm("bandwidthNoise", tr("Bandwidth noise"), {ObjectKind::BandwidthNoise}, m_bandwidth), 1);
    forms->addWidget(makeForm("attempts", tr("Attempts and checkpoints"),
                              {ObjectKind::Uncertainty, ObjectKind::Checkpointing}, nullptr),
                     1);

    auto* content = new QWidget;
    content->setAttribute(Qt::WA_StyledBackground);
    content->setProperty("role", "surface");
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(14, 10, 14, 10);
    column->setSpacing(8);
    column->addLayout(forms);
    column->addWidget(makeTable(m_failures, tr("Failures at random times"), "addFailure", tr("Add failure"), m_weibull),
                      1);
    column->addWidget(makeTable(m_outages, tr("Outages at set times"), "addOutage", tr("Add outage"), nullptr), 1);

    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins({});
    whole->setSpacing(0);
    whole->addWidget(plainLabel(tr("Algorithms plan with the stated values. The simulation then adds the noise and "
                                   "failures that you set here. The random seed of the run decides the random values."),
                                "note", true));
    whole->addWidget(scrollingColumn(content), 1);
    whole->addWidget(m_fault);

    connect(&document, &Document::changed, this, &UncertaintyPanel::refresh);
    connect(&document, &Document::selectionChanged, this, &UncertaintyPanel::showFailure);
}

QWidget* UncertaintyPanel::makeForm(const char* name, const QString& title, const std::vector<ObjectKind>& kinds,
                                    QWidget* picture)
{
    auto* part = new QWidget;
    part->setObjectName(name);
    auto* form = new QFormLayout(part);
    styleForm(form);
    form->setVerticalSpacing(4);
    if (!picture)
        form->setRowWrapPolicy(QFormLayout::WrapAllRows);
    form->addRow(plainLabel(title, "heading", true));
    for (const ObjectKind kind : kinds) {
        for (int field = 0; field < std::ssize(fieldInfos(kind)); ++field) {
            auto* editor = new FieldEditor(fieldInfos(kind)[field]);
            QLabel* label = plainLabel(qs(editor->field().label), "muted");
            label->setToolTip(editor->toolTip());
            editor->focusProxy()->setAccessibleName(tr("%1: %2").arg(title, label->text()));
            form->addRow(label, editor);
            m_entries.push_back({kind, field, editor});
            connect(editor, &FieldEditor::changed, this, [this, editor] {
                m_fault->setText(editor->fault());
                m_fault->setVisible(!editor->fault().isEmpty());
            });
            connect(editor, &FieldEditor::committed, this,
                    [this, editor, kind, field] { setFieldOf(m_document, this, {{kind}}, field, editor->value()); });
        }
    }
    if (picture)
        form->addRow(picture);
    return part;
}

QWidget* UncertaintyPanel::makeTable(SheetView* sheet, const QString& title, const char* buttonName,
                                     const QString& buttonText, QWidget* picture)
{
    auto* part = new QWidget;
    auto* add = new QAction(icon("add"), buttonText, this);
    add->setObjectName(buttonName);
    connect(add, &QAction::triggered, sheet, &SheetView::addRow);
    auto* heading = new QHBoxLayout;
    heading->addWidget(plainLabel(title, "heading"));
    heading->addWidget(toolButton(add, Qt::ToolButtonTextBesideIcon));
    heading->addStretch();

    sheet->setAccessibleName(title);
    sheet->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    followType(sheet, [sheet] { sheet->setMinimumHeight(5 * sheet->fontMetrics().height()); });
    auto* column = new QVBoxLayout(part);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(heading);
    auto* row = new QHBoxLayout;
    column->addLayout(row, 1);
    row->setSpacing(16);
    row->addWidget(sheet, 9);
    if (picture)
        row->addWidget(picture, 4);
    return part;
}

void UncertaintyPanel::showEvent(QShowEvent* event)
{
    QWidget::showEvent(event);
    refresh();
}

/// The Edit menu's actions are for the tables' context menus.
void UncertaintyPanel::actionEvent(QActionEvent* event)
{
    if (event->type() == QEvent::ActionAdded) {
        m_failures->addAction(event->action());
        m_outages->addAction(event->action());
    }
}

void UncertaintyPanel::refresh()
{
    if (!isVisible())
        return;
    const Scenario& scenario = *m_document.scenario();
    m_fault->hide();
    for (const Entry& entry : m_entries)
        entry.editor->setValue(fieldValue(scenario, {entry.kind}, entry.field));
    m_runtime->setNoise(scenario.uncertainty.runtime);
    m_bandwidth->setNoise(scenario.uncertainty.bandwidth);
    showFailure();
}

void UncertaintyPanel::showFailure()
{
    if (!isVisible())
        return;
    const std::vector<Failure>& failures = m_document.scenario()->uncertainty.failures;
    const Selection& selection = m_document.selection();
    const auto selected = std::ranges::find(selection, ObjectKind::Failure, &ObjectRef::kind);
    const int index = selected == selection.end() ? 0 : selected->index;
    m_weibull->setVisible(index < std::ssize(failures));
    if (index < std::ssize(failures))
        m_weibull->setFailure(failures[index]);
}

SheetView& UncertaintyPanel::table() const
{
    const Selection& selection = m_document.selection();
    const bool outages = m_outages->hasFocus() || (!m_failures->hasFocus() && !selection.empty() &&
                                                   selection.front().kind == ObjectKind::Outage);
    return outages ? *m_outages : *m_failures;
}

void UncertaintyPanel::copySelected()
{
    table().copySelected();
}

void UncertaintyPanel::pasteClipboard()
{
    table().pasteClipboard();
}

void UncertaintyPanel::duplicateSelected()
{
    table().duplicateSelected();
}

void UncertaintyPanel::deleteSelected()
{
    table().deleteSelected();
}

void UncertaintyPanel::selectEverything()
{
    table().selectEverything();
}

bool UncertaintyPanel::reveal(ObjectRef object)
{
    return m_failures->reveal(object) || m_outages->reveal(object) || isUncertainty(object.kind);
}

} // namespace cloudloom
