// Has gnuplot draw charts, and keeps a result folder's figures in step with its samples.

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <map>
#include <set>

#include "io/atomic_file.hpp"
#include "process/process.hpp"
#include "report/escape.hpp"
#include "report/figures/figures.hpp"
#include "results/read_bytes.hpp"
#include "wording/text.hpp"

namespace gridfront::bench::report {
namespace {

namespace fs = std::filesystem;

// An SVG's pixels for each point: the true size, and one that suits the page's text.
constexpr double kTrueSize = 96.0 / 72;
constexpr double kPageSize = 1.6;

// The options of each terminal make a font's size its size in points, and a line of width 1 three quarters of
// a point wide. A PDF's size is cut to whole points.
std::string script_of(const Drawing& drawing, const std::string& name, double svg_zoom) {
  return fmt::format(
      R"(# 'gnuplot FILE' draws the SVG, 'gnuplot -e pdf=1 FILE' the PDF and 'gnuplot -e png=1 FILE' a PNG.
name = {0}
width = {1}; height = {2}; bold_font = 'sans-serif Bold,9'
set encoding utf8
if (exists('pdf')) {{
  set terminal pdfcairo noenhanced size (width+0.1)/72, (height+0.1)/72 font 'Arial,{3}' fontscale 0.75 linewidth 1.5 dashlength 1.2 background 'white'
  ending = '.pdf'; marker_size = 0.7
}} else {{ if (exists('png')) {{
  zoom = 300/72.0
  set terminal pngcairo noenhanced size width*zoom+0.5, height*zoom+0.5 font 'Arial,{3}' fontscale 0.75*zoom linewidth 0.75*zoom dashlength 1.2 background 'white'
  ending = '.png'; marker_size = 0.7*zoom
}} else {{
  zoom = {4:.4f}
  set terminal svg noenhanced size width*zoom+0.5, height*zoom+0.5 font 'sans-serif,{3}' fontscale zoom linewidth 0.75*zoom dashlength 1.2 background 'white'
  ending = '.svg'; marker_size = 0.55*zoom
}} }}
if (!exists('to_stdout')) {{ set output name.ending }}
set border 3 lc rgb '#333333'; set tics out nomirror scale 0.4; set clip two
set key Left reverse samplen 2
set grid back lt 1 lw 0.6 lc rgb '#DDDDDD'; unset grid
{5})",
      gnuplot_string(name), drawing.width, drawing.height, kFontPoints, svg_zoom, drawing.commands);
}

// The script goes in by a pipe, so that nothing is run that lay in the folder.
std::string drawn(const std::string& script, const fs::path& file) {
  const std::string input =
      fmt::format("to_stdout = 1; {} = 1\n{}", file.extension().string().substr(1), script);
  const ProcessResult result = run_process({.command = {"gnuplot", "--default-settings"},
                                            .input = input,
                                            .timeout_s = 60,
                                            .max_output_bytes = 1 << 28});
  if (!result.succeeded())
    throw EnvironmentError(
        fmt::format("gnuplot could not draw {}: {}", file.string(), describe_ending(result)));
  write_file_atomically(file, result.out);
  return result.out;
}

// It holds the file's own name, so a copy that somebody restyles under another name is not taken for ours.
std::string mark_of(const std::string& name) {
  return "# " + name + ".gp is rewritten by 'gridfront report'; restyle a copy.";
}

// The names of the figures whose scripts bear the mark.
std::set<std::string> own_figures(const fs::path& folder) {
  std::set<std::string> names;
  if (!fs::is_directory(folder)) return names;
  for (const fs::directory_entry& file : fs::directory_iterator(folder)) {
    if (file.path().extension() != ".gp" || !file.is_regular_file()) continue;
    std::string line;
    std::getline(std::ifstream(file.path()), line);
    if (line.starts_with(mark_of(file.path().stem()))) names.insert(file.path().stem());
  }
  return names;
}

// Leaves `scripts` in place of the earlier report's, and no drawing but the PDFs that they would draw again.
void replace_scripts(const fs::path& folder, const std::map<std::string, std::string>& scripts) {
  for (const std::string& name : own_figures(folder)) {
    const bool is_current = scripts.contains(name) && scripts.at(name) == read_bytes(folder / (name + ".gp"));
    if (const std::string pdf = name + ".pdf"; !is_current && fs::exists(folder / pdf)) {
      fs::create_directory(folder / "outdated");
      fs::rename(folder / pdf, folder / "outdated" / pdf);
    }
    for (const char* ending : {".svg", ".gp"}) fs::remove(folder / (name + ending));
  }
  if (!scripts.empty()) fs::create_directories(folder);
  for (const auto& [name, script] : scripts) write_file_atomically(folder / (name + ".gp"), script);
}

}  // namespace

bool gnuplot_is_installed() {
  try {
    find_program("gnuplot");
    return true;
  } catch (const EnvironmentError&) {
    return false;
  }
}

void write_figure(const fs::path& file, const Drawing& drawing) {
  const std::string script = script_of(drawing, file.stem(), kTrueSize);
  const std::vector<std::string> endings{".pdf", ".svg", ".png", ".gp"};
  if (std::ranges::count(endings, file.extension().string()) == 0)
    throw unknown_name("file ending", file.extension().string(), endings);
  if (file.extension() == ".gp") return write_file_atomically(file, script);
  if (!gnuplot_is_installed()) throw EnvironmentError(std::string("to draw a figure, ") + kHowToGetGnuplot);
  drawn(script, file);
}

std::string draw_figures(const fs::path& folder, std::vector<FigureGroup>& groups, bool pdf) {
  std::set<std::string> with_pdf = own_figures(folder);
  std::erase_if(with_pdf, [&](const std::string& name) { return !fs::exists(folder / (name + ".pdf")); });
  std::map<std::string, std::string> scripts;
  std::vector<Figure*> figures;
  for (FigureGroup& group : groups) {
    for (Figure& figure : group.figures) {
      if (!figure.wanted && !with_pdf.contains(figure.name)) continue;
      const Drawing drawing = draw(figure.chart);
      figure.width = drawing.width;
      scripts[figure.name] = mark_of(figure.name) + '\n' + script_of(drawing, figure.name, kPageSize);
      figures.push_back(&figure);
    }
  }
  replace_scripts(folder, scripts);
  if (!figures.empty() && !gnuplot_is_installed())
    return std::string("no figures: ") + kHowToGetGnuplot + ", then run 'gridfront report' on the folder";
  try {
    for (Figure* figure : figures) {
      const std::string& name = figure->name;
      figure->svg = drawn(scripts[name], folder / (name + ".svg"));
      const fs::path file = folder / (name + ".pdf");
      if (pdf || (with_pdf.contains(name) && !fs::exists(file))) drawn(scripts[name], file);
    }
  } catch (const EnvironmentError& error) {
    return error.what();
  }
  return "";
}

void remove_figures(const fs::path& folder) {
  for (const std::string& name : own_figures(folder)) {
    for (const char* ending : {".svg", ".pdf", ".gp"}) fs::remove(folder / (name + ending));
  }
}

}  // namespace gridfront::bench::report
