// What `verify` tests: a whole program, or a variant of any build. Both are judged as a sweep judges them.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "study/contenders.hpp"
#include "verify/cases.hpp"

namespace gridfront::bench {

enum class Symptom { none, declined, wrong_answer, wrong_field, crash, race, hang };

// What came of one try at one grid.
struct Attempt {
  Symptom symptom = Symptom::none;
  std::string actual;  // what the subject gave or did, where that is wrong
  double seconds = 0;  // of its longest solve
  bool several_threads = false;

  // Of a race: ThreadSanitizer's report, and "mine.cpp:42" for each of the two accesses.
  std::string report;
  std::vector<std::string> source_lines;

  bool failed() const { return symptom != Symptom::none && symptom != Symptom::declined; }
};

class Subject {
 public:
  virtual ~Subject() = default;

  // No reply within `limit_s` is a `hang`, though the subject may only be slow.
  virtual Attempt attempt(const Instance& instance, const VariantSetup& setup, double limit_s) = 0;

  // Ends any process that is kept between attempts. This too can fail, as when a sanitizer reports a leak.
  virtual Attempt rest() { return {}; }
};

// A program that reads the judge's format and prints the judge's number. It is started for each attempt.
std::unique_ptr<Subject> command_subject(std::vector<std::string> command);

// A variant that `build` offers, on each of its tasks, in a worker that lasts until it crashes or hangs.
std::unique_ptr<Subject> variant_subject(const std::vector<std::string>& build, const Variant& variant,
                                         int threads);

// `build` is a command, or is empty for this program. Throws InputError where it does not answer as a worker.
BuildOffer offer_of(const std::vector<std::string>& build);

}  // namespace gridfront::bench
