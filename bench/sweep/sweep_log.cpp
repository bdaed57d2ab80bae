#include "sweep/sweep_log.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "io/atomic_file.hpp"
#include "io/text_file.hpp"
#include "sweep/clear_folder.hpp"

namespace gridfront::bench {
namespace {

namespace fs = std::filesystem;

// Whether the folder's study.toml has to be written. Throws InputError where that is the user's own file.
bool lacks_study(const Folder& folder, const Study& study) {
  if (!fs::exists(folder.study())) return true;
  const std::string text = read_exact_text_file(folder.study());
  if (text == study.text || normalise_text(text) == study.text) return false;
  if (!study.file.empty() && fs::equivalent(study.file, folder.study())) {
    throw InputError("the study as it is run would replace " + study.file.string() +
                     "; choose another --out");
  }
  return true;
}

std::optional<std::string> obstacle_to_resuming(const Folder& folder, const Study& study,
                                                const Provenance& before, const Provenance& now) {
  if (const auto change = first_difference(read_study(folder.study()), study)) {
    return "the study has changed: " + *change + "; --extend lets a study grow";
  }
  return first_difference(before, now);
}

}  // namespace

SweepLog::SweepLog(const Folder& folder, IfPresent if_present, const Study& study, Provenance provenance)
    : folder_(folder), lock_(folder.root), provenance_(std::move(provenance)) {
  const bool has_results = fs::exists(folder.environment()) || fs::exists(folder.samples());
  if (!has_results || if_present == IfPresent::overwrite) {
    begin(study);
  } else if (if_present == IfPresent::refuse) {
    throw InputError(folder.root.string() +
                     " already holds results; add --resume to finish them, --extend to add to them or "
                     "--overwrite to replace them, or choose another --out");
  } else {
    go_on(study, if_present == IfPresent::extend);
  }
  fs::create_directories(folder.pictures());
}

void SweepLog::begin(const Study& study) {
  const bool writes_study = lacks_study(folder_, study);
  if (!clear_folder(folder_) && writes_study) refuse_to_replace(folder_.study());
  if (writes_study) write_file_atomically(folder_.study(), study.text);
  write_environment();
  samples_.emplace(folder_.samples(), SampleTable());
}

void SweepLog::go_on(const Study& study, bool may_grow) {
  Provenance before = read_provenance(folder_);
  const auto obstacle = may_grow ? first_replacement(before, provenance_)
                                 : obstacle_to_resuming(folder_, study, before, provenance_);
  if (obstacle) {
    throw InputError(
        fmt::format("cannot {} {}: {}", may_grow ? "extend" : "resume", folder_.root.string(), *obstacle));
  }
  const bool writes_study = may_grow && lacks_study(folder_, study);
  SampleTable table = fs::exists(folder_.samples()) ? SampleTable(folder_.samples()) : SampleTable();
  table.drop_copies();
  choose_run(before, table.rows());
  for (const Sample& row : table.rows()) remember(row);
  provenance_.machines.merge(before.machines);
  samples_.emplace(folder_.samples(), std::move(table));
  if (writes_study) write_file_atomically(folder_.study(), study.text);
  write_environment();
}

// An extension that was stopped goes on under its own number, whether or not it has rows yet.
void SweepLog::choose_run(const Provenance& before, const std::vector<Sample>& rows) {
  for (const Sample& row : rows) run_ = std::max(run_, row.run);
  std::map<int, std::string>& binaries = provenance_.run_binaries = before.run_binaries;
  if (first_difference(before, provenance_)) {
    binaries.emplace(run_, before.binary_hash);
    binaries.erase(binaries.upper_bound(run_), binaries.end());
    binaries[++run_] = provenance_.binary_hash;
  } else if (!binaries.empty()) {
    run_ = std::max(run_, binaries.rbegin()->first);
  }
}

// The plan has each row once, but a later run measures the baseline again.
void SweepLog::remember(const Sample& row) {
  if (!keys_.insert(row_key(row)).second) ++provenance_.planned_rows;
  provenance_.has_several_runs |= row.run > 1;
  rows_.push_back(row);
}

void SweepLog::write_environment() const {
  write_file_atomically(folder_.environment(), environment_json(provenance_));
}

void SweepLog::append(const Sample& row) {
  const auto recorded = [this] { return std::pair(provenance_.planned_rows, provenance_.has_several_runs); };
  const auto before = recorded();
  remember(row);
  if (recorded() != before) write_environment();
  samples_->append(row);
}

void SweepLog::finish() {
  if (std::exchange(provenance_.is_unfinished, false)) write_environment();
}

std::int64_t SweepLog::count(Status status) const {
  return std::count_if(rows_.begin(), rows_.end(),
                       [status](const Sample& row) { return row.status == status; });
}

}  // namespace gridfront::bench
