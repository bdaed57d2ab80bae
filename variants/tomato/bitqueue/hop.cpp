#include "tomato/bitqueue/hop.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "tomato/bitqueue/hop.cpp"
#include <hwy/foreach_target.h>  // includes this file again for each instruction set

#include "common/bits/pack-inl.hpp"
#include "common/bits/rows-inl.hpp"
#include "common/bits/steps-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridfront::tomato::HWY_NAMESPACE {

using namespace gridfront::HWY_NAMESPACE;

constexpr int kCentre = kDaysPerHop;  // the row and column of the front's cell in its window
constexpr int kVectors = kBlockSide / kRowsPerVector;
constexpr std::int64_t kWideFront = 64;         // cells, from which trim_edges() pays
constexpr std::int64_t kMostOffersOfACell = 2;  // by the edges of windows that are worth opening
constexpr BlockBits kCentreCell = [] {
  BlockBits window{};
  window.rows[kCentre] = 1 << kCentre;
  return window;
}();

struct Window {
  HWY_INLINE explicit Window(const BlockBits& bits) {
    for (int i = 0; i < kVectors; ++i) rows[i] = hn::Load(RowsTag(), &bits.rows[i * kRowsPerVector]);
  }

  // A day later. The last row is never reached, so it does no harm that it wraps round to the first.
  HWY_INLINE Window spread(const Window& open) const {
    Window later = *this;
    for (int i = 0; i < kVectors; ++i) {
      const Rows beside = hn::Or3(hn::Add(rows[i], rows[i]), rows[i], hn::ShiftRight<1>(rows[i]));
      const Rows near = hn::Or3(beside, rows_above(rows[(i + kVectors - 1) % kVectors], rows[i]),
                                rows_below(rows[i], rows[(i + 1) % kVectors]));
      later.rows[i] = hn::And(near, open.rows[i]);
    }
    return later;
  }

  HWY_INLINE Window within(Window other) const {
    for (int i = 0; i < kVectors; ++i) other.rows[i] = hn::And(other.rows[i], rows[i]);
    return other;
  }
  HWY_INLINE Window without(Window other) const {
    for (int i = 0; i < kVectors; ++i) other.rows[i] = hn::AndNot(other.rows[i], rows[i]);
    return other;
  }
  HWY_INLINE Window with(Window other) const {
    for (int i = 0; i < kVectors; ++i) other.rows[i] = hn::Or(other.rows[i], rows[i]);
    return other;
  }

  HWY_INLINE void store(BlockBits& bits) const {
    for (int i = 0; i < kVectors; ++i) hn::Store(rows[i], RowsTag(), &bits.rows[i * kRowsPerVector]);
  }

  Rows rows[kVectors];
};

// The unripe tomatoes, addressed by bit numbers. A copy of this stays in registers.
class Unripe {
 public:
  explicit Unripe(BitStrips& strips) : words_(strips.words()), strip_words_(strips.strip_words()) {}

  HWY_INLINE BitNumber moved(BitNumber cell, std::int64_t down, std::int64_t right) const {
    const std::int64_t strips = ((cell & 15) + right) >> 4;
    return cell + right + (down + strips * (strip_words_ - 1)) * kBlockSide;
  }

  HWY_INLINE Window window_around(BitNumber cell) const {
    const Spot spot = spot_around(cell);
    Window window(kCentreCell);
    for (int i = 0; i < kVectors; ++i) {
      const Rows left = hn::LoadU(RowsTag(), spot.left + i * kRowsPerVector);
      const Rows right = hn::LoadU(RowsTag(), spot.right + i * kRowsPerVector);
      window.rows[i] = hn::Or(hn::ShiftRightSame(left, spot.shift),
                              hn::ShiftLeftSame(hn::Add(right, right), kBlockSide - 1 - spot.shift));
    }
    return window;
  }

