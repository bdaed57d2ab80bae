// Ripening by a queue over a bitmap: the method for thin fronts where memory is short.
#pragma once

#include <limits>
#include <optional>

#include "parallel/team.hpp"

namespace gridfront::tomato {

// Empty where it gave up, because the front had over `widest_front` cells.
std::optional<Result> ripen_by_hops(const Grid& grid, const RunContext& context, Team& team,
                                    std::int64_t widest_front = std::numeric_limits<std::int64_t>::max());

}  // namespace gridfront::tomato
