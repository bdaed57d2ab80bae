// Nothing is dropped or doubted in silence, and clean files stay silent.
#include "formats/reading.hpp"

namespace gridfront::testing {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

TEST(Misreading, CleanFilesAreSilent) {
  for (const char* text :
       {"2 3\n1 2 3\n4 0 6\n", "3 3\n0 1 2\n1 0 0\n2 0 0\n", "5,0,7\n\n0,1,1\n", "5\t0\t7\r\n0\t1\t1\r\n",
        "0,1\n1,5\n", "#\n# made by me\n5 0 7  # top\n# ----\n% 1 2 3\n \t\n0 1 1\n",
        "grid = [[1, 2, 3], [0, 0, 0]]", "type octile\nheight 2\nwidth 2\nmap\n.@\n@.\n",
        "ncols 2\nnrows 1\ncellsize 1\n4 0\n", "#.\n.#\n", "5,0\n#NOTE, the rest is a guess\n7,7\n0,0\n"}) {
    EXPECT_THAT(warnings_of(Kernel::iceberg, text), IsEmpty()) << text;
  }
}

TEST(Misreading, NoRowIsDroppedFromInsideAGrid) {
  for (const char* row : {"###", "# # #", "#,#,#", "# 0 0", "#S#", "\"#\",\"#\",\"#\"", "#NULL!,0,0",
                          "#NV;0;0", "#SPILL!\t0\t0"}) {
    EXPECT_THAT(reading(Kernel::tomato, "1 0 0\n" + std::string(row) + "\n0 0 0\n"),
                AllOf(is_refused("line 2"), HasSubstr("'#' is not one of its cells")))
        << row;
  }
  for (const char* text : {"1,0,0\n,,\n0,0,0\n", "1\t0\t0\n\t\t\n0\t0\t0\n", "1\n\"\"\n0\n", "1;0\n;\n0;0\n",
                           "0,1,0\n,,\n0,0,0\n", "0,1\n,\n0,0\n", "3 3\n1,0,0\n,,\n0,0,0\n"}) {
    EXPECT_THAT(reading(Kernel::tomato, text), is_refused("a row of empty cells")) << text;
  }
  EXPECT_THAT(reading(Kernel::swan, "L..\n###\n..L\n"), is_refused("line 2: '###'"));
}

TEST(Misreading, AHeaderVouchesForTheRowsThatAreLeft) {
  const std::string text = "3 2\n1 0 0\n# 1 1 1\n0 0 0\n";
  EXPECT_EQ(reading(Kernel::tomato, text), "3 2\n1 0 0\n0 0 0\n");
  EXPECT_THAT(warnings_of(Kernel::tomato, text), ElementsAre(HasSubstr("line 3 ('# 1 1 1')")));
}

TEST(Misreading, WhatIsLeftOutIsToldInOneLineWithTheShape) {
  const auto expect_told = [](const std::string& text, const std::string& what) {
    EXPECT_THAT(warnings_of(Kernel::iceberg, text),
                ElementsAre("FILE: read 2 rows of 3 cells, and left out " + what));
  };
  expect_told("Berg\nby me\n5 0 7\n0 1 1\n", "line 1 ('Berg') and 1 more line");
  expect_told("###\n5 0 7\n0 1 1\n", "line 1 ('###')");
  expect_told("5,0,7\n0,1,1\n,,\n", "line 3 (',,')");
  expect_told(",5,0,7\n,0,1,1\n", "empty cells");
  expect_told("5,0,7,\n0,1,1,\n", "empty cells");
  expect_told("5\t\t0\t7\n0\t1\t1\t\n", "empty cells");
  expect_told("5 0 7 #\n0 1 1 # 0\n", "what follows '#' in a row");
  expect_told(",0,1,2\n0,5,0,7\n1,0,1,1\n", "a column of labels and a row of column numbers");
  expect_told("id,a,b,c\n0,5,0,7\n1,0,1,1\n", "line 1 ('id,a,b,c') and a column of labels");
  expect_told("{\"n\": 2, \"v\": [[5,0,7],[0,1,1]]}", "'{\"n\": 2, \"v\": ' before the list");
  expect_told("Town\ntype octile\nheight 2\nwidth 3\nmap\n.@.\n...\n", "line 1 ('Town')");
  expect_told("2 3\n#.#\n...\n", "line 1 ('2 3')");
}

// Refused for `cause`, and read as `grid` when that is meant.
void expect_doubted(Kernel kernel, const std::string& text, ReadOptions options, const std::string& cause,
                    const std::string& grid) {
  EXPECT_THAT(reading(kernel, text, options), AllOf(is_refused(cause), HasSubstr("--as-is"))) << text;
  options.as_is = true;
  EXPECT_EQ(reading(kernel, text, options), grid);
}

TEST(Misreading, AFirstRowOrColumnThatCountsIsRefused) {
  expect_doubted(Kernel::iceberg, "0,0\n1,7\n2,0\n", {}, "column counts 0, 1, 2", "3 2\n0 0\n1 7\n2 0\n");
  expect_doubted(Kernel::iceberg, "1,0\n2,7\n3,0\n", {}, "column counts 1, 2, 3", "3 2\n1 0\n2 7\n3 0\n");
  expect_doubted(Kernel::iceberg, "0,1,2\n7,7,0\n", {}, "row counts 0, 1, 2", "2 3\n0 1 2\n7 7 0\n");
  expect_doubted(Kernel::iceberg, "1 2 3\n7 7 0\n", solid(5, 9), "row counts 1, 2, 3", "2 3\n0 0 0\n1 1 0\n");
  EXPECT_THAT(reading(Kernel::iceberg, "+0,+1,+2\n+7,+7,+0\n"), is_refused("labels"));
  std::string wide = "1";
  for (int col = 2; col <= 3000; ++col) wide += ' ' + std::to_string(col);
  EXPECT_THAT(reading(Kernel::iceberg, wide, solid(5, 9)), is_refused("labels"));
}

TEST(Misreading, AnAllSolidMapAndASourceAmongOnesAreRefused) {
  expect_doubted(Kernel::iceberg, "P2 2 1 255 0 1", {}, "--solid LO:HI", "1 2\n10 10\n");
  expect_doubted(Kernel::iceberg, "1 3\n5 0 7\n", solid(0, 9), "every cell", "1 3\n1 1 1\n");
  const ReadOptions source{.sources = {{0, 0}}};
  expect_doubted(Kernel::tomato, "0,1,0\n", source, "--solid 1:1", "3 1\n1 1 0\n");
  expect_doubted(Kernel::tomato, "ncols 3\nnrows 1\n0 1 -9999\n", source, "--solid 1:1", "3 1\n1 1 -1\n");
  for (const char* text : {"0,1,0\n0,-1,0\n", "0,0,0\n", "3 1\n0 1 0\n"}) {
    EXPECT_THAT(warnings_of(Kernel::tomato, text, source), IsEmpty()) << text;
  }
}

TEST(Misreading, ARangeThatMissesEveryPixelIsRefused) {
  expect_doubted(Kernel::iceberg, "P2 2 1 255 0 255", solid(1, 1), "from 0 to 255", "1 2\n0 0\n");
  expect_doubted(Kernel::iceberg, "P5 2 1 255 ab", solid(1, 1), "from 97 to 98", "1 2\n0 0\n");
  EXPECT_EQ(reading(Kernel::iceberg, "P5 2 1 255 aa", solid(1, 1)), "1 2\n0 0\n");
}

TEST(Misreading, RosUnknownGreyIsWarnedOfWithBothRanges) {
  for (const char* image : {"P2 4 1 255 0 205 254 255", "P5 4 1 255 \1\xcd\xfe\xff"}) {
    EXPECT_THAT(warnings_of(Kernel::iceberg, image),
                ElementsAre(AllOf(HasSubstr("0:205"), HasSubstr("0:127"))));
    EXPECT_THAT(warnings_of(Kernel::iceberg, image, solid(0, 127)), IsEmpty());
  }
  EXPECT_THAT(warnings_of(Kernel::iceberg, "P2 3 1 255 0 205 255"), IsEmpty());
}

TEST(Misreading, AnUndefinedLetterInAMapIsNamed) {
  expect_doubted(Kernel::iceberg, "type octile\nheight 1\nwidth 2\nmap\n.E\n", {},
                 "line 5: in column 1 (from 0), 'E'", "1 2\n0 10\n");
}

TEST(Misreading, AnEmptyCellInTheFirstRowIsNoHeader) {
  for (const char* text : {",0,0\n0,1,0\n", "0,0,\n0,1,0\n", "1,1,\n0,1,0\n", "\t0\t0\n0\t1\t0\n",
                           ",3,1\n0,1,0\n", ",1,1\n0,1,0\n"}) {
    EXPECT_THAT(reading(Kernel::tomato, text), AllOf(is_refused("line 1"), HasSubstr("empty cell"))) << text;
  }
  EXPECT_EQ(reading(Kernel::tomato, ",3,1\n,0,1,0\n"), "3 1\n0 1 0\n");
}

TEST(Misreading, ListsOfPointsAreRefusedWithOrWithoutTheirNames) {
  const auto is_points = AllOf(is_refused("X,Y,Z"), HasSubstr("gdal_translate"));
  EXPECT_THAT(reading(Kernel::iceberg, "X,Y,Z\n5,7,1\n"), is_points);
  const std::string lattice = "0.5 9 0\n1.5 9 3\n2.5 9 0\n0.5 8 0\n1.5 8 4\n2.5 8 0\n";
  EXPECT_THAT(reading(Kernel::iceberg, lattice, solid(3, 4)), is_points);
  EXPECT_THAT(reading(Kernel::iceberg, "0,0,1\n0,1,1\n1,0,5\n1,1,5\n2,0,1\n2,1,1\n"), is_points);
  EXPECT_THAT(reading(Kernel::iceberg, "0,0,0\n0,1,0\n0,0,0\n0,1,0\n0,0,0\n0,1,0\n"),
              ::testing::StartsWith("6 3"));
}

TEST(Misreading, AnEmptyFirstCellIsTracedToItsLine) {
  EXPECT_THAT(reading(Kernel::iceberg, ",3,2,1\n1,0,0,1\n0,0,0,1\n"), is_refused("but line 1 with 1"));
}

TEST(Misreading, ListsOfPointsMayHaveGapsOrLabels) {
  for (const char* text : {"10 20 3\n40 20 4\n100 20 0\n10 50 3\n70 50 3\n100 50 3\n10 80 3\n",
                           "0.5 1.5 3\n1.5 1.5 4\n0.5 0.5 3\n1.5 0.5 0\n", ",x,y,z\n0,0,0,3\n1,1,0,4\n",
                           "\"\",\"x\",\"y\",\"z\"\n\"1\",0,0,3\n\"2\",1,0,4\n"}) {
    EXPECT_THAT(reading(Kernel::iceberg, text, solid(3, 4)), is_refused("X,Y,Z")) << text;
  }
}

TEST(Misreading, ABoxOrAMarkedGridIsNoListOfPoints) {
  EXPECT_THAT(reading(Kernel::tomato, "-1,-1,0\n0,-1,0\n-1,0,0\n0,0,0\n-1,1,0\n0,1,0\n"),
              ::testing::StartsWith("3 6"));
  EXPECT_THAT(reading(Kernel::iceberg, "+0,0,1\n0,1,1\n1,0,5\n1,1,5\n2,0,1\n2,1,1\n"),
              ::testing::StartsWith("6 3"));
}

TEST(Misreading, AnExtremeNoDataMayBeRoundedToTwoDigits) {
  EXPECT_EQ(reading(Kernel::tomato, "ncols 3\nnrows 1\nNODATA_value -3.4e+38\n1 -3.4028235e+38 0\n"),
            reading(Kernel::tomato, "3 1\n1 -1 0\n"));
}

TEST(Misreading, OtherFormatsAreRefusedByName) {
  EXPECT_THAT(reading(Kernel::iceberg, "north: 1\nsouth: 0\neast: 2\nwest: 0\nrows: 1\ncols: 2\n5 *\n"),
              AllOf(is_refused("GRASS"), HasSubstr("gdal_translate")));
  EXPECT_THAT(reading(Kernel::iceberg, "origin: [0, 0, 0]\nimage: a.pgm\nresolution: 0.1\n"),
              is_refused("a ROS map"));
  EXPECT_THAT(reading(Kernel::iceberg, "%%MatrixMarket matrix array real general\n1 1\n4\n"),
              is_refused("Matrix Market"));
  EXPECT_THAT(reading(Kernel::iceberg, "P7\nWIDTH 1\nHEIGHT 1\nENDHDR\n1"), is_refused("a PAM image"));
}

TEST(Misreading, AStudysMessagesNameItsKeys) {
  const auto expect_key = [](Kernel kernel, const char* text, ReadOptions options, const std::string& key) {
    options.name_keys = true;
    EXPECT_THAT(reading(kernel, text, options), AllOf(is_refused(key), Not(HasSubstr("--"))));
  };
  expect_key(Kernel::tomato, "#.", {}, "sources = [[ROW,COL]]");
  expect_key(Kernel::swan, "#.", {}, "swans = [[");
  expect_key(Kernel::swan, "#.", {.sources = {{0, 0}}}, "`sources` is for");
  expect_key(Kernel::tomato, "7 7 7", {}, "solid = \"LO:HI\"");
  expect_key(Kernel::iceberg, "7 7 7", {.height = 3}, "`height`");
  expect_key(Kernel::iceberg, "0,1,2,3\n5,5,5,5", {}, "format = \"csv\"");
}

TEST(EsriGrid, GoesByItsHeaderWhereverLinesBreak) {
  const std::string header = "NCOLS 3\r\nnrows    2\r\nxllcenter -7.5\r\ncellsize 0.1\r\n";
  EXPECT_EQ(reading(Kernel::iceberg, header + "1 2\n3 4 5\n-9999\n"), "2 3\n1 2 3\n4 5 0\n");
  EXPECT_EQ(reading(Kernel::iceberg, header + "yllcenter 0,5\nNODATA_value 9,0\n1,0 2,0 9,0\n4 5 6\n"),
            "2 3\n1 2 0\n4 5 6\n");
  EXPECT_THAT(reading(Kernel::iceberg, header + "1 2 3\n"), is_refused("says 2 rows"));
  EXPECT_THAT(reading(Kernel::iceberg, header), is_refused("says 2 rows"));
  EXPECT_THAT(reading(Kernel::iceberg, header + "1 2 3 4 5\n"), is_refused("has 2 cells"));
  EXPECT_THAT(reading(Kernel::iceberg, header + "1 2 3 4 5 6 7\n"), is_refused("one row too many"));
  EXPECT_THAT(reading(Kernel::iceberg, "ncols 0\nnrows 1\n1\n"), is_refused("'ncols N'"));
  EXPECT_THAT(reading(Kernel::iceberg, "1 2 3\n", {.format = "asc"}), is_refused("'ncols N'"));
}

TEST(EsriGrid, NoDataIsNeitherSolidNorAHeight) {
  const std::string header = "ncols 2\nnrows 1\nNODATA_value ";
  EXPECT_EQ(reading(Kernel::iceberg, header + "255\n255 9\n"), "1 2\n0 9\n");
  EXPECT_EQ(reading(Kernel::iceberg, header + "nan\nnan 9\n"), "1 2\n0 9\n");
  EXPECT_EQ(reading(Kernel::iceberg, header + "-3.4028234663852886e+38\n-3.40282e+38 -9\n", solid(-1e300, 0)),
            "1 2\n0 1\n");
}

TEST(EsriGrid, NoDataIsAWallHoweverItIsSpelt) {
  const std::string header = "ncols 3\nnrows 1\nNODATA_value ";
  for (const char* rest : {"-1e3\n1 -1000 0", "null\n1 null 0", "nan\n1 -nan 0", "-9999\n1 nan 0",
                           "-99.9\n1 -99.90000152587890625 0"}) {
    EXPECT_EQ(reading(Kernel::tomato, header + rest), "3 1\n1 -1 0\n") << rest;
  }
  EXPECT_EQ(reading(Kernel::iceberg, header + "7\n1 7 0", solid(7, 7)), "1 3\n0 1 0\n");
  EXPECT_EQ(reading(Kernel::iceberg, header + "7\n1 7 0", solid(1, 7)), "1 3\n1 0 0\n");
}

TEST(EsriGrid, ACommaInANumberIsItsDecimalMark) {
  const std::string values = " ,250E+01\n ,400E+03\n2,5\n";
  EXPECT_EQ(reading(Kernel::iceberg, "ncols 3\nnrows 1\ncellsize ,1E+02\n" + values, solid(2, 3)),
            "1 3\n1 0 1\n");
  EXPECT_EQ(reading(Kernel::iceberg, ",250E+01\n,400E+03\n", solid(2, 3)), "2 1\n1\n0\n");
  EXPECT_EQ(reading(Kernel::iceberg, "ncols,3,\nnrows,1,\n4,0,7\n"), "1 3\n4 0 7\n");
}

TEST(Maze, IsAMapForEveryKernel) {
  const std::string maze = "# a small one\n####\r\n#S.#\n\n#.E.\n####\n";
  EXPECT_EQ(reading(Kernel::iceberg, maze, {.height = 1}), "4 4\n1 1 1 1\n1 0 0 1\n1 0 0 0\n1 1 1 1\n");
  EXPECT_EQ(reading(Kernel::swan, maze, {.swans = {{1, 1}, {2, 3}}}), "4 4\nXXXX\nXL.X\nX..L\nXXXX\n");
  EXPECT_EQ(reading(Kernel::tomato, "..\n.#\n", {.sources = {{0, 0}}}), "2 2\n1 0\n0 -1\n");
  EXPECT_EQ(reading(Kernel::swan, "####\n# a lake #\n####\n..\nLL\n"), "2 2\n..\nLL\n");
}

TEST(Maze, ADamagedRowIsRefused) {
  EXPECT_THAT(reading(Kernel::iceberg, "#####\n#.o.#\n#...#\n"),
              is_refused("line 2: in column 2 (from 0), 'o'"));
  EXPECT_THAT(reading(Kernel::iceberg, "#...#\n# A #\n#####\n"), is_refused("line 2"));
  EXPECT_THAT(reading(Kernel::iceberg, "#...#\n####\n#...#\n"), is_refused("line 2: the row has 4 cells"));
  EXPECT_THAT(reading(Kernel::iceberg, "#.", solid(0, 1)), is_refused("no values for --solid"));
}

}  // namespace
}  // namespace gridfront::testing
