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
extern "C" __global__ void __launch_bounds__(256) slices1_f32(float * const v1, double * const v5, double * const v9, double * const v13, uint32_t const* const __restrict__ v17, float const* const __restrict__ v21, float const* const __restrict__ v25, uint64_t const* const __restrict__ v29, float const* const __restrict__ v33, uint32_t const* const __restrict__ v37, float const* const __restrict__ v41, uint32_t const* const __restrict__ v45, uint16_t const* const __restrict__ v49, uint16_t const* const __restrict__ v53, uint32_t const* const __restrict__ v57, uint32_t const* const __restrict__ v61, __grid_constant__ Program const program) {
uint64_t const* const v65 = program.words;
__shared__ __align__(8) char v2076[7172];
bool inv_return_flag_v2080_store = true;
bool * inv_return_flag_v2080 = &inv_return_flag_v2080_store;uint64_t const v3 = 0;
array<double, 384> * const v2078 = reinterpret_cast<array<double, 384> *>(&v2076[0]);
array<float, 1024> * const v2079 = reinterpret_cast<array<float, 1024> *>(&v2076[3072]);
array<uint32_t, 1> * const v2077 = reinterpret_cast<array<uint32_t, 1> *>(&v2076[7168]);
uint64_t const v79 = 1;
double * const v85 = &v9[v3];
double const v86 = *v85;
double const v87 = 0;
bool const v88 = v86 != v87;
if(v88) {
bool const v89 = false;
*inv_return_flag_v2080 = v89;
}
bool const v90 = *inv_return_flag_v2080;
if(v90) {
uint64_t const v93 = 2;
uint64_t const* const v95 = &v65[v93];
uint64_t const v96 = *v95;
uint64_t const v97 = uint64_t(v96);
double * const v101 = &v5[v97];
double const v102 = *v101;
bool const v104 = v102 != v87;
bool v2081_store;
bool * v2081 = &v2081_store;if(v104) {
uint64_t const v107 = 4;
uint64_t const* const v109 = &v65[v107];
uint64_t const v110 = *v109;
uint64_t const v111 = 0;
bool const v112 = v110 != v111;
*v2081 = v112;
}
 else {
bool const v114 = false;
*v2081 = v114;
}
bool const v115 = *v2081;
if(v115) {
uint32_t const v2141 = threadIdx.x;
uint32_t const v2549 = 256;
uint64_t const v119 = 3;
uint64_t const* const v121 = &v65[v119];
uint64_t const v122 = *v121;
uint32_t const v123 = uint32_t(v122);
uint32_t const v124 = 8;
uint32_t const v125 = v123 * v124;
for(uint32_t v127 = v2141; v127 < v125; v127 += v2549) {
uint64_t const v129 = uint64_t(v127);
double * const v133 = &(*v2078)[v129];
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
array<float, 4> v2084_store = {};
array<float, 4> * v2084 = &v2084_store;uint64_t const v161 = 4;
float * const v167 = &(*v2084)[v3];
float const v168 = 0;
*v167 = v168;
float * const v173 = &(*v2084)[v79];
*v173 = v168;
float * const v179 = &(*v2084)[v93];
*v179 = v168;
uint64_t const v183 = 3;
float * const v185 = &(*v2084)[v183];
*v185 = v168;
uint32_t const v187 = 1;
uint32_t const v189 = v158 - v155;
uint32_t const v2152 = threadIdx.x;
uint32_t const v2554 = 256;
for(uint32_t v194 = v2152; v194 < v189; v194 += v2554) {
uint32_t const v196 = v155 + v194;
uint32_t const v197 = 32;
uint32_t const v198 = v196 / v197;
uint64_t const v199 = uint64_t(v198);
uint64_t const v201 = v199 * v161;
array<float, 1> v2086_store = {};
array<float, 1> * v2086 = &v2086_store;float * const v210 = &(*v2086)[v3];
*v210 = v168;
uint64_t const v213 = v201 + v183;
uint32_t const* const v217 = &v37[v213];
uint32_t const v218 = *v217;
uint32_t const v219 = 4294967295;
bool const v220 = v218 == v219;
if(v220) {
uint32_t const v223 = v2152 % v197;
uint64_t const v224 = uint64_t(v223);
uint32_t const* const v237 = &v37[v201];
uint32_t const v238 = *v237;
uint64_t const v239 = uint64_t(v238);
uint64_t const v244 = 32;
uint64_t const v245 = v239 * v244;
uint64_t const v246 = v245 + v224;
uint64_t v2087_store;
uint64_t * v2087 = &v2087_store;*v2087 = v246;
uint64_t const v249 = v201 + v79;
uint32_t const* const v253 = &v37[v249];
uint32_t const v254 = *v253;
uint64_t const v255 = uint64_t(v254);
uint64_t const v257 = v255 * v244;
uint64_t const v258 = v257 + v224;
uint64_t v2088_store;
uint64_t * v2088 = &v2088_store;*v2088 = v258;
uint64_t const v261 = v201 + v93;
uint32_t const* const v265 = &v37[v261];
uint32_t const v266 = *v265;
for(uint32_t v269 = v142; v269 < v266; v269 += v187) {
uint64_t const v273 = *v2088;
uint16_t const* const v275 = &v49[v273];
uint16_t const v276 = *v275;
uint32_t const v277 = uint32_t(v276);
uint64_t const v281 = v273 + v244;
*v2088 = v281;
uint64_t const v284 = *v2088;
uint16_t const* const v286 = &v49[v284];
uint16_t const v287 = *v286;
uint32_t const v288 = uint32_t(v287);
uint32_t const v289 = 16;
uint32_t const v290 = v288 << v289;
uint32_t const v292 = v277 | v290;
uint64_t const v295 = v284 + v244;
*v2088 = v295;
uint64_t const v297 = uint64_t(v292);
float const* const v305 = &v21[v297];
float const v306 = *v305;
uint64_t const v307 = *v2087;
float const* const v313 = &v41[v307];
float const v314 = *v313;
uint32_t const v315 = reinterpret_cast<const uint32_t&>(v314);
uint32_t const v316 = 2147483648;
bool const v317 = v315 == v316;
float const v319 = v317 ? v168 : v306;
float const v326 = *v210;
float const v2979 = fma(v314, v319, v326);
*v210 = v2979;
uint64_t const v330 = v307 + v244;
*v2087 = v330;
}
}
 else {
uint32_t const v333 = v2152 % v197;
uint64_t const v334 = uint64_t(v333);
uint32_t const* const v347 = &v37[v201];
uint32_t const v348 = *v347;
uint64_t const v349 = uint64_t(v348);
uint64_t const v354 = 32;
uint64_t const v355 = v349 * v354;
uint64_t const v356 = v355 + v334;
uint64_t v2091_store;
uint64_t * v2091 = &v2091_store;*v2091 = v356;
uint64_t const v359 = v201 + v79;
uint32_t const* const v363 = &v37[v359];
uint32_t const v364 = *v363;
uint64_t const v365 = uint64_t(v364);
uint64_t const v367 = v365 * v354;
uint64_t const v368 = v367 + v334;
uint64_t v2092_store;
uint64_t * v2092 = &v2092_store;*v2092 = v368;
uint64_t const v371 = v201 + v93;
uint32_t const* const v375 = &v37[v371];
uint32_t const v376 = *v375;
for(uint32_t v379 = v142; v379 < v376; v379 += v187) {
uint64_t const v383 = *v2092;
uint16_t const* const v385 = &v49[v383];
uint16_t const v386 = *v385;
uint32_t const v387 = uint32_t(v386);
uint64_t const v391 = v383 + v354;
*v2092 = v391;
uint32_t const v393 = v387 + v218;
uint64_t const v395 = uint64_t(v393);
float const* const v403 = &v21[v395];
float const v404 = *v403;
uint64_t const v405 = *v2091;
float const* const v411 = &v41[v405];
float const v412 = *v411;
uint32_t const v413 = reinterpret_cast<const uint32_t&>(v412);
uint32_t const v414 = 2147483648;
bool const v415 = v413 == v414;
float const v417 = v415 ? v168 : v404;
float const v424 = *v210;
float const v2980 = fma(v412, v417, v424);
*v210 = v2980;
uint64_t const v428 = v405 + v354;
*v2091 = v428;
}
}
uint32_t v2095_store;
uint32_t * v2095 = &v2095_store;*v2095 = v194;
uint64_t const v432 = 9;
uint64_t const* const v434 = &v65[v432];
uint64_t const v435 = *v434;
uint64_t const v436 = 0;
bool const v437 = v435 != v436;
if(v437) {
uint64_t const v439 = uint64_t(v196);
uint16_t const* const v443 = &v53[v439];
uint16_t const v444 = *v443;
uint32_t const v445 = uint32_t(v444);
*v2095 = v445;
}
float const v451 = *v210;
uint32_t const v452 = *v2095;
uint64_t const v457 = uint64_t(v452);
float * const v461 = &(*v2079)[v457];
*v461 = v451;
}
__syncthreads();
uint64_t const v464 = 10;
uint64_t const* const v466 = &v65[v464];
uint64_t const v467 = *v466;
uint64_t const v468 = 0;
bool const v469 = v467 != v468;
if(v469) {
uint32_t const v470 = v155 / v150;
uint64_t const v471 = uint64_t(v470);
uint32_t const* const v475 = &v57[v471];
uint32_t const v476 = *v475;
uint32_t const v478 = 32;
uint32_t const v479 = v2152 / v478;
uint32_t const v480 = v476 + v479;
uint64_t const v482 = v471 + v79;
uint32_t const* const v486 = &v57[v482];
uint32_t const v487 = *v486;
uint32_t const v488 = 8;
for(uint32_t v489 = v480; v489 < v487; v489 += v488) {
uint64_t const v491 = uint64_t(v489);
uint64_t const v493 = v93 * v491;
uint32_t const* const v497 = &v61[v493];
uint32_t const v498 = *v497;
uint64_t const v500 = v493 + v93;
uint32_t const* const v504 = &v61[v500];
uint32_t const v505 = *v504;
float v2097_store;
float * v2097 = &v2097_store;*v2097 = v168;
uint32_t const v511 = v2152 % v478;
uint32_t const v512 = v498 + v511;
for(uint32_t v514 = v512; v514 < v505; v514 += v478) {
uint64_t const v516 = uint64_t(v514);
float const* const v520 = &v25[v516];
float const v521 = *v520;
float const v522 = *v2097;
float const v523 = v522 + v521;
*v2097 = v523;
}
float v2099_store;
float * v2099 = &v2099_store;float const v525 = *v2097;
*v2099 = v525;
uint32_t const v527 = 2;
uint32_t const v2792 = 16;
uint32_t v2100_store;
uint32_t * v2100 = &v2100_store;*v2100 = v2792;
while([&]{
uint32_t const v530 = *v2100;
bool const v532 = v530 > v142;
return v532;
}()) {
float const v534 = *v2099;
uint32_t const v535 = *v2100;
float const v536 = __shfl_xor_sync(0xffffffffu, v534, v535);
float const v538 = v534 + v536;
*v2099 = v538;
uint32_t const v541 = v535 / v527;
*v2100 = v541;
}
bool const v546 = v511 == v142;
if(v546) {
uint64_t const v548 = v493 + v79;
uint32_t const* const v552 = &v61[v548];
uint32_t const v553 = *v552;
uint32_t const v554 = v553 - v155;
uint64_t const v555 = uint64_t(v554);
float * const v559 = &(*v2079)[v555];
float const v560 = *v559;
float const v561 = *v2099;
float const v562 = v560 + v561;
*v559 = v562;
}
}
__syncthreads();
}
uint32_t const v564 = v155 + v2152;
bool const v570 = v564 < v158;
if(v570) {
uint32_t const v571 = v564 - v155;
uint64_t const v572 = uint64_t(v571);
float * const v576 = &(*v2079)[v572];
float const v577 = *v576;
*v167 = v577;
}
uint32_t const v589 = v564 + v2554;
bool const v590 = v589 < v158;
if(v590) {
uint32_t const v591 = v589 - v155;
uint64_t const v592 = uint64_t(v591);
float * const v596 = &(*v2079)[v592];
float const v597 = *v596;
*v173 = v597;
}
uint32_t const v2753 = 2;
uint32_t const v2752 = 512;
uint32_t const v609 = v564 + v2752;
bool const v610 = v609 < v158;
if(v610) {
uint32_t const v611 = v609 - v155;
uint64_t const v612 = uint64_t(v611);
float * const v616 = &(*v2079)[v612];
float const v617 = *v616;
*v179 = v617;
}
uint32_t const v2748 = 3;
uint32_t const v2747 = 768;
uint32_t const v629 = v564 + v2747;
bool const v630 = v629 < v158;
if(v630) {
uint32_t const v631 = v629 - v155;
uint64_t const v632 = uint64_t(v631);
float * const v636 = &(*v2079)[v632];
float const v637 = *v636;
*v185 = v637;
}
__syncthreads();
uint64_t const v645 = 6;
uint64_t const* const v647 = &v65[v645];
uint64_t const v648 = *v647;
uint32_t const v649 = uint32_t(v648);
uint64_t const v652 = 7;
uint64_t const* const v654 = &v65[v652];
uint64_t const v655 = *v654;
uint64_t const v656 = uint64_t(v655);
for(uint64_t v659 = v3; v659 < v656; v659 += v79) {
uint64_t const v662 = v93 * v659;
uint64_t const* const v666 = &v29[v662];
uint64_t const v667 = *v666;
uint32_t const v668 = uint32_t(v667);
uint64_t const v672 = v662 + v79;
uint64_t const* const v676 = &v29[v672];
uint64_t const v677 = *v676;
uint64_t const v678 = uint64_t(v677);
uint32_t const v686 = v564 + v668;
bool const v688 = v686 < v649;
bool const v689 = v570 && v688;
uint64_t const v690 = uint64_t(v564);
uint64_t const v691 = v678 + v690;
uint64_t const v693 = v689 ? v691 : v3;
float const* const v697 = &v33[v693];
float const v698 = *v697;
uint32_t const v700 = v689 ? v686 : v142;
uint64_t const v701 = uint64_t(v700);
float const* const v705 = &v21[v701];
float const v706 = *v705;
uint32_t const v707 = reinterpret_cast<const uint32_t&>(v698);
uint32_t const v708 = 2147483648;
bool const v709 = v707 == v708;
float const v711 = v709 ? v168 : v706;
float const v712 = v698 * v711;
float const v714 = v689 ? v712 : v168;
float const v720 = *v167;
float const v721 = v720 + v714;
*v167 = v721;
uint32_t const v729 = v589 + v668;
bool const v731 = v729 < v649;
bool const v732 = v590 && v731;
uint64_t const v733 = uint64_t(v589);
uint64_t const v734 = v678 + v733;
uint64_t const v736 = v732 ? v734 : v3;
float const* const v740 = &v33[v736];
float const v741 = *v740;
uint32_t const v743 = v732 ? v729 : v142;
uint64_t const v744 = uint64_t(v743);
float const* const v748 = &v21[v744];
float const v749 = *v748;
uint32_t const v750 = reinterpret_cast<const uint32_t&>(v741);
bool const v752 = v750 == v708;
float const v754 = v752 ? v168 : v749;
float const v755 = v741 * v754;
float const v757 = v732 ? v755 : v168;
float const v763 = *v173;
float const v764 = v763 + v757;
*v173 = v764;
uint32_t const v772 = v609 + v668;
bool const v774 = v772 < v649;
bool const v775 = v610 && v774;
uint64_t const v776 = uint64_t(v609);
uint64_t const v777 = v678 + v776;
uint64_t const v779 = v775 ? v777 : v3;
float const* const v783 = &v33[v779];
float const v784 = *v783;
uint32_t const v786 = v775 ? v772 : v142;
uint64_t const v787 = uint64_t(v786);
float const* const v791 = &v21[v787];
float const v792 = *v791;
uint32_t const v793 = reinterpret_cast<const uint32_t&>(v784);
bool const v795 = v793 == v708;
float const v797 = v795 ? v168 : v792;
float const v798 = v784 * v797;
float const v800 = v775 ? v798 : v168;
float const v806 = *v179;
float const v807 = v806 + v800;
*v179 = v807;
uint32_t const v815 = v629 + v668;
bool const v817 = v815 < v649;
bool const v818 = v630 && v817;
uint64_t const v819 = uint64_t(v629);
uint64_t const v820 = v678 + v819;
uint64_t const v822 = v818 ? v820 : v3;
float const* const v826 = &v33[v822];
float const v827 = *v826;
uint32_t const v829 = v818 ? v815 : v142;
uint64_t const v830 = uint64_t(v829);
float const* const v834 = &v21[v830];
float const v835 = *v834;
uint32_t const v836 = reinterpret_cast<const uint32_t&>(v827);
bool const v838 = v836 == v708;
float const v840 = v838 ? v168 : v835;
float const v841 = v827 * v840;
float const v843 = v818 ? v841 : v168;
float const v849 = *v185;
float const v850 = v849 + v843;
*v185 = v850;
}
uint64_t const* const v855 = &v65[v183];
uint64_t const v856 = *v855;
uint32_t const v857 = uint32_t(v856);
for(uint32_t v860 = v142; v860 < v857; v860 += v187) {
uint64_t const v862 = uint64_t(v860);
uint64_t const v864 = v862 * v645;
uint64_t const v865 = 11;
uint64_t const v866 = v865 + v864;
uint64_t const* const v870 = &v65[v866];
uint64_t const v871 = *v870;
uint32_t const v872 = uint32_t(v871);
uint32_t const v873 = 255;
uint32_t const v874 = v872 & v873;
uint32_t const v876 = v874 & v2748;
array<float, 4> v2104_store = {};
array<float, 4> * v2104 = &v2104_store;array<float, 4> v2105_store = {};
array<float, 4> * v2105 = &v2105_store;uint64_t const v886 = v866 + v161;
uint64_t const* const v892 = &v65[v886];
uint64_t const v893 = *v892;
double const v894 = reinterpret_cast<const double&>(v893);
uint64_t const v899 = *v870;
uint64_t const v900 = 8;
uint64_t const v901 = v899 >> v900;
uint64_t const v902 = 268435455;
uint64_t const v903 = v901 & v902;
uint64_t const v904 = uint64_t(v903);
double * const v908 = &v5[v904];
double const v909 = *v908;
double const v910 = v909 * v894;
float const v911 = float(v910);
uint32_t const v917 = uint32_t(v899);
uint32_t const v919 = v917 & v873;
uint32_t const v920 = 8;
uint32_t const v921 = v919 & v920;
bool const v923 = v921 != v142;
uint64_t const v925 = v866 + v93;
uint64_t const* const v931 = &v65[v925];
uint64_t const v932 = *v931;
uint64_t const v933 = uint64_t(v932);
bool const v942 = v911 != v168;
bool v2106_store;
bool * v2106 = &v2106_store;if(v942) {
*v2106 = v570;
}
 else {
bool const v945 = false;
*v2106 = v945;
}
float const v951 = *v167;
bool const v952 = *v2106;
float const v954 = v952 ? v951 : v168;
float v2107_store;
float * v2107 = &v2107_store;*v2107 = v954;
bool const v956 = !v923;
bool const v957 = *v2106;
bool const v958 = v957 && v956;
if(v958) {
uint64_t const v959 = uint64_t(v564);
uint64_t const v960 = v933 + v959;
float * const v964 = &v1[v960];
float const v965 = *v964;
*v2107 = v965;
}
float * const v970 = &(*v2104)[v3];
float const v971 = *v2107;
*v970 = v971;
bool v2108_store;
bool * v2108 = &v2108_store;if(v942) {
*v2108 = v590;
}
 else {
bool const v983 = false;
*v2108 = v983;
}
float const v989 = *v173;
bool const v990 = *v2108;
float const v992 = v990 ? v989 : v168;
float v2109_store;
float * v2109 = &v2109_store;*v2109 = v992;
bool const v995 = *v2108;
bool const v996 = v995 && v956;
if(v996) {
uint64_t const v997 = uint64_t(v589);
uint64_t const v998 = v933 + v997;
float * const v1002 = &v1[v998];
float const v1003 = *v1002;
*v2109 = v1003;
}
float * const v1008 = &(*v2104)[v79];
float const v1009 = *v2109;
*v1008 = v1009;
bool v2110_store;
bool * v2110 = &v2110_store;if(v942) {
*v2110 = v610;
}
 else {
bool const v1021 = false;
*v2110 = v1021;
}
float const v1027 = *v179;
bool const v1028 = *v2110;
float const v1030 = v1028 ? v1027 : v168;
float v2111_store;
float * v2111 = &v2111_store;*v2111 = v1030;
bool const v1033 = *v2110;
bool const v1034 = v1033 && v956;
if(v1034) {
uint64_t const v1035 = uint64_t(v609);
uint64_t const v1036 = v933 + v1035;
float * const v1040 = &v1[v1036];
float const v1041 = *v1040;
*v2111 = v1041;
}
float * const v1046 = &(*v2104)[v93];
float const v1047 = *v2111;
*v1046 = v1047;
bool v2112_store;
bool * v2112 = &v2112_store;if(v942) {
*v2112 = v630;
}
 else {
bool const v1059 = false;
*v2112 = v1059;
}
float const v1065 = *v185;
bool const v1066 = *v2112;
float const v1068 = v1066 ? v1065 : v168;
float v2113_store;
float * v2113 = &v2113_store;*v2113 = v1068;
bool const v1071 = *v2112;
bool const v1072 = v1071 && v956;
if(v1072) {
uint64_t const v1073 = uint64_t(v629);
uint64_t const v1074 = v933 + v1073;
float * const v1078 = &v1[v1074];
float const v1079 = *v1078;
*v2113 = v1079;
}
float * const v1084 = &(*v2104)[v183];
float const v1085 = *v2113;
*v1084 = v1085;
uint64_t const v1089 = v886 + v79;
uint64_t const* const v1093 = &v65[v1089];
uint64_t const v1094 = *v1093;
double const v1095 = reinterpret_cast<const double&>(v1094);
uint64_t const v1100 = *v870;
uint64_t const v1101 = 36;
uint64_t const v1102 = v1100 >> v1101;
uint64_t const v1104 = v1102 & v902;
uint64_t const v1105 = uint64_t(v1104);
double * const v1109 = &v5[v1105];
double const v1110 = *v1109;
double const v1111 = v1110 * v1095;
float const v1112 = float(v1111);
uint32_t const v1118 = uint32_t(v1100);
uint32_t const v1120 = v1118 & v873;
uint32_t const v1121 = 16;
uint32_t const v1122 = v1120 & v1121;
bool const v1124 = v1122 != v142;
uint64_t const v1128 = v925 + v79;
uint64_t const* const v1132 = &v65[v1128];
uint64_t const v1133 = *v1132;
uint64_t const v1134 = uint64_t(v1133);
bool const v1143 = v1112 != v168;
bool v2114_store;
bool * v2114 = &v2114_store;if(v1143) {
*v2114 = v570;
}
 else {
bool const v1146 = false;
*v2114 = v1146;
}
float const v1152 = *v167;
bool const v1153 = *v2114;
float const v1155 = v1153 ? v1152 : v168;
float v2115_store;
float * v2115 = &v2115_store;*v2115 = v1155;
bool const v1157 = !v1124;
bool const v1158 = *v2114;
bool const v1159 = v1158 && v1157;
if(v1159) {
uint64_t const v1160 = uint64_t(v564);
uint64_t const v1161 = v1134 + v1160;
float * const v1165 = &v1[v1161];
float const v1166 = *v1165;
*v2115 = v1166;
}
float * const v1171 = &(*v2105)[v3];
float const v1172 = *v2115;
*v1171 = v1172;
bool v2116_store;
bool * v2116 = &v2116_store;if(v1143) {
*v2116 = v590;
}
 else {
bool const v1184 = false;
*v2116 = v1184;
}
float const v1190 = *v173;
bool const v1191 = *v2116;
float const v1193 = v1191 ? v1190 : v168;
float v2117_store;
float * v2117 = &v2117_store;*v2117 = v1193;
bool const v1196 = *v2116;
bool const v1197 = v1196 && v1157;
if(v1197) {
uint64_t const v1198 = uint64_t(v589);
uint64_t const v1199 = v1134 + v1198;
float * const v1203 = &v1[v1199];
float const v1204 = *v1203;
*v2117 = v1204;
}
float * const v1209 = &(*v2105)[v79];
float const v1210 = *v2117;
*v1209 = v1210;
bool v2118_store;
bool * v2118 = &v2118_store;if(v1143) {
*v2118 = v610;
}
 else {
bool const v1222 = false;
*v2118 = v1222;
}
float const v1228 = *v179;
bool const v1229 = *v2118;
float const v1231 = v1229 ? v1228 : v168;
float v2119_store;
float * v2119 = &v2119_store;*v2119 = v1231;
bool const v1234 = *v2118;
bool const v1235 = v1234 && v1157;
if(v1235) {
uint64_t const v1236 = uint64_t(v609);
uint64_t const v1237 = v1134 + v1236;
float * const v1241 = &v1[v1237];
float const v1242 = *v1241;
*v2119 = v1242;
}
float * const v1247 = &(*v2105)[v93];
float const v1248 = *v2119;
*v1247 = v1248;
bool v2120_store;
bool * v2120 = &v2120_store;if(v1143) {
*v2120 = v630;
}
 else {
bool const v1260 = false;
*v2120 = v1260;
}
float const v1266 = *v185;
bool const v1267 = *v2120;
float const v1269 = v1267 ? v1266 : v168;
float v2121_store;
float * v2121 = &v2121_store;*v2121 = v1269;
bool const v1272 = *v2120;
bool const v1273 = v1272 && v1157;
if(v1273) {
uint64_t const v1274 = uint64_t(v629);
uint64_t const v1275 = v1134 + v1274;
float * const v1279 = &v1[v1275];
float const v1280 = *v1279;
*v2121 = v1280;
}
float * const v1285 = &(*v2105)[v183];
float const v1286 = *v2121;
*v1285 = v1286;
bool const v1288 = v876 == v2748;
if(v1288) {
float v2122_store;
float * v2122 = &v2122_store;*v2122 = v168;
float const v1297 = *v970;
float const v1303 = *v1171;
float const v1305 = *v2122;
float const v2981 = fma(v1297, v1303, v1305);
*v2122 = v2981;
float const v1312 = *v1008;
float const v1318 = *v1209;
float const v1320 = *v2122;
float const v2982 = fma(v1312, v1318, v1320);
*v2122 = v2982;
float const v1327 = *v1046;
float const v1333 = *v1247;
float const v1335 = *v2122;
float const v2983 = fma(v1327, v1333, v1335);
*v2122 = v2983;
float const v1342 = *v1084;
float const v1348 = *v1285;
float const v1350 = *v2122;
float const v2984 = fma(v1342, v1348, v1350);
*v2122 = v2984;
float v2123_store;
float * v2123 = &v2123_store;float const v1353 = *v2122;
*v2123 = v1353;
uint32_t const v1354 = 32;
uint32_t v2124_store;
uint32_t * v2124 = &v2124_store;*v2124 = v1121;
while([&]{
uint32_t const v1358 = *v2124;
bool const v1360 = v1358 > v142;
return v1360;
}()) {
float const v1362 = *v2123;
uint32_t const v1363 = *v2124;
float const v1364 = __shfl_xor_sync(0xffffffffu, v1362, v1363);
float const v1366 = v1362 + v1364;
*v2123 = v1366;
uint32_t const v1369 = v1363 / v2753;
*v2124 = v1369;
}
float const v1370 = *v2123;
*v2122 = v1370;
uint32_t const v1373 = v2152 % v1354;
bool const v1375 = v1373 == v142;
if(v1375) {
float const v1376 = *v2122;
double const v1377 = double(v1376);
uint32_t const v1379 = v860 * v920;
uint32_t const v1382 = v2152 / v1354;
uint32_t const v1383 = v1379 + v1382;
uint64_t const v1384 = uint64_t(v1383);
double * const v1388 = &(*v2078)[v1384];
double const v1389 = *v1388;
double const v1390 = v1389 + v1377;
*v1388 = v1390;
}
}
 else {
uint64_t const v1392 = v866 + v79;
uint64_t const* const v1396 = &v65[v1392];
uint64_t const v1397 = *v1396;
uint64_t const v1398 = uint64_t(v1397);
bool const v1400 = v876 == v187;
float const v1406 = *v167;
float const v1408 = v1400 ? v1406 : v168;
float const v1414 = *v970;
float const v2985 = fma(v911, v1414, v1408);
float const v1422 = *v1171;
float const v2986 = fma(v1112, v1422, v2985);
bool const v1426 = v876 == v2753;
float const v1439 = v1414 * v1422;
float const v1440 = v1426 ? v1439 : v2986;
*v167 = v1440;
uint32_t const v1453 = 4;
uint32_t const v1454 = v874 & v1453;
bool const v1456 = v1454 != v142;
bool const v1458 = v1456 && v570;
if(v1458) {
uint64_t const v1459 = uint64_t(v564);
uint64_t const v1460 = v1398 + v1459;
float * const v1464 = &v1[v1460];
*v1464 = v1440;
}
float const v1472 = *v173;
float const v1474 = v1400 ? v1472 : v168;
float const v1480 = *v1008;
float const v2987 = fma(v911, v1480, v1474);
float const v1488 = *v1209;
float const v2988 = fma(v1112, v1488, v2987);
float const v1505 = v1480 * v1488;
float const v1506 = v1426 ? v1505 : v2988;
*v173 = v1506;
bool const v1524 = v1456 && v590;
if(v1524) {
uint64_t const v1525 = uint64_t(v589);
uint64_t const v1526 = v1398 + v1525;
float * const v1530 = &v1[v1526];
*v1530 = v1506;
}
float const v1538 = *v179;
float const v1540 = v1400 ? v1538 : v168;
float const v1546 = *v1046;
float const v2989 = fma(v911, v1546, v1540);
float const v1554 = *v1247;
float const v2990 = fma(v1112, v1554, v2989);
float const v1571 = v1546 * v1554;
float const v1572 = v1426 ? v1571 : v2990;
*v179 = v1572;
bool const v1590 = v1456 && v610;
if(v1590) {
uint64_t const v1591 = uint64_t(v609);
uint64_t const v1592 = v1398 + v1591;
float * const v1596 = &v1[v1592];
*v1596 = v1572;
}
float const v1604 = *v185;
float const v1606 = v1400 ? v1604 : v168;
float const v1612 = *v1084;
float const v2991 = fma(v911, v1612, v1606);
float const v1620 = *v1285;
float const v2992 = fma(v1112, v1620, v2991);
float const v1637 = v1612 * v1620;
float const v1638 = v1426 ? v1637 : v2992;
*v185 = v1638;
bool const v1656 = v1456 && v630;
if(v1656) {
uint64_t const v1657 = uint64_t(v629);
uint64_t const v1658 = v1398 + v1657;
float * const v1662 = &v1[v1658];
*v1662 = v1638;
}
}
}
}
bool const v1663 = *v2081;
bool const v1664 = true;
bool v2126_store;
bool * v2126 = &v2126_store;if(v1663) {
*v2126 = v1664;
}
 else {
uint64_t const v1669 = 5;
uint64_t const* const v1671 = &v65[v1669];
uint64_t const v1672 = *v1671;
uint64_t const v1673 = 0;
bool const v1674 = v1672 != v1673;
*v2126 = v1674;
}
bool const v1675 = *v2126;
if(v1675) {
bool const v1676 = *v2081;
if(v1676) {
__syncthreads();
uint32_t const v2460 = threadIdx.x;
uint32_t const v2697 = 1;
uint64_t const v1680 = 3;
uint64_t const* const v1682 = &v65[v1680];
uint64_t const v1683 = *v1682;
uint32_t const v1684 = uint32_t(v1683);
bool const v1685 = v2460 < v1684;
if(v1685) {
double v2127_store;
double * v2127 = &v2127_store;*v2127 = v87;
uint32_t const v1690 = 8;
for(uint32_t v1692 = v142; v1692 < v1690; v1692 += v2697) {
uint32_t const v1696 = v2460 * v1690;
uint32_t const v1697 = v1696 + v1692;
uint64_t const v1698 = uint64_t(v1697);
double * const v1702 = &(*v2078)[v1698];
double const v1703 = *v1702;
double const v1704 = *v2127;
double const v1705 = v1704 + v1703;
*v2127 = v1705;
}
uint32_t const v1708 = v2460 * v153;
uint32_t const v1710 = v1708 + v151;
uint64_t const v1711 = uint64_t(v1710);
double * const v1715 = &v13[v1711];
double const v1716 = *v2127;
*v1715 = v1716;
}
}
__threadfence();
__syncthreads();
uint32_t const v2493 = threadIdx.x;
uint32_t const v2712 = 1;
bool const v1719 = v2493 == v142;
if(v1719) {
uint32_t const* const v1724 = &v17[v3];
uint32_t const v2733 = [&]{
uint32_t result;
result = atomicAdd(const_cast<uint32_t*>(v1724), v2712);
return result;
}();uint32_t * const v1731 = &(*v2077)[v3];
*v1731 = v2733;
}
__threadfence();
__syncthreads();
uint32_t * const v1736 = &(*v2077)[v3];
uint32_t const v1737 = *v1736;
uint32_t const v1740 = v153 - v2712;
bool const v1741 = v1737 == v1740;
if(v1741) {
bool const v1742 = *v2081;
if(v1742) {
uint32_t const v1744 = 32;
uint32_t const v1745 = v2493 / v1744;
uint64_t const v1748 = 3;
uint64_t const* const v1750 = &v65[v1748];
uint64_t const v1751 = *v1750;
uint32_t const v1752 = uint32_t(v1751);
uint32_t const v1753 = 8;
for(uint32_t v1754 = v1745; v1754 < v1752; v1754 += v1753) {
uint64_t const v1756 = uint64_t(v1754);
uint64_t const v1757 = 6;
uint64_t const v1758 = v1756 * v1757;
uint64_t const v1759 = 11;
uint64_t const v1760 = v1759 + v1758;
uint64_t const* const v1764 = &v65[v1760];
uint64_t const v1765 = *v1764;
uint32_t const v1766 = uint32_t(v1765);
uint32_t const v1767 = 255;
uint32_t const v1768 = v1766 & v1767;
uint32_t const v1769 = 3;
uint32_t const v1770 = v1768 & v1769;
bool const v1772 = v1770 == v1769;
if(v1772) {
uint32_t const v1774 = v1754 * v153;
uint32_t const v1776 = v1774 + v153;
double v2130_store;
double * v2130 = &v2130_store;*v2130 = v87;
uint32_t const v1782 = v2493 % v1744;
uint32_t const v1783 = v1774 + v1782;
for(uint32_t v1785 = v1783; v1785 < v1776; v1785 += v1744) {
uint64_t const v1787 = uint64_t(v1785);
double * const v1791 = &v13[v1787];
double const v1792 = *v1791;
double const v1793 = *v2130;
double const v1794 = v1793 + v1792;
*v2130 = v1794;
}
double v2132_store;
double * v2132 = &v2132_store;double const v1796 = *v2130;
*v2132 = v1796;
uint32_t const v1798 = 2;
uint32_t const v2966 = 16;
uint32_t v2133_store;
uint32_t * v2133 = &v2133_store;*v2133 = v2966;
while([&]{
uint32_t const v1801 = *v2133;
bool const v1803 = v1801 > v142;
return v1803;
}()) {
double const v1805 = *v2132;
uint32_t const v1806 = *v2133;
double const v1807 = __shfl_xor_sync(0xffffffffu, v1805, v1806);
double const v1809 = v1805 + v1807;
*v2132 = v1809;
uint32_t const v1812 = v1806 / v1798;
*v2133 = v1812;
}
bool const v1817 = v1782 == v142;
if(v1817) {
uint64_t const v1819 = v1760 + v79;
uint64_t const* const v1823 = &v65[v1819];
uint64_t const v1824 = *v1823;
uint64_t const v1825 = uint64_t(v1824);
double * const v1829 = &v5[v1825];
double const v1830 = *v2132;
*v1829 = v1830;
}
}
}
__syncthreads();
}
if(v1719) {
uint32_t const* const v1838 = &v17[v3];
uint32_t const v1841 = v142 - v153;
uint32_t const v2734 = [&]{
uint32_t result;
result = atomicAdd(const_cast<uint32_t*>(v1838), v1841);
return result;
}();uint64_t const v1845 = 3;
uint64_t const* const v1847 = &v65[v1845];
uint64_t const v1848 = *v1847;
uint64_t const v1849 = uint64_t(v1848);
uint64_t const v1850 = 6;
uint64_t const v1851 = v1849 * v1850;
uint64_t const v1852 = 11;
uint64_t const v1853 = v1852 + v1851;
uint64_t v2135_store;
uint64_t * v2135 = &v2135_store;*v2135 = v1853;
uint64_t const v1857 = 5;
uint64_t const* const v1859 = &v65[v1857];
uint64_t const v1860 = *v1859;
uint64_t const v1861 = uint64_t(v1860);
uint64_t const v1863 = v1861 * v93;
uint64_t const v1864 = *v2135;
uint64_t const v1865 = v1864 + v1863;
uint32_t v2136_store;
uint32_t * v2136 = &v2136_store;*v2136 = v142;
while([&]{
uint64_t const v1869 = *v2135;
bool const v1870 = v1869 < v1865;
uint32_t const v1871 = *v2136;
bool const v1873 = v1871 == v142;
bool const v1874 = v1870 && v1873;
return v1874;
}()) {
uint64_t const v1878 = *v2135;
uint64_t const* const v1880 = &v65[v1878];
uint64_t const v1881 = *v1880;
uint64_t const v1884 = v1878 + v79;
uint64_t const* const v1888 = &v65[v1884];
uint64_t const v1889 = *v1888;
uint32_t const v1890 = uint32_t(v1881);
uint32_t const v1891 = 255;
uint32_t const v1892 = v1890 & v1891;
uint64_t const v1893 = 36;
uint64_t const v1894 = v1881 >> v1893;
uint64_t const v1895 = 268435455;
uint64_t const v1896 = v1894 & v1895;
uint64_t const v1897 = uint64_t(v1896);
double * const v1901 = &v5[v1897];
double const v1902 = *v1901;
uint32_t const v1903 = 9;
bool const v1904 = v1892 < v1903;
if(v1904) {
uint64_t const v1905 = uint64_t(v1889);
double * const v1909 = &v5[v1905];
double const v1910 = *v1909;
double v2138_store;
double * v2138 = &v2138_store;*v2138 = v87;
bool const v1915 = v1892 == v142;
if(v1915) {
double const v1916 = v1902 + v1910;
*v2138 = v1916;
}
 else {
bool const v1918 = v1892 == v2712;
if(v1918) {
double const v1919 = v1902 - v1910;
*v2138 = v1919;
}
 else {
uint32_t const v1920 = 2;
bool const v1921 = v1892 == v1920;
if(v1921) {
double const v1922 = v1902 * v1910;
*v2138 = v1922;
}
 else {
uint32_t const v1923 = 3;
bool const v1924 = v1892 == v1923;
if(v1924) {
bool const v1926 = v1910 != v87;
if(v1926) {
double const v1927 = v1902 / v1910;
*v2138 = v1927;
}
}
 else {
uint32_t const v1928 = 4;
bool const v1929 = v1892 == v1928;
if(v1929) {
double const v1930 = hypot(v1902, v1910);
*v2138 = v1930;
}
 else {
uint32_t const v1931 = 5;
bool const v1932 = v1892 == v1931;
if(v1932) {
double const v1933 = fabs(v1902);
double const v1934 = fabs(v1910);
bool const v1935 = v1933 > v1934;
if(v1935) {
*v2138 = v1902;
}
}
 else {
uint32_t const v1936 = 6;
bool const v1937 = v1892 == v1936;
if(v1937) {
double const v1938 = fabs(v1902);
double const v1939 = fabs(v1910);
double const v1940 = max(v1938, v1939);
*v2138 = v1940;
}
 else {
uint32_t const v1941 = 7;
bool const v1942 = v1892 == v1941;
if(v1942) {
double const v1943 = fabs(v1902);
double const v1944 = sqrt(v1943);*v2138 = v1944;
}
 else {
bool const v1946 = v1910 != v87;
if(v1946) {
*v2138 = v1902;
}
}
}
}
}
}
}
}
}
uint64_t const v1947 = 8;
uint64_t const v1948 = v1881 >> v1947;
uint64_t const v1950 = v1948 & v1895;
uint64_t const v1951 = uint64_t(v1950);
double * const v1955 = &v5[v1951];
double const v1956 = *v2138;
*v1955 = v1956;
}
 else {
bool const v1958 = v1892 == v1903;
if(v1958) {
double const v1959 = reinterpret_cast<const double&>(v1889);
double const v1960 = v1902 * v1959;
uint64_t const v1961 = 8;
uint64_t const v1962 = v1881 >> v1961;
uint64_t const v1964 = v1962 & v1895;
uint64_t const v1965 = uint64_t(v1964);
double * const v1969 = &v5[v1965];
*v1969 = v1960;
}
 else {
uint32_t const v1970 = 12;
bool const v1971 = v1892 == v1970;
if(v1971) {
double const v1972 = sqrt(v1902);double * const v1977 = &v9[v79];
double const v1978 = *v1977;
uint64_t const v1979 = uint64_t(v1978);
uint64_t const v1980 = 64;
uint64_t const v1981 = v1979 % v1980;
uint64_t const v1983 = v1857 + v1981;
double * const v1987 = &v9[v1983];
*v1987 = v1972;
double const v1988 = 1;
double const v1989 = v1978 + v1988;
*v1977 = v1989;
uint32_t v2139_store;
uint32_t * v2139 = &v2139_store;*v2139 = v142;
double * const v2002 = &v9[v93];
double const v2003 = *v2002;
bool const v2004 = v1972 <= v2003;
if(v2004) {
*v2139 = v2712;
}
 else {
double * const v2010 = &v9[v1845];
double const v2011 = *v2010;
bool const v2012 = v1972 > v2011;
bool v2140_store;
bool * v2140 = &v2140_store;if(v2012) {
*v2140 = v1664;
}
 else {
uint64_t const v2016 = reinterpret_cast<const uint64_t&>(v1972);
uint64_t const v2017 = 9223372036854775807;
uint64_t const v2018 = v2016 & v2017;
uint64_t const v2019 = 9218868437227405312;
bool const v2020 = v2018 > v2019;
*v2140 = v2020;
}
bool const v2021 = *v2140;
if(v2021) {
uint32_t const v2022 = 2;
*v2139 = v2022;
}
 else {
uint64_t const v2027 = 4;
double * const v2029 = &v9[v2027];
double const v2030 = *v2029;
bool const v2031 = v1989 >= v2030;
if(v2031) {
uint32_t const v2032 = 3;
*v2139 = v2032;
}
}
}
uint32_t const v2033 = *v2139;
*v2136 = v2033;
}
 else {
uint64_t const v2034 = reinterpret_cast<const uint64_t&>(v1902);
uint64_t const v2035 = 9223372036854775807;
uint64_t const v2036 = v2034 & v2035;
uint64_t const v2037 = 9218868437227405312;
bool const v2038 = v2036 >= v2037;
if(v2038) {
uint32_t const v2039 = 2;
*v2136 = v2039;
}
 else {
uint32_t const v2040 = 10;
bool const v2041 = v1892 == v2040;
bool const v2043 = v1902 == v87;
bool const v2045 = v1902 < v87;
bool const v2046 = v2041 ? v2043 : v2045;
if(v2046) {
uint32_t const v2047 = uint32_t(v1889);
*v2136 = v2047;
}
}
}
}
}
uint64_t const v2048 = *v2135;
uint64_t const v2050 = v2048 + v93;
*v2135 = v2050;
}
uint32_t const v2051 = *v2136;
double const v2052 = double(v2051);
*v85 = v2052;
}
}
}
}
return;
}
