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
extern "C" __global__ void __launch_bounds__(256) largest_f32(float const* const __restrict__ v0, uint64_t * const v1, __grid_constant__ Program const program) {
uint64_t const* const v2 = program.words;
uint64_t const v3 = 0;
uint64_t const v4 = 0;
uint64_t v94_store;
uint64_t * v5 = &v94_store;*v5 = v4;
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
float const* const v21 = &v0[v20];
float const v22 = *v21;
double const v23 = double(v22);
uint64_t const v24 = reinterpret_cast<const uint64_t&>(v23);
uint64_t const v25 = 9223372036854775807;
uint64_t const v26 = v24 & v25;
uint64_t const v27 = *v5;
uint64_t const v28 = max(v27, v26);
*v5 = v28;
}
uint64_t const v29 = *v5;
uint64_t const v30 = __shfl_xor_sync(0xffffffffu, v29, v11);
uint64_t const v31 = max(v29, v30);
*v5 = v31;
uint64_t const v32 = *v5;
uint32_t const v33 = 2;
uint64_t const v34 = __shfl_xor_sync(0xffffffffu, v32, v33);
uint64_t const v35 = max(v32, v34);
*v5 = v35;
uint64_t const v36 = *v5;
uint32_t const v37 = 4;
uint64_t const v38 = __shfl_xor_sync(0xffffffffu, v36, v37);
uint64_t const v39 = max(v36, v38);
*v5 = v39;
uint64_t const v40 = *v5;
uint32_t const v41 = 8;
uint64_t const v42 = __shfl_xor_sync(0xffffffffu, v40, v41);
uint64_t const v43 = max(v40, v42);
*v5 = v43;
uint64_t const v44 = *v5;
uint32_t const v45 = 16;
uint64_t const v46 = __shfl_xor_sync(0xffffffffu, v44, v45);
uint64_t const v47 = max(v44, v46);
*v5 = v47;
uint32_t const v48 = 32;
uint32_t const v49 = v9 % v48;
bool const v50 = v49 == v10;
if(v50) {
uint64_t const v51 = 32;
uint64_t const v52 = v13 / v51;
uint64_t * const v53 = &v1[v52];
uint64_t const v54 = *v5;
*v53 = v54;
}
return;
}
