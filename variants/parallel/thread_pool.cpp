#include "parallel/thread_pool.hpp"

#include <hwy/cache_control.h>

#include <chrono>
#include <thread>
#include <utility>

namespace gridfront {
namespace {

// Spins through a short wait, and naps through a long one, which leaves the core to whoever needs it.
template <class Condition>
void wait_until(const Condition& holds) {
  using Clock = std::chrono::steady_clock;
  constexpr Clock::duration kSpinning = std::chrono::microseconds(300);
  constexpr int kNapsPerWait = 64;  // so that oversleeping adds little to any wait
  if (holds()) return;
  for (const Clock::time_point start = Clock::now(); !holds();) {
    const Clock::duration waited = Clock::now() - start;
    if (waited < kSpinning) {
      hwy::Pause();
    } else {
      std::this_thread::sleep_for(waited / kNapsPerWait);
    }
  }
}

}  // namespace

void ThreadPool::run_parts(std::int64_t parts, const Part& body) {
  for (std::int64_t part = 0; part < parts; ++part) {
    seats_[part].body = &body;
    seats_[part].state.store(State::offered, std::memory_order_release);
  }
  for (std::int64_t part = 0; part < parts; ++part) run_if_offered(part, 0);
  std::exception_ptr failure;
  for (std::int64_t part = 0; part < parts; ++part) {
    Seat& seat = seats_[part];
    wait_until([&] { return seat.state.load(std::memory_order_acquire) == State::idle; });
    if (seat.failure) failure = std::exchange(seat.failure, nullptr);
  }
  timesheet_.end_loop();
  if (failure) std::rethrow_exception(failure);
}

void ThreadPool::dismiss() {
  for (Seat& seat : seats_) seat.state.store(State::dismissed, std::memory_order_relaxed);
}

void ThreadPool::stand_by(std::int64_t seat) {
  const auto is = [&](State state) { return seats_[seat].state.load(std::memory_order_relaxed) == state; };
  while (!is(State::dismissed)) {
    wait_until([&] { return is(State::offered) || is(State::dismissed); });
    run_if_offered(seat, seat);
  }
}

void ThreadPool::run_if_offered(std::int64_t part, std::int64_t thread) {
  Seat& seat = seats_[part];
  State offered = State::offered;
  // Looking first leaves the line with a helper that is at work.
  if (seat.state.load(std::memory_order_relaxed) != offered) return;
  if (!seat.state.compare_exchange_strong(offered, State::taken, std::memory_order_acquire)) return;
  try {
    timesheet_.run(thread, *seat.body, part);
  } catch (...) {
    seat.failure = std::current_exception();
  }
  seat.state.store(State::idle, std::memory_order_release);
}

}  // namespace gridfront
