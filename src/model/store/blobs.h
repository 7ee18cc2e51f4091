#pragma once

#include "model/result/result.h"

#include <QByteArray>

namespace cloudloom {

// The stored forms of what is too large for rows: compressed, and alike on every machine.
// Each reader throws InputError if the blob is damaged.

QByteArray textBlob(const std::string& text);
std::string textFromBlob(const QByteArray& blob);

QByteArray scheduleBlob(const Schedule& schedule);
/// Reads the form of any version so far. Also checks that every index lies within the problem, and that every time is
/// one.
Schedule scheduleFromBlob(const QByteArray& blob, const Problem& problem);
/// The problem with as many VMs of each type as a stored schedule counts on.
std::shared_ptr<const Problem> withStoredPool(const Problem& problem, const QByteArray& blob);

QByteArray drawsBlob(const std::vector<DrawFigures>& draws);
std::vector<DrawFigures> drawsFromBlob(const QByteArray& blob);

QByteArray convergenceBlob(const std::vector<ConvergencePoint>& points);
std::vector<ConvergencePoint> convergenceFromBlob(const QByteArray& blob);

} // namespace cloudloom
