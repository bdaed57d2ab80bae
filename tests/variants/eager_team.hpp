// A team that splits even the shortest loop, so that tests reach every seam on small grids.
#pragma once

#include "parallel/team.hpp"

namespace gridfront {

inline Result gather_eagerly(Runtime runtime, RunContext context, Shape shape, const Team::Solve& solve) {
  const ParameterValues eager{{"min_cells", 0}, {"part_cells", 1}, {"oversubscribe", 1}};
  context.parameters = &eager;
  return Team::gather(runtime, context, shape, solve);
}

}  // namespace gridfront
