// Turns a study file into a Study.
#include <fmt/format.h>

#include "io/text_file.hpp"
#include "study/study.hpp"
#include "study/study_keys.hpp"
#include "study/variant_list.hpp"
#include "wording/text.hpp"

namespace gridfront::bench {
namespace {

constexpr int kMaxRepetitions = 100'000;
constexpr int kMaxRanks = 1'000'000;

std::vector<int> read_counts(const TomlValue& list, int max) {
  return read_distinct(list, [&](const TomlValue& item) { return static_cast<int>(item.whole(1, max)); });
}

double read_positive(const TomlValue& value, std::string_view unit, double max) {
  const double number = value.number();
  if (number <= 0 || number > max)
    value.fail_expecting(fmt::format("{} above 0 and up to {:.0f}", unit, max));
  return number;
}

double read_seconds(const TomlValue& value) { return read_positive(value, "seconds", kMaxSeconds); }

Task read_task(const TomlValue& value) { return parse_task(read_choice(value, "task", {"answer", "field"})); }

std::vector<std::string> read_command(const TomlValue& value) {
  if (value.type == TomlValue::Type::text && value.text().find(' ') != std::string::npos) {
    value.fail(value.key + R"( runs with no shell: write its words as a list, such as ["python3", "a.py"])");
  }
  std::vector<std::string> words;
  for (const TomlValue& word : value.items()) {
    words.push_back(word.type == TomlValue::Type::number ? word.scalar : word.text());
  }
  if (words.front().empty()) value.fail(value.key + " starts with an empty word");
  return words;
}

External read_external(const TomlValue& table) {
  refuse_study_keys(table);
  table.allow_keys({"name", "kernel", "command", "parallel"}, "external key");
  const TomlValue* parallel = table.find("parallel");
  return {.name = read_name(table.require("name")),
          .kernel = read_kernel(table.require("kernel")),
          .command = read_command(table.require("command")),
          .origin = table.origin,
          .parallel = parallel != nullptr && parallel->boolean()};
}

Build read_build(const TomlValue& table, const std::vector<Build>& earlier) {
  refuse_study_keys(table);
  table.allow_keys({"name", "program"}, "build key");
  const TomlValue& name = table.require("name");
  Build build{read_name(name), read_command(table.require("program")), table.origin};
  require_plain_name(build.name, fmt::format("{}: build '{}'", name.origin, build.name));
  for (const Build& other : earlier) {
    if (other.name == build.name) name.fail("two builds are named '" + build.name + "'");
  }
  return build;
}

void read_settings(const TomlValue& root, Study& study) {
  if (const TomlValue* value = root.find("title")) study.title = value->text();
  if (const TomlValue* value = root.find("variants")) {
    study.variants = read_variant_list(*value, study.externals);
    study.variants_origin = value->origin;
  }
  if (const TomlValue* value = root.find("threads")) study.threads = read_counts(*value, kMaxThreads);
  if (const TomlValue* value = root.find("tasks")) study.tasks = read_distinct(*value, read_task);
  if (const TomlValue* value = root.find("repetitions")) {
    study.repetitions = static_cast<int>(value->whole(1, kMaxRepetitions));
  }
  if (const TomlValue* value = root.find("timeout_s")) study.timeout_s = read_seconds(*value);
  if (const TomlValue* value = root.find("min_time_s")) study.min_time_s = read_seconds(*value);
  if (const TomlValue* value = root.find("precision")) {
    study.precision = read_positive(*value, "a percentage", kMaxPrecision);
  }
  if (const TomlValue* value = root.find("budget_s")) study.budget_s = read_seconds(*value);
  if (const TomlValue* value = root.find("counters")) study.counters = read_distinct(*value, read_name);
  if (const TomlValue* value = root.find("forecast")) study.forecast = read_counts(*value, kMaxThreads);
  if (const TomlValue* value = root.find("ranks")) study.ranks = read_counts(*value, kMaxRanks);
  if (const TomlValue* value = root.find("launcher")) {
    if (study.ranks.empty()) value->fail("a launcher needs 'ranks', such as ranks = [1, 2]");
    study.launcher = read_command(*value);
  }
}

}  // namespace

Study read_study(const std::filesystem::path& file) {
  Study study{.file = file, .text = read_exact_text_file(file)};
  const TomlValue root = parse_toml(study.text, file.string());
  root.allow_keys(study_keys(), "study key");
  if (const TomlValue* externals = root.find("external")) {
    for (const TomlValue& table : externals->items()) study.externals.push_back(read_external(table));
  }
  if (const TomlValue* builds = root.find("build")) {
    for (const TomlValue& table : builds->items()) study.builds.push_back(read_build(table, study.builds));
  }
  read_settings(root, study);

  const TomlValue* workloads = root.find("workload");
  if (workloads == nullptr) throw InputError(file.string() + ": a study needs at least one [[workload]]");
  for (const TomlValue& table : workloads->items()) study.workloads.push_back(read_workload(table));
  return study;
}

}  // namespace gridfront::bench
