#pragma once

#include <QLocale>
#include <QVector>

#include <qcustomplot.h>

namespace cloudloom {

/// Round numbers in some unit, with the locale's separators and no exponents.
class ScaledTicker : public QCPAxisTicker {
public:
    explicit ScaledTicker(double leastStep = 0) : m_leastStep(leastStep) {}

    void setScale(double scale) { m_scale = scale; }
    void setCramped(bool cramped) { m_cramped = cramped; }
    void setLogarithmic(bool logarithmic) { m_logarithmic = logarithmic; }
    /// The axis' length, in digits or, if it is upright, in lines. Labels then keep apart. 0 lifts the limit.
    void setRoom(double room, Qt::Orientation orientation);

protected:
    double getTickStep(const QCPRange& range) override;
    QVector<double> createTickVector(double step, const QCPRange& range) override;
    int getSubTickCount(double) override { return 0; }
    QString getTickLabel(double tick, const QLocale&, QChar, int) override;

private:
    /// How many labels like this one fit.
    double roomFor(double tick) const;

    double m_leastStep;
    double m_scale = 1;
    bool m_cramped = false;
    bool m_logarithmic = false;
    double m_room = 0;
    Qt::Orientation m_orientation = Qt::Horizontal;
};

class TimeTicker final : public ScaledTicker {};

} // namespace cloudloom
