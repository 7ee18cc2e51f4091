#pragma once

#include "model/scenario/uncertainty.h"

#include <QPaintEvent>
#include <QWidget>

namespace cloudloom {

/// A small histogram of a distribution, with its mean and a line on where most of it lies.
class DistributionPicture : public QWidget {
    Q_OBJECT

public:
    DistributionPicture();

    /// Of the factor that it draws.
    void setNoise(const Noise& noise);
    /// Of the time from a repair to the next failure.
    void setFailure(const Failure& failure);
    void setPlaceholder(const QString& text);

    QSize minimumSizeHint() const override;
    QSize sizeHint() const override { return minimumSizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// `sorted` has a mean of 1.
    void setSample(const std::vector<double>& sorted, const QString& meanLabel, const QString& caption);

    /// From 0 to m_reach, as shares of the highest. Empty while there is only a caption.
    std::vector<double> m_bins;
    double m_reach = 2;
    QString m_meanLabel;
};

} // namespace cloudloom
