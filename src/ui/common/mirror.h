#pragma once

#include <Qt>

namespace cloudloom {

/// For the whole program. Qt mirrors the order of widgets; this also mirrors margins and the alignment of texts.
void setReadingDirection(Qt::LayoutDirection direction);

} // namespace cloudloom
