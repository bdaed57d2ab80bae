#include "sweep/claim_folder.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <set>
#include <vector>

#include "report/figures/figures.hpp"
#include "results/read_bytes.hpp"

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

}  // namespace

// It locks a file and not the folder itself, since only that reaches other machines over NFS.
FolderLock::FolderLock(const std::filesystem::path& folder) : name_(folder / ".gridfront-lock") {
  std::error_code error;
  if (std::filesystem::exists(folder, error) && !std::filesystem::is_directory(folder)) {
    throw InputError(folder.string() + " is a file; --out takes a folder");
  }
  std::filesystem::create_directories(folder, error);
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

void refuse_to_replace(const fs::path& path) {
  if (!fs::exists(path)) return;
  throw InputError(path.string() + " is in the way, and no sweep wrote it; choose another --out");
}

}  // namespace gridfront::bench
