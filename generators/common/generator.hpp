// What a file in generators/KERNEL/ provides. Its cells are a promise: change them only under a new name.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "common/canvas.hpp"
#include "common/random.hpp"
#include "gridfront/generate.hpp"

namespace gridfront::generators {

// A checked recipe, with a value for every parameter.
struct Settings {
  Shape shape;
  Random random;
  std::map<std::string, double> params;

  std::int64_t whole(const std::string& name) const { return static_cast<std::int64_t>(params.at(name)); }
  Fraction fraction(const std::string& name) const { return Fraction(params.at(name)); }
};

struct Generator {
  GeneratorInfo info;
  void (*paint)(const Settings&, Canvas&) = nullptr;
  void (*validate)(const Settings&) = nullptr;  // Optional: throws InputError where values and shape clash.
};

inline Parameter fraction_parameter(const char* name, double value, double max, const char* summary) {
  return {name, value, 0, max, false, summary};
}

inline Parameter whole_parameter(const char* name, double value, double min, double max,
                                 const char* summary) {
  return {name, value, min, max, true, summary};
}

std::vector<Generator> all_generators();

}  // namespace gridfront::generators
