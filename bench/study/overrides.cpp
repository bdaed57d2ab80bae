// Studies that the command line changes or makes up.
#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <numeric>
#include <sstream>

#include "gridfront/generate.hpp"
#include "lists.hpp"
#include "results/folder.hpp"
#include "study/study.hpp"
#include "study/study_values.hpp"
#include "system/machine.hpp"
#include "wording/text.hpp"

namespace gridfront::bench {
namespace {

template <class Parse>
auto parse_list(const std::string& flag, const std::vector<std::string>& arguments, const Parse& parse) {
  std::vector<decltype(parse(flag))> values;
  std::istringstream items(join(arguments, ","));
  for (std::string item; std::getline(items >> std::ws, item, ',');) {
    item.erase(item.find_last_not_of(' ') + 1);
    if (!item.empty()) add_distinct(values, blaming(flag, [&] { return parse(item); }));
  }
  if (values.empty()) throw InputError(flag + " takes at least one value");
  return values;
}

template <class Whole, Whole min, Whole max>
Whole parse_between(const std::string& text) {
  const std::optional<Whole> whole = to_number<Whole>(text);
  if (whole && *whole >= min && *whole <= max) return *whole;
  throw InputError(fmt::format("'{}' is not a whole number from {} to {}", text, min, max));
}

constexpr auto kParseThreads = parse_between<int, 1, kMaxThreads>;
constexpr auto kParseSeed = parse_between<std::uint64_t, 0, std::numeric_limits<std::int64_t>::max()>;

double positive_up_to(double max, const std::string& flag, double value) {
  if (value > 0 && value <= max) return value;
  throw InputError(fmt::format("{} takes a number above 0 and up to {:.0f}, not {}", flag, max, value));
}

void keep_only(Kernel kernel, Study& study) {
  const auto is_for_another = [kernel](const auto& table) { return table.kernel != kernel; };
  std::erase_if(study.workloads, is_for_another);
  std::erase_if(study.externals, is_for_another);
  if (study.workloads.empty()) {
    throw InputError(fmt::format("--kernel: {} has no {} workload", study.file.string(), name_of(kernel)));
  }
}

void replace_sizes(const std::vector<Shape>& sizes, Study& study) {
  bool replaced = false;
  for (Workload& workload : study.workloads) {
    if (workload.generator.empty()) continue;
    workload.sizes = sizes;
    replaced = true;
  }
  if (!replaced) throw InputError("--sizes: every workload of this study is a file, which has its own size");
}

void replace_seeds(const std::vector<std::uint64_t>& seeds, Study& study) {
  bool replaced = false;
  for (Workload& workload : study.workloads) {
    if (workload.seeds.empty()) continue;
    workload.seeds = seeds;
    replaced = true;
  }
  if (!replaced)
    throw InputError("--seeds: every workload of this study is a file with nothing random on it");
}

void set_old_build(const std::string& program, Study& study) {
  if (program.empty()) throw InputError("--against needs a program, but its value is empty");
  const Build old{"old", build_command({program}, study.directory()), "--against"};
  std::erase_if(study.builds, [&](const Build& build) { return build.name == old.name; });
  study.builds.push_back(old);
}

void set_precision(const Overrides& overrides, Study& study) {
  if (overrides.precision)
    study.precision = positive_up_to(kMaxPrecision, "--precision", *overrides.precision);
  if (!overrides.budget_s) return;
  if (!study.precision) throw InputError("--budget limits the search for a precision: add --precision 1");
  study.budget_s = positive_up_to(kMaxSeconds, "--budget", *overrides.budget_s);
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
  if (!overrides.variants.empty()) {
    study.variants_origin = "--variants";
    study.variants = parse_list("--variants", overrides.variants, [&](const std::string& name) {
      return canonical_variant_name(name, study.externals);
    });
  }
  if (!overrides.sizes.empty()) replace_sizes(parse_list("--sizes", overrides.sizes, parse_shape), study);
  if (!overrides.threads.empty()) study.threads = parse_list("--threads", overrides.threads, kParseThreads);
  if (!overrides.seeds.empty()) replace_seeds(parse_list("--seeds", overrides.seeds, kParseSeed), study);
  if (overrides.against) set_old_build(*overrides.against, study);
  set_precision(overrides, study);
  if (const std::string after = written_toml(study); after != before) study.text = after;
}

Study default_study(const Overrides& overrides) {
  const Kernel kernel = overrides.kernel.value();
  // Verdicts count seeds, so a short study gains more from a further seed than from a second round.
  const std::vector<std::uint64_t> seeds{1, 2, 3, 4, 5, 6};
  Study study{
      .title = fmt::format("Every {} generator", name_of(kernel)), .repetitions = 1, .min_time_s = 0.003};
  for (const GeneratorInfo& generator : list_generators()) {
    if (generator.kernel != kernel) continue;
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
