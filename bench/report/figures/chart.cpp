#include "report/figures/chart.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>

#include "report/figures/canvas.hpp"
#include "report/numbers.hpp"
#include "results/hash.hpp"

namespace gridfront::bench::report {
namespace {

using Colour = unsigned;  // 0xRRGGBB

constexpr Colour kBlack = 0x000000;
constexpr Colour kWhite = 0xFFFFFF;

// A built-in variant has its method's colour in every study. Most are from Paul Tol's and Okabe and Ito's
// colour-blind-safe schemes.
const std::map<std::string, Colour> kMethodColours{
    {"auto", 0x882255},   {"bitcoast", 0x332288}, {"bitqueue", 0x88CCEE},  {"bitwave", 0xE69F00},
    {"dsu", 0x999933},    {"frontier", 0x0072B2}, {"leap", 0xCC6677},      {"naive", 0x000000},
    {"settle", 0x117733}, {"tiles", 0xD55E00},    {"tilesweep", 0xAA4499}, {"walk", 0x44AA99}};
constexpr std::array<Colour, 10> kSpareColours{0xEE3377, 0x009988, 0xEE7733, 0x33BBEE, 0xCC3311,
                                               0x7755CC, 0xCCBB44, 0x5C3A21, 0x66BB44, 0x224466};
// Of gnuplot's point types, 4 and 5 are one shape, open and filled, and so on up to 12 and 13.
constexpr std::array kShapes{7, 4, 9, 12, 11};
constexpr std::array kCrosses{2, 1, 3};
constexpr std::array kDashes{"solid", "(9,4)", "(2,3)", "(9,3,2,3)", "(4,3)", "(14,3,2,3,2,3)"};

Colour mixed(Colour first, Colour second, double share) {
  Colour mixture = 0;
  for (const int shift : {16, 8, 0})
    mixture |= static_cast<Colour>(std::lerp(first >> shift & 255, second >> shift & 255, share)) << shift;
  return mixture;
}

Colour ink_on(Colour colour) {
  return 0.299 * (colour >> 16) + 0.587 * (colour >> 8 & 255) + 0.114 * (colour & 255) < 130 ? kWhite
                                                                                             : kBlack;
}

// It darkens steadily from 0 to 1, and so survives in grey.
Colour heat_colour(double share) {
  return share < 0.5 ? mixed(0xFFFFD9, 0x41B6C4, 2 * share) : mixed(0x41B6C4, 0x1C2C7C, 2 * share - 1);
}

std::string rgb(Colour colour) { return fmt::format("rgb '#{:06X}'", colour); }

std::string filled(Colour colour) { return "boxxyerror fs solid noborder lc " + rgb(colour); }

// Hands out the looks of one chart. A name gets the same in every chart, unless another has taken it there.
// No two traces have the same marker or dashes while those last, so that the chart can be read in grey.
class Palette {
 public:
  Colour colour_of(const std::string& name) {
    const std::size_t cut = std::min(name.find('-'), name.size());
    if (const auto method = kMethodColours.find(name.substr(0, cut)); method != kMethodColours.end()) {
      if (cut == name.size()) return method->second;
      if (name.substr(cut) == "-omp") return mixed(method->second, kBlack, 0.45);
      if (name.substr(cut) == "-tbb") return mixed(method->second, kWhite, 0.45);
      if (name.substr(cut) == "-mpi") return mixed(method->second, kBlack, 0.7);
    }
    if (!colours_.contains(name)) colours_[name] = take_one(kSpareColours, hash_bytes(name), taken_colours_);
    return colours_[name];
  }

  // A line hides whether a small marker is filled, so no shape returns before all have been used.
  int new_marker(const std::string& name) {
    const std::size_t turn = marked_++ % (2 * kShapes.size() + kCrosses.size());
    if (turn >= 2 * kShapes.size()) return kCrosses.at(turn - 2 * kShapes.size());
    const int shape = take_one(kShapes, hash_bytes(name), taken_shapes_);
    return turn < kShapes.size() ? shape : shape ^ 1;
  }

  const char* new_dashes(bool may_be_solid) {
    return may_be_solid ? kDashes.at(dashed_++ % kDashes.size())
                        : kDashes.at(1 + dashed_++ % (kDashes.size() - 1));
  }

 private:
  template <class Item, std::size_t Count>
  static Item take_one(const std::array<Item, Count>& choices, std::size_t first, std::set<Item>& taken) {
    if (taken.size() == Count) taken.clear();
    while (!taken.insert(choices[first % Count]).second) ++first;
    return choices[first % Count];
  }

