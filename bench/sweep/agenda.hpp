// What is left to do in each round, given the rows that a folder holds: none, or those of a sweep that is
// being resumed or extended.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "study/plan.hpp"

namespace gridfront::bench {

// The row's columns that say who ran where, and no others.
Sample blank_row(const Input& input, const Contender& contender, int round, Sample measured = {});

class Agenda {
 public:
  // `run` is the one being written, and `rows` are of any run.
  Agenda(const std::vector<Sample>& rows, int run, std::string baseline);

  void add(const Sample& row);

  // Of `contenders`, who share a task, those that have no row yet. Rows of different runs are never paired,
  // so an earlier run's baseline runs again beside them, as does a variant beside another build's copy of it.
  std::vector<const Contender*> due(const Input& input, int round,
                                    const std::vector<const Contender*>& contenders) const;

  // A number that none of the round's turns has, so that no new turn is paired with one of a sweep that died.
  int first_free_turn(const Input& input, int round, const Contender& contender) const;

  // Who has timed out on this input, or on a smaller one of its series, need not be waited for again.
  std::optional<std::string> reason_to_skip(const Input& input, const Contender& contender) const;

 private:
  struct LoggedRound {
    std::map<std::string, int> last_run;  // by contender
    int first_free_turn = 0;
  };

  int run_;
  std::string baseline_;
  std::map<std::string, LoggedRound> rounds_;
  std::map<std::string, Shape> smallest_timeout_;  // by series and contender
  std::set<std::string> timeouts_;                 // by input and contender
};

}  // namespace gridfront::bench
