// A user's text, made safe for each place that it is written to. CSV is in results/csv.hpp.
#pragma once

#include <string>
#include <string_view>

#include "io/text_file.hpp"

namespace gridfront::bench::report {

// Each starts from printable(), which gives valid UTF-8 with no control characters.
std::string html_text(std::string_view text);  // also for a quoted attribute
std::string markdown_text(std::string_view text);
std::string latex_text(std::string_view text);
std::string breakable_latex_text(std::string_view text);  // a line may also end inside a long word

// A whole string literal, in which gnuplot runs no backticks and expands no macros.
std::string gnuplot_string(std::string_view text);

std::size_t character_count(std::string_view text);

// At most `limit` characters, with an ellipsis in the middle where some were cut.
std::string shortened(std::string_view text, std::size_t limit);

std::string base64(std::string_view bytes);

}  // namespace gridfront::bench::report
