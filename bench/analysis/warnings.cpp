// The known ways in which a benchmark of these kernels misleads, looked for in the samples.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <sstream>

#include "analysis/analysis.hpp"
#include "gridfront/kernel.hpp"
#include "wording/text.hpp"

namespace gridfront::bench::analysis {
namespace {

constexpr double kFewCellsReached = 0.05;
constexpr double kNoisy = 0.10;
constexpr double kCellsThatAPredictorLearns = 256 * 256;

// Each check returns what it found in one case, or nothing.
using Finding = std::optional<std::string>;

std::string fact_of(const MachineFacts& facts, const std::string& name) {
  const auto found = facts.find(name);
  return found == facts.end() ? std::string() : found->second;
}

// One part of a program: the user's own files, or the gridfront library that they link.
struct Compilation {
  std::string compiler;
  std::string level;     // such as "-O3"
  bool for_cpu = false;  // beyond what every CPU of the architecture has
  bool sanitized = false;

  bool operator==(const Compilation&) const = default;

  bool held_back() const {
    return sanitized || level == "-O0" || level == "-Og" || level == "-O" || level == "-O1";
  }

  std::string text() const {
    std::vector<std::string> parts{compiler, level, for_cpu ? "-march" : "", sanitized ? "-fsanitize" : ""};
    std::erase(parts, "");
    return join(parts, " ");
  }
};

// `prefix` is "library_" or nothing. Of several flags of one kind, the last counts.
Compilation compilation_of(const MachineFacts& facts, const std::string& prefix) {
  Compilation found{fact_of(facts, prefix + "compiler")};
  std::string flags = fact_of(facts, prefix + "flags");
  std::replace(flags.begin(), flags.end(), ';', ' ');
  std::istringstream words(flags);
  for (std::string word; words >> word;) {
    if (word.starts_with("-O")) found.level = word;
    if (word.starts_with("-march=")) found.for_cpu = word != "-march=x86-64" && word != "-march=armv8-a";
    found.sanitized |= word.starts_with("-fsanitize");
  }
  return found;
}

// Older folders have one compiler and one set of flags, which were the library's.
Compilation library_of(const MachineFacts& facts) {
  return compilation_of(facts, facts.contains("library_flags") ? "library_" : "");
}

bool has_debug_code(const MachineFacts& facts) {
  return fact_of(facts, "optimised") == "no" || compilation_of(facts, "").held_back();
}

bool has_debug_library(const MachineFacts& facts) {
  const Compilation library = library_of(facts);
  if (library.held_back()) return true;
  if (!facts.contains("build_type")) return false;
  const std::string type = lower_case(facts.at("build_type"));
  return type == "debug" || (library.level.empty() && type.find("rel") == std::string::npos);
}

std::optional<std::string> warning_about(const std::string& program, const MachineFacts& facts) {
  const bool two_parts = facts.contains("library_flags");
  const Compilation own = compilation_of(facts, "");
  const Compilation library = library_of(facts);
  const bool slow_own = has_debug_code(facts);
  const bool slow_library = has_debug_library(facts);
  if (slow_own || slow_library) {
    const char* part = !two_parts || slow_own == slow_library ? ""
                       : slow_own                             ? "your own code in "
                                                              : "the gridfront library in ";
    return fmt::format(
        "debug build: {}{} is unoptimised or has sanitizers, so its times say little; use a Release build",
        part, program);
  }
  if (own == library || own.level.empty() || own.compiler == "unknown") return std::nullopt;
  return fmt::format(
      "unlike compilers or flags: in {}, your own code was built by {} and the built-in variants by {}, so "
      "speed-ups between them measure that too",
      program, own.text(), library.text());
}

std::vector<std::string> build_warnings(const RecordedEnvironment& environment) {
  std::set<std::string> warnings;
  for (const auto& [id, facts] : environment.machines) {
    if (const auto warning = warning_about("this program", facts)) warnings.insert(*warning);
  }
  for (const auto& [name, facts] : environment.builds) {
    if (const auto warning = warning_about("the build '" + name + "'", facts)) warnings.insert(*warning);
  }
  return {warnings.begin(), warnings.end()};
}

std::int64_t number_for_never(Kernel kernel) {
  const std::vector<Kernel> known = list_kernels();
  return std::find(known.begin(), known.end(), kernel) == known.end() ? -1 : describe(kernel).never;
}

Finding noisy_run(const Case& measured) {
  std::vector<double> noises;
  for (const Entry& entry : measured.entries) {
    if (entry.timing_noise) noises.push_back(*entry.timing_noise);
  }
  if (noises.empty() || median(noises) <= kNoisy) return std::nullopt;
  return fmt::format("{:.0f}%", 100 * median(noises));
}

// This needs no second round to show, as noise does.
Finding kept_waiting(const Case& measured) {
  const Entry& worst = *std::ranges::max_element(measured.entries, {}, &Entry::waiting_share);
  if (!worst.waiting_share) return std::nullopt;
  return fmt::format("{} ran for {:.0f}% of its time", worst.who.label(), 100 * (1 - *worst.waiting_share));
}

// An `ok` row of MPI has a note only where its ranks had fewer cores than threads.
Finding ranks_short_of_threads(const Case& measured) {
  for (const Entry& entry : measured.entries) {
    if (entry.who.kind != Kind::mpi || !entry.ok()) continue;
    const int used = entry.threads_used.value_or(entry.who.threads);
    if (used < entry.who.threads) return fmt::format("{} used {} a rank", entry.who.label(), used);
    if (!entry.note.empty()) return entry.who.label() + " had too few cores";
  }
  return std::nullopt;
}

Finding threads_beyond_those_asked(const Case& measured) {
  for (const Entry& entry : measured.entries) {
    if (entry.threads_used > entry.who.threads)
      return fmt::format("{} used {}", entry.who.label(), *entry.threads_used);
  }
  return std::nullopt;
}

Finding duplicate_rows(const Case& measured) {
  int count = 0;
  for (const Entry& entry : measured.entries) count += entry.duplicate_rows;
  if (count == 0) return std::nullopt;
  return fmt::format("{} left out", count);
}

Finding replayed_small_grid(const Case& measured) {
  const bool replayed = std::any_of(measured.entries.begin(), measured.entries.end(), [](const Entry& entry) {
    return entry.replayed && entry.who.in_process();
  });
  if (!replayed || measured.cells() >= kCellsThatAPredictorLearns) return std::nullopt;
  return fmt::format("{} cells", measured.cells());
}

Finding too_few_samples(const Case& measured) {
  for (const Entry& entry : measured.entries) {
    if (!entry.ok() || entry.seconds.low) continue;
    const std::size_t units =
        measured.by_round() ? entry.timings.begin()->second.size() : entry.timings.size();
    return counted(units, measured.by_round() ? "round" : "seed");
  }
  return std::nullopt;
}

struct Check {
  Finding (*look)(const Case&);
  std::string_view warning;
};

constexpr std::array kChecks{
    Check{degenerate_input, "degenerate input: little work is done, so cells per second flatters"},
    Check{noisy_run, "noisy run: rounds on one input differ by over 10%; is the machine busy?"},
    Check{kept_waiting,
          "busy machine: these times are partly waiting for a core; an entry that was pre-empted gets no "
          "verdict"},
    Check{ranks_short_of_threads,
          "fewer threads than asked: where the launcher binds each rank to one core, as mpirun does, pass it "
          "--bind-to none"},
    Check{threads_beyond_those_asked,
          "more threads than asked: a variant that starts threads must set `.parallel`, and use at most "
          "`context.threads`"},
    Check{duplicate_rows,
          "duplicate rows: samples.csv has the same variant, input and round more than once, and only one "
          "counts"},
    Check{replayed_small_grid,
          "small grid: the branch predictor learns a grid under 256×256 that is replayed"},
    Check{too_few_samples, "too few samples: a verdict needs 3 seeds, or one input and 3 rounds"},
};
static_assert(kMinUnits == 3, "the warning above names the number");

Finding more_threads_than_cores(const std::vector<Case>& cases, const RecordedEnvironment& environment) {
  std::set<std::string> found;
  for (const auto& [id, facts] : environment.machines) {
    const std::int64_t cores = to_number<std::int64_t>(fact_of(facts, "cores")).value_or(0);
    std::int64_t most = 0;
    for (const auto& [measured, entry] : rows_of(cases)) {
      const bool ran_here = entry->machines.contains(id) || entry->machines.contains("");
      if (ran_here && entry->ok()) most = std::max(most, entry->who.workers());
    }
    if (cores > 0 && most > cores) found.insert(fmt::format("{} on {}", most, cores));
  }
  if (found.empty()) return std::nullopt;
  return "more threads than cores: up to " + first_few({found.begin(), found.end()}) +
         ", so those rows time the scheduler";
}

Finding outdated_entries(const std::vector<Case>& cases) {
  std::set<std::string> found;
  for (const auto& [measured, entry] : rows_of(cases)) {
    if (entry->outdated) found.insert(entry->who.shown());
  }
  if (found.empty()) return std::nullopt;
  return "two binaries: the program was rebuilt before --extend, and the earlier one gave times for " +
         first_few({found.begin(), found.end()});
}

Finding unlike_machines(const RecordedEnvironment& environment) {
  std::set<std::string> kinds;
  for (const auto& [id, facts] : environment.machines) {
    kinds.insert(fmt::format("{}, {} cores", fact_of(facts, "cpu"), fact_of(facts, "cores")));
  }
  if (kinds.size() < 2) return std::nullopt;
  return "unlike machines: speed-ups stay paired, but times and growth mix " +
         first_few({kinds.begin(), kinds.end()});
}

Finding missing_shards(const RecordedEnvironment& environment) {
  if (environment.shard && environment.shard->count > 1) {
    return fmt::format("part of a study: this is shard {}/{}; join the shards with merge",
                       environment.shard->index, environment.shard->count);
  }
  if (environment.missing_shards.empty()) return std::nullopt;
  return "part of a study: it was merged without shard " + first_few(environment.missing_shards);
}

}  // namespace

std::optional<std::string> unfinished_warning(const std::vector<Case>& cases,
                                              const RecordedEnvironment& environment) {
  std::int64_t rows = 0;
  for (const auto& [measured, entry] : rows_of(cases)) rows += entry->rows;
  if (rows >= environment.planned_rows) {
    if (!environment.is_unfinished) return std::nullopt;
    return "unfinished sweep: it was stopped on the way to its precision; finish it with --resume";
  }
  return fmt::format("unfinished sweep: it has {} of {} rows; finish it with --resume", rows,
                     environment.planned_rows);
}

MachineFacts facts_of_build(const RecordedEnvironment& environment, const std::string& build) {
  if (!build.empty())
    return environment.builds.contains(build) ? environment.builds.at(build) : MachineFacts();
  return environment.machines.empty() ? MachineFacts() : environment.machines.begin()->second;
}

MachineFacts facts_of_machines(const RecordedEnvironment& environment) {
  std::map<std::string, std::set<std::string>> values;
  for (const auto& [id, facts] : environment.machines) {
    for (const auto& [name, value] : facts) values[name].insert(value);
  }
  MachineFacts merged;
  for (const auto& [name, all] : values) merged[name] = join({all.begin(), all.end()}, " / ");
  return merged;
}

std::optional<std::int64_t> fewest_cores(const RecordedEnvironment& environment) {
  std::optional<std::int64_t> fewest;
  for (const auto& [id, facts] : environment.machines) {
    if (const auto cores = to_number<std::int64_t>(fact_of(facts, "cores")))
      fewest = std::min(*cores, fewest.value_or(*cores));
  }
  return fewest;
}

bool is_debug_build(const MachineFacts& facts) { return has_debug_code(facts) || has_debug_library(facts); }

std::optional<std::string> degenerate_input(const Case& measured) {
  const std::int64_t never = number_for_never(measured.workload.kernel);
  for (const auto& [seed, facts] : measured.inputs) {
    const std::string which = seed ? fmt::format("seed {} ", *seed) : "";
    // An iceberg that melts away whole also gives 0, but only after real work.
    const bool at_once = facts.answer == 0 ? facts.steps.value_or(0) <= 1 : facts.answer == never;
    if (measured.workload.task == Task::answer && at_once)
      return fmt::format("{}has the answer {}", which, *facts.answer);
    const double share = static_cast<double>(facts.cells_reached.value_or(0)) / measured.cells();
    if (facts.cells_reached && share < kFewCellsReached) {
      return fmt::format("{}reaches {:.2g}% of its cells", which, 100 * share);
    }
  }
  return std::nullopt;
}

std::vector<std::string> find_warnings(const std::vector<Case>& cases,
                                       const RecordedEnvironment& environment) {
  std::vector<std::string> warnings = build_warnings(environment);
  warnings.insert(warnings.end(), environment.input_warnings.begin(), environment.input_warnings.end());
  for (const Finding& finding : {outdated_entries(cases), more_threads_than_cores(cases, environment),
                                 unlike_machines(environment), missing_shards(environment)}) {
    if (finding) warnings.push_back(*finding);
  }
  for (const Check& check : kChecks) {
    std::vector<std::string> found;
    for (const Case& measured : cases) {
      if (const Finding finding = check.look(measured))
        found.push_back(measured.label() + " (" + *finding + ")");
    }
    if (found.empty()) continue;
    warnings.push_back(fmt::format("{}{} In {} of {} cases: {}", check.warning,
                                   check.warning.ends_with('?') ? "" : ".", found.size(), cases.size(),
                                   first_few(found)));
  }
  return warnings;
}

std::string first_few(const std::vector<std::string>& items, std::size_t most) {
  std::vector<std::string> shown = items;
  shown.resize(std::min(most, items.size()));
  if (items.size() > most) shown.push_back(fmt::format("and {} more", items.size() - most));
  return join(shown, "; ");
}

}  // namespace gridfront::bench::analysis
