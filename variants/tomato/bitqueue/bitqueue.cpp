// Tomato by a queue over a bitmap.
//
// In a maze the front is a handful of cells, and a plain queue spends its time on mispredicted branches and
// on cache misses. Here the only state is one bit per unripe tomato, an eighth of the grid's size, and the
// queue holds only every seventh day's front: each of its cells spreads for seven days within one vector.
// tomato/bitqueue/hop.hpp draws such a hop, and common/bits/bit_strips.hpp the layout of the bits.
//
// It is the wave of C. Y. Lee, "An algorithm for path connections and its applications", IRE Trans.
// Electronic Computers 10(3), 1961, several days at a time.
#include "tomato/bitqueue/bitqueue.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <memory>
#include <utility>

#include "common/first_passes.hpp"
#include "common/tiles/field_target.hpp"
#include "gridfront/registry.hpp"

namespace gridfront::tomato {

std::optional<ThinFront> ThinFront::from_grid(const Grid& grid, std::int64_t max_sources,
                                              const RunContext& context, Team& team) {
  context.phase("packing");
  BitRows unripe(grid.shape());
  const auto sources = pack_cells(
      grid, {.clear = kWall, .listed = kRipe, .clear_listed = true, .max_listed = max_sources}, team, unripe);
  if (!sources) return std::nullopt;
  ThinFront thin(BitStrips(unripe, BitStrips::Background::zeros, team), {}, context);
  for (const Point source : *sources) {
    const std::int64_t bit = source.col % kBlockSide;
    thin.add_ripe({source.row, source.col - bit}, Word{1} << bit);
  }
  if (context.wants_field()) start_field(grid, {0, grid.rows()}, context.field, team);
  context.phase("spreading");
  return thin;
}

ThinFront::ThinFront(BitStrips unripe, Calendar calendar, const RunContext& context)
    : context_(&context),
      state_{.unripe = std::move(unripe), .today = calendar.today},
      last_day_(calendar.last_day) {}

void ThinFront::add(Point cell) {
  make_room(state_.front, size() + 1);
  state_.front[state_.size++] = state_.number_of(cell);
}

void ThinFront::add_ripe(Point first, Word bits) {
  if (bits == 0) return;
  const Word above = unripe().bits_from({first.row - 1, first.col});
  const Word below = unripe().bits_from({first.row + 1, first.col});
  const Word left = unripe().bits_from({first.row, first.col - kBlockSide}) >> (kBlockSide - 1);
  const Word right = unripe().bits_from(first) >> 1;
  for_each_bit(bits & (above | below | left | right), [&](int bit) { add({first.row, first.col + bit}); });
}

std::int64_t ThinFront::advance(std::int64_t windows, std::int64_t max_size) {
  const std::int64_t first_day = state_.today;
  const std::int64_t opened = run_hops(state_, windows, max_size, context_->field);
  if (context_->wants_field()) require_step_fits_field(state_.today);
  if (state_.today > first_day) last_day_ = state_.today;
  context_->count(state_.today - first_day, opened * kBlockSide * kBlockSide);
  if (state_.lone_cells > 0) context_->tally("lone cells", std::exchange(state_.lone_cells, 0));
  return opened;
}

void ThinFront::give_back_pages() {
  constexpr std::int64_t kSmallestGridWorthIt = 1 << 25;
  if (shape().cells() < kSmallestGridWorthIt) return;
  const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
  void* first = state_.unripe.words();
  std::size_t bytes = static_cast<std::size_t>(unripe().size()) * sizeof(StripRow);
  if (std::align(page, page, first, bytes) != nullptr) madvise(first, bytes / page * page, MADV_DONTNEED);
}

Answer ThinFront::answer() const {
  StripRow any_unripe = 0;
  for (const StripRow word : std::span(unripe().words(), unripe().size())) any_unripe |= word;
  return any_unripe == 0 ? Answer(last_day_) : std::nullopt;
}

namespace {

Result solve(const Problem& problem, const RunContext& context) {
  constexpr std::int64_t kWindowsBetweenCounts = 1 << 17;
  Team alone;
  ThinFront thin = *ThinFront::from_grid(problem.grid(), ThinFront::kUnlimited, context, alone);
  while (thin.is_moving()) thin.advance(kWindowsBetweenCounts);
  return {thin.answer()};
}

}  // namespace

void add_bitqueue(Registry& registry) {
  registry.add({.kernel = Kernel::tomato,
                .name = "bitqueue",
                .summary = "A queue over a bitmap, seven days a hop, for thin fronts",
                .solve = solve,
                .scratch_bytes_per_cell = 0.3});  // two bitmaps; the queue checks for room as it grows
}

}  // namespace gridfront::tomato
