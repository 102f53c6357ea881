#!/bin/sh
# Runs a study and a fit as job arrays, and checks that each merges to the numbers of a local run. Needs a running Slurm:
#   npm run test:slurm
set -eu
cli=$(realpath "${DIFFNET_BUILD:-dist}/cli.js")
diffnet() { node "$cli" "$@"; }
fail() { echo "FAILED: $1" >&2; tail -n 20 ./*/*.log >&2; exit 1; }
submit() {
  sh "$1/submit.sh"
  for _ in $(seq 600); do
    [ -n "$(squeue --noheader --me)" ] || return 0
    sleep 1
  done
  fail "the jobs in $1 did not end"
}

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
# A folder and a file whose names a careless script would split or expand.
mkdir "$work/it's \$HOME"
cd "$work/it's \$HOME"
data='a b;$(c).csv'

set -- study planning --variables 8 --rows 60,120 --effects 0.3 --replicates 3
diffnet "$@" --out local >/dev/null
diffnet slurm study-jobs --tasks 3 -- "$@" --out cluster
submit study-jobs
for table in power.csv replicates.csv; do
  cmp local/$table cluster/$table || fail "the study's $table differs"
done
echo "ok: a study in 3 tasks gives the tables of a local run"

grep -l '"shard":{"index":2,' cluster/study-cells/*.json | xargs rm
diffnet "$@" --out cluster --merge 2>&1 | grep 'shard 2/3' || fail "the missing shard is not named"
submit study-jobs
diffnet "$@" --out cluster --merge >/dev/null || fail "submitting again did not finish the study"
echo "ok: a missing shard is named, and submitting again finishes it"

diffnet simulate --variables 8 --out "$data"
set -- fit "$data" --group group --chains 3 --draws 500
diffnet "$@" --json >local.json
diffnet slurm fit-jobs -- "$@" --out merged.zip --report merged.html
submit fit-jobs
diffnet summary merged.zip --json | cmp - local.json || fail "the merged fit differs"
[ -s merged.html ] || fail "there is no report"
echo "ok: a fit in 3 tasks gives the numbers of a local run"

rm fit-jobs/chain-2.zip
sh fit-jobs/merge.sh 2>&1 | grep 'Chain 2 is missing' || fail "the missing chain is not named"
submit fit-jobs
diffnet summary merged.zip --json | cmp - local.json || fail "the fit differs after submitting again"
grep -q 'Saved the fit' fit-jobs/merge.log || fail "submitting again did not finish the fit"
echo "ok: a missing chain is named, and submitting again finishes it"
