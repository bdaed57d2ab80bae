// A result folder while a sweep writes it: begun, resumed or extended, then added to a row at a time.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "sweep/agenda.hpp"
#include "sweep/builds.hpp"
#include "sweep/claim_folder.hpp"
#include "sweep/samples_file.hpp"

namespace gridfront::bench {

// What to do with results that the folder already holds.
enum class IfPresent { refuse, resume, extend, overwrite };

class SweepLog {
 public:
  // Throws InputError, with the folder left as it was, where it cannot be written or resumed as asked.
  SweepLog(const Folder& folder, IfPresent if_present, const Plan& plan, RecordedEnvironment environment);

  // The row is in samples.csv when this returns, and so survives a kill.
  void append(const Sample& row);

  // Records code that workers have loaded only while they solved. Throws InputError where the folder's rows
  // were measured with another version of it.
  void record_code(const CodeWatch& code);

  const Hashes& program_hashes() const { return environment_.program_hashes; }

  // Records that the sweep has ended of itself.
  void finish();

  // The rows of the folder that count, those of earlier runs included.
  const std::vector<Sample>& rows() const { return rows_; }

  // The Sample::run of the rows that this sweep adds.
  int run() const { return run_; }

  std::int64_t count() const { return std::ssize(rows_); }
  std::int64_t count(Status status) const;

 private:
  void begin(const Study& study);
  void go_on(const Study& study, bool may_grow);
  void choose_run(const RecordedEnvironment& before, const std::vector<Sample>& rows);
  void remember(const Sample& row);

  Folder folder_;
  FolderLock lock_;
  RecordedEnvironment environment_;
  std::optional<SamplesFile> samples_;
  std::set<RowId> ids_;  // of rows_
  std::vector<Sample> rows_;
  int run_ = 1;
};

}  // namespace gridfront::bench
