#include "measure/worker.hpp"

#include <benchmark/benchmark.h>
#include <fcntl.h>
#include <link.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <bit>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <limits>
#include <memory>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "lists.hpp"
#include "measure/event_counters.hpp"
#include "measure/solve_loop.hpp"
#include "process/deadline.hpp"
#include "process/descriptor.hpp"
#include "process/process.hpp"
#include "process/scheduling.hpp"
#include "results/forecast_json.hpp"
#include "results/hash.hpp"
#include "system/machine.hpp"

extern "C" [[gnu::noinline, gnu::visibility("default")]] void gridfront_timed_pass(
    gridfront::bench::SolveLoop& loop, gridfront::bench::GridRange grids) {
  loop.pass(grids);
}

namespace gridfront::bench {
namespace {

using Json = nlohmann::json;

static_assert(std::endian::native == std::endian::little, "fields are sent as they lie in memory");

InputError not_for_users() { return InputError("only a sweep can start a worker"); }

// Takes over standard input and output. Whatever a variant prints then goes to standard error.
class LineToSweep {
 public:
  LineToSweep()
      : in_(fdopen(fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0), "r")),
        out_(fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0)) {
    if (in_ == nullptr || isatty(STDIN_FILENO) == 1) throw not_for_users();
    dup2(open_file("/dev/null", O_RDONLY).get(), STDIN_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
  }

  std::optional<Json> next_request() {
    std::string line;
    for (int c = 0; (c = std::getc(in_.get())) != '\n'; line += static_cast<char>(c)) {
      if (c == EOF) return std::nullopt;
    }
    Json request = Json::parse(line, nullptr, false);
    if (!request.is_object()) throw not_for_users();
    return request;
  }

  Grid read_grid(Shape shape) {
    Grid grid = Grid::for_overwrite(shape);
    const std::size_t size = grid.cells().size();
    if (std::fread(grid.data(), 1, size, in_.get()) != size) throw not_for_users();
    return grid;
  }

  // It begins a new line, in case the program has printed half of one.
  void send(const Json& reply, std::string_view bytes = {}) {
    write_all(out_.get(), '\n' + reply.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n');
    write_all(out_.get(), bytes);
  }

 private:
  struct Close {
    void operator()(std::FILE* file) const { std::fclose(file); }
  };

  std::unique_ptr<std::FILE, Close> in_;
  Descriptor out_;
};

Json describe_variant(const Variant& variant) {
  Json parameters = Json::array();
  for (const Parameter& parameter : variant.parameters) {
    // JSON has no infinity.
    parameters.push_back({{"name", parameter.name},
                          {"default", parameter.default_value},
                          {"min", std::max(parameter.min, std::numeric_limits<double>::lowest())},
                          {"max", std::min(parameter.max, std::numeric_limits<double>::max())},
                          {"whole", parameter.whole},
                          {"choices", parameter.choices}});
  }
  return {{"kernel", std::string(name_of(variant.kernel))},
          {"name", variant.name},
          {"parallel", variant.parallel},
          {"reference", variant.reference},
          {"scratch_bytes_per_cell", variant.scratch_bytes_per_cell},
          {"parameters", parameters}};
}

// Keeps the wall time of a run and prints nothing.
class TimeKeeper final : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& /*context*/) override { return true; }
  void ReportRuns(const std::vector<Run>& runs) override { seconds = runs.front().real_accumulated_time; }

  double seconds = 0;
};

rusage usage_of(int who) {
  rusage usage{};
  getrusage(who, &usage);
  return usage;
}

// The lead-in is inside the benchmark, so that none of the library's set-up comes between it and the clock.
Json time_passes(SolveLoop& loop, GridRange grids, std::int64_t lead_in, std::int64_t passes) {
  const ThreadClocks clocks;
  double cpu_seconds = 0;
  bool slept = false;
  // Through a pointer, so that the compiler cannot call a copy of it under another name.
  const volatile auto timed_pass = gridfront_timed_pass;
  const auto turn = [&](benchmark::State& state) {
    for (std::int64_t i = 0; i < lead_in; ++i) loop.pass(grids);
    const auto sleeps_before = usage_of(RUSAGE_THREAD).ru_nvcsw;
    const double cpu_before = clocks.process_seconds();
    while (state.KeepRunning()) timed_pass(loop, grids);
    cpu_seconds = clocks.process_seconds() - cpu_before;
    slept = usage_of(RUSAGE_THREAD).ru_nvcsw > sleeps_before;
  };
  benchmark::ClearRegisteredBenchmarks();
  benchmark::RegisterBenchmark("turn", turn)->Iterations(passes)->UseRealTime();
  TimeKeeper keeper;
  benchmark::RunSpecifiedBenchmarks(&keeper, ".");
  return {{"seconds", keeper.seconds}, {"cpu_seconds", cpu_seconds}, {"slept", slept}};
}

