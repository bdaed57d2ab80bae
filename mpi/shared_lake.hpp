// The swan kernel on a lake that is dealt to several ranks.
//
// The leaps and the distance transform are bitwave's. A swim would cross the borders any number of times,
// so here each rank labels its own water and only the labels on the borders are merged.
#pragma once

#include "parallel/team.hpp"
#include "partition.hpp"
#include "ranks.hpp"

namespace gridfront::mpi {

// `rows` are this rank's own.
Result solve_shared_lake(const Grid& rows, const Partition& partition, Ranks& ranks,
                         const RunContext& context, Team& team);

}  // namespace gridfront::mpi
