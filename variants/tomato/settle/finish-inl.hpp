// Once the doors have their final days: the days inside the tiles. Highway includes this file once for each
// instruction set.
#if defined(GRIDFRONT_SETTLE_FINISH_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef GRIDFRONT_SETTLE_FINISH_INL
#undef GRIDFRONT_SETTLE_FINISH_INL
#else
#define GRIDFRONT_SETTLE_FINISH_INL
#endif

#include "common/tiles/field_target.hpp"
#include "tomato/settle/visit-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace gridfront::tomato::settle::HWY_NAMESPACE {

template <class Visit>
HWY_INLINE void for_each_vector(const Visit& visit) {
#if HWY_TARGET != HWY_SCALAR
#pragma GCC unroll 16
#endif
  for (int row = 0; row < kSide; ++row) {
    for (int col = 0; col < kSide; col += kDayLanes) visit(row, col);
  }
}

// Works out one tile's part of the field.
class Finisher {
 public:
  explicit Finisher(const Board& board) : board_(board) {}

  // Calls take(row, column, days) for each vector of the tile's cells.
  template <class Take>
  HWY_INLINE void finish(std::int64_t index, const Take& take) {
    const TileState& tile = board_.tiles[index];
    if (tile.stage == Stage::recorded) return read_record(board_.records[index], take);
    if (tile.is_clear && tile.stage == Stage::called) {
      const DoorDays doors = board_.days[index];  // a copy, which no store to the field can alias
      for_each_vector([&](int row, int col) HWY_ATTR { take(row, col, straight_days(doors, row, col)); });
      return;
    }
    flood_again(index);
    for_each_vector([&](int row, int col) HWY_ATTR { take(row, col, load_days(&days_[row * kSide + col])); });
  }

 private:
  using UnsignedTag = hn::RebindToUnsigned<DayTag>;

  // A negative value counts as later than any day.
  static HWY_INLINE Days earlier_of(Days a, Days b) {
    return hn::BitCast(DayTag(), hn::Min(hn::BitCast(UnsignedTag(), a), hn::BitCast(UnsignedTag(), b)));
  }

  template <class Take>
  static HWY_INLINE void read_record(const TileRecord& record, const Take& take) {
    static_assert(TileRecord::kWallByte - 256 == kFieldWall && TileRecord::kUnripeByte - 256 == kFieldNever);
    const Days first_day = each_day(record.first_day);
    for_each_vector([&](int row, int col) HWY_ATTR {
      const Days pair = widened(record.bytes[row % 8], col);
      const Days byte = row < 8 ? hn::And(pair, each_day(0xff)) : hn::ShiftRight<8>(pair);
      const auto is_no_day = hn::Gt(byte, each_day(TileRecord::kWallByte - 1));
      take(row, col, hn::Add(byte, hn::IfThenElse(is_no_day, each_day(-256), first_day)));
    });
  }

  // From all the tile's entrances, in as many floods as their days call for.
  HWY_NOINLINE void flood_again(std::int64_t index) {
    const TileState& tile = board_.tiles[index];
    std::fill(days_.begin(), days_.end(), kFieldNever);
    if (tile.has_sources) flood_.add_sources(sources_of(board_, index));
    Word entrances = tile.entrances;
    Day day = tile.has_sources ? 0 : kNotYet;
    for_each_bit(entrances, [&](int place) { day = std::min(day, board_.days[index].days[place]); });
    do {
      TileRecord record;
      start_record(record, tile.tomatoes, day);
      if (day != kNotYet) {
        day = flood_.add_entrances(board_.days[index], day, entrances);
        flood_.run(tile.tomatoes);
        CellBytes codes;
        flood_.decode(codes);
        add_to_record(record, codes, flood_.steps(), record.first_day);
      }
      read_record(record, [&](int row, int col, Days days) HWY_ATTR {
        Day* const known = &days_[row * kSide + col];
        hn::Store(earlier_of(days, load_days(known)), DayTag(), known);
      });
    } while (day != kNotYet);
  }

