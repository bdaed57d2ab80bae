// What this process may use of the machine.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "gridfront/error.hpp"
#include "gridfront/grid.hpp"

namespace gridfront {

// The cores that the affinity mask and any cgroup quota allow.
int available_cores();

// The bytes that can still be allocated: the least of free memory, the cgroup's room and `ulimit -v`.
// `processes` share the first two.
double available_memory(int processes = 1);

bool fits_in_memory(double bytes, int processes = 1);

// Throws InputError where `bytes` more cannot fit. `what` completes "<what> needs 3.1 GiB of memory".
// `processes` on this machine are about to take as much each.
void require_memory(double bytes, const std::string& what, int processes = 1);

// Uninitialised memory, aligned for any vector and on huge pages where large. detail::FreeCells frees it.
void* allocate_aligned(std::size_t bytes);

// Makes the allocator keep freed pages. Otherwise glibc faults blocks of over 32 MB in again at every
// repetition but not smaller ones, which puts a false step into a size sweep.
void keep_freed_memory();

// This process's high-water mark (VmHWM, since ru_maxrss is inherited across exec).
std::int64_t peak_rss_bytes();

}  // namespace gridfront
