// What `bitcoast` does with vectors.
#include <hwy/cache_control.h>

#include <array>
#include <cstring>
#include <numeric>
#include <type_traits>

#include "iceberg/bitcoast/blocks.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "iceberg/bitcoast/block_ops.cpp"
#include <hwy/foreach_target.h>  // includes this file again for each instruction set

#include "common/bits/pack-inl.hpp"
#include "common/bits/rows-inl.hpp"
#include "common/bits/steps-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridfront::iceberg::bitcoast::HWY_NAMESPACE {

using namespace gridfront::HWY_NAMESPACE;

// --- Heights as bit planes.

// Calls body(planes as a constant). Only three widths are compiled, to keep the build short.
template <class Body>
HWY_INLINE auto with_planes(int planes, const Body& body) {
  if (planes == 3) return body(std::integral_constant<int, 3>());
  if (planes == 4) return body(std::integral_constant<int, 4>());
  return body(std::integral_constant<int, 8>());
}

// Adds two bits to `digit` and returns the carry.
template <class Bits>
HWY_INLINE Bits add_bits(Bits& digit, Bits a, Bits b) {
  const Bits one = hn::Xor(a, b);
  const Bits carry = hn::Or(hn::And(a, b), hn::And(one, digit));
  digit = hn::Xor(digit, one);
  return carry;
}

// Adds each cell's number of sea neighbours to it, and returns the carry out of the top digit: the cells that
// melt. The digits of sea count on too, and mean nothing.
template <int kPlanes, class Bits>
HWY_INLINE Bits melt_a_year(Bits* digits, Bits above, Bits below, Bits left, Bits right) {
  Bits ones = above;
  const Bits twos = add_bits(ones, left, right);
  Bits carry = add_bits(digits[1], twos, add_bits(digits[0], ones, below));
  for (int plane = 2; plane < kPlanes; ++plane) {
    const Bits digit = digits[plane];
    digits[plane] = hn::Xor(digit, carry);
    carry = hn::And(digit, carry);
  }
  return carry;
}

int pack_rows(const Grid& grid, Share rows, BitRows& ice) {
  const std::int64_t cols = grid.cols();
  const std::span<const std::uint8_t> cells = grid.cells();
  std::uint8_t digits = 0;
  for (std::int64_t row = rows.begin; row < rows.end; ++row) {
    Word* word = ice.row(row);
    for (std::int64_t col = 0; col < cols; col += kWordBits) {
      *word++ = ~CellRun(cells, row * cols + col).equal_to(kSea) & low_bits(cols - col);
    }
    std::fill(word, ice.row(row + 1), 0);
    for (const std::uint8_t height : grid.row(row)) digits |= height;
  }
  return with_planes(std::max<int>(3, std::bit_width(digits)), [](int planes) HWY_ATTR { return planes; });
}

void read_heights(const Grid& grid, Point origin, std::span<BlockBits> planes) {
  const bool is_whole = grid.shape().contains({origin.row + kBlockSide - 1, origin.col + kBlockSide - 1});
  std::array<std::uint8_t, kBlockSide * kBlockSide> cells{};
  for (std::int64_t row = 0; row < std::min<std::int64_t>(kBlockSide, grid.rows() - origin.row); ++row) {
    const std::uint8_t* heights = grid.row(origin.row + row).data() + origin.col;
    if (is_whole) {
      std::memcpy(&cells[row * kBlockSide], heights, kBlockSide);
    } else {
      std::memcpy(&cells[row * kBlockSide], heights,
                  std::min<std::int64_t>(kBlockSide, grid.cols() - origin.col));
    }
  }
  with_planes(static_cast<int>(planes.size()), [&](auto count) HWY_ATTR {
    for (int quarter = 0; quarter < 4; ++quarter) {
      CellRun run(cells, quarter * kWordBits);
      run.negate();
      for (int plane = 0; plane < count; ++plane) {
        const Word digits = run.with_bit(plane);
        std::memcpy(&planes[plane].rows[4 * quarter], &digits, sizeof digits);
      }
    }
  });
}

// --- One block of the sea's strips, and what lies around it.

inline constexpr std::array<BlockBits, kAllSides + 1> kCellsOnSides = [] {
  std::array<BlockBits, kAllSides + 1> cells{};
  for (unsigned sides = 0; sides <= kAllSides; ++sides) {
    cells[sides].rows.fill(static_cast<StripRow>((sides >> 2 & 1) | (sides >> 3 & 1) << (kBlockSide - 1)));
    if ((sides & 1) != 0) cells[sides].rows.front() = 0xffff;
    if ((sides & 2) != 0) cells[sides].rows.back() = 0xffff;
  }
  return cells;
}();

HWY_INLINE bool any_bit(Rows rows) { return !hn::AllTrue(RowsTag(), hn::Eq(rows, hn::Zero(RowsTag()))); }

