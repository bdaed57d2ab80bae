#include "report/figures/canvas.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cmath>

#include "gridfront/error.hpp"
#include "report/escape.hpp"
#include "wording/text.hpp"

namespace gridfront::bench::report {
namespace {

constexpr double kGap = 4;
constexpr double kKeySample = 25;
constexpr double kSmallestPlot = 30;

// In ems of the widest common font, DejaVu Sans. Of a longer character only the first byte counts.
double letter_width(unsigned char byte) {
  const auto among = [&](std::string_view letters) {
    return letters.find(static_cast<char>(byte)) != std::string_view::npos;
  };
  if (byte >= 0x80) return byte >= 0xe0 ? 1 : byte >= 0xc0 ? 0.84 : 0;
  if (among(" .,:;'/-()fijlrt")) return 0.38;
  if (among("%@MWmw")) return 0.97;
  return among("=+<>#&^~") || std::isupper(byte) != 0 ? 0.82 : 0.635;
}

std::string tic_text(double number, const std::string& unit) {
  if (number >= 1e9) return fmt::format("{:g} G{}", number / 1e9, unit);
  return number >= 1e6 ? fmt::format("{:g} M{}", number / 1e6, unit) : fmt::format("{:g}{}", number, unit);
}

std::vector<double> round_numbers(const Scale& scale) {
  std::vector<double> numbers;
  const double decades = *scale.logarithmic ? std::log10(scale.high / scale.low) : 0;
  if (decades < 0.5) {
    const double rough = (scale.high - scale.low) / 6;
    const double power = std::pow(10, std::floor(std::log10(rough)));
    const double step = power * (rough > 5 * power ? 10 : rough > 2 * power ? 5 : 2);
    for (int i = 0; i < 8; ++i) numbers.push_back((std::floor(scale.low / step) + i) * step);
  } else {
    const std::vector<double> steps = decades > 3.2 ? std::vector{1.0}
                                      : decades > 2 ? std::vector{1.0, 3.0}
                                                    : std::vector{1.0, 2.0, 5.0};
    for (int i = 0; i < decades + 1; ++i) {
      for (const double step : steps)
        numbers.push_back(step * std::pow(10, std::floor(std::log10(scale.low)) + i));
    }
  }
  std::erase_if(numbers, [&](double number) { return number < scale.low || number > scale.high; });
  return numbers;
}

double height_of(const Lines& text) { return kLine * static_cast<double>(text.size()); }

// A line ends after a space or a separator where it can, and otherwise between any two characters.
Lines wrapped(std::string_view text, double width) {
  constexpr std::size_t kLongestText = 200;
  Lines lines;
  for (std::string rest = shortened(text, kLongestText); !rest.empty();) {
    std::size_t end = 1;
    while (end < rest.size() && width_of({rest.substr(0, end + 1)}) <= width) ++end;
    while (end < rest.size() && character_count(rest.substr(end, 1)) == 0) ++end;
    const std::size_t separator = rest[end] == ' ' ? end : rest.find_last_of(" :;/", end - 1);
    if (end < rest.size() && separator != std::string::npos) end = separator + 1;
    lines.push_back(rest.substr(0, rest.find_last_not_of(' ', end - 1) + 1));
    rest.erase(0, end);
  }
  return lines;
}

double most_of(const std::vector<Lines>& texts, double (*length)(const Lines&)) {
  double most = 0;
  for (const Lines& text : texts) most = std::max(most, length(text));
  return most;
}

// The key's entries in equal columns, row by row.
struct KeyGrid {
  std::vector<Lines> labels;
  double column_width = 0;
  std::size_t columns = 1;
  double pitch = 0;

  KeyGrid(const std::vector<KeyEntry>& key, double width) {
    for (const KeyEntry& entry : key) {
      const Lines& label = labels.emplace_back(wrapped(entry.label, width - kKeySample - 2 * kGap));
      column_width = std::max(column_width, kKeySample + width_of(label) + kGap);
      pitch = std::max(pitch, height_of(label));
    }
    if (!key.empty())
      columns = std::clamp<std::size_t>(static_cast<std::size_t>(width / column_width), 1, key.size());
  }

