// The years of `bitcoast`, in vectors.
#include <array>
#include <cstring>

#include "common/first_passes.hpp"
#include "common/size_limits.hpp"
#include "iceberg/bitcoast/bitcoast.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "iceberg/bitcoast/coast_blocks.cpp"
#include <hwy/foreach_target.h>  // includes this file again for each instruction set

#include "common/bits/digits-inl.hpp"
#include "common/bits/pack-inl.hpp"
#include "common/bits/rows-inl.hpp"
#include "common/bits/steps-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridfront::iceberg::HWY_NAMESPACE {

// --- One block of 16 x 16 cells of the sea's strips, and what lies around it.

using namespace gridfront::HWY_NAMESPACE;

// A set of a block's sides, as bits: top, bottom, left, right.
using Sides = std::uint8_t;
inline constexpr Sides kAllSides = 0b1111;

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

  // The patterns of bitwave/tile_ops.cpp, but both counted at a cell of the coast, so that no other block has
  // any. Two neighbours cannot both start a run, so each pair of cells gives one bit to either count, and one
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

// Four rows of a block as one word.
inline Word quarter_of(const StripRow* block, int quarter) {
  Word rows = 0;
  std::memcpy(&rows, block + 4 * quarter, sizeof rows);
  return rows;
}

inline bool is_all_sea(const StripRow* block) {
  return ~(quarter_of(block, 0) & quarter_of(block, 1) & quarter_of(block, 2) & quarter_of(block, 3)) == 0;
}

template <int kPlanes>
class Coast {
 public:
  Coast(const Grid& grid, BitStrips sea, const RunContext& context)
      : grid_(grid),
        context_(context),
        sea_(std::move(sea)),
        next_sea_(sea_),
        asleep_(sea_.size() / kBlockSide, 0) {
    heights_.reserve(asleep_.size());  // untouched until used; growing would hold two copies
    for (std::int64_t col = 0; col < grid.cols(); col += kBlockSide) {
      for (std::int64_t row = 0; row < grid.rows(); row += kBlockSide) survey(sea_.place_of({row, col}));
    }
  }

  bool has_melted_away() const { return blocks_.empty(); }
  std::int64_t year() const { return year_; }
  const BitStrips& sea() const { return sea_; }

  // Works out the next year without moving on to it. Returns this year's Euler number.
  template <bool kWantsField>
  HWY_NOINLINE std::int64_t look_ahead() {
    constexpr std::size_t kBlocksPerSum = 200;  // so that 16 bits hold any lane's sum
    got_wet_.resize(blocks_.size());
    // Copies, which the compiler need not read again after every store.
    const std::span<const Block> blocks = blocks_;
    const Seas seas{sea_.words(), next_sea_.words(), sea_.strip_words()};
    Heights* const heights = heights_.data();
    std::uint8_t* const got_wet = got_wet_.data();
    std::int64_t euler_number = -8 * kBlockSide * std::ssize(blocks);
    for (std::size_t first = 0; first < blocks.size(); first += kBlocksPerSum) {
      Rows sums = hn::Zero(RowsTag());
      for (std::size_t i = first, end = std::min(first + kBlocksPerSum, blocks.size()); i < end; ++i) {
        got_wet[i] = melt<kWantsField>(blocks[i], seas, heights[i], sums) ? 1 : 0;
      }
      BlockBits lanes{};
      hn::Store(sums, RowsTag(), lanes.rows.data());
      for (const StripRow lane : lanes.rows) euler_number += lane;
    }
    for (std::size_t first = 0; kWantsField && first < blocks.size(); first += 2) record_melted(first);
    return euler_number;
  }

  void move_on() {
    context_.count(1, std::ssize(blocks_) * kBlockSide * kBlockSide);
    std::swap(sea_, next_sea_);
    ++year_;
    for (std::size_t index = got_wet_.size(); const void* next = memrchr(got_wet_.data(), 1, index);) {
      index = static_cast<const std::uint8_t*>(next) - got_wet_.data();
      wake_neighbours(index);
    }
    // A block of sea does no harm in the list, so looking for them can wait.
    constexpr std::int64_t kYearsBetweenClearings = 8;
    for (std::size_t index = blocks_.size(); year_ % kYearsBetweenClearings == 0 && index-- > 0;) {
      if (is_all_sea(sea_.words() + blocks_[index].place)) retire(index);
    }
  }

