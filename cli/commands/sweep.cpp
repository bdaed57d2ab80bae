// gridfront sweep: measures a study into a result folder.
#include "sweep/sweep.hpp"

#include <fmt/format.h>

#include <csignal>
#include <memory>

#include "build_facts.hpp"
#include "command.hpp"
#include "study_options.hpp"

namespace gridfront::cli {
namespace {

struct SweepArguments {
  StudyOptions study;
  std::string out;
  std::string shard;
  bool resume = false;
  bool extend = false;
  bool overwrite = false;
  bool dry_run = false;
};

std::string default_folder(const StudyOptions& study, std::optional<bench::Shard> shard) {
  const std::string name =
      study.file.empty() ? study.kernel : std::filesystem::path(study.file).stem().string();
  return name + "-results" + (shard ? fmt::format("-{}-of-{}", shard->index, shard->count) : "");
}

bench::IfPresent if_present(const SweepArguments& arguments) {
  if (arguments.resume && arguments.overwrite) throw InputError("choose one of --resume and --overwrite");
  if (arguments.extend && arguments.overwrite) throw InputError("choose one of --extend and --overwrite");
  if (arguments.extend) return bench::IfPresent::extend;
  if (arguments.resume) return bench::IfPresent::resume;
  return arguments.overwrite ? bench::IfPresent::overwrite : bench::IfPresent::refuse;
}

int sweep(const SweepArguments& arguments, const Registry& registry) {
  std::signal(SIGPIPE, SIG_IGN);  // so that the files are written even if nobody reads the messages
  std::optional<bench::Shard> shard;
  if (!arguments.shard.empty()) shard = bench::parse_shard(arguments.shard);
  const bench::SweepOptions options{
      .folder = {arguments.out.empty() ? default_folder(arguments.study, shard) : arguments.out},
      .if_present = if_present(arguments),
      .build_facts = build_facts()};

  const bench::Study study = arguments.study.load();
  if (arguments.dry_run) {
    bench::dry_run(bench::make_plan(study, registry, {}, shard), options);
    return kDone;
  }
  const bench::Plan plan = bench::make_plan(study, registry, bench::greet_builds(study), shard);
  return bench::run_sweep(plan, options) ? kDone : kFinding;
}

}  // namespace

Command sweep_command(const Registry& registry) {
  const auto arguments = std::make_shared<SweepArguments>();
  bench::Overrides& overrides = arguments->study.overrides;
  std::vector<Option> options = arguments->study.options();
  options.insert(
      options.end(),
      {{"-o,--out", "DIR", "The result folder; default: the study's or kernel's name followed by -results",
        &arguments->out},
       {"--against", "PROGRAM", "Also time the variants of this older program or Python script, as NAME@old",
        &overrides.against},
       {"--precision", "PERCENT", "Keep measuring until each speed-up is known to within this percentage",
        &overrides.precision},
       {"--budget", "SECONDS", "With --precision, the longest to spend on one case; default: 60",
        &overrides.budget_s},
       {"--resume", "", "Finish a sweep that was stopped", &arguments->resume},
       {"--extend", "", "Add seeds, sizes, variants or precision to a folder, and measure only what is new",
        &arguments->extend},
       {"--overwrite", "", "Replace the results that the folder holds", &arguments->overwrite},
       {"--shard", "I/N", "Run only the I-th of N shares of the study; `merge` joins them",
        &arguments->shard},
       {"--dry-run", "", "Check the study and list its cases; run nothing", &arguments->dry_run}});
  return {.name = "sweep",
          .summary = "Check and time the variants of a study, and write a result folder",
          .example = "gridfront sweep study.toml --out results/mine\n  gridfront sweep --kernel swan",
          .options = options,
          .run = [arguments, &registry] { return sweep(*arguments, registry); }};
}

}  // namespace gridfront::cli
