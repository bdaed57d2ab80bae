// Fork and join on threads of its own, which last as long as the executor. It serves a forked child.
#include <atomic>
#include <thread>
#include <vector>

#include "parallel/executor_runtimes.hpp"
#include "parallel/thread_pool.hpp"
#include "system/cores.hpp"

namespace gridfront {
namespace {

class PlainExecutor final : public Executor {
 public:
  explicit PlainExecutor(const RunContext& context)
      : Executor(context.threads, context.share_every_loop), pool_(context.threads, context.counters) {}

  ~PlainExecutor() override {
    pool_.dismiss();
    for (std::thread& helper : helpers_) helper.join();
  }

 private:
  void run_parts(std::int64_t parts, const Part& body) override {
    const std::int64_t team = std::min<std::int64_t>(parts, threads());
    while (std::ssize(helpers_) + 1 < team) {
      helpers_.emplace_back([this, seat = std::ssize(helpers_) + 1] {
        unbind_from_openmp_place();
        pool_.stand_by(seat);
      });
    }
    std::atomic<std::int64_t> next = team;
    pool_.for_each(team, [&](std::int64_t part) {
      for (; part < parts; part = next.fetch_add(1, std::memory_order_relaxed)) body(part);
    });
  }

  ThreadPool pool_;
  std::vector<std::thread> helpers_;
};

}  // namespace

std::unique_ptr<Executor> make_plain_executor(const RunContext& context) {
  return std::make_unique<PlainExecutor>(context);
}

}  // namespace gridfront
