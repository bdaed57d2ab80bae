// The variant that speed-ups are measured against.
#pragma once

namespace gridfront::cli {

inline constexpr const char* kDefaultBaseline = "frontier";

}  // namespace gridfront::cli
