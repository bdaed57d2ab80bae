// Swan by leaps over rows of bits.
//
// Melting has no obstacles, so the water need not be followed day by day. With one bit per cell,
//
//     water(k + j) = water(k) | the same j rows up | j rows down | << j | >> j        for j <= k / 2 + 1
//
// and d days take about log(d) passes over an eighth of the grid's size (common/bits/leap.hpp). After each
// pass, two word-wise floods start from the swans and head for each other, each on a thread of its own;
// where they fail, the next pair resumes from their shores. The field is a distance transform
// (common/bits/distance.hpp).
//
// The leaps resemble the logarithmic decomposition of R. van den Boomgaard and R. van Balen, "Methods for
// fast morphological image transforms using bitmapped binary images", CVGIP: Graphical Models and Image
// Processing 54(3), 1992.
#include "swan/bitwave.hpp"

#include <algorithm>
#include <atomic>
#include <deque>
#include <optional>
#include <utility>

#include "common/bits/bit_rows.hpp"
#include "common/bits/distance.hpp"
#include "common/bits/leap.hpp"
#include "common/registration.hpp"
#include "common/size_limits.hpp"

namespace gridfront::swan {

// A flood fill from one swan, a word of 64 cells at a time, that can be resumed on more water or undone.
class alignas(64) Flood {
 public:
  enum class Progress { spreading, enclosed, met_the_other };

  Flood(Shape shape, Point start, Point goal);

  // Starts an attempt from the shore of what was kept.
  void resume();

  // Fills up to `words` words, nearest the goal first. `water` must hold all that the flood has reached.
  // `other` is only read, and may be spreading on another thread.
  Progress spread(const BitRows& water, Flood& other, std::int64_t words);

  // The words that this attempt has changed. The lists take up to 32 bytes for each.
  std::int64_t words_changed() const { return std::ssize(changes_); }

  // Each ends the attempt.
  void keep();
  void undo();

 private:
  struct Place {
    std::int32_t row;
    std::int32_t word;
  };
  struct Change {
    Place place;
    Word before;
  };
  enum Flag : std::uint8_t { kChanged = 1, kPending = 2 };

  std::int64_t index_of(Place place) const { return place.row * reached_.stride() + place.word; }
  void reach(Place place, Word cells);
  bool is_inland(Place place) const;

