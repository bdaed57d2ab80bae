// Studies that the command line changes or makes up.
#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <sstream>

#include "lists.hpp"
#include "results/folder.hpp"
#include "study/study.hpp"
#include "study/study_values.hpp"
#include "system/machine.hpp"
#include "wording/text.hpp"

namespace gridfront::bench {
namespace {

// An option's values as a study would hold them, so that they are read and refused alike.
TomlValue as_list(const std::string& option, const std::vector<std::string>& arguments) {
  TomlValue list{TomlValue::Type::list, "it", option};
  std::istringstream items(join(arguments, ","));
  for (std::string item; std::getline(items, item, ',');) {
    item = std::string(trimmed(item));
    if (!item.empty()) list.children.push_back({TomlValue::Type::text, "it", option, item});
  }
  return list;
}

TomlValue as_number(const std::string& option, double number) {
  return {TomlValue::Type::number, "it", option, fmt::format("{}", number)};
}

void keep_only(Kernel kernel, Study& study) {
  const auto is_for_another = [kernel](const auto& table) { return table.kernel != kernel; };
  std::erase_if(study.workloads, is_for_another);
  std::erase_if(study.externals, is_for_another);
  if (study.workloads.empty()) {
    throw InputError(fmt::format("--kernel: {} has no {} workload", study.file.string(), name_of(kernel)));
  }
}

// A workload that has no such list takes none. Returns whether any had one.
template <class List>
bool replace_in_workloads(List Workload::*member, const List& list, Study& study) {
  bool replaced = false;
  for (Workload& workload : study.workloads) {
    if ((workload.*member).empty()) continue;
    workload.*member = list;
    replaced = true;
  }
  return replaced;
}

void set_old_build(const std::string& program, Study& study) {
  if (program.empty()) throw InputError("--against needs a program, but its value is empty");
  const Build old{"old", build_command({program}, study.home), "--against"};
  std::erase_if(study.builds, [&](const Build& build) { return build.name == old.name; });
  study.builds.push_back(old);
}

}  // namespace

std::vector<std::string> build_command(std::vector<std::string> words,
                                       const std::filesystem::path& directory) {
  std::filesystem::path program = words.at(0);
  std::error_code not_a_path;
  const bool is_file = program.has_parent_path() || std::filesystem::is_regular_file(program, not_a_path);
  if (is_file && program.is_relative()) {
    if (!directory.empty()) {
      const auto folder = std::filesystem::absolute(program).parent_path();
      program = std::filesystem::proximate(folder, directory) / program.filename();
    }
    words[0] = program.has_parent_path() ? program : "." / program;
  }
  if (is_file && program.extension() == ".py") words.insert(words.begin(), "python3");
  return words;
}

std::vector<int> thread_counts(const Study& study) {
  if (!study.threads.empty()) return study.threads;
  std::vector<int> counts{1};
  add_distinct(counts, std::min(available_cores(), kMaxThreads));
  return counts;
}

std::vector<std::uint64_t> default_seeds() {
  std::vector<std::uint64_t> seeds(kDefaultSeeds);
  std::iota(seeds.begin(), seeds.end(), 1);
  return seeds;
}

void apply_overrides(const Overrides& overrides, Study& study) {
  const std::string before = written_toml(study);
  if (overrides.kernel) keep_only(*overrides.kernel, study);
  if (!overrides.variants.empty()) set_key("variants", as_list("--variants", overrides.variants), study);
  if (!overrides.threads.empty()) set_key("threads", as_list("--threads", overrides.threads), study);
  if (!overrides.sizes.empty() &&
      !replace_in_workloads(&Workload::sizes, read_distinct(as_list("--sizes", overrides.sizes), read_size),
                            study)) {
    throw InputError("--sizes: every workload of this study is a file, which has its own size");
  }
  if (!overrides.seeds.empty() &&
      !replace_in_workloads(&Workload::seeds, read_seeds(as_list("--seeds", overrides.seeds)), study)) {
    throw InputError("--seeds: every workload of this study is a file with nothing random on it");
  }
  if (overrides.against) set_old_build(*overrides.against, study);
  if (overrides.precision) set_key("precision", as_number("--precision", *overrides.precision), study);
  if (overrides.budget_s) {
    if (!study.precision) throw InputError("--budget limits the search for a precision: add --precision 1");
    set_key("budget_s", as_number("--budget", *overrides.budget_s), study);
  }
  if (const std::string after = written_toml(study); after != before) study.text = after;
}

Study default_study(const Overrides& overrides) {
  const Kernel kernel = overrides.kernel.value();
  // Verdicts count seeds, so a short study gains more from a further seed than from a second round.
  const std::vector<std::uint64_t> seeds{1, 2, 3, 4, 5, 6};
  Study study{
      .title = fmt::format("Every {} generator", name_of(kernel)), .repetitions = 1, .min_time_s = 0.003};
  for (const GeneratorInfo& generator : generators_of(kernel)) {
    study.workloads.push_back({.kernel = kernel,
                               .seeds = seeds,
                               .generator = generator.name,
                               .sizes = {{64, 64}, {256, 256}, {1024, 1024}},
                               .origin = "generator " + generator.name});
  }
  if (study.workloads.empty()) {
    throw InputError(
        fmt::format("{} has no generator to make a default study from; write a study that names "
                    "a file, or register a generator",
                    name_of(kernel)));
  }
  apply_overrides(overrides, study);

  // Ample for a linear-time method, and short enough that a quadratic one does not hold the sweep up.
  constexpr double kSecondsPerCell = 0.5 / (1024 * 1024);
  study.timeout_s = 0.5;
  for (const Shape size : study.workloads.front().sizes) {
    study.timeout_s = std::max(study.timeout_s, kSecondsPerCell * static_cast<double>(size.cells()));
  }
  study.text = written_toml(study);
  return study;
}

}  // namespace gridfront::bench
