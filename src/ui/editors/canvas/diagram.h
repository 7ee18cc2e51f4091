#pragma once

#include "model/editing/objects.h"
#include "model/problem/platform.h"

#include <QColor>
#include <QPainterPath>

namespace cloudloom {

constexpr double kGridStep = 20;
/// Below this scale, text and ports are too small to see.
constexpr double kTextScale = 0.38;
/// With more connectors than this, only those that stand out have their labels.
constexpr std::size_t kMostLabelledConnectors = 150;

/// How much larger than usual the text on the shapes is, for a projector.
double diagramTextScale();

struct Gauge {
    QString label;
    double share;
};

/// One object as it is drawn.
struct Shape {
    /// A frame holds trays and cards, and a tray holds cards.
    enum Form { Card, Tray, Frame };
    /// In the schedule that is playing.
    enum Phase { Still, Waiting, Running, Done };

    ObjectRef object;
    Form form = Card;
    QRectF rect;
    int parent = kNone;
    QString icon;
    QString title;
    QString detail;
    /// For the tooltip.
    QString note;
    /// Replaces the detail, in the colour of errors.
    QString fault;
    int count = 0;
    /// Beside the title, in place of the count.
    QString badge;
    /// Invalid for none.
    QColor colour;
    std::vector<Gauge> gauges;
    bool hasPort = false;
    /// For a container: whether it holds nothing, and what it then says.
    bool empty = false;
    QString vacancy;
    /// It stands here by a policy's choice, not by the user's.
    bool tentative = false;
    bool pinned = false;
    bool flawed = false;
    bool emphasised = false;
    Phase phase = Still;
    double progress = 0;
    /// Replaces the detail while a schedule plays.
    QString status;

    QPointF port() const { return {rect.right(), rect.center().y()}; }
};

struct Connector {
    /// Nothing for a line that only shows a relation, and cannot be selected.
    std::optional<ObjectRef> object;
    int from;
    int to;
    QString label;
    bool flawed = false;
    bool emphasised = false;
    QPainterPath path;
    /// Of its label, which lies on the path.
    QPointF middle;
    /// The label found no place that is clear of other connectors.
    bool labelCrossed = false;

    QRectF labelRect() const;
};

/// What a canvas shows. It is made anew from the scenario after each edit, and owns nothing of it.
struct Diagram {
    /// A container comes before its contents.
    std::vector<Shape> shapes;
    std::vector<Connector> connectors;
    /// Whether connectors are arrows from left to right.
    bool directed = false;
    /// Shown while there are no shapes.
    QString emptyIcon;
    QString emptyTitle;
    QString emptyText;

    /// Gives the connectors their paths and their labels a place, after shapes have moved.
    void route();
    /// Of the shapes; and of all that is drawn.
    QRectF bounds() const;
    QRectF extent() const;
    int shapeOf(ObjectRef object) const;
    /// Where a shape or a connector is.
    std::optional<QRectF> areaOf(ObjectRef object) const;
    /// The innermost that is not `skipped`, or kNone.
    int shapeAt(QPointF point, const std::vector<bool>& skipped = {}) const;
    int portAt(QPointF point, double reach) const;
    std::optional<ObjectRef> objectAt(QPointF point, double reach) const;
};

QPainterPath arrowPath(QPointF from, QPointF to);

std::optional<QPointF> storedPosition(const Scenario& scenario, ObjectRef object);
void storePosition(Scenario& scenario, ObjectRef object, QPointF corner);
void storePosition(Layout& layout, ObjectKind kind, const std::string& id, QPointF corner);

} // namespace cloudloom
