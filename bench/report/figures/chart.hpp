// A chart, and how it looks as gnuplot commands.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/statistics.hpp"

namespace gridfront::bench::report {

using Lines = std::vector<std::string>;

struct Tic {
  double at = 0;
  std::string label;
  Lines remark;  // printed to the right of a row
};

struct Axis {
  std::string label;
  std::string unit;                 // follows each number; bars of "×" on a logarithmic axis start at 1
  std::optional<bool> logarithmic;  // by default, where the values lie far apart
  std::vector<Tic> tics;            // by default, round numbers
  bool named = false;               // its tics are names, at 0, 1, 2 and so on
};

enum class Style {
  line,      // with markers
  steps,     // each value holds until the next place
  points,    // with no line through them
  guide,     // a dashed line with no markers, for what was not measured at these places
  bars,      // side by side, where a place has several
  stack,     // bars end to end
  backdrop,  // pale bars behind points
};

struct Mark {
  double place = 0;
  analysis::Range value;
  double start = 0;  // of a bar in a stack
};

struct Trace {
  std::string label;  // in the key, unless it is empty
  std::string owner;  // whose colour it has
  Style style = Style::line;
  std::vector<Mark> marks;
};

struct Tile {
  double column = 0;
  double row = 0;
  Lines text;
  std::optional<double> heat;  // sets the colour; without it the owner does
  std::string owner;
  bool pale = false;
  bool edge_on_left = false;
  bool edge_on_top = false;
};

// Places run along the bottom where they are numbers, and down the left, where there is room, if they are
// names. With tiles they are the columns, and values are colours.
struct Chart {
  Axis places;
  Axis values;
  Axis rows;  // of tiles
  std::vector<Trace> traces;
  std::vector<Tile> tiles;
  std::string title;
  std::string subtitle;
  std::string note;  // below the key, for what the chart must never be shown without
};

// In points. What is left open follows from the chart.
struct Size {
  std::optional<double> width;
  std::optional<double> height;
};

inline constexpr int kFontPoints = 8;

// A script without its terminal.
struct Drawing {
  int width = 0;
  int height = 0;
  std::string commands;
};

// All text and the key lie inside the drawing. Throws InputError where `size` leaves no room for the data.
Drawing draw(const Chart& chart, Size size = {});

}  // namespace gridfront::bench::report
