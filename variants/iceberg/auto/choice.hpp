// What a few rows of an iceberg say about the method that will melt it soonest.
#pragma once

#include "gridfront/grid.hpp"

namespace gridfront::iceberg {

struct Glance {
  double ice_cells = 0;    // in the whole grid
  double height = 0;       // the mean, of the ice
  double roughness = 0;    // the share of its cells whose height is not their neighbour's
  bool is_ragged = false;  // whether its coast is long and uneven, and so likely to split within a few years
};

Glance glance_at(const Grid& grid);

}  // namespace gridfront::iceberg
