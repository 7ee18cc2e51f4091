#pragma once

#include <vector>

namespace cloudloom {

/// Points in two or three objectives, of which less is better.
using Front = std::vector<std::vector<double>>;

/// The points that no other dominates, each once, by rising values.
Front nondominated(Front points);

/// Judges fronts against the reference front: the nondominated points of all of them together. Each objective is scaled
/// from 0 at that front's best value to 1 at its worst.
class FrontQuality {
public:
    /// There must be a point.
    explicit FrontQuality(const Front& allPoints);

    /// The share of the box from 0 to 1.1 in each objective that the front dominates.
    double hypervolume(const Front& front) const;
    /// The mean distance from a reference point to the nearest point of the front, which must not be empty.
    double invertedGenerationalDistance(const Front& front) const;

private:
    Front scaled(Front front) const;

    std::vector<double> m_best;
    std::vector<double> m_range;
    Front m_reference;
};

} // namespace cloudloom
