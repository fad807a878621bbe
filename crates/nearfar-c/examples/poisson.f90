! Solves Poisson's equation on a line, from indices that count from 1, and sums the potential of
! some charges.
program poisson
    use, intrinsic :: iso_c_binding
    use nearfar
    implicit none
    integer, parameter :: n = 2000
    integer, target :: offsets(n + 1), columns(3*n - 2)
    real(c_double), target :: values(3*n - 2)
    real(c_double) :: b(n), x(n), exact(n), points(3, n), u(n), direct
    type(nearfar_entries) :: a
    type(nearfar_report) :: report
    type(c_ptr) :: matrix, solver, fmm
    integer :: row, column, last

    last = 0
    do row = 1, n
        offsets(row) = last + 1
        do column = max(row - 1, 1), min(row + 1, n)
            last = last + 1
            columns(last) = column
            values(last) = merge(2, -1, column == row)
        end do
        exact(row) = sin(real(row, c_double))
    end do
    offsets(n + 1) = last + 1
    a = nearfar_describe(NEARFAR_CSR, n, n, offsets, columns, values)

    call check(nearfar_matrix_create(a, matrix=matrix))
    call check(nearfar_matrix_multiply(matrix, exact, b, 1_c_int64_t))
    call nearfar_matrix_free(matrix)

    call check(nearfar_solve(a, b, x, "rtol=1e-12"//c_null_char, report))
    print "(a, es8.1, a, i0)", "residual", report%residual, "; steps: ", report%iterations
    if (.not. all(abs(x - exact) < 1d-6)) error stop "x is wrong"

    ! Set up once, then take new values and start from the last answer.
    call check(nearfar_solver_create(a, options="method=cg preconditioner=ic"//c_null_char, &
        solver=solver))
    values = 2*values
    call check(nearfar_solver_update(solver, a))
    call check(nearfar_solver_solve(solver, b, x0=exact, x=x, options="rtol=1e-12"//c_null_char))
    print "(a)", nearfar_solver_explanation(solver)
    call nearfar_solver_free(solver)
    if (.not. all(abs(2*x - exact) < 1d-6)) error stop "x is wrong after the update"

    columns(3) = 0
    if (nearfar_solve(a, b, x) /= NEARFAR_INVALID) error stop "a bad index was taken"
    print "(2a)", "as it should, it refuses: ", nearfar_last_error()

    call random_number(points)
    call check(nearfar_fmm_create(int(n, c_int64_t), points, 0_c_int64_t, fmm=fmm))
    call check(nearfar_fmm_evaluate(fmm, NEARFAR_F64, 2 + exact, potential=u))
    call nearfar_fmm_free(fmm)
    direct = sum([((2 + exact(row))/norm2(points(:, row) - points(:, 1)), row=2, n)])/(4*acos(-1d0))
    if (.not. abs(u(1)/direct - 1) < 1d-5) error stop "the potential is wrong"

contains

    subroutine check(status)
        integer(c_int), intent(in) :: status
        if (status /= NEARFAR_OK) error stop nearfar_last_error()
    end subroutine
end program
