#pragma once

#include "model/result/capacity_answer.h"

#include <QByteArray>

namespace cloudloom {

/// Without its scenario.
QByteArray capacityBlob(const CapacityAnswer& answer);
/// Throws InputError if the blob is damaged, or is not of the scenario's plan.
CapacityAnswer capacityFromBlob(const QByteArray& blob, std::shared_ptr<const Scenario> scenario);

} // namespace cloudloom
