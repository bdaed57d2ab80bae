// Tomato by settling whole tiles.
//
// The other methods follow the front day by day, so they come back to the same cells many times and write the
// field a few cells at a time. Here a tile of 16 x 16 cells is one vector, and keeps only the days at its
// doors. A visit floods the whole tile from the doors that have news, each joining in on its own day, and
// offers the days at the other doors to the tiles beyond:
//
//      7 |  8  9  # 15 | 16          7 |  8  9  # 11 | 12       The first visit goes round the wall. Later
//      8 |  9 10  # 14 | 15          8 |  9 10  # 10 | 11       the tile below offers day 9 at one door, and
//      # |  # 11 12 13 | 14          # |  # 11 10  9 | 10       a second visit corrects what depends on it.
//        +-------------+               +-----------8-+
//
// Tiles are visited roughly in the order of their days, so most need one or two visits, however thin the
// front is. A tile with no wall needs no flood: its days lie on straight lines from its sides. For a field,
// each flood also leaves a byte a cell; when no door can gain, those are widened into the field, which is
// thus written once and in order.
//
// It resembles the Heap-Cell method of A. Chacon and A. Vladimirsky, "Fast two-scale methods for eikonal
// equations", SIAM J. Sci. Comput. 34(2), 2012, with the two lists of Near-Far in place of the heap (A.
// Davidson et al., "Work-efficient parallel GPU methods for single-source shortest paths", IPDPS 2014).
#include "tomato/settle/settle.hpp"

#include <cmath>
#include <utility>

#include "common/registration.hpp"
#include "common/size_limits.hpp"
#include "common/tiles/field_target.hpp"
#include "parallel/team.hpp"
#include "tomato/settle/board.hpp"
#include "wording/text.hpp"

namespace gridfront::tomato::settle {
namespace {

double bytes_of_tiles(Shape shape, std::size_t more_for_each) {
  return static_cast<double>(divide_up(shape.rows, kSide) * divide_up(shape.cols, kSide)) *
         static_cast<double>(sizeof(TileState) + sizeof(DoorDays) + more_for_each);
}

// In a strip, where tiles are half empty, they would cost too much. Each tile is then flooded again at the
// end.
bool keeps_records(Shape shape) {
  return is_within_scratch_bound(bytes_of_tiles(shape, sizeof(TileRecord)), shape);
}

}  // namespace

Board::Board(const Grid& cells, Task task)
    : grid(cells),
      rows(divide_up(grid.rows(), kSide)),
      cols(divide_up(grid.cols(), kSide)),
      steps{-cols, cols, -1, 1} {
  require_memory(bytes_for(grid.shape(), task), "tiling a " + to_string(grid.shape()) + " grid");
  tiles = Buffer<TileState>(size());
  days = Buffer<DoorDays>(size());
  if (task == Task::answer) progress = Buffer<TileProgress>(size());
  if (task == Task::field && keeps_records(grid.shape())) records = Buffer<TileRecord>(size());
}

double Board::bytes_for(Shape shape, Task task) {
  if (task == Task::answer) return bytes_of_tiles(shape, sizeof(TileProgress));
  return bytes_of_tiles(shape, keeps_records(shape) ? sizeof(TileRecord) : 0);
}

bool VisitQueue::open_next_bucket() {
  const std::int64_t first_day = first_day_of(later_);
  const auto end = static_cast<Day>(std::min<std::int64_t>(first_day + bucket_days_, horizon_));
  soon_.resize(later_.size());
  std::size_t taken = 0;
  std::size_t kept = 0;
  for (const Visit visit : later_) {  // goes to both lists, and stays in one: no branch to mispredict
    soon_[taken] = later_[kept] = visit;
    taken += visit.day < end ? 1 : 0;
    kept += visit.day < end ? 0 : 1;
  }
  soon_.resize(taken);
  later_.resize(kept);
  next_ = 0;
  bucket_end_ = end;
  return taken > 0;
}

namespace {

constexpr Day kLastHorizon = kNotYet - kCells;
constexpr std::int64_t kNoLimit = std::numeric_limits<std::int64_t>::max();

struct Pace {
  Day bucket_days = 0;            // visits this close in time are made in any order
  std::int64_t grain = 0;         // the fewest waiting visits that are worth a thread
  std::int64_t round_visits = 0;  // about how many a thread should make in a round
};

const std::vector<Parameter>& pace_parameters() {
  static const std::vector<Parameter> all{
      {"bucket_days", 64, 1, 1 << 20, true,
       "Tiles that are due within so many days are settled in any order"},
      {"visit_grain", 8, 1, 1 << 20, true, "The fewest waiting tiles that are worth a thread"},
      {"round_visits", 1024, 1, 1 << 20, true,
       "About how many tiles a thread settles before the threads meet"}};
  return all;
}

Pace pace_of(const RunContext& context) {
  const auto value = [&](int i) { return static_cast<Day>(value_or_default(context, pace_parameters()[i])); };
  return {.bucket_days = value(0), .grain = value(1), .round_visits = value(2)};
}

// Deals the waiting visits to threads, round after round, until none is left.
//
// Any order of visits gives the same days, so a round is only a matter of economy. Each thread gets a run of
// tiles to itself, with an equal part of the front, and follows that up to a common horizon. What it has to
// offer beyond its borders waits for the end of the round, which comes when the first thread runs out of
// work.
class Rounds {
 public:
  Rounds(Board& board, CheckedList<Visit> visits, Pace pace, const RunContext& context, Team& team)
      : board_(board),
        pile_(std::move(visits)),
        pace_(pace),
        context_(context),
        team_(team),
        threads_(team.max_parts()) {}

