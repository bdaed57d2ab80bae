// ThreadSanitizer's report, from the standard error of a program that is built with it.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace gridfront::bench {

struct SanitizerReport {
  std::string kind;                       // "data race"
  std::vector<std::string> source_lines;  // "mine.cpp:42", for each of the two accesses
  std::string text;                       // all of it

  std::string summary() const;
};

// The user's TSAN_OPTIONS, and then: stop at the first report, and print it as the function below expects.
std::string sanitizer_options();

std::optional<SanitizerReport> find_sanitizer_report(const std::string& errors);

}  // namespace gridfront::bench
