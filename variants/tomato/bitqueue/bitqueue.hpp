// Ripening by a queue over a bitmap: the method for thin fronts.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>

#include "tomato/bitqueue/hop.hpp"

namespace gridfront::tomato {

// How far a front has come, in a form that one method can hand to another.
struct Calendar {
  std::int64_t today = 0;     // days simulated
  std::int64_t last_day = 0;  // if every tomato is ripe, the day on which the last one ripened
};

class ThinFront {
 public:
  static constexpr std::int64_t kUnlimited = std::numeric_limits<std::int64_t>::max();

  // Empty where the grid has over `max_sources` ripe tomatoes.
  static std::optional<ThinFront> from_grid(const Grid& grid, std::int64_t max_sources,
                                            const RunContext& context, Team& team);

  // With no front yet.
  ThinFront(BitStrips unripe, Calendar calendar, const RunContext& context);

  // Adds to the front those of the ripe tomatoes `bits` that have work to do: up to 48, from `first`, which
  // is the first of a strip.
  void add_ripe(Point first, Word bits);

  bool is_moving() const { return size() > 0; }
  std::int64_t size() const { return state_.size; }

  // Runs whole hops, until the front stops, has opened `windows` windows or holds over `max_size` cells.
  // Returns how many windows it opened.
  std::int64_t advance(std::int64_t windows, std::int64_t max_size = kUnlimited);

  // Once the front has stopped.
  Answer answer() const;

  // The last call, once tiles have taken over. Merely freed, the bits would stay in memory while the tiles
  // fill the rest of theirs.
  void give_back_pages();

  Shape shape() const { return unripe().shape(); }
  const BitStrips& unripe() const { return state_.unripe; }
  Calendar calendar() const { return {state_.today, last_day_}; }

  template <class Visit>
  void for_each_front_cell(const Visit& visit) const {
    for (const BitNumber number : std::span(state_.front).first(size())) visit(state_.cell_of(number));
  }

 private:
  void add(Point cell);

  const RunContext* context_;
  HopState state_;
  std::int64_t last_day_;
};

}  // namespace gridfront::tomato
