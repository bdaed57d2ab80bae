#include "results/environment.hpp"

#include <fmt/format.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "io/atomic_file.hpp"

namespace gridfront::bench {
namespace {

using Json = nlohmann::json;

// The newest that this program reads.
constexpr int kFormatVersion = 3;

// A folder gets a later version only where an older gridfront would misread it. A reader of 1 would pair rows
// of several runs as if they took turns, and a reader of 2 would count rows that have been measured again.
int format_version_of(const RecordedEnvironment& environment) {
  if (environment.first_current_run > 1) return 3;
  return environment.has_several_runs ? 2 : 1;
}

// Calls visit(key, member) for each member that is stored as it is.
void for_each_plain_key(auto& environment, const auto& visit) {
  visit("study_hash", environment.study_hash);
  visit("binary_hash", environment.binary_hash);
  visit("planned_rows", environment.planned_rows);
  visit("missing_shards", environment.missing_shards);
  visit("input_warnings", environment.input_warnings);
  visit("precision", environment.precision);
  visit("unfinished", environment.is_unfinished);
  visit("title", environment.title);
  visit("date", environment.date);
  visit("study_commit", environment.study_commit);
  visit("file_hashes", environment.file_hashes);
  visit("own_hashes", environment.own_hashes);
  visit("program_hashes", environment.program_hashes);
  visit("timeout_s", environment.timeout_s);
  visit("min_time_s", environment.min_time_s);
}

void read_key(const Json& json, auto& member) { json.get_to(member); }
void read_key(const Json& json, std::optional<double>& member) { member = json.get<double>(); }

Json key_value(const auto& member) { return member; }
Json key_value(const std::optional<double>& member) { return *member; }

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

RecordedEnvironment environment_of(const Json& json) {
  RecordedEnvironment environment;
  for_each_plain_key(environment, [&](const char* key, auto& member) {
    if (json.contains(key)) read_key(json[key], member);
  });
  if (json.contains("shard")) {
    environment.shard = {json["shard"].at("index").get<int>(), json["shard"].at("count").get<int>()};
  }
  environment.machines = facts_by_name(json.value("machines", Json::object()));
  environment.builds = facts_by_name(json.value("builds", Json::object()));
  for (const Json& run : json.value("runs", Json::array())) {
    environment.run_binaries[run.at("run").get<int>()] = run.at("binary_hash").get<std::string>();
  }
  environment.has_several_runs = json.value("format_version", 1) > 1;
  environment.first_current_run = json.value("first_current_run", 1);
  return environment;
}

}  // namespace

std::optional<std::string> first_changed(const Hashes& before, const Hashes& now) {
  for (const auto& [name, hash] : now) {
    if (before.contains(name) && before.at(name) != hash) return name;
  }
  return std::nullopt;
}

std::optional<std::string> changed_own_code(const RecordedEnvironment& before,
                                            const RecordedEnvironment& now) {
  if (before.binary_hash != now.binary_hash) return "the binary";
  return first_changed(before.own_hashes, now.own_hashes);
}

std::optional<std::string> changed_code(const RecordedEnvironment& before, const RecordedEnvironment& now) {
  if (const auto program = first_changed(before.program_hashes, now.program_hashes)) {
    return "the program " + *program;
  }
  return changed_own_code(before, now);
}

RecordedEnvironment read_environment(const Folder& folder) {
  std::ifstream in(folder.environment());
  if (!in) return {};
  try {
    const Json json = Json::parse(in);
    const auto version = json.value("format_version", std::int64_t{1});
    if (version > kFormatVersion) {
      throw InputError(
          fmt::format("{} has format version {}, and this gridfront reads up to {}; use a newer one",
                      folder.root.string(), version, kFormatVersion));
    }
    return environment_of(json);
  } catch (const Json::exception& error) {
    const std::string_view cause = error.what();
    throw InputError(
        fmt::format("{}: {}", folder.environment().string(), cause.substr(cause.find("] ") + 2)));
  }
}

void write_environment(const Folder& folder, const RecordedEnvironment& environment) {
  Json json{{"format_version", format_version_of(environment)},
            {"planned_rows", environment.planned_rows},
            {"machines", environment.machines}};
  for_each_plain_key(environment, [&]<class Member>(const char* key, const Member& member) {
    if (member != Member{}) json[key] = key_value(member);
  });
  if (const auto& shard = environment.shard)
    json["shard"] = {{"index", shard->index}, {"count", shard->count}};
  if (!environment.builds.empty()) json["builds"] = environment.builds;
  for (const auto& [run, binary_hash] : environment.run_binaries) {
    json["runs"].push_back({{"run", run}, {"binary_hash", binary_hash}});
  }
  if (environment.first_current_run > 1) json["first_current_run"] = environment.first_current_run;
  write_file_atomically(folder.environment(),
                        json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n');
}

Recording read_recording(const Folder& folder) {
  Recording recording{.environment = read_environment(folder)};
  recording.samples = read_samples(folder.samples());
  std::erase_if(recording.samples,
                [&](const Sample& row) { return row.run < recording.environment.first_current_run; });
  if (recording.environment.first_current_run == 1) return recording;
  // A machine's facts include the build's, so those of a replaced program must go with its rows.
  std::erase_if(recording.environment.machines, [&](const auto& machine) {
    return std::ranges::count(recording.samples, machine.first, &Sample::machine) == 0;
  });
  return recording;
}

}  // namespace gridfront::bench