// The sea at some rows of a block, and around each of their cells.
struct Surroundings {
  HWY_INLINE Surroundings(const StripRow* sea, std::int64_t strip_words)
      : here(load(sea)),
        above(load(sea - 1)),
        below(load(sea + 1)),
        left(to_the_left(here, load(sea - strip_words))),
        right(hn::Or(hn::ShiftRight<1>(here), hn::ShiftLeft<kBlockSide - 1>(load(sea + strip_words)))),
        below_left(to_the_left(below, load(sea + 1 - strip_words))) {}

  HWY_INLINE Rows coast() const { return hn::AndNot(here, hn::Or3(above, below, hn::Or(left, right))); }

  // The Euler number is the runs of ice in all rows, less the places where a run touches one in the next row.
  // That cancels everywhere but at two patterns, counted at the cell x of the coast:
  //
  //       ? .                    . x
  //       . x   counts +1        # #   counts -1          x and # are ice, . is sea, ? either
  //
  // Two neighbours cannot both start a run, so each pair of cells gives one bit to either count, and one
  // population count does for both.
  HWY_INLINE Rows euler_numbers_plus_8() const {
    const Rows low_of_pair = hn::Set(RowsTag(), 0x5555);
    const Rows run_starts = hn::AndNot(here, left);
    const Rows convex = hn::Add(hn::And(run_starts, above), low_of_pair);  // now in the pair's high bit
    const Rows concave = hn::Add(hn::AndNot(hn::Or(below, below_left), run_starts), low_of_pair);
    const Rows not_concave = hn::AndNot(hn::ShiftRight<1>(concave), low_of_pair);
    return hn::PopulationCount(hn::Or(hn::AndNot(low_of_pair, convex), not_concave));
  }

  static HWY_INLINE Rows load(const StripRow* words) { return hn::LoadU(RowsTag(), words); }
  static HWY_INLINE Rows to_the_left(Rows rows, Rows strip_before) {
    return hn::Or(hn::Add(rows, rows), hn::ShiftRight<kBlockSide - 1>(strip_before));
  }

  Rows here, above, below, left, right, below_left;
};

void survey(BlockedIce& ice, Share strips, std::vector<std::int64_t>& coast) {
  const StripRow* const sea = ice.sea.words();
  for (std::int64_t strip = strips.begin; strip < strips.end; ++strip) {
    const std::int64_t end = ice.sea.place_of({ice.band.grid.rows(), strip * kBlockSide});
    for (std::int64_t place = ice.sea.place_of({0, strip * kBlockSide}); place < end; place += kBlockSide) {
      Rows cells = hn::Zero(RowsTag());
      for (int row = 0; row < kBlockSide; row += kRowsPerVector) {
        cells = hn::Or(cells, Surroundings(sea + place + row, ice.sea.strip_words()).coast());
      }
      if (any_bit(cells)) {
        coast.push_back(place);
      } else if (sea[place] == 0) {
        ice.asleep[place / kBlockSide] = 1;
      }
    }
  }
}

// --- A year.

// Copies of a BlockedIce's members, which the compiler need not read again after every store.
struct Seas {
  const StripRow* now;
  StripRow* next;
  std::int64_t strip_words;
};

HWY_INLINE int sum_of(Rows rows) {
  std::array<StripRow, kRowsPerVector> lanes;
  hn::StoreU(rows, RowsTag(), lanes.data());
  return std::accumulate(lanes.begin(), lanes.end(), 0);
}

// Returns whether the sea has reached a dry side.
template <int kPlanes, bool kCounts>
HWY_INLINE bool melt_block(Block block, Seas seas, BlockBits* planes, Rows& euler_sums) {
  const RowsTag d;
  Rows on_dry_sides = hn::Zero(d);
  for (int row = 0; row < kBlockSide; row += kRowsPerVector) {
    const Surroundings around(seas.now + block.place + row, seas.strip_words);
    Rows digits[kPlanes];
    for (int plane = 0; plane < kPlanes; ++plane) digits[plane] = hn::Load(d, &planes[plane].rows[row]);
    const Rows melted = melt_a_year<kPlanes>(digits, around.above, around.below, around.left, around.right);
    const Rows later = hn::Or(around.here, melted);
    for (int plane = 0; plane < kPlanes; ++plane) hn::Store(digits[plane], d, &planes[plane].rows[row]);
    hn::Store(later, d, seas.next + block.place + row);
    on_dry_sides =
        hn::Or(on_dry_sides, hn::And(later, hn::Load(d, &kCellsOnSides[block.dry_sides].rows[row])));
    if (kCounts) euler_sums = hn::Add(euler_sums, around.euler_numbers_plus_8());
  }
  return any_bit(on_dry_sides);
}

