// The map options that act on a whole grid once it is read.
#pragma once

#include "cells/cell_rule.hpp"

namespace gridfront {

// Throws InputError for options that cannot work with this file: a map with no source, say.
void require_options_suit(Kernel kernel, const ReadOptions& options, bool is_map);

// Whether the cells are 0s and 1s, but for `others` of them, with the kernel's source among them.
bool could_be_mask(const Grid& grid, const MapForm& map, std::int64_t others = 0);

// Throws InputError where the file, though it can be read so, was probably meant otherwise. A reader that
// `needs_walls`, as one does that brings its own sources, doubts a file that has only 0s and 1s.
void refuse_doubtful(const Cells& cells, const CellRule& rule, bool needs_walls);

// Puts the sources and swans on `rows`, which are the rows from `first_row` of a grid of shape `whole`.
// Throws InputError for one that is off the grid, or on a solid cell of these rows.
void place_points(const CellRule& rule, const ReadOptions& options, Shape whole, std::int64_t first_row,
                  Grid& rows);

// Draws the source or the two swans that the options ask for, if any.
void place_random_points(const CellRule& rule, const ReadOptions& options, Grid& grid);

// As the kernel says: cells that no source reaches become solid, or only the largest piece stays (the first
// of the largest). Cells are joined by their edges.
void prune(const CellRule& rule, Grid& grid);

}  // namespace gridfront
