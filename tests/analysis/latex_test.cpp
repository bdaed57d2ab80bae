// The LaTeX tables, as pdflatex sets them.
#include <gmock/gmock.h>

#include "analysis/synthetic.hpp"
#include "helpers/command.hpp"
#include "report/tables/table.hpp"

namespace gridfront::testing {
namespace {

using namespace bench::analysis;
using namespace bench::report;
using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::Not;

Table numbered_table(int rows, const std::string& note = "") {
  Table table{"title", {{"row"}, {"note"}}};
  for (int row = 0; row < rows; ++row) table.rows.push_back({"row" + std::to_string(row), note});
  return table;
}

TEST(Latex, ALongTableContinuesAndKeepsEachRowOnce) {
  const std::string text = as_latex({{numbered_table(100)}});
  EXPECT_THAT(text, HasSubstr("\\caption{title, continued}"));
  for (int row = 0; row < 100; ++row) {
    const std::string start = "\nrow" + std::to_string(row) + " &";
    EXPECT_THAT(text, HasSubstr(start));
    EXPECT_EQ(text.find(start), text.rfind(start)) << row;
  }
}

TEST(Latex, EachTableHasALabelOfItsOwn) {
  const std::string text = as_latex({{numbered_table(100), numbered_table(1)}});
  EXPECT_EQ(text.find("\\label{tab:title}"), text.rfind("\\label{tab:title}"));
  EXPECT_THAT(text, ContainsRegex("caption.title..label.tab:title}.*label.tab:title:2}"));
}

TEST(Latex, LongCellsWrapAndRemarksStandBelowTheirRow) {
  const Table table{"title",
                    {{"name"}, {"time"}, {"note", Align::remark}},
                    {{"a name of more than thirty-two characters", "1 s", ""}, {"slow", "", "over 3 s"}}};
  const std::string text = as_latex({{table}, {"The gate at 10% fails.\n\\input{x}"}});
  EXPECT_THAT(text, HasSubstr("{ll}\n\\hline\nname & time \\\\\n"));
  EXPECT_THAT(text, HasSubstr("\\parbox[t]{16em}{\\raggedright a name of"));
  EXPECT_THAT(text, HasSubstr("slow &  \\\\\n\\multicolumn{2}{r}{\\itshape over 3 s} \\\\\n"));
  EXPECT_THAT(text, ::testing::EndsWith("\n% The gate at 10% fails.?\\input{x}\n"));
}

class Typeset : public ::testing::Test {
 protected:
  void SetUp() override {
    if (run_command({"pdflatex", "--version"}).status != 0)
      GTEST_SKIP() << "needs pdflatex: scripts/install-dependencies latex";
  }

  void expect_to_fit(const std::string& tables) const {
    for (const std::string columns : {"onecolumn", "twocolumn"}) {
      const std::string preamble = "\\documentclass[" + columns + "]{article}\\usepackage{graphicx}";
      dir.write("paper.tex", preamble + "\\begin{document}\n" + tables + "\\end{document}\n");
      const CommandResult result =
          run_command({"env", "-C", dir.path(), "TEXMFVAR=" + dir.path().string(), "pdflatex", "-draftmode",
                       "-interaction=nonstopmode", "-halt-on-error", "paper.tex"});
      EXPECT_EQ(result.status, 0) << result.out;
      EXPECT_THAT(result.out, Not(ContainsRegex("Overfull|Float too large")));
    }
  }

  ScratchDir dir;
};

TEST_F(Typeset, AFullRankingFitsThePage) {
  const Samples samples =
      Laboratory().sweep({{"frontier", 2}, {"dsu"}, {"bitwave-omp", 0.1, 2, bench::Kind::parallel}});
  const CommandResult result =
      run_gridfront({"compare", write_folder(dir / "run", samples), "--format", "latex"});
  ASSERT_THAT(result.out, HasSubstr("bitwave-omp"));
  expect_to_fit(result.out);
}

TEST_F(Typeset, TheOverallRankingFitsAtFullSize) {
  std::vector<Runner> runners{
      {"frontier", 2}, {"bitwave-omp", 0.001, 64, bench::Kind::parallel}, {"naive", 300}};
  for (int grain = 1000; grain < 1030; ++grain)
    runners.push_back({"frontier-omp:grain=" + std::to_string(grain) + "@old", 1, 2, bench::Kind::parallel});
  Samples samples = Laboratory().sweep(runners, {.workload = "first"});
  set_status(samples, "bitwave-omp", bench::Status::timeout);
  append(samples, Laboratory().sweep(runners));
  const std::string text =
      run_gridfront({"compare", write_folder(dir / "run", samples), "--overall", "--format", "latex"}).out;
  EXPECT_THAT(text, HasSubstr("& timeout"));
  EXPECT_THAT(text, HasSubstr("Here bitwave-omp (64 threads) finished 1."));
  EXPECT_THAT(text, Not(ContainsRegex("resizebox|scriptsize|\\\\small[^s]")));
  expect_to_fit(text);
}

TEST_F(Typeset, BytesThatAreNotUtf8InAPhasesNameDoNotStopIt) {
  Samples samples = Laboratory().sweep({{"frontier"}});
  for (bench::Sample& row : samples) row.phase_seconds = {{"caf\xe9", 1}, {"\xff\xc3", 1}};
  const CommandResult result =
      run_gridfront({"compare", write_folder(dir / "run", samples), "--work", "--format", "latex"});
  ASSERT_THAT(result.out, HasSubstr("caf"));
  expect_to_fit(result.out);
}

TEST_F(Typeset, TheMatrixFitsHoweverManyVariantsItHas) {
  std::vector<Runner> runners{{"frontier", 2}, {"frontier-omp", 1, 2, bench::Kind::parallel}, {"dsu"}};
  for (const bool is_wide : {false, true}) {
    for (int grain = 0; is_wide && grain < 8; ++grain)
      runners.push_back({"mine:grain=" + std::to_string(grain)});
    const std::string text =
        matrix_as(analyse(Laboratory().sweep(runners), "frontier"), "speedup", OutputFormat::latex);
    EXPECT_EQ(text.find("resizebox") != std::string::npos, is_wide);
    expect_to_fit(text);
  }
}

TEST_F(Typeset, HundredsOfTablesFit) { expect_to_fit(as_latex({std::vector(300, numbered_table(8))})); }

TEST_F(Typeset, LongTablesAndLongNotesFit) {
  const std::string note = "it takes only boxes with no walls, since its distance transform crosses them";
  Table remarked = numbered_table(200, "used 1 thread");
  remarked.columns.back().align = Align::remark;
  expect_to_fit(as_latex({{numbered_table(200), numbered_table(200, note), remarked}}));
}

TEST_F(Typeset, LongWordsBreak) {
  for (const std::string word : {"bitwave_tiled_avx512_prefetch_unrolled_hugepages_v2",
                                 "/home/someone/projects/solvers/build/release/lib/libsolver.so",
                                 "0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef"}) {
    Table table = numbered_table(2, word);
    table.title = "tomato " + word + word + ", answer";
    expect_to_fit(as_latex({{table}}));
  }
}

TEST_F(Typeset, NoAsciiCharacterStopsIt) {
  Table table{"\\input{absent} 50% #1 ×µ–…", {{"first"}, {"second"}}};
  for (char c = ' '; c <= '~'; ++c) table.rows.push_back({{c, c}, std::string(1, c) + " \\input{absent}"});
  expect_to_fit(as_latex({{table}}));
}

}  // namespace
}  // namespace gridfront::testing
