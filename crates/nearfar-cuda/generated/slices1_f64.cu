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
extern "C" __global__ void __launch_bounds__(256) slices1_f64(double * const v1, double * const v5, double * const v9, double * const v13, uint32_t const* const __restrict__ v17, double const* const __restrict__ v21, double const* const __restrict__ v25, uint64_t const* const __restrict__ v29, double const* const __restrict__ v33, uint32_t const* const __restrict__ v37, double const* const __restrict__ v41, uint32_t const* const __restrict__ v45, uint16_t const* const __restrict__ v49, uint16_t const* const __restrict__ v53, uint32_t const* const __restrict__ v57, uint32_t const* const __restrict__ v61, __grid_constant__ Program const program) {
uint64_t const* const v65 = program.words;
__shared__ __align__(8) char v2073[11268];
bool inv_return_flag_v2077_store = true;
bool * inv_return_flag_v2077 = &inv_return_flag_v2077_store;uint64_t const v3 = 0;
array<double, 384> * const v2076 = reinterpret_cast<array<double, 384> *>(&v2073[0]);
array<double, 1024> * const v2074 = reinterpret_cast<array<double, 1024> *>(&v2073[3072]);
array<uint32_t, 1> * const v2075 = reinterpret_cast<array<uint32_t, 1> *>(&v2073[11264]);
uint64_t const v79 = 1;
double * const v85 = &v9[v3];
double const v86 = *v85;
double const v87 = 0;
bool const v88 = v86 != v87;
if(v88) {
bool const v89 = false;
*inv_return_flag_v2077 = v89;
}
bool const v90 = *inv_return_flag_v2077;
if(v90) {
uint64_t const v93 = 2;
uint64_t const* const v95 = &v65[v93];
uint64_t const v96 = *v95;
uint64_t const v97 = uint64_t(v96);
double * const v101 = &v5[v97];
double const v102 = *v101;
bool const v104 = v102 != v87;
bool v2078_store;
bool * v2078 = &v2078_store;if(v104) {
uint64_t const v107 = 4;
uint64_t const* const v109 = &v65[v107];
uint64_t const v110 = *v109;
uint64_t const v111 = 0;
bool const v112 = v110 != v111;
*v2078 = v112;
}
 else {
bool const v114 = false;
*v2078 = v114;
}
bool const v115 = *v2078;
if(v115) {
uint32_t const v2138 = threadIdx.x;
uint32_t const v2546 = 256;
uint64_t const v119 = 3;
uint64_t const* const v121 = &v65[v119];
uint64_t const v122 = *v121;
uint32_t const v123 = uint32_t(v122);
uint32_t const v124 = 8;
uint32_t const v125 = v123 * v124;
for(uint32_t v127 = v2138; v127 < v125; v127 += v2546) {
uint64_t const v129 = uint64_t(v127);
double * const v133 = &(*v2076)[v129];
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
array<double, 4> v2081_store = {};
array<double, 4> * v2081 = &v2081_store;uint64_t const v161 = 4;
double * const v167 = &(*v2081)[v3];
*v167 = v87;
double * const v173 = &(*v2081)[v79];
*v173 = v87;
double * const v179 = &(*v2081)[v93];
*v179 = v87;
uint64_t const v183 = 3;
double * const v185 = &(*v2081)[v183];
*v185 = v87;
uint32_t const v187 = 1;
uint32_t const v189 = v158 - v155;
uint32_t const v2149 = threadIdx.x;
uint32_t const v2551 = 256;
for(uint32_t v194 = v2149; v194 < v189; v194 += v2551) {
uint32_t const v196 = v155 + v194;
uint32_t const v197 = 32;
uint32_t const v198 = v196 / v197;
uint64_t const v199 = uint64_t(v198);
uint64_t const v201 = v199 * v161;
array<double, 1> v2083_store = {};
array<double, 1> * v2083 = &v2083_store;double * const v210 = &(*v2083)[v3];
*v210 = v87;
uint64_t const v213 = v201 + v183;
uint32_t const* const v217 = &v37[v213];
uint32_t const v218 = *v217;
uint32_t const v219 = 4294967295;
bool const v220 = v218 == v219;
if(v220) {
uint32_t const v223 = v2149 % v197;
uint64_t const v224 = uint64_t(v223);
uint32_t const* const v237 = &v37[v201];
uint32_t const v238 = *v237;
uint64_t const v239 = uint64_t(v238);
uint64_t const v244 = 32;
uint64_t const v245 = v239 * v244;
uint64_t const v246 = v245 + v224;
uint64_t v2084_store;
uint64_t * v2084 = &v2084_store;*v2084 = v246;
uint64_t const v249 = v201 + v79;
uint32_t const* const v253 = &v37[v249];
uint32_t const v254 = *v253;
uint64_t const v255 = uint64_t(v254);
uint64_t const v257 = v255 * v244;
uint64_t const v258 = v257 + v224;
uint64_t v2085_store;
uint64_t * v2085 = &v2085_store;*v2085 = v258;
uint64_t const v261 = v201 + v93;
uint32_t const* const v265 = &v37[v261];
uint32_t const v266 = *v265;
for(uint32_t v269 = v142; v269 < v266; v269 += v187) {
uint64_t const v273 = *v2085;
uint16_t const* const v275 = &v49[v273];
uint16_t const v276 = *v275;
uint32_t const v277 = uint32_t(v276);
uint64_t const v281 = v273 + v244;
*v2085 = v281;
uint64_t const v284 = *v2085;
uint16_t const* const v286 = &v49[v284];
uint16_t const v287 = *v286;
uint32_t const v288 = uint32_t(v287);
uint32_t const v289 = 16;
uint32_t const v290 = v288 << v289;
uint32_t const v292 = v277 | v290;
uint64_t const v295 = v284 + v244;
*v2085 = v295;
uint64_t const v297 = uint64_t(v292);
double const* const v305 = &v21[v297];
double const v306 = *v305;
uint64_t const v307 = *v2084;
double const* const v313 = &v41[v307];
double const v314 = *v313;
uint64_t const v315 = reinterpret_cast<const uint64_t&>(v314);
uint64_t const v316 = 9223372036854775808;
bool const v317 = v315 == v316;
double const v319 = v317 ? v87 : v306;
double const v326 = *v210;
double const v2976 = fma(v314, v319, v326);
*v210 = v2976;
uint64_t const v330 = v307 + v244;
*v2084 = v330;
}
}
 else {
uint32_t const v333 = v2149 % v197;
uint64_t const v334 = uint64_t(v333);
uint32_t const* const v347 = &v37[v201];
uint32_t const v348 = *v347;
uint64_t const v349 = uint64_t(v348);
uint64_t const v354 = 32;
uint64_t const v355 = v349 * v354;
uint64_t const v356 = v355 + v334;
uint64_t v2088_store;
uint64_t * v2088 = &v2088_store;*v2088 = v356;
uint64_t const v359 = v201 + v79;
uint32_t const* const v363 = &v37[v359];
uint32_t const v364 = *v363;
uint64_t const v365 = uint64_t(v364);
uint64_t const v367 = v365 * v354;
uint64_t const v368 = v367 + v334;
uint64_t v2089_store;
uint64_t * v2089 = &v2089_store;*v2089 = v368;
uint64_t const v371 = v201 + v93;
uint32_t const* const v375 = &v37[v371];
uint32_t const v376 = *v375;
for(uint32_t v379 = v142; v379 < v376; v379 += v187) {
uint64_t const v383 = *v2089;
uint16_t const* const v385 = &v49[v383];
uint16_t const v386 = *v385;
uint32_t const v387 = uint32_t(v386);
uint64_t const v391 = v383 + v354;
*v2089 = v391;
uint32_t const v393 = v387 + v218;
uint64_t const v395 = uint64_t(v393);
double const* const v403 = &v21[v395];
double const v404 = *v403;
uint64_t const v405 = *v2088;
double const* const v411 = &v41[v405];
double const v412 = *v411;
uint64_t const v413 = reinterpret_cast<const uint64_t&>(v412);
uint64_t const v414 = 9223372036854775808;
bool const v415 = v413 == v414;
double const v417 = v415 ? v87 : v404;
double const v424 = *v210;
double const v2977 = fma(v412, v417, v424);
*v210 = v2977;
uint64_t const v428 = v405 + v354;
*v2088 = v428;
}
}
uint32_t v2092_store;
uint32_t * v2092 = &v2092_store;*v2092 = v194;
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
*v2092 = v445;
}
double const v451 = *v210;
uint32_t const v452 = *v2092;
uint64_t const v457 = uint64_t(v452);
double * const v461 = &(*v2074)[v457];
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
uint32_t const v479 = v2149 / v478;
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
double v2094_store;
double * v2094 = &v2094_store;*v2094 = v87;
uint32_t const v511 = v2149 % v478;
uint32_t const v512 = v498 + v511;
for(uint32_t v514 = v512; v514 < v505; v514 += v478) {
uint64_t const v516 = uint64_t(v514);
double const* const v520 = &v25[v516];
double const v521 = *v520;
double const v522 = *v2094;
double const v523 = v522 + v521;
*v2094 = v523;
}
double v2096_store;
double * v2096 = &v2096_store;double const v525 = *v2094;
*v2096 = v525;
uint32_t const v527 = 2;
uint32_t const v2789 = 16;
uint32_t v2097_store;
uint32_t * v2097 = &v2097_store;*v2097 = v2789;
while([&]{
uint32_t const v530 = *v2097;
bool const v532 = v530 > v142;
return v532;
}()) {
double const v534 = *v2096;
uint32_t const v535 = *v2097;
double const v536 = __shfl_xor_sync(0xffffffffu, v534, v535);
double const v538 = v534 + v536;
*v2096 = v538;
uint32_t const v541 = v535 / v527;
*v2097 = v541;
}
bool const v546 = v511 == v142;
if(v546) {
uint64_t const v548 = v493 + v79;
uint32_t const* const v552 = &v61[v548];
uint32_t const v553 = *v552;
uint32_t const v554 = v553 - v155;
uint64_t const v555 = uint64_t(v554);
double * const v559 = &(*v2074)[v555];
double const v560 = *v559;
double const v561 = *v2096;
double const v562 = v560 + v561;
*v559 = v562;
}
}
__syncthreads();
}
uint32_t const v564 = v155 + v2149;
bool const v570 = v564 < v158;
if(v570) {
uint32_t const v571 = v564 - v155;
uint64_t const v572 = uint64_t(v571);
double * const v576 = &(*v2074)[v572];
double const v577 = *v576;
*v167 = v577;
}
uint32_t const v589 = v564 + v2551;
bool const v590 = v589 < v158;
if(v590) {
uint32_t const v591 = v589 - v155;
uint64_t const v592 = uint64_t(v591);
double * const v596 = &(*v2074)[v592];
double const v597 = *v596;
*v173 = v597;
}
uint32_t const v2750 = 2;
uint32_t const v2749 = 512;
uint32_t const v609 = v564 + v2749;
bool const v610 = v609 < v158;
if(v610) {
uint32_t const v611 = v609 - v155;
uint64_t const v612 = uint64_t(v611);
double * const v616 = &(*v2074)[v612];
double const v617 = *v616;
*v179 = v617;
}
uint32_t const v2745 = 3;
uint32_t const v2744 = 768;
uint32_t const v629 = v564 + v2744;
bool const v630 = v629 < v158;
if(v630) {
uint32_t const v631 = v629 - v155;
uint64_t const v632 = uint64_t(v631);
double * const v636 = &(*v2074)[v632];
double const v637 = *v636;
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
double const* const v697 = &v33[v693];
double const v698 = *v697;
uint32_t const v700 = v689 ? v686 : v142;
uint64_t const v701 = uint64_t(v700);
double const* const v705 = &v21[v701];
double const v706 = *v705;
uint64_t const v707 = reinterpret_cast<const uint64_t&>(v698);
uint64_t const v708 = 9223372036854775808;
bool const v709 = v707 == v708;
double const v711 = v709 ? v87 : v706;
double const v712 = v698 * v711;
double const v714 = v689 ? v712 : v87;
double const v720 = *v167;
double const v721 = v720 + v714;
*v167 = v721;
uint32_t const v729 = v589 + v668;
bool const v731 = v729 < v649;
bool const v732 = v590 && v731;
uint64_t const v733 = uint64_t(v589);
uint64_t const v734 = v678 + v733;
uint64_t const v736 = v732 ? v734 : v3;
double const* const v740 = &v33[v736];
double const v741 = *v740;
uint32_t const v743 = v732 ? v729 : v142;
uint64_t const v744 = uint64_t(v743);
double const* const v748 = &v21[v744];
double const v749 = *v748;
uint64_t const v750 = reinterpret_cast<const uint64_t&>(v741);
bool const v752 = v750 == v708;
double const v754 = v752 ? v87 : v749;
double const v755 = v741 * v754;
double const v757 = v732 ? v755 : v87;
double const v763 = *v173;
double const v764 = v763 + v757;
*v173 = v764;
uint32_t const v772 = v609 + v668;
bool const v774 = v772 < v649;
bool const v775 = v610 && v774;
uint64_t const v776 = uint64_t(v609);
uint64_t const v777 = v678 + v776;
uint64_t const v779 = v775 ? v777 : v3;
double const* const v783 = &v33[v779];
double const v784 = *v783;
uint32_t const v786 = v775 ? v772 : v142;
uint64_t const v787 = uint64_t(v786);
double const* const v791 = &v21[v787];
double const v792 = *v791;
uint64_t const v793 = reinterpret_cast<const uint64_t&>(v784);
bool const v795 = v793 == v708;
double const v797 = v795 ? v87 : v792;
double const v798 = v784 * v797;
double const v800 = v775 ? v798 : v87;
double const v806 = *v179;
double const v807 = v806 + v800;
*v179 = v807;
uint32_t const v815 = v629 + v668;
bool const v817 = v815 < v649;
bool const v818 = v630 && v817;
uint64_t const v819 = uint64_t(v629);
uint64_t const v820 = v678 + v819;
uint64_t const v822 = v818 ? v820 : v3;
double const* const v826 = &v33[v822];
double const v827 = *v826;
uint32_t const v829 = v818 ? v815 : v142;
uint64_t const v830 = uint64_t(v829);
double const* const v834 = &v21[v830];
double const v835 = *v834;
uint64_t const v836 = reinterpret_cast<const uint64_t&>(v827);
bool const v838 = v836 == v708;
double const v840 = v838 ? v87 : v835;
double const v841 = v827 * v840;
double const v843 = v818 ? v841 : v87;
double const v849 = *v185;
double const v850 = v849 + v843;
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
uint32_t const v876 = v874 & v2745;
array<double, 4> v2101_store = {};
array<double, 4> * v2101 = &v2101_store;array<double, 4> v2102_store = {};
array<double, 4> * v2102 = &v2102_store;uint64_t const v886 = v866 + v161;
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
uint32_t const v916 = uint32_t(v899);
uint32_t const v918 = v916 & v873;
uint32_t const v919 = 8;
uint32_t const v920 = v918 & v919;
bool const v922 = v920 != v142;
uint64_t const v924 = v866 + v93;
uint64_t const* const v930 = &v65[v924];
uint64_t const v931 = *v930;
uint64_t const v932 = uint64_t(v931);
bool const v941 = v910 != v87;
bool v2103_store;
bool * v2103 = &v2103_store;if(v941) {
*v2103 = v570;
}
 else {
bool const v944 = false;
*v2103 = v944;
}
double const v950 = *v167;
bool const v951 = *v2103;
double const v953 = v951 ? v950 : v87;
double v2104_store;
double * v2104 = &v2104_store;*v2104 = v953;
bool const v955 = !v922;
bool const v956 = *v2103;
bool const v957 = v956 && v955;
if(v957) {
uint64_t const v958 = uint64_t(v564);
uint64_t const v959 = v932 + v958;
double * const v963 = &v1[v959];
double const v964 = *v963;
*v2104 = v964;
}
double * const v969 = &(*v2101)[v3];
double const v970 = *v2104;
*v969 = v970;
bool v2105_store;
bool * v2105 = &v2105_store;if(v941) {
*v2105 = v590;
}
 else {
bool const v982 = false;
*v2105 = v982;
}
double const v988 = *v173;
bool const v989 = *v2105;
double const v991 = v989 ? v988 : v87;
double v2106_store;
double * v2106 = &v2106_store;*v2106 = v991;
bool const v994 = *v2105;
bool const v995 = v994 && v955;
if(v995) {
uint64_t const v996 = uint64_t(v589);
uint64_t const v997 = v932 + v996;
double * const v1001 = &v1[v997];
double const v1002 = *v1001;
*v2106 = v1002;
}
double * const v1007 = &(*v2101)[v79];
double const v1008 = *v2106;
*v1007 = v1008;
bool v2107_store;
bool * v2107 = &v2107_store;if(v941) {
*v2107 = v610;
}
 else {
bool const v1020 = false;
*v2107 = v1020;
}
double const v1026 = *v179;
bool const v1027 = *v2107;
double const v1029 = v1027 ? v1026 : v87;
double v2108_store;
double * v2108 = &v2108_store;*v2108 = v1029;
bool const v1032 = *v2107;
bool const v1033 = v1032 && v955;
if(v1033) {
uint64_t const v1034 = uint64_t(v609);
uint64_t const v1035 = v932 + v1034;
double * const v1039 = &v1[v1035];
double const v1040 = *v1039;
*v2108 = v1040;
}
double * const v1045 = &(*v2101)[v93];
double const v1046 = *v2108;
*v1045 = v1046;
bool v2109_store;
bool * v2109 = &v2109_store;if(v941) {
*v2109 = v630;
}
 else {
bool const v1058 = false;
*v2109 = v1058;
}
double const v1064 = *v185;
bool const v1065 = *v2109;
double const v1067 = v1065 ? v1064 : v87;
double v2110_store;
double * v2110 = &v2110_store;*v2110 = v1067;
bool const v1070 = *v2109;
bool const v1071 = v1070 && v955;
if(v1071) {
uint64_t const v1072 = uint64_t(v629);
uint64_t const v1073 = v932 + v1072;
double * const v1077 = &v1[v1073];
double const v1078 = *v1077;
*v2110 = v1078;
}
double * const v1083 = &(*v2101)[v183];
double const v1084 = *v2110;
*v1083 = v1084;
uint64_t const v1088 = v886 + v79;
uint64_t const* const v1092 = &v65[v1088];
uint64_t const v1093 = *v1092;
double const v1094 = reinterpret_cast<const double&>(v1093);
uint64_t const v1099 = *v870;
uint64_t const v1100 = 36;
uint64_t const v1101 = v1099 >> v1100;
uint64_t const v1103 = v1101 & v902;
uint64_t const v1104 = uint64_t(v1103);
double * const v1108 = &v5[v1104];
double const v1109 = *v1108;
double const v1110 = v1109 * v1094;
uint32_t const v1116 = uint32_t(v1099);
uint32_t const v1118 = v1116 & v873;
uint32_t const v1119 = 16;
uint32_t const v1120 = v1118 & v1119;
bool const v1122 = v1120 != v142;
uint64_t const v1126 = v924 + v79;
uint64_t const* const v1130 = &v65[v1126];
uint64_t const v1131 = *v1130;
uint64_t const v1132 = uint64_t(v1131);
bool const v1141 = v1110 != v87;
bool v2111_store;
bool * v2111 = &v2111_store;if(v1141) {
*v2111 = v570;
}
 else {
bool const v1144 = false;
*v2111 = v1144;
}
double const v1150 = *v167;
bool const v1151 = *v2111;
double const v1153 = v1151 ? v1150 : v87;
double v2112_store;
double * v2112 = &v2112_store;*v2112 = v1153;
bool const v1155 = !v1122;
bool const v1156 = *v2111;
bool const v1157 = v1156 && v1155;
if(v1157) {
uint64_t const v1158 = uint64_t(v564);
uint64_t const v1159 = v1132 + v1158;
double * const v1163 = &v1[v1159];
double const v1164 = *v1163;
*v2112 = v1164;
}
double * const v1169 = &(*v2102)[v3];
double const v1170 = *v2112;
*v1169 = v1170;
bool v2113_store;
bool * v2113 = &v2113_store;if(v1141) {
*v2113 = v590;
}
 else {
bool const v1182 = false;
*v2113 = v1182;
}
double const v1188 = *v173;
bool const v1189 = *v2113;
double const v1191 = v1189 ? v1188 : v87;
double v2114_store;
double * v2114 = &v2114_store;*v2114 = v1191;
bool const v1194 = *v2113;
bool const v1195 = v1194 && v1155;
if(v1195) {
uint64_t const v1196 = uint64_t(v589);
uint64_t const v1197 = v1132 + v1196;
double * const v1201 = &v1[v1197];
double const v1202 = *v1201;
*v2114 = v1202;
}
double * const v1207 = &(*v2102)[v79];
double const v1208 = *v2114;
*v1207 = v1208;
bool v2115_store;
bool * v2115 = &v2115_store;if(v1141) {
*v2115 = v610;
}
 else {
bool const v1220 = false;
*v2115 = v1220;
}
double const v1226 = *v179;
bool const v1227 = *v2115;
double const v1229 = v1227 ? v1226 : v87;
double v2116_store;
double * v2116 = &v2116_store;*v2116 = v1229;
bool const v1232 = *v2115;
bool const v1233 = v1232 && v1155;
if(v1233) {
uint64_t const v1234 = uint64_t(v609);
uint64_t const v1235 = v1132 + v1234;
double * const v1239 = &v1[v1235];
double const v1240 = *v1239;
*v2116 = v1240;
}
double * const v1245 = &(*v2102)[v93];
double const v1246 = *v2116;
*v1245 = v1246;
bool v2117_store;
bool * v2117 = &v2117_store;if(v1141) {
*v2117 = v630;
}
 else {
bool const v1258 = false;
*v2117 = v1258;
}
double const v1264 = *v185;
bool const v1265 = *v2117;
double const v1267 = v1265 ? v1264 : v87;
double v2118_store;
double * v2118 = &v2118_store;*v2118 = v1267;
bool const v1270 = *v2117;
bool const v1271 = v1270 && v1155;
if(v1271) {
uint64_t const v1272 = uint64_t(v629);
uint64_t const v1273 = v1132 + v1272;
double * const v1277 = &v1[v1273];
double const v1278 = *v1277;
*v2118 = v1278;
}
double * const v1283 = &(*v2102)[v183];
double const v1284 = *v2118;
*v1283 = v1284;
bool const v1286 = v876 == v2745;
if(v1286) {
double v2119_store;
double * v2119 = &v2119_store;*v2119 = v87;
double const v1295 = *v969;
double const v1301 = *v1169;
double const v1303 = *v2119;
double const v2978 = fma(v1295, v1301, v1303);
*v2119 = v2978;
double const v1310 = *v1007;
double const v1316 = *v1207;
double const v1318 = *v2119;
double const v2979 = fma(v1310, v1316, v1318);
*v2119 = v2979;
double const v1325 = *v1045;
double const v1331 = *v1245;
double const v1333 = *v2119;
double const v2980 = fma(v1325, v1331, v1333);
*v2119 = v2980;
double const v1340 = *v1083;
double const v1346 = *v1283;
double const v1348 = *v2119;
double const v2981 = fma(v1340, v1346, v1348);
*v2119 = v2981;
double v2120_store;
double * v2120 = &v2120_store;double const v1351 = *v2119;
*v2120 = v1351;
uint32_t const v1352 = 32;
uint32_t v2121_store;
uint32_t * v2121 = &v2121_store;*v2121 = v1119;
while([&]{
uint32_t const v1356 = *v2121;
bool const v1358 = v1356 > v142;
return v1358;
}()) {
double const v1360 = *v2120;
uint32_t const v1361 = *v2121;
double const v1362 = __shfl_xor_sync(0xffffffffu, v1360, v1361);
double const v1364 = v1360 + v1362;
*v2120 = v1364;
uint32_t const v1367 = v1361 / v2750;
*v2121 = v1367;
}
double const v1368 = *v2120;
*v2119 = v1368;
uint32_t const v1371 = v2149 % v1352;
bool const v1373 = v1371 == v142;
if(v1373) {
double const v1374 = *v2119;
uint32_t const v1376 = v860 * v919;
uint32_t const v1379 = v2149 / v1352;
uint32_t const v1380 = v1376 + v1379;
uint64_t const v1381 = uint64_t(v1380);
double * const v1385 = &(*v2076)[v1381];
double const v1386 = *v1385;
double const v1387 = v1386 + v1374;
*v1385 = v1387;
}
}
 else {
uint64_t const v1389 = v866 + v79;
uint64_t const* const v1393 = &v65[v1389];
uint64_t const v1394 = *v1393;
uint64_t const v1395 = uint64_t(v1394);
bool const v1397 = v876 == v187;
double const v1403 = *v167;
double const v1405 = v1397 ? v1403 : v87;
double const v1411 = *v969;
double const v2982 = fma(v910, v1411, v1405);
double const v1419 = *v1169;
double const v2983 = fma(v1110, v1419, v2982);
bool const v1423 = v876 == v2750;
double const v1436 = v1411 * v1419;
double const v1437 = v1423 ? v1436 : v2983;
*v167 = v1437;
uint32_t const v1450 = 4;
uint32_t const v1451 = v874 & v1450;
bool const v1453 = v1451 != v142;
bool const v1455 = v1453 && v570;
if(v1455) {
uint64_t const v1456 = uint64_t(v564);
uint64_t const v1457 = v1395 + v1456;
double * const v1461 = &v1[v1457];
*v1461 = v1437;
}
double const v1469 = *v173;
double const v1471 = v1397 ? v1469 : v87;
double const v1477 = *v1007;
double const v2984 = fma(v910, v1477, v1471);
double const v1485 = *v1207;
double const v2985 = fma(v1110, v1485, v2984);
double const v1502 = v1477 * v1485;
double const v1503 = v1423 ? v1502 : v2985;
*v173 = v1503;
bool const v1521 = v1453 && v590;
if(v1521) {
uint64_t const v1522 = uint64_t(v589);
uint64_t const v1523 = v1395 + v1522;
double * const v1527 = &v1[v1523];
*v1527 = v1503;
}
double const v1535 = *v179;
double const v1537 = v1397 ? v1535 : v87;
double const v1543 = *v1045;
double const v2986 = fma(v910, v1543, v1537);
double const v1551 = *v1245;
double const v2987 = fma(v1110, v1551, v2986);
double const v1568 = v1543 * v1551;
double const v1569 = v1423 ? v1568 : v2987;
*v179 = v1569;
bool const v1587 = v1453 && v610;
if(v1587) {
uint64_t const v1588 = uint64_t(v609);
uint64_t const v1589 = v1395 + v1588;
double * const v1593 = &v1[v1589];
*v1593 = v1569;
}
double const v1601 = *v185;
double const v1603 = v1397 ? v1601 : v87;
double const v1609 = *v1083;
double const v2988 = fma(v910, v1609, v1603);
double const v1617 = *v1283;
double const v2989 = fma(v1110, v1617, v2988);
double const v1634 = v1609 * v1617;
double const v1635 = v1423 ? v1634 : v2989;
*v185 = v1635;
bool const v1653 = v1453 && v630;
if(v1653) {
uint64_t const v1654 = uint64_t(v629);
uint64_t const v1655 = v1395 + v1654;
double * const v1659 = &v1[v1655];
*v1659 = v1635;
}
}
}
}
bool const v1660 = *v2078;
bool const v1661 = true;
bool v2123_store;
bool * v2123 = &v2123_store;if(v1660) {
*v2123 = v1661;
}
 else {
uint64_t const v1666 = 5;
uint64_t const* const v1668 = &v65[v1666];
uint64_t const v1669 = *v1668;
uint64_t const v1670 = 0;
bool const v1671 = v1669 != v1670;
*v2123 = v1671;
}
bool const v1672 = *v2123;
if(v1672) {
bool const v1673 = *v2078;
if(v1673) {
__syncthreads();
uint32_t const v2457 = threadIdx.x;
uint32_t const v2694 = 1;
uint64_t const v1677 = 3;
uint64_t const* const v1679 = &v65[v1677];
uint64_t const v1680 = *v1679;
uint32_t const v1681 = uint32_t(v1680);
bool const v1682 = v2457 < v1681;
if(v1682) {
double v2124_store;
double * v2124 = &v2124_store;*v2124 = v87;
uint32_t const v1687 = 8;
for(uint32_t v1689 = v142; v1689 < v1687; v1689 += v2694) {
uint32_t const v1693 = v2457 * v1687;
uint32_t const v1694 = v1693 + v1689;
uint64_t const v1695 = uint64_t(v1694);
double * const v1699 = &(*v2076)[v1695];
double const v1700 = *v1699;
double const v1701 = *v2124;
double const v1702 = v1701 + v1700;
*v2124 = v1702;
}
uint32_t const v1705 = v2457 * v153;
uint32_t const v1707 = v1705 + v151;
uint64_t const v1708 = uint64_t(v1707);
double * const v1712 = &v13[v1708];
double const v1713 = *v2124;
*v1712 = v1713;
}
}
__threadfence();
__syncthreads();
uint32_t const v2490 = threadIdx.x;
uint32_t const v2709 = 1;
bool const v1716 = v2490 == v142;
if(v1716) {
uint32_t const* const v1721 = &v17[v3];
uint32_t const v2730 = [&]{
uint32_t result;
result = atomicAdd(const_cast<uint32_t*>(v1721), v2709);
return result;
}();uint32_t * const v1728 = &(*v2075)[v3];
*v1728 = v2730;
}
__threadfence();
__syncthreads();
uint32_t * const v1733 = &(*v2075)[v3];
uint32_t const v1734 = *v1733;
uint32_t const v1737 = v153 - v2709;
bool const v1738 = v1734 == v1737;
if(v1738) {
bool const v1739 = *v2078;
if(v1739) {
uint32_t const v1741 = 32;
uint32_t const v1742 = v2490 / v1741;
uint64_t const v1745 = 3;
uint64_t const* const v1747 = &v65[v1745];
uint64_t const v1748 = *v1747;
uint32_t const v1749 = uint32_t(v1748);
uint32_t const v1750 = 8;
for(uint32_t v1751 = v1742; v1751 < v1749; v1751 += v1750) {
uint64_t const v1753 = uint64_t(v1751);
uint64_t const v1754 = 6;
uint64_t const v1755 = v1753 * v1754;
uint64_t const v1756 = 11;
uint64_t const v1757 = v1756 + v1755;
uint64_t const* const v1761 = &v65[v1757];
uint64_t const v1762 = *v1761;
uint32_t const v1763 = uint32_t(v1762);
uint32_t const v1764 = 255;
uint32_t const v1765 = v1763 & v1764;
uint32_t const v1766 = 3;
uint32_t const v1767 = v1765 & v1766;
bool const v1769 = v1767 == v1766;
if(v1769) {
uint32_t const v1771 = v1751 * v153;
uint32_t const v1773 = v1771 + v153;
double v2127_store;
double * v2127 = &v2127_store;*v2127 = v87;
uint32_t const v1779 = v2490 % v1741;
uint32_t const v1780 = v1771 + v1779;
for(uint32_t v1782 = v1780; v1782 < v1773; v1782 += v1741) {
uint64_t const v1784 = uint64_t(v1782);
double * const v1788 = &v13[v1784];
double const v1789 = *v1788;
double const v1790 = *v2127;
double const v1791 = v1790 + v1789;
*v2127 = v1791;
}
double v2129_store;
double * v2129 = &v2129_store;double const v1793 = *v2127;
*v2129 = v1793;
uint32_t const v1795 = 2;
uint32_t const v2963 = 16;
uint32_t v2130_store;
uint32_t * v2130 = &v2130_store;*v2130 = v2963;
while([&]{
uint32_t const v1798 = *v2130;
bool const v1800 = v1798 > v142;
return v1800;
}()) {
double const v1802 = *v2129;
uint32_t const v1803 = *v2130;
double const v1804 = __shfl_xor_sync(0xffffffffu, v1802, v1803);
double const v1806 = v1802 + v1804;
*v2129 = v1806;
uint32_t const v1809 = v1803 / v1795;
*v2130 = v1809;
}
bool const v1814 = v1779 == v142;
if(v1814) {
uint64_t const v1816 = v1757 + v79;
uint64_t const* const v1820 = &v65[v1816];
uint64_t const v1821 = *v1820;
uint64_t const v1822 = uint64_t(v1821);
double * const v1826 = &v5[v1822];
double const v1827 = *v2129;
*v1826 = v1827;
}
}
}
__syncthreads();
}
if(v1716) {
uint32_t const* const v1835 = &v17[v3];
uint32_t const v1838 = v142 - v153;
uint32_t const v2731 = [&]{
uint32_t result;
result = atomicAdd(const_cast<uint32_t*>(v1835), v1838);
return result;
}();uint64_t const v1842 = 3;
uint64_t const* const v1844 = &v65[v1842];
uint64_t const v1845 = *v1844;
uint64_t const v1846 = uint64_t(v1845);
uint64_t const v1847 = 6;
uint64_t const v1848 = v1846 * v1847;
uint64_t const v1849 = 11;
uint64_t const v1850 = v1849 + v1848;
uint64_t v2132_store;
uint64_t * v2132 = &v2132_store;*v2132 = v1850;
uint64_t const v1854 = 5;
uint64_t const* const v1856 = &v65[v1854];
uint64_t const v1857 = *v1856;
uint64_t const v1858 = uint64_t(v1857);
uint64_t const v1860 = v1858 * v93;
uint64_t const v1861 = *v2132;
uint64_t const v1862 = v1861 + v1860;
uint32_t v2133_store;
uint32_t * v2133 = &v2133_store;*v2133 = v142;
while([&]{
uint64_t const v1866 = *v2132;
bool const v1867 = v1866 < v1862;
uint32_t const v1868 = *v2133;
bool const v1870 = v1868 == v142;
bool const v1871 = v1867 && v1870;
return v1871;
}()) {
uint64_t const v1875 = *v2132;
uint64_t const* const v1877 = &v65[v1875];
uint64_t const v1878 = *v1877;
uint64_t const v1881 = v1875 + v79;
uint64_t const* const v1885 = &v65[v1881];
uint64_t const v1886 = *v1885;
uint32_t const v1887 = uint32_t(v1878);
uint32_t const v1888 = 255;
uint32_t const v1889 = v1887 & v1888;
uint64_t const v1890 = 36;
uint64_t const v1891 = v1878 >> v1890;
uint64_t const v1892 = 268435455;
uint64_t const v1893 = v1891 & v1892;
uint64_t const v1894 = uint64_t(v1893);
double * const v1898 = &v5[v1894];
double const v1899 = *v1898;
uint32_t const v1900 = 9;
bool const v1901 = v1889 < v1900;
if(v1901) {
uint64_t const v1902 = uint64_t(v1886);
double * const v1906 = &v5[v1902];
double const v1907 = *v1906;
double v2135_store;
double * v2135 = &v2135_store;*v2135 = v87;
bool const v1912 = v1889 == v142;
if(v1912) {
double const v1913 = v1899 + v1907;
*v2135 = v1913;
}
 else {
bool const v1915 = v1889 == v2709;
if(v1915) {
double const v1916 = v1899 - v1907;
*v2135 = v1916;
}
 else {
uint32_t const v1917 = 2;
bool const v1918 = v1889 == v1917;
if(v1918) {
double const v1919 = v1899 * v1907;
*v2135 = v1919;
}
 else {
uint32_t const v1920 = 3;
bool const v1921 = v1889 == v1920;
if(v1921) {
bool const v1923 = v1907 != v87;
if(v1923) {
double const v1924 = v1899 / v1907;
*v2135 = v1924;
}
}
 else {
uint32_t const v1925 = 4;
bool const v1926 = v1889 == v1925;
if(v1926) {
double const v1927 = hypot(v1899, v1907);
*v2135 = v1927;
}
 else {
uint32_t const v1928 = 5;
bool const v1929 = v1889 == v1928;
if(v1929) {
double const v1930 = fabs(v1899);
double const v1931 = fabs(v1907);
bool const v1932 = v1930 > v1931;
if(v1932) {
*v2135 = v1899;
}
}
 else {
uint32_t const v1933 = 6;
bool const v1934 = v1889 == v1933;
if(v1934) {
double const v1935 = fabs(v1899);
double const v1936 = fabs(v1907);
double const v1937 = max(v1935, v1936);
*v2135 = v1937;
}
 else {
uint32_t const v1938 = 7;
bool const v1939 = v1889 == v1938;
if(v1939) {
double const v1940 = fabs(v1899);
double const v1941 = sqrt(v1940);*v2135 = v1941;
}
 else {
bool const v1943 = v1907 != v87;
if(v1943) {
*v2135 = v1899;
}
}
}
}
}
}
}
}
}
uint64_t const v1944 = 8;
uint64_t const v1945 = v1878 >> v1944;
uint64_t const v1947 = v1945 & v1892;
uint64_t const v1948 = uint64_t(v1947);
double * const v1952 = &v5[v1948];
double const v1953 = *v2135;
*v1952 = v1953;
}
 else {
bool const v1955 = v1889 == v1900;
if(v1955) {
double const v1956 = reinterpret_cast<const double&>(v1886);
double const v1957 = v1899 * v1956;
uint64_t const v1958 = 8;
uint64_t const v1959 = v1878 >> v1958;
uint64_t const v1961 = v1959 & v1892;
uint64_t const v1962 = uint64_t(v1961);
double * const v1966 = &v5[v1962];
*v1966 = v1957;
}
 else {
uint32_t const v1967 = 12;
bool const v1968 = v1889 == v1967;
if(v1968) {
double const v1969 = sqrt(v1899);double * const v1974 = &v9[v79];
double const v1975 = *v1974;
uint64_t const v1976 = uint64_t(v1975);
uint64_t const v1977 = 64;
uint64_t const v1978 = v1976 % v1977;
uint64_t const v1980 = v1854 + v1978;
double * const v1984 = &v9[v1980];
*v1984 = v1969;
double const v1985 = 1;
double const v1986 = v1975 + v1985;
*v1974 = v1986;
uint32_t v2136_store;
uint32_t * v2136 = &v2136_store;*v2136 = v142;
double * const v1999 = &v9[v93];
double const v2000 = *v1999;
bool const v2001 = v1969 <= v2000;
if(v2001) {
*v2136 = v2709;
}
 else {
double * const v2007 = &v9[v1842];
double const v2008 = *v2007;
bool const v2009 = v1969 > v2008;
bool v2137_store;
bool * v2137 = &v2137_store;if(v2009) {
*v2137 = v1661;
}
 else {
uint64_t const v2013 = reinterpret_cast<const uint64_t&>(v1969);
uint64_t const v2014 = 9223372036854775807;
uint64_t const v2015 = v2013 & v2014;
uint64_t const v2016 = 9218868437227405312;
bool const v2017 = v2015 > v2016;
*v2137 = v2017;
}
bool const v2018 = *v2137;
if(v2018) {
uint32_t const v2019 = 2;
*v2136 = v2019;
}
 else {
uint64_t const v2024 = 4;
double * const v2026 = &v9[v2024];
double const v2027 = *v2026;
bool const v2028 = v1986 >= v2027;
if(v2028) {
uint32_t const v2029 = 3;
*v2136 = v2029;
}
}
}
uint32_t const v2030 = *v2136;
*v2133 = v2030;
}
 else {
uint64_t const v2031 = reinterpret_cast<const uint64_t&>(v1899);
uint64_t const v2032 = 9223372036854775807;
uint64_t const v2033 = v2031 & v2032;
uint64_t const v2034 = 9218868437227405312;
bool const v2035 = v2033 >= v2034;
if(v2035) {
uint32_t const v2036 = 2;
*v2133 = v2036;
}
 else {
uint32_t const v2037 = 10;
bool const v2038 = v1889 == v2037;
bool const v2040 = v1899 == v87;
bool const v2042 = v1899 < v87;
bool const v2043 = v2038 ? v2040 : v2042;
if(v2043) {
uint32_t const v2044 = uint32_t(v1886);
*v2133 = v2044;
}
}
}
}
}
uint64_t const v2045 = *v2132;
uint64_t const v2047 = v2045 + v93;
*v2132 = v2047;
}
uint32_t const v2048 = *v2133;
double const v2049 = double(v2048);
*v85 = v2049;
}
}
}
}
return;
}
