#include "sweep/builds.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <optional>
#include <string_view>

#include "analysis/gate.hpp"
#include "measure/programs.hpp"
#include "measure/worker.hpp"
#include "measure/worker_link.hpp"
#include "results/hash.hpp"
#include "results/read_bytes.hpp"
#include "study/study_files.hpp"
#include "wording/text.hpp"

namespace gridfront::bench {
namespace {

namespace fs = std::filesystem;

BuildOffer greet_build(const Build& build, const Study& study) {
  try {
    find_program(build.command.at(0), study.home);
    WorkerLink link(worker_process(&build, study.home));
    BuildOffer offer = link.hello();
    if (offer.code.empty()) offer.code = link.group().mapped_code();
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

// The folder of Python's packages that a file lies in, if any.
std::optional<fs::path> packages_around(const fs::path& file) {
  fs::path folder;
  for (const fs::path& part : file) {
    folder /= part;
    if (part == "site-packages" || part == "dist-packages") return folder;
  }
  return std::nullopt;
}

// The system's libraries and Python's own differ between like machines, and `machines` has their versions.
// A file that is taken for one of them goes unwatched, so /usr/src/app or lib/python3 must not be.
bool is_of_the_system(const fs::path& file) {
  if (packages_around(file)) return false;
  const std::string path = file.string();
  const std::string rooted = path.substr(path.starts_with("/usr/") ? 4 : 0);
  for (const char* folder : {"/bin/", "/lib/", "/lib64/", "/libexec/"}) {
    if (rooted.starts_with(folder)) return true;
  }
  for (const char* pythons : {"/lib/python3.", "/lib64/python3.", "/bin/python3", "/libpython3."}) {
    if (path.find(pythons) != std::string::npos) return true;
  }
  // What is newer than conda's own records was installed into its prefix by someone else.
  return time_written(file) <= time_written(file.parent_path().parent_path() / "conda-meta");
}

// The files that `pip install FOLDER` put among `packages`: they are the user's own code, unless gridfront's.
std::set<fs::path> installed_from_folders(const fs::path& packages) {
  std::set<fs::path> files;
  std::error_code unreadable;
  for (const fs::path& package : fs::directory_iterator(packages, unreadable)) {
    const fs::path origin = package / "direct_url.json";
    if (package.filename().string().starts_with("gridfront-") || !fs::exists(origin, unreadable)) continue;
    if (read_bytes(origin).find("dir_info") == std::string::npos) continue;
    std::ifstream record(package / "RECORD");
    for (std::string line; std::getline(record, line);)
      files.insert(packages / line.substr(0, line.find(',')));
  }
  return files;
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
    find_program(study_.launcher.front(), study_.home);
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
    std::erase_if(files, [&](const fs::path& file) { return !is_others_package(file); });
    if (!files.empty()) program_hashes_[fmt::format("@{} (its packages)", build.name)] = hash_together(files);
  }
}

void CodeWatch::add_command(const std::string& name, const std::vector<std::string>& command,
                            const std::string& origin) {
  try {
    for (const fs::path& file : code_named_by(command, study_.home)) {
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
    if (!fs::exists(file) || is_of_the_system(file) || (build == nullptr && file == binary_)) continue;
    watch(file);
    if (is_others_package(file)) continue;
    const fs::path real = fs::canonical(file);  // two builds may reach one file through different links
    watch(real);
    if (!users_files.insert(real).second) continue;
    const auto record_as = [&](const std::string& name) {
      if (build == nullptr) return own_hashes_.emplace(name, hash_file(file)).second;
      return program_hashes_.emplace(fmt::format("@{} (its {})", build->name, name), hash_file(file)).second;
    };
    if (!record_as(portable_name(file))) record_as(file.parent_path().filename() / file.filename());
  }
  if (users_files.size() > known) require_old_build_is_old();
}

void CodeWatch::add_recorded(const Hashes& recorded) {
  for (const Build& build : study_.builds) {
    const std::string prefix = fmt::format("@{} (its ", build.name);
    std::vector<fs::path> found;
    for (const auto& [label, hash] : recorded) {
      if (!label.starts_with(prefix) || program_hashes_.contains(label)) continue;
      const std::string name = label.substr(prefix.size(), label.size() - prefix.size() - 1);
      const auto lies_beside = [&](const fs::path& file) {
        return fs::is_regular_file(file.parent_path() / name);
      };
      const Files& known = users_files_[build.name];
      if (const auto file = std::ranges::find_if(known, lies_beside); file != known.end())
        found.push_back(file->parent_path() / name);
    }
    add_loaded(&build, found);
  }
}

// What pip put in place is dated by the day of its install, and there are thousands of such files.
bool CodeWatch::is_others_package(const fs::path& file) {
  if (file.parent_path().filename() == "gridfront" && file.filename().string().starts_with('_')) return true;
  const std::optional<fs::path> packages = packages_around(file);
  if (!packages) return false;
  if (!users_installs_.contains(*packages)) users_installs_[*packages] = installed_from_folders(*packages);
  return !users_installs_[*packages].contains(file);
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
    throw InputError(
        fmt::format("the old and the new build both load {0}, which changed after {1} was written, so both "
                    "would time the new code. Give the old build its own copy of the old {2}; or, if they "
                    "are meant to share it, touch {1}",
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
