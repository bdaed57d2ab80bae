// The report: which figures it draws, and that a user's names stay text in it.
#include <gmock/gmock.h>

#include <algorithm>
#include <set>

#include "analysis/synthetic.hpp"
#include "helpers/command.hpp"
#include "report/escape.hpp"
#include "report/figures/figures.hpp"
#include "report/gallery.hpp"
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
  for (const FigureGroup& group : plan_figures(results, all)) {
    for (const Figure& figure : group.figures) {
      if (figure.wanted) names.push_back(figure.name);
    }
  }
  return names;
}

Chart chart_named(const std::string& name, const Samples& samples) {
  for (const FigureGroup& group : plan_figures(analyse(samples, "frontier"), true)) {
    for (const Figure& figure : group.figures) {
      if (figure.name == name) return figure.chart;
    }
  }
  throw std::runtime_error("no figure " + name);
}

// Place, value, place, value and so on.
std::vector<double> numbers_of(const Chart& chart, const std::string& label) {
  std::vector<double> numbers;
  for (const Trace& trace : chart.traces) {
    for (const Mark& mark : trace.marks) {
      if (trace.label == label) numbers.insert(numbers.end(), {mark.place, mark.value.value});
    }
  }
  return numbers;
}

auto are_near(const std::vector<double>& numbers) {
  return ::testing::Pointwise(::testing::DoubleNear(1e-6), numbers);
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
  const std::vector<Tile> tiles = chart_named("winners-tomato-scatter-answer", density_sweep()).tiles;
  ASSERT_EQ(tiles.size(), 11U);
  EXPECT_THAT(tiles[0].text, ElementsAre("small", StartsWith("wins by 3.")));
  EXPECT_THAT(tiles[1].text.back(), StartsWith("tie: "));
  EXPECT_EQ(tiles[2].text.front(), "large /2");
  EXPECT_TRUE(!tiles[0].pale && tiles[1].pale && !tiles[2].pale && !tiles[2].edge_on_left);

  Samples abrupt = density_sweep();
  std::erase_if(abrupt, [](const bench::Sample& row) { return row.rows == 1000; });
  const std::vector<Tile> crossed = chart_named("winners-tomato-scatter-answer", abrupt).tiles;
  EXPECT_TRUE(crossed[1].edge_on_left && !crossed[2].edge_on_left && !crossed[4].edge_on_top);
}

TEST(Figures, RankingsSayWhatIsUndecided) {
  Samples noisy = Laboratory().sweep({{"frontier"}, {"b"}}, {.noise = 0.5, .side = 300});
  append(noisy, Laboratory().sweep({{"frontier"}, {"b"}}, {.noise = 0.5}));
  EXPECT_THAT(chart_named("winners", noisy).tiles.at(0).text.back(), StartsWith("undecided: "));
  for (const char* name : {"overview", "speedup-tomato-scatter"})
    EXPECT_THAT(chart_named(name, noisy).places.tics.at(0).remark.at(0), HasSubstr("undecided")) << name;
}

TEST(Figures, AVariantIsNoRivalToItself) {
  Laboratory laboratory;
  Samples samples;
  for (const std::int64_t side : {300, 1000}) {
    append(samples, laboratory.sweep(
                        {{"frontier", 50}, {"fast", 1, 1, Kind::parallel}, {"fast", 1, 2, Kind::parallel}},
                        {.side = side}));
  }
  EXPECT_THAT(chart_named("winners", samples).tiles.at(0).text.back(), StartsWith("wins by "));
  const Chart overview = chart_named("overview", samples);
  EXPECT_THAT(overview.places.tics.at(0).remark, ElementsAre(Not(HasSubstr("tie"))));
  EXPECT_THAT(numbers_of(overview, "fast"), are_near(numbers_of(overview, "")));  // its one dot ends the bar
}

TEST(Figures, ShowTheThreadsThatRan) {
  Samples samples =
      Laboratory().sweep({{"frontier", 9}, {"lazy", 2, 1, Kind::parallel}, {"lazy", 1, 4, Kind::parallel}});
  for (bench::Sample& row : samples) row.threads_used = 1;
  EXPECT_THAT(chart_named("speedup-tomato-scatter", samples).places.tics.at(0).label, HasSubstr("1 used"));
  EXPECT_THAT(chart_named("overview", samples).places.tics.at(0).remark.at(0), HasSubstr("1 used"));
  EXPECT_THAT(chart_named("threads-tomato-scatter", samples).note, HasSubstr("lazy (4 threads, 1 used)"));
}

