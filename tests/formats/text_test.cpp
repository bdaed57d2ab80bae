// Text grids as people save them, and as they break.
#include <hwy/targets.h>

#include <random>

#include "formats/reading.hpp"
#include "helpers/files.hpp"
#include "io/text_file.hpp"
#include "text/clean_row.hpp"
#include "text/fields.hpp"

namespace gridfront::testing {
namespace {

using namespace std::string_literals;

const std::string kBox = "3 2\n1 0 -1\n0 0 1\n";
const std::string kLake = "2 3\nL.X\nXXL\n";

std::string widened(std::string_view ascii, std::size_t unit_bytes, bool big_endian) {
  std::string bytes;
  for (const char c : ascii) {
    const std::string zeros(unit_bytes - 1, '\0');
    bytes += big_endian ? zeros + c : c + zeros;
  }
  return bytes;
}

TEST(Text, OrdinaryFilesGiveTheCleanGrid) {
  for (const std::string& text : {
           kBox,
           "3 2\r\n1 0 -1\r\n0 0 1\r\n"s,
           "3 2\r1 0 -1\r0 0 1\r"s,
           "3 2\r\r\n1 0 -1\r\r\n0 0 1\r\r\n\x1a"s,
           "\xef\xbb\xbf" + kBox,
           "\xff\xfe" + widened("3 2\r\n1 0 -1\r\n0 0 1\r\n", 2, false),
           "\xfe\xff" + widened(kBox, 2, true),
           "\xff\xfe\0\0"s + widened(kBox, 4, false),
           "3\t2\n1\t0\t-1\n0\t0\t1"s,
           "3,2,\n1,0,-1\n0, 0, 1,\n,,\n"s,
           "sep=;\n3;2\n1,0;0,0;-1,0\n0;0;1\n"s,
           "\n\n 3  2 \n\n  1  0 -1  \n\n  0  0  1 \n\n\n"s,
           "3\u00a02\n1\u00a00\u00a0\u22121\n\u200b0 0 1\n"s,
           "Bo\xeete \xb0\n3 2\n1 0 -1 # m\xfbr\n# \xc1\xf6\n0 0 1\n"s,
           "３ ２\n１，０，－１\n0 0 +1\n"s,
           "1.000e+00 0.000e+00 -1.000e+00\n0.000e+00 -0.000e+00 1.000e+00\n"s,
           "1,0 0,0 -1,0\n0,0 0,0 1,0\n"s,
           "Sample input 1\n" + kBox,
           "Box [draft], 2 rows\n# made by me\n% twice\n3 2 // sides\n1 0 -1\n# half\n0 0 1 # end\n"s,
           "```text\n" + kBox + "```\n",
           "\"1\",\"0\",\"-1\"\n\"0\",\"0\",\"1\"\n"s,
           "True,False,-1\nFALSE,false,TRUE\n"s,
           "a,b,c\n1,0,-1\n0,0,1\n"s,
           ",,1,0,-1\n,,0,0,1\n"s,
           ",My box,,\n1,0,-1\n0,0,1\n"s,
           ",0,1,2\n0,1,0,-1\n1,0,0,1\n"s,
           "\t0\t1\t2\n0\t1\t0\t-1\n1\t0\t0\t1\n"s,
           "\tfar left\tb\tc\n0\t1\t0\t-1\n1\t0\t0\t1\n"s,
           "id\ta\tb\tc\n7\t1\t0\t-1\n8\t0\t0\t1\n"s,
           "\ta\tb\tc\n\t1\t0\t-1\n\t0\t0\t1\n"s,
           "\tMy box\n1\t0\t-1\n0\t0\t1\n"s,
           "\"V1\" \"V2\" \"V3\"\n\"1\" 1 0 -1\n\"2\" 0 0 1\n"s,
           "\"V1\",\"V2\",\"V3\"\n\"1\",1,0,-1\n\"2\",0,0,1\n"s,
           "\"My box\"\n\"1\",\"0\",\"-1\"\n\"0\",\"0\",\"1\"\n"s,
           "id,a,b,c\n7,1,0,-1\n8,0,0,1\n"s,
           "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",1,0,-1\n\"2\",0,0,1\n"s,
       }) {
    EXPECT_EQ(reading(Kernel::tomato, text), kBox) << text;
  }
}

TEST(Text, ColumnNumbersBetweenTabsAreNotHeights) {
  const std::string text = "0\t1\t2\t3\n5\t5\t5\t5\n";
  EXPECT_THAT(reading(Kernel::iceberg, text), is_refused("could be column numbers"));
  EXPECT_EQ(reading(Kernel::iceberg, "#" + text), "1 4\n5 5 5 5\n");
  EXPECT_EQ(reading(Kernel::iceberg, "\t0\t1\n\t5\t5\n"), "2 2\n0 1\n5 5\n");
}

TEST(Text, LakesComeAsLettersOrNumbers) {
  for (const char* text :
       {"2 3\nl.x\nxxl", "L.X\nXXL\n", "Lake 1\nL . X\nX X L\n", "L,.,X\nX,X,L\n", "2 0 1\n1 1 2\n",
        "2 3\n201\n112\n", "[\"L.X\",\n \"XXL\"]", "[['L','.','X'],['X','X','L']]"}) {
    EXPECT_EQ(reading(Kernel::swan, text), kLake) << text;
  }
  EXPECT_EQ(reading(Kernel::swan, "1 5\nL…L\n"), "1 5\nL...L\n");
  EXPECT_EQ(reading(Kernel::swan, "2 2\n.L\nLX\n"), "2 2\n.L\nLX\n");
}

TEST(Text, BracketedListsFromAnyLanguage) {
  for (const char* text :
       {"[[1,0,-1],[0,0,1]]", "[\n  [\n    1,\n    0,\n    -1\n  ],\n  [0, 0, 1,],\n]\n",
        "[[ 1.  0. -1.]\n [ 0.  0.  1.]]", "[1,0,-1]\n[0,0,1]\n", "[1 0 -1; 0 0 1]",
        "A title\ngrid = np.array([[1, 0, -1],  # top\n [0, 0, 1]], dtype=int8)\n",
        "{\"grid\": [[1,0,-1],[0,0,1]]}", "int box[2][3] = {{1,0,-1},{0,0,1}};", "((1,0,-1),(0,0,1))"}) {
    EXPECT_EQ(reading(Kernel::tomato, text), kBox) << text;
  }
}

TEST(Text, BadListsAreRefused) {
  EXPECT_THAT(reading(Kernel::tomato, std::string(1'000'000, '[')), is_refused("nested too deep"));
  EXPECT_THAT(reading(Kernel::tomato, "[[1,0],\n[0]]"), is_refused("line 2: the row has 1 cell"));
  EXPECT_THAT(reading(Kernel::tomato, "[[1,0],[0,1]"), is_refused("ends before"));
  EXPECT_THAT(reading(Kernel::tomato, "[[1,0],[]]"), is_refused("empty"));
  EXPECT_THAT(reading(Kernel::tomato, "[]"), is_refused("empty"));
  EXPECT_THAT(reading(Kernel::tomato, "[[1,,0]]"), is_refused("missing"));
  EXPECT_THAT(reading(Kernel::tomato, "[[1,0],1,0]"), is_refused("both cells and lists"));
  EXPECT_THAT(reading(Kernel::tomato, "[[1,0]] [[1,0]]"), is_refused("second list"));
  EXPECT_THAT(reading(Kernel::tomato, "[[1,0]]]"), is_refused("closes nothing"));
  EXPECT_THAT(reading(Kernel::swan, "[[2 0 ... 0 2]]"), is_refused("left out"));
}

TEST(Text, BadGridsNameTheFileLineAndCause) {
  EXPECT_THAT(reading(Kernel::tomato, "3 2\n1 0 0\n\n0 0\n"),
              is_refused("FILE: line 4: the row has 2 cells"));
  EXPECT_THAT(reading(Kernel::tomato, "3 3\n1 0 0\n0 0 0\n"),
              is_refused("line 3: the file ends after 2 rows"));
  EXPECT_THAT(reading(Kernel::tomato, "3 1\n1 0 0\n0 0 0\n"), is_refused("line 3: one row too many"));
  EXPECT_THAT(reading(Kernel::tomato, "3 1\n1 2 0\n"),
              is_refused("line 2: in column 1 (from 0), 2 is not a tomato"));
  EXPECT_THAT(reading(Kernel::tomato, "1,0,0\n0,,0\n"),
              is_refused("line 2: in column 1 (from 0), the cell is empty"));
  EXPECT_THAT(reading(Kernel::tomato, ",0,0\n0,1,\n"), is_refused("empty cell"));
  EXPECT_THAT(reading(Kernel::iceberg, "1 3\n0 256 0\n"), is_refused("256 is not a height"));
  EXPECT_THAT(reading(Kernel::iceberg, "1 3\n0 1.5 0\n"), is_refused("1.5 is not a height"));
  EXPECT_THAT(reading(Kernel::iceberg, "1 3\n0 -1 0\n"), is_refused("-1 is not a height"));
  EXPECT_THAT(reading(Kernel::swan, "1 4\nL.OL\n"), is_refused("line 2: in column 2 (from 0), 'O' is not"));
  EXPECT_THAT(reading(Kernel::swan, "2 3\nL.L\n.L.\n"), is_refused("line 3: a third swan"));
  EXPECT_THAT(reading(Kernel::swan, "1 3\nL..\n"), is_refused("exactly two swans"));
  EXPECT_THAT(reading(Kernel::tomato, ""), is_refused("empty"));
  EXPECT_THAT(reading(Kernel::tomato, "hello\x1b[2J\n"), is_refused("line 1: 'hello?[2J' is not a row"));
  EXPECT_THAT(reading(Kernel::tomato, "\x1f\x8b\x08"), is_refused("gzip"));
  EXPECT_THAT(reading(Kernel::tomato, "\1\0\0\0\0"s), is_refused("binary"));
}

TEST(Text, NothingIsAllocatedOnAHeadersWord) {
  EXPECT_THAT(reading(Kernel::swan, "999999999999 3\nL.L\n"), is_refused("the file ends after 1 row"));
  EXPECT_THAT(reading(Kernel::iceberg, "2000000000 2000000000\n1 2 3\n"), is_refused("the row has 3 cells"));
  EXPECT_THAT(reading(Kernel::tomato, "99999999999999999999999 1e30\n1 0 0\n"),
              is_refused("the row has 3 cells"));
  EXPECT_THAT(reading(Kernel::tomato, "-3 2\n1 0 0\n"), is_refused("two numbers from 1"));
  EXPECT_THAT(reading(Kernel::tomato, "0 0\n"), is_refused("two numbers from 1"));
  EXPECT_THAT(reading(Kernel::iceberg, "type octile\nheight 900000\nwidth 900000\nmap\n...\n"),
              is_refused("line 5"));
}

TEST(Text, ASwappedHeaderIsNeverReshaped) {
  EXPECT_THAT(reading(Kernel::tomato, "2 3\n1 0 0\n0 0 0\n"),
              is_refused("swapped: tomato's header is COLUMNS ROWS"));
  EXPECT_THAT(reading(Kernel::iceberg, "3 2\n1 0 0\n0 0 0\n"),
              is_refused("swapped: iceberg's header is ROWS COLUMNS"));
  EXPECT_THAT(reading(Kernel::iceberg, "2 3\n1 0\n0 0\n0 0\n"), is_refused("swapped"));
  EXPECT_THAT(reading(Kernel::swan, "2 1\nLL\n"), is_refused("swapped"));
  EXPECT_THAT(reading(Kernel::iceberg, "type octile\nheight 3\nwidth 1\nmap\n.@.\n"), is_refused("swapped"));
}

TEST(Text, TwoColumnsAreAHeaderOnlyWhereTheyFitAsOne) {
  EXPECT_EQ(reading(Kernel::iceberg, "2 2\n1 3\n4 5\n"), "2 2\n1 3\n4 5\n");
  EXPECT_EQ(reading(Kernel::iceberg, "2 2\n1 3\n4 5\n", {.format = "csv"}), "3 2\n2 2\n1 3\n4 5\n");
  EXPECT_EQ(reading(Kernel::iceberg, "7 9\n1 3\n4 5\n"), "3 2\n7 9\n1 3\n4 5\n");
  EXPECT_EQ(reading(Kernel::tomato, "1 1\n0 0\n"), "2 2\n1 1\n0 0\n");
  EXPECT_EQ(reading(Kernel::tomato, "1 0\n0 -1\n"), "2 2\n1 0\n0 -1\n");
  EXPECT_THAT(reading(Kernel::iceberg, "5 2\n1 3\n4 5\n"), is_refused("--format csv"));
  EXPECT_THAT(reading(Kernel::iceberg, "5 7\n0 0"), is_refused("--format csv"));
  EXPECT_THAT(reading(Kernel::iceberg, "5 7\n"), is_refused("the file ends there"));
  EXPECT_THAT(reading(Kernel::iceberg, "7 9\n1 3\n4 5\n", {.format = "judge"}), is_refused("9 columns"));
  EXPECT_THAT(reading(Kernel::iceberg, "1 2 3\n", {.format = "judge"}),
              is_refused("expected the judge's header"));
}

TEST(Text, ADamagedFirstRowIsNotTakenForATitle) {
  for (const char* text :
       {"1 O 0\n0 0 0\n", "l 0 0\n0 0 0\n", "NA,NA,NA\n0,0,0\n", "#DIV/0!,0,1\n0,0,0\n", "1 O\n0 0\n0 0\n"}) {
    EXPECT_THAT(reading(Kernel::tomato, text), is_refused("line 1")) << text;
  }
  EXPECT_THAT(reading(Kernel::swan, "..O.\nL..L\n"), is_refused("line 1"));
  EXPECT_THAT(reading(Kernel::swan, "#..X\nL..L\n"), is_refused("line 1"));
  EXPECT_THAT(reading(Kernel::iceberg, "0,1,2,3\n5,5,5,5\n"), is_refused("--format csv"));
  EXPECT_EQ(reading(Kernel::iceberg, "0,1,2,3\n5,5,5,5\n", {.format = "csv"}), "2 4\n0 1 2 3\n5 5 5 5\n");
}

TEST(Text, MovingAiMaps) {
  const std::string map = "type octile\r\nheight 2\r\nwidth 4\r\nmap\r\n.GS@ \r\nOTW.";
  EXPECT_EQ(reading(Kernel::iceberg, map), "2 4\n0 0 0 10\n10 10 10 0\n");
  EXPECT_EQ(reading(Kernel::swan, map, {.swans = {{0, 0}, {1, 3}}}), "2 4\nL..X\nXXXL\n");
  EXPECT_THAT(reading(Kernel::iceberg, map, solid(0, 1)), is_refused("--solid"));
  EXPECT_THAT(reading(Kernel::iceberg, "type octile\nheight 3\nwidth 3\nmap\n...\n"),
              is_refused("ends after 1 row"));
  EXPECT_THAT(reading(Kernel::iceberg, "type octile\nheight x\nwidth 3\nmap\n...\n"),
              is_refused("line 4: a Moving AI"));
}

TEST(Text, LinesLongerThanTheWindow) {
  std::string row = "1";
  for (int i = 1; i < 200'000; ++i) row += i % 3 == 0 ? " -1" : " 0";
  const std::string text = "200000 2\n" + row + '\n' + row + '\n';
  EXPECT_TRUE(reading(Kernel::tomato, text) == text);
}

TEST(Text, OtherEncodingsAreRefusedWhereTheyAreUsed) {
  const auto is_refused_on = [](const char* line) {
    return ::testing::AllOf(is_refused(line), ::testing::HasSubstr("save as UTF-8"));
  };
  EXPECT_THAT(reading(Kernel::tomato,
                      "3 1\n1 0 \x96"
                      "1\n"),
              is_refused_on("line 2"));
  EXPECT_THAT(reading(Kernel::tomato,
                      "1\xa0"
                      "0\n0 0\n"),
              is_refused_on("line 1"));
  EXPECT_THAT(reading(Kernel::swan, "L\x85L\n"), is_refused_on("line 1"));
  EXPECT_THAT(reading(Kernel::tomato, widened(kBox, 2, false)), is_refused_on("byte-order mark"));
  EXPECT_THAT(reading(Kernel::tomato, "\xff\xfe\n\0\0\xd8z\0"s), is_refused_on("line 2"));
}

TEST(Text, AMarkNamesTheEncodingAndOtherBytesAreSpeltOut) {
  EXPECT_EQ(decode_text("\xff\xfe\xe9\0\x3c\xd8\x45\xdf"s), "é🍅");
  EXPECT_EQ(read_text_file(ScratchDir().write("a", "\ufeffa\u202f\u2212\r\nb\r")), "a\u202f\u2212\nb\n");
  EXPECT_EQ(plain_text("\ufeffa\u00a0=\u22121"), "a =-1");
  EXPECT_EQ(valid_utf8("caf\xe9 지도\xed\xa0\x80"), "caf\\xe9 지도\\xed\\xa0\\x80");
  EXPECT_EQ(printable("é\xff\x1b\xc2\x85"), "é\\xff??");
  std::string longer_than_a_piece = "a";
  for (int count = 0; count < 9000; ++count) longer_than_a_piece += "지";
  EXPECT_TRUE(is_utf8(longer_than_a_piece));
  EXPECT_FALSE(is_utf8(longer_than_a_piece + '\xff'));
}

// What the tolerant parser makes of a line, as bytes; none where a value is outside low..high.
std::vector<std::uint8_t> tolerant_values(const std::string& line, int low, int high) {
  std::vector<std::uint8_t> values;
  for (Fields fields(line); const auto field = fields.next();) {
    const double value = parse_number(*field).value_or(1000);
    if (value < low || value > high) return {};
    values.push_back(static_cast<std::uint8_t>(static_cast<int>(value)));
  }
  return values;
}

void expect_fast_path_agrees(std::mt19937& random, bool tomatoes) {
  const std::string_view slips = "0123456789-., ;\tX";
  const char gap = " ,;\t"[random() % 4];
  const int low = tomatoes ? -1 : 0;
  const int high = tomatoes ? 1 : 255;
  std::string line;
  for (std::size_t cells = 1 + random() % 70; cells > 0; --cells) {
    line += std::to_string(low + static_cast<int>(random() % (high - low + 1)) /
                                     (tomatoes ? 1 : 1 << random() % 8));
    if (cells > 1) line += gap;
  }
  const bool has_slip = random() % 2 == 0;
  if (has_slip) line[random() % line.size()] = slips[random() % slips.size()];
  CleanRowParser parser;
  const auto fast = tomatoes ? parser.digits(line, 1) : parser.bytes(line);
  if (has_slip && fast.empty()) return;
  EXPECT_EQ(std::vector(fast.begin(), fast.end()), tolerant_values(line, low, high)) << line;
}

TEST(CleanRow, TakesEveryCleanLineAndMisreadsNoOtherOnEachSimdTarget) {
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    SCOPED_TRACE(hwy::TargetName(target));
    hwy::SetSupportedTargetsForTest(target);
    std::mt19937 random(1);
    for (int round = 0; round < 4000; ++round) expect_fast_path_agrees(random, round % 2 == 0);
    CleanRowParser parser;
    for (int value = 0; value < 1100; ++value)
      EXPECT_EQ(parser.bytes(std::to_string(value)).empty(), value > 255);
    const std::string lake = std::string(33, 'X') + ".L";
    EXPECT_THAT(parser.letters(lake, ".XL").last(3), ::testing::ElementsAre(1, 0, 2));
    EXPECT_TRUE(parser.letters(lake + 'x', ".XL").empty());
  }
  hwy::SetSupportedTargetsForTest(0);
}

}  // namespace
}  // namespace gridfront::testing
