// The columns of summary.csv, by name: what `--where` picks by, and what `plot` draws.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "report/analysis_names.hpp"

namespace gridfront::bench::report {

// A column of summary.csv, or else a parameter of a generator or of a variant.
class SummaryColumn {
 public:
  struct Reading {
    std::string text;             // as summary.csv has it; empty where it does not apply
    std::optional<Range> number;  // with the interval that NAME_low and NAME_high give, if any
  };

  // Throws InputError, listing the valid names.
  SummaryColumn(const Analysis& analysis, std::string name);

  const std::string& name() const { return name_; }

  // Empty for null, and for an entry that was not picked.
  Reading of(const Entry* entry) const { return readings_.contains(entry) ? readings_.at(entry) : Reading{}; }

 private:
  std::string name_;
  std::map<const Entry*, Reading> readings_;
};

}  // namespace gridfront::bench::report
