// The caller's end of docs/protocol.md: one worker process, and the requests that it takes.
#pragma once

#include <filesystem>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "measure/instance.hpp"
#include "measure/solve_loop.hpp"
#include "measure/turns.hpp"
#include "process/conversation.hpp"
#include "study/contenders.hpp"

namespace gridfront::bench {

// For a worker to start, or to prepare for its solves. It only catches one that is stuck.
inline constexpr double kStartSeconds = 60;

// A worker whose input has ended is killed after this long.
inline constexpr double kExitSeconds = 5;

// How to start the worker of `build`, in `directory`, or this program's where `build` is null.
ProcessRequest worker_process(const Build* build, const std::filesystem::path& directory);

// What a worker is to run.
struct WorkerJob {
  Kernel kernel = Kernel::tomato;
  VariantName variant;
  Task task = Task::answer;
  int threads = 1;
  bool stress = false;  // whether to share every loop, so that races show
};

// Thrown where a request was not carried out. Only after `skipped` is the worker still of use.
struct WorkerFailure {
  Status status = Status::crashed;
  std::string note;
  std::string errors;       // its standard error, as much as its ProcessRequest keeps
  bool was_killed = false;  // from outside
};

// A reply to `solve`, `explain` or `forecast`.
struct Solved {
  Sample sample;  // its times are those of all timed passes together
  std::vector<std::vector<Answer>> answers;
  std::optional<std::string> digest;
  bool several_threads = false;  // known even where they cannot be counted
  bool slept = true;             // false where the worker knows that it never gave up its core
  std::vector<std::filesystem::path> code;
  double request_seconds = 0;  // from the request to the reply
};

// Every request can throw WorkerFailure. One that a pause of this process fell into is made again.
class WorkerLink {
 public:
  // Does not wait for the worker to start.
  explicit WorkerLink(const ProcessRequest& process);

  BuildOffer hello();
  void wait_until_started();

  // `timeout_s` is what one solve may take. The load has that long, and `setup_s` more.
  void load(const WorkerJob& job, std::span<const Instance> instances, double timeout_s,
            double setup_s = kStartSeconds);

  // These are `timeout` where the reply takes much longer than `limit_s`.
  Solved solve(GridRange grids, TurnLength length, double limit_s);
  Solved explain(const std::vector<std::string>& counters, double limit_s);
  Solved forecast(const std::vector<int>& cores, double limit_s);  // after a solve of grid 0

  Field field(std::size_t grid);

  // Of the first of `grids` on which the reply, or the field that it left, is wrong.
  std::optional<Mistake> find_mistake(const Solved& solved, GridRange grids,
                                      std::span<const Instance> instances);

  // See Conversation.
  void hold() { conversation_.hold(); }
  ProcessGroup group() { return conversation_.group(); }
  const std::string& errors() { return conversation_.errors(); }
  void hang_up() { conversation_.hang_up(); }

  // Waits for the worker to exit. A bad status fails even now, since that is how sanitizers report.
  void end(double limit_s = kExitSeconds);

 private:
  nlohmann::json greet(bool briefly);
  Solved ask_to_solve(const nlohmann::json& request, GridRange grids, double limit_s);
  void send(std::string_view bytes, Deadline& deadline);
  nlohmann::json receive(Deadline& deadline);
  [[noreturn]] void fail_of_silence(Deadline& deadline);

  Conversation conversation_;
  bool is_greeted_ = false;
  double timeout_s_ = 0;
  Task task_ = Task::answer;
  Shape shape_;
  bool is_solving_ = false;
};

}  // namespace gridfront::bench
