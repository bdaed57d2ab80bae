// The executors behind make_executor(). Each runtime's headers stay inside its own source file.
#pragma once

#include <functional>
#include <memory>

#include "gridfront/parallel.hpp"

namespace gridfront {

std::unique_ptr<Executor> make_openmp_executor(const RunContext& context);
std::unique_ptr<Executor> make_tbb_executor(const RunContext& context);

// Whether the program is built with ThreadSanitizer and this library is not.
bool needs_sanitizer_executor();
std::unique_ptr<Executor> make_sanitizer_executor(const RunContext& context);

inline bool is_forecast(const RunContext& context) {
  return context.counters != nullptr && context.counters->virtual_cores != nullptr;
}

// Lends `use` the real executor, for this context, that a virtual one stands for.
using LendExecutor =
    std::function<void(const RunContext& context, const std::function<void(Executor&)>& use)>;
std::unique_ptr<Executor> make_virtual_executor(const RunContext& context, const LendExecutor& lend_real);

}  // namespace gridfront
