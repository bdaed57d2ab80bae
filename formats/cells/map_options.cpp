#include "cells/map_options.hpp"

#include <algorithm>
#include <random>

#include "piece_flood.hpp"
#include "wording/text.hpp"

namespace gridfront {
namespace {

// One of the cells that qualify, if any does. The standard fixes the engine's numbers, but not a
// distribution's.
template <class Qualifies>
std::optional<std::int64_t> draw_cell(const Grid& grid, std::mt19937_64& random, Qualifies qualifies) {
  std::uint64_t count = 0;
  for (std::int64_t index = 0; index < grid.size(); ++index) count += qualifies(index);
  if (count == 0) return std::nullopt;
  std::uint64_t to_pass = random() % count;
  for (std::int64_t index = 0;; ++index) {
    if (qualifies(index) && to_pass-- == 0) return index;
  }
}

// With no source to place, the open and solid cells must start a front by themselves, as the sea does on ice.
bool can_use_maps(const KernelDescription& kernel) {
  if (kernel.map.source || kernel.map.swan || !kernel.map.solid) return true;
  Grid sample({3, 3}, kernel.map.open);
  sample(1, 1) = *kernel.map.solid;
  const Field field = kernel.reference(sample);
  return std::any_of(field.data(), field.data() + field.size(), [](std::int32_t step) { return step > 0; });
}

}  // namespace

void require_options_suit(Kernel kernel, const ReadOptions& options, bool is_map) {
  const OptionWords words{options.name_keys};
  const MapForm& map = describe(kernel).map;
  if (is_map && !can_use_maps(describe(kernel))) {
    throw InputError(std::string(name_of(kernel)) +
                     " cannot use a map or an image, since nothing would happen on it; say what its open "
                     "cells and its sources are, with a line such as .map = {.open = 1, .source = 0}");
  }
  if (options.height && !is_map) {
    throw InputError(words.name("height") + " is for solid cells, but the file holds its own heights; add " +
                     words.set("solid", "LO:HI"));
  }
  if (is_map && map.source && options.sources.empty() && !options.random_sources) {
    throw InputError("a map holds no source; give one or more with " + words.set("source", "ROW,COL"));
  }
  if (is_map && map.swan && options.swans.size() != 2 && !options.random_swans) {
    throw InputError("a map needs exactly two swans, each given with " + words.set("swan", "ROW,COL") +
                     ", but got " + std::to_string(options.swans.size()));
  }
  if (options.swans.size() == 2 && options.swans[0] == options.swans[1]) {
    throw InputError("both swans are at " + to_string(options.swans[0]) + "; they need a cell each");
  }
}

bool could_be_mask(const Grid& grid, const MapForm& map, std::int64_t others) {
  if (!map.source || *map.source > 1) return false;
  const std::span<const std::uint8_t> cells = grid.cells();
  return std::none_of(cells.begin(), cells.end(),
                      [&](std::uint8_t cell) { return cell > 1 && --others < 0; }) &&
         std::find(cells.begin(), cells.end(), *map.source) != cells.end();
}

void refuse_doubtful(const Cells& cells, const CellRule& rule, bool needs_walls) {
  if (rule.as_is()) return;
  const OptionWords& words = rule.words();
  const auto refuse = [&](const std::string& cause) { throw InputError(cause + words.or_as_is("this")); };
  if (!cells.doubt.empty()) refuse(cells.doubt);
  const auto is_solid = [&](std::uint8_t cell) { return cell == rule.solid_cell(); };
  const bool says_what_is_solid = cells.is_explicit && !rule.has_solid_range();
  if (cells.is_map && !says_what_is_solid &&
      std::all_of(cells.grid.data(), cells.grid.data() + cells.grid.size(), is_solid)) {
    refuse("every cell of the map is solid; name the solid values with " + words.set("solid", "LO:HI") +
           ", such as 1:1 for a mask of 0s and 1s");
  }
  if (needs_walls && !cells.is_map && !cells.is_explicit &&
      could_be_mask(cells.grid, rule.kernel().map, cells.no_data)) {
    refuse("the file holds only 0s and 1s, and neither would be a wall; if the 1s are walls, add " +
           words.set("solid", "1:1") + ", or 0:0 if the 0s are");
  }
}

void place_points(const CellRule& rule, const ReadOptions& options, Shape whole, std::int64_t first_row,
                  Grid& rows) {
  const MapForm& map = rule.kernel().map;
  const auto place = [&](const std::string& noun, Point point, std::uint8_t value) {
    const std::string subject = "the " + noun + " at " + to_string(point) + " is ";
    if (!whole.contains(point)) {
      throw InputError(subject + "off the grid, outside 0,0 to " +
                       to_string(Point{whole.rows - 1, whole.cols - 1}) + " (ROW,COL)");
    }
    const Point local{point.row - first_row, point.col};
    if (!rows.shape().contains(local)) return;
    if (rows[local] == map.solid)
      throw InputError(subject + "on " + std::string(map.solid_name) + "; positions are ROW,COL, from 0");
    rows[local] = value;
  };
  for (const Point source : options.sources) place("source", source, *map.source);
  for (const Point point : options.swans) place("swan", point, *map.swan);
}

void place_random_points(const CellRule& rule, const ReadOptions& options, Grid& grid) {
  if (!options.random_sources && !options.random_swans) return;
  const MapForm& map = rule.kernel().map;
  std::mt19937_64 random(options.seed);
  const auto is_open = [&](std::int64_t index) {
    return grid[index] != rule.solid_cell() && grid[index] != map.source && grid[index] != map.swan;
  };
  const auto place = [&](std::optional<std::int64_t> index) {
    if (!index)
      throw InputError(std::string("no open cell is left for a random ") +
                       (options.random_swans ? "swan" : "source"));
    grid[*index] = options.random_swans ? *map.swan : *map.source;
  };
  PieceFlood largest(grid, rule.solid_cell());
  largest.reach_largest();
  place(
      draw_cell(grid, random, [&](std::int64_t index) { return is_open(index) && largest.reached(index); }));
  if (!options.random_swans) return;
  // Swans that share their water would meet on day 0, and leave nothing to measure.
  const auto apart =
      draw_cell(grid, random, [&](std::int64_t index) { return is_open(index) && !largest.reached(index); });
  place(apart ? apart : draw_cell(grid, random, is_open));
}

void prune(const CellRule& rule, Grid& grid) {
  const MapForm& map = rule.kernel().map;
  const bool keeps_largest = map.pruning == Pruning::largest_piece;
  PieceFlood flood(grid, keeps_largest ? rule.open_cell() : rule.solid_cell());
  if (keeps_largest) {
    flood.reach_largest();
  } else if (map.source) {
    flood.reach_from_each(*map.source);
  }
  flood.block_the_rest();
}

}  // namespace gridfront
