#include "sweep/provenance.hpp"

#include <benchmark/benchmark.h>
#include <fmt/chrono.h>
#include <fmt/format.h>
#include <sys/utsname.h>
#include <unistd.h>

#include <algorithm>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <set>
#include <span>

#include "measure/worker.hpp"
#include "process/process.hpp"
#include "results/hash.hpp"
#include "system/machine.hpp"
#include "wording/text.hpp"

namespace gridfront::bench {
namespace {

utsname system_names() {
  utsname names{};
  uname(&names);
  return names;
}

std::string cpu_model() {
  std::ifstream info("/proc/cpuinfo");
  for (std::string line; std::getline(info, line);) {
    const std::size_t colon = line.find(": ");
    if (line.starts_with("model name") && colon != std::string::npos) return line.substr(colon + 2);
  }
  return system_names().machine;
}

std::string cache_sizes() {
  std::vector<std::string> caches;
  for (const auto& cache : benchmark::CPUInfo::Get().caches) {
    const char* use = cache.type == "Data" ? "d" : cache.type == "Instruction" ? "i" : "";
    caches.push_back(fmt::format("L{}{} {} KiB", cache.level, use, cache.size / 1024));
  }
  return join(caches, ", ");
}

std::string cpu_governor() {
  std::string governor = "unknown";
  std::ifstream("/sys/devices/system/cpu/cpu0/cpufreq/scaling_governor") >> governor;
  return governor;
}

// The system lists its modes with the chosen one in brackets: "always [madvise] never".
std::string huge_page_mode() {
  std::ifstream modes("/sys/kernel/mm/transparent_hugepage/enabled");
  for (std::string mode; modes >> mode;) {
    if (mode.starts_with('[')) return mode.substr(1, mode.size() - 2);
  }
  return "unknown";
}

std::string openmp_settings() {
  std::vector<std::string> settings;
  for (const auto& [name, value] : environment_variables()) {
    if (name.starts_with("OMP_") || name.starts_with("GOMP_") || name.starts_with("KMP_")) {
      settings.push_back(fmt::format("{}={}", name, value));
    }
  }
  std::sort(settings.begin(), settings.end());
  return settings.empty() ? "defaults" : join(settings, " ");
}

// A library's real file name holds its version, so this covers whatever an added variant links, too.
std::string shared_libraries() {
  std::set<std::string> names;
  const std::vector<std::filesystem::path> code = loaded_code();
  for (const std::filesystem::path& library : std::span(code).subspan(1)) {  // the first is the program
    std::error_code removed;
    const std::filesystem::path file = std::filesystem::canonical(library, removed);
    if (!removed) names.insert(file.filename());
  }
  return join({names.begin(), names.end()}, " ");
}

MachineFacts describe_machine(MachineFacts build_facts) {
  const utsname system = system_names();
  const auto memory = static_cast<double>(sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE));
  build_facts.insert({{"program", std::filesystem::read_symlink(kThisProgram).filename()},
                      {"cpu", cpu_model()},
                      {"cores", std::to_string(available_cores())},
                      {"caches", cache_sizes()},
                      {"governor", cpu_governor()},
                      {"memory", format_bytes(memory)},
                      {"huge_pages", huge_page_mode()},
                      {"system", fmt::format("{} {} {}", system.sysname, system.release, system.machine)},
                      {"shared_libraries", shared_libraries()},
                      {"openmp_settings", openmp_settings()}});
  return build_facts;
}

// Tells two like machines apart without giving away their names.
std::string machine_id(const MachineFacts& facts) {
  std::string description = system_names().nodename;
  for (const auto& [name, value] : facts) description += '\n' + name + '=' + value;
  // The letter keeps a spreadsheet from reading an id such as 12e45678 as a number.
  return 'm' + hash_text(description).substr(0, 7);
}

// What git prints, without the newline. Empty where it fails or is missing.
std::string ask_git(const std::filesystem::path& directory, std::vector<std::string> words) {
  words.insert(words.begin(), {"git", "-c", "core.fsmonitor=false"});
  try {
    const ProcessResult run = run_process({.command = words, .directory = directory});
    return run.succeeded() ? run.out.substr(0, run.out.find('\n')) : "";
  } catch (const EnvironmentError&) {
    return "";
  }
}

// A program records its author's commit when it is built. A script has that of its repository, but only if
// git tracks it: a copy, or a program built earlier, may be of any commit.
MachineFacts describe_build(const Build& build, const Plan& plan) {
  MachineFacts facts = plan.offers.at(build.name).facts;
  if (facts.contains("library_compiler")) return facts;
  const std::filesystem::path file = code_named_by(build.command, plan.study.home).back();
  if (ask_git(file.parent_path(), {"ls-files", "--", file.filename().string()}).empty()) return facts;
  const std::string commit = commit_at(file.parent_path());
  if (!commit.empty()) facts.emplace("user_commit", commit);
  return facts;
}

}  // namespace

std::string commit_at(const std::filesystem::path& directory) {
  return ask_git(directory, {"describe", "--always", "--dirty", "--abbrev=12", "--exclude=*"});
}

RecordedEnvironment describe_sweep(const Plan& plan, const CodeWatch& code, MachineFacts build_facts) {
  const Study& study = plan.study;
  RecordedEnvironment environment{
      .binary_hash = hash_file(kThisProgram),
      .planned_rows = plan.row_count(),
      .shard = plan.shard,
      .input_warnings = warnings_of(plan.inputs),
      .precision = study.precision,
      .is_unfinished = study.precision.has_value(),
      .title = study.title,
      .date = fmt::format("{:%Y-%m-%dT%H:%M:%SZ}", fmt::gmtime(std::time(nullptr))),
      .file_hashes = plan.file_hashes,
      .own_hashes = code.own_hashes(),
      .program_hashes = code.program_hashes(),
      .timeout_s = study.timeout_s,
      .min_time_s = study.min_time_s};
  std::string hashed = canonical_toml(study);
  for (const auto& [name, hash] : plan.file_hashes) hashed += hash;
  environment.study_hash = hash_text(hashed);
  for (const Build& build : study.builds) environment.builds[build.name] = describe_build(build, plan);
  const MachineFacts machine = describe_machine(std::move(build_facts));
  environment.machines[machine_id(machine)] = machine;
  return environment;
}

}  // namespace gridfront::bench
