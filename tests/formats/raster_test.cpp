// .npy arrays and images, built here byte by byte or through libpng.
#include <png.h>
#include <zlib.h>

#include <bit>

#include "formats/reading.hpp"
#include "npy/npy.hpp"

namespace gridfront::testing {
namespace {

using namespace std::string_literals;

std::string npy(const std::string& type, const std::string& shape, const std::string& data,
                bool fortran = false) {
  const std::string dictionary = "{'descr': '" + type +
                                 "', 'fortran_order': " + (fortran ? "True" : "False") +
                                 ", 'shape': " + shape + ", }\n";
  return "\x93NUMPY\1\0"s + static_cast<char>(dictionary.size()) + '\0' + dictionary + data;
}

template <class T>
void expect_type_reads(const std::string& code) {
  for (const char order : {'<', '>'}) {
    std::string data;
    for (const T value : {T{0}, T{1}, T{2}, T{30}, T{100}, T{127}}) {
      auto bytes = std::bit_cast<std::array<char, sizeof(T)>>(value);
      if ((order == '>') != (std::endian::native == std::endian::big))
        std::reverse(bytes.begin(), bytes.end());
      data.append(bytes.begin(), bytes.end());
    }
    const std::string type = order + code;
    EXPECT_EQ(reading(Kernel::iceberg, npy(type, "(2, 3)", data)), "2 3\n0 1 2\n30 100 127\n") << type;
    EXPECT_EQ(reading(Kernel::iceberg, npy(type, "(2, 3)", data, true)), "2 3\n0 2 100\n1 30 127\n") << type;
    EXPECT_EQ(reading(Kernel::iceberg, npy(type, "(2, 3)", data), solid(1.5, 100)), "2 3\n0 0 1\n1 1 0\n")
        << type;
  }
}

TEST(Npy, EveryTypeByteOrderAndLayout) {
  expect_type_reads<std::int8_t>("i1");
  expect_type_reads<std::int16_t>("i2");
  expect_type_reads<std::int32_t>("i4");
  expect_type_reads<std::int64_t>("i8");
  expect_type_reads<std::uint8_t>("u1");
  expect_type_reads<std::uint16_t>("u2");
  expect_type_reads<std::uint32_t>("u4");
  expect_type_reads<std::uint64_t>("u8");
  expect_type_reads<float>("f4");
  expect_type_reads<double>("f8");
  EXPECT_EQ(reading(Kernel::tomato, npy(">f2", "(1, 3)", "\x3c\0\0\0\xbc\0"s)), "3 1\n1 0 -1\n");
  EXPECT_EQ(reading(Kernel::iceberg, npy("|b1", "(1L, 2L)", "\0\1"s)), "1 2\n0 1\n");
  EXPECT_EQ(reading(Kernel::iceberg, npy("|i1", "(1, 3)", "\xfb\xff\1"), solid(-2, 0)), "1 3\n0 1 0\n");
}

TEST(Npy, ABoundMatchesTheFloat32ThatPrintsAsIt) {
  const std::string point_one_and_nan = "\x3d\xcc\xcc\xcd\x7f\xc0\0\0"s;
  EXPECT_EQ(reading(Kernel::iceberg, npy(">f4", "(1, 2)", point_one_and_nan), solid(0, 0.1)), "1 2\n1 0\n");
}

TEST(Npy, ABoundMatchesTheFloat16ThatPrintsAsIt) {
  const std::string around_the_bounds = "\x2e\x65\x2e\x66\x34\xcd\x34\xce"s;  // 0.1 and 0.3 in the middle
  EXPECT_EQ(reading(Kernel::iceberg, npy(">f2", "(1, 4)", around_the_bounds), solid(0.1, 0.3)),
            "1 4\n0 1 1 0\n");
}

TEST(Npy, ASourceOnAMaskIsRefused) {
  EXPECT_THAT(reading(Kernel::tomato, npy("|b1", "(1, 2)", "\0\1"s), {.sources = {{0, 0}}}),
              is_refused("--solid 1:1"));
}

TEST(Npy, FortranOrderOverSeveralBands) {
  std::string data;
  for (int index = 0; index < 3 * 67; ++index) data += static_cast<char>(index);
  const Problem problem = parse_problem(Kernel::iceberg, npy("|u1", "(3, 67)", data, true));
  for (int index = 0; index < 3 * 67; ++index) EXPECT_EQ(problem.grid()(index % 3, index / 3), index);
}

TEST(Npy, BadFilesAreRefused) {
  const auto refusal = [](const std::string& bytes) { return reading(Kernel::tomato, bytes); };
  EXPECT_THAT(refusal(npy("|i1", "(2, 2)", "\1\1\1")), is_refused("truncated"));
  EXPECT_THAT(refusal(npy("<f8", "(2000000000, 2000000000)", "")), is_refused("truncated"));
  EXPECT_THAT(refusal(npy("|i1", "(1, 1)", "\1\1")), is_refused("more data"));
  const std::string swapped = "P1\n2 3\n1 0 0\n0 1 0\n";
  EXPECT_THAT(refusal(swapped), is_refused("swapped"));
  ReadOptions as_pbm = solid(1, 1);
  as_pbm.format = "pbm";
  EXPECT_EQ(reading(Kernel::iceberg, swapped, as_pbm), "3 2\n1 0\n0 0\n1 0\n");
  EXPECT_EQ(reading(Kernel::iceberg, "P1\n2 1\n1\n0\n", solid(1, 1)), "1 2\n1 0\n");
  EXPECT_THAT(refusal(npy("|i1", "(1, 1, 1)", "\1")), is_refused("two dimensions"));
  EXPECT_THAT(refusal(npy("|i1", "(0, 4)", "")), is_refused("each side"));
  EXPECT_THAT(refusal(npy("|O", "(1, 1)", "")), is_refused("type is '|O'"));
  EXPECT_THAT(refusal(npy("|u1", "(2, 2)", "\1\1\xff\1")), is_refused("cell 1,0: 255 is not a tomato cell"));
  EXPECT_THAT(refusal("\x93NUMPY\2\0\xff\xff\xff\xff"s), is_refused("the limit"));
}

TEST(Npy, ARunOfRowsConvertsAlone) {
  const std::string file = npy("|i1", "(3, 2)", "\0\0\1\xff\0\7"s);
  const NpyHeader header = parse_npy_header(file);
  const auto* data = reinterpret_cast<const std::uint8_t*>(file.data()) + header.data_offset;
  const CellRule rule(Kernel::tomato, {});
  std::array<std::uint8_t, 2> row{};
  convert_npy_values(header, rule, 2, data + 2, row);
  EXPECT_THAT(row, ::testing::ElementsAre(tomato::kRipe, tomato::kWall));
  EXPECT_THAT([&] { convert_npy_values(header, rule, 4, data + 4, row); },
              ::testing::ThrowsMessage<InputError>(::testing::HasSubstr("cell 2,1")));
}

const std::string kMask = "2 3\n10 0 10\n0 0 10\n";

TEST(Netpbm, EveryKindHasItsDarkerHalfSolid) {
  for (const std::string& image : {
           "P1\n# a comment\n3 2\n101\n0 0 1"s,
           "P4 3 2\n\xa0\x20"s,
           "\xef\xbb\xbfP2\r\n3 # wide\r\n2\r\n255\r\n127 128 0\r\n255 200 9\r\n"s,
           "P5\n3 2\n255\n\n\x80\x20\xff\xc8#"s,
           "P5\r\n3 2\r\n255\r\n\x7f\x80\0\xff\xc8\x09"s,
           "P5\n3 2\n65535\n\x7f\xff\x80\0\0\xff\xff\0\xff\xff\0\0"s,
           "P5\r3 2\r255\r\n\x80\x20\xff\xc8#"s,
           "P5\r3 2\r255# white\r\x7f\x80\0\xff\xc8\x09"s,
           "P4 3 2\n\xa0\x20P4 1 1\n\x80"s,
           "P2 3 2 15 7 8 0 15 9 1"s,
           "P3 3 2 255 255 0 0  0 255 0  0 0 255  255 255 0  0 255 255  0 0 0"s,
           "P6 3 2 255 \xff\0\0\0\xff\0\0\0\xff\xff\xff\0\0\xff\xff\0\0\0"s,
       }) {
    EXPECT_EQ(reading(Kernel::iceberg, image), kMask) << image;
  }
  EXPECT_EQ(reading(Kernel::iceberg, "P2 3 1 1000 299 300 1000", solid(300, 999)), "1 3\n0 1 0\n");
}

TEST(Netpbm, ASecondImageIsLeftOutAloud) {
  EXPECT_THAT(
      warnings_of(Kernel::iceberg, "P1 2 1 0 1\nP1 1 1 0\n"),
      ::testing::ElementsAre("FILE: read the first image, 1 row of 2 pixels, and left out those after it"));
}

TEST(Netpbm, BadFilesAreRefused) {
  const auto refusal = [](const std::string& bytes) { return reading(Kernel::iceberg, bytes); };
  EXPECT_THAT(refusal("P5\n2 2\n255\nabc"), is_refused("truncated"));
  EXPECT_THAT(refusal("P4\n2000000000 2000000000\n"), is_refused("truncated"));
  EXPECT_THAT(refusal("P2\n2 2\n255\n1 2\n3\n"), is_refused("truncated"));
  EXPECT_THAT(refusal("P2\n2 1\n9\n1 10\n"),
              is_refused("line 4: a pixel must be a whole number from 0 to 9"));
  EXPECT_THAT(refusal("P2\n2 1\n9\n1 2 3\n"), is_refused("more data"));
  const std::string swapped = "P1\n2 3\n1 0 0\n0 1 0\n";
  EXPECT_THAT(refusal(swapped), is_refused("swapped"));
  ReadOptions as_pbm = solid(1, 1);
  as_pbm.format = "pbm";
  EXPECT_EQ(reading(Kernel::iceberg, swapped, as_pbm), "3 2\n1 0\n0 0\n1 0\n");
  EXPECT_EQ(reading(Kernel::iceberg, "P1\n2 1\n1\n0\n", solid(1, 1)), "1 2\n1 0\n");
  EXPECT_THAT(refusal("P5\n1 1\n9\na"), is_refused("largest value is 9"));
  EXPECT_THAT(refusal("P5\n-1 1\n9\na"), is_refused("the width"));
  EXPECT_THAT(refusal("P5\n1 1\n0\na"), is_refused("the largest value"));
}

struct Png {
  Shape shape{2, 3};
  int colour_type = PNG_COLOR_TYPE_GRAY;
  int depth = 8;
  std::string samples;  // packed rows
  bool interlaced = false;

