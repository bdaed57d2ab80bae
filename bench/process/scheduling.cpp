#include "process/scheduling.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <cstdlib>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <thread>

#include "lists.hpp"
#include "process/descriptor.hpp"

namespace gridfront::bench {
namespace {

constexpr double kNanosecond = 1e-9;

// The processes or threads in a folder of /proc.
std::vector<pid_t> ids_in(const std::string& folder) {
  std::vector<pid_t> ids;
  std::error_code ended;
  for (std::filesystem::directory_iterator entry(folder, ended), end; entry != end; entry.increment(ended)) {
    if (const pid_t id = std::atoi(entry->path().filename().c_str()); id > 0) ids.push_back(id);
  }
  return ids;
}

// The stat line reads "ID (NAME) STATE PARENT ...", and the name may hold brackets.
struct ThreadStatus {
  char state = 0;
  pid_t parent = 0;
};

ThreadStatus status_of(pid_t thread) {
  std::string line;
  std::getline(std::ifstream(fmt::format("/proc/{0}/task/{0}/stat", thread)), line, '\0');
  ThreadStatus status;
  std::istringstream(line.substr(line.rfind(')') + 1)) >> status.state >> status.parent;
  return status;
}

bool is_runnable(pid_t thread) { return status_of(thread).state == 'R'; }

// Below this part of the busiest thread's time, a thread only looked in or waited.
constexpr double kLeastShare = 0.02;

// As pthread_getcpuclockid() makes it, which takes no thread id.
clockid_t clock_of_thread(unsigned thread) {
  constexpr unsigned kOneThreadsRunTime = 6;
  return static_cast<clockid_t>(~thread << 3 | kOneThreadsRunTime);
}

std::vector<clockid_t> list_thread_clocks() {
  std::vector<clockid_t> clocks;
  for (const pid_t thread : ids_in("/proc/self/task")) clocks.push_back(clock_of_thread(thread));
  return clocks;
}

// 0 for a thread that has ended.
double read_clock(clockid_t clock) {
  timespec time{};
  clock_gettime(clock, &time);
  return static_cast<double>(time.tv_sec) + kNanosecond * static_cast<double>(time.tv_nsec);
}

struct CpuTimes {
  std::map<clockid_t, double> of_thread;
  // The time of the threads that have ended. The clocks move while they are read, so it is only bracketed.
  double ended_at_least = 0;
  double ended_at_most = 0;
};

CpuTimes read_cpu_times() {
  CpuTimes times;
  for (const clockid_t clock : list_thread_clocks()) times.of_thread[clock] = 0;
  double living = 0;
  const double process_before = read_clock(CLOCK_PROCESS_CPUTIME_ID);
  for (auto& [clock, seconds] : times.of_thread) living += seconds = read_clock(clock);
  times.ended_at_most = read_clock(CLOCK_PROCESS_CPUTIME_ID) - living;
  times.ended_at_least = process_before - living;
  return times;
}

}  // namespace

Cores cores_of(pid_t thread) {
  cpu_set_t mask;
  Cores cores;
  if (sched_getaffinity(thread, sizeof mask, &mask) != 0) return cores;
  for (int core = 0; core < CPU_SETSIZE; ++core) {
    if (CPU_ISSET(core, &mask) != 0) cores.push_back(core);
  }
  return cores;
}

void set_cores_of(pid_t thread, const Cores& cores) {
  cpu_set_t mask;
  CPU_ZERO(&mask);
  for (const int core : cores) CPU_SET(core, &mask);
  sched_setaffinity(thread, sizeof mask, &mask);
}

// Each scout keeps its core busy until the last has been placed.
Cores free_cores(int count) {
  Cores left = cores_of(0);
  Cores chosen;
  const auto choose = [&](int core) {
    chosen.push_back(core);
    std::erase(left, core);
  };
  choose(sched_getcpu());
  std::atomic<int> found = -1;
  std::vector<std::jthread> scouts;
  while (std::ssize(chosen) < count && left.size() > 1) {
    scouts.emplace_back([&found, left](const std::stop_token& done) {
      set_cores_of(0, left);
      found = sched_getcpu();
      while (!done.stop_requested()) std::this_thread::yield();
    });
    while (found < 0) std::this_thread::yield();
    choose(found.exchange(-1));
  }
  if (std::ssize(chosen) < count && !left.empty()) choose(left.front());
  return chosen;
}

CoreTime core_time_of(pid_t thread) {
  const Descriptor file(open(fmt::format("/proc/{}/schedstat", thread).c_str(), O_RDONLY | O_CLOEXEC));
  std::array<char, 64> text{};
  if (read(file.get(), text.data(), text.size() - 1) <= 0) return {};
  char* rest = nullptr;
  const double ran = std::strtod(text.data(), &rest);
  return {kNanosecond * ran, kNanosecond * std::strtod(rest, nullptr)};
}

std::vector<pid_t> children_of(pid_t parent) {
  std::vector<pid_t> children = ids_in("/proc");
  std::erase_if(children, [&](pid_t process) { return status_of(process).parent != parent; });
  return children;
}

ProcessGroup::ProcessGroup(std::optional<pid_t> leader) {
  if (!leader) return;
  threads_.push_back(*leader);
  for (const pid_t process : ids_in("/proc")) {
    if (getpgid(process) != *leader) continue;
    for (const pid_t thread : ids_in(fmt::format("/proc/{}/task", process))) {
      if (thread != *leader) threads_.push_back(thread);
    }
  }
}

void ProcessGroup::confine_to(const Cores& cores) const {
  for (const pid_t thread : threads_) {
    Cores allowed = cores_of(thread);
    if (allowed.size() <= cores.size()) continue;
    std::stable_partition(allowed.begin(), allowed.end(), [&](int core) { return contains(cores, core); });
    allowed.resize(cores.size());
    set_cores_of(thread, allowed);
  }
}

// A thread that started after this would inherit a single core.
void ProcessGroup::bind_one_to_each(const Cores& cores) const {
  const auto is_free = [&](pid_t thread) { return std::ranges::is_permutation(cores_of(thread), cores); };
  if (threads_.size() != cores.size() || !std::ranges::all_of(threads_, is_free) || has_lost_threads())
    return;
  for (std::size_t i = 0; i < cores.size(); ++i) set_cores_of(threads_[i], {cores[i]});
}

void ProcessGroup::wait_until_idle() const {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(1);
  while (std::ranges::any_of(threads_, is_runnable) && std::chrono::steady_clock::now() < deadline) {
    std::this_thread::sleep_for(std::chrono::microseconds(200));
  }
}

CoreTime ProcessGroup::core_time() const {
  CoreTime sum;
  for (const pid_t thread : threads_) {
    const CoreTime time = core_time_of(thread);
    sum.ran += time.ran;
    sum.waited += time.waited;
  }
  return sum;
}

// A line reads "ADDRESSES r-xp OFFSET DEVICE INODE /FILE".
std::vector<std::filesystem::path> ProcessGroup::mapped_code() const {
  std::set<std::filesystem::path> files;
  for (const pid_t thread : threads_) {
    std::ifstream maps(fmt::format("/proc/{}/maps", thread));
    for (std::string line; std::getline(maps, line);) {
      const std::size_t file = line.find('/');
      if (file != std::string::npos && line.find(" r-xp ") < file) files.insert(line.substr(file));
    }
  }
  return {files.begin(), files.end()};
}

// A process's clock keeps the time of its threads that have ended.
bool ProcessGroup::has_lost_threads() const {
  constexpr double kRounding = 1e-6;
  clockid_t clock = 0;
  if (clock_getcpuclockid(threads_.front(), &clock) != 0) return true;
  const double ran = read_clock(clock);  // first, since the threads may still be running
  return ran > core_time().ran + kRounding;
}

ThreadClocks::ThreadClocks() : clocks_(list_thread_clocks()) {}

double ThreadClocks::process_seconds() const {
  for (const clockid_t clock : clocks_) read_clock(clock);  // which brings its account up to date
  return read_clock(CLOCK_PROCESS_CPUTIME_ID);
}

std::optional<int> count_working_threads(const std::function<void()>& work) {
  CpuTimes before = read_cpu_times();
  work();
  const CpuTimes after = read_cpu_times();
  if (after.of_thread.empty() || after.ended_at_least > before.ended_at_most) return std::nullopt;
  std::vector<double> worked;
  for (const auto& [clock, seconds] : after.of_thread) {
    if (seconds == 0 && before.of_thread.contains(clock)) return std::nullopt;
    worked.push_back(seconds - before.of_thread[clock]);
  }
  const double least = kLeastShare * *std::max_element(worked.begin(), worked.end());
  return static_cast<int>(std::count_if(worked.begin(), worked.end(), [&](double s) { return s >= least; }));
}

}  // namespace gridfront::bench
