// gridfront list: the variants and generators that this program offers.
#include <fmt/format.h>

#include <cmath>
#include <iostream>
#include <memory>
#include <nlohmann/json.hpp>

#include "command.hpp"
#include "gridfront/kernel.hpp"
#include "study/study.hpp"
#include "wording/text.hpp"

namespace gridfront::cli {
namespace {

using Json = nlohmann::ordered_json;

Json json_of(const Parameter& parameter) {
  // JSON has no infinity, so a side with no bound is null.
  const auto number = [&](double value) {
    return parameter.whole && std::abs(value) < 0x1p63 ? Json(static_cast<std::int64_t>(value)) : Json(value);
  };
  Json json{{"name", parameter.name},       {"default", number(parameter.default_value)},
            {"min", number(parameter.min)}, {"max", number(parameter.max)},
            {"whole", parameter.whole},     {"summary", parameter.summary}};
  if (!parameter.choices.empty()) json["choices"] = parameter.choices;
  return json;
}

Json json_of(const std::vector<Parameter>& parameters) {
  Json list = Json::array();
  for (const Parameter& parameter : parameters) list.push_back(json_of(parameter));
  return list;
}

Json json_of(const KernelDescription& kernel) {
  const CellValues& cells = kernel.cells;
  return {{"name", kernel.name},
          {"summary", kernel.summary},
          {"lowest", cells.lowest},
          {"highest", cells.highest},
          {"wall", cells.wall ? Json(*cells.wall) : Json()},
          {"never", kernel.never}};
}

Json json_of(const Variant& variant) {
  Json tasks = Json::array();
  for (const Task task : variant.tasks) tasks.push_back(name_of(task));
  return {{"kernel", name_of(variant.kernel)},
          {"name", variant.name},
          {"parallel", variant.parallel},
          {"tasks", tasks},
          {"reference", variant.reference},
          {"summary", variant.summary},
          {"parameters", json_of(variant.parameters)}};
}

Json json_of(const GeneratorInfo& generator) {
  return {{"kernel", name_of(generator.kernel)},
          {"name", generator.name},
          {"summary", generator.summary},
          {"parameters", json_of(generator.parameters)}};
}

void print_json(const Registry& registry) {
  Json list{{"variants", Json::array()}, {"generators", Json::array()}, {"kernels", Json::array()}};
  for (const Kernel kernel : list_kernels()) {
    list["kernels"].push_back(json_of(describe(kernel)));
    for (const Variant& variant : registry.variants()) {
      if (variant.kernel == kernel) list["variants"].push_back(json_of(variant));
    }
  }
  for (const GeneratorInfo& generator : list_generators()) list["generators"].push_back(json_of(generator));
  std::cout << list.dump(2, ' ', false, Json::error_handler_t::replace) << '\n';
}

void print_parameters(const std::vector<Parameter>& parameters) {
  for (const Parameter& parameter : parameters) {
    const std::string range = parameter.choices.empty()
                                  ? number_text(parameter.min) + " to " + number_text(parameter.max)
                                  : join(parameter.choices, ", ");
    std::cout << fmt::format("    {:<20} {:<16} {}\n",
                             parameter.name + '=' + parameter.text_of(parameter.default_value), range,
                             parameter.summary);
  }
}

void print_variants(const Registry& registry, Kernel kernel, bool with_knobs) {
  std::cout << name_of(kernel) << " variants\n";
  for (const Variant& variant : registry.variants()) {
    if (variant.kernel != kernel) continue;
    const char* kind = variant.reference ? "reference" : variant.parallel ? "parallel" : "serial";
    std::cout << fmt::format("  {:<15} {:<9} {}\n", variant.name, kind, variant.summary);
    if (with_knobs) print_parameters(variant.parameters);
  }
}

void print_generators(Kernel kernel) {
  std::cout << name_of(kernel) << " generators, with each parameter's default and range\n";
  for (const GeneratorInfo& generator : bench::generators_of(kernel)) {
    std::cout << fmt::format("  {:<15} {}\n", generator.name, generator.summary);
    print_parameters(generator.parameters);
  }
}

void print_text(const Registry& registry, bool with_knobs) {
  for (const Kernel kernel : list_kernels()) {
    if (kernel != list_kernels().front()) std::cout << '\n';
    const std::string& summary = describe(kernel).summary;
    if (!summary.empty()) std::cout << name_of(kernel) << ": " << summary << "\n\n";
    print_variants(registry, kernel, with_knobs);
    std::cout << '\n';
    print_generators(kernel);
  }
  if (!with_knobs) std::cout << "\nAdd --knobs to see what each variant can be tuned by.\n";
}

}  // namespace

Command list_command(const Registry& registry) {
  const auto json = std::make_shared<bool>(false);
  const auto knobs = std::make_shared<bool>(false);
  return {
      .name = "list",
      .summary = "Show the kernels, with their variants and generators",
      .example = "gridfront list --knobs",
      .options = {{"--knobs", "", "Show each variant's knobs, with their defaults and ranges", knobs.get()},
                  {"--json", "", "Print all of it as JSON", json.get()}},
      .run = [&registry, json, knobs] {
        *json ? print_json(registry) : print_text(registry, *knobs);
        return kDone;
      }};
}

}  // namespace gridfront::cli
