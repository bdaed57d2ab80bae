// Keeps the OpenMP runtime from disturbing the rest of a process.
#pragma once

namespace gridfront::bench {

// With OMP_PROC_BIND or OMP_PLACES set, libgomp binds the first thread to one core as it loads, so oneTBB
// and every child process would see that core alone. This gives the thread all of OpenMP's places back.
void unbind_first_thread();

// Stops OpenMP's idle threads, which spin for a while after a region and slow whatever is timed next.
void rest_openmp_threads();

}  // namespace gridfront::bench
