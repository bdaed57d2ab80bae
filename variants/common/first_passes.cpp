#include "common/first_passes.hpp"

#include <algorithm>
#include <bit>
#include <vector>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "common/first_passes.cpp"
#include <hwy/foreach_target.h>  // includes this file again for each instruction set

#include "common/bits/digits-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridfront::HWY_NAMESPACE {

void start_field(std::span<const std::uint8_t> cells, std::int32_t* HWY_RESTRICT field) {
  static_assert(tomato::kRipe - 1 == 0 && tomato::kUnripe - 1 == kFieldNever &&
                static_cast<std::int8_t>(tomato::kWall) - 1 == kFieldWall);
  for (const std::uint8_t cell : cells) *field++ = static_cast<std::int8_t>(cell) - 1;
}

int planes_for(std::span<const std::uint8_t> cells) {
  std::uint8_t digits = 0;
  for (const std::uint8_t height : cells) digits |= height;
  return with_planes(std::max<int>(3, std::bit_width(digits)), [](int planes) HWY_ATTR { return planes; });
}

}  // namespace gridfront::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridfront {

HWY_EXPORT(start_field);
HWY_EXPORT(planes_for);

void start_field(const Grid& grid, Share rows, std::span<std::int32_t> field, Team& team) {
  const auto cells = grid.cells().subspan(rows.begin * grid.cols(), field.size());
  team.split_pass(std::ssize(field), 1, [&](Share share, std::int64_t /*part*/) {
    HWY_DYNAMIC_DISPATCH(start_field)
    (cells.subspan(share.begin, share.end - share.begin), &field[share.begin]);
  });
}

int planes_for(const Grid& grid, Team& team) {
  std::vector<int> planes(team.max_parts());
  team.split_pass(grid.size(), 1, [&](Share cells, std::int64_t part) {
    planes[part] =
        HWY_DYNAMIC_DISPATCH(planes_for)(grid.cells().subspan(cells.begin, cells.end - cells.begin));
  });
  return *std::max_element(planes.begin(), planes.end());
}

void clear_field(const RunContext& context, Team& team) {
  if (context.wants_field()) context.phase("writing");
  team.split_pass(std::ssize(context.field), 1, [&](Share cells, std::int64_t /*part*/) {
    std::fill(context.field.begin() + cells.begin, context.field.begin() + cells.end, 0);
  });
}

}  // namespace gridfront
#endif
