// A SIMD solver for any rule.
//
// Times that start at "never" and are lowered by the rule, in any order, end at the rule's one field. A visit
// puts a batch of tiles into the lanes of vectors, a tile to a lane, sweeps them from each corner in turn,
// and tells the tiles beside the edges that fell. Each round visits the quarter of the waiting tiles that has
// the earliest news, so few are swept before their time. Threads share a round's batches. This is the fast
// iterative method (Jeong and Whitaker, SIAM J. Sci. Comput. 30(5), 2008) with an order of time.
//
// Lanes of 16 bits are a bet. They count from each tile's own base, which needs a tile's times to lie close
// together, and the rule to ignore the clock's origin and not to overflow. So the pass that writes the field
// checks each cell: in 32 bits where rule_bounds.hpp shows that to be exact, and otherwise in 64. Where that
// fails, 32-bit lanes are tried. The queue takes over where those fail too, where the front is too thin to
// fill the lanes, and for a rule that failed the trial in trial.cpp.
#include <atomic>
#include <bit>
#include <numeric>

#include "common/buffer.hpp"
#include "common/rule/tile_board.hpp"
#include "parallel/team.hpp"

namespace gridfront::detail {
namespace {

// Where it is doubtful, the queue that takes over also looks for a broken promise.
enum class TileOutcome { solved, doubtful, too_slow };

template <class Lane>
class TileSolver {
 public:
  TileSolver(const RuleJob& job, Team& team, double patience)
      : job_(job),
        team_(team),
        patience_(patience),
        board_(job),
        visitor_(tile_visitor<Lane>(job.rule.loops)),
        tiles_(board_.down * board_.across),
        parts_(team.max_parts()) {
    for (auto& side : unreached_) side.fill(kLaneNever<Lane>);
    for (auto& side : outside_) side.fill(board_.time_past_the_edge());
    board_.slots.assign((board_.down + 2) * (board_.across + 2), {.edges = &outside_, .due = kIdle});
    for (std::int64_t row = 0; row < board_.down; ++row) {
      std::fill_n(&board_.slots[board_.id(row, 0)], board_.across, Slot{.edges = &unreached_, .due = kIdle});
    }
  }

  TileOutcome solve() {
    job_.context.phase("finding sources");
    wake_sources();
    job_.context.phase("sweeping");
    while (!waiting_.empty()) {
      choose_round();
      // One thread gains by passing on each batch's news at once.
      const std::size_t at_once = team_.max_parts() == 1 ? visitor_.lanes : round_.size();
      for (std::size_t first = 0; first < round_.size(); first += at_once) {
        visit(std::span{round_}.subspan(first, std::min(at_once, round_.size() - first)));
      }
      if (is_over_budget()) return TileOutcome::too_slow;
    }
    job_.context.phase("writing and checking");
    std::atomic<bool> is_right = true;
    team_.take_turns(board_.down, kTileSide * job_.grid.cols(), [&](Share rows) {
      for (std::int64_t row = rows.begin; row < rows.end && is_right; ++row) {
        if (!write_and_check(board_, row)) is_right = false;
      }
    });
    return is_right ? TileOutcome::solved : TileOutcome::doubtful;
  }

 private:
  using Slot = TileSlot<Lane>;
  static constexpr std::uint32_t kIdle = std::numeric_limits<std::uint32_t>::max();
  static constexpr bool kHasBases = sizeof(Lane) == 2;

  struct alignas(64) Part {
    std::vector<TileNews> news;
    std::int64_t effort = 0;  // in sweeps of one lane
  };

  // News that is too late for lanes is dropped, and then the check fails.
  void deliver_news() {
    const Time limit = std::min<Time>(job_.limit, kLatestInLanes);
    for (Part& part : parts_) {
      for (const TileNews news : part.news) {
        if (news.time > limit) continue;
        std::uint32_t& due = board_.slots[news.tile].due;
        if (due == kIdle) waiting_.push_back(news.tile);
        due = std::min(due, news.time);
      }
      part.news.clear();
    }
  }

  void wake_sources() {
    team_.split_pass(board_.down, kTileSide * job_.grid.cols(), [&](Share rows, std::int64_t part) {
      for (std::int64_t row = rows.begin; row < rows.end; ++row) find_sources(row, parts_[part].news);
    });
    deliver_news();
  }

