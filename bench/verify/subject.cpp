#include "verify/subject.hpp"

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <map>
#include <optional>
#include <sstream>
#include <string_view>
#include <utility>

#include "measure/worker_link.hpp"
#include "process/process.hpp"
#include "wording/text.hpp"

namespace gridfront::bench {
namespace {

std::string text_between(const std::string& text, std::string_view before, std::string_view after) {
  const std::size_t found = text.find(before);
  if (found == std::string::npos) return "";
  const std::size_t start = found + before.size();
  return text.substr(start, text.find(after, start) - start);
}

// A race on a std::vector is made in the library's header, but is mended in the code that called it.
bool is_users_line(const std::string& place) {
  const auto holds = [&](const char* part) { return place.find(part) != std::string::npos; };
  return holds(":") && !holds("/include/c++/") && !holds("/include/gridfront/") && !holds("sanitizer/") &&
         !holds("/compiler-rt/");
}

// The first two stacks of a report are those of the accesses. Later ones tell where the memory and the
// threads came from.
std::vector<std::string> racing_lines(const std::string& report) {
  std::vector<std::string> places;
  std::istringstream lines(report);
  int stacks = 0;
  bool wants_line = false;
  for (std::string line; std::getline(lines, line);) {
    if (!line.starts_with("    #")) continue;
    if (line.starts_with("    #0 ")) wants_line = ++stacks <= 2;
    const std::string place = text_between(line.substr(line.find('#')), " ", " in ");
    if (!wants_line || !is_users_line(place)) continue;
    places.push_back(place);
    wants_line = false;
  }
  return places;
}

// ThreadSanitizer is to end the process at its first report, and to print it as racing_lines() expects.
ProcessRequest ready_for_sanitizer(ProcessRequest request) {
  const char* given = std::getenv("TSAN_OPTIONS");
  request.environment["TSAN_OPTIONS"] =
      std::string(given == nullptr ? "" : given) +
      R"( halt_on_error=1 exitcode=66 log_path=stderr color=never stack_trace_format="    #%n %S in %f")";
  request.max_error_bytes = 1 << 20;
  return request;
}

ProcessRequest worker_of(const std::vector<std::string>& command) {
  const Build build{.command = command};
  ProcessRequest request = ready_for_sanitizer(worker_process(command.empty() ? nullptr : &build, {}));
  // By default libgomp spins for milliseconds at each meeting, and a busy machine pays that for every loop.
  if (std::getenv("GOMP_SPINCOUNT") == nullptr) request.environment["GOMP_SPINCOUNT"] = "3000";
  return request;
}

Attempt unfinished(bool timed_out, std::string ending, const std::string& errors) {
  constexpr std::string_view kOpening = "WARNING: ThreadSanitizer: ";
  const std::size_t start = errors.find(kOpening);
  if (start == std::string::npos) return {timed_out ? Symptom::hang : Symptom::crash, std::move(ending)};
  Attempt race{.symptom = Symptom::race, .report = errors.substr(start)};
  race.source_lines = racing_lines(race.report);
  race.actual = text_between(race.report, kOpening, " (pid=") +
                (race.source_lines.empty() ? " (build with -g to see its source lines)"
                                           : " at " + join(race.source_lines, " and "));
  return race;
}

class CommandSubject final : public Subject {
 public:
  explicit CommandSubject(std::vector<std::string> command) : command_(std::move(command)) {}

  Attempt attempt(const Instance& instance, const VariantSetup& /*setup*/, double limit_s) override {
    const std::string input = judge_text(instance.problem);
    const ProcessResult run = run_process(
        ready_for_sanitizer({.command = command_, .input = input, .timeout_s = limit_s, .deep_stack = true}));
    if (!run.succeeded()) return unfinished(run.ending == Ending::timed_out, describe_ending(run), run.err);
    const std::optional<Mistake> mistake = mistake_in_output(instance, run.out);
    if (!mistake) return {.seconds = run.seconds};
    return {Symptom::wrong_answer, mistake->answer ? std::to_string(*mistake->answer) : mistake->what,
            run.seconds};
  }

 private:
  std::vector<std::string> command_;
};

class VariantSubject final : public Subject {
 public:
  VariantSubject(ProcessRequest worker, Variant variant, int threads)
      : worker_(std::move(worker)), variant_(std::move(variant)), threads_(threads) {}

