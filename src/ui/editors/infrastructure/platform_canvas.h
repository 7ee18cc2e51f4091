#pragma once

#include "ui/editors/canvas/canvas.h"

#include <QMenu>

namespace cloudloom {

/// Something that can be added to the platform.
struct Part {
    ObjectKind kind;
    /// Names its tile in the palette.
    QString key;
    QString icon;
    QString name;
    QString detail;
    /// For a VM.
    Vm size;
};

std::vector<Part> platformParts();
Part smallVmPart();

class PlatformCanvas : public Canvas {
    Q_OBJECT

public:
    explicit PlatformCanvas(Document& document, QWidget* parent = nullptr);

    /// Starts the gesture that carries a new part in from the palette.
    void carry(const Part& part);
    /// Into the selected host or datacenter if it can go there, else at a free place.
    void add(const Part& part);

protected:
    Diagram build() override;
    bool takes(const Scenario& fragment) const override { return fragment.tasks.empty(); }
    void forgetPositions(Layout& layout) const override;
    Outlook connecting(int from, int to) const override;
    void connectShapes(int from, int to, QPointF point) override;
    Outlook dropping(ObjectKind kind, int over) const override;
    void drop(Scenario& scenario, Selection& moved, int target) const override;
    void addAt(QPointF point) override;
    void extendMenu(QMenu& menu, QPointF point) override;

private:
    class Carrying;

    /// The shape or the nearest container round it that is of this kind, or kNone.
    int enclosing(int shape, ObjectKind kind) const;
    /// Where a link or a replica from an object of this kind would end, over this shape. Else kNone.
    int endFor(ObjectKind source, int shape) const;
    Outlook adding(const Part& part, int over) const;
    void place(const Part& part, int target, QPointF centre);
};

} // namespace cloudloom
