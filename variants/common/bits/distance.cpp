#include "common/bits/distance.hpp"

#include "common/bits/word.hpp"
#include "common/buffer.hpp"
#include "common/size_limits.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "common/bits/distance.cpp"
#include <hwy/foreach_target.h>  // includes this file again for each instruction set
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace gridfront::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;
using DayTag = hn::CappedTag<std::int32_t, 8>;
using Days = hn::Vec<DayTag>;
constexpr int kLanes = hn::MaxLanes(DayTag());
constexpr std::int64_t kStripeRows = 16;

// Spreads distances along a row, rightwards for kStep 1 and leftwards for -1: within a vector in log2(lanes)
// moves, and from one vector to the next through a carry.
template <int kStep>
class RowSweep {
 public:
  HWY_INLINE RowSweep() {
    const DayTag d;
    const Days lane = hn::Iota(d, 0);
    const Days last_lane = hn::Set(d, kLanes - 1);
    for (int move = 0; move < kMoves; ++move) {
      const Days from = hn::Sub(lane, hn::Set(d, kStep * (1 << move)));
      lengths_[move] = hn::Set(d, 1 << move);
      moves_[move] = hn::IndicesFromVec(d, hn::Min(hn::Max(from, hn::Zero(d)), last_lane));
    }
    to_carry_ = hn::IndicesFromVec(d, kStep > 0 ? last_lane : hn::Zero(d));
    from_carry_ = hn::Add(kStep > 0 ? lane : hn::Sub(last_lane, lane), hn::Set(d, 1));
  }

  // `vectors` vectors from `first`, in the sweep's direction. Returns the last cell's distance. Meanwhile it
  // fetches the cells `ahead` of each, since the memory is otherwise idle.
  HWY_INLINE std::int32_t operator()(std::int32_t* first, std::int64_t vectors, std::int32_t before,
                                     std::int64_t ahead = 0) const {
    const DayTag d;
    const Days across = hn::Set(d, kLanes);
    Days carry = hn::Set(d, before);
    for (std::int64_t vector = 0; vector < vectors; ++vector) {
      std::int32_t* cells = first + vector * kStep * kLanes;
      if (kStep > 0) __builtin_prefetch(cells + ahead, 1, 2);
      Days days = hn::LoadU(d, cells);
      for (int move = 0; move < kMoves; ++move) {
        days = hn::Min(days, hn::Add(hn::TableLookupLanes(days, moves_[move]), lengths_[move]));
      }
      hn::StoreU(hn::Min(days, hn::Add(carry, from_carry_)), d, cells);
      carry = hn::Min(hn::TableLookupLanes(days, to_carry_), hn::Add(carry, across));
    }
    return hn::GetLane(carry);
  }

 private:
  static constexpr int kMoves = std::countr_zero(static_cast<unsigned>(kLanes));
  using Indices = decltype(hn::IndicesFromVec(DayTag(), Days()));

  Indices moves_[std::max(kMoves, 1)];
  Days lengths_[std::max(kMoves, 1)];
  Indices to_carry_;
  Days from_carry_;
};

void spread_along_row(std::int32_t* row, std::int64_t cols, std::int64_t ahead) {
  const std::int64_t vectors = cols / kLanes;
  std::int32_t days = RowSweep<1>()(row, vectors, kFar, ahead);
  for (std::int64_t col = vectors * kLanes; col < cols; ++col) days = row[col] = std::min(row[col], days + 1);
  for (std::int64_t col = cols - 1; col >= vectors * kLanes; --col)
    days = row[col] = std::min(row[col], days + 1);
  if (vectors > 0) RowSweep<-1>()(row + (vectors - 1) * kLanes, vectors, days);
}

