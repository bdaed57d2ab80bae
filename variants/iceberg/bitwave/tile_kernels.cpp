#include "iceberg/bitwave/tile_kernels.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "iceberg/bitwave/tile_kernels.cpp"
#include <hwy/foreach_target.h>  // includes this file again for each instruction set

#include "iceberg/bitwave/digits-inl.hpp"
#include "iceberg/bitwave/euler-inl.hpp"
#include "iceberg/bitwave/record-inl.hpp"
#include "iceberg/bitwave/window-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridfront::iceberg::HWY_NAMESPACE {

using namespace gridfront::HWY_NAMESPACE;

template <int kPlanes>
class MeltingRound {
 public:
  MeltingRound(TileWave& wave, TileSet& woken, const RoundPlan& plan)
      : wave_(wave), woken_(woken), plan_(plan) {}

  HWY_NOINLINE void operator()(const Batch& batch) {
    load(batch);
    for (int year = 1; year <= plan_.years; ++year) melt(year);
    store(batch);
    if (plan_.field.own_rows != nullptr) {
      record_steps<kYearsPerRound>(sea_, batch, wave_, plan_.field);
    } else {
      follow_euler_number(batch);
    }
  }

  EulerChanges changes() const { return changes_; }

 private:
  HWY_INLINE void load(const Batch& batch) {
    for (int plane = 0; plane < kPlanes; ++plane) load_window(wave_.state(), batch, plane, digits_[plane]);
    for (int row = 0; row < kWindowSide; ++row) {
      Words ice = digits_[0][row];
      for (int plane = 1; plane < kPlanes; ++plane) ice = hn::Or(ice, digits_[plane][row]);
      sea_[0][row] = hn::Not(ice);
    }
  }

  HWY_INLINE void melt(int year) {
    const Window& before = sea_[year - 1];
    Words above = before[year - 1];
    Words here = before[year];
#pragma GCC unroll 2
    for (int row = year; row < kWindowSide - year; ++row) {
      const Words below = before[row + 1];
      Words digits[kPlanes];
      for (int plane = 0; plane < kPlanes; ++plane) digits[plane] = digits_[plane][row];
      sea_[year][row] =
          hn::Or(here, melt_a_year<kPlanes>(digits, above, below, moved_right(here), moved_left(here)));
      for (int plane = 0; plane < kPlanes; ++plane) digits_[plane][row] = digits[plane];
      above = here;
      here = below;
    }
  }

  HWY_INLINE void store(const Batch& batch) {
    const Window& sea = sea_[plan_.years];
    Words ice = no_bits();
    for (int plane = 0; plane < kPlanes; ++plane) {
      ice = hn::Or(ice, store_tiles(digits_[plane], sea, batch, plane, wave_.state()));
    }
    Reach reach;
#pragma GCC unroll 48
    for (int row = kFirstRow; row < kEndRow; ++row) reach.add(row, hn::AndNot(sea[row], beside(sea, row)));
    const Words reached = reach.tiles();
    for (int lane = 0; lane < batch.size; ++lane) {
      const bool melted_away = lane_of(ice, lane) == 0;
      const bool has_coast = (lane_of(reached, lane) & kCentreTile) != 0;
      stage_tile(wave_.state(), batch.tiles[lane], melted_away || has_coast, melted_away,
                 lane_of(reached, lane), woken_);
    }
  }

  HWY_INLINE void follow_euler_number(const Batch& batch) {
    bool started = false;
    Words at_start = no_bits();
    Words change = no_bits();
    for (int year = 1; year <= plan_.years; ++year) {
      if (euler_numbers_may_differ(sea_[year - 1], sea_[year])) {
        if (!std::exchange(started, true)) at_start = euler_numbers(sea_[0]);
        change = hn::Sub(euler_numbers(sea_[year]), at_start);
      }
      for (int lane = 0; lane < batch.size; ++lane) {
        if (wave_.owns(batch.tiles[lane]))
          changes_[year - 1] += static_cast<std::int64_t>(lane_of(change, lane));
      }
    }
  }

  Window digits_[kPlanes];
  Window sea_[kYearsPerRound + 1];  // by the end of each year
  EulerChanges changes_{};
  TileWave& wave_;
  TileSet& woken_;
  const RoundPlan& plan_;
};