  std::string bytes() const {
    std::string file;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    const auto append = [](png_structp self, png_bytep data, std::size_t count) {
      static_cast<std::string*>(png_get_io_ptr(self))->append(data, data + count);
    };
    png_set_write_fn(png, &file, append, [](png_structp) {});
    png_set_IHDR(png, info, shape.cols, shape.rows, depth, colour_type, interlaced ? 1 : 0, 0, 0);
    if (colour_type == PNG_COLOR_TYPE_PALETTE) {
      const std::array<png_color, 3> white_navy_and_clear{{{255, 255, 255}, {0, 0, 128}, {0, 0, 0}}};
      const std::array<png_byte, 3> alphas{255, 255, 0};
      png_set_PLTE(png, info, white_navy_and_clear.data(), 3);
      png_set_tRNS(png, info, alphas.data(), 3, nullptr);
    }
    std::vector<png_byte> pixels(samples.begin(), samples.end());
    std::vector<png_bytep> rows;
    for (std::size_t at = 0; at < pixels.size(); at += pixels.size() / shape.rows)
      rows.push_back(&pixels[at]);
    png_set_rows(png, info, rows.data());
    png_write_png(png, info, PNG_TRANSFORM_IDENTITY, nullptr);
    png_destroy_write_struct(&png, &info);
    return file;
  }
};

// The file with another size in its header.
std::string resized(std::string file, std::uint32_t rows, std::uint32_t cols) {
  auto* header = reinterpret_cast<png_bytep>(file.data()) + 12;
  png_save_uint_32(header + 4, cols);
  png_save_uint_32(header + 8, rows);
  png_save_uint_32(header + 17, crc32(0, header, 17));
  return file;
}

TEST(Png, GreyPaletteColourAndAlpha) {
  for (const Png& png : {
           Png{.samples = "\x7f\x80\0\xff\xc8\x09"s},
           Png{.depth = 1, .samples = "\x40\xc0"s},
           Png{.depth = 16, .samples = "\x7f\xff\x80\0\0\xff\xff\0\xff\xff\0\0"s},
           Png{.colour_type = PNG_COLOR_TYPE_PALETTE, .samples = "\1\0\1\2\0\1"s},
           Png{.colour_type = PNG_COLOR_TYPE_GRAY_ALPHA,
           .samples = "\0\xff\0\0\0\xc0\0\x40\xff\xff\x10\xff"s},
           Png{.colour_type = PNG_COLOR_TYPE_RGB,
           .samples = "\xff\0\0\0\xff\0\0\0\xff\xff\xff\0\0\xff\xff\0\0\0"s},
           Png{.colour_type = PNG_COLOR_TYPE_RGBA,
           .samples = "\0\0\0\xff\0\0\0\0\xff\0\0\xff\0\xff\0\xff\0\0\0\1\0\0\xff\xff"s},
       }) {
    EXPECT_EQ(reading(Kernel::iceberg, png.bytes()), kMask) << png.colour_type << ' ' << png.depth;
  }
}

TEST(Png, OneBitIsBlackOrWhiteToARange) {
  const std::string file = Png{.depth = 1, .samples = "\x40\xc0"s}.bytes();
  EXPECT_THAT(reading(Kernel::iceberg, file, solid(1, 1)), is_refused("from 0 to 255"));
  EXPECT_EQ(reading(Kernel::iceberg, file, solid(255, 255)), "2 3\n0 1 0\n1 1 0\n");
}

TEST(Png, InterlacingChangesNothing) {
  for (const Shape shape : {Shape{1, 1}, Shape{1, 9}, Shape{9, 1}, Shape{3, 4}, Shape{17, 13}}) {
    Png png{.shape = shape};
    for (int index = 0; index < shape.cells(); ++index) png.samples += static_cast<char>(index * index * 37);
    const Problem plain = parse_problem(Kernel::iceberg, png.bytes());
    png.interlaced = true;
    EXPECT_EQ(reading(Kernel::iceberg, png.bytes()), judge_text(plain));
  }
}

TEST(Png, BadFilesAreRefused) {
  const std::string file = Png{.shape = {500, 500}, .samples = std::string(250'000, 'a')}.bytes();
  EXPECT_THAT(reading(Kernel::iceberg, resized(file, 100'000, 100'000)), is_refused("too large"));
  EXPECT_THAT(reading(Kernel::iceberg, resized(file, 30'000, 30'000)), is_refused("too short"));
  EXPECT_THAT(reading(Kernel::iceberg, resized(file, 2, 500)), is_refused("inflates past"));
  EXPECT_THAT(reading(Kernel::iceberg, resized(file, 501, 500)), is_refused("damaged"));
  EXPECT_THAT(reading(Kernel::iceberg, "1 1\n0\n", {.format = "png"}), is_refused("not a PNG"));
}

TEST(Rasters, EveryTruncationIsRefused) {
  for (const std::string& file :
       {Png{.samples = "abcdef"}.bytes(), npy("<i2", "(1, 2)", "\1\0\2\0"s), "P5\n3 2\n255\nabcdef"s}) {
    for (std::size_t size = 0; size < file.size(); ++size) {
      EXPECT_THAT(reading(Kernel::iceberg, file.substr(0, size)), is_refused("FILE")) << size;
    }
  }
}

}  // namespace
}  // namespace gridfront::testing
