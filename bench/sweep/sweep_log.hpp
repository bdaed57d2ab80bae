// A result folder while a sweep writes it: begun, resumed or extended, then added to a row at a time.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "results/provenance.hpp"
#include "sweep/folder_lock.hpp"
#include "sweep/samples_file.hpp"

namespace gridfront::bench {

// What to do with results that the folder already holds.
enum class IfPresent { refuse, resume, extend, overwrite };

class SweepLog {
 public:
  // Throws InputError, with the folder left as it was, where it cannot be written or resumed as asked.
  // To extend a folder, call require_growth() first.
  SweepLog(const Folder& folder, IfPresent if_present, const Study& study, Provenance provenance);

  // The row is in samples.csv when this returns, and so survives a kill.
  void append(const Sample& row);

  // Records that the sweep has ended of itself.
  void finish();

  // Every row of the folder, those of earlier runs included.
  const std::vector<Sample>& rows() const { return rows_; }

  // The Sample::run of the rows that this sweep adds.
  int run() const { return run_; }

  std::int64_t count() const { return std::ssize(rows_); }
  std::int64_t count(Status status) const;

 private:
  void begin(const Study& study);
  void go_on(const Study& study, bool may_grow);
  void choose_run(const Provenance& before, const std::vector<Sample>& rows);
  void remember(const Sample& row);
  void write_environment() const;

  Folder folder_;
  FolderLock lock_;
  Provenance provenance_;
  std::optional<SamplesFile> samples_;
  std::set<std::string> keys_;  // of rows_
  std::vector<Sample> rows_;
  int run_ = 1;
};

}  // namespace gridfront::bench