  std::map<std::string, Colour> colours_{{"", 0x777777}};
  std::set<Colour> taken_colours_;
  std::set<int> taken_shapes_;
  std::size_t marked_ = 0;
  std::size_t dashed_ = 0;
};

bool is_bar(const Trace& trace) {
  return trace.style == Style::bars || trace.style == Style::stack || trace.style == Style::backdrop;
}

// The trace's line, points or bars and then, for bars that are in the key, the marker that each carries.
KeyEntry pen_for(const Trace& trace, Palette& palette) {
  const Colour colour = palette.colour_of(trace.owner);
  const auto marker = [&](Colour ink, double size) {
    return fmt::format("pt {} ps {}*marker_size lc {}", palette.new_marker(trace.owner), size, rgb(ink));
  };
  switch (trace.style) {
    case Style::line:
      return {trace.label, {"linespoints lw 1.3 " + marker(colour, 1)}};
    case Style::points:
      return {trace.label, {"points " + marker(colour, 1)}};
    case Style::steps:
      return {trace.label, {fmt::format("steps lw 1.6 dt {} lc {}", palette.new_dashes(true), rgb(colour))}};
    case Style::guide:
      return {trace.label, {fmt::format("lines dt {} lc {}", palette.new_dashes(false), rgb(colour))}};
    case Style::backdrop:
      return {"", {filled(mixed(colour, kWhite, 0.8))}};
    default:
      if (trace.label.empty()) return {"", {filled(colour)}};
      return {trace.label, {filled(colour), "points " + marker(ink_on(colour), 0.7)}};
  }
}

// All that the value axis must show. An interval that reaches further than kFurthestShown times its value
// would squash all the rest, so it runs off the axis, and the chart's note says so.
std::vector<double> values_in(const Chart& chart) {
  constexpr double kFurthestShown = 10;
  std::vector<double> values;
  for (const Tile& tile : chart.tiles) {
    if (tile.heat) values.push_back(*tile.heat);
  }
  for (const Trace& trace : chart.traces) {
    if (is_bar(trace) && chart.values.unit == "×") values.push_back(1);
    for (const Mark& mark : trace.marks) {
      const auto& [value, low, high] = mark.value;
      values.push_back(low ? std::max(*low, value / kFurthestShown) : value);
      values.push_back(high ? std::min(*high, value * kFurthestShown) : value);
    }
  }
  return values;
}

// The chart's own note, after a word on any intervals that the axis cuts short.
std::string note_for(const Chart& chart, const Scale& values) {
  std::vector<analysis::Range> cut;
  for (const Trace& trace : chart.traces) {
    for (const Mark& mark : trace.marks) {
      if (mark.value.low && (mark.value.low < values.low || mark.value.high > values.high))
        cut.push_back(mark.value);
    }
  }
  if (cut.empty()) return chart.note;
  const auto widest = std::ranges::max(cut, {}, [](const auto& range) { return *range.high / *range.low; });
  return fmt::format("The axis cuts off {}, {} {}–{}{}. {}", counted(cut.size(), "interval"),
                     cut.size() == 1 ? "which is" : "the widest of them", three_digits(*widest.low),
                     three_digits(*widest.high), values.unit, chart.note);
}

std::vector<double> places_in(const Chart& chart, std::optional<Style> only = {}) {
  std::vector<double> places;
  for (const Trace& trace : chart.traces) {
    for (const Mark& mark : trace.marks) {
      if (trace.style == only.value_or(trace.style)) places.push_back(mark.place);
    }
  }
  return places;
}

// How many bars stand side by side in a row.
double lanes_of(const Chart& chart) {
  const std::vector<double> places = places_in(chart, Style::bars);
  return std::set(places.begin(), places.end()).size() < places.size()
             ? static_cast<double>(chart.traces.size())
             : 1;
}

// The columns are place, value, low and high and, for a bar, its start and its middle. gnuplot passes over
// what is not a number.
std::vector<double> data_line(const Trace& trace, const Mark& mark, double offset, const Scale& values) {
  const auto& [value, low, high] = mark.value;
  std::vector<double> line{mark.place + offset, value, low.value_or(NAN), high.value_or(NAN)};
  if (!is_bar(trace)) return line;
  const double start = !*values.logarithmic || mark.start > 0 ? mark.start
                       : values.unit == "×"                   ? 1
                                                              : values.low;
  const double middle = *values.logarithmic ? std::sqrt(start * value) : (start + value) / 2;
  const bool has_room = trace.style != Style::stack || values.share(value) - values.share(start) > 0.035;
  line.insert(line.end(), {start, has_room ? middle : NAN});
  return line;
}

void plot_trace(Canvas& canvas, const Chart& chart, std::size_t index, const KeyEntry& pen,
                const Scale& values) {
  const Trace& trace = chart.traces[index];
  const bool across = chart.places.named;
  const double lanes = lanes_of(chart);
  const double thickness = 0.76 / lanes;
  double offset = lanes > 1 ? (static_cast<double>(index) + 0.5 - lanes / 2) * thickness : 0;
  // Dots take three lanes, so that equal values do not hide each other.
  if (across && trace.style == Style::points) offset = std::array{0.0, -0.24, 0.24}.at(index % 3);
  Data data;
  for (const Mark& mark : trace.marks) data.push_back(data_line(trace, mark, offset, values));
  const std::string block = canvas.add_data(data);
  const char* point = across ? "2:1" : "1:2";
  canvas.plot(block, is_bar(trace) ? fmt::format("2:1:5:2:($1-{0:.3f}):($1+{0:.3f})", thickness / 2) : point,
              pen.styles.front());
  if (pen.styles.size() > 1) canvas.plot(block, "6:1", pen.styles.back());
  if (std::ranges::none_of(trace.marks, [](const Mark& mark) { return mark.value.low.has_value(); })) return;
  const std::string whisker = "vectors heads size screen 0.006, 90 fixed ";
  const std::string& body = pen.styles.front();
  if (!across) return canvas.plot(block, "1:3:(0):($4-$3)", whisker + body.substr(body.rfind("lc ")));
  for (const char* ink : {"lw 2.4 lc rgb 'white'", "lc rgb 'black'"})  // so that it shows on a dark bar
    canvas.plot(block, "3:1:($4-$3):(0)", whisker + ink);
}

Drawing draw_traces(Chart chart, Size size) {
  constexpr double kBarThickness = 7;
  Palette palette;
  std::vector<KeyEntry> pens;
  for (const Trace& trace : chart.traces) pens.push_back(pen_for(trace, palette));
  const Scale places(chart.places, places_in(chart), Scale::Role::places);
  const Scale values(chart.values, values_in(chart), Scale::Role::values);
  chart.note = note_for(chart, values);
  const double row_height = kBarThickness * (places_in(chart, Style::points).empty() ? lanes_of(chart) : 2.2);
  Canvas canvas(chart, size, places.named ? values : places, places.named ? places : values, {0, row_height},
                pens);
  canvas.add(places.named ? "set grid xtics; set border 1" : "set grid");
  if (places.named && *values.logarithmic && values.unit == "×")
    canvas.add("set arrow from first 1, graph 0 to first 1, graph 1 nohead back lc rgb '#333333'");
  for (std::size_t i = 0; i < pens.size(); ++i) plot_trace(canvas, chart, i, pens[i], values);
  return canvas.finish();
}

void draw_tile(Canvas& canvas, const Tile& tile, Colour colour) {
  const double left = tile.column - 0.5;
  const double top = tile.row - 0.5;
  canvas.add(
      fmt::format("set object rectangle from {:g}, {:g} rto 0.98, 0.96 fillcolor {} fillstyle solid noborder",
                  left + 0.01, top + 0.02, rgb(colour)));
  canvas.write_in_cell(tile.text, tile.column, tile.row, "textcolor " + rgb(ink_on(colour)));
  for (const auto& [wanted, to] :
       {std::pair(tile.edge_on_left, "0, 1"), std::pair(tile.edge_on_top, "1, 0")}) {
    if (wanted)
      canvas.add(
          fmt::format("set arrow from {:g}, {:g} rto {} nohead front lw 4 lc rgb 'black'", left, top, to));
  }
}

Drawing draw_tiles(const Chart& chart, Size size) {
  std::optional<Scale> heat;
  std::vector<KeyEntry> key;
  if (const std::vector<double> values = values_in(chart); !values.empty()) {
    for (const Tic& tic : heat.emplace(chart.values, values, Scale::Role::colours).tics)
      key.push_back({tic.label, {filled(heat_colour(heat->share(tic.at)))}});
  }
  double widest = 0;
  for (const Tile& tile : chart.tiles) widest = std::max(widest, width_of(tile.text));
  Canvas canvas(chart, size, {chart.places, {}, Scale::Role::places}, {chart.rows, {}, Scale::Role::places},
                {widest, 2 * kLine}, key);
  canvas.add("unset border");
  Palette palette;
  for (const Tile& tile : chart.tiles)
    draw_tile(canvas, tile,
              tile.heat ? heat_colour(heat->share(*tile.heat))
                        : mixed(palette.colour_of(tile.owner), kWhite, tile.pale ? 0.75 : 0));
  canvas.plot("'+'", "1:(-1)", "dots");  // gnuplot draws nothing without a curve; this one is out of range
  return canvas.finish();
}

}  // namespace

Drawing draw(const Chart& chart, Size size) {
  return chart.tiles.empty() ? draw_traces(chart, size) : draw_tiles(chart, size);
}

}  // namespace gridfront::bench::report
