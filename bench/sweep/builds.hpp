// The programs of a sweep, each known by the code that it really loads.
#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "process/process.hpp"
#include "study/plan.hpp"

namespace gridfront::bench {

// Asks each build of the study what it offers. Throws InputError, with the reason, for one that cannot say.
BuildOffers greet_builds(const Study& study);

// The files of a command that are its code: the program, and any script or program among its arguments.
// Throws EnvironmentError where the program is missing.
std::vector<std::filesystem::path> code_named_by(const std::vector<std::string>& command,
                                                 const std::filesystem::path& directory);

// Workers start from their files again and again, so a rebuild would mix two programs under one name.
class CodeWatch {
 public:
  // Throws EnvironmentError where a program is missing, and as add_loaded() does.
  explicit CodeWatch(const Plan& plan);

  // Takes in what a worker of `build`, or of this program where that is null, has loaded. Throws InputError
  // where the old build shares a file with another that has changed since the old one was written: both would
  // then time the new code.
  void add_loaded(const Build* build, const std::vector<std::filesystem::path>& files);

  // Takes in the `recorded` modules that a build loads only once it solves, where they lie beside its others.
  // A folder that is taken up again may ask no solve of it.
  void add_recorded(const Hashes& recorded);

  // Throws EnvironmentError where any of the code has been written since it was first seen.
  void require_unchanged() const;

  const Hashes& own_hashes() const { return own_hashes_; }
  const Hashes& program_hashes() const { return program_hashes_; }

 private:
  void add_command(const std::string& name, const std::vector<std::string>& command,
                   const std::string& origin);
  bool is_others_package(const std::filesystem::path& file);
  void watch(const std::filesystem::path& file);
  void require_old_build_is_old() const;

  const Study& study_;
  std::filesystem::path binary_ = std::filesystem::read_symlink(kThisProgram);
  Hashes own_hashes_;
  Hashes program_hashes_;
  using Files = std::set<std::filesystem::path>;
  std::map<std::string, Files> users_files_;               // by build; this program's name is empty
  std::map<std::filesystem::path, Files> users_installs_;  // by folder of packages
  std::map<std::filesystem::path, std::filesystem::file_time_type> written_;
};

}  // namespace gridfront::bench
