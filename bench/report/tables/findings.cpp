// What a sweep found, in a few plain sentences.
#include <fmt/format.h>

#include <algorithm>

#include "report/numbers.hpp"
#include "report/tables/views.hpp"
#include "wording/text.hpp"

namespace gridfront::bench::report {
namespace {

void add_failures(const Analysis& analysis, Sentences& sentences) {
  for (const auto& [status, verb] :
       {std::pair(Status::wrong, "Wrong results came from"), std::pair(Status::crashed, "Crashes ended"),
        std::pair(Status::timeout, "The time limit stopped")}) {
    std::map<std::string, std::set<const Case*>> failed;
    for (const auto& [ranked, entry] : rows_of(analysis.cases)) {
      if (entry->status == status) failed[entry->who.shown()].insert(ranked);
    }
    std::vector<std::string> parts;
    for (const auto& [variant, cases] : failed) {
      parts.push_back(variant + (cases.size() == 1 ? " on " + (*cases.begin())->label()
                                                   : " in " + counted(cases.size(), "case")));
    }
    if (!parts.empty()) sentences.push_back(fmt::format("{} {}.", verb, first_few(parts)));
  }
}

void add_leaders(const Analysis& analysis, Sentences& sentences) {
  for (const OverallRanking& ranking : analysis.overall) sentences.push_back(overall_verdict(ranking));
  const auto too_few = std::count_if(analysis.cases.begin(), analysis.cases.end(), [](const Case& ranked) {
    return ranked.entries.front().standing == Standing::too_few;
  });
  if (too_few > 0)
    sentences.push_back("There are too few samples for a verdict in " + counted(too_few, "case") + '.');
}

void add_builds(const Analysis& analysis, Sentences& sentences) {
  for (const Comparison& comparison : analysis.builds) {
    std::map<std::string, std::size_t> counts;
    std::size_t timed = 0;
    for (const Change& change : comparison.changes) {
      if (!change.old_seconds || !change.new_seconds) continue;
      ++counts[change.verdict];
      ++timed;
    }
    std::vector<std::string> parts;
    for (const auto& [verdict, count] : counts) parts.push_back(fmt::format("{} in {}", verdict, count));
    if (timed == 0) continue;
    sentences.push_back(fmt::format("Against the build {}, variant by variant, the verdict is {} of {}.",
                                    comparison.build, listed(parts), counted(timed, "comparison")));
  }
}

void add_precision(const Analysis& analysis, Sentences& sentences) {
  std::map<Need, std::size_t> needs;
  std::size_t asked = 0;
  for (const Case& ranked : analysis.cases) {
    if (!ranked.precision) continue;
    ++asked;
    ++needs[ranked.precision->need];
  }
  if (asked == 0) return;
  std::string sentence =
      fmt::format("The intervals reached ±{:g}% in {} of {}", *analysis.environment.precision,
                  needs[Need::nothing], counted(asked, "case"));
  if (needs[Need::less_drift] > 0)
    sentence += fmt::format("; in {}, only drift keeps them wider", needs[Need::less_drift]);
  if (needs[Need::rounds] + needs[Need::seeds] > 0)
    sentence +=
        analysis.environment.is_unfinished ? "; the sweep was stopped" : "; the rest need a larger budget";
  sentences.push_back(sentence + '.');
}

void add_crossovers(const Analysis& analysis, Sentences& sentences) {
  std::vector<Series> crossing = analysis.series();
  std::erase_if(crossing, [](const Series& series) {
    return series.front().workload.grows_with_workers() || !lead_changes(series.front(), series.back());
  });
  if (crossing.empty()) return;
  const Case& small = crossing.front().front();
  const Case& large = crossing.front().back();
  sentences.push_back(
      fmt::format("The lead changes with size on {}: on {}, it passes from {} at {} to {} at {}.",
                  counted(crossing.size(), "workload"), small.workload.label(), small.entries.front().label(),
                  size_label(small.shape), large.entries.front().label(), size_label(large.shape)));
}

// "On 4 threads, `what` is 80% for a and 62% for b, ...", from each workload's largest grid.
void add_efficiency(const Analysis& analysis, const char* what,
                    std::optional<Range> (*efficiency_of)(const Entry&), Sentences& sentences) {
  std::map<ContenderId, std::vector<double>> efficiencies;
  std::int64_t most_workers = 0;
  for (const Series& series : analysis.series()) {
    for (const Entry& entry : series.back().entries) {
      if (!efficiency_of(entry) || entry.who.kind == Kind::reference || entry.who.workers() == 1 ||
          entry.workers_used() != entry.who.workers())
        continue;
      efficiencies[entry.who].push_back(efficiency_of(entry)->value);
      most_workers = std::max(most_workers, entry.who.workers());
    }
  }
  std::vector<std::string> parts;
  for (const auto& [who, values] : efficiencies) {
    if (who.workers() == most_workers) parts.push_back(percent_text(median(values)) + " for " + who.shown());
  }
  if (parts.empty()) return;
  sentences.push_back(fmt::format("On {} threads, {} is {} (the median over each workload's largest grid).",
                                  most_workers, what, listed(parts)));
}

void add_scaling(const Analysis& analysis, Sentences& sentences) {
  add_efficiency(
      analysis, "parallel efficiency", [](const Entry& entry) { return entry.efficiency(); }, sentences);
  add_efficiency(
      analysis, "weak efficiency", [](const Entry& entry) { return entry.weak_efficiency; }, sentences);
}

void add_growth(const Analysis& analysis, Sentences& sentences) {
  constexpr double kClearlyAboveLinear = 1.2;  // caches alone add about a tenth
  std::map<std::string, double> steepest;
  for (const auto& [ranked, entry] : rows_of(analysis.cases)) {
    const auto& fit = entry->growth;
    if (!fit || !fit->has_error() || fit->p_above(kClearlyAboveLinear) >= kSignificance) continue;
    steepest[entry->who.shown()] = std::max(steepest[entry->who.shown()], fit->value);
  }
  std::vector<std::string> parts;
  for (const auto& [variant, exponent] : steepest)
    parts.push_back(fmt::format("{} (exponent up to {:.2f})", variant, exponent));
  if (!parts.empty())
    sentences.push_back("Time grows faster than the number of cells for " + listed(parts) + '.');
}

}  // namespace

std::vector<std::string> findings_of(const Analysis& analysis) {
  std::set<std::string> variants;
  std::size_t timed = 0;
  for (const auto& [ranked, entry] : rows_of(analysis.cases)) {
    if (entry->who.kind != Kind::reference) variants.insert(entry->who.variant);
    timed += entry->ok() ? static_cast<std::size_t>(entry->rows) : 0;
  }
  Sentences sentences{fmt::format("The study ran {} on {} (a case is a workload at one size) and took {}.",
                                  counted(variants.size(), "variant"), counted(analysis.cases.size(), "case"),
                                  counted(timed, "timed sample"))};
  for (const auto add :
       {add_leaders, add_builds, add_precision, add_crossovers, add_scaling, add_growth, add_failures})
    add(analysis, sentences);
  return sentences;
}

}  // namespace gridfront::bench::report
