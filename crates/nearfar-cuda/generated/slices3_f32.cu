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
extern "C" __global__ void __launch_bounds__(256) slices3_f32(float * const v1, double * const v5, double * const v9, double * const v13, uint32_t const* const __restrict__ v17, float const* const __restrict__ v21, float const* const __restrict__ v25, uint64_t const* const __restrict__ v29, float const* const __restrict__ v33, uint32_t const* const __restrict__ v37, float const* const __restrict__ v41, uint32_t const* const __restrict__ v45, uint16_t const* const __restrict__ v49, uint16_t const* const __restrict__ v53, uint32_t const* const __restrict__ v57, uint32_t const* const __restrict__ v61, __grid_constant__ Program const program) {
uint64_t const* const v65 = program.words;
__shared__ __align__(8) char v2500[7172];
bool inv_return_flag_v2504_store = true;
bool * inv_return_flag_v2504 = &inv_return_flag_v2504_store;uint64_t const v3 = 0;
array<double, 384> * const v2503 = reinterpret_cast<array<double, 384> *>(&v2500[0]);
array<float, 1024> * const v2502 = reinterpret_cast<array<float, 1024> *>(&v2500[3072]);
array<uint32_t, 1> * const v2501 = reinterpret_cast<array<uint32_t, 1> *>(&v2500[7168]);
uint64_t const v79 = 1;
double * const v85 = &v9[v3];
double const v86 = *v85;
double const v87 = 0;
bool const v88 = v86 != v87;
if(v88) {
bool const v89 = false;
*inv_return_flag_v2504 = v89;
}
bool const v90 = *inv_return_flag_v2504;
if(v90) {
uint64_t const v93 = 2;
uint64_t const* const v95 = &v65[v93];
uint64_t const v96 = *v95;
uint64_t const v97 = uint64_t(v96);
double * const v101 = &v5[v97];
double const v102 = *v101;
bool const v104 = v102 != v87;
bool v2505_store;
bool * v2505 = &v2505_store;if(v104) {
uint64_t const v107 = 4;
uint64_t const* const v109 = &v65[v107];
uint64_t const v110 = *v109;
uint64_t const v111 = 0;
bool const v112 = v110 != v111;
*v2505 = v112;
}
 else {
bool const v114 = false;
*v2505 = v114;
}
bool const v115 = *v2505;
if(v115) {
uint32_t const v2565 = threadIdx.x;
uint32_t const v2973 = 256;
uint64_t const v119 = 3;
uint64_t const* const v121 = &v65[v119];
uint64_t const v122 = *v121;
uint32_t const v123 = uint32_t(v122);
uint32_t const v124 = 8;
uint32_t const v125 = v123 * v124;
for(uint32_t v127 = v2565; v127 < v125; v127 += v2973) {
uint64_t const v129 = uint64_t(v127);
double * const v133 = &(*v2503)[v129];
*v133 = v87;
}
__syncthreads();
}
uint64_t const* const v139 = &v65[v3];
uint64_t const v140 = *v139;
uint32_t const v141 = uint32_t(v140);
uint32_t const v142 = 0;
uint32_t const v143 = v104 ? v141 : v142;
uint64_t const* const v148 = &v65[v79];
uint64_t const v149 = *v148;
uint32_t const v150 = uint32_t(v149);
uint32_t const v151 = blockIdx.x;
uint32_t const v152 = v151 * v150;
uint32_t const v153 = gridDim.x;
uint32_t const v154 = v153 * v150;
for(uint32_t v155 = v152; v155 < v143; v155 += v154) {
uint32_t const v157 = v155 + v150;
uint32_t const v158 = min(v157, v143);
array<float, 4> v2508_store = {};
array<float, 4> * v2508 = &v2508_store;uint64_t const v161 = 4;
float * const v167 = &(*v2508)[v3];
float const v168 = 0;
*v167 = v168;
float * const v173 = &(*v2508)[v79];
*v173 = v168;
float * const v179 = &(*v2508)[v93];
*v179 = v168;
uint64_t const v183 = 3;
float * const v185 = &(*v2508)[v183];
*v185 = v168;
uint32_t const v187 = 3;
uint32_t const v188 = v155 / v187;
uint32_t const v189 = v158 - v155;
uint32_t const v191 = v189 / v187;
uint32_t const v2576 = threadIdx.x;
uint32_t const v2978 = 256;
uint32_t const v2981 = 1;
for(uint32_t v194 = v2576; v194 < v191; v194 += v2978) {
uint32_t const v196 = v188 + v194;
uint32_t const v197 = 32;
uint32_t const v198 = v196 / v197;
uint64_t const v199 = uint64_t(v198);
uint64_t const v201 = v199 * v161;
array<float, 3> v2510_store = {};
array<float, 3> * v2510 = &v2510_store;float * const v210 = &(*v2510)[v3];
*v210 = v168;
float * const v216 = &(*v2510)[v79];
*v216 = v168;
float * const v222 = &(*v2510)[v93];
*v222 = v168;
uint64_t const v225 = v201 + v183;
uint32_t const* const v229 = &v37[v225];
uint32_t const v230 = *v229;
uint32_t const v231 = 4294967295;
bool const v232 = v230 == v231;
if(v232) {
uint32_t const v235 = v2576 % v197;
uint64_t const v236 = uint64_t(v235);
uint32_t const* const v249 = &v37[v201];
uint32_t const v250 = *v249;
uint64_t const v251 = uint64_t(v250);
uint64_t const v253 = v251 * v183;
uint64_t const v255 = v253 * v183;
uint64_t const v256 = 32;
uint64_t const v257 = v255 * v256;
uint64_t const v258 = v257 + v236;
uint64_t v2511_store;
uint64_t * v2511 = &v2511_store;*v2511 = v258;
uint64_t const v261 = v201 + v79;
uint32_t const* const v265 = &v37[v261];
uint32_t const v266 = *v265;
uint64_t const v267 = uint64_t(v266);
uint64_t const v269 = v267 * v256;
uint64_t const v270 = v269 + v236;
uint64_t v2512_store;
uint64_t * v2512 = &v2512_store;*v2512 = v270;
uint64_t const v273 = v201 + v93;
uint32_t const* const v277 = &v37[v273];
uint32_t const v278 = *v277;
for(uint32_t v281 = v142; v281 < v278; v281 += v2981) {
uint64_t const v285 = *v2512;
uint16_t const* const v287 = &v49[v285];
uint16_t const v288 = *v287;
uint32_t const v289 = uint32_t(v288);
uint64_t const v293 = v285 + v256;
*v2512 = v293;
uint64_t const v296 = *v2512;
uint16_t const* const v298 = &v49[v296];
uint16_t const v299 = *v298;
uint32_t const v300 = uint32_t(v299);
uint32_t const v301 = 16;
uint32_t const v302 = v300 << v301;
uint32_t const v304 = v289 | v302;
uint64_t const v307 = v296 + v256;
*v2512 = v307;
uint64_t const v309 = uint64_t(v304);
uint64_t const v311 = v309 * v183;
float const* const v317 = &v21[v311];
float const v318 = *v317;
uint64_t const v319 = *v2511;
float const* const v325 = &v41[v319];
float const v326 = *v325;
uint32_t const v327 = reinterpret_cast<const uint32_t&>(v326);
uint32_t const v328 = 2147483648;
bool const v329 = v327 == v328;
float const v331 = v329 ? v168 : v318;
float const v338 = *v210;
float const v3423 = fma(v326, v331, v338);
*v210 = v3423;
uint64_t const v341 = 96;
uint64_t const v342 = v319 + v341;
float const* const v346 = &v41[v342];
float const v347 = *v346;
uint32_t const v348 = reinterpret_cast<const uint32_t&>(v347);
bool const v350 = v348 == v328;
float const v352 = v350 ? v168 : v318;
float const v359 = *v216;
float const v3424 = fma(v347, v352, v359);
*v216 = v3424;
uint64_t const v362 = 192;
uint64_t const v363 = v319 + v362;
float const* const v367 = &v41[v363];
float const v368 = *v367;
uint32_t const v369 = reinterpret_cast<const uint32_t&>(v368);
bool const v371 = v369 == v328;
float const v373 = v371 ? v168 : v318;
float const v380 = *v222;
float const v3425 = fma(v368, v373, v380);
*v222 = v3425;
uint64_t const v387 = v311 + v79;
float const* const v391 = &v21[v387];
float const v392 = *v391;
uint64_t const v395 = v319 + v256;
float const* const v399 = &v41[v395];
float const v400 = *v399;
uint32_t const v401 = reinterpret_cast<const uint32_t&>(v400);
bool const v403 = v401 == v328;
float const v405 = v403 ? v168 : v392;
float const v412 = *v210;
float const v3426 = fma(v400, v405, v412);
*v210 = v3426;
uint64_t const v415 = 128;
uint64_t const v416 = v319 + v415;
float const* const v420 = &v41[v416];
float const v421 = *v420;
uint32_t const v422 = reinterpret_cast<const uint32_t&>(v421);
bool const v424 = v422 == v328;
float const v426 = v424 ? v168 : v392;
float const v433 = *v216;
float const v3427 = fma(v421, v426, v433);
*v216 = v3427;
uint64_t const v436 = 224;
uint64_t const v437 = v319 + v436;
float const* const v441 = &v41[v437];
float const v442 = *v441;
uint32_t const v443 = reinterpret_cast<const uint32_t&>(v442);
bool const v445 = v443 == v328;
float const v447 = v445 ? v168 : v392;
float const v454 = *v222;
float const v3428 = fma(v442, v447, v454);
*v222 = v3428;
uint64_t const v461 = v311 + v93;
float const* const v465 = &v21[v461];
float const v466 = *v465;
uint64_t const v468 = 64;
uint64_t const v469 = v319 + v468;
float const* const v473 = &v41[v469];
float const v474 = *v473;
uint32_t const v475 = reinterpret_cast<const uint32_t&>(v474);
bool const v477 = v475 == v328;
float const v479 = v477 ? v168 : v466;
float const v486 = *v210;
float const v3429 = fma(v474, v479, v486);
*v210 = v3429;
uint64_t const v489 = 160;
uint64_t const v490 = v319 + v489;
float const* const v494 = &v41[v490];
float const v495 = *v494;
uint32_t const v496 = reinterpret_cast<const uint32_t&>(v495);
bool const v498 = v496 == v328;
float const v500 = v498 ? v168 : v466;
float const v507 = *v216;
float const v3430 = fma(v495, v500, v507);
*v216 = v3430;
uint64_t const v510 = 256;
uint64_t const v511 = v319 + v510;
float const* const v515 = &v41[v511];
float const v516 = *v515;
uint32_t const v517 = reinterpret_cast<const uint32_t&>(v516);
bool const v519 = v517 == v328;
float const v521 = v519 ? v168 : v466;
float const v528 = *v222;
float const v3431 = fma(v516, v521, v528);
*v222 = v3431;
uint64_t const v531 = 288;
uint64_t const v532 = v319 + v531;
*v2511 = v532;
}
}
 else {
uint32_t const v535 = v2576 % v197;
uint64_t const v536 = uint64_t(v535);
uint32_t const* const v549 = &v37[v201];
uint32_t const v550 = *v549;
uint64_t const v551 = uint64_t(v550);
uint64_t const v553 = v551 * v183;
uint64_t const v555 = v553 * v183;
uint64_t const v556 = 32;
uint64_t const v557 = v555 * v556;
uint64_t const v558 = v557 + v536;
uint64_t v2515_store;
uint64_t * v2515 = &v2515_store;*v2515 = v558;
uint64_t const v561 = v201 + v79;
uint32_t const* const v565 = &v37[v561];
uint32_t const v566 = *v565;
uint64_t const v567 = uint64_t(v566);
uint64_t const v569 = v567 * v556;
uint64_t const v570 = v569 + v536;
uint64_t v2516_store;
uint64_t * v2516 = &v2516_store;*v2516 = v570;
uint64_t const v573 = v201 + v93;
uint32_t const* const v577 = &v37[v573];
uint32_t const v578 = *v577;
for(uint32_t v581 = v142; v581 < v578; v581 += v2981) {
uint64_t const v585 = *v2516;
uint16_t const* const v587 = &v49[v585];
uint16_t const v588 = *v587;
uint32_t const v589 = uint32_t(v588);
uint64_t const v593 = v585 + v556;
*v2516 = v593;
uint32_t const v595 = v589 + v230;
uint64_t const v597 = uint64_t(v595);
uint64_t const v599 = v597 * v183;
float const* const v605 = &v21[v599];
float const v606 = *v605;
uint64_t const v607 = *v2515;
float const* const v613 = &v41[v607];
float const v614 = *v613;
uint32_t const v615 = reinterpret_cast<const uint32_t&>(v614);
uint32_t const v616 = 2147483648;
bool const v617 = v615 == v616;
float const v619 = v617 ? v168 : v606;
float const v626 = *v210;
float const v3432 = fma(v614, v619, v626);
*v210 = v3432;
uint64_t const v629 = 96;
uint64_t const v630 = v607 + v629;
float const* const v634 = &v41[v630];
float const v635 = *v634;
uint32_t const v636 = reinterpret_cast<const uint32_t&>(v635);
bool const v638 = v636 == v616;
float const v640 = v638 ? v168 : v606;
float const v647 = *v216;
float const v3433 = fma(v635, v640, v647);
*v216 = v3433;
uint64_t const v650 = 192;
uint64_t const v651 = v607 + v650;
float const* const v655 = &v41[v651];
float const v656 = *v655;
uint32_t const v657 = reinterpret_cast<const uint32_t&>(v656);
bool const v659 = v657 == v616;
float const v661 = v659 ? v168 : v606;
float const v668 = *v222;
float const v3434 = fma(v656, v661, v668);
*v222 = v3434;
uint64_t const v675 = v599 + v79;
float const* const v679 = &v21[v675];
float const v680 = *v679;
uint64_t const v683 = v607 + v556;
float const* const v687 = &v41[v683];
float const v688 = *v687;
uint32_t const v689 = reinterpret_cast<const uint32_t&>(v688);
bool const v691 = v689 == v616;
float const v693 = v691 ? v168 : v680;
float const v700 = *v210;
float const v3435 = fma(v688, v693, v700);
*v210 = v3435;
uint64_t const v703 = 128;
uint64_t const v704 = v607 + v703;
float const* const v708 = &v41[v704];
float const v709 = *v708;
uint32_t const v710 = reinterpret_cast<const uint32_t&>(v709);
bool const v712 = v710 == v616;
float const v714 = v712 ? v168 : v680;
float const v721 = *v216;
float const v3436 = fma(v709, v714, v721);
*v216 = v3436;
uint64_t const v724 = 224;
uint64_t const v725 = v607 + v724;
float const* const v729 = &v41[v725];
float const v730 = *v729;
uint32_t const v731 = reinterpret_cast<const uint32_t&>(v730);
bool const v733 = v731 == v616;
float const v735 = v733 ? v168 : v680;
float const v742 = *v222;
float const v3437 = fma(v730, v735, v742);
*v222 = v3437;
uint64_t const v749 = v599 + v93;
float const* const v753 = &v21[v749];
float const v754 = *v753;
uint64_t const v756 = 64;
uint64_t const v757 = v607 + v756;
float const* const v761 = &v41[v757];
float const v762 = *v761;
uint32_t const v763 = reinterpret_cast<const uint32_t&>(v762);
bool const v765 = v763 == v616;
float const v767 = v765 ? v168 : v754;
float const v774 = *v210;
float const v3438 = fma(v762, v767, v774);
*v210 = v3438;
uint64_t const v777 = 160;
uint64_t const v778 = v607 + v777;
float const* const v782 = &v41[v778];
float const v783 = *v782;
uint32_t const v784 = reinterpret_cast<const uint32_t&>(v783);
bool const v786 = v784 == v616;
float const v788 = v786 ? v168 : v754;
float const v795 = *v216;
float const v3439 = fma(v783, v788, v795);
*v216 = v3439;
uint64_t const v798 = 256;
uint64_t const v799 = v607 + v798;
float const* const v803 = &v41[v799];
float const v804 = *v803;
uint32_t const v805 = reinterpret_cast<const uint32_t&>(v804);
bool const v807 = v805 == v616;
float const v809 = v807 ? v168 : v754;
float const v816 = *v222;
float const v3440 = fma(v804, v809, v816);
*v222 = v3440;
uint64_t const v819 = 288;
uint64_t const v820 = v607 + v819;
*v2515 = v820;
}
}
uint32_t v2519_store;
uint32_t * v2519 = &v2519_store;*v2519 = v194;
uint64_t const v824 = 9;
uint64_t const* const v826 = &v65[v824];
uint64_t const v827 = *v826;
uint64_t const v828 = 0;
bool const v829 = v827 != v828;
if(v829) {
uint64_t const v831 = uint64_t(v196);
uint16_t const* const v835 = &v53[v831];
uint16_t const v836 = *v835;
uint32_t const v837 = uint32_t(v836);
*v2519 = v837;
}
float const v843 = *v210;
uint32_t const v844 = *v2519;
uint32_t const v846 = v844 * v187;
uint64_t const v849 = uint64_t(v846);
float * const v853 = &(*v2502)[v849];
*v853 = v843;
float const v859 = *v216;
uint32_t const v864 = v846 + v2981;
uint64_t const v865 = uint64_t(v864);
float * const v869 = &(*v2502)[v865];
*v869 = v859;
float const v875 = *v222;
uint32_t const v879 = 2;
uint32_t const v880 = v846 + v879;
uint64_t const v881 = uint64_t(v880);
float * const v885 = &(*v2502)[v881];
*v885 = v875;
}
__syncthreads();
uint64_t const v888 = 10;
uint64_t const* const v890 = &v65[v888];
uint64_t const v891 = *v890;
uint64_t const v892 = 0;
bool const v893 = v891 != v892;
if(v893) {
uint32_t const v894 = v155 / v150;
uint64_t const v895 = uint64_t(v894);
uint32_t const* const v899 = &v57[v895];
uint32_t const v900 = *v899;
uint32_t const v902 = 32;
uint32_t const v903 = v2576 / v902;
uint32_t const v904 = v900 + v903;
uint64_t const v906 = v895 + v79;
uint32_t const* const v910 = &v57[v906];
uint32_t const v911 = *v910;
uint32_t const v912 = 8;
for(uint32_t v913 = v904; v913 < v911; v913 += v912) {
uint64_t const v915 = uint64_t(v913);
uint64_t const v917 = v93 * v915;
uint32_t const* const v921 = &v61[v917];
uint32_t const v922 = *v921;
uint64_t const v924 = v917 + v93;
uint32_t const* const v928 = &v61[v924];
uint32_t const v929 = *v928;
float v2521_store;
float * v2521 = &v2521_store;*v2521 = v168;
uint32_t const v935 = v2576 % v902;
uint32_t const v936 = v922 + v935;
for(uint32_t v938 = v936; v938 < v929; v938 += v902) {
uint64_t const v940 = uint64_t(v938);
float const* const v944 = &v25[v940];
float const v945 = *v944;
float const v946 = *v2521;
float const v947 = v946 + v945;
*v2521 = v947;
}
float v2523_store;
float * v2523 = &v2523_store;float const v949 = *v2521;
*v2523 = v949;
uint32_t const v951 = 2;
uint32_t const v3236 = 16;
uint32_t v2524_store;
uint32_t * v2524 = &v2524_store;*v2524 = v3236;
while([&]{
uint32_t const v954 = *v2524;
bool const v956 = v954 > v142;
return v956;
}()) {
float const v958 = *v2523;
uint32_t const v959 = *v2524;
float const v960 = __shfl_xor_sync(0xffffffffu, v958, v959);
float const v962 = v958 + v960;
*v2523 = v962;
uint32_t const v965 = v959 / v951;
*v2524 = v965;
}
bool const v970 = v935 == v142;
if(v970) {
uint64_t const v972 = v917 + v79;
uint32_t const* const v976 = &v61[v972];
uint32_t const v977 = *v976;
uint32_t const v978 = v977 - v155;
uint64_t const v979 = uint64_t(v978);
float * const v983 = &(*v2502)[v979];
float const v984 = *v983;
float const v985 = *v2523;
float const v986 = v984 + v985;
*v983 = v986;
}
}
__syncthreads();
}
uint32_t const v988 = v155 + v2576;
bool const v994 = v988 < v158;
if(v994) {
uint32_t const v995 = v988 - v155;
uint64_t const v996 = uint64_t(v995);
float * const v1000 = &(*v2502)[v996];
float const v1001 = *v1000;
*v167 = v1001;
}
uint32_t const v1013 = v988 + v2978;
bool const v1014 = v1013 < v158;
if(v1014) {
uint32_t const v1015 = v1013 - v155;
uint64_t const v1016 = uint64_t(v1015);
float * const v1020 = &(*v2502)[v1016];
float const v1021 = *v1020;
*v173 = v1021;
}
uint32_t const v3177 = 2;
uint32_t const v3176 = 512;
uint32_t const v1033 = v988 + v3176;
bool const v1034 = v1033 < v158;
if(v1034) {
uint32_t const v1035 = v1033 - v155;
uint64_t const v1036 = uint64_t(v1035);
float * const v1040 = &(*v2502)[v1036];
float const v1041 = *v1040;
*v179 = v1041;
}
uint32_t const v3171 = 768;
uint32_t const v1053 = v988 + v3171;
bool const v1054 = v1053 < v158;
if(v1054) {
uint32_t const v1055 = v1053 - v155;
uint64_t const v1056 = uint64_t(v1055);
float * const v1060 = &(*v2502)[v1056];
float const v1061 = *v1060;
*v185 = v1061;
}
__syncthreads();
uint64_t const v1069 = 6;
uint64_t const* const v1071 = &v65[v1069];
uint64_t const v1072 = *v1071;
uint32_t const v1073 = uint32_t(v1072);
uint64_t const v1076 = 7;
uint64_t const* const v1078 = &v65[v1076];
uint64_t const v1079 = *v1078;
uint64_t const v1080 = uint64_t(v1079);
for(uint64_t v1083 = v3; v1083 < v1080; v1083 += v79) {
uint64_t const v1086 = v93 * v1083;
uint64_t const* const v1090 = &v29[v1086];
uint64_t const v1091 = *v1090;
uint32_t const v1092 = uint32_t(v1091);
uint64_t const v1096 = v1086 + v79;
uint64_t const* const v1100 = &v29[v1096];
uint64_t const v1101 = *v1100;
uint64_t const v1102 = uint64_t(v1101);
uint32_t const v1110 = v988 + v1092;
bool const v1112 = v1110 < v1073;
bool const v1113 = v994 && v1112;
uint64_t const v1114 = uint64_t(v988);
uint64_t const v1115 = v1102 + v1114;
uint64_t const v1117 = v1113 ? v1115 : v3;
float const* const v1121 = &v33[v1117];
float const v1122 = *v1121;
uint32_t const v1124 = v1113 ? v1110 : v142;
uint64_t const v1125 = uint64_t(v1124);
float const* const v1129 = &v21[v1125];
float const v1130 = *v1129;
uint32_t const v1131 = reinterpret_cast<const uint32_t&>(v1122);
uint32_t const v1132 = 2147483648;
bool const v1133 = v1131 == v1132;
float const v1135 = v1133 ? v168 : v1130;
float const v1136 = v1122 * v1135;
float const v1138 = v1113 ? v1136 : v168;
float const v1144 = *v167;
float const v1145 = v1144 + v1138;
*v167 = v1145;
uint32_t const v1153 = v1013 + v1092;
bool const v1155 = v1153 < v1073;
bool const v1156 = v1014 && v1155;
uint64_t const v1157 = uint64_t(v1013);
uint64_t const v1158 = v1102 + v1157;
uint64_t const v1160 = v1156 ? v1158 : v3;
float const* const v1164 = &v33[v1160];
float const v1165 = *v1164;
uint32_t const v1167 = v1156 ? v1153 : v142;
uint64_t const v1168 = uint64_t(v1167);
float const* const v1172 = &v21[v1168];
float const v1173 = *v1172;
uint32_t const v1174 = reinterpret_cast<const uint32_t&>(v1165);
bool const v1176 = v1174 == v1132;
float const v1178 = v1176 ? v168 : v1173;
float const v1179 = v1165 * v1178;
float const v1181 = v1156 ? v1179 : v168;
float const v1187 = *v173;
float const v1188 = v1187 + v1181;
*v173 = v1188;
uint32_t const v1196 = v1033 + v1092;
bool const v1198 = v1196 < v1073;
bool const v1199 = v1034 && v1198;
uint64_t const v1200 = uint64_t(v1033);
uint64_t const v1201 = v1102 + v1200;
uint64_t const v1203 = v1199 ? v1201 : v3;
float const* const v1207 = &v33[v1203];
float const v1208 = *v1207;
uint32_t const v1210 = v1199 ? v1196 : v142;
uint64_t const v1211 = uint64_t(v1210);
float const* const v1215 = &v21[v1211];
float const v1216 = *v1215;
uint32_t const v1217 = reinterpret_cast<const uint32_t&>(v1208);
bool const v1219 = v1217 == v1132;
float const v1221 = v1219 ? v168 : v1216;
float const v1222 = v1208 * v1221;
float const v1224 = v1199 ? v1222 : v168;
float const v1230 = *v179;
float const v1231 = v1230 + v1224;
*v179 = v1231;
uint32_t const v1239 = v1053 + v1092;
bool const v1241 = v1239 < v1073;
bool const v1242 = v1054 && v1241;
uint64_t const v1243 = uint64_t(v1053);
uint64_t const v1244 = v1102 + v1243;
uint64_t const v1246 = v1242 ? v1244 : v3;
float const* const v1250 = &v33[v1246];
float const v1251 = *v1250;
uint32_t const v1253 = v1242 ? v1239 : v142;
uint64_t const v1254 = uint64_t(v1253);
float const* const v1258 = &v21[v1254];
float const v1259 = *v1258;
uint32_t const v1260 = reinterpret_cast<const uint32_t&>(v1251);
bool const v1262 = v1260 == v1132;
float const v1264 = v1262 ? v168 : v1259;
float const v1265 = v1251 * v1264;
float const v1267 = v1242 ? v1265 : v168;
float const v1273 = *v185;
float const v1274 = v1273 + v1267;
*v185 = v1274;
}
uint64_t const* const v1279 = &v65[v183];
uint64_t const v1280 = *v1279;
uint32_t const v1281 = uint32_t(v1280);
for(uint32_t v1284 = v142; v1284 < v1281; v1284 += v2981) {
uint64_t const v1286 = uint64_t(v1284);
uint64_t const v1288 = v1286 * v1069;
uint64_t const v1289 = 11;
uint64_t const v1290 = v1289 + v1288;
uint64_t const* const v1294 = &v65[v1290];
uint64_t const v1295 = *v1294;
uint32_t const v1296 = uint32_t(v1295);
uint32_t const v1297 = 255;
uint32_t const v1298 = v1296 & v1297;
uint32_t const v1300 = v1298 & v187;
array<float, 4> v2528_store = {};
array<float, 4> * v2528 = &v2528_store;array<float, 4> v2529_store = {};
array<float, 4> * v2529 = &v2529_store;uint64_t const v1310 = v1290 + v161;
uint64_t const* const v1316 = &v65[v1310];
uint64_t const v1317 = *v1316;
double const v1318 = reinterpret_cast<const double&>(v1317);
uint64_t const v1323 = *v1294;
uint64_t const v1324 = 8;
uint64_t const v1325 = v1323 >> v1324;
uint64_t const v1326 = 268435455;
uint64_t const v1327 = v1325 & v1326;
uint64_t const v1328 = uint64_t(v1327);
double * const v1332 = &v5[v1328];
double const v1333 = *v1332;
double const v1334 = v1333 * v1318;
float const v1335 = float(v1334);
uint32_t const v1341 = uint32_t(v1323);
uint32_t const v1343 = v1341 & v1297;
uint32_t const v1344 = 8;
uint32_t const v1345 = v1343 & v1344;
bool const v1347 = v1345 != v142;
uint64_t const v1349 = v1290 + v93;
uint64_t const* const v1355 = &v65[v1349];
uint64_t const v1356 = *v1355;
uint64_t const v1357 = uint64_t(v1356);
bool const v1366 = v1335 != v168;
bool v2530_store;
bool * v2530 = &v2530_store;if(v1366) {
*v2530 = v994;
}
 else {
bool const v1369 = false;
*v2530 = v1369;
}
float const v1375 = *v167;
bool const v1376 = *v2530;
float const v1378 = v1376 ? v1375 : v168;
float v2531_store;
float * v2531 = &v2531_store;*v2531 = v1378;
bool const v1380 = !v1347;
bool const v1381 = *v2530;
bool const v1382 = v1381 && v1380;
if(v1382) {
uint64_t const v1383 = uint64_t(v988);
uint64_t const v1384 = v1357 + v1383;
float * const v1388 = &v1[v1384];
float const v1389 = *v1388;
*v2531 = v1389;
}
float * const v1394 = &(*v2528)[v3];
float const v1395 = *v2531;
*v1394 = v1395;
bool v2532_store;
bool * v2532 = &v2532_store;if(v1366) {
*v2532 = v1014;
}
 else {
bool const v1407 = false;
*v2532 = v1407;
}
float const v1413 = *v173;
bool const v1414 = *v2532;
float const v1416 = v1414 ? v1413 : v168;
float v2533_store;
float * v2533 = &v2533_store;*v2533 = v1416;
bool const v1419 = *v2532;
bool const v1420 = v1419 && v1380;
if(v1420) {
uint64_t const v1421 = uint64_t(v1013);
uint64_t const v1422 = v1357 + v1421;
float * const v1426 = &v1[v1422];
float const v1427 = *v1426;
*v2533 = v1427;
}
float * const v1432 = &(*v2528)[v79];
float const v1433 = *v2533;
*v1432 = v1433;
bool v2534_store;
bool * v2534 = &v2534_store;if(v1366) {
*v2534 = v1034;
}
 else {
bool const v1445 = false;
*v2534 = v1445;
}
float const v1451 = *v179;
bool const v1452 = *v2534;
float const v1454 = v1452 ? v1451 : v168;
float v2535_store;
float * v2535 = &v2535_store;*v2535 = v1454;
bool const v1457 = *v2534;
bool const v1458 = v1457 && v1380;
if(v1458) {
uint64_t const v1459 = uint64_t(v1033);
uint64_t const v1460 = v1357 + v1459;
float * const v1464 = &v1[v1460];
float const v1465 = *v1464;
*v2535 = v1465;
}
float * const v1470 = &(*v2528)[v93];
float const v1471 = *v2535;
*v1470 = v1471;
bool v2536_store;
bool * v2536 = &v2536_store;if(v1366) {
*v2536 = v1054;
}
 else {
bool const v1483 = false;
*v2536 = v1483;
}
float const v1489 = *v185;
bool const v1490 = *v2536;
float const v1492 = v1490 ? v1489 : v168;
float v2537_store;
float * v2537 = &v2537_store;*v2537 = v1492;
bool const v1495 = *v2536;
bool const v1496 = v1495 && v1380;
if(v1496) {
uint64_t const v1497 = uint64_t(v1053);
uint64_t const v1498 = v1357 + v1497;
float * const v1502 = &v1[v1498];
float const v1503 = *v1502;
*v2537 = v1503;
}
float * const v1508 = &(*v2528)[v183];
float const v1509 = *v2537;
*v1508 = v1509;
uint64_t const v1513 = v1310 + v79;
uint64_t const* const v1517 = &v65[v1513];
uint64_t const v1518 = *v1517;
double const v1519 = reinterpret_cast<const double&>(v1518);
uint64_t const v1524 = *v1294;
uint64_t const v1525 = 36;
uint64_t const v1526 = v1524 >> v1525;
uint64_t const v1528 = v1526 & v1326;
uint64_t const v1529 = uint64_t(v1528);
double * const v1533 = &v5[v1529];
double const v1534 = *v1533;
double const v1535 = v1534 * v1519;
float const v1536 = float(v1535);
uint32_t const v1542 = uint32_t(v1524);
uint32_t const v1544 = v1542 & v1297;
uint32_t const v1545 = 16;
uint32_t const v1546 = v1544 & v1545;
bool const v1548 = v1546 != v142;
uint64_t const v1552 = v1349 + v79;
uint64_t const* const v1556 = &v65[v1552];
uint64_t const v1557 = *v1556;
uint64_t const v1558 = uint64_t(v1557);
bool const v1567 = v1536 != v168;
bool v2538_store;
bool * v2538 = &v2538_store;if(v1567) {
*v2538 = v994;
}
 else {
bool const v1570 = false;
*v2538 = v1570;
}
float const v1576 = *v167;
bool const v1577 = *v2538;
float const v1579 = v1577 ? v1576 : v168;
float v2539_store;
float * v2539 = &v2539_store;*v2539 = v1579;
bool const v1581 = !v1548;
bool const v1582 = *v2538;
bool const v1583 = v1582 && v1581;
if(v1583) {
uint64_t const v1584 = uint64_t(v988);
uint64_t const v1585 = v1558 + v1584;
float * const v1589 = &v1[v1585];
float const v1590 = *v1589;
*v2539 = v1590;
}
float * const v1595 = &(*v2529)[v3];
float const v1596 = *v2539;
*v1595 = v1596;
bool v2540_store;
bool * v2540 = &v2540_store;if(v1567) {
*v2540 = v1014;
}
 else {
bool const v1608 = false;
*v2540 = v1608;
}
float const v1614 = *v173;
bool const v1615 = *v2540;
float const v1617 = v1615 ? v1614 : v168;
float v2541_store;
float * v2541 = &v2541_store;*v2541 = v1617;
bool const v1620 = *v2540;
bool const v1621 = v1620 && v1581;
if(v1621) {
uint64_t const v1622 = uint64_t(v1013);
uint64_t const v1623 = v1558 + v1622;
float * const v1627 = &v1[v1623];
float const v1628 = *v1627;
*v2541 = v1628;
}
float * const v1633 = &(*v2529)[v79];
float const v1634 = *v2541;
*v1633 = v1634;
bool v2542_store;
bool * v2542 = &v2542_store;if(v1567) {
*v2542 = v1034;
}
 else {
bool const v1646 = false;
*v2542 = v1646;
}
float const v1652 = *v179;
bool const v1653 = *v2542;
float const v1655 = v1653 ? v1652 : v168;
float v2543_store;
float * v2543 = &v2543_store;*v2543 = v1655;
bool const v1658 = *v2542;
bool const v1659 = v1658 && v1581;
if(v1659) {
uint64_t const v1660 = uint64_t(v1033);
uint64_t const v1661 = v1558 + v1660;
float * const v1665 = &v1[v1661];
float const v1666 = *v1665;
*v2543 = v1666;
}
float * const v1671 = &(*v2529)[v93];
float const v1672 = *v2543;
*v1671 = v1672;
bool v2544_store;
bool * v2544 = &v2544_store;if(v1567) {
*v2544 = v1054;
}
 else {
bool const v1684 = false;
*v2544 = v1684;
}
float const v1690 = *v185;
bool const v1691 = *v2544;
float const v1693 = v1691 ? v1690 : v168;
float v2545_store;
float * v2545 = &v2545_store;*v2545 = v1693;
bool const v1696 = *v2544;
bool const v1697 = v1696 && v1581;
if(v1697) {
uint64_t const v1698 = uint64_t(v1053);
uint64_t const v1699 = v1558 + v1698;
float * const v1703 = &v1[v1699];
float const v1704 = *v1703;
*v2545 = v1704;
}
float * const v1709 = &(*v2529)[v183];
float const v1710 = *v2545;
*v1709 = v1710;
bool const v1712 = v1300 == v187;
if(v1712) {
float v2546_store;
float * v2546 = &v2546_store;*v2546 = v168;
float const v1721 = *v1394;
float const v1727 = *v1595;
float const v1729 = *v2546;
float const v3441 = fma(v1721, v1727, v1729);
*v2546 = v3441;
float const v1736 = *v1432;
float const v1742 = *v1633;
float const v1744 = *v2546;
float const v3442 = fma(v1736, v1742, v1744);
*v2546 = v3442;
float const v1751 = *v1470;
float const v1757 = *v1671;
float const v1759 = *v2546;
float const v3443 = fma(v1751, v1757, v1759);
*v2546 = v3443;
float const v1766 = *v1508;
float const v1772 = *v1709;
float const v1774 = *v2546;
float const v3444 = fma(v1766, v1772, v1774);
*v2546 = v3444;
float v2547_store;
float * v2547 = &v2547_store;float const v1777 = *v2546;
*v2547 = v1777;
uint32_t const v1778 = 32;
uint32_t v2548_store;
uint32_t * v2548 = &v2548_store;*v2548 = v1545;
while([&]{
uint32_t const v1782 = *v2548;
bool const v1784 = v1782 > v142;
return v1784;
}()) {
float const v1786 = *v2547;
uint32_t const v1787 = *v2548;
float const v1788 = __shfl_xor_sync(0xffffffffu, v1786, v1787);
float const v1790 = v1786 + v1788;
*v2547 = v1790;
uint32_t const v1793 = v1787 / v3177;
*v2548 = v1793;
}
float const v1794 = *v2547;
*v2546 = v1794;
uint32_t const v1797 = v2576 % v1778;
bool const v1799 = v1797 == v142;
if(v1799) {
float const v1800 = *v2546;
double const v1801 = double(v1800);
uint32_t const v1803 = v1284 * v1344;
uint32_t const v1806 = v2576 / v1778;
uint32_t const v1807 = v1803 + v1806;
uint64_t const v1808 = uint64_t(v1807);
double * const v1812 = &(*v2503)[v1808];
double const v1813 = *v1812;
double const v1814 = v1813 + v1801;
*v1812 = v1814;
}
}
 else {
uint64_t const v1816 = v1290 + v79;
uint64_t const* const v1820 = &v65[v1816];
uint64_t const v1821 = *v1820;
uint64_t const v1822 = uint64_t(v1821);
bool const v1824 = v1300 == v2981;
float const v1830 = *v167;
float const v1832 = v1824 ? v1830 : v168;
float const v1838 = *v1394;
float const v3445 = fma(v1335, v1838, v1832);
float const v1846 = *v1595;
float const v3446 = fma(v1536, v1846, v3445);
bool const v1850 = v1300 == v3177;
float const v1863 = v1838 * v1846;
float const v1864 = v1850 ? v1863 : v3446;
*v167 = v1864;
uint32_t const v1877 = 4;
uint32_t const v1878 = v1298 & v1877;
bool const v1880 = v1878 != v142;
bool const v1882 = v1880 && v994;
if(v1882) {
uint64_t const v1883 = uint64_t(v988);
uint64_t const v1884 = v1822 + v1883;
float * const v1888 = &v1[v1884];
*v1888 = v1864;
}
float const v1896 = *v173;
float const v1898 = v1824 ? v1896 : v168;
float const v1904 = *v1432;
float const v3447 = fma(v1335, v1904, v1898);
float const v1912 = *v1633;
float const v3448 = fma(v1536, v1912, v3447);
float const v1929 = v1904 * v1912;
float const v1930 = v1850 ? v1929 : v3448;
*v173 = v1930;
bool const v1948 = v1880 && v1014;
if(v1948) {
uint64_t const v1949 = uint64_t(v1013);
uint64_t const v1950 = v1822 + v1949;
float * const v1954 = &v1[v1950];
*v1954 = v1930;
}
float const v1962 = *v179;
float const v1964 = v1824 ? v1962 : v168;
float const v1970 = *v1470;
float const v3449 = fma(v1335, v1970, v1964);
float const v1978 = *v1671;
float const v3450 = fma(v1536, v1978, v3449);
float const v1995 = v1970 * v1978;
float const v1996 = v1850 ? v1995 : v3450;
*v179 = v1996;
bool const v2014 = v1880 && v1034;
if(v2014) {
uint64_t const v2015 = uint64_t(v1033);
uint64_t const v2016 = v1822 + v2015;
float * const v2020 = &v1[v2016];
*v2020 = v1996;
}
float const v2028 = *v185;
float const v2030 = v1824 ? v2028 : v168;
float const v2036 = *v1508;
float const v3451 = fma(v1335, v2036, v2030);
float const v2044 = *v1709;
float const v3452 = fma(v1536, v2044, v3451);
float const v2061 = v2036 * v2044;
float const v2062 = v1850 ? v2061 : v3452;
*v185 = v2062;
bool const v2080 = v1880 && v1054;
if(v2080) {
uint64_t const v2081 = uint64_t(v1053);
uint64_t const v2082 = v1822 + v2081;
float * const v2086 = &v1[v2082];
*v2086 = v2062;
}
}
}
}
bool const v2087 = *v2505;
bool const v2088 = true;
bool v2550_store;
bool * v2550 = &v2550_store;if(v2087) {
*v2550 = v2088;
}
 else {
uint64_t const v2093 = 5;
uint64_t const* const v2095 = &v65[v2093];
uint64_t const v2096 = *v2095;
uint64_t const v2097 = 0;
bool const v2098 = v2096 != v2097;
*v2550 = v2098;
}
bool const v2099 = *v2550;
if(v2099) {
bool const v2100 = *v2505;
if(v2100) {
__syncthreads();
uint32_t const v2884 = threadIdx.x;
uint32_t const v3121 = 1;
uint64_t const v2104 = 3;
uint64_t const* const v2106 = &v65[v2104];
uint64_t const v2107 = *v2106;
uint32_t const v2108 = uint32_t(v2107);
bool const v2109 = v2884 < v2108;
if(v2109) {
double v2551_store;
double * v2551 = &v2551_store;*v2551 = v87;
uint32_t const v2114 = 8;
for(uint32_t v2116 = v142; v2116 < v2114; v2116 += v3121) {
uint32_t const v2120 = v2884 * v2114;
uint32_t const v2121 = v2120 + v2116;
uint64_t const v2122 = uint64_t(v2121);
double * const v2126 = &(*v2503)[v2122];
double const v2127 = *v2126;
double const v2128 = *v2551;
double const v2129 = v2128 + v2127;
*v2551 = v2129;
}
uint32_t const v2132 = v2884 * v153;
uint32_t const v2134 = v2132 + v151;
uint64_t const v2135 = uint64_t(v2134);
double * const v2139 = &v13[v2135];
double const v2140 = *v2551;
*v2139 = v2140;
}
}
__threadfence();
__syncthreads();
uint32_t const v2917 = threadIdx.x;
uint32_t const v3136 = 1;
bool const v2143 = v2917 == v142;
if(v2143) {
uint32_t const* const v2148 = &v17[v3];
uint32_t const v3157 = [&]{
uint32_t result;
result = atomicAdd(const_cast<uint32_t*>(v2148), v3136);
return result;
}();uint32_t * const v2155 = &(*v2501)[v3];
*v2155 = v3157;
}
__threadfence();
__syncthreads();
uint32_t * const v2160 = &(*v2501)[v3];
uint32_t const v2161 = *v2160;
uint32_t const v2164 = v153 - v3136;
bool const v2165 = v2161 == v2164;
if(v2165) {
bool const v2166 = *v2505;
if(v2166) {
uint32_t const v2168 = 32;
uint32_t const v2169 = v2917 / v2168;
uint64_t const v2172 = 3;
uint64_t const* const v2174 = &v65[v2172];
uint64_t const v2175 = *v2174;
uint32_t const v2176 = uint32_t(v2175);
uint32_t const v2177 = 8;
for(uint32_t v2178 = v2169; v2178 < v2176; v2178 += v2177) {
uint64_t const v2180 = uint64_t(v2178);
uint64_t const v2181 = 6;
uint64_t const v2182 = v2180 * v2181;
uint64_t const v2183 = 11;
uint64_t const v2184 = v2183 + v2182;
uint64_t const* const v2188 = &v65[v2184];
uint64_t const v2189 = *v2188;
uint32_t const v2190 = uint32_t(v2189);
uint32_t const v2191 = 255;
uint32_t const v2192 = v2190 & v2191;
uint32_t const v2193 = 3;
uint32_t const v2194 = v2192 & v2193;
bool const v2196 = v2194 == v2193;
if(v2196) {
uint32_t const v2198 = v2178 * v153;
uint32_t const v2200 = v2198 + v153;
double v2554_store;
double * v2554 = &v2554_store;*v2554 = v87;
uint32_t const v2206 = v2917 % v2168;
uint32_t const v2207 = v2198 + v2206;
for(uint32_t v2209 = v2207; v2209 < v2200; v2209 += v2168) {
uint64_t const v2211 = uint64_t(v2209);
double * const v2215 = &v13[v2211];
double const v2216 = *v2215;
double const v2217 = *v2554;
double const v2218 = v2217 + v2216;
*v2554 = v2218;
}
double v2556_store;
double * v2556 = &v2556_store;double const v2220 = *v2554;
*v2556 = v2220;
uint32_t const v2222 = 2;
uint32_t const v3410 = 16;
uint32_t v2557_store;
uint32_t * v2557 = &v2557_store;*v2557 = v3410;
while([&]{
uint32_t const v2225 = *v2557;
bool const v2227 = v2225 > v142;
return v2227;
}()) {
double const v2229 = *v2556;
uint32_t const v2230 = *v2557;
double const v2231 = __shfl_xor_sync(0xffffffffu, v2229, v2230);
double const v2233 = v2229 + v2231;
*v2556 = v2233;
uint32_t const v2236 = v2230 / v2222;
*v2557 = v2236;
}
bool const v2241 = v2206 == v142;
if(v2241) {
uint64_t const v2243 = v2184 + v79;
uint64_t const* const v2247 = &v65[v2243];
uint64_t const v2248 = *v2247;
uint64_t const v2249 = uint64_t(v2248);
double * const v2253 = &v5[v2249];
double const v2254 = *v2556;
*v2253 = v2254;
}
}
}
__syncthreads();
}
if(v2143) {
uint32_t const* const v2262 = &v17[v3];
uint32_t const v2265 = v142 - v153;
uint32_t const v3158 = [&]{
uint32_t result;
result = atomicAdd(const_cast<uint32_t*>(v2262), v2265);
return result;
}();uint64_t const v2269 = 3;
uint64_t const* const v2271 = &v65[v2269];
uint64_t const v2272 = *v2271;
uint64_t const v2273 = uint64_t(v2272);
uint64_t const v2274 = 6;
uint64_t const v2275 = v2273 * v2274;
uint64_t const v2276 = 11;
uint64_t const v2277 = v2276 + v2275;
uint64_t v2559_store;
uint64_t * v2559 = &v2559_store;*v2559 = v2277;
uint64_t const v2281 = 5;
uint64_t const* const v2283 = &v65[v2281];
uint64_t const v2284 = *v2283;
uint64_t const v2285 = uint64_t(v2284);
uint64_t const v2287 = v2285 * v93;
uint64_t const v2288 = *v2559;
uint64_t const v2289 = v2288 + v2287;
uint32_t v2560_store;
uint32_t * v2560 = &v2560_store;*v2560 = v142;
while([&]{
uint64_t const v2293 = *v2559;
bool const v2294 = v2293 < v2289;
uint32_t const v2295 = *v2560;
bool const v2297 = v2295 == v142;
bool const v2298 = v2294 && v2297;
return v2298;
}()) {
uint64_t const v2302 = *v2559;
uint64_t const* const v2304 = &v65[v2302];
uint64_t const v2305 = *v2304;
uint64_t const v2308 = v2302 + v79;
uint64_t const* const v2312 = &v65[v2308];
uint64_t const v2313 = *v2312;
uint32_t const v2314 = uint32_t(v2305);
uint32_t const v2315 = 255;
uint32_t const v2316 = v2314 & v2315;
uint64_t const v2317 = 36;
uint64_t const v2318 = v2305 >> v2317;
uint64_t const v2319 = 268435455;
uint64_t const v2320 = v2318 & v2319;
uint64_t const v2321 = uint64_t(v2320);
double * const v2325 = &v5[v2321];
double const v2326 = *v2325;
uint32_t const v2327 = 9;
bool const v2328 = v2316 < v2327;
if(v2328) {
uint64_t const v2329 = uint64_t(v2313);
double * const v2333 = &v5[v2329];
double const v2334 = *v2333;
double v2562_store;
double * v2562 = &v2562_store;*v2562 = v87;
bool const v2339 = v2316 == v142;
if(v2339) {
double const v2340 = v2326 + v2334;
*v2562 = v2340;
}
 else {
bool const v2342 = v2316 == v3136;
if(v2342) {
double const v2343 = v2326 - v2334;
*v2562 = v2343;
}
 else {
uint32_t const v2344 = 2;
bool const v2345 = v2316 == v2344;
if(v2345) {
double const v2346 = v2326 * v2334;
*v2562 = v2346;
}
 else {
uint32_t const v2347 = 3;
bool const v2348 = v2316 == v2347;
if(v2348) {
bool const v2350 = v2334 != v87;
if(v2350) {
double const v2351 = v2326 / v2334;
*v2562 = v2351;
}
}
 else {
uint32_t const v2352 = 4;
bool const v2353 = v2316 == v2352;
if(v2353) {
double const v2354 = hypot(v2326, v2334);
*v2562 = v2354;
}
 else {
uint32_t const v2355 = 5;
bool const v2356 = v2316 == v2355;
if(v2356) {
double const v2357 = fabs(v2326);
double const v2358 = fabs(v2334);
bool const v2359 = v2357 > v2358;
if(v2359) {
*v2562 = v2326;
}
}
 else {
uint32_t const v2360 = 6;
bool const v2361 = v2316 == v2360;
if(v2361) {
double const v2362 = fabs(v2326);
double const v2363 = fabs(v2334);
double const v2364 = max(v2362, v2363);
*v2562 = v2364;
}
 else {
uint32_t const v2365 = 7;
bool const v2366 = v2316 == v2365;
if(v2366) {
double const v2367 = fabs(v2326);
double const v2368 = sqrt(v2367);*v2562 = v2368;
}
 else {
bool const v2370 = v2334 != v87;
if(v2370) {
*v2562 = v2326;
}
}
}
}
}
}
}
}
}
uint64_t const v2371 = 8;
uint64_t const v2372 = v2305 >> v2371;
uint64_t const v2374 = v2372 & v2319;
uint64_t const v2375 = uint64_t(v2374);
double * const v2379 = &v5[v2375];
double const v2380 = *v2562;
*v2379 = v2380;
}
 else {
bool const v2382 = v2316 == v2327;
if(v2382) {
double const v2383 = reinterpret_cast<const double&>(v2313);
double const v2384 = v2326 * v2383;
uint64_t const v2385 = 8;
uint64_t const v2386 = v2305 >> v2385;
uint64_t const v2388 = v2386 & v2319;
uint64_t const v2389 = uint64_t(v2388);
double * const v2393 = &v5[v2389];
*v2393 = v2384;
}
 else {
uint32_t const v2394 = 12;
bool const v2395 = v2316 == v2394;
if(v2395) {
double const v2396 = sqrt(v2326);double * const v2401 = &v9[v79];
double const v2402 = *v2401;
uint64_t const v2403 = uint64_t(v2402);
uint64_t const v2404 = 64;
uint64_t const v2405 = v2403 % v2404;
uint64_t const v2407 = v2281 + v2405;
double * const v2411 = &v9[v2407];
*v2411 = v2396;
double const v2412 = 1;
double const v2413 = v2402 + v2412;
*v2401 = v2413;
uint32_t v2563_store;
uint32_t * v2563 = &v2563_store;*v2563 = v142;
double * const v2426 = &v9[v93];
double const v2427 = *v2426;
bool const v2428 = v2396 <= v2427;
if(v2428) {
*v2563 = v3136;
}
 else {
double * const v2434 = &v9[v2269];
double const v2435 = *v2434;
bool const v2436 = v2396 > v2435;
bool v2564_store;
bool * v2564 = &v2564_store;if(v2436) {
*v2564 = v2088;
}
 else {
uint64_t const v2440 = reinterpret_cast<const uint64_t&>(v2396);
uint64_t const v2441 = 9223372036854775807;
uint64_t const v2442 = v2440 & v2441;
uint64_t const v2443 = 9218868437227405312;
bool const v2444 = v2442 > v2443;
*v2564 = v2444;
}
bool const v2445 = *v2564;
if(v2445) {
uint32_t const v2446 = 2;
*v2563 = v2446;
}
 else {
uint64_t const v2451 = 4;
double * const v2453 = &v9[v2451];
double const v2454 = *v2453;
bool const v2455 = v2413 >= v2454;
if(v2455) {
uint32_t const v2456 = 3;
*v2563 = v2456;
}
}
}
uint32_t const v2457 = *v2563;
*v2560 = v2457;
}
 else {
uint64_t const v2458 = reinterpret_cast<const uint64_t&>(v2326);
uint64_t const v2459 = 9223372036854775807;
uint64_t const v2460 = v2458 & v2459;
uint64_t const v2461 = 9218868437227405312;
bool const v2462 = v2460 >= v2461;
if(v2462) {
uint32_t const v2463 = 2;
*v2560 = v2463;
}
 else {
uint32_t const v2464 = 10;
bool const v2465 = v2316 == v2464;
bool const v2467 = v2326 == v87;
bool const v2469 = v2326 < v87;
bool const v2470 = v2465 ? v2467 : v2469;
if(v2470) {
uint32_t const v2471 = uint32_t(v2313);
*v2560 = v2471;
}
}
}
}
}
uint64_t const v2472 = *v2559;
uint64_t const v2474 = v2472 + v93;
*v2559 = v2474;
}
uint32_t const v2475 = *v2560;
double const v2476 = double(v2475);
*v85 = v2476;
}
}
}
}
return;
}