int planes_for(std::span<const std::uint8_t> cells) {
  std::uint8_t digits = 0;
  for (const std::uint8_t height : cells) digits |= height;
  return with_planes(std::max<int>(3, std::bit_width(digits)), [](int planes) HWY_ATTR { return planes; });
}

EulerChanges melt_tiles(const Stint& stint, TileWave& wave, const RoundPlan& plan) {
  return with_planes(wave.state().planes(), [&](auto planes) HWY_ATTR {
    MeltingRound<planes()> round(wave, stint.woken, plan);
    for_each_batch(stint, wave.state(), round);
    return round.changes();
  });
}

HWY_INLINE void ice_of_block(const Word* block, int planes, Word* HWY_RESTRICT ice) {
  for (int row = 0; row < kTileSide; row += kLanes) {
    Words cells = no_bits();
    for (int plane = 0; plane < planes; ++plane) {
      cells = hn::Or(cells, hn::Load(WordTag(), block + plane * kTileSide + row));
    }
    hn::StoreU(hn::ShiftRight<kHalo>(cells), WordTag(), ice + row);
  }
}

template <int kPlanes>
HWY_INLINE void pack_planes(const Grid& grid, std::int64_t tile_row, Word* blocks) {
  for_each_tile_word(grid, tile_row, [&](CellRun cells, Word wanted, std::int64_t tile, int row) HWY_ATTR {
    cells.negate();
    for (int plane = 0; plane < kPlanes; ++plane) {
      blocks[(tile * kPlanes + plane) * kTileSide + row] = (cells.with_bit(plane) & wanted) << kHalo;
    }
  });
}

void pack_tile_row(const Grid& grid, std::int64_t tile_row, TileLayer& heights, TileSet& woken) {
  const TileMap& map = heights.map();
  Word* blocks = heights.spare(map.at(tile_row, 0));
  with_planes(heights.planes(), [&](auto planes) HWY_ATTR { pack_planes<planes()>(grid, tile_row, blocks); });
  for (std::int64_t col = 0; col < map.cols(); ++col) {
    const Tile tile = map.at(tile_row, col);
    heights.show_unless_empty(tile, heights.spare(tile));
    std::array<Word, kTileSide> ice;
    ice_of_block(heights.block(tile), heights.planes(), ice.data());
    Word solid = low_bits(kTileSide);
    for (const Word row : ice) solid &= row;
    const bool on_edge = tile_row == 0 || tile_row == map.rows() - 1 || col == 0 || col == map.cols() - 1;
    if (on_edge || solid != low_bits(kTileSide)) woken.insert(tile, kAllNineTiles);
  }
}

void extract_ice(const TileLayer& heights, std::int64_t tile_row, Word* rows) {
  const std::int64_t cols = heights.map().cols();
  for (std::int64_t col = 0; col < cols; ++col) {
    std::array<Word, kTileSide> ice;
    ice_of_block(heights.block(heights.map().at(tile_row, col)), heights.planes(), ice.data());
    for (int row = 0; row < kTileSide; ++row) rows[row * cols + col] = ice[row];
  }
}

}  // namespace gridfront::iceberg::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridfront::iceberg {

HWY_EXPORT(planes_for);
HWY_EXPORT(pack_tile_row);
HWY_EXPORT(melt_tiles);
HWY_EXPORT(extract_ice);

int planes_for(std::span<const std::uint8_t> cells) { return HWY_DYNAMIC_DISPATCH(planes_for)(cells); }

void pack_tile_row(const Grid& grid, std::int64_t tile_row, TileLayer& heights, TileSet& woken) {
  HWY_DYNAMIC_DISPATCH(pack_tile_row)(grid, tile_row, heights, woken);
}

EulerChanges melt_tiles(const Stint& stint, TileWave& wave, const RoundPlan& plan) {
  return HWY_DYNAMIC_DISPATCH(melt_tiles)(stint, wave, plan);
}

void extract_ice(const TileLayer& heights, std::int64_t tile_row, Word* rows) {
  HWY_DYNAMIC_DISPATCH(extract_ice)(heights, tile_row, rows);
}

}  // namespace gridfront::iceberg
#endif
