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
extern "C" __global__ void __launch_bounds__(256) store_words(uint64_t * const v1, __grid_constant__ Program const program) {
uint64_t const* const v5 = program.words;
uint64_t const v3 = 0;
uint32_t const v9 = blockIdx.x;
uint32_t const v10 = 256;
uint32_t const v11 = v9 * v10;
uint32_t const v44 = threadIdx.x;
uint32_t const v13 = v11 + v44;
uint64_t const v14 = uint64_t(v13);
uint64_t const* const v19 = &v5[v3];
uint64_t const v20 = *v19;
uint64_t const v21 = uint64_t(v20);
uint32_t const v22 = gridDim.x;
uint32_t const v24 = v22 * v10;
uint64_t const v25 = uint64_t(v24);
for(uint64_t v26 = v14; v26 < v21; v26 += v25) {
uint64_t const v28 = 1;
uint64_t const v29 = v28 + v26;
uint64_t const* const v33 = &v5[v29];
uint64_t const v34 = *v33;
uint64_t * const v38 = &v1[v26];
*v38 = v34;
}
return;
}
