// Makes a folder one sweep's own, at no cost to the user's files in it.
#pragma once

#include <filesystem>

#include "process/descriptor.hpp"
#include "results/folder.hpp"

namespace gridfront::bench {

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

// Removes what an earlier sweep wrote, but for study.toml, and returns whether there was one. Throws
// InputError where there was none, and something else has a name that the sweep needs.
bool clear_folder(const Folder& folder);

// Throws InputError where `path` exists.
void refuse_to_replace(const std::filesystem::path& path);

}  // namespace gridfront::bench
