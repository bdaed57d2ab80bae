#include "io/atomic_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>
#include <random>
#include <utility>

#include "gridfront/error.hpp"

namespace gridfront {
namespace {

namespace fs = std::filesystem;

// Unlike fs::canonical, this follows a link whose target does not exist yet.
fs::path follow_links(fs::path file) {
  constexpr int kMaxLinks = 40;
  std::error_code error;
  for (int links = 0; links < kMaxLinks && fs::is_symlink(file, error); ++links) {
    file = file.parent_path() / fs::read_symlink(file, error);
  }
  return file;
}

fs::path folder_of(const fs::path& file) { return file.has_parent_path() ? file.parent_path() : "."; }

fs::path draft_name(const fs::path& target) {
  std::random_device random;
  return folder_of(target) / (".gridfront-" + std::to_string(random()) + std::to_string(random()));
}

}  // namespace

AtomicFile::AtomicFile(const fs::path& file) : name_(file.string()) {
  struct stat old {};
  replaces_ = stat(file.c_str(), &old) == 0;
  if (!replaces_ && errno != ENOENT) fail();
  if (replaces_ && (!S_ISREG(old.st_mode) || file == "/dev/stdout" || file == "/dev/stderr")) {
    descriptor_ = open(file.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
    if (descriptor_ < 0) fail();
    return;
  }
  if (replaces_ && access(file.c_str(), W_OK) != 0) fail();
  target_ = follow_links(file);
  open_draft();
  if (replaces_) fchmod(descriptor_, old.st_mode & ACCESSPERMS);
}

AtomicFile::~AtomicFile() {
  if (descriptor_ >= 0) close(descriptor_);
  if (!draft_.empty()) unlink(draft_.c_str());
}

// A draft with no name leaves nothing behind when the process is killed. Not every file system has them.
void AtomicFile::open_draft() {
  if (access("/proc/self/fd", X_OK) == 0) {
    descriptor_ = open(folder_of(target_).c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, DEFFILEMODE);
    if (descriptor_ >= 0) return;
  }
  draft_ = draft_name(target_);
  descriptor_ = open(draft_.c_str(), O_CREAT | O_EXCL | O_WRONLY | O_CLOEXEC, DEFFILEMODE);
  if (descriptor_ < 0) fail();
}

void AtomicFile::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) fail();
    if (written > 0) bytes.remove_prefix(written);
  }
}

void AtomicFile::commit() {
  if (target_.empty()) return;
  if (replaces_ && fsync(descriptor_) != 0) fail();  // or a power cut could lose both versions
  if (draft_.empty()) {
    draft_ = draft_name(target_);
    const std::string open_file = "/proc/self/fd/" + std::to_string(descriptor_);
    if (linkat(AT_FDCWD, open_file.c_str(), AT_FDCWD, draft_.c_str(), AT_SYMLINK_FOLLOW) != 0) fail();
  }
  if (close(std::exchange(descriptor_, -1)) != 0 || rename(draft_.c_str(), target_.c_str()) != 0) fail();
  draft_.clear();
}

void AtomicFile::fail() const {
  const int cause = errno;
  throw EnvironmentError("cannot write " + name_ + ": " + std::strerror(cause));
}

void write_file_atomically(const fs::path& file, std::string_view bytes) {
  AtomicFile out(file);
  out.write(bytes);
  out.commit();
}

}  // namespace gridfront
