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
extern "C" __global__ void __launch_bounds__(256) pass_f64(double * const v1, double * const v5, double * const v9, double * const v13, uint32_t const* const __restrict__ v17, double const* const __restrict__ v21, double const* const __restrict__ v25, uint64_t const* const __restrict__ v29, double const* const __restrict__ v33, uint32_t const* const __restrict__ v37, double const* const __restrict__ v41, uint32_t const* const __restrict__ v45, uint16_t const* const __restrict__ v49, uint16_t const* const __restrict__ v53, uint32_t const* const __restrict__ v57, uint32_t const* const __restrict__ v61, __grid_constant__ Program const program) {
uint64_t const* const v65 = program.words;
__shared__ __align__(8) char v1409[3084];
bool inv_return_flag_v1413_store = true;
bool * inv_return_flag_v1413 = &inv_return_flag_v1413_store;uint64_t const v3 = 0;
array<double, 384> * const v1411 = reinterpret_cast<array<double, 384> *>(&v1409[0]);
uint64_t const v75 = 1;
array<uint32_t, 1> * const v1410 = reinterpret_cast<array<uint32_t, 1> *>(&v1409[3080]);
double * const v85 = &v9[v3];
double const v86 = *v85;
double const v87 = 0;
bool const v88 = v86 != v87;
if(v88) {
bool const v89 = false;
*inv_return_flag_v1413 = v89;
}
bool const v90 = *inv_return_flag_v1413;
if(v90) {
uint64_t const v93 = 2;
uint64_t const* const v95 = &v65[v93];
uint64_t const v96 = *v95;
uint64_t const v97 = uint64_t(v96);
double * const v101 = &v5[v97];
double const v102 = *v101;
bool const v104 = v102 != v87;
bool v1414_store;
bool * v1414 = &v1414_store;if(v104) {
uint64_t const v107 = 4;
uint64_t const* const v109 = &v65[v107];
uint64_t const v110 = *v109;
uint64_t const v111 = 0;
bool const v112 = v110 != v111;
*v1414 = v112;
}
 else {
bool const v114 = false;
*v1414 = v114;
}
bool const v115 = *v1414;
if(v115) {
uint32_t const v1456 = threadIdx.x;
uint32_t const v1710 = 256;
uint64_t const v119 = 3;
uint64_t const* const v121 = &v65[v119];
uint64_t const v122 = *v121;
uint32_t const v123 = uint32_t(v122);
uint32_t const v124 = 8;
uint32_t const v125 = v123 * v124;
for(uint32_t v127 = v1456; v127 < v125; v127 += v1710) {
uint64_t const v129 = uint64_t(v127);
double * const v133 = &(*v1411)[v129];
*v133 = v87;
}
__syncthreads();
}
uint64_t const* const v139 = &v65[v3];
uint64_t const v140 = *v139;
uint32_t const v141 = uint32_t(v140);
uint32_t const v142 = 0;
uint32_t const v143 = v104 ? v141 : v142;
uint64_t const* const v148 = &v65[v75];
uint64_t const v149 = *v148;
uint32_t const v150 = uint32_t(v149);
uint32_t const v151 = blockIdx.x;
uint32_t const v152 = v151 * v150;
uint32_t const v153 = gridDim.x;
uint32_t const v154 = v153 * v150;
for(uint32_t v155 = v152; v155 < v143; v155 += v154) {
uint32_t const v157 = v155 + v150;
uint32_t const v158 = min(v157, v143);
array<double, 4> v1417_store = {};
array<double, 4> * v1417 = &v1417_store;uint64_t const v161 = 4;
double * const v167 = &(*v1417)[v3];
*v167 = v87;
double * const v173 = &(*v1417)[v75];
*v173 = v87;
double * const v179 = &(*v1417)[v93];
*v179 = v87;
uint64_t const v183 = 3;
double * const v185 = &(*v1417)[v183];
*v185 = v87;
uint64_t const* const v191 = &v65[v183];
uint64_t const v192 = *v191;
uint32_t const v193 = uint32_t(v192);
uint32_t const v195 = 1;
for(uint32_t v196 = v142; v196 < v193; v196 += v195) {
uint64_t const v198 = uint64_t(v196);
uint64_t const v199 = 6;
uint64_t const v200 = v198 * v199;
uint64_t const v201 = 11;
uint64_t const v202 = v201 + v200;
uint64_t const* const v206 = &v65[v202];
uint64_t const v207 = *v206;
uint32_t const v208 = uint32_t(v207);
uint32_t const v209 = 255;
uint32_t const v210 = v208 & v209;
uint32_t const v211 = 3;
uint32_t const v212 = v210 & v211;
array<double, 4> v1419_store = {};
array<double, 4> * v1419 = &v1419_store;array<double, 4> v1420_store = {};
array<double, 4> * v1420 = &v1420_store;uint64_t const v222 = v202 + v161;
uint64_t const* const v228 = &v65[v222];
uint64_t const v229 = *v228;
double const v230 = reinterpret_cast<const double&>(v229);
uint64_t const v235 = *v206;
uint64_t const v236 = 8;
uint64_t const v237 = v235 >> v236;
uint64_t const v238 = 268435455;
uint64_t const v239 = v237 & v238;
uint64_t const v240 = uint64_t(v239);
double * const v244 = &v5[v240];
double const v245 = *v244;
double const v246 = v245 * v230;
uint32_t const v252 = uint32_t(v235);
uint32_t const v254 = v252 & v209;
uint32_t const v255 = 8;
uint32_t const v256 = v254 & v255;
bool const v258 = v256 != v142;
uint64_t const v260 = v202 + v93;
uint64_t const* const v266 = &v65[v260];
uint64_t const v267 = *v266;
uint64_t const v268 = uint64_t(v267);
uint32_t const v1467 = threadIdx.x;
uint32_t const v1715 = 256;
uint32_t const v270 = v155 + v1467;
bool const v277 = v246 != v87;
bool v1421_store;
bool * v1421 = &v1421_store;if(v277) {
bool const v278 = v270 < v158;
*v1421 = v278;
}
 else {
bool const v280 = false;
*v1421 = v280;
}
double const v286 = *v167;
bool const v287 = *v1421;
double const v289 = v287 ? v286 : v87;
double v1422_store;
double * v1422 = &v1422_store;*v1422 = v289;
bool const v291 = !v258;
bool const v292 = *v1421;
bool const v293 = v292 && v291;
if(v293) {
uint64_t const v294 = uint64_t(v270);
uint64_t const v295 = v268 + v294;
double * const v299 = &v1[v295];
double const v300 = *v299;
*v1422 = v300;
}
double * const v305 = &(*v1419)[v3];
double const v306 = *v1422;
*v305 = v306;
uint32_t const v313 = v270 + v1715;
bool v1423_store;
bool * v1423 = &v1423_store;if(v277) {
bool const v316 = v313 < v158;
*v1423 = v316;
}
 else {
bool const v318 = false;
*v1423 = v318;
}
double const v324 = *v173;
bool const v325 = *v1423;
double const v327 = v325 ? v324 : v87;
double v1424_store;
double * v1424 = &v1424_store;*v1424 = v327;
bool const v330 = *v1423;
bool const v331 = v330 && v291;
if(v331) {
uint64_t const v332 = uint64_t(v313);
uint64_t const v333 = v268 + v332;
double * const v337 = &v1[v333];
double const v338 = *v337;
*v1424 = v338;
}
double * const v343 = &(*v1419)[v75];
double const v344 = *v1424;
*v343 = v344;
uint32_t const v1878 = 2;
uint32_t const v1877 = 512;
uint32_t const v351 = v270 + v1877;
bool v1425_store;
bool * v1425 = &v1425_store;if(v277) {
bool const v354 = v351 < v158;
*v1425 = v354;
}
 else {
bool const v356 = false;
*v1425 = v356;
}
double const v362 = *v179;
bool const v363 = *v1425;
double const v365 = v363 ? v362 : v87;
double v1426_store;
double * v1426 = &v1426_store;*v1426 = v365;
bool const v368 = *v1425;
bool const v369 = v368 && v291;
if(v369) {
uint64_t const v370 = uint64_t(v351);
uint64_t const v371 = v268 + v370;
double * const v375 = &v1[v371];
double const v376 = *v375;
*v1426 = v376;
}
double * const v381 = &(*v1419)[v93];
double const v382 = *v1426;
*v381 = v382;
uint32_t const v1870 = 768;
uint32_t const v389 = v270 + v1870;
bool v1427_store;
bool * v1427 = &v1427_store;if(v277) {
bool const v392 = v389 < v158;
*v1427 = v392;
}
 else {
bool const v394 = false;
*v1427 = v394;
}
double const v400 = *v185;
bool const v401 = *v1427;
double const v403 = v401 ? v400 : v87;
double v1428_store;
double * v1428 = &v1428_store;*v1428 = v403;
bool const v406 = *v1427;
bool const v407 = v406 && v291;
if(v407) {
uint64_t const v408 = uint64_t(v389);
uint64_t const v409 = v268 + v408;
double * const v413 = &v1[v409];
double const v414 = *v413;
*v1428 = v414;
}
double * const v419 = &(*v1419)[v183];
double const v420 = *v1428;
*v419 = v420;
uint64_t const v424 = v222 + v75;
uint64_t const* const v428 = &v65[v424];
uint64_t const v429 = *v428;
double const v430 = reinterpret_cast<const double&>(v429);
uint64_t const v435 = *v206;
uint64_t const v436 = 36;
uint64_t const v437 = v435 >> v436;
uint64_t const v439 = v437 & v238;
uint64_t const v440 = uint64_t(v439);
double * const v444 = &v5[v440];
double const v445 = *v444;
double const v446 = v445 * v430;
uint32_t const v452 = uint32_t(v435);
uint32_t const v454 = v452 & v209;
uint32_t const v455 = 16;
uint32_t const v456 = v454 & v455;
bool const v458 = v456 != v142;
uint64_t const v462 = v260 + v75;
uint64_t const* const v466 = &v65[v462];
uint64_t const v467 = *v466;
uint64_t const v468 = uint64_t(v467);
bool const v477 = v446 != v87;
bool v1429_store;
bool * v1429 = &v1429_store;if(v477) {
bool const v478 = v270 < v158;
*v1429 = v478;
}
 else {
bool const v480 = false;
*v1429 = v480;
}
double const v486 = *v167;
bool const v487 = *v1429;
double const v489 = v487 ? v486 : v87;
double v1430_store;
double * v1430 = &v1430_store;*v1430 = v489;
bool const v491 = !v458;
bool const v492 = *v1429;
bool const v493 = v492 && v491;
if(v493) {
uint64_t const v494 = uint64_t(v270);
uint64_t const v495 = v468 + v494;
double * const v499 = &v1[v495];
double const v500 = *v499;
*v1430 = v500;
}
double * const v505 = &(*v1420)[v3];
double const v506 = *v1430;
*v505 = v506;
bool v1431_store;
bool * v1431 = &v1431_store;if(v477) {
bool const v516 = v313 < v158;
*v1431 = v516;
}
 else {
bool const v518 = false;
*v1431 = v518;
}
double const v524 = *v173;
bool const v525 = *v1431;
double const v527 = v525 ? v524 : v87;
double v1432_store;
double * v1432 = &v1432_store;*v1432 = v527;
bool const v530 = *v1431;
bool const v531 = v530 && v491;
if(v531) {
uint64_t const v532 = uint64_t(v313);
uint64_t const v533 = v468 + v532;
double * const v537 = &v1[v533];
double const v538 = *v537;
*v1432 = v538;
}
double * const v543 = &(*v1420)[v75];
double const v544 = *v1432;
*v543 = v544;
bool v1433_store;
bool * v1433 = &v1433_store;if(v477) {
bool const v554 = v351 < v158;
*v1433 = v554;
}
 else {
bool const v556 = false;
*v1433 = v556;
}
double const v562 = *v179;
bool const v563 = *v1433;
double const v565 = v563 ? v562 : v87;
double v1434_store;
double * v1434 = &v1434_store;*v1434 = v565;
bool const v568 = *v1433;
bool const v569 = v568 && v491;
if(v569) {
uint64_t const v570 = uint64_t(v351);
uint64_t const v571 = v468 + v570;
double * const v575 = &v1[v571];
double const v576 = *v575;
*v1434 = v576;
}
double * const v581 = &(*v1420)[v93];
double const v582 = *v1434;
*v581 = v582;
bool v1435_store;
bool * v1435 = &v1435_store;if(v477) {
bool const v592 = v389 < v158;
*v1435 = v592;
}
 else {
bool const v594 = false;
*v1435 = v594;
}
double const v600 = *v185;
bool const v601 = *v1435;
double const v603 = v601 ? v600 : v87;
double v1436_store;
double * v1436 = &v1436_store;*v1436 = v603;
bool const v606 = *v1435;
bool const v607 = v606 && v491;
if(v607) {
uint64_t const v608 = uint64_t(v389);
uint64_t const v609 = v468 + v608;
double * const v613 = &v1[v609];
double const v614 = *v613;
*v1436 = v614;
}
double * const v619 = &(*v1420)[v183];
double const v620 = *v1436;
*v619 = v620;
bool const v622 = v212 == v211;
if(v622) {
double v1437_store;
double * v1437 = &v1437_store;*v1437 = v87;
double const v631 = *v305;
double const v637 = *v505;
double const v639 = *v1437;
double const v1995 = fma(v631, v637, v639);
*v1437 = v1995;
double const v646 = *v343;
double const v652 = *v543;
double const v654 = *v1437;
double const v1996 = fma(v646, v652, v654);
*v1437 = v1996;
double const v661 = *v381;
double const v667 = *v581;
double const v669 = *v1437;
double const v1997 = fma(v661, v667, v669);
*v1437 = v1997;
double const v676 = *v419;
double const v682 = *v619;
double const v684 = *v1437;
double const v1998 = fma(v676, v682, v684);
*v1437 = v1998;
double v1438_store;
double * v1438 = &v1438_store;double const v687 = *v1437;
*v1438 = v687;
uint32_t const v688 = 32;
uint32_t v1439_store;
uint32_t * v1439 = &v1439_store;*v1439 = v455;
while([&]{
uint32_t const v692 = *v1439;
bool const v694 = v692 > v142;
return v694;
}()) {
double const v696 = *v1438;
uint32_t const v697 = *v1439;
double const v698 = __shfl_xor_sync(0xffffffffu, v696, v697);
double const v700 = v696 + v698;
*v1438 = v700;
uint32_t const v703 = v697 / v1878;
*v1439 = v703;
}
double const v704 = *v1438;
*v1437 = v704;
uint32_t const v707 = v1467 % v688;
bool const v709 = v707 == v142;
if(v709) {
double const v710 = *v1437;
uint32_t const v712 = v196 * v255;
uint32_t const v715 = v1467 / v688;
uint32_t const v716 = v712 + v715;
uint64_t const v717 = uint64_t(v716);
double * const v721 = &(*v1411)[v717];
double const v722 = *v721;
double const v723 = v722 + v710;
*v721 = v723;
}
}
 else {
uint64_t const v725 = v202 + v75;
uint64_t const* const v729 = &v65[v725];
uint64_t const v730 = *v729;
uint64_t const v731 = uint64_t(v730);
bool const v733 = v212 == v195;
double const v739 = *v167;
double const v741 = v733 ? v739 : v87;
double const v747 = *v305;
double const v1999 = fma(v246, v747, v741);
double const v755 = *v505;
double const v2000 = fma(v446, v755, v1999);
bool const v759 = v212 == v1878;
double const v772 = v747 * v755;
double const v773 = v759 ? v772 : v2000;
*v167 = v773;
uint32_t const v786 = 4;
uint32_t const v787 = v210 & v786;
bool const v789 = v787 != v142;
bool const v790 = v270 < v158;
bool const v791 = v789 && v790;
if(v791) {
uint64_t const v792 = uint64_t(v270);
uint64_t const v793 = v731 + v792;
double * const v797 = &v1[v793];
*v797 = v773;
}
double const v805 = *v173;
double const v807 = v733 ? v805 : v87;
double const v813 = *v343;
double const v2001 = fma(v246, v813, v807);
double const v821 = *v543;
double const v2002 = fma(v446, v821, v2001);
double const v838 = v813 * v821;
double const v839 = v759 ? v838 : v2002;
*v173 = v839;
bool const v856 = v313 < v158;
bool const v857 = v789 && v856;
if(v857) {
uint64_t const v858 = uint64_t(v313);
uint64_t const v859 = v731 + v858;
double * const v863 = &v1[v859];
*v863 = v839;
}
double const v871 = *v179;
double const v873 = v733 ? v871 : v87;
double const v879 = *v381;
double const v2003 = fma(v246, v879, v873);
double const v887 = *v581;
double const v2004 = fma(v446, v887, v2003);
double const v904 = v879 * v887;
double const v905 = v759 ? v904 : v2004;
*v179 = v905;
bool const v922 = v351 < v158;
bool const v923 = v789 && v922;
if(v923) {
uint64_t const v924 = uint64_t(v351);
uint64_t const v925 = v731 + v924;
double * const v929 = &v1[v925];
*v929 = v905;
}
double const v937 = *v185;
double const v939 = v733 ? v937 : v87;
double const v945 = *v419;
double const v2005 = fma(v246, v945, v939);
double const v953 = *v619;
double const v2006 = fma(v446, v953, v2005);
double const v970 = v945 * v953;
double const v971 = v759 ? v970 : v2006;
*v185 = v971;
bool const v988 = v389 < v158;
bool const v989 = v789 && v988;
if(v989) {
uint64_t const v990 = uint64_t(v389);
uint64_t const v991 = v731 + v990;
double * const v995 = &v1[v991];
*v995 = v971;
}
}
}
}
bool const v996 = *v1414;
bool const v997 = true;
bool v1441_store;
bool * v1441 = &v1441_store;if(v996) {
*v1441 = v997;
}
 else {
uint64_t const v1002 = 5;
uint64_t const* const v1004 = &v65[v1002];
uint64_t const v1005 = *v1004;
uint64_t const v1006 = 0;
bool const v1007 = v1005 != v1006;
*v1441 = v1007;
}
bool const v1008 = *v1441;
if(v1008) {
bool const v1009 = *v1414;
if(v1009) {
__syncthreads();
uint32_t const v1621 = threadIdx.x;
uint32_t const v1788 = 1;
uint64_t const v1013 = 3;
uint64_t const* const v1015 = &v65[v1013];
uint64_t const v1016 = *v1015;
uint32_t const v1017 = uint32_t(v1016);
bool const v1018 = v1621 < v1017;
if(v1018) {
double v1442_store;
double * v1442 = &v1442_store;*v1442 = v87;
uint32_t const v1023 = 8;
for(uint32_t v1025 = v142; v1025 < v1023; v1025 += v1788) {
uint32_t const v1029 = v1621 * v1023;
uint32_t const v1030 = v1029 + v1025;
uint64_t const v1031 = uint64_t(v1030);
double * const v1035 = &(*v1411)[v1031];
double const v1036 = *v1035;
double const v1037 = *v1442;
double const v1038 = v1037 + v1036;
*v1442 = v1038;
}
uint32_t const v1041 = v1621 * v153;
uint32_t const v1043 = v1041 + v151;
uint64_t const v1044 = uint64_t(v1043);
double * const v1048 = &v13[v1044];
double const v1049 = *v1442;
*v1048 = v1049;
}
}
__threadfence();
__syncthreads();
uint32_t const v1654 = threadIdx.x;
uint32_t const v1803 = 1;
bool const v1052 = v1654 == v142;
if(v1052) {
uint32_t const* const v1057 = &v17[v3];
uint32_t const v1824 = [&]{
uint32_t result;
result = atomicAdd(const_cast<uint32_t*>(v1057), v1803);
return result;
}();uint32_t * const v1064 = &(*v1410)[v3];
*v1064 = v1824;
}
__threadfence();
__syncthreads();
uint32_t * const v1069 = &(*v1410)[v3];
uint32_t const v1070 = *v1069;
uint32_t const v1073 = v153 - v1803;
bool const v1074 = v1070 == v1073;
if(v1074) {
bool const v1075 = *v1414;
if(v1075) {
uint32_t const v1077 = 32;
uint32_t const v1078 = v1654 / v1077;
uint64_t const v1081 = 3;
uint64_t const* const v1083 = &v65[v1081];
uint64_t const v1084 = *v1083;
uint32_t const v1085 = uint32_t(v1084);
uint32_t const v1086 = 8;
for(uint32_t v1087 = v1078; v1087 < v1085; v1087 += v1086) {
uint64_t const v1089 = uint64_t(v1087);
uint64_t const v1090 = 6;
uint64_t const v1091 = v1089 * v1090;
uint64_t const v1092 = 11;
uint64_t const v1093 = v1092 + v1091;
uint64_t const* const v1097 = &v65[v1093];
uint64_t const v1098 = *v1097;
uint32_t const v1099 = uint32_t(v1098);
uint32_t const v1100 = 255;
uint32_t const v1101 = v1099 & v1100;
uint32_t const v1102 = 3;
uint32_t const v1103 = v1101 & v1102;
bool const v1105 = v1103 == v1102;
if(v1105) {
uint32_t const v1107 = v1087 * v153;
uint32_t const v1109 = v1107 + v153;
double v1445_store;
double * v1445 = &v1445_store;*v1445 = v87;
uint32_t const v1115 = v1654 % v1077;
uint32_t const v1116 = v1107 + v1115;
for(uint32_t v1118 = v1116; v1118 < v1109; v1118 += v1077) {
uint64_t const v1120 = uint64_t(v1118);
double * const v1124 = &v13[v1120];
double const v1125 = *v1124;
double const v1126 = *v1445;
double const v1127 = v1126 + v1125;
*v1445 = v1127;
}
double v1447_store;
double * v1447 = &v1447_store;double const v1129 = *v1445;
*v1447 = v1129;
uint32_t const v1131 = 2;
uint32_t const v1982 = 16;
uint32_t v1448_store;
uint32_t * v1448 = &v1448_store;*v1448 = v1982;
while([&]{
uint32_t const v1134 = *v1448;
bool const v1136 = v1134 > v142;
return v1136;
}()) {
double const v1138 = *v1447;
uint32_t const v1139 = *v1448;
double const v1140 = __shfl_xor_sync(0xffffffffu, v1138, v1139);
double const v1142 = v1138 + v1140;
*v1447 = v1142;
uint32_t const v1145 = v1139 / v1131;
*v1448 = v1145;
}
bool const v1150 = v1115 == v142;
if(v1150) {
uint64_t const v1152 = v1093 + v75;
uint64_t const* const v1156 = &v65[v1152];
uint64_t const v1157 = *v1156;
uint64_t const v1158 = uint64_t(v1157);
double * const v1162 = &v5[v1158];
double const v1163 = *v1447;
*v1162 = v1163;
}
}
}
__syncthreads();
}
if(v1052) {
uint32_t const* const v1171 = &v17[v3];
uint32_t const v1174 = v142 - v153;
uint32_t const v1825 = [&]{
uint32_t result;
result = atomicAdd(const_cast<uint32_t*>(v1171), v1174);
return result;
}();uint64_t const v1178 = 3;
uint64_t const* const v1180 = &v65[v1178];
uint64_t const v1181 = *v1180;
uint64_t const v1182 = uint64_t(v1181);
uint64_t const v1183 = 6;
uint64_t const v1184 = v1182 * v1183;
uint64_t const v1185 = 11;
uint64_t const v1186 = v1185 + v1184;
uint64_t v1450_store;
uint64_t * v1450 = &v1450_store;*v1450 = v1186;
uint64_t const v1190 = 5;
uint64_t const* const v1192 = &v65[v1190];
uint64_t const v1193 = *v1192;
uint64_t const v1194 = uint64_t(v1193);
uint64_t const v1196 = v1194 * v93;
uint64_t const v1197 = *v1450;
uint64_t const v1198 = v1197 + v1196;
uint32_t v1451_store;
uint32_t * v1451 = &v1451_store;*v1451 = v142;
while([&]{
uint64_t const v1202 = *v1450;
bool const v1203 = v1202 < v1198;
uint32_t const v1204 = *v1451;
bool const v1206 = v1204 == v142;
bool const v1207 = v1203 && v1206;
return v1207;
}()) {
uint64_t const v1211 = *v1450;
uint64_t const* const v1213 = &v65[v1211];
uint64_t const v1214 = *v1213;
uint64_t const v1217 = v1211 + v75;
uint64_t const* const v1221 = &v65[v1217];
uint64_t const v1222 = *v1221;
uint32_t const v1223 = uint32_t(v1214);
uint32_t const v1224 = 255;
uint32_t const v1225 = v1223 & v1224;
uint64_t const v1226 = 36;
uint64_t const v1227 = v1214 >> v1226;
uint64_t const v1228 = 268435455;
uint64_t const v1229 = v1227 & v1228;
uint64_t const v1230 = uint64_t(v1229);
double * const v1234 = &v5[v1230];
double const v1235 = *v1234;
uint32_t const v1236 = 9;
bool const v1237 = v1225 < v1236;
if(v1237) {
uint64_t const v1238 = uint64_t(v1222);
double * const v1242 = &v5[v1238];
double const v1243 = *v1242;
double v1453_store;
double * v1453 = &v1453_store;*v1453 = v87;
bool const v1248 = v1225 == v142;
if(v1248) {
double const v1249 = v1235 + v1243;
*v1453 = v1249;
}
 else {
bool const v1251 = v1225 == v1803;
if(v1251) {
double const v1252 = v1235 - v1243;
*v1453 = v1252;
}
 else {
uint32_t const v1253 = 2;
bool const v1254 = v1225 == v1253;
if(v1254) {
double const v1255 = v1235 * v1243;
*v1453 = v1255;
}
 else {
uint32_t const v1256 = 3;
bool const v1257 = v1225 == v1256;
if(v1257) {
bool const v1259 = v1243 != v87;
if(v1259) {
double const v1260 = v1235 / v1243;
*v1453 = v1260;
}
}
 else {
uint32_t const v1261 = 4;
bool const v1262 = v1225 == v1261;
if(v1262) {
double const v1263 = hypot(v1235, v1243);
*v1453 = v1263;
}
 else {
uint32_t const v1264 = 5;
bool const v1265 = v1225 == v1264;
if(v1265) {
double const v1266 = fabs(v1235);
double const v1267 = fabs(v1243);
bool const v1268 = v1266 > v1267;
if(v1268) {
*v1453 = v1235;
}
}
 else {
uint32_t const v1269 = 6;
bool const v1270 = v1225 == v1269;
if(v1270) {
double const v1271 = fabs(v1235);
double const v1272 = fabs(v1243);
double const v1273 = max(v1271, v1272);
*v1453 = v1273;
}
 else {
uint32_t const v1274 = 7;
bool const v1275 = v1225 == v1274;
if(v1275) {
double const v1276 = fabs(v1235);
double const v1277 = sqrt(v1276);*v1453 = v1277;
}
 else {
bool const v1279 = v1243 != v87;
if(v1279) {
*v1453 = v1235;
}
}
}
}
}
}
}
}
}
uint64_t const v1280 = 8;
uint64_t const v1281 = v1214 >> v1280;
uint64_t const v1283 = v1281 & v1228;
uint64_t const v1284 = uint64_t(v1283);
double * const v1288 = &v5[v1284];
double const v1289 = *v1453;
*v1288 = v1289;
}
 else {
bool const v1291 = v1225 == v1236;
if(v1291) {
double const v1292 = reinterpret_cast<const double&>(v1222);
double const v1293 = v1235 * v1292;
uint64_t const v1294 = 8;
uint64_t const v1295 = v1214 >> v1294;
uint64_t const v1297 = v1295 & v1228;
uint64_t const v1298 = uint64_t(v1297);
double * const v1302 = &v5[v1298];
*v1302 = v1293;
}
 else {
uint32_t const v1303 = 12;
bool const v1304 = v1225 == v1303;
if(v1304) {
double const v1305 = sqrt(v1235);double * const v1310 = &v9[v75];
double const v1311 = *v1310;
uint64_t const v1312 = uint64_t(v1311);
uint64_t const v1313 = 64;
uint64_t const v1314 = v1312 % v1313;
uint64_t const v1316 = v1190 + v1314;
double * const v1320 = &v9[v1316];
*v1320 = v1305;
double const v1321 = 1;
double const v1322 = v1311 + v1321;
*v1310 = v1322;
uint32_t v1454_store;
uint32_t * v1454 = &v1454_store;*v1454 = v142;
double * const v1335 = &v9[v93];
double const v1336 = *v1335;
bool const v1337 = v1305 <= v1336;
if(v1337) {
*v1454 = v1803;
}
 else {
double * const v1343 = &v9[v1178];
double const v1344 = *v1343;
bool const v1345 = v1305 > v1344;
bool v1455_store;
bool * v1455 = &v1455_store;if(v1345) {
*v1455 = v997;
}
 else {
uint64_t const v1349 = reinterpret_cast<const uint64_t&>(v1305);
uint64_t const v1350 = 9223372036854775807;
uint64_t const v1351 = v1349 & v1350;
uint64_t const v1352 = 9218868437227405312;
bool const v1353 = v1351 > v1352;
*v1455 = v1353;
}
bool const v1354 = *v1455;
if(v1354) {
uint32_t const v1355 = 2;
*v1454 = v1355;
}
 else {
uint64_t const v1360 = 4;
double * const v1362 = &v9[v1360];
double const v1363 = *v1362;
bool const v1364 = v1322 >= v1363;
if(v1364) {
uint32_t const v1365 = 3;
*v1454 = v1365;
}
}
}
uint32_t const v1366 = *v1454;
*v1451 = v1366;
}
 else {
uint64_t const v1367 = reinterpret_cast<const uint64_t&>(v1235);
uint64_t const v1368 = 9223372036854775807;
uint64_t const v1369 = v1367 & v1368;
uint64_t const v1370 = 9218868437227405312;
bool const v1371 = v1369 >= v1370;
if(v1371) {
uint32_t const v1372 = 2;
*v1451 = v1372;
}
 else {
uint32_t const v1373 = 10;
bool const v1374 = v1225 == v1373;
bool const v1376 = v1235 == v87;
bool const v1378 = v1235 < v87;
bool const v1379 = v1374 ? v1376 : v1378;
if(v1379) {
uint32_t const v1380 = uint32_t(v1222);
*v1451 = v1380;
}
}
}
}
}
uint64_t const v1381 = *v1450;
uint64_t const v1383 = v1381 + v93;
*v1450 = v1383;
}
uint32_t const v1384 = *v1451;
double const v1385 = double(v1384);
*v85 = v1385;
}
}
}
}
return;
}
