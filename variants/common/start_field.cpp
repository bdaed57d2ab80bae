#include "common/start_field.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "common/start_field.cpp"
#include <hwy/foreach_target.h>  // includes this file again for each instruction set

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gridfront::HWY_NAMESPACE {

void start_field(std::span<const std::uint8_t> cells, std::int32_t* HWY_RESTRICT field) {
  static_assert(tomato::kRipe - 1 == 0 && tomato::kUnripe - 1 == kFieldNever &&
                static_cast<std::int8_t>(tomato::kWall) - 1 == kFieldWall);
  for (const std::uint8_t cell : cells) *field++ = static_cast<std::int8_t>(cell) - 1;
}

}  // namespace gridfront::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridfront {

HWY_EXPORT(start_field);

void start_field(const Grid& grid, Share rows, std::span<std::int32_t> field, Team& team) {
  const auto cells = grid.cells().subspan(rows.begin * grid.cols(), field.size());
  team.split_pass(std::ssize(field), 1, [&](Share share, std::int64_t /*part*/) {
    HWY_DYNAMIC_DISPATCH(start_field)
    (cells.subspan(share.begin, share.end - share.begin), &field[share.begin]);
  });
}

}  // namespace gridfront
#endif
