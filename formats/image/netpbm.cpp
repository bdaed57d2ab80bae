// PBM, PGM and PPM: "P1" to "P6", the width, the height, the value of white (but in PBM), then the pixels,
// as text for P1 to P3 and binary for P4 to P6.
#include <vector>

#include "image/image_readers.hpp"
#include "io/text_file.hpp"
#include "text/lines.hpp"
#include "wording/text.hpp"

namespace gridfront {
namespace {

constexpr std::int64_t kMaxSide = 2'000'000'000;
constexpr std::size_t kRunPixels = 64 << 10;  // a multiple of 8, so that runs of bits start on a byte

// The numbers in a header or a text image, between blanks and comments.
class Scanner {
 public:
  explicit Scanner(ByteSource& input) : input_(input) {}

  std::int64_t number(std::string_view what, std::int64_t min, std::int64_t max,
                      std::size_t most_digits = 12) {
    if (at_end()) throw line_error(line_, "the file is truncated: it ends before " + std::string(what));
    const std::string_view text = input_.peek(most_digits + 1);
    std::int64_t value = 0;
    std::size_t length = 0;
    for (; length < std::min(most_digits, text.size()) && is_digit(text[length]); ++length) {
      value = 10 * value + (text[length] - '0');
    }
    const bool runs_on = most_digits > 1 && length < text.size() && !is_gap(text[length]);
    if (length == 0 || runs_on || value < min || value > max) {
      throw line_error(
          line_, std::string(what) + " must be a whole number from " + std::to_string(min) + " to " +
                     std::to_string(max) + ", not " +
                     quoted_excerpt(text.substr(0, text.substr(0, most_digits).find_first_of(" \t\r\n"))));
    }
    input_.skip(length);
    return value;
  }

  // Skips blanks and comments.
  bool at_end() {
    bool in_comment = false;
    for (std::string_view text = input_.peek(1); !text.empty(); text = input_.peek(1)) {
      const char c = text.front();
      if (!in_comment && !is_gap(c)) return false;
      in_comment = (in_comment || c == '#') && !ends_line(c);
      const bool starts_crlf = c == '\r' && input_.peek(2).starts_with("\r\n");
      line_ += c == '\n' || (c == '\r' && !starts_crlf);
      saw_crlf_ = saw_crlf_ || starts_crlf;
      input_.skip(1);
    }
    return true;
  }

  // One blank ends a binary image's header, or CRLF where its other lines end so.
  void end_header() {
    if (input_.peek(1).starts_with('#')) {
      while (!input_.peek(1).empty() && !ends_line(input_.peek(1).front())) input_.skip(1);
    }
    const std::string_view text = input_.peek(2);
    input_.skip(saw_crlf_ && text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
  }

  std::int64_t line() const { return line_; }

 private:
  static bool ends_line(char c) { return c == '\n' || c == '\r'; }

  // The last two are the bytes of a no-break space.
  static bool is_gap(char c) {
    return is_blank(c) || c == '\n' || c == '#' || c == ',' || c == '\xc2' || c == '\xa0';
  }

  ByteSource& input_;
  std::int64_t line_ = 1;
  bool saw_crlf_ = false;
};

struct Image {
  bool is_text = false;
  Shape shape;
  PixelLayout layout;

