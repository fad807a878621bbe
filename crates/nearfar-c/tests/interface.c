/* Every function of the header, on right and on bad input. */

#include <complex.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "nearfar.h"

#define EXPECT(condition) expect(condition, #condition, __LINE__)
#define OK(call) EXPECT((call) == NEARFAR_OK)
#define FAILS(call, status, words) EXPECT((call) == (status) && strstr(nearfar_last_error(), words))
#define INVALID(call, words) FAILS(call, NEARFAR_INVALID, words)

static void expect(int holds, const char *condition, int line) {
    if (holds) return;
    fprintf(stderr, "line %d: %s\nlast error: %s\n", line, condition, nearfar_last_error());
    exit(1);
}

static int near(const double *x, double first, double second) {
    return fabs(x[0] - first) < 1e-7 && fabs(x[1] - second) < 1e-7;
}

/* [4 1; 2 3] x = (6, 8) has x = (1, 2). */
static const int32_t OFFSETS[] = {0, 2, 4}, COLUMNS[] = {0, 1, 0, 1};
static const double VALUES[] = {4, 1, 2, 3}, B[] = {6, 8};
static const nearfar_entries A = {NEARFAR_CSR, NEARFAR_F64, 4, 0, 2, 2, 4, OFFSETS, COLUMNS, VALUES};

static void layouts_widths_and_bases(void) {
    /* Each is out of order, and repeats an entry. */
    const int rows[3][5] = {{0, 2, 5}, {1, 0, 1, 1, 0}, {1, 0, 1, 0, 1}};
    const int columns[3][5] = {{1, 0, 0, 1, 0}, {0, 3, 5}, {1, 1, 0, 0, 0}};
    const double values[3][5] = {{1, 4, 1, 3, 1}, {1, 4, 1, 3, 1}, {3, 1, 1, 4, 1}};
    for (int at = 0; at < 12; at++) {
        int layout = at / 4, is_wide = at / 2 % 2, base = at % 2;
        int32_t narrow[2][5];
        int64_t wide[2][5];
        for (int i = 0; i < 5; i++) {
            wide[0][i] = narrow[0][i] = rows[layout][i] + base;
            wide[1][i] = narrow[1][i] = columns[layout][i] + base;
        }
        nearfar_entries a = {layout, NEARFAR_F64, 4, base, 2, 2, 5,
                             narrow[0], narrow[1], values[layout]};
        if (is_wide) a.index_bytes = 8, a.row_indices = wide[0], a.column_indices = wide[1];
        double x[2];
        OK(nearfar_solve(&a, B, x, NULL, NULL));
        EXPECT(near(x, 1, 2));
    }
}

static void number_types(void) {
    nearfar_entries a = A;
    float singles[] = {4, 1, 2, 3}, x[] = {6, 8};
    a.number = NEARFAR_F32, a.values = singles;
    OK(nearfar_solve(&a, x, x, "", NULL));
    EXPECT(fabs(x[1] - 2) < 1e-4);
    double complex pairs[] = {4 * I, I, 2 * I, 3 * I}, z[] = {6, 8};
    a.number = NEARFAR_COMPLEX_F64, a.values = pairs;
    OK(nearfar_solve(&a, z, z, NULL, NULL));
    EXPECT(cabs(z[1] + 2 * I) < 1e-7);
}