  Attempt attempt(const Instance& instance, const VariantSetup& setup, double limit_s) override {
    Attempt all{Symptom::declined};
    for (const Task task : {Task::answer, Task::field}) {
      Attempt one = guarded([&] { return attempt_task(instance, task, setup, limit_s); });
      if (one.failed()) return one;
      if (one.symptom == Symptom::none) all.symptom = Symptom::none;
      all.seconds = std::max(all.seconds, one.seconds);
      all.several_threads = all.several_threads || one.several_threads;
    }
    return all;
  }

  Attempt rest() override {
    return guarded([&] {
      if (link_) link_->end();
      link_.reset();
      return Attempt{};
    });
  }

 private:
  template <class Step>
  Attempt guarded(const Step& step) {
    try {
      return step();
    } catch (const WorkerFailure& failure) {
      if (failure.status == Status::skipped) return {Symptom::declined};
      link_.reset();
      return unfinished(failure.status == Status::timeout, failure.note, failure.errors);
    }
  }

  // A worker may compile its variant while it loads. The first load shows how long that takes.
  void load(const Instance& instance, Task task, const VariantSetup& setup, double limit_s) {
    constexpr double kFirstLoadSeconds = 60;
    if (!link_) link_.emplace(worker_).wait_until_started();
    const VariantName name = parse_variant_name(tuned(variant_, setup.knobs).name);
    const auto start = std::chrono::steady_clock::now();
    const auto known = first_load_s_.find(task);
    link_->load({variant_.kernel, name, task, threads_, setup.stress}, {&instance, 1}, limit_s,
                known == first_load_s_.end() ? kFirstLoadSeconds : 3 * known->second);
    first_load_s_.emplace(task, seconds_since(start));
  }

  // A timer's thread, or those of a library that has just loaded, may happen to run beside a solve. So the
  // first sign of several threads counts only if it comes again after they have all gone to sleep.
  Attempt attempt_task(const Instance& instance, Task task, const VariantSetup& setup, double limit_s) {
    load(instance, task, setup, limit_s);
    Attempt result = solve_and_check(instance, task, limit_s);
    if (!result.failed() && result.several_threads && !has_shown_threads_) {
      link_->group().wait_until_idle();
      result = solve_and_check(instance, task, limit_s);
      has_shown_threads_ = result.several_threads;
    }
    return result;
  }

  // Solves once with counters, which tell of the threads, and once as a sweep would time it.
  Attempt solve_and_check(const Instance& instance, Task task, double limit_s) {
    Attempt result;
    for (const bool with_counters : {true, false}) {
      const Solved solved = with_counters ? link_->explain({}, limit_s) : link_->solve({}, {}, limit_s);
      result.seconds = std::max(result.seconds, solved.request_seconds);
      result.several_threads = result.several_threads || solved.several_threads;
      const std::optional<Mistake> mistake = link_->find_mistake(solved, {}, {&instance, 1});
      if (!mistake) continue;
      return {task == Task::field ? Symptom::wrong_field : Symptom::wrong_answer, mistake->what,
              result.seconds};
    }
    return result;
  }

  ProcessRequest worker_;
  Variant variant_;
  int threads_;
  std::optional<WorkerLink> link_;
  std::map<Task, double> first_load_s_;
  bool has_shown_threads_ = false;
};

}  // namespace

std::unique_ptr<Subject> command_subject(std::vector<std::string> command) {
  return std::make_unique<CommandSubject>(std::move(command));
}

std::unique_ptr<Subject> variant_subject(const std::vector<std::string>& build, const Variant& variant,
                                         int threads) {
  return std::make_unique<VariantSubject>(worker_of(build), variant, threads);
}

BuildOffer offer_of(const std::vector<std::string>& build) {
  try {
    WorkerLink link(worker_of(build));
    BuildOffer offer = link.hello();
    link.end();
    return offer;
  } catch (const WorkerFailure& failure) {
    throw InputError("the build " + failure.note +
                     "\nIt must speak the worker protocol, as a script does once it calls gridfront.serve(). "
                     "For a program that reads the judge's format, use --command.");
  }
}

}  // namespace gridfront::bench
