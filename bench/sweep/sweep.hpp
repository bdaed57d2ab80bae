// The sweep: every row of a plan, measured into a result folder.
#pragma once

#include "study/plan.hpp"
#include "sweep/sweep_log.hpp"

namespace gridfront::bench {

struct SweepOptions {
  Folder folder;
  IfPresent if_present = IfPresent::refuse;
  MachineFacts build_facts;
  bool is_repeat = false;  // of a result folder: its claims are printed, and not the table
};

// Lists what the sweep would measure, and the commands that it would run. It runs none of them.
void dry_run(const Plan& plan, const SweepOptions& options);

// Returns whether no row of the folder is wrong or crashed.
bool run_sweep(const Plan& plan, const SweepOptions& options);

}  // namespace gridfront::bench
