// Deals the waiting visits to threads, round after round, until none is left.
//
// Any order of visits gives the same days, so a round is only a matter of economy. Each thread gets a run of
// tiles to itself, with an equal part of the front, and follows that up to a common horizon. What it has to
// offer beyond its borders waits for the end of the round, which comes when the first thread runs out of
// work.
#pragma once

#include "parallel/team.hpp"
#include "tomato/settle/tile_kernels.hpp"

namespace gridfront::tomato::settle {

struct Pace {
  Day bucket_days = 0;            // visits this close in time are made in any order
  std::int64_t grain = 0;         // the fewest waiting visits that are worth a thread
  std::int64_t round_visits = 0;  // about how many a thread should make in a round
};

void visit_until_settled(Board& board, CheckedList<Visit> first_visits, Pace pace, const RunContext& context,
                         Team& team);

}  // namespace gridfront::tomato::settle
