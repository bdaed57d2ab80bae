// The options that describe a generated grid.
#pragma once

#include "command.hpp"
#include "gridfront/generate.hpp"
#include "wording/text.hpp"

namespace gridfront::cli {

class RecipeOptions {
 public:
  // Appends options that point into this object.
  void add_to(std::vector<Option>& options, bool size_is_required) {
    options.insert(
        options.end(),
        {{"--size", "ROWSxCOLS", "The grid's size; one number gives a square", &size_, size_is_required},
         {"--seed", "S", "The seed (default: 1)", &seed_},
         {"--set", "KEY=VALUE", "Set a parameter of the generator (see 'gridfront list'); may be repeated",
          &settings_}});
  }

  bool any_given() const { return !size_.empty() || seed_ || !settings_.empty(); }

  // Throws InputError for a size or a setting that does not parse.
  Recipe parsed(Kernel kernel, const std::string& generator) const {
    if (size_.empty()) throw InputError("a generator needs --size ROWSxCOLS");
    Recipe recipe{.kernel = kernel, .generator = generator, .shape = parse_shape(size_)};
    recipe.seed = seed_.value_or(recipe.seed);
    for (const std::string& setting : settings_) {
      recipe.params[setting.substr(0, setting.find('='))] = value_of(setting);
    }
    return recipe;
  }

 private:
  static double value_of(const std::string& setting) {
    const std::size_t equals = setting.find('=');
    const std::string text = equals == std::string::npos ? "" : setting.substr(equals + 1);
    if (text == "true" || text == "false") return text == "true" ? 1 : 0;
    if (const std::optional<double> value = to_number<double>(text)) return *value;
    throw InputError("--set takes KEY=VALUE, where VALUE is a number, true or false, not '" + setting + "'");
  }

  std::string size_;
  std::optional<std::uint64_t> seed_;
  std::vector<std::string> settings_;
};

}  // namespace gridfront::cli
