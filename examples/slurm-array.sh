#!/bin/bash
# Runs a study as a Slurm job array, one shard to a task:
#
#   sbatch --array=1-8 slurm-array.sh study.toml parts
#   gridfront merge parts/shard-* --out results        # once all tasks have ended
#
# A task that is requeued or submitted again goes on where it stopped. To submit only some tasks again,
# say how many there were: SHARDS=8 sbatch --array=3,7 slurm-array.sh study.toml parts
#
# A whole node to each task, since a neighbour's job would disturb the timings.
#SBATCH --job-name=gridfront
#SBATCH --nodes=1
#SBATCH --exclusive
#SBATCH --time=01:00:00
#SBATCH --requeue
set -euo pipefail

study=${1:?usage: sbatch --array=1-N slurm-array.sh STUDY.toml FOLDER}
folder=${2:?usage: sbatch --array=1-N slurm-array.sh STUDY.toml FOLDER}
shard=${SLURM_ARRAY_TASK_ID:?submit this with sbatch --array=1-N}
shards=${SHARDS:-$SLURM_ARRAY_TASK_MAX}

# Shards count from 1, also where the array counts from 0.
if [[ -z ${SHARDS:-} && $SLURM_ARRAY_TASK_MIN == 0 ]]; then
  shard=$((shard + 1))
  shards=$((shards + 1))
fi

exec "${GRIDFRONT:-gridfront}" sweep "$study" --shard "$shard/$shards" --out "$folder/shard-$shard" --resume
