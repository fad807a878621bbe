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
extern "C" __global__ void __launch_bounds__(256) largest_f32(float const* const __restrict__ v1, uint64_t * const v5, __grid_constant__ Program const program) {
uint64_t const* const v9 = program.words;
uint64_t const v3 = 0;
uint64_t const v13 = 0;
uint64_t v94_store;
uint64_t * v94 = &v94_store;*v94 = v13;
uint32_t const v16 = blockIdx.x;
uint32_t const v17 = 256;
uint32_t const v18 = v16 * v17;
uint32_t const v96 = threadIdx.x;
uint32_t const v129 = 0;
uint32_t const v133 = 1;
uint32_t const v20 = v18 + v96;
uint64_t const v21 = uint64_t(v20);
uint64_t const* const v26 = &v9[v3];
uint64_t const v27 = *v26;
uint64_t const v28 = uint64_t(v27);
uint32_t const v29 = gridDim.x;
uint32_t const v31 = v29 * v17;
uint64_t const v32 = uint64_t(v31);
for(uint64_t v33 = v21; v33 < v28; v33 += v32) {
float const* const v38 = &v1[v33];
float const v39 = *v38;
double const v40 = double(v39);
uint64_t const v41 = reinterpret_cast<const uint64_t&>(v40);
uint64_t const v42 = 9223372036854775807;
uint64_t const v43 = v41 & v42;
uint64_t const v44 = *v94;
uint64_t const v45 = max(v44, v43);
*v94 = v45;
}
uint64_t const v46 = *v94;
uint64_t const v48 = __shfl_xor_sync(0xffffffffu, v46, v133);
uint64_t const v50 = max(v46, v48);
*v94 = v50;
uint64_t const v51 = *v94;
uint32_t const v52 = 2;
uint64_t const v53 = __shfl_xor_sync(0xffffffffu, v51, v52);
uint64_t const v55 = max(v51, v53);
*v94 = v55;
uint64_t const v56 = *v94;
uint32_t const v57 = 4;
uint64_t const v58 = __shfl_xor_sync(0xffffffffu, v56, v57);
uint64_t const v60 = max(v56, v58);
*v94 = v60;
uint64_t const v61 = *v94;
uint32_t const v62 = 8;
uint64_t const v63 = __shfl_xor_sync(0xffffffffu, v61, v62);
uint64_t const v65 = max(v61, v63);
*v94 = v65;
uint64_t const v66 = *v94;
uint32_t const v67 = 16;
uint64_t const v68 = __shfl_xor_sync(0xffffffffu, v66, v67);
uint64_t const v70 = max(v66, v68);
*v94 = v70;
uint32_t const v72 = 32;
uint32_t const v73 = v96 % v72;
bool const v75 = v73 == v129;
if(v75) {
uint64_t const v82 = 32;
uint64_t const v83 = v21 / v82;
uint64_t * const v87 = &v5[v83];
uint64_t const v88 = *v94;
*v87 = v88;
}
return;
}
