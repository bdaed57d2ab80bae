// The views of an analysis, each made by one file of this folder. They show conclusions, and draw none.
// docs/compare-variants.md describes them.
#pragma once

#include <string>
#include <vector>

#include "analysis/claims.hpp"
#include "report/analysis_names.hpp"
#include "report/tables/table.hpp"

namespace gridfront::bench::report {

// What `compare` prints. The first one's CSV is summary.csv.
std::string ranking_as(const Analysis& analysis, OutputFormat format);
std::string overall_as(const Analysis& analysis, OutputFormat format);
std::string work_as(const Analysis& analysis, OutputFormat format);
std::string forecast_as(const Analysis& analysis, OutputFormat format);
std::string matrix_as(const Analysis& analysis, const std::string& column, OutputFormat format);
std::string changes_as(const Comparison& comparison, OutputFormat format);
std::string claims_as(const Claims& claims, OutputFormat format);

// The rest are their parts, which report.html and the end of a sweep show too.
enum class Detail { brief, full };

// One table for each case, and a second where it has external programs.
std::vector<Table> ranking_tables(const Analysis& analysis, Detail detail);

// One table for each workload that was measured at several sizes.
std::vector<Table> growth_tables(const Analysis& analysis);

Sentences findings_of(const Analysis& analysis);

// The brief form is narrow enough for a paper.
Table overall_table(const OverallRanking& ranking, Detail detail);
std::string overall_verdict(const OverallRanking& ranking);  // who comes first, and by how much
Sentences overall_omissions(const OverallRanking& ranking);  // the cases that are in no mean

// One table and one sentence for each variant of a kernel and task whose parameters were swept.
Document tuning_document(const Analysis& analysis);

// One table for each case whose rows say more than their times, and what the columns mean.
Document work_document(const Analysis& analysis);

// One table for each case that has forecasts, and how to read them.
Document forecast_document(const Analysis& analysis);

// Each variant against itself in another build, and how the builds differ; then the tables of all builds.
Document build_document(const Comparison& comparison);
std::vector<Table> build_tables(const Analysis& analysis);

std::string gate_sentence(const Comparison& comparison);  // "The gate at 2% passes."

}  // namespace gridfront::bench::report
