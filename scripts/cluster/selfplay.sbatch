#!/usr/bin/env bash
# Plays training games as a Slurm job array. A task that is requeued keeps its games, and plays as many again.
#
#   sbatch --array=1-8 --cpus-per-task=4 scripts/cluster/selfplay.sbatch OUTPUT_FOLDER [FLAGS OF chuhe train selfplay]
#   chuhe train network OUTPUT_FOLDER/*.games --output new.net
#
# CHUHE names the program, if it is not on the PATH.
#SBATCH --job-name=chuhe-selfplay
#SBATCH --requeue
#SBATCH --open-mode=append
set -euo pipefail

folder=$1
shift
mkdir -p "$folder"
# Each task has its own job number, and each attempt its own seed, so that no game is played twice.
seed=$((1000 * ${SLURM_JOB_ID:?submit this with sbatch} + ${SLURM_RESTART_COUNT:-0}))
exec "${CHUHE:-chuhe}" train selfplay "$@" --seed "$seed" --threads "${SLURM_CPUS_PER_TASK:-1}" \
  --output "$folder/job-$SLURM_JOB_ID.games"
