#!/usr/bin/env bash
# Writes include/nearfar.h, with cbindgen 0.28 or later (`cargo install cbindgen`).
# With --check it needs no cbindgen: the header's last line is a checksum of the rest and of the sources.
set -euo pipefail
cd "$(dirname "$0")"
export LC_ALL=C
header=include/nearfar.h

seal() { echo "/* Checksum: $(cat - cbindgen.toml src/*.rs | cksum) */"; }

if [[ ${1-} != --check ]]; then
    text=$(cbindgen --quiet --config cbindgen.toml src/lib.rs)
    printf '%s\n%s\n' "$text" "$(seal <<<"$text")" >$header
elif [[ $(tail -n 1 $header) != "$(sed '$d' $header | seal)" ]]; then
    echo "$header is out of date; run crates/nearfar-c/header.sh" >&2
    exit 1
fi
