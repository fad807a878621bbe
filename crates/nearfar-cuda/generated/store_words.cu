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
extern "C" __global__ void __launch_bounds__(256) store_words(uint64_t * const v0, __grid_constant__ Program const program) {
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
uint64_t const v17 = v16 + v15;
uint64_t const* const v18 = &v1[v17];
uint64_t const v19 = *v18;
uint64_t * const v20 = &v0[v15];
*v20 = v19;
}
return;
}
