// Hands parts of a loop from a leader to helpers that stand by for a whole solve.
//
// A round of tiles takes some ten microseconds, of which a runtime's fork and join would take two. Here a
// part travels in one cache line and its end comes back in the same. The leader takes back a part that its
// helper has not started, so a helper that has lost its core, or never came, delays no loop.
#pragma once

#include <atomic>
#include <cstdint>
#include <exception>
#include <vector>

#include "gridfront/parallel.hpp"
#include "parallel/timesheet.hpp"

namespace gridfront {

// The leader shares loops of up to threads() parts.
class ThreadPool final : public Executor {
 public:
  // `size` counts the leader.
  explicit ThreadPool(int size, Counters* counters = nullptr, bool share_every_loop = false)
      : Executor(size, share_every_loop), seats_(size), timesheet_(counters, size) {}

  void dismiss();

  // A helper's, from seat 1 up: runs part `seat` of each loop, until dismissed.
  void stand_by(std::int64_t seat);

 private:
  enum class State { idle, offered, taken, dismissed };

  struct alignas(64) Seat {
    std::atomic<State> state = State::idle;
    const Part* body = nullptr;
    std::exception_ptr failure;
  };

  void run_parts(std::int64_t parts, const Part& body) override;
  void run_if_offered(std::int64_t part, std::int64_t thread);

  std::vector<Seat> seats_;
  Timesheet timesheet_;
};

}  // namespace gridfront
