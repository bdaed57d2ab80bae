#include "report/figures/palette.hpp"

#include <array>

namespace gridfront::bench::report {
namespace {

struct Swatch {
  const char* colour;
  int marker;
};

// Paul Tol's "muted" scheme, colours of Okabe and Ito, and three more that stay apart from those under
// simulated red-green blindness. No sixteen colours are all far apart, so those that come close have
// different markers.
constexpr std::array<Swatch, 16> kSwatches{{{"#882255", 7},
                                            {"#6699CC", 4},
                                            {"#88CCEE", 9},
                                            {"#AA4499", 11},
                                            {"#DDCC77", 13},
                                            {"#117733", 15},
                                            {"#44AA99", 6},
                                            {"#999933", 10},
                                            {"#CC6677", 12},
                                            {"#000000", 2},
                                            {"#332288", 5},
                                            {"#E69F00", 8},
                                            {"#D55E00", 9},
                                            {"#0072B2", 13},
                                            {"#42150A", 3},
                                            {"#90C987", 5}}};

}  // namespace

bool Look::is_dark() const {
  const auto channel = [&](std::size_t at) { return std::stoi(colour.substr(at, 2), nullptr, 16); };
  return 0.299 * channel(1) + 0.587 * channel(3) + 0.114 * channel(5) < 130;
}

Look numbered_look(std::size_t number) {
  const std::size_t lap = number / kSwatches.size();
  return {kSwatches[number % kSwatches.size()].colour, kSwatches[(number + lap) % kSwatches.size()].marker};
}

Palette::Palette(const Analysis& analysis, const std::vector<std::string>& known_variants) {
  std::set<std::string> measured;
  for (const Case& ranked : analysis.cases) {
    for (const Entry& entry : ranked.entries) {
      if (entry.who.kind != Kind::reference) measured.insert(entry.who.variant);
    }
  }
  const auto number = [&](const auto& names) {
    for (const std::string& name : names) numbers_.emplace(name, numbers_.size());
  };
  number(known_variants);
  number(measured);
  if (numbers_.size() <= kSwatches.size()) return;

  // Colours are short, so the variants that are absent give theirs up to those beyond the last.
  std::vector<bool> taken(numbers_.size());
  for (const std::string& name : measured) taken[numbers_[name]] = true;
  std::size_t spare = 0;
  for (const std::string& name : measured) {
    while (spare < kSwatches.size() && taken[spare]) ++spare;
    if (numbers_[name] >= kSwatches.size() && spare < kSwatches.size()) numbers_[name] = spare++;
  }
}

Look Palette::operator()(const ContenderId& who) const {
  return who.kind == Kind::reference ? Look{} : numbered_look(numbers_.at(who.variant));
}

}  // namespace gridfront::bench::report
