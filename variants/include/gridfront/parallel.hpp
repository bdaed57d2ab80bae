// A small parallel loop, so that one function can be a variant on OpenMP and on oneTBB.
#pragma once

#include <algorithm>
#include <any>
#include <cstdint>
#include <functional>
#include <iterator>
#include <memory>
#include <vector>

#include "gridfront/registry.hpp"

namespace gridfront {

enum class Runtime { serial, openmp, tbb };

/// Part `part` of `parts` near-equal shares of 0..count.
struct Share {
  std::int64_t begin = 0;
  std::int64_t end = 0;
};
inline Share share_of(std::int64_t count, std::int64_t part, std::int64_t parts) {
  return {count * part / parts, count * (part + 1) / parts};
}

class Executor {
 public:
  virtual ~Executor() = default;

  /// The threads asked for, and so the number of parts worth splitting a step into.
  int threads() const { return threads_; }

  /// RunContext::share_every_loop, for a caller who cuts its own parts.
  bool shares_every_loop() const { return shares_every_loop_; }

  /// Runs body(0) to body(parts - 1), perhaps at once, and returns when all are done. Up to threads() parts,
  /// a part tends to stay on one thread from call to call; more are handed out as threads come free.
  /// The caller starts with part 0. The others may run one after another, so none of them may be waited for.
  /// An exception reaches the caller.
  template <class Body>
  void for_each(std::int64_t parts, const Body& body) {
    if (parts > 1 && threads_ > 1) return share(parts, std::cref(body));
    for (std::int64_t part = 0; part < parts; ++part) body(part);
  }

  /// Calls body(begin, end) on consecutive shares of 0..count: one for each thread, but none shorter than
  /// `grain`. So a short range stays on the caller's thread, except under `verify`.
  template <class Body>
  void for_range(std::int64_t count, std::int64_t grain, const Body& body) {
    const std::int64_t parts = parts_for(count, grain);
    for_each(parts, [&](std::int64_t part) {
      const Share range = share_of(count, part, parts);
      body(range.begin, range.end);
    });
  }

  /// As for_range(), but calls body(begin, end, buffer) with an empty std::vector<T> for each part.
  /// Afterwards `out` becomes the buffers joined in order, so `body` may read the old `out`. The executor
  /// keeps the buffers' memory for its next call, which must not come from inside a part.
  template <class T, class Body>
  void collect(std::int64_t count, std::int64_t grain, std::vector<T>& out, const Body& body) {
    if (count <= 0) return out.clear();
    const std::int64_t parts = parts_for(count, grain);
    std::vector<PartBuffer<T>>& buffers = part_buffers<T>();
    for_each(parts, [&](std::int64_t part) {
      const Share range = share_of(count, part, parts);
      buffers[part].items.clear();
      body(range.begin, range.end, buffers[part].items);
    });
    out.swap(buffers.front().items);
    for (std::int64_t part = 1; part < parts; ++part) {
      std::vector<T>& items = buffers[part].items;
      out.insert(out.end(), std::make_move_iterator(items.begin()), std::make_move_iterator(items.end()));
    }
  }

  /// As for_each(), for parts that watch one another, as when they draw work from one counter: each calls
  /// step(part) until it returns false. A forecast can then advance whichever core is behind, where
  /// for_each() would let the first part take all the work.
  template <class Body>
  void for_each_in_steps(std::int64_t parts, const Body& step) {
    run_steps(parts, std::cref(step));
  }

 protected:
  using Part = std::function<void(std::int64_t)>;
  using Step = std::function<bool(std::int64_t)>;

  explicit Executor(int threads, bool share_every_loop = false)
      : threads_(threads), shares_every_loop_(share_every_loop) {}

 private:
  // Aligned so that two threads never write to one cache line.
  template <class T>
  struct alignas(64) PartBuffer {
    std::vector<T> items;
  };

  template <class T>
  std::vector<PartBuffer<T>>& part_buffers() {
    using Buffers = std::vector<PartBuffer<T>>;
    Buffers* const kept = std::any_cast<Buffers>(&part_buffers_);
    return kept != nullptr ? *kept : part_buffers_.emplace<Buffers>(threads_);
  }

  std::int64_t parts_for(std::int64_t count, std::int64_t grain) const {
    if (count <= 0) return 0;
    return std::clamp<std::int64_t>(shares_every_loop_ || grain <= 1 ? count : count / grain, 1, threads_);
  }

  void share(std::int64_t parts, const Part& body);
  virtual void run_parts(std::int64_t parts, const Part& body) = 0;
  virtual void run_steps(std::int64_t parts, const Step& step);

  int threads_;
  bool shares_every_loop_;
  std::int64_t waited_nanoseconds_ = 0;  // by share(), to let threads go at one instant
  std::any part_buffers_;
};

/// An executor for context.threads threads, which reports who ran, and for how long, to context.counters.
/// No thread starts before the first loop of two parts or more. Neither runtime survives fork(), so a forked
/// child gets plain threads. So does a program built with -fsanitize=thread, which cannot see into them.
std::unique_ptr<Executor> make_executor(Runtime runtime, const RunContext& context);

/// Solves with whatever runtime is behind `executor`.
using ParallelSolve = std::function<Result(const Problem&, const RunContext&, Executor& executor)>;

/// Adds `variant` three times with `solve` as its function: alone, as NAME-omp and as NAME-tbb.
/// The last two also take `thread_parameters`.
void add_on_each_runtime(Registry& registry, const Variant& variant, const ParallelSolve& solve,
                         const std::vector<Parameter>& thread_parameters = {});

}  // namespace gridfront
