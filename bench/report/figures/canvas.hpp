// The page of a chart: its text, axes and key. Every margin is worked out here from the labels, because
// gnuplot guesses badly at a font's width, and lets its key run off the page. Lengths are in points, from the
// top left.
#pragma once

#include <string>
#include <vector>

#include "report/figures/chart.hpp"

namespace gridfront::bench::report {

inline constexpr double kLine = 10;

double width_of(const Lines& text);  // an upper estimate

// An axis, fitted to the numbers that it must show.
struct Scale : Axis {
  enum class Role { places, values, colours };

  double low = 0;
  double high = 0;

  // Throws InputError where a logarithmic axis cannot show them.
  Scale(const Axis& axis, const std::vector<double>& numbers, Role role);

  double share(double number) const;  // 0 at the low end and 1 at the high
};

struct KeyEntry {
  std::string label;                // an entry without one is passed over
  std::vector<std::string> styles;  // of its sample, in gnuplot's words
};

using Data = std::vector<std::vector<double>>;

// From the top: the title, the plot, its tics and label, the key and the note.
class Canvas {
 public:
  // `cell` is the room that each name of an axis would like. Throws InputError where `size` is too small.
  Canvas(const Chart& chart, Size size, const Scale& x, const Scale& y, Size cell, std::vector<KeyEntry> key);

  void add(const std::string& command) { commands_ += command + '\n'; }
  void write_in_cell(Lines text, double x, double y, const std::string& options);  // the lines that fit
  std::string add_data(const Data& data);                                          // returns the block's name
  void plot(const std::string& block, const std::string& columns, const std::string& style);
  Drawing finish();

 private:
  void fit_width(Size size, double cell_width);
  void fit_height(Size size, double cell_height, double bottom);
  void write_axes();
  void write_tics(char name, const Scale& scale);
  void write(const Lines& text, double x, double middle, const std::string& options, bool upright = false);
  double across(double x) const { return left_ + x_.share(x) * plot_width_; }
  double down(double y) const { return top_ + (1 - y_.share(y)) * plot_height_; }
  std::string screen(double x, double y) const;

  Scale x_;
  Scale y_;
  std::vector<Lines> bottom_tics_;
  std::vector<Lines> left_tics_;
  std::vector<Lines> remarks_;
  bool upright_ = false;  // the bottom tics, where they are too wide to lie flat
  double tics_height_ = 0;
  double width_ = 0;
  double height_ = 0;
  double left_ = 0;
  double top_ = 0;
  double plot_width_ = 0;
  double plot_height_ = 0;
  int blocks_ = 0;
  std::string commands_;
  std::vector<std::string> plots_;
};

}  // namespace gridfront::bench::report
