#pragma once

#include "model/editing/edits.h"
#include "ui/document/document.h"

class QWidget;

namespace cloudloom {

/// A canvas or a table: the place where the Edit menu acts.
class Surface {
public:
    virtual ~Surface() = default;

    virtual void copySelected() = 0;
    virtual void pasteClipboard() = 0;
    virtual void duplicateSelected() = 0;
    virtual void deleteSelected() = 0;
    virtual void selectEverything() = 0;
    /// Scrolls to the object. False if it is not shown here.
    virtual bool reveal(ObjectRef object) = 0;
};

using SelectingEdit = std::function<void(Scenario&, Selection&)>;

/// As Document::edit(), but a refusal is shown to the user. False if it was refused.
bool editOrExplain(Document& document, QWidget* parent, const QString& name, const SelectingEdit& change);
/// Gives all the objects, which are of one kind, the value, in one step.
bool setFieldOf(Document& document, QWidget* parent, const Selection& objects, int field, const FieldValue& value);

/// Whether the kind belongs to the workload, not to the infrastructure.
bool isWorkload(ObjectKind kind);
bool isUncertainty(ObjectKind kind);
/// Such as "VM", or "3 VMs".
QString kindText(ObjectKind kind, std::int64_t count = 1);

void putOnClipboard(const Scenario& fragment);
/// Copied objects, or the tasks of a table with a header. Throws InputError for such a table that cannot be read.
std::optional<Scenario> fragmentOnClipboard();

} // namespace cloudloom
