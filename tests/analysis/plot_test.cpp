// gridfront plot: what it draws from which rows, at what size, and what it refuses.
#include <gmock/gmock.h>

#include <regex>
#include <sstream>

#include "analysis/synthetic.hpp"
#include "helpers/command.hpp"
#include "report/figures/figures.hpp"

namespace gridfront::testing {
namespace {

using bench::Kind;
using ::testing::AllOf;
using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::Not;
using ::testing::StartsWith;

using Words = std::vector<std::string>;

// Against frontier's 8 s, "mine" takes 4 s on one thread and 2 s on two, and twice that with more walls.
Samples scaling_sweep() {
  Samples samples;
  for (const auto& [params, cost] : {std::pair("walls=0.1", 1.0), std::pair("walls=0.3", 2.0)}) {
    append(samples, Laboratory().sweep({{"frontier", 8},
                                        {"mine", 4 * cost, 1, Kind::parallel},
                                        {"mine", 2 * cost, 2, Kind::parallel}},
                                       {.noise = 0, .params = params}));
  }
  return samples;
}

Samples knob_sweep() {
  return Laboratory().sweep({{"frontier", 8},
                             {"v:a=1:how=near", 1},
                             {"v:a=1:how=far", 2},
                             {"v:a=4:how=near", 4},
                             {"v:a=4:how=far", 8}},
                            {.noise = 0});
}

// The first group of each match.
Words all_matches(const std::string& text, const std::string& pattern) {
  const std::regex expression(pattern);
  return {std::sregex_token_iterator(text.begin(), text.end(), expression, 1), std::sregex_token_iterator()};
}

class PlotCommand : public ::testing::Test {
 protected:
  CommandResult plot(const Samples& samples, Words options, const std::string& file = "figure.gp") {
    options.insert(options.begin(), {"plot", write_folder(dir / "run", samples), "-o", dir / file});
    return run_gridfront(options);
  }

  std::string drawn(const Samples& samples, const Words& options, const std::string& file = "figure.gp") {
    const CommandResult result = plot(samples, options, file);
    EXPECT_EQ(result.status, 0) << result.err;
    return read_file(dir / file);
  }

  std::string refusal(const Samples& samples, const Words& options, const std::string& file = "refused.gp") {
    const CommandResult result = plot(samples, options, file);
    EXPECT_EQ(result.status, 2) << result.err;
    EXPECT_FALSE(exists(dir / file));
    return result.err;
  }

