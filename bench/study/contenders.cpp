#include "study/contenders.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "analysis/analysis.hpp"
#include "lists.hpp"
#include "wording/text.hpp"

namespace gridfront::bench {
namespace {

void check_externals(const Study& study, const std::vector<Kernel>& kernels, const Registry& registry) {
  std::vector<std::pair<Kernel, std::string>> taken;
  for (const External& external : study.externals) {
    if (!contains(kernels, external.kernel)) {
      throw InputError(fmt::format("{}: '{}' solves {}, but the study has no such workload", external.origin,
                                   external.name, name_of(external.kernel)));
    }
    const std::pair name(external.kernel, external.name);
    if (registry.find(external.kernel, external.name) != nullptr || external.name == kMpiVariant ||
        contains(taken, name)) {
      throw InputError(fmt::format("{}: the name '{}' is taken by a variant or another program",
                                   external.origin, external.name));
    }
    taken.push_back(name);
  }
}

// A variant that the study asks for, with its parameters set.
struct ChosenVariant {
  Variant variant;
  const Build* build = nullptr;
};

// The variants of the study's kernels: this program's, then each build's.
std::vector<ChosenVariant> list_offered(const Study& study, const std::vector<Kernel>& kernels,
                                        const Registry& registry, const BuildOffers& offers) {
  std::vector<ChosenVariant> offered;
  const auto add = [&](const std::vector<Variant>& variants, const Build* build) {
    for (const Variant& variant : variants) {
      if (contains(kernels, variant.kernel)) offered.push_back({variant, build});
    }
  };
  add(registry.variants(), nullptr);
  for (const Build& build : study.builds) {
    if (offers.contains(build.name)) add(offers.at(build.name).variants, &build);
  }
  return offered;
}

bool is_called(const ChosenVariant& offered, const VariantName& name) {
  const bool is_of_build =
      name.build.empty() || (offered.build != nullptr && offered.build->name == name.build);
  return is_of_build && offered.variant.name == name.base;
}

bool has_parameters(const Variant& variant, const VariantName& name) {
  const auto is_set = [&](const Parameter& parameter) {
    return name.values.contains(parameter.name) || name.choices.contains(parameter.name);
  };
  return std::count_if(variant.parameters.begin(), variant.parameters.end(), is_set) ==
         std::ssize(name.values) + std::ssize(name.choices);
}

// A name applies to the kernels and builds that have the variant and its parameters, and must apply to one.
void require_known(const std::string& text, const std::vector<ChosenVariant>& offered,
                   const std::vector<std::string>& programs) {
  const VariantName name = parse_variant_name(text);
  const Variant* namesake = nullptr;
  for (const ChosenVariant& one : offered) {
    if (!is_called(one, name)) continue;
    if (has_parameters(one.variant, name)) return;
    if (namesake == nullptr) namesake = &one.variant;
  }
  if (namesake != nullptr)
    name.values_for(namesake->parameters);  // throws, and names the parameters that there are

  std::vector<std::string> valid;
  for (const ChosenVariant& one : offered) {
    const bool is_shared = one.build == nullptr || (name.build.empty() && contains(valid, one.variant.name));
    add_distinct(valid, is_shared ? one.variant.name : one.variant.name + '@' + one.build->name);
  }
  for (const std::string& program : programs) add_distinct(valid, program);
  throw unknown_name("variant", text, valid);
}

// Whether a build whose offer is not known may have a variant of this name.
bool may_be_offered(const VariantName& name, const Study& study, const BuildOffers& offers) {
  return std::any_of(study.builds.begin(), study.builds.end(), [&](const Build& build) {
    return !offers.contains(build.name) && (name.build.empty() || name.build == build.name);
  });
}

// The names in the study's `variants` that are variants. The others are programs, whose names are never
// split.
std::vector<VariantName> parse_wanted(const Study& study, const std::vector<ChosenVariant>& offered,
                                      const BuildOffers& offers) {
  std::vector<std::string> programs;
  for (const External& external : study.externals) programs.push_back(external.name);
  if (!study.ranks.empty()) programs.push_back(kMpiVariant);
  std::vector<VariantName> wanted;
  for (const std::string& text : study.variants) {
    if (contains(programs, text)) {
      add_distinct(wanted, VariantName{.base = text});  // another kernel's variant may share the name
      continue;
    }
    if (text == kMpiVariant) throw InputError("'" + text + "' needs 'ranks', such as ranks = [1, 2]");
    const VariantName name = parse_variant_name(text);
    if (!may_be_offered(name, study, offers)) require_known(text, offered, programs);
    add_distinct(wanted, name);
  }
  return wanted;
}

std::vector<ChosenVariant> choose_variants(const Study& study, const std::vector<ChosenVariant>& offered,
                                           const std::vector<VariantName>& wanted) {
  std::vector<ChosenVariant> chosen;
  for (const ChosenVariant& one : offered) {
    if (study.variants.empty() && !one.variant.reference) chosen.push_back(one);
    std::vector<ParameterValues> settings;
    for (const VariantName& name : wanted) {
      if (is_called(one, name) && has_parameters(one.variant, name)) {
        add_distinct(settings, name.values_for(one.variant.parameters));
      }
    }
    for (const ParameterValues& values : settings) {
      chosen.push_back({values.empty() ? one.variant : tuned(one.variant, values), one.build});
    }
  }
  return chosen;
}

void check_builds(const Study& study, const std::vector<ChosenVariant>& offered,
                  const std::vector<ChosenVariant>& chosen) {
  for (const Build& build : study.builds) {
    const auto is_its = [&](const ChosenVariant& one) { return one.build == &build; };
    if (std::any_of(chosen.begin(), chosen.end(), is_its)) continue;
    std::vector<std::string> names;
    for (const ChosenVariant& one : offered) {
      if (is_its(one)) add_distinct(names, one.variant.name);
    }
    throw InputError(fmt::format("{}: build '{}' would run nothing: {}", build.origin, build.name,
                                 names.empty() ? "it has no variant for the study's kernels"
                                               : "'variants' names none of " + join(names, ", ")));
  }
}

void add_variant(const Study& study, const ChosenVariant& chosen, Task task,
                 std::vector<Contender>& contenders) {
  const Variant& variant = chosen.variant;
  VariantName name = parse_variant_name(variant.name);
  if (chosen.build != nullptr) name.build = chosen.build->name;
  Contender contender{.kernel = variant.kernel,
                      .name = name.text(),
                      .kind = variant.reference  ? Kind::reference
                              : variant.parallel ? Kind::parallel
                                                 : Kind::serial,
                      .task = task,
                      .variant = std::make_shared<Variant>(variant),
                      .variant_name = name,
                      .build = chosen.build};
  for (const External& external : study.externals) {
    if (external.kernel != variant.kernel || external.name != contender.name) continue;
    throw InputError(fmt::format("{}: the name '{}' is taken by a variant", external.origin, external.name));
  }
  for (const int threads : variant.parallel ? thread_counts(study) : std::vector{1}) {
    contender.threads = threads;
    contenders.push_back(contender);
  }
}

// MPI jobs, external programs, and the builds whose offers are not known. `blank` has their kernel and task.
void add_programs(const Study& study, const BuildOffers& offers, const Contender& blank,
                  std::vector<Contender>& contenders) {
  const auto add = [&](const std::string& name, Kind kind, int threads) -> Contender& {
    return contenders.emplace_back(Contender{blank.kernel, name, kind, blank.task, threads});
  };
  for (const Build& build : study.builds) {
    if (!offers.contains(build.name)) add("*@" + build.name, Kind::serial, 1).build = &build;
  }
  for (const int ranks : study.ranks) {
    for (const int threads : thread_counts(study)) add(kMpiVariant, Kind::mpi, threads).ranks = ranks;
  }
  for (const External& external : study.externals) {
    if (external.kernel != blank.kernel) continue;
    for (const int threads : external.parallel ? thread_counts(study) : std::vector{1}) {
      add(external.name, Kind::external, threads).external = &external;
    }
  }
}

}  // namespace

std::string Contender::label() const {
  std::vector<std::string> details;
  if (task != Task::answer) details.emplace_back(name_of(task));
  if (kind == Kind::mpi) details.push_back(counted(ranks, "rank"));
  if (threads > 1) details.push_back(fmt::format("{} threads", threads));
  return details.empty() ? name : name + " (" + join(details, ", ") + ")";
}

std::vector<Contender> list_contenders(const Study& study, const Registry& registry,
                                       const BuildOffers& offers) {
  std::vector<Kernel> kernels;
  for (const Workload& workload : study.workloads) add_distinct(kernels, workload.kernel);
  check_externals(study, kernels, registry);
  const std::vector<ChosenVariant> offered = list_offered(study, kernels, registry, offers);
  const std::vector<ChosenVariant> chosen = blaming(study.variants_origin, [&] {
    return choose_variants(study, offered, parse_wanted(study, offered, offers));
  });
  if (!offers.empty()) check_builds(study, offered, chosen);

  std::vector<Contender> contenders;
  for (const Kernel kernel : kernels) {
    for (const Task task : study.tasks) {
      for (const ChosenVariant& one : chosen) {
        if (one.variant.kernel == kernel) add_variant(study, one, task, contenders);
      }
      add_programs(study, offers, {.kernel = kernel, .task = task}, contenders);
    }
  }
  if (contenders.empty()) throw InputError("this program has no variant for the study's kernels");
  return contenders;
}

// In the order of the analysis's stand-in, or an extension would repeat a variant that no speed-up is over.
const Contender& choose_baseline(const std::vector<const Contender*>& contenders) {
  const auto rank = [&](const Contender* contender) {
    return std::tuple(contender->name != analysis::kDefaultBaseline, contender->kind == Kind::reference,
                      contender->variant_name.build, contender->kind, contender->name, contender->threads);
  };
  return **std::ranges::min_element(contenders, {}, rank);
}

}  // namespace gridfront::bench
