#include "tomato/bitwave/tile_kernels.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tomato/bitwave/tile_kernels.cpp"
#include <hwy/foreach_target.h>  // includes this file again for each instruction set

#include "tomato/bitwave/fold-inl.hpp"
#include "tomato/bitwave/round-inl.hpp"
#include "tomato/bitwave/write-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridfront::tomato::HWY_NAMESPACE {

bool has_wide_vectors() { return kLanes == kHalo; }

void start_field(std::span<const std::uint8_t> cells, std::int32_t* HWY_RESTRICT field) {
  static_assert(kRipe - 1 == 0 && kUnripe - 1 == kFieldNever &&
                static_cast<std::int8_t>(kWall) - 1 == kFieldWall);
  for (const std::uint8_t cell : cells) *field++ = static_cast<std::int8_t>(cell) - 1;
}

}  // namespace gridfront::tomato::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridfront::tomato {

HWY_EXPORT(has_wide_vectors);
HWY_EXPORT(fold_tile_row);
HWY_EXPORT(widen_tile_row);
HWY_EXPORT(ripen_tiles);
HWY_EXPORT(write_tile_rows);
HWY_EXPORT(start_field);

bool has_wide_vectors() { return HWY_DYNAMIC_DISPATCH(has_wide_vectors)(); }

Colours fold_tile_row(const Grid& grid, std::int64_t tile_row, TileLayer& unripe, FoldedWindow* tomatoes,
                      TileSet& woken) {
  return HWY_DYNAMIC_DISPATCH(fold_tile_row)(grid, tile_row, unripe, tomatoes, woken);
}

void widen_tile_row(const TileLayer& layer, std::int64_t tile_row, FoldedWindow* windows) {
  HWY_DYNAMIC_DISPATCH(widen_tile_row)(layer, tile_row, windows);
}

RoundTally ripen_tiles(const Stint& stint, const Round& round) {
  return HWY_DYNAMIC_DISPATCH(ripen_tiles)(stint, round);
}

void write_tile_rows(const Round& round, Share tile_rows) {
  HWY_DYNAMIC_DISPATCH(write_tile_rows)(round, tile_rows);
}

void start_field(const Grid& grid, Share rows, std::span<std::int32_t> field, Team& team) {
  const auto cells = grid.cells().subspan(rows.begin * grid.cols(), field.size());
  team.split_pass(std::ssize(field), 1, [&](Share share, std::int64_t /*part*/) {
    HWY_DYNAMIC_DISPATCH(start_field)
    (cells.subspan(share.begin, share.end - share.begin), &field[share.begin]);
  });
}

}  // namespace gridfront::tomato
#endif
