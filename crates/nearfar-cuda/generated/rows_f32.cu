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
extern "C" __global__ void __launch_bounds__(256) rows_f32(float * const v1, double * const v5, double * const v9, double * const v13, uint32_t const* const __restrict__ v17, float const* const __restrict__ v21, float const* const __restrict__ v25, uint64_t const* const __restrict__ v29, float const* const __restrict__ v33, uint32_t const* const __restrict__ v37, float const* const __restrict__ v41, uint32_t const* const __restrict__ v45, uint16_t const* const __restrict__ v49, uint16_t const* const __restrict__ v53, uint32_t const* const __restrict__ v57, uint32_t const* const __restrict__ v61, __grid_constant__ Program const program) {
uint64_t const* const v65 = program.words;
__shared__ __align__(8) char v1892[7172];
bool inv_return_flag_v1896_store = true;
bool * inv_return_flag_v1896 = &inv_return_flag_v1896_store;uint64_t const v3 = 0;
array<double, 384> * const v1895 = reinterpret_cast<array<double, 384> *>(&v1892[0]);
array<float, 1024> * const v1894 = reinterpret_cast<array<float, 1024> *>(&v1892[3072]);
array<uint32_t, 1> * const v1893 = reinterpret_cast<array<uint32_t, 1> *>(&v1892[7168]);
uint64_t const v79 = 1;
double * const v85 = &v9[v3];
double const v86 = *v85;
double const v87 = 0;
bool const v88 = v86 != v87;
if(v88) {
bool const v89 = false;
*inv_return_flag_v1896 = v89;
}
bool const v90 = *inv_return_flag_v1896;
if(v90) {
uint64_t const v93 = 2;
uint64_t const* const v95 = &v65[v93];
uint64_t const v96 = *v95;
uint64_t const v97 = uint64_t(v96);
double * const v101 = &v5[v97];
double const v102 = *v101;
bool const v104 = v102 != v87;
bool v1897_store;
bool * v1897 = &v1897_store;if(v104) {
uint64_t const v107 = 4;
uint64_t const* const v109 = &v65[v107];
uint64_t const v110 = *v109;
uint64_t const v111 = 0;
bool const v112 = v110 != v111;
*v1897 = v112;
}
 else {
bool const v114 = false;
*v1897 = v114;
}
bool const v115 = *v1897;
if(v115) {
uint32_t const v1952 = threadIdx.x;
uint32_t const v2349 = 256;
uint64_t const v119 = 3;
uint64_t const* const v121 = &v65[v119];
uint64_t const v122 = *v121;
uint32_t const v123 = uint32_t(v122);
uint32_t const v124 = 8;
uint32_t const v125 = v123 * v124;
for(uint32_t v127 = v1952; v127 < v125; v127 += v2349) {
uint64_t const v129 = uint64_t(v127);
double * const v133 = &(*v1895)[v129];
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
array<float, 4> v1900_store = {};
array<float, 4> * v1900 = &v1900_store;uint64_t const v161 = 4;
float * const v167 = &(*v1900)[v3];
float const v168 = 0;
*v167 = v168;
float * const v173 = &(*v1900)[v79];
*v173 = v168;
float * const v179 = &(*v1900)[v93];
*v179 = v168;
uint64_t const v183 = 3;
float * const v185 = &(*v1900)[v183];
*v185 = v168;
uint64_t const v189 = 8;
uint64_t const* const v191 = &v65[v189];
uint64_t const v192 = *v191;
uint32_t const v193 = uint32_t(v192);
uint32_t const v194 = 1;
uint32_t const v195 = v194 << v193;
uint32_t const v1963 = threadIdx.x;
uint32_t const v2354 = 256;
uint32_t const v198 = v195 - v194;
uint32_t const v199 = v1963 & v198;
uint32_t const v201 = v2354 >> v193;
for(uint32_t v202 = v155; v202 < v158; v202 += v201) {
uint32_t const v205 = v1963 >> v193;
uint32_t const v206 = v202 + v205;
float v1902_store;
float * v1902 = &v1902_store;*v1902 = v168;
bool const v210 = v206 < v158;
if(v210) {
uint64_t const v211 = uint64_t(v206);
uint32_t const* const v215 = &v37[v211];
uint32_t const v216 = *v215;
uint32_t const v217 = v216 + v199;
uint64_t const v220 = v211 + v79;
uint32_t const* const v224 = &v37[v220];
uint32_t const v225 = *v224;
for(uint32_t v226 = v217; v226 < v225; v226 += v195) {
uint64_t const v228 = uint64_t(v226);
float const* const v232 = &v41[v228];
float const v233 = *v232;
uint32_t const* const v238 = &v45[v228];
uint32_t const v239 = *v238;
uint64_t const v240 = uint64_t(v239);
float const* const v244 = &v21[v240];
float const v245 = *v244;
float const v247 = *v1902;
float const v2767 = fma(v233, v245, v247);
*v1902 = v2767;
}
}
float v1904_store;
float * v1904 = &v1904_store;float const v250 = *v1902;
*v1904 = v250;
uint32_t const v251 = 2;
uint32_t const v252 = v195 / v251;
uint32_t v1905_store;
uint32_t * v1905 = &v1905_store;*v1905 = v252;
while([&]{
uint32_t const v254 = *v1905;
bool const v256 = v254 > v142;
return v256;
}()) {
float const v258 = *v1904;
uint32_t const v259 = *v1905;
float const v260 = __shfl_xor_sync(0xffffffffu, v258, v259);
float const v262 = v258 + v260;
*v1904 = v262;
uint32_t const v265 = v259 / v251;
*v1905 = v265;
}
float const v266 = *v1904;
*v1902 = v266;
bool const v269 = v199 == v142;
bool const v270 = v210 && v269;
if(v270) {
uint32_t const v271 = v206 - v155;
uint64_t const v272 = uint64_t(v271);
float * const v276 = &(*v1894)[v272];
float const v277 = *v1902;
*v276 = v277;
}
}
__syncthreads();
uint64_t const v280 = 10;
uint64_t const* const v282 = &v65[v280];
uint64_t const v283 = *v282;
uint64_t const v284 = 0;
bool const v285 = v283 != v284;
if(v285) {
uint32_t const v286 = v155 / v150;
uint64_t const v287 = uint64_t(v286);
uint32_t const* const v291 = &v57[v287];
uint32_t const v292 = *v291;
uint32_t const v294 = 32;
uint32_t const v295 = v1963 / v294;
uint32_t const v296 = v292 + v295;
uint64_t const v298 = v287 + v79;
uint32_t const* const v302 = &v57[v298];
uint32_t const v303 = *v302;
uint32_t const v304 = 8;
for(uint32_t v305 = v296; v305 < v303; v305 += v304) {
uint64_t const v307 = uint64_t(v305);
uint64_t const v309 = v93 * v307;
uint32_t const* const v313 = &v61[v309];
uint32_t const v314 = *v313;
uint64_t const v316 = v309 + v93;
uint32_t const* const v320 = &v61[v316];
uint32_t const v321 = *v320;
float v1908_store;
float * v1908 = &v1908_store;*v1908 = v168;
uint32_t const v327 = v1963 % v294;
uint32_t const v328 = v314 + v327;
for(uint32_t v330 = v328; v330 < v321; v330 += v294) {
uint64_t const v332 = uint64_t(v330);
float const* const v336 = &v25[v332];
float const v337 = *v336;
float const v338 = *v1908;
float const v339 = v338 + v337;
*v1908 = v339;
}
float v1910_store;
float * v1910 = &v1910_store;float const v341 = *v1908;
*v1910 = v341;
uint32_t const v343 = 2;
uint32_t const v2580 = 16;
uint32_t v1911_store;
uint32_t * v1911 = &v1911_store;*v1911 = v2580;
while([&]{
uint32_t const v346 = *v1911;
bool const v348 = v346 > v142;
return v348;
}()) {
float const v350 = *v1910;
uint32_t const v351 = *v1911;
float const v352 = __shfl_xor_sync(0xffffffffu, v350, v351);
float const v354 = v350 + v352;
*v1910 = v354;
uint32_t const v357 = v351 / v343;
*v1911 = v357;
}
bool const v362 = v327 == v142;
if(v362) {
uint64_t const v364 = v309 + v79;
uint32_t const* const v368 = &v61[v364];
uint32_t const v369 = *v368;
uint32_t const v370 = v369 - v155;
uint64_t const v371 = uint64_t(v370);
float * const v375 = &(*v1894)[v371];
float const v376 = *v375;
float const v377 = *v1910;
float const v378 = v376 + v377;
*v375 = v378;
}
}
__syncthreads();
}
uint32_t const v380 = v155 + v1963;
bool const v386 = v380 < v158;
if(v386) {
uint32_t const v387 = v380 - v155;
uint64_t const v388 = uint64_t(v387);
float * const v392 = &(*v1894)[v388];
float const v393 = *v392;
*v167 = v393;
}
uint32_t const v405 = v380 + v2354;
bool const v406 = v405 < v158;
if(v406) {
uint32_t const v407 = v405 - v155;
uint64_t const v408 = uint64_t(v407);
float * const v412 = &(*v1894)[v408];
float const v413 = *v412;
*v173 = v413;
}
uint32_t const v2548 = 2;
uint32_t const v2547 = 512;
uint32_t const v425 = v380 + v2547;
bool const v426 = v425 < v158;
if(v426) {
uint32_t const v427 = v425 - v155;
uint64_t const v428 = uint64_t(v427);
float * const v432 = &(*v1894)[v428];
float const v433 = *v432;
*v179 = v433;
}
uint32_t const v2543 = 3;
uint32_t const v2542 = 768;
uint32_t const v445 = v380 + v2542;
bool const v446 = v445 < v158;
if(v446) {
uint32_t const v447 = v445 - v155;
uint64_t const v448 = uint64_t(v447);
float * const v452 = &(*v1894)[v448];
float const v453 = *v452;
*v185 = v453;
}
__syncthreads();
uint64_t const v461 = 6;
uint64_t const* const v463 = &v65[v461];
uint64_t const v464 = *v463;
uint32_t const v465 = uint32_t(v464);
uint64_t const v468 = 7;
uint64_t const* const v470 = &v65[v468];
uint64_t const v471 = *v470;
uint64_t const v472 = uint64_t(v471);
for(uint64_t v475 = v3; v475 < v472; v475 += v79) {
uint64_t const v478 = v93 * v475;
uint64_t const* const v482 = &v29[v478];
uint64_t const v483 = *v482;
uint32_t const v484 = uint32_t(v483);
uint64_t const v488 = v478 + v79;
uint64_t const* const v492 = &v29[v488];
uint64_t const v493 = *v492;
uint64_t const v494 = uint64_t(v493);
uint32_t const v502 = v380 + v484;
bool const v504 = v502 < v465;
bool const v505 = v386 && v504;
uint64_t const v506 = uint64_t(v380);
uint64_t const v507 = v494 + v506;
uint64_t const v509 = v505 ? v507 : v3;
float const* const v513 = &v33[v509];
float const v514 = *v513;
uint32_t const v516 = v505 ? v502 : v142;
uint64_t const v517 = uint64_t(v516);
float const* const v521 = &v21[v517];
float const v522 = *v521;
uint32_t const v523 = reinterpret_cast<const uint32_t&>(v514);
uint32_t const v524 = 2147483648;
bool const v525 = v523 == v524;
float const v527 = v525 ? v168 : v522;
float const v528 = v514 * v527;
float const v530 = v505 ? v528 : v168;
float const v536 = *v167;
float const v537 = v536 + v530;
*v167 = v537;
uint32_t const v545 = v405 + v484;
bool const v547 = v545 < v465;
bool const v548 = v406 && v547;
uint64_t const v549 = uint64_t(v405);
uint64_t const v550 = v494 + v549;
uint64_t const v552 = v548 ? v550 : v3;
float const* const v556 = &v33[v552];
float const v557 = *v556;
uint32_t const v559 = v548 ? v545 : v142;
uint64_t const v560 = uint64_t(v559);
float const* const v564 = &v21[v560];
float const v565 = *v564;
uint32_t const v566 = reinterpret_cast<const uint32_t&>(v557);
bool const v568 = v566 == v524;
float const v570 = v568 ? v168 : v565;
float const v571 = v557 * v570;
float const v573 = v548 ? v571 : v168;
float const v579 = *v173;
float const v580 = v579 + v573;
*v173 = v580;
uint32_t const v588 = v425 + v484;
bool const v590 = v588 < v465;
bool const v591 = v426 && v590;
uint64_t const v592 = uint64_t(v425);
uint64_t const v593 = v494 + v592;
uint64_t const v595 = v591 ? v593 : v3;
float const* const v599 = &v33[v595];
float const v600 = *v599;
uint32_t const v602 = v591 ? v588 : v142;
uint64_t const v603 = uint64_t(v602);
float const* const v607 = &v21[v603];
float const v608 = *v607;
uint32_t const v609 = reinterpret_cast<const uint32_t&>(v600);
bool const v611 = v609 == v524;
float const v613 = v611 ? v168 : v608;
float const v614 = v600 * v613;
float const v616 = v591 ? v614 : v168;
float const v622 = *v179;
float const v623 = v622 + v616;
*v179 = v623;
uint32_t const v631 = v445 + v484;
bool const v633 = v631 < v465;
bool const v634 = v446 && v633;
uint64_t const v635 = uint64_t(v445);
uint64_t const v636 = v494 + v635;
uint64_t const v638 = v634 ? v636 : v3;
float const* const v642 = &v33[v638];
float const v643 = *v642;
uint32_t const v645 = v634 ? v631 : v142;
uint64_t const v646 = uint64_t(v645);
float const* const v650 = &v21[v646];
float const v651 = *v650;
uint32_t const v652 = reinterpret_cast<const uint32_t&>(v643);
bool const v654 = v652 == v524;
float const v656 = v654 ? v168 : v651;
float const v657 = v643 * v656;
float const v659 = v634 ? v657 : v168;
float const v665 = *v185;
float const v666 = v665 + v659;
*v185 = v666;
}
uint64_t const* const v671 = &v65[v183];
uint64_t const v672 = *v671;
uint32_t const v673 = uint32_t(v672);
for(uint32_t v676 = v142; v676 < v673; v676 += v194) {
uint64_t const v678 = uint64_t(v676);
uint64_t const v680 = v678 * v461;
uint64_t const v681 = 11;
uint64_t const v682 = v681 + v680;
uint64_t const* const v686 = &v65[v682];
uint64_t const v687 = *v686;
uint32_t const v688 = uint32_t(v687);
uint32_t const v689 = 255;
uint32_t const v690 = v688 & v689;
uint32_t const v692 = v690 & v2543;
array<float, 4> v1915_store = {};
array<float, 4> * v1915 = &v1915_store;array<float, 4> v1916_store = {};
array<float, 4> * v1916 = &v1916_store;uint64_t const v702 = v682 + v161;
uint64_t const* const v708 = &v65[v702];
uint64_t const v709 = *v708;
double const v710 = reinterpret_cast<const double&>(v709);
uint64_t const v715 = *v686;
uint64_t const v716 = 8;
uint64_t const v717 = v715 >> v716;
uint64_t const v718 = 268435455;
uint64_t const v719 = v717 & v718;
uint64_t const v720 = uint64_t(v719);
double * const v724 = &v5[v720];
double const v725 = *v724;
double const v726 = v725 * v710;
float const v727 = float(v726);
uint32_t const v733 = uint32_t(v715);
uint32_t const v735 = v733 & v689;
uint32_t const v736 = 8;
uint32_t const v737 = v735 & v736;
bool const v739 = v737 != v142;
uint64_t const v741 = v682 + v93;
uint64_t const* const v747 = &v65[v741];
uint64_t const v748 = *v747;
uint64_t const v749 = uint64_t(v748);
bool const v758 = v727 != v168;
bool v1917_store;
bool * v1917 = &v1917_store;if(v758) {
*v1917 = v386;
}
 else {
bool const v761 = false;
*v1917 = v761;
}
float const v767 = *v167;
bool const v768 = *v1917;
float const v770 = v768 ? v767 : v168;
float v1918_store;
float * v1918 = &v1918_store;*v1918 = v770;
bool const v772 = !v739;
bool const v773 = *v1917;
bool const v774 = v773 && v772;
if(v774) {
uint64_t const v775 = uint64_t(v380);
uint64_t const v776 = v749 + v775;
float * const v780 = &v1[v776];
float const v781 = *v780;
*v1918 = v781;
}
float * const v786 = &(*v1915)[v3];
float const v787 = *v1918;
*v786 = v787;
bool v1919_store;
bool * v1919 = &v1919_store;if(v758) {
*v1919 = v406;
}
 else {
bool const v799 = false;
*v1919 = v799;
}
float const v805 = *v173;
bool const v806 = *v1919;
float const v808 = v806 ? v805 : v168;
float v1920_store;
float * v1920 = &v1920_store;*v1920 = v808;
bool const v811 = *v1919;
bool const v812 = v811 && v772;
if(v812) {
uint64_t const v813 = uint64_t(v405);
uint64_t const v814 = v749 + v813;
float * const v818 = &v1[v814];
float const v819 = *v818;
*v1920 = v819;
}
float * const v824 = &(*v1915)[v79];
float const v825 = *v1920;
*v824 = v825;
bool v1921_store;
bool * v1921 = &v1921_store;if(v758) {
*v1921 = v426;
}
 else {
bool const v837 = false;
*v1921 = v837;
}
float const v843 = *v179;
bool const v844 = *v1921;
float const v846 = v844 ? v843 : v168;
float v1922_store;
float * v1922 = &v1922_store;*v1922 = v846;
bool const v849 = *v1921;
bool const v850 = v849 && v772;
if(v850) {
uint64_t const v851 = uint64_t(v425);
uint64_t const v852 = v749 + v851;
float * const v856 = &v1[v852];
float const v857 = *v856;
*v1922 = v857;
}
float * const v862 = &(*v1915)[v93];
float const v863 = *v1922;
*v862 = v863;
bool v1923_store;
bool * v1923 = &v1923_store;if(v758) {
*v1923 = v446;
}
 else {
bool const v875 = false;
*v1923 = v875;
}
float const v881 = *v185;
bool const v882 = *v1923;
float const v884 = v882 ? v881 : v168;
float v1924_store;
float * v1924 = &v1924_store;*v1924 = v884;
bool const v887 = *v1923;
bool const v888 = v887 && v772;
if(v888) {
uint64_t const v889 = uint64_t(v445);
uint64_t const v890 = v749 + v889;
float * const v894 = &v1[v890];
float const v895 = *v894;
*v1924 = v895;
}
float * const v900 = &(*v1915)[v183];
float const v901 = *v1924;
*v900 = v901;
uint64_t const v905 = v702 + v79;
uint64_t const* const v909 = &v65[v905];
uint64_t const v910 = *v909;
double const v911 = reinterpret_cast<const double&>(v910);
uint64_t const v916 = *v686;
uint64_t const v917 = 36;
uint64_t const v918 = v916 >> v917;
uint64_t const v920 = v918 & v718;
uint64_t const v921 = uint64_t(v920);
double * const v925 = &v5[v921];
double const v926 = *v925;
double const v927 = v926 * v911;
float const v928 = float(v927);
uint32_t const v934 = uint32_t(v916);
uint32_t const v936 = v934 & v689;
uint32_t const v937 = 16;
uint32_t const v938 = v936 & v937;
bool const v940 = v938 != v142;
uint64_t const v944 = v741 + v79;
uint64_t const* const v948 = &v65[v944];
uint64_t const v949 = *v948;
uint64_t const v950 = uint64_t(v949);
bool const v959 = v928 != v168;
bool v1925_store;
bool * v1925 = &v1925_store;if(v959) {
*v1925 = v386;
}
 else {
bool const v962 = false;
*v1925 = v962;
}
float const v968 = *v167;
bool const v969 = *v1925;
float const v971 = v969 ? v968 : v168;
float v1926_store;
float * v1926 = &v1926_store;*v1926 = v971;
bool const v973 = !v940;
bool const v974 = *v1925;
bool const v975 = v974 && v973;
if(v975) {
uint64_t const v976 = uint64_t(v380);
uint64_t const v977 = v950 + v976;
float * const v981 = &v1[v977];
float const v982 = *v981;
*v1926 = v982;
}
float * const v987 = &(*v1916)[v3];
float const v988 = *v1926;
*v987 = v988;
bool v1927_store;
bool * v1927 = &v1927_store;if(v959) {
*v1927 = v406;
}
 else {
bool const v1000 = false;
*v1927 = v1000;
}
float const v1006 = *v173;
bool const v1007 = *v1927;
float const v1009 = v1007 ? v1006 : v168;
float v1928_store;
float * v1928 = &v1928_store;*v1928 = v1009;
bool const v1012 = *v1927;
bool const v1013 = v1012 && v973;
if(v1013) {
uint64_t const v1014 = uint64_t(v405);
uint64_t const v1015 = v950 + v1014;
float * const v1019 = &v1[v1015];
float const v1020 = *v1019;
*v1928 = v1020;
}
float * const v1025 = &(*v1916)[v79];
float const v1026 = *v1928;
*v1025 = v1026;
bool v1929_store;
bool * v1929 = &v1929_store;if(v959) {
*v1929 = v426;
}
 else {
bool const v1038 = false;
*v1929 = v1038;
}
float const v1044 = *v179;
bool const v1045 = *v1929;
float const v1047 = v1045 ? v1044 : v168;
float v1930_store;
float * v1930 = &v1930_store;*v1930 = v1047;
bool const v1050 = *v1929;
bool const v1051 = v1050 && v973;
if(v1051) {
uint64_t const v1052 = uint64_t(v425);
uint64_t const v1053 = v950 + v1052;
float * const v1057 = &v1[v1053];
float const v1058 = *v1057;
*v1930 = v1058;
}
float * const v1063 = &(*v1916)[v93];
float const v1064 = *v1930;
*v1063 = v1064;
bool v1931_store;
bool * v1931 = &v1931_store;if(v959) {
*v1931 = v446;
}
 else {
bool const v1076 = false;
*v1931 = v1076;
}
float const v1082 = *v185;
bool const v1083 = *v1931;
float const v1085 = v1083 ? v1082 : v168;
float v1932_store;
float * v1932 = &v1932_store;*v1932 = v1085;
bool const v1088 = *v1931;
bool const v1089 = v1088 && v973;
if(v1089) {
uint64_t const v1090 = uint64_t(v445);
uint64_t const v1091 = v950 + v1090;
float * const v1095 = &v1[v1091];
float const v1096 = *v1095;
*v1932 = v1096;
}
float * const v1101 = &(*v1916)[v183];
float const v1102 = *v1932;
*v1101 = v1102;
bool const v1104 = v692 == v2543;
if(v1104) {
float v1933_store;
float * v1933 = &v1933_store;*v1933 = v168;
float const v1113 = *v786;
float const v1119 = *v987;
float const v1121 = *v1933;
float const v2768 = fma(v1113, v1119, v1121);
*v1933 = v2768;
float const v1128 = *v824;
float const v1134 = *v1025;
float const v1136 = *v1933;
float const v2769 = fma(v1128, v1134, v1136);
*v1933 = v2769;
float const v1143 = *v862;
float const v1149 = *v1063;
float const v1151 = *v1933;
float const v2770 = fma(v1143, v1149, v1151);
*v1933 = v2770;
float const v1158 = *v900;
float const v1164 = *v1101;
float const v1166 = *v1933;
float const v2771 = fma(v1158, v1164, v1166);
*v1933 = v2771;
float v1934_store;
float * v1934 = &v1934_store;float const v1169 = *v1933;
*v1934 = v1169;
uint32_t const v1170 = 32;
uint32_t v1935_store;
uint32_t * v1935 = &v1935_store;*v1935 = v937;
while([&]{
uint32_t const v1174 = *v1935;
bool const v1176 = v1174 > v142;
return v1176;
}()) {
float const v1178 = *v1934;
uint32_t const v1179 = *v1935;
float const v1180 = __shfl_xor_sync(0xffffffffu, v1178, v1179);
float const v1182 = v1178 + v1180;
*v1934 = v1182;
uint32_t const v1185 = v1179 / v2548;
*v1935 = v1185;
}
float const v1186 = *v1934;
*v1933 = v1186;
uint32_t const v1189 = v1963 % v1170;
bool const v1191 = v1189 == v142;
if(v1191) {
float const v1192 = *v1933;
double const v1193 = double(v1192);
uint32_t const v1195 = v676 * v736;
uint32_t const v1198 = v1963 / v1170;
uint32_t const v1199 = v1195 + v1198;
uint64_t const v1200 = uint64_t(v1199);
double * const v1204 = &(*v1895)[v1200];
double const v1205 = *v1204;
double const v1206 = v1205 + v1193;
*v1204 = v1206;
}
}
 else {
uint64_t const v1208 = v682 + v79;
uint64_t const* const v1212 = &v65[v1208];
uint64_t const v1213 = *v1212;
uint64_t const v1214 = uint64_t(v1213);
bool const v1216 = v692 == v194;
float const v1222 = *v167;
float const v1224 = v1216 ? v1222 : v168;
float const v1230 = *v786;
float const v2772 = fma(v727, v1230, v1224);
float const v1238 = *v987;
float const v2773 = fma(v928, v1238, v2772);
bool const v1242 = v692 == v2548;
float const v1255 = v1230 * v1238;
float const v1256 = v1242 ? v1255 : v2773;
*v167 = v1256;
uint32_t const v1269 = 4;
uint32_t const v1270 = v690 & v1269;
bool const v1272 = v1270 != v142;
bool const v1274 = v1272 && v386;
if(v1274) {
uint64_t const v1275 = uint64_t(v380);
uint64_t const v1276 = v1214 + v1275;
float * const v1280 = &v1[v1276];
*v1280 = v1256;
}
float const v1288 = *v173;
float const v1290 = v1216 ? v1288 : v168;
float const v1296 = *v824;
float const v2774 = fma(v727, v1296, v1290);
float const v1304 = *v1025;
float const v2775 = fma(v928, v1304, v2774);
float const v1321 = v1296 * v1304;
float const v1322 = v1242 ? v1321 : v2775;
*v173 = v1322;
bool const v1340 = v1272 && v406;
if(v1340) {
uint64_t const v1341 = uint64_t(v405);
uint64_t const v1342 = v1214 + v1341;
float * const v1346 = &v1[v1342];
*v1346 = v1322;
}
float const v1354 = *v179;
float const v1356 = v1216 ? v1354 : v168;
float const v1362 = *v862;
float const v2776 = fma(v727, v1362, v1356);
float const v1370 = *v1063;
float const v2777 = fma(v928, v1370, v2776);
float const v1387 = v1362 * v1370;
float const v1388 = v1242 ? v1387 : v2777;
*v179 = v1388;
bool const v1406 = v1272 && v426;
if(v1406) {
uint64_t const v1407 = uint64_t(v425);
uint64_t const v1408 = v1214 + v1407;
float * const v1412 = &v1[v1408];
*v1412 = v1388;
}
float const v1420 = *v185;
float const v1422 = v1216 ? v1420 : v168;
float const v1428 = *v900;
float const v2778 = fma(v727, v1428, v1422);
float const v1436 = *v1101;
float const v2779 = fma(v928, v1436, v2778);
float const v1453 = v1428 * v1436;
float const v1454 = v1242 ? v1453 : v2779;
*v185 = v1454;
bool const v1472 = v1272 && v446;
if(v1472) {
uint64_t const v1473 = uint64_t(v445);
uint64_t const v1474 = v1214 + v1473;
float * const v1478 = &v1[v1474];
*v1478 = v1454;
}
}
}
}
bool const v1479 = *v1897;
bool const v1480 = true;
bool v1937_store;
bool * v1937 = &v1937_store;if(v1479) {
*v1937 = v1480;
}
 else {
uint64_t const v1485 = 5;
uint64_t const* const v1487 = &v65[v1485];
uint64_t const v1488 = *v1487;
uint64_t const v1489 = 0;
bool const v1490 = v1488 != v1489;
*v1937 = v1490;
}
bool const v1491 = *v1937;
if(v1491) {
bool const v1492 = *v1897;
if(v1492) {
__syncthreads();
uint32_t const v2260 = threadIdx.x;
uint32_t const v2492 = 1;
uint64_t const v1496 = 3;
uint64_t const* const v1498 = &v65[v1496];
uint64_t const v1499 = *v1498;
uint32_t const v1500 = uint32_t(v1499);
bool const v1501 = v2260 < v1500;
if(v1501) {
double v1938_store;
double * v1938 = &v1938_store;*v1938 = v87;
uint32_t const v1506 = 8;
for(uint32_t v1508 = v142; v1508 < v1506; v1508 += v2492) {
uint32_t const v1512 = v2260 * v1506;
uint32_t const v1513 = v1512 + v1508;
uint64_t const v1514 = uint64_t(v1513);
double * const v1518 = &(*v1895)[v1514];
double const v1519 = *v1518;
double const v1520 = *v1938;
double const v1521 = v1520 + v1519;
*v1938 = v1521;
}
uint32_t const v1524 = v2260 * v153;
uint32_t const v1526 = v1524 + v151;
uint64_t const v1527 = uint64_t(v1526);
double * const v1531 = &v13[v1527];
double const v1532 = *v1938;
*v1531 = v1532;
}
}
__threadfence();
__syncthreads();
uint32_t const v2293 = threadIdx.x;
uint32_t const v2507 = 1;
bool const v1535 = v2293 == v142;
if(v1535) {
uint32_t const* const v1540 = &v17[v3];
uint32_t const v2528 = [&]{
uint32_t result;
result = atomicAdd(const_cast<uint32_t*>(v1540), v2507);
return result;
}();uint32_t * const v1547 = &(*v1893)[v3];
*v1547 = v2528;
}
__threadfence();
__syncthreads();
uint32_t * const v1552 = &(*v1893)[v3];
uint32_t const v1553 = *v1552;
uint32_t const v1556 = v153 - v2507;
bool const v1557 = v1553 == v1556;
if(v1557) {
bool const v1558 = *v1897;
if(v1558) {
uint32_t const v1560 = 32;
uint32_t const v1561 = v2293 / v1560;
uint64_t const v1564 = 3;
uint64_t const* const v1566 = &v65[v1564];
uint64_t const v1567 = *v1566;
uint32_t const v1568 = uint32_t(v1567);
uint32_t const v1569 = 8;
for(uint32_t v1570 = v1561; v1570 < v1568; v1570 += v1569) {
uint64_t const v1572 = uint64_t(v1570);
uint64_t const v1573 = 6;
uint64_t const v1574 = v1572 * v1573;
uint64_t const v1575 = 11;
uint64_t const v1576 = v1575 + v1574;
uint64_t const* const v1580 = &v65[v1576];
uint64_t const v1581 = *v1580;
uint32_t const v1582 = uint32_t(v1581);
uint32_t const v1583 = 255;
uint32_t const v1584 = v1582 & v1583;
uint32_t const v1585 = 3;
uint32_t const v1586 = v1584 & v1585;
bool const v1588 = v1586 == v1585;
if(v1588) {
uint32_t const v1590 = v1570 * v153;
uint32_t const v1592 = v1590 + v153;
double v1941_store;
double * v1941 = &v1941_store;*v1941 = v87;
uint32_t const v1598 = v2293 % v1560;
uint32_t const v1599 = v1590 + v1598;
for(uint32_t v1601 = v1599; v1601 < v1592; v1601 += v1560) {
uint64_t const v1603 = uint64_t(v1601);
double * const v1607 = &v13[v1603];
double const v1608 = *v1607;
double const v1609 = *v1941;
double const v1610 = v1609 + v1608;
*v1941 = v1610;
}
double v1943_store;
double * v1943 = &v1943_store;double const v1612 = *v1941;
*v1943 = v1612;
uint32_t const v1614 = 2;
uint32_t const v2754 = 16;
uint32_t v1944_store;
uint32_t * v1944 = &v1944_store;*v1944 = v2754;
while([&]{
uint32_t const v1617 = *v1944;
bool const v1619 = v1617 > v142;
return v1619;
}()) {
double const v1621 = *v1943;
uint32_t const v1622 = *v1944;
double const v1623 = __shfl_xor_sync(0xffffffffu, v1621, v1622);
double const v1625 = v1621 + v1623;
*v1943 = v1625;
uint32_t const v1628 = v1622 / v1614;
*v1944 = v1628;
}
bool const v1633 = v1598 == v142;
if(v1633) {
uint64_t const v1635 = v1576 + v79;
uint64_t const* const v1639 = &v65[v1635];
uint64_t const v1640 = *v1639;
uint64_t const v1641 = uint64_t(v1640);
double * const v1645 = &v5[v1641];
double const v1646 = *v1943;
*v1645 = v1646;
}
}
}
__syncthreads();
}
if(v1535) {
uint32_t const* const v1654 = &v17[v3];
uint32_t const v1657 = v142 - v153;
uint32_t const v2529 = [&]{
uint32_t result;
result = atomicAdd(const_cast<uint32_t*>(v1654), v1657);
return result;
}();uint64_t const v1661 = 3;
uint64_t const* const v1663 = &v65[v1661];
uint64_t const v1664 = *v1663;
uint64_t const v1665 = uint64_t(v1664);
uint64_t const v1666 = 6;
uint64_t const v1667 = v1665 * v1666;
uint64_t const v1668 = 11;
uint64_t const v1669 = v1668 + v1667;
uint64_t v1946_store;
uint64_t * v1946 = &v1946_store;*v1946 = v1669;
uint64_t const v1673 = 5;
uint64_t const* const v1675 = &v65[v1673];
uint64_t const v1676 = *v1675;
uint64_t const v1677 = uint64_t(v1676);
uint64_t const v1679 = v1677 * v93;
uint64_t const v1680 = *v1946;
uint64_t const v1681 = v1680 + v1679;
uint32_t v1947_store;
uint32_t * v1947 = &v1947_store;*v1947 = v142;
while([&]{
uint64_t const v1685 = *v1946;
bool const v1686 = v1685 < v1681;
uint32_t const v1687 = *v1947;
bool const v1689 = v1687 == v142;
bool const v1690 = v1686 && v1689;
return v1690;
}()) {
uint64_t const v1694 = *v1946;
uint64_t const* const v1696 = &v65[v1694];
uint64_t const v1697 = *v1696;
uint64_t const v1700 = v1694 + v79;
uint64_t const* const v1704 = &v65[v1700];
uint64_t const v1705 = *v1704;
uint32_t const v1706 = uint32_t(v1697);
uint32_t const v1707 = 255;
uint32_t const v1708 = v1706 & v1707;
uint64_t const v1709 = 36;
uint64_t const v1710 = v1697 >> v1709;
uint64_t const v1711 = 268435455;
uint64_t const v1712 = v1710 & v1711;
uint64_t const v1713 = uint64_t(v1712);
double * const v1717 = &v5[v1713];
double const v1718 = *v1717;
uint32_t const v1719 = 9;
bool const v1720 = v1708 < v1719;
if(v1720) {
uint64_t const v1721 = uint64_t(v1705);
double * const v1725 = &v5[v1721];
double const v1726 = *v1725;
double v1949_store;
double * v1949 = &v1949_store;*v1949 = v87;
bool const v1731 = v1708 == v142;
if(v1731) {
double const v1732 = v1718 + v1726;
*v1949 = v1732;
}
 else {
bool const v1734 = v1708 == v2507;
if(v1734) {
double const v1735 = v1718 - v1726;
*v1949 = v1735;
}
 else {
uint32_t const v1736 = 2;
bool const v1737 = v1708 == v1736;
if(v1737) {
double const v1738 = v1718 * v1726;
*v1949 = v1738;
}
 else {
uint32_t const v1739 = 3;
bool const v1740 = v1708 == v1739;
if(v1740) {
bool const v1742 = v1726 != v87;
if(v1742) {
double const v1743 = v1718 / v1726;
*v1949 = v1743;
}
}
 else {
uint32_t const v1744 = 4;
bool const v1745 = v1708 == v1744;
if(v1745) {
double const v1746 = hypot(v1718, v1726);
*v1949 = v1746;
}
 else {
uint32_t const v1747 = 5;
bool const v1748 = v1708 == v1747;
if(v1748) {
double const v1749 = fabs(v1718);
double const v1750 = fabs(v1726);
bool const v1751 = v1749 > v1750;
if(v1751) {
*v1949 = v1718;
}
}
 else {
uint32_t const v1752 = 6;
bool const v1753 = v1708 == v1752;
if(v1753) {
double const v1754 = fabs(v1718);
double const v1755 = fabs(v1726);
double const v1756 = max(v1754, v1755);
*v1949 = v1756;
}
 else {
uint32_t const v1757 = 7;
bool const v1758 = v1708 == v1757;
if(v1758) {
double const v1759 = fabs(v1718);
double const v1760 = sqrt(v1759);*v1949 = v1760;
}
 else {
bool const v1762 = v1726 != v87;
if(v1762) {
*v1949 = v1718;
}
}
}
}
}
}
}
}
}
uint64_t const v1763 = 8;
uint64_t const v1764 = v1697 >> v1763;
uint64_t const v1766 = v1764 & v1711;
uint64_t const v1767 = uint64_t(v1766);
double * const v1771 = &v5[v1767];
double const v1772 = *v1949;
*v1771 = v1772;
}
 else {
bool const v1774 = v1708 == v1719;
if(v1774) {
double const v1775 = reinterpret_cast<const double&>(v1705);
double const v1776 = v1718 * v1775;
uint64_t const v1777 = 8;
uint64_t const v1778 = v1697 >> v1777;
uint64_t const v1780 = v1778 & v1711;
uint64_t const v1781 = uint64_t(v1780);
double * const v1785 = &v5[v1781];
*v1785 = v1776;
}
 else {
uint32_t const v1786 = 12;
bool const v1787 = v1708 == v1786;
if(v1787) {
double const v1788 = sqrt(v1718);double * const v1793 = &v9[v79];
double const v1794 = *v1793;
uint64_t const v1795 = uint64_t(v1794);
uint64_t const v1796 = 64;
uint64_t const v1797 = v1795 % v1796;
uint64_t const v1799 = v1673 + v1797;
double * const v1803 = &v9[v1799];
*v1803 = v1788;
double const v1804 = 1;
double const v1805 = v1794 + v1804;
*v1793 = v1805;
uint32_t v1950_store;
uint32_t * v1950 = &v1950_store;*v1950 = v142;
double * const v1818 = &v9[v93];
double const v1819 = *v1818;
bool const v1820 = v1788 <= v1819;
if(v1820) {
*v1950 = v2507;
}
 else {
double * const v1826 = &v9[v1661];
double const v1827 = *v1826;
bool const v1828 = v1788 > v1827;
bool v1951_store;
bool * v1951 = &v1951_store;if(v1828) {
*v1951 = v1480;
}
 else {
uint64_t const v1832 = reinterpret_cast<const uint64_t&>(v1788);
uint64_t const v1833 = 9223372036854775807;
uint64_t const v1834 = v1832 & v1833;
uint64_t const v1835 = 9218868437227405312;
bool const v1836 = v1834 > v1835;
*v1951 = v1836;
}
bool const v1837 = *v1951;
if(v1837) {
uint32_t const v1838 = 2;
*v1950 = v1838;
}
 else {
uint64_t const v1843 = 4;
double * const v1845 = &v9[v1843];
double const v1846 = *v1845;
bool const v1847 = v1805 >= v1846;
if(v1847) {
uint32_t const v1848 = 3;
*v1950 = v1848;
}
}
}
uint32_t const v1849 = *v1950;
*v1947 = v1849;
}
 else {
uint64_t const v1850 = reinterpret_cast<const uint64_t&>(v1718);
uint64_t const v1851 = 9223372036854775807;
uint64_t const v1852 = v1850 & v1851;
uint64_t const v1853 = 9218868437227405312;
bool const v1854 = v1852 >= v1853;
if(v1854) {
uint32_t const v1855 = 2;
*v1947 = v1855;
}
 else {
uint32_t const v1856 = 10;
bool const v1857 = v1708 == v1856;
bool const v1859 = v1718 == v87;
bool const v1861 = v1718 < v87;
bool const v1862 = v1857 ? v1859 : v1861;
if(v1862) {
uint32_t const v1863 = uint32_t(v1705);
*v1947 = v1863;
}
}
}
}
}
uint64_t const v1864 = *v1946;
uint64_t const v1866 = v1864 + v93;
*v1946 = v1866;
}
uint32_t const v1867 = *v1947;
double const v1868 = double(v1867);
*v85 = v1868;
}
}
}
}
return;
}
