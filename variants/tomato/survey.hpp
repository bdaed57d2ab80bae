// What a few patches of the grid say of the whole.
#pragma once

#include "gridfront/grid.hpp"

namespace gridfront::tomato {

struct Survey {
  double room = 0;     // squares of 2 x 2 tomatoes, for each tomato: 0 in a maze and 1 in the open
  double clutter = 0;  // corners of walls, for each tomato: 0.6 where a quarter of the cells are walls
  double loops = 0;    // islands of wall, for each tomato: 0 where the ways never rejoin, as in corridors
  double cramped = 0;  // the share of the patches that have tomatoes, but no square of them
  bool has_many_sources = false;
};

Survey survey_of(const Grid& grid);

}  // namespace gridfront::tomato
