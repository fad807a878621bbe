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
extern "C" __global__ void __launch_bounds__(256) convert_f64(double const* const __restrict__ v0, float * const v1, double const* const __restrict__ v2, double const* const __restrict__ v3, __grid_constant__ Program const program) {
uint64_t const* const v4 = program.words;
uint64_t const v5 = 0;
double const* const v6 = &v3[v5];
double const v7 = *v6;
double const v8 = 0;
bool const v9 = v7 == v8;
if(v9) {
uint64_t const v10 = 1;
uint64_t const* const v11 = &v4[v10];
uint64_t const v12 = *v11;
uint64_t const v13 = uint64_t(v12);
double const* const v14 = &v2[v13];
double const v15 = *v14;
uint64_t const v16 = 2;
uint64_t const* const v17 = &v4[v16];
uint64_t const v18 = *v17;
double const v19 = reinterpret_cast<const double&>(v18);
double const v20 = v15 * v19;
uint32_t const v21 = blockIdx.x;
uint32_t const v22 = 256;
uint32_t const v23 = v21 * v22;
uint32_t const v24 = threadIdx.x;
uint32_t const v25 = v23 + v24;
uint64_t const v26 = uint64_t(v25);
uint64_t const* const v27 = &v4[v5];
uint64_t const v28 = *v27;
uint64_t const v29 = uint64_t(v28);
uint32_t const v30 = gridDim.x;
uint32_t const v31 = v30 * v22;
uint64_t const v32 = uint64_t(v31);
for(uint64_t v33 = v26; v33 < v29; v33 += v32) {
double const* const v34 = &v0[v33];
double const v35 = *v34;
double const v36 = v20 * v35;
float const v37 = float(v36);
float * const v38 = &v1[v33];
*v38 = v37;
}
}
return;
}
