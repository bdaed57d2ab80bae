#include "results/environment.hpp"

#include <fmt/core.h>

#include <fstream>
#include <nlohmann/json.hpp>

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
    const Json machines = json.value("machines", Json::object());
    for (const auto& machine : machines.items()) {
      for (const auto& fact : machine.value().items()) {
        const Json& value = fact.value();
        environment.machines[machine.key()][fact.key()] =
            value.is_string() ? value.get<std::string>() : value.dump();
      }
    }
  });
  return environment;
}

std::string merged_environment_json(const std::vector<Folder>& shards,
                                    const std::vector<std::string>& missing) {
  Json merged;
  std::int64_t planned_rows = 0;
  for (const Folder& shard : shards) {
    with_environment(shard, [&](const Json& json) {
      if (merged.is_null()) merged = json;
      planned_rows += json.value("planned_rows", std::int64_t{0});
      merged["machines"].update(json.value("machines", Json::object()));
    });
  }
  merged.erase("shard");
  merged["planned_rows"] = planned_rows;
  if (!missing.empty()) merged["missing_shards"] = missing;
  return merged.dump(2) + '\n';
}

}  // namespace gridfront::bench
