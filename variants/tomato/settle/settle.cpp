// Tomato by settling whole tiles.
//
// The other methods follow the front day by day, so they come back to the same cells many times and write the
// field a few cells at a time. Here a tile of 16 x 16 cells is one vector, and keeps only the days at its
// doors. A visit floods the whole tile from the doors that have news, each joining in on its own day, and
// offers the days at the other doors to the tiles beyond:
//
//      7 |  8  9  # 15 | 16          7 |  8  9  # 11 | 12       The first visit goes round the wall. Later
//      8 |  9 10  # 14 | 15          8 |  9 10  # 10 | 11       the tile below offers day 9 at one door, and
//      # |  # 11 12 13 | 14          # |  # 11 10  9 | 10       a second visit corrects what depends on it.
//        +-------------+               +-----------8-+
//
// Tiles are visited roughly in the order of their days, so most need one or two visits, however thin the
// front is. A tile with no wall needs no flood: its days lie on straight lines from its sides. For a field,
// each flood also leaves a byte a cell; when no door can gain, those are widened into the field, which is
// thus written once and in order.
//
// It resembles the Heap-Cell method of A. Chacon and A. Vladimirsky, "Fast two-scale methods for eikonal
// equations", SIAM J. Sci. Comput. 34(2), 2012, with the two lists of Near-Far in place of the heap (A.
// Davidson et al., "Work-efficient parallel GPU methods for single-source shortest paths", IPDPS 2014).
#include "tomato/settle/settle.hpp"

#include "common/bitwave_family.hpp"
#include "tomato/settle/rounds.hpp"

namespace gridfront::tomato {
namespace settle {
namespace {

CheckedList<Visit> pack(Board& board, Team& team) {
  std::vector<CheckedList<Visit>> found(team.max_parts());
  team.split_pass(board.rows, board.cols * kCells, [&](Share rows, std::int64_t part) {
    for (std::int64_t row = rows.begin; row < rows.end; ++row) pack_tile_row(board, row, found[part]);
  });
  CheckedList<Visit> visits;
  for (const CheckedList<Visit>& some : found) visits.insert(visits.end(), some.begin(), some.end());
  return visits;
}

Answer last_day(const Board& board, Team& team) {
  std::vector<Answer> days(team.max_parts(), 0);
  team.split_pass(board.size(), kSide,
                  [&](Share tiles, std::int64_t part) { days[part] = last_day_of(board, tiles); });
  if (std::find(days.begin(), days.end(), std::nullopt) != days.end()) return std::nullopt;
  return *std::max_element(days.begin(), days.end());
}

}  // namespace
}  // namespace settle

Result ripen_by_settling(const Grid& grid, const RunContext& context, Team& team) {
  const settle::Pace pace{.bucket_days = static_cast<settle::Day>(context.parameter("bucket_days")),
                          .grain = static_cast<std::int64_t>(context.parameter("visit_grain")),
                          .round_visits = static_cast<std::int64_t>(context.parameter("round_visits"))};
  context.phase("packing");
  settle::Board board(grid, context.task);
  CheckedList<settle::Visit> first_visits = settle::pack(board, team);
  context.phase("spreading");
  settle::visit_until_settled(board, std::move(first_visits), pace, context, team);
  if (!context.wants_field()) return {settle::last_day(board, team)};
  context.phase("writing");
  if (board.records.size() == 0) context.tally("tiles flooded again", board.size());
  team.take_turns(board.size(), settle::kCells,
                  [&](Share tiles) { settle::write_tiles(board, tiles, context.field); });
  return {};
}

double bytes_for_settling(Shape shape, Task task) { return settle::Board::bytes_for(shape, task); }

std::vector<Parameter> settling_parameters() {
  return {{"bucket_days", 64, 1, 1 << 20, true,
           "Tiles that are due within so many days are settled in any order"},
          {"visit_grain", 8, 1, 1 << 20, true, "The fewest waiting tiles that are worth a thread"},
          {"round_visits", 1024, 1, 1 << 20, true,
           "About how many tiles a thread settles before the threads meet"}};
}

void add_settle(Registry& registry) {
  add_bitwave_family(registry, {.kernel = Kernel::tomato,
                                .name = "settle",
                                .summary = "Floods whole tiles from their doors, and writes the field once",
                                .solve = ripen_by_settling,
                                .scratch_bytes_per_cell = 2.4,
                                .parameters = settling_parameters()});
}

}  // namespace gridfront::tomato
