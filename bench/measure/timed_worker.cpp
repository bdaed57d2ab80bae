#include "measure/timed_worker.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <functional>
#include <limits>
#include <random>
#include <utility>
#include <vector>

#include "system/machine.hpp"

namespace gridfront::bench {
namespace {

// Libraries size their pools as they load, which is before the worker is confined.
ProcessRequest process_for(const Contender& contender, const Study& study) {
  ProcessRequest process = worker_process(contender.build, study.home);
  process.environment["OMP_NUM_THREADS"] = std::to_string(contender.threads);
  return process;
}

// The system counts the waits of the whole request, and those of one of the worker's threads for another. So
// a serial worker is held to the time that its passes were off the core: asleep, or waiting.
double wait_within_passes(const Solved& solved, CoreTime spent, int threads) {
  constexpr double kMessagesSeconds = 0.5e-3;
  const double seconds = *solved.sample.seconds;
  if (threads > 1) return std::min(spent.waited, seconds);
  const double off_core =
      solved.sample.cpu_seconds
          ? seconds - *solved.sample.cpu_seconds
          : (solved.request_seconds - spent.ran - kMessagesSeconds) * seconds / solved.request_seconds;
  return std::clamp(std::min(off_core, spent.waited), 0.0, seconds);
}

// Swaps a cell that is unlike its neighbour with one a few places on.
void move_a_cell(std::span<std::uint8_t> cells, std::mt19937_64& random) {
  constexpr std::size_t kFarthest = 16;
  const auto rest = cells.subspan(random() % cells.size());
  auto unlike = std::adjacent_find(rest.begin(), rest.end(), std::not_equal_to());
  if (unlike == rest.end()) unlike = std::adjacent_find(cells.begin(), cells.end(), std::not_equal_to());
  if (unlike == cells.end()) return;
  const std::size_t at = static_cast<std::size_t>(unlike - cells.begin()) + random() % 2;
  std::swap(cells[at], cells[(at + 1 + random() % kFarthest) % cells.size()]);
}

// The last grid with a few cells swapped: new to any cache of results, but much the same work, and much the
// same to the branch predictor. The swaps differ from sweep to sweep, since a cache may be kept on disk.
Problem near_copy(const std::vector<Instance>& earlier, std::mt19937_64& random) {
  constexpr int kAttempts = 16;
  constexpr int kMoves = 4;
  const Problem& last = earlier.back().problem;
  for (int attempt = 0; attempt < kAttempts; ++attempt) {
    Grid grid = last.grid();
    const std::span cells = grid.cells();
    for (int move = 0; move < kMoves; ++move) move_a_cell(cells, random);
    const auto is_same = [&](const Instance& one) {
      return std::ranges::equal(one.problem.grid().cells(), cells);
    };
    try {
      if (std::ranges::none_of(earlier, is_same)) return {last.kernel(), std::move(grid)};
    } catch (const InputError&) {  // the kernel takes no such grid
    }
  }
  return last;
}

// The grid itself, and then its copies. Short solves are noisier, so a small grid gets more.
std::vector<Instance> with_near_copies(const Instance& instance) {
  constexpr std::int64_t kLargeCells = 1 << 22;
  constexpr double kBytesPerCell = 6;  // a grid here and in the worker, and its field
  const std::int64_t cells = instance.problem.grid().size();
  const int copies = cells < kLargeCells ? 5 : 2;
  if (!fits_in_memory(2 * (1 + copies) * kBytesPerCell * static_cast<double>(cells))) return {};
  std::mt19937_64 random(std::random_device{}());
  std::vector<Instance> instances{instance};
  for (int copy = 0; copy < copies; ++copy) instances.push_back({near_copy(instances, random)});
  return instances;
}

}  // namespace

WorkerJob job_of(const Contender& contender) {
  return {contender.kernel, contender.variant_name, contender.task, contender.threads};
}

TimedWorker::TimedWorker(const Contender& contender, const Study& study, Cores cores)
    : contender_(contender),
      timeout_s_(study.timeout_s),
      cores_(std::move(cores)),
      link_(process_for(contender, study)) {
  cores_.resize(std::min<std::size_t>(cores_.size(), contender.threads));
}

double TimedWorker::load(std::span<const Instance> instances) {
  link_.wait_until_started();
  link_.group().confine_to(cores_);
  const auto start = std::chrono::steady_clock::now();
  link_.load(job_of(contender_), instances, timeout_s_);
  return seconds_since(start);
}

// Cores differ in speed, by design or by what their neighbours do. So every worker's first thread, which does
// the serial work, is to have the same one.
void TimedWorker::settle() {
  group_ = link_.group();
  group_.confine_to(cores_);
  if (std::ssize(cores_) == contender_.threads) group_.bind_one_to_each(cores_);
}

Timed TimedWorker::solve(GridRange grids, TurnLength length, double limit_s) {
  const CoreTime before = group_.core_time();
  Timed timed{link_.solve(grids, length, limit_s), length};
  const CoreTime after = group_.core_time();
  const CoreTime spent{after.ran - before.ran, std::max(0.0, after.waited - before.waited)};
  timed.waited_seconds = wait_within_passes(timed.solved, spent, contender_.threads);
  timed.worked_seconds = timed.seconds() - timed.waited_seconds;
  if (const Solved& solved = timed.solved; !solved.slept && solved.sample.cpu_seconds) {
    timed.worked_seconds = std::min(timed.worked_seconds, *solved.sample.cpu_seconds);
  }
  timed.untimed_seconds =
      timed.solved.request_seconds - timed.seconds() - (spent.waited - timed.waited_seconds);
  return timed;
}

std::optional<std::string> find_memoising(const Contender& contender, const Study& study, const Cores& cores,
                                          const Instance& instance, double solve_seconds) {
  constexpr double kManyTimes = 3;
  constexpr double kColdSecondsPerCell = 0.25e-9;  // to fetch a grid from memory
  constexpr double kColdSeconds = 2e-6;
  const std::vector<Instance> instances = with_near_copies(instance);
  if (instances.empty()) return std::nullopt;
  const double cold =
      kColdSeconds + kColdSecondsPerCell * static_cast<double>(instance.problem.grid().size());

  double least_ratio = std::numeric_limits<double>::infinity();
  try {
    TimedWorker worker(contender, study, cores);
    worker.load(instances);
    worker.solve({0, 1}, {.lead_in = 1}, 2 * study.timeout_s);
    worker.settle();
    const auto time = [&](std::size_t grid) {
      return std::max(worker.solve({grid, 1}, {}, study.timeout_s).worked_seconds, solve_seconds);
    };
    for (std::size_t grid = 1; grid < instances.size(); ++grid) {
      const double when_new = time(grid);
      const double when_seen = std::min(time(grid), time(grid));
      if (when_new <= kManyTimes * when_seen + cold) return std::nullopt;
      least_ratio = std::min(least_ratio, when_new / when_seen);
    }
  } catch (const WorkerFailure&) {  // on a grid that is no part of the study
    return std::nullopt;
  }
  return fmt::format("keeps results between solves: it is {:.0f} times faster on a grid that it has seen",
                     least_ratio);
}

}  // namespace gridfront::bench
