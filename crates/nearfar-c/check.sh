#!/usr/bin/env bash
# Builds and runs the C and Fortran examples and the tests, each of which checks its own answers.
# It needs cc, c++ and gfortran. Its argument is a folder that holds the built library; without one,
# it builds the library in the dev profile.
set -euo pipefail
library=${1:+$(cd "$1" && pwd)}
cd "$(dirname "$0")"
if [[ -z $library ]]; then
    cargo build -p nearfar-c
    library=$(cd ../.. && cd "${CARGO_TARGET_DIR:-target}/debug" && pwd)
fi
out=$(mktemp -d)
trap 'rm -r "$out"' EXIT
strict=(-Wall -Wextra -pedantic -Werror -Iinclude)
shared=(-L"$library" -Wl,-rpath,"$library" -lnearfar -lm)

./header.sh --check
c++ "${strict[@]}" -fsyntax-only -x c++ include/nearfar.h
# Only a build with the emulator needs the C++ library.
cc -std=c99 "${strict[@]}" examples/poisson.c "$library/libnearfar.a" -lm -lpthread -ldl -lstdc++ \
    -Wl,--gc-sections,-S -o "$out/c-example"
cc -std=c99 "${strict[@]}" tests/interface.c "${shared[@]}" -o "$out/c-tests"
gfortran -std=f2018 "${strict[@]}" -fcheck=all -J"$out" include/nearfar.f90 examples/poisson.f90 \
    "${shared[@]}" -o "$out/fortran-example"

cd "$out"
for program in c-example c-tests fortran-example; do
    echo "--- $program"
    ./$program
done
