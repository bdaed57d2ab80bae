// The report: which figures it draws, and that a user's names stay text in it.
#include <gmock/gmock.h>

#include <sstream>

#include "analysis/synthetic.hpp"
#include "helpers/command.hpp"
#include "report/escape.hpp"
#include "report/figures/front.hpp"
#include "report/figures/gnuplot.hpp"
#include "report/figures/plots.hpp"
#include "report/numbers.hpp"
#include "report/tables/views.hpp"

namespace gridfront::testing {
namespace {

namespace fs = std::filesystem;
using namespace bench::analysis;
using namespace bench::report;
using bench::Kind;
using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using ::testing::StartsWith;

// "small" wins below side 1000 and "large" above, and they tie at it.
Samples density_sweep(const std::string& small = "small", const std::string& workload = "scatter",
                      const std::string& key = "walls") {
  Laboratory laboratory;
  Samples samples;
  for (const char* value : {"=0.1", "=0.2", "=0.3"}) {
    for (const std::int64_t side : {300, 1000, 3000, 9000}) {
      if (side == 1000 && value == std::string("=0.3")) continue;
      append(samples, laboratory.sweep({{"frontier", 50},
                                        {small, static_cast<double>(side) / 1000},
                                        {"large", 2, 1, Kind::parallel},
                                        {"large", 1, 2, Kind::parallel}},
                                       {.side = side, .workload = workload, .params = key + value}));
    }
  }
  return samples;
}

std::vector<std::string> figure_names(const Samples& samples, bool all = false) {
  const Analysis results = analyse(samples, "frontier");
  std::vector<std::string> names;
  for (const FigureGroup& group : plan_figures(results, Palette(results, {}), all)) {
    for (const Figure& figure : group.figures) names.push_back(figure.name);
  }
  return names;
}

TEST(Figures, OnlyWhereTheDataSupportsThem) {
  Samples samples = Laboratory().sweep({{"frontier"}, {"dsu"}});
  EXPECT_THAT(figure_names(samples), ElementsAre("overview", "speedup-tomato-scatter", "memory"));
  set_status(samples, "dsu", bench::Status::wrong);
  EXPECT_THAT(figure_names(samples), ElementsAre("memory"));
  set_status(samples, "frontier", bench::Status::timeout);
  EXPECT_THAT(figure_names(samples), IsEmpty());
  EXPECT_THAT(figure_names(density_sweep()),
              ::testing::IsSupersetOf({"winners-tomato-scatter-answer", "parameter-tomato-scatter-answer",
                                       "time-tomato-scatter-walls-0-1", "threads-tomato-scatter-walls-0-2",
                                       "memory-tomato-scatter-walls-0-3"}));
}

TEST(Figures, AreBoundedUnlessAllAreAskedFor) {
  Laboratory laboratory;
  Samples samples;
  for (std::string name = "map"; name.size() < 103; name += '!') {
    append(samples, laboratory.sweep({{"frontier"}, {"dsu"}}, {.workload = name}));
  }
  EXPECT_EQ(figure_names(samples).size(), 9U);
  const std::vector<std::string> all = figure_names(samples, true);
  EXPECT_EQ(std::set(all.begin(), all.end()).size(), 103U);
}

TEST(Figures, TheWinnerMapShowsTiesAndCrossovers) {
  const Analysis results = analyse(density_sweep(), "frontier");
  const Palette palette(results, {});
  const std::vector<Series> series = results.series();
  const auto tiles = winner_map("", {series[0]}, {""}, {palette})->tiles[0];
  EXPECT_EQ(tiles[0].text, "small");
  EXPECT_THAT(tiles[1].small_print, StartsWith("tie: "));
  Samples noisy = Laboratory().sweep({{"a"}, {"b"}}, {.noise = 0.5, .side = 300});
  append(noisy, Laboratory().sweep({{"a"}, {"b"}}, {.noise = 0.5}));
  const Analysis unsure = analyse(noisy, "a");
  EXPECT_THAT(winner_map("", unsure.series(), {""}, {Palette(unsure, {})})->tiles[0][0].small_print,
              StartsWith("undecided: "));
  EXPECT_EQ(tiles[2].text, "large /2");
  EXPECT_TRUE(!tiles[0].pale && tiles[1].pale && !tiles[2].pale && !tiles[2].edge_on_left);
  const auto abrupt = winner_map("", {series[2]}, {""}, {palette})->tiles[0];
  EXPECT_TRUE(abrupt[1].edge_on_left && !abrupt[2].edge_on_left);
}

TEST(Figures, AVariantKeepsItsColourAcrossStudies) {
  const std::vector<std::string> known{"a", "b", "c"};
  const Palette first(analyse(Laboratory().sweep({{"a"}, {"c"}}), "a"), known);
  const Palette second(analyse(Laboratory().sweep({{"c"}, {"aaa"}}), "c"), known);
  EXPECT_EQ(first({"c"}).colour, second({"c", 1, 8}).colour);
  EXPECT_NE(first({"a"}).colour, second({"aaa"}).colour);
}

TEST(Figures, SixteenVariantsHaveColoursOfTheirOwnAndMoreHaveMarkers) {
  std::vector<std::string> known;
  for (int i = 0; i < 40; ++i) known.push_back("v" + std::to_string(i));
  const Palette palette(Analysis{}, known);
  std::set<std::string> colours;
  for (std::size_t i = 0; i < 16; ++i) {
    const Look look = palette({known[i]});
    EXPECT_TRUE(colours.insert(look.colour).second) << i;
    EXPECT_NE(look.marker, palette({known[i + 16]}).marker) << i;
  }
}

TEST(Figures, AVariantIsNoRivalToItself) {
  Laboratory laboratory;
  Samples samples;
  for (const std::int64_t side : {300, 1000}) {
    append(samples, laboratory.sweep(
                        {{"frontier", 50}, {"fast", 1, 1, Kind::parallel}, {"fast", 1, 2, Kind::parallel}},
                        {.side = side}));
  }
  const Analysis results = analyse(samples, "frontier");
  ASSERT_EQ(results.cases[0].entries[0].standing, Standing::winner);
  const Palette palette(results, {});
  const PlotContext context{palette, "frontier", short_names(results)};
  EXPECT_THAT(winner_map("", results.series(), {""}, context)->tiles[0][0].small_print,
              StartsWith("wins by "));
  const RowChart overview = *overview_chart({results.cases.data()}, context);
  EXPECT_THAT(overview.rows[0].remark.text, Not(HasSubstr("tie")));
  ASSERT_EQ(overview.dots.size(), 1U);
  EXPECT_EQ(overview.dots[0].marks[0].value.value, overview.bars[0].marks[0].value.value);
}

TEST(Figures, TheOverviewNamesFailuresAndEachVariantOnce) {
  Laboratory laboratory;
  Samples samples = laboratory.sweep({{"frontier"}, {"peer"}, {"slow"}}, {.workload = "a"});
  append(samples, laboratory.sweep({{"frontier"}, {"peer", 1, 2, Kind::parallel}}, {.workload = "b"}));
  set_status(samples, "slow", bench::Status::timeout);
  const Analysis results = analyse(samples, "frontier");
  const Palette palette(results, {});
  const RowChart overview = *overview_chart({&results.cases.front(), &results.cases.back()},
                                            {palette, "frontier", short_names(results)});
  EXPECT_EQ(overview.rows[0].remark.small_print, "timeout: slow");
  ASSERT_EQ(overview.dots.size(), 1U);
  EXPECT_EQ(overview.dots[0].label, "peer");
}

TEST(Figures, AWideKeyUnderALowChartStaysOnTheCanvas) {
  RowChart chart{.rows = {{{"row"}}}};
  for (const char letter : std::string("abcde"))
    chart.dots.push_back({.label = std::string(35, letter), .marks = {{0, {2}}}});
  std::istringstream commands(draw(chart).commands);
  int items = 0;
  for (std::string line; std::getline(commands, line);) {
    if (line.find(" point pt ") == std::string::npos) continue;
    ++items;
    for (const std::size_t at : {line.find("screen "), line.rfind("screen ")})
      EXPECT_THAT(std::stod(line.substr(at + 7)), AllOf(::testing::Gt(0), ::testing::Lt(0.6))) << line;
  }
  EXPECT_EQ(items, 5);
}

TEST(Report, KeepsReferencesAndExternalProgramsOutOfItsClaims) {
  const Samples samples = Laboratory().sweep({{"frontier"},
                                              {"mine", 1, 1, Kind::external},
                                              {"limit", 1, 1, Kind::reference},
                                              {"limit", 1, 2, Kind::reference}});
  const Analysis results = analyse(samples, "mine");
  EXPECT_THAT(findings_of(results), Not(::testing::Contains(HasSubstr("efficiency"))));
  EXPECT_THAT(results.warnings, ::testing::Contains(StartsWith("external baseline")));
}

TEST(Text, IsEscapedForEachFormat) {
  EXPECT_EQ(html_text("<a b='c'>&\""), "&lt;a b=&#39;c&#39;&gt;&amp;&quot;");
  EXPECT_EQ(markdown_text("a|[b](c)<d>"), "a\\|\\[b](c)&lt;d&gt;");
  EXPECT_EQ(latex_text("\\input{a_b}%$&#^~"),
            "\\textbackslash{}input\\{a\\_b\\}\\%\\$\\&\\#\\textasciicircum{}\\textasciitilde{}");
  EXPECT_EQ(latex_text("--fast 1–2 <|>"), "-{}-{}fast 1--2 \\textless{}\\textbar{}\\textgreater{}");
  EXPECT_EQ(breakable_latex_text("walls=0.1 source_density=0.1"),
            "walls=0.1 source\\_density=\\allowbreak{}0.1");
  EXPECT_EQ(breakable_latex_text("ééééééééééééééééééééé"), "éééééééééééééééééééé\\allowbreak{}é");
  EXPECT_EQ(gnuplot_string("a'`b`\n"), "'a’`b`?'");
  EXPECT_EQ(printable("é\xff\x1b[2J\xc0\x80"), "é\\xff?[2J\\xc0\\x80");
  EXPECT_EQ(shortened("αβγδεζηθ", 5), "αβ…ηθ");
  EXPECT_EQ(base64("grid!") + base64("\xff"), "Z3JpZCE=/w==");
}

TEST(Text, NumbersKeepThreeDigits) {
  EXPECT_EQ(duration_text(0.0009996), "1.00 ms");
  EXPECT_EQ(duration_text(1.234e-5), "12.3 µs");
  EXPECT_EQ(factor_text(0.01234), "0.0123×");
  EXPECT_EQ(rate_text(1.35e9), "1.35 G");
}

TEST(Report, WithoutGnuplotHasItsTablesAndSaysWhatToInstall) {
  const ScratchDir dir;
  std::vector<std::string> command{"env", "PATH=" + dir.path().string(), program_path("gridfront"), "report",
                                   write_folder(dir / "run", density_sweep())};
  const CommandResult result = run_command(command);
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.err, HasSubstr("gnuplot-nox"));
  EXPECT_THAT(read_file(dir / "run/report.html"),
              AllOf(HasSubstr("<table>"), HasSubstr("gnuplot-nox"), Not(HasSubstr("<img"))));
  command.emplace_back("--pdf");
  EXPECT_EQ(run_command(command).status, 3);
}

class DrawnReport : public ::testing::Test {
 protected:
  void SetUp() override {
    if (!gnuplot_is_installed()) GTEST_SKIP() << kHowToGetGnuplot;
  }