TEST(Figures, TheOverviewNamesFailuresAndEachVariantOnce) {
  Laboratory laboratory;
  Samples samples = laboratory.sweep({{"frontier"}, {"peer"}, {"slow"}}, {.workload = "a"});
  append(samples, laboratory.sweep({{"frontier"}, {"peer", 1, 2, Kind::parallel}}, {.workload = "b"}));
  set_status(samples, "slow", bench::Status::timeout);
  const Chart overview = chart_named("overview", samples);
  EXPECT_EQ(overview.places.tics.at(0).remark.back(), "timeout: slow");
  EXPECT_EQ(std::ranges::count(overview.traces, "peer", &Trace::label), 1);
}

TEST(Figures, AKnobHasALineForEachSettingOfTheOthersAndALevelForItsDefault) {
  const Samples samples = Laboratory().sweep(
      {{"v", 5}, {"v:a=1:b=0", 2}, {"v:a=10:b=0", 1}, {"v:a=2:b=0", 3}, {"v:a=1:b=1", 4}, {"v:a=2:b=1", 6}},
      {.noise = 0});
  const Chart chart = chart_named("knob-v-a-tomato-scatter-512x512", samples);
  EXPECT_THAT(numbers_of(chart, "v:b=0"), are_near({1, 2, 2, 3, 10, 1}));
  EXPECT_THAT(numbers_of(chart, "v:b=1"), are_near({1, 4, 2, 6}));
  EXPECT_THAT(numbers_of(chart, "v, default"), are_near({1, 5, 10, 5}));
  EXPECT_THAT(figure_names(samples), ::testing::Contains("knob-v-b-tomato-scatter-512x512"));
}

TEST(Figures, AKnobWithNamedValuesHasNoLine) {
  const Chart chart =
      chart_named("knob-v-schedule-tomato-scatter-512x512",
                  Laboratory().sweep({{"v:schedule=static", 2}, {"v:schedule=guided", 1}}, {.noise = 0}));
  EXPECT_TRUE(chart.places.named);
  EXPECT_EQ(chart.places.tics.at(0).label, "guided");
  EXPECT_THAT(chart.traces, ElementsAre(::testing::Field(&Trace::style, Style::bars)));
  EXPECT_THAT(numbers_of(chart, "v"), are_near({0, 1, 1, 2}));
}

TEST(Figures, AForecastCannotBeTakenForAMeasurement) {
  Samples samples = Laboratory().sweep(
      {{"frontier"}, {"mine", 3, 1, Kind::parallel}, {"mine", 2, 2, Kind::parallel}}, {.noise = 0});
  EXPECT_THAT(figure_names(samples), Not(::testing::Contains(StartsWith("forecast"))));
  for (bench::Sample& row : samples) {
    if (row.variant == "mine") row.forecast.points = {{4, 3}, {64, 9}};
  }
  const Chart chart = chart_named("forecast-tomato-scatter", samples);
  EXPECT_THAT(chart.traces, ElementsAre(::testing::Field(&Trace::style, Style::points),
                                        ::testing::Field(&Trace::style, Style::guide)));
  EXPECT_THAT(numbers_of(chart, "mine, measured"), are_near({2, 1.5}));
  EXPECT_THAT(numbers_of(chart, "mine, forecast"), are_near({1, 1, 4, 3, 64, 9}));
  EXPECT_THAT(chart.note, AllOf(HasSubstr("upper bound"), HasSubstr("memory bandwidth")));
}