  // Marks the `cells` of the window around `cell` as ripe, or as unripe again.
  template <bool kRipe>
  HWY_INLINE void mark_around(BitNumber cell, const Window& cells) const {
    const auto mark = [](StripRow* words, Rows marked) HWY_ATTR {
      const Rows old = hn::LoadU(RowsTag(), words);
      hn::StoreU(kRipe ? hn::AndNot(marked, old) : hn::Or(marked, old), RowsTag(), words);
    };
    const Spot spot = spot_around(cell);
    for (int i = 0; i < kVectors; ++i) {
      mark(spot.left + i * kRowsPerVector, hn::ShiftLeftSame(cells.rows[i], spot.shift));
      mark(spot.right + i * kRowsPerVector,
           hn::ShiftRightSame(hn::ShiftRight<1>(cells.rows[i]), kBlockSide - 1 - spot.shift));
    }
  }

  // Returns 1 if the cell was unripe, and 0 if not.
  HWY_INLINE int ripen(BitNumber cell) const {
    StripRow& word = words_[cell >> 4];
    const int was_unripe = word >> (cell & 15) & 1;
    word = static_cast<StripRow>(word & ~(1U << (cell & 15)));
    return was_unripe;
  }

  // Ripens the unripe cells beside `cell`, and calls reached(neighbour, down, right) for each.
  template <class Reached>
  HWY_INLINE void ripen_beside(BitNumber cell, const Reached& reached) const {
    StripRow* const here = words_ + (cell >> 4);
    const unsigned bit = 1U << (cell & 15);
    const auto reach = [&](StripRow& word, unsigned its_bit, int down, int right) HWY_ATTR {
      if ((word & its_bit) == 0) return;
      word = static_cast<StripRow>(word ^ its_bit);
      reached(right == 0 ? cell + std::int64_t{down} * kBlockSide : moved(cell, 0, right), down, right);
    };
    constexpr unsigned kLastBit = 1U << (kBlockSide - 1);
    reach(here[-1], bit, -1, 0);
    reach(here[1], bit, 1, 0);
    reach(*here, bit >> 1, 0, -1);
    reach(*here, bit << 1, 0, 1);
    if (bit == 1) reach(here[-strip_words_], kLastBit, 0, -1);
    if (bit == kLastBit) reach(here[strip_words_], 1, 0, 1);
  }

 private:
  // A window lies across two strips, from bit `shift` of the left one.
  struct Spot {
    StripRow* left;
    StripRow* right;
    int shift;
  };

  HWY_INLINE Spot spot_around(BitNumber cell) const {
    const BitNumber corner = moved(cell, -kCentre, -kCentre);
    StripRow* const left = words_ + (corner >> 4);
    return {left, left + strip_words_, static_cast<int>(corner & 15)};
  }

  StripRow* words_;
  std::int64_t strip_words_;
};

HWY_INLINE std::span<const std::uint8_t> bytes_of(const BlockBits* windows, std::int64_t count) {
  return {reinterpret_cast<const std::uint8_t*>(windows), count * sizeof(BlockBits)};
}

HWY_INLINE void note_day(int day, const Window& fresh, DayPlanes& planes) {
  const int in_planes = day << 1 | 1;
  for (int plane = 0; plane < 4; ++plane) {
    if ((in_planes >> plane & 1) != 0) fresh.with(Window(planes[plane])).store(planes[plane]);
  }
}

// A byte of a plane is eight cells of a row.
HWY_INLINE void record_days(const HopState& state, std::span<std::int32_t> field) {
  const std::int64_t cols = state.unripe.shape().cols;
  const auto first_day = static_cast<std::uint32_t>(state.today + 1);
  for (std::int64_t i = 0; i < state.size; ++i) {
    const Point cell = state.cell_of(state.front[i]);
    const std::int64_t corner = (cell.row - kCentre) * cols + cell.col - kCentre;
    const auto bytes = bytes_of(state.days[i].data(), 4);
    for_each_bit(~CellRun(bytes, 0).equal_to(0) & low_bits(sizeof(BlockBits)), [&](unsigned byte) HWY_ATTR {
      std::uint32_t planes = 0;
      for (int plane = 0; plane < 4; ++plane)
        planes |= bytes[plane * sizeof(BlockBits) + byte] << (8 * plane);
      lower_eight_steps(field, corner + byte / 2 * cols + byte % 2 * 8, {planes, first_day});
    });
  }
}

