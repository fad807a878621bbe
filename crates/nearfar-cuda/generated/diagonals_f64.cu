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
extern "C" __global__ void __launch_bounds__(256) diagonals_f64(double * const v1, double * const v5, double * const v9, double * const v13, uint32_t const* const __restrict__ v17, double const* const __restrict__ v21, double const* const __restrict__ v25, uint64_t const* const __restrict__ v29, double const* const __restrict__ v33, uint32_t const* const __restrict__ v37, double const* const __restrict__ v41, uint32_t const* const __restrict__ v45, uint16_t const* const __restrict__ v49, uint16_t const* const __restrict__ v53, uint32_t const* const __restrict__ v57, uint32_t const* const __restrict__ v61, __grid_constant__ Program const program) {
uint64_t const* const v65 = program.words;
__shared__ __align__(8) char v1617[3084];
bool inv_return_flag_v1621_store = true;
bool * inv_return_flag_v1621 = &inv_return_flag_v1621_store;uint64_t const v3 = 0;
array<double, 384> * const v1618 = reinterpret_cast<array<double, 384> *>(&v1617[0]);
uint64_t const v75 = 1;
array<uint32_t, 1> * const v1620 = reinterpret_cast<array<uint32_t, 1> *>(&v1617[3080]);
double * const v85 = &v9[v3];
double const v86 = *v85;
double const v87 = 0;
bool const v88 = v86 != v87;
if(v88) {
bool const v89 = false;
*inv_return_flag_v1621 = v89;
}
bool const v90 = *inv_return_flag_v1621;
if(v90) {
uint64_t const v93 = 2;
uint64_t const* const v95 = &v65[v93];
uint64_t const v96 = *v95;
uint64_t const v97 = uint64_t(v96);
double * const v101 = &v5[v97];
double const v102 = *v101;
bool const v104 = v102 != v87;
bool v1622_store;
bool * v1622 = &v1622_store;if(v104) {
uint64_t const v107 = 4;
uint64_t const* const v109 = &v65[v107];
uint64_t const v110 = *v109;
uint64_t const v111 = 0;
bool const v112 = v110 != v111;
*v1622 = v112;
}
 else {
bool const v114 = false;
*v1622 = v114;
}
bool const v115 = *v1622;
if(v115) {
uint32_t const v1665 = threadIdx.x;
uint32_t const v1963 = 256;
uint64_t const v119 = 3;
uint64_t const* const v121 = &v65[v119];
uint64_t const v122 = *v121;
uint32_t const v123 = uint32_t(v122);
uint32_t const v124 = 8;
uint32_t const v125 = v123 * v124;
for(uint32_t v127 = v1665; v127 < v125; v127 += v1963) {
uint64_t const v129 = uint64_t(v127);
double * const v133 = &(*v1618)[v129];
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
array<double, 4> v1625_store = {};
array<double, 4> * v1625 = &v1625_store;uint64_t const v161 = 4;
double * const v167 = &(*v1625)[v3];
*v167 = v87;
double * const v173 = &(*v1625)[v75];
*v173 = v87;
double * const v179 = &(*v1625)[v93];
*v179 = v87;
uint64_t const v183 = 3;
double * const v185 = &(*v1625)[v183];
*v185 = v87;
uint64_t const v189 = 6;
uint64_t const* const v191 = &v65[v189];
uint64_t const v192 = *v191;
uint32_t const v193 = uint32_t(v192);
uint64_t const v196 = 7;
uint64_t const* const v198 = &v65[v196];
uint64_t const v199 = *v198;
uint64_t const v200 = uint64_t(v199);
for(uint64_t v203 = v3; v203 < v200; v203 += v75) {
uint64_t const v206 = v93 * v203;
uint64_t const* const v210 = &v29[v206];
uint64_t const v211 = *v210;
uint32_t const v212 = uint32_t(v211);
uint64_t const v216 = v206 + v75;
uint64_t const* const v220 = &v29[v216];
uint64_t const v221 = *v220;
uint64_t const v222 = uint64_t(v221);
uint32_t const v1676 = threadIdx.x;
uint32_t const v1968 = 256;
uint32_t const v224 = v155 + v1676;
uint32_t const v230 = v224 + v212;
bool const v231 = v224 < v158;
bool const v232 = v230 < v193;
bool const v233 = v231 && v232;
uint64_t const v234 = uint64_t(v224);
uint64_t const v235 = v222 + v234;
uint64_t const v237 = v233 ? v235 : v3;
double const* const v241 = &v33[v237];
double const v242 = *v241;
uint32_t const v244 = v233 ? v230 : v142;
uint64_t const v245 = uint64_t(v244);
double const* const v249 = &v21[v245];
double const v250 = *v249;
uint64_t const v251 = reinterpret_cast<const uint64_t&>(v242);
uint64_t const v252 = 9223372036854775808;
bool const v253 = v251 == v252;
double const v255 = v253 ? v87 : v250;
double const v256 = v242 * v255;
double const v258 = v233 ? v256 : v87;
double const v264 = *v167;
double const v265 = v264 + v258;
*v167 = v265;
uint32_t const v272 = v224 + v1968;
uint32_t const v273 = v272 + v212;
bool const v274 = v272 < v158;
bool const v275 = v273 < v193;
bool const v276 = v274 && v275;
uint64_t const v277 = uint64_t(v272);
uint64_t const v278 = v222 + v277;
uint64_t const v280 = v276 ? v278 : v3;
double const* const v284 = &v33[v280];
double const v285 = *v284;
uint32_t const v287 = v276 ? v273 : v142;
uint64_t const v288 = uint64_t(v287);
double const* const v292 = &v21[v288];
double const v293 = *v292;
uint64_t const v294 = reinterpret_cast<const uint64_t&>(v285);
bool const v296 = v294 == v252;
double const v298 = v296 ? v87 : v293;
double const v299 = v285 * v298;
double const v301 = v276 ? v299 : v87;
double const v307 = *v173;
double const v308 = v307 + v301;
*v173 = v308;
uint32_t const v2122 = 512;
uint32_t const v315 = v224 + v2122;
uint32_t const v316 = v315 + v212;
bool const v317 = v315 < v158;
bool const v318 = v316 < v193;
bool const v319 = v317 && v318;
uint64_t const v320 = uint64_t(v315);
uint64_t const v321 = v222 + v320;
uint64_t const v323 = v319 ? v321 : v3;
double const* const v327 = &v33[v323];
double const v328 = *v327;
uint32_t const v330 = v319 ? v316 : v142;
uint64_t const v331 = uint64_t(v330);
double const* const v335 = &v21[v331];
double const v336 = *v335;
uint64_t const v337 = reinterpret_cast<const uint64_t&>(v328);
bool const v339 = v337 == v252;
double const v341 = v339 ? v87 : v336;
double const v342 = v328 * v341;
double const v344 = v319 ? v342 : v87;
double const v350 = *v179;
double const v351 = v350 + v344;
*v179 = v351;
uint32_t const v2116 = 768;
uint32_t const v358 = v224 + v2116;
uint32_t const v359 = v358 + v212;
bool const v360 = v358 < v158;
bool const v361 = v359 < v193;
bool const v362 = v360 && v361;
uint64_t const v363 = uint64_t(v358);
uint64_t const v364 = v222 + v363;
uint64_t const v366 = v362 ? v364 : v3;
double const* const v370 = &v33[v366];
double const v371 = *v370;
uint32_t const v373 = v362 ? v359 : v142;
uint64_t const v374 = uint64_t(v373);
double const* const v378 = &v21[v374];
double const v379 = *v378;
uint64_t const v380 = reinterpret_cast<const uint64_t&>(v371);
bool const v382 = v380 == v252;
double const v384 = v382 ? v87 : v379;
double const v385 = v371 * v384;
double const v387 = v362 ? v385 : v87;
double const v393 = *v185;
double const v394 = v393 + v387;
*v185 = v394;
}
uint64_t const* const v399 = &v65[v183];
uint64_t const v400 = *v399;
uint32_t const v401 = uint32_t(v400);
uint32_t const v403 = 1;
for(uint32_t v404 = v142; v404 < v401; v404 += v403) {
uint64_t const v406 = uint64_t(v404);
uint64_t const v408 = v406 * v189;
uint64_t const v409 = 11;
uint64_t const v410 = v409 + v408;
uint64_t const* const v414 = &v65[v410];
uint64_t const v415 = *v414;
uint32_t const v416 = uint32_t(v415);
uint32_t const v417 = 255;
uint32_t const v418 = v416 & v417;
uint32_t const v419 = 3;
uint32_t const v420 = v418 & v419;
array<double, 4> v1628_store = {};
array<double, 4> * v1628 = &v1628_store;array<double, 4> v1629_store = {};
array<double, 4> * v1629 = &v1629_store;uint64_t const v430 = v410 + v161;
uint64_t const* const v436 = &v65[v430];
uint64_t const v437 = *v436;
double const v438 = reinterpret_cast<const double&>(v437);
uint64_t const v443 = *v414;
uint64_t const v444 = 8;
uint64_t const v445 = v443 >> v444;
uint64_t const v446 = 268435455;
uint64_t const v447 = v445 & v446;
uint64_t const v448 = uint64_t(v447);
double * const v452 = &v5[v448];
double const v453 = *v452;
double const v454 = v453 * v438;
uint32_t const v460 = uint32_t(v443);
uint32_t const v462 = v460 & v417;
uint32_t const v463 = 8;
uint32_t const v464 = v462 & v463;
bool const v466 = v464 != v142;
uint64_t const v468 = v410 + v93;
uint64_t const* const v474 = &v65[v468];
uint64_t const v475 = *v474;
uint64_t const v476 = uint64_t(v475);
uint32_t const v1720 = threadIdx.x;
uint32_t const v1988 = 256;
uint32_t const v478 = v155 + v1720;
bool const v485 = v454 != v87;
bool v1630_store;
bool * v1630 = &v1630_store;if(v485) {
bool const v486 = v478 < v158;
*v1630 = v486;
}
 else {
bool const v488 = false;
*v1630 = v488;
}
double const v494 = *v167;
bool const v495 = *v1630;
double const v497 = v495 ? v494 : v87;
double v1631_store;
double * v1631 = &v1631_store;*v1631 = v497;
bool const v499 = !v466;
bool const v500 = *v1630;
bool const v501 = v500 && v499;
if(v501) {
uint64_t const v502 = uint64_t(v478);
uint64_t const v503 = v476 + v502;
double * const v507 = &v1[v503];
double const v508 = *v507;
*v1631 = v508;
}
double * const v513 = &(*v1628)[v3];
double const v514 = *v1631;
*v513 = v514;
uint32_t const v521 = v478 + v1988;
bool v1632_store;
bool * v1632 = &v1632_store;if(v485) {
bool const v524 = v521 < v158;
*v1632 = v524;
}
 else {
bool const v526 = false;
*v1632 = v526;
}
double const v532 = *v173;
bool const v533 = *v1632;
double const v535 = v533 ? v532 : v87;
double v1633_store;
double * v1633 = &v1633_store;*v1633 = v535;
bool const v538 = *v1632;
bool const v539 = v538 && v499;
if(v539) {
uint64_t const v540 = uint64_t(v521);
uint64_t const v541 = v476 + v540;
double * const v545 = &v1[v541];
double const v546 = *v545;
*v1633 = v546;
}
double * const v551 = &(*v1628)[v75];
double const v552 = *v1633;
*v551 = v552;
uint32_t const v2177 = 2;
uint32_t const v2176 = 512;
uint32_t const v559 = v478 + v2176;
bool v1634_store;
bool * v1634 = &v1634_store;if(v485) {
bool const v562 = v559 < v158;
*v1634 = v562;
}
 else {
bool const v564 = false;
*v1634 = v564;
}
double const v570 = *v179;
bool const v571 = *v1634;
double const v573 = v571 ? v570 : v87;
double v1635_store;
double * v1635 = &v1635_store;*v1635 = v573;
bool const v576 = *v1634;
bool const v577 = v576 && v499;
if(v577) {
uint64_t const v578 = uint64_t(v559);
uint64_t const v579 = v476 + v578;
double * const v583 = &v1[v579];
double const v584 = *v583;
*v1635 = v584;
}
double * const v589 = &(*v1628)[v93];
double const v590 = *v1635;
*v589 = v590;
uint32_t const v2169 = 768;
uint32_t const v597 = v478 + v2169;
bool v1636_store;
bool * v1636 = &v1636_store;if(v485) {
bool const v600 = v597 < v158;
*v1636 = v600;
}
 else {
bool const v602 = false;
*v1636 = v602;
}
double const v608 = *v185;
bool const v609 = *v1636;
double const v611 = v609 ? v608 : v87;
double v1637_store;
double * v1637 = &v1637_store;*v1637 = v611;
bool const v614 = *v1636;
bool const v615 = v614 && v499;
if(v615) {
uint64_t const v616 = uint64_t(v597);
uint64_t const v617 = v476 + v616;
double * const v621 = &v1[v617];
double const v622 = *v621;
*v1637 = v622;
}
double * const v627 = &(*v1628)[v183];
double const v628 = *v1637;
*v627 = v628;
uint64_t const v632 = v430 + v75;
uint64_t const* const v636 = &v65[v632];
uint64_t const v637 = *v636;
double const v638 = reinterpret_cast<const double&>(v637);
uint64_t const v643 = *v414;
uint64_t const v644 = 36;
uint64_t const v645 = v643 >> v644;
uint64_t const v647 = v645 & v446;
uint64_t const v648 = uint64_t(v647);
double * const v652 = &v5[v648];
double const v653 = *v652;
double const v654 = v653 * v638;
uint32_t const v660 = uint32_t(v643);
uint32_t const v662 = v660 & v417;
uint32_t const v663 = 16;
uint32_t const v664 = v662 & v663;
bool const v666 = v664 != v142;
uint64_t const v670 = v468 + v75;
uint64_t const* const v674 = &v65[v670];
uint64_t const v675 = *v674;
uint64_t const v676 = uint64_t(v675);
bool const v685 = v654 != v87;
bool v1638_store;
bool * v1638 = &v1638_store;if(v685) {
bool const v686 = v478 < v158;
*v1638 = v686;
}
 else {
bool const v688 = false;
*v1638 = v688;
}
double const v694 = *v167;
bool const v695 = *v1638;
double const v697 = v695 ? v694 : v87;
double v1639_store;
double * v1639 = &v1639_store;*v1639 = v697;
bool const v699 = !v666;
bool const v700 = *v1638;
bool const v701 = v700 && v699;
if(v701) {
uint64_t const v702 = uint64_t(v478);
uint64_t const v703 = v676 + v702;
double * const v707 = &v1[v703];
double const v708 = *v707;
*v1639 = v708;
}
double * const v713 = &(*v1629)[v3];
double const v714 = *v1639;
*v713 = v714;
bool v1640_store;
bool * v1640 = &v1640_store;if(v685) {
bool const v724 = v521 < v158;
*v1640 = v724;
}
 else {
bool const v726 = false;
*v1640 = v726;
}
double const v732 = *v173;
bool const v733 = *v1640;
double const v735 = v733 ? v732 : v87;
double v1641_store;
double * v1641 = &v1641_store;*v1641 = v735;
bool const v738 = *v1640;
bool const v739 = v738 && v699;
if(v739) {
uint64_t const v740 = uint64_t(v521);
uint64_t const v741 = v676 + v740;
double * const v745 = &v1[v741];
double const v746 = *v745;
*v1641 = v746;
}
double * const v751 = &(*v1629)[v75];
double const v752 = *v1641;
*v751 = v752;
bool v1642_store;
bool * v1642 = &v1642_store;if(v685) {
bool const v762 = v559 < v158;
*v1642 = v762;
}
 else {
bool const v764 = false;
*v1642 = v764;
}
double const v770 = *v179;
bool const v771 = *v1642;
double const v773 = v771 ? v770 : v87;
double v1643_store;
double * v1643 = &v1643_store;*v1643 = v773;
bool const v776 = *v1642;
bool const v777 = v776 && v699;
if(v777) {
uint64_t const v778 = uint64_t(v559);
uint64_t const v779 = v676 + v778;
double * const v783 = &v1[v779];
double const v784 = *v783;
*v1643 = v784;
}
double * const v789 = &(*v1629)[v93];
double const v790 = *v1643;
*v789 = v790;
bool v1644_store;
bool * v1644 = &v1644_store;if(v685) {
bool const v800 = v597 < v158;
*v1644 = v800;
}
 else {
bool const v802 = false;
*v1644 = v802;
}
double const v808 = *v185;
bool const v809 = *v1644;
double const v811 = v809 ? v808 : v87;
double v1645_store;
double * v1645 = &v1645_store;*v1645 = v811;
bool const v814 = *v1644;
bool const v815 = v814 && v699;
if(v815) {
uint64_t const v816 = uint64_t(v597);
uint64_t const v817 = v676 + v816;
double * const v821 = &v1[v817];
double const v822 = *v821;
*v1645 = v822;
}
double * const v827 = &(*v1629)[v183];
double const v828 = *v1645;
*v827 = v828;
bool const v830 = v420 == v419;
if(v830) {
double v1646_store;
double * v1646 = &v1646_store;*v1646 = v87;
double const v839 = *v513;
double const v845 = *v713;
double const v847 = *v1646;
double const v2294 = fma(v839, v845, v847);
*v1646 = v2294;
double const v854 = *v551;
double const v860 = *v751;
double const v862 = *v1646;
double const v2295 = fma(v854, v860, v862);
*v1646 = v2295;
double const v869 = *v589;
double const v875 = *v789;
double const v877 = *v1646;
double const v2296 = fma(v869, v875, v877);
*v1646 = v2296;
double const v884 = *v627;
double const v890 = *v827;
double const v892 = *v1646;
double const v2297 = fma(v884, v890, v892);
*v1646 = v2297;
double v1647_store;
double * v1647 = &v1647_store;double const v895 = *v1646;
*v1647 = v895;
uint32_t const v896 = 32;
uint32_t v1648_store;
uint32_t * v1648 = &v1648_store;*v1648 = v663;
while([&]{
uint32_t const v900 = *v1648;
bool const v902 = v900 > v142;
return v902;
}()) {
double const v904 = *v1647;
uint32_t const v905 = *v1648;
double const v906 = __shfl_xor_sync(0xffffffffu, v904, v905);
double const v908 = v904 + v906;
*v1647 = v908;
uint32_t const v911 = v905 / v2177;
*v1648 = v911;
}
double const v912 = *v1647;
*v1646 = v912;
uint32_t const v915 = v1720 % v896;
bool const v917 = v915 == v142;
if(v917) {
double const v918 = *v1646;
uint32_t const v920 = v404 * v463;
uint32_t const v923 = v1720 / v896;
uint32_t const v924 = v920 + v923;
uint64_t const v925 = uint64_t(v924);
double * const v929 = &(*v1618)[v925];
double const v930 = *v929;
double const v931 = v930 + v918;
*v929 = v931;
}
}
 else {
uint64_t const v933 = v410 + v75;
uint64_t const* const v937 = &v65[v933];
uint64_t const v938 = *v937;
uint64_t const v939 = uint64_t(v938);
bool const v941 = v420 == v403;
double const v947 = *v167;
double const v949 = v941 ? v947 : v87;
double const v955 = *v513;
double const v2298 = fma(v454, v955, v949);
double const v963 = *v713;
double const v2299 = fma(v654, v963, v2298);
bool const v967 = v420 == v2177;
double const v980 = v955 * v963;
double const v981 = v967 ? v980 : v2299;
*v167 = v981;
uint32_t const v994 = 4;
uint32_t const v995 = v418 & v994;
bool const v997 = v995 != v142;
bool const v998 = v478 < v158;
bool const v999 = v997 && v998;
if(v999) {
uint64_t const v1000 = uint64_t(v478);
uint64_t const v1001 = v939 + v1000;
double * const v1005 = &v1[v1001];
*v1005 = v981;
}
double const v1013 = *v173;
double const v1015 = v941 ? v1013 : v87;
double const v1021 = *v551;
double const v2300 = fma(v454, v1021, v1015);
double const v1029 = *v751;
double const v2301 = fma(v654, v1029, v2300);
double const v1046 = v1021 * v1029;
double const v1047 = v967 ? v1046 : v2301;
*v173 = v1047;
bool const v1064 = v521 < v158;
bool const v1065 = v997 && v1064;
if(v1065) {
uint64_t const v1066 = uint64_t(v521);
uint64_t const v1067 = v939 + v1066;
double * const v1071 = &v1[v1067];
*v1071 = v1047;
}
double const v1079 = *v179;
double const v1081 = v941 ? v1079 : v87;
double const v1087 = *v589;
double const v2302 = fma(v454, v1087, v1081);
double const v1095 = *v789;
double const v2303 = fma(v654, v1095, v2302);
double const v1112 = v1087 * v1095;
double const v1113 = v967 ? v1112 : v2303;
*v179 = v1113;
bool const v1130 = v559 < v158;
bool const v1131 = v997 && v1130;
if(v1131) {
uint64_t const v1132 = uint64_t(v559);
uint64_t const v1133 = v939 + v1132;
double * const v1137 = &v1[v1133];
*v1137 = v1113;
}
double const v1145 = *v185;
double const v1147 = v941 ? v1145 : v87;
double const v1153 = *v627;
double const v2304 = fma(v454, v1153, v1147);
double const v1161 = *v827;
double const v2305 = fma(v654, v1161, v2304);
double const v1178 = v1153 * v1161;
double const v1179 = v967 ? v1178 : v2305;
*v185 = v1179;
bool const v1196 = v597 < v158;
bool const v1197 = v997 && v1196;
if(v1197) {
uint64_t const v1198 = uint64_t(v597);
uint64_t const v1199 = v939 + v1198;
double * const v1203 = &v1[v1199];
*v1203 = v1179;
}
}
}
}
bool const v1204 = *v1622;
bool const v1205 = true;
bool v1650_store;
bool * v1650 = &v1650_store;if(v1204) {
*v1650 = v1205;
}
 else {
uint64_t const v1210 = 5;
uint64_t const* const v1212 = &v65[v1210];
uint64_t const v1213 = *v1212;
uint64_t const v1214 = 0;
bool const v1215 = v1213 != v1214;
*v1650 = v1215;
}
bool const v1216 = *v1650;
if(v1216) {
bool const v1217 = *v1622;
if(v1217) {
__syncthreads();
uint32_t const v1874 = threadIdx.x;
uint32_t const v2061 = 1;
uint64_t const v1221 = 3;
uint64_t const* const v1223 = &v65[v1221];
uint64_t const v1224 = *v1223;
uint32_t const v1225 = uint32_t(v1224);
bool const v1226 = v1874 < v1225;
if(v1226) {
double v1651_store;
double * v1651 = &v1651_store;*v1651 = v87;
uint32_t const v1231 = 8;
for(uint32_t v1233 = v142; v1233 < v1231; v1233 += v2061) {
uint32_t const v1237 = v1874 * v1231;
uint32_t const v1238 = v1237 + v1233;
uint64_t const v1239 = uint64_t(v1238);
double * const v1243 = &(*v1618)[v1239];
double const v1244 = *v1243;
double const v1245 = *v1651;
double const v1246 = v1245 + v1244;
*v1651 = v1246;
}
uint32_t const v1249 = v1874 * v153;
uint32_t const v1251 = v1249 + v151;
uint64_t const v1252 = uint64_t(v1251);
double * const v1256 = &v13[v1252];
double const v1257 = *v1651;
*v1256 = v1257;
}
}
__threadfence();
__syncthreads();
uint32_t const v1907 = threadIdx.x;
uint32_t const v2076 = 1;
bool const v1260 = v1907 == v142;
if(v1260) {
uint32_t const* const v1265 = &v17[v3];
uint32_t const v2097 = [&]{
uint32_t result;
result = atomicAdd(const_cast<uint32_t*>(v1265), v2076);
return result;
}();uint32_t * const v1272 = &(*v1620)[v3];
*v1272 = v2097;
}
__threadfence();
__syncthreads();
uint32_t * const v1277 = &(*v1620)[v3];
uint32_t const v1278 = *v1277;
uint32_t const v1281 = v153 - v2076;
bool const v1282 = v1278 == v1281;
if(v1282) {
bool const v1283 = *v1622;
if(v1283) {
uint32_t const v1285 = 32;
uint32_t const v1286 = v1907 / v1285;
uint64_t const v1289 = 3;
uint64_t const* const v1291 = &v65[v1289];
uint64_t const v1292 = *v1291;
uint32_t const v1293 = uint32_t(v1292);
uint32_t const v1294 = 8;
for(uint32_t v1295 = v1286; v1295 < v1293; v1295 += v1294) {
uint64_t const v1297 = uint64_t(v1295);
uint64_t const v1298 = 6;
uint64_t const v1299 = v1297 * v1298;
uint64_t const v1300 = 11;
uint64_t const v1301 = v1300 + v1299;
uint64_t const* const v1305 = &v65[v1301];
uint64_t const v1306 = *v1305;
uint32_t const v1307 = uint32_t(v1306);
uint32_t const v1308 = 255;
uint32_t const v1309 = v1307 & v1308;
uint32_t const v1310 = 3;
uint32_t const v1311 = v1309 & v1310;
bool const v1313 = v1311 == v1310;
if(v1313) {
uint32_t const v1315 = v1295 * v153;
uint32_t const v1317 = v1315 + v153;
double v1654_store;
double * v1654 = &v1654_store;*v1654 = v87;
uint32_t const v1323 = v1907 % v1285;
uint32_t const v1324 = v1315 + v1323;
for(uint32_t v1326 = v1324; v1326 < v1317; v1326 += v1285) {
uint64_t const v1328 = uint64_t(v1326);
double * const v1332 = &v13[v1328];
double const v1333 = *v1332;
double const v1334 = *v1654;
double const v1335 = v1334 + v1333;
*v1654 = v1335;
}
double v1656_store;
double * v1656 = &v1656_store;double const v1337 = *v1654;
*v1656 = v1337;
uint32_t const v1339 = 2;
uint32_t const v2281 = 16;
uint32_t v1657_store;
uint32_t * v1657 = &v1657_store;*v1657 = v2281;
while([&]{
uint32_t const v1342 = *v1657;
bool const v1344 = v1342 > v142;
return v1344;
}()) {
double const v1346 = *v1656;
uint32_t const v1347 = *v1657;
double const v1348 = __shfl_xor_sync(0xffffffffu, v1346, v1347);
double const v1350 = v1346 + v1348;
*v1656 = v1350;
uint32_t const v1353 = v1347 / v1339;
*v1657 = v1353;
}
bool const v1358 = v1323 == v142;
if(v1358) {
uint64_t const v1360 = v1301 + v75;
uint64_t const* const v1364 = &v65[v1360];
uint64_t const v1365 = *v1364;
uint64_t const v1366 = uint64_t(v1365);
double * const v1370 = &v5[v1366];
double const v1371 = *v1656;
*v1370 = v1371;
}
}
}
__syncthreads();
}
if(v1260) {
uint32_t const* const v1379 = &v17[v3];
uint32_t const v1382 = v142 - v153;
uint32_t const v2098 = [&]{
uint32_t result;
result = atomicAdd(const_cast<uint32_t*>(v1379), v1382);
return result;
}();uint64_t const v1386 = 3;
uint64_t const* const v1388 = &v65[v1386];
uint64_t const v1389 = *v1388;
uint64_t const v1390 = uint64_t(v1389);
uint64_t const v1391 = 6;
uint64_t const v1392 = v1390 * v1391;
uint64_t const v1393 = 11;
uint64_t const v1394 = v1393 + v1392;
uint64_t v1659_store;
uint64_t * v1659 = &v1659_store;*v1659 = v1394;
uint64_t const v1398 = 5;
uint64_t const* const v1400 = &v65[v1398];
uint64_t const v1401 = *v1400;
uint64_t const v1402 = uint64_t(v1401);
uint64_t const v1404 = v1402 * v93;
uint64_t const v1405 = *v1659;
uint64_t const v1406 = v1405 + v1404;
uint32_t v1660_store;
uint32_t * v1660 = &v1660_store;*v1660 = v142;
while([&]{
uint64_t const v1410 = *v1659;
bool const v1411 = v1410 < v1406;
uint32_t const v1412 = *v1660;
bool const v1414 = v1412 == v142;
bool const v1415 = v1411 && v1414;
return v1415;
}()) {
uint64_t const v1419 = *v1659;
uint64_t const* const v1421 = &v65[v1419];
uint64_t const v1422 = *v1421;
uint64_t const v1425 = v1419 + v75;
uint64_t const* const v1429 = &v65[v1425];
uint64_t const v1430 = *v1429;
uint32_t const v1431 = uint32_t(v1422);
uint32_t const v1432 = 255;
uint32_t const v1433 = v1431 & v1432;
uint64_t const v1434 = 36;
uint64_t const v1435 = v1422 >> v1434;
uint64_t const v1436 = 268435455;
uint64_t const v1437 = v1435 & v1436;
uint64_t const v1438 = uint64_t(v1437);
double * const v1442 = &v5[v1438];
double const v1443 = *v1442;
uint32_t const v1444 = 9;
bool const v1445 = v1433 < v1444;
if(v1445) {
uint64_t const v1446 = uint64_t(v1430);
double * const v1450 = &v5[v1446];
double const v1451 = *v1450;
double v1662_store;
double * v1662 = &v1662_store;*v1662 = v87;
bool const v1456 = v1433 == v142;
if(v1456) {
double const v1457 = v1443 + v1451;
*v1662 = v1457;
}
 else {
bool const v1459 = v1433 == v2076;
if(v1459) {
double const v1460 = v1443 - v1451;
*v1662 = v1460;
}
 else {
uint32_t const v1461 = 2;
bool const v1462 = v1433 == v1461;
if(v1462) {
double const v1463 = v1443 * v1451;
*v1662 = v1463;
}
 else {
uint32_t const v1464 = 3;
bool const v1465 = v1433 == v1464;
if(v1465) {
bool const v1467 = v1451 != v87;
if(v1467) {
double const v1468 = v1443 / v1451;
*v1662 = v1468;
}
}
 else {
uint32_t const v1469 = 4;
bool const v1470 = v1433 == v1469;
if(v1470) {
double const v1471 = hypot(v1443, v1451);
*v1662 = v1471;
}
 else {
uint32_t const v1472 = 5;
bool const v1473 = v1433 == v1472;
if(v1473) {
double const v1474 = fabs(v1443);
double const v1475 = fabs(v1451);
bool const v1476 = v1474 > v1475;
if(v1476) {
*v1662 = v1443;
}
}
 else {
uint32_t const v1477 = 6;
bool const v1478 = v1433 == v1477;
if(v1478) {
double const v1479 = fabs(v1443);
double const v1480 = fabs(v1451);
double const v1481 = max(v1479, v1480);
*v1662 = v1481;
}
 else {
uint32_t const v1482 = 7;
bool const v1483 = v1433 == v1482;
if(v1483) {
double const v1484 = fabs(v1443);
double const v1485 = sqrt(v1484);*v1662 = v1485;
}
 else {
bool const v1487 = v1451 != v87;
if(v1487) {
*v1662 = v1443;
}
}
}
}
}
}
}
}
}
uint64_t const v1488 = 8;
uint64_t const v1489 = v1422 >> v1488;
uint64_t const v1491 = v1489 & v1436;
uint64_t const v1492 = uint64_t(v1491);
double * const v1496 = &v5[v1492];
double const v1497 = *v1662;
*v1496 = v1497;
}
 else {
bool const v1499 = v1433 == v1444;
if(v1499) {
double const v1500 = reinterpret_cast<const double&>(v1430);
double const v1501 = v1443 * v1500;
uint64_t const v1502 = 8;
uint64_t const v1503 = v1422 >> v1502;
uint64_t const v1505 = v1503 & v1436;
uint64_t const v1506 = uint64_t(v1505);
double * const v1510 = &v5[v1506];
*v1510 = v1501;
}
 else {
uint32_t const v1511 = 12;
bool const v1512 = v1433 == v1511;
if(v1512) {
double const v1513 = sqrt(v1443);double * const v1518 = &v9[v75];
double const v1519 = *v1518;
uint64_t const v1520 = uint64_t(v1519);
uint64_t const v1521 = 64;
uint64_t const v1522 = v1520 % v1521;
uint64_t const v1524 = v1398 + v1522;
double * const v1528 = &v9[v1524];
*v1528 = v1513;
double const v1529 = 1;
double const v1530 = v1519 + v1529;
*v1518 = v1530;
uint32_t v1663_store;
uint32_t * v1663 = &v1663_store;*v1663 = v142;
double * const v1543 = &v9[v93];
double const v1544 = *v1543;
bool const v1545 = v1513 <= v1544;
if(v1545) {
*v1663 = v2076;
}
 else {
double * const v1551 = &v9[v1386];
double const v1552 = *v1551;
bool const v1553 = v1513 > v1552;
bool v1664_store;
bool * v1664 = &v1664_store;if(v1553) {
*v1664 = v1205;
}
 else {
uint64_t const v1557 = reinterpret_cast<const uint64_t&>(v1513);
uint64_t const v1558 = 9223372036854775807;
uint64_t const v1559 = v1557 & v1558;
uint64_t const v1560 = 9218868437227405312;
bool const v1561 = v1559 > v1560;
*v1664 = v1561;
}
bool const v1562 = *v1664;
if(v1562) {
uint32_t const v1563 = 2;
*v1663 = v1563;
}
 else {
uint64_t const v1568 = 4;
double * const v1570 = &v9[v1568];
double const v1571 = *v1570;
bool const v1572 = v1530 >= v1571;
if(v1572) {
uint32_t const v1573 = 3;
*v1663 = v1573;
}
}
}
uint32_t const v1574 = *v1663;
*v1660 = v1574;
}
 else {
uint64_t const v1575 = reinterpret_cast<const uint64_t&>(v1443);
uint64_t const v1576 = 9223372036854775807;
uint64_t const v1577 = v1575 & v1576;
uint64_t const v1578 = 9218868437227405312;
bool const v1579 = v1577 >= v1578;
if(v1579) {
uint32_t const v1580 = 2;
*v1660 = v1580;
}
 else {
uint32_t const v1581 = 10;
bool const v1582 = v1433 == v1581;
bool const v1584 = v1443 == v87;
bool const v1586 = v1443 < v87;
bool const v1587 = v1582 ? v1584 : v1586;
if(v1587) {
uint32_t const v1588 = uint32_t(v1430);
*v1660 = v1588;
}
}
}
}
}
uint64_t const v1589 = *v1659;
uint64_t const v1591 = v1589 + v93;
*v1659 = v1591;
}
uint32_t const v1592 = *v1660;
double const v1593 = double(v1592);
*v85 = v1593;
}
}
}
}
return;
}
