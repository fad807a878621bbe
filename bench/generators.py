"""Seeded matrices that resemble real classes of problems. Each takes a rough number of rows."""

import copy
import itertools
import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import scipy.sparse as sp
from numpy.random import Generator
from scipy.ndimage import gaussian_filter
from scipy.spatial import Delaunay

Shape = tuple[int, int, int]
AXES: list[Shape] = [(1, 0, 0), (0, 1, 0), (0, 0, 1)]


@dataclass(frozen=True)
class Problem:
    """A matrix and what its owner would know about it and pass on to a solver."""

    matrix: sp.csr_array
    symmetric: bool
    block: int = 1
    coordinates: np.ndarray | None = None  # Elasticity only: gives the rigid-body modes.

    def vector(self) -> np.ndarray:
        """The x of every product and the b of every solve."""
        return np.random.default_rng(0).standard_normal(self.matrix.shape[1])

    def rigid_body_modes(self) -> np.ndarray | None:
        """The three translations and three rotations of an elastic body, as columns."""
        if self.coordinates is None:
            return None
        moves = [np.broadcast_to(axis, self.coordinates.shape) for axis in np.eye(3)]
        turns = [np.cross(axis, self.coordinates) for axis in np.eye(3)]
        return np.column_stack([mode.ravel() for mode in moves + turns])


def canonical(matrix: sp.sparray | sp.spmatrix) -> sp.csr_array:
    """Sorted f64 CSR with 32-bit indices."""
    a = sp.csr_array(matrix, dtype=np.float64)
    a.sum_duplicates()
    a.indices, a.indptr = sp.safely_cast_index_arrays(a, np.int32)
    return a


def _grid(rows: int, aspect: Shape = (1, 1, 1)) -> Shape:
    scale = (rows / math.prod(aspect)) ** (1 / 3)
    nz, ny, nx = (max(3, round(scale * side)) for side in aspect)
    return nz, ny, nx


def _field(shape: Shape, width: float | Shape, rng: Generator) -> np.ndarray:
    """A unit-variance Gaussian field that is correlated over `width` cells."""
    field = gaussian_filter(rng.standard_normal(shape), width, mode="wrap")
    return (field - field.mean()) / field.std()


def _faces(k: np.ndarray, offset: Shape) -> sp.dia_array:
    """Harmonic means of k between each cell and its neighbour at `offset`, as one diagonal."""
    here = tuple(slice(max(0, -d), n - max(0, d)) for d, n in zip(offset, k.shape, strict=True))
    there = tuple(slice(max(0, d), n - max(0, -d)) for d, n in zip(offset, k.shape, strict=True))
    weight = np.zeros(k.shape)
    weight[there] = 2 / (1 / k[here] + 1 / k[there])
    shift = (offset[0] * k.shape[1] + offset[1]) * k.shape[2] + offset[2]
    return sp.dia_array((weight.reshape(1, -1), [shift]), shape=(k.size, k.size))


def _laplacian(weights: sp.sparray, leak: np.ndarray) -> sp.csr_array:
    """The M-matrix with these off-diagonal weights whose rows sum to `leak`."""
    return canonical(sp.diags_array(weights.sum(axis=1) + leak.ravel()).tocsr() - weights)


def _walls(k: np.ndarray) -> np.ndarray:
    """Dirichlet terms of the outermost cells."""
    leak = 2 * k
    leak[1:-1, 1:-1, 1:-1] = 0
    return leak


def _stencil(rows: int, rng: Generator, offsets: list[Shape]) -> Problem:
    k = np.exp(0.7 * _field(_grid(rows), 2, rng))
    upper = sum(_faces(k / np.dot(d, d), d).tocsr() for d in offsets)
    return Problem(_laplacian(upper + upper.T, _walls(k)), True)


def stencil7(rows: int, rng: Generator) -> Problem:
    """3D diffusion with a variable coefficient, 7 points."""
    return _stencil(rows, rng, AXES)


def stencil27(rows: int, rng: Generator) -> Problem:
    """3D diffusion with a variable coefficient, 27 points."""
    offsets = [d for d in itertools.product((-1, 0, 1), repeat=3) if d > (0, 0, 0)]
    return _stencil(rows, rng, offsets)


