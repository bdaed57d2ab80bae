#include "tomato/wave/thin_front.hpp"

#include "tomato/wave/tile_kernels.hpp"

namespace gridfront::tomato {
namespace {

// Ripens the neighbours of `front`, lists them in `next` and returns how many they are. Every neighbour is
// written to the list, but the list grows only for an unripe one, so there is no branch to mispredict.
std::int64_t spread(std::span<const std::int64_t> front, Word* unripe, std::int64_t stride,
                    std::int64_t* next) {
  std::int64_t size = 0;
  const auto visit = [&](Word& word, Word bit, std::int64_t cell) {
    const Word found = word & bit;
    word ^= found;
    next[size] = cell;
    size += found != 0 ? 1 : 0;
  };
  for (const std::int64_t cell : front) {
    const Word bit = Word{1} << (cell & 63);
    visit(unripe[(cell >> 6) - stride], bit, cell - stride * kWordBits);
    visit(unripe[(cell >> 6) + stride], bit, cell + stride * kWordBits);
    visit(unripe[(cell - 1) >> 6], std::rotr(bit, 1), cell - 1);
    visit(unripe[(cell + 1) >> 6], std::rotl(bit, 1), cell + 1);
  }
  return size;
}

}  // namespace

std::optional<ThinFront> ThinFront::from_grid(const Grid& grid, std::int64_t max_sources,
                                              const RunContext& context, Team& team) {
  ThinFront thin(BitRows(grid.shape()), {}, context);
  const auto sources = pack_even_cells(grid, kRipe, max_sources, team, thin.unripe_);
  if (!sources) return std::nullopt;
  for (const Point source : *sources) thin.add(source);
  if (context.wants_field()) start_field(grid, {0, grid.rows()}, context.field, team);
  return thin;
}

ThinFront::ThinFront(BitRows unripe, Calendar calendar, const RunContext& context)
    : context_(&context), unripe_(std::move(unripe)), calendar_(calendar) {}

void ThinFront::add(Point cell) {
  front_.resize(size_++);
  front_.push_back(cell.row * unripe_.stride() * kWordBits + cell.col);
}

void ThinFront::add_ripe(Point first, Word bits) {
  if (bits == 0) return;
  const Word beside_unripe =
      unripe_.bits_from(first.row - 1, first.col) | unripe_.bits_from(first.row + 1, first.col) |
      unripe_.bits_from(first.row, first.col - 1) | unripe_.bits_from(first.row, first.col) >> 1;
  for_each_bit(bits & beside_unripe, [&](int bit) { add({first.row, first.col + bit}); });
}

std::int64_t ThinFront::advance(std::int64_t cells) {
  const std::int64_t first_day = calendar_.today;
  const bool wants_field = context_->wants_field();
  std::int64_t passed = 0;
  while (size_ > 0 && passed < cells) {
    passed += size_;
    if (std::ssize(next_) <= 4 * size_) next_.resize(4 * size_ + 1);
    size_ = spread(std::span(front_).first(size_), unripe_.row(0), unripe_.stride(), next_.data());
    front_.swap(next_);
    ++calendar_.today;
    if (wants_field) record_front();
  }
  const std::int64_t last_day = calendar_.today - (size_ == 0 ? 1 : 0);
  if (last_day > first_day) calendar_.last_day = last_day;
  context_->count(calendar_.today - first_day, passed);
  return passed;
}

void ThinFront::record_front() {
  require_step_fits_field(calendar_.today);
  const auto today = static_cast<std::int32_t>(calendar_.today);
  const std::int64_t cols = shape().cols;
  std::int32_t* field = context_->field.data();
  for_each_front_cell([&](Point cell) { field[cell.row * cols + cell.col] = today; });
}

Answer ThinFront::answer() const {
  Word unripe = 0;
  for (const Word word : std::span(unripe_.row(0), unripe_.row(shape().rows))) unripe |= word;
  return unripe == 0 ? Answer(calendar_.last_day) : std::nullopt;
}

}  // namespace gridfront::tomato
