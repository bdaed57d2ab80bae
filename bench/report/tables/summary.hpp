// The columns of summary.csv, by name: what `--where` picks by, and what `plot` draws.
#pragma once

#include <optional>
#include <string>

#include "report/analysis_names.hpp"

namespace gridfront::bench::report {

// A column of summary.csv, or else a parameter of a generator or of a variant.
class SummaryColumn {
 public:
  // Throws InputError, listing the valid names.
  SummaryColumn(const Analysis& analysis, std::string name);

  const std::string& name() const { return name_; }

  // As summary.csv has it; empty where it does not apply.
  std::string text(const Case& ranked, const Entry& entry) const;

  // With its interval, where the columns NAME_low and NAME_high give one. Empty unless the text is a number.
  std::optional<Range> number(const Case& ranked, const Entry& entry) const;

 private:
  std::string name_;
};

}  // namespace gridfront::bench::report
