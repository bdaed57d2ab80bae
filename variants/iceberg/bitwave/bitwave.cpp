// Iceberg by bit-sliced tiles.
//
// Heights are held as 3, 4 or 8 bit planes, so that one logical operation works on a digit of 64 cells. A
// cell holds 2^P - height: a year adds its number of sea neighbours, and the carry out of the top digit melts
// it.
//
//     sea above, left, right --full adder--> ones, twos
//     plane 0 += ones + sea below --carry--> plane 1 += twos --carry--> plane 2 ... --carry--> new sea
//
// Only tiles near a coast are advanced, seven years a round (common/tiles/). Pieces are not counted each
// year: the tiles keep the Euler number up to date (iceberg/bitwave/tile_ops.cpp), and the ice is labelled
// only in a year where that number rises and an opening lake could be the cause. The run stops at the split.
// The number is counted from 2 x 2 patterns, as in S. B. Gray, "Local properties of binary images in two
// dimensions", IEEE Trans. Computers C-20(5), 1971.
#include "iceberg/bitwave/bitwave.hpp"

#include "common/first_passes.hpp"
#include "common/registration.hpp"
#include "common/size_limits.hpp"

namespace gridfront::iceberg {
namespace {

// The ice of one band. Every band calls the same functions in the same order, as most of them communicate.
class MeltingTiles {
 public:
  MeltingTiles(const Band& band, const RunContext& context, Team& team)
      : band_(band),
        context_(context),
        team_(team),
        wave_(band.grid.shape(), band.own_rows,
              static_cast<int>(band.others.max_of(planes_for(band.grid, team))), team),
        changes_(team.max_parts()) {
    wave_.fill([&](std::int64_t tile_row, TileSet& woken) {
      melting_ops().pack_tile_row(band.grid, tile_row, wave_.state(), woken);
    });
  }

  std::int64_t year() const { return year_; }
  bool has_melted_away() const { return melted_away_; }

  // Works out the next `years` years without moving on to them. Returns this band's changes.
  EulerChanges look_ahead(int years) {
    constexpr std::int64_t kGrain = 8;  // the fewest tiles that are worth a thread
    context_.phase("spreading");
    const RoundPlan plan{years, {context_.field.data(), band_.own_rows.begin, year_}};
    context_.count(0, std::ssize(wave_.active()) * kTileCells);
    const std::int64_t parts = wave_.run_round(kGrain, [&](const TileShare& share, std::int64_t part) {
      changes_[part] = melting_ops().melt_tiles(share, wave_, plan);
    });
    EulerChanges total{};
    for (const EulerChanges& changes : std::span(changes_).first(parts)) {
      for (int year = 0; year < years; ++year) total[year] += changes[year];
    }
    years_ahead_ = years;
    return total;
  }

  void move_on(int years) {
    if (years != years_ahead_) look_ahead(years);
    wave_.end_round();
    year_ += years;
    context_.count(years, 0);
    // The ghost tiles go out of date from the outside, a row a year, and their innermost row is still needed.
    if (year_ + kYearsPerRound - year_of_ghosts_ < kTileSide) return;
    band_.others.refresh_ghosts(wave_);
    year_of_ghosts_ = year_;
    melted_away_ = !band_.others.any(!wave_.active().empty());
  }

  // The pieces of the whole iceberg, and its lakes as their holes.
  Components count_pieces() {
    context_.phase("labelling");
    const Share own = wave_.own_tile_rows();
    const auto label = [&](Share share) {
      return count_pieces_in({own.begin + share.begin, own.begin + share.end});
    };
    context_.count(0, band_.grid.size());
    return band_.others.join(
        label_in_shares(team_, own.end - own.begin, wave_.map().cols() * kTileCells, label));
  }

 private:
  Components count_pieces_in(Share tile_rows) const {
    const std::int64_t cols = wave_.map().cols();
    Buffer<Word> ice(kTileSide * cols);
    const auto ice_in_row = [&](std::int64_t row) {
      if (row % kTileSide == 0) melting_ops().extract_ice(wave_.state(), row / kTileSide, ice.data());
      return BitRow{{&ice[row % kTileSide * cols], static_cast<std::size_t>(cols)}, kTileSide};
    };
    return label_rows({tile_rows.begin * kTileSide, tile_rows.end * kTileSide}, ice_in_row);
  }

  const Band& band_;
  const RunContext& context_;
  Team& team_;
  TileWave wave_;
  std::vector<EulerChanges> changes_;
  std::int64_t year_ = 0;
  std::int64_t year_of_ghosts_ = 0;
  int years_ahead_ = 0;
  bool melted_away_ = false;
};

// pieces = Euler number + lakes, and melting never makes a new lake. So while the Euler number has not risen
// since the ice was last counted as one piece, it has not split. A rise is a split or a lake that has opened;
// if there are too few lakes to explain it the split is certain, and otherwise a count decides.
Answer first_split(MeltingTiles& ice, OtherBands& others) {
  Components counted = ice.count_pieces();
  std::int64_t rise = 0;
  int years = kYearsPerRound;
  while (counted.count == 1 && !ice.has_melted_away()) {
    EulerChanges changes = ice.look_ahead(years);
    others.sum(changes);
    int year = 1;
    while (year < years && rise + changes[year - 1] <= 0) ++year;
    rise += changes[year - 1];
    if (rise > counted.holes) return ice.year() + year;
    ice.move_on(year);
    // Lakes tend to open in runs of years, and looking past such a year is wasted.
    years = rise > 0 ? year : std::min(2 * years, kYearsPerRound);
    if (rise > 0) {
      counted = ice.count_pieces();
      rise = 0;
    }
  }
  return counted.count > 1 ? Answer(ice.year()) : std::nullopt;
}

}  // namespace

Result melt_by_tiles(const Band& band, const RunContext& context, Team& team) {
  require_sides_fit(band.grid.shape());
  context.phase("packing");
  MeltingTiles ice(band, context, team);
  if (!context.wants_field()) return {first_split(ice, band.others)};
  clear_field(context, team);
  while (!ice.has_melted_away()) {
    ice.look_ahead(kYearsPerRound);
    ice.move_on(kYearsPerRound);
  }
  return {};
}

void add_bitwave(Registry& registry) {
  const auto solve = [](const Grid& grid, const RunContext& context, Team& team) {
    return melt_by_tiles(whole_grid(grid), context, team);
  };
  const Variant variant{
      .kernel = Kernel::iceberg,
      .name = "bitwave",
      .summary = "SIMD tiles of bit-sliced heights; the Euler number finds the split",
      .scratch_bytes_per_cell = 2.8,  // with 8 planes; low ice takes half
  };
  add_on_each_runtime(registry, variant, solve);
}

}  // namespace gridfront::iceberg
