#include "sweep/reproduce.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <set>

#include "lists.hpp"
#include "study/study_files.hpp"
#include "system/machine.hpp"
#include "wording/text.hpp"

namespace gridfront::bench {
namespace {

// The values of one fact over the folder's machines.
std::vector<std::string> recorded_fact(const RecordedEnvironment& environment, const std::string& name) {
  std::vector<std::string> values;
  for (const auto& [id, facts] : environment.machines) {
    if (facts.contains(name)) add_distinct(values, facts.at(name));
  }
  return values;
}

std::string program_that_offers(const VariantName& name, const RecordedEnvironment& environment) {
  const std::vector<std::string> programs = recorded_fact(environment, "program");
  const bool is_peer = name.base == "opencv" || name.base == "boost-bfs";
  if (programs.empty()) return is_peer ? "gridfront-peers" : "the program that made the folder";
  std::vector<std::string> commits = recorded_fact(environment, "user_commit");
  if (commits.empty()) commits = recorded_fact(environment, "commit");
  return programs.front() + (commits.empty() ? "" : " at commit " + commits.front());
}

// Why this program cannot run a row's variant. Empty where it can, or where another program ran it.
std::string obstacle_to(Kernel kernel, const std::string& text, Kind kind, const Registry& registry) {
  if (kind == Kind::external || kind == Kind::mpi) return "";
  const VariantName name = parse_variant_name(text);
  if (!name.build.empty()) return "";
  const Variant* variant = registry.find(kernel, name.base);
  if (variant == nullptr) return fmt::format("this program has no {} variant {}", name_of(kernel), name.base);
  try {
    name.values_for(variant->parameters);
    return "";
  } catch (const InputError& error) {
    return fmt::format("{} is no longer offered: {}", text, error.what());
  }
}

// The folder's variants, since a study that names none meant those of the program that ran it.
struct FoldersVariants {
  std::vector<std::string> names;    // that this program can run
  std::vector<std::string> retired;  // for each setting of a knob that it has no more, why
  std::vector<std::string> lacking;  // for each variant that it lacks, the program that has it
};

FoldersVariants variants_of(const Recording& recording, const Registry& registry) {
  FoldersVariants variants;
  for (const Sample& row : recording.samples) {
    const std::string obstacle = obstacle_to(row.kernel, row.variant, row.kind, registry);
    if (obstacle.empty()) {
      add_distinct(variants.names, row.variant);
    } else if (const VariantName name = parse_variant_name(row.variant);
               registry.find(row.kernel, name.base) != nullptr) {
      add_distinct(variants.retired, obstacle);
    } else {
      add_distinct(variants.lacking,
                   fmt::format("{}; {} has it", obstacle, program_that_offers(name, recording.environment)));
    }
  }
  return variants;
}

// More threads than cores would measure something else, unless that is what the folder measured too.
void keep_to_the_cores(const Recording& recording, Study& study) {
  std::set<int> threads;
  for (const Sample& row : recording.samples) {
    if (row.kind != Kind::serial) threads.insert(row.threads);
  }
  if (study.threads.empty()) study.threads.assign(threads.begin(), threads.end());
  const int cores = available_cores();
  if (recorded_fact(recording.environment, "cores") == std::vector{std::to_string(cores)}) return;
  const auto is_too_many = [&](int count) { return count > cores; };
  if (std::erase_if(study.threads, is_too_many) + std::erase_if(study.ranks, is_too_many) == 0) return;
  std::cerr << fmt::format("left out: whatever needs more than this machine's {}\n", counted(cores, "core"));
  if (study.threads.empty()) study.threads = {1};
  for (const Sample& row : recording.samples) {
    if (row.kind == Kind::mpi && study.ranks.empty()) std::erase(study.variants, row.variant);
  }
}

// A guess is safe for an input, which has a hash, but a program of the same name may be another.
std::vector<std::filesystem::path> folders_to_search(const Folder& folder, const Study& study,
                                                     const RepeatOptions& options) {
  std::vector<std::filesystem::path> folders = options.search;
  if (commands_of(study).empty()) {
    folders.push_back(std::filesystem::canonical(folder.root).parent_path());
    folders.push_back(std::filesystem::current_path());
  }
  return folders;
}

std::string as_list(const std::string& heading, const std::vector<std::string>& lines) {
  return heading + "\n  " + join(lines, "\n  ");
}

// The program that has the lacking variants may also have added a kernel that the study names.
Study study_of(const Folder& folder, const std::vector<std::string>& lacking) {
  try {
    return read_study(folder.study());
  } catch (const InputError& error) {
    if (lacking.empty()) throw;
    throw InputError(
        as_list(fmt::format("{}\nUse the program that has these variants:", error.what()), lacking));
  }
}

}  // namespace

Study study_to_repeat(const Folder& folder, const Recording& recording, const Registry& registry,
                      const RepeatOptions& options) {
  const auto [variants, retired, lacking] = variants_of(recording, registry);
  for (const std::string& line : retired) std::cerr << "left out: " + line + '\n';
  if (variants.empty()) {
    throw InputError(
        as_list("none of the folder's variants can be measured:", lacking.empty() ? retired : lacking));
  }
  Study study = study_of(folder, lacking);
  study.variants = variants;
  keep_to_the_cores(recording, study);
  for (Workload& workload : study.workloads)
    workload.map.as_is = !workload.files.empty();  // hashes vouch for them
  const std::vector<std::string> missing =
      locate(study, recording.environment.file_hashes, folders_to_search(folder, study, options));
  study.text = written_toml(study);

  std::vector<std::string> obstacles;
  if (!missing.empty())
    obstacles.push_back(as_list("Name a folder that has these with --search DIR:", missing));
  if (!lacking.empty() && !options.skip_missing) {
    obstacles.push_back(as_list("Use the program that has these variants, or add --skip-missing:", lacking));
  }
  const std::vector<std::string> commands = commands_of(study);
  if (!commands.empty() && !options.run_commands) {
    obstacles.push_back(
        as_list("The study runs these commands. If you trust them, add --run-commands:", commands));
  }
  if (!obstacles.empty()) {
    throw InputError(
        fmt::format("cannot reproduce {} yet.\n{}", folder.root.string(), join(obstacles, "\n")));
  }
  for (const std::string& line : lacking) std::cerr << "left out: " + line + '\n';
  for (const std::string& command : commands) std::cerr << "running: " + command + '\n';
  return study;
}

void name_variants_left_out(analysis::Claims& claims, const Registry& registry) {
  for (analysis::Claim& claim : claims.all) {
    for (const analysis::ContenderId& who : {claim.other, claim.subject}) {
      const std::string obstacle = obstacle_to(claim.workload.kernel, who.variant, who.kind, registry);
      if (!obstacle.empty()) claim.reason = obstacle;
    }
  }
}

}  // namespace gridfront::bench
