#include "tomato/settle/tile_kernels.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tomato/settle/tile_kernels.cpp"
#include <hwy/foreach_target.h>  // includes this file again for each instruction set

#include "tomato/settle/finish-inl.hpp"

#if HWY_ONCE
namespace gridfront::tomato::settle {

HWY_EXPORT(pack_tile_row);
HWY_EXPORT(work_shift);
HWY_EXPORT(deliver_offers);
HWY_EXPORT(write_tiles);
HWY_EXPORT(last_day_of);

void pack_tile_row(Board& board, std::int64_t tile_row, CheckedList<Visit>& first_visits) {
  HWY_DYNAMIC_DISPATCH(pack_tile_row)(board, tile_row, first_visits);
}

void work_shift(Board& board, Shift& shift, const std::atomic<bool>& is_over) {
  HWY_DYNAMIC_DISPATCH(work_shift)(board, shift, is_over);
}

void deliver_offers(Board& board, std::span<const Offer> offers, CheckedList<Visit>& visits) {
  HWY_DYNAMIC_DISPATCH(deliver_offers)(board, offers, visits);
}

void write_tiles(const Board& board, Share tiles, std::span<std::int32_t> field) {
  HWY_DYNAMIC_DISPATCH(write_tiles)(board, tiles, field);
}

Answer last_day_of(const Board& board, Share tiles) {
  return HWY_DYNAMIC_DISPATCH(last_day_of)(board, tiles);
}

}  // namespace gridfront::tomato::settle
#endif
