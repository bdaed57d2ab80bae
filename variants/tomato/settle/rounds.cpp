#include "tomato/settle/rounds.hpp"

#include "common/tiles/field_target.hpp"

namespace gridfront::tomato::settle {
namespace {

constexpr Day kLastHorizon = kNotYet - kCells;

class Rounds {
 public:
  Rounds(Board& board, CheckedList<Visit> visits, Pace pace, const RunContext& context, Team& team)
      : board_(board),
        pile_(std::move(visits)),
        pace_(pace),
        context_(context),
        team_(team),
        shifts_(team.max_parts()) {}

  void run() {
    while (!pile_.empty()) {
      const std::int64_t today = first_day_of(pile_);
      require_step_fits_field(today + std::numeric_limits<Day>::max() - kLastHorizon + 1);
      const auto horizon = static_cast<Day>(std::min<std::int64_t>(today + days_of_a_round(), kLastHorizon));
      const std::int64_t due =
          std::count_if(pile_.begin(), pile_.end(), [&](const Visit& visit) { return visit.day < horizon; });
      const std::int64_t parts = team_.parts_for(due, pace_.grain);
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
    constexpr std::int64_t kShortestShift = 64;
    constexpr std::int64_t kLongestShift = 1 << 14;
    const std::int64_t visits =
        team_.max_parts() == 1 ? kLongestShift : std::clamp(lone_visits_ / 4, kShortestShift, kLongestShift);
    Shift& shift = shifts_.front();
    shift.territory = {0, board_.size()};
    shift.least_visits = shift.most_visits = std::ssize(pile_) + visits;
    begin(shift, kLastHorizon);
    work_shift(board_, shift, is_over_);
    lone_visits_ += shift.visits;
  }

  // The round ends when its first thread does. The threads go in short steps, so that a forecast can keep
  // them level.
  void work_side_by_side(std::int64_t parts, std::int64_t due_each, Day horizon) {
    constexpr std::int64_t kVisitsPerStep = 8;
    is_over_.store(false, std::memory_order_relaxed);
    for (Shift& shift : std::span(shifts_).first(parts)) {
      shift.least_visits = 1 + due_each / 2;  // a thread that comes late must still repay the dealing
      shift.most_visits = 0;
    }
    team_.for_each_in_steps(parts, [&](std::int64_t part) {
      Shift& shift = shifts_[part];
      if (shift.most_visits == 0) begin(shift, horizon);
      shift.most_visits += kVisitsPerStep;
      work_shift(board_, shift, is_over_);
      if (shift.visits == shift.most_visits) return true;
      is_over_.store(true, std::memory_order_relaxed);
      return false;
    });
    lone_visits_ = 0;
    context_.tally("shared rounds");
  }

  void begin(Shift& shift, Day horizon) {
    shift.agenda.reset(pile_, shift.territory, pace_.bucket_days, horizon);
    shift.visits = 0;
    shift.offers.clear();
  }

  // Gives each part a run of tiles with about as many of the `due` visits, by counting those in narrow bins.
  void draw_borders(std::int64_t due, std::int64_t parts, Day horizon) {
    constexpr std::int64_t kBinsPerPart = 128;
    const int bin_bits = std::bit_width(static_cast<std::uint64_t>(board_.size() / (kBinsPerPart * parts)));
    bins_.assign((board_.size() >> bin_bits) + 1, 0);
    for (const Visit& visit : pile_) bins_[visit.tile >> bin_bits] += visit.day < horizon ? 1 : 0;
    std::int64_t bin = 0;
    std::int64_t counted = 0;
    for (std::int64_t part = 0; part < parts; ++part) {
      const std::int64_t first_tile = bin << bin_bits;
      const std::int64_t wanted = share_of(due, part, parts).end;
      while (bin < std::ssize(bins_) && counted + bins_[bin] / 2 < wanted) counted += bins_[bin++];
      shifts_[part].territory = {first_tile, part + 1 == parts ? board_.size() : bin << bin_bits};
    }
  }

  void collect(std::int64_t parts) {
    pile_.clear();
    for (const Shift& shift : std::span(shifts_).first(parts)) {
      shift.agenda.return_the_rest(pile_);
      deliver_offers(board_, shift.offers, pile_);
      context_.count(std::max(0, shift.today - days_counted_), shift.visits * kCells);
      context_.tally("visits", shift.visits);
      days_counted_ = std::max(days_counted_, shift.today);
    }
  }

  Board& board_;
  CheckedList<Visit> pile_;
  Pace pace_;
  const RunContext& context_;
  Team& team_;
  std::vector<Shift> shifts_;
  std::vector<std::int64_t> bins_;
  std::int64_t lone_visits_ = 0;  // since the last shared round
  Day days_counted_ = 0;
  alignas(128) std::atomic<bool> is_over_ = false;
};

}  // namespace

void visit_until_settled(Board& board, CheckedList<Visit> first_visits, Pace pace, const RunContext& context,
                         Team& team) {
  Rounds(board, std::move(first_visits), pace, context, team).run();
}

}  // namespace gridfront::tomato::settle
