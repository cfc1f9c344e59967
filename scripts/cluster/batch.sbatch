#!/usr/bin/env bash
# Reviews a collection as a Slurm job array, a shard for each task. A task that is requeued goes on where it stopped.
#
#   sbatch --array=1-8 --cpus-per-task=4 scripts/cluster/batch.sbatch OUTPUT_FOLDER PATH... [FLAGS OF chuhe batch]
#   chuhe report OUTPUT_FOLDER --output report.html
#
# With --store or --remember, each task keeps a store of its own, since SQLite cannot share one between machines:
#
#   chuhe store merge OUTPUT_FOLDER/part-*.db --store FILE
#
# CHUHE names the program, if it is not on the PATH. To repeat some tasks alone, set SHARDS to the original number.
#SBATCH --job-name=chuhe-batch
#SBATCH --requeue
#SBATCH --open-mode=append
set -euo pipefail

folder=$1
shift
mkdir -p "$folder"
task=${SLURM_ARRAY_TASK_ID:?submit this with sbatch --array=1-N}
for word in "$@"; do
  # Of two --store flags, the later counts.
  case $word in --store | --store=* | --remember)
    set -- "$@" --store "$folder/part-$task.db"
    echo "this task's store is $folder/part-$task.db; afterwards, add it to yours with chuhe store merge" >&2
    break
    ;;
  esac
done
status=0
"${CHUHE:-chuhe}" batch "$@" --shard "$task/${SHARDS:-$SLURM_ARRAY_TASK_MAX}" --threads "${SLURM_CPUS_PER_TASK:-1}" \
  --output "$folder/part-$task.jsonl" --resume || status=$?
# 1 means that some games could not be read, which the report will list.
exit $((status == 1 ? 0 : status))
