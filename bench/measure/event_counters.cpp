#include "measure/event_counters.hpp"

#include <linux/perf_event.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <filesystem>
#include <sstream>
#include <string_view>
#include <utility>

#include "measure/worker.hpp"
#include "process/descriptor.hpp"
#include "wording/text.hpp"

namespace gridfront::bench {
namespace {

struct PerfEvent {
  std::string_view name;  // as the `perf` tool has it
  std::uint32_t type;
  std::uint64_t config;
};

constexpr std::array kPerfEvents{
    PerfEvent{"instructions", PERF_TYPE_HARDWARE, PERF_COUNT_HW_INSTRUCTIONS},
    PerfEvent{"cycles", PERF_TYPE_HARDWARE, PERF_COUNT_HW_CPU_CYCLES},
    PerfEvent{"cache-references", PERF_TYPE_HARDWARE, PERF_COUNT_HW_CACHE_REFERENCES},
    PerfEvent{"cache-misses", PERF_TYPE_HARDWARE, PERF_COUNT_HW_CACHE_MISSES},
    PerfEvent{"branches", PERF_TYPE_HARDWARE, PERF_COUNT_HW_BRANCH_INSTRUCTIONS},
    PerfEvent{"branch-misses", PERF_TYPE_HARDWARE, PERF_COUNT_HW_BRANCH_MISSES},
    PerfEvent{"page-faults", PERF_TYPE_SOFTWARE, PERF_COUNT_SW_PAGE_FAULTS}};

const PerfEvent& perf_event_named(const std::string& name) {
  std::vector<std::string> names;
  for (const PerfEvent& event : kPerfEvents) {
    if (event.name == name) return event;
    names.emplace_back(event.name);
  }
  throw unknown_name("counter", name, names);
}

// A stopped counter on `thread` and on any that it starts; negative, with errno set, on failure.
Descriptor open_counter(const PerfEvent& event, pid_t thread) {
  perf_event_attr settings{};
  settings.size = sizeof settings;
  settings.type = event.type;
  settings.config = event.config;
  settings.read_format = PERF_FORMAT_TOTAL_TIME_ENABLED | PERF_FORMAT_TOTAL_TIME_RUNNING;
  settings.disabled = 1;
  settings.inherit = 1;
  settings.exclude_kernel = 1;  // all that an ordinary user may count
  settings.exclude_hv = 1;
  constexpr int kAnyCore = -1;
  constexpr int kNoGroup = -1;
  return Descriptor(static_cast<int>(
      syscall(SYS_perf_event_open, &settings, thread, kAnyCore, kNoGroup, PERF_FLAG_FD_CLOEXEC)));
}

std::string why_not_counted(int error) {
  if (error == ENOENT || error == EOPNOTSUPP || error == ENODEV) {
    return "this machine has no such hardware counter, as is usual in a virtual one";
  }
  if (error == EACCES || error == EPERM) {
    return "perf_event_open is not permitted; it needs kernel.perf_event_paranoid at 2 or less, and a "
           "container must allow it";
  }
  return std::string("perf_event_open: ") + std::strerror(error);
}

// Each thread takes a descriptor for each event, which on a large node passes the usual 1,024.
void allow_many_descriptors() {
  rlimit limit{};
  if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
  limit.rlim_cur = limit.rlim_max;
  setrlimit(RLIMIT_NOFILE, &limit);
}

// One event, on every thread of this process.
class ProcessCounter {
 public:
  explicit ProcessCounter(const std::string& name) {
    const PerfEvent& event = perf_event_named(name);
    for (const auto& thread : std::filesystem::directory_iterator("/proc/self/task")) {
      Descriptor counter = open_counter(event, std::stoi(thread.path().filename()));
      if (counter.get() < 0 && errno == ESRCH) continue;  // the thread has just ended
      threads_.push_back(std::move(counter));
    }
  }

  void control(unsigned long request) const {
    for (const Descriptor& thread : threads_) ioctl(thread.get(), request, 0);
  }

  EventCount total() const {
    double count = 0;
    double enabled = 0;
    double running = 0;
    for (const Descriptor& thread : threads_) {
      struct {
        std::uint64_t count, enabled, running;
      } reading{};
      if (!read_all(thread.get(), &reading, sizeof reading)) return {};
      count += static_cast<double>(reading.count);
      enabled += static_cast<double>(reading.enabled);
      running += static_cast<double>(reading.running);
    }
    return running > 0 ? EventCount{std::round(count * enabled / running), running / enabled} : EventCount{};
  }

