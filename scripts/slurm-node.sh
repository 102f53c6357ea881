#!/bin/sh
# Runs a command beside a one-node Slurm of its own, and stops the daemons when the command ends:
#   sh scripts/slurm-node.sh COMMAND [ARGUMENT...]
# Needs Debian's slurm-wlm and munge. Everything lives in a temporary folder and listens on loopback only.
set -eu
[ $# -gt 0 ] || { echo "usage: sh scripts/slurm-node.sh COMMAND [ARGUMENT...]" >&2; exit 2; }
PATH=$PATH:/usr/sbin
for program in munged slurmctld slurmd sbatch; do
  command -v $program >/dev/null || { echo "$program is missing: apt-get install slurm-wlm munge" >&2; exit 2; }
done

# Told not to listen everywhere, Slurm listens on the address of the host's name.
host=$(hostname -s)
if ! getent ahostsv4 "$(hostname)" | head -n 1 | grep -q '^127\.'; then
  echo "$(hostname) does not resolve to a loopback address, so Slurm would be open to the network." >&2
  exit 2
fi

state=$(mktemp -d)
chmod 711 "$state"
export SLURM_CONF="$state/slurm.conf"
daemons=
stop() {
  scancel --quiet --me 2>/dev/null || true
  for daemon in $daemons; do
    kill "$daemon" 2>/dev/null || true
    wait "$daemon" || true
  done
  rm -rf "$state"
}
trap stop EXIT
trap 'exit 130' INT TERM

cat >"$SLURM_CONF" <<CONF
ClusterName=diffnet
SlurmctldHost=$host
SlurmctldPort=16817
SlurmdPort=16818
CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
SlurmUser=$(id -un)
SlurmdUser=$(id -un)
AuthType=auth/munge
AuthInfo=socket=$state/munge.socket
StateSaveLocation=$state/controller
SlurmdSpoolDir=$state/node
SlurmctldPidFile=$state/slurmctld.pid
SlurmdPidFile=$state/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SlurmdParameters=config_overrides
NodeName=$host CPUs=$(nproc)
PartitionName=local Nodes=ALL Default=YES State=UP
CONF
mkdir "$state/controller" "$state/node"

# The latest daemon comes first in the list, so that munged outlives those that need it.
start() {
  "$@" >>"$state/daemons.log" 2>&1 &
  daemons="$! $daemons"
}
await() {
  for _ in $(seq 60); do
    if eval "$1" 2>/dev/null; then return; fi
    sleep 0.5
  done
  cat "$state/daemons.log" >&2
  echo "Slurm did not start." >&2
  exit 1
}

mungekey --create --keyfile="$state/munge.key"
start munged --foreground --key-file="$state/munge.key" --socket="$state/munge.socket" \
  --pid-file="$state/munged.pid" --seed-file="$state/munged.seed"
await '[ -S "$state/munge.socket" ]'
start slurmctld -D
start slurmd -D
await '[ "$(sinfo --noheader --format=%T)" = idle ]'
"$@"
