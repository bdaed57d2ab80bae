// The keys of a study file. One table for each kind of section drives reading, writing and comparing, so a
// new key needs only its member in study.hpp and its row here.
//
// A folder's study_hash covers canonical_toml(), so rows keep their order, and a new key is written only when
// set.
#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <span>
#include <tuple>
#include <type_traits>

#include "io/text_file.hpp"
#include "study/study_files.hpp"
#include "study/study_values.hpp"

namespace gridfront::bench {
namespace {

constexpr int kMaxRepetitions = 100'000;
constexpr int kMaxRanks = 1'000'000;
constexpr double kMaxSeconds = 1e7;
constexpr double kMaxPrecision = 100;

// Each of these is empty for a value that is not set.

std::string to_toml(const std::string& text) {
  std::string quoted = "\"";
  for (const char c : valid_utf8(text)) {
    const auto byte = static_cast<unsigned char>(c);
    if (c == '"' || c == '\\') quoted += '\\';
    quoted += byte < ' ' || byte == 0x7f ? fmt::format("\\u{:04x}", byte) : std::string(1, c);
  }
  return text.empty() ? "" : quoted + '"';
}

std::string to_toml(bool is_on) { return is_on ? "true" : ""; }
std::string to_toml(int number) { return std::to_string(number); }
std::string to_toml(std::uint64_t number) { return std::to_string(number); }
std::string to_toml(double number) { return fmt::format("{}", number); }
std::string to_toml(Task task) { return to_toml(std::string(name_of(task))); }
std::string to_toml(Kernel kernel) { return to_toml(std::string(name_of(kernel))); }
std::string to_toml(Point point) { return fmt::format("[{}, {}]", point.row, point.col); }
std::string to_toml(ValueRange range) { return fmt::format("[{}, {}]", range.low, range.high); }
std::string to_toml(Shape size) {
  return size.rows == size.cols ? std::to_string(size.rows) : to_toml(to_string(size));
}

template <class T>
std::string to_toml(const std::optional<T>& value) {
  return value ? to_toml(*value) : "";
}

template <class T>
std::string to_toml(const std::vector<T>& list) {
  std::vector<std::string> items;
  for (const T& item : list) items.push_back(to_toml(item).empty() ? R"("")" : to_toml(item));
  return list.empty() ? "" : '[' + join(items, ", ") + ']';
}

// The lines under one heading.
struct Section {
  std::string heading;  // "workload"; empty at the top of the file
  int number = 0;
  std::vector<std::pair<std::string, std::string>> lines;

  template <class T>
  void set(const std::string& key, const T& value) {
    if (const std::string text = to_toml(value); !text.empty()) lines.emplace_back(key, text);
  }

