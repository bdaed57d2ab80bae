// The worker's end of docs/protocol.md: it solves and times what a sweep asks for. WorkerLink is the other
// end.
#pragma once

#include <filesystem>
#include <vector>

#include "gridfront/registry.hpp"
#include "results/environment.hpp"

namespace gridfront::bench {

inline constexpr int kProtocolVersion = 1;

// The hidden command that calls run_worker.
inline constexpr const char* kWorkerCommand = "worker";

// The function through which a worker makes each timed pass, and nothing else: what a profiler should watch.
inline constexpr const char* kTimedPassSymbol = "gridfront_timed_pass";

// This process's program, and the shared libraries that it has loaded so far.
std::vector<std::filesystem::path> loaded_code();

// Google Benchmark obeys BENCHMARK_* variables unasked. This keeps them from the workers started afterwards.
void drop_benchmark_variables();

// Answers the requests on standard input until that ends.
void run_worker(const Registry& registry, const MachineFacts& build_facts);

}  // namespace gridfront::bench