static void bad_entries_and_options(void) {
    double x[2];
    nearfar_entries a;
#define WITH(change) (a = A, change, nearfar_solve(&a, B, x, NULL, NULL))
    const int64_t offsets[] = {0, 2, 4}, wrapping[] = {0, 1, 0, 4294967297};
    const int32_t negative[] = {0, 1, -1, 1}, falling[] = {0, 3, 2, 4};
    const double with_nan[] = {4, NAN, 2, 3};
    INVALID(WITH(a.index_base = 1), "row_indices(1) is 0, but must be from 1 to 5");
    INVALID(WITH(a.index_base = 2), "index_base must be");
    INVALID(WITH(a.index_bytes = 0), "index_bytes must be");
    INVALID(WITH(a.layout = 3), "unknown layout");
    INVALID(WITH(a.number = -1), "NEARFAR_COMPLEX_F32");
    INVALID(WITH(a.rows = -1), "rows must be 0 or more");
    INVALID(WITH(a.count = 5), "run from 0 to 4");
    INVALID(WITH(a.count = INT64_MAX), "cannot have");
    INVALID(WITH(a.values = NULL), "values is a null pointer");
    INVALID(WITH(a.values = (const char *)VALUES + 1), "not aligned");
    INVALID(WITH(a.values = with_nan), "A[0, 1]");
    INVALID(WITH(a.column_indices = negative), "column_indices[2] is -1");
    INVALID(WITH((a.index_bytes = 8, a.row_indices = offsets, a.column_indices = wrapping)),
            "4294967297");
    FAILS(WITH(a.columns = 4294967298), NEARFAR_TOO_LARGE, "limit");
    nearfar_matrix *matrix;
    a = A, a.rows = 3, a.row_indices = falling;
    INVALID(nearfar_matrix_create(&a, NULL, &matrix), "must not fall");
    EXPECT(matrix == NULL);

    INVALID(nearfar_solve(NULL, B, x, NULL, NULL), "entries is a null pointer");
    INVALID(nearfar_solve(&A, NULL, x, NULL, NULL), "b is a null pointer");
    INVALID(nearfar_solve(&A, B, NULL, NULL, NULL), "x is a null pointer");
    INVALID(nearfar_matrix_create(&A, NULL, NULL), "null pointer");
    INVALID(nearfar_solve(&A, B, x, "metod=cg", NULL), "method");
    INVALID(nearfar_solve(&A, B, x, "method=best", NULL), "bicgstab");
    INVALID(nearfar_solve(&A, B, x, "rtol=small", NULL), "rtol=small");
    INVALID(nearfar_solve(&A, B, x, "gmres", NULL), "name=value");
    FAILS(nearfar_solve(&A, B, x, "method=cg", NULL), NEARFAR_UNSUITABLE, "symmetric");
    FAILS(nearfar_solve(&A, B, x, "device=cuda:63", NULL), NEARFAR_DEVICE, "");
    OK(nearfar_solve(&A, B, x, " METHOD = gmres, max-iterations=9\nthreads=1 ", NULL));
}

static void matrices_and_solvers(void) {
    nearfar_matrix *matrix;
    nearfar_solver *solver;
    nearfar_report report;
    double x[] = {1, 2, 0, 1}, y[4];
    OK(nearfar_matrix_create(&A, "format=csr", &matrix));
    OK(nearfar_matrix_multiply(matrix, x, y, 2));
    EXPECT(near(y, 6, 8) && near(y + 2, 1, 3));
    INVALID(nearfar_matrix_multiply(matrix, x, x + 1, 1), "share memory");
    OK(nearfar_solver_create_for_matrix(matrix, NULL, "method=gmres preconditioner=none", &solver));

    const double doubled[] = {8, 2, 4, 6};
    nearfar_entries a = A;
    a.values = doubled;
    OK(nearfar_matrix_update(matrix, &a));
    OK(nearfar_matrix_multiply_transposed(matrix, x, x + 2, 1));
    EXPECT(near(x + 2, 16, 14));
    nearfar_matrix_free(matrix);

    OK(nearfar_solver_solve(solver, y, NULL, y, "columns=2", NULL));
    EXPECT(near(y, 1, 2) && near(y + 2, 0, 1));
    OK(nearfar_solver_solve(solver, B, x, x, NULL, &report));
    EXPECT(report.iterations == 0 && strstr(nearfar_solver_explanation(solver), "gmres"));
    OK(nearfar_solver_update(solver, &a));
    FAILS(nearfar_solver_solve(solver, B, NULL, x, "max_iterations=1", &report),
          NEARFAR_NOT_CONVERGED, "max_iterations");
    double residual = hypot(6 - 8 * x[0] - 2 * x[1], 8 - 4 * x[0] - 6 * x[1]) / 10;
    EXPECT(fabs(residual - report.residual) < 1e-12);
    a.number = NEARFAR_F32;
    INVALID(nearfar_solver_update(solver, &a), "number");
    nearfar_solver_free(solver);

    FILE *file = fopen("a.mtx", "w");
    fputs("%%MatrixMarket matrix coordinate real general\n2 3 1\n1 3 5\n", file);
    fclose(file);
    int64_t rows, columns;
    OK(nearfar_matrix_read("a.mtx", NEARFAR_F64, NULL, &matrix));
    OK(nearfar_matrix_shape(matrix, &rows, &columns, NULL));
    EXPECT(rows == 2 && columns == 3);
    nearfar_matrix_free(matrix);
    FAILS(nearfar_matrix_read("absent.mtx", NEARFAR_F64, NULL, &matrix), NEARFAR_FILE, "absent.mtx");
    INVALID(nearfar_matrix_multiply(NULL, x, y, 1), "matrix is a null pointer");
    nearfar_matrix_free(NULL), nearfar_solver_free(NULL), nearfar_fmm_free(NULL);
}

