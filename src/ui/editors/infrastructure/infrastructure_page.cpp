#include "ui/editors/infrastructure/infrastructure_page.h"

#include "model/scenario/presets.h"
#include "ui/common/strings.h"
#include "ui/editors/infrastructure/part_palette.h"
#include "ui/editors/infrastructure/uncertainty_panel.h"
#include "ui/editors/tables/sheet_view.h"

#include <QHBoxLayout>
#include <QMenu>

namespace cloudloom {

InfrastructurePage::InfrastructurePage(Document& document) : EditorPage(document)
{
    setObjectName("infrastructure");
    auto* canvas = new PlatformCanvas(document);
    auto* drawing = new QWidget;
    auto* row = new QHBoxLayout(drawing);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(partPalette(*canvas));
    row->addWidget(canvas, 1);
    addTab(tr("Diagram"), canvas, drawing);

    auto* vms = new SheetView(document, ObjectKind::Vm);
    vms->setObjectName("vmTable");
    vms->setEmptyText(tr("There are no VMs yet. Add one, or paste rows from a spreadsheet."));
    addTab(tr("VMs"), vms);

    auto* types = new SheetView(document, ObjectKind::VmType);
    types->setObjectName("vmTypeTable");
    types->setEmptyText(tr("A VM type is what a cloud offers for rent. An algorithm leases as many VMs of it as it "
                           "needs.\nAdd one, paste a price list from a spreadsheet, or choose one under Presets."));
    addTab(tr("VM types"), types);
    auto* uncertainty = new UncertaintyPanel(document);
    addTab(tr("Uncertainty"), uncertainty);
    // Delete must not reach what is out of sight, and an undone step shows what it changed.
    connect(this, &EditorPage::tabChanged, this, [this, &document, uncertainty] {
        Selection selection = document.selection();
        if (std::erase_if(selection,
                          [&](ObjectRef object) { return isUncertainty(object.kind) != (view() == uncertainty); }) > 0)
            document.select(selection);
    });
    connect(&document, &Document::selectionChanged, this, [this, &document, canvas, uncertainty] {
        const Selection& selection = document.selection();
        if (!selection.empty() && !isWorkload(selection.front().kind) &&
            isUncertainty(selection.front().kind) != (view() == uncertainty))
            showView(view() == uncertainty ? static_cast<QWidget*>(canvas) : uncertainty);
    });

    QAction* add = addButton("addVm", "add", tr("Add VM"), tr("Add a VM (Insert)"));
    connect(add, &QAction::triggered, this, [this, canvas] {
        if (auto* sheet = qobject_cast<SheetView*>(view()))
            return sheet->addRow();
        showView(canvas);
        canvas->add(smallVmPart());
    });
    connect(this, &EditorPage::tabChanged, add, [this, add, types] {
        add->setText(view() == types ? tr("Add type") : tr("Add VM"));
        add->setToolTip(view() == types ? tr("Add a VM type (Insert)") : tr("Add a VM (Insert)"));
    });

    auto* presets = new QMenu(this);
    for (const PlatformPreset& preset : platformPresets()) {
        QAction* action = presets->addAction(qs(preset.name), this, [&document, &preset, canvas] {
            document.edit(tr("use preset"), [&](Scenario& draft, Selection& selection) {
                replacePlatform(draft, preset.build());
                selection.clear();
            });
            canvas->fit();
        });
        action->setObjectName(qs(preset.id));
    }
    addButton("presets", "datacenter", tr("Presets"), tr("Replace the platform with a ready-made one"))
        ->setMenu(presets);
    addGenerateButton("platform");
}

} // namespace cloudloom
