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
extern "C" __global__ void __launch_bounds__(256) slices3_f64(double * const v1, double * const v5, double * const v9, double * const v13, uint32_t const* const __restrict__ v17, double const* const __restrict__ v21, double const* const __restrict__ v25, uint64_t const* const __restrict__ v29, double const* const __restrict__ v33, uint32_t const* const __restrict__ v37, double const* const __restrict__ v41, uint32_t const* const __restrict__ v45, uint16_t const* const __restrict__ v49, uint16_t const* const __restrict__ v53, uint32_t const* const __restrict__ v57, uint32_t const* const __restrict__ v61, __grid_constant__ Program const program) {
uint64_t const* const v65 = program.words;
__shared__ __align__(8) char v2497[11268];
bool inv_return_flag_v2501_store = true;
bool * inv_return_flag_v2501 = &inv_return_flag_v2501_store;uint64_t const v3 = 0;
array<double, 384> * const v2500 = reinterpret_cast<array<double, 384> *>(&v2497[0]);
array<double, 1024> * const v2499 = reinterpret_cast<array<double, 1024> *>(&v2497[3072]);
array<uint32_t, 1> * const v2498 = reinterpret_cast<array<uint32_t, 1> *>(&v2497[11264]);
uint64_t const v79 = 1;
double * const v85 = &v9[v3];
double const v86 = *v85;
double const v87 = 0;
bool const v88 = v86 != v87;
if(v88) {
bool const v89 = false;
*inv_return_flag_v2501 = v89;
}
bool const v90 = *inv_return_flag_v2501;
if(v90) {
uint64_t const v93 = 2;
uint64_t const* const v95 = &v65[v93];
uint64_t const v96 = *v95;
uint64_t const v97 = uint64_t(v96);
double * const v101 = &v5[v97];
double const v102 = *v101;
bool const v104 = v102 != v87;
bool v2502_store;
bool * v2502 = &v2502_store;if(v104) {
uint64_t const v107 = 4;
uint64_t const* const v109 = &v65[v107];
uint64_t const v110 = *v109;
uint64_t const v111 = 0;
bool const v112 = v110 != v111;
*v2502 = v112;
}
 else {
bool const v114 = false;
*v2502 = v114;
}
bool const v115 = *v2502;
if(v115) {
uint32_t const v2562 = threadIdx.x;
uint32_t const v2970 = 256;
uint64_t const v119 = 3;
uint64_t const* const v121 = &v65[v119];
uint64_t const v122 = *v121;
uint32_t const v123 = uint32_t(v122);
uint32_t const v124 = 8;
uint32_t const v125 = v123 * v124;
for(uint32_t v127 = v2562; v127 < v125; v127 += v2970) {
uint64_t const v129 = uint64_t(v127);
double * const v133 = &(*v2500)[v129];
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
array<double, 4> v2505_store = {};
array<double, 4> * v2505 = &v2505_store;uint64_t const v161 = 4;
double * const v167 = &(*v2505)[v3];
*v167 = v87;
double * const v173 = &(*v2505)[v79];
*v173 = v87;
double * const v179 = &(*v2505)[v93];
*v179 = v87;
uint64_t const v183 = 3;
double * const v185 = &(*v2505)[v183];
*v185 = v87;
uint32_t const v187 = 3;
uint32_t const v188 = v155 / v187;
uint32_t const v189 = v158 - v155;
uint32_t const v191 = v189 / v187;
uint32_t const v2573 = threadIdx.x;
uint32_t const v2975 = 256;
uint32_t const v2978 = 1;
for(uint32_t v194 = v2573; v194 < v191; v194 += v2975) {
uint32_t const v196 = v188 + v194;
uint32_t const v197 = 32;
uint32_t const v198 = v196 / v197;
uint64_t const v199 = uint64_t(v198);
uint64_t const v201 = v199 * v161;
array<double, 3> v2507_store = {};
array<double, 3> * v2507 = &v2507_store;double * const v210 = &(*v2507)[v3];
*v210 = v87;
double * const v216 = &(*v2507)[v79];
*v216 = v87;
double * const v222 = &(*v2507)[v93];
*v222 = v87;
uint64_t const v225 = v201 + v183;
uint32_t const* const v229 = &v37[v225];
uint32_t const v230 = *v229;
uint32_t const v231 = 4294967295;
bool const v232 = v230 == v231;
if(v232) {
uint32_t const v235 = v2573 % v197;
uint64_t const v236 = uint64_t(v235);
uint32_t const* const v249 = &v37[v201];
uint32_t const v250 = *v249;
uint64_t const v251 = uint64_t(v250);
uint64_t const v253 = v251 * v183;
uint64_t const v255 = v253 * v183;
uint64_t const v256 = 32;
uint64_t const v257 = v255 * v256;
uint64_t const v258 = v257 + v236;
uint64_t v2508_store;
uint64_t * v2508 = &v2508_store;*v2508 = v258;
uint64_t const v261 = v201 + v79;
uint32_t const* const v265 = &v37[v261];
uint32_t const v266 = *v265;
uint64_t const v267 = uint64_t(v266);
uint64_t const v269 = v267 * v256;
uint64_t const v270 = v269 + v236;
uint64_t v2509_store;
uint64_t * v2509 = &v2509_store;*v2509 = v270;
uint64_t const v273 = v201 + v93;
uint32_t const* const v277 = &v37[v273];
uint32_t const v278 = *v277;
for(uint32_t v281 = v142; v281 < v278; v281 += v2978) {
uint64_t const v285 = *v2509;
uint16_t const* const v287 = &v49[v285];
uint16_t const v288 = *v287;
uint32_t const v289 = uint32_t(v288);
uint64_t const v293 = v285 + v256;
*v2509 = v293;
uint64_t const v296 = *v2509;
uint16_t const* const v298 = &v49[v296];
uint16_t const v299 = *v298;
uint32_t const v300 = uint32_t(v299);
uint32_t const v301 = 16;
uint32_t const v302 = v300 << v301;
uint32_t const v304 = v289 | v302;
uint64_t const v307 = v296 + v256;
*v2509 = v307;
uint64_t const v309 = uint64_t(v304);
uint64_t const v311 = v309 * v183;
double const* const v317 = &v21[v311];
double const v318 = *v317;
uint64_t const v319 = *v2508;
double const* const v325 = &v41[v319];
double const v326 = *v325;
uint64_t const v327 = reinterpret_cast<const uint64_t&>(v326);
uint64_t const v328 = 9223372036854775808;
bool const v329 = v327 == v328;
double const v331 = v329 ? v87 : v318;
double const v338 = *v210;
double const v3420 = fma(v326, v331, v338);
*v210 = v3420;
uint64_t const v341 = 96;
uint64_t const v342 = v319 + v341;
double const* const v346 = &v41[v342];
double const v347 = *v346;
uint64_t const v348 = reinterpret_cast<const uint64_t&>(v347);
bool const v350 = v348 == v328;
double const v352 = v350 ? v87 : v318;
double const v359 = *v216;
double const v3421 = fma(v347, v352, v359);
*v216 = v3421;
uint64_t const v362 = 192;
uint64_t const v363 = v319 + v362;
double const* const v367 = &v41[v363];
double const v368 = *v367;
uint64_t const v369 = reinterpret_cast<const uint64_t&>(v368);
bool const v371 = v369 == v328;
double const v373 = v371 ? v87 : v318;
double const v380 = *v222;
double const v3422 = fma(v368, v373, v380);
*v222 = v3422;
uint64_t const v387 = v311 + v79;
double const* const v391 = &v21[v387];
double const v392 = *v391;
uint64_t const v395 = v319 + v256;
double const* const v399 = &v41[v395];
double const v400 = *v399;
uint64_t const v401 = reinterpret_cast<const uint64_t&>(v400);
bool const v403 = v401 == v328;
double const v405 = v403 ? v87 : v392;
double const v412 = *v210;
double const v3423 = fma(v400, v405, v412);
*v210 = v3423;
uint64_t const v415 = 128;
uint64_t const v416 = v319 + v415;
double const* const v420 = &v41[v416];
double const v421 = *v420;
uint64_t const v422 = reinterpret_cast<const uint64_t&>(v421);
bool const v424 = v422 == v328;
double const v426 = v424 ? v87 : v392;
double const v433 = *v216;
double const v3424 = fma(v421, v426, v433);
*v216 = v3424;
uint64_t const v436 = 224;
uint64_t const v437 = v319 + v436;
double const* const v441 = &v41[v437];
double const v442 = *v441;
uint64_t const v443 = reinterpret_cast<const uint64_t&>(v442);
bool const v445 = v443 == v328;
double const v447 = v445 ? v87 : v392;
double const v454 = *v222;
double const v3425 = fma(v442, v447, v454);
*v222 = v3425;
uint64_t const v461 = v311 + v93;
double const* const v465 = &v21[v461];
double const v466 = *v465;
uint64_t const v468 = 64;
uint64_t const v469 = v319 + v468;
double const* const v473 = &v41[v469];
double const v474 = *v473;
uint64_t const v475 = reinterpret_cast<const uint64_t&>(v474);
bool const v477 = v475 == v328;
double const v479 = v477 ? v87 : v466;
double const v486 = *v210;
double const v3426 = fma(v474, v479, v486);
*v210 = v3426;
uint64_t const v489 = 160;
uint64_t const v490 = v319 + v489;
double const* const v494 = &v41[v490];
double const v495 = *v494;
uint64_t const v496 = reinterpret_cast<const uint64_t&>(v495);
bool const v498 = v496 == v328;
double const v500 = v498 ? v87 : v466;
double const v507 = *v216;
double const v3427 = fma(v495, v500, v507);
*v216 = v3427;
uint64_t const v510 = 256;
uint64_t const v511 = v319 + v510;
double const* const v515 = &v41[v511];
double const v516 = *v515;
uint64_t const v517 = reinterpret_cast<const uint64_t&>(v516);
bool const v519 = v517 == v328;
double const v521 = v519 ? v87 : v466;
double const v528 = *v222;
double const v3428 = fma(v516, v521, v528);
*v222 = v3428;
uint64_t const v531 = 288;
uint64_t const v532 = v319 + v531;
*v2508 = v532;
}
}
 else {
uint32_t const v535 = v2573 % v197;
uint64_t const v536 = uint64_t(v535);
uint32_t const* const v549 = &v37[v201];
uint32_t const v550 = *v549;
uint64_t const v551 = uint64_t(v550);
uint64_t const v553 = v551 * v183;
uint64_t const v555 = v553 * v183;
uint64_t const v556 = 32;
uint64_t const v557 = v555 * v556;
uint64_t const v558 = v557 + v536;
uint64_t v2512_store;
uint64_t * v2512 = &v2512_store;*v2512 = v558;
uint64_t const v561 = v201 + v79;
uint32_t const* const v565 = &v37[v561];
uint32_t const v566 = *v565;
uint64_t const v567 = uint64_t(v566);
uint64_t const v569 = v567 * v556;
uint64_t const v570 = v569 + v536;
uint64_t v2513_store;
uint64_t * v2513 = &v2513_store;*v2513 = v570;
uint64_t const v573 = v201 + v93;
uint32_t const* const v577 = &v37[v573];
uint32_t const v578 = *v577;
for(uint32_t v581 = v142; v581 < v578; v581 += v2978) {
uint64_t const v585 = *v2513;
uint16_t const* const v587 = &v49[v585];
uint16_t const v588 = *v587;
uint32_t const v589 = uint32_t(v588);
uint64_t const v593 = v585 + v556;
*v2513 = v593;
uint32_t const v595 = v589 + v230;
uint64_t const v597 = uint64_t(v595);
uint64_t const v599 = v597 * v183;
double const* const v605 = &v21[v599];
double const v606 = *v605;
uint64_t const v607 = *v2512;
double const* const v613 = &v41[v607];
double const v614 = *v613;
uint64_t const v615 = reinterpret_cast<const uint64_t&>(v614);
uint64_t const v616 = 9223372036854775808;
bool const v617 = v615 == v616;
double const v619 = v617 ? v87 : v606;
double const v626 = *v210;
double const v3429 = fma(v614, v619, v626);
*v210 = v3429;
uint64_t const v629 = 96;
uint64_t const v630 = v607 + v629;
double const* const v634 = &v41[v630];
double const v635 = *v634;
uint64_t const v636 = reinterpret_cast<const uint64_t&>(v635);
bool const v638 = v636 == v616;
double const v640 = v638 ? v87 : v606;
double const v647 = *v216;
double const v3430 = fma(v635, v640, v647);
*v216 = v3430;
uint64_t const v650 = 192;
uint64_t const v651 = v607 + v650;
double const* const v655 = &v41[v651];
double const v656 = *v655;
uint64_t const v657 = reinterpret_cast<const uint64_t&>(v656);
bool const v659 = v657 == v616;
double const v661 = v659 ? v87 : v606;
double const v668 = *v222;
double const v3431 = fma(v656, v661, v668);
*v222 = v3431;
uint64_t const v675 = v599 + v79;
double const* const v679 = &v21[v675];
double const v680 = *v679;
uint64_t const v683 = v607 + v556;
double const* const v687 = &v41[v683];
double const v688 = *v687;
uint64_t const v689 = reinterpret_cast<const uint64_t&>(v688);
bool const v691 = v689 == v616;
double const v693 = v691 ? v87 : v680;
double const v700 = *v210;
double const v3432 = fma(v688, v693, v700);
*v210 = v3432;
uint64_t const v703 = 128;
uint64_t const v704 = v607 + v703;
double const* const v708 = &v41[v704];
double const v709 = *v708;
uint64_t const v710 = reinterpret_cast<const uint64_t&>(v709);
bool const v712 = v710 == v616;
double const v714 = v712 ? v87 : v680;
double const v721 = *v216;
double const v3433 = fma(v709, v714, v721);
*v216 = v3433;
uint64_t const v724 = 224;
uint64_t const v725 = v607 + v724;
double const* const v729 = &v41[v725];
double const v730 = *v729;
uint64_t const v731 = reinterpret_cast<const uint64_t&>(v730);
bool const v733 = v731 == v616;
double const v735 = v733 ? v87 : v680;
double const v742 = *v222;
double const v3434 = fma(v730, v735, v742);
*v222 = v3434;
uint64_t const v749 = v599 + v93;
double const* const v753 = &v21[v749];
double const v754 = *v753;
uint64_t const v756 = 64;
uint64_t const v757 = v607 + v756;
double const* const v761 = &v41[v757];
double const v762 = *v761;
uint64_t const v763 = reinterpret_cast<const uint64_t&>(v762);
bool const v765 = v763 == v616;
double const v767 = v765 ? v87 : v754;
double const v774 = *v210;
double const v3435 = fma(v762, v767, v774);
*v210 = v3435;
uint64_t const v777 = 160;
uint64_t const v778 = v607 + v777;
double const* const v782 = &v41[v778];
double const v783 = *v782;
uint64_t const v784 = reinterpret_cast<const uint64_t&>(v783);
bool const v786 = v784 == v616;
double const v788 = v786 ? v87 : v754;
double const v795 = *v216;
double const v3436 = fma(v783, v788, v795);
*v216 = v3436;
uint64_t const v798 = 256;
uint64_t const v799 = v607 + v798;
double const* const v803 = &v41[v799];
double const v804 = *v803;
uint64_t const v805 = reinterpret_cast<const uint64_t&>(v804);
bool const v807 = v805 == v616;
double const v809 = v807 ? v87 : v754;
double const v816 = *v222;
double const v3437 = fma(v804, v809, v816);
*v222 = v3437;
uint64_t const v819 = 288;
uint64_t const v820 = v607 + v819;
*v2512 = v820;
}
}
uint32_t v2516_store;
uint32_t * v2516 = &v2516_store;*v2516 = v194;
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
*v2516 = v837;
}
double const v843 = *v210;
uint32_t const v844 = *v2516;
uint32_t const v846 = v844 * v187;
uint64_t const v849 = uint64_t(v846);
double * const v853 = &(*v2499)[v849];
*v853 = v843;
double const v859 = *v216;
uint32_t const v864 = v846 + v2978;
uint64_t const v865 = uint64_t(v864);
double * const v869 = &(*v2499)[v865];
*v869 = v859;
double const v875 = *v222;
uint32_t const v879 = 2;
uint32_t const v880 = v846 + v879;
uint64_t const v881 = uint64_t(v880);
double * const v885 = &(*v2499)[v881];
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
uint32_t const v903 = v2573 / v902;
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
double v2518_store;
double * v2518 = &v2518_store;*v2518 = v87;
uint32_t const v935 = v2573 % v902;
uint32_t const v936 = v922 + v935;
for(uint32_t v938 = v936; v938 < v929; v938 += v902) {
uint64_t const v940 = uint64_t(v938);
double const* const v944 = &v25[v940];
double const v945 = *v944;
double const v946 = *v2518;
double const v947 = v946 + v945;
*v2518 = v947;
}
double v2520_store;
double * v2520 = &v2520_store;double const v949 = *v2518;
*v2520 = v949;
uint32_t const v951 = 2;
uint32_t const v3233 = 16;
uint32_t v2521_store;
uint32_t * v2521 = &v2521_store;*v2521 = v3233;
while([&]{
uint32_t const v954 = *v2521;
bool const v956 = v954 > v142;
return v956;
}()) {
double const v958 = *v2520;
uint32_t const v959 = *v2521;
double const v960 = __shfl_xor_sync(0xffffffffu, v958, v959);
double const v962 = v958 + v960;
*v2520 = v962;
uint32_t const v965 = v959 / v951;
*v2521 = v965;
}
bool const v970 = v935 == v142;
if(v970) {
uint64_t const v972 = v917 + v79;
uint32_t const* const v976 = &v61[v972];
uint32_t const v977 = *v976;
uint32_t const v978 = v977 - v155;
uint64_t const v979 = uint64_t(v978);
double * const v983 = &(*v2499)[v979];
double const v984 = *v983;
double const v985 = *v2520;
double const v986 = v984 + v985;
*v983 = v986;
}
}
__syncthreads();
}
uint32_t const v988 = v155 + v2573;
bool const v994 = v988 < v158;
if(v994) {
uint32_t const v995 = v988 - v155;
uint64_t const v996 = uint64_t(v995);
double * const v1000 = &(*v2499)[v996];
double const v1001 = *v1000;
*v167 = v1001;
}
uint32_t const v1013 = v988 + v2975;
bool const v1014 = v1013 < v158;
if(v1014) {
uint32_t const v1015 = v1013 - v155;
uint64_t const v1016 = uint64_t(v1015);
double * const v1020 = &(*v2499)[v1016];
double const v1021 = *v1020;
*v173 = v1021;
}
uint32_t const v3174 = 2;
uint32_t const v3173 = 512;
uint32_t const v1033 = v988 + v3173;
bool const v1034 = v1033 < v158;
if(v1034) {
uint32_t const v1035 = v1033 - v155;
uint64_t const v1036 = uint64_t(v1035);
double * const v1040 = &(*v2499)[v1036];
double const v1041 = *v1040;
*v179 = v1041;
}
uint32_t const v3168 = 768;
uint32_t const v1053 = v988 + v3168;
bool const v1054 = v1053 < v158;
if(v1054) {
uint32_t const v1055 = v1053 - v155;
uint64_t const v1056 = uint64_t(v1055);
double * const v1060 = &(*v2499)[v1056];
double const v1061 = *v1060;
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
double const* const v1121 = &v33[v1117];
double const v1122 = *v1121;
uint32_t const v1124 = v1113 ? v1110 : v142;
uint64_t const v1125 = uint64_t(v1124);
double const* const v1129 = &v21[v1125];
double const v1130 = *v1129;
uint64_t const v1131 = reinterpret_cast<const uint64_t&>(v1122);
uint64_t const v1132 = 9223372036854775808;
bool const v1133 = v1131 == v1132;
double const v1135 = v1133 ? v87 : v1130;
double const v1136 = v1122 * v1135;
double const v1138 = v1113 ? v1136 : v87;
double const v1144 = *v167;
double const v1145 = v1144 + v1138;
*v167 = v1145;
uint32_t const v1153 = v1013 + v1092;
bool const v1155 = v1153 < v1073;
bool const v1156 = v1014 && v1155;
uint64_t const v1157 = uint64_t(v1013);
uint64_t const v1158 = v1102 + v1157;
uint64_t const v1160 = v1156 ? v1158 : v3;
double const* const v1164 = &v33[v1160];
double const v1165 = *v1164;
uint32_t const v1167 = v1156 ? v1153 : v142;
uint64_t const v1168 = uint64_t(v1167);
double const* const v1172 = &v21[v1168];
double const v1173 = *v1172;
uint64_t const v1174 = reinterpret_cast<const uint64_t&>(v1165);
bool const v1176 = v1174 == v1132;
double const v1178 = v1176 ? v87 : v1173;
double const v1179 = v1165 * v1178;
double const v1181 = v1156 ? v1179 : v87;
double const v1187 = *v173;
double const v1188 = v1187 + v1181;
*v173 = v1188;
uint32_t const v1196 = v1033 + v1092;
bool const v1198 = v1196 < v1073;
bool const v1199 = v1034 && v1198;
uint64_t const v1200 = uint64_t(v1033);
uint64_t const v1201 = v1102 + v1200;
uint64_t const v1203 = v1199 ? v1201 : v3;
double const* const v1207 = &v33[v1203];
double const v1208 = *v1207;
uint32_t const v1210 = v1199 ? v1196 : v142;
uint64_t const v1211 = uint64_t(v1210);
double const* const v1215 = &v21[v1211];
double const v1216 = *v1215;
uint64_t const v1217 = reinterpret_cast<const uint64_t&>(v1208);
bool const v1219 = v1217 == v1132;
double const v1221 = v1219 ? v87 : v1216;
double const v1222 = v1208 * v1221;
double const v1224 = v1199 ? v1222 : v87;
double const v1230 = *v179;
double const v1231 = v1230 + v1224;
*v179 = v1231;
uint32_t const v1239 = v1053 + v1092;
bool const v1241 = v1239 < v1073;
bool const v1242 = v1054 && v1241;
uint64_t const v1243 = uint64_t(v1053);
uint64_t const v1244 = v1102 + v1243;
uint64_t const v1246 = v1242 ? v1244 : v3;
double const* const v1250 = &v33[v1246];
double const v1251 = *v1250;
uint32_t const v1253 = v1242 ? v1239 : v142;
uint64_t const v1254 = uint64_t(v1253);
double const* const v1258 = &v21[v1254];
double const v1259 = *v1258;
uint64_t const v1260 = reinterpret_cast<const uint64_t&>(v1251);
bool const v1262 = v1260 == v1132;
double const v1264 = v1262 ? v87 : v1259;
double const v1265 = v1251 * v1264;
double const v1267 = v1242 ? v1265 : v87;
double const v1273 = *v185;
double const v1274 = v1273 + v1267;
*v185 = v1274;
}
uint64_t const* const v1279 = &v65[v183];
uint64_t const v1280 = *v1279;
uint32_t const v1281 = uint32_t(v1280);
for(uint32_t v1284 = v142; v1284 < v1281; v1284 += v2978) {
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
array<double, 4> v2525_store = {};
array<double, 4> * v2525 = &v2525_store;array<double, 4> v2526_store = {};
array<double, 4> * v2526 = &v2526_store;uint64_t const v1310 = v1290 + v161;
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
uint32_t const v1340 = uint32_t(v1323);
uint32_t const v1342 = v1340 & v1297;
uint32_t const v1343 = 8;
uint32_t const v1344 = v1342 & v1343;
bool const v1346 = v1344 != v142;
uint64_t const v1348 = v1290 + v93;
uint64_t const* const v1354 = &v65[v1348];
uint64_t const v1355 = *v1354;
uint64_t const v1356 = uint64_t(v1355);
bool const v1365 = v1334 != v87;
bool v2527_store;
bool * v2527 = &v2527_store;if(v1365) {
*v2527 = v994;
}
 else {
bool const v1368 = false;
*v2527 = v1368;
}
double const v1374 = *v167;
bool const v1375 = *v2527;
double const v1377 = v1375 ? v1374 : v87;
double v2528_store;
double * v2528 = &v2528_store;*v2528 = v1377;
bool const v1379 = !v1346;
bool const v1380 = *v2527;
bool const v1381 = v1380 && v1379;
if(v1381) {
uint64_t const v1382 = uint64_t(v988);
uint64_t const v1383 = v1356 + v1382;
double * const v1387 = &v1[v1383];
double const v1388 = *v1387;
*v2528 = v1388;
}
double * const v1393 = &(*v2525)[v3];
double const v1394 = *v2528;
*v1393 = v1394;
bool v2529_store;
bool * v2529 = &v2529_store;if(v1365) {
*v2529 = v1014;
}
 else {
bool const v1406 = false;
*v2529 = v1406;
}
double const v1412 = *v173;
bool const v1413 = *v2529;
double const v1415 = v1413 ? v1412 : v87;
double v2530_store;
double * v2530 = &v2530_store;*v2530 = v1415;
bool const v1418 = *v2529;
bool const v1419 = v1418 && v1379;
if(v1419) {
uint64_t const v1420 = uint64_t(v1013);
uint64_t const v1421 = v1356 + v1420;
double * const v1425 = &v1[v1421];
double const v1426 = *v1425;
*v2530 = v1426;
}
double * const v1431 = &(*v2525)[v79];
double const v1432 = *v2530;
*v1431 = v1432;
bool v2531_store;
bool * v2531 = &v2531_store;if(v1365) {
*v2531 = v1034;
}
 else {
bool const v1444 = false;
*v2531 = v1444;
}
double const v1450 = *v179;
bool const v1451 = *v2531;
double const v1453 = v1451 ? v1450 : v87;
double v2532_store;
double * v2532 = &v2532_store;*v2532 = v1453;
bool const v1456 = *v2531;
bool const v1457 = v1456 && v1379;
if(v1457) {
uint64_t const v1458 = uint64_t(v1033);
uint64_t const v1459 = v1356 + v1458;
double * const v1463 = &v1[v1459];
double const v1464 = *v1463;
*v2532 = v1464;
}
double * const v1469 = &(*v2525)[v93];
double const v1470 = *v2532;
*v1469 = v1470;
bool v2533_store;
bool * v2533 = &v2533_store;if(v1365) {
*v2533 = v1054;
}
 else {
bool const v1482 = false;
*v2533 = v1482;
}
double const v1488 = *v185;
bool const v1489 = *v2533;
double const v1491 = v1489 ? v1488 : v87;
double v2534_store;
double * v2534 = &v2534_store;*v2534 = v1491;
bool const v1494 = *v2533;
bool const v1495 = v1494 && v1379;
if(v1495) {
uint64_t const v1496 = uint64_t(v1053);
uint64_t const v1497 = v1356 + v1496;
double * const v1501 = &v1[v1497];
double const v1502 = *v1501;
*v2534 = v1502;
}
double * const v1507 = &(*v2525)[v183];
double const v1508 = *v2534;
*v1507 = v1508;
uint64_t const v1512 = v1310 + v79;
uint64_t const* const v1516 = &v65[v1512];
uint64_t const v1517 = *v1516;
double const v1518 = reinterpret_cast<const double&>(v1517);
uint64_t const v1523 = *v1294;
uint64_t const v1524 = 36;
uint64_t const v1525 = v1523 >> v1524;
uint64_t const v1527 = v1525 & v1326;
uint64_t const v1528 = uint64_t(v1527);
double * const v1532 = &v5[v1528];
double const v1533 = *v1532;
double const v1534 = v1533 * v1518;
uint32_t const v1540 = uint32_t(v1523);
uint32_t const v1542 = v1540 & v1297;
uint32_t const v1543 = 16;
uint32_t const v1544 = v1542 & v1543;
bool const v1546 = v1544 != v142;
uint64_t const v1550 = v1348 + v79;
uint64_t const* const v1554 = &v65[v1550];
uint64_t const v1555 = *v1554;
uint64_t const v1556 = uint64_t(v1555);
bool const v1565 = v1534 != v87;
bool v2535_store;
bool * v2535 = &v2535_store;if(v1565) {
*v2535 = v994;
}
 else {
bool const v1568 = false;
*v2535 = v1568;
}
double const v1574 = *v167;
bool const v1575 = *v2535;
double const v1577 = v1575 ? v1574 : v87;
double v2536_store;
double * v2536 = &v2536_store;*v2536 = v1577;
bool const v1579 = !v1546;
bool const v1580 = *v2535;
bool const v1581 = v1580 && v1579;
if(v1581) {
uint64_t const v1582 = uint64_t(v988);
uint64_t const v1583 = v1556 + v1582;
double * const v1587 = &v1[v1583];
double const v1588 = *v1587;
*v2536 = v1588;
}
double * const v1593 = &(*v2526)[v3];
double const v1594 = *v2536;
*v1593 = v1594;
bool v2537_store;
bool * v2537 = &v2537_store;if(v1565) {
*v2537 = v1014;
}
 else {
bool const v1606 = false;
*v2537 = v1606;
}
double const v1612 = *v173;
bool const v1613 = *v2537;
double const v1615 = v1613 ? v1612 : v87;
double v2538_store;
double * v2538 = &v2538_store;*v2538 = v1615;
bool const v1618 = *v2537;
bool const v1619 = v1618 && v1579;
if(v1619) {
uint64_t const v1620 = uint64_t(v1013);
uint64_t const v1621 = v1556 + v1620;
double * const v1625 = &v1[v1621];
double const v1626 = *v1625;
*v2538 = v1626;
}
double * const v1631 = &(*v2526)[v79];
double const v1632 = *v2538;
*v1631 = v1632;
bool v2539_store;
bool * v2539 = &v2539_store;if(v1565) {
*v2539 = v1034;
}
 else {
bool const v1644 = false;
*v2539 = v1644;
}
double const v1650 = *v179;
bool const v1651 = *v2539;
double const v1653 = v1651 ? v1650 : v87;
double v2540_store;
double * v2540 = &v2540_store;*v2540 = v1653;
bool const v1656 = *v2539;
bool const v1657 = v1656 && v1579;
if(v1657) {
uint64_t const v1658 = uint64_t(v1033);
uint64_t const v1659 = v1556 + v1658;
double * const v1663 = &v1[v1659];
double const v1664 = *v1663;
*v2540 = v1664;
}
double * const v1669 = &(*v2526)[v93];
double const v1670 = *v2540;
*v1669 = v1670;
bool v2541_store;
bool * v2541 = &v2541_store;if(v1565) {
*v2541 = v1054;
}
 else {
bool const v1682 = false;
*v2541 = v1682;
}
double const v1688 = *v185;
bool const v1689 = *v2541;
double const v1691 = v1689 ? v1688 : v87;
double v2542_store;
double * v2542 = &v2542_store;*v2542 = v1691;
bool const v1694 = *v2541;
bool const v1695 = v1694 && v1579;
if(v1695) {
uint64_t const v1696 = uint64_t(v1053);
uint64_t const v1697 = v1556 + v1696;
double * const v1701 = &v1[v1697];
double const v1702 = *v1701;
*v2542 = v1702;
}
double * const v1707 = &(*v2526)[v183];
double const v1708 = *v2542;
*v1707 = v1708;
bool const v1710 = v1300 == v187;
if(v1710) {
double v2543_store;
double * v2543 = &v2543_store;*v2543 = v87;
double const v1719 = *v1393;
double const v1725 = *v1593;
double const v1727 = *v2543;
double const v3438 = fma(v1719, v1725, v1727);
*v2543 = v3438;
double const v1734 = *v1431;
double const v1740 = *v1631;
double const v1742 = *v2543;
double const v3439 = fma(v1734, v1740, v1742);
*v2543 = v3439;
double const v1749 = *v1469;
double const v1755 = *v1669;
double const v1757 = *v2543;
double const v3440 = fma(v1749, v1755, v1757);
*v2543 = v3440;
double const v1764 = *v1507;
double const v1770 = *v1707;
double const v1772 = *v2543;
double const v3441 = fma(v1764, v1770, v1772);
*v2543 = v3441;
double v2544_store;
double * v2544 = &v2544_store;double const v1775 = *v2543;
*v2544 = v1775;
uint32_t const v1776 = 32;
uint32_t v2545_store;
uint32_t * v2545 = &v2545_store;*v2545 = v1543;
while([&]{
uint32_t const v1780 = *v2545;
bool const v1782 = v1780 > v142;
return v1782;
}()) {
double const v1784 = *v2544;
uint32_t const v1785 = *v2545;
double const v1786 = __shfl_xor_sync(0xffffffffu, v1784, v1785);
double const v1788 = v1784 + v1786;
*v2544 = v1788;
uint32_t const v1791 = v1785 / v3174;
*v2545 = v1791;
}
double const v1792 = *v2544;
*v2543 = v1792;
uint32_t const v1795 = v2573 % v1776;
bool const v1797 = v1795 == v142;
if(v1797) {
double const v1798 = *v2543;
uint32_t const v1800 = v1284 * v1343;
uint32_t const v1803 = v2573 / v1776;
uint32_t const v1804 = v1800 + v1803;
uint64_t const v1805 = uint64_t(v1804);
double * const v1809 = &(*v2500)[v1805];
double const v1810 = *v1809;
double const v1811 = v1810 + v1798;
*v1809 = v1811;
}
}
 else {
uint64_t const v1813 = v1290 + v79;
uint64_t const* const v1817 = &v65[v1813];
uint64_t const v1818 = *v1817;
uint64_t const v1819 = uint64_t(v1818);
bool const v1821 = v1300 == v2978;
double const v1827 = *v167;
double const v1829 = v1821 ? v1827 : v87;
double const v1835 = *v1393;
double const v3442 = fma(v1334, v1835, v1829);
double const v1843 = *v1593;
double const v3443 = fma(v1534, v1843, v3442);
bool const v1847 = v1300 == v3174;
double const v1860 = v1835 * v1843;
double const v1861 = v1847 ? v1860 : v3443;
*v167 = v1861;
uint32_t const v1874 = 4;
uint32_t const v1875 = v1298 & v1874;
bool const v1877 = v1875 != v142;
bool const v1879 = v1877 && v994;
if(v1879) {
uint64_t const v1880 = uint64_t(v988);
uint64_t const v1881 = v1819 + v1880;
double * const v1885 = &v1[v1881];
*v1885 = v1861;
}
double const v1893 = *v173;
double const v1895 = v1821 ? v1893 : v87;
double const v1901 = *v1431;
double const v3444 = fma(v1334, v1901, v1895);
double const v1909 = *v1631;
double const v3445 = fma(v1534, v1909, v3444);
double const v1926 = v1901 * v1909;
double const v1927 = v1847 ? v1926 : v3445;
*v173 = v1927;
bool const v1945 = v1877 && v1014;
if(v1945) {
uint64_t const v1946 = uint64_t(v1013);
uint64_t const v1947 = v1819 + v1946;
double * const v1951 = &v1[v1947];
*v1951 = v1927;
}
double const v1959 = *v179;
double const v1961 = v1821 ? v1959 : v87;
double const v1967 = *v1469;
double const v3446 = fma(v1334, v1967, v1961);
double const v1975 = *v1669;
double const v3447 = fma(v1534, v1975, v3446);
double const v1992 = v1967 * v1975;
double const v1993 = v1847 ? v1992 : v3447;
*v179 = v1993;
bool const v2011 = v1877 && v1034;
if(v2011) {
uint64_t const v2012 = uint64_t(v1033);
uint64_t const v2013 = v1819 + v2012;
double * const v2017 = &v1[v2013];
*v2017 = v1993;
}
double const v2025 = *v185;
double const v2027 = v1821 ? v2025 : v87;
double const v2033 = *v1507;
double const v3448 = fma(v1334, v2033, v2027);
double const v2041 = *v1707;
double const v3449 = fma(v1534, v2041, v3448);
double const v2058 = v2033 * v2041;
double const v2059 = v1847 ? v2058 : v3449;
*v185 = v2059;
bool const v2077 = v1877 && v1054;
if(v2077) {
uint64_t const v2078 = uint64_t(v1053);
uint64_t const v2079 = v1819 + v2078;
double * const v2083 = &v1[v2079];
*v2083 = v2059;
}
}
}
}
bool const v2084 = *v2502;
bool const v2085 = true;
bool v2547_store;
bool * v2547 = &v2547_store;if(v2084) {
*v2547 = v2085;
}
 else {
uint64_t const v2090 = 5;
uint64_t const* const v2092 = &v65[v2090];
uint64_t const v2093 = *v2092;
uint64_t const v2094 = 0;
bool const v2095 = v2093 != v2094;
*v2547 = v2095;
}
bool const v2096 = *v2547;
if(v2096) {
bool const v2097 = *v2502;
if(v2097) {
__syncthreads();
uint32_t const v2881 = threadIdx.x;
uint32_t const v3118 = 1;
uint64_t const v2101 = 3;
uint64_t const* const v2103 = &v65[v2101];
uint64_t const v2104 = *v2103;
uint32_t const v2105 = uint32_t(v2104);
bool const v2106 = v2881 < v2105;
if(v2106) {
double v2548_store;
double * v2548 = &v2548_store;*v2548 = v87;
uint32_t const v2111 = 8;
for(uint32_t v2113 = v142; v2113 < v2111; v2113 += v3118) {
uint32_t const v2117 = v2881 * v2111;
uint32_t const v2118 = v2117 + v2113;
uint64_t const v2119 = uint64_t(v2118);
double * const v2123 = &(*v2500)[v2119];
double const v2124 = *v2123;
double const v2125 = *v2548;
double const v2126 = v2125 + v2124;
*v2548 = v2126;
}
uint32_t const v2129 = v2881 * v153;
uint32_t const v2131 = v2129 + v151;
uint64_t const v2132 = uint64_t(v2131);
double * const v2136 = &v13[v2132];
double const v2137 = *v2548;
*v2136 = v2137;
}
}
__threadfence();
__syncthreads();
uint32_t const v2914 = threadIdx.x;
uint32_t const v3133 = 1;
bool const v2140 = v2914 == v142;
if(v2140) {
uint32_t const* const v2145 = &v17[v3];
uint32_t const v3154 = [&]{
uint32_t result;
result = atomicAdd(const_cast<uint32_t*>(v2145), v3133);
return result;
}();uint32_t * const v2152 = &(*v2498)[v3];
*v2152 = v3154;
}
__threadfence();
__syncthreads();
uint32_t * const v2157 = &(*v2498)[v3];
uint32_t const v2158 = *v2157;
uint32_t const v2161 = v153 - v3133;
bool const v2162 = v2158 == v2161;
if(v2162) {
bool const v2163 = *v2502;
if(v2163) {
uint32_t const v2165 = 32;
uint32_t const v2166 = v2914 / v2165;
uint64_t const v2169 = 3;
uint64_t const* const v2171 = &v65[v2169];
uint64_t const v2172 = *v2171;
uint32_t const v2173 = uint32_t(v2172);
uint32_t const v2174 = 8;
for(uint32_t v2175 = v2166; v2175 < v2173; v2175 += v2174) {
uint64_t const v2177 = uint64_t(v2175);
uint64_t const v2178 = 6;
uint64_t const v2179 = v2177 * v2178;
uint64_t const v2180 = 11;
uint64_t const v2181 = v2180 + v2179;
uint64_t const* const v2185 = &v65[v2181];
uint64_t const v2186 = *v2185;
uint32_t const v2187 = uint32_t(v2186);
uint32_t const v2188 = 255;
uint32_t const v2189 = v2187 & v2188;
uint32_t const v2190 = 3;
uint32_t const v2191 = v2189 & v2190;
bool const v2193 = v2191 == v2190;
if(v2193) {
uint32_t const v2195 = v2175 * v153;
uint32_t const v2197 = v2195 + v153;
double v2551_store;
double * v2551 = &v2551_store;*v2551 = v87;
uint32_t const v2203 = v2914 % v2165;
uint32_t const v2204 = v2195 + v2203;
for(uint32_t v2206 = v2204; v2206 < v2197; v2206 += v2165) {
uint64_t const v2208 = uint64_t(v2206);
double * const v2212 = &v13[v2208];
double const v2213 = *v2212;
double const v2214 = *v2551;
double const v2215 = v2214 + v2213;
*v2551 = v2215;
}
double v2553_store;
double * v2553 = &v2553_store;double const v2217 = *v2551;
*v2553 = v2217;
uint32_t const v2219 = 2;
uint32_t const v3407 = 16;
uint32_t v2554_store;
uint32_t * v2554 = &v2554_store;*v2554 = v3407;
while([&]{
uint32_t const v2222 = *v2554;
bool const v2224 = v2222 > v142;
return v2224;
}()) {
double const v2226 = *v2553;
uint32_t const v2227 = *v2554;
double const v2228 = __shfl_xor_sync(0xffffffffu, v2226, v2227);
double const v2230 = v2226 + v2228;
*v2553 = v2230;
uint32_t const v2233 = v2227 / v2219;
*v2554 = v2233;
}
bool const v2238 = v2203 == v142;
if(v2238) {
uint64_t const v2240 = v2181 + v79;
uint64_t const* const v2244 = &v65[v2240];
uint64_t const v2245 = *v2244;
uint64_t const v2246 = uint64_t(v2245);
double * const v2250 = &v5[v2246];
double const v2251 = *v2553;
*v2250 = v2251;
}
}
}
__syncthreads();
}
if(v2140) {
uint32_t const* const v2259 = &v17[v3];
uint32_t const v2262 = v142 - v153;
uint32_t const v3155 = [&]{
uint32_t result;
result = atomicAdd(const_cast<uint32_t*>(v2259), v2262);
return result;
}();uint64_t const v2266 = 3;
uint64_t const* const v2268 = &v65[v2266];
uint64_t const v2269 = *v2268;
uint64_t const v2270 = uint64_t(v2269);
uint64_t const v2271 = 6;
uint64_t const v2272 = v2270 * v2271;
uint64_t const v2273 = 11;
uint64_t const v2274 = v2273 + v2272;
uint64_t v2556_store;
uint64_t * v2556 = &v2556_store;*v2556 = v2274;
uint64_t const v2278 = 5;
uint64_t const* const v2280 = &v65[v2278];
uint64_t const v2281 = *v2280;
uint64_t const v2282 = uint64_t(v2281);
uint64_t const v2284 = v2282 * v93;
uint64_t const v2285 = *v2556;
uint64_t const v2286 = v2285 + v2284;
uint32_t v2557_store;
uint32_t * v2557 = &v2557_store;*v2557 = v142;
while([&]{
uint64_t const v2290 = *v2556;
bool const v2291 = v2290 < v2286;
uint32_t const v2292 = *v2557;
bool const v2294 = v2292 == v142;
bool const v2295 = v2291 && v2294;
return v2295;
}()) {
uint64_t const v2299 = *v2556;
uint64_t const* const v2301 = &v65[v2299];
uint64_t const v2302 = *v2301;
uint64_t const v2305 = v2299 + v79;
uint64_t const* const v2309 = &v65[v2305];
uint64_t const v2310 = *v2309;
uint32_t const v2311 = uint32_t(v2302);
uint32_t const v2312 = 255;
uint32_t const v2313 = v2311 & v2312;
uint64_t const v2314 = 36;
uint64_t const v2315 = v2302 >> v2314;
uint64_t const v2316 = 268435455;
uint64_t const v2317 = v2315 & v2316;
uint64_t const v2318 = uint64_t(v2317);
double * const v2322 = &v5[v2318];
double const v2323 = *v2322;
uint32_t const v2324 = 9;
bool const v2325 = v2313 < v2324;
if(v2325) {
uint64_t const v2326 = uint64_t(v2310);
double * const v2330 = &v5[v2326];
double const v2331 = *v2330;
double v2559_store;
double * v2559 = &v2559_store;*v2559 = v87;
bool const v2336 = v2313 == v142;
if(v2336) {
double const v2337 = v2323 + v2331;
*v2559 = v2337;
}
 else {
bool const v2339 = v2313 == v3133;
if(v2339) {
double const v2340 = v2323 - v2331;
*v2559 = v2340;
}
 else {
uint32_t const v2341 = 2;
bool const v2342 = v2313 == v2341;
if(v2342) {
double const v2343 = v2323 * v2331;
*v2559 = v2343;
}
 else {
uint32_t const v2344 = 3;
bool const v2345 = v2313 == v2344;
if(v2345) {
bool const v2347 = v2331 != v87;
if(v2347) {
double const v2348 = v2323 / v2331;
*v2559 = v2348;
}
}
 else {
uint32_t const v2349 = 4;
bool const v2350 = v2313 == v2349;
if(v2350) {
double const v2351 = hypot(v2323, v2331);
*v2559 = v2351;
}
 else {
uint32_t const v2352 = 5;
bool const v2353 = v2313 == v2352;
if(v2353) {
double const v2354 = fabs(v2323);
double const v2355 = fabs(v2331);
bool const v2356 = v2354 > v2355;
if(v2356) {
*v2559 = v2323;
}
}
 else {
uint32_t const v2357 = 6;
bool const v2358 = v2313 == v2357;
if(v2358) {
double const v2359 = fabs(v2323);
double const v2360 = fabs(v2331);
double const v2361 = max(v2359, v2360);
*v2559 = v2361;
}
 else {
uint32_t const v2362 = 7;
bool const v2363 = v2313 == v2362;
if(v2363) {
double const v2364 = fabs(v2323);
double const v2365 = sqrt(v2364);*v2559 = v2365;
}
 else {
bool const v2367 = v2331 != v87;
if(v2367) {
*v2559 = v2323;
}
}
}
}
}
}
}
}
}
uint64_t const v2368 = 8;
uint64_t const v2369 = v2302 >> v2368;
uint64_t const v2371 = v2369 & v2316;
uint64_t const v2372 = uint64_t(v2371);
double * const v2376 = &v5[v2372];
double const v2377 = *v2559;
*v2376 = v2377;
}
 else {
bool const v2379 = v2313 == v2324;
if(v2379) {
double const v2380 = reinterpret_cast<const double&>(v2310);
double const v2381 = v2323 * v2380;
uint64_t const v2382 = 8;
uint64_t const v2383 = v2302 >> v2382;
uint64_t const v2385 = v2383 & v2316;
uint64_t const v2386 = uint64_t(v2385);
double * const v2390 = &v5[v2386];
*v2390 = v2381;
}
 else {
uint32_t const v2391 = 12;
bool const v2392 = v2313 == v2391;
if(v2392) {
double const v2393 = sqrt(v2323);double * const v2398 = &v9[v79];
double const v2399 = *v2398;
uint64_t const v2400 = uint64_t(v2399);
uint64_t const v2401 = 64;
uint64_t const v2402 = v2400 % v2401;
uint64_t const v2404 = v2278 + v2402;
double * const v2408 = &v9[v2404];
*v2408 = v2393;
double const v2409 = 1;
double const v2410 = v2399 + v2409;
*v2398 = v2410;
uint32_t v2560_store;
uint32_t * v2560 = &v2560_store;*v2560 = v142;
double * const v2423 = &v9[v93];
double const v2424 = *v2423;
bool const v2425 = v2393 <= v2424;
if(v2425) {
*v2560 = v3133;
}
 else {
double * const v2431 = &v9[v2266];
double const v2432 = *v2431;
bool const v2433 = v2393 > v2432;
bool v2561_store;
bool * v2561 = &v2561_store;if(v2433) {
*v2561 = v2085;
}
 else {
uint64_t const v2437 = reinterpret_cast<const uint64_t&>(v2393);
uint64_t const v2438 = 9223372036854775807;
uint64_t const v2439 = v2437 & v2438;
uint64_t const v2440 = 9218868437227405312;
bool const v2441 = v2439 > v2440;
*v2561 = v2441;
}
bool const v2442 = *v2561;
if(v2442) {
uint32_t const v2443 = 2;
*v2560 = v2443;
}
 else {
uint64_t const v2448 = 4;
double * const v2450 = &v9[v2448];
double const v2451 = *v2450;
bool const v2452 = v2410 >= v2451;
if(v2452) {
uint32_t const v2453 = 3;
*v2560 = v2453;
}
}
}
uint32_t const v2454 = *v2560;
*v2557 = v2454;
}
 else {
uint64_t const v2455 = reinterpret_cast<const uint64_t&>(v2323);
uint64_t const v2456 = 9223372036854775807;
uint64_t const v2457 = v2455 & v2456;
uint64_t const v2458 = 9218868437227405312;
bool const v2459 = v2457 >= v2458;
if(v2459) {
uint32_t const v2460 = 2;
*v2557 = v2460;
}
 else {
uint32_t const v2461 = 10;
bool const v2462 = v2313 == v2461;
bool const v2464 = v2323 == v87;
bool const v2466 = v2323 < v87;
bool const v2467 = v2462 ? v2464 : v2466;
if(v2467) {
uint32_t const v2468 = uint32_t(v2310);
*v2557 = v2468;
}
}
}
}
}
uint64_t const v2469 = *v2556;
uint64_t const v2471 = v2469 + v93;
*v2556 = v2471;
}
uint32_t const v2472 = *v2557;
double const v2473 = double(v2472);
*v85 = v2473;
}
}
}
}
return;
}