  Place goal_;
  BitRows reached_;
  Buffer<std::uint8_t> flags_;
  // Deques, since a vector would hold three times its size while it grows.
  std::deque<Place> shore_;     // words with a reached cell beside one that is not
  std::deque<Place> pending_;   // a stack
  std::deque<Change> changes_;  // of this attempt, one for each word
};

namespace {

constexpr int kLastBit = kWordBits - 1;

// The other flood may be reading. If it misses a change, it meets this flood's swan in the end.
void publish(Word& word, Word cells) { std::atomic_ref(word).store(cells, std::memory_order_relaxed); }
Word peek(Word& word) { return std::atomic_ref(word).load(std::memory_order_relaxed); }

// Extends `seeds` along the runs of `water` that they lie in. Adding a seed to a run sends a carry to the
// run's right end; leftwards there is no such trick, so the reach doubles six times.
Word fill_runs(Word seeds, Word water) {
  if (water == ~Word{0}) return water;
  Word filled = seeds | (((water + seeds) ^ water) & water);
  for (int reach = 1; reach < kWordBits; reach *= 2) {
    filled |= filled >> reach & water;
    water &= water >> reach;
  }
  return filled;
}

}  // namespace

Flood::Flood(Shape shape, Point start, Point goal)
    : goal_{static_cast<std::int32_t>(goal.row), static_cast<std::int32_t>(goal.col / kWordBits)},
      reached_(BitRows::zeroed(shape)),
      flags_(shape.rows * reached_.stride(), 0) {
  reached_.set(start);
  shore_.push_back({static_cast<std::int32_t>(start.row), static_cast<std::int32_t>(start.col / kWordBits)});
}

inline void Flood::reach(Place place, Word cells) {
  const std::int64_t index = index_of(place);
  Word& reached = reached_.row(0)[index];
  const std::uint8_t flags = flags_[index];
  if ((flags & kChanged) == 0) changes_.push_back({place, reached});
  if ((flags & kPending) == 0) pending_.push_back(place);
  flags_[index] = kChanged | kPending;
  publish(reached, reached | cells);
}

void Flood::resume() {
  for (const Place place : shore_) reach(place, 0);
}

Flood::Progress Flood::spread(const BitRows& water, Flood& other, std::int64_t words) {
  const Word* const open = water.row(0);
  Word* const reached = reached_.row(0);
  Word* const reached_by_other = other.reached_.row(0);
  for (; words > 0 && !pending_.empty(); --words) {
    const Place here = pending_.back();
    pending_.pop_back();
    const std::int64_t index = index_of(here);
    flags_[index] = kChanged;
    const Word cells = fill_runs(reached[index], open[index]);
    publish(reached[index], cells);
    if ((cells & peek(reached_by_other[index])) != 0) return Progress::met_the_other;

    const auto flow = [&](int down, int right) {
      const Place there{here.row + down, here.word + right};
      const Word crossing = right > 0 ? cells >> kLastBit : cells << (right < 0 ? kLastBit : 0);
      const Word fresh = crossing & open[index_of(there)] & ~reached[index_of(there)];
      if (fresh != 0) reach(there, fresh);
    };
    // What is pushed last is filled first.
    const int down = goal_.row > here.row ? 1 : -1;
    const int right = goal_.word > here.word ? 1 : -1;
    flow(-down, 0);
    flow(0, -right);
    if (goal_.word == here.word) flow(0, right);
    flow(down, 0);
    if (goal_.word != here.word) flow(0, right);
  }
  return pending_.empty() ? Progress::enclosed : Progress::spreading;
}

bool Flood::is_inland(Place place) const {
  const Word* word = reached_.row(0) + index_of(place);
  const Word sideways = (*word << 1 | word[-1] >> kLastBit) & (*word >> 1 | word[1] << kLastBit);
  return (*word & ~(sideways & word[-reached_.stride()] & word[reached_.stride()])) == 0;
}

void Flood::keep() {
  shore_.clear();
  for (const Change& change : changes_) {
    flags_[index_of(change.place)] = 0;
    if (!is_inland(change.place)) shore_.push_back(change.place);
  }
  changes_.clear();
  pending_.clear();
}

void Flood::undo() {
  for (const Change& change : changes_) {
    flags_[index_of(change.place)] = 0;
    reached_.row(0)[index_of(change.place)] = change.before;
  }
  changes_.clear();
  pending_.clear();
}

namespace {

// Labelling costs little for each word but much for each run. Judges from a few rows.
bool has_few_runs(const BitRows& water) {
  constexpr std::int64_t kSampledRows = 16;
  std::int64_t runs = 0;
  for (std::int64_t sample = 0; sample < kSampledRows; ++sample) {
    const Word* row = water.row(water.shape().rows * sample / kSampledRows);
    for (std::int64_t word = 0; word < water.words_per_row(); ++word) {
      runs += std::popcount(row[word] & ~(row[word] << 1 | row[word - 1] >> (kWordBits - 1)));
    }
  }
  return 2 * runs < kSampledRows * water.words_per_row();
}

class FloodedLake {
 public:
  FloodedLake(BitRows water, const Swans& swans, const RunContext& context, Team& team)
      : context_(context),
        team_(team),
        swans_(swans),
        water_(std::move(water)),
        later_(water_.shape()),
        flood_threads_(std::min<std::int64_t>(2, team.max_parts())) {
    // On this thread: another would allocate from an arena of its own, and add to the peak.
    for (const int i : {0, 1}) floods_[i].emplace(water_.shape(), swans[i], swans[1 - i]);
  }

  bool joins_after(std::int64_t days) {
    if (days == 0) return joins_swans(water_);
    context_.phase("spreading");
    leap(water_, days, team_, later_);
    const bool joined = joins_swans(later_);
    if (!joined) std::swap(water_, later_);
    context_.count(joined ? 0 : days, water_.shape().cells());
    return joined;
  }

 private:
  template <class Step>
  void on_each_flood(const Step& step) {
    team_.for_each(flood_threads_, [&](std::int64_t part) {
      for (std::int64_t i = part; i < 2; i += flood_threads_) step(static_cast<int>(i));
    });
  }

