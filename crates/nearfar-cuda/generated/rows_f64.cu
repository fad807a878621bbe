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
extern "C" __global__ void __launch_bounds__(256) rows_f64(double * const v1, double * const v5, double * const v9, double * const v13, uint32_t const* const __restrict__ v17, double const* const __restrict__ v21, double const* const __restrict__ v25, uint64_t const* const __restrict__ v29, double const* const __restrict__ v33, uint32_t const* const __restrict__ v37, double const* const __restrict__ v41, uint32_t const* const __restrict__ v45, uint16_t const* const __restrict__ v49, uint16_t const* const __restrict__ v53, uint32_t const* const __restrict__ v57, uint32_t const* const __restrict__ v61, __grid_constant__ Program const program) {
uint64_t const* const v65 = program.words;
__shared__ __align__(8) char v1889[11268];
bool inv_return_flag_v1893_store = true;
bool * inv_return_flag_v1893 = &inv_return_flag_v1893_store;uint64_t const v3 = 0;
array<double, 384> * const v1892 = reinterpret_cast<array<double, 384> *>(&v1889[0]);
array<double, 1024> * const v1890 = reinterpret_cast<array<double, 1024> *>(&v1889[3072]);
array<uint32_t, 1> * const v1891 = reinterpret_cast<array<uint32_t, 1> *>(&v1889[11264]);
uint64_t const v79 = 1;
double * const v85 = &v9[v3];
double const v86 = *v85;
double const v87 = 0;
bool const v88 = v86 != v87;
if(v88) {
bool const v89 = false;
*inv_return_flag_v1893 = v89;
}
bool const v90 = *inv_return_flag_v1893;
if(v90) {
uint64_t const v93 = 2;
uint64_t const* const v95 = &v65[v93];
uint64_t const v96 = *v95;
uint64_t const v97 = uint64_t(v96);
double * const v101 = &v5[v97];
double const v102 = *v101;
bool const v104 = v102 != v87;
bool v1894_store;
bool * v1894 = &v1894_store;if(v104) {
uint64_t const v107 = 4;
uint64_t const* const v109 = &v65[v107];
uint64_t const v110 = *v109;
uint64_t const v111 = 0;
bool const v112 = v110 != v111;
*v1894 = v112;
}
 else {
bool const v114 = false;
*v1894 = v114;
}
bool const v115 = *v1894;
if(v115) {
uint32_t const v1949 = threadIdx.x;
uint32_t const v2346 = 256;
uint64_t const v119 = 3;
uint64_t const* const v121 = &v65[v119];
uint64_t const v122 = *v121;
uint32_t const v123 = uint32_t(v122);
uint32_t const v124 = 8;
uint32_t const v125 = v123 * v124;
for(uint32_t v127 = v1949; v127 < v125; v127 += v2346) {
uint64_t const v129 = uint64_t(v127);
double * const v133 = &(*v1892)[v129];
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
array<double, 4> v1897_store = {};
array<double, 4> * v1897 = &v1897_store;uint64_t const v161 = 4;
double * const v167 = &(*v1897)[v3];
*v167 = v87;
double * const v173 = &(*v1897)[v79];
*v173 = v87;
double * const v179 = &(*v1897)[v93];
*v179 = v87;
uint64_t const v183 = 3;
double * const v185 = &(*v1897)[v183];
*v185 = v87;
uint64_t const v189 = 8;
uint64_t const* const v191 = &v65[v189];
uint64_t const v192 = *v191;
uint32_t const v193 = uint32_t(v192);
uint32_t const v194 = 1;
uint32_t const v195 = v194 << v193;
uint32_t const v1960 = threadIdx.x;
uint32_t const v2351 = 256;
uint32_t const v198 = v195 - v194;
uint32_t const v199 = v1960 & v198;
uint32_t const v201 = v2351 >> v193;
for(uint32_t v202 = v155; v202 < v158; v202 += v201) {
uint32_t const v205 = v1960 >> v193;
uint32_t const v206 = v202 + v205;
double v1899_store;
double * v1899 = &v1899_store;*v1899 = v87;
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
double const* const v232 = &v41[v228];
double const v233 = *v232;
uint32_t const* const v238 = &v45[v228];
uint32_t const v239 = *v238;
uint64_t const v240 = uint64_t(v239);
double const* const v244 = &v21[v240];
double const v245 = *v244;
double const v247 = *v1899;
double const v2764 = fma(v233, v245, v247);
*v1899 = v2764;
}
}
double v1901_store;
double * v1901 = &v1901_store;double const v250 = *v1899;
*v1901 = v250;
uint32_t const v251 = 2;
uint32_t const v252 = v195 / v251;
uint32_t v1902_store;
uint32_t * v1902 = &v1902_store;*v1902 = v252;
while([&]{
uint32_t const v254 = *v1902;
bool const v256 = v254 > v142;
return v256;
}()) {
double const v258 = *v1901;
uint32_t const v259 = *v1902;
double const v260 = __shfl_xor_sync(0xffffffffu, v258, v259);
double const v262 = v258 + v260;
*v1901 = v262;
uint32_t const v265 = v259 / v251;
*v1902 = v265;
}
double const v266 = *v1901;
*v1899 = v266;
bool const v269 = v199 == v142;
bool const v270 = v210 && v269;
if(v270) {
uint32_t const v271 = v206 - v155;
uint64_t const v272 = uint64_t(v271);
double * const v276 = &(*v1890)[v272];
double const v277 = *v1899;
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
uint32_t const v295 = v1960 / v294;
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
double v1905_store;
double * v1905 = &v1905_store;*v1905 = v87;
uint32_t const v327 = v1960 % v294;
uint32_t const v328 = v314 + v327;
for(uint32_t v330 = v328; v330 < v321; v330 += v294) {
uint64_t const v332 = uint64_t(v330);
double const* const v336 = &v25[v332];
double const v337 = *v336;
double const v338 = *v1905;
double const v339 = v338 + v337;
*v1905 = v339;
}
double v1907_store;
double * v1907 = &v1907_store;double const v341 = *v1905;
*v1907 = v341;
uint32_t const v343 = 2;
uint32_t const v2577 = 16;
uint32_t v1908_store;
uint32_t * v1908 = &v1908_store;*v1908 = v2577;
while([&]{
uint32_t const v346 = *v1908;
bool const v348 = v346 > v142;
return v348;
}()) {
double const v350 = *v1907;
uint32_t const v351 = *v1908;
double const v352 = __shfl_xor_sync(0xffffffffu, v350, v351);
double const v354 = v350 + v352;
*v1907 = v354;
uint32_t const v357 = v351 / v343;
*v1908 = v357;
}
bool const v362 = v327 == v142;
if(v362) {
uint64_t const v364 = v309 + v79;
uint32_t const* const v368 = &v61[v364];
uint32_t const v369 = *v368;
uint32_t const v370 = v369 - v155;
uint64_t const v371 = uint64_t(v370);
double * const v375 = &(*v1890)[v371];
double const v376 = *v375;
double const v377 = *v1907;
double const v378 = v376 + v377;
*v375 = v378;
}
}
__syncthreads();
}
uint32_t const v380 = v155 + v1960;
bool const v386 = v380 < v158;
if(v386) {
uint32_t const v387 = v380 - v155;
uint64_t const v388 = uint64_t(v387);
double * const v392 = &(*v1890)[v388];
double const v393 = *v392;
*v167 = v393;
}
uint32_t const v405 = v380 + v2351;
bool const v406 = v405 < v158;
if(v406) {
uint32_t const v407 = v405 - v155;
uint64_t const v408 = uint64_t(v407);
double * const v412 = &(*v1890)[v408];
double const v413 = *v412;
*v173 = v413;
}
uint32_t const v2545 = 2;
uint32_t const v2544 = 512;
uint32_t const v425 = v380 + v2544;
bool const v426 = v425 < v158;
if(v426) {
uint32_t const v427 = v425 - v155;
uint64_t const v428 = uint64_t(v427);
double * const v432 = &(*v1890)[v428];
double const v433 = *v432;
*v179 = v433;
}
uint32_t const v2540 = 3;
uint32_t const v2539 = 768;
uint32_t const v445 = v380 + v2539;
bool const v446 = v445 < v158;
if(v446) {
uint32_t const v447 = v445 - v155;
uint64_t const v448 = uint64_t(v447);
double * const v452 = &(*v1890)[v448];
double const v453 = *v452;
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
double const* const v513 = &v33[v509];
double const v514 = *v513;
uint32_t const v516 = v505 ? v502 : v142;
uint64_t const v517 = uint64_t(v516);
double const* const v521 = &v21[v517];
double const v522 = *v521;
uint64_t const v523 = reinterpret_cast<const uint64_t&>(v514);
uint64_t const v524 = 9223372036854775808;
bool const v525 = v523 == v524;
double const v527 = v525 ? v87 : v522;
double const v528 = v514 * v527;
double const v530 = v505 ? v528 : v87;
double const v536 = *v167;
double const v537 = v536 + v530;
*v167 = v537;
uint32_t const v545 = v405 + v484;
bool const v547 = v545 < v465;
bool const v548 = v406 && v547;
uint64_t const v549 = uint64_t(v405);
uint64_t const v550 = v494 + v549;
uint64_t const v552 = v548 ? v550 : v3;
double const* const v556 = &v33[v552];
double const v557 = *v556;
uint32_t const v559 = v548 ? v545 : v142;
uint64_t const v560 = uint64_t(v559);
double const* const v564 = &v21[v560];
double const v565 = *v564;
uint64_t const v566 = reinterpret_cast<const uint64_t&>(v557);
bool const v568 = v566 == v524;
double const v570 = v568 ? v87 : v565;
double const v571 = v557 * v570;
double const v573 = v548 ? v571 : v87;
double const v579 = *v173;
double const v580 = v579 + v573;
*v173 = v580;
uint32_t const v588 = v425 + v484;
bool const v590 = v588 < v465;
bool const v591 = v426 && v590;
uint64_t const v592 = uint64_t(v425);
uint64_t const v593 = v494 + v592;
uint64_t const v595 = v591 ? v593 : v3;
double const* const v599 = &v33[v595];
double const v600 = *v599;
uint32_t const v602 = v591 ? v588 : v142;
uint64_t const v603 = uint64_t(v602);
double const* const v607 = &v21[v603];
double const v608 = *v607;
uint64_t const v609 = reinterpret_cast<const uint64_t&>(v600);
bool const v611 = v609 == v524;
double const v613 = v611 ? v87 : v608;
double const v614 = v600 * v613;
double const v616 = v591 ? v614 : v87;
double const v622 = *v179;
double const v623 = v622 + v616;
*v179 = v623;
uint32_t const v631 = v445 + v484;
bool const v633 = v631 < v465;
bool const v634 = v446 && v633;
uint64_t const v635 = uint64_t(v445);
uint64_t const v636 = v494 + v635;
uint64_t const v638 = v634 ? v636 : v3;
double const* const v642 = &v33[v638];
double const v643 = *v642;
uint32_t const v645 = v634 ? v631 : v142;
uint64_t const v646 = uint64_t(v645);
double const* const v650 = &v21[v646];
double const v651 = *v650;
uint64_t const v652 = reinterpret_cast<const uint64_t&>(v643);
bool const v654 = v652 == v524;
double const v656 = v654 ? v87 : v651;
double const v657 = v643 * v656;
double const v659 = v634 ? v657 : v87;
double const v665 = *v185;
double const v666 = v665 + v659;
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
uint32_t const v692 = v690 & v2540;
array<double, 4> v1912_store = {};
array<double, 4> * v1912 = &v1912_store;array<double, 4> v1913_store = {};
array<double, 4> * v1913 = &v1913_store;uint64_t const v702 = v682 + v161;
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
uint32_t const v732 = uint32_t(v715);
uint32_t const v734 = v732 & v689;
uint32_t const v735 = 8;
uint32_t const v736 = v734 & v735;
bool const v738 = v736 != v142;
uint64_t const v740 = v682 + v93;
uint64_t const* const v746 = &v65[v740];
uint64_t const v747 = *v746;
uint64_t const v748 = uint64_t(v747);
bool const v757 = v726 != v87;
bool v1914_store;
bool * v1914 = &v1914_store;if(v757) {
*v1914 = v386;
}
 else {
bool const v760 = false;
*v1914 = v760;
}
double const v766 = *v167;
bool const v767 = *v1914;
double const v769 = v767 ? v766 : v87;
double v1915_store;
double * v1915 = &v1915_store;*v1915 = v769;
bool const v771 = !v738;
bool const v772 = *v1914;
bool const v773 = v772 && v771;
if(v773) {
uint64_t const v774 = uint64_t(v380);
uint64_t const v775 = v748 + v774;
double * const v779 = &v1[v775];
double const v780 = *v779;
*v1915 = v780;
}
double * const v785 = &(*v1912)[v3];
double const v786 = *v1915;
*v785 = v786;
bool v1916_store;
bool * v1916 = &v1916_store;if(v757) {
*v1916 = v406;
}
 else {
bool const v798 = false;
*v1916 = v798;
}
double const v804 = *v173;
bool const v805 = *v1916;
double const v807 = v805 ? v804 : v87;
double v1917_store;
double * v1917 = &v1917_store;*v1917 = v807;
bool const v810 = *v1916;
bool const v811 = v810 && v771;
if(v811) {
uint64_t const v812 = uint64_t(v405);
uint64_t const v813 = v748 + v812;
double * const v817 = &v1[v813];
double const v818 = *v817;
*v1917 = v818;
}
double * const v823 = &(*v1912)[v79];
double const v824 = *v1917;
*v823 = v824;
bool v1918_store;
bool * v1918 = &v1918_store;if(v757) {
*v1918 = v426;
}
 else {
bool const v836 = false;
*v1918 = v836;
}
double const v842 = *v179;
bool const v843 = *v1918;
double const v845 = v843 ? v842 : v87;
double v1919_store;
double * v1919 = &v1919_store;*v1919 = v845;
bool const v848 = *v1918;
bool const v849 = v848 && v771;
if(v849) {
uint64_t const v850 = uint64_t(v425);
uint64_t const v851 = v748 + v850;
double * const v855 = &v1[v851];
double const v856 = *v855;
*v1919 = v856;
}
double * const v861 = &(*v1912)[v93];
double const v862 = *v1919;
*v861 = v862;
bool v1920_store;
bool * v1920 = &v1920_store;if(v757) {
*v1920 = v446;
}
 else {
bool const v874 = false;
*v1920 = v874;
}
double const v880 = *v185;
bool const v881 = *v1920;
double const v883 = v881 ? v880 : v87;
double v1921_store;
double * v1921 = &v1921_store;*v1921 = v883;
bool const v886 = *v1920;
bool const v887 = v886 && v771;
if(v887) {
uint64_t const v888 = uint64_t(v445);
uint64_t const v889 = v748 + v888;
double * const v893 = &v1[v889];
double const v894 = *v893;
*v1921 = v894;
}
double * const v899 = &(*v1912)[v183];
double const v900 = *v1921;
*v899 = v900;
uint64_t const v904 = v702 + v79;
uint64_t const* const v908 = &v65[v904];
uint64_t const v909 = *v908;
double const v910 = reinterpret_cast<const double&>(v909);
uint64_t const v915 = *v686;
uint64_t const v916 = 36;
uint64_t const v917 = v915 >> v916;
uint64_t const v919 = v917 & v718;
uint64_t const v920 = uint64_t(v919);
double * const v924 = &v5[v920];
double const v925 = *v924;
double const v926 = v925 * v910;
uint32_t const v932 = uint32_t(v915);
uint32_t const v934 = v932 & v689;
uint32_t const v935 = 16;
uint32_t const v936 = v934 & v935;
bool const v938 = v936 != v142;
uint64_t const v942 = v740 + v79;
uint64_t const* const v946 = &v65[v942];
uint64_t const v947 = *v946;
uint64_t const v948 = uint64_t(v947);
bool const v957 = v926 != v87;
bool v1922_store;
bool * v1922 = &v1922_store;if(v957) {
*v1922 = v386;
}
 else {
bool const v960 = false;
*v1922 = v960;
}
double const v966 = *v167;
bool const v967 = *v1922;
double const v969 = v967 ? v966 : v87;
double v1923_store;
double * v1923 = &v1923_store;*v1923 = v969;
bool const v971 = !v938;
bool const v972 = *v1922;
bool const v973 = v972 && v971;
if(v973) {
uint64_t const v974 = uint64_t(v380);
uint64_t const v975 = v948 + v974;
double * const v979 = &v1[v975];
double const v980 = *v979;
*v1923 = v980;
}
double * const v985 = &(*v1913)[v3];
double const v986 = *v1923;
*v985 = v986;
bool v1924_store;
bool * v1924 = &v1924_store;if(v957) {
*v1924 = v406;
}
 else {
bool const v998 = false;
*v1924 = v998;
}
double const v1004 = *v173;
bool const v1005 = *v1924;
double const v1007 = v1005 ? v1004 : v87;
double v1925_store;
double * v1925 = &v1925_store;*v1925 = v1007;
bool const v1010 = *v1924;
bool const v1011 = v1010 && v971;
if(v1011) {
uint64_t const v1012 = uint64_t(v405);
uint64_t const v1013 = v948 + v1012;
double * const v1017 = &v1[v1013];
double const v1018 = *v1017;
*v1925 = v1018;
}
double * const v1023 = &(*v1913)[v79];
double const v1024 = *v1925;
*v1023 = v1024;
bool v1926_store;
bool * v1926 = &v1926_store;if(v957) {
*v1926 = v426;
}
 else {
bool const v1036 = false;
*v1926 = v1036;
}
double const v1042 = *v179;
bool const v1043 = *v1926;
double const v1045 = v1043 ? v1042 : v87;
double v1927_store;
double * v1927 = &v1927_store;*v1927 = v1045;
bool const v1048 = *v1926;
bool const v1049 = v1048 && v971;
if(v1049) {
uint64_t const v1050 = uint64_t(v425);
uint64_t const v1051 = v948 + v1050;
double * const v1055 = &v1[v1051];
double const v1056 = *v1055;
*v1927 = v1056;
}
double * const v1061 = &(*v1913)[v93];
double const v1062 = *v1927;
*v1061 = v1062;
bool v1928_store;
bool * v1928 = &v1928_store;if(v957) {
*v1928 = v446;
}
 else {
bool const v1074 = false;
*v1928 = v1074;
}
double const v1080 = *v185;
bool const v1081 = *v1928;
double const v1083 = v1081 ? v1080 : v87;
double v1929_store;
double * v1929 = &v1929_store;*v1929 = v1083;
bool const v1086 = *v1928;
bool const v1087 = v1086 && v971;
if(v1087) {
uint64_t const v1088 = uint64_t(v445);
uint64_t const v1089 = v948 + v1088;
double * const v1093 = &v1[v1089];
double const v1094 = *v1093;
*v1929 = v1094;
}
double * const v1099 = &(*v1913)[v183];
double const v1100 = *v1929;
*v1099 = v1100;
bool const v1102 = v692 == v2540;
if(v1102) {
double v1930_store;
double * v1930 = &v1930_store;*v1930 = v87;
double const v1111 = *v785;
double const v1117 = *v985;
double const v1119 = *v1930;
double const v2765 = fma(v1111, v1117, v1119);
*v1930 = v2765;
double const v1126 = *v823;
double const v1132 = *v1023;
double const v1134 = *v1930;
double const v2766 = fma(v1126, v1132, v1134);
*v1930 = v2766;
double const v1141 = *v861;
double const v1147 = *v1061;
double const v1149 = *v1930;
double const v2767 = fma(v1141, v1147, v1149);
*v1930 = v2767;
double const v1156 = *v899;
double const v1162 = *v1099;
double const v1164 = *v1930;
double const v2768 = fma(v1156, v1162, v1164);
*v1930 = v2768;
double v1931_store;
double * v1931 = &v1931_store;double const v1167 = *v1930;
*v1931 = v1167;
uint32_t const v1168 = 32;
uint32_t v1932_store;
uint32_t * v1932 = &v1932_store;*v1932 = v935;
while([&]{
uint32_t const v1172 = *v1932;
bool const v1174 = v1172 > v142;
return v1174;
}()) {
double const v1176 = *v1931;
uint32_t const v1177 = *v1932;
double const v1178 = __shfl_xor_sync(0xffffffffu, v1176, v1177);
double const v1180 = v1176 + v1178;
*v1931 = v1180;
uint32_t const v1183 = v1177 / v2545;
*v1932 = v1183;
}
double const v1184 = *v1931;
*v1930 = v1184;
uint32_t const v1187 = v1960 % v1168;
bool const v1189 = v1187 == v142;
if(v1189) {
double const v1190 = *v1930;
uint32_t const v1192 = v676 * v735;
uint32_t const v1195 = v1960 / v1168;
uint32_t const v1196 = v1192 + v1195;
uint64_t const v1197 = uint64_t(v1196);
double * const v1201 = &(*v1892)[v1197];
double const v1202 = *v1201;
double const v1203 = v1202 + v1190;
*v1201 = v1203;
}
}
 else {
uint64_t const v1205 = v682 + v79;
uint64_t const* const v1209 = &v65[v1205];
uint64_t const v1210 = *v1209;
uint64_t const v1211 = uint64_t(v1210);
bool const v1213 = v692 == v194;
double const v1219 = *v167;
double const v1221 = v1213 ? v1219 : v87;
double const v1227 = *v785;
double const v2769 = fma(v726, v1227, v1221);
double const v1235 = *v985;
double const v2770 = fma(v926, v1235, v2769);
bool const v1239 = v692 == v2545;
double const v1252 = v1227 * v1235;
double const v1253 = v1239 ? v1252 : v2770;
*v167 = v1253;
uint32_t const v1266 = 4;
uint32_t const v1267 = v690 & v1266;
bool const v1269 = v1267 != v142;
bool const v1271 = v1269 && v386;
if(v1271) {
uint64_t const v1272 = uint64_t(v380);
uint64_t const v1273 = v1211 + v1272;
double * const v1277 = &v1[v1273];
*v1277 = v1253;
}
double const v1285 = *v173;
double const v1287 = v1213 ? v1285 : v87;
double const v1293 = *v823;
double const v2771 = fma(v726, v1293, v1287);
double const v1301 = *v1023;
double const v2772 = fma(v926, v1301, v2771);
double const v1318 = v1293 * v1301;
double const v1319 = v1239 ? v1318 : v2772;
*v173 = v1319;
bool const v1337 = v1269 && v406;
if(v1337) {
uint64_t const v1338 = uint64_t(v405);
uint64_t const v1339 = v1211 + v1338;
double * const v1343 = &v1[v1339];
*v1343 = v1319;
}
double const v1351 = *v179;
double const v1353 = v1213 ? v1351 : v87;
double const v1359 = *v861;
double const v2773 = fma(v726, v1359, v1353);
double const v1367 = *v1061;
double const v2774 = fma(v926, v1367, v2773);
double const v1384 = v1359 * v1367;
double const v1385 = v1239 ? v1384 : v2774;
*v179 = v1385;
bool const v1403 = v1269 && v426;
if(v1403) {
uint64_t const v1404 = uint64_t(v425);
uint64_t const v1405 = v1211 + v1404;
double * const v1409 = &v1[v1405];
*v1409 = v1385;
}
double const v1417 = *v185;
double const v1419 = v1213 ? v1417 : v87;
double const v1425 = *v899;
double const v2775 = fma(v726, v1425, v1419);
double const v1433 = *v1099;
double const v2776 = fma(v926, v1433, v2775);
double const v1450 = v1425 * v1433;
double const v1451 = v1239 ? v1450 : v2776;
*v185 = v1451;
bool const v1469 = v1269 && v446;
if(v1469) {
uint64_t const v1470 = uint64_t(v445);
uint64_t const v1471 = v1211 + v1470;
double * const v1475 = &v1[v1471];
*v1475 = v1451;
}
}
}
}
bool const v1476 = *v1894;
bool const v1477 = true;
bool v1934_store;
bool * v1934 = &v1934_store;if(v1476) {
*v1934 = v1477;
}
 else {
uint64_t const v1482 = 5;
uint64_t const* const v1484 = &v65[v1482];
uint64_t const v1485 = *v1484;
uint64_t const v1486 = 0;
bool const v1487 = v1485 != v1486;
*v1934 = v1487;
}
bool const v1488 = *v1934;
if(v1488) {
bool const v1489 = *v1894;
if(v1489) {
__syncthreads();
uint32_t const v2257 = threadIdx.x;
uint32_t const v2489 = 1;
uint64_t const v1493 = 3;
uint64_t const* const v1495 = &v65[v1493];
uint64_t const v1496 = *v1495;
uint32_t const v1497 = uint32_t(v1496);
bool const v1498 = v2257 < v1497;
if(v1498) {
double v1935_store;
double * v1935 = &v1935_store;*v1935 = v87;
uint32_t const v1503 = 8;
for(uint32_t v1505 = v142; v1505 < v1503; v1505 += v2489) {
uint32_t const v1509 = v2257 * v1503;
uint32_t const v1510 = v1509 + v1505;
uint64_t const v1511 = uint64_t(v1510);
double * const v1515 = &(*v1892)[v1511];
double const v1516 = *v1515;
double const v1517 = *v1935;
double const v1518 = v1517 + v1516;
*v1935 = v1518;
}
uint32_t const v1521 = v2257 * v153;
uint32_t const v1523 = v1521 + v151;
uint64_t const v1524 = uint64_t(v1523);
double * const v1528 = &v13[v1524];
double const v1529 = *v1935;
*v1528 = v1529;
}
}
__threadfence();
__syncthreads();
uint32_t const v2290 = threadIdx.x;
uint32_t const v2504 = 1;
bool const v1532 = v2290 == v142;
if(v1532) {
uint32_t const* const v1537 = &v17[v3];
uint32_t const v2525 = [&]{
uint32_t result;
result = atomicAdd(const_cast<uint32_t*>(v1537), v2504);
return result;
}();uint32_t * const v1544 = &(*v1891)[v3];
*v1544 = v2525;
}
__threadfence();
__syncthreads();
uint32_t * const v1549 = &(*v1891)[v3];
uint32_t const v1550 = *v1549;
uint32_t const v1553 = v153 - v2504;
bool const v1554 = v1550 == v1553;
if(v1554) {
bool const v1555 = *v1894;
if(v1555) {
uint32_t const v1557 = 32;
uint32_t const v1558 = v2290 / v1557;
uint64_t const v1561 = 3;
uint64_t const* const v1563 = &v65[v1561];
uint64_t const v1564 = *v1563;
uint32_t const v1565 = uint32_t(v1564);
uint32_t const v1566 = 8;
for(uint32_t v1567 = v1558; v1567 < v1565; v1567 += v1566) {
uint64_t const v1569 = uint64_t(v1567);
uint64_t const v1570 = 6;
uint64_t const v1571 = v1569 * v1570;
uint64_t const v1572 = 11;
uint64_t const v1573 = v1572 + v1571;
uint64_t const* const v1577 = &v65[v1573];
uint64_t const v1578 = *v1577;
uint32_t const v1579 = uint32_t(v1578);
uint32_t const v1580 = 255;
uint32_t const v1581 = v1579 & v1580;
uint32_t const v1582 = 3;
uint32_t const v1583 = v1581 & v1582;
bool const v1585 = v1583 == v1582;
if(v1585) {
uint32_t const v1587 = v1567 * v153;
uint32_t const v1589 = v1587 + v153;
double v1938_store;
double * v1938 = &v1938_store;*v1938 = v87;
uint32_t const v1595 = v2290 % v1557;
uint32_t const v1596 = v1587 + v1595;
for(uint32_t v1598 = v1596; v1598 < v1589; v1598 += v1557) {
uint64_t const v1600 = uint64_t(v1598);
double * const v1604 = &v13[v1600];
double const v1605 = *v1604;
double const v1606 = *v1938;
double const v1607 = v1606 + v1605;
*v1938 = v1607;
}
double v1940_store;
double * v1940 = &v1940_store;double const v1609 = *v1938;
*v1940 = v1609;
uint32_t const v1611 = 2;
uint32_t const v2751 = 16;
uint32_t v1941_store;
uint32_t * v1941 = &v1941_store;*v1941 = v2751;
while([&]{
uint32_t const v1614 = *v1941;
bool const v1616 = v1614 > v142;
return v1616;
}()) {
double const v1618 = *v1940;
uint32_t const v1619 = *v1941;
double const v1620 = __shfl_xor_sync(0xffffffffu, v1618, v1619);
double const v1622 = v1618 + v1620;
*v1940 = v1622;
uint32_t const v1625 = v1619 / v1611;
*v1941 = v1625;
}
bool const v1630 = v1595 == v142;
if(v1630) {
uint64_t const v1632 = v1573 + v79;
uint64_t const* const v1636 = &v65[v1632];
uint64_t const v1637 = *v1636;
uint64_t const v1638 = uint64_t(v1637);
double * const v1642 = &v5[v1638];
double const v1643 = *v1940;
*v1642 = v1643;
}
}
}
__syncthreads();
}
if(v1532) {
uint32_t const* const v1651 = &v17[v3];
uint32_t const v1654 = v142 - v153;
uint32_t const v2526 = [&]{
uint32_t result;
result = atomicAdd(const_cast<uint32_t*>(v1651), v1654);
return result;
}();uint64_t const v1658 = 3;
uint64_t const* const v1660 = &v65[v1658];
uint64_t const v1661 = *v1660;
uint64_t const v1662 = uint64_t(v1661);
uint64_t const v1663 = 6;
uint64_t const v1664 = v1662 * v1663;
uint64_t const v1665 = 11;
uint64_t const v1666 = v1665 + v1664;
uint64_t v1943_store;
uint64_t * v1943 = &v1943_store;*v1943 = v1666;
uint64_t const v1670 = 5;
uint64_t const* const v1672 = &v65[v1670];
uint64_t const v1673 = *v1672;
uint64_t const v1674 = uint64_t(v1673);
uint64_t const v1676 = v1674 * v93;
uint64_t const v1677 = *v1943;
uint64_t const v1678 = v1677 + v1676;
uint32_t v1944_store;
uint32_t * v1944 = &v1944_store;*v1944 = v142;
while([&]{
uint64_t const v1682 = *v1943;
bool const v1683 = v1682 < v1678;
uint32_t const v1684 = *v1944;
bool const v1686 = v1684 == v142;
bool const v1687 = v1683 && v1686;
return v1687;
}()) {
uint64_t const v1691 = *v1943;
uint64_t const* const v1693 = &v65[v1691];
uint64_t const v1694 = *v1693;
uint64_t const v1697 = v1691 + v79;
uint64_t const* const v1701 = &v65[v1697];
uint64_t const v1702 = *v1701;
uint32_t const v1703 = uint32_t(v1694);
uint32_t const v1704 = 255;
uint32_t const v1705 = v1703 & v1704;
uint64_t const v1706 = 36;
uint64_t const v1707 = v1694 >> v1706;
uint64_t const v1708 = 268435455;
uint64_t const v1709 = v1707 & v1708;
uint64_t const v1710 = uint64_t(v1709);
double * const v1714 = &v5[v1710];
double const v1715 = *v1714;
uint32_t const v1716 = 9;
bool const v1717 = v1705 < v1716;
if(v1717) {
uint64_t const v1718 = uint64_t(v1702);
double * const v1722 = &v5[v1718];
double const v1723 = *v1722;
double v1946_store;
double * v1946 = &v1946_store;*v1946 = v87;
bool const v1728 = v1705 == v142;
if(v1728) {
double const v1729 = v1715 + v1723;
*v1946 = v1729;
}
 else {
bool const v1731 = v1705 == v2504;
if(v1731) {
double const v1732 = v1715 - v1723;
*v1946 = v1732;
}
 else {
uint32_t const v1733 = 2;
bool const v1734 = v1705 == v1733;
if(v1734) {
double const v1735 = v1715 * v1723;
*v1946 = v1735;
}
 else {
uint32_t const v1736 = 3;
bool const v1737 = v1705 == v1736;
if(v1737) {
bool const v1739 = v1723 != v87;
if(v1739) {
double const v1740 = v1715 / v1723;
*v1946 = v1740;
}
}
 else {
uint32_t const v1741 = 4;
bool const v1742 = v1705 == v1741;
if(v1742) {
double const v1743 = hypot(v1715, v1723);
*v1946 = v1743;
}
 else {
uint32_t const v1744 = 5;
bool const v1745 = v1705 == v1744;
if(v1745) {
double const v1746 = fabs(v1715);
double const v1747 = fabs(v1723);
bool const v1748 = v1746 > v1747;
if(v1748) {
*v1946 = v1715;
}
}
 else {
uint32_t const v1749 = 6;
bool const v1750 = v1705 == v1749;
if(v1750) {
double const v1751 = fabs(v1715);
double const v1752 = fabs(v1723);
double const v1753 = max(v1751, v1752);
*v1946 = v1753;
}
 else {
uint32_t const v1754 = 7;
bool const v1755 = v1705 == v1754;
if(v1755) {
double const v1756 = fabs(v1715);
double const v1757 = sqrt(v1756);*v1946 = v1757;
}
 else {
bool const v1759 = v1723 != v87;
if(v1759) {
*v1946 = v1715;
}
}
}
}
}
}
}
}
}
uint64_t const v1760 = 8;
uint64_t const v1761 = v1694 >> v1760;
uint64_t const v1763 = v1761 & v1708;
uint64_t const v1764 = uint64_t(v1763);
double * const v1768 = &v5[v1764];
double const v1769 = *v1946;
*v1768 = v1769;
}
 else {
bool const v1771 = v1705 == v1716;
if(v1771) {
double const v1772 = reinterpret_cast<const double&>(v1702);
double const v1773 = v1715 * v1772;
uint64_t const v1774 = 8;
uint64_t const v1775 = v1694 >> v1774;
uint64_t const v1777 = v1775 & v1708;
uint64_t const v1778 = uint64_t(v1777);
double * const v1782 = &v5[v1778];
*v1782 = v1773;
}
 else {
uint32_t const v1783 = 12;
bool const v1784 = v1705 == v1783;
if(v1784) {
double const v1785 = sqrt(v1715);double * const v1790 = &v9[v79];
double const v1791 = *v1790;
uint64_t const v1792 = uint64_t(v1791);
uint64_t const v1793 = 64;
uint64_t const v1794 = v1792 % v1793;
uint64_t const v1796 = v1670 + v1794;
double * const v1800 = &v9[v1796];
*v1800 = v1785;
double const v1801 = 1;
double const v1802 = v1791 + v1801;
*v1790 = v1802;
uint32_t v1947_store;
uint32_t * v1947 = &v1947_store;*v1947 = v142;
double * const v1815 = &v9[v93];
double const v1816 = *v1815;
bool const v1817 = v1785 <= v1816;
if(v1817) {
*v1947 = v2504;
}
 else {
double * const v1823 = &v9[v1658];
double const v1824 = *v1823;
bool const v1825 = v1785 > v1824;
bool v1948_store;
bool * v1948 = &v1948_store;if(v1825) {
*v1948 = v1477;
}
 else {
uint64_t const v1829 = reinterpret_cast<const uint64_t&>(v1785);
uint64_t const v1830 = 9223372036854775807;
uint64_t const v1831 = v1829 & v1830;
uint64_t const v1832 = 9218868437227405312;
bool const v1833 = v1831 > v1832;
*v1948 = v1833;
}
bool const v1834 = *v1948;
if(v1834) {
uint32_t const v1835 = 2;
*v1947 = v1835;
}
 else {
uint64_t const v1840 = 4;
double * const v1842 = &v9[v1840];
double const v1843 = *v1842;
bool const v1844 = v1802 >= v1843;
if(v1844) {
uint32_t const v1845 = 3;
*v1947 = v1845;
}
}
}
uint32_t const v1846 = *v1947;
*v1944 = v1846;
}
 else {
uint64_t const v1847 = reinterpret_cast<const uint64_t&>(v1715);
uint64_t const v1848 = 9223372036854775807;
uint64_t const v1849 = v1847 & v1848;
uint64_t const v1850 = 9218868437227405312;
bool const v1851 = v1849 >= v1850;
if(v1851) {
uint32_t const v1852 = 2;
*v1944 = v1852;
}
 else {
uint32_t const v1853 = 10;
bool const v1854 = v1705 == v1853;
bool const v1856 = v1715 == v87;
bool const v1858 = v1715 < v87;
bool const v1859 = v1854 ? v1856 : v1858;
if(v1859) {
uint32_t const v1860 = uint32_t(v1702);
*v1944 = v1860;
}
}
}
}
}
uint64_t const v1861 = *v1943;
uint64_t const v1863 = v1861 + v93;
*v1943 = v1863;
}
uint32_t const v1864 = *v1944;
double const v1865 = double(v1864);
*v85 = v1865;
}
}
}
}
return;
}