  double top_of(std::size_t entry) const {
    return pitch * std::floor(static_cast<double>(entry) / static_cast<double>(columns));
  }
  double height() const { return labels.empty() ? 0 : top_of(labels.size() - 1) + pitch + 2; }
};

}  // namespace

double width_of(const Lines& text) {
  double widest = 0;
  for (const std::string& line : text) {
    double ems = 0;
    for (const char c : line) ems += letter_width(static_cast<unsigned char>(c));
    widest = std::max(widest, ems * kFontPoints);
  }
  return widest;
}

Scale::Scale(const Axis& axis, const std::vector<double>& numbers, Role role) : Axis(axis) {
  low = named ? -0.5 : std::ranges::min(numbers);
  high = named ? static_cast<double>(tics.size()) - 0.5 : std::ranges::max(numbers);
  logarithmic = !named && logarithmic.value_or(low > 0 && high > (role == Role::places ? 8 : 20) * low);
  if (named) return;
  if (*logarithmic && low <= 0)
    throw InputError(fmt::format("a logarithmic axis cannot show {:g}, a value of '{}'", low, label));
  const double room = role == Role::colours ? 0 : 0.05;
  if (*logarithmic) {
    const double factor = std::max(1.01 + 2 * room, std::pow(high / low, room));
    low /= factor;
    high *= factor;
  } else {
    const bool from_zero = role == Role::values && low >= 0;
    const double margin = high > low  ? room * (high - (from_zero ? 0 : low))
                          : high == 0 ? 1
                                      : 0.1 * std::abs(high);
    low = from_zero ? 0 : low - margin;
    high += margin;
  }
  if (!tics.empty()) return;
  for (const double number : round_numbers(*this)) tics.push_back({number, tic_text(number, unit)});
}

double Scale::share(double number) const {
  return *logarithmic ? std::log(number / low) / std::log(high / low) : (number - low) / (high - low);
}

Canvas::Canvas(const Chart& chart, Size size, const Scale& x, const Scale& y, Size cell,
               std::vector<KeyEntry> key)
    : x_(x), y_(y) {
  if (y_.named) std::swap(y_.low, y_.high);  // names read downwards
  fit_width(size, *cell.width);
  std::erase_if(key, [](const KeyEntry& entry) { return entry.label.empty(); });
  const KeyGrid grid(key, width_);
  const Lines title = wrapped(chart.title, (width_ - 2 * kGap) / 1.3);  // it is bold, and larger
  const Lines subtitle = wrapped(chart.subtitle, width_ - 2 * kGap);
  const Lines note = wrapped(chart.note, width_ - kGap);
  top_ = kGap + (title.empty() ? 0 : height_of(title) + height_of(subtitle) + 2 * kGap);
  fit_height(size, *cell.height, grid.height() + height_of(note) + 2);
  write_axes();

  write(title, kGap, kGap + height_of(title) / 2, "left font bold_font");
  write(subtitle, kGap, kGap + height_of(title) + 2 + height_of(subtitle) / 2,
        "left textcolor rgb '#555555'");
  write(note, width_ / 2, height_ - 1 - height_of(note) / 2, "center");
  const double key_left = (width_ - static_cast<double>(grid.columns) * grid.column_width + kGap) / 2;
  for (std::size_t i = 0; i < key.size(); ++i) {
    const double left = key_left + static_cast<double>(i % grid.columns) * grid.column_width + kKeySample;
    const double middle = height_ - height_of(note) - grid.height() + grid.top_of(i) + grid.pitch / 2;
    write(grid.labels[i], left, middle, "left");
    for (const std::string& style : key[i].styles)
      plots_.push_back(fmt::format("keyentry with {} title ' ' at {}", style, screen(left, middle)));
  }
}

// All but the room for the left label, whose lines depend on the height.
void Canvas::fit_width(Size size, double cell_width) {
  constexpr double kNaturalWidth = 290;
  for (const Tic& tic : x_.tics) bottom_tics_.push_back(wrapped(tic.label, 80));
  for (const Tic& tic : y_.tics) {
    left_tics_.push_back(wrapped(tic.label, 0.38 * size.width.value_or(450)));
    remarks_.emplace_back();
    for (const std::string& remark : tic.remark)
      std::ranges::copy(wrapped(remark, 0.3 * size.width.value_or(750)), std::back_inserter(remarks_.back()));
  }
  const double widest_tic = most_of(bottom_tics_, width_of);
  const double columns = x_.named ? x_.high - x_.low : 0;
  left_ = most_of(left_tics_, width_of) + kGap + 2;
  const double right = x_.named ? 2 : std::max(most_of(remarks_, width_of) + 2 * kGap, widest_tic / 2);
  const double natural = std::max(kNaturalWidth, columns * (std::max(cell_width, widest_tic) + kGap));
  width_ = std::round(size.width.value_or(kLine + left_ + natural + right));
  plot_width_ = width_ - left_ - right;
  upright_ = columns * (widest_tic + 2) > plot_width_ - kLine;
  tics_height_ = most_of(bottom_tics_, upright_ ? width_of : height_of);
}

void Canvas::fit_height(Size size, double cell_height, double bottom) {
  bottom += kGap + tics_height_ + 1 + height_of(wrapped(x_.label, width_ - kGap));
  const double rows = y_.named ? y_.low - y_.high : 0;
  const double text = std::max(most_of(left_tics_, height_of), most_of(remarks_, height_of));
  const double least = std::max(kSmallestPlot, rows * text);
  const double natural =
      y_.named ? rows * (kGap + std::max(text, cell_height)) : std::min(0.48 * width_, 170.0);
  height_ = std::round(size.height.value_or(top_ + std::max(natural, least) + bottom));
  plot_height_ = height_ - top_ - bottom;
  if (plot_height_ < least - 0.5)
    throw InputError(
        fmt::format("the figure needs a height of at least {:.0f}pt", std::ceil(top_ + least + bottom)));
}

void Canvas::write_axes() {
  const Lines left_label = wrapped(y_.label, std::min(plot_height_ + 3 * kLine, height_ - top_));
  const Lines bottom_label = wrapped(x_.label, width_ - kGap);
  left_ += height_of(left_label);
  plot_width_ -= height_of(left_label);
  if (plot_width_ < std::max(kSmallestPlot, upright_ ? (x_.high - x_.low) * kFontPoints : 0))
    throw InputError(
        fmt::format("at a width of {:.0f}pt, the figure's labels leave no room for its data", width_));
  write(left_label, 1 + height_of(left_label) / 2,
        top_ + std::max(plot_height_, width_of(left_label) - kGap) / 2, "center", true);
  write(bottom_label, std::min(left_ + plot_width_ / 2, width_ - 1 - width_of(bottom_label) / 2),
        top_ + plot_height_ + kGap + tics_height_ + 1 + height_of(bottom_label) / 2, "center");
  add(fmt::format("set lmargin at screen {:.4f}; set rmargin at screen {:.4f}", left_ / width_,
                  (left_ + plot_width_) / width_));
  add(fmt::format("set tmargin at screen {:.4f}; set bmargin at screen {:.4f}", 1 - top_ / height_,
                  1 - (top_ + plot_height_) / height_));
  write_tics('x', x_);
  write_tics('y', y_);
}

// Numbers that would collide are left out.
void Canvas::write_tics(char name, const Scale& scale) {
  std::vector<std::string> marked;
  double free_from = -HUGE_VAL;
  for (std::size_t i = 0; i < scale.tics.size(); ++i) {
    const double at = scale.tics[i].at;
    const double position = name == 'x' ? across(at) : -down(at);
    const double half = name == 'x' ? width_of(bottom_tics_[i]) / 2 + 2 : kLine / 2;
    if (!scale.named && position - half < free_from) continue;
    free_from = position + half;
    marked.push_back(fmt::format("'' {:g}", at));
    if (name == 'x') {
      write(bottom_tics_[i], position, top_ + plot_height_ + kGap + tics_height_ / 2, "center", upright_);
    } else {
      write(left_tics_[i], left_ - kGap, down(at), "right");
      write(remarks_[i], left_ + plot_width_ + kGap, down(at), "left");
    }
  }
  add(fmt::format("set {}range [{:g}:{:g}]", name, scale.low, scale.high));
  add(scale.named ? fmt::format("unset {}tics", name)
                  : fmt::format("set {}tics ({})", name, join(marked, ", ")));
  if (*scale.logarithmic) add(fmt::format("set logscale {}", name));
}

void Canvas::write_in_cell(Lines text, double x, double y, const std::string& options) {
  while (!text.empty() && (width_of(text) > across(1) - across(0) || height_of(text) > down(1) - down(0)))
    text.pop_back();
  write(text, across(x), down(y), "center " + options);
}

void Canvas::write(const Lines& text, double x, double middle, const std::string& options, bool upright) {
  double offset = (kLine - height_of(text)) / 2;
  for (const std::string& line : text) {
    add(fmt::format("set label {} at {} front {}{}", gnuplot_string(line),
                    upright ? screen(x + offset, middle) : screen(x, middle + offset), options,
                    upright ? " rotate by 90" : ""));
    offset += kLine;
  }
}

std::string Canvas::add_data(const Data& data) {
  std::string name = fmt::format("$data{}", ++blocks_);
  add(name + " << END");
  for (const std::vector<double>& line : data) add(fmt::format("{:g}", fmt::join(line, " ")));
  add("END");
  return name;
}

void Canvas::plot(const std::string& block, const std::string& columns, const std::string& style) {
  plots_.push_back(fmt::format("{} using {} with {} notitle", block, columns, style));
}

Drawing Canvas::finish() {
  add("plot " + join(plots_, ", \\\n     "));
  return {static_cast<int>(width_), static_cast<int>(height_), commands_};
}

std::string Canvas::screen(double x, double y) const {
  return fmt::format("screen {:.4f}, screen {:.4f}", x / width_, 1 - y / height_);
}

}  // namespace gridfront::bench::report
