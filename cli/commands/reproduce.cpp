// gridfront reproduce: measures a result folder's study again, and says which of its claims hold.
#include "sweep/reproduce.hpp"

#include <cstdlib>
#include <iostream>
#include <memory>

#include "build_facts.hpp"
#include "command.hpp"
#include "report/selection.hpp"
#include "report/tables/views.hpp"
#include "study_options.hpp"
#include "sweep/sweep.hpp"

namespace gridfront::cli {
namespace {

struct ReproduceArguments {
  std::string folder;
  std::string out;
  std::vector<std::string> search;
  bench::RepeatOptions repeat;
  bool resume = false;
  std::optional<double> tolerance;
  std::string format = "text";
};

bench::Folder folder_for_repeat(const ReproduceArguments& arguments) {
  const std::filesystem::path original = std::filesystem::canonical(arguments.folder);
  const std::filesystem::path out =
      arguments.out.empty() ? original.filename().string() + "-reproduced" : arguments.out;
  const std::filesystem::path way =
      std::filesystem::weakly_canonical(std::filesystem::absolute(out)).lexically_relative(original);
  if (*way.begin() != "..") {
    throw InputError("reproduce never writes in " + arguments.folder +
                     "; name a folder outside it with --out");
  }
  if (!arguments.resume && std::filesystem::exists(bench::Folder{out}.samples())) {
    throw InputError(out.string() +
                     " already holds results; add --resume to finish them, or choose another --out");
  }
  return {out};
}

int reproduce(ReproduceArguments arguments, const Registry& registry) {
  const auto format = bench::report::parse_output_format(arguments.format);
  const double tolerance = arguments.tolerance.value_or(bench::analysis::kDefaultTolerancePercent);
  const bench::Folder original{arguments.folder};
  const bench::Recording recording = bench::report::load_recording(original);
  const bench::SweepOptions options{.folder = folder_for_repeat(arguments),
                                    .if_present = bench::IfPresent::resume,
                                    .build_facts = build_facts(),
                                    .is_repeat = true};
  arguments.repeat.search.assign(arguments.search.begin(), arguments.search.end());
  const bench::Study study = bench::study_to_repeat(original, recording, registry, arguments.repeat);

  setenv("PYTHONDONTWRITEBYTECODE", "1", 1);  // a script may lie in the original folder
  bench::run_sweep(bench::make_plan(study, registry, bench::greet_builds(study), recording.environment.shard),
                   options);

  const auto before = bench::report::analyse_selection(recording, {});
  const auto now = bench::report::analyse_folder(options.folder, {});
  auto claims = bench::analysis::judge_claims(before, now, tolerance);
  bench::name_variants_left_out(claims, registry);
  std::cout << bench::report::claims_as(claims, format) << std::flush;
  return claims.any_reversed() ? kFinding : kDone;
}

}  // namespace

Command reproduce_command(const Registry& registry) {
  const auto arguments = std::make_shared<ReproduceArguments>();
  return {
      .name = "reproduce",
      .summary = "Measure a result folder's study again, and say which of its claims hold",
      .example = "gridfront reproduce their-results --out mine --search ~/maps",
      .options = {{"DIR", "", "The result folder, which is never changed", &arguments->folder, true},
                  {"-o,--out", "DIR", "The new folder; default: DIR's name followed by -reproduced",
                   &arguments->out},
                  {"--search", "DIR", "Look here too for the study's files and programs", &arguments->search},
                  {"--run-commands", "", "Allow the study to run the other programs that it names",
                   &arguments->repeat.run_commands},
                  {"--skip-missing", "", "Leave out the variants that this program lacks",
                   &arguments->repeat.skip_missing},
                  {"--resume", "", "Finish a reproduction that was stopped", &arguments->resume},
                  {"--tolerance", "PERCENT", "How far a speed-up may move and still hold",
                   &arguments->tolerance},
                  {"--format", "FORMAT", "text (the default), markdown, csv, json or latex",
                   &arguments->format}},
      .run = [arguments, &registry] { return reproduce(*arguments, registry); }};
}

}  // namespace gridfront::cli
