#include "sweep/builds.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>

#include "analysis/gate.hpp"
#include "measure/programs.hpp"
#include "measure/worker.hpp"
#include "measure/worker_link.hpp"
#include "results/hash.hpp"
#include "study/study_files.hpp"
#include "wording/text.hpp"

namespace gridfront::bench {
namespace {

namespace fs = std::filesystem;

BuildOffer greet_build(const Build& build, const Study& study) {
  try {
    find_program(build.command.at(0), study.directory());
    WorkerLink link(worker_process(&build, study.directory()));
    BuildOffer offer = link.hello();
    link.end();
    return offer;
  } catch (const WorkerFailure& failure) {
    throw InputError(fmt::format(
        "build '{}' failed to start: '{} {}' {}\n"
        "It must speak version {} of the worker protocol, as a script does once it calls gridfront.serve(). "
        "A program that was built on a gridfront from before the protocol cannot.",
        build.name, build.command.back(), kWorkerCommand, failure.note, kProtocolVersion));
  } catch (const EnvironmentError& error) {
    throw InputError(fmt::format("build '{}': {}", build.name, error.what()));
  }
}

fs::file_time_type time_written(const fs::path& file) {
  std::error_code missing;
  return fs::last_write_time(file, missing);
}

// Other files among a command's arguments may be its outputs.
bool looks_like_code(const fs::path& file) { return is_script(file) || access(file.c_str(), X_OK) == 0; }

// The system's libraries and Python's own differ between like machines, and `machines` has their versions.
bool is_of_the_system(const fs::path& file) {
  const std::string path = file.string();
  const bool is_package = path.find("-packages/") != std::string::npos;
  if (path.find("/lib/python3") != std::string::npos) return !is_package;
  if (path.starts_with("/usr/")) return !path.starts_with("/usr/local/");
  // An interpreter or library that lies beside Python's own modules came with them.
  const fs::path prefix = file.parent_path().parent_path();
  std::error_code unreadable;
  return path.starts_with("/lib") || path.starts_with("/bin/") ||
         fs::exists(prefix / "conda-meta", unreadable) ||
         file.filename().string().starts_with("libpython3") ||
         file.filename().string().starts_with("python3");
}

// What pip put in place is dated by the day of its install, and there are thousands of such files.
bool is_installed_package(const fs::path& file) {
  return file.string().find("-packages/") != std::string::npos ||
         (file.parent_path().filename() == "gridfront" && file.filename().string().starts_with('_'));
}

// "libsolver.so" or "mine/steps.py": the same wherever the project lies.
std::string portable_name(const fs::path& file) {
  fs::path root = file.parent_path();
  while (root != root.parent_path() && fs::exists(root / "__init__.py")) root = root.parent_path();
  return file.lexically_relative(root).string();
}

// One hash for many files, whatever their places and order.
std::string hash_together(const std::vector<fs::path>& files) {
  std::set<std::string> hashes;
  for (const fs::path& file : files) hashes.insert(hash_file(file));
  return hash_text(join({hashes.begin(), hashes.end()}, ""));
}

}  // namespace

BuildOffers greet_builds(const Study& study) {
  BuildOffers offers;
  for (const Build& build : study.builds) {
    offers[build.name] = blaming(build.origin, [&] { return greet_build(build, study); });
  }
  return offers;
}

std::vector<fs::path> code_named_by(const std::vector<std::string>& command, const fs::path& directory) {
  const fs::path program = find_program(command.front(), directory);
  const bool is_from_path = command.front().find('/') == std::string::npos;
  std::vector<fs::path> files;
  if (!is_from_path) files.push_back(program);
  for (std::size_t i = 1; i < command.size(); ++i) {
    const fs::path file = directory / command[i];
    std::error_code not_a_path;
    if (!fs::is_regular_file(file, not_a_path)) continue;
    if ((is_from_path && i == 1) || looks_like_code(file)) files.push_back(file);
  }
  return files.empty() ? std::vector{program} : files;  // in `python3 mine.py` it is the script that matters
}

CodeWatch::CodeWatch(const Plan& plan) : study_(plan.study) {
  for (const External& external : study_.externals) {
    add_command(fmt::format("{} ({})", external.name, name_of(external.kernel)), external.command,
                external.origin);
  }
  if (!study_.ranks.empty()) {
    find_program(study_.launcher.front(), study_.directory());
    const fs::path program = find_mpi_program();
    own_hashes_[program.filename()] = hash_file(program);
    watch(program);
  }
  add_loaded(nullptr, loaded_code());
  for (const Build& build : study_.builds) {
    add_command('@' + build.name, build.command, build.origin);
    if (!plan.offers.contains(build.name)) continue;
    std::vector<fs::path> files = plan.offers.at(build.name).code;
    add_loaded(&build, files);
    std::erase_if(files, [](const fs::path& file) { return !is_installed_package(file); });
    if (!files.empty()) program_hashes_[fmt::format("@{} (its packages)", build.name)] = hash_together(files);
  }
}

void CodeWatch::add_command(const std::string& name, const std::vector<std::string>& command,
                            const std::string& origin) {
  try {
    for (const fs::path& file : code_named_by(command, study_.directory())) {
      program_hashes_[name] += hash_file(file);
      watch(file);
    }
  } catch (const EnvironmentError& error) {
    throw EnvironmentError(origin + ": " + error.what());
  }
}

void CodeWatch::add_loaded(const Build* build, const std::vector<fs::path>& files) {
  std::set<fs::path>& users_files = users_files_[build == nullptr ? "" : build->name];
  const std::size_t known = users_files.size();
  for (const fs::path& file : files) {
    // This program's workers start from its image in memory, which a rebuild leaves as it is.
    if (is_of_the_system(file) || (build == nullptr && file == binary_) || !fs::exists(file)) continue;
    watch(file);
    if (is_installed_package(file) || !users_files.insert(file).second) continue;
    if (build == nullptr) {
      own_hashes_.emplace(portable_name(file), hash_file(file));
    } else {
      program_hashes_.emplace(fmt::format("@{} (its {})", build->name, portable_name(file)), hash_file(file));
    }
  }
  if (users_files.size() > known) require_old_build_is_old();
}

void CodeWatch::watch(const fs::path& file) { written_.emplace(file, time_written(file)); }

void CodeWatch::require_old_build_is_old() const {
  const auto old_build = users_files_.find(std::string(analysis::kGatedBuild));
  if (old_build == users_files_.end()) return;
  std::vector<fs::path> shared;
  std::vector<fs::path> its_own;
  for (const fs::path& file : old_build->second) {
    const auto loads_it = [&](const auto& build) { return build.second.contains(file); };
    (std::count_if(users_files_.begin(), users_files_.end(), loads_it) > 1 ? shared : its_own)
        .push_back(file);
  }
  if (its_own.empty()) return;
  const auto is_older = [&](const fs::path& a, const fs::path& b) { return written_.at(a) < written_.at(b); };
  const fs::path& old_program = *std::min_element(its_own.begin(), its_own.end(), is_older);
  for (const fs::path& file : shared) {
    if (!is_older(old_program, file)) continue;
    throw InputError(fmt::format(
        "the old and the new build both load {0}, which changed after {1} was written, so both would time "
        "the new "
        "code. Give the old build its own copy of the old {2}; or, if they are meant to share it, touch {1}",
        file.string(), old_program.string(), file.filename().string()));
  }
}

void CodeWatch::require_unchanged() const {
  for (const auto& [file, time] : written_) {
    if (time_written(file) == time) continue;
    throw EnvironmentError(file.string() +
                           " has changed in mid-sweep (put it back, or start again with --overwrite)");
  }
}

}  // namespace gridfront::bench
