#include "process/openmp.hpp"

#include <sched.h>

#include <vector>

// Weak, because a program need not hold any OpenMP variant.
extern "C" {
[[gnu::weak]] int omp_get_num_places();
[[gnu::weak]] int omp_get_place_num_procs(int place);
[[gnu::weak]] void omp_get_place_proc_ids(int place, int* ids);
[[gnu::weak]] int omp_pause_resource_all(int kind);
}

namespace gridfront::bench {

void unbind_first_thread() {
  if (omp_get_num_places == nullptr || omp_get_num_places() == 0) return;
  cpu_set_t mask;
  CPU_ZERO(&mask);
  for (int place = 0; place < omp_get_num_places(); ++place) {
    std::vector<int> cores(omp_get_place_num_procs(place));
    omp_get_place_proc_ids(place, cores.data());
    for (const int core : cores) CPU_SET(core, &mask);
  }
  sched_setaffinity(0, sizeof mask, &mask);
}

void rest_openmp_threads() {
  constexpr int kSoftPause = 1;
  if (omp_pause_resource_all != nullptr) omp_pause_resource_all(kSoftPause);
}

}  // namespace gridfront::bench
