// Making a grid that the judge would accept.
#pragma once

#include "common/generator.hpp"

namespace gridfront::generators {

// Throws InputError, saying why, where the shape or a parameter rules the judge's limits out.
void require_judge_can_accept(Kernel kernel, const Settings& settings);

// The generator's grid, with an iceberg cut down to what the judge allows. Throws InputError where the
// result still breaks a limit.
Problem generate_for_judge(const Generator& generator, const Settings& settings);

}  // namespace gridfront::generators
