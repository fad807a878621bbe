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
extern "C" __global__ void __launch_bounds__(256) largest_f64(double const* const __restrict__ v0, uint64_t * const v1, __grid_constant__ Program const program) {
uint64_t const* const v2 = program.words;
uint64_t const v3 = 0;
uint64_t const v4 = 0;
uint64_t v93_store;
uint64_t * v5 = &v93_store;*v5 = v4;
uint32_t const v6 = blockIdx.x;
uint32_t const v7 = 256;
uint32_t const v8 = v6 * v7;
uint32_t const v9 = threadIdx.x;
uint32_t const v10 = 0;
uint32_t const v11 = 1;
uint32_t const v12 = v8 + v9;
uint64_t const v13 = uint64_t(v12);
uint64_t const* const v14 = &v2[v3];
uint64_t const v15 = *v14;
uint64_t const v16 = uint64_t(v15);
uint32_t const v17 = gridDim.x;
uint32_t const v18 = v17 * v7;
uint64_t const v19 = uint64_t(v18);
for(uint64_t v20 = v13; v20 < v16; v20 += v19) {
double const* const v21 = &v0[v20];
double const v22 = *v21;
uint64_t const v23 = reinterpret_cast<const uint64_t&>(v22);
uint64_t const v24 = 9223372036854775807;
uint64_t const v25 = v23 & v24;
uint64_t const v26 = *v5;
uint64_t const v27 = max(v26, v25);
*v5 = v27;
}
uint64_t const v28 = *v5;
uint64_t const v29 = __shfl_xor_sync(0xffffffffu, v28, v11);
uint64_t const v30 = max(v28, v29);
*v5 = v30;
uint64_t const v31 = *v5;
uint32_t const v32 = 2;
uint64_t const v33 = __shfl_xor_sync(0xffffffffu, v31, v32);
uint64_t const v34 = max(v31, v33);
*v5 = v34;
uint64_t const v35 = *v5;
uint32_t const v36 = 4;
uint64_t const v37 = __shfl_xor_sync(0xffffffffu, v35, v36);
uint64_t const v38 = max(v35, v37);
*v5 = v38;
uint64_t const v39 = *v5;
uint32_t const v40 = 8;
uint64_t const v41 = __shfl_xor_sync(0xffffffffu, v39, v40);
uint64_t const v42 = max(v39, v41);
*v5 = v42;
uint64_t const v43 = *v5;
uint32_t const v44 = 16;
uint64_t const v45 = __shfl_xor_sync(0xffffffffu, v43, v44);
uint64_t const v46 = max(v43, v45);
*v5 = v46;
uint32_t const v47 = 32;
uint32_t const v48 = v9 % v47;
bool const v49 = v48 == v10;
if(v49) {
uint64_t const v50 = 32;
uint64_t const v51 = v13 / v50;
uint64_t * const v52 = &v1[v51];
uint64_t const v53 = *v5;
*v52 = v53;
}
return;
}