TEST(Figures, AProfileCountsTheCasesWithinEachFactor) {
  Samples samples = Laboratory().sweep({{"frontier", 1}, {"other", 2}}, {.noise = 0, .workload = "a"});
  append(samples, Laboratory().sweep({{"frontier", 4}, {"other", 1}}, {.noise = 0, .workload = "b"}));
  EXPECT_THAT(numbers_of(chart_named("profile-tomato-answer", samples), "other"),
              are_near({1, 50, 2, 100, 4.4, 100}));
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

  std::set<std::string> figure_files() const {
    std::set<std::string> files;
    for (const auto& file : fs::directory_iterator(folder.figures())) files.insert(file.path().filename());
    return files;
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

TEST(Gallery, KeepsAPeakAmongManyStepsAndIgnoresWhatIsNoNumber) {
  const ScratchDir dir;
  const bench::Folder folder{dir.path()};
  const Samples samples = Laboratory().sweep({{"frontier"}});
  fs::create_directory(folder.pictures());
  std::ofstream(folder.picture(samples[0])) << "picture";
  const auto gallery_with = [&](const std::string& csv) {
    std::ofstream(folder.front(samples[0])) << csv;
    return workload_gallery(folder, analyse(samples, "frontier"));
  };
  std::string csv = "step,cells\n<b>,1\n5,nan\n6,-1\n";
  for (int step = 0; step < 10'000; ++step) csv += std::to_string(step) + (step == 5001 ? ",64\n" : ",1\n");
  EXPECT_THAT(gallery_with(csv), AllOf(HasSubstr("H63V126H64V0H65V126"), Not(HasSubstr("<b>")),
                                       ::testing::SizeIs(::testing::Lt(2500U))));
  for (const char* empty : {"step,cells\n0,0\n", ""})
    EXPECT_THAT(gallery_with(empty), Not(HasSubstr("<svg")));
  EXPECT_THAT(gallery_with("step,cells\n1,2.5\n6,1\n"), HasSubstr("up to about 3 cells; last step about 6"));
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
  EXPECT_THAT(read_file(folder.report()), AllOf(HasSubstr("weak efficiency</th>"), HasSubstr(">80% ("),
                                                Not(HasSubstr("Overall ranking"))));
  EXPECT_THAT(read_file(folder.figures() / "weak-tomato-scatter.gp"), HasSubstr("\n4 80 7"));
  EXPECT_THAT(read_file(folder.figures() / "weak-tomato-scatter.svg"), HasSubstr("fast"));
}

TEST_F(DrawnReport, KeepsThePdfsOfAnEarlierReport) {
  Samples samples;
  for (const char* name : {"a", "b", "c", "d", "e", "f", "g"})
    append(samples, Laboratory().sweep({{"frontier"}, {"dsu"}}, {.workload = name}));
  ASSERT_EQ(run_gridfront({"report", write_folder(folder.root, samples), "--pdf", "--all-figures"}).status,
            0);
  const std::set<std::string> before = figure_files();
  ASSERT_EQ(before.size(), 3 * (figure_names(samples).size() + 1));  // one is not of a plain report
  std::ofstream(folder.figures() / "overview.pdf") << "retouched";
  ASSERT_EQ(run_gridfront({"report", folder.root}).status, 0);
  EXPECT_EQ(figure_files(), before);
  EXPECT_EQ(read_file(folder.figures() / "overview.pdf"), "retouched");
}

TEST_F(DrawnReport, SetsStalePdfsAsideAndLeavesTheUsersFiles) {
  const Samples samples = Laboratory().sweep({{"frontier"}, {"dsu"}});
  ASSERT_EQ(run_gridfront({"report", write_folder(folder.root, samples), "--pdf"}).status, 0);
  fs::copy_file(folder.figures() / "overview.gp", folder.figures() / "mine.gp");
  std::ofstream(folder.figures() / "memory.pdf") << "stale";
  ASSERT_EQ(run_gridfront({"report", write_folder(folder.root, Laboratory().sweep({{"frontier"}}))}).status,
            0);
  EXPECT_THAT(figure_files(), ElementsAre("memory.gp", "memory.pdf", "memory.svg", "mine.gp", "outdated"));
  EXPECT_THAT(read_file(folder.figures() / "memory.pdf"), StartsWith("%PDF"));
  EXPECT_EQ(read_file(folder.figures() / "outdated/memory.pdf"), "stale");
  EXPECT_THAT(read_file(folder.figures() / "outdated/overview.pdf"), StartsWith("%PDF"));
}

TEST_F(DrawnReport, AScriptDrawsItsFigureAgainByItself) {
  ASSERT_EQ(run_gridfront({"report", write_folder(folder.root, Laboratory().sweep({{"frontier"}}))}).status,
            0);
  ASSERT_EQ(run_command({"env", "-C", dir.path(), "gnuplot", folder.figures() / "memory.gp"}).status, 0);
  EXPECT_EQ(read_file(dir / "memory.svg"), read_file(folder.figures() / "memory.svg"));
}

TEST_F(DrawnReport, NamesStayText) {
  for (const std::string name :
       {"`touch ran`", "'`touch ran`", "\\'\"`touch ran`\\", "<script>&#xZ", "@name%n%s_a^b\xff"}) {
    const CommandResult result =
        run_gridfront({"report", write_folder(folder.root, density_sweep(name, name, name))});
    ASSERT_EQ(result.status, 0) << result.err;
    EXPECT_FALSE(fs::exists("ran")) << name;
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
