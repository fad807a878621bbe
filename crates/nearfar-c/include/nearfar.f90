! nearfar for Fortran 2018: compile this module with your program, and link with -lnearfar.
! The functions are those of nearfar.h, in the same order of arguments. Text ends in c_null_char,
! an optional argument stands for a pointer that may be null, and a handle is a c_ptr.
module nearfar
    use, intrinsic :: iso_c_binding
    implicit none
    private :: address_of, to_string

    integer(c_int), parameter :: NEARFAR_OK = 0, NEARFAR_NOT_CONVERGED = 1, NEARFAR_INVALID = 2, &
        NEARFAR_UNSUITABLE = 3, NEARFAR_TOO_LARGE = 4, NEARFAR_DEVICE = 5, NEARFAR_FILE = 6, &
        NEARFAR_CALLBACK = 7, NEARFAR_BUG = 8
    integer(c_int), parameter :: NEARFAR_F64 = 0, NEARFAR_F32 = 1, NEARFAR_COMPLEX_F64 = 2, &
        NEARFAR_COMPLEX_F32 = 3
    integer(c_int), parameter :: NEARFAR_CSR = 0, NEARFAR_CSC = 1, NEARFAR_COO = 2

    type, bind(c) :: nearfar_entries
        integer(c_int) :: layout, number, index_bytes, index_base
        integer(c_int64_t) :: rows, columns, count
        type(c_ptr) :: row_indices, column_indices, values
    end type

    type, bind(c) :: nearfar_hints
        type(c_funptr) :: preconditioner = c_null_funptr
        type(c_ptr) :: context = c_null_ptr, near_nullspace = c_null_ptr
        integer(c_int64_t) :: near_nullspace_count = 0
    end type

    type, bind(c) :: nearfar_report
        integer(c_int64_t) :: iterations
        real(c_double) :: residual, setup_seconds, solve_seconds
    end type

    interface
        integer(c_int) function nearfar_matrix_create(entries, options, matrix) bind(c)
            import
            type(nearfar_entries), intent(in) :: entries
            character(kind=c_char), intent(in), optional :: options(*)
            type(c_ptr), intent(out) :: matrix
        end function

        integer(c_int) function nearfar_matrix_read(path, number, options, matrix) bind(c)
            import
            character(kind=c_char), intent(in) :: path(*)
            integer(c_int), value :: number
            character(kind=c_char), intent(in), optional :: options(*)
            type(c_ptr), intent(out) :: matrix
        end function

        integer(c_int) function nearfar_matrix_shape(matrix, rows, columns, count) bind(c)
            import
            type(c_ptr), value :: matrix
            integer(c_int64_t), intent(out), optional :: rows, columns, count
        end function

        integer(c_int) function nearfar_matrix_multiply(matrix, x, y, columns) bind(c)
            import
            type(c_ptr), value :: matrix
            type(*), intent(in) :: x(*)
            type(*) :: y(*)
            integer(c_int64_t), value :: columns
        end function

        integer(c_int) function nearfar_matrix_multiply_transposed(matrix, x, y, columns) bind(c)
            import
            type(c_ptr), value :: matrix
            type(*), intent(in) :: x(*)
            type(*) :: y(*)
            integer(c_int64_t), value :: columns
        end function

        integer(c_int) function nearfar_matrix_update(matrix, entries) bind(c)
            import
            type(c_ptr), value :: matrix
            type(nearfar_entries), intent(in) :: entries
        end function

        subroutine nearfar_matrix_free(matrix) bind(c)
            import
            type(c_ptr), value :: matrix
        end subroutine

        integer(c_int) function nearfar_solve(entries, b, x, options, report) bind(c)
            import
            type(nearfar_entries), intent(in) :: entries
            type(*), intent(in) :: b(*)
            type(*) :: x(*)
            character(kind=c_char), intent(in), optional :: options(*)
            type(nearfar_report), intent(out), optional :: report
        end function

        integer(c_int) function nearfar_solver_create(entries, hints, options, solver) bind(c)
            import
            type(nearfar_entries), intent(in) :: entries
            type(nearfar_hints), intent(in), optional :: hints
            character(kind=c_char), intent(in), optional :: options(*)
            type(c_ptr), intent(out) :: solver
        end function

        integer(c_int) function nearfar_solver_create_for_matrix(matrix, hints, options, solver) &
            bind(c)
            import
            type(c_ptr), value :: matrix
            type(nearfar_hints), intent(in), optional :: hints
            character(kind=c_char), intent(in), optional :: options(*)
            type(c_ptr), intent(out) :: solver
        end function

        integer(c_int) function nearfar_solver_create_for_operator(number, dimension, product, &
            context, hints, options, solver) bind(c)
            import
            integer(c_int), value :: number
            integer(c_int64_t), value :: dimension
            type(c_funptr), value :: product
            type(c_ptr), value :: context
            type(nearfar_hints), intent(in), optional :: hints
            character(kind=c_char), intent(in), optional :: options(*)
            type(c_ptr), intent(out) :: solver
        end function

        integer(c_int) function nearfar_solver_solve(solver, b, x0, x, options, report) bind(c)
            import
            type(c_ptr), value :: solver
            type(*), intent(in) :: b(*)
            type(*), optional :: x0(*)
            type(*) :: x(*)
            character(kind=c_char), intent(in), optional :: options(*)
            type(nearfar_report), intent(out), optional :: report
        end function

        integer(c_int) function nearfar_solver_update(solver, entries) bind(c)
            import
            type(c_ptr), value :: solver
            type(nearfar_entries), intent(in) :: entries
        end function

        subroutine nearfar_solver_free(solver) bind(c)
            import
            type(c_ptr), value :: solver
        end subroutine

        integer(c_int) function nearfar_fmm_create(source_count, sources, target_count, targets, &
            options, fmm) bind(c)
            import
            integer(c_int64_t), value :: source_count, target_count
            real(c_double), intent(in) :: sources(3, *)
            real(c_double), intent(in), optional :: targets(3, *)
            character(kind=c_char), intent(in), optional :: options(*)
            type(c_ptr), intent(out) :: fmm
        end function

        integer(c_int) function nearfar_fmm_evaluate(fmm, number, charges, dipoles, potential, &
            gradient) bind(c)
            import
            type(c_ptr), value :: fmm
            integer(c_int), value :: number
            type(*), intent(in) :: charges(*)
            type(*), intent(in), optional :: dipoles(*)
            type(*) :: potential(*)
            type(*), optional :: gradient(*)
        end function

        integer(c_int) function nearfar_fmm_update(fmm, source_count, sources, target_count, &
            targets) bind(c)
            import
            type(c_ptr), value :: fmm
            integer(c_int64_t), value :: source_count, target_count
            real(c_double), intent(in) :: sources(3, *)
            real(c_double), intent(in), optional :: targets(3, *)
        end function

        subroutine nearfar_fmm_free(fmm) bind(c)
            import
            type(c_ptr), value :: fmm
        end subroutine
    end interface

