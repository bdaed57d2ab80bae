// Replacing a file so that a reader sees all of the old one or all of the new one.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace gridfront {

// Nothing appears under the name until commit(). A link is followed, and a device or pipe is written in
// place. Every failure throws EnvironmentError with the name and the cause.
class AtomicFile {
 public:
  explicit AtomicFile(const std::filesystem::path& file);
  AtomicFile(const AtomicFile&) = delete;
  AtomicFile& operator=(const AtomicFile&) = delete;
  ~AtomicFile();

  void write(std::string_view bytes);  // unbuffered
  void commit();

 private:
  [[noreturn]] void fail() const;
  void open_draft();

  std::string name_;              // as the user gave it
  std::filesystem::path target_;  // empty where written in place
  std::filesystem::path draft_;   // empty while the draft has no name
  int descriptor_ = -1;
  bool replaces_ = false;
};

void write_file_atomically(const std::filesystem::path& file, std::string_view bytes);

}  // namespace gridfront
