#include "tomato/wave/thin_front.hpp"

#include "tomato/wave/tile_kernels.hpp"

namespace gridfront::tomato {
namespace {

// Ripens the neighbours of `cell` and adds them to the `size` cells in `next`. Every neighbour is written to
// the list, but the list grows only for an unripe one, so there is no branch to mispredict.
inline void spread(std::int64_t cell, Word* unripe, std::int64_t stride, std::int64_t* next,
                   std::int64_t& size) {
  const auto take = [](Word& word, Word bit) {
    const Word found = word & bit;
    word ^= found;
    return found != 0;
  };
  const auto list = [&](std::int64_t neighbour, bool found) {
    next[size] = neighbour;
    size += found ? 1 : 0;
  };
  // All four loads come first: behind a store whose address is still unknown, they might have to wait.
  const Word bit = Word{1} << (cell & 63);
  const bool up = take(unripe[(cell >> 6) - stride], bit);
  const bool down = take(unripe[(cell >> 6) + stride], bit);
  const bool left = take(unripe[(cell - 1) >> 6], std::rotr(bit, 1));
  const bool right = take(unripe[(cell + 1) >> 6], std::rotl(bit, 1));
  list(cell - stride * kWordBits, up);
  list(cell + stride * kWordBits, down);
  list(cell - 1, left);
  list(cell + 1, right);
}

// Finds a bit's place in the field, whose rows have no padding.
class DayRecorder {
 public:
  DayRecorder(const BitRows& bits, std::span<std::int32_t> field)
      : field_(field.data()), row_bits_(bits.stride() * kWordBits), padding_(row_bits_ - bits.shape().cols) {}

  void operator()(std::int64_t cell, std::int64_t day) const {
    field_[cell - cell / row_bits_ * padding_] = static_cast<std::int32_t>(day);
  }

 private:
  std::int32_t* field_;
  std::int64_t row_bits_;
  std::int64_t padding_;
};

}  // namespace

std::optional<ThinFront> ThinFront::from_grid(const Grid& grid, std::int64_t max_sources,
                                              const RunContext& context, Team& team) {
  ThinFront thin(BitRows(grid.shape()), {}, context);
  const auto sources =
      pack_cells(grid, {.clear = kWall, .listed = kRipe, .clear_listed = true, .max_listed = max_sources},
                 team, thin.unripe_);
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

// A maze has a million days of a few cells each, so all that a day needs is kept in registers.
template <class Record>
std::int64_t ThinFront::run_days(std::int64_t cells, std::int64_t widest, Record record) {
  Word* const unripe = unripe_.row(0);
  const std::int64_t stride = unripe_.stride();
  std::int64_t* front = front_.data();
  std::int64_t* next = next_.data();
  std::int64_t size = size_;
  std::int64_t today = calendar_.today;
  std::int64_t passed = 0;
  for (; size > 0 && size <= widest && passed < cells; ++today) {
    passed += size;
    for (const std::int64_t cell : std::span(front, std::exchange(size, 0))) {
      record(cell, today);
      spread(cell, unripe, stride, next, size);
    }
    std::swap(front, next);
  }
  for (const std::int64_t cell : std::span(front, size)) record(cell, today);  // in case tiles take over
  if (front != front_.data()) front_.swap(next_);
  size_ = size;
  calendar_.today = today;
  return passed;
}

void ThinFront::make_room(std::int64_t widest) {
  const auto room = static_cast<std::size_t>(4 * widest + 1);
  if (room > next_.capacity())
    require_memory(kBytesPerCell * static_cast<double>(widest), "the front's queue");
  for (auto* list : {&front_, &next_}) list->resize(std::max(list->size(), room));
}

std::int64_t ThinFront::advance(std::int64_t cells, std::int64_t max_size) {
  const std::int64_t first_day = calendar_.today;
  std::int64_t passed = 0;
  while (size_ > 0 && size_ <= max_size && passed < cells) {
    const std::int64_t widest = size_ + 64;  // so that a thin front seldom leaves the inner loop
    make_room(widest);
    passed += context_->wants_field()
                  ? run_days(cells - passed, widest, DayRecorder(unripe_, context_->field))
                  : run_days(cells - passed, widest, [](auto /*cell*/, auto /*day*/) {});
  }
  const std::int64_t last_day = calendar_.today - (size_ == 0 ? 1 : 0);
  if (context_->wants_field()) require_step_fits_field(last_day);
  if (last_day > first_day) calendar_.last_day = last_day;
  context_->count(calendar_.today - first_day, passed);
  return passed;
}

Answer ThinFront::answer() const {
  Word unripe = 0;
  for (const Word word : std::span(unripe_.row(0), unripe_.row(shape().rows))) unripe |= word;
  return unripe == 0 ? Answer(calendar_.last_day) : std::nullopt;
}

}  // namespace gridfront::tomato
