// The figures of a report. Each kind is a row of the table at the end of figures.cpp.
#pragma once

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

}  // namespace gridfront::bench::report
