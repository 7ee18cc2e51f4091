#pragma once

#include "model/base/field.h"

#include <QPaintEvent>
#include <QPainter>
#include <QWidget>

namespace cloudloom {

/// How a list of numbers lies along the axis of a small chart.
struct ListShape {
    NumberList values;
    /// The seconds for which each value holds. With 0, they are points at equal steps of load, joined by lines.
    double step = 0;
    /// They are shares, and the axis goes up to 1.
    bool shares = false;
};

/// Without axes or words, as in the cell of a table.
void paintList(QPainter& painter, const QRectF& box, const ListShape& list);

/// A small chart of a load, a power curve or a signal, with the ends of its axes. Its tooltip reads off a value.
class ListPicture : public QWidget {
    Q_OBJECT

public:
    explicit ListPicture(FieldInfo field);

    void setList(const NumberList& values, double step);
    const ListShape& list() const { return m_list; }

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    QString valueLabel(double value) const;
    QRectF plotArea() const;

    FieldInfo m_field;
    ListShape m_list;
};

} // namespace cloudloom
