#include "study/plan.hpp"

#include <fmt/format.h>

#include "wording/text.hpp"

namespace gridfront::bench {

Shard parse_shard(std::string_view text) {
  const std::size_t slash = text.find('/');
  const Shard shard{to_number<int>(text.substr(0, slash)).value_or(0),
                    to_number<int>(text.substr(slash + 1)).value_or(0)};
  if (slash == std::string_view::npos || shard.index < 1 || shard.index > shard.count) {
    throw InputError(fmt::format("--shard takes I/N with I from 1 to N, such as 2/8, not '{}'", text));
  }
  return shard;
}

std::vector<Contender> Plan::contenders_for(const Input& input) const {
  std::vector<Contender> matching = contenders;
  std::erase_if(matching, [&](const Contender& contender) { return !contender.runs_on(input); });
  return matching;
}

std::int64_t Plan::row_count() const {
  std::int64_t cases = 0;
  for (const Input& input : inputs) cases += std::ssize(contenders_for(input));
  return cases * study.repetitions;
}

std::string case_of(const Input& input) { return input.series() + '\n' + to_string(input.shape); }

Plan make_plan(const Study& study, const Registry& registry, const BuildOffers& offers,
               std::optional<Shard> shard) {
  Plan plan{.study = study,
            .shard = shard,
            .contenders = list_contenders(study, registry, offers),
            .offers = offers};
  const Shard share = shard.value_or(Shard{});
  std::map<std::string, int> dealt_cases;
  int dealt = 0;
  for (const Input& input : list_inputs(study)) {
    if (plan.contenders_for(input).empty()) continue;
    if (!input.recipe) plan.file_hashes[input.workload] = input.file_hash;
    // Only a shard that holds all the seeds of a case can tell how precise that is.
    const int position =
        study.precision
            ? dealt_cases.emplace(case_of(input), static_cast<int>(dealt_cases.size())).first->second
            : dealt++;
    if (position % share.count + 1 == share.index) plan.inputs.push_back(input);
  }
  return plan;
}

std::vector<std::string> commands_of(const Study& study) {
  std::vector<std::string> lines;
  const auto add = [&](std::vector<std::string> words) {
    for (std::string& word : words) word = fmt::format("{:?}", word);  // so that no word can hide another
    lines.push_back(join(words, " "));
  };
  for (const Build& build : study.builds) add(build.command);
  for (const External& external : study.externals) add(external.command);
  if (!study.ranks.empty()) add(study.launcher);
  return lines;
}

void list_cases(const Plan& plan, std::ostream& out) {
  for (const Input& input : plan.inputs) {
    for (const Contender& contender : plan.contenders_for(input)) {
      out << input.label() << ": " << contender.label() << '\n';
    }
  }
}

}  // namespace gridfront::bench