template <int kDays, bool kWantsField>
HWY_INLINE void open_windows(HopState& state, Unripe unripe) {
  make_room(state.insides, state.size);
  make_room(state.edges, state.size + 1);
  if (kWantsField) make_room(state.days, state.size);
  DayPlanes* noted = state.days.data();
  BlockBits* inside = state.insides.data();
  BlockBits* edge = state.edges.data();
  for (const BitNumber cell : std::span(state.front).first(state.size)) {
    const Window centre(kCentreCell);
    const Window open = unripe.window_around(cell).with(centre);
    Window before = centre;
    Window ripe = centre;
    DayPlanes days{};
#pragma GCC unroll 7
    for (int day = 0; day < kDays; ++day) {
      before = ripe;
      ripe = before.spread(open);
      if (kWantsField) note_day(day, ripe.without(before), days);
    }
    before.without(centre).store(*inside++);
    ripe.without(before).store(*edge++);
    if (kWantsField) *noted++ = days;
  }
  *edge = {};  // edges are read in pairs
}

template <bool kRipe>
HWY_INLINE void mark_insides(const HopState& state, Unripe unripe) {
  const BlockBits* inside = state.insides.data();
  for (const BitNumber cell : std::span(state.front).first(state.size)) {
    unripe.mark_around<kRipe>(cell, Window(*inside++));
  }
}

// Where windows overlap, most of an edge lies inside others, and a vector drops those cells all at once.
HWY_INLINE void trim_edges(HopState& state, Unripe unripe) {
  BlockBits* edge = state.edges.data();
  for (const BitNumber cell : std::span(state.front).first(state.size)) {
    Window(*edge).within(unripe.window_around(cell)).store(*edge);
    ++edge;
  }
}

// Every cell of an edge is written to the list, but the list grows only for an unripe one, so that there is
// no branch to mispredict. Returns the list's size.
HWY_INLINE std::int64_t list_edges(HopState& state, Unripe unripe) {
  const auto bytes = bytes_of(state.edges.data(), state.size + 1);
  std::int64_t listed = 0;
  std::int64_t offered = 0;
  for (std::int64_t pair = 0; pair < state.size; pair += 2) {
    make_room(state.next, listed + 2 * kBlockSide * kBlockSide);
    BitNumber* const next = state.next.data();
    const BitNumber* const centres = &state.front[pair];
    const std::int64_t first_byte = pair * std::int64_t{sizeof(BlockBits)};
    for (Word used = ~CellRun(bytes, first_byte).equal_to(0); used != 0; used &= used - 1) {
      const unsigned byte = std::countr_zero(used);
      for_each_bit(bytes[first_byte + byte], [&](int bit) HWY_ATTR {
        const int row = static_cast<int>(byte / 2 % kBlockSide);
        const int col = static_cast<int>(byte % 2 * 8) + bit;
        next[listed] = unripe.moved(centres[byte / sizeof(BlockBits)], row - kCentre, col - kCentre);
        listed += unripe.ripen(next[listed]);
        ++offered;
      });
    }
  }
  state.is_crowded = state.size < kWideFront && offered > kMostOffersOfACell * listed;
  return listed;
}

