// A solved grid as a picture or an animation, with its sources or swans marked.
#pragma once

#include <filesystem>

#include "gridfront/problem.hpp"

namespace gridfront {

inline constexpr int kMaxDrawingSide = 16'384;

// Both write at most `side` pixels each way, atomically.
void draw_png(const std::filesystem::path& file, const Problem& problem, const Field& field, int side);

// One frame a step, or evenly spaced steps where there are more than a hundred.
void draw_gif(const std::filesystem::path& file, const Problem& problem, const Field& field, int side);

}  // namespace gridfront