 private:
  struct Block {
    std::int64_t place;
    Sides dry_sides;  // where the sea has not yet reached the edge, and the neighbour may be asleep
  };

  struct Seas {
    const StripRow* now;
    StripRow* next;
    std::int64_t strip_words;
  };
  using Heights = std::array<BlockBits, kPlanes>;

  // Returns whether the sea has reached a dry side.
  template <bool kWantsField>
  HWY_INLINE bool melt(Block block, const Seas& seas, Heights& planes, Rows& euler_sums) {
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
      if (!kWantsField) euler_sums = hn::Add(euler_sums, around.euler_numbers_plus_8());
    }
    return any_bit(on_dry_sides);
  }

  // A byte is eight cells of a row. Two blocks fill a CellRun, and one loop for both mispredicts less.
  HWY_INLINE void record_melted(std::size_t first) {
    const RowsTag d;
    const std::int64_t cols = grid_.cols();
    std::array<BlockBits, 2> melted{};
    std::array<Point, 2> origins;
    for (std::size_t i = 0; i < 2 && first + i < blocks_.size(); ++i) {
      const std::int64_t place = blocks_[first + i].place;
      origins[i] = sea_.origin_of(place);
      for (int row = 0; row < kBlockSide; row += kRowsPerVector) {
        const Rows fresh =
            hn::Xor(hn::Load(d, sea_.words() + place + row), hn::Load(d, next_sea_.words() + place + row));
        hn::Store(fresh, d, &melted[i].rows[row]);
      }
    }
    const std::span<const std::uint8_t> bytes(reinterpret_cast<const std::uint8_t*>(&melted), sizeof melted);
    for (Word changed = ~CellRun(bytes, 0).equal_to(0); changed != 0; changed &= changed - 1) {
      const unsigned byte = std::countr_zero(changed);
      const Point origin = origins[byte / sizeof(BlockBits)];
      const std::int64_t col = origin.col + byte % 2 * 8;
      write_eight_steps(&context_.field[(origin.row + byte / 2 % kBlockSide) * cols + col], cols - col,
                        {bytes[byte], static_cast<std::uint32_t>(year_ + 1)});
    }
  }

  void survey(std::int64_t place) {
    Rows coast = hn::Zero(RowsTag());
    for (int row = 0; row < kBlockSide; row += kRowsPerVector) {
      coast = hn::Or(coast, Surroundings(sea_.words() + place + row, sea_.strip_words()).coast());
    }
    if (any_bit(coast)) return wake(place);
    asleep_[place / kBlockSide] = is_all_sea(sea_.words() + place) ? 0 : 1;
  }

  // A block's heights are first read when the sea gets to it.
  void wake(std::int64_t place) {
    const Point origin = sea_.origin_of(place);
    const bool is_whole = grid_.shape().contains({origin.row + kBlockSide - 1, origin.col + kBlockSide - 1});
    std::array<std::uint8_t, kBlockSide * kBlockSide> cells{};
    for (std::int64_t row = 0; row < std::min<std::int64_t>(kBlockSide, grid_.rows() - origin.row); ++row) {
      const std::uint8_t* heights = grid_.row(origin.row + row).data() + origin.col;
      if (is_whole) {
        std::memcpy(&cells[row * kBlockSide], heights, kBlockSide);
      } else {
        std::memcpy(&cells[row * kBlockSide], heights,
                    std::min<std::int64_t>(kBlockSide, grid_.cols() - origin.col));
      }
    }
    auto& planes = heights_.emplace_back();
    for (int quarter = 0; quarter < 4; ++quarter) {
      CellRun run(cells, quarter * kWordBits);
      run.negate();
      for (int plane = 0; plane < kPlanes; ++plane) {
        const Word digits = run.with_bit(plane);
        std::memcpy(&planes[plane].rows[4 * quarter], &digits, sizeof digits);
      }
    }
    blocks_.push_back({place, kAllSides});
    asleep_[place / kBlockSide] = 0;
  }

  void wake_neighbours(std::size_t index) {
    const std::int64_t place = blocks_[index].place;
    const StripRow* sea = sea_.words() + place;
    StripRow columns = 0;
    for (int row = 0; row < kBlockSide; ++row) columns |= sea[row];
    const unsigned wet = (sea[0] != 0 ? 1 : 0) | (sea[kBlockSide - 1] != 0 ? 2 : 0) | (columns & 1) << 2 |
                         columns >> (kBlockSide - 1) << 3;
    const std::array<std::int64_t, 4> steps{-kBlockSide, kBlockSide, -sea_.strip_words(), sea_.strip_words()};
    unsigned sleeping = 0;
    for (int side = 0; side < 4; ++side) sleeping |= asleep_[(place + steps[side]) / kBlockSide] << side;
    blocks_[index].dry_sides = static_cast<Sides>(sleeping & ~wet);
    for_each_bit(sleeping & wet, [&](int side) { wake(place + steps[side]); });
  }

  void retire(std::size_t index) {
    std::fill_n(next_sea_.words() + blocks_[index].place, kBlockSide, 0xffff);
    blocks_[index] = blocks_.back();
    heights_[index] = heights_.back();
    blocks_.pop_back();
    heights_.pop_back();
  }

  const Grid& grid_;
  const RunContext& context_;
  BitStrips sea_;
  BitStrips next_sea_;
  Buffer<std::uint8_t> asleep_;  // for each block: all ice, with no coast yet
  std::vector<Block> blocks_;
  std::vector<Heights> heights_;
  std::vector<std::uint8_t> got_wet_;
  std::int64_t year_ = 0;
};

