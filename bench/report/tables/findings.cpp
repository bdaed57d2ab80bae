// What a sweep found, in a few plain sentences.
#include <fmt/format.h>

#include <algorithm>

#include "analysis/warnings.hpp"
#include "report/numbers.hpp"
#include "report/tables/views.hpp"
#include "wording/text.hpp"

namespace gridfront::bench::report {
namespace {

using Cases = std::vector<const Case*>;

// "a, b and c"
std::string listed(const std::vector<std::string>& parts) {
  if (parts.size() < 2) return join(parts, "");
  return join({parts.begin(), parts.end() - 1}, ", ") + " and " + parts.back();
}

void add_failures(const Analysis& analysis, Sentences& sentences) {
  for (const auto& [status, verb] :
       {std::pair(Status::wrong, "Wrong results came from"), std::pair(Status::crashed, "Crashes ended"),
        std::pair(Status::timeout, "The time limit stopped")}) {
    std::map<std::string, Cases> failed;
    for (const Case& ranked : analysis.cases) {
      for (const Entry& entry : ranked.entries) {
        if (entry.status != status) continue;
        Cases& cases = failed[entry.who.variant];
        if (cases.empty() || cases.back() != &ranked) cases.push_back(&ranked);
      }
    }
    std::vector<std::string> parts;
    for (const auto& [variant, cases] : failed) {
      parts.push_back(variant + (cases.size() == 1 ? " on " + cases.front()->label()
                                                   : " in " + counted(cases.size(), "case")));
    }
    if (!parts.empty()) sentences.push_back(fmt::format("{} {}.", verb, first_few(parts)));
  }
}

// How one entrant fared in the cases that have a verdict.
struct TrackRecord {
  std::size_t wins = 0;
  std::size_t close_ties = 0;
  std::size_t open_leads = 0;  // it ranks first, but the data leave open whether it is the fastest
  std::size_t first_places = 0;
  std::vector<double> log_speed_ups;  // without degenerate cases, as in the overall ranking
  bool is_ahead_of_baseline = false;  // significantly, in one of those cases at least

  std::size_t leads() const { return wins + close_ties + open_leads; }

