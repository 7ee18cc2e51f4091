#pragma once

#include <QFont>
#include <QFontInfo>

#include <algorithm>

namespace cloudloom {

/// In pixels. Smaller names cannot be read.
constexpr int kLeastLabelSize = 9;

/// The font, or a smaller one whose names fit into a row of this height, as far as they can still be read.
inline QFont fontForHeight(QFont font, double height)
{
    if (const int size = std::max(static_cast<int>(height), kLeastLabelSize); size < QFontInfo(font).pixelSize())
        font.setPixelSize(size);
    return font;
}

} // namespace cloudloom
