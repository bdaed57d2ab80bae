#include "report/palette.hpp"

#include <array>

namespace gridfront::bench::analysis {
namespace {

// Paul Tol's "muted" scheme and then colours of Okabe and Ito, both made for colour-blind readers.
constexpr std::array kColours{"#882255", "#332288", "#88CCEE", "#AA4499", "#DDCC77", "#117733", "#44AA99",
                              "#999933", "#CC6677", "#E69F00", "#000000", "#0072B2", "#D55E00"};

// Their number shares no factor with that of the colours, so a colour that comes again has a new marker.
constexpr std::array kMarkers{7, 5, 9, 11, 13, 15};

}  // namespace

bool Look::is_dark() const {
  const auto channel = [&](std::size_t at) { return std::stoi(colour.substr(at, 2), nullptr, 16); };
  return 0.299 * channel(1) + 0.587 * channel(3) + 0.114 * channel(5) < 130;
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
  if (numbers_.size() <= kColours.size()) return;

  // Colours are short, so the variants that are absent give theirs up to those beyond the last.
  std::vector<bool> taken(numbers_.size());
  for (const std::string& name : measured) taken[numbers_[name]] = true;
  std::size_t spare = 0;
  for (const std::string& name : measured) {
    while (spare < kColours.size() && taken[spare]) ++spare;
    if (numbers_[name] >= kColours.size() && spare < kColours.size()) numbers_[name] = spare++;
  }
}

Look Palette::operator()(const Contender& who) const {
  if (who.kind == Kind::reference) return {};
  const std::size_t number = numbers_.at(who.variant);
  return {kColours[number % kColours.size()], kMarkers[number % kMarkers.size()]};
}

}  // namespace gridfront::bench::analysis
