// Reading grids, maps and rasters. docs/formats.md lists the formats and their limits.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gridfront/problem.hpp"

namespace gridfront {

/// A closed range of values.
struct ValueRange {
  double low = 0;
  double high = 0;
};

/// How a file becomes a kernel's input. Solid cells become walls (tomato) or ice (the others).
struct ReadOptions {
  std::string format;               ///< Empty tells the format from the content.
  std::optional<ValueRange> solid;  ///< The values that are solid.
  std::vector<Point> sources;       ///< Ripe tomatoes, or the sources of a kernel of your own.
  std::vector<Point> swans;         ///< Swan: the two swans.
  std::optional<int> height;        ///< Iceberg: the height of solid cells; 10 where empty.
  bool prune = false;  ///< Tomato: unreachable cells become walls. Iceberg: only the largest piece stays.
  /// Told of anything left out or ambiguous, in one line. Where empty, the line goes to standard error.
  std::function<void(const std::string&)> warn{};
  bool name_keys = false;       ///< Whether messages name a study's keys (`sources`), not flags (`--source`).
  bool random_sources = false;  ///< Adds one source, drawn from `seed`, in the largest open region.
  bool random_swans = false;    ///< Adds two swans, drawn from `seed`, in two regions if there are two.
  std::uint64_t seed = 1;
  bool as_is = false;  ///< Takes a file as it stands, where that reading is probably wrong.
};

/// Reads a file; "-" is standard input. Throws InputError with the file, the line and the cause.
Problem read_problem(Kernel kernel, const std::filesystem::path& file, const ReadOptions& options = {});

/// Reads a file's bytes from memory. Messages call it `name`.
Problem parse_problem(Kernel kernel, std::string_view bytes, const ReadOptions& options = {},
                      std::string_view name = "input");

/// Reads which cells can be walked on: 1, or 0 where the file is solid or has no data. It takes `format`,
/// `solid` and `as_is`.
Grid read_mask(const std::filesystem::path& file, const ReadOptions& options = {});

/// Parses "LO:HI". Throws InputError.
ValueRange parse_value_range(std::string_view text);

}  // namespace gridfront
