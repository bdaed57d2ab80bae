// report.html: one page with no script and no link to anything outside it.
#pragma once

#include <optional>

#include "report/figures/figures.hpp"

namespace gridfront::bench::report {

// Figures that were not drawn are left out, and `figures_note` says why.
std::string report_page(const Folder& folder, const Analysis& analysis,
                        const std::vector<FigureGroup>& groups, const std::string& figures_note,
                        std::optional<double> fail_above_percent);

}  // namespace gridfront::bench::report
