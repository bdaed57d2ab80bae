// A rule's `frontier` and `naive`. gridfront/detail/rule_queue.hpp has the method and the inner loops.
#include <numeric>

#include "common/buffer.hpp"
#include "common/rule/solvers.hpp"

namespace gridfront::detail {
namespace {

class QueueSolver {
 public:
  QueueSolver(const RuleJob& job, Executor& executor, std::int64_t grain)
      : job_(job),
        loops_(job.rule.loops.queue),
        executor_(executor),
        grain_(grain),
        bytes_((job.grid.rows() + 2) * (job.grid.cols() + 2)),
        times_(bytes_.size()),
        board_{bytes_.data(), times_.data(), job.grid.cols() + 2, wall_byte(job.rule.cells),
               job.rule.passed_trial()},
        sources_(job.grid.rows()) {
    job_.context.phase("packing");
    fill_rim(0, board_.stride);
    fill_rim(bytes_.size() - board_.stride, board_.stride);
    for_rows([&](std::int64_t row, Share cells) { pack(job_.grid.row(row), cells); });
    for_rows([&](std::int64_t row, Share cells) {
      sources_[row] = loops_.start_cells(board_, cells.begin, cells.end);
    });
    job_.context.phase("spreading");
  }

  void by_rescanning() {
    for (std::int32_t now = next_time_after(-1); now != RuleBoard::kUnreached; now = next_time_after(now)) {
      revise_all(now);
      job_.context.count(now > 0 ? 1 : 0, job_.grid.size());
    }
    write();
  }

  void by_frontier(bool is_trusted) {
    BucketQueue queue;
    book_first_cells(queue);
    std::vector<Found> found(executor_.threads());
    const std::int64_t wide = executor_.threads() > 1 ? 2 * grain_ : std::numeric_limits<std::int64_t>::max();
    const auto spread = is_trusted ? loops_.spread_trusted : loops_.spread_alone;
    while (spread(board_, queue, wide, job_.limit, job_.context)) share_step(queue, found);
    if (!is_trusted) {
      job_.context.phase("checking the rule");
      revise_all(std::max(0, queue.now()));  // a later neighbour must have changed nothing
    }
    write();
  }

 private:
  struct alignas(64) Found {
    std::vector<BoardCell> cells;
  };

  Share cells_of(std::int64_t row) const {
    const std::int64_t first = (row + 1) * board_.stride + 1;
    return {first, first + job_.grid.cols()};
  }

  template <class Body>
  void for_rows(const Body& body) {
    constexpr std::int64_t kScanSpeed = 8;  // a scan passes about this many cells while a front does one
    const std::int64_t fewest_rows = grain_ * kScanSpeed / job_.grid.cols();
    executor_.for_range(job_.grid.rows(), fewest_rows, [&](std::int64_t first, std::int64_t end) {
      for (std::int64_t row = first; row < end; ++row) body(row, cells_of(row));
    });
  }

  void fill_rim(std::int64_t first, std::int64_t count) {
    std::fill_n(board_.bytes + first, count, byte_past_the_edge(job_.rule.cells));
    std::fill_n(board_.times + first, count, job_.rule.beyond == Beyond::reached ? 0 : kFieldWall);
  }

  void pack(std::span<const std::uint8_t> values, Share cells) {
    const int wall = wall_byte(job_.rule.cells);
    std::copy(values.begin(), values.end(), board_.bytes + cells.begin);
    std::transform(values.begin(), values.end(), board_.times + cells.begin,
                   [wall](std::uint8_t value) { return value == wall ? kFieldWall : RuleBoard::kUnreached; });
    fill_rim(cells.begin - 1, 1);
    fill_rim(cells.end, 1);
  }

  void revise_all(std::int32_t now) {
    for_rows(
        [&](std::int64_t /*row*/, Share cells) { loops_.revise_cells(board_, cells.begin, cells.end, now); });
  }

  // The rim's time 0 counts too, since it may be all that starts the front.
  std::int32_t next_time_after(std::int32_t now) const {
    std::int32_t next = RuleBoard::kUnreached;
    for (const std::int32_t time : std::span(times_.data(), times_.size())) {
      next = std::min(next, time > now ? time : RuleBoard::kUnreached);
    }
    return next;
  }

  // The rim cannot be put in a bucket, and a whole sea would take much memory. So their step is a rescan.
  void book_first_cells(BucketQueue& queue) {
    const bool rescans = job_.rule.beyond == Beyond::reached ||
                         std::reduce(sources_.begin(), sources_.end()) > times_.size() / 8;
    if (rescans) revise_all(0);
    for (std::int64_t row = 0; row < job_.grid.rows(); ++row) {
      if (!rescans && sources_[row] == 0) continue;
      for (std::int64_t cell = cells_of(row).begin; cell < cells_of(row).end; ++cell) {
        const std::int32_t time = times_[cell];
        if (time >= (rescans ? 1 : 0) && time != RuleBoard::kUnreached)
          queue.add(static_cast<BoardCell>(cell), time);
      }
    }
  }

  void share_step(BucketQueue& queue, std::vector<Found>& found) {
    const std::span<const BoardCell> front = queue.front();
    const std::int64_t parts = std::min<std::int64_t>(std::ssize(front) / grain_, executor_.threads());
    executor_.for_each(parts, [&](std::int64_t part) {
      const Share share = share_of(std::ssize(front), part, parts);
      loops_.spread_part(board_, front.subspan(share.begin, share.end - share.begin), queue.now(),
                         found[part].cells);
    });
    for (Found& part : std::span(found).first(parts)) {
      for (const BoardCell cell : part.cells) queue.add(cell, times_[cell]);
      part.cells.clear();
    }
  }

  void write() {
    job_.context.phase("writing");
    const auto last = static_cast<std::int32_t>(std::min<Time>(job_.limit, RuleBoard::kUnreached - 1));
    for_rows([&](std::int64_t row, Share cells) {
      std::transform(board_.times + cells.begin, board_.times + cells.end,
                     &job_.field[row * job_.grid.cols()],
                     [last](std::int32_t time) { return time > last ? kFieldNever : time; });
    });
  }

  const RuleJob& job_;
  const QueueLoops& loops_;
  Executor& executor_;
  std::int64_t grain_;
  Buffer<std::uint8_t> bytes_;
  Buffer<std::int32_t> times_;
  RuleBoard board_;
  std::vector<std::int64_t> sources_;  // in each row
};

}  // namespace

void BucketQueue::add_far(BoardCell cell, std::int32_t time) { far_.emplace(time, cell); }

void BucketQueue::take_far() {
  for (; !far_.empty() && far_.top().first == now_; far_.pop()) {
    ring_[now_ & (kRing - 1)].push_back(far_.top().second);
  }
}

void solve_by_rescanning(const RuleJob& job) {
  QueueSolver(job, *make_executor(Runtime::serial, job.context), QueueSettings{}.grain).by_rescanning();
}

void solve_by_queue(const RuleJob& job, Executor& executor, const QueueSettings& settings) {
  QueueSolver(job, executor, settings.grain).by_frontier(settings.trusts_rule);
}

}  // namespace gridfront::detail
