#include "ui/charts/scaled_ticker.h"

#include "ui/common/strings.h"

namespace cloudloom {

void ScaledTicker::setRoom(double room, Qt::Orientation orientation)
{
    m_room = room;
    m_orientation = orientation;
}

double ScaledTicker::roomFor(double tick) const
{
    if (m_room <= 0)
        return kInfinity;
    const double label =
        m_orientation == Qt::Vertical ? 1.1 : static_cast<double>(numberText(tick / m_scale, 11).size()) + 1;
    return std::max(m_room / label, 2.0);
}

double ScaledTicker::getTickStep(const QCPRange& range)
{
    const auto rounded = [&](double step) {
        double magnitude = 1;
        const double mantissa = getMantissa(step / m_scale, &magnitude);
        return pickClosest(mantissa, {1, 2, 5, 10}) * magnitude * m_scale;
    };
    double step = std::max(rounded(range.size() / (m_cramped ? 2 : tickCount())), m_leastStep);
    // Of two neighbours, one has all the decimals.
    const auto crowded = [&] {
        const double last = std::floor(range.upper / step) * step;
        return range.size() / step > std::min(roomFor(last), roomFor(last - step));
    };
    while (crowded())
        step = rounded(2.2 * step);
    return step;
}

QVector<double> ScaledTicker::createTickVector(double step, const QCPRange& range)
{
    // Within less than a power of ten, even steps read best on either scale.
    const double decades = m_logarithmic ? std::log10(range.upper / range.lower) : 0;
    if (decades < 0.9)
        return QCPAxisTicker::createTickVector(step, range);
    const double largest = std::pow(10.0, std::floor(std::log10(range.upper / m_scale))) * m_scale;
    const double most = std::min(m_cramped ? 4.0 : tickCount() + 2.0, roomFor(largest));
    QList<double> multiples{1};
    if (2 * decades <= most)
        multiples = 3 * decades <= most ? QList<double>{1, 2, 5} : QList<double>{1, 3};
    const int stride = qCeil(decades / most);
    QVector<double> ticks;
    for (int power = qFloor(std::log10(range.lower / m_scale) / stride) * stride;
         std::pow(10.0, power - stride) * m_scale <= range.upper; power += stride) {
        for (const double multiple : multiples)
            ticks << multiple * std::pow(10.0, power) * m_scale;
    }
    return ticks;
}

QString ScaledTicker::getTickLabel(double tick, const QLocale&, QChar, int)
{
    return numberText(tick / m_scale, 11);
}

} // namespace cloudloom
