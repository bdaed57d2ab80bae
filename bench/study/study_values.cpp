#include "study/study_values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <utility>

#include "io/text_file.hpp"
#include "study/study_files.hpp"
#include "variant_name.hpp"

namespace gridfront::bench {
namespace {

using Type = TomlValue::Type;

constexpr std::uint64_t kMaxWhole = std::numeric_limits<std::int64_t>::max();
constexpr std::size_t kMaxSettings = 1000;

template <class Parse>
auto parse_text(const TomlValue& value, const Parse& parse) {
  return blaming(value.origin, [&] { return parse(lower_case(plain_text(value.scalar))); });
}

Point read_point(const TomlValue& value) {
  if (value.type == Type::text) return parse_text(value, parse_point);
  if (value.type != Type::list || value.children.size() != 2) {
    value.fail(value.key + R"( takes [row, col] pairs, such as [[350, 725]], or "random")");
  }
  return {static_cast<std::int64_t>(value.children[0].whole(0, kMaxWhole)),
          static_cast<std::int64_t>(value.children[1].whole(0, kMaxWhole))};
}

std::string with_raw_bytes(std::string path) {
  for (std::size_t at = 0; (at = path.find("\\x", at)) != std::string::npos; ++at) {
    const std::string digits = path.substr(at + 2, 2);
    const bool is_byte = digits >= "80" && digits.size() == 2 &&
                         digits.find_first_not_of("0123456789abcdef") == std::string::npos;
    if (is_byte) path.replace(at, 4, 1, static_cast<char>(std::stoi(digits, nullptr, 16)));
  }
  return path;
}

std::string knob_value(const TomlValue& item) {
  if (item.type != Type::text || to_number<double>(plain_text(item.scalar))) {
    return fmt::format("{}", item.number_or_switch());
  }
  require_plain_name(item.text(), fmt::format("{}: {} = '{}'", item.origin, item.key, item.scalar));
  return item.scalar;
}

std::vector<std::string> read_variant_table(const TomlValue& table) {
  const TomlValue* name = table.find("name");
  if (name == nullptr) {
    table.fail(R"(a variant's table needs a name, as in { name = "frontier-omp", grain = 512 })");
  }
  std::vector<std::string> names{name->name()};
  for (const TomlValue& knob : table.children) {
    if (&knob == name) continue;
    require_plain_name(knob.key, fmt::format("{}: parameter '{}'", knob.origin, knob.key));
    if (names.size() * knob.items().size() > kMaxSettings) {
      knob.fail(fmt::format("these lists multiply to more than {} settings of one variant", kMaxSettings));
    }
    for (const std::string& shorter : std::exchange(names, {})) {
      const std::size_t before_build = std::min(shorter.rfind('@'), shorter.size());
      for (const TomlValue& item : knob.items()) {
        names.push_back(std::string(shorter).insert(before_build, ':' + knob.key + '=' + knob_value(item)));
      }
    }
  }
  return names;
}

// One spelling for each setting: "a:y=2.0:x=1" becomes "a:x=1:y=2". An external program's name stays whole.
std::string canonical_variant_name(const std::string& name, const std::vector<External>& externals) {
  if (std::ranges::count(externals, name, &External::name) > 0) return name;
  return parse_variant_name(trimmed(plain_text(name))).text();
}

}  // namespace

std::vector<std::string> kernel_names() {
  std::vector<std::string> names;
  for (const Kernel kernel : list_kernels()) names.emplace_back(name_of(kernel));
  return names;
}

std::vector<GeneratorInfo> generators_of(Kernel kernel) {
  std::vector<GeneratorInfo> generators = list_generators();
  std::erase_if(generators, [&](const GeneratorInfo& generator) { return generator.kernel != kernel; });
  return generators;
}

Kernel read_kernel(const TomlValue& value) { return parse_kernel(value.choice("kernel", kernel_names())); }

Shape read_size(const TomlValue& value) {
  if (value.type != Type::number && value.type != Type::text) {
    value.fail_expecting(R"(sides or shapes, such as [256, "300x4000"])");
  }
  return parse_text(value, [](std::string size) {
    constexpr std::string_view kTimesSign = "\u00d7";
    const std::size_t at = size.find(kTimesSign);
    return parse_shape(at == std::string::npos ? size : size.replace(at, kTimesSign.size(), "x"));
  });
}

ValueRange read_range(const TomlValue& value) {
  if (value.type == Type::text) return parse_text(value, parse_value_range);
  if (value.type != Type::list || value.children.size() != 2) value.fail_expecting(R"("LO:HI" or [LO, HI])");
  const ValueRange range{value.children[0].number(), value.children[1].number()};
  if (range.low > range.high) value.fail(value.key + " has its low end above its high end");
  return range;
}

std::vector<std::uint64_t> read_seeds(const TomlValue& value) {
  if (value.type != Type::list) value.fail_expecting("a list of seeds, such as [1, 2, 3]");
  return read_distinct(value, [](const TomlValue& item) { return item.whole(0, kMaxWhole); });
}

std::vector<Point> read_points(const TomlValue& value) {
  if (lower_case(plain_text(value.scalar)) == "random") return {};
  if (value.items().front().type == Type::number) return {read_point(value)};
  std::vector<Point> points;
  for (const TomlValue& item : value.items()) points.push_back(read_point(item));
  return points;
}

std::vector<std::string> read_command(const TomlValue& value) {
  if (value.type == Type::text && value.text().find(' ') != std::string::npos) {
    value.fail(value.key + R"( runs with no shell: write its words as a list, such as ["python3", "a.py"])");
  }
  std::vector<std::string> words;
  for (const TomlValue& word : value.items()) {
    words.push_back(word.type == Type::number ? word.scalar : word.text());
    if (words.size() == 1 || is_script(words.back())) words.back() = with_raw_bytes(words.back());
  }
  if (words.front().empty()) value.fail(value.key + " starts with an empty word");
  return words;
}

std::string read_path(const TomlValue& value) { return with_raw_bytes(value.name()); }

void read_generator(const TomlValue& value, Workload& workload) {
  std::vector<std::string> names;
  for (const GeneratorInfo& generator : generators_of(workload.kernel)) names.push_back(generator.name);
  workload.generator = value.choice(fmt::format("{} generator", name_of(workload.kernel)), names);
}

void read_params(const TomlValue& table, Workload& workload) {
  std::vector<Parameter> parameters;
  for (const GeneratorInfo& generator : generators_of(workload.kernel)) {
    if (generator.name == workload.generator) parameters = generator.parameters;
  }
  if (table.type != Type::table) table.fail_expecting("a table of keys");
  for (const TomlValue& values : table.children) {
    workload.params[values.key] = read_distinct(values, [&](const TomlValue& item) {
      const double number = item.number_or_switch();
      blaming(item.origin, [&] { require_allowed(parameters, workload.generator, item.key, number); });
      return number;
    });
  }
}

std::vector<std::string> read_variants(const TomlValue& list, const std::vector<External>& externals) {
  std::vector<std::string> names;
  for (const TomlValue& item : list.items()) {
    for (const std::string& name :
         item.type == Type::table ? read_variant_table(item) : std::vector{item.name()}) {
      add_distinct(names, blaming(item.origin, [&] { return canonical_variant_name(name, externals); }));
    }
  }
  return names;
}

}  // namespace gridfront::bench
