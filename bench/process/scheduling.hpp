// What the system's scheduler does with threads: which cores they get, and how long they run and wait.
#pragma once

#include <sys/types.h>

#include <ctime>
#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

namespace gridfront::bench {

using Cores = std::vector<int>;

// The cores that a thread may run on. Thread 0 is the caller.
Cores cores_of(pid_t thread);
void set_cores_of(pid_t thread, const Cores& cores);

// The caller's core, and then those that the system would give to `count` - 1 more threads: it knows which
// are busy, slow, or two halves of one. Fewer where this process may use fewer.
Cores free_cores(int count);

// In seconds since a thread began. Both are 0 where the system keeps no such account.
struct CoreTime {
  double ran = 0;
  double waited = 0;  // ready to run, while another thread had the core
};

CoreTime core_time_of(pid_t thread);

std::vector<pid_t> children_of(pid_t parent);

// The threads that a process group has now.
class ProcessGroup {
 public:
  explicit ProcessGroup(std::optional<pid_t> leader = {});

  // Leaves each thread as many cores as these, and these very ones unless it keeps off them, as under
  // taskset. Threads and processes that start later inherit the limit.
  void confine_to(const Cores& cores) const;

  // Gives each thread one of the cores, if the group is one lasting thread for each, and all are free to
  // move.
  void bind_one_to_each(const Cores& cores) const;

  // Waits up to a second for every thread to sleep. The threads of a library such as OpenBLAS spin for a
  // while after it has loaded, and would pass for threads that share a solve.
  void wait_until_idle() const;

  CoreTime core_time() const;

  // The programs and shared libraries that its processes have loaded.
  std::vector<std::filesystem::path> mapped_code() const;

 private:
  bool has_lost_threads() const;

  std::vector<pid_t> threads_;  // the leader first
};

// The CPU clocks of this process's threads: they tell who really worked, whatever library started them.
class ThreadClocks {
 public:
  ThreadClocks();  // of the threads that live now

  // The CPU time of the whole process. Its own clock alone lags by up to a tick for each running thread.
  double process_seconds() const;

 private:
  std::vector<clockid_t> clocks_;
};

// How many threads had a real share in `work`. Empty where some of them have ended, and left no count.
std::optional<int> count_working_threads(const std::function<void()>& work);

}  // namespace gridfront::bench