  // Nothing where labelling the whole lake is the better way: where both waters turn out large and plain, or
  // the floods' lists would outgrow their bitmaps. The floods keep pace with each other, so a failure costs
  // about twice the smaller of the two waters.
  std::optional<bool> floods_meet(const BitRows& water) {
    constexpr std::int64_t kShortestTurn = 64;  // in words
    constexpr std::int64_t kLongestTurn = 1024;
    constexpr std::int64_t kWordsLabelledPerWordFlooded = 128;
    constexpr std::int64_t kHarmlessChanges = 1 << 18;
    const std::int64_t words = water.shape().rows * water.words_per_row();
    const std::int64_t most_changes = std::max(kHarmlessChanges, words / 4);
    bool may_label = true;
    for (std::int64_t flooded = 0;;) {
      const std::int64_t turn = std::clamp(flooded / 4, kShortestTurn, kLongestTurn);
      std::array<Flood::Progress, 2> progress{};
      on_each_flood([&](int i) {
        if (flooded == 0) floods_[i]->resume();
        progress[i] = floods_[i]->spread(water, *floods_[1 - i], turn);
      });
      for (const Flood::Progress end : progress) {
        if (end != Flood::Progress::spreading) return end == Flood::Progress::met_the_other;
      }
      flooded += turn;
      if (floods_[0]->words_changed() + floods_[1]->words_changed() > most_changes) return std::nullopt;
      if (flooded * kWordsLabelledPerWordFlooded < words || !std::exchange(may_label, false)) continue;
      if (has_few_runs(water)) return std::nullopt;
    }
  }

  // What the floods reached is kept after a failure, for the next attempt to start from.
  bool joins_swans(const BitRows& water) {
    context_.phase("flooding");
    std::optional<bool> joined = floods_meet(water);
    if (!joined) {
      context_.phase("labelling");
      joined = label_water(water, swans_, team_).joins_marks();
      context_.phase("flooding");
    }
    on_each_flood([&](int i) { *joined ? floods_[i]->undo() : floods_[i]->keep(); });
    return *joined;
  }

  const RunContext& context_;
  Team& team_;
  Swans swans_;
  BitRows water_;
  BitRows later_;
  std::int64_t flood_threads_;
  std::array<std::optional<Flood>, 2> floods_;
};

constexpr Packing kWaterAndSwans{.clear = kIce, .listed = kSwan};

}  // namespace

std::vector<Point> pack_water(const Grid& grid, Team& team, BitRows& water) {
  return *pack_cells(grid, kWaterAndSwans, team, water);
}

Components label_water(const BitRows& water, const Swans& swans, Team& team) {
  const auto words = static_cast<std::size_t>(water.words_per_row());
  const RowSource source = [&](std::int64_t row) { return BitRow{{water.row(row), words}}; };
  return label_in_shares(team, water.shape().rows, water.stride() * 8,
                         [&](Share rows) { return label_rows(rows, source, swans); });
}

Result solve_by_leaps(const Grid& grid, const RunContext& context, Team& team) {
  require_sides_fit(grid.shape());
  context.count(0, grid.size());
  if (context.wants_field()) {
    context.phase("writing");
    write_distances(grid, kIce, context.field, team);
    return {};
  }
  // The day is the same for a lake on its side, where a narrow one fills its words.
  context.phase("packing");
  const bool on_its_side = is_smaller_transposed(grid.shape());
  if (on_its_side) context.tally("transposed");
  BitRows water(on_its_side ? Shape{grid.cols(), grid.rows()} : grid.shape());
  const std::vector<Point> found =
      on_its_side ? pack_transposed(grid, kWaterAndSwans, team, water) : pack_water(grid, team, water);
  const Swans swans{found[0], found[1]};
  FloodedLake lake(std::move(water), swans, context, team);
  return {first_day_by_leaps([&](std::int64_t days) { return lake.joins_after(days); }, latest_day(swans))};
}

void add_bitwave(Registry& registry) {
  const Variant variant{.kernel = Kernel::swan,
                        .name = "bitwave",
                        .summary = "Leaps of many days over rows of bits, and word-wise floods",
                        .scratch_bytes_per_cell = 0.85};
  add_on_each_runtime(registry, variant, solve_by_leaps);
}

}  // namespace gridfront::swan
