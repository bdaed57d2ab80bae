// One colour of a window in vectors: how it is put together, and how a day passes in it.
// Highway includes this file once for each instruction set.
#if defined(GRIDFRONT_TOMATO_WINDOW_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDFRONT_TOMATO_WINDOW_INL
#undef GRIDFRONT_TOMATO_WINDOW_INL
#else
#define GRIDFRONT_TOMATO_WINDOW_INL
#endif

#include <hwy/cache_control.h>
#include <hwy/highway.h>

#include <cstring>

#include "tomato/bitwave/tile_ops.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridfront::tomato::bitwave::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

HWY_INLINE void prefetch_lines(const void* first, std::size_t bytes) {
#pragma GCC unroll 8
  for (std::size_t line = 0; line < bytes; line += 64) hwy::Prefetch(static_cast<const char*>(first) + line);
}

// --- Vectors of half rows.

using RowTag = hn::CappedTag<HalfRow, 8>;
using Rows = hn::Vec<RowTag>;
inline constexpr int kLanes = hn::MaxLanes(RowTag());
inline constexpr int kVectorsOfEight = 8 / kLanes;
inline constexpr int kVectors = kWindowSide / kLanes;

HWY_INLINE Rows no_rows() { return hn::Zero(RowTag()); }
HWY_INLINE Rows load_rows(const HalfRow* rows) { return hn::Load(RowTag(), rows); }
HWY_INLINE void store_rows(Rows rows, HalfRow* to) { hn::Store(rows, RowTag(), to); }
HWY_INLINE bool has_bits(Rows rows) { return !hn::AllTrue(RowTag(), hn::Eq(rows, no_rows())); }

// Bit i is lane i.
template <class Tag>
HWY_INLINE HalfRow bits_of(Tag tag, hn::Mask<Tag> mask) {
  std::array<std::uint8_t, sizeof(Word)> bytes{};
  hn::StoreMaskBits(tag, mask, bytes.data());
  HalfRow bits = 0;
  std::memcpy(&bits, bytes.data(), sizeof bits);
  return bits;
}

// lanes_before() and lanes_after() give each lane its neighbour; the first or last comes from the next
// vector. transpose() exchanges the lanes and the vectors of a square.
#if HWY_TARGET == HWY_SCALAR
HWY_INLINE Rows lanes_before(Rows before, Rows /*rows*/) { return before; }
HWY_INLINE Rows lanes_after(Rows /*rows*/, Rows after) { return after; }
HWY_INLINE void transpose(Rows* /*square*/) {}
#else
HWY_INLINE Rows rotated(Rows rows, HalfRow lanes) {
  const Rows from = hn::And(hn::Iota(RowTag(), lanes), hn::Set(RowTag(), kLanes - 1));
  return hn::TableLookupLanes(rows, hn::IndicesFromVec(RowTag(), from));
}
HWY_INLINE Rows lanes_before(Rows before, Rows rows) {
  return kLanes == 8 ? rotated(rows, 7) : hn::CombineShiftRightLanes<3>(RowTag(), rows, before);
}
HWY_INLINE Rows lanes_after(Rows rows, Rows after) {
  return kLanes == 8 ? rotated(rows, 1) : hn::CombineShiftRightLanes<1>(RowTag(), after, rows);
}
HWY_INLINE void transpose(Rows* square) {
  const auto zip = [](Rows& first, Rows& second) HWY_ATTR {
    second = hn::InterleaveUpper(RowTag(), std::exchange(first, hn::InterleaveLower(first, second)), second);
  };
#pragma GCC unroll 2
  for (int i = 0; i < kLanes; i += 4) {
    zip(square[i], square[i + 2]);
    zip(square[i + 1], square[i + 3]);
    zip(square[i], square[i + 1]);
    zip(square[i + 2], square[i + 3]);
  }
#pragma GCC unroll 4
  for (int i = 4; i < kLanes; ++i) {
    const Rows upper = square[i - 4];
    square[i - 4] = hn::ConcatLowerLower(RowTag(), square[i], upper);
    square[i] = hn::ConcatUpperUpper(RowTag(), square[i], upper);
  }
}
#endif

// --- A HalfWindow in vectors.

struct Cells {
  Rows vectors[kVectors];
};

// Calls visit(i) for each vector of a HalfWindow.
template <class Visit>
HWY_INLINE void for_each_vector(const Visit& visit) {
#pragma GCC unroll 16
  for (int i = 0; i < kVectors; ++i) visit(i);
}

HWY_INLINE Rows vector_of(const HalfWindow& window, int i) { return load_rows(&window.rows[i * kLanes]); }
HWY_INLINE void set_vector(HalfWindow& window, int i, Rows rows) {
  store_rows(rows, &window.rows[i * kLanes]);
}

HWY_INLINE Cells cells_of(const HalfWindow& window) {
  Cells cells;
  for_each_vector([&](int i) HWY_ATTR { cells.vectors[i] = vector_of(window, i); });
  return cells;
}

