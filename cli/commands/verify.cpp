// gridfront verify: tests variants or a program, and shrinks the input that one fails on.
#include "verify/verify.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <iostream>
#include <memory>
#include <nlohmann/json.hpp>
#include <sstream>

#include "command.hpp"
#include "gridfront/check.hpp"
#include "gridfront/read.hpp"
#include "gridfront/write.hpp"
#include "io/atomic_file.hpp"
#include "study/study.hpp"
#include "system/machine.hpp"
#include "verify/shell_words.hpp"
#include "verify/verdict.hpp"
#include "wording/text.hpp"

namespace gridfront::cli {
namespace {

using Words = std::vector<std::string>;

struct VerifyArguments {
  std::string kernel;
  Words variants;
  std::optional<std::string> build;
  Words command;  // a list, so that a second one can be refused
  std::string input;
  std::string out = ".";
  std::int64_t cases = 300;
  std::int64_t repeat = 0;  // 0 for a few seconds
  std::int64_t threads = std::max(2, available_cores());
  std::optional<std::uint64_t> seed;
  std::optional<double> timeout_s;
  std::optional<double> shrink_seconds;
  bool judge_limits = false;
  bool no_judge_limits = false;
  bool json = false;
};

// The build's variants that were named, or else all that solve the kernel.
std::vector<Variant> variants_to_verify(const bench::BuildOffer& offer, const VerifyArguments& arguments) {
  const Kernel kernel = parse_kernel(arguments.kernel);
  Registry offered;
  std::vector<Variant> variants;
  for (Variant variant : offer.variants) {
    variant.solve = [](const Problem&, const RunContext&) { return Result{}; };  // only its worker solves
    offered.add(variant);
    if (arguments.variants.empty() && variant.kernel == kernel && !variant.reference)
      variants.push_back(variant);
  }
  for (const std::string& list : arguments.variants) {
    std::istringstream names(list + ',');
    for (std::string name; std::getline(names, name, ',');) {
      if (variants.emplace_back(offered.resolve(kernel, name)).reference) {
        throw InputError("'" + name + "' measures the machine and solves nothing, so it cannot be verified");
      }
    }
  }
  if (variants.empty())
    throw InputError(arguments.build.value_or("this program") + " has no " + arguments.kernel + " variant");
  return variants;
}

std::vector<bench::Verification> chosen_subjects(const VerifyArguments& arguments) {
  if (!arguments.command.empty()) {
    if (arguments.command.size() > 1 || arguments.build || !arguments.variants.empty()) {
      throw InputError("one --command is tested alone, with no --variant or --build");
    }
    return {{.command = bench::split_words(arguments.command.front())}};
  }
  const Words build = arguments.build ? bench::build_command(bench::split_words(*arguments.build)) : Words{};
  bench::BuildOffer offer = bench::offer_of(build);
  const bool is_sanitized = offer.facts["flags"].find("-fsanitize=thread") != std::string::npos;
  std::vector<bench::Verification> chosen;
  for (const Variant& variant : variants_to_verify(offer, arguments)) {
    chosen.push_back(
        {build, variant, variant.parallel ? static_cast<int>(arguments.threads) : 1, is_sanitized});
  }
  return chosen;
}

bench::VerifySettings settings_of(const VerifyArguments& arguments) {
  constexpr double kDefaultShrinkSeconds = 15;
  if (arguments.judge_limits && arguments.no_judge_limits) {
    throw InputError("--judge-limits and --no-judge-limits contradict each other");
  }
  if (arguments.timeout_s == 0.0) throw InputError("--timeout must be more than 0");
  bench::VerifySettings settings{
      .kernel = parse_kernel(arguments.kernel),
      .random_cases = arguments.cases,
      .seed = arguments.seed.value_or(1),
      .judge_limits = arguments.judge_limits || (!arguments.command.empty() && !arguments.no_judge_limits),
      .timeout_s = arguments.timeout_s,
      .shrink_seconds = arguments.shrink_seconds.value_or(kDefaultShrinkSeconds),
      .repeats = std::max<std::int64_t>(1, arguments.repeat),
      .note = [](const std::string& note) { std::cerr << note << '\n'; }};
  if (arguments.input.empty()) return settings;
  settings.only_case = {arguments.input, read_problem(settings.kernel, arguments.input)};
  if (const auto broken = check_judge_limits(settings.only_case->problem); broken && settings.judge_limits) {
    throw InputError(arguments.input + ": " + *broken + "; add --no-judge-limits to try it anyway");
  }
  return settings;
}

bench::VerifyOutcome try_subject(const bench::Verification& subject, bench::VerifySettings settings,
                                 const VerifyArguments& arguments) {
  constexpr double kRepeatSeconds = 3;
  constexpr std::int64_t kLeastInputRepeats = 5;
  const bool may_race = !subject.variant || subject.threads > 1;
  if (arguments.repeat == 0 && (may_race || settings.only_case)) settings.repeat_seconds = kRepeatSeconds;
  if (arguments.repeat == 0 && settings.only_case) settings.repeats = kLeastInputRepeats;
  if (!subject.variant) return bench::verify(*bench::command_subject(subject.command), settings);

  // `naive` rescans the grid by design, so it is held to the longest cases only when it is asked for by name.
  settings.skips_longest_cases =
      subject.has_thread_sanitizer || (arguments.variants.empty() && subject.name() == "naive");
  settings.setups = bench::setups_of(*subject.variant, subject.threads);
  return bench::verify(*bench::variant_subject(subject.command, *subject.variant, subject.threads), settings);
}

std::string command_to_repeat(const bench::Verification& failed, const VerifyArguments& arguments) {
  Words words{program_invocation_name, "verify", arguments.kernel};
  const auto add = [&](const char* option, const std::string& value) {
    words.insert(words.end(), {option, value});
  };
  if (arguments.build) add("--build", *arguments.build);
  if (!failed.variant) add("--command", arguments.command.front());
  if (failed.variant) add("--variant", failed.name(failed.outcome.finding->setup));
  if (failed.variant && failed.variant->parallel) add("--threads", std::to_string(failed.threads));
  add("--input", failed.saved_input);
  add("--out", arguments.out);
  if (arguments.judge_limits) words.emplace_back("--judge-limits");
  if (arguments.no_judge_limits) words.emplace_back("--no-judge-limits");
  if (arguments.timeout_s) add("--timeout", fmt::format("{}", *arguments.timeout_s));
  return bench::join_words(words);
}

// A run on counterexample-2.in numbers its findings from 2, so that it leaves counterexample.in alone.
int first_finding_number(const std::filesystem::path& input) {
  constexpr std::string_view kPrefix = "counterexample-";
  const std::string stem = input.stem();
  return stem.starts_with(kPrefix) ? to_number<std::uint16_t>(stem.substr(kPrefix.size())).value_or(1) : 1;
}

void save_finding(bench::Verification& failed, int number, const VerifyArguments& arguments) {
  const bench::Finding& finding = *failed.outcome.finding;
  const std::string stem = number == 1 ? "counterexample" : fmt::format("counterexample-{}", number);
  std::error_code reported_by_the_write;
  std::filesystem::create_directories(arguments.out, reported_by_the_write);
  failed.saved_input = std::filesystem::path(arguments.out) / (stem + ".in");
  write_problem(failed.saved_input, finding.input.problem);
  if (finding.attempt.symptom == bench::Symptom::race) {
    failed.saved_report = std::filesystem::path(arguments.out) / (stem + ".race.txt");
    write_file_atomically(failed.saved_report, finding.attempt.report);
  }
  const std::string command = command_to_repeat(failed, arguments);
  failed.repeat_command = command + " --shrink-seconds 0";
  if (!finding.input.minimal && arguments.shrink_seconds != 0.0)
    failed.shrink_command = command + " --shrink-seconds 600";
}

int run_verify(const VerifyArguments& arguments) {
  const bench::VerifySettings settings = settings_of(arguments);
  nlohmann::ordered_json verdicts = nlohmann::ordered_json::array();
  int findings = 0;
  bool is_in_doubt = false;
  for (bench::Verification& subject : chosen_subjects(arguments)) {
    subject.outcome = try_subject(subject, settings, arguments);
    if (subject.outcome.finding) {
      save_finding(subject, first_finding_number(arguments.input) + findings++, arguments);
    }
    is_in_doubt = is_in_doubt || !subject.doubts().empty();
    verdicts.push_back(bench::verdict_json(subject));
    if (!arguments.json) std::cout << bench::verdict_text(subject) << std::flush;
  }
  if (arguments.json) {
    const nlohmann::ordered_json all{{"kernel", arguments.kernel}, {"results", verdicts}};
    std::cout << all.dump(2, ' ', false, nlohmann::ordered_json::error_handler_t::replace) << '\n';
  }
  if (findings > 0) return kFinding;
  return is_in_doubt ? kNotShown : kDone;
}

}  // namespace

Command verify_command(const Registry& /*registry*/) {
  const auto given = std::make_shared<VerifyArguments>();
  return {
      .name = "verify",
      .summary = "Test variants or a program, and find a small grid on which one fails",
      .example = "gridfront verify swan --command 'python3 mine.py' --out found",
      .options = {{"KERNEL", "", kernel_choices(), &given->kernel, true},
                  {"--variant", "NAME,...", "The variants to test (default: every one)", &given->variants},
                  {"--build", "'PROGRAM ARGS'", "Test the variants of this program or Python script",
                   &given->build},
                  {"--command", "'PROGRAM ARGS'",
                   "Test a program that reads a grid and prints the answer; it is run without a shell",
                   &given->command},
                  {"--cases", "N", "How many random grids to try, besides the edge cases (default: 300)",
                   Integer{&given->cases}},
                  {"--seed", "S", "The seed of the random grids (default: 1)", &given->seed},
                  {"--repeat", "N",
                   "How often to repeat --input, or the grids that provoke races (default: for 3 seconds)",
                   Integer{&given->repeat, 1, 1'000'000'000}},
                  {"--out", "DIR", "Where counterexample.in is written (default: here)", &given->out},
                  {"--input", "FILE", "Try only this grid", &given->input},
                  {"--threads", "N", "The threads for a parallel variant (default: all cores, at least 2)",
                   Integer{&given->threads, 1, kMaxThreads}},
                  {"--timeout", "SECONDS", "The time limit for one grid (default: judged from smaller grids)",
                   &given->timeout_s},
                  {"--shrink-seconds", "SECONDS",
                   "The longest to spend shrinking a grid that fails; 0 turns it off (default: 15)",
                   &given->shrink_seconds},
                  {"--judge-limits", "",
                   "Try only grids that the Baekjoon problem allows (the default with --command)",
                   &given->judge_limits},
                  {"--no-judge-limits", "", "Try any valid grid (the default for variants)",
                   &given->no_judge_limits},
                  {"--json", "", "Print the verdicts as JSON", &given->json}},
      .run = [given] { return run_verify(*given); }};
}

}  // namespace gridfront::cli
