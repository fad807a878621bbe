// Generated from ../kernels by `cargo run`. Do not edit.
typedef unsigned int uint32_t;
typedef unsigned char uint8_t;
typedef unsigned short uint16_t;
typedef unsigned long long int uint64_t;
typedef signed char int8_t;
typedef signed short int16_t;
typedef signed int int32_t;
typedef signed long long int int64_t;

template <typename T, size_t N>
struct array {
    T data[N];
    __device__ T& operator[](size_t i) { return data[i]; }
    __device__ const T& operator[](size_t i) const { return data[i]; }
};
struct Program { uint64_t words[384]; };
extern "C" __global__ void __launch_bounds__(256) fill_random_f32(float * const v1, __grid_constant__ Program const program) {
uint64_t const* const v5 = program.words;
uint64_t const v3 = 0;
uint32_t const v9 = blockIdx.x;
uint32_t const v10 = 256;
uint32_t const v11 = v9 * v10;
uint32_t const v76 = threadIdx.x;
uint32_t const v13 = v11 + v76;
uint64_t const v14 = uint64_t(v13);
uint64_t const* const v19 = &v5[v3];
uint64_t const v20 = *v19;
uint64_t const v21 = uint64_t(v20);
uint32_t const v22 = gridDim.x;
uint32_t const v24 = v22 * v10;
uint64_t const v25 = uint64_t(v24);
for(uint64_t v26 = v14; v26 < v21; v26 += v25) {
uint64_t const v30 = 1;
uint64_t const* const v32 = &v5[v30];
uint64_t const v33 = *v32;
uint64_t const v34 = uint64_t(v26);
uint64_t const v35 = v33 + v34;
uint64_t const v36 = 11400714819323198485;
uint64_t const v37 = v35 + v36;
uint64_t const v40 = 30;
uint64_t const v41 = v37 >> v40;
uint64_t const v43 = v37 ^ v41;
uint64_t const v44 = 13787848793156543929;
uint64_t const v45 = v43 * v44;
uint64_t const v47 = 27;
uint64_t const v48 = v45 >> v47;
uint64_t const v50 = v45 ^ v48;
uint64_t const v51 = 10723151780598845931;
uint64_t const v52 = v50 * v51;
uint64_t const v54 = 31;
uint64_t const v55 = v52 >> v54;
uint64_t const v57 = v52 ^ v55;
uint64_t const v58 = 11;
uint64_t const v59 = v57 >> v58;
double const v60 = double(v59);
double const v61 = 4503599627370496;
double const v62 = v60 / v61;
double const v63 = 1;
double const v64 = v62 - v63;
float const v65 = float(v64);
float * const v69 = &v1[v26];
*v69 = v65;
}
return;
}
