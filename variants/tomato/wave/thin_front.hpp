// Ripening by a queue over a bitmap: the method for thin fronts.
#pragma once

#include <limits>
#include <optional>
#include <vector>

#include "common/bits/bit_rows.hpp"

namespace gridfront::tomato {

struct Calendar {
  std::int64_t today = 0;     // days simulated
  std::int64_t last_day = 0;  // if every tomato is ripe, the day on which the last one ripened
};

class ThinFront {
 public:
  static constexpr std::int64_t kUnlimited = std::numeric_limits<std::int64_t>::max();

  // What a cell of the front takes: room for its four neighbours in each of two lists.
  static constexpr double kBytesPerCell = sizeof(std::int64_t) * 4 * 2;

  // Empty where the grid has over `max_sources` ripe tomatoes.
  static std::optional<ThinFront> from_grid(const Grid& grid, std::int64_t max_sources,
                                            const RunContext& context, Team& team);

  // With no front yet.
  ThinFront(BitRows unripe, Calendar calendar, const RunContext& context);

  // Adds to the front those of the ripe tomatoes `bits`, from `first` rightwards, that have work to do.
  void add_ripe(Point first, Word bits);

  bool is_moving() const { return size_ > 0; }
  std::int64_t size() const { return size_; }

  // Runs whole days, until the front stops, has passed `cells` cells or holds over `max_size`. Returns how
  // many cells it passed.
  std::int64_t advance(std::int64_t cells, std::int64_t max_size = kUnlimited);

  // Once the front has stopped.
  Answer answer() const;

  Shape shape() const { return unripe_.shape(); }
  const BitRows& unripe() const { return unripe_; }
  Calendar calendar() const { return calendar_; }

  template <class Visit>
  void for_each_front_cell(const Visit& visit) const {
    const std::int64_t row_bits = unripe_.stride() * kWordBits;
    for (std::int64_t i = 0; i < size_; ++i) visit(Point{front_[i] / row_bits, front_[i] % row_bits});
  }

 private:
  void add(Point cell);
  void make_room(std::int64_t widest);
  template <class Record>
  std::int64_t run_days(std::int64_t cells, std::int64_t widest, Record record);

  const RunContext* context_;
  BitRows unripe_;
  Calendar calendar_;
  std::vector<std::int64_t> front_;  // bit numbers from row 0; the first size_ count
  std::vector<std::int64_t> next_;
  std::int64_t size_ = 0;
};

}  // namespace gridfront::tomato
