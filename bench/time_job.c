/* Prints the seconds of one job through the C interface, which features.py prepares. The jobs are
 * those of crates/nearfar/examples/time_job.rs, without the files. */

#define _POSIX_C_SOURCE 200809L
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "nearfar.h"

typedef struct {
  void *data;
  int64_t bytes;
} array;

static double now(void) {
  struct timespec time;
  clock_gettime(CLOCK_MONOTONIC, &time);
  return time.tv_sec + 1e-9 * time.tv_nsec;
}

static void require(int holds, const char *otherwise) {
  if (!holds) {
    fprintf(stderr, "%s\n", otherwise);
    exit(2);
  }
}

static void check(nearfar_status status) { require(status == NEARFAR_OK, nearfar_last_error()); }

/* The bytes of FOLDER/NAME.bin. */
static array load(const char *folder, const char *name) {
  char path[4096];
  snprintf(path, sizeof path, "%s/%s.bin", folder, name);
  FILE *file = fopen(path, "rb");
  require(file && !fseek(file, 0, SEEK_END), path);
  int64_t bytes = ftell(file);
  array loaded = {malloc(bytes), bytes};
  rewind(file);
  require(loaded.data && fread(loaded.data, bytes, 1, file) == 1, path);
  fclose(file);
  return loaded;
}

static nearfar_entries load_matrix(const char *folder, int number) {
  array offsets = load(folder, "offsets"), columns = load(folder, "columns");
  int64_t rows = offsets.bytes / 4 - 1;
  return (nearfar_entries){NEARFAR_CSR, number, 4, 0, rows, rows, columns.bytes / 4,
                           offsets.data, columns.data, load(folder, "values").data};
}

/* Prints the fastest of the runs that fit in a tenth of a second, and of at least two. */
#define PRINT_FASTEST(statement)                                 \
  do {                                                           \
    double start = now(), fastest = 1e9;                         \
    for (int runs = 0; runs < 2 || now() < start + 0.1; runs++) { \
      double before = now();                                     \
      statement;                                                 \
      double seconds = now() - before;                           \
      fastest = seconds < fastest ? seconds : fastest;           \
    }                                                            \
    printf("%e\n", fastest);                                     \
  } while (0)

static void product(const char *folder, const char *dtype, const char *order, array x, void *y) {
  const char *dtypes[] = {"float64", "float32", "complex128", "complex64"};
  const int numbers[] = {NEARFAR_F64, NEARFAR_F32, NEARFAR_COMPLEX_F64, NEARFAR_COMPLEX_F32};
  const int sizes[] = {8, 4, 16, 8};
  int at = 0;
  while (strcmp(dtype, dtypes[at])) require(++at < 4, "unknown dtype");
  nearfar_entries entries = load_matrix(folder, numbers[at]);
  int64_t count = x.bytes / sizes[at] / entries.rows;
  nearfar_matrix *a;
  check(nearfar_matrix_create(&entries, NULL, &a));
  if (*order == 'T') {
    PRINT_FASTEST(check(nearfar_matrix_multiply_transposed(a, x.data, y, count)));
  } else {
    PRINT_FASTEST(check(nearfar_matrix_multiply(a, x.data, y, count)));
  }
}

static void sum(const char *kernel, array points, array charges, void *potential) {
  int is_wave = !strcmp(kernel, "helmholtz"), has_k = is_wave || !strcmp(kernel, "yukawa");
  char options[100];
  snprintf(options, sizeof options, "kernel=%s%s", kernel, has_k ? " k=1" : "");
  nearfar_fmm *fmm;
  check(nearfar_fmm_create(points.bytes / 24, points.data, 0, NULL, options, &fmm));
  int number = is_wave ? NEARFAR_COMPLEX_F64 : NEARFAR_F64;
  check(nearfar_fmm_evaluate(fmm, number, charges.data, NULL, potential, NULL));
  nearfar_fmm_free(fmm);
}

int main(int count, char **words) {
  require(count >= 4 && count == 5 - !strcmp(words[1], "fmm"), "unknown job");
  const char *job = words[1], *folder = words[2];
  array x = load(folder, "x");
  void *y = malloc(x.bytes);
  if (!strcmp(job, "product")) {
    product(folder, words[3], words[4], x, y);
  } else if (!strcmp(job, "solve")) {
    nearfar_entries a = load_matrix(folder, NEARFAR_F64);
    char options[200];
    snprintf(options, sizeof options, "method=%s preconditioner=%s", words[3], words[4]);
    PRINT_FASTEST(check(nearfar_solve(&a, x.data, y, options, NULL)));
  } else {
    array points = load(folder, "points");
    PRINT_FASTEST(sum(words[3], points, x, y));
  }
  return 0;
}
