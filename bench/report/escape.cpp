#include "report/escape.hpp"

#include <algorithm>
#include <boost/archive/iterators/base64_from_binary.hpp>
#include <boost/archive/iterators/transform_width.hpp>
#include <initializer_list>

namespace gridfront::bench::report {
namespace {

bool is_continuation(char c) { return (static_cast<unsigned char>(c) & 0xc0) == 0x80; }

struct Replacement {
  std::string_view from;
  std::string_view to;
};

std::string replaced(std::string_view text, std::initializer_list<Replacement> replacements) {
  const std::string clean = printable(text);
  std::string result;
  for (std::string_view rest = clean; !rest.empty();) {
    const auto* match = std::find_if(replacements.begin(), replacements.end(), [&](const Replacement& one) {
      return one.from.front() == rest.front() && rest.starts_with(one.from);
    });
    const bool found = match != replacements.end();
    result += found ? match->to : rest.substr(0, 1);
    rest.remove_prefix(found ? match->from.size() : 1);
  }
  return result;
}

std::size_t offset_of_character(std::string_view text, std::size_t index) {
  std::size_t offset = 0;
  for (; index > 0; --index) {
    for (++offset; offset < text.size() && is_continuation(text[offset]);) ++offset;
  }
  return offset;
}

// The bytes up to the first place where a long word may break: after a separator if there is one.
std::size_t unbreakable_length(std::string_view text) {
  constexpr std::size_t kShortestPiece = 10;
  constexpr std::size_t kLongestPiece = 20;
  std::size_t word = 0;
  for (std::size_t at = 1; at < text.size(); ++at) {
    if (is_continuation(text[at])) continue;
    const char last = text[at - 1];
    word = last == ' ' || text[at] == ' ' ? 0 : word + 1;
    const bool after_separator = std::string_view("_/,=").find(last) != std::string_view::npos;
    if (word >= (after_separator ? kShortestPiece : kLongestPiece)) return at;
  }
  return text.size();
}

}  // namespace

std::string html_text(std::string_view text) {
  return replaced(text, {{"&", "&amp;"}, {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}, {"'", "&#39;"}});
}

std::string markdown_text(std::string_view text) {
  return replaced(text, {{"\\", "\\\\"},
                         {"|", "\\|"},
                         {"`", "\\`"},
                         {"*", "\\*"},
                         {"_", "\\_"},
                         {"[", "\\["},
                         {"~", "\\~"},
                         {"$", "\\$"},
                         {"&", "&amp;"},
                         {"<", "&lt;"},
                         {">", "&gt;"}});
}

std::string latex_text(std::string_view text) {
  // At the start of a row, '[' and '*' would be taken as arguments of the "\\" before them.
  return replaced(text, {{"\\", "\\textbackslash{}"},
                         {"{", "\\{"},
                         {"}", "\\}"},
                         {"$", "\\$"},
                         {"&", "\\&"},
                         {"#", "\\#"},
                         {"%", "\\%"},
                         {"_", "\\_"},
                         {"^", "\\textasciicircum{}"},
                         {"~", "\\textasciitilde{}"},
                         {"<", "\\textless{}"},
                         {">", "\\textgreater{}"},
                         {"|", "\\textbar{}"},
                         {"`", "\\textasciigrave{}"},
                         {"[", "{[}"},
                         {"*", "{*}"},
                         {"--", "-{}-{}"},
                         {"×", "$\\times$"},
                         {"µ", "$\\mu$"},
                         {"–", "--"}});
}

std::string breakable_latex_text(std::string_view text) {
  const std::string clean = printable(text);
  std::string result;
  for (std::string_view rest = clean; !rest.empty();) {
    const std::size_t length = unbreakable_length(rest);
    result += latex_text(rest.substr(0, length));
    rest.remove_prefix(length);
    if (!rest.empty()) result += "\\allowbreak{}";
  }
  return result;
}

std::string gnuplot_string(std::string_view text) {
  // gnuplot misreads a doubled quote at the start of a string, so apostrophes become typographic ones.
  // Its SVG terminal passes on "&#x" as an entity, and "]]>", which XML bars; a zero-width space breaks both.
  return "'" + replaced(text, {{"'", "’"}, {"&#", "&\u200b#"}, {"]]>", "]]\u200b>"}}) + "'";
}

std::size_t character_count(std::string_view text) {
  return text.size() - static_cast<std::size_t>(std::count_if(text.begin(), text.end(), is_continuation));
}

std::string shortened(std::string_view text, std::size_t limit) {
  std::string clean = printable(text);
  const std::size_t count = character_count(clean);
  if (count <= limit) return clean;
  const std::size_t head = limit / 2;
  return clean.substr(0, offset_of_character(clean, head)) + "…" +
         clean.substr(offset_of_character(clean, count - (limit - head - 1)));
}

std::string base64(std::string_view bytes) {
  namespace iterators = boost::archive::iterators;
  using Digits = iterators::base64_from_binary<iterators::transform_width<const char*, 6, 8>>;
  const std::string digits(Digits(bytes.data()), Digits(bytes.data() + bytes.size()));
  return digits + std::string((3 - bytes.size() % 3) % 3, '=');
}

}  // namespace gridfront::bench::report
