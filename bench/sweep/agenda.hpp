// What a sweep has left to measure. It all follows from the rows that the folder holds, so a resumed or
// extended sweep goes on as the first would have.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "analysis/ids.hpp"
#include "study/plan.hpp"

namespace gridfront::bench {

// The row's columns that say who ran where, and no others.
Sample blank_row(const Input& input, const Contender& contender, int round, Sample measured = {});

// One meeting of the contenders of a task on one input.
struct RoundId {
  analysis::WorkloadId workload;
  Shape shape;
  std::optional<std::uint64_t> seed;
  int number = 1;

  bool operator<(const RoundId& other) const {
    return std::tie(number, seed, shape.rows, shape.cols, workload) <
           std::tie(other.number, other.seed, other.shape.rows, other.shape.cols, other.workload);
  }
};

// What tells a row from the others of its run.
struct RowId {
  RoundId round;
  analysis::ContenderId who;

  static RowId of(const Sample& row);
  bool operator<(const RowId& other) const { return std::tie(round, who) < std::tie(other.round, other.who); }
};

class Agenda {
 public:
  // `run` is the one being written.
  explicit Agenda(int run = 1) : run_(run) {}

  int run() const { return run_; }

  // Takes a row of any run. Returns whether it is the first with its id.
  bool add(const Sample& row);

  // Of `contenders`, who share a task, those that have no row yet. Rows of different runs are never paired,
  // so an earlier run's baseline runs again beside them, as does a variant beside another build's copy of it.
  std::vector<const Contender*> due(const Input& input, int round,
                                    const std::vector<const Contender*>& contenders) const;

  // A number that none of the round's turns has, so that no new turn is paired with one of a sweep that died.
  int first_free_turn(const Input& input, int round, const Contender& contender) const;

  // Who has timed out on this input, or on a smaller one of its series, need not be waited for again.
  std::optional<std::string> reason_to_skip(const Input& input, const Contender& contender) const;

 private:
  enum class Measured { never, in_an_earlier_run, in_this_run };

  Measured when_measured(const Input& input, int round, const Contender& contender) const;

  int run_;
  std::map<RowId, int> last_run_;
  std::map<RoundId, int> first_free_turn_;
  std::vector<RowId> timeouts_;
};

// The seeds and rounds of one case, which grow under a study's `precision`.
struct CaseExtent {
  std::vector<Input> inputs;
  int rounds = 0;  // on each input

  // Those of `rows` that are of this case.
  std::vector<Sample> rows_among(const std::vector<Sample>& rows) const;

  // Takes in the seeds and rounds that an earlier sweep had begun.
  void cover(const std::vector<Sample>& its_rows);

  // Adds half as many seeds or rounds again, whichever the intervals want, or as many as the budget has room
  // for. False where they are narrow enough or it has room for none.
  bool grow(const std::vector<Sample>& its_rows, const Study& study, const std::string& baseline);
};

// As the study lists them.
std::vector<CaseExtent> planned_cases(const Plan& plan);

}  // namespace gridfront::bench
