#include "ui/editors/infrastructure/distribution_picture.h"

#include "engine/base/noise.h"
#include "engine/base/random.h"
#include "ui/common/strings.h"
#include "ui/common/theme.h"

#include <QPainter>

namespace cloudloom {

namespace {

constexpr int kPictureDraws = 20'000;
constexpr int kPictureBins = 48;

double percentileOf(const std::vector<double>& sorted, std::size_t percent)
{
    return sorted[sorted.size() * percent / 100];
}

} // namespace

DistributionPicture::DistributionPicture()
{
    setObjectName("distributionPicture");
    setAccessibleName(tr("Picture of the distribution"));
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
}

void DistributionPicture::setNoise(const Noise& noise)
{
    if (!noise.any())
        return setPlaceholder(tr("With a variation of 0, all is exactly as stated."));
    if (noise.tooWide())
        return setPlaceholder(
            tr("This distribution allows a variation of at most %1.").arg(numberText(Noise::kMostSymmetric)));
    const NoiseSampler sampler(noise);
    Random random(1, Random::Stream::Workload);
    std::vector<double> factors(kPictureDraws);
    std::ranges::generate(factors, [&] { return sampler(random); });
    std::ranges::sort(factors);
    setSample(factors, tr("as stated"),
              tr("90% are %1 to %2 times the stated value")
                  .arg(numberText(percentileOf(factors, 5), 2), numberText(percentileOf(factors, 95), 3)));
}

void DistributionPicture::setFailure(const Failure& failure)
{
    const double mean = failure.meanTimeBetween;
    const double scale = 1 / std::tgamma(1 + 1 / failure.shape);
    const bool drawable = mean > 0 && failure.shape > 0 && scale > 0 && std::isfinite(mean);
    if (!drawable)
        return setPlaceholder(tr("The mean time and the shape must be above 0."));
    std::vector<double> times(kPictureDraws);
    for (int at = 0; at < kPictureDraws; ++at)
        times[at] = scale * std::pow(-std::log1p(-(at + 0.5) / kPictureDraws), 1 / failure.shape);
    setSample(times, tr("mean: %1").arg(durationText(mean)),
              tr("Half of the failures come within %1").arg(durationText(mean * percentileOf(times, 50))));
}

void DistributionPicture::setPlaceholder(const QString& text)
{
    m_bins.clear();
    setAccessibleDescription(text);
    update();
}

void DistributionPicture::setSample(const std::vector<double>& sorted, const QString& meanLabel, const QString& caption)
{
    m_reach = std::clamp(percentileOf(sorted, 99), 2.0, 5.0);
    m_bins.assign(kPictureBins, 0);
    for (const double value : sorted) {
        if (value >= 0 && value < m_reach)
            ++m_bins[std::min(static_cast<int>(value / m_reach * kPictureBins), kPictureBins - 1)];
    }
    const double highest = std::max(std::ranges::max(m_bins), 1.0);
    for (double& bin : m_bins)
        bin /= highest;
    m_meanLabel = meanLabel;
    setAccessibleDescription(caption);
    update();
}

QSize DistributionPicture::minimumSizeHint() const
{
    return {fontMetrics().horizontalAdvance('0') * 20, fontMetrics().height() * 11 / 2};
}

void DistributionPicture::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setPen(colours().muted);
    if (m_bins.empty()) {
        painter.fillRect(rect(), colours().stripe);
        return painter.drawText(QRectF(rect()).adjusted(8, 0, -8, 0), Qt::AlignCenter | Qt::TextWordWrap,
                                accessibleDescription());
    }
    const int line = fontMetrics().height();
    const QRectF plot(0, 2, width(), std::min(height() - 2 * line - 4, 6 * line));
    const double pitch = plot.width() / kPictureBins;
    for (int bin = 0; bin < kPictureBins; ++bin) {
        const QPointF foot(std::round((bin + 1) * pitch) - 1, plot.bottom());
        painter.fillRect(QRectF(QPointF(std::round(bin * pitch), plot.bottom() - m_bins[bin] * plot.height()), foot),
                         mixed(colours().accent, colours().surface, 0.35));
    }
    const double mean = std::round(plot.width() / m_reach);
    painter.fillRect(QRectF(0, plot.bottom(), plot.width(), 1), colours().muted);
    painter.fillRect(QRectF(mean, plot.top(), 1, plot.height() + 3), colours().text);
    // The axis runs from the left in every language.
    painter.setLayoutDirection(Qt::LeftToRight);
    const QRectF labels(0, plot.bottom() + 2, width(), line);
    painter.drawText(labels, Qt::AlignLeft, numberText(0));
    const double left = std::max(mean - fontMetrics().horizontalAdvance(m_meanLabel) / 2.0, 1.0 * line);
    painter.drawText(labels.adjusted(left, 0, 0, 0), Qt::AlignLeft, m_meanLabel);
    painter.setLayoutDirection(layoutDirection());
    painter.setPen(colours().text);
    painter.drawText(labels.translated(0, line), Qt::AlignHCenter,
                     fontMetrics().elidedText(accessibleDescription(), Qt::ElideRight, width()));
}

} // namespace cloudloom