  const Board& board_;
  Flood flood_;
  alignas(64) std::array<Day, kCells> days_;
};

HWY_NOINLINE void finish_into(Finisher& finisher, std::int64_t tile, std::int32_t* out, std::int64_t pitch) {
  finisher.finish(tile, [=](int row, int col, Days days)
                            HWY_ATTR { hn::StoreU(days, DayTag(), out + row * pitch + col); });
}

// Memory takes streamed pieces of rows faster than single lines, so some tiles side by side go together.
inline constexpr std::int64_t kStreamedTiles = 8;

// Writes the top left `part` of the tiles from `first` on, by way of a buffer.
HWY_NOINLINE void write_in_rows(Finisher& finisher, std::int64_t first, Shape part, std::int32_t* out,
                                std::int64_t pitch, bool streams) {
  constexpr std::int64_t kWidth = kStreamedTiles * kSide;
  alignas(64) std::array<Day, kSide * kWidth> days;
  for (std::int64_t col = 0; col < part.cols; col += kSide)
    finish_into(finisher, first + col / kSide, &days[col], kWidth);
  for (std::int64_t row = 0; row < part.rows; ++row, out += pitch) {
    if (streams) {
      for (std::int64_t col = 0; col < part.cols; col += kDayLanes)
        hn::Stream(load_days(&days[row * kWidth + col]), DayTag(), out + col);
    } else {
      std::copy_n(&days[row * kWidth], part.cols, out);
    }
  }
}

void write_tiles(const Board& board, Share tiles, std::span<std::int32_t> field) {
  const Shape shape = board.grid.shape();
  const std::int64_t pitch = shape.cols;
  const bool streams = is_worth_streaming(field.data(), shape);
  Finisher finisher(board);
  Point origin = board.origin(tiles.begin);
  for (std::int64_t tile = tiles.begin; tile < tiles.end;) {
    std::int32_t* const out = &field[origin.row * pitch + origin.col];
    const std::int64_t width = streams ? std::min(kStreamedTiles, tiles.end - tile) * kSide : kSide;
    const Shape part{std::min<std::int64_t>(kSide, shape.rows - origin.row),
                     std::min(width, shape.cols - origin.col)};
    if (streams || part.cells() < kCells) {
      write_in_rows(finisher, tile, part, out, pitch, streams);
    } else {
      const std::int64_t ahead = std::min<std::int64_t>(2 * kSide, shape.cols - 1 - origin.col);
      for (int row = 0; row < kSide; ++row) __builtin_prefetch(out + row * pitch + ahead, 0, 2);
      finish_into(finisher, tile, out, pitch);
    }
    tile += divide_up(part.cols, kSide);
    origin.col += part.cols;
    if (origin.col == shape.cols) origin = {origin.row + kSide, 0};
  }
  if (streams) hwy::FlushStream();
}

Answer last_day_of(const Board& board, Share tiles) {
  std::int64_t likeliest = tiles.begin;
  for (std::int64_t tile = tiles.begin; tile < tiles.end; ++tile) {
    if (!is_all(board.progress[tile].unripe, 0)) return std::nullopt;
    if (board.progress[tile].ripe_by > board.progress[likeliest].ripe_by) likeliest = tile;
  }
  Finisher finisher(board);
  Day last_day = 0;
  const auto look_into = [&](std::int64_t tile) HWY_ATTR {
    if (board.progress[tile].ripe_by <= last_day) return;
    std::array<Day, kCells> days;
    finish_into(finisher, tile, days.data(), kSide);
    for (const Day day : days) last_day = std::max(last_day, day);
  };
  look_into(likeliest);
  for (std::int64_t tile = tiles.begin; tile < tiles.end; ++tile) look_into(tile);
  return last_day;
}

}  // namespace gridfront::tomato::settle::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