template <int kPlanes, bool kCounts>
HWY_NOINLINE std::int64_t melt_blocks(Coast& coast, Seas seas) {
  constexpr std::size_t kBlocksPerSum = 200;  // so that 16 bits hold any lane's sum
  const std::span<const Block> blocks = coast.blocks;
  BlockBits* const heights = coast.heights.data();
  std::uint8_t* const got_wet = coast.got_wet.data();
  std::int64_t euler_number = -8 * kBlockSide * std::ssize(blocks);
  for (std::size_t first = 0; first < blocks.size(); first += kBlocksPerSum) {
    Rows sums = hn::Zero(RowsTag());
    for (std::size_t i = first, end = std::min(first + kBlocksPerSum, blocks.size()); i < end; ++i) {
      got_wet[i] = melt_block<kPlanes, kCounts>(blocks[i], seas, heights + i * kPlanes, sums) ? 1 : 0;
    }
    if (kCounts) euler_number += sum_of(sums);
  }
  return euler_number;
}

// The ghosts' share of the Euler number, which their own band counts.
HWY_INLINE std::int64_t euler_number_of_ghosts(std::span<const Block> blocks, Seas seas) {
  std::int64_t euler_number = 0;
  for (const Block block : blocks) {
    for (int row = 0; block.is_ghost && row < kBlockSide; row += kRowsPerVector) {
      const Surroundings around(seas.now + block.place + row, seas.strip_words);
      euler_number += sum_of(around.euler_numbers_plus_8()) - 8 * kRowsPerVector;
    }
  }
  return euler_number;
}

// A byte is eight cells of a row. Two blocks fill a CellRun, and one loop for both mispredicts less.
HWY_INLINE void record_melted(const BlockedIce& ice, std::span<const Block> pair, Seas seas) {
  const RowsTag d;
  const std::int64_t cols = ice.band.grid.cols();
  std::array<BlockBits, 2> melted{};
  for (std::size_t i = 0; i < pair.size(); ++i) {
    if (pair[i].is_ghost) continue;
    const std::int64_t place = pair[i].place;
    for (int row = 0; row < kBlockSide; row += kRowsPerVector) {
      const Rows fresh = hn::Xor(hn::Load(d, seas.now + place + row), hn::Load(d, seas.next + place + row));
      hn::Store(fresh, d, &melted[i].rows[row]);
    }
  }
  const std::span<const std::uint8_t> bytes(reinterpret_cast<const std::uint8_t*>(&melted), sizeof melted);
  Word changed = ~CellRun(bytes, 0).equal_to(0);
  if (changed == 0) return;
  const std::array origins{ice.sea.origin_of(pair.front().place), ice.sea.origin_of(pair.back().place)};
  for (; changed != 0; changed &= changed - 1) {
    const unsigned byte = std::countr_zero(changed);
    const Point origin = origins[byte / sizeof(BlockBits)];
    const std::int64_t col = origin.col + byte % 2 * 8;
    const std::int64_t row = origin.row + byte / 2 % kBlockSide - ice.band.own_rows.begin;
    write_eight_steps(&ice.field[row * cols + col], cols - col,
                      {bytes[byte], static_cast<std::uint32_t>(ice.year + 1)});
  }
}

void melt(BlockedIce& ice, Coast& coast) {
  const Seas seas{ice.sea.words(), ice.other_sea.words(), ice.sea.strip_words()};
  coast.euler_number = with_planes(ice.planes, [&](auto planes) HWY_ATTR {
    return ice.field == nullptr ? melt_blocks<planes(), true>(coast, seas)
                                : melt_blocks<planes(), false>(coast, seas);
  });
  const std::span<const Block> blocks = coast.blocks;
  if (ice.field == nullptr) {
    if (ice.band.has_neighbours()) coast.euler_number -= euler_number_of_ghosts(blocks, seas);
    return;
  }
  for (std::size_t first = 0; first < blocks.size(); first += 2) {
    record_melted(ice, blocks.subspan(first, std::min<std::size_t>(2, blocks.size() - first)), seas);
  }
}

// Writing past the cache saves reading each line first.
void stream_zeros(std::span<std::int32_t> cells) {
  const hn::CappedTag<std::int32_t, 8> d;
  std::size_t i = 0;
  for (; i < cells.size() && reinterpret_cast<std::uintptr_t>(&cells[i]) % 32 != 0; ++i) cells[i] = 0;
  for (; i + hn::MaxLanes(d) <= cells.size(); i += hn::MaxLanes(d)) hn::Stream(hn::Zero(d), d, &cells[i]);
  std::ranges::fill(cells.subspan(i), 0);
  hwy::FlushStream();
}

const BlockOps* target_ops() {
  static constexpr BlockOps kOps{pack_rows, survey, read_heights, melt, stream_zeros};
  return &kOps;
}

}  // namespace gridfront::iceberg::bitcoast::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridfront::iceberg::bitcoast {

HWY_EXPORT(target_ops);

const BlockOps& block_ops() { return *HWY_DYNAMIC_DISPATCH(target_ops)(); }

}  // namespace gridfront::iceberg::bitcoast
#endif
