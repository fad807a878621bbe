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
extern "C" __global__ void __launch_bounds__(256) fill_random_f32(float * const v0, __grid_constant__ Program const program) {
uint64_t const* const v1 = program.words;
uint64_t const v2 = 0;
uint32_t const v3 = blockIdx.x;
uint32_t const v4 = 256;
uint32_t const v5 = v3 * v4;
uint32_t const v6 = threadIdx.x;
uint32_t const v7 = v5 + v6;
uint64_t const v8 = uint64_t(v7);
uint64_t const* const v9 = &v1[v2];
uint64_t const v10 = *v9;
uint64_t const v11 = uint64_t(v10);
uint32_t const v12 = gridDim.x;
uint32_t const v13 = v12 * v4;
uint64_t const v14 = uint64_t(v13);
for(uint64_t v15 = v8; v15 < v11; v15 += v14) {
uint64_t const v16 = 1;
uint64_t const* const v17 = &v1[v16];
uint64_t const v18 = *v17;
uint64_t const v19 = uint64_t(v15);
uint64_t const v20 = v18 + v19;
uint64_t const v21 = 11400714819323198485;
uint64_t const v22 = v20 + v21;
uint64_t const v23 = 30;
uint64_t const v24 = v22 >> v23;
uint64_t const v25 = v22 ^ v24;
uint64_t const v26 = 13787848793156543929;
uint64_t const v27 = v25 * v26;
uint64_t const v28 = 27;
uint64_t const v29 = v27 >> v28;
uint64_t const v30 = v27 ^ v29;
uint64_t const v31 = 10723151780598845931;
uint64_t const v32 = v30 * v31;
uint64_t const v33 = 31;
uint64_t const v34 = v32 >> v33;
uint64_t const v35 = v32 ^ v34;
uint64_t const v36 = 11;
uint64_t const v37 = v35 >> v36;
double const v38 = double(v37);
double const v39 = 4503599627370496;
double const v40 = v38 / v39;
double const v41 = 1;
double const v42 = v40 - v41;
float const v43 = float(v42);
float * const v44 = &v0[v15];
*v44 = v43;
}
return;
}