  void add(const Entry& entry, bool degenerate) {
    const bool close = entry.tie_within && *entry.tie_within <= kCloseTie;
    wins += entry.standing == Standing::winner ? 1 : 0;
    close_ties += close ? 1 : 0;
    open_leads += entry.rank == 1 && entry.tie_within && !close ? 1 : 0;
    first_places += entry.rank == 1 ? 1 : 0;
    if (degenerate || !entry.over_baseline || entry.over_baseline->verdict == Verdict::itself) return;
    log_speed_ups.push_back(entry.over_baseline->log_ratio.value);
    is_ahead_of_baseline |= entry.over_baseline->verdict == Verdict::faster;
  }
};

std::string speed_clause(const TrackRecord& record, const std::string& baseline) {
  const std::vector<double>& logs = record.log_speed_ups;
  if (logs.empty()) return "";
  const std::string clause =
      fmt::format(" It {} at {} the speed of {}", record.is_ahead_of_baseline ? "runs" : "seems to run",
                  factor_text(std::exp(mean(logs))), baseline);
  if (logs.size() == 1) return clause + '.';
  const auto [least, most] = std::minmax_element(logs.begin(), logs.end());
  return fmt::format("{} (a geometric mean; from {} to {}).", clause, factor_text(std::exp(*least)),
                     factor_text(std::exp(*most)));
}

std::string record_text(const TrackRecord& record, std::size_t cases) {
  if (record.wins == 0 && record.first_places == cases) {
    return fmt::format(
        "ranks first in {}, but {}.", cases == 1 ? "the one case" : fmt::format("all {} cases", cases),
        record.open_leads > 0 ? "the data are too few to call it the winner" : "others tie with it");
  }
  std::vector<std::string> parts;
  if (record.wins > 0) parts.push_back(fmt::format("is the fastest in {}", record.wins));
  if (record.close_ties > 0) parts.push_back(fmt::format("ties for the lead in {}", record.close_ties));
  if (record.open_leads > 0) parts.push_back(fmt::format("has an unproven lead in {}", record.open_leads));
  return fmt::format("{}{} of {}.", record.leads() < cases ? "leads most often: it " : "", listed(parts),
                     counted(cases, "case"));
}

// `cases` share a kernel and a task.
std::string leader_sentence(const Cases& cases, const std::string& baseline) {
  std::map<ContenderId, TrackRecord> records;
  std::size_t judged = 0;
  for (const Case* ranked : cases) {
    const Standing top = ranked->entries.front().standing;
    if (!ranked->entries.front().who.in_process() || (top != Standing::winner && top != Standing::tie))
      continue;
    ++judged;
    const bool degenerate = degenerate_input(*ranked).has_value();
    for (const Entry& entry : ranked->entries) {
      if (entry.who.in_process()) records[entry.who].add(entry, degenerate);
    }
  }
  if (judged == 0) return "";
  const auto& [who, best] =
      *std::max_element(records.begin(), records.end(), [](const auto& a, const auto& b) {
        return std::pair(a.second.leads(), a.second.first_places) <
               std::pair(b.second.leads(), b.second.first_places);
      });
  const WorkloadId& workload = cases.front()->workload;
  const std::string subject =
      fmt::format("For {}, task {},", name_of(workload.kernel), name_of(workload.task));
  const bool baseline_keeps_up = std::any_of(records.begin(), records.end(), [&](const auto& record) {
    return record.first.variant == baseline && record.second.close_ties == judged;
  });
  const bool another_is_always_first = judged > 1 && best.first_places == judged && who.variant != baseline;
  if (baseline_keeps_up && !another_is_always_first)
    return subject + " there is no winner: " + baseline + " ties for the lead throughout.";
  return fmt::format("{} {} {}{}", subject, who.label(), record_text(best, judged),
                     speed_clause(best, baseline));
}

void add_leaders(const Analysis& analysis, Sentences& sentences) {
  std::map<WorkloadId, Cases> groups;  // by kernel and task alone
  std::size_t too_few = 0;
  for (const Case& ranked : analysis.cases) {
    groups[{ranked.workload.kernel, ranked.workload.task}].push_back(&ranked);
    too_few += ranked.entries.front().standing == Standing::too_few ? 1 : 0;
  }
  for (const auto& [key, cases] : groups) {
    const std::string sentence = leader_sentence(cases, analysis.baseline);
    if (!sentence.empty()) sentences.push_back(sentence);
  }
  if (too_few > 0)
    sentences.push_back("There are too few samples for a verdict in " + counted(too_few, "case") + '.');
}

std::string build_sentence(const std::string& build, const std::vector<SpeedUp>& speed_ups) {
  std::map<std::string, std::size_t> counts;
  for (const SpeedUp& speed_up : speed_ups) {
    const bool close = speed_up.tie_within() && *speed_up.tie_within() <= kCloseTie;
    const bool differs = speed_up.verdict == Verdict::faster || speed_up.verdict == Verdict::slower;
    ++counts[differs ? std::string(name_of(speed_up.verdict)) : close ? "level" : "undecided"];
  }
  std::vector<std::string> parts;
  for (const auto& [outcome, count] : counts) parts.push_back(fmt::format("{} in {}", outcome, count));
  return fmt::format("Against the build {}, variant by variant, this one is {} of {}.", build, listed(parts),
                     counted(speed_ups.size(), "comparison"));
}

void add_builds(const Analysis& analysis, Sentences& sentences) {
  std::map<std::string, std::vector<SpeedUp>> by_build;
  for (const Case& ranked : analysis.cases) {
    for (const Entry& entry : ranked.entries) {
      if (entry.of_this_build) by_build[entry.who.build()].push_back(*entry.of_this_build);
    }
  }
  for (const auto& [build, speed_ups] : by_build) sentences.push_back(build_sentence(build, speed_ups));
}

void add_precision(const Analysis& analysis, Sentences& sentences) {
  std::size_t asked = 0;
  std::size_t reached = 0;
  for (const Case& ranked : analysis.cases) {
    asked += ranked.precision ? 1 : 0;
    reached += ranked.precision && ranked.precision->need == Need::nothing ? 1 : 0;
  }
  if (asked == 0) return;
  const char* const of_the_rest =
      analysis.environment.is_unfinished ? "; the sweep was stopped" : "; the rest need a larger budget";
  sentences.push_back(fmt::format("The intervals reached ±{:g}% in {} of {}{}.",
                                  *analysis.environment.precision, reached, counted(asked, "case"),
                                  reached < asked ? of_the_rest : ""));
}

void add_crossovers(const Analysis& analysis, Sentences& sentences) {
  std::vector<Series> crossing = analysis.series();
  std::erase_if(crossing, [](const Series& series) {
    return series.front().workload.grows_with_workers() || !lead_changes(series.front(), series.back());
  });
  if (crossing.empty()) return;
  const Case& small = crossing.front().front();
  const Case& large = crossing.front().back();
  sentences.push_back(fmt::format(
      "The lead changes with size on {}: on {}, it passes from {} at {} to {} at {}.",
      counted(crossing.size(), "workload"), small.workload.label(), leaders_of(small).front()->who.label(),
      size_label(small.shape), leaders_of(large).front()->who.label(), size_label(large.shape)));
}

// "On 4 threads, `what` is 80% for a and 62% for b, ...", from each workload's largest grid.
void add_efficiency(const Analysis& analysis, const char* what,
                    std::optional<Range> (*efficiency_of)(const Entry&), Sentences& sentences) {
  std::map<ContenderId, std::vector<double>> efficiencies;
  std::int64_t most_workers = 0;
  for (const Series& series : analysis.series()) {
    for (const Entry& entry : series.back().entries) {
      if (!efficiency_of(entry) || !entry.who.in_process() || entry.who.workers() == 1) continue;
      efficiencies[entry.who].push_back(efficiency_of(entry)->value);
      most_workers = std::max(most_workers, entry.who.workers());
    }
  }
  std::vector<std::string> parts;
  for (const auto& [who, values] : efficiencies) {
    if (who.workers() == most_workers) parts.push_back(percent_text(median(values)) + " for " + who.variant);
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
  for (const Case& ranked : analysis.cases) {
    for (const Entry& entry : ranked.entries) {
      const auto& fit = entry.growth;
      if (!fit || !fit->has_error() || fit->p_above(kClearlyAboveLinear) >= kSignificance) continue;
      steepest[entry.who.variant] = std::max(steepest[entry.who.variant], fit->value);
    }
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
  for (const Case& ranked : analysis.cases) {
    for (const Entry& entry : ranked.entries) {
      if (entry.who.kind != Kind::reference) variants.insert(entry.who.variant);
      timed += entry.ok() ? static_cast<std::size_t>(entry.rows) : 0;
    }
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