// pieces = Euler number + lakes, and there are never more lakes than at the last count.
template <int kPlanes>
std::optional<Result> first_split(Coast<kPlanes>& coast, Components counted, BlockLimits limits,
                                  const RunContext& context, Team& team) {
  for (; counted.count < 2 && !coast.has_melted_away(); coast.move_on()) {
    if (coast.year() > limits.last_year) return std::nullopt;
    const std::int64_t euler_number = coast.template look_ahead<false>();
    if (euler_number > 1) return Result{coast.year()};
    if (euler_number + counted.holes <= 1) continue;
    if (limits.labellings-- == 0) return std::nullopt;
    context.phase("labelling");
    counted = count_pieces(coast.sea(), team);
    context.phase("spreading");
    if (counted.count > 1) break;
  }
  return Result{counted.count > 1 ? Answer(coast.year()) : std::nullopt};
}

template <int kPlanes>
std::optional<Result> melt_away(Coast<kPlanes>& coast, std::int64_t last_year) {
  for (; !coast.has_melted_away(); coast.move_on()) {
    if (coast.year() > last_year) return std::nullopt;
    coast.template look_ahead<true>();
  }
  return Result{};
}

std::optional<Result> melt_blocks(const Grid& grid, BlockLimits limits, const RunContext& context,
                                  Team& team) {
  context.phase("packing");
  std::optional<BitRows> ice = ice_of(grid, team);
  Components at_first;
  if (!context.wants_field()) {
    context.phase("labelling");
    at_first = count_pieces(*ice, team);
    if (at_first.count > 1) return Result{0};
    context.phase("packing");
  }
  BitStrips sea = sea_around(*ice, team);
  ice.reset();
  return with_planes(planes_for(grid, team), [&](auto fixed_planes) HWY_ATTR -> std::optional<Result> {
    Coast<fixed_planes()> coast(grid, std::move(sea), context);
    context.phase("spreading");
    if (!context.wants_field()) return first_split(coast, at_first, limits, context, team);
    return melt_away(coast, limits.last_year);
  });
}

}  // namespace gridfront::iceberg::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridfront::iceberg {

HWY_EXPORT(melt_blocks);

std::optional<Result> melt_by_blocks_until(BlockLimits limits, const Grid& grid, const RunContext& context,
                                           Team& team) {
  require_sides_fit(grid.shape());
  context.count(0, grid.size());
  clear_field(context, team);
  return HWY_DYNAMIC_DISPATCH(melt_blocks)(grid, limits, context, team);
}

Result melt_by_blocks(const Grid& grid, const RunContext& context, Team& team) {
  return *melt_by_blocks_until({}, grid, context, team);
}

}  // namespace gridfront::iceberg
#endif
