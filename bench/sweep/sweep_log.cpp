#include "sweep/sweep_log.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <map>
#include <utility>

#include "io/atomic_file.hpp"
#include "io/text_file.hpp"
#include "results/read_bytes.hpp"
#include "sweep/continuation.hpp"

namespace gridfront::bench {
namespace {

namespace fs = std::filesystem;

// Whether the folder's study.toml has to be written. Throws InputError where that is the user's own file.
bool lacks_study(const Folder& folder, const Study& study) {
  if (!fs::exists(folder.study())) return true;
  if (decode_text(read_bytes(folder.study())) == stored_toml(study, folder.root)) return false;
  if (!study.file.empty() && fs::equivalent(study.file, folder.study())) {
    throw InputError("the study as it is run would replace " + study.file.string() +
                     "; choose another --out");
  }
  return true;
}

}  // namespace

SweepLog::SweepLog(const Folder& folder, IfPresent if_present, const Plan& plan,
                   RecordedEnvironment environment)
    : folder_(folder), lock_(folder.root), environment_(std::move(environment)) {
  const bool has_results = fs::exists(folder.environment()) || fs::exists(folder.samples());
  if (!has_results || if_present == IfPresent::overwrite) {
    begin(plan.study);
  } else if (if_present == IfPresent::refuse) {
    throw InputError(folder.root.string() +
                     " already holds results; add --resume to finish them, --extend to add to them or "
                     "--overwrite to replace them, or choose another --out");
  } else {
    const bool may_grow = if_present == IfPresent::extend;
    (may_grow ? require_extensible : require_resumable)(folder, plan, environment_);
    go_on(plan.study, may_grow);
  }
  fs::create_directories(folder.pictures());
}

void SweepLog::begin(const Study& study) {
  const bool writes_study = lacks_study(folder_, study);
  if (!clear_folder(folder_) && writes_study) refuse_to_replace(folder_.study());
  if (writes_study) write_file_atomically(folder_.study(), stored_toml(study, folder_.root));
  write_environment(folder_, environment_);
  samples_.emplace(folder_.samples(), SampleTable());
}

void SweepLog::go_on(const Study& study, bool may_grow) {
  RecordedEnvironment before = read_environment(folder_);
  const bool writes_study = may_grow && lacks_study(folder_, study);
  SampleTable table = fs::exists(folder_.samples()) ? SampleTable(folder_.samples()) : SampleTable();
  table.drop_copies();
  choose_run(before, table.rows());
  for (const Sample& row : table.rows()) {
    if (row.run >= environment_.first_current_run) remember(row);
  }
  environment_.machines.merge(before.machines);
  environment_.program_hashes.merge(before.program_hashes);
  if (environment_.first_current_run == before.first_current_run)
    environment_.own_hashes.merge(before.own_hashes);
  samples_.emplace(folder_.samples(), std::move(table));
  if (writes_study) write_file_atomically(folder_.study(), stored_toml(study, folder_.root));
  write_environment(folder_, environment_);
}

// An extension that was stopped goes on under its own number, whether or not it has rows yet.
void SweepLog::choose_run(const RecordedEnvironment& before, const std::vector<Sample>& rows) {
  for (const Sample& row : rows) run_ = std::max(run_, row.run);
  std::map<int, std::string>& binaries = environment_.run_binaries = before.run_binaries;
  const std::optional<std::string> rebuilt = changed_own_code(before, environment_);
  if (rebuilt || before.study_hash != environment_.study_hash) {
    binaries.emplace(run_, before.binary_hash);
    binaries.erase(binaries.upper_bound(run_), binaries.end());
    binaries[++run_] = environment_.binary_hash;
  } else if (!binaries.empty()) {
    run_ = std::max(run_, binaries.rbegin()->first);
  }
  // Nothing can tell which variants a rebuild has left as they were.
  environment_.first_current_run = rebuilt ? run_ : std::min(before.first_current_run, run_);
  if (rebuilt) {
    std::cerr
        << *rebuilt +
               " has changed, so everything is measured again; the old rows stay, but no longer count\n";
  }
}

// The plan has each row once, but a later run measures the baseline again.
void SweepLog::remember(const Sample& row) {
  if (!ids_.insert(RowId::of(row)).second) ++environment_.planned_rows;
  environment_.has_several_runs |= row.run > 1;
  rows_.push_back(row);
}

void SweepLog::append(const Sample& row) {
  const RecordedEnvironment before = environment_;
  remember(row);
  if (environment_ != before) write_environment(folder_, environment_);
  samples_->append(row);
}

void SweepLog::record_code(const CodeWatch& code) {
  RecordedEnvironment now = environment_;
  for (const auto& [name, hash] : code.own_hashes()) now.own_hashes[name] = hash;
  for (const auto& [name, hash] : code.program_hashes()) now.program_hashes[name] = hash;
  if (now == environment_) return;
  if (const auto changed = changed_code(environment_, now)) {
    throw InputError(fmt::format("cannot go on in {}: {} has changed", folder_.root.string(), *changed));
  }
  environment_ = std::move(now);
  write_environment(folder_, environment_);
}

void SweepLog::finish() {
  if (std::exchange(environment_.is_unfinished, false)) write_environment(folder_, environment_);
}

std::int64_t SweepLog::count(Status status) const {
  return std::count_if(rows_.begin(), rows_.end(),
                       [status](const Sample& row) { return row.status == status; });
}

}  // namespace gridfront::bench
