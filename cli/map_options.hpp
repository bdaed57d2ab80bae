// The options that turn a map or raster into a kernel's input, for every command that reads a grid.
#pragma once

#include "command.hpp"
#include "gridfront/read.hpp"
#include "wording/text.hpp"

namespace gridfront::cli {

// Header-only, so that a program can take it without the other commands.
class MapOptions {
 public:
  // Appends options that point into this object.
  void add_to(std::vector<Option>& options) {
    options.insert(
        options.end(),
        {{"--format", "NAME",
          "Read it as judge, csv, list, map, maze, asc, npy, png, pbm, pgm or ppm (default: detect)",
          &format_},
         {"--solid", "LO:HI", "Values in this range are walls or ice (default for images: the darker half)",
          &solid_},
         {"--source", "ROW,COL", "Start the front here, as a ripe tomato does; may be repeated", &sources_},
         {"--swan", "ROW,COL", "Swan: put a swan here; give this twice", &swans_},
         {"--height", "H", "Iceberg: the height of solid cells (default: 10)", Integer{&height_, 1, 255}},
         {"--prune", "",
          "Tomato: wall off the cells that no source reaches. Iceberg: keep only the largest piece", &prune_},
         {"--as-is", "", "Read a file that would be refused as a likely mistake", &as_is_}});
  }

  bool any_given() const {
    return !format_.empty() || !solid_.empty() || !sources_.empty() || !swans_.empty() || height_ != 0 ||
           prune_ || as_is_;
  }

  // Throws InputError for a range or a position that does not parse.
  ReadOptions parsed() const {
    ReadOptions options{.format = format_, .prune = prune_, .as_is = as_is_};
    if (!solid_.empty()) options.solid = parse_value_range(solid_);
    for (const std::string& source : sources_) options.sources.push_back(parse_point(source));
    for (const std::string& swan : swans_) options.swans.push_back(parse_point(swan));
    if (height_ != 0) options.height = static_cast<int>(height_);
    return options;
  }

 private:
  std::string format_;
  std::string solid_;
  std::vector<std::string> sources_;
  std::vector<std::string> swans_;
  std::int64_t height_ = 0;
  bool prune_ = false;
  bool as_is_ = false;
};

}  // namespace gridfront::cli
