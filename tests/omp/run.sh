#!/bin/sh
# OMP runs under Bun and weighs 1.4 GB, so it is installed on demand, apart from the project's packages.
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
mkdir -p "$root/.tools/omp"
cd "$root/.tools/omp"
if [ ! -d node_modules/@oh-my-pi/pi-coding-agent ]; then
  echo '{ "private": true }' >package.json
  npm install --ignore-scripts --no-audit --no-fund @oh-my-pi/pi-coding-agent@18.2.3 bun
fi
bun=$(find "$PWD/node_modules/@oven" -type f -name bun | sort | head -n 1)
cp "$root/tests/omp/load.mjs" .
home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT
HOME=$home PUZZLES_OFFLINE=on "$bun" load.mjs "$root" "$home"