bool has_children() {
  siginfo_t child{};
  return waitid(P_ALL, 0, &child, WEXITED | WNOHANG | WNOWAIT) == 0;
}

class WorkerSession {
 public:
  WorkerSession(const Registry& registry, const MachineFacts& facts) : registry_(registry), facts_(facts) {}

  void run() {
    std::optional<Json> request = line_.next_request();
    if (!request) throw not_for_users();
    for (; request; request = line_.next_request()) {
      try {
        serve(*request);
      } catch (const Unsupported& refusal) {
        line_.send({{"status", "skipped"}, {"note", refusal.what()}});
      } catch (const std::exception& error) {
        line_.send({{"status", "error"}, {"note", std::string("threw an exception: ") + error.what()}});
      }
    }
  }

 private:
  void serve(const Json& request) {
    const std::string name = request.at("request");
    if (name == "hello") return succeed(hello(request));
    if (name == "load") return succeed(load(request));
    if (!loop_) throw InputError("the request '" + name + "' is unknown, or came before 'load'");
    if (name == "solve") return succeed(solve(request));
    if (name == "explain") return succeed(explain(request));
    if (name == "forecast") return succeed(forecast(request));
    if (name != "field") throw InputError("the request '" + name + "' is unknown");
    succeed(Json::object(), as_chars(loop_->last_field(grids_from(request.at("grid"), 1).first).cells()));
  }

  void succeed(Json reply, std::string_view bytes = {}) {
    reply["status"] = "ok";
    line_.send(reply, bytes);
  }

  Json hello(const Json& request) const {
    if (request.value("brief", false)) return {{"protocol", kProtocolVersion}};
    Json variants = Json::array();
    for (const Variant& variant : registry_.variants()) variants.push_back(describe_variant(variant));
    return {{"protocol", kProtocolVersion},
            {"facts", facts_},
            {"variants", std::move(variants)},
            {"code", loaded_code()}};
  }

  Json load(const Json& request) {
    loop_.reset();
    problems_.clear();
    std::vector<Grid> grids(request.at("grids").get<std::size_t>());
    for (Grid& grid : grids) grid = line_.read_grid({request.at("rows"), request.at("cols")});
    if (grids.empty()) throw InputError("there is no grid to load");

    const Kernel kernel = parse_kernel(request.at("kernel").get<std::string>());
    for (Grid& grid : grids) problems_.emplace_back(kernel, std::move(grid));
    std::vector<const Problem*> problems;
    for (const Problem& problem : problems_) problems.push_back(&problem);
    const Variant& variant = registry_.get(kernel, request.at("variant").get<std::string>());
    ParameterValues values;
    for (const auto& [key, value] : request.at("parameters").items()) {
      values[key] = value.is_string()
                        ? value_of_choice(variant.parameters, variant.name, key, value.get<std::string>())
                        : value.get<double>();
    }
    variant_ = values.empty() ? variant : tuned(variant, values);
    const Task task = parse_task(request.at("task").get<std::string>());
    const RunContext context{
        .task = task, .threads = request.at("threads"), .share_every_loop = request.value("stress", false)};
    try {
      loop_.emplace(variant_, context, std::move(problems));
    } catch (const InputError& too_large) {
      throw Unsupported(too_large.what());
    }
    return Json::object();
  }

  Json solve(const Json& request) {
    const GridRange grids = grids_from(request.at("first"), request.at("count"));
    const std::int64_t passes = request.at("passes");
    if (passes < 1) throw InputError("a turn needs at least one pass");
    loop_->forget_results(grids);
    return with_results(time_passes(*loop_, grids, request.at("lead_in"), passes), grids);
  }

