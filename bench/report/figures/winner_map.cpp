// Which variant wins where: a tile per size and workload, with ties pale and crossovers outlined.
#include <fmt/format.h>

#include <algorithm>

#include "report/escape.hpp"
#include "report/figures/plots.hpp"
#include "report/numbers.hpp"

namespace gridfront::bench::report {
namespace {

constexpr std::size_t kMaxColumns = 10;
constexpr std::size_t kLongestName = 20;

std::string tile_name(const ContenderId& who) {
  return shortened(who.variant, kLongestName) + (who.workers() > 1 ? " /" + who.team() : "");
}

TileChart::Tile tile_of(const Case* ranked, const Palette& palette) {
  if (ranked == nullptr) return {.look = {"#FFFFFF"}};
  const std::vector<const Entry*> leaders = leaders_of(*ranked);
  if (leaders.empty()) return {.small_print = "no result"};
  const Entry& first = *leaders.front();
  TileChart::Tile tile{tile_name(first.who), std::string(verdict_of(first)), palette(first.who)};
  if (first.standing != Standing::winner && first.standing != Standing::tie &&
      first.standing != Standing::undecided)
    return tile;
  const std::vector<const Entry*> rivals = rivals_of(*ranked);
  const auto runner_up =
      std::find_if(ranked->entries.begin(), ranked->entries.end(), [&](const Entry& entry) {
        return entry.who.in_process() && entry.standing == Standing::slower &&
               entry.who.variant != first.who.variant;
      });
  if (!rivals.empty()) {
    tile.small_print = (is_close_tie(*rivals.front()) ? "tie: " : "undecided: ") +
                       tile_name(rivals.front()->who) +
                       (rivals.size() > 1 ? fmt::format(" +{}", rivals.size() - 1) : "");
  } else if (runner_up != ranked->entries.end()) {
    tile.pale = false;
    tile.small_print = "wins by " + factor_text(1 / runner_up->over_fastest->ratio.value);
  }
  return tile;
}

std::vector<Shape> sizes_of(const std::vector<Series>& rows) {
  std::map<std::pair<double, std::int64_t>, Shape> by_cells;
  for (const Series& series : rows) {
    for (const Case& ranked : series) by_cells[{ranked.cells(), ranked.shape.rows}] = ranked.shape;
  }
  std::vector<Shape> sizes;
  for (const auto& [cells, shape] : by_cells) sizes.push_back(shape);
  return even_selection(sizes, kMaxColumns);
}

const Case* case_at(const Series& series, Shape shape) {
  const auto found =
      std::find_if(series.begin(), series.end(), [&](const Case& one) { return one.shape == shape; });
  return found == series.end() ? nullptr : &*found;
}

// Between different generators there is no parameter along which a lead could cross over.
bool is_crossover(const Case* before, const Case* here) {
  if (before == nullptr || here == nullptr) return false;
  const WorkloadId& a = before->workload;
  const WorkloadId& b = here->workload;
  return a.kernel == b.kernel && a.task == b.task && a.name == b.name && lead_changes(*before, *here);
}

}  // namespace

std::optional<TileChart> winner_map(const std::string& title, const std::vector<Series>& rows,
                                    const std::vector<std::string>& row_labels, const PlotContext& context) {
  const std::vector<Shape> sizes = sizes_of(rows);
  TileChart chart{{title, "Solid: a clear winner. Pale: none. Black line: a crossover. /2: on two threads."},
                  {},
                  row_labels};
  for (const Shape shape : sizes) chart.column_labels.push_back(size_label(shape));
  std::size_t contests = 0;
  for (std::size_t y = 0; y < rows.size(); ++y) {
    chart.tiles.emplace_back();
    for (std::size_t x = 0; x < sizes.size(); ++x) {
      const Case* here = case_at(rows[y], sizes[x]);
      TileChart::Tile& tile = chart.tiles.back().emplace_back(tile_of(here, context.palette));
      tile.edge_on_left = x > 0 && is_crossover(case_at(rows[y], sizes[x - 1]), here);
      tile.edge_on_top = y > 0 && is_crossover(case_at(rows[y - 1], sizes[x]), here);
      contests += !tile.text.empty() && here->entries.front().standing != Standing::alone ? 1 : 0;
    }
  }
  if (contests < 2) return std::nullopt;
  return chart;
}

}  // namespace gridfront::bench::report
