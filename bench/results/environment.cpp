#include "results/environment.hpp"

#include <fmt/format.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "study/lists.hpp"

namespace gridfront::bench {
namespace {

using Json = nlohmann::json;

// Hands the folder's environment.json to `use`, and turns any fault in it into an InputError.
template <class Use>
void with_environment(const Folder& folder, Use use) {
  std::ifstream in(folder.environment());
  if (!in) return;
  try {
    const Json json = Json::parse(in);
    const auto version = json.value("format_version", std::int64_t{kFormatVersion});
    if (version > kFormatVersion) {
      throw InputError(
          fmt::format("{} has format version {}, and this gridfront reads up to {}; use a newer one",
                      folder.root.string(), version, kFormatVersion));
    }
    use(json);
  } catch (const Json::exception& error) {
    const std::string_view cause = error.what();
    throw InputError(
        fmt::format("{}: {}", folder.environment().string(), cause.substr(cause.find("] ") + 2)));
  }
}

std::map<std::string, MachineFacts> facts_by_name(const Json& json) {
  std::map<std::string, MachineFacts> facts;
  for (const auto& owner : json.items()) {
    for (const auto& fact : owner.value().items()) {
      const Json& value = fact.value();
      facts[owner.key()][fact.key()] = value.is_string() ? value.get<std::string>() : value.dump();
    }
  }
  return facts;
}

}  // namespace

void require_known_format(const Folder& folder) {
  with_environment(folder, [](const Json&) {});
}

RecordedEnvironment read_environment(const Folder& folder) {
  RecordedEnvironment environment;
  with_environment(folder, [&](const Json& json) {
    environment.study_hash = json.value("study_hash", "");
    environment.binary_hash = json.value("binary_hash", "");
    environment.planned_rows = json.value("planned_rows", std::int64_t{0});
    if (json.contains("shard")) {
      environment.shard = {json["shard"].at("index").get<int>(), json["shard"].at("count").get<int>()};
    }
    environment.missing_shards = json.value("missing_shards", std::vector<std::string>());
    environment.machines = facts_by_name(json.value("machines", Json::object()));
    environment.builds = facts_by_name(json.value("builds", Json::object()));
    environment.input_warnings = json.value("input_warnings", std::vector<std::string>());
    environment.is_unfinished = json.value("unfinished", false);
    if (json.contains("precision")) environment.precision = json["precision"].get<double>();
    for (const Json& run : json.value("runs", Json::array())) {
      environment.run_binaries[run.at("run").get<int>()] = run.at("binary_hash").get<std::string>();
    }
    environment.title = json.value("title", "");
  });
  return environment;
}

std::string merged_environment_json(const std::vector<Folder>& shards,
                                    const std::vector<std::string>& missing) {
  Json merged;
  std::int64_t planned_rows = 0;
  std::vector<std::string> warnings;
  for (const Folder& shard : shards) {
    with_environment(shard, [&](const Json& json) {
      if (merged.is_null()) merged = json;
      if (json.value("unfinished", false)) merged["unfinished"] = true;
      planned_rows += json.value("planned_rows", std::int64_t{0});
      merged["machines"].update(json.value("machines", Json::object()));
      for (const std::string& warning : json.value("input_warnings", std::vector<std::string>())) {
        add_distinct(warnings, warning);
      }
    });
  }
  merged.erase("shard");
  merged["planned_rows"] = planned_rows;
  if (!warnings.empty()) merged["input_warnings"] = warnings;
  if (!missing.empty()) merged["missing_shards"] = missing;
  return merged.dump(2) + '\n';
}

}  // namespace gridfront::bench
