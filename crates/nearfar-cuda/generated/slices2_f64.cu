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
extern "C" __global__ void __launch_bounds__(256) slices2_f64(double * const v1, double * const v5, double * const v9, double * const v13, uint32_t const* const __restrict__ v17, double const* const __restrict__ v21, double const* const __restrict__ v25, uint64_t const* const __restrict__ v29, double const* const __restrict__ v33, uint32_t const* const __restrict__ v37, double const* const __restrict__ v41, uint32_t const* const __restrict__ v45, uint16_t const* const __restrict__ v49, uint16_t const* const __restrict__ v53, uint32_t const* const __restrict__ v57, uint32_t const* const __restrict__ v61, __grid_constant__ Program const program) {
uint64_t const* const v65 = program.words;
__shared__ __align__(8) char v2243[11268];
bool inv_return_flag_v2247_store = true;
bool * inv_return_flag_v2247 = &inv_return_flag_v2247_store;uint64_t const v3 = 0;
array<double, 384> * const v2245 = reinterpret_cast<array<double, 384> *>(&v2243[0]);
array<double, 1024> * const v2246 = reinterpret_cast<array<double, 1024> *>(&v2243[3072]);
array<uint32_t, 1> * const v2244 = reinterpret_cast<array<uint32_t, 1> *>(&v2243[11264]);
uint64_t const v79 = 1;
double * const v85 = &v9[v3];
double const v86 = *v85;
double const v87 = 0;
bool const v88 = v86 != v87;
if(v88) {
bool const v89 = false;
*inv_return_flag_v2247 = v89;
}
bool const v90 = *inv_return_flag_v2247;
if(v90) {
uint64_t const v93 = 2;
uint64_t const* const v95 = &v65[v93];
uint64_t const v96 = *v95;
uint64_t const v97 = uint64_t(v96);
double * const v101 = &v5[v97];
double const v102 = *v101;
bool const v104 = v102 != v87;
bool v2248_store;
bool * v2248 = &v2248_store;if(v104) {
uint64_t const v107 = 4;
uint64_t const* const v109 = &v65[v107];
uint64_t const v110 = *v109;
uint64_t const v111 = 0;
bool const v112 = v110 != v111;
*v2248 = v112;
}
 else {
bool const v114 = false;
*v2248 = v114;
}
bool const v115 = *v2248;
if(v115) {
uint32_t const v2308 = threadIdx.x;
uint32_t const v2716 = 256;
uint64_t const v119 = 3;
uint64_t const* const v121 = &v65[v119];
uint64_t const v122 = *v121;
uint32_t const v123 = uint32_t(v122);
uint32_t const v124 = 8;
uint32_t const v125 = v123 * v124;
for(uint32_t v127 = v2308; v127 < v125; v127 += v2716) {
uint64_t const v129 = uint64_t(v127);
double * const v133 = &(*v2245)[v129];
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
array<double, 4> v2251_store = {};
array<double, 4> * v2251 = &v2251_store;uint64_t const v161 = 4;
double * const v167 = &(*v2251)[v3];
*v167 = v87;
double * const v173 = &(*v2251)[v79];
*v173 = v87;
double * const v179 = &(*v2251)[v93];
*v179 = v87;
uint64_t const v183 = 3;
double * const v185 = &(*v2251)[v183];
*v185 = v87;
uint32_t const v187 = 2;
uint32_t const v188 = v155 / v187;
uint32_t const v189 = v158 - v155;
uint32_t const v191 = v189 / v187;
uint32_t const v2319 = threadIdx.x;
uint32_t const v2721 = 256;
uint32_t const v2724 = 1;
for(uint32_t v194 = v2319; v194 < v191; v194 += v2721) {
uint32_t const v196 = v188 + v194;
uint32_t const v197 = 32;
uint32_t const v198 = v196 / v197;
uint64_t const v199 = uint64_t(v198);
uint64_t const v201 = v199 * v161;
array<double, 2> v2253_store = {};
array<double, 2> * v2253 = &v2253_store;double * const v210 = &(*v2253)[v3];
*v210 = v87;
double * const v216 = &(*v2253)[v79];
*v216 = v87;
uint64_t const v219 = v201 + v183;
uint32_t const* const v223 = &v37[v219];
uint32_t const v224 = *v223;
uint32_t const v225 = 4294967295;
bool const v226 = v224 == v225;
if(v226) {
uint32_t const v229 = v2319 % v197;
uint64_t const v230 = uint64_t(v229);
uint32_t const* const v243 = &v37[v201];
uint32_t const v244 = *v243;
uint64_t const v245 = uint64_t(v244);
uint64_t const v247 = v245 * v93;
uint64_t const v249 = v247 * v93;
uint64_t const v250 = 32;
uint64_t const v251 = v249 * v250;
uint64_t const v252 = v251 + v230;
uint64_t v2254_store;
uint64_t * v2254 = &v2254_store;*v2254 = v252;
uint64_t const v255 = v201 + v79;
uint32_t const* const v259 = &v37[v255];
uint32_t const v260 = *v259;
uint64_t const v261 = uint64_t(v260);
uint64_t const v263 = v261 * v250;
uint64_t const v264 = v263 + v230;
uint64_t v2255_store;
uint64_t * v2255 = &v2255_store;*v2255 = v264;
uint64_t const v267 = v201 + v93;
uint32_t const* const v271 = &v37[v267];
uint32_t const v272 = *v271;
for(uint32_t v275 = v142; v275 < v272; v275 += v2724) {
uint64_t const v279 = *v2255;
uint16_t const* const v281 = &v49[v279];
uint16_t const v282 = *v281;
uint32_t const v283 = uint32_t(v282);
uint64_t const v287 = v279 + v250;
*v2255 = v287;
uint64_t const v290 = *v2255;
uint16_t const* const v292 = &v49[v290];
uint16_t const v293 = *v292;
uint32_t const v294 = uint32_t(v293);
uint32_t const v295 = 16;
uint32_t const v296 = v294 << v295;
uint32_t const v298 = v283 | v296;
uint64_t const v301 = v290 + v250;
*v2255 = v301;
uint64_t const v303 = uint64_t(v298);
uint64_t const v305 = v303 * v93;
double const* const v311 = &v21[v305];
double const v312 = *v311;
uint64_t const v313 = *v2254;
double const* const v319 = &v41[v313];
double const v320 = *v319;
uint64_t const v321 = reinterpret_cast<const uint64_t&>(v320);
uint64_t const v322 = 9223372036854775808;
bool const v323 = v321 == v322;
double const v325 = v323 ? v87 : v312;
double const v332 = *v210;
double const v3154 = fma(v320, v325, v332);
*v210 = v3154;
uint64_t const v335 = 64;
uint64_t const v336 = v313 + v335;
double const* const v340 = &v41[v336];
double const v341 = *v340;
uint64_t const v342 = reinterpret_cast<const uint64_t&>(v341);
bool const v344 = v342 == v322;
double const v346 = v344 ? v87 : v312;
double const v353 = *v216;
double const v3155 = fma(v341, v346, v353);
*v216 = v3155;
uint64_t const v360 = v305 + v79;
double const* const v364 = &v21[v360];
double const v365 = *v364;
uint64_t const v368 = v313 + v250;
double const* const v372 = &v41[v368];
double const v373 = *v372;
uint64_t const v374 = reinterpret_cast<const uint64_t&>(v373);
bool const v376 = v374 == v322;
double const v378 = v376 ? v87 : v365;
double const v385 = *v210;
double const v3156 = fma(v373, v378, v385);
*v210 = v3156;
uint64_t const v388 = 96;
uint64_t const v389 = v313 + v388;
double const* const v393 = &v41[v389];
double const v394 = *v393;
uint64_t const v395 = reinterpret_cast<const uint64_t&>(v394);
bool const v397 = v395 == v322;
double const v399 = v397 ? v87 : v365;
double const v406 = *v216;
double const v3157 = fma(v394, v399, v406);
*v216 = v3157;
uint64_t const v409 = 128;
uint64_t const v410 = v313 + v409;
*v2254 = v410;
}
}
 else {
uint32_t const v413 = v2319 % v197;
uint64_t const v414 = uint64_t(v413);
uint32_t const* const v427 = &v37[v201];
uint32_t const v428 = *v427;
uint64_t const v429 = uint64_t(v428);
uint64_t const v431 = v429 * v93;
uint64_t const v433 = v431 * v93;
uint64_t const v434 = 32;
uint64_t const v435 = v433 * v434;
uint64_t const v436 = v435 + v414;
uint64_t v2258_store;
uint64_t * v2258 = &v2258_store;*v2258 = v436;
uint64_t const v439 = v201 + v79;
uint32_t const* const v443 = &v37[v439];
uint32_t const v444 = *v443;
uint64_t const v445 = uint64_t(v444);
uint64_t const v447 = v445 * v434;
uint64_t const v448 = v447 + v414;
uint64_t v2259_store;
uint64_t * v2259 = &v2259_store;*v2259 = v448;
uint64_t const v451 = v201 + v93;
uint32_t const* const v455 = &v37[v451];
uint32_t const v456 = *v455;
for(uint32_t v459 = v142; v459 < v456; v459 += v2724) {
uint64_t const v463 = *v2259;
uint16_t const* const v465 = &v49[v463];
uint16_t const v466 = *v465;
uint32_t const v467 = uint32_t(v466);
uint64_t const v471 = v463 + v434;
*v2259 = v471;
uint32_t const v473 = v467 + v224;
uint64_t const v475 = uint64_t(v473);
uint64_t const v477 = v475 * v93;
double const* const v483 = &v21[v477];
double const v484 = *v483;
uint64_t const v485 = *v2258;
double const* const v491 = &v41[v485];
double const v492 = *v491;
uint64_t const v493 = reinterpret_cast<const uint64_t&>(v492);
uint64_t const v494 = 9223372036854775808;
bool const v495 = v493 == v494;
double const v497 = v495 ? v87 : v484;
double const v504 = *v210;
double const v3158 = fma(v492, v497, v504);
*v210 = v3158;
uint64_t const v507 = 64;
uint64_t const v508 = v485 + v507;
double const* const v512 = &v41[v508];
double const v513 = *v512;
uint64_t const v514 = reinterpret_cast<const uint64_t&>(v513);
bool const v516 = v514 == v494;
double const v518 = v516 ? v87 : v484;
double const v525 = *v216;
double const v3159 = fma(v513, v518, v525);
*v216 = v3159;
uint64_t const v532 = v477 + v79;
double const* const v536 = &v21[v532];
double const v537 = *v536;
uint64_t const v540 = v485 + v434;
double const* const v544 = &v41[v540];
double const v545 = *v544;
uint64_t const v546 = reinterpret_cast<const uint64_t&>(v545);
bool const v548 = v546 == v494;
double const v550 = v548 ? v87 : v537;
double const v557 = *v210;
double const v3160 = fma(v545, v550, v557);
*v210 = v3160;
uint64_t const v560 = 96;
uint64_t const v561 = v485 + v560;
double const* const v565 = &v41[v561];
double const v566 = *v565;
uint64_t const v567 = reinterpret_cast<const uint64_t&>(v566);
bool const v569 = v567 == v494;
double const v571 = v569 ? v87 : v537;
double const v578 = *v216;
double const v3161 = fma(v566, v571, v578);
*v216 = v3161;
uint64_t const v581 = 128;
uint64_t const v582 = v485 + v581;
*v2258 = v582;
}
}
uint32_t v2262_store;
uint32_t * v2262 = &v2262_store;*v2262 = v194;
uint64_t const v586 = 9;
uint64_t const* const v588 = &v65[v586];
uint64_t const v589 = *v588;
uint64_t const v590 = 0;
bool const v591 = v589 != v590;
if(v591) {
uint64_t const v593 = uint64_t(v196);
uint16_t const* const v597 = &v53[v593];
uint16_t const v598 = *v597;
uint32_t const v599 = uint32_t(v598);
*v2262 = v599;
}
double const v605 = *v210;
uint32_t const v606 = *v2262;
uint32_t const v608 = v606 * v187;
uint64_t const v611 = uint64_t(v608);
double * const v615 = &(*v2246)[v611];
*v615 = v605;
double const v621 = *v216;
uint32_t const v626 = v608 + v2724;
uint64_t const v627 = uint64_t(v626);
double * const v631 = &(*v2246)[v627];
*v631 = v621;
}
__syncthreads();
uint64_t const v634 = 10;
uint64_t const* const v636 = &v65[v634];
uint64_t const v637 = *v636;
uint64_t const v638 = 0;
bool const v639 = v637 != v638;
if(v639) {
uint32_t const v640 = v155 / v150;
uint64_t const v641 = uint64_t(v640);
uint32_t const* const v645 = &v57[v641];
uint32_t const v646 = *v645;
uint32_t const v648 = 32;
uint32_t const v649 = v2319 / v648;
uint32_t const v650 = v646 + v649;
uint64_t const v652 = v641 + v79;
uint32_t const* const v656 = &v57[v652];
uint32_t const v657 = *v656;
uint32_t const v658 = 8;
for(uint32_t v659 = v650; v659 < v657; v659 += v658) {
uint64_t const v661 = uint64_t(v659);
uint64_t const v663 = v93 * v661;
uint32_t const* const v667 = &v61[v663];
uint32_t const v668 = *v667;
uint64_t const v670 = v663 + v93;
uint32_t const* const v674 = &v61[v670];
uint32_t const v675 = *v674;
double v2264_store;
double * v2264 = &v2264_store;*v2264 = v87;
uint32_t const v681 = v2319 % v648;
uint32_t const v682 = v668 + v681;
for(uint32_t v684 = v682; v684 < v675; v684 += v648) {
uint64_t const v686 = uint64_t(v684);
double const* const v690 = &v25[v686];
double const v691 = *v690;
double const v692 = *v2264;
double const v693 = v692 + v691;
*v2264 = v693;
}
double v2266_store;
double * v2266 = &v2266_store;double const v695 = *v2264;
*v2266 = v695;
uint32_t const v2967 = 16;
uint32_t v2267_store;
uint32_t * v2267 = &v2267_store;*v2267 = v2967;
while([&]{
uint32_t const v700 = *v2267;
bool const v702 = v700 > v142;
return v702;
}()) {
double const v704 = *v2266;
uint32_t const v705 = *v2267;
double const v706 = __shfl_xor_sync(0xffffffffu, v704, v705);
double const v708 = v704 + v706;
*v2266 = v708;
uint32_t const v711 = v705 / v187;
*v2267 = v711;
}
bool const v716 = v681 == v142;
if(v716) {
uint64_t const v718 = v663 + v79;
uint32_t const* const v722 = &v61[v718];
uint32_t const v723 = *v722;
uint32_t const v724 = v723 - v155;
uint64_t const v725 = uint64_t(v724);
double * const v729 = &(*v2246)[v725];
double const v730 = *v729;
double const v731 = *v2266;
double const v732 = v730 + v731;
*v729 = v732;
}
}
__syncthreads();
}
uint32_t const v734 = v155 + v2319;
bool const v740 = v734 < v158;
if(v740) {
uint32_t const v741 = v734 - v155;
uint64_t const v742 = uint64_t(v741);
double * const v746 = &(*v2246)[v742];
double const v747 = *v746;
*v167 = v747;
}
uint32_t const v759 = v734 + v2721;
bool const v760 = v759 < v158;
if(v760) {
uint32_t const v761 = v759 - v155;
uint64_t const v762 = uint64_t(v761);
double * const v766 = &(*v2246)[v762];
double const v767 = *v766;
*v173 = v767;
}
uint32_t const v2919 = 512;
uint32_t const v779 = v734 + v2919;
bool const v780 = v779 < v158;
if(v780) {
uint32_t const v781 = v779 - v155;
uint64_t const v782 = uint64_t(v781);
double * const v786 = &(*v2246)[v782];
double const v787 = *v786;
*v179 = v787;
}
uint32_t const v2915 = 3;
uint32_t const v2914 = 768;
uint32_t const v799 = v734 + v2914;
bool const v800 = v799 < v158;
if(v800) {
uint32_t const v801 = v799 - v155;
uint64_t const v802 = uint64_t(v801);
double * const v806 = &(*v2246)[v802];
double const v807 = *v806;
*v185 = v807;
}
__syncthreads();
uint64_t const v815 = 6;
uint64_t const* const v817 = &v65[v815];
uint64_t const v818 = *v817;
uint32_t const v819 = uint32_t(v818);
uint64_t const v822 = 7;
uint64_t const* const v824 = &v65[v822];
uint64_t const v825 = *v824;
uint64_t const v826 = uint64_t(v825);
for(uint64_t v829 = v3; v829 < v826; v829 += v79) {
uint64_t const v832 = v93 * v829;
uint64_t const* const v836 = &v29[v832];
uint64_t const v837 = *v836;
uint32_t const v838 = uint32_t(v837);
uint64_t const v842 = v832 + v79;
uint64_t const* const v846 = &v29[v842];
uint64_t const v847 = *v846;
uint64_t const v848 = uint64_t(v847);
uint32_t const v856 = v734 + v838;
bool const v858 = v856 < v819;
bool const v859 = v740 && v858;
uint64_t const v860 = uint64_t(v734);
uint64_t const v861 = v848 + v860;
uint64_t const v863 = v859 ? v861 : v3;
double const* const v867 = &v33[v863];
double const v868 = *v867;
uint32_t const v870 = v859 ? v856 : v142;
uint64_t const v871 = uint64_t(v870);
double const* const v875 = &v21[v871];
double const v876 = *v875;
uint64_t const v877 = reinterpret_cast<const uint64_t&>(v868);
uint64_t const v878 = 9223372036854775808;
bool const v879 = v877 == v878;
double const v881 = v879 ? v87 : v876;
double const v882 = v868 * v881;
double const v884 = v859 ? v882 : v87;
double const v890 = *v167;
double const v891 = v890 + v884;
*v167 = v891;
uint32_t const v899 = v759 + v838;
bool const v901 = v899 < v819;
bool const v902 = v760 && v901;
uint64_t const v903 = uint64_t(v759);
uint64_t const v904 = v848 + v903;
uint64_t const v906 = v902 ? v904 : v3;
double const* const v910 = &v33[v906];
double const v911 = *v910;
uint32_t const v913 = v902 ? v899 : v142;
uint64_t const v914 = uint64_t(v913);
double const* const v918 = &v21[v914];
double const v919 = *v918;
uint64_t const v920 = reinterpret_cast<const uint64_t&>(v911);
bool const v922 = v920 == v878;
double const v924 = v922 ? v87 : v919;
double const v925 = v911 * v924;
double const v927 = v902 ? v925 : v87;
double const v933 = *v173;
double const v934 = v933 + v927;
*v173 = v934;
uint32_t const v942 = v779 + v838;
bool const v944 = v942 < v819;
bool const v945 = v780 && v944;
uint64_t const v946 = uint64_t(v779);
uint64_t const v947 = v848 + v946;
uint64_t const v949 = v945 ? v947 : v3;
double const* const v953 = &v33[v949];
double const v954 = *v953;
uint32_t const v956 = v945 ? v942 : v142;
uint64_t const v957 = uint64_t(v956);
double const* const v961 = &v21[v957];
double const v962 = *v961;
uint64_t const v963 = reinterpret_cast<const uint64_t&>(v954);
bool const v965 = v963 == v878;
double const v967 = v965 ? v87 : v962;
double const v968 = v954 * v967;
double const v970 = v945 ? v968 : v87;
double const v976 = *v179;
double const v977 = v976 + v970;
*v179 = v977;
uint32_t const v985 = v799 + v838;
bool const v987 = v985 < v819;
bool const v988 = v800 && v987;
uint64_t const v989 = uint64_t(v799);
uint64_t const v990 = v848 + v989;
uint64_t const v992 = v988 ? v990 : v3;
double const* const v996 = &v33[v992];
double const v997 = *v996;
uint32_t const v999 = v988 ? v985 : v142;
uint64_t const v1000 = uint64_t(v999);
double const* const v1004 = &v21[v1000];
double const v1005 = *v1004;
uint64_t const v1006 = reinterpret_cast<const uint64_t&>(v997);
bool const v1008 = v1006 == v878;
double const v1010 = v1008 ? v87 : v1005;
double const v1011 = v997 * v1010;
double const v1013 = v988 ? v1011 : v87;
double const v1019 = *v185;
double const v1020 = v1019 + v1013;
*v185 = v1020;
}
uint64_t const* const v1025 = &v65[v183];
uint64_t const v1026 = *v1025;
uint32_t const v1027 = uint32_t(v1026);
for(uint32_t v1030 = v142; v1030 < v1027; v1030 += v2724) {
uint64_t const v1032 = uint64_t(v1030);
uint64_t const v1034 = v1032 * v815;
uint64_t const v1035 = 11;
uint64_t const v1036 = v1035 + v1034;
uint64_t const* const v1040 = &v65[v1036];
uint64_t const v1041 = *v1040;
uint32_t const v1042 = uint32_t(v1041);
uint32_t const v1043 = 255;
uint32_t const v1044 = v1042 & v1043;
uint32_t const v1046 = v1044 & v2915;
array<double, 4> v2271_store = {};
array<double, 4> * v2271 = &v2271_store;array<double, 4> v2272_store = {};
array<double, 4> * v2272 = &v2272_store;uint64_t const v1056 = v1036 + v161;
uint64_t const* const v1062 = &v65[v1056];
uint64_t const v1063 = *v1062;
double const v1064 = reinterpret_cast<const double&>(v1063);
uint64_t const v1069 = *v1040;
uint64_t const v1070 = 8;
uint64_t const v1071 = v1069 >> v1070;
uint64_t const v1072 = 268435455;
uint64_t const v1073 = v1071 & v1072;
uint64_t const v1074 = uint64_t(v1073);
double * const v1078 = &v5[v1074];
double const v1079 = *v1078;
double const v1080 = v1079 * v1064;
uint32_t const v1086 = uint32_t(v1069);
uint32_t const v1088 = v1086 & v1043;
uint32_t const v1089 = 8;
uint32_t const v1090 = v1088 & v1089;
bool const v1092 = v1090 != v142;
uint64_t const v1094 = v1036 + v93;
uint64_t const* const v1100 = &v65[v1094];
uint64_t const v1101 = *v1100;
uint64_t const v1102 = uint64_t(v1101);
bool const v1111 = v1080 != v87;
bool v2273_store;
bool * v2273 = &v2273_store;if(v1111) {
*v2273 = v740;
}
 else {
bool const v1114 = false;
*v2273 = v1114;
}
double const v1120 = *v167;
bool const v1121 = *v2273;
double const v1123 = v1121 ? v1120 : v87;
double v2274_store;
double * v2274 = &v2274_store;*v2274 = v1123;
bool const v1125 = !v1092;
bool const v1126 = *v2273;
bool const v1127 = v1126 && v1125;
if(v1127) {
uint64_t const v1128 = uint64_t(v734);
uint64_t const v1129 = v1102 + v1128;
double * const v1133 = &v1[v1129];
double const v1134 = *v1133;
*v2274 = v1134;
}
double * const v1139 = &(*v2271)[v3];
double const v1140 = *v2274;
*v1139 = v1140;
bool v2275_store;
bool * v2275 = &v2275_store;if(v1111) {
*v2275 = v760;
}
 else {
bool const v1152 = false;
*v2275 = v1152;
}
double const v1158 = *v173;
bool const v1159 = *v2275;
double const v1161 = v1159 ? v1158 : v87;
double v2276_store;
double * v2276 = &v2276_store;*v2276 = v1161;
bool const v1164 = *v2275;
bool const v1165 = v1164 && v1125;
if(v1165) {
uint64_t const v1166 = uint64_t(v759);
uint64_t const v1167 = v1102 + v1166;
double * const v1171 = &v1[v1167];
double const v1172 = *v1171;
*v2276 = v1172;
}
double * const v1177 = &(*v2271)[v79];
double const v1178 = *v2276;
*v1177 = v1178;
bool v2277_store;
bool * v2277 = &v2277_store;if(v1111) {
*v2277 = v780;
}
 else {
bool const v1190 = false;
*v2277 = v1190;
}
double const v1196 = *v179;
bool const v1197 = *v2277;
double const v1199 = v1197 ? v1196 : v87;
double v2278_store;
double * v2278 = &v2278_store;*v2278 = v1199;
bool const v1202 = *v2277;
bool const v1203 = v1202 && v1125;
if(v1203) {
uint64_t const v1204 = uint64_t(v779);
uint64_t const v1205 = v1102 + v1204;
double * const v1209 = &v1[v1205];
double const v1210 = *v1209;
*v2278 = v1210;
}
double * const v1215 = &(*v2271)[v93];
double const v1216 = *v2278;
*v1215 = v1216;
bool v2279_store;
bool * v2279 = &v2279_store;if(v1111) {
*v2279 = v800;
}
 else {
bool const v1228 = false;
*v2279 = v1228;
}
double const v1234 = *v185;
bool const v1235 = *v2279;
double const v1237 = v1235 ? v1234 : v87;
double v2280_store;
double * v2280 = &v2280_store;*v2280 = v1237;
bool const v1240 = *v2279;
bool const v1241 = v1240 && v1125;
if(v1241) {
uint64_t const v1242 = uint64_t(v799);
uint64_t const v1243 = v1102 + v1242;
double * const v1247 = &v1[v1243];
double const v1248 = *v1247;
*v2280 = v1248;
}
double * const v1253 = &(*v2271)[v183];
double const v1254 = *v2280;
*v1253 = v1254;
uint64_t const v1258 = v1056 + v79;
uint64_t const* const v1262 = &v65[v1258];
uint64_t const v1263 = *v1262;
double const v1264 = reinterpret_cast<const double&>(v1263);
uint64_t const v1269 = *v1040;
uint64_t const v1270 = 36;
uint64_t const v1271 = v1269 >> v1270;
uint64_t const v1273 = v1271 & v1072;
uint64_t const v1274 = uint64_t(v1273);
double * const v1278 = &v5[v1274];
double const v1279 = *v1278;
double const v1280 = v1279 * v1264;
uint32_t const v1286 = uint32_t(v1269);
uint32_t const v1288 = v1286 & v1043;
uint32_t const v1289 = 16;
uint32_t const v1290 = v1288 & v1289;
bool const v1292 = v1290 != v142;
uint64_t const v1296 = v1094 + v79;
uint64_t const* const v1300 = &v65[v1296];
uint64_t const v1301 = *v1300;
uint64_t const v1302 = uint64_t(v1301);
bool const v1311 = v1280 != v87;
bool v2281_store;
bool * v2281 = &v2281_store;if(v1311) {
*v2281 = v740;
}
 else {
bool const v1314 = false;
*v2281 = v1314;
}
double const v1320 = *v167;
bool const v1321 = *v2281;
double const v1323 = v1321 ? v1320 : v87;
double v2282_store;
double * v2282 = &v2282_store;*v2282 = v1323;
bool const v1325 = !v1292;
bool const v1326 = *v2281;
bool const v1327 = v1326 && v1325;
if(v1327) {
uint64_t const v1328 = uint64_t(v734);
uint64_t const v1329 = v1302 + v1328;
double * const v1333 = &v1[v1329];
double const v1334 = *v1333;
*v2282 = v1334;
}
double * const v1339 = &(*v2272)[v3];
double const v1340 = *v2282;
*v1339 = v1340;
bool v2283_store;
bool * v2283 = &v2283_store;if(v1311) {
*v2283 = v760;
}
 else {
bool const v1352 = false;
*v2283 = v1352;
}
double const v1358 = *v173;
bool const v1359 = *v2283;
double const v1361 = v1359 ? v1358 : v87;
double v2284_store;
double * v2284 = &v2284_store;*v2284 = v1361;
bool const v1364 = *v2283;
bool const v1365 = v1364 && v1325;
if(v1365) {
uint64_t const v1366 = uint64_t(v759);
uint64_t const v1367 = v1302 + v1366;
double * const v1371 = &v1[v1367];
double const v1372 = *v1371;
*v2284 = v1372;
}
double * const v1377 = &(*v2272)[v79];
double const v1378 = *v2284;
*v1377 = v1378;
bool v2285_store;
bool * v2285 = &v2285_store;if(v1311) {
*v2285 = v780;
}
 else {
bool const v1390 = false;
*v2285 = v1390;
}
double const v1396 = *v179;
bool const v1397 = *v2285;
double const v1399 = v1397 ? v1396 : v87;
double v2286_store;
double * v2286 = &v2286_store;*v2286 = v1399;
bool const v1402 = *v2285;
bool const v1403 = v1402 && v1325;
if(v1403) {
uint64_t const v1404 = uint64_t(v779);
uint64_t const v1405 = v1302 + v1404;
double * const v1409 = &v1[v1405];
double const v1410 = *v1409;
*v2286 = v1410;
}
double * const v1415 = &(*v2272)[v93];
double const v1416 = *v2286;
*v1415 = v1416;
bool v2287_store;
bool * v2287 = &v2287_store;if(v1311) {
*v2287 = v800;
}
 else {
bool const v1428 = false;
*v2287 = v1428;
}
double const v1434 = *v185;
bool const v1435 = *v2287;
double const v1437 = v1435 ? v1434 : v87;
double v2288_store;
double * v2288 = &v2288_store;*v2288 = v1437;
bool const v1440 = *v2287;
bool const v1441 = v1440 && v1325;
if(v1441) {
uint64_t const v1442 = uint64_t(v799);
uint64_t const v1443 = v1302 + v1442;
double * const v1447 = &v1[v1443];
double const v1448 = *v1447;
*v2288 = v1448;
}
double * const v1453 = &(*v2272)[v183];
double const v1454 = *v2288;
*v1453 = v1454;
bool const v1456 = v1046 == v2915;
if(v1456) {
double v2289_store;
double * v2289 = &v2289_store;*v2289 = v87;
double const v1465 = *v1139;
double const v1471 = *v1339;
double const v1473 = *v2289;
double const v3162 = fma(v1465, v1471, v1473);
*v2289 = v3162;
double const v1480 = *v1177;
double const v1486 = *v1377;
double const v1488 = *v2289;
double const v3163 = fma(v1480, v1486, v1488);
*v2289 = v3163;
double const v1495 = *v1215;
double const v1501 = *v1415;
double const v1503 = *v2289;
double const v3164 = fma(v1495, v1501, v1503);
*v2289 = v3164;
double const v1510 = *v1253;
double const v1516 = *v1453;
double const v1518 = *v2289;
double const v3165 = fma(v1510, v1516, v1518);
*v2289 = v3165;
double v2290_store;
double * v2290 = &v2290_store;double const v1521 = *v2289;
*v2290 = v1521;
uint32_t const v1522 = 32;
uint32_t v2291_store;
uint32_t * v2291 = &v2291_store;*v2291 = v1289;
while([&]{
uint32_t const v1526 = *v2291;
bool const v1528 = v1526 > v142;
return v1528;
}()) {
double const v1530 = *v2290;
uint32_t const v1531 = *v2291;
double const v1532 = __shfl_xor_sync(0xffffffffu, v1530, v1531);
double const v1534 = v1530 + v1532;
*v2290 = v1534;
uint32_t const v1537 = v1531 / v187;
*v2291 = v1537;
}
double const v1538 = *v2290;
*v2289 = v1538;
uint32_t const v1541 = v2319 % v1522;
bool const v1543 = v1541 == v142;
if(v1543) {
double const v1544 = *v2289;
uint32_t const v1546 = v1030 * v1089;
uint32_t const v1549 = v2319 / v1522;
uint32_t const v1550 = v1546 + v1549;
uint64_t const v1551 = uint64_t(v1550);
double * const v1555 = &(*v2245)[v1551];
double const v1556 = *v1555;
double const v1557 = v1556 + v1544;
*v1555 = v1557;
}
}
 else {
uint64_t const v1559 = v1036 + v79;
uint64_t const* const v1563 = &v65[v1559];
uint64_t const v1564 = *v1563;
uint64_t const v1565 = uint64_t(v1564);
bool const v1567 = v1046 == v2724;
double const v1573 = *v167;
double const v1575 = v1567 ? v1573 : v87;
double const v1581 = *v1139;
double const v3166 = fma(v1080, v1581, v1575);
double const v1589 = *v1339;
double const v3167 = fma(v1280, v1589, v3166);
bool const v1593 = v1046 == v187;
double const v1606 = v1581 * v1589;
double const v1607 = v1593 ? v1606 : v3167;
*v167 = v1607;
uint32_t const v1620 = 4;
uint32_t const v1621 = v1044 & v1620;
bool const v1623 = v1621 != v142;
bool const v1625 = v1623 && v740;
if(v1625) {
uint64_t const v1626 = uint64_t(v734);
uint64_t const v1627 = v1565 + v1626;
double * const v1631 = &v1[v1627];
*v1631 = v1607;
}
double const v1639 = *v173;
double const v1641 = v1567 ? v1639 : v87;
double const v1647 = *v1177;
double const v3168 = fma(v1080, v1647, v1641);
double const v1655 = *v1377;
double const v3169 = fma(v1280, v1655, v3168);
double const v1672 = v1647 * v1655;
double const v1673 = v1593 ? v1672 : v3169;
*v173 = v1673;
bool const v1691 = v1623 && v760;
if(v1691) {
uint64_t const v1692 = uint64_t(v759);
uint64_t const v1693 = v1565 + v1692;
double * const v1697 = &v1[v1693];
*v1697 = v1673;
}
double const v1705 = *v179;
double const v1707 = v1567 ? v1705 : v87;
double const v1713 = *v1215;
double const v3170 = fma(v1080, v1713, v1707);
double const v1721 = *v1415;
double const v3171 = fma(v1280, v1721, v3170);
double const v1738 = v1713 * v1721;
double const v1739 = v1593 ? v1738 : v3171;
*v179 = v1739;
bool const v1757 = v1623 && v780;
if(v1757) {
uint64_t const v1758 = uint64_t(v779);
uint64_t const v1759 = v1565 + v1758;
double * const v1763 = &v1[v1759];
*v1763 = v1739;
}
double const v1771 = *v185;
double const v1773 = v1567 ? v1771 : v87;
double const v1779 = *v1253;
double const v3172 = fma(v1080, v1779, v1773);
double const v1787 = *v1453;
double const v3173 = fma(v1280, v1787, v3172);
double const v1804 = v1779 * v1787;
double const v1805 = v1593 ? v1804 : v3173;
*v185 = v1805;
bool const v1823 = v1623 && v800;
if(v1823) {
uint64_t const v1824 = uint64_t(v799);
uint64_t const v1825 = v1565 + v1824;
double * const v1829 = &v1[v1825];
*v1829 = v1805;
}
}
}
}
bool const v1830 = *v2248;
bool const v1831 = true;
bool v2293_store;
bool * v2293 = &v2293_store;if(v1830) {
*v2293 = v1831;
}
 else {
uint64_t const v1836 = 5;
uint64_t const* const v1838 = &v65[v1836];
uint64_t const v1839 = *v1838;
uint64_t const v1840 = 0;
bool const v1841 = v1839 != v1840;
*v2293 = v1841;
}
bool const v1842 = *v2293;
if(v1842) {
bool const v1843 = *v2248;
if(v1843) {
__syncthreads();
uint32_t const v2627 = threadIdx.x;
uint32_t const v2864 = 1;
uint64_t const v1847 = 3;
uint64_t const* const v1849 = &v65[v1847];
uint64_t const v1850 = *v1849;
uint32_t const v1851 = uint32_t(v1850);
bool const v1852 = v2627 < v1851;
if(v1852) {
double v2294_store;
double * v2294 = &v2294_store;*v2294 = v87;
uint32_t const v1857 = 8;
for(uint32_t v1859 = v142; v1859 < v1857; v1859 += v2864) {
uint32_t const v1863 = v2627 * v1857;
uint32_t const v1864 = v1863 + v1859;
uint64_t const v1865 = uint64_t(v1864);
double * const v1869 = &(*v2245)[v1865];
double const v1870 = *v1869;
double const v1871 = *v2294;
double const v1872 = v1871 + v1870;
*v2294 = v1872;
}
uint32_t const v1875 = v2627 * v153;
uint32_t const v1877 = v1875 + v151;
uint64_t const v1878 = uint64_t(v1877);
double * const v1882 = &v13[v1878];
double const v1883 = *v2294;
*v1882 = v1883;
}
}
__threadfence();
__syncthreads();
uint32_t const v2660 = threadIdx.x;
uint32_t const v2879 = 1;
bool const v1886 = v2660 == v142;
if(v1886) {
uint32_t const* const v1891 = &v17[v3];
uint32_t const v2900 = [&]{
uint32_t result;
result = atomicAdd(const_cast<uint32_t*>(v1891), v2879);
return result;
}();uint32_t * const v1898 = &(*v2244)[v3];
*v1898 = v2900;
}
__threadfence();
__syncthreads();
uint32_t * const v1903 = &(*v2244)[v3];
uint32_t const v1904 = *v1903;
uint32_t const v1907 = v153 - v2879;
bool const v1908 = v1904 == v1907;
if(v1908) {
bool const v1909 = *v2248;
if(v1909) {
uint32_t const v1911 = 32;
uint32_t const v1912 = v2660 / v1911;
uint64_t const v1915 = 3;
uint64_t const* const v1917 = &v65[v1915];
uint64_t const v1918 = *v1917;
uint32_t const v1919 = uint32_t(v1918);
uint32_t const v1920 = 8;
for(uint32_t v1921 = v1912; v1921 < v1919; v1921 += v1920) {
uint64_t const v1923 = uint64_t(v1921);
uint64_t const v1924 = 6;
uint64_t const v1925 = v1923 * v1924;
uint64_t const v1926 = 11;
uint64_t const v1927 = v1926 + v1925;
uint64_t const* const v1931 = &v65[v1927];
uint64_t const v1932 = *v1931;
uint32_t const v1933 = uint32_t(v1932);
uint32_t const v1934 = 255;
uint32_t const v1935 = v1933 & v1934;
uint32_t const v1936 = 3;
uint32_t const v1937 = v1935 & v1936;
bool const v1939 = v1937 == v1936;
if(v1939) {
uint32_t const v1941 = v1921 * v153;
uint32_t const v1943 = v1941 + v153;
double v2297_store;
double * v2297 = &v2297_store;*v2297 = v87;
uint32_t const v1949 = v2660 % v1911;
uint32_t const v1950 = v1941 + v1949;
for(uint32_t v1952 = v1950; v1952 < v1943; v1952 += v1911) {
uint64_t const v1954 = uint64_t(v1952);
double * const v1958 = &v13[v1954];
double const v1959 = *v1958;
double const v1960 = *v2297;
double const v1961 = v1960 + v1959;
*v2297 = v1961;
}
double v2299_store;
double * v2299 = &v2299_store;double const v1963 = *v2297;
*v2299 = v1963;
uint32_t const v1965 = 2;
uint32_t const v3141 = 16;
uint32_t v2300_store;
uint32_t * v2300 = &v2300_store;*v2300 = v3141;
while([&]{
uint32_t const v1968 = *v2300;
bool const v1970 = v1968 > v142;
return v1970;
}()) {
double const v1972 = *v2299;
uint32_t const v1973 = *v2300;
double const v1974 = __shfl_xor_sync(0xffffffffu, v1972, v1973);
double const v1976 = v1972 + v1974;
*v2299 = v1976;
uint32_t const v1979 = v1973 / v1965;
*v2300 = v1979;
}
bool const v1984 = v1949 == v142;
if(v1984) {
uint64_t const v1986 = v1927 + v79;
uint64_t const* const v1990 = &v65[v1986];
uint64_t const v1991 = *v1990;
uint64_t const v1992 = uint64_t(v1991);
double * const v1996 = &v5[v1992];
double const v1997 = *v2299;
*v1996 = v1997;
}
}
}
__syncthreads();
}
if(v1886) {
uint32_t const* const v2005 = &v17[v3];
uint32_t const v2008 = v142 - v153;
uint32_t const v2901 = [&]{
uint32_t result;
result = atomicAdd(const_cast<uint32_t*>(v2005), v2008);
return result;
}();uint64_t const v2012 = 3;
uint64_t const* const v2014 = &v65[v2012];
uint64_t const v2015 = *v2014;
uint64_t const v2016 = uint64_t(v2015);
uint64_t const v2017 = 6;
uint64_t const v2018 = v2016 * v2017;
uint64_t const v2019 = 11;
uint64_t const v2020 = v2019 + v2018;
uint64_t v2302_store;
uint64_t * v2302 = &v2302_store;*v2302 = v2020;
uint64_t const v2024 = 5;
uint64_t const* const v2026 = &v65[v2024];
uint64_t const v2027 = *v2026;
uint64_t const v2028 = uint64_t(v2027);
uint64_t const v2030 = v2028 * v93;
uint64_t const v2031 = *v2302;
uint64_t const v2032 = v2031 + v2030;
uint32_t v2303_store;
uint32_t * v2303 = &v2303_store;*v2303 = v142;
while([&]{
uint64_t const v2036 = *v2302;
bool const v2037 = v2036 < v2032;
uint32_t const v2038 = *v2303;
bool const v2040 = v2038 == v142;
bool const v2041 = v2037 && v2040;
return v2041;
}()) {
uint64_t const v2045 = *v2302;
uint64_t const* const v2047 = &v65[v2045];
uint64_t const v2048 = *v2047;
uint64_t const v2051 = v2045 + v79;
uint64_t const* const v2055 = &v65[v2051];
uint64_t const v2056 = *v2055;
uint32_t const v2057 = uint32_t(v2048);
uint32_t const v2058 = 255;
uint32_t const v2059 = v2057 & v2058;
uint64_t const v2060 = 36;
uint64_t const v2061 = v2048 >> v2060;
uint64_t const v2062 = 268435455;
uint64_t const v2063 = v2061 & v2062;
uint64_t const v2064 = uint64_t(v2063);
double * const v2068 = &v5[v2064];
double const v2069 = *v2068;
uint32_t const v2070 = 9;
bool const v2071 = v2059 < v2070;
if(v2071) {
uint64_t const v2072 = uint64_t(v2056);
double * const v2076 = &v5[v2072];
double const v2077 = *v2076;
double v2305_store;
double * v2305 = &v2305_store;*v2305 = v87;
bool const v2082 = v2059 == v142;
if(v2082) {
double const v2083 = v2069 + v2077;
*v2305 = v2083;
}
 else {
bool const v2085 = v2059 == v2879;
if(v2085) {
double const v2086 = v2069 - v2077;
*v2305 = v2086;
}
 else {
uint32_t const v2087 = 2;
bool const v2088 = v2059 == v2087;
if(v2088) {
double const v2089 = v2069 * v2077;
*v2305 = v2089;
}
 else {
uint32_t const v2090 = 3;
bool const v2091 = v2059 == v2090;
if(v2091) {
bool const v2093 = v2077 != v87;
if(v2093) {
double const v2094 = v2069 / v2077;
*v2305 = v2094;
}
}
 else {
uint32_t const v2095 = 4;
bool const v2096 = v2059 == v2095;
if(v2096) {
double const v2097 = hypot(v2069, v2077);
*v2305 = v2097;
}
 else {
uint32_t const v2098 = 5;
bool const v2099 = v2059 == v2098;
if(v2099) {
double const v2100 = fabs(v2069);
double const v2101 = fabs(v2077);
bool const v2102 = v2100 > v2101;
if(v2102) {
*v2305 = v2069;
}
}
 else {
uint32_t const v2103 = 6;
bool const v2104 = v2059 == v2103;
if(v2104) {
double const v2105 = fabs(v2069);
double const v2106 = fabs(v2077);
double const v2107 = max(v2105, v2106);
*v2305 = v2107;
}
 else {
uint32_t const v2108 = 7;
bool const v2109 = v2059 == v2108;
if(v2109) {
double const v2110 = fabs(v2069);
double const v2111 = sqrt(v2110);*v2305 = v2111;
}
 else {
bool const v2113 = v2077 != v87;
if(v2113) {
*v2305 = v2069;
}
}
}
}
}
}
}
}
}
uint64_t const v2114 = 8;
uint64_t const v2115 = v2048 >> v2114;
uint64_t const v2117 = v2115 & v2062;
uint64_t const v2118 = uint64_t(v2117);
double * const v2122 = &v5[v2118];
double const v2123 = *v2305;
*v2122 = v2123;
}
 else {
bool const v2125 = v2059 == v2070;
if(v2125) {
double const v2126 = reinterpret_cast<const double&>(v2056);
double const v2127 = v2069 * v2126;
uint64_t const v2128 = 8;
uint64_t const v2129 = v2048 >> v2128;
uint64_t const v2131 = v2129 & v2062;
uint64_t const v2132 = uint64_t(v2131);
double * const v2136 = &v5[v2132];
*v2136 = v2127;
}
 else {
uint32_t const v2137 = 12;
bool const v2138 = v2059 == v2137;
if(v2138) {
double const v2139 = sqrt(v2069);double * const v2144 = &v9[v79];
double const v2145 = *v2144;
uint64_t const v2146 = uint64_t(v2145);
uint64_t const v2147 = 64;
uint64_t const v2148 = v2146 % v2147;
uint64_t const v2150 = v2024 + v2148;
double * const v2154 = &v9[v2150];
*v2154 = v2139;
double const v2155 = 1;
double const v2156 = v2145 + v2155;
*v2144 = v2156;
uint32_t v2306_store;
uint32_t * v2306 = &v2306_store;*v2306 = v142;
double * const v2169 = &v9[v93];
double const v2170 = *v2169;
bool const v2171 = v2139 <= v2170;
if(v2171) {
*v2306 = v2879;
}
 else {
double * const v2177 = &v9[v2012];
double const v2178 = *v2177;
bool const v2179 = v2139 > v2178;
bool v2307_store;
bool * v2307 = &v2307_store;if(v2179) {
*v2307 = v1831;
}
 else {
uint64_t const v2183 = reinterpret_cast<const uint64_t&>(v2139);
uint64_t const v2184 = 9223372036854775807;
uint64_t const v2185 = v2183 & v2184;
uint64_t const v2186 = 9218868437227405312;
bool const v2187 = v2185 > v2186;
*v2307 = v2187;
}
bool const v2188 = *v2307;
if(v2188) {
uint32_t const v2189 = 2;
*v2306 = v2189;
}
 else {
uint64_t const v2194 = 4;
double * const v2196 = &v9[v2194];
double const v2197 = *v2196;
bool const v2198 = v2156 >= v2197;
if(v2198) {
uint32_t const v2199 = 3;
*v2306 = v2199;
}
}
}
uint32_t const v2200 = *v2306;
*v2303 = v2200;
}
 else {
uint64_t const v2201 = reinterpret_cast<const uint64_t&>(v2069);
uint64_t const v2202 = 9223372036854775807;
uint64_t const v2203 = v2201 & v2202;
uint64_t const v2204 = 9218868437227405312;
bool const v2205 = v2203 >= v2204;
if(v2205) {
uint32_t const v2206 = 2;
*v2303 = v2206;
}
 else {
uint32_t const v2207 = 10;
bool const v2208 = v2059 == v2207;
bool const v2210 = v2069 == v87;
bool const v2212 = v2069 < v87;
bool const v2213 = v2208 ? v2210 : v2212;
if(v2213) {
uint32_t const v2214 = uint32_t(v2056);
*v2303 = v2214;
}
}
}
}
}
uint64_t const v2215 = *v2302;
uint64_t const v2217 = v2215 + v93;
*v2302 = v2217;
}
uint32_t const v2218 = *v2303;
double const v2219 = double(v2218);
*v85 = v2219;
}
}
}
}
return;
}
