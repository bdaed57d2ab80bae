// Undoes the binding that OMP_PROC_BIND puts on a process's first thread.
#pragma once

namespace gridfront::bench {

// With OMP_PROC_BIND or OMP_PLACES set, libgomp binds the first thread to one core as it loads, so oneTBB
// and every child process would see that core alone. This gives the thread all of OpenMP's places back.
void unbind_first_thread();

}  // namespace gridfront::bench
