#include "study/study_keys.hpp"

#include <fmt/format.h>
#include <strings.h>

#include <algorithm>

#include "wording/text.hpp"

namespace gridfront::bench {

std::vector<std::string> study_keys() {
  return {"title",    "variants", "threads",  "tasks", "repetitions", "timeout_s", "min_time_s", "precision",
          "budget_s", "counters", "forecast", "ranks", "launcher",    "workload",  "external",   "build"};
}

void refuse_study_keys(const TomlValue& table) {
  for (const std::string& key : study_keys()) {
    if (const TomlValue* value = table.find(key)) {
      value->fail(fmt::format("'{}' is for the whole study: move it above the first [[...]] line", key));
    }
  }
}

std::string read_name(const TomlValue& value) {
  const std::string& name = value.text();
  if (std::any_of(name.begin(), name.end(), [](unsigned char c) { return c < ' ' || c == 0x7f; })) {
    value.fail(value.key + " holds a control character; in double quotes, write a backslash twice");
  }
  const std::size_t first = name.find_first_not_of(' ');
  if (first == std::string::npos) value.fail_expecting("a name");
  return name.substr(first, name.find_last_not_of(' ') + 1 - first);
}

std::string read_choice(const TomlValue& value, const std::string& what,
                        const std::vector<std::string>& names) {
  std::string text = value.plain_text();
  if (contains(names, text)) return text;
  for (const std::string& name : names) {
    if (strcasecmp(name.c_str(), text.c_str()) == 0) return name;
  }
  value.fail(unknown_name(what, text, names).what());
}

Kernel read_kernel(const TomlValue& value) {
  std::vector<std::string> names;
  for (const Kernel kernel : list_kernels()) names.emplace_back(name_of(kernel));
  return parse_kernel(read_choice(value, "kernel", names));
}

}  // namespace gridfront::bench
