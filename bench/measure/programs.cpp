#include "measure/programs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <map>
#include <nlohmann/json.hpp>
#include <sstream>
#include <utility>

#include "gridfront/write.hpp"
#include "process/process.hpp"
#include "wording/text.hpp"

namespace gridfront::bench {
namespace {

constexpr const char* kMpiProgram = "gridfront-mpi";
constexpr int kSolvesPerJob = 3;  // their median leaves the cold first one out
constexpr double kLaunchSeconds = 10;
constexpr double kGraceSeconds = 3;

std::vector<std::string> filled_in(std::vector<std::string> words, std::string_view mark, int count) {
  for (std::string& word : words) {
    for (std::size_t at = 0; (at = word.find(mark, at)) != std::string::npos;) {
      word.replace(at, mark.size(), std::to_string(count));
    }
  }
  return words;
}

ProcessResult run_unpaused(const ProcessRequest& request) {
  for (int pauses = 0; pauses < kMaxPauses; ++pauses) {
    ProcessResult run = run_process(request);
    if (!run.paused) return run;
  }
  throw paused_too_often();
}

Measurement failed_run(const ProcessResult& run) {
  const Status status = run.ending == Ending::timed_out         ? Status::timeout
                        : run.ending == Ending::too_much_output ? Status::wrong
                                                                : Status::crashed;
  Measurement measurement = failed(status, describe_ending(run));
  measurement.was_killed = run.was_ended_from_outside();
  return measurement;
}

// Even on an idle machine, a new process waits a moment for its parent to leave the core.
double preempted_share_of(const ProcessResult& run) {
  constexpr double kStartingSeconds = 1e-3;
  const double waited = std::min(run.waited_seconds, run.seconds - run.cpu_seconds) - kStartingSeconds;
  return std::max(0.0, waited) / run.seconds;
}

Measurement judge_external(const ProcessResult& run, const Instance& instance) {
  if (!run.succeeded()) return failed_run(run);
  if (const auto mistake = mistake_in_output(instance, run.out)) return failed(*mistake);
  return {{.answer = judge_number(instance.problem.kernel(), instance.expected.answer),
           .seconds = run.seconds,
           .cpu_seconds = run.cpu_seconds,
           .peak_rss_bytes = run.peak_rss_bytes}};
}

// What a launcher is told where neither its words nor the user's environment say otherwise. These are
// variables since another launcher ignores them, whereas it would refuse a flag.
std::map<std::string, std::string> launcher_defaults(const std::vector<std::string>& launcher, int threads) {
  const std::string words = join(launcher, " ");
  const auto says = [&](const char* word) { return words.find(word) != std::string::npos; };
  const auto is_srun = [](const std::filesystem::path& word) { return word.filename() == "srun"; };
  std::map<std::string, std::string> variables;
  // Open MPI's ranks find each other through PMIx, which Slurm offers only when asked.
  if (std::ranges::any_of(launcher, is_srun) && !says("--mpi")) variables["SLURM_MPI_TYPE"] = "pmix";
  // Open MPI would bind a rank to one core. Its versions 4 and 5 each have a variable for that.
  if (threads > 1 && !says("-bind") && !says("-map") && !says("-rankfile")) {
    variables["OMPI_MCA_hwloc_base_binding_policy"] = "none";
    variables["PRTE_MCA_hwloc_default_binding_policy"] = "none";
  }
  std::erase_if(variables, [](const auto& entry) { return std::getenv(entry.first.c_str()) != nullptr; });
  return variables;
}

ProcessRequest launch_request(const Study& study, const Contender& contender) {
  std::vector<std::string> command = filled_in(study.launcher, "{ranks}", contender.ranks);
  if (command == study.launcher) command.insert(command.end(), {"-n", std::to_string(contender.ranks)});
  return {.command = filled_in(command, "{threads}", contender.threads),
          .directory = study.home,
          .timeout_s = kLaunchSeconds + (kSolvesPerJob + 1) * study.timeout_s,
          .grace_s = kGraceSeconds,
          .environment = launcher_defaults(study.launcher, contender.threads)};
}

// The cells of a C-order, 32-bit .npy file are its last bytes.
std::optional<Mistake> mistake_in_field_file(const std::filesystem::path& file, const Instance& instance) {
  Field field = Field::for_overwrite(instance.problem.grid().shape());
  const auto size = static_cast<std::streamsize>(field.cells().size_bytes());
  std::ifstream in(file, std::ios::binary);
  if (!in.seekg(-size, std::ios::end).read(reinterpret_cast<char*>(field.data()), size)) {
    return Mistake{std::nullopt, "wrote no whole field"};
  }
  return mistake_in_field(instance, field);
}

// Open MPI ends with advice between two rows of dashes, whose first paragraph gives the cause. The ranks' own
// message says more still.
std::string launchers_reason(const std::string& errors) {
  std::string reason;
  bool in_box = false;
  bool in_first_paragraph = false;
  std::istringstream lines(errors);
  for (std::string line; std::getline(lines, line);) {
    if (line.find(std::string(kMpiProgram) + ": ") != std::string::npos) return line;
    if (line.starts_with("----")) {
      in_first_paragraph = in_box = !in_box;
      if (in_box) reason.clear();
    } else if (line.empty()) {
      in_first_paragraph = false;
    } else if (in_first_paragraph) {
      reason += reason.empty() ? line : ' ' + line;
    }
  }
  return reason.empty() ? errors : reason;
}

// A launcher may print lines of its own around the report.
Measurement read_report(const std::string& output, const Contender& contender) {
  try {
    nlohmann::json report;
    std::istringstream(output.substr(std::min(output.find('{'), output.size()))) >> report;
    if (const int ranks = report.at("ranks"); ranks != contender.ranks) {
      return failed(Status::crashed, fmt::format("ran on {} of {} ranks; is the launcher from another MPI?",
                                                 ranks, contender.ranks));
    }
    const int cores = report.value("cores", contender.threads);
    return {{.answer = report.at("answer").get<std::int64_t>(),
             .seconds = report.at("seconds").get<double>(),
             .cpu_seconds = report.at("cpu_seconds").get<double>(),
             .peak_rss_bytes = report.at("peak_rss_bytes").get<std::int64_t>(),
             .threads_used = report.value("threads_used", report.at("threads").get<int>()),
             .messages = report.at("messages").get<std::int64_t>(),
             .bytes_sent = report.at("bytes_sent").get<std::int64_t>(),
             .note = cores < contender.threads ? too_few_cores(contender.threads, cores) : ""}};
  } catch (const nlohmann::json::exception&) {
    return failed(Status::crashed, "printed no whole JSON report");
  }
}

Measurement judge_mpi_job(ProcessResult job, const Study& study, const Contender& contender,
                          const Instance& instance, const std::filesystem::path& field_file) {
  if (!job.succeeded()) {
    job.err = launchers_reason(job.err);
    return failed_run(job);
  }
  Measurement measured = read_report(job.out, contender);
  if (measured.sample.status != Status::ok) return measured;

  const std::int64_t answer = *measured.sample.answer;
  if (const std::int64_t expected = judge_number(contender.kernel, instance.expected.answer);
      answer != expected) {
    return failed(Mistake{answer, fmt::format("answered {}, not {}", answer, expected)});
  }
  if (contender.task == Task::field) {
    if (const auto mistake = mistake_in_field_file(field_file, instance)) return failed(*mistake);
  }
  if (*measured.sample.seconds > study.timeout_s) {
    return failed(Status::timeout, fmt::format("a solve took over {} s", study.timeout_s));
  }
  return measured;
}

}  // namespace

std::filesystem::path find_mpi_program() {
  std::filesystem::path beside = std::filesystem::read_symlink(kThisProgram).replace_filename(kMpiProgram);
  if (std::filesystem::exists(beside)) return beside;
  try {
    return std::filesystem::absolute(find_program(kMpiProgram));
  } catch (const EnvironmentError&) {
    throw EnvironmentError(fmt::format(
        "a study with 'ranks' needs {} beside this program or in PATH; it is built where MPI is installed",
        kMpiProgram));
  }
}

std::string too_few_cores(int threads, std::int64_t cores) {
  return fmt::format(
      "a rank has {} for {} threads; if its launcher binds it, as mpirun does, pass --bind-to none",
      counted(cores, "core"), threads);
}

ProgramRunner::ProgramRunner(const Study& study, const Instance& instance, std::filesystem::path scratch)
    : study_(study), instance_(instance), scratch_(std::move(scratch)) {}

ProgramRunner::~ProgramRunner() {
  std::error_code ignored;
  std::filesystem::remove_all(scratch_, ignored);
}

Measurement ProgramRunner::measure(const Contender& contender) {
  if (contender.kind == Kind::mpi) return measure_ranks(contender);
  if (contender.task != Task::answer) return failed(Status::skipped, "an external program has no task field");
  Measurement best = measure_external(contender);
  for (int replay = 0; replay < kMostReplays && best.sample.preempted_share > kPreempted; ++replay) {
    Measurement again = measure_external(contender);
    if (again.sample.preempted_share < best.sample.preempted_share) best = std::move(again);  // or it failed
  }
  return best;
}

Measurement ProgramRunner::measure_external(const Contender& contender) {
  if (judge_text_.empty()) judge_text_ = judge_text(instance_.problem);
  const ProcessResult run =
      run_unpaused({.command = filled_in(contender.external->command, "{threads}", contender.threads),
                    .directory = study_.home,
                    .input = judge_text_,
                    .timeout_s = study_.timeout_s,
                    .deep_stack = true,
                    .environment = {{"OMP_NUM_THREADS", std::to_string(contender.threads)}},
                    .cores = free_cores(contender.threads)});
  Measurement measurement = judge_external(run, instance_);
  if (measurement.sample.status == Status::ok && contender.threads == 1) {
    measurement.sample.preempted_share = preempted_share_of(run);
  }
  return measurement;
}

Measurement ProgramRunner::measure_ranks(const Contender& contender) {
  if (npy_file_.empty()) {
    std::filesystem::create_directories(scratch_);
    npy_file_ = std::filesystem::absolute(scratch_ / "input.npy");
    write_problem(npy_file_, instance_.problem);
  }
  const std::filesystem::path field_file = npy_file_.parent_path() / "field.npy";
  std::filesystem::remove(field_file);
  ProcessRequest request = launch_request(study_, contender);
  std::vector<std::string>& command = request.command;
  command.insert(command.end(),
                 {find_mpi_program(), "solve", std::string(name_of(contender.kernel)), npy_file_, "--threads",
                  std::to_string(contender.threads), "--repeat", std::to_string(kSolvesPerJob), "--json"});
  if (contender.task == Task::field) command.insert(command.end(), {"--field", field_file});
  return judge_mpi_job(run_unpaused(request), study_, contender, instance_, field_file);
}

}  // namespace gridfront::bench
