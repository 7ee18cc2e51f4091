#pragma once

#include "ui/export/inks.h"

#include <QPaintDevice>
#include <QPaintEngine>

#include <memory>

namespace cloudloom {

/// A paint device that turns whatever is painted on it into the marks of a drawing. It cuts shapes to the clip's
/// bounds itself, because Qt's SVG writer drops clipping, and it traces bitmaps.
class Recorder final : public QPaintDevice {
public:
    /// The drawing's size must be set.
    Recorder(Drawing& drawing, Tone tone);
    ~Recorder() override;

    QPaintEngine* paintEngine() const override { return m_engine.get(); }

protected:
    int metric(PaintDeviceMetric metric) const override;

private:
    QSize m_size;
    std::unique_ptr<QPaintEngine> m_engine;
};

} // namespace cloudloom
