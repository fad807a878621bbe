#!/usr/bin/env bash
# Makes an environment with the peers and this checkout's nearfar. It needs micromamba and Rust.
set -euo pipefail
prefix=${1:?usage: install-peers.sh FOLDER}

micromamba create --yes --prefix "$prefix" --channel conda-forge \
    python=3.11 pip numpy 'scipy>=1.15' pyamg mpich mpi4py 'petsc=3.25=real*' petsc4py \
    'libblas=*=*blis'
# Kratos is there for its build of AMGCL.
"$prefix/bin/python" -m pip install --only-binary :all: 'mkl==2026.2.*' 'KratosMultiphysics==10.4.*'
"$prefix/bin/python" -m pip install "$(realpath "$(dirname "$0")/..")"
