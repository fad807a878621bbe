/* Solves Poisson's equation on a square, and sums the potential of some charges. */

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "nearfar.h"

enum { SIDE = 100, N = SIDE * SIDE };

static void check(nearfar_status status) {
    if (status == NEARFAR_OK) return;
    fprintf(stderr, "error: %s\n", nearfar_last_error());
    exit(1);
}

/* Returns the largest error of x. */
static double solve(void) {
    static int offsets[N + 1], columns[5 * N];
    static double values[5 * N], exact[N], b[N], x[N];
    int count = 0;
    for (int row = 0; row < N; row++) {
        int i = row % SIDE, neighbours[] = {row - SIDE, i > 0 ? row - 1 : -1, row,
                                            i < SIDE - 1 ? row + 1 : -1, row + SIDE};
        for (int k = 0; k < 5; k++) {
            if (neighbours[k] < 0 || neighbours[k] >= N) continue;
            columns[count] = neighbours[k];
            values[count] = neighbours[k] == row ? 4 : -1;
            exact[row] = sin(row);
            b[row] += values[count++] * sin(neighbours[k]);
        }
        offsets[row + 1] = count;
    }
    nearfar_entries a = {
        .layout = NEARFAR_CSR, .number = NEARFAR_F64, .index_bytes = sizeof(int), .index_base = 0,
        .rows = N, .columns = N, .count = count,
        .row_indices = offsets, .column_indices = columns, .values = values,
    };

    nearfar_solver *solver;
    nearfar_report report;
    check(nearfar_solver_create(&a, NULL, "method=cg preconditioner=amg", &solver));
    check(nearfar_solver_solve(solver, b, NULL, x, "rtol=1e-10", &report));
    printf("%s\n", nearfar_solver_explanation(solver));
    printf("residual %.1e in %d steps\n", report.residual, (int)report.iterations);
    nearfar_solver_free(solver);

    double error = 0;
    for (int row = 0; row < N; row++) error = fmax(error, fabs(x[row] - exact[row]));
    return error;
}

/* Returns the relative error at the first point. */
static double sum(void) {
    static double points[3 * N], charges[N], u[N];
    for (int i = 0; i < 3 * N; i++) points[i] = rand() / (double)RAND_MAX;
    for (int i = 0; i < N; i++) charges[i] = 1 + i % 3;

    nearfar_fmm *fmm;
    check(nearfar_fmm_create(N, points, 0, NULL, "kernel=laplace tol=1e-5", &fmm));
    check(nearfar_fmm_evaluate(fmm, NEARFAR_F64, charges, NULL, u, NULL));
    nearfar_fmm_free(fmm);

    double direct = 0;
    for (int i = 1; i < N; i++) {
        const double *p = points + 3 * i;
        double r = hypot(hypot(p[0] - points[0], p[1] - points[1]), p[2] - points[2]);
        direct += charges[i] / (4 * acos(-1) * r);
    }
    return fabs(u[0] / direct - 1);
}

int main(void) {
    double solve_error = solve(), sum_error = sum();
    printf("errors: %.1e in x, %.1e in the potential\n", solve_error, sum_error);
    return !(solve_error < 1e-6 && sum_error < 1e-4);
}