  void run() {
    while (!pile_.empty()) {
      const std::int64_t today = first_day_of(pile_);
      require_step_fits_field(today + std::numeric_limits<Day>::max() - kLastHorizon + 1);
      const auto horizon = static_cast<Day>(std::min<std::int64_t>(today + days_of_a_round(), kLastHorizon));
      const std::int64_t due =
          std::count_if(pile_.begin(), pile_.end(), [&](const Visit& visit) { return visit.day < horizon; });
      // Each further territory adds a border, at which work waits or is done twice.
      const auto root = static_cast<std::int64_t>(std::sqrt(static_cast<double>(due)));
      const std::int64_t parts = team_.parts_for(due, std::max(pace_.grain, root));
      if (parts == 1) {
        work_alone();
      } else {
        draw_borders(due, parts, horizon);
        work_side_by_side(parts, due / parts, horizon);
      }
      collect(parts);
    }
  }

 private:
  // A front crosses a tile in about kSide days.
  std::int64_t days_of_a_round() const {
    const std::int64_t visits = pace_.round_visits * team_.max_parts();
    return std::max<std::int64_t>(pace_.bucket_days, visits * kSide / std::ssize(pile_));
  }

  // With helpers at hand, only until it is time to look whether the front has widened. The longer it has
  // been narrow, the rarer the looks.
  void work_alone() {
    constexpr std::int64_t kFewestVisits = 64;
    constexpr std::int64_t kMostVisits = 1 << 14;
    const std::int64_t visits =
        team_.max_parts() == 1 ? kMostVisits : std::clamp(lone_visits_ / 4, kFewestVisits, kMostVisits);
    ThreadWork& work = threads_.front();
    work.territory = {0, board_.size()};
    work.least_visits = work.most_visits = std::ssize(pile_) + visits;
    begin(work, kLastHorizon);
    settle_ops().make_visits(board_, work, is_over_);
    lone_visits_ += work.visits;
  }

  // The round ends when its first thread does. The threads go in short steps, so that a forecast can keep
  // them level.
  void work_side_by_side(std::int64_t parts, std::int64_t due_each, Day horizon) {
    constexpr std::int64_t kVisitsPerStep = 8;
    // While some threads are idle, the round is cut short, to look whether the front has widened.
    const std::int64_t enough = parts < team_.max_parts() ? 12 * due_each : kNoLimit;
    is_over_.store(false, std::memory_order_relaxed);
    for (ThreadWork& work : std::span(threads_).first(parts)) {
      work.least_visits = 1 + due_each * 3 / 2;  // a thread that comes late must still repay the dealing
      work.most_visits = 0;
    }
    team_.for_each_in_steps(parts, [&](std::int64_t part) {
      ThreadWork& work = threads_[part];
      if (work.most_visits == 0) begin(work, horizon);
      work.most_visits += kVisitsPerStep;
      settle_ops().make_visits(board_, work, is_over_);
      if (work.visits == work.most_visits && work.visits < enough) return true;
      is_over_.store(true, std::memory_order_relaxed);
      return false;
    });
    team_.for_each(parts, [&](std::int64_t part) { take_offers(part, parts); });
    lone_visits_ = 0;
    context_.tally("shared rounds");
  }

  // They come from the territories that lie within a row of tiles.
  void take_offers(std::int64_t part, std::int64_t parts) {
    ThreadWork& work = threads_[part];
    for (const ThreadWork& other : std::span(threads_).first(parts)) {
      const bool is_near = other.territory.begin < work.territory.end + board_.cols &&
                           work.territory.begin < other.territory.end + board_.cols;
      if (is_near) settle_ops().take_offers(board_, other.offers, work);
    }
  }

