// One colour and one marker per variant, the same in every figure.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "report/analysis_names.hpp"

namespace gridfront::bench::report {

struct Look {
  std::string colour = "#777777";
  int marker = 1;  // a gnuplot point type

  bool is_dark() const;
};

Look numbered_look(std::size_t number);  // a colour that comes again has a new marker

class Palette {
 public:
  // `known_variants` take the first colours whether they were measured or not, so that they keep them
  // from one study to the next.
  Palette(const Analysis& analysis, const std::vector<std::string>& known_variants);

  Look operator()(const ContenderId& who) const;  // grey for a reference row

 private:
  std::map<std::string, std::size_t> numbers_;
};

}  // namespace gridfront::bench::report