static int multiply(void *matrix, const void *x, void *y) {
    return nearfar_matrix_multiply(matrix, x, y, 1);
}

static int invert(void *solver, const void *x, void *y) {
    nearfar_solver *inner = *(nearfar_solver **)solver;
    return nearfar_solver_solve(inner, x, NULL, y, NULL, NULL);
}

static void own_products(void) {
    nearfar_matrix *matrix;
    nearfar_solver *exact, *inner, *outer;
    nearfar_report report;
    double x[2], ones[] = {1, 1};
    nearfar_hints modes = {.near_nullspace = ones, .near_nullspace_count = 1};
    OK(nearfar_matrix_create(&A, NULL, &matrix));
    OK(nearfar_solver_create(&A, &modes, "preconditioner=amg", &exact));
    inner = exact;
    nearfar_hints hints = {.preconditioner = invert, .context = &inner};
    OK(nearfar_solver_create_for_operator(NEARFAR_F64, 2, multiply, matrix, &hints,
                                          "method=fgmres", &outer));
    OK(nearfar_solver_solve(outer, B, NULL, x, NULL, &report));
    EXPECT(near(x, 1, 2) && report.iterations == 1);

    /* A product that calls its own solver fails, and does not hang. */
    inner = outer;
    FAILS(nearfar_solver_solve(outer, B, NULL, x, NULL, NULL), NEARFAR_CALLBACK,
          "preconditioner returned 2");
    nearfar_solver_free(outer), nearfar_solver_free(exact), nearfar_matrix_free(matrix);
    INVALID(nearfar_solver_create_for_operator(NEARFAR_F64, 2, NULL, NULL, NULL, NULL, &outer),
            "product");
}

static void sums(void) {
    const double origin[] = {0, 0, 0}, target[] = {0, 0, 2}, far[] = {0, 0, 4}, up[] = {0, 0, 1};
    const double q = 4 * acos(-1), zero = 0;
    double u[3], gradient[3];
    nearfar_fmm *fmm;
    OK(nearfar_fmm_create(1, origin, 1, target, NULL, &fmm));
    OK(nearfar_fmm_evaluate(fmm, NEARFAR_F64, &q, NULL, u, gradient));
    EXPECT(fabs(u[0] - 0.5) < 1e-7 && near(gradient + 1, 0, -0.25));
    OK(nearfar_fmm_update(fmm, 1, origin, 1, far));
    OK(nearfar_fmm_evaluate(fmm, NEARFAR_F64, &zero, up, u, NULL));
    EXPECT(fabs(16 * q * u[0] - 1) < 1e-6);
    INVALID(nearfar_fmm_evaluate(fmm, NEARFAR_F64, &q, NULL, NULL, NULL), "potential is a null");
    nearfar_fmm_free(fmm);

    OK(nearfar_fmm_create(1, origin, 1, target, "kernel=stokes", &fmm));
    OK(nearfar_fmm_evaluate(fmm, NEARFAR_F64, up, NULL, u, NULL));
    EXPECT(near(u + 1, 0, 0.5 / q));
    nearfar_fmm_free(fmm);
    double complex z = q;
    OK(nearfar_fmm_create(1, origin, 1, target, "kernel=helmholtz k=1.5", &fmm));
    OK(nearfar_fmm_evaluate(fmm, NEARFAR_COMPLEX_F64, &z, NULL, &z, NULL));
    EXPECT(cabs(z - cexp(3 * I) / 2) < 1e-6);
    nearfar_fmm_free(fmm);
    INVALID(nearfar_fmm_create(1, origin, 1, NULL, NULL, &fmm), "targets is a null pointer");
    INVALID(nearfar_fmm_create(1, origin, 0, NULL, "kernel=yukawa", &fmm), "needs k");
}

int main(void) {
    EXPECT(*nearfar_last_error() == '\0');
    layouts_widths_and_bases();
    number_types();
    bad_entries_and_options();
    matrices_and_solvers();
    own_products();
    sums();
    printf("nearfar %s passed\n", nearfar_version());
    return 0;
}
