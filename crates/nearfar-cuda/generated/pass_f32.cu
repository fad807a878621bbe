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
extern "C" __global__ void __launch_bounds__(256) pass_f32(float * const v1, double * const v5, double * const v9, double * const v13, uint32_t const* const __restrict__ v17, float const* const __restrict__ v21, float const* const __restrict__ v25, uint64_t const* const __restrict__ v29, float const* const __restrict__ v33, uint32_t const* const __restrict__ v37, float const* const __restrict__ v41, uint32_t const* const __restrict__ v45, uint16_t const* const __restrict__ v49, uint16_t const* const __restrict__ v53, uint32_t const* const __restrict__ v57, uint32_t const* const __restrict__ v61, __grid_constant__ Program const program) {
uint64_t const* const v65 = program.words;
__shared__ __align__(8) char v1412[3080];
bool inv_return_flag_v1416_store = true;
bool * inv_return_flag_v1416 = &inv_return_flag_v1416_store;uint64_t const v3 = 0;
array<double, 384> * const v1413 = reinterpret_cast<array<double, 384> *>(&v1412[0]);
uint64_t const v75 = 1;
array<uint32_t, 1> * const v1414 = reinterpret_cast<array<uint32_t, 1> *>(&v1412[3076]);
double * const v85 = &v9[v3];
double const v86 = *v85;
double const v87 = 0;
bool const v88 = v86 != v87;
if(v88) {
bool const v89 = false;
*inv_return_flag_v1416 = v89;
}
bool const v90 = *inv_return_flag_v1416;
if(v90) {
uint64_t const v93 = 2;
uint64_t const* const v95 = &v65[v93];
uint64_t const v96 = *v95;
uint64_t const v97 = uint64_t(v96);
double * const v101 = &v5[v97];
double const v102 = *v101;
bool const v104 = v102 != v87;
bool v1417_store;
bool * v1417 = &v1417_store;if(v104) {
uint64_t const v107 = 4;
uint64_t const* const v109 = &v65[v107];
uint64_t const v110 = *v109;
uint64_t const v111 = 0;
bool const v112 = v110 != v111;
*v1417 = v112;
}
 else {
bool const v114 = false;
*v1417 = v114;
}
bool const v115 = *v1417;
if(v115) {
uint32_t const v1459 = threadIdx.x;
uint32_t const v1713 = 256;
uint64_t const v119 = 3;
uint64_t const* const v121 = &v65[v119];
uint64_t const v122 = *v121;
uint32_t const v123 = uint32_t(v122);
uint32_t const v124 = 8;
uint32_t const v125 = v123 * v124;
for(uint32_t v127 = v1459; v127 < v125; v127 += v1713) {
uint64_t const v129 = uint64_t(v127);
double * const v133 = &(*v1413)[v129];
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
array<float, 4> v1420_store = {};
array<float, 4> * v1420 = &v1420_store;uint64_t const v161 = 4;
float * const v167 = &(*v1420)[v3];
float const v168 = 0;
*v167 = v168;
float * const v173 = &(*v1420)[v75];
*v173 = v168;
float * const v179 = &(*v1420)[v93];
*v179 = v168;
uint64_t const v183 = 3;
float * const v185 = &(*v1420)[v183];
*v185 = v168;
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
array<float, 4> v1422_store = {};
array<float, 4> * v1422 = &v1422_store;array<float, 4> v1423_store = {};
array<float, 4> * v1423 = &v1423_store;uint64_t const v222 = v202 + v161;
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
float const v247 = float(v246);
uint32_t const v253 = uint32_t(v235);
uint32_t const v255 = v253 & v209;
uint32_t const v256 = 8;
uint32_t const v257 = v255 & v256;
bool const v259 = v257 != v142;
uint64_t const v261 = v202 + v93;
uint64_t const* const v267 = &v65[v261];
uint64_t const v268 = *v267;
uint64_t const v269 = uint64_t(v268);
uint32_t const v1470 = threadIdx.x;
uint32_t const v1718 = 256;
uint32_t const v271 = v155 + v1470;
bool const v278 = v247 != v168;
bool v1424_store;
bool * v1424 = &v1424_store;if(v278) {
bool const v279 = v271 < v158;
*v1424 = v279;
}
 else {
bool const v281 = false;
*v1424 = v281;
}
float const v287 = *v167;
bool const v288 = *v1424;
float const v290 = v288 ? v287 : v168;
float v1425_store;
float * v1425 = &v1425_store;*v1425 = v290;
bool const v292 = !v259;
bool const v293 = *v1424;
bool const v294 = v293 && v292;
if(v294) {
uint64_t const v295 = uint64_t(v271);
uint64_t const v296 = v269 + v295;
float * const v300 = &v1[v296];
float const v301 = *v300;
*v1425 = v301;
}
float * const v306 = &(*v1422)[v3];
float const v307 = *v1425;
*v306 = v307;
uint32_t const v314 = v271 + v1718;
bool v1426_store;
bool * v1426 = &v1426_store;if(v278) {
bool const v317 = v314 < v158;
*v1426 = v317;
}
 else {
bool const v319 = false;
*v1426 = v319;
}
float const v325 = *v173;
bool const v326 = *v1426;
float const v328 = v326 ? v325 : v168;
float v1427_store;
float * v1427 = &v1427_store;*v1427 = v328;
bool const v331 = *v1426;
bool const v332 = v331 && v292;
if(v332) {
uint64_t const v333 = uint64_t(v314);
uint64_t const v334 = v269 + v333;
float * const v338 = &v1[v334];
float const v339 = *v338;
*v1427 = v339;
}
float * const v344 = &(*v1422)[v75];
float const v345 = *v1427;
*v344 = v345;
uint32_t const v1881 = 2;
uint32_t const v1880 = 512;
uint32_t const v352 = v271 + v1880;
bool v1428_store;
bool * v1428 = &v1428_store;if(v278) {
bool const v355 = v352 < v158;
*v1428 = v355;
}
 else {
bool const v357 = false;
*v1428 = v357;
}
float const v363 = *v179;
bool const v364 = *v1428;
float const v366 = v364 ? v363 : v168;
float v1429_store;
float * v1429 = &v1429_store;*v1429 = v366;
bool const v369 = *v1428;
bool const v370 = v369 && v292;
if(v370) {
uint64_t const v371 = uint64_t(v352);
uint64_t const v372 = v269 + v371;
float * const v376 = &v1[v372];
float const v377 = *v376;
*v1429 = v377;
}
float * const v382 = &(*v1422)[v93];
float const v383 = *v1429;
*v382 = v383;
uint32_t const v1873 = 768;
uint32_t const v390 = v271 + v1873;
bool v1430_store;
bool * v1430 = &v1430_store;if(v278) {
bool const v393 = v390 < v158;
*v1430 = v393;
}
 else {
bool const v395 = false;
*v1430 = v395;
}
float const v401 = *v185;
bool const v402 = *v1430;
float const v404 = v402 ? v401 : v168;
float v1431_store;
float * v1431 = &v1431_store;*v1431 = v404;
bool const v407 = *v1430;
bool const v408 = v407 && v292;
if(v408) {
uint64_t const v409 = uint64_t(v390);
uint64_t const v410 = v269 + v409;
float * const v414 = &v1[v410];
float const v415 = *v414;
*v1431 = v415;
}
float * const v420 = &(*v1422)[v183];
float const v421 = *v1431;
*v420 = v421;
uint64_t const v425 = v222 + v75;
uint64_t const* const v429 = &v65[v425];
uint64_t const v430 = *v429;
double const v431 = reinterpret_cast<const double&>(v430);
uint64_t const v436 = *v206;
uint64_t const v437 = 36;
uint64_t const v438 = v436 >> v437;
uint64_t const v440 = v438 & v238;
uint64_t const v441 = uint64_t(v440);
double * const v445 = &v5[v441];
double const v446 = *v445;
double const v447 = v446 * v431;
float const v448 = float(v447);
uint32_t const v454 = uint32_t(v436);
uint32_t const v456 = v454 & v209;
uint32_t const v457 = 16;
uint32_t const v458 = v456 & v457;
bool const v460 = v458 != v142;
uint64_t const v464 = v261 + v75;
uint64_t const* const v468 = &v65[v464];
uint64_t const v469 = *v468;
uint64_t const v470 = uint64_t(v469);
bool const v479 = v448 != v168;
bool v1432_store;
bool * v1432 = &v1432_store;if(v479) {
bool const v480 = v271 < v158;
*v1432 = v480;
}
 else {
bool const v482 = false;
*v1432 = v482;
}
float const v488 = *v167;
bool const v489 = *v1432;
float const v491 = v489 ? v488 : v168;
float v1433_store;
float * v1433 = &v1433_store;*v1433 = v491;
bool const v493 = !v460;
bool const v494 = *v1432;
bool const v495 = v494 && v493;
if(v495) {
uint64_t const v496 = uint64_t(v271);
uint64_t const v497 = v470 + v496;
float * const v501 = &v1[v497];
float const v502 = *v501;
*v1433 = v502;
}
float * const v507 = &(*v1423)[v3];
float const v508 = *v1433;
*v507 = v508;
bool v1434_store;
bool * v1434 = &v1434_store;if(v479) {
bool const v518 = v314 < v158;
*v1434 = v518;
}
 else {
bool const v520 = false;
*v1434 = v520;
}
float const v526 = *v173;
bool const v527 = *v1434;
float const v529 = v527 ? v526 : v168;
float v1435_store;
float * v1435 = &v1435_store;*v1435 = v529;
bool const v532 = *v1434;
bool const v533 = v532 && v493;
if(v533) {
uint64_t const v534 = uint64_t(v314);
uint64_t const v535 = v470 + v534;
float * const v539 = &v1[v535];
float const v540 = *v539;
*v1435 = v540;
}
float * const v545 = &(*v1423)[v75];
float const v546 = *v1435;
*v545 = v546;
bool v1436_store;
bool * v1436 = &v1436_store;if(v479) {
bool const v556 = v352 < v158;
*v1436 = v556;
}
 else {
bool const v558 = false;
*v1436 = v558;
}
float const v564 = *v179;
bool const v565 = *v1436;
float const v567 = v565 ? v564 : v168;
float v1437_store;
float * v1437 = &v1437_store;*v1437 = v567;
bool const v570 = *v1436;
bool const v571 = v570 && v493;
if(v571) {
uint64_t const v572 = uint64_t(v352);
uint64_t const v573 = v470 + v572;
float * const v577 = &v1[v573];
float const v578 = *v577;
*v1437 = v578;
}
float * const v583 = &(*v1423)[v93];
float const v584 = *v1437;
*v583 = v584;
bool v1438_store;
bool * v1438 = &v1438_store;if(v479) {
bool const v594 = v390 < v158;
*v1438 = v594;
}
 else {
bool const v596 = false;
*v1438 = v596;
}
float const v602 = *v185;
bool const v603 = *v1438;
float const v605 = v603 ? v602 : v168;
float v1439_store;
float * v1439 = &v1439_store;*v1439 = v605;
bool const v608 = *v1438;
bool const v609 = v608 && v493;
if(v609) {
uint64_t const v610 = uint64_t(v390);
uint64_t const v611 = v470 + v610;
float * const v615 = &v1[v611];
float const v616 = *v615;
*v1439 = v616;
}
float * const v621 = &(*v1423)[v183];
float const v622 = *v1439;
*v621 = v622;
bool const v624 = v212 == v211;
if(v624) {
float v1440_store;
float * v1440 = &v1440_store;*v1440 = v168;
float const v633 = *v306;
float const v639 = *v507;
float const v641 = *v1440;
float const v1998 = fma(v633, v639, v641);
*v1440 = v1998;
float const v648 = *v344;
float const v654 = *v545;
float const v656 = *v1440;
float const v1999 = fma(v648, v654, v656);
*v1440 = v1999;
float const v663 = *v382;
float const v669 = *v583;
float const v671 = *v1440;
float const v2000 = fma(v663, v669, v671);
*v1440 = v2000;
float const v678 = *v420;
float const v684 = *v621;
float const v686 = *v1440;
float const v2001 = fma(v678, v684, v686);
*v1440 = v2001;
float v1441_store;
float * v1441 = &v1441_store;float const v689 = *v1440;
*v1441 = v689;
uint32_t const v690 = 32;
uint32_t v1442_store;
uint32_t * v1442 = &v1442_store;*v1442 = v457;
while([&]{
uint32_t const v694 = *v1442;
bool const v696 = v694 > v142;
return v696;
}()) {
float const v698 = *v1441;
uint32_t const v699 = *v1442;
float const v700 = __shfl_xor_sync(0xffffffffu, v698, v699);
float const v702 = v698 + v700;
*v1441 = v702;
uint32_t const v705 = v699 / v1881;
*v1442 = v705;
}
float const v706 = *v1441;
*v1440 = v706;
uint32_t const v709 = v1470 % v690;
bool const v711 = v709 == v142;
if(v711) {
float const v712 = *v1440;
double const v713 = double(v712);
uint32_t const v715 = v196 * v256;
uint32_t const v718 = v1470 / v690;
uint32_t const v719 = v715 + v718;
uint64_t const v720 = uint64_t(v719);
double * const v724 = &(*v1413)[v720];
double const v725 = *v724;
double const v726 = v725 + v713;
*v724 = v726;
}
}
 else {
uint64_t const v728 = v202 + v75;
uint64_t const* const v732 = &v65[v728];
uint64_t const v733 = *v732;
uint64_t const v734 = uint64_t(v733);
bool const v736 = v212 == v195;
float const v742 = *v167;
float const v744 = v736 ? v742 : v168;
float const v750 = *v306;
float const v2002 = fma(v247, v750, v744);
float const v758 = *v507;
float const v2003 = fma(v448, v758, v2002);
bool const v762 = v212 == v1881;
float const v775 = v750 * v758;
float const v776 = v762 ? v775 : v2003;
*v167 = v776;
uint32_t const v789 = 4;
uint32_t const v790 = v210 & v789;
bool const v792 = v790 != v142;
bool const v793 = v271 < v158;
bool const v794 = v792 && v793;
if(v794) {
uint64_t const v795 = uint64_t(v271);
uint64_t const v796 = v734 + v795;
float * const v800 = &v1[v796];
*v800 = v776;
}
float const v808 = *v173;
float const v810 = v736 ? v808 : v168;
float const v816 = *v344;
float const v2004 = fma(v247, v816, v810);
float const v824 = *v545;
float const v2005 = fma(v448, v824, v2004);
float const v841 = v816 * v824;
float const v842 = v762 ? v841 : v2005;
*v173 = v842;
bool const v859 = v314 < v158;
bool const v860 = v792 && v859;
if(v860) {
uint64_t const v861 = uint64_t(v314);
uint64_t const v862 = v734 + v861;
float * const v866 = &v1[v862];
*v866 = v842;
}
float const v874 = *v179;
float const v876 = v736 ? v874 : v168;
float const v882 = *v382;
float const v2006 = fma(v247, v882, v876);
float const v890 = *v583;
float const v2007 = fma(v448, v890, v2006);
float const v907 = v882 * v890;
float const v908 = v762 ? v907 : v2007;
*v179 = v908;
bool const v925 = v352 < v158;
bool const v926 = v792 && v925;
if(v926) {
uint64_t const v927 = uint64_t(v352);
uint64_t const v928 = v734 + v927;
float * const v932 = &v1[v928];
*v932 = v908;
}
float const v940 = *v185;
float const v942 = v736 ? v940 : v168;
float const v948 = *v420;
float const v2008 = fma(v247, v948, v942);
float const v956 = *v621;
float const v2009 = fma(v448, v956, v2008);
float const v973 = v948 * v956;
float const v974 = v762 ? v973 : v2009;
*v185 = v974;
bool const v991 = v390 < v158;
bool const v992 = v792 && v991;
if(v992) {
uint64_t const v993 = uint64_t(v390);
uint64_t const v994 = v734 + v993;
float * const v998 = &v1[v994];
*v998 = v974;
}
}
}
}
bool const v999 = *v1417;
bool const v1000 = true;
bool v1444_store;
bool * v1444 = &v1444_store;if(v999) {
*v1444 = v1000;
}
 else {
uint64_t const v1005 = 5;
uint64_t const* const v1007 = &v65[v1005];
uint64_t const v1008 = *v1007;
uint64_t const v1009 = 0;
bool const v1010 = v1008 != v1009;
*v1444 = v1010;
}
bool const v1011 = *v1444;
if(v1011) {
bool const v1012 = *v1417;
if(v1012) {
__syncthreads();
uint32_t const v1624 = threadIdx.x;
uint32_t const v1791 = 1;
uint64_t const v1016 = 3;
uint64_t const* const v1018 = &v65[v1016];
uint64_t const v1019 = *v1018;
uint32_t const v1020 = uint32_t(v1019);
bool const v1021 = v1624 < v1020;
if(v1021) {
double v1445_store;
double * v1445 = &v1445_store;*v1445 = v87;
uint32_t const v1026 = 8;
for(uint32_t v1028 = v142; v1028 < v1026; v1028 += v1791) {
uint32_t const v1032 = v1624 * v1026;
uint32_t const v1033 = v1032 + v1028;
uint64_t const v1034 = uint64_t(v1033);
double * const v1038 = &(*v1413)[v1034];
double const v1039 = *v1038;
double const v1040 = *v1445;
double const v1041 = v1040 + v1039;
*v1445 = v1041;
}
uint32_t const v1044 = v1624 * v153;
uint32_t const v1046 = v1044 + v151;
uint64_t const v1047 = uint64_t(v1046);
double * const v1051 = &v13[v1047];
double const v1052 = *v1445;
*v1051 = v1052;
}
}
__threadfence();
__syncthreads();
uint32_t const v1657 = threadIdx.x;
uint32_t const v1806 = 1;
bool const v1055 = v1657 == v142;
if(v1055) {
uint32_t const* const v1060 = &v17[v3];
uint32_t const v1827 = [&]{
uint32_t result;
result = atomicAdd(const_cast<uint32_t*>(v1060), v1806);
return result;
}();uint32_t * const v1067 = &(*v1414)[v3];
*v1067 = v1827;
}
__threadfence();
__syncthreads();
uint32_t * const v1072 = &(*v1414)[v3];
uint32_t const v1073 = *v1072;
uint32_t const v1076 = v153 - v1806;
bool const v1077 = v1073 == v1076;
if(v1077) {
bool const v1078 = *v1417;
if(v1078) {
uint32_t const v1080 = 32;
uint32_t const v1081 = v1657 / v1080;
uint64_t const v1084 = 3;
uint64_t const* const v1086 = &v65[v1084];
uint64_t const v1087 = *v1086;
uint32_t const v1088 = uint32_t(v1087);
uint32_t const v1089 = 8;
for(uint32_t v1090 = v1081; v1090 < v1088; v1090 += v1089) {
uint64_t const v1092 = uint64_t(v1090);
uint64_t const v1093 = 6;
uint64_t const v1094 = v1092 * v1093;
uint64_t const v1095 = 11;
uint64_t const v1096 = v1095 + v1094;
uint64_t const* const v1100 = &v65[v1096];
uint64_t const v1101 = *v1100;
uint32_t const v1102 = uint32_t(v1101);
uint32_t const v1103 = 255;
uint32_t const v1104 = v1102 & v1103;
uint32_t const v1105 = 3;
uint32_t const v1106 = v1104 & v1105;
bool const v1108 = v1106 == v1105;
if(v1108) {
uint32_t const v1110 = v1090 * v153;
uint32_t const v1112 = v1110 + v153;
double v1448_store;
double * v1448 = &v1448_store;*v1448 = v87;
uint32_t const v1118 = v1657 % v1080;
uint32_t const v1119 = v1110 + v1118;
for(uint32_t v1121 = v1119; v1121 < v1112; v1121 += v1080) {
uint64_t const v1123 = uint64_t(v1121);
double * const v1127 = &v13[v1123];
double const v1128 = *v1127;
double const v1129 = *v1448;
double const v1130 = v1129 + v1128;
*v1448 = v1130;
}
double v1450_store;
double * v1450 = &v1450_store;double const v1132 = *v1448;
*v1450 = v1132;
uint32_t const v1134 = 2;
uint32_t const v1985 = 16;
uint32_t v1451_store;
uint32_t * v1451 = &v1451_store;*v1451 = v1985;
while([&]{
uint32_t const v1137 = *v1451;
bool const v1139 = v1137 > v142;
return v1139;
}()) {
double const v1141 = *v1450;
uint32_t const v1142 = *v1451;
double const v1143 = __shfl_xor_sync(0xffffffffu, v1141, v1142);
double const v1145 = v1141 + v1143;
*v1450 = v1145;
uint32_t const v1148 = v1142 / v1134;
*v1451 = v1148;
}
bool const v1153 = v1118 == v142;
if(v1153) {
uint64_t const v1155 = v1096 + v75;
uint64_t const* const v1159 = &v65[v1155];
uint64_t const v1160 = *v1159;
uint64_t const v1161 = uint64_t(v1160);
double * const v1165 = &v5[v1161];
double const v1166 = *v1450;
*v1165 = v1166;
}
}
}
__syncthreads();
}
if(v1055) {
uint32_t const* const v1174 = &v17[v3];
uint32_t const v1177 = v142 - v153;
uint32_t const v1828 = [&]{
uint32_t result;
result = atomicAdd(const_cast<uint32_t*>(v1174), v1177);
return result;
}();uint64_t const v1181 = 3;
uint64_t const* const v1183 = &v65[v1181];
uint64_t const v1184 = *v1183;
uint64_t const v1185 = uint64_t(v1184);
uint64_t const v1186 = 6;
uint64_t const v1187 = v1185 * v1186;
uint64_t const v1188 = 11;
uint64_t const v1189 = v1188 + v1187;
uint64_t v1453_store;
uint64_t * v1453 = &v1453_store;*v1453 = v1189;
uint64_t const v1193 = 5;
uint64_t const* const v1195 = &v65[v1193];
uint64_t const v1196 = *v1195;
uint64_t const v1197 = uint64_t(v1196);
uint64_t const v1199 = v1197 * v93;
uint64_t const v1200 = *v1453;
uint64_t const v1201 = v1200 + v1199;
uint32_t v1454_store;
uint32_t * v1454 = &v1454_store;*v1454 = v142;
while([&]{
uint64_t const v1205 = *v1453;
bool const v1206 = v1205 < v1201;
uint32_t const v1207 = *v1454;
bool const v1209 = v1207 == v142;
bool const v1210 = v1206 && v1209;
return v1210;
}()) {
uint64_t const v1214 = *v1453;
uint64_t const* const v1216 = &v65[v1214];
uint64_t const v1217 = *v1216;
uint64_t const v1220 = v1214 + v75;
uint64_t const* const v1224 = &v65[v1220];
uint64_t const v1225 = *v1224;
uint32_t const v1226 = uint32_t(v1217);
uint32_t const v1227 = 255;
uint32_t const v1228 = v1226 & v1227;
uint64_t const v1229 = 36;
uint64_t const v1230 = v1217 >> v1229;
uint64_t const v1231 = 268435455;
uint64_t const v1232 = v1230 & v1231;
uint64_t const v1233 = uint64_t(v1232);
double * const v1237 = &v5[v1233];
double const v1238 = *v1237;
uint32_t const v1239 = 9;
bool const v1240 = v1228 < v1239;
if(v1240) {
uint64_t const v1241 = uint64_t(v1225);
double * const v1245 = &v5[v1241];
double const v1246 = *v1245;
double v1456_store;
double * v1456 = &v1456_store;*v1456 = v87;
bool const v1251 = v1228 == v142;
if(v1251) {
double const v1252 = v1238 + v1246;
*v1456 = v1252;
}
 else {
bool const v1254 = v1228 == v1806;
if(v1254) {
double const v1255 = v1238 - v1246;
*v1456 = v1255;
}
 else {
uint32_t const v1256 = 2;
bool const v1257 = v1228 == v1256;
if(v1257) {
double const v1258 = v1238 * v1246;
*v1456 = v1258;
}
 else {
uint32_t const v1259 = 3;
bool const v1260 = v1228 == v1259;
if(v1260) {
bool const v1262 = v1246 != v87;
if(v1262) {
double const v1263 = v1238 / v1246;
*v1456 = v1263;
}
}
 else {
uint32_t const v1264 = 4;
bool const v1265 = v1228 == v1264;
if(v1265) {
double const v1266 = hypot(v1238, v1246);
*v1456 = v1266;
}
 else {
uint32_t const v1267 = 5;
bool const v1268 = v1228 == v1267;
if(v1268) {
double const v1269 = fabs(v1238);
double const v1270 = fabs(v1246);
bool const v1271 = v1269 > v1270;
if(v1271) {
*v1456 = v1238;
}
}
 else {
uint32_t const v1272 = 6;
bool const v1273 = v1228 == v1272;
if(v1273) {
double const v1274 = fabs(v1238);
double const v1275 = fabs(v1246);
double const v1276 = max(v1274, v1275);
*v1456 = v1276;
}
 else {
uint32_t const v1277 = 7;
bool const v1278 = v1228 == v1277;
if(v1278) {
double const v1279 = fabs(v1238);
double const v1280 = sqrt(v1279);*v1456 = v1280;
}
 else {
bool const v1282 = v1246 != v87;
if(v1282) {
*v1456 = v1238;
}
}
}
}
}
}
}
}
}
uint64_t const v1283 = 8;
uint64_t const v1284 = v1217 >> v1283;
uint64_t const v1286 = v1284 & v1231;
uint64_t const v1287 = uint64_t(v1286);
double * const v1291 = &v5[v1287];
double const v1292 = *v1456;
*v1291 = v1292;
}
 else {
bool const v1294 = v1228 == v1239;
if(v1294) {
double const v1295 = reinterpret_cast<const double&>(v1225);
double const v1296 = v1238 * v1295;
uint64_t const v1297 = 8;
uint64_t const v1298 = v1217 >> v1297;
uint64_t const v1300 = v1298 & v1231;
uint64_t const v1301 = uint64_t(v1300);
double * const v1305 = &v5[v1301];
*v1305 = v1296;
}
 else {
uint32_t const v1306 = 12;
bool const v1307 = v1228 == v1306;
if(v1307) {
double const v1308 = sqrt(v1238);double * const v1313 = &v9[v75];
double const v1314 = *v1313;
uint64_t const v1315 = uint64_t(v1314);
uint64_t const v1316 = 64;
uint64_t const v1317 = v1315 % v1316;
uint64_t const v1319 = v1193 + v1317;
double * const v1323 = &v9[v1319];
*v1323 = v1308;
double const v1324 = 1;
double const v1325 = v1314 + v1324;
*v1313 = v1325;
uint32_t v1457_store;
uint32_t * v1457 = &v1457_store;*v1457 = v142;
double * const v1338 = &v9[v93];
double const v1339 = *v1338;
bool const v1340 = v1308 <= v1339;
if(v1340) {
*v1457 = v1806;
}
 else {
double * const v1346 = &v9[v1181];
double const v1347 = *v1346;
bool const v1348 = v1308 > v1347;
bool v1458_store;
bool * v1458 = &v1458_store;if(v1348) {
*v1458 = v1000;
}
 else {
uint64_t const v1352 = reinterpret_cast<const uint64_t&>(v1308);
uint64_t const v1353 = 9223372036854775807;
uint64_t const v1354 = v1352 & v1353;
uint64_t const v1355 = 9218868437227405312;
bool const v1356 = v1354 > v1355;
*v1458 = v1356;
}
bool const v1357 = *v1458;
if(v1357) {
uint32_t const v1358 = 2;
*v1457 = v1358;
}
 else {
uint64_t const v1363 = 4;
double * const v1365 = &v9[v1363];
double const v1366 = *v1365;
bool const v1367 = v1325 >= v1366;
if(v1367) {
uint32_t const v1368 = 3;
*v1457 = v1368;
}
}
}
uint32_t const v1369 = *v1457;
*v1454 = v1369;
}
 else {
uint64_t const v1370 = reinterpret_cast<const uint64_t&>(v1238);
uint64_t const v1371 = 9223372036854775807;
uint64_t const v1372 = v1370 & v1371;
uint64_t const v1373 = 9218868437227405312;
bool const v1374 = v1372 >= v1373;
if(v1374) {
uint32_t const v1375 = 2;
*v1454 = v1375;
}
 else {
uint32_t const v1376 = 10;
bool const v1377 = v1228 == v1376;
bool const v1379 = v1238 == v87;
bool const v1381 = v1238 < v87;
bool const v1382 = v1377 ? v1379 : v1381;
if(v1382) {
uint32_t const v1383 = uint32_t(v1225);
*v1454 = v1383;
}
}
}
}
}
uint64_t const v1384 = *v1453;
uint64_t const v1386 = v1384 + v93;
*v1453 = v1386;
}
uint32_t const v1387 = *v1454;
double const v1388 = double(v1387);
*v85 = v1388;
}
}
}
}
return;
}
