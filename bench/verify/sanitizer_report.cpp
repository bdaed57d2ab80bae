#include "verify/sanitizer_report.hpp"

#include <cstdlib>
#include <sstream>
#include <string_view>

#include "wording/text.hpp"

namespace gridfront::bench {
namespace {

std::string text_between(const std::string& text, std::string_view before, std::string_view after) {
  const std::size_t found = text.find(before);
  if (found == std::string::npos) return "";
  const std::size_t start = found + before.size();
  return text.substr(start, text.find(after, start) - start);
}

// A race on a std::vector is made in the library's header, but is mended in the code that called it.
bool is_users_line(const std::string& place) {
  const auto holds = [&](const char* part) { return place.find(part) != std::string::npos; };
  return holds(":") && !holds("/include/c++/") && !holds("/include/gridfront/") && !holds("sanitizer/") &&
         !holds("/compiler-rt/");
}

}  // namespace

std::string SanitizerReport::summary() const {
  return kind + (source_lines.empty() ? " (build with -g to see its source lines)"
                                      : " at " + join(source_lines, " and "));
}

std::string sanitizer_options() {
  const char* given = std::getenv("TSAN_OPTIONS");
  return std::string(given == nullptr ? "" : given) +
         R"( halt_on_error=1 exitcode=66 log_path=stderr color=never stack_trace_format="    #%n %S in %f")";
}

// The first two stacks are those of the accesses. Later ones tell where the memory and the threads came from.
std::optional<SanitizerReport> find_sanitizer_report(const std::string& errors) {
  constexpr std::string_view kOpening = "WARNING: ThreadSanitizer: ";
  const std::size_t start = errors.find(kOpening);
  if (start == std::string::npos) return std::nullopt;
  SanitizerReport report{.kind = text_between(errors, kOpening, " (pid="), .text = errors.substr(start)};
  std::istringstream lines(report.text);
  int stacks = 0;
  bool wants_line = false;
  for (std::string line; std::getline(lines, line);) {
    if (!line.starts_with("    #")) continue;
    if (line.starts_with("    #0 ")) wants_line = ++stacks <= 2;
    const std::string place = text_between(line.substr(line.find('#')), " ", " in ");
    if (!wants_line || !is_users_line(place)) continue;
    report.source_lines.push_back(place);
    wants_line = false;
  }
  return report;
}

}  // namespace gridfront::bench