// Changes nothing but the field where the front would stop on the way, and then returns false.
template <int kDays, bool kWantsField>
HWY_INLINE bool hop(HopState& state, std::span<std::int32_t> field) {
  const Unripe unripe(state.unripe);
  open_windows<kDays, kWantsField>(state, unripe);
  if (kWantsField) record_days(state, field);
  mark_insides<true>(state, unripe);
  if (state.size >= kWideFront) trim_edges(state, unripe);
  const std::int64_t listed = list_edges(state, unripe);
  if (listed == 0) {
    mark_insides<false>(state, unripe);
    return false;
  }
  state.front.swap(state.next);
  state.size = listed;
  state.today += kDays;
  return true;
}

// No window knows the last day, since another may have come sooner. So the last hop is redone day by day.
HWY_NOINLINE void run_to_a_stop(HopState& state) {
  while (hop<1, false>(state, {})) {
  }
  state.size = 0;
}

// One day, cell by cell.
template <bool kWantsField>
HWY_INLINE void step(HopState& state, Unripe unripe, std::span<std::int32_t> field) {
  const std::int64_t cols = state.unripe.shape().cols;
  const std::int64_t size = state.size;
  make_room(state.next, 4 * size);
  if (kWantsField) make_room(state.next_in_field, 4 * size);
  const auto day = static_cast<std::int32_t>(state.today + 1);
  const BitNumber* const front = state.front.data();
  const std::int64_t* const in_field = state.in_field.data();
  BitNumber* const next = state.next.data();
  std::int64_t* const next_in_field = state.next_in_field.data();
  std::int64_t listed = 0;
  for (std::int64_t i = 0; i < size; ++i) {
    unripe.ripen_beside(front[i], [&](BitNumber beside, int down, int right) HWY_ATTR {
      if (kWantsField) field[next_in_field[listed] = in_field[i] + down * cols + right] = day;
      next[listed++] = beside;
    });
  }
  state.today += listed > 0 ? 1 : 0;
  state.size = listed;
  state.front.swap(state.next);
  if (kWantsField) state.in_field.swap(state.next_in_field);
}

// Returns the work, in windows.
template <bool kWantsField>
HWY_NOINLINE std::int64_t step_for_a_while(HopState& state, std::int64_t max_size,
                                           std::span<std::int32_t> field) {
  constexpr int kDays = 32 * kDaysPerHop;
  constexpr std::int64_t kCellsPerWindow = 16;
  if (kWantsField) make_room(state.in_field, state.size);
  for (std::int64_t i = 0; kWantsField && i < state.size; ++i) {
    const Point cell = state.cell_of(state.front[i]);
    state.in_field[i] = cell.row * state.unripe.shape().cols + cell.col;
  }
  std::int64_t cells = 0;
  for (int day = 0; day < kDays && state.size > 0 && state.size <= max_size; ++day) {
    cells += state.size;
    step<kWantsField>(state, Unripe(state.unripe), field);
  }
  state.lone_cells += cells;
  return cells / kCellsPerWindow;
}

template <bool kWantsField>
HWY_NOINLINE std::int64_t run(HopState& state, std::int64_t windows, std::int64_t max_size,
                              std::span<std::int32_t> field) {
  std::int64_t opened = 0;
  while (state.size > 0 && state.size <= max_size && opened < windows) {
    opened += state.size;
    if (!hop<kDaysPerHop, kWantsField>(state, field)) run_to_a_stop(state);
    if (state.is_crowded) opened += step_for_a_while<kWantsField>(state, max_size, field);
  }
  return opened;
}

std::int64_t run_hops(HopState& state, std::int64_t windows, std::int64_t max_size,
                      std::span<std::int32_t> field) {
  return field.empty() ? run<false>(state, windows, max_size, field)
                       : run<true>(state, windows, max_size, field);
}

}  // namespace gridfront::tomato::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace gridfront::tomato {

HWY_EXPORT(run_hops);

std::int64_t run_hops(HopState& state, std::int64_t windows, std::int64_t max_size,
                      std::span<std::int32_t> field) {
  return HWY_DYNAMIC_DISPATCH(run_hops)(state, windows, max_size, field);
}

}  // namespace gridfront::tomato
#endif
