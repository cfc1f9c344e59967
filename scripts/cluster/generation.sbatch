#!/usr/bin/env bash
# Runs scripts/generation as a Slurm job array, submitted from the checkout. Its settings come from the environment.
#
#   UNTIL=10 CHUHE=chuhe sbatch --array=1-8 --cpus-per-task=16 scripts/cluster/generation.sbatch FOLDER
#SBATCH --job-name=chuhe-generation
#SBATCH --requeue
#SBATCH --open-mode=append
set -euo pipefail

# Without a last generation, a task that started late would go on to another.
: "${UNTIL:?set UNTIL to the number of the last generation}"
THREADS=${SLURM_CPUS_PER_TASK:-1} exec "${SLURM_SUBMIT_DIR:?submit this with sbatch}/scripts/generation" "$@"