 private:
  std::vector<Descriptor> threads_;
};

// Callgrind's closing message has a line "==PID== Collected : COUNT".
double collected_instructions(const std::string& log) {
  constexpr std::string_view kLabel = "== Collected :";
  const std::size_t at = log.rfind(kLabel);
  double count = 0;
  if (at != std::string::npos) std::istringstream(log.substr(at + kLabel.size())) >> count;
  return count;
}

}  // namespace

CounterPlan plan_counters(const std::vector<std::string>& counters) {
  CounterPlan plan;
  std::vector<std::string> missing;
  std::string cause;
  for (const std::string& name : counters) {
    if (const Descriptor trial = open_counter(perf_event_named(name), 0); trial.get() >= 0) {
      if (std::count(plan.events.begin(), plan.events.end(), name) == 0) plan.events.push_back(name);
      continue;
    }
    cause = why_not_counted(errno);
    if (name == "instructions" && has_callgrind()) {
      plan.simulates_instructions = true;
      plan.notice = "instructions: " + cause +
                    ". Callgrind counts those of this program's serial variants, as " +
                    kSimulatedInstructions + "; other rows get none.";
    } else {
      missing.push_back(name);
    }
  }
  if (missing.empty()) return plan;
  const bool callgrind_would_help = std::count(missing.begin(), missing.end(), "instructions") > 0;
  throw EnvironmentError("cannot count " + join(missing, ", ") + ": " + cause +
                         ". Remove that from the study's 'counters'" +
                         (callgrind_would_help ? ", or install valgrind to simulate instructions" : ""));
}

std::vector<EventCount> count_together(const std::vector<std::string>& events,
                                       const std::function<void()>& solve) {
  allow_many_descriptors();
  const std::vector<ProcessCounter> counters(events.begin(), events.end());
  for (const ProcessCounter& counter : counters) counter.control(PERF_EVENT_IOC_ENABLE);
  solve();
  for (const ProcessCounter& counter : counters) counter.control(PERF_EVENT_IOC_DISABLE);
  std::vector<EventCount> counts;
  for (const ProcessCounter& counter : counters) counts.push_back(counter.total());
  return counts;
}

NamedNumbers count_events(const std::vector<std::string>& events, const CountOneSolve& count) {
  if (events.empty()) return {};
  const std::vector<EventCount> together = count(events);
  NamedNumbers counts;
  for (std::size_t i = 0; i < events.size(); ++i) {
    EventCount best = together[i];
    if (best.share_counted < 1) {
      const EventCount alone = count({events[i]}).front();
      if (alone.share_counted > best.share_counted) best = alone;
    }
    if (best.share_counted > 0) counts.emplace_back(events[i], best.count);
  }
  return counts;
}

bool has_callgrind() {
  try {
    find_program("valgrind");
    return true;
  } catch (const EnvironmentError&) {
    return false;
  }
}

double simulate_instructions(const WorkerJob& job, const Instance& instance, double timeout_s,
                             std::filesystem::path program) {
  constexpr double kSlowdown = 100;
  const double limit_s = kStartSeconds + kSlowdown * timeout_s;
  // kThisProgram would mean valgrind itself. This name also outlives a rebuild of the file.
  if (program.empty()) program = "/proc/" + std::to_string(getpid()) + "/exe";
  const Build simulated{.command = {"valgrind", "--command-line-only=yes", "--tool=callgrind", "--vgdb=no",
                                    "--callgrind-out-file=/dev/null",
                                    std::string("--toggle-collect=") + kTimedPassSymbol, program}};
  try {
    WorkerLink link(worker_process(&simulated, {}));
    link.load(job, {&instance, 1}, limit_s);
    link.solve({0, 1}, {.lead_in = 1, .passes = 1}, 2 * limit_s);
    link.end(kStartSeconds);
    if (const double count = collected_instructions(link.errors()); count > 0) return count;
  } catch (const WorkerFailure& failure) {
    throw EnvironmentError("Callgrind " + failure.note);
  }
  throw EnvironmentError("Callgrind counted nothing; is this program stripped of its symbols?");
}

}  // namespace gridfront::bench
