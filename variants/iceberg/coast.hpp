// Melting along the coast, shared by `frontier` and `dsu`.
//
// Each cell keeps its height and its number of sea sides, and the coast lists the ice that has any. A year is
// one pass over that list. New coast takes the melted cell's place in the list, which keeps the list in the
// order of the shoreline.
//
// A side that opens this year must not count until the next. So sides are counted in two halves of a byte,
// one for odd years and one for even. A year adds to its own half and reads the other, which it takes off the
// height twice: once for itself, and once for next year, when that half is being added to.
#pragma once

#include <utility>

#include "common/frontier/wave.hpp"

namespace gridfront::iceberg {

// kOpen where there is ice, and 0 at sea and on the rim.
inline frontier::Flags map_of_ice(frontier::Stepper& stepper, const RunContext& context, const Grid& grid) {
  return make_flags(stepper, context, grid, 0,
                    [](std::uint8_t height) { return height == kSea ? 0 : frontier::kOpen; });
}

class Coast {
 public:
  using Cell = frontier::Cell;

  Coast(const Grid& grid, const frontier::Flags& ice, const RunContext& context, frontier::Stepper& stepper)
      : context_(context), stepper_(stepper), columns_(ice.layout(), {kSea, kNeverCoast}) {
    stepper.for_rows(ice.layout(),
                     [&](std::int64_t row) { survey(grid.row(row), ice.row(row), columns_.row(row)); });
    stepper.select(columns_, coast_, [](Column column) { return column.sea_sides % kNeverCoast != 0; });
  }

  bool ice_is_left() const { return !coast_.empty(); }
  Cell any_ice() { return coast_.cells().front(); }
  std::int64_t year() const { return year_; }

  // Appends the cells that melt to `melted`.
  void next_year(frontier::CellList& melted) {
    if (year_ == std::numeric_limits<std::int32_t>::max())
      throw Unsupported("the ice outlasts a 32-bit year");
    ++year_;
    context_.phase("spreading");
    context_.count(1, coast_.size());
    melt_a_year(melted);
  }

  // Writes the field.
  void melt_all() {
    context_.phase("writing");
    stepper_.for_rows(columns_.layout(), [&, cols = columns_.layout().cols()](std::int64_t row) {
      std::fill_n(&context_.field[row * cols], cols, 0);
    });
    for (frontier::CellList melted; ice_is_left(); melted.clear()) next_year(melted);
  }

 private:
  struct Column {
    std::uint8_t height;
    std::uint8_t sea_sides;
  };
  static constexpr std::uint8_t kNeverCoast = 8;  // the sea's own sea_sides, so that it is never "the first"
  static constexpr Cell kMelted = Cell{1} << 31;

  void survey(std::span<const std::uint8_t> heights, const std::uint8_t* ice, Column* columns) const {
    const std::int64_t stride = columns_.layout().stride();
    for (std::int64_t col = 0; col < std::ssize(heights); ++col) {
      const std::uint8_t sea_sides = 4 - ice[col - stride] - ice[col - 1] - ice[col + 1] - ice[col + stride];
      columns[col] = {heights[col], heights[col] == kSea ? kNeverCoast : sea_sides};
    }
  }

  // Returns whether that is the cell's first sea side. Unlike a wave, this must be exact: a cell listed twice
  // would melt twice as fast.
  static bool add_sea_side(Column& column, std::uint8_t side, bool shared) {
    if (!shared) return std::exchange(column.sea_sides, column.sea_sides + side) == 0;
    if (frontier::load_shared(column.height) == kSea) return false;
    return std::atomic_ref(column.sea_sides).fetch_add(side, std::memory_order_relaxed) == 0;
  }

  void melt_a_year(frontier::CellList& melted) {
    const int own_half = year_ % 2 * 4;
    const auto lower = [columns = columns_.data(), other_half = 4 - own_half](Cell cell) {
      const int sides = frontier::load_shared(columns[cell].sea_sides) >> other_half & 0xf;
      const int left = frontier::load_shared(columns[cell].height) - sides;
      frontier::store_shared(columns[cell].height, static_cast<std::uint8_t>(std::max(left - sides, 0)));
      return cell | (left <= 0 ? kMelted : 0);
    };
    const auto retreat = [columns = columns_.data(), layout = columns_.layout(), field = context_.field,
                          year = year_, own_half,
                          shared = stepper_.splits(coast_.size())](Cell marked, auto& lists) {
      if (marked < kMelted) return lists[0].push_if(true, marked);
      const Cell cell = marked - kMelted;
      lists[1].push_if(true, cell);
      if (!field.empty()) field[layout.unpadded(cell)] = year;
      layout.for_neighbours(cell, [&](Cell neighbour) {
        lists[0].push_if(add_sea_side(columns[neighbour], 1 << own_half, shared), neighbour);
      });
    };
    next_coast_.clear();
    stepper_.expand<2>(coast_, {&next_coast_, &melted}, retreat, lower);
    std::swap(coast_, next_coast_);
  }

  frontier::CellList coast_;
  frontier::CellList next_coast_;
  const RunContext& context_;
  frontier::Stepper& stepper_;
  frontier::PaddedGrid<Column> columns_;
  std::int32_t year_ = 0;
};

}  // namespace gridfront::iceberg
