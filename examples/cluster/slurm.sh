#!/bin/sh
# Submits a simulation to Slurm as a job array of shards, and a job that then merges them into report.txt and
# report.html in FOLDER. If shards fail, give the same command again: it submits only those that have not finished.
# The nodes have to share the current folder. Options for sbatch go in its variables, such as SBATCH_PARTITION and
# SBATCH_TIMELIMIT.
set -eu

refuse() {
  echo "slurm.sh: $1" >&2
  exit "${2-1}"
}

usage="usage: slurm.sh FOLDER SHARDS RULES --seed N [OPTION OF SIM]..."
[ $# -ge 3 ] || refuse "$usage" 2
folder=$1 shards=$2 hexmoot=${HEXMOOT:-hexmoot}
shift 2
case $shards in '' | 0* | *[!0-9]*) refuse "SHARDS is a number from 1, not '$shards'. $usage" 2 ;; esac
case " $* " in *" --seed "* | *" --seed="*) ;; *) refuse "the shards need the same --seed. $usage" 2 ;; esac
case $folder in *\\*) refuse "Slurm cannot write to a folder with a backslash in its name" 2 ;; esac
pattern=$(printf %s "$folder" | sed 's/%/%%/g') # the folder, as sbatch reads it

# Once anything has been submitted, `run` has what it was, and `job` the number of the latest merge.
run=$(printf '%s\n' "$shards" "$@")
if [ -f "$folder/run" ]; then
  [ "$run" = "$(cat "$folder/run")" ] || refuse "$folder belongs to another run: its arguments are in $folder/run"
  [ ! -s "$folder/job" ] || [ -z "$(squeue --noheader --jobs="$(cat "$folder/job")" 2>/dev/null)" ] ||
    refuse "the last jobs for $folder have not ended: see squeue"
else
  mkdir -p "$folder"
  [ -z "$(ls -A "$folder")" ] || refuse "$folder is not empty"
fi

# The unfinished shards, as ranges: "2-2,7-9".
missing=$(for shard in $(seq "$shards"); do [ -f "$folder/shard-$shard.json" ] || echo "$shard"; done |
  awk '$1 != last + 1 || NR == 1 { printf "%s%d-", (NR > 1 ? last "," : ""), $1 } { last = $1 } END { print last }')

# A shard's file appears only when it is whole. One in which games failed exits with 1, and still reports.
dependency=
if [ -n "$missing" ]; then
  array=$(
    sbatch --parsable --job-name=hexmoot-sim --array="$missing" --cpus-per-task=1 --output="$pattern/shard-%a.log" \
      /dev/stdin "$folder" "$shards" "$hexmoot" sim "$@" <<'JOB'
#!/bin/sh
file=$1/shard-$SLURM_ARRAY_TASK_ID shard=$SLURM_ARRAY_TASK_ID/$2
shift 2
"$@" --shard "$shard" --threads 1 --heat-map --json >"$file.part"
status=$?
if [ $status -le 1 ] && [ "$(tail -c 2 "$file.part")" = "}" ]; then mv "$file.part" "$file.json"; fi
exit $status
JOB
  )
  dependency=--dependency=afterany:${array%;*}
  echo "Submitted the shards as job ${array%;*}"
fi
printf '%s\n' "$run" >"$folder/run"
rm -f "$folder/report.txt" "$folder/report.html"

# It runs however the shards ended, so that report.txt names any that are missing.
merge=$(
  sbatch --parsable --job-name=hexmoot-merge ${dependency:+"$dependency"} --output="$pattern/report.txt" \
    /dev/stdin "$folder" "$shards" "$hexmoot" <<'JOB'
#!/bin/sh
unfinished=$(for shard in $(seq "$2"); do [ -f "$1/shard-$shard.json" ] || echo "$1/shard-$shard.log"; done)
[ -n "$unfinished" ] || exec "$3" merge "$1"/shard-*.json --html "$1/report.html"
printf 'Some shards did not finish. Read their logs, and then give the same command again:\n%s\n' "$unfinished"
exit 1
JOB
)
echo "${merge%;*}" >"$folder/job"
echo "Submitted job ${merge%;*}, which will write $folder/report.txt"
