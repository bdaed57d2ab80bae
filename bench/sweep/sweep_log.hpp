// A result folder while a sweep writes it: begun, resumed or extended, then added to a row at a time.
#pragma once

#include <sys/stat.h>

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "process/descriptor.hpp"
#include "results/sample_table.hpp"
#include "sweep/agenda.hpp"
#include "sweep/builds.hpp"

namespace gridfront::bench {

// What to do with results that the folder already holds.
enum class IfPresent { refuse, resume, extend, overwrite };

// Keeps a second sweep out of a folder. The system releases the lock however this process ends.
class FolderLock {
 public:
  // Makes the folder where it is missing. Throws InputError where another process holds it.
  explicit FolderLock(const std::filesystem::path& folder);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

 private:
  std::filesystem::path name_;
  Descriptor file_;
};

// samples.csv while a sweep adds to it. The user may have it open in an editor, and save it at any moment.
class SamplesFile {
 public:
  // Writes the file anew, so that no row continues a torn line.
  SamplesFile(std::filesystem::path file, SampleTable table);

  // The row is in the file when this returns. So is every earlier one, whatever was saved in between.
  void append(const Sample& row);

 private:
  bool is_as_we_left_it() const;
  void take_in_edits();
  void rewrite();

  std::filesystem::path file_;
  SampleTable table_;
  Descriptor descriptor_;
  struct stat left_as_ {};
};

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

  // Its run is the Sample::run of the rows that this sweep adds.
  const Agenda& agenda() const { return agenda_; }

  std::int64_t count(Status status) const { return std::ranges::count(rows_, status, &Sample::status); }

 private:
  void begin(const Study& study);
  void go_on(const Study& study, bool may_grow);
  int choose_run(const RecordedEnvironment& before, const std::vector<Sample>& rows);
  void remember(const Sample& row);

  Folder folder_;
  FolderLock lock_;
  RecordedEnvironment environment_;
  std::optional<SamplesFile> samples_;
  std::vector<Sample> rows_;
  Agenda agenda_;  // of rows_
};

}  // namespace gridfront::bench
