#include "text/row_collector.hpp"

#include <cstring>

#include "system/machine.hpp"

namespace gridfront {

void RowCollector::expect(const Header& header, bool input_is_long_enough) {
  header_ = header;
  last_line_ = header.line;
  if (input_is_long_enough) grid_ = Grid::for_overwrite(header.shape);
}

void RowCollector::require_fit(std::int64_t cols, std::int64_t line) const {
  const auto ragged = [&](const std::string& other) {
    return line_error(line, "the row has " + counted(cols, "cell") + ", but " + other);
  };
  if (!header_) {
    if (shape_.rows == 0 || cols == shape_.cols) return;
    throw ragged("the row on line " + std::to_string(first_line_) + " has " + std::to_string(shape_.cols));
  }
  if (shape_.rows == header_->shape.rows) {
    throw line_error(line, "one row too many: " + header_->says() + counted(header_->shape.rows, "row"));
  }
  if (cols != header_->shape.cols) throw ragged(header_->says() + counted(header_->shape.cols, "column"));
}

void RowCollector::note_swans(std::span<const std::uint8_t> row, std::int64_t line) {
  if (!swan_ || std::memchr(row.data(), *swan_, row.size()) == nullptr) return;
  swans_ += static_cast<int>(std::min<std::int64_t>(3, std::count(row.begin(), row.end(), *swan_)));
  if (swans_ > 2) throw line_error(line, "a third swan (3 so far); a lake needs exactly two swans");
}

void RowCollector::add(std::span<const std::uint8_t> row, std::int64_t line) {
  require_fit(std::ssize(row), line);
  note_swans(row, line);
  if (grid_.size() > 0) {
    std::copy(row.begin(), row.end(), grid_.row(shape_.rows).begin());
  } else {
    if (const std::size_t needed = cells_.size() + row.size(); needed > cells_.capacity()) {
      require_memory(2 * static_cast<double>(needed), "reading on from line " + std::to_string(line));
      cells_.reserve(2 * needed);
    }
    cells_.insert(cells_.end(), row.begin(), row.end());
  }
  if (shape_.rows == 0) first_line_ = line;
  last_line_ = line;
  shape_ = {shape_.rows + 1, std::ssize(row)};
}

void RowCollector::put_first(std::span<const std::uint8_t> row, std::int64_t line) {
  add(row, line);
  std::rotate(cells_.begin(), cells_.end() - std::ssize(row), cells_.end());
}

Grid RowCollector::finish() {
  if (header_ && shape_.rows < header_->shape.rows) {
    throw line_error(last_line_, "the file ends after " + counted(shape_.rows, "row") + ", but " +
                                     header_->says() + counted(header_->shape.rows, "row") + " of " +
                                     counted(header_->shape.cols, "column"));
  }
  if (grid_.size() == 0) {
    grid_ = Grid::for_overwrite(shape_);
    std::copy(cells_.begin(), cells_.end(), grid_.data());
  }
  return std::move(grid_);
}

}  // namespace gridfront