  std::string get(const std::string& key) const {
    const auto line =
        std::find_if(lines.begin(), lines.end(), [&](const auto& one) { return one.first == key; });
    return line == lines.end() ? "unset" : line->second;
  }
};

enum class Use { optional, required, with_generator, with_file };

template <class Table>
struct Key {
  std::string name;
  std::function<void(const TomlValue&, Table&)> read;
  std::function<void(const Table&, Section&)> write;  // empty for a key that is written elsewhere
  Use use = Use::optional;
};

// A key that is one member, and is written where that is set and `applies`.
template <class Table, class Value, class Read>
Key<Table> key(const std::string& name, Value Table::*member, Read read, Use use = Use::optional,
               std::type_identity_t<bool (*)(const Table&)> applies = nullptr) {
  return {name, [=](const TomlValue& value, Table& table) { table.*member = std::invoke(read, value); },
          [=](const Table& table, Section& out) {
            if (applies == nullptr || applies(table)) out.set(name, table.*member);
          },
          use};
}

template <class Value, class Read>
Key<Workload> map_key(const std::string& name, Value ReadOptions::*member, Read read) {
  return {name,
          [=](const TomlValue& value, Workload& table) { table.map.*member = std::invoke(read, value); },
          [=](const Workload& table, Section& out) { out.set(name, table.map.*member); }, Use::with_file};
}

Key<Workload> points_key(const std::string& name, std::vector<Point> ReadOptions::*points,
                         bool ReadOptions::*random) {
  return {name,
          [=](const TomlValue& value, Workload& table) {
            table.map.*points = read_points(value);
            table.map.*random = (table.map.*points).empty();
          },
          [=](const Workload& table, Section& out) {
            table.map.*random ? out.set(name, std::string("random")) : out.set(name, table.map.*points);
          },
          Use::with_file};
}

template <class Read>
auto list_of(Read read) {
  return [read](const TomlValue& list) {
    return read_distinct(list, [&](const TomlValue& item) { return std::invoke(read, item); });
  };
}

auto count_up_to(int max) {
  return [max](const TomlValue& value) { return static_cast<int>(value.whole(1, max)); };
}

auto positive(const char* unit, double max) {
  return [=](const TomlValue& value) {
    if (value.number() > 0 && value.number() <= max) return value.number();
    value.fail_expecting(fmt::format("{} above 0 and up to {:.0f}", unit, max));
  };
}

const std::vector<Key<Study>>& study_keys() {
  const auto seconds = positive("seconds", kMaxSeconds);
  const auto task = [](const TomlValue& value) {
    return parse_task(value.choice("task", {"answer", "field"}));
  };
  static const std::vector<Key<Study>> keys{
      key("title", &Study::title, &TomlValue::text),
      {"variants",
       [](const TomlValue& value, Study& study) {
         study.variants = read_variants(value, study.externals);
         study.variants_origin = value.origin;
       },
       [](const Study& study, Section& out) { out.set("variants", study.variants); }},
      key("threads", &Study::threads, list_of(count_up_to(kMaxThreads))),
      key("tasks", &Study::tasks, list_of(task)),
      key("repetitions", &Study::repetitions, count_up_to(kMaxRepetitions)),
      key("timeout_s", &Study::timeout_s, seconds),
      key("min_time_s", &Study::min_time_s, seconds),
      key("precision", &Study::precision, positive("a percentage", kMaxPrecision)),
      key("budget_s", &Study::budget_s, seconds, Use::optional,
          [](const Study& study) { return study.precision.has_value(); }),
      key("counters", &Study::counters, list_of(&TomlValue::name)),
      key("forecast", &Study::forecast, list_of(count_up_to(kMaxThreads))),
      key("ranks", &Study::ranks, list_of(count_up_to(kMaxRanks))),
      key("launcher", &Study::launcher, read_command, Use::optional,
          [](const Study& study) { return !study.ranks.empty(); }),
      {"directory",
       [](const TomlValue& value, Study& study) { study.homes = read_distinct(value, read_path); }},
      {"workload"},  // read_study() reads the sections
      {"external"},
      {"build"}};
  return keys;
}

const std::vector<Key<Workload>>& workload_keys() {
  static const std::vector<Key<Workload>> keys{
      key("kernel", &Workload::kernel, read_kernel, Use::required),
      {"generator", read_generator,
       [](const Workload& table, Section& out) { out.set("generator", table.generator); },
       Use::with_generator},
      key("sizes", &Workload::sizes, list_of(read_size), Use::with_generator,
          [](const Workload& table) { return !table.weak_scaling; }),
      key("sizes_per_thread", &Workload::sizes, list_of(read_size), Use::with_generator,
          [](const Workload& table) { return table.weak_scaling; }),
      key("seeds", &Workload::seeds, read_seeds),
      {"params", read_params,
       [](const Workload& table, Section& out) {
         for (const auto& [name, values] : table.params) out.set("params." + name, values);
       },
       Use::with_generator},
      key("judge_limits", &Workload::judge_limits, &TomlValue::boolean, Use::with_generator),
      {"file", [](const TomlValue& value, Workload& table) { table.files = read_distinct(value, read_path); },
       [](const Workload& table, Section& out) {
         table.files.size() == 1 ? out.set("file", table.files.front()) : out.set("file", table.files);
       },
       Use::with_file},
      map_key("format", &ReadOptions::format,
              [](const TomlValue& value) { return plain_text(value.text()); }),
      map_key("solid", &ReadOptions::solid, read_range),
      points_key("sources", &ReadOptions::sources, &ReadOptions::random_sources),
      points_key("swans", &ReadOptions::swans, &ReadOptions::random_swans),
      map_key("height", &ReadOptions::height, count_up_to(255)),
      map_key("prune", &ReadOptions::prune, &TomlValue::boolean),
      map_key("as_is", &ReadOptions::as_is, &TomlValue::boolean)};
  return keys;
}

const std::vector<Key<External>>& external_keys() {
  static const std::vector<Key<External>> keys{
      key("name", &External::name, &TomlValue::name, Use::required),
      key("kernel", &External::kernel, read_kernel, Use::required),
      key("command", &External::command, read_command, Use::required),
      key("parallel", &External::parallel, &TomlValue::boolean)};
  return keys;
}

const std::vector<Key<Build>>& build_keys() {
  static const std::vector<Key<Build>> keys{key("name", &Build::name, &TomlValue::name, Use::required),
                                            key("program", &Build::command, read_command, Use::required)};
  return keys;
}

template <class Table>
void read_keys(const TomlValue& section, const std::string& what, const std::vector<Key<Table>>& keys,
               Table& table) {
  std::vector<std::string> names;
  for (const Key<Table>& one : keys) names.push_back(one.name);
  section.allow_keys(names, what + " key");
  for (const Key<Table>& one : keys) {
    const TomlValue* value = one.use == Use::required ? &section.require(one.name) : section.find(one.name);
    if (value != nullptr && one.read) one.read(*value, table);
  }
}

// In TOML, a key written below a [[heading]] belongs to that section, which surprises people.
void refuse_study_keys(const TomlValue& section) {
  for (const Key<Study>& one : study_keys()) {
    if (const TomlValue* value = section.find(one.name)) {
      value->fail(fmt::format("'{}' is for the whole study: move it above the first [[...]] line", one.name));
    }
  }
}

template <class Table>
Table read_section(const TomlValue& section, const std::vector<Key<Table>>& keys) {
  refuse_study_keys(section);
  Table table{.origin = section.origin};
  read_keys(section, section.key, keys, table);
  return table;
}

void refuse_beside(const TomlValue& section, const std::string& name, const std::string& other) {
  const TomlValue* value = section.find(name);
  if (value == nullptr || section.find(other) == nullptr) return;
  value->fail(fmt::format("'{}' does not go with '{}' in one workload", name, other));
}

Workload read_workload(const TomlValue& section) {
  for (const Key<Workload>& one : workload_keys()) {
    if (one.use == Use::with_generator) refuse_beside(section, one.name, "file");
    if (one.use == Use::with_file) refuse_beside(section, one.name, "generator");
  }
  refuse_beside(section, "sizes", "sizes_per_thread");
  if (const TomlValue* params = section.find("params")) refuse_study_keys(*params);
  Workload workload = read_section(section, workload_keys());
  const bool is_generated = !workload.generator.empty();
  if (!is_generated && workload.files.empty()) section.fail("a workload needs either 'generator' or 'file'");
  workload.weak_scaling = section.find("sizes_per_thread") != nullptr;
  if (is_generated && !workload.weak_scaling) section.require("sizes");
  if (is_generated || workload.map.random_sources || workload.map.random_swans) {
    if (workload.seeds.empty()) workload.seeds = default_seeds();
  } else if (const TomlValue* seeds = section.find("seeds")) {
    seeds->fail(R"('seeds' goes with 'file' only where sources or swans is "random")");
  }
  return workload;
}

Build read_build(const TomlValue& section, const std::vector<Build>& earlier) {
  Build build = read_section(section, build_keys());
  const TomlValue& name = section.require("name");
  require_plain_name(build.name, fmt::format("{}: build '{}'", name.origin, build.name));
  for (const Build& other : earlier) {
    if (other.name == build.name) name.fail("two builds are named '" + build.name + "'");
  }
  return build;
}

template <class Table>
void add_sections(const std::string& heading, std::span<const Table> tables,
                  const std::vector<Key<Table>>& keys, std::vector<Section>& sections) {
  int number = 0;
  for (const Table& table : tables) {
    Section& section = sections.emplace_back(Section{heading, ++number});
    for (const Key<Table>& one : keys) {
      if (one.write) one.write(table, section);
    }
  }
}

std::vector<Section> sections_of(const Study& study) {
  std::vector<Section> sections;
  add_sections<Study>("", {&study, 1}, study_keys(), sections);
  add_sections<Workload>("workload", study.workloads, workload_keys(), sections);
  add_sections<External>("external", study.externals, external_keys(), sections);
  add_sections<Build>("build", study.builds, build_keys(), sections);
  return sections;
}

// `as_is` lets a file be read, but changes no row, so it may be added to a study that has results.
Study as_hashed(Study study) {
  for (Workload& workload : study.workloads) workload.map.as_is = false;
  return study;
}

std::optional<std::string> first_difference(const Section& before, const Section& now) {
  for (const Section* section : {&before, &now}) {
    for (const auto& [name, value] : section->lines) {
      if (before.get(name) == now.get(name)) continue;
      const std::string place = now.heading.empty() ? "" : fmt::format(" of {} {}", now.heading, now.number);
      return fmt::format("{}{} was {} and is now {}", name, place, before.get(name), now.get(name));
    }
  }
  return std::nullopt;
}

}  // namespace

Study read_study(const std::filesystem::path& file) {
  Study study{.file = file, .text = read_text_file(file)};
  const TomlValue root = parse_toml(study.text, file.string());
  const auto sections = [&](std::string_view heading) {
    return root.find(heading) == nullptr ? std::span<const TomlValue>() : root.require(heading).items();
  };
  for (const TomlValue& one : sections("external"))
    study.externals.push_back(read_section(one, external_keys()));
  read_keys(root, "study", study_keys(), study);
  for (const TomlValue& one : sections("build")) study.builds.push_back(read_build(one, study.builds));
  for (const TomlValue& one : sections("workload")) study.workloads.push_back(read_workload(one));

  if (const TomlValue* value = root.find("budget_s")) study.budget_origin = value->origin;
  if (const TomlValue* value = root.find("launcher"); value != nullptr && study.ranks.empty()) {
    value->fail("a launcher needs 'ranks', such as ranks = [1, 2]");
  }
  if (study.workloads.empty()) throw InputError(file.string() + ": a study needs at least one [[workload]]");
  choose_home(study);
  return study;
}

void set_key(std::string_view name, const TomlValue& value, Study& study) {
  for (const Key<Study>& key : study_keys()) {
    if (key.name == name) key.read(value, study);
  }
}

std::string written_toml(const Study& study) {
  std::string text;
  for (const Section& section : sections_of(study)) {
    if (!section.heading.empty()) text += "\n[[" + section.heading + "]]\n";
    for (const auto& [name, value] : section.lines) text += fmt::format("{} = {}\n", name, value);
  }
  return text;
}

std::string canonical_toml(const Study& study) { return written_toml(as_hashed(study)); }

std::string stored_toml(const Study& study, const std::filesystem::path& folder) {
  std::error_code absent;
  if (std::filesystem::equivalent(study.file, folder / "study.toml", absent)) return study.text;
  constexpr std::string_view kLead = "directory = ";
  constexpr std::string_view kTail = "  # where the paths below start\n";
  const std::size_t tail = study.text.find(kTail);
  const bool was_stored = study.text.starts_with(kLead) && tail < study.text.find('\n');
  std::string text = study.homes.empty() ? study.text : written_toml(study);
  if (was_stored) text = study.text.substr(tail + kTail.size());
  const std::vector<std::string> homes = ways_home(study, folder);
  return homes.empty() ? text : fmt::format("{}{}{}{}", kLead, to_toml(homes), kTail, text);
}

std::optional<std::string> first_difference(const Study& before, const Study& now) {
  for (const auto& [tables, was, is] :
       {std::tuple("workloads", before.workloads.size(), now.workloads.size()),
        std::tuple("external programs", before.externals.size(), now.externals.size()),
        std::tuple("builds", before.builds.size(), now.builds.size())}) {
    if (was != is) return fmt::format("the number of {} was {} and is now {}", tables, was, is);
  }
  const std::vector<Section> old_sections = sections_of(as_hashed(before));
  const std::vector<Section> new_sections = sections_of(as_hashed(now));
  for (std::size_t i = 0; i < new_sections.size(); ++i) {
    if (auto difference = first_difference(old_sections[i], new_sections[i])) return difference;
  }
  return std::nullopt;
}

}  // namespace gridfront::bench