  Json explain(const Json& request) {
    const GridRange first{0, 1};
    loop_->forget_results(first);
    Counters counters;
    counters.threads_used = 0;  // to tell a variant that reports nothing from one that reports 1
    double seconds = 0;
    const std::optional<int> threads_seen = count_working_threads([&] {
      const auto start = std::chrono::steady_clock::now();
      loop_->solve_first_counted(counters);
      seconds = seconds_since(start);
    });
    const Explanation& explanation = counters.explanation;
    Json reply{{"seconds", seconds},
               {"method", explanation.method()},
               {"phase_seconds", explanation.phase_seconds},
               {"tallies", explanation.tallies},
               {"thread_seconds", explanation.thread_seconds}};
    const int reported = counters.threads_used;
    if (reported > 0 || (threads_seen && !uses_children()))
      reply["threads_used"] = reported > 0 ? reported : *threads_seen;
    reply["several_threads"] = reported > 0 ? reported > 1 : threads_seen != 1 || uses_children();
    if (counters.cells_touched > 0) reply["cells_touched"] = counters.cells_touched.load();
    reply["counters"] =
        count_events(request.value("counters", std::vector<std::string>{}),
                     [&](const auto& events) { return count_together(events, [&] { loop_->pass(first); }); });
    std::vector<std::filesystem::path> code = loaded_code();
    std::erase_if(code, [&](const auto& file) { return contains(code_at_start_, file); });
    reply["code"] = code;
    return with_results(std::move(reply), first);
  }

  Json forecast(const Json& request) {
    const auto start = std::chrono::steady_clock::now();
    const Forecast made = loop_->forecast_first(request.at("cores").get<std::vector<int>>());
    return with_results({{"seconds", seconds_since(start)}, {"forecast", made}}, {0, 1});
  }

  Json with_results(Json reply, GridRange grids) const {
    std::uint64_t digest = 0;
    for (std::size_t i = grids.first; i < grids.end(); ++i) {
      if (loop_->task() == Task::field) {
        digest = hash_bytes(as_chars(loop_->last_field(i).cells()), digest);
        continue;
      }
      Json& given = reply["answers"].emplace_back(Json::array());
      for (const Answer& answer : loop_->answers(i)) given.push_back(answer ? Json(*answer) : Json());
    }
    if (loop_->task() == Task::field) reply["digest"] = std::to_string(digest);
    if (uses_children()) {
      reply.erase("cpu_seconds");
    } else {
      reply["peak_rss_bytes"] = peak_rss_bytes();
    }
    return reply;
  }

  // Their time and memory are in none of this process's figures.
  bool uses_children() const {
    return has_children() || usage_of(RUSAGE_CHILDREN).ru_minflt > child_faults_at_start_;
  }

  GridRange grids_from(std::size_t first, std::size_t count) const {
    if (first >= problems_.size() || count > problems_.size() - first) throw InputError("no such grid");
    return {first, count};
  }

  const Registry& registry_;
  const MachineFacts& facts_;
  const std::vector<std::filesystem::path> code_at_start_ = loaded_code();
  const std::int64_t child_faults_at_start_ =
      usage_of(RUSAGE_CHILDREN).ru_minflt;  // each that ends adds some
  LineToSweep line_;
  Variant variant_;
  std::vector<Problem> problems_;
  std::optional<SolveLoop> loop_;
};

}  // namespace

std::vector<std::filesystem::path> loaded_code() {
  std::vector<std::filesystem::path> code{std::filesystem::read_symlink(kThisProgram)};
  const auto add = [](dl_phdr_info* library, std::size_t /*size*/, void* list) {
    if (std::string_view(library->dlpi_name).find('/') != std::string_view::npos) {
      static_cast<decltype(code)*>(list)->push_back(
          std::filesystem::absolute(library->dlpi_name).lexically_normal());
    }
    return 0;
  };
  dl_iterate_phdr(add, &code);
  return code;
}

void drop_benchmark_variables() {
  for (const auto& [name, value] : environment_variables()) {
    if (name.starts_with("BENCHMARK_")) unsetenv(name.c_str());
  }
}

void run_worker(const Registry& registry, const MachineFacts& build_facts) {
  keep_freed_memory();
  WorkerSession(registry, build_facts).run();
}

}  // namespace gridfront::bench
