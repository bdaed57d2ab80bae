#include "report/selection.hpp"

#include <fmt/format.h>
#include <fnmatch.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>
#include <sstream>
#include <tuple>

#include "report/tables/summary.hpp"
#include "wording/text.hpp"

namespace gridfront::bench::report {
namespace {

using EntryKey = std::tuple<WorkloadId, std::int64_t, std::int64_t, ContenderId>;

EntryKey key_of(const Case& ranked, const Entry& entry) {
  return {ranked.workload, ranked.shape.rows, ranked.shape.cols, entry.who};
}

bool matches(const std::string& pattern, const std::string& text) {
  const std::optional<double> number = to_number<double>(pattern);
  return pattern == text || (number && number == to_number<double>(text)) ||
         fnmatch(pattern.c_str(), text.c_str(), 0) == 0;
}

using ColumnTexts = std::map<EntryKey, std::string>;

// Commas part alternatives, unless some value holds the pattern whole, as "sources=3,4" may.
std::set<EntryKey> entries_matching(const std::string& column, const std::string& pattern,
                                    const ColumnTexts& texts) {
  std::set<EntryKey> found;
  std::set<std::string> values;
  for (const auto& [key, text] : texts) {
    if (matches(pattern, text)) found.insert(key);
    if (!text.empty()) values.insert(text);
  }
  if (!found.empty()) return found;
  if (pattern.find(',') == std::string::npos) {
    throw InputError(fmt::format("--where {0}={1} matches no row; {0} is one of: {2}", column, pattern,
                                 first_few({values.begin(), values.end()}, 20)));
  }
  std::istringstream parts(pattern);
  for (std::string part; std::getline(parts, part, ',');) found.merge(entries_matching(column, part, texts));
  return found;
}

// Conditions on one column are alternatives, and all columns must be met.
std::set<EntryKey> picked_entries(const Analysis& whole, const std::vector<std::string>& conditions) {
  std::map<std::string, std::set<EntryKey>> wanted;
  std::set<EntryKey> unwanted;
  ColumnTexts texts;
  for (const std::string& condition : conditions) {
    const std::size_t equals = condition.find('=');
    if (equals == std::string::npos || equals == 0)
      throw InputError("--where " + condition +
                       ": write COLUMN=PATTERN or COLUMN!=PATTERN, such as threads=1");
    const bool negated = condition[equals - 1] == '!';
    const SummaryColumn column(whole, condition.substr(0, negated ? equals - 1 : equals));
    for (const auto& [ranked, entry] : rows_of(whole.cases))
      texts[key_of(*ranked, *entry)] = column.of(entry).text;
    (negated ? unwanted : wanted[column.name()])
        .merge(entries_matching(column.name(), condition.substr(equals + 1), texts));
  }
  std::set<EntryKey> picked;
  for (const auto& row : texts) {
    const auto has_it = [&](const auto& column) { return column.second.contains(row.first); };
    if (!unwanted.contains(row.first) && std::all_of(wanted.begin(), wanted.end(), has_it))
      picked.insert(row.first);
  }
  if (picked.empty()) throw InputError("no row matches all of --where " + join(conditions, " --where "));
  return picked;
}

// A name may hold '=', as mine:grain=64 does, so it is the longest one that the folder has.
std::map<std::string, std::string> parse_labels(const std::vector<std::string>& labels,
                                                const std::vector<Sample>& samples) {
  std::set<std::string> names;
  for (const Sample& row : samples) {
    const ContenderId who{.variant = row.variant, .kind = row.kind};
    names.insert({row.workload, who.variant, who.base(), who.in_this_build().variant});
  }
  std::map<std::string, std::string> parsed;
  for (const std::string& label : labels) {
    const auto name = std::find_if(names.rbegin(), names.rend(),
                                   [&](const std::string& one) { return label.starts_with(one + '='); });
    if (label.find('=') == std::string::npos || label.ends_with('='))
      throw InputError("--label " + label + ": write NAME=LABEL, such as frontier-omp=OpenMP");
    if (name == names.rend())
      throw unknown_name("variant or workload to label", label.substr(0, label.rfind('=')),
                         {names.begin(), names.end()});
    parsed[*name] = label.substr(name->size() + 1);
  }
  return parsed;
}

void require_baseline(const std::vector<Sample>& samples, const std::string& baseline) {
  std::set<std::string> names;
  for (const Sample& sample : samples) {
    if (sample.kind != Kind::reference) names.insert(sample.variant);
  }
  if (!names.contains(baseline)) throw unknown_name("baseline", baseline, {names.begin(), names.end()});
}

}  // namespace

Recording load_recording(const Folder& folder) {
  if (!std::filesystem::is_directory(folder.root))
    throw InputError(folder.root.string() + " is not a folder; name the folder that a sweep wrote");
  if (!std::filesystem::is_regular_file(folder.samples()))
    throw InputError(folder.root.string() + " is not a result folder: it has no samples.csv");
  Recording run = read_recording(folder);
  if (run.samples.empty()) throw InputError(folder.samples().string() + " has no rows");
  return run;
}

Analysis analyse_selection(const Recording& run, const Selection& selection) {
  if (!selection.baseline.empty()) require_baseline(run.samples, selection.baseline);
  const std::string baseline = selection.baseline.empty() ? kDefaultBaseline : selection.baseline;
  AnalysisOptions options{.same_threads = selection.same_threads};
  if (!selection.where.empty()) {
    const Analysis whole = analyse(run.samples, baseline, run.environment, options);
    options.picks = [picked = picked_entries(whole, selection.where)](const Case& ranked,
                                                                      const Entry& entry) {
      return picked.contains(key_of(ranked, entry));
    };
  }
  options.labels = parse_labels(selection.labels, run.samples);
  return analyse(run.samples, baseline, run.environment, options);
}

}  // namespace gridfront::bench::report
