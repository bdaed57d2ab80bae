// Forecasts variants whose speed-up on 16 cores is known by construction, and prints both figures as CSV.
#include <atomic>
#include <cstdint>
#include <functional>
#include <iostream>
#include <stdexcept>
#include <string>
#include <vector>

#include "gridfront/forecast.hpp"
#include "gridfront/parallel.hpp"

namespace gridfront {
namespace {

// Works for so many units of some 20 microseconds each, and adds them to the solve's answer.
using Work = std::function<void(std::int64_t units)>;

struct KnownCase {
  std::string name;
  std::int64_t units = 0;
  std::int64_t units_on_16_cores = 0;  // from the start to the end, with nothing but the work counted
  std::function<void(Executor&, const Work&)> run;
};

KnownCase serial_share(const std::string& name, std::int64_t serial, std::int64_t shared) {
  return {name, serial + shared, serial + shared / 16, [=](Executor& executor, const Work& work) {
            work(serial);
            executor.for_range(shared, 1, [&](std::int64_t begin, std::int64_t end) { work(end - begin); });
          }};
}

// Items of these costs, in equal consecutive shares.
KnownCase imbalance(const std::string& name, std::int64_t units, std::int64_t busiest,
                    std::int64_t (*cost)(std::int64_t)) {
  return {name, units, busiest, [=](Executor& executor, const Work& work) {
            executor.for_range(64, 1, [&](std::int64_t begin, std::int64_t end) {
              for (std::int64_t item = begin; item < end; ++item) work(cost(item));
            });
          }};
}

// Parts of 10 units, dealt as cores come free, but for `long_part`, which has 100.
KnownCase dealt(const std::string& name, std::int64_t parts, std::int64_t long_part, std::int64_t span) {
  return {name, 10 * parts + 90, span, [=](Executor& executor, const Work& work) {
            executor.for_each(parts, [&](std::int64_t part) { work(part == long_part ? 100 : 10); });
          }};
}

KnownCase drawn_from_a_counter() {
  return {"drawn from one counter", 1600, 100, [](Executor& executor, const Work& work) {
            std::atomic<std::int64_t> drawn = 0;
            executor.for_each_in_steps(executor.threads(), [&](std::int64_t /*part*/) {
              if (drawn++ >= 1600) return false;
              work(1);
              return true;
            });
          }};
}

std::vector<KnownCase> known_cases() {
  return {serial_share("nothing serial", 0, 1600),
          serial_share("5% serial", 80, 1520),
          serial_share("25% serial", 400, 1200),
          imbalance("costs that rise from 1 to 64", 64 * 65 / 2, 61 + 62 + 63 + 64,
                    [](std::int64_t item) { return item + 1; }),
          imbalance("one share five times the others", 60 * 20 + 4 * 100, 4 * 100,
                    [](std::int64_t item) -> std::int64_t { return item < 4 ? 100 : 20; }),
          dealt("dealt with the long part first", 151, 0, 100),
          dealt("dealt with the long part last", 161, 160, 200),
          drawn_from_a_counter()};
}

double forecast_speedup(const KnownCase& known) {
  const auto solve = [&](const Problem& /*problem*/, const RunContext& context) {
    std::atomic<std::int64_t> done = 0;
    known.run(*make_executor(Runtime::openmp, context), [&](std::int64_t units) {
      std::uint64_t state = 1;
      for (std::int64_t step = 0; step < units * 10'000; ++step) state = state * state + 3 + (state >> 7);
      [[maybe_unused]] const volatile std::uint64_t kept = state;  // or the compiler drops the loop
      done += units;
    });
    return Result{done.load()};
  };
  const auto check = [&](const Result& result, auto /*field*/) {
    if (result.answer != known.units) throw std::logic_error(known.name + " does other work than it says");
  };
  const Forecast forecast = make_forecast({.name = "known", .solve = solve, .parallel = true},
                                          Problem(Kernel::tomato, Grid({1, 1})), Task::answer, {16}, check);
  return forecast.points.at(0).speedup;
}

}  // namespace
}  // namespace gridfront

int main() {
  std::cout.precision(4);
  std::cout << "case,truth,forecast\n";
  for (const gridfront::KnownCase& known : gridfront::known_cases()) {
    std::cout << known.name << ','
              << static_cast<double>(known.units) / static_cast<double>(known.units_on_16_cores) << ','
              << gridfront::forecast_speedup(known) << '\n';
  }
}
