// What `verify` concludes of one program or variant, as text and as JSON.
#pragma once

#include <filesystem>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <vector>

#include "verify/verify.hpp"

namespace gridfront::bench {

struct Verification {
  std::vector<std::string>
      command;                     // of the whole program, or of the variant's build unless that is this one
  std::optional<Variant> variant;  // empty for a whole program
  int threads = 1;
  bool has_thread_sanitizer = false;
  VerifyOutcome outcome;

  // Where there is a finding.
  std::filesystem::path saved_input;
  std::filesystem::path saved_report;  // ThreadSanitizer's
  std::string repeat_command;
  std::string shrink_command;  // empty where more shrinking would not help

  // With the knobs that `setup` sets.
  std::string name(const VariantSetup& setup = {}) const;

  // The reasons why it has not passed, though nothing wrong was found.
  std::vector<std::string> doubts() const;
};

std::string verdict_text(const Verification& verification);
nlohmann::ordered_json verdict_json(const Verification& verification);

}  // namespace gridfront::bench