def pressure(rows: int, rng: Generator) -> Problem:
    """SPE10-like reservoir: layered log-normal rock, flat cells, sealed walls, five wells."""
    shape = _grid(rows, (85, 220, 60))
    k = np.exp(2.5 * _field(shape, (1, 6, 3), rng))
    vertical = k * np.exp(-4 + 2 * _field(shape, (1, 6, 3), rng)).clip(max=0.3)
    upper = sum(_faces(t, d).tocsr() for t, d in zip((100 * vertical, 4 * k, k), AXES, strict=True))
    wells = np.zeros(shape)
    wells[:, [0, 0, -1, -1, shape[1] // 2], [0, -1, 0, -1, shape[2] // 2]] = 4
    return Problem(_laplacian(upper + upper.T, wells * k), True)


def convection(rows: int, rng: Generator) -> Problem:
    """Upwind convection-diffusion in a recirculating flow, cell Peclet number up to about 10."""
    shape = _grid(rows)
    k = np.exp(0.5 * _field(shape, 2, rng))
    _, y, x = np.meshgrid(*(np.linspace(-1, 1, n) for n in shape), indexing="ij", sparse=True)
    velocity = (2 * (1 - x * x) * (1 - y * y), -10 * x * (1 - y * y), 10 * y * (1 - x * x))
    weights = sp.csr_array((k.size, k.size))
    for axis, speed in zip(AXES, velocity, strict=True):
        speed = np.broadcast_to(speed, shape).ravel()
        faces, links = _faces(k, axis).tocsr(), _faces(np.ones(shape), axis).tocsr()
        weights += faces + sp.diags_array(np.maximum(-speed, 0)) @ links
        weights += faces.T + sp.diags_array(np.maximum(speed, 0)) @ links.T
    return Problem(_laplacian(weights, _walls(k)), False)


class _Mesh:
    """Delaunay tetrahedra on a strongly jittered lattice, with P1 assembly.

    Nodes are numbered patch by patch and at random inside a patch, so locality is moderate, as it
    is after a mesh generator.
    """

    def __init__(self, nodes: int, rng: Generator) -> None:
        cells = np.indices(_grid(nodes)).reshape(3, -1)
        cells = cells[:, np.lexsort((rng.random(cells.shape[1]), *(cells // 10)))]
        self.points = cells.T + rng.uniform(-0.4, 0.4, cells.T.shape)
        self.wall = cells[2] == 0
        tets = np.sort(Delaunay(self.points).simplices, axis=1)
        self.tets = tets[np.ptp(self.points[tets], axis=1).max(axis=1) < 2.5]  # No hull needles.
        a, b, c = (self.points[self.tets[:, i]] - self.points[self.tets[:, 0]] for i in (1, 2, 3))
        normals = [np.cross(b, c), np.cross(c, a), np.cross(a, b)]
        # The floor keeps slivers as harmless as they are in an optimised mesh.
        self.volume = np.maximum(np.abs(np.einsum("ij,ij->i", a, normals[0])) / 6, 0.05)
        self.gradient = np.stack([-sum(normals), *normals]) / (6 * self.volume[:, None])

    def assemble(self, entry: Callable[[int, int], np.ndarray]) -> sp.csr_array:
        """Sums entry(i, j), one value per tetrahedron, over the corner pairs i < j."""
        n = len(self.points)
        return sum(
            sp.csr_array((entry(i, j), (self.tets[:, i], self.tets[:, j])), shape=(n, n))
            for i, j in itertools.combinations(range(4), 2)
        )

    def stiffness(self, k: np.ndarray) -> sp.csr_array:
        """Diffusion with coefficient k, tied to zero on one wall."""
        g, scale = self.gradient, k * self.volume
        upper = self.assemble(lambda i, j: -scale * np.einsum("ij,ij->i", g[i], g[j]))
        return _laplacian(upper + upper.T, 2 * k.mean() * self.wall)

    def coefficient(self, rng: Generator) -> np.ndarray:
        return rng.lognormal(0, 0.3, len(self.tets))


def _interleave(fields: list[list[sp.csr_array]]) -> sp.csr_array:
    """Joins per-field matrices so that the unknowns of one node are adjacent."""
    order = np.arange(len(fields) * fields[0][0].shape[0]).reshape(len(fields), -1).T.ravel()
    return canonical(sp.block_array(fields, format="csr")[order][:, order])


def tet(rows: int, rng: Generator) -> Problem:
    """P1 Laplacian on unstructured tetrahedra."""
    mesh = _Mesh(rows, rng)
    return Problem(mesh.stiffness(mesh.coefficient(rng)), True)


def tet_shuffled(rows: int, rng: Generator) -> Problem:
    """The `tet` matrix numbered at random: the best case for reordering, not a typical one."""
    shuffler = copy.deepcopy(rng)
    a = tet(rows, rng).matrix
    order = shuffler.permutation(a.shape[0])
    return Problem(canonical(a[order][:, order]), True)


def dual_porosity(rows: int, rng: Generator) -> Problem:
    """One time step of coupled rock and fracture pressures on tetrahedra; 2x2 blocks."""
    mesh = _Mesh(rows // 2, rng)
    weight = mesh.coefficient(rng) * mesh.volume / 20
    upper = mesh.assemble(lambda i, j: weight)
    mass = upper + upper.T
    mass += sp.diags_array(mass.sum(axis=1) * 2 / 3)
    rock = mesh.stiffness(1e-2 * mesh.coefficient(rng)) + 0.051 * mass
    fracture = mesh.stiffness(mesh.coefficient(rng)) + 0.0501 * mass
    return Problem(_interleave([[rock, -0.05 * mass], [-0.05 * mass, fracture]]), True, 2)


def elasticity(rows: int, rng: Generator) -> Problem:
    """Linear elasticity (Poisson ratio 0.3) on tetrahedra, held on one wall; 3x3 blocks."""
    mesh = _Mesh(rows // 3, rng)
    g, shear = mesh.gradient, mesh.coefficient(rng) * mesh.volume

    def upper(p: int, q: int) -> sp.csr_array:
        def entry(i: int, j: int) -> np.ndarray:
            trace = np.einsum("ij,ij->i", g[i], g[j]) if p == q else 0
            return shear * (1.5 * g[i, :, p] * g[j, :, q] + g[i, :, q] * g[j, :, p] + trace)

        return mesh.assemble(entry)

    u = [[upper(p, q) for q in range(3)] for p in range(3)]
    fields = [
        [_laplacian(-u[p][q] - u[q][p].T, 4.0 * (p == q) * mesh.wall) for q in range(3)]
        for p in range(3)
    ]
    a = _interleave(fields)
    return Problem(canonical((a + a.T) / 2), True, 3, mesh.points)  # Symmetric to the last bit.


def circuit(rows: int, rng: Generator) -> Problem:
    """Short, mostly local rows, plus eight supply rails that reach up to a fifth of the nodes."""
    i = rng.integers(rows, size=2 * rows)
    j = (i + 1 + (8 * rng.pareto(0.8, i.size)).clip(max=rows - 2).astype(int)) % rows
    for rank, rail in enumerate(rng.choice(rows, 8, replace=False), 1):
        taps = rng.integers(1, rows, size=rows // (5 * rank))
        i, j = np.append(i, np.full(taps.size, rail)), np.append(j, (rail + taps) % rows)
    conductance = np.tile(rng.lognormal(0, 2, i.size), 2) * rng.uniform(0.8, 1.2, 2 * i.size)
    weights = sp.csr_array((conductance, (np.append(i, j), np.append(j, i))), shape=(rows, rows))
    return Problem(_laplacian(weights, rng.lognormal(-4, 1, rows)), False)


def web(rows: int, rng: Generator) -> Problem:
    """Weighted PageRank, I - 0.85 P: power-law degrees, with 70% of the links inside a site."""
    source = np.repeat(np.arange(rows), (1 + 11 * rng.pareto(2, rows)).clip(max=rows).astype(int))
    popular = rng.permutation(rows)[(rows * rng.random(source.size) ** 4).astype(int)]
    nearby = source // 512 * 512 + (512 * rng.random(source.size) ** 2).astype(int)
    target = np.where(rng.random(source.size) < 0.7, nearby % rows, popular)
    weight = rng.uniform(0.5, 1.5, source.size)
    weight *= 0.85 / np.bincount(source, weight)[source]
    links = sp.csr_array((weight, (target, source)), shape=(rows, rows))
    return Problem(canonical(sp.eye_array(rows, format="csr") - links), False)


# Each generator, with its approximate number of nonzeros per row.
GENERATORS: dict[str, tuple[Callable[[int, Generator], Problem], int]] = {
    "stencil7": (stencil7, 7),
    "stencil27": (stencil27, 27),
    "pressure": (pressure, 7),
    "convection": (convection, 7),
    "tet": (tet, 16),
    "tet_shuffled": (tet_shuffled, 16),
    "dual_porosity": (dual_porosity, 32),
    "elasticity": (elasticity, 48),
    "circuit": (circuit, 6),
    "web": (web, 12),
}