contains

    ! Describes a matrix whose indices count from 1; the kinds and the count follow from the arrays.
    ! They are not copied, so they must have the attribute `target` and be contiguous.
    function nearfar_describe(layout, rows, columns, row_indices, column_indices, values) result(a)
        integer, intent(in) :: layout, rows, columns
        class(*), intent(in), target :: row_indices(:), column_indices(:), values(:)
        type(nearfar_entries) :: a

        a = nearfar_entries(layout, -1, storage_size(row_indices)/8, 1, rows, columns, &
            size(values, kind=c_int64_t), address_of(row_indices), address_of(column_indices), &
            address_of(values))
        select type (values)
        type is (real(c_double)); a%number = NEARFAR_F64
        type is (real(c_float)); a%number = NEARFAR_F32
        type is (complex(c_double)); a%number = NEARFAR_COMPLEX_F64
        type is (complex(c_float)); a%number = NEARFAR_COMPLEX_F32
        end select
        if (storage_size(row_indices) /= storage_size(column_indices)) &
            error stop "nearfar_describe: the two arrays of indices must have the same kind"
        if (size(row_indices, kind=c_int64_t) < merge(a%rows + 1, a%count, layout == NEARFAR_CSR)) &
            error stop "nearfar_describe: row_indices is too short"
        if (size(column_indices, kind=c_int64_t) &
            < merge(a%columns + 1, a%count, layout == NEARFAR_CSC)) &
            error stop "nearfar_describe: column_indices is too short"
    end function

    function nearfar_last_error() result(text)
        character(:), allocatable :: text
        interface
            type(c_ptr) function last_error() bind(c, name="nearfar_last_error")
                import
            end function
        end interface
        text = to_string(last_error())
    end function

    function nearfar_solver_explanation(solver) result(text)
        type(c_ptr), intent(in) :: solver
        character(:), allocatable :: text
        interface
            type(c_ptr) function explanation(solver) bind(c, name="nearfar_solver_explanation")
                import
                type(c_ptr), value :: solver
            end function
        end interface
        text = to_string(explanation(solver))
    end function

    type(c_ptr) function address_of(array)
        class(*), intent(in), target :: array(:)
        address_of = c_null_ptr
        if (size(array) == 0) return
        if (size(array) > 1) then
            if (transfer(locate(array(2)), 0_c_intptr_t) - transfer(locate(array(1)), 0_c_intptr_t) &
                /= storage_size(array)/8) error stop "nearfar_describe: an array is not contiguous"
        end if
        address_of = locate(array(1))
    contains
        type(c_ptr) function locate(element)
            type(*), intent(in), target :: element
            locate = c_loc(element)
        end function
    end function

    function to_string(address) result(text)
        type(c_ptr), intent(in) :: address
        character(:), allocatable :: text
        character(kind=c_char), pointer :: letters(:)
        interface
            integer(c_size_t) function strlen(address) bind(c)
                import
                type(c_ptr), value :: address
            end function
        end interface
        call c_f_pointer(address, letters, [strlen(address)])
        text = transfer(letters, repeat(" ", size(letters)))
    end function
end module
