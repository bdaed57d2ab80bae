// The kinds of value that a study's keys take. Each reader throws InputError with the file, line and cause.
#pragma once

#include <string>
#include <vector>

#include "lists.hpp"
#include "study/study.hpp"
#include "study/toml_value.hpp"

namespace gridfront::bench {

template <class Read>
auto read_distinct(const TomlValue& list, const Read& read) {
  std::vector<std::decay_t<decltype(read(list))>> values;
  for (const TomlValue& item : list.items()) add_distinct(values, read(item));
  return values;
}

Kernel read_kernel(const TomlValue& value);
Shape read_size(const TomlValue& value);
ValueRange read_range(const TomlValue& value);
std::vector<std::uint64_t> read_seeds(const TomlValue& value);
std::vector<Point> read_points(const TomlValue& value);  // none for "random"
std::vector<std::string> read_command(const TomlValue& value);

// TOML holds only UTF-8, so a path spells any other byte as valid_utf8() does.
std::string read_path(const TomlValue& value);

void read_generator(const TomlValue& value, Workload& workload);  // once it has its kernel
void read_params(const TomlValue& table, Workload& workload);     // once it has its generator

// The names that the rows will have; only the plan knows whether they exist. An item is a name, or a table
// such as { name = "a", x = [1, 2] }, which stands for "a:x=1" and "a:x=2".
std::vector<std::string> read_variants(const TomlValue& list, const std::vector<External>& externals);

// Reads one of the keys at the top of a study file into `study`.
void set_key(std::string_view name, const TomlValue& value, Study& study);

}  // namespace gridfront::bench
