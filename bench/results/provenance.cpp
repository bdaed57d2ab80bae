#include "results/provenance.hpp"

#include <fmt/format.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "measure/programs.hpp"
#include "process/process.hpp"
#include "results/hash.hpp"
#include "study/lists.hpp"

namespace gridfront::bench {
namespace {

using Hashes = std::map<std::string, std::string>;

bool is_named_like_a_script(const std::filesystem::path& file) {
  const std::vector<std::string> endings{".py", ".sh", ".js", ".jar", ".rb", ".pl", ".jl", ".lua", ".R"};
  return contains(endings, file.extension().string());
}

// In ["python3", "-u", "mine.py"] it is the script that matters. Other files among the arguments may be
// outputs.
std::string hash_command(const std::vector<std::string>& command, const std::filesystem::path& directory) {
  const std::filesystem::path program = find_program(command.front(), directory);
  const bool is_from_path = command.front().find('/') == std::string::npos;
  std::string hashes = is_from_path ? "" : hash_file(program);
  for (std::size_t i = 1; i < command.size(); ++i) {
    std::error_code not_a_path;
    const bool may_be_script = (is_from_path && i == 1) || is_named_like_a_script(command[i]);
    if (may_be_script && std::filesystem::is_regular_file(directory / command[i], not_a_path)) {
      hashes += hash_file(directory / command[i]);
    }
  }
  return hashes.empty() ? hash_file(program) : hashes;
}

Hashes hash_programs(const Study& study) {
  Hashes hashes;
  const auto add = [&](const std::string& name, const auto& table) {
    try {
      hashes[name] = hash_command(table.command, study.directory());
    } catch (const EnvironmentError& error) {
      throw EnvironmentError(table.origin + ": " + error.what());
    }
  };
  for (const External& external : study.externals) {
    add(fmt::format("{} ({})", external.name, name_of(external.kernel)), external);
  }
  for (const Build& build : study.builds) add('@' + build.name, build);
  if (!study.ranks.empty()) {
    find_program(study.launcher.front(), study.directory());
    const std::filesystem::path program = find_mpi_program();
    hashes[program.filename()] = hash_file(program);
  }
  return hashes;
}

std::optional<std::string> first_changed(const Hashes& before, const Hashes& now) {
  for (const auto& [name, hash] : now) {
    if (before.contains(name) && before.at(name) != hash) return name;
  }
  return std::nullopt;
}

std::string in_words(std::optional<Shard> shard) {
  return shard ? fmt::format("shard {}/{}", shard->index, shard->count) : "the whole study";
}

}  // namespace

Provenance provenance_of(const Plan& plan) {
  Provenance provenance{.binary_hash = hash_file(kThisProgram),
                        .planned_rows = plan.row_count(),
                        .shard = plan.shard,
                        .program_hashes = hash_programs(plan.study),
                        .input_warnings = warnings_of(plan.inputs),
                        .precision = plan.study.precision,
                        .is_unfinished = plan.study.precision.has_value(),
                        .timeout_s = plan.study.timeout_s,
                        .min_time_s = plan.study.min_time_s,
                        .title = plan.study.title};
  std::string study = canonical_toml(plan.study);
  for (const auto& [name, file] : plan.files) study += provenance.file_hashes[name] = hash_file(file);
  provenance.study_hash = hash_text(study);
  return provenance;
}

std::string environment_json(const Provenance& provenance) {
  nlohmann::json json{{"format_version", provenance.has_several_runs ? 2 : 1},
                      {"study_hash", provenance.study_hash},
                      {"binary_hash", provenance.binary_hash},
                      {"planned_rows", provenance.planned_rows},
                      {"machines", provenance.machines}};
  if (const auto& shard = provenance.shard)
    json["shard"] = {{"index", shard->index}, {"count", shard->count}};
  if (!provenance.file_hashes.empty()) json["file_hashes"] = provenance.file_hashes;
  if (!provenance.program_hashes.empty()) json["program_hashes"] = provenance.program_hashes;
  if (!provenance.builds.empty()) json["builds"] = provenance.builds;
  if (!provenance.input_warnings.empty()) json["input_warnings"] = provenance.input_warnings;
  if (provenance.precision) json["precision"] = *provenance.precision;
  if (provenance.is_unfinished) json["unfinished"] = true;
  if (provenance.timeout_s) json["timeout_s"] = *provenance.timeout_s;
  if (provenance.min_time_s) json["min_time_s"] = *provenance.min_time_s;
  if (!provenance.title.empty()) json["title"] = provenance.title;
  for (const auto& [run, binary_hash] : provenance.run_binaries) {
    json["runs"].push_back({{"run", run}, {"binary_hash", binary_hash}});
  }
  return json.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

Provenance read_provenance(const Folder& folder) {
  const RecordedEnvironment recorded = read_environment(folder);
  Provenance provenance{.study_hash = recorded.study_hash,
                        .binary_hash = recorded.binary_hash,
                        .machines = recorded.machines,
                        .builds = recorded.builds,
                        .run_binaries = recorded.run_binaries,
                        .precision = recorded.precision};
  if (recorded.shard) provenance.shard = Shard{recorded.shard->index, recorded.shard->count};
  try {
    const auto json = nlohmann::json::parse(std::ifstream(folder.environment()));
    provenance.file_hashes = json.value("file_hashes", Hashes{});
    provenance.program_hashes = json.value("program_hashes", Hashes{});
    if (json.contains("timeout_s")) provenance.timeout_s = json["timeout_s"].get<double>();
    if (json.contains("min_time_s")) provenance.min_time_s = json["min_time_s"].get<double>();
  } catch (const nlohmann::json::exception&) {
    throw InputError(folder.environment().string() + " is missing or damaged");
  }
  return provenance;
}

std::optional<std::string> first_replacement(const Provenance& before, const Provenance& now) {
  if (const auto file = first_changed(before.file_hashes, now.file_hashes)) {
    return "the input file " + *file + " has changed";
  }
  Hashes users_programs = now.program_hashes;
  users_programs.erase("gridfront-mpi");  // it is rebuilt along with gridfront
  if (const auto program = first_changed(before.program_hashes, users_programs)) {
    return "the program " + *program + " has changed";
  }
  return std::nullopt;
}

std::optional<std::string> first_difference(const Provenance& before, const Provenance& now) {
  if (before.shard != now.shard) return "it holds " + in_words(before.shard) + ", not " + in_words(now.shard);
  if (auto replaced = first_replacement(before, now)) return replaced;
  if (const auto program = first_changed(before.program_hashes, now.program_hashes)) {
    return "the program " + *program + " has changed";
  }
  for (const auto& [name, hash] : now.file_hashes) {
    if (!before.file_hashes.contains(name)) return "the input file " + name + " is new; --extend adds it";
  }
  if (before.binary_hash != now.binary_hash) {
    return fmt::format("the binary has changed: its hash was {} and is now {}", before.binary_hash,
                       now.binary_hash);
  }
  if (before.study_hash != now.study_hash) return "the study has changed since its rows were measured";
  return std::nullopt;
}

}  // namespace gridfront::bench
