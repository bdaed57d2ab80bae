#include "sweep/sweep_log.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <iostream>
#include <map>
#include <set>
#include <utility>

#include "io/atomic_file.hpp"
#include "io/text_file.hpp"
#include "report/figures/figures.hpp"
#include "results/read_bytes.hpp"
#include "sweep/continuation.hpp"

namespace gridfront::bench {
namespace {

namespace fs = std::filesystem;

// Other tools write an environment.json too. A damaged one of ours still has one of these keys.
bool was_written_by_a_sweep(const Folder& folder) {
  if (!fs::is_regular_file(folder.environment())) return false;
  const std::string text = read_bytes(folder.environment());
  return text.find("\"binary_hash\"") != std::string::npos ||
         text.find("\"study_hash\"") != std::string::npos;
}

std::vector<Sample> readable_rows(const Folder& folder) {
  try {
    return read_samples(folder.samples());
  } catch (const InputError&) {
    return {};  // a stale picture does less harm than a lost one
  }
}

// The pictures and wrong inputs that the rows lead to. Any others are the user's.
std::set<fs::path> files_of_rows(const Folder& folder) {
  std::set<fs::path> files;
  std::string notes;
  for (const Sample& row : readable_rows(folder)) {
    files.insert({folder.picture(row), folder.front(row)});
    if (row.status == Status::wrong) notes += row.note + '\n';
  }
  if (!fs::is_directory(folder.wrong())) return files;
  for (const fs::directory_entry& file : fs::directory_iterator(folder.wrong())) {
    const fs::path name = folder.wrong().filename() / file.path().filename();
    if (notes.find(' ' + name.string() + '\n') != std::string::npos) files.insert(file.path());
  }
  return files;
}

bool is_unlinked(const Descriptor& file) {
  struct stat status {};
  return fstat(file.get(), &status) == 0 && status.st_nlink == 0;
}

void refuse_to_replace(const fs::path& path) {
  if (!fs::exists(path)) return;
  throw InputError(path.string() + " is in the way, and no sweep wrote it; choose another --out");
}

// Removes what an earlier sweep wrote, but for study.toml, and returns whether there was one. Throws
// InputError where there was none, and something else has a name that the sweep needs.
bool clear_folder(const Folder& folder) {
  const std::vector<fs::path> folders{folder.figures(), folder.wrong(), folder.pictures()};
  // In the order of removal: a folder counts as a sweep's for as long as it has its environment.json.
  const std::vector<fs::path> files{folder.samples(), folder.summary(), folder.overall(), folder.report(),
                                    folder.environment()};
  if (!was_written_by_a_sweep(folder)) {
    for (const fs::path& path : folders) refuse_to_replace(path);
    for (const fs::path& path : files) refuse_to_replace(path);
    return false;
  }
  for (const fs::path& path : files_of_rows(folder)) fs::remove(path);
  report::remove_figures(folder.figures());
  for (const fs::path& path : folders) rmdir(path.c_str());  // only where it is now empty
  for (const fs::path& path : files) fs::remove(path);
  return true;
}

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

void set_aside(const fs::path& file, const std::string& fault) {
  fs::path aside = file;
  for (int number = 1; fs::exists(aside); ++number) {
    aside.replace_filename(fmt::format("samples-edited-{}.csv", number));
  }
  fs::rename(file, aside);
  std::cerr << fmt::format("warning: {}; the file as it was saved is now {}\n", fault, aside.string());
}

}  // namespace

// It locks a file and not the folder itself, since only that reaches other machines over NFS.
FolderLock::FolderLock(const fs::path& folder) : name_(folder / ".gridfront-lock") {
  std::error_code error;
  if (fs::exists(folder, error) && !fs::is_directory(folder)) {
    throw InputError(folder.string() + " is a file; --out takes a folder");
  }
  fs::create_directories(folder, error);
  if (error) throw EnvironmentError("cannot make the folder " + folder.string() + ": " + error.message());
  do {
    file_ = open_file(name_, O_RDWR | O_CREAT);
    // Any other failure is a file system with no locks, where a sweep still has to work.
    if (flock(file_.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
      throw InputError("another sweep is writing to " + folder.string());
    }
  } while (is_unlinked(file_));  // its last holder was just leaving
}

FolderLock::~FolderLock() { unlink(name_.c_str()); }

SamplesFile::SamplesFile(fs::path file, SampleTable table)
    : file_(std::move(file)), table_(std::move(table)) {
  rewrite();
}

void SamplesFile::append(const Sample& row) {
  if (!is_as_we_left_it()) take_in_edits();
  const std::string line = table_.add(row);
  if (!write_all(descriptor_.get(), line)) throw system_failure("cannot write " + file_.string());
  const auto expected_size = left_as_.st_size + std::ssize(line);
  fstat(descriptor_.get(), &left_as_);
  if (left_as_.st_size != expected_size || !is_as_we_left_it()) take_in_edits();
}

// Some editors put a new file in the old one's place, and others write over it.
bool SamplesFile::is_as_we_left_it() const {
  struct stat now {};
  return stat(file_.c_str(), &now) == 0 && now.st_ino == left_as_.st_ino && now.st_size == left_as_.st_size &&
         now.st_mtim.tv_sec == left_as_.st_mtim.tv_sec && now.st_mtim.tv_nsec == left_as_.st_mtim.tv_nsec;
}

// The editor's copy lacks the rows that came after it was opened.
void SamplesFile::take_in_edits() {
  try {
    if (fs::exists(file_)) {
      SampleTable edited(file_);
      std::set<std::pair<int, RowId>> present;
      for (const Sample& row : edited.rows()) present.emplace(row.run, RowId::of(row));
      for (const Sample& row : table_.rows()) {
        if (!present.contains({row.run, RowId::of(row)})) edited.add(row);
      }
      table_ = std::move(edited);
    }
  } catch (const InputError& error) {
    set_aside(file_, error.what());
  }
  rewrite();
}

void SamplesFile::rewrite() {
  write_file_atomically(file_, table_.text());
  descriptor_ = open_file(file_, O_WRONLY | O_APPEND);
  fstat(descriptor_.get(), &left_as_);
}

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
  agenda_ = Agenda(choose_run(before, table.rows()));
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
int SweepLog::choose_run(const RecordedEnvironment& before, const std::vector<Sample>& rows) {
  int run = 1;
  for (const Sample& row : rows) run = std::max(run, row.run);
  std::map<int, std::string>& binaries = environment_.run_binaries = before.run_binaries;
  const std::optional<std::string> rebuilt = changed_own_code(before, environment_);
  if (rebuilt || before.study_hash != environment_.study_hash) {
    binaries.emplace(run, before.binary_hash);
    binaries.erase(binaries.upper_bound(run), binaries.end());
    binaries[++run] = environment_.binary_hash;
  } else if (!binaries.empty()) {
    run = std::max(run, binaries.rbegin()->first);
  }
  // Nothing can tell which variants a rebuild has left as they were.
  environment_.first_current_run = rebuilt ? run : std::min(before.first_current_run, run);
  if (rebuilt) {
    std::cerr
        << *rebuilt +
               " has changed, so everything is measured again; the old rows stay, but no longer count\n";
  }
  return run;
}

// The plan has each row once, but a later run measures the baseline again.
void SweepLog::remember(const Sample& row) {
  if (!agenda_.add(row)) ++environment_.planned_rows;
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

}  // namespace gridfront::bench