// Goes up `rows`, writing for each stripe the gaps below it, and returns the gaps looking into the rows.
Gaps survey_rows(const Grid& grid, std::uint8_t waiting, Share rows,
                 std::int32_t* HWY_RESTRICT below_stripes) {
  const std::int64_t cols = grid.cols();
  Gaps gaps{std::vector(cols, kFar), std::vector(cols, kFar)};
  Buffer<std::uint8_t> scratch(2 * cols);
  std::uint8_t* HWY_RESTRICT first_source = scratch.data();  // within the stripe, in bytes for their speed
  std::uint8_t* HWY_RESTRICT last_source = scratch.data() + cols;
  for (std::int64_t stripe = divide_up(rows.end - rows.begin, kStripeRows) - 1; stripe >= 0; --stripe) {
    const std::int64_t first = rows.begin + stripe * kStripeRows;
    const auto height = static_cast<std::uint8_t>(std::min(kStripeRows, rows.end - first));
    std::fill_n(scratch.data(), scratch.size(), 0xff);
    for (std::uint8_t row = 0; row < height; ++row) {
      const std::uint8_t* HWY_RESTRICT cells = grid.row(first + row).data();
      const auto from_bottom = static_cast<std::uint8_t>(height - 1 - row);
      for (std::int64_t col = 0; col < cols; ++col) {
        const std::uint8_t skip = cells[col] == waiting ? 0xff : 0;
        first_source[col] = std::min<std::uint8_t>(first_source[col], row | skip);
        last_source[col] = std::min<std::uint8_t>(last_source[col], from_bottom | skip);
      }
    }
    std::int32_t* HWY_RESTRICT top = gaps.top.data();
    std::int32_t* HWY_RESTRICT bottom = gaps.bottom.data();
    const auto rows_below = static_cast<std::int32_t>(rows.end - first - height);
    std::copy_n(top, cols, below_stripes + stripe * cols);
    for (std::int64_t col = 0; col < cols; ++col) {
      const bool none = first_source[col] == 0xff;
      top[col] = std::min(top[col] + height, (none ? kFar : 0) | (first_source[col] + 1));
      bottom[col] = std::min(bottom[col], (none ? kFar : 0) | (rows_below + last_source[col] + 1));
    }
  }
  return gaps;
}

void write_rows(const Grid& grid, std::uint8_t waiting, Share rows, const std::int32_t* below_stripes,
                Gaps outside, std::int32_t* field) {
  const std::int64_t cols = grid.cols();
  std::int32_t* HWY_RESTRICT above = outside.top.data();  // the gaps from the next row up
  Buffer<std::int32_t> scratch(cols);
  std::int32_t* HWY_RESTRICT below = scratch.data();
  for (std::int64_t first = rows.begin; first < rows.end; first += kStripeRows, below_stripes += cols) {
    const std::int64_t end = std::min(first + kStripeRows, rows.end);
    for (std::int64_t row = first; row < end; ++row) {
      const std::uint8_t* HWY_RESTRICT cells = grid.row(row).data();
      std::int32_t* HWY_RESTRICT days = field + row * cols;
      for (std::int64_t col = 0; col < cols; ++col) {
        days[col] = above[col] & (cells[col] == waiting ? -1 : 0);
        above[col] = days[col] + 1;
      }
    }
    const auto rows_below = static_cast<std::int32_t>(rows.end - end);
    for (std::int64_t col = 0; col < cols; ++col) {
      below[col] = std::min(below_stripes[col], outside.bottom[col] + rows_below);
    }
    for (std::int64_t row = end - 1; row >= first; --row) {
      std::int32_t* HWY_RESTRICT days = field + row * cols;
      for (std::int64_t col = 0; col < cols; ++col) {
        days[col] = std::min(days[col], below[col]);
        below[col] = days[col] + 1;
      }
      spread_along_row(days, cols, row + kStripeRows < rows.end ? kStripeRows * cols : 0);
    }
  }
}

