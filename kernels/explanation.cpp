// Gathers a variant's account of itself. Only untimed runs come here, so one lock serves all threads.
#include <chrono>
#include <mutex>

#include "gridfront/variant.hpp"
#include "virtual_cores.hpp"
#include "wording/text.hpp"

namespace gridfront {
namespace {

std::mutex explanation_lock;

void add_to(NamedNumbers& numbers, std::string_view name, double amount) {
  const auto found =
      std::find_if(numbers.begin(), numbers.end(), [&](const auto& entry) { return entry.first == name; });
  if (found == numbers.end()) {
    numbers.emplace_back(name, amount);
  } else {
    found->second += amount;
  }
}

double seconds_now() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

}  // namespace

std::string Explanation::method() const { return join(methods, " > "); }

void Counters::begin_phase(std::string_view name) {
  const std::scoped_lock lock(explanation_lock);
  const double now = seconds_now();
  if (!open_phase.empty()) add_to(explanation.phase_seconds, open_phase, now - open_since);
  open_phase = name;
  open_since = now;
  if (virtual_cores != nullptr) virtual_cores->begin_phase(name);
}

void Counters::add_tally(std::string_view name, std::int64_t amount) {
  const std::scoped_lock lock(explanation_lock);
  add_to(explanation.tallies, name, static_cast<double>(amount));
}

void Counters::add_method(std::string_view name) {
  const std::scoped_lock lock(explanation_lock);
  std::erase(explanation.methods, name);  // so that the last is the one that finished the solve
  explanation.methods.emplace_back(name);
}

void Counters::add_thread_seconds(std::size_t thread, double seconds) {
  const std::scoped_lock lock(explanation_lock);
  std::vector<double>& busy = explanation.thread_seconds;
  busy.resize(std::max(busy.size(), thread + 1));
  busy[thread] += seconds;
}

Result solve_counted(const Variant& variant, const Problem& problem, RunContext context, Counters& counters) {
  context.counters = &counters;
  const Result result = variant.solve(problem, context);
  counters.begin_phase("");  // ends the last one
  return result;
}

}  // namespace gridfront
