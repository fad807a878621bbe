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
extern "C" __global__ void __launch_bounds__(256) convert_f32(float const* const __restrict__ v1, double * const v5, double const* const __restrict__ v9, double const* const __restrict__ v13, __grid_constant__ Program const program) {
uint64_t const* const v17 = program.words;
uint64_t const v3 = 0;
double const* const v25 = &v13[v3];
double const v26 = *v25;
double const v27 = 0;
bool const v28 = v26 == v27;
if(v28) {
uint64_t const v31 = 1;
uint64_t const* const v33 = &v17[v31];
uint64_t const v34 = *v33;
uint64_t const v35 = uint64_t(v34);
double const* const v39 = &v9[v35];
double const v40 = *v39;
uint64_t const v43 = 2;
uint64_t const* const v45 = &v17[v43];
uint64_t const v46 = *v45;
double const v47 = reinterpret_cast<const double&>(v46);
double const v48 = v40 * v47;
uint32_t const v49 = blockIdx.x;
uint32_t const v50 = 256;
uint32_t const v51 = v49 * v50;
uint32_t const v87 = threadIdx.x;
uint32_t const v53 = v51 + v87;
uint64_t const v54 = uint64_t(v53);
uint64_t const* const v59 = &v17[v3];
uint64_t const v60 = *v59;
uint64_t const v61 = uint64_t(v60);
uint32_t const v62 = gridDim.x;
uint32_t const v64 = v62 * v50;
uint64_t const v65 = uint64_t(v64);
for(uint64_t v66 = v54; v66 < v61; v66 += v65) {
float const* const v71 = &v1[v66];
float const v72 = *v71;
double const v73 = double(v72);
double const v74 = v48 * v73;
double * const v78 = &v5[v66];
*v78 = v74;
}
}
return;
}
