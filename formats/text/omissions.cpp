#include "text/omissions.hpp"

#include <vector>

#include "io/text_file.hpp"
#include "text/lines.hpp"
#include "wording/text.hpp"

namespace gridfront {

void Omissions::add_line(std::int64_t number, std::string_view text) {
  if (lines_++ > 0) return;
  first_line_ =
      "line " + std::to_string(number) + " (" + (text.empty() ? "tabs" : quoted_excerpt(text)) + ')';
}

std::optional<std::string> Omissions::sentence(Shape shape) const {
  std::vector<std::string> parts;
  if (lines_ > 0) parts.push_back(first_line_);
  if (lines_ > 1) parts.push_back(counted(lines_ - 1, "more line"));
  parts.insert(parts.end(), others_.begin(), others_.end());
  if (parts.empty()) return std::nullopt;
  return "read " + counted(shape.rows, "row") + " of " + counted(shape.cols, "cell") + ", and left out " +
         join(parts, " and ");
}

}  // namespace gridfront
