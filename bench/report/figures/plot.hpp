// The general plot: one field of the entries against another. `gridfront plot` and the report both use it.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "report/analysis_names.hpp"
#include "report/figures/chart.hpp"

namespace gridfront::bench::report {

struct Value {
  std::string text;
  std::optional<Range> number;
  std::string owner;        // whose colour a series has, if not that of its text
  bool is_default = false;  // of a knob that was left alone; a folder does not say what number that is
  NamedNumbers parts;
};

struct PlotField {
  Axis axis;  // the units "s" and "B" get the prefix that suits the values
  std::function<Value(const EntryRow&)> of;
};

enum class Form {
  lines,    // over numbers; names get bars
  scatter,  // for an x that was measured rather than chosen
  bars,
  dots,      // over names, with a pale bar to the first row of each
  heat_map,  // the series are its rows
  stack,     // bars of the parts of y, end to end
};

struct Plot {
  PlotField x;
  PlotField y;
  PlotField series;
  Form form = Form::lines;
  std::function<Lines(const EntryRow&, bool first_at_its_name)> remark;  // beside bars or dots
};

// Names come in the order of the rows. Rows with no x are left out. Empty where no row has a y as well.
std::optional<Chart> chart_of(const Plot& plot, const EntryRows& rows);

// The value of a knob, which is the default where only other rows of the same variant set it.
PlotField knob_field(const std::string& key, const EntryRows& rows);

// The variant, less the settings of `knobs`, and with a word on its times where they are not of one solve.
PlotField variant_field(const std::vector<std::string>& knobs = {}, bool with_threads = false);

bool same_generator(const WorkloadId& a, const WorkloadId& b);  // or file, for the same kernel and task

std::string speed_up_label(const EntryRows& rows);

// "Fewer threads ran than were offered: auto (2 threads, 1 used)."; empty where all ran.
std::string unused_threads(const EntryRows& rows);

}  // namespace gridfront::bench::report
