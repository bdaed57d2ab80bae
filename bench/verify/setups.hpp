// The ways in which `verify` runs a variant. Code that a knob's default keeps from small grids is reached by
// trying the ends of every knob, whatever it is called.
#pragma once

#include <vector>

#include "verify/subject.hpp"

namespace gridfront::bench {

// The first is the variant as it stands, and all others are under stress if it has threads. A knob that the
// variant's name sets is left alone.
std::vector<VariantSetup> setups_of(const Variant& variant, int threads);

}  // namespace gridfront::bench