HWY_INLINE void store_cells(const Cells& cells, HalfWindow& window) {
  for_each_vector([&](int i) HWY_ATTR { set_vector(window, i, cells.vectors[i]); });
}

// From the plain order of the rows to that of a HalfWindow, and back.
HWY_INLINE Cells transposed_cells(const Cells& cells) {
  Cells result;
#pragma GCC unroll 4
  for (int block = 0; block < kVectorsOfEight * kVectorsOfEight; ++block) {
    const int down = block / kVectorsOfEight;
    const int across = block % kVectorsOfEight;
    Rows square[kLanes];
#pragma GCC unroll 8
    for (int i = 0; i < kLanes; ++i) square[i] = cells.vectors[down * 8 + i * kVectorsOfEight + across];
    transpose(square);
#pragma GCC unroll 8
    for (int i = 0; i < kLanes; ++i) result.vectors[across * 8 + i * kVectorsOfEight + down] = square[i];
  }
  return result;
}

// The `tomatoes`, of colour kColour, that lie beside one of the `cells`: a day of a wave. What comes from
// beyond the window is wrong, but needs over a round to reach the tile.
template <int kColour>
HWY_INLINE Cells beside(const Cells& cells, const HalfWindow& tomatoes) {
  constexpr int kRow = kVectorsOfEight;
  constexpr int kLastRow = kVectors - kRow;
  const Rows* const in = cells.vectors;
  Cells next;
#pragma GCC unroll 8
  for (int pair = 0; pair < kVectors / 2; ++pair) {
    const int part = pair % kRow;
    const int even = pair / kRow * 2 * kRow + part;
    const int odd = even + kRow;
    const Rows above = even >= kRow
                           ? in[even - kRow]
                           : lanes_before(in[kLastRow + (part + kRow - 1) % kRow], in[kLastRow + part]);
    const Rows below = odd < kLastRow ? in[odd + kRow] : lanes_after(in[part], in[(part + 1) % kRow]);
    const Rows both = hn::Or(in[even], in[odd]);
    const Rows by_even = kColour == 0 ? hn::Add(in[even], in[even]) : hn::ShiftRight<1>(in[even]);
    const Rows by_odd = kColour == 1 ? hn::Add(in[odd], in[odd]) : hn::ShiftRight<1>(in[odd]);
    next.vectors[even] = hn::And(hn::Or3(both, above, by_even), vector_of(tomatoes, even));
    next.vectors[odd] = hn::And(hn::Or3(both, below, by_odd), vector_of(tomatoes, odd));
  }
  return next;
}

// --- From a layer's blocks to a window.

inline const HalfRow* half_rows(const Word* block, int colour) {
  return reinterpret_cast<const HalfRow*>(block) + colour * kTileSide;
}
inline HalfRow* half_rows(Word* block, int colour) {
  return reinterpret_cast<HalfRow*>(block) + colour * kTileSide;
}

// The tile's own cells, with an empty halo.
HWY_INLINE Cells cells_in_tile(const Word* block, int colour) {
  Cells cells;
  for_each_vector([&](int i) HWY_ATTR {
    const int row = i * kLanes - kHalo;
    cells.vectors[i] = row >= 0 && row < kTileSide ? load_rows(half_rows(block, colour) + row) : no_rows();
  });
  return transposed_cells(cells);
}

// A window's cells, less those of the halo.
HWY_INLINE Cells within_tile(const HalfWindow& window) {
  constexpr HalfRow kBits = kHalfTileBits;
  alignas(32) static constexpr std::array<HalfRow, 8> kBands{0, kBits, kBits, kBits, kBits, kBits, kBits, 0};
  Cells cells;
  for_each_vector([&](int i) HWY_ATTR {
    cells.vectors[i] = hn::And(vector_of(window, i), load_rows(&kBands[i * kLanes % 8]));
  });
  return cells;
}

HWY_INLINE Cells ripe_in_window(const TileLayer& unripe, Tile tile, int colour, const Window& tomatoes) {
  Cells cells;
  for_each_vector([&](int i) HWY_ATTR {
    const int from_above = i * kLanes + kTileSide - kHalo;
    const Tile middle = tile + (from_above / kTileSide - 1) * unripe.map().stride();
    const auto rows_of = [&](Tile one) HWY_ATTR {
      return load_rows(half_rows(unripe.block(one), colour) + from_above % kTileSide);
    };
    cells.vectors[i] = hn::Or3(hn::ShiftRight<kHalfTile>(rows_of(middle - 1)), rows_of(middle),
                               hn::ShiftLeft<kHalfTile>(rows_of(middle + 1)));
  });
  cells = transposed_cells(cells);
  for_each_vector([&](int i) HWY_ATTR {
    cells.vectors[i] = hn::AndNot(cells.vectors[i], vector_of(tomatoes[colour], i));
  });
  return cells;
}

}  // namespace gridfront::tomato::bitwave::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
