#include "render/step_text.hpp"

namespace gridfront {
namespace {

std::string colour_code(Kernel kernel, const std::string& symbol) {
  if (symbol == "*") return "1;33";                                  // bold yellow
  if (symbol == "L" || symbol == "o") return "1;31";                 // bold red
  if (symbol == ".") return kernel == Kernel::tomato ? "32" : "34";  // green, blue
  return "0";
}

}  // namespace

StepText::StepText(const Problem& problem, const Field& field, bool coloured)
    : problem_(problem), field_(field), coloured_(coloured) {
  if (problem.kernel() != Kernel::iceberg) return;
  const auto heights = problem.grid().cells();
  cell_width_ = std::ssize(std::to_string(*std::max_element(heights.begin(), heights.end())));
}

// A cell has lost one for each year that each neighbour has been sea.
int StepText::height_left(Point cell, std::int32_t step) const {
  int height = problem_.grid()[cell];
  for (const Point offset : {Point{-1, 0}, Point{1, 0}, Point{0, -1}, Point{0, 1}}) {
    const Point neighbour{cell.row + offset.row, cell.col + offset.col};
    height -= std::max(0, step - (field_.shape().contains(neighbour) ? field_[neighbour] : 0));
  }
  return height;
}

std::string StepText::symbol(Point cell, std::int32_t step) const {
  const std::int32_t event = field_[cell];
  if (event == step && step > 0) return "*";
  const bool happened = event >= 0 && event <= step;
  switch (problem_.kernel()) {
    case Kernel::tomato:
      return event == kFieldWall ? "#" : happened ? "o" : ".";
    case Kernel::iceberg:
      return happened ? "." : std::to_string(height_left(cell, step));
    case Kernel::swan:
      return problem_.grid()[cell] == swan::kSwan ? "L" : happened ? "." : "X";
  }
  return {};
}

std::string StepText::grid_after(std::int32_t step) const {
  std::string text;
  for (std::int64_t row = 0; row < field_.rows(); ++row) {
    for (std::int64_t col = 0; col < field_.cols(); ++col) {
      const std::string shown = symbol({row, col}, step);
      text.append(cell_width_ - shown.size() + (col == 0 ? 0 : 1), ' ');
      text += coloured_ ? "\x1b[" + colour_code(problem_.kernel(), shown) + 'm' + shown + "\x1b[0m" : shown;
    }
    text += '\n';
  }
  return text;
}

}  // namespace gridfront