  // The fewest bytes that can hold this many pixels of one row.
  std::int64_t bytes_for(std::int64_t pixels) const {
    if (is_text) return pixels;
    return layout.is_bitmap ? (pixels + 7) / 8 : pixels * static_cast<std::int64_t>(layout.pixel_bytes());
  }
  std::string format() const { return layout.is_bitmap ? "pbm" : layout.channels == 1 ? "pgm" : "ppm"; }
  InputError truncated() const {
    return InputError("the file is truncated: its header promises " + counted(shape.rows, "row") + " of " +
                      counted(shape.cols, "pixel"));
  }
};

Image read_header(ByteSource& input, Scanner& scanner) {
  if (!is_netpbm(input.peek(3))) throw InputError("this is not a PBM, PGM or PPM image");
  const int kind = input.peek(2)[1] - '0';
  input.skip(2);
  Image image{.is_text = kind <= 3,
              .layout = {.channels = kind % 3 == 0 ? 3U : 1U, .is_bitmap = kind % 3 == 1}};
  image.shape.cols = scanner.number("the width", 1, kMaxSide);
  image.shape.rows = scanner.number("the height", 1, kMaxSide);
  image.layout.white = image.layout.is_bitmap ? 1 : scanner.number("the largest value", 1, 65'535);
  if (!image.is_text) scanner.end_header();
  return image;
}

// Line breaks mean nothing in Netpbm, and programs put one after every pixel, or every 70 characters.
bool lines_can_show_a_swap(Shape shape) {
  return shape.rows != shape.cols && shape.cols > 1 && shape.rows > 1 && shape.rows != 70;
}

// Returns whether each line is as long as the height, as it is when the two sides are swapped.
bool read_text_pixels(Scanner& scanner, const Image& image, PixelReader& pixels, Grid& grid) {
  const auto sample = [&]() -> std::uint32_t {
    return image.layout.is_bitmap ? scanner.number("a pixel", 0, 1, 1)
                                  : scanner.number("a pixel", 0, image.layout.white);
  };
  bool swapped = lines_can_show_a_swap(image.shape);
  for (std::int64_t index = 0; index < grid.size(); ++index) {
    const std::int64_t line_before = scanner.line();
    std::uint32_t value = sample();
    if (image.layout.channels == 3) {
      const std::uint32_t green = sample();
      value = brightness(value, green, sample());
    }
    grid[index] = pixels.cell(value);
    swapped = swapped && (index == 0 || (scanner.line() != line_before) == (index % grid.rows() == 0));
  }
  return swapped;
}

void convert_run(const Image& image, std::span<const std::uint8_t> raw, PixelReader& pixels,
                 std::span<std::uint8_t> cells) {
  if (image.layout.is_bitmap) {
    for (std::size_t i = 0; i < cells.size(); ++i) cells[i] = raw[i / 8] >> (7 - i % 8) & 1;
    pixels.convert(cells.data(), cells);
    return;
  }
  const PixelLayout& layout = image.layout;
  const bool any_value_fits = layout.white == 255 || layout.white == 65'535;
  for (std::size_t i = 0; !any_value_fits && i < cells.size() * layout.channels; ++i) {
    if (layout.sample(raw.data(), i) <= layout.white) continue;
    throw InputError("a pixel holds " + std::to_string(layout.sample(raw.data(), i)) +
                     ", but the header says that the largest value is " + std::to_string(layout.white));
  }
  pixels.convert(raw.data(), cells);
}

void read_binary_pixels(ByteSource& input, const Image& image, PixelReader& pixels, Grid& grid) {
  std::vector<std::uint8_t> raw;
  for (std::int64_t row = 0; row < grid.rows(); ++row) {
    for (std::span<std::uint8_t> rest = grid.row(row); !rest.empty();) {
      const auto run = rest.first(std::min(rest.size(), kRunPixels));
      raw.resize(image.bytes_for(std::ssize(run)));
      if (!input.read(raw)) throw image.truncated();
      convert_run(image, raw, pixels, run);
      rest = rest.subspan(run.size());
    }
  }
}

}  // namespace

bool is_netpbm(std::string_view start) {
  return start.size() >= 3 && start[0] == 'P' && start[1] >= '1' && start[1] <= '6' &&
         (is_blank(start[2]) || start[2] == '\n' || start[2] == '#');
}

Cells read_netpbm(ByteSource& input, const CellRule& rule, bool doubts_header) {
  Scanner scanner(input);
  const Image image = read_header(input, scanner);
  if (!input.holds(static_cast<double>(image.shape.rows) *
                   static_cast<double>(image.bytes_for(image.shape.cols)))) {
    throw image.truncated();
  }
  PixelReader pixels(rule, image.layout);
  Grid grid = Grid::for_overwrite(image.shape);
  if (!image.is_text) {
    read_binary_pixels(input, image, pixels, grid);
  } else if (read_text_pixels(scanner, image, pixels, grid) && doubts_header) {
    throw InputError("the header's width and height seem to be swapped: it says " +
                     counted(grid.rows(), "row") + " of " + counted(grid.cols(), "pixel") +
                     ", but below it are " + counted(grid.cols(), "line") + " of " +
                     std::to_string(grid.rows()) + "; if the header is right, use " +
                     rule.words().set("format", image.format()));
  }
  Cells cells = pixels.finish(std::move(grid));
  if (scanner.at_end()) return cells;
  const std::string size = counted(image.shape.rows, "row") + " of " + counted(image.shape.cols, "pixel");
  if (!is_netpbm(input.peek(3)))
    throw InputError("more data follows the " + size + " that the header describes");
  cells.warnings.push_back("read the first image, " + size + ", and left out those after it");
  return cells;
}

}  // namespace gridfront
