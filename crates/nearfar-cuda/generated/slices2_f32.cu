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
extern "C" __global__ void __launch_bounds__(256) slices2_f32(float * const v1, double * const v5, double * const v9, double * const v13, uint32_t const* const __restrict__ v17, float const* const __restrict__ v21, float const* const __restrict__ v25, uint64_t const* const __restrict__ v29, float const* const __restrict__ v33, uint32_t const* const __restrict__ v37, float const* const __restrict__ v41, uint32_t const* const __restrict__ v45, uint16_t const* const __restrict__ v49, uint16_t const* const __restrict__ v53, uint32_t const* const __restrict__ v57, uint32_t const* const __restrict__ v61, __grid_constant__ Program const program) {
uint64_t const* const v65 = program.words;
__shared__ __align__(8) char v2246[7172];
bool inv_return_flag_v2250_store = true;
bool * inv_return_flag_v2250 = &inv_return_flag_v2250_store;uint64_t const v3 = 0;
array<double, 384> * const v2247 = reinterpret_cast<array<double, 384> *>(&v2246[0]);
array<float, 1024> * const v2248 = reinterpret_cast<array<float, 1024> *>(&v2246[3072]);
array<uint32_t, 1> * const v2249 = reinterpret_cast<array<uint32_t, 1> *>(&v2246[7168]);
uint64_t const v79 = 1;
double * const v85 = &v9[v3];
double const v86 = *v85;
double const v87 = 0;
bool const v88 = v86 != v87;
if(v88) {
bool const v89 = false;
*inv_return_flag_v2250 = v89;
}
bool const v90 = *inv_return_flag_v2250;
if(v90) {
uint64_t const v93 = 2;
uint64_t const* const v95 = &v65[v93];
uint64_t const v96 = *v95;
uint64_t const v97 = uint64_t(v96);
double * const v101 = &v5[v97];
double const v102 = *v101;
bool const v104 = v102 != v87;
bool v2251_store;
bool * v2251 = &v2251_store;if(v104) {
uint64_t const v107 = 4;
uint64_t const* const v109 = &v65[v107];
uint64_t const v110 = *v109;
uint64_t const v111 = 0;
bool const v112 = v110 != v111;
*v2251 = v112;
}
 else {
bool const v114 = false;
*v2251 = v114;
}
bool const v115 = *v2251;
if(v115) {
uint32_t const v2311 = threadIdx.x;
uint32_t const v2719 = 256;
uint64_t const v119 = 3;
uint64_t const* const v121 = &v65[v119];
uint64_t const v122 = *v121;
uint32_t const v123 = uint32_t(v122);
uint32_t const v124 = 8;
uint32_t const v125 = v123 * v124;
for(uint32_t v127 = v2311; v127 < v125; v127 += v2719) {
uint64_t const v129 = uint64_t(v127);
double * const v133 = &(*v2247)[v129];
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
array<float, 4> v2254_store = {};
array<float, 4> * v2254 = &v2254_store;uint64_t const v161 = 4;
float * const v167 = &(*v2254)[v3];
float const v168 = 0;
*v167 = v168;
float * const v173 = &(*v2254)[v79];
*v173 = v168;
float * const v179 = &(*v2254)[v93];
*v179 = v168;
uint64_t const v183 = 3;
float * const v185 = &(*v2254)[v183];
*v185 = v168;
uint32_t const v187 = 2;
uint32_t const v188 = v155 / v187;
uint32_t const v189 = v158 - v155;
uint32_t const v191 = v189 / v187;
uint32_t const v2322 = threadIdx.x;
uint32_t const v2724 = 256;
uint32_t const v2727 = 1;
for(uint32_t v194 = v2322; v194 < v191; v194 += v2724) {
uint32_t const v196 = v188 + v194;
uint32_t const v197 = 32;
uint32_t const v198 = v196 / v197;
uint64_t const v199 = uint64_t(v198);
uint64_t const v201 = v199 * v161;
array<float, 2> v2256_store = {};
array<float, 2> * v2256 = &v2256_store;float * const v210 = &(*v2256)[v3];
*v210 = v168;
float * const v216 = &(*v2256)[v79];
*v216 = v168;
uint64_t const v219 = v201 + v183;
uint32_t const* const v223 = &v37[v219];
uint32_t const v224 = *v223;
uint32_t const v225 = 4294967295;
bool const v226 = v224 == v225;
if(v226) {
uint32_t const v229 = v2322 % v197;
uint64_t const v230 = uint64_t(v229);
uint32_t const* const v243 = &v37[v201];
uint32_t const v244 = *v243;
uint64_t const v245 = uint64_t(v244);
uint64_t const v247 = v245 * v93;
uint64_t const v249 = v247 * v93;
uint64_t const v250 = 32;
uint64_t const v251 = v249 * v250;
uint64_t const v252 = v251 + v230;
uint64_t v2257_store;
uint64_t * v2257 = &v2257_store;*v2257 = v252;
uint64_t const v255 = v201 + v79;
uint32_t const* const v259 = &v37[v255];
uint32_t const v260 = *v259;
uint64_t const v261 = uint64_t(v260);
uint64_t const v263 = v261 * v250;
uint64_t const v264 = v263 + v230;
uint64_t v2258_store;
uint64_t * v2258 = &v2258_store;*v2258 = v264;
uint64_t const v267 = v201 + v93;
uint32_t const* const v271 = &v37[v267];
uint32_t const v272 = *v271;
for(uint32_t v275 = v142; v275 < v272; v275 += v2727) {
uint64_t const v279 = *v2258;
uint16_t const* const v281 = &v49[v279];
uint16_t const v282 = *v281;
uint32_t const v283 = uint32_t(v282);
uint64_t const v287 = v279 + v250;
*v2258 = v287;
uint64_t const v290 = *v2258;
uint16_t const* const v292 = &v49[v290];
uint16_t const v293 = *v292;
uint32_t const v294 = uint32_t(v293);
uint32_t const v295 = 16;
uint32_t const v296 = v294 << v295;
uint32_t const v298 = v283 | v296;
uint64_t const v301 = v290 + v250;
*v2258 = v301;
uint64_t const v303 = uint64_t(v298);
uint64_t const v305 = v303 * v93;
float const* const v311 = &v21[v305];
float const v312 = *v311;
uint64_t const v313 = *v2257;
float const* const v319 = &v41[v313];
float const v320 = *v319;
uint32_t const v321 = reinterpret_cast<const uint32_t&>(v320);
uint32_t const v322 = 2147483648;
bool const v323 = v321 == v322;
float const v325 = v323 ? v168 : v312;
float const v332 = *v210;
float const v3157 = fma(v320, v325, v332);
*v210 = v3157;
uint64_t const v335 = 64;
uint64_t const v336 = v313 + v335;
float const* const v340 = &v41[v336];
float const v341 = *v340;
uint32_t const v342 = reinterpret_cast<const uint32_t&>(v341);
bool const v344 = v342 == v322;
float const v346 = v344 ? v168 : v312;
float const v353 = *v216;
float const v3158 = fma(v341, v346, v353);
*v216 = v3158;
uint64_t const v360 = v305 + v79;
float const* const v364 = &v21[v360];
float const v365 = *v364;
uint64_t const v368 = v313 + v250;
float const* const v372 = &v41[v368];
float const v373 = *v372;
uint32_t const v374 = reinterpret_cast<const uint32_t&>(v373);
bool const v376 = v374 == v322;
float const v378 = v376 ? v168 : v365;
float const v385 = *v210;
float const v3159 = fma(v373, v378, v385);
*v210 = v3159;
uint64_t const v388 = 96;
uint64_t const v389 = v313 + v388;
float const* const v393 = &v41[v389];
float const v394 = *v393;
uint32_t const v395 = reinterpret_cast<const uint32_t&>(v394);
bool const v397 = v395 == v322;
float const v399 = v397 ? v168 : v365;
float const v406 = *v216;
float const v3160 = fma(v394, v399, v406);
*v216 = v3160;
uint64_t const v409 = 128;
uint64_t const v410 = v313 + v409;
*v2257 = v410;
}
}
 else {
uint32_t const v413 = v2322 % v197;
uint64_t const v414 = uint64_t(v413);
uint32_t const* const v427 = &v37[v201];
uint32_t const v428 = *v427;
uint64_t const v429 = uint64_t(v428);
uint64_t const v431 = v429 * v93;
uint64_t const v433 = v431 * v93;
uint64_t const v434 = 32;
uint64_t const v435 = v433 * v434;
uint64_t const v436 = v435 + v414;
uint64_t v2261_store;
uint64_t * v2261 = &v2261_store;*v2261 = v436;
uint64_t const v439 = v201 + v79;
uint32_t const* const v443 = &v37[v439];
uint32_t const v444 = *v443;
uint64_t const v445 = uint64_t(v444);
uint64_t const v447 = v445 * v434;
uint64_t const v448 = v447 + v414;
uint64_t v2262_store;
uint64_t * v2262 = &v2262_store;*v2262 = v448;
uint64_t const v451 = v201 + v93;
uint32_t const* const v455 = &v37[v451];
uint32_t const v456 = *v455;
for(uint32_t v459 = v142; v459 < v456; v459 += v2727) {
uint64_t const v463 = *v2262;
uint16_t const* const v465 = &v49[v463];
uint16_t const v466 = *v465;
uint32_t const v467 = uint32_t(v466);
uint64_t const v471 = v463 + v434;
*v2262 = v471;
uint32_t const v473 = v467 + v224;
uint64_t const v475 = uint64_t(v473);
uint64_t const v477 = v475 * v93;
float const* const v483 = &v21[v477];
float const v484 = *v483;
uint64_t const v485 = *v2261;
float const* const v491 = &v41[v485];
float const v492 = *v491;
uint32_t const v493 = reinterpret_cast<const uint32_t&>(v492);
uint32_t const v494 = 2147483648;
bool const v495 = v493 == v494;
float const v497 = v495 ? v168 : v484;
float const v504 = *v210;
float const v3161 = fma(v492, v497, v504);
*v210 = v3161;
uint64_t const v507 = 64;
uint64_t const v508 = v485 + v507;
float const* const v512 = &v41[v508];
float const v513 = *v512;
uint32_t const v514 = reinterpret_cast<const uint32_t&>(v513);
bool const v516 = v514 == v494;
float const v518 = v516 ? v168 : v484;
float const v525 = *v216;
float const v3162 = fma(v513, v518, v525);
*v216 = v3162;
uint64_t const v532 = v477 + v79;
float const* const v536 = &v21[v532];
float const v537 = *v536;
uint64_t const v540 = v485 + v434;
float const* const v544 = &v41[v540];
float const v545 = *v544;
uint32_t const v546 = reinterpret_cast<const uint32_t&>(v545);
bool const v548 = v546 == v494;
float const v550 = v548 ? v168 : v537;
float const v557 = *v210;
float const v3163 = fma(v545, v550, v557);
*v210 = v3163;
uint64_t const v560 = 96;
uint64_t const v561 = v485 + v560;
float const* const v565 = &v41[v561];
float const v566 = *v565;
uint32_t const v567 = reinterpret_cast<const uint32_t&>(v566);
bool const v569 = v567 == v494;
float const v571 = v569 ? v168 : v537;
float const v578 = *v216;
float const v3164 = fma(v566, v571, v578);
*v216 = v3164;
uint64_t const v581 = 128;
uint64_t const v582 = v485 + v581;
*v2261 = v582;
}
}
uint32_t v2265_store;
uint32_t * v2265 = &v2265_store;*v2265 = v194;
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
*v2265 = v599;
}
float const v605 = *v210;
uint32_t const v606 = *v2265;
uint32_t const v608 = v606 * v187;
uint64_t const v611 = uint64_t(v608);
float * const v615 = &(*v2248)[v611];
*v615 = v605;
float const v621 = *v216;
uint32_t const v626 = v608 + v2727;
uint64_t const v627 = uint64_t(v626);
float * const v631 = &(*v2248)[v627];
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
uint32_t const v649 = v2322 / v648;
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
float v2267_store;
float * v2267 = &v2267_store;*v2267 = v168;
uint32_t const v681 = v2322 % v648;
uint32_t const v682 = v668 + v681;
for(uint32_t v684 = v682; v684 < v675; v684 += v648) {
uint64_t const v686 = uint64_t(v684);
float const* const v690 = &v25[v686];
float const v691 = *v690;
float const v692 = *v2267;
float const v693 = v692 + v691;
*v2267 = v693;
}
float v2269_store;
float * v2269 = &v2269_store;float const v695 = *v2267;
*v2269 = v695;
uint32_t const v2970 = 16;
uint32_t v2270_store;
uint32_t * v2270 = &v2270_store;*v2270 = v2970;
while([&]{
uint32_t const v700 = *v2270;
bool const v702 = v700 > v142;
return v702;
}()) {
float const v704 = *v2269;
uint32_t const v705 = *v2270;
float const v706 = __shfl_xor_sync(0xffffffffu, v704, v705);
float const v708 = v704 + v706;
*v2269 = v708;
uint32_t const v711 = v705 / v187;
*v2270 = v711;
}
bool const v716 = v681 == v142;
if(v716) {
uint64_t const v718 = v663 + v79;
uint32_t const* const v722 = &v61[v718];
uint32_t const v723 = *v722;
uint32_t const v724 = v723 - v155;
uint64_t const v725 = uint64_t(v724);
float * const v729 = &(*v2248)[v725];
float const v730 = *v729;
float const v731 = *v2269;
float const v732 = v730 + v731;
*v729 = v732;
}
}
__syncthreads();
}
uint32_t const v734 = v155 + v2322;
bool const v740 = v734 < v158;
if(v740) {
uint32_t const v741 = v734 - v155;
uint64_t const v742 = uint64_t(v741);
float * const v746 = &(*v2248)[v742];
float const v747 = *v746;
*v167 = v747;
}
uint32_t const v759 = v734 + v2724;
bool const v760 = v759 < v158;
if(v760) {
uint32_t const v761 = v759 - v155;
uint64_t const v762 = uint64_t(v761);
float * const v766 = &(*v2248)[v762];
float const v767 = *v766;
*v173 = v767;
}
uint32_t const v2922 = 512;
uint32_t const v779 = v734 + v2922;
bool const v780 = v779 < v158;
if(v780) {
uint32_t const v781 = v779 - v155;
uint64_t const v782 = uint64_t(v781);
float * const v786 = &(*v2248)[v782];
float const v787 = *v786;
*v179 = v787;
}
uint32_t const v2918 = 3;
uint32_t const v2917 = 768;
uint32_t const v799 = v734 + v2917;
bool const v800 = v799 < v158;
if(v800) {
uint32_t const v801 = v799 - v155;
uint64_t const v802 = uint64_t(v801);
float * const v806 = &(*v2248)[v802];
float const v807 = *v806;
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
float const* const v867 = &v33[v863];
float const v868 = *v867;
uint32_t const v870 = v859 ? v856 : v142;
uint64_t const v871 = uint64_t(v870);
float const* const v875 = &v21[v871];
float const v876 = *v875;
uint32_t const v877 = reinterpret_cast<const uint32_t&>(v868);
uint32_t const v878 = 2147483648;
bool const v879 = v877 == v878;
float const v881 = v879 ? v168 : v876;
float const v882 = v868 * v881;
float const v884 = v859 ? v882 : v168;
float const v890 = *v167;
float const v891 = v890 + v884;
*v167 = v891;
uint32_t const v899 = v759 + v838;
bool const v901 = v899 < v819;
bool const v902 = v760 && v901;
uint64_t const v903 = uint64_t(v759);
uint64_t const v904 = v848 + v903;
uint64_t const v906 = v902 ? v904 : v3;
float const* const v910 = &v33[v906];
float const v911 = *v910;
uint32_t const v913 = v902 ? v899 : v142;
uint64_t const v914 = uint64_t(v913);
float const* const v918 = &v21[v914];
float const v919 = *v918;
uint32_t const v920 = reinterpret_cast<const uint32_t&>(v911);
bool const v922 = v920 == v878;
float const v924 = v922 ? v168 : v919;
float const v925 = v911 * v924;
float const v927 = v902 ? v925 : v168;
float const v933 = *v173;
float const v934 = v933 + v927;
*v173 = v934;
uint32_t const v942 = v779 + v838;
bool const v944 = v942 < v819;
bool const v945 = v780 && v944;
uint64_t const v946 = uint64_t(v779);
uint64_t const v947 = v848 + v946;
uint64_t const v949 = v945 ? v947 : v3;
float const* const v953 = &v33[v949];
float const v954 = *v953;
uint32_t const v956 = v945 ? v942 : v142;
uint64_t const v957 = uint64_t(v956);
float const* const v961 = &v21[v957];
float const v962 = *v961;
uint32_t const v963 = reinterpret_cast<const uint32_t&>(v954);
bool const v965 = v963 == v878;
float const v967 = v965 ? v168 : v962;
float const v968 = v954 * v967;
float const v970 = v945 ? v968 : v168;
float const v976 = *v179;
float const v977 = v976 + v970;
*v179 = v977;
uint32_t const v985 = v799 + v838;
bool const v987 = v985 < v819;
bool const v988 = v800 && v987;
uint64_t const v989 = uint64_t(v799);
uint64_t const v990 = v848 + v989;
uint64_t const v992 = v988 ? v990 : v3;
float const* const v996 = &v33[v992];
float const v997 = *v996;
uint32_t const v999 = v988 ? v985 : v142;
uint64_t const v1000 = uint64_t(v999);
float const* const v1004 = &v21[v1000];
float const v1005 = *v1004;
uint32_t const v1006 = reinterpret_cast<const uint32_t&>(v997);
bool const v1008 = v1006 == v878;
float const v1010 = v1008 ? v168 : v1005;
float const v1011 = v997 * v1010;
float const v1013 = v988 ? v1011 : v168;
float const v1019 = *v185;
float const v1020 = v1019 + v1013;
*v185 = v1020;
}
uint64_t const* const v1025 = &v65[v183];
uint64_t const v1026 = *v1025;
uint32_t const v1027 = uint32_t(v1026);
for(uint32_t v1030 = v142; v1030 < v1027; v1030 += v2727) {
uint64_t const v1032 = uint64_t(v1030);
uint64_t const v1034 = v1032 * v815;
uint64_t const v1035 = 11;
uint64_t const v1036 = v1035 + v1034;
uint64_t const* const v1040 = &v65[v1036];
uint64_t const v1041 = *v1040;
uint32_t const v1042 = uint32_t(v1041);
uint32_t const v1043 = 255;
uint32_t const v1044 = v1042 & v1043;
uint32_t const v1046 = v1044 & v2918;
array<float, 4> v2274_store = {};
array<float, 4> * v2274 = &v2274_store;array<float, 4> v2275_store = {};
array<float, 4> * v2275 = &v2275_store;uint64_t const v1056 = v1036 + v161;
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
float const v1081 = float(v1080);
uint32_t const v1087 = uint32_t(v1069);
uint32_t const v1089 = v1087 & v1043;
uint32_t const v1090 = 8;
uint32_t const v1091 = v1089 & v1090;
bool const v1093 = v1091 != v142;
uint64_t const v1095 = v1036 + v93;
uint64_t const* const v1101 = &v65[v1095];
uint64_t const v1102 = *v1101;
uint64_t const v1103 = uint64_t(v1102);
bool const v1112 = v1081 != v168;
bool v2276_store;
bool * v2276 = &v2276_store;if(v1112) {
*v2276 = v740;
}
 else {
bool const v1115 = false;
*v2276 = v1115;
}
float const v1121 = *v167;
bool const v1122 = *v2276;
float const v1124 = v1122 ? v1121 : v168;
float v2277_store;
float * v2277 = &v2277_store;*v2277 = v1124;
bool const v1126 = !v1093;
bool const v1127 = *v2276;
bool const v1128 = v1127 && v1126;
if(v1128) {
uint64_t const v1129 = uint64_t(v734);
uint64_t const v1130 = v1103 + v1129;
float * const v1134 = &v1[v1130];
float const v1135 = *v1134;
*v2277 = v1135;
}
float * const v1140 = &(*v2274)[v3];
float const v1141 = *v2277;
*v1140 = v1141;
bool v2278_store;
bool * v2278 = &v2278_store;if(v1112) {
*v2278 = v760;
}
 else {
bool const v1153 = false;
*v2278 = v1153;
}
float const v1159 = *v173;
bool const v1160 = *v2278;
float const v1162 = v1160 ? v1159 : v168;
float v2279_store;
float * v2279 = &v2279_store;*v2279 = v1162;
bool const v1165 = *v2278;
bool const v1166 = v1165 && v1126;
if(v1166) {
uint64_t const v1167 = uint64_t(v759);
uint64_t const v1168 = v1103 + v1167;
float * const v1172 = &v1[v1168];
float const v1173 = *v1172;
*v2279 = v1173;
}
float * const v1178 = &(*v2274)[v79];
float const v1179 = *v2279;
*v1178 = v1179;
bool v2280_store;
bool * v2280 = &v2280_store;if(v1112) {
*v2280 = v780;
}
 else {
bool const v1191 = false;
*v2280 = v1191;
}
float const v1197 = *v179;
bool const v1198 = *v2280;
float const v1200 = v1198 ? v1197 : v168;
float v2281_store;
float * v2281 = &v2281_store;*v2281 = v1200;
bool const v1203 = *v2280;
bool const v1204 = v1203 && v1126;
if(v1204) {
uint64_t const v1205 = uint64_t(v779);
uint64_t const v1206 = v1103 + v1205;
float * const v1210 = &v1[v1206];
float const v1211 = *v1210;
*v2281 = v1211;
}
float * const v1216 = &(*v2274)[v93];
float const v1217 = *v2281;
*v1216 = v1217;
bool v2282_store;
bool * v2282 = &v2282_store;if(v1112) {
*v2282 = v800;
}
 else {
bool const v1229 = false;
*v2282 = v1229;
}
float const v1235 = *v185;
bool const v1236 = *v2282;
float const v1238 = v1236 ? v1235 : v168;
float v2283_store;
float * v2283 = &v2283_store;*v2283 = v1238;
bool const v1241 = *v2282;
bool const v1242 = v1241 && v1126;
if(v1242) {
uint64_t const v1243 = uint64_t(v799);
uint64_t const v1244 = v1103 + v1243;
float * const v1248 = &v1[v1244];
float const v1249 = *v1248;
*v2283 = v1249;
}
float * const v1254 = &(*v2274)[v183];
float const v1255 = *v2283;
*v1254 = v1255;
uint64_t const v1259 = v1056 + v79;
uint64_t const* const v1263 = &v65[v1259];
uint64_t const v1264 = *v1263;
double const v1265 = reinterpret_cast<const double&>(v1264);
uint64_t const v1270 = *v1040;
uint64_t const v1271 = 36;
uint64_t const v1272 = v1270 >> v1271;
uint64_t const v1274 = v1272 & v1072;
uint64_t const v1275 = uint64_t(v1274);
double * const v1279 = &v5[v1275];
double const v1280 = *v1279;
double const v1281 = v1280 * v1265;
float const v1282 = float(v1281);
uint32_t const v1288 = uint32_t(v1270);
uint32_t const v1290 = v1288 & v1043;
uint32_t const v1291 = 16;
uint32_t const v1292 = v1290 & v1291;
bool const v1294 = v1292 != v142;
uint64_t const v1298 = v1095 + v79;
uint64_t const* const v1302 = &v65[v1298];
uint64_t const v1303 = *v1302;
uint64_t const v1304 = uint64_t(v1303);
bool const v1313 = v1282 != v168;
bool v2284_store;
bool * v2284 = &v2284_store;if(v1313) {
*v2284 = v740;
}
 else {
bool const v1316 = false;
*v2284 = v1316;
}
float const v1322 = *v167;
bool const v1323 = *v2284;
float const v1325 = v1323 ? v1322 : v168;
float v2285_store;
float * v2285 = &v2285_store;*v2285 = v1325;
bool const v1327 = !v1294;
bool const v1328 = *v2284;
bool const v1329 = v1328 && v1327;
if(v1329) {
uint64_t const v1330 = uint64_t(v734);
uint64_t const v1331 = v1304 + v1330;
float * const v1335 = &v1[v1331];
float const v1336 = *v1335;
*v2285 = v1336;
}
float * const v1341 = &(*v2275)[v3];
float const v1342 = *v2285;
*v1341 = v1342;
bool v2286_store;
bool * v2286 = &v2286_store;if(v1313) {
*v2286 = v760;
}
 else {
bool const v1354 = false;
*v2286 = v1354;
}
float const v1360 = *v173;
bool const v1361 = *v2286;
float const v1363 = v1361 ? v1360 : v168;
float v2287_store;
float * v2287 = &v2287_store;*v2287 = v1363;
bool const v1366 = *v2286;
bool const v1367 = v1366 && v1327;
if(v1367) {
uint64_t const v1368 = uint64_t(v759);
uint64_t const v1369 = v1304 + v1368;
float * const v1373 = &v1[v1369];
float const v1374 = *v1373;
*v2287 = v1374;
}
float * const v1379 = &(*v2275)[v79];
float const v1380 = *v2287;
*v1379 = v1380;
bool v2288_store;
bool * v2288 = &v2288_store;if(v1313) {
*v2288 = v780;
}
 else {
bool const v1392 = false;
*v2288 = v1392;
}
float const v1398 = *v179;
bool const v1399 = *v2288;
float const v1401 = v1399 ? v1398 : v168;
float v2289_store;
float * v2289 = &v2289_store;*v2289 = v1401;
bool const v1404 = *v2288;
bool const v1405 = v1404 && v1327;
if(v1405) {
uint64_t const v1406 = uint64_t(v779);
uint64_t const v1407 = v1304 + v1406;
float * const v1411 = &v1[v1407];
float const v1412 = *v1411;
*v2289 = v1412;
}
float * const v1417 = &(*v2275)[v93];
float const v1418 = *v2289;
*v1417 = v1418;
bool v2290_store;
bool * v2290 = &v2290_store;if(v1313) {
*v2290 = v800;
}
 else {
bool const v1430 = false;
*v2290 = v1430;
}
float const v1436 = *v185;
bool const v1437 = *v2290;
float const v1439 = v1437 ? v1436 : v168;
float v2291_store;
float * v2291 = &v2291_store;*v2291 = v1439;
bool const v1442 = *v2290;
bool const v1443 = v1442 && v1327;
if(v1443) {
uint64_t const v1444 = uint64_t(v799);
uint64_t const v1445 = v1304 + v1444;
float * const v1449 = &v1[v1445];
float const v1450 = *v1449;
*v2291 = v1450;
}
float * const v1455 = &(*v2275)[v183];
float const v1456 = *v2291;
*v1455 = v1456;
bool const v1458 = v1046 == v2918;
if(v1458) {
float v2292_store;
float * v2292 = &v2292_store;*v2292 = v168;
float const v1467 = *v1140;
float const v1473 = *v1341;
float const v1475 = *v2292;
float const v3165 = fma(v1467, v1473, v1475);
*v2292 = v3165;
float const v1482 = *v1178;
float const v1488 = *v1379;
float const v1490 = *v2292;
float const v3166 = fma(v1482, v1488, v1490);
*v2292 = v3166;
float const v1497 = *v1216;
float const v1503 = *v1417;
float const v1505 = *v2292;
float const v3167 = fma(v1497, v1503, v1505);
*v2292 = v3167;
float const v1512 = *v1254;
float const v1518 = *v1455;
float const v1520 = *v2292;
float const v3168 = fma(v1512, v1518, v1520);
*v2292 = v3168;
float v2293_store;
float * v2293 = &v2293_store;float const v1523 = *v2292;
*v2293 = v1523;
uint32_t const v1524 = 32;
uint32_t v2294_store;
uint32_t * v2294 = &v2294_store;*v2294 = v1291;
while([&]{
uint32_t const v1528 = *v2294;
bool const v1530 = v1528 > v142;
return v1530;
}()) {
float const v1532 = *v2293;
uint32_t const v1533 = *v2294;
float const v1534 = __shfl_xor_sync(0xffffffffu, v1532, v1533);
float const v1536 = v1532 + v1534;
*v2293 = v1536;
uint32_t const v1539 = v1533 / v187;
*v2294 = v1539;
}
float const v1540 = *v2293;
*v2292 = v1540;
uint32_t const v1543 = v2322 % v1524;
bool const v1545 = v1543 == v142;
if(v1545) {
float const v1546 = *v2292;
double const v1547 = double(v1546);
uint32_t const v1549 = v1030 * v1090;
uint32_t const v1552 = v2322 / v1524;
uint32_t const v1553 = v1549 + v1552;
uint64_t const v1554 = uint64_t(v1553);
double * const v1558 = &(*v2247)[v1554];
double const v1559 = *v1558;
double const v1560 = v1559 + v1547;
*v1558 = v1560;
}
}
 else {
uint64_t const v1562 = v1036 + v79;
uint64_t const* const v1566 = &v65[v1562];
uint64_t const v1567 = *v1566;
uint64_t const v1568 = uint64_t(v1567);
bool const v1570 = v1046 == v2727;
float const v1576 = *v167;
float const v1578 = v1570 ? v1576 : v168;
float const v1584 = *v1140;
float const v3169 = fma(v1081, v1584, v1578);
float const v1592 = *v1341;
float const v3170 = fma(v1282, v1592, v3169);
bool const v1596 = v1046 == v187;
float const v1609 = v1584 * v1592;
float const v1610 = v1596 ? v1609 : v3170;
*v167 = v1610;
uint32_t const v1623 = 4;
uint32_t const v1624 = v1044 & v1623;
bool const v1626 = v1624 != v142;
bool const v1628 = v1626 && v740;
if(v1628) {
uint64_t const v1629 = uint64_t(v734);
uint64_t const v1630 = v1568 + v1629;
float * const v1634 = &v1[v1630];
*v1634 = v1610;
}
float const v1642 = *v173;
float const v1644 = v1570 ? v1642 : v168;
float const v1650 = *v1178;
float const v3171 = fma(v1081, v1650, v1644);
float const v1658 = *v1379;
float const v3172 = fma(v1282, v1658, v3171);
float const v1675 = v1650 * v1658;
float const v1676 = v1596 ? v1675 : v3172;
*v173 = v1676;
bool const v1694 = v1626 && v760;
if(v1694) {
uint64_t const v1695 = uint64_t(v759);
uint64_t const v1696 = v1568 + v1695;
float * const v1700 = &v1[v1696];
*v1700 = v1676;
}
float const v1708 = *v179;
float const v1710 = v1570 ? v1708 : v168;
float const v1716 = *v1216;
float const v3173 = fma(v1081, v1716, v1710);
float const v1724 = *v1417;
float const v3174 = fma(v1282, v1724, v3173);
float const v1741 = v1716 * v1724;
float const v1742 = v1596 ? v1741 : v3174;
*v179 = v1742;
bool const v1760 = v1626 && v780;
if(v1760) {
uint64_t const v1761 = uint64_t(v779);
uint64_t const v1762 = v1568 + v1761;
float * const v1766 = &v1[v1762];
*v1766 = v1742;
}
float const v1774 = *v185;
float const v1776 = v1570 ? v1774 : v168;
float const v1782 = *v1254;
float const v3175 = fma(v1081, v1782, v1776);
float const v1790 = *v1455;
float const v3176 = fma(v1282, v1790, v3175);
float const v1807 = v1782 * v1790;
float const v1808 = v1596 ? v1807 : v3176;
*v185 = v1808;
bool const v1826 = v1626 && v800;
if(v1826) {
uint64_t const v1827 = uint64_t(v799);
uint64_t const v1828 = v1568 + v1827;
float * const v1832 = &v1[v1828];
*v1832 = v1808;
}
}
}
}
bool const v1833 = *v2251;
bool const v1834 = true;
bool v2296_store;
bool * v2296 = &v2296_store;if(v1833) {
*v2296 = v1834;
}
 else {
uint64_t const v1839 = 5;
uint64_t const* const v1841 = &v65[v1839];
uint64_t const v1842 = *v1841;
uint64_t const v1843 = 0;
bool const v1844 = v1842 != v1843;
*v2296 = v1844;
}
bool const v1845 = *v2296;
if(v1845) {
bool const v1846 = *v2251;
if(v1846) {
__syncthreads();
uint32_t const v2630 = threadIdx.x;
uint32_t const v2867 = 1;
uint64_t const v1850 = 3;
uint64_t const* const v1852 = &v65[v1850];
uint64_t const v1853 = *v1852;
uint32_t const v1854 = uint32_t(v1853);
bool const v1855 = v2630 < v1854;
if(v1855) {
double v2297_store;
double * v2297 = &v2297_store;*v2297 = v87;
uint32_t const v1860 = 8;
for(uint32_t v1862 = v142; v1862 < v1860; v1862 += v2867) {
uint32_t const v1866 = v2630 * v1860;
uint32_t const v1867 = v1866 + v1862;
uint64_t const v1868 = uint64_t(v1867);
double * const v1872 = &(*v2247)[v1868];
double const v1873 = *v1872;
double const v1874 = *v2297;
double const v1875 = v1874 + v1873;
*v2297 = v1875;
}
uint32_t const v1878 = v2630 * v153;
uint32_t const v1880 = v1878 + v151;
uint64_t const v1881 = uint64_t(v1880);
double * const v1885 = &v13[v1881];
double const v1886 = *v2297;
*v1885 = v1886;
}
}
__threadfence();
__syncthreads();
uint32_t const v2663 = threadIdx.x;
uint32_t const v2882 = 1;
bool const v1889 = v2663 == v142;
if(v1889) {
uint32_t const* const v1894 = &v17[v3];
uint32_t const v2903 = [&]{
uint32_t result;
result = atomicAdd(const_cast<uint32_t*>(v1894), v2882);
return result;
}();uint32_t * const v1901 = &(*v2249)[v3];
*v1901 = v2903;
}
__threadfence();
__syncthreads();
uint32_t * const v1906 = &(*v2249)[v3];
uint32_t const v1907 = *v1906;
uint32_t const v1910 = v153 - v2882;
bool const v1911 = v1907 == v1910;
if(v1911) {
bool const v1912 = *v2251;
if(v1912) {
uint32_t const v1914 = 32;
uint32_t const v1915 = v2663 / v1914;
uint64_t const v1918 = 3;
uint64_t const* const v1920 = &v65[v1918];
uint64_t const v1921 = *v1920;
uint32_t const v1922 = uint32_t(v1921);
uint32_t const v1923 = 8;
for(uint32_t v1924 = v1915; v1924 < v1922; v1924 += v1923) {
uint64_t const v1926 = uint64_t(v1924);
uint64_t const v1927 = 6;
uint64_t const v1928 = v1926 * v1927;
uint64_t const v1929 = 11;
uint64_t const v1930 = v1929 + v1928;
uint64_t const* const v1934 = &v65[v1930];
uint64_t const v1935 = *v1934;
uint32_t const v1936 = uint32_t(v1935);
uint32_t const v1937 = 255;
uint32_t const v1938 = v1936 & v1937;
uint32_t const v1939 = 3;
uint32_t const v1940 = v1938 & v1939;
bool const v1942 = v1940 == v1939;
if(v1942) {
uint32_t const v1944 = v1924 * v153;
uint32_t const v1946 = v1944 + v153;
double v2300_store;
double * v2300 = &v2300_store;*v2300 = v87;
uint32_t const v1952 = v2663 % v1914;
uint32_t const v1953 = v1944 + v1952;
for(uint32_t v1955 = v1953; v1955 < v1946; v1955 += v1914) {
uint64_t const v1957 = uint64_t(v1955);
double * const v1961 = &v13[v1957];
double const v1962 = *v1961;
double const v1963 = *v2300;
double const v1964 = v1963 + v1962;
*v2300 = v1964;
}
double v2302_store;
double * v2302 = &v2302_store;double const v1966 = *v2300;
*v2302 = v1966;
uint32_t const v1968 = 2;
uint32_t const v3144 = 16;
uint32_t v2303_store;
uint32_t * v2303 = &v2303_store;*v2303 = v3144;
while([&]{
uint32_t const v1971 = *v2303;
bool const v1973 = v1971 > v142;
return v1973;
}()) {
double const v1975 = *v2302;
uint32_t const v1976 = *v2303;
double const v1977 = __shfl_xor_sync(0xffffffffu, v1975, v1976);
double const v1979 = v1975 + v1977;
*v2302 = v1979;
uint32_t const v1982 = v1976 / v1968;
*v2303 = v1982;
}
bool const v1987 = v1952 == v142;
if(v1987) {
uint64_t const v1989 = v1930 + v79;
uint64_t const* const v1993 = &v65[v1989];
uint64_t const v1994 = *v1993;
uint64_t const v1995 = uint64_t(v1994);
double * const v1999 = &v5[v1995];
double const v2000 = *v2302;
*v1999 = v2000;
}
}
}
__syncthreads();
}
if(v1889) {
uint32_t const* const v2008 = &v17[v3];
uint32_t const v2011 = v142 - v153;
uint32_t const v2904 = [&]{
uint32_t result;
result = atomicAdd(const_cast<uint32_t*>(v2008), v2011);
return result;
}();uint64_t const v2015 = 3;
uint64_t const* const v2017 = &v65[v2015];
uint64_t const v2018 = *v2017;
uint64_t const v2019 = uint64_t(v2018);
uint64_t const v2020 = 6;
uint64_t const v2021 = v2019 * v2020;
uint64_t const v2022 = 11;
uint64_t const v2023 = v2022 + v2021;
uint64_t v2305_store;
uint64_t * v2305 = &v2305_store;*v2305 = v2023;
uint64_t const v2027 = 5;
uint64_t const* const v2029 = &v65[v2027];
uint64_t const v2030 = *v2029;
uint64_t const v2031 = uint64_t(v2030);
uint64_t const v2033 = v2031 * v93;
uint64_t const v2034 = *v2305;
uint64_t const v2035 = v2034 + v2033;
uint32_t v2306_store;
uint32_t * v2306 = &v2306_store;*v2306 = v142;
while([&]{
uint64_t const v2039 = *v2305;
bool const v2040 = v2039 < v2035;
uint32_t const v2041 = *v2306;
bool const v2043 = v2041 == v142;
bool const v2044 = v2040 && v2043;
return v2044;
}()) {
uint64_t const v2048 = *v2305;
uint64_t const* const v2050 = &v65[v2048];
uint64_t const v2051 = *v2050;
uint64_t const v2054 = v2048 + v79;
uint64_t const* const v2058 = &v65[v2054];
uint64_t const v2059 = *v2058;
uint32_t const v2060 = uint32_t(v2051);
uint32_t const v2061 = 255;
uint32_t const v2062 = v2060 & v2061;
uint64_t const v2063 = 36;
uint64_t const v2064 = v2051 >> v2063;
uint64_t const v2065 = 268435455;
uint64_t const v2066 = v2064 & v2065;
uint64_t const v2067 = uint64_t(v2066);
double * const v2071 = &v5[v2067];
double const v2072 = *v2071;
uint32_t const v2073 = 9;
bool const v2074 = v2062 < v2073;
if(v2074) {
uint64_t const v2075 = uint64_t(v2059);
double * const v2079 = &v5[v2075];
double const v2080 = *v2079;
double v2308_store;
double * v2308 = &v2308_store;*v2308 = v87;
bool const v2085 = v2062 == v142;
if(v2085) {
double const v2086 = v2072 + v2080;
*v2308 = v2086;
}
 else {
bool const v2088 = v2062 == v2882;
if(v2088) {
double const v2089 = v2072 - v2080;
*v2308 = v2089;
}
 else {
uint32_t const v2090 = 2;
bool const v2091 = v2062 == v2090;
if(v2091) {
double const v2092 = v2072 * v2080;
*v2308 = v2092;
}
 else {
uint32_t const v2093 = 3;
bool const v2094 = v2062 == v2093;
if(v2094) {
bool const v2096 = v2080 != v87;
if(v2096) {
double const v2097 = v2072 / v2080;
*v2308 = v2097;
}
}
 else {
uint32_t const v2098 = 4;
bool const v2099 = v2062 == v2098;
if(v2099) {
double const v2100 = hypot(v2072, v2080);
*v2308 = v2100;
}
 else {
uint32_t const v2101 = 5;
bool const v2102 = v2062 == v2101;
if(v2102) {
double const v2103 = fabs(v2072);
double const v2104 = fabs(v2080);
bool const v2105 = v2103 > v2104;
if(v2105) {
*v2308 = v2072;
}
}
 else {
uint32_t const v2106 = 6;
bool const v2107 = v2062 == v2106;
if(v2107) {
double const v2108 = fabs(v2072);
double const v2109 = fabs(v2080);
double const v2110 = max(v2108, v2109);
*v2308 = v2110;
}
 else {
uint32_t const v2111 = 7;
bool const v2112 = v2062 == v2111;
if(v2112) {
double const v2113 = fabs(v2072);
double const v2114 = sqrt(v2113);*v2308 = v2114;
}
 else {
bool const v2116 = v2080 != v87;
if(v2116) {
*v2308 = v2072;
}
}
}
}
}
}
}
}
}
uint64_t const v2117 = 8;
uint64_t const v2118 = v2051 >> v2117;
uint64_t const v2120 = v2118 & v2065;
uint64_t const v2121 = uint64_t(v2120);
double * const v2125 = &v5[v2121];
double const v2126 = *v2308;
*v2125 = v2126;
}
 else {
bool const v2128 = v2062 == v2073;
if(v2128) {
double const v2129 = reinterpret_cast<const double&>(v2059);
double const v2130 = v2072 * v2129;
uint64_t const v2131 = 8;
uint64_t const v2132 = v2051 >> v2131;
uint64_t const v2134 = v2132 & v2065;
uint64_t const v2135 = uint64_t(v2134);
double * const v2139 = &v5[v2135];
*v2139 = v2130;
}
 else {
uint32_t const v2140 = 12;
bool const v2141 = v2062 == v2140;
if(v2141) {
double const v2142 = sqrt(v2072);double * const v2147 = &v9[v79];
double const v2148 = *v2147;
uint64_t const v2149 = uint64_t(v2148);
uint64_t const v2150 = 64;
uint64_t const v2151 = v2149 % v2150;
uint64_t const v2153 = v2027 + v2151;
double * const v2157 = &v9[v2153];
*v2157 = v2142;
double const v2158 = 1;
double const v2159 = v2148 + v2158;
*v2147 = v2159;
uint32_t v2309_store;
uint32_t * v2309 = &v2309_store;*v2309 = v142;
double * const v2172 = &v9[v93];
double const v2173 = *v2172;
bool const v2174 = v2142 <= v2173;
if(v2174) {
*v2309 = v2882;
}
 else {
double * const v2180 = &v9[v2015];
double const v2181 = *v2180;
bool const v2182 = v2142 > v2181;
bool v2310_store;
bool * v2310 = &v2310_store;if(v2182) {
*v2310 = v1834;
}
 else {
uint64_t const v2186 = reinterpret_cast<const uint64_t&>(v2142);
uint64_t const v2187 = 9223372036854775807;
uint64_t const v2188 = v2186 & v2187;
uint64_t const v2189 = 9218868437227405312;
bool const v2190 = v2188 > v2189;
*v2310 = v2190;
}
bool const v2191 = *v2310;
if(v2191) {
uint32_t const v2192 = 2;
*v2309 = v2192;
}
 else {
uint64_t const v2197 = 4;
double * const v2199 = &v9[v2197];
double const v2200 = *v2199;
bool const v2201 = v2159 >= v2200;
if(v2201) {
uint32_t const v2202 = 3;
*v2309 = v2202;
}
}
}
uint32_t const v2203 = *v2309;
*v2306 = v2203;
}
 else {
uint64_t const v2204 = reinterpret_cast<const uint64_t&>(v2072);
uint64_t const v2205 = 9223372036854775807;
uint64_t const v2206 = v2204 & v2205;
uint64_t const v2207 = 9218868437227405312;
bool const v2208 = v2206 >= v2207;
if(v2208) {
uint32_t const v2209 = 2;
*v2306 = v2209;
}
 else {
uint32_t const v2210 = 10;
bool const v2211 = v2062 == v2210;
bool const v2213 = v2072 == v87;
bool const v2215 = v2072 < v87;
bool const v2216 = v2211 ? v2213 : v2215;
if(v2216) {
uint32_t const v2217 = uint32_t(v2059);
*v2306 = v2217;
}
}
}
}
}
uint64_t const v2218 = *v2305;
uint64_t const v2220 = v2218 + v93;
*v2305 = v2220;
}
uint32_t const v2221 = *v2306;
double const v2222 = double(v2221);
*v85 = v2222;
}
}
}
}
return;
}
