// Where a round of tiles records the steps at which cells change.
#pragma once

#include <cstdint>
#include <limits>

#include "gridfront/error.hpp"
#include "gridfront/grid.hpp"

namespace gridfront {

struct FieldTarget {
  std::int32_t* own_rows = nullptr;  // null for task `answer`
  std::int64_t first_own_row = 0;
  std::int64_t steps_before = 0;
};

// Whole cache lines of a large field go past the cache, which saves reading them first.
inline bool is_worth_streaming(const std::int32_t* field, Shape shape) {
  constexpr std::int64_t kMostCachedCells = 2 << 20;
  constexpr std::int64_t kLineBytes = 64;
  return shape.cells() > kMostCachedCells && shape.cols * sizeof *field % kLineBytes == 0 &&
         reinterpret_cast<std::uintptr_t>(field) % kLineBytes == 0;
}

// Only a grid of over 2^31 cells can have a path that long.
inline void require_step_fits_field(std::int64_t step) {
  if (step > std::numeric_limits<std::int32_t>::max()) {
    throw InputError("this grid takes more steps than a field's 32-bit values hold");
  }
}

}  // namespace gridfront
