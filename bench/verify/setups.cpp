#include "verify/setups.hpp"

#include <cmath>
#include <random>

#include "lists.hpp"
#include "variant_name.hpp"

namespace gridfront::bench {
namespace {

// Lowest first. A knob with no bound on one side has its default for that end.
std::vector<double> values_to_try(const Parameter& knob) {
  constexpr double kNoBound = 1e18;
  const auto end = [&](double bound) { return std::abs(bound) < kNoBound ? bound : knob.default_value; };
  std::vector<double> values{end(knob.min)};
  for (std::size_t choice = 1; choice + 1 < knob.choices.size(); ++choice) {
    values.push_back(static_cast<double>(choice));
  }
  values.push_back(end(knob.max));
  return values;
}

}  // namespace

std::vector<VariantSetup> setups_of(const Variant& variant, int threads) {
  const ParameterValues given = parse_variant_name(variant.name).values_for(variant.parameters);
  std::vector<Parameter> knobs = variant.parameters;
  std::erase_if(knobs, [&](const Parameter& knob) { return given.contains(knob.name); });

  std::vector<VariantSetup> setups{{}};
  const auto add = [&](const auto& value_of) {
    VariantSetup setup{.stress = threads > 1};
    for (const Parameter& knob : knobs) {
      if (const double value = value_of(knob); value != knob.default_value) setup.knobs[knob.name] = value;
    }
    add_distinct(setups, setup);
  };
  add([](const Parameter& knob) { return knob.default_value; });
  for (const Parameter& changed : knobs) {
    for (const double value : values_to_try(changed)) {
      add([&](const Parameter& knob) { return &knob == &changed ? value : knob.default_value; });
    }
  }
  add([](const Parameter& knob) { return values_to_try(knob).front(); });
  add([](const Parameter& knob) { return values_to_try(knob).back(); });

  // Some code needs one knob low and another high. With up to three knobs, these are nearly all the mixtures.
  constexpr int kMixtures = 32;
  std::mt19937 random;
  for (int mixture = 0; mixture < kMixtures; ++mixture) {
    add([&](const Parameter& knob) {
      const std::vector<double> values = values_to_try(knob);
      return values[random() % values.size()];
    });
  }
  return setups;
}

}  // namespace gridfront::bench
