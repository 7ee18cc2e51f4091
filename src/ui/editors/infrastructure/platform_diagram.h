#pragma once

#include "ui/editors/canvas/diagram.h"

namespace cloudloom {

constexpr QSizeF kPlatformCardSize(168, 46);
/// With room for the price.
constexpr QSizeF kTypeCardSize(244, 46);

/// Datacenters hold their hosts, and hosts the VMs that are placed on them. Other VMs and types, the client and the
/// datasets stand free.
Diagram platformDiagram(const Scenario& scenario);

/// Such as "2 × 2000 MIPS".
QString speedText(int cores, double mips);

} // namespace cloudloom