  void begin(ThreadWork& work, Day horizon) {
    work.queue.reset(pile_, work.territory, pace_.bucket_days, horizon);
    work.visits = 0;
    work.offers.clear();
  }

  // Gives each part a run of tiles with about as many of the `due` visits, by counting those in narrow bins.
  void draw_borders(std::int64_t due, std::int64_t parts, Day horizon) {
    const std::int64_t bins = std::min<std::int64_t>(128 * parts, 1024);
    const int bin_bits = std::bit_width(static_cast<std::uint64_t>(board_.size() / bins));
    bins_.assign((board_.size() >> bin_bits) + 1, 0);
    for (const Visit& visit : pile_) bins_[visit.tile >> bin_bits] += visit.day < horizon ? 1 : 0;
    std::int64_t bin = 0;
    std::int64_t counted = 0;
    for (std::int64_t part = 0; part < parts; ++part) {
      const std::int64_t first_tile = bin << bin_bits;
      const std::int64_t wanted = share_of(due, part, parts).end;
      while (bin < std::ssize(bins_) && counted + bins_[bin] / 2 < wanted) counted += bins_[bin++];
      threads_[part].territory = {first_tile, part + 1 == parts ? board_.size() : bin << bin_bits};
    }
  }

  void collect(std::int64_t parts) {
    pile_.clear();
    std::int64_t visits = 0;
    Day today = days_counted_;
    for (const ThreadWork& work : std::span(threads_).first(parts)) {
      work.queue.return_the_rest(pile_);
      visits += work.visits;
      today = std::max(today, work.today);
    }
    context_.count(today - std::exchange(days_counted_, today), visits * kCells);
    context_.tally("visits", visits);
  }

  Board& board_;
  CheckedList<Visit> pile_;
  Pace pace_;
  const RunContext& context_;
  Team& team_;
  std::vector<ThreadWork> threads_;
  std::vector<std::int64_t> bins_;
  std::int64_t lone_visits_ = 0;  // since the last shared round
  Day days_counted_ = 0;
  alignas(128) std::atomic<bool> is_over_ = false;
};

CheckedList<Visit> pack(Board& board, Team& team) {
  std::vector<CheckedList<Visit>> found(team.max_parts());
  team.split_pass(board.rows, board.cols * kCells, [&](Share rows, std::int64_t part) {
    for (std::int64_t row = rows.begin; row < rows.end; ++row)
      settle_ops().pack_tile_row(board, row, found[part]);
  });
  CheckedList<Visit> visits;
  for (const CheckedList<Visit>& some : found) visits.insert(visits.end(), some.begin(), some.end());
  return visits;
}

Answer last_day(const Board& board, Team& team) {
  std::vector<Answer> days(team.max_parts(), 0);
  team.split_pass(board.size(), kSide, [&](Share tiles, std::int64_t part) {
    days[part] = settle_ops().last_day_of(board, tiles);
  });
  if (std::find(days.begin(), days.end(), std::nullopt) != days.end()) return std::nullopt;
  return *std::max_element(days.begin(), days.end());
}

}  // namespace
}  // namespace gridfront::tomato::settle

namespace gridfront::tomato {

Result ripen_by_settling(const Grid& grid, const RunContext& context, Team& team) {
  context.phase("packing");
  settle::Board board(grid, context.task);
  CheckedList<settle::Visit> first_visits = settle::pack(board, team);
  context.phase("spreading");
  settle::Rounds(board, std::move(first_visits), settle::pace_of(context), context, team).run();
  if (!context.wants_field()) return {settle::last_day(board, team)};
  context.phase("writing");
  if (board.records.size() == 0) context.tally("tiles flooded again", board.size());
  team.take_turns(board.size(), settle::kCells,
                  [&](Share tiles) { settle::settle_ops().write_tiles(board, tiles, context.field); });
  return {};
}

double bytes_for_settling(Shape shape, Task task) { return settle::Board::bytes_for(shape, task); }

void add_settle(Registry& registry) {
  const Variant variant{
      .kernel = Kernel::tomato,
      .name = "settle",
      .summary = "Solves 16 x 16 tiles one at a time, and redoes those that a neighbour improves",
      .scratch_bytes_per_cell = 2.4,
      .parameters = settle::pace_parameters()};
  add_on_each_runtime(registry, variant, ripen_by_settling);
}

}  // namespace gridfront::tomato
