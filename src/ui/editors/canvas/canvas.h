#pragma once

#include "ui/editors/canvas/diagram_view.h"
#include "ui/editors/surface.h"

#include <QAction>

class QMenu;

namespace cloudloom {

class Gesture;

/// What letting go would do.
struct Outlook {
    /// The shape that would take part, or kNone.
    int target = kNone;
    bool allowed = true;
    QString hint;
};

/// A diagram of the document that the mouse and the keys edit. A subclass says what is drawn, and what connecting and
/// dropping mean.
class Canvas : public DiagramView, public Surface {
    Q_OBJECT

public:
    explicit Canvas(Document& document, QWidget* parent = nullptr);
    ~Canvas() override;

    void copySelected() override;
    void pasteClipboard() override;
    void duplicateSelected() override;
    void deleteSelected() override;
    void selectEverything() override;
    bool reveal(ObjectRef object) override;

    /// The Edit menu's actions, for the context menu.
    void setEditActions(const QList<QAction*>& actions) { m_editActions = actions; }
    /// Takes over the mouse until it ends. Null calls the current one off.
    void setGesture(std::unique_ptr<Gesture> gesture);
    void moveGesture(QPointF pixel);
    void finishGesture(QPointF pixel);

    Diagram reworded() override;

protected:
    virtual Diagram build() = 0;
    /// Whether the fragment's kinds of object are drawn here.
    virtual bool takes(const Scenario& fragment) const = 0;
    /// Lets build() place everything.
    virtual void forgetPositions(Layout& layout) const = 0;
    /// `to` is kNone on blank canvas.
    virtual Outlook connecting(int from, int to) const = 0;
    virtual void connectShapes(int from, int to, QPointF point) = 0;
    /// For objects of one kind that are held over a shape, or over blank canvas.
    virtual Outlook dropping(ObjectKind /*kind*/, int /*over*/) const { return {}; }
    /// `moved` is of that kind, and afterwards says where those objects are.
    virtual void drop(Scenario& /*scenario*/, Selection& /*moved*/, int /*target*/) const {}
    /// On a double-click on blank canvas, or the Insert key.
    virtual void addAt(QPointF point) = 0;
    virtual void extendMenu(QMenu& menu, QPointF point) = 0;

    Document& document() const { return m_document; }
    const Scenario& scenario() const { return *m_document.scenario(); }
    /// Now if it is in sight, else when it next is.
    void rebuild();
    /// One undo step. It first stores where everything stands, so that nothing jumps.
    void edit(const QString& name, const SelectingEdit& change);
    QPointF snapped(QPointF point) const;
    /// A free place for a new shape, at `wanted` or below it.
    QPointF freeCorner(QRectF wanted) const;
    void revealSelection();

    bool event(QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void paintDiagram(QPainter& painter, DiagramPainter& drawing) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    friend class MoveGesture;
    friend class ConnectGesture;

    void buildTools();
    void markFlaws();
    QString tipFor(ObjectRef object) const;
    int portAt(QPointF pixel) const;
    std::optional<ObjectRef> objectAt(QPointF pixel) const;
    void pressOn(ObjectRef object, const QMouseEvent& event);
    /// The selected shapes that stand in no container.
    std::vector<int> freeSelected() const;
    void moveShapes(const QString& name, const std::function<QPointF(const QRectF& rect, const QRectF& all)>& cornerOf);
    void distribute(Qt::Orientation orientation);
    void connectSelected();
    void selectNext(int step);
    Scenario selectedFragment() const;
    void insert(const QString& name, const std::function<std::optional<Scenario>()>& source,
                std::optional<QPointF> corner);
    /// The id, or else the number that the shape or connector shows.
    void editInPlace(ObjectRef object, bool id);

    Document& m_document;
    std::unique_ptr<Gesture> m_gesture;
    QPointF m_pointer;
    bool m_outdated = true;
    bool m_spaceHeld = false;
    QAction* m_snap = nullptr;
    QList<QAction*> m_editActions;
    QList<QAction*> m_shapeActions;
    QList<QAction*> m_viewActions;
};

} // namespace cloudloom
