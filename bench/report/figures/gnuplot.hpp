// Has gnuplot draw charts, and keeps a result folder's figures in step with its samples.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "report/figures/figures.hpp"

namespace gridfront::bench::report {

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