  void find_sources(std::int64_t tile_row, std::vector<TileNews>& news) const {
    const Grid& grid = job_.grid;
    std::vector<std::uint8_t> lowest(board_.across * kTileSide, 255);  // in each column, from `first_source`
    for (std::int64_t row = tile_row * kTileSide; row < std::min((tile_row + 1) * kTileSide, grid.rows());
         ++row) {
      std::transform(grid.row(row).begin(), grid.row(row).end(), lowest.begin(), lowest.begin(),
                     [first = job_.rule.first_source](std::uint8_t cell, std::uint8_t so_far) {
                       return std::min(static_cast<std::uint8_t>(cell - first), so_far);
                     });
    }
    for (std::int64_t col = 0; col < board_.across; ++col) {
      const bool is_at_edge =
          tile_row == 0 || col == 0 || tile_row == board_.down - 1 || col == board_.across - 1;
      std::uint8_t nearest = 255;
      for (int i = 0; i < kTileSide; ++i) nearest = std::min(nearest, lowest[col * kTileSide + i]);
      if (nearest < job_.rule.source_bytes || (is_at_edge && job_.rule.beyond == Beyond::reached)) {
        news.push_back({board_.id(tile_row, col), 0});
      }
    }
  }

  // A counting sort into a few dozen spans of time, which is near enough. Returns the first and last time.
  std::pair<std::uint32_t, std::uint32_t> sort_waiting() {
    constexpr int kSpanBits = 6;
    std::uint32_t first = kIdle;
    std::uint32_t last = 0;
    unsorted_.resize(waiting_.size());
    for (std::size_t i = 0; i < waiting_.size(); ++i) {
      unsorted_[i] = {waiting_[i], board_.slots[waiting_[i]].due};
      first = std::min(first, unsorted_[i].time);
      last = std::max(last, unsorted_[i].time);
    }
    const int shift = std::max<int>(std::bit_width(last - first), kSpanBits) - kSpanBits;
    std::array<std::uint32_t, (1 << kSpanBits) + 1> starts{};
    for (const TileNews news : unsorted_) ++starts[((news.time - first) >> shift) + 1];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    for (const TileNews news : unsorted_) waiting_[starts[(news.time - first) >> shift]++] = news.tile;
    return {first, last};
  }

  // Takes the earliest quarter of the waiting tiles, rounded up to whole batches for all threads.
  void choose_round() {
    const auto [now, last] = sort_waiting();
    const std::int64_t unit = visitor_.lanes * team_.max_parts();
    const std::int64_t count = std::min(std::ssize(waiting_), (std::ssize(waiting_) / 4 / unit + 1) * unit);
    round_.assign(waiting_.begin(), waiting_.begin() + count);
    waiting_.erase(waiting_.begin(), waiting_.begin() + count);
    if (kHasBases && last - now > kLaneNever<Lane> / 4) {  // these would start too far from their base
      std::erase_if(round_, [&, first = now](TileId id) {
        if (board_.slots[id].due - first <= kLaneNever<Lane> / 4) return false;
        waiting_.push_back(id);
        return true;
      });
    }
    for (const TileId id : round_) {
      Slot& slot = board_.slots[id];
      if (slot.tile != nullptr) continue;
      slot.tile = &tiles_[opened_++];
      slot.base = kHasBases ? now : 0;  // nothing in the tile can come earlier
    }
  }

  void visit(std::span<const TileId> ids) {
    const std::int64_t batches = (std::ssize(ids) + visitor_.lanes - 1) / visitor_.lanes;
    const std::int64_t parts = std::min(batches, team_.max_parts());
    team_.for_each(parts, [&](std::int64_t part) {
      constexpr int kSweepsForMoving = 4;  // what loading and storing a batch costs
      constexpr int kForEmptyLane = 4;     // so that a thin front soon goes to the queue
      const Share share = share_of(batches, part, parts);
      for (std::int64_t batch = share.begin; batch < share.end; ++batch) {
        const std::span<const TileId> rest = ids.subspan(batch * visitor_.lanes);
        const std::span<const TileId> taken = rest.first(std::min(visitor_.lanes, std::ssize(rest)));
        const int sweeps = kSweepsForMoving + visitor_.visit(board_, taken, parts_[part].news);
        parts_[part].effort +=
            sweeps * (std::ssize(taken) + kForEmptyLane * (visitor_.lanes - std::ssize(taken)));
      }
    });
    for (const TileId id : ids) {
      Slot& slot = board_.slots[id];
      slot.edges = &slot.next_edges();
      slot.due = kIdle;
    }
    deliver_news();
    job_.context.count(0, std::ssize(ids) * kTileCells);
  }

