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
extern "C" __global__ void __launch_bounds__(256) largest_f64(double const* const __restrict__ v1, uint64_t * const v5, __grid_constant__ Program const program) {
uint64_t const* const v9 = program.words;
uint64_t const v3 = 0;
uint64_t const v13 = 0;
uint64_t v93_store;
uint64_t * v93 = &v93_store;*v93 = v13;
uint32_t const v16 = blockIdx.x;
uint32_t const v17 = 256;
uint32_t const v18 = v16 * v17;
uint32_t const v95 = threadIdx.x;
uint32_t const v128 = 0;
uint32_t const v132 = 1;
uint32_t const v20 = v18 + v95;
uint64_t const v21 = uint64_t(v20);
uint64_t const* const v26 = &v9[v3];
uint64_t const v27 = *v26;
uint64_t const v28 = uint64_t(v27);
uint32_t const v29 = gridDim.x;
uint32_t const v31 = v29 * v17;
uint64_t const v32 = uint64_t(v31);
for(uint64_t v33 = v21; v33 < v28; v33 += v32) {
double const* const v38 = &v1[v33];
double const v39 = *v38;
uint64_t const v40 = reinterpret_cast<const uint64_t&>(v39);
uint64_t const v41 = 9223372036854775807;
uint64_t const v42 = v40 & v41;
uint64_t const v43 = *v93;
uint64_t const v44 = max(v43, v42);
*v93 = v44;
}
uint64_t const v45 = *v93;
uint64_t const v47 = __shfl_xor_sync(0xffffffffu, v45, v132);
uint64_t const v49 = max(v45, v47);
*v93 = v49;
uint64_t const v50 = *v93;
uint32_t const v51 = 2;
uint64_t const v52 = __shfl_xor_sync(0xffffffffu, v50, v51);
uint64_t const v54 = max(v50, v52);
*v93 = v54;
uint64_t const v55 = *v93;
uint32_t const v56 = 4;
uint64_t const v57 = __shfl_xor_sync(0xffffffffu, v55, v56);
uint64_t const v59 = max(v55, v57);
*v93 = v59;
uint64_t const v60 = *v93;
uint32_t const v61 = 8;
uint64_t const v62 = __shfl_xor_sync(0xffffffffu, v60, v61);
uint64_t const v64 = max(v60, v62);
*v93 = v64;
uint64_t const v65 = *v93;
uint32_t const v66 = 16;
uint64_t const v67 = __shfl_xor_sync(0xffffffffu, v65, v66);
uint64_t const v69 = max(v65, v67);
*v93 = v69;
uint32_t const v71 = 32;
uint32_t const v72 = v95 % v71;
bool const v74 = v72 == v128;
if(v74) {
uint64_t const v81 = 32;
uint64_t const v82 = v21 / v81;
uint64_t * const v86 = &v5[v82];
uint64_t const v87 = *v93;
*v86 = v87;
}
return;
}
