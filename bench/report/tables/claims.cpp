// Which of a folder's claims hold in a later run.
#include "analysis/claims.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

#include "report/numbers.hpp"
#include "report/tables/columns.hpp"
#include "report/tables/views.hpp"
#include "wording/text.hpp"

namespace gridfront::bench::report {
namespace {

std::string scope_of(const Claim& claim) {
  if (claim.shape) return claim.workload.label() + ", " + size_label(*claim.shape);
  return fmt::format("{}, {}, overall", name_of(claim.workload.kernel), name_of(claim.workload.task));
}

std::optional<Range> new_figure(const Claim& claim) {
  return claim.now ? std::optional(claim.now->ratio) : std::nullopt;
}

const std::vector<Column<Claims, Claim>> kClaimColumns{
    {"outcome", [](const Claim& c) { return std::string(name_of(c.outcome)); }},
    {"case", scope_of},
    {"speed-up of", [](const Claim& c) { return c.subject.label(); }},
    {"over", [](const Claim& c) { return c.other.label(); }},
    {"old", [](const Claim& c) { return factor_text(c.before.ratio); }},
    {"new", [](const Claim& c) { return c.now ? factor_text(c.now->ratio) : ""; }},
    {"note", &Claim::reason, Align::remark},
};

const std::vector<Field<Claims, Claim>> kClaimFields{
    {"claim", &Claim::kind},
    {"outcome", &Claim::outcome},
    {"kernel", [](const Claim& c) { return c.workload.kernel; }},
    {"task", [](const Claim& c) { return c.workload.task; }},
    {"workload", [](const Claim& c) { return c.workload.shown(); }},
    {"params", [](const Claim& c) { return c.workload.params; }},
    {"rows", [](const Claim& c) { return c.shape ? Json(c.shape->rows) : Json(); }},
    {"cols", [](const Claim& c) { return c.shape ? Json(c.shape->cols) : Json(); }},
    {"variant", [](const Claim& c) { return c.subject.shown(); }},
    {"threads", [](const Claim& c) { return c.subject.threads; }},
    {"ranks", [](const Claim& c) { return c.subject.ranks; }},
    {"over", [](const Claim& c) { return c.other.shown(); }},
    {"over_threads", [](const Claim& c) { return c.other.threads; }},
    {"over_ranks", [](const Claim& c) { return c.other.ranks; }},
    {"old_speedup", [](const Claim& c) { return std::optional(c.before.ratio); }},
    {"new_speedup", new_figure},
    {"note", &Claim::reason},
};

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
  Rows<Claims, Claim> all;
  for (const Claim& claim : claims.all) all.emplace_back(&claims, &claim);
  Rows<Claims, Claim> open;
  for (const ClaimOutcome outcome :
       {ClaimOutcome::reversed, ClaimOutcome::shifted, ClaimOutcome::not_testable}) {
    std::copy_if(all.begin(), all.end(), std::back_inserter(open),
                 [&](const auto& row) { return row.second->outcome == outcome; });
  }
  // As the table's title, the sentence comes first.
  const std::string sentence = claims_sentence(claims);
  Document document{.sentences = {sentence}};
  if (!open.empty()) {
    document = {{table_of(sentence, kClaimColumns, open)}};
    document.tables.front().key = "claims";
  }
  return formatted(format, document, records_of(kClaimFields, all),
                   {{"findings", Sentences{sentence}},
                    {"tolerance", json_of(claims.tolerance_percent)},
                    {"claims", claims.all.size()},
                    {"held", claims.count(ClaimOutcome::held)},
                    {"shifted", claims.count(ClaimOutcome::shifted)},
                    {"reversed", claims.count(ClaimOutcome::reversed)},
                    {"not_testable", claims.count(ClaimOutcome::not_testable)},
                    {"warnings", claims.warnings}});
}

}  // namespace gridfront::bench::report