  // Compares the first thread's effort with the ground that has been gained.
  bool is_over_budget() const {
    constexpr std::int64_t kToStart = 16384;
    constexpr std::int64_t kForAnyTile = 4;
    constexpr std::int64_t kForOpenedTile = 80;  // about what the queue spends on one
    const std::int64_t budget = kToStart + kForAnyTile * tiles_.size() + kForOpenedTile * opened_;
    return static_cast<double>(parts_[0].effort) > patience_ * static_cast<double>(budget);
  }

  const RuleJob& job_;
  Team& team_;
  double patience_;
  TileBoard<Lane> board_;
  TileVisitor<Lane> visitor_;
  TileEdges<Lane> unreached_;
  TileEdges<Lane> outside_;
  Buffer<RuleTile<Lane>> tiles_;  // in the order in which the front came to them
  std::int64_t opened_ = 0;
  std::vector<Part> parts_;
  std::vector<TileId> waiting_;
  std::vector<TileId> round_;
  std::vector<TileNews> unsorted_;
};

// What a few hundred of a grid's cells suggest.
struct GridSample {
  bool is_maze = false;  // hardly a square of four cells is open
  Time longest_step = 0;
};

GridSample sample_of(const RuleJob& job) {
  constexpr std::int64_t kSamples = 509;
  const Grid& grid = job.grid;
  const auto is_open = [&](std::int64_t cell) { return !job.rule.cells.is_wall(grid[cell]); };
  const std::int64_t below = grid.cols();
  GridSample sample;
  std::int64_t open_cells = 0;
  std::int64_t open_squares = 0;
  for (std::int64_t cell = 0; cell + below + 1 < grid.size(); cell += grid.size() / kSamples + 1) {
    if (!is_open(cell)) continue;
    ++open_cells;
    open_squares += is_open(cell + 1) && is_open(cell + below) && is_open(cell + below + 1) ? 1 : 0;
    sample.longest_step = std::max(sample.longest_step, job.rule.steps[grid[cell]]);
  }
  sample.is_maze = 16 * open_squares < open_cells;
  return sample;
}

// A narrow grid leaves much of each tile empty.
template <class Lane>
bool tiles_fit(const RuleJob& job) {
  constexpr std::int64_t kTooFewBytesToMatter = 1 << 20;
  constexpr std::int64_t kBytesPerTile = sizeof(RuleTile<Lane>) + sizeof(TileSlot<Lane>);
  const TileBoard<Lane> board(job);
  return board.down * board.across * kBytesPerTile <=
         kRuleBytesPerCell * job.grid.size() + kTooFewBytesToMatter;
}

TileOutcome try_tiles(const RuleJob& job, const TileSettings& settings) {
  if (!job.rule.passed_trial() || job.grid.size() < settings.queue_cells) return TileOutcome::doubtful;
  const GridSample sample = sample_of(job);
  if (sample.is_maze && settings.patience <= 1 && job.limit == kNoLimit) return TileOutcome::too_slow;
  const bool steps_are_short = sample.longest_step * 3 * kTileSide < kLaneNever<std::uint16_t>;
  TileOutcome outcome = TileOutcome::doubtful;
  const auto attempt = [&]<class Lane>(Lane /*type*/, const char* method) {
    if (outcome != TileOutcome::doubtful || !tiles_fit<Lane>(job)) return;
    job.context.note_method(method);
    Team::gather(settings.runtime, job.context, job.grid.shape(), [&](Team& team) {
      outcome = TileSolver<Lane>(job, team, settings.patience).solve();
      return Result{};
    });
  };
  if (settings.tries_16_bits && steps_are_short) attempt(std::uint16_t{}, "16-bit tiles");
  attempt(std::uint32_t{}, "32-bit tiles");
  return outcome;
}

}  // namespace

void solve_by_tiles(const RuleJob& job, const TileSettings& settings) {
  const TileOutcome outcome = try_tiles(job, settings);
  if (outcome == TileOutcome::solved) return;
  job.context.note_method(job.rule.passed_trial() ? "queue" : "queue (" + job.rule.why_no_tiles + ")");
  solve_by_queue(job, *make_executor(Runtime::serial, job.context),
                 {.trusts_rule = outcome == TileOutcome::too_slow});
}

}  // namespace gridfront::detail
