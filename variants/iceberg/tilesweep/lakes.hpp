// Which of the first year's lakes, counting the open sea as one, have run together.
//
// Nothing is labelled beforehand. Every melted cell has a neighbour that melted earlier, so a walk downhill
// ends at a shore. While the ice is one piece each lake has exactly one shore, which is followed once round,
// leaving a marker now and then for later walks to find.
#pragma once

#include <memory_resource>
#include <unordered_map>
#include <vector>

#include "iceberg/tilesweep/tiled_ice.hpp"

namespace gridfront::iceberg::tilesweep {

class Lakes {
 public:
  Lakes(const TiledIce& ice, Arena& arena) : ice_(ice), memory_(&arena) {}

  // The lake that reaches the cell beside `ice` in this direction, an even index of kClockwise. That cell's
  // year must be final, and `ice` must have been ice at first.
  std::int64_t reaching(Point ice, int direction);

  // Returns whether they were apart.
  bool merge(std::int64_t a, std::int64_t b);

  std::int64_t shore_steps() const { return shore_steps_; }

 private:
  // The side of a cell of ice that faces a cell of the first year's sea.
  struct Shore {
    Point ice;
    int direction;

    bool operator==(const Shore&) const = default;
  };

  bool was_sea(Point cell) const;
  const ShortYear* year_of(Point cell) const;
  int downhill_from(Point cell) const;
  Shore next_along(Shore shore) const;
  std::int64_t lake_at(Shore shore);
  std::int64_t root_of(std::int64_t lake);

  const TiledIce& ice_;
  std::pmr::monotonic_buffer_resource memory_;
  std::pmr::unordered_map<std::int64_t, std::int64_t> markers_{&memory_};
  std::pmr::vector<std::int64_t> parents_{&memory_};
  std::int64_t shore_steps_ = 0;
};

}  // namespace gridfront::iceberg::tilesweep