  ScratchDir dir;
  bench::Folder folder{dir / "run"};
};

TEST_F(DrawnReport, EmbedsEveryFigureAndPicture) {
  const Samples samples = density_sweep();
  write_folder(folder.root, samples);
  fs::create_directory(folder.pictures());
  std::ofstream(folder.picture(samples[0])) << "picture";
  const CommandResult result = run_gridfront({"report", folder.root});
  ASSERT_EQ(result.status, 0) << result.err;
  const std::string page = read_file(folder.report());
  for (const std::string& name : figure_names(samples)) {
    const std::string svg = read_file(folder.figures() / (name + ".svg"));
    EXPECT_NE(page.find("data:image/svg+xml;base64," + base64(svg)), std::string::npos) << name;
    EXPECT_THAT(svg, AllOf(HasSubstr("large"), Not(HasSubstr("<script")))) << name;
  }
  EXPECT_NE(page.find("data:image/png;base64," + base64("picture")), std::string::npos);
  EXPECT_EQ(page.find("http"), std::string::npos);
  EXPECT_EQ(page.find(dir.path().string()), std::string::npos);
  EXPECT_LT(page.find("ranks first overall"), page.find("<img"));
  EXPECT_LT(page.find("<img"), page.find("<h2>Findings"));
}

TEST_F(DrawnReport, HasATitleAndFoldsItsLongTables) {
  ASSERT_EQ(run_gridfront({"report", write_folder(folder.root, density_sweep())}).status, 0);
  EXPECT_THAT(read_file(folder.report()), AllOf(HasSubstr("<h1>3 variants of tomato on 3 workloads</h1>"),
                                                HasSubstr("<details><summary>The ranking of each case")));
}

TEST_F(DrawnReport, ShowsTheFrontBesideItsPictureButFollowsNoLink) {
  const Samples samples = Laboratory().sweep({{"frontier"}});
  write_folder(folder.root, samples);
  fs::create_directory(folder.pictures());
  std::ofstream(folder.picture(samples[0])) << "picture";
  std::ofstream(folder.front(samples[0])) << "step,cells\r\n0,1\r\n1,4\r\n2,8\r\n3,2\r\n";
  ASSERT_EQ(run_gridfront({"report", folder.root}).status, 0);
  EXPECT_THAT(read_file(folder.report()), AllOf(HasSubstr("M0 128H0V112H32V64H64V0H96V96H128V128Z"),
                                                HasSubstr("up to 8 cells; last step 3")));
  fs::rename(folder.front(samples[0]), dir / "private.csv");
  fs::create_symlink(dir / "private.csv", folder.front(samples[0]));
  ASSERT_EQ(run_gridfront({"report", folder.root}).status, 0);
  EXPECT_THAT(read_file(folder.report()), Not(HasSubstr("last step")));
}

TEST(Front, KeepsAPeakAmongManyStepsAndIgnoresWhatIsNoNumber) {
  std::string csv = "step,cells\n<b>,1\n5,nan\n6,-1\n";
  for (int step = 0; step < 10'000; ++step) csv += std::to_string(step) + (step == 5001 ? ",64\n" : ",1\n");
  const std::string svg = draw_front(csv).value().svg;
  EXPECT_THAT(svg, AllOf(HasSubstr("H63V126H64V0H65V126"), Not(HasSubstr("<b>"))));
  EXPECT_LT(svg.size(), 2000U);
  EXPECT_FALSE(draw_front("step,cells\n0,0\n"));
  EXPECT_FALSE(draw_front(""));
  EXPECT_EQ(draw_front("step,cells\n1,2.5\n6,1\n").value().caption, "up to about 3 cells; last step about 6");
}

TEST_F(DrawnReport, ANameCannotEndTheSvgsText) {
  const Samples samples = Laboratory().sweep({{"frontier"}, {"a]]>b"}});
  ASSERT_EQ(run_gridfront({"report", write_folder(folder.root, samples)}).status, 0);
  EXPECT_THAT(read_file(folder.figures() / "overview.svg"), AllOf(HasSubstr("a]]"), Not(HasSubstr("]]>"))));
}

TEST_F(DrawnReport, ShowsWeakEfficiency) {
  Laboratory laboratory;
  Conditions conditions{.noise = 0, .side = 500, .params = "size_per_thread=500x500"};
  Samples samples = laboratory.sweep({{"frontier", 3}, {"fast", 1, 1, Kind::parallel}}, conditions);
  conditions.side = 1000;
  append(samples, laboratory.sweep({{"fast", 1.25, 4, Kind::parallel}}, conditions));
  ASSERT_EQ(run_gridfront({"report", write_folder(folder.root, samples)}).status, 0);
  EXPECT_THAT(read_file(folder.report()), AllOf(HasSubstr("weak efficiency</th>"), HasSubstr(">80% (80–80)<"),
                                                Not(HasSubstr("Overall ranking"))));
  EXPECT_THAT(read_file(folder.figures() / "weak-tomato-scatter.gp"), HasSubstr("\n4 80 80 80\n"));
  EXPECT_THAT(read_file(folder.figures() / "weak-tomato-scatter.svg"), HasSubstr("fast"));
}

TEST_F(DrawnReport, ClearsItsStaleFiguresButNotTheUsers) {
  const Samples samples = Laboratory().sweep({{"frontier"}, {"dsu"}}, {.workload = "before"});
  ASSERT_EQ(run_gridfront({"report", write_folder(folder.root, samples), "--pdf"}).status, 0);
  EXPECT_THAT(read_file(folder.figures() / "overview.pdf"), StartsWith("%PDF"));
  fs::copy_file(folder.figures() / "overview.gp", folder.figures() / "mine.gp");
  ASSERT_EQ(run_gridfront({"report", write_folder(folder.root, Laboratory().sweep({{"frontier"}}))}).status,
            0);
  std::set<std::string> files;
  for (const auto& file : fs::directory_iterator(folder.figures())) files.insert(file.path().filename());
  EXPECT_THAT(files, ElementsAre("memory.gp", "memory.svg", "mine.gp"));
}

TEST_F(DrawnReport, NamesStayText) {
  for (const std::string name :
       {"`touch ran`", "'`touch ran`", "\\'\"`touch ran`\\", "<script>&#xZ", "@name%n%s_a^b\xff"}) {
    const CommandResult result =
        run_gridfront({"report", write_folder(folder.root, density_sweep(name, name, name))});
    ASSERT_EQ(result.status, 0) << result.err;
    EXPECT_FALSE(exists(folder.figures() / "ran")) << name;
    const std::string page = read_file(folder.report());
    EXPECT_NE(page.find('>' + html_text(name) + "</td>"), std::string::npos) << name;
    EXPECT_EQ(page.find("<script"), std::string::npos);
    const std::string svg = read_file(folder.figures() / "overview.svg");
    EXPECT_THAT(svg, AllOf(Not(HasSubstr("<script")), Not(HasSubstr("&#xZ")))) << name;
    const std::string tail = printable(name.substr(name.find('\'') + 1));
    EXPECT_THAT(svg, HasSubstr(name.starts_with('<') ? "&lt;script" : tail));
    EXPECT_THAT(run_gridfront({"compare", folder.root, "--format", "latex"}).out,
                HasSubstr("& " + latex_text(name) + " &"));
  }
}

}  // namespace
}  // namespace gridfront::testing
