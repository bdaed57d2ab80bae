// Which of a folder's claims hold in a later run.
#include "analysis/claims.hpp"

#include <fmt/format.h>

#include "report/numbers.hpp"
#include "report/tables/records.hpp"
#include "report/tables/views.hpp"
#include "wording/text.hpp"

namespace gridfront::bench::report {
namespace {

std::string scope_of(const Claim& claim) {
  if (claim.shape) return claim.workload.label() + ", " + size_label(*claim.shape);
  return fmt::format("{}, {}, overall", name_of(claim.workload.kernel), name_of(claim.workload.task));
}

TableRow claim_row(const Claim& claim) {
  return {{"outcome", std::string(name_of(claim.outcome))},
          {"case", scope_of(claim)},
          {"speed-up of", claim.subject.label()},
          {"over", claim.other.label()},
          {"old", factor_text(claim.before.ratio)},
          {"new", factor_text(ratio_of(claim.now))},
          {"note", claim.reason, Align::remark}};
}

Json claim_record(const Claim& claim) {
  return record_of({{"claim", claim.kind},
                    {"outcome", claim.outcome},
                    {"kernel", claim.workload.kernel},
                    {"task", claim.workload.task},
                    {"workload", claim.workload.shown()},
                    {"params", claim.workload.params},
                    {"rows", claim.shape ? Json(claim.shape->rows) : Json()},
                    {"cols", claim.shape ? Json(claim.shape->cols) : Json()},
                    {"variant", claim.subject.shown()},
                    {"threads", claim.subject.threads},
                    {"ranks", claim.subject.ranks},
                    {"over", claim.other.shown()},
                    {"over_threads", claim.other.threads},
                    {"over_ranks", claim.other.ranks},
                    {"old_speedup", std::optional(claim.before.ratio)},
                    {"new_speedup", ratio_of(claim.now)},
                    {"note", claim.reason}});
}

std::string claims_sentence(const Claims& claims) {
  if (claims.all.empty()) return "The old folder makes no claim: it has no two variants with enough samples.";
  std::vector<std::string> others;
  if (const auto count = claims.count(ClaimOutcome::reversed))
    others.push_back(fmt::format("{} reversed", count));
  if (const auto count = claims.count(ClaimOutcome::shifted))
    others.push_back(fmt::format("{} shifted (the tolerance is {:g}%)", count, claims.tolerance_percent));
  if (const auto count = claims.count(ClaimOutcome::not_testable))
    others.push_back(fmt::format("{} not testable here", count));
  const std::int64_t held = claims.count(ClaimOutcome::held);
  return fmt::format("{} of {} {}{}{}.", held, counted(claims.all.size(), "claim"),
                     held == 1 || claims.all.size() == 1 ? "holds" : "hold", others.empty() ? "" : "; ",
                     listed(others));
}

}  // namespace

std::string claims_as(const Claims& claims, OutputFormat format) {
  Records records{claim_record({})};
  for (const Claim& claim : claims.all) records.rows.push_back(claim_record(claim));
  std::vector<TableRow> open;
  for (const ClaimOutcome outcome :
       {ClaimOutcome::reversed, ClaimOutcome::shifted, ClaimOutcome::not_testable}) {
    for (const Claim& claim : claims.all) {
      if (claim.outcome == outcome) open.push_back(claim_row(claim));
    }
  }
  // As the table's title, the sentence comes first.
  const std::string sentence = claims_sentence(claims);
  Document document{.sentences = {sentence}};
  if (!open.empty()) document = {{table_of(sentence, open, "claims")}};
  return formatted(format, document, records,
                   {{"findings", Sentences{sentence}},
                    {"tolerance", claims.tolerance_percent},
                    {"claims", claims.all.size()},
                    {"held", claims.count(ClaimOutcome::held)},
                    {"shifted", claims.count(ClaimOutcome::shifted)},
                    {"reversed", claims.count(ClaimOutcome::reversed)},
                    {"not_testable", claims.count(ClaimOutcome::not_testable)},
                    {"warnings", claims.warnings}});
}

}  // namespace gridfront::bench::report
