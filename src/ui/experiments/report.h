#pragma once

#include "ui/experiments/plots.h"

#include <functional>

// Figures and reports, for code that includes no Qt header. They need an application that can draw.

namespace cloudloom {

/// As Experiment::figures holds them: by figure, the settings that differ from its preset's, and that preset.
using FigureSettings = std::map<std::string, Arguments>;
/// Their key for every figure that has no settings of its own.
constexpr const char* kAllFigures = "all";
/// Among the names of panels: each scenario or sweep.
constexpr const char* kEveryPanel = "all";

/// What is asked for now, over what was kept.
struct FigureOptions {
    /// Empty leaves the kept one.
    std::string preset;
    /// Of figureParameters().
    Arguments settings;
};

/// For every figure. Throws InputError.
FigureSettings overridden(FigureSettings kept, const FigureOptions& options);

struct WrittenFigure {
    Names warnings;
    /// The experiment's settings, with those that this figure now has.
    FigureSettings settings;
};

/// The panel with this title or number, from 1, or else the first; or a figure of several, if the settings or a list
/// of panels ask for one. Throws InputError, also if it has nothing to show.
WrittenFigure writeExperimentFigure(const Evidence& evidence, const PlotKind& kind, const std::string& panel,
                                    FigureOptions options, const std::string& path);

struct ReportOptions {
    FigureSettings figures;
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

/// Writes outcome.md, report.tex, figures and tables. For an experiment, it does so for the evidence's measure and each
/// of the experiment's own, and adds the raw results and the experiment with its scenarios. Throws InputError.
Report writeReport(const Evidence& evidence, const ReportOptions& options, const std::string& folder);

} // namespace cloudloom
