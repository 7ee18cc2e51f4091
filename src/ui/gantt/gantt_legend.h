#pragma once

#include "engine/watch/journal.h"
#include "ui/gantt/gantt_view.h"

#include <QMap>
#include <QPainter>

#include <qcustomplot.h>

#include <functional>

namespace cloudloom {

/// Explains the colours and marks that a chart holds, in as many rows as its width asks.
class GanttLegend : public QCPLayoutElement {
public:
    explicit GanttLegend(QCustomPlot* plot);

    /// What is drawn, in this chart or in one that shares its legend.
    struct Marks {
        GanttLayout::Contents contents;
        bool transfers;
        bool bound;
        bool deadline;
        /// One that lies too far beyond the schedule for a line.
        double farDeadline = kAbsent;
    };

    /// Null empties it.
    void explain(const GanttView* view, const Marks& marks);
    using SamplePainter = std::function<void(QPainter&, const QRectF&)>;
    /// After those that are there.
    void add(const QString& label, SamplePainter paintSample, int sampleWidth = kSampleWidth);
    void addGhosts(const std::set<Ghost::Kind>& kinds);
    QStringList labels() const;
    void rename(const QMap<QString, QString>& names);

    QSize minimumOuterSizeHint() const override;
    QSize maximumOuterSizeHint() const override;

protected:
    void draw(QCPPainter* painter) override;

private:
    static constexpr int kSampleWidth = 18;

    void explainLeases(const Marks& marks);
    void explainLimits(const Marks& marks);

    struct Entry {
        QString label;
        SamplePainter paintSample;
        int sampleWidth = kSampleWidth;
    };

    std::vector<QRect> arrange() const;

    std::vector<Entry> m_entries;
};

} // namespace cloudloom
