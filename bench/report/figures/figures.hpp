// The figures of a report, and their files. Each kind is a row of the table at the end of figures.cpp, and
// gnuplot.cpp draws them.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "report/analysis_names.hpp"
#include "report/figures/chart.hpp"

namespace gridfront::bench::report {

struct Figure {
  std::string name;  // of its files, without the ending
  Chart chart;
  bool wanted = false;
  std::string svg;  // empty until gnuplot has drawn it
  int width = 0;    // in points, once it is drawn
};

// Where on the page a figure belongs. Details are folded away.
enum class Topic { overall, tuning, result, detail };

// Figures of one kind, with what a reader has to know about them.
struct FigureGroup {
  std::string title;
  std::string explanation;
  Topic topic = Topic::result;
  std::vector<Figure> figures;
};

// Every figure that the data support. Unless `all`, only an even selection of each kind is wanted, so that a
// large study's report stays small.
std::vector<FigureGroup> plan_figures(const Analysis& analysis, bool all);

inline constexpr const char* kHowToGetGnuplot = "install gnuplot (on Debian: apt install gnuplot-nox)";

bool gnuplot_is_installed();

// The file's ending picks .pdf, .svg, .png or the script, .gp. Throws InputError for another, and
// EnvironmentError where gnuplot fails.
void write_figure(const std::filesystem::path& file, const Drawing& drawing);

// Replaces the figures of an earlier report by the wanted ones, and fills in their `svg`. A figure that has a
// PDF keeps one: a PDF that is out of date moves to outdated/, and is drawn again where the figure still
// exists. Files of the user's own stay. Returns why figures are missing, or nothing.
std::string draw_figures(const std::filesystem::path& folder, std::vector<FigureGroup>& groups, bool pdf);

// Of the figures that a report drew, every file.
void remove_figures(const std::filesystem::path& folder);

}  // namespace gridfront::bench::report