// The distances within some columns, which are few enough to stay in the cache.
void write_columns(const Grid& grid, std::uint8_t waiting, Share cols, std::int32_t* field) {
  const std::int64_t stride = grid.cols();
  const std::uint8_t* HWY_RESTRICT cells = grid.data();
  for (std::int64_t col = cols.begin; col < cols.end; ++col) field[col] = cells[col] == waiting ? kFar : 0;
  for (std::int64_t first = stride; first < grid.size(); first += stride) {
    for (std::int64_t i = first + cols.begin; i < first + cols.end; ++i) {
      field[i] = (field[i - stride] + 1) & (cells[i] == waiting ? -1 : 0);
    }
  }
  for (std::int64_t first = grid.size() - 2 * stride; first >= 0; first -= stride) {
    for (std::int64_t i = first + cols.begin; i < first + cols.end; ++i)
      field[i] = std::min(field[i], field[i + stride] + 1);
  }
}

}  // namespace gridfront::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridfront {
namespace {

HWY_EXPORT(survey_rows);
HWY_EXPORT(write_rows);
HWY_EXPORT(write_columns);
HWY_EXPORT(spread_along_row);

// Gaps for every column would outweigh a grid of few rows, so that is done in the field itself, in two
// passes.
void write_few_rows(const Grid& grid, std::uint8_t waiting, std::int32_t* field, Team& team) {
  constexpr std::int64_t kColsAtOnce = 1024;
  team.split_pass(grid.cols(), grid.rows(), [&](Share cols, std::int64_t /*part*/) {
    for (std::int64_t col = cols.begin; col < cols.end; col += kColsAtOnce) {
      HWY_DYNAMIC_DISPATCH(write_columns)
      (grid, waiting, Share{col, std::min(col + kColsAtOnce, cols.end)}, field);
    }
  });
  team.split_pass(grid.rows(), grid.cols(), [&](Share rows, std::int64_t /*part*/) {
    for (std::int64_t row = rows.begin; row < rows.end; ++row) {
      HWY_DYNAMIC_DISPATCH(spread_along_row)(field + row * grid.cols(), grid.cols(), 0);
    }
  });
}

// One thread's rows.
struct Part {
  Share rows;
  Buffer<std::int32_t> below_stripes;
  Gaps inwards;
  Gaps outwards;
};

// Fills in each part's view outwards, given that of all parts together. Returns the view into them all.
Gaps pass_gaps_through(std::span<Part> parts, Gaps gaps) {
  for (Part& part : parts) {
    part.outwards.top = gaps.top;
    carry_gaps(gaps.top, part.rows.end - part.rows.begin, part.inwards.bottom);
  }
  for (std::size_t index = parts.size(); index-- > 0;) {
    Part& part = parts[index];
    part.outwards.bottom = gaps.bottom;
    carry_gaps(gaps.bottom, part.rows.end - part.rows.begin, part.inwards.top);
  }
  return {.top = std::move(gaps.bottom), .bottom = std::move(gaps.top)};
}

}  // namespace

void carry_gaps(std::vector<std::int32_t>& gaps, std::int64_t rows, const std::vector<std::int32_t>& inside) {
  for (std::size_t col = 0; col < gaps.size(); ++col) {
    gaps[col] = std::min(gaps[col] + static_cast<std::int32_t>(rows), inside[col]);
  }
}

void write_distances(const Grid& grid, std::uint8_t waiting, std::span<std::int32_t> field, Team& team,
                     const LookOutside& look_outside) {
  require_sides_fit(grid.shape());
  constexpr std::int64_t kFewRows = 64;
  if (grid.rows() <= kFewRows && !look_outside) return write_few_rows(grid, waiting, field.data(), team);
  std::vector<Part> parts(team.max_parts());
  parts.resize(team.split_pass(grid.rows(), grid.cols(), [&](Share rows, std::int64_t index) {
    Part& part = parts[index];
    part.rows = rows;
    part.below_stripes =
        Buffer<std::int32_t>(divide_up(rows.end - rows.begin, HWY_NAMESPACE::kStripeRows) * grid.cols());
    part.inwards = HWY_DYNAMIC_DISPATCH(survey_rows)(grid, waiting, rows, part.below_stripes.data());
  }));
  const Gaps inwards =
      pass_gaps_through(parts, {std::vector(grid.cols(), kFar), std::vector(grid.cols(), kFar)});
  if (look_outside) pass_gaps_through(parts, look_outside(inwards));
  team.split_pass(grid.rows(), grid.cols(), [&](Share rows, std::int64_t index) {
    Part& part = parts[index];
    HWY_DYNAMIC_DISPATCH(write_rows)
    (grid, waiting, rows, part.below_stripes.data(), std::move(part.outwards), field.data());
  });
}

}  // namespace gridfront
#endif
