#pragma once

namespace cloudloom {

/// The chance that a standard normal value lies above z.
double normalTail(double z);
double chiSquaredTail(double value, int degrees);
/// The chance of at most so many heads from a fair coin.
double fairCoinTail(int heads, int tosses);
double studentQuantile(double probability, int degrees);
/// Of the range of so many standard normal values: the studentised range at infinite degrees of freedom.
double rangeQuantile(double probability, int count);

} // namespace cloudloom
