#pragma once

#include "model/formats/table_head.h"

namespace cloudloom {

enum class SignalKind { Carbon, Price };

struct SignalUnit {
    std::string key;
    /// To g/kWh, or to a price for each kWh.
    double factor;
};

/// The model's own unit comes first.
const std::vector<SignalUnit>& signalUnits(SignalKind kind);
/// What a choice of a column calls it: "carbon" or "price".
const char* signalKey(SignalKind kind);

struct SignalOptions {
    SignalKind kind = SignalKind::Carbon;
    /// Such as time=Date:dmy, carbon=Intensity:kg/kWh or price=3. The header or the unit may be left out.
    Names columns;
    /// Where time 0 lies: a time as the file could have it, or in a file of dates, a duration after its first row.
    /// Empty is the first row.
    std::string start;
};

struct SignalImport {
    /// From the start to the file's end, and then its earlier values.
    Signal signal;
    /// The time of the start, as the file writes it.
    std::string start;
    /// In seconds since 1970, if the file has dates.
    std::optional<double> startDate;
    /// What was assumed or changed.
    Names warnings;
};

/// Reads a table of times and values. Throws InputError, naming the file and the place, or Cancelled.
SignalImport readSignalTable(const InputFile& file, const SignalOptions& options, Progress& progress);

} // namespace cloudloom
