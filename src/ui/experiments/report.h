#pragma once

#include "ui/experiments/plots.h"

#include <functional>

// Figures and reports, for code that includes no Qt header. They need an application that can draw.

namespace cloudloom {

struct FigureOptions {
    std::string preset = "ieee-column";
    /// Those of figureParameters() that differ from the preset's.
    Arguments settings;
};

/// The panel with this title or number, from 1, or else the first. Throws InputError, also if it has nothing to show.
void writeExperimentFigure(const Evidence& evidence, const PlotKind& kind, const std::string& panel,
                           const FigureOptions& options, const std::string& path);

struct ReportOptions : FigureOptions {
    /// The endings of the figures' files.
    Names formats{"pdf"};
    /// Gets the share that is done, between figures. It may throw Cancelled.
    std::function<void(double)> onProgress;
};

struct Report {
    int figures = 0;
    int tables = 0;
    Names warnings;
};

/// Writes outcome.md, figures and tables. For an experiment, it does so for the evidence's measure and each of the
/// experiment's own, and adds the raw results and the experiment with its inputs. Throws InputError.
Report writeReport(const Evidence& evidence, const ReportOptions& options, const std::string& folder);

} // namespace cloudloom
