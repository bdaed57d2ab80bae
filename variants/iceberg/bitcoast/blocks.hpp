// An iceberg as blocks of 16 x 16 bits, and the SIMD work on them. bitcoast.cpp has the method.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "common/band.hpp"
#include "common/bits/bit_strips.hpp"

namespace gridfront::iceberg::bitcoast {

// What all threads see.
struct BlockedIce {
  const Band& band;
  std::int32_t* field;  // null for task `answer`
  int planes;           // that the heights need: 3, 4 or 8
  BitStrips sea;
  BitStrips other_sea;          // next year's while a year is worked out, and then last year's
  Buffer<std::uint8_t> asleep;  // for each block: all ice, with no coast yet
  std::int64_t year = 0;
};

// A set of a block's sides, as bits: top, bottom, left, right.
using Sides = std::uint8_t;
inline constexpr Sides kAllSides = 0b1111;

struct Block {
  std::int64_t place;  // in the strips
  Sides dry_sides;     // where the sea has not yet reached the edge, and the neighbour may be asleep
  bool is_ghost;
};

// One thread's blocks that are awake.
struct alignas(64) Coast {
  std::vector<Block> blocks;
  std::vector<BlockBits> heights;     // the planes of one block after another
  std::vector<std::uint8_t> got_wet;  // for each block: whether the sea has just reached a dry side
  std::int64_t euler_number = 0;      // these blocks' share of last year's
};

struct BlockOps {
  // Sets the bits of these rows' ice, and returns the planes that their heights need.
  int (*pack_rows)(const Grid& grid, Share rows, BitRows& ice);

  // Lists the places of the blocks that have a coast, and marks the other ice as asleep.
  void (*survey)(BlockedIce& ice, Share strips, std::vector<std::int64_t>& coast);

  void (*read_heights)(const Grid& grid, Point origin, std::span<BlockBits> planes);

  // Works out the blocks' next year, and then writes either the field or the Euler number.
  void (*melt)(BlockedIce& ice, Coast& coast);

  void (*stream_zeros)(std::span<std::int32_t> cells);
};

// For the best instruction set.
const BlockOps& block_ops();

}  // namespace gridfront::iceberg::bitcoast