  ScratchDir dir;
  Words scaling{"--x", "threads", "--y", "speedup", "--where", "walls=0.1"};
};

TEST_F(PlotCommand, DrawsLinesOverNumbersWithIntervalsAndNoTitle) {
  scaling.insert(scaling.end(), {"--label", "mine=Ours"});
  EXPECT_THAT(
      drawn(scaling_sweep(), scaling),
      AllOf(ContainsRegex("\n1 2 1.9[0-9]+ 2.0[0-9]+\n2 4 3.9[0-9]+ 4.0[0-9]+\n"), HasSubstr("linespoints"),
            HasSubstr("vectors"), HasSubstr("'Ours'"), Not(HasSubstr("mine")),
            HasSubstr("speed-up over frontier"), Not(HasSubstr("font bold_font"))));
}

// The speed-ups of "mine" are 2, and 2 over and times `factor`: the interval is 2 over and times
// factor^2.484.
Samples uncertain_sweep(double factor) {
  Samples samples = Laboratory().sweep({{"frontier", 2}, {"mine", 1}}, {.seeds = 3, .noise = 0});
  for (bench::Sample& row : samples) {
    if (row.variant == "mine") *row.seconds *= std::pow(factor, static_cast<double>(*row.seed) - 2);
  }
  return samples;
}

TEST_F(PlotCommand, ShowsAWideIntervalWholeOrElseSaysThatItIsCutOff) {
  for (Words options : {Words{"--x", "threads", "--y", "speedup"}, Words{"--x", "variant", "--y", "speedup"},
                        Words{"--figure", "overview"}}) {
    const std::string axis = options[1] == "threads" ? "y" : "x";
    options.insert(options.end(), {"--width", "6in"});
    const std::string wide = drawn(uncertain_sweep(2), options);
    EXPECT_LE(std::stod(all_matches(wide, axis + "range .(.*):").at(0)), 0.357) << options[1];
    EXPECT_GE(std::stod(all_matches(wide, axis + "range .*:(.*)").at(0)), 11.2) << options[1];
    EXPECT_THAT(wide, Not(HasSubstr("cuts off")));
    EXPECT_THAT(drawn(uncertain_sweep(10), options),
                HasSubstr("The axis cuts off 1 interval, which is 0.00656–610×."));
  }
}

TEST_F(PlotCommand, TakesAGeneratorsParameterAndSeveralColumnsAsSeries) {
  EXPECT_THAT(
      drawn(scaling_sweep(), {"--x", "walls", "--y", "median_seconds", "--series", "variant,threads"}),
      AllOf(HasSubstr("'mine, threads=2'"), HasSubstr("\n0.1 2 nan nan\n0.3 4 nan nan\n"),
            HasSubstr("median time (s)")));
}

TEST_F(PlotCommand, DrawsBarsOverNamesAndSoOverANamedKnob) {
  for (const char* x : {"variant", "how"}) {
    EXPECT_THAT(drawn(knob_sweep(), {"--x", x, "--y", "speedup"}),
                AllOf(HasSubstr("boxxyerror"), HasSubstr("vectors"), Not(HasSubstr("linespoints"))))
        << x;
  }
}

TEST_F(PlotCommand, DrawsAHeatMapOverTwoKnobsWhoseHighestValueIsDarkest) {
  const std::string script = drawn(knob_sweep(), {"--x", "a", "--y", "how", "--heat", "speedup"});
  EXPECT_THAT(all_matches(script, "'([0-9.]+)' at .* textcolor"),
              ::testing::ElementsAre("8.00", "4.00", "2.00", "1.00"));
  std::vector<int> greens;
  for (const std::string& green : all_matches(script, "fillcolor rgb '#..(..)"))
    greens.push_back(std::stoi(green, nullptr, 16));
  EXPECT_THAT(greens, AllOf(::testing::SizeIs(4), ::testing::WhenSorted(greens)));
  EXPECT_LT(greens.front(), greens.back());
}

TEST_F(PlotCommand, StacksPhases) {
  Samples samples = Laboratory().sweep({{"frontier"}});
  for (bench::Sample& row : samples) row.phase_seconds = {{"packing", 0.001}, {"spreading", 0.003}};
  EXPECT_THAT(drawn(samples, {"--x", "variant", "--y", "phase_seconds"}),
              AllOf(HasSubstr("\n0 1 nan nan 0 0.5\n"), HasSubstr("\n0 4 nan nan 1 2.5\n"), HasSubstr("(ms)"),
                    HasSubstr("'spreading'")));
  EXPECT_THAT(drawn(samples, {"--x", "variant", "--y", "phase_shares"}),
              HasSubstr("\n0 100 nan nan 25 62.5\n"));
}

TEST_F(PlotCommand, JoinsNeitherDifferentWorkloadsNorMeasuredPlaces) {
  Samples samples = Laboratory().sweep({{"frontier"}}, {.side = 100, .workload = "maze"});
  append(samples, Laboratory().sweep({{"frontier", 2}}, {.side = 200, .workload = "rooms"}));
  EXPECT_THAT(drawn(samples, {"--x", "rows", "--y", "median_seconds"}),
              AllOf(HasSubstr("with points"), Not(HasSubstr("linespoints"))));
  EXPECT_THAT(drawn(scaling_sweep(), {"--x", "median_seconds", "--y", "speedup"}),
              AllOf(HasSubstr("with points"), Not(HasSubstr("linespoints"))));
}

TEST_F(PlotCommand, RefusesToPoolRowsAndSaysHowTheyDiffer) {
  EXPECT_THAT(refusal(scaling_sweep(), {"--x", "threads", "--y", "speedup"}),
              AllOf(HasSubstr("params: 'walls=0.1'; 'walls=0.3'"), Not(HasSubstr("threads:"))));
  EXPECT_THAT(refusal(scaling_sweep(), {"--x", "threads", "--y", "walls", "--heat", "speedup"}),
              HasSubstr("variant: 'frontier'; 'mine'"));
}

TEST_F(PlotCommand, RefusesWhatItCannotDraw) {
  const auto with = [&](Words more) {
    more.insert(more.end(), scaling.begin(), scaling.end());
    return refusal(scaling_sweep(), more);
  };
  EXPECT_THAT(with({"--series", "colour"}), AllOf(HasSubstr("unknown column 'colour'"), HasSubstr("walls")));
  EXPECT_THAT(with({"--width", "3.5"}), HasSubstr("such as 3.5in"));
  EXPECT_THAT(with({"--width", "0.5in", "--height", "5in"}), HasSubstr("no room"));
  EXPECT_THAT(with({"--height", "0.6in"}), HasSubstr("a height of at least"));
  EXPECT_THAT(refusal(scaling_sweep(), scaling, "figure.jpg"), HasSubstr(".pdf"));
  EXPECT_THAT(refusal(scaling_sweep(), {"--x", "threads", "--y", "status"}),
              HasSubstr("a number for status"));
  EXPECT_THAT(refusal(scaling_sweep(), {"--figure", "nothing"}), HasSubstr("overview"));
}

TEST_F(PlotCommand, NamesTheRowsThatItLeavesOut) {
  Samples samples = Laboratory().sweep({{"frontier"}, {"slow"}});
  set_status(samples, "slow", bench::Status::timeout);
  EXPECT_THAT(plot(samples, {"--x", "variant", "--y", "speedup"}).err, HasSubstr("slow [timeout]"));
}

TEST_F(PlotCommand, ABuiltInVariantHasOneColourInEveryStudyAndNoTwoLinesOneMarker) {
  const auto looks = [&](const Words& variants) {
    Samples samples;
    for (const std::string& variant : variants) append(samples, Laboratory().sweep({{variant}}));
    return drawn(samples, {"--x", "threads", "--y", "median_seconds"});
  };
  const std::string alone = looks({"frontier-omp"});
  const std::string colour = all_matches(alone, "keyentry .* lc (rgb '#......')").at(0);
  const std::string crowd =
      looks({"a", "auto", "b", "bitwave", "c", "d", "dsu", "frontier", "frontier-omp", "frontier-tbb"});
  const Words colours = all_matches(crowd, "keyentry .* lc (rgb '#......')");
  const Words markers = all_matches(crowd, "keyentry .* pt ([0-9]+)");
  EXPECT_EQ(colours.at(8), colour);
  EXPECT_EQ(std::set(colours.begin(), colours.end()).size(), 10U);
  EXPECT_EQ(std::set(markers.begin(), markers.end()).size(), 10U);
}

TEST_F(PlotCommand, AKeyOfLongNamesStaysInsideANarrowFigure) {
  Samples samples;
  for (const char letter : std::string("abcde"))
    append(samples, Laboratory().sweep({{std::string(60, letter)}}));
  const std::string script = drawn(samples, {"--x", "threads", "--y", "median_seconds", "--width", "2in"});
  const Words lines = all_matches(script, "set label '([a-e]+)'");
  EXPECT_EQ(lines.size(), 15U);
  for (const std::string& line : lines) EXPECT_LE(line.size(), 22U);  // at 5 points a letter
  for (const std::string& share : all_matches(script, "screen (-?[0-9.]+)"))
    EXPECT_THAT(std::stod(share), AllOf(::testing::Gt(0), ::testing::Lt(1)));
}

TEST_F(PlotCommand, GivesEachFormatItsExactSize) {
  if (!bench::report::gnuplot_is_installed()) GTEST_SKIP() << bench::report::kHowToGetGnuplot;
  scaling.insert(scaling.end(), {"--width", "3.5in", "--height", "2in"});
  EXPECT_THAT(drawn(scaling_sweep(), scaling, "figure.svg"),
              AllOf(ContainsRegex("width=\"336\" height=\"192\""), HasSubstr("font-size=\"10.67\""),
                    Not(HasSubstr("scale(0.00)"))));
  EXPECT_EQ(drawn(scaling_sweep(), scaling, "figure.png").substr(16, 8),
            std::string("\0\0\4\x1a\0\0\2\x58", 8));  // 1050 by 600
  const std::string pdf = drawn(scaling_sweep(), scaling, "figure.pdf");
  EXPECT_THAT(pdf, StartsWith("%PDF"));
  if (pdf.find("/ObjStm") == std::string::npos) {  // newer versions of cairo compress the page's size
    EXPECT_NE(pdf.find("/MediaBox [ 0 0 252 144 ]"), std::string::npos);
  }
}

}  // namespace
}  // namespace gridfront::testing
