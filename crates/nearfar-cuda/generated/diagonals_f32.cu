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
extern "C" __global__ void __launch_bounds__(256) diagonals_f32(float * const v1, double * const v5, double * const v9, double * const v13, uint32_t const* const __restrict__ v17, float const* const __restrict__ v21, float const* const __restrict__ v25, uint64_t const* const __restrict__ v29, float const* const __restrict__ v33, uint32_t const* const __restrict__ v37, float const* const __restrict__ v41, uint32_t const* const __restrict__ v45, uint16_t const* const __restrict__ v49, uint16_t const* const __restrict__ v53, uint32_t const* const __restrict__ v57, uint32_t const* const __restrict__ v61, __grid_constant__ Program const program) {
uint64_t const* const v65 = program.words;
__shared__ __align__(8) char v1620[3080];
bool inv_return_flag_v1624_store = true;
bool * inv_return_flag_v1624 = &inv_return_flag_v1624_store;uint64_t const v3 = 0;
array<double, 384> * const v1623 = reinterpret_cast<array<double, 384> *>(&v1620[0]);
uint64_t const v75 = 1;
array<uint32_t, 1> * const v1622 = reinterpret_cast<array<uint32_t, 1> *>(&v1620[3076]);
double * const v85 = &v9[v3];
double const v86 = *v85;
double const v87 = 0;
bool const v88 = v86 != v87;
if(v88) {
bool const v89 = false;
*inv_return_flag_v1624 = v89;
}
bool const v90 = *inv_return_flag_v1624;
if(v90) {
uint64_t const v93 = 2;
uint64_t const* const v95 = &v65[v93];
uint64_t const v96 = *v95;
uint64_t const v97 = uint64_t(v96);
double * const v101 = &v5[v97];
double const v102 = *v101;
bool const v104 = v102 != v87;
bool v1625_store;
bool * v1625 = &v1625_store;if(v104) {
uint64_t const v107 = 4;
uint64_t const* const v109 = &v65[v107];
uint64_t const v110 = *v109;
uint64_t const v111 = 0;
bool const v112 = v110 != v111;
*v1625 = v112;
}
 else {
bool const v114 = false;
*v1625 = v114;
}
bool const v115 = *v1625;
if(v115) {
uint32_t const v1668 = threadIdx.x;
uint32_t const v1966 = 256;
uint64_t const v119 = 3;
uint64_t const* const v121 = &v65[v119];
uint64_t const v122 = *v121;
uint32_t const v123 = uint32_t(v122);
uint32_t const v124 = 8;
uint32_t const v125 = v123 * v124;
for(uint32_t v127 = v1668; v127 < v125; v127 += v1966) {
uint64_t const v129 = uint64_t(v127);
double * const v133 = &(*v1623)[v129];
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
array<float, 4> v1628_store = {};
array<float, 4> * v1628 = &v1628_store;uint64_t const v161 = 4;
float * const v167 = &(*v1628)[v3];
float const v168 = 0;
*v167 = v168;
float * const v173 = &(*v1628)[v75];
*v173 = v168;
float * const v179 = &(*v1628)[v93];
*v179 = v168;
uint64_t const v183 = 3;
float * const v185 = &(*v1628)[v183];
*v185 = v168;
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
uint32_t const v1679 = threadIdx.x;
uint32_t const v1971 = 256;
uint32_t const v224 = v155 + v1679;
uint32_t const v230 = v224 + v212;
bool const v231 = v224 < v158;
bool const v232 = v230 < v193;
bool const v233 = v231 && v232;
uint64_t const v234 = uint64_t(v224);
uint64_t const v235 = v222 + v234;
uint64_t const v237 = v233 ? v235 : v3;
float const* const v241 = &v33[v237];
float const v242 = *v241;
uint32_t const v244 = v233 ? v230 : v142;
uint64_t const v245 = uint64_t(v244);
float const* const v249 = &v21[v245];
float const v250 = *v249;
uint32_t const v251 = reinterpret_cast<const uint32_t&>(v242);
uint32_t const v252 = 2147483648;
bool const v253 = v251 == v252;
float const v255 = v253 ? v168 : v250;
float const v256 = v242 * v255;
float const v258 = v233 ? v256 : v168;
float const v264 = *v167;
float const v265 = v264 + v258;
*v167 = v265;
uint32_t const v272 = v224 + v1971;
uint32_t const v273 = v272 + v212;
bool const v274 = v272 < v158;
bool const v275 = v273 < v193;
bool const v276 = v274 && v275;
uint64_t const v277 = uint64_t(v272);
uint64_t const v278 = v222 + v277;
uint64_t const v280 = v276 ? v278 : v3;
float const* const v284 = &v33[v280];
float const v285 = *v284;
uint32_t const v287 = v276 ? v273 : v142;
uint64_t const v288 = uint64_t(v287);
float const* const v292 = &v21[v288];
float const v293 = *v292;
uint32_t const v294 = reinterpret_cast<const uint32_t&>(v285);
bool const v296 = v294 == v252;
float const v298 = v296 ? v168 : v293;
float const v299 = v285 * v298;
float const v301 = v276 ? v299 : v168;
float const v307 = *v173;
float const v308 = v307 + v301;
*v173 = v308;
uint32_t const v2125 = 512;
uint32_t const v315 = v224 + v2125;
uint32_t const v316 = v315 + v212;
bool const v317 = v315 < v158;
bool const v318 = v316 < v193;
bool const v319 = v317 && v318;
uint64_t const v320 = uint64_t(v315);
uint64_t const v321 = v222 + v320;
uint64_t const v323 = v319 ? v321 : v3;
float const* const v327 = &v33[v323];
float const v328 = *v327;
uint32_t const v330 = v319 ? v316 : v142;
uint64_t const v331 = uint64_t(v330);
float const* const v335 = &v21[v331];
float const v336 = *v335;
uint32_t const v337 = reinterpret_cast<const uint32_t&>(v328);
bool const v339 = v337 == v252;
float const v341 = v339 ? v168 : v336;
float const v342 = v328 * v341;
float const v344 = v319 ? v342 : v168;
float const v350 = *v179;
float const v351 = v350 + v344;
*v179 = v351;
uint32_t const v2119 = 768;
uint32_t const v358 = v224 + v2119;
uint32_t const v359 = v358 + v212;
bool const v360 = v358 < v158;
bool const v361 = v359 < v193;
bool const v362 = v360 && v361;
uint64_t const v363 = uint64_t(v358);
uint64_t const v364 = v222 + v363;
uint64_t const v366 = v362 ? v364 : v3;
float const* const v370 = &v33[v366];
float const v371 = *v370;
uint32_t const v373 = v362 ? v359 : v142;
uint64_t const v374 = uint64_t(v373);
float const* const v378 = &v21[v374];
float const v379 = *v378;
uint32_t const v380 = reinterpret_cast<const uint32_t&>(v371);
bool const v382 = v380 == v252;
float const v384 = v382 ? v168 : v379;
float const v385 = v371 * v384;
float const v387 = v362 ? v385 : v168;
float const v393 = *v185;
float const v394 = v393 + v387;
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
array<float, 4> v1631_store = {};
array<float, 4> * v1631 = &v1631_store;array<float, 4> v1632_store = {};
array<float, 4> * v1632 = &v1632_store;uint64_t const v430 = v410 + v161;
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
float const v455 = float(v454);
uint32_t const v461 = uint32_t(v443);
uint32_t const v463 = v461 & v417;
uint32_t const v464 = 8;
uint32_t const v465 = v463 & v464;
bool const v467 = v465 != v142;
uint64_t const v469 = v410 + v93;
uint64_t const* const v475 = &v65[v469];
uint64_t const v476 = *v475;
uint64_t const v477 = uint64_t(v476);
uint32_t const v1723 = threadIdx.x;
uint32_t const v1991 = 256;
uint32_t const v479 = v155 + v1723;
bool const v486 = v455 != v168;
bool v1633_store;
bool * v1633 = &v1633_store;if(v486) {
bool const v487 = v479 < v158;
*v1633 = v487;
}
 else {
bool const v489 = false;
*v1633 = v489;
}
float const v495 = *v167;
bool const v496 = *v1633;
float const v498 = v496 ? v495 : v168;
float v1634_store;
float * v1634 = &v1634_store;*v1634 = v498;
bool const v500 = !v467;
bool const v501 = *v1633;
bool const v502 = v501 && v500;
if(v502) {
uint64_t const v503 = uint64_t(v479);
uint64_t const v504 = v477 + v503;
float * const v508 = &v1[v504];
float const v509 = *v508;
*v1634 = v509;
}
float * const v514 = &(*v1631)[v3];
float const v515 = *v1634;
*v514 = v515;
uint32_t const v522 = v479 + v1991;
bool v1635_store;
bool * v1635 = &v1635_store;if(v486) {
bool const v525 = v522 < v158;
*v1635 = v525;
}
 else {
bool const v527 = false;
*v1635 = v527;
}
float const v533 = *v173;
bool const v534 = *v1635;
float const v536 = v534 ? v533 : v168;
float v1636_store;
float * v1636 = &v1636_store;*v1636 = v536;
bool const v539 = *v1635;
bool const v540 = v539 && v500;
if(v540) {
uint64_t const v541 = uint64_t(v522);
uint64_t const v542 = v477 + v541;
float * const v546 = &v1[v542];
float const v547 = *v546;
*v1636 = v547;
}
float * const v552 = &(*v1631)[v75];
float const v553 = *v1636;
*v552 = v553;
uint32_t const v2180 = 2;
uint32_t const v2179 = 512;
uint32_t const v560 = v479 + v2179;
bool v1637_store;
bool * v1637 = &v1637_store;if(v486) {
bool const v563 = v560 < v158;
*v1637 = v563;
}
 else {
bool const v565 = false;
*v1637 = v565;
}
float const v571 = *v179;
bool const v572 = *v1637;
float const v574 = v572 ? v571 : v168;
float v1638_store;
float * v1638 = &v1638_store;*v1638 = v574;
bool const v577 = *v1637;
bool const v578 = v577 && v500;
if(v578) {
uint64_t const v579 = uint64_t(v560);
uint64_t const v580 = v477 + v579;
float * const v584 = &v1[v580];
float const v585 = *v584;
*v1638 = v585;
}
float * const v590 = &(*v1631)[v93];
float const v591 = *v1638;
*v590 = v591;
uint32_t const v2172 = 768;
uint32_t const v598 = v479 + v2172;
bool v1639_store;
bool * v1639 = &v1639_store;if(v486) {
bool const v601 = v598 < v158;
*v1639 = v601;
}
 else {
bool const v603 = false;
*v1639 = v603;
}
float const v609 = *v185;
bool const v610 = *v1639;
float const v612 = v610 ? v609 : v168;
float v1640_store;
float * v1640 = &v1640_store;*v1640 = v612;
bool const v615 = *v1639;
bool const v616 = v615 && v500;
if(v616) {
uint64_t const v617 = uint64_t(v598);
uint64_t const v618 = v477 + v617;
float * const v622 = &v1[v618];
float const v623 = *v622;
*v1640 = v623;
}
float * const v628 = &(*v1631)[v183];
float const v629 = *v1640;
*v628 = v629;
uint64_t const v633 = v430 + v75;
uint64_t const* const v637 = &v65[v633];
uint64_t const v638 = *v637;
double const v639 = reinterpret_cast<const double&>(v638);
uint64_t const v644 = *v414;
uint64_t const v645 = 36;
uint64_t const v646 = v644 >> v645;
uint64_t const v648 = v646 & v446;
uint64_t const v649 = uint64_t(v648);
double * const v653 = &v5[v649];
double const v654 = *v653;
double const v655 = v654 * v639;
float const v656 = float(v655);
uint32_t const v662 = uint32_t(v644);
uint32_t const v664 = v662 & v417;
uint32_t const v665 = 16;
uint32_t const v666 = v664 & v665;
bool const v668 = v666 != v142;
uint64_t const v672 = v469 + v75;
uint64_t const* const v676 = &v65[v672];
uint64_t const v677 = *v676;
uint64_t const v678 = uint64_t(v677);
bool const v687 = v656 != v168;
bool v1641_store;
bool * v1641 = &v1641_store;if(v687) {
bool const v688 = v479 < v158;
*v1641 = v688;
}
 else {
bool const v690 = false;
*v1641 = v690;
}
float const v696 = *v167;
bool const v697 = *v1641;
float const v699 = v697 ? v696 : v168;
float v1642_store;
float * v1642 = &v1642_store;*v1642 = v699;
bool const v701 = !v668;
bool const v702 = *v1641;
bool const v703 = v702 && v701;
if(v703) {
uint64_t const v704 = uint64_t(v479);
uint64_t const v705 = v678 + v704;
float * const v709 = &v1[v705];
float const v710 = *v709;
*v1642 = v710;
}
float * const v715 = &(*v1632)[v3];
float const v716 = *v1642;
*v715 = v716;
bool v1643_store;
bool * v1643 = &v1643_store;if(v687) {
bool const v726 = v522 < v158;
*v1643 = v726;
}
 else {
bool const v728 = false;
*v1643 = v728;
}
float const v734 = *v173;
bool const v735 = *v1643;
float const v737 = v735 ? v734 : v168;
float v1644_store;
float * v1644 = &v1644_store;*v1644 = v737;
bool const v740 = *v1643;
bool const v741 = v740 && v701;
if(v741) {
uint64_t const v742 = uint64_t(v522);
uint64_t const v743 = v678 + v742;
float * const v747 = &v1[v743];
float const v748 = *v747;
*v1644 = v748;
}
float * const v753 = &(*v1632)[v75];
float const v754 = *v1644;
*v753 = v754;
bool v1645_store;
bool * v1645 = &v1645_store;if(v687) {
bool const v764 = v560 < v158;
*v1645 = v764;
}
 else {
bool const v766 = false;
*v1645 = v766;
}
float const v772 = *v179;
bool const v773 = *v1645;
float const v775 = v773 ? v772 : v168;
float v1646_store;
float * v1646 = &v1646_store;*v1646 = v775;
bool const v778 = *v1645;
bool const v779 = v778 && v701;
if(v779) {
uint64_t const v780 = uint64_t(v560);
uint64_t const v781 = v678 + v780;
float * const v785 = &v1[v781];
float const v786 = *v785;
*v1646 = v786;
}
float * const v791 = &(*v1632)[v93];
float const v792 = *v1646;
*v791 = v792;
bool v1647_store;
bool * v1647 = &v1647_store;if(v687) {
bool const v802 = v598 < v158;
*v1647 = v802;
}
 else {
bool const v804 = false;
*v1647 = v804;
}
float const v810 = *v185;
bool const v811 = *v1647;
float const v813 = v811 ? v810 : v168;
float v1648_store;
float * v1648 = &v1648_store;*v1648 = v813;
bool const v816 = *v1647;
bool const v817 = v816 && v701;
if(v817) {
uint64_t const v818 = uint64_t(v598);
uint64_t const v819 = v678 + v818;
float * const v823 = &v1[v819];
float const v824 = *v823;
*v1648 = v824;
}
float * const v829 = &(*v1632)[v183];
float const v830 = *v1648;
*v829 = v830;
bool const v832 = v420 == v419;
if(v832) {
float v1649_store;
float * v1649 = &v1649_store;*v1649 = v168;
float const v841 = *v514;
float const v847 = *v715;
float const v849 = *v1649;
float const v2297 = fma(v841, v847, v849);
*v1649 = v2297;
float const v856 = *v552;
float const v862 = *v753;
float const v864 = *v1649;
float const v2298 = fma(v856, v862, v864);
*v1649 = v2298;
float const v871 = *v590;
float const v877 = *v791;
float const v879 = *v1649;
float const v2299 = fma(v871, v877, v879);
*v1649 = v2299;
float const v886 = *v628;
float const v892 = *v829;
float const v894 = *v1649;
float const v2300 = fma(v886, v892, v894);
*v1649 = v2300;
float v1650_store;
float * v1650 = &v1650_store;float const v897 = *v1649;
*v1650 = v897;
uint32_t const v898 = 32;
uint32_t v1651_store;
uint32_t * v1651 = &v1651_store;*v1651 = v665;
while([&]{
uint32_t const v902 = *v1651;
bool const v904 = v902 > v142;
return v904;
}()) {
float const v906 = *v1650;
uint32_t const v907 = *v1651;
float const v908 = __shfl_xor_sync(0xffffffffu, v906, v907);
float const v910 = v906 + v908;
*v1650 = v910;
uint32_t const v913 = v907 / v2180;
*v1651 = v913;
}
float const v914 = *v1650;
*v1649 = v914;
uint32_t const v917 = v1723 % v898;
bool const v919 = v917 == v142;
if(v919) {
float const v920 = *v1649;
double const v921 = double(v920);
uint32_t const v923 = v404 * v464;
uint32_t const v926 = v1723 / v898;
uint32_t const v927 = v923 + v926;
uint64_t const v928 = uint64_t(v927);
double * const v932 = &(*v1623)[v928];
double const v933 = *v932;
double const v934 = v933 + v921;
*v932 = v934;
}
}
 else {
uint64_t const v936 = v410 + v75;
uint64_t const* const v940 = &v65[v936];
uint64_t const v941 = *v940;
uint64_t const v942 = uint64_t(v941);
bool const v944 = v420 == v403;
float const v950 = *v167;
float const v952 = v944 ? v950 : v168;
float const v958 = *v514;
float const v2301 = fma(v455, v958, v952);
float const v966 = *v715;
float const v2302 = fma(v656, v966, v2301);
bool const v970 = v420 == v2180;
float const v983 = v958 * v966;
float const v984 = v970 ? v983 : v2302;
*v167 = v984;
uint32_t const v997 = 4;
uint32_t const v998 = v418 & v997;
bool const v1000 = v998 != v142;
bool const v1001 = v479 < v158;
bool const v1002 = v1000 && v1001;
if(v1002) {
uint64_t const v1003 = uint64_t(v479);
uint64_t const v1004 = v942 + v1003;
float * const v1008 = &v1[v1004];
*v1008 = v984;
}
float const v1016 = *v173;
float const v1018 = v944 ? v1016 : v168;
float const v1024 = *v552;
float const v2303 = fma(v455, v1024, v1018);
float const v1032 = *v753;
float const v2304 = fma(v656, v1032, v2303);
float const v1049 = v1024 * v1032;
float const v1050 = v970 ? v1049 : v2304;
*v173 = v1050;
bool const v1067 = v522 < v158;
bool const v1068 = v1000 && v1067;
if(v1068) {
uint64_t const v1069 = uint64_t(v522);
uint64_t const v1070 = v942 + v1069;
float * const v1074 = &v1[v1070];
*v1074 = v1050;
}
float const v1082 = *v179;
float const v1084 = v944 ? v1082 : v168;
float const v1090 = *v590;
float const v2305 = fma(v455, v1090, v1084);
float const v1098 = *v791;
float const v2306 = fma(v656, v1098, v2305);
float const v1115 = v1090 * v1098;
float const v1116 = v970 ? v1115 : v2306;
*v179 = v1116;
bool const v1133 = v560 < v158;
bool const v1134 = v1000 && v1133;
if(v1134) {
uint64_t const v1135 = uint64_t(v560);
uint64_t const v1136 = v942 + v1135;
float * const v1140 = &v1[v1136];
*v1140 = v1116;
}
float const v1148 = *v185;
float const v1150 = v944 ? v1148 : v168;
float const v1156 = *v628;
float const v2307 = fma(v455, v1156, v1150);
float const v1164 = *v829;
float const v2308 = fma(v656, v1164, v2307);
float const v1181 = v1156 * v1164;
float const v1182 = v970 ? v1181 : v2308;
*v185 = v1182;
bool const v1199 = v598 < v158;
bool const v1200 = v1000 && v1199;
if(v1200) {
uint64_t const v1201 = uint64_t(v598);
uint64_t const v1202 = v942 + v1201;
float * const v1206 = &v1[v1202];
*v1206 = v1182;
}
}
}
}
bool const v1207 = *v1625;
bool const v1208 = true;
bool v1653_store;
bool * v1653 = &v1653_store;if(v1207) {
*v1653 = v1208;
}
 else {
uint64_t const v1213 = 5;
uint64_t const* const v1215 = &v65[v1213];
uint64_t const v1216 = *v1215;
uint64_t const v1217 = 0;
bool const v1218 = v1216 != v1217;
*v1653 = v1218;
}
bool const v1219 = *v1653;
if(v1219) {
bool const v1220 = *v1625;
if(v1220) {
__syncthreads();
uint32_t const v1877 = threadIdx.x;
uint32_t const v2064 = 1;
uint64_t const v1224 = 3;
uint64_t const* const v1226 = &v65[v1224];
uint64_t const v1227 = *v1226;
uint32_t const v1228 = uint32_t(v1227);
bool const v1229 = v1877 < v1228;
if(v1229) {
double v1654_store;
double * v1654 = &v1654_store;*v1654 = v87;
uint32_t const v1234 = 8;
for(uint32_t v1236 = v142; v1236 < v1234; v1236 += v2064) {
uint32_t const v1240 = v1877 * v1234;
uint32_t const v1241 = v1240 + v1236;
uint64_t const v1242 = uint64_t(v1241);
double * const v1246 = &(*v1623)[v1242];
double const v1247 = *v1246;
double const v1248 = *v1654;
double const v1249 = v1248 + v1247;
*v1654 = v1249;
}
uint32_t const v1252 = v1877 * v153;
uint32_t const v1254 = v1252 + v151;
uint64_t const v1255 = uint64_t(v1254);
double * const v1259 = &v13[v1255];
double const v1260 = *v1654;
*v1259 = v1260;
}
}
__threadfence();
__syncthreads();
uint32_t const v1910 = threadIdx.x;
uint32_t const v2079 = 1;
bool const v1263 = v1910 == v142;
if(v1263) {
uint32_t const* const v1268 = &v17[v3];
uint32_t const v2100 = [&]{
uint32_t result;
result = atomicAdd(const_cast<uint32_t*>(v1268), v2079);
return result;
}();uint32_t * const v1275 = &(*v1622)[v3];
*v1275 = v2100;
}
__threadfence();
__syncthreads();
uint32_t * const v1280 = &(*v1622)[v3];
uint32_t const v1281 = *v1280;
uint32_t const v1284 = v153 - v2079;
bool const v1285 = v1281 == v1284;
if(v1285) {
bool const v1286 = *v1625;
if(v1286) {
uint32_t const v1288 = 32;
uint32_t const v1289 = v1910 / v1288;
uint64_t const v1292 = 3;
uint64_t const* const v1294 = &v65[v1292];
uint64_t const v1295 = *v1294;
uint32_t const v1296 = uint32_t(v1295);
uint32_t const v1297 = 8;
for(uint32_t v1298 = v1289; v1298 < v1296; v1298 += v1297) {
uint64_t const v1300 = uint64_t(v1298);
uint64_t const v1301 = 6;
uint64_t const v1302 = v1300 * v1301;
uint64_t const v1303 = 11;
uint64_t const v1304 = v1303 + v1302;
uint64_t const* const v1308 = &v65[v1304];
uint64_t const v1309 = *v1308;
uint32_t const v1310 = uint32_t(v1309);
uint32_t const v1311 = 255;
uint32_t const v1312 = v1310 & v1311;
uint32_t const v1313 = 3;
uint32_t const v1314 = v1312 & v1313;
bool const v1316 = v1314 == v1313;
if(v1316) {
uint32_t const v1318 = v1298 * v153;
uint32_t const v1320 = v1318 + v153;
double v1657_store;
double * v1657 = &v1657_store;*v1657 = v87;
uint32_t const v1326 = v1910 % v1288;
uint32_t const v1327 = v1318 + v1326;
for(uint32_t v1329 = v1327; v1329 < v1320; v1329 += v1288) {
uint64_t const v1331 = uint64_t(v1329);
double * const v1335 = &v13[v1331];
double const v1336 = *v1335;
double const v1337 = *v1657;
double const v1338 = v1337 + v1336;
*v1657 = v1338;
}
double v1659_store;
double * v1659 = &v1659_store;double const v1340 = *v1657;
*v1659 = v1340;
uint32_t const v1342 = 2;
uint32_t const v2284 = 16;
uint32_t v1660_store;
uint32_t * v1660 = &v1660_store;*v1660 = v2284;
while([&]{
uint32_t const v1345 = *v1660;
bool const v1347 = v1345 > v142;
return v1347;
}()) {
double const v1349 = *v1659;
uint32_t const v1350 = *v1660;
double const v1351 = __shfl_xor_sync(0xffffffffu, v1349, v1350);
double const v1353 = v1349 + v1351;
*v1659 = v1353;
uint32_t const v1356 = v1350 / v1342;
*v1660 = v1356;
}
bool const v1361 = v1326 == v142;
if(v1361) {
uint64_t const v1363 = v1304 + v75;
uint64_t const* const v1367 = &v65[v1363];
uint64_t const v1368 = *v1367;
uint64_t const v1369 = uint64_t(v1368);
double * const v1373 = &v5[v1369];
double const v1374 = *v1659;
*v1373 = v1374;
}
}
}
__syncthreads();
}
if(v1263) {
uint32_t const* const v1382 = &v17[v3];
uint32_t const v1385 = v142 - v153;
uint32_t const v2101 = [&]{
uint32_t result;
result = atomicAdd(const_cast<uint32_t*>(v1382), v1385);
return result;
}();uint64_t const v1389 = 3;
uint64_t const* const v1391 = &v65[v1389];
uint64_t const v1392 = *v1391;
uint64_t const v1393 = uint64_t(v1392);
uint64_t const v1394 = 6;
uint64_t const v1395 = v1393 * v1394;
uint64_t const v1396 = 11;
uint64_t const v1397 = v1396 + v1395;
uint64_t v1662_store;
uint64_t * v1662 = &v1662_store;*v1662 = v1397;
uint64_t const v1401 = 5;
uint64_t const* const v1403 = &v65[v1401];
uint64_t const v1404 = *v1403;
uint64_t const v1405 = uint64_t(v1404);
uint64_t const v1407 = v1405 * v93;
uint64_t const v1408 = *v1662;
uint64_t const v1409 = v1408 + v1407;
uint32_t v1663_store;
uint32_t * v1663 = &v1663_store;*v1663 = v142;
while([&]{
uint64_t const v1413 = *v1662;
bool const v1414 = v1413 < v1409;
uint32_t const v1415 = *v1663;
bool const v1417 = v1415 == v142;
bool const v1418 = v1414 && v1417;
return v1418;
}()) {
uint64_t const v1422 = *v1662;
uint64_t const* const v1424 = &v65[v1422];
uint64_t const v1425 = *v1424;
uint64_t const v1428 = v1422 + v75;
uint64_t const* const v1432 = &v65[v1428];
uint64_t const v1433 = *v1432;
uint32_t const v1434 = uint32_t(v1425);
uint32_t const v1435 = 255;
uint32_t const v1436 = v1434 & v1435;
uint64_t const v1437 = 36;
uint64_t const v1438 = v1425 >> v1437;
uint64_t const v1439 = 268435455;
uint64_t const v1440 = v1438 & v1439;
uint64_t const v1441 = uint64_t(v1440);
double * const v1445 = &v5[v1441];
double const v1446 = *v1445;
uint32_t const v1447 = 9;
bool const v1448 = v1436 < v1447;
if(v1448) {
uint64_t const v1449 = uint64_t(v1433);
double * const v1453 = &v5[v1449];
double const v1454 = *v1453;
double v1665_store;
double * v1665 = &v1665_store;*v1665 = v87;
bool const v1459 = v1436 == v142;
if(v1459) {
double const v1460 = v1446 + v1454;
*v1665 = v1460;
}
 else {
bool const v1462 = v1436 == v2079;
if(v1462) {
double const v1463 = v1446 - v1454;
*v1665 = v1463;
}
 else {
uint32_t const v1464 = 2;
bool const v1465 = v1436 == v1464;
if(v1465) {
double const v1466 = v1446 * v1454;
*v1665 = v1466;
}
 else {
uint32_t const v1467 = 3;
bool const v1468 = v1436 == v1467;
if(v1468) {
bool const v1470 = v1454 != v87;
if(v1470) {
double const v1471 = v1446 / v1454;
*v1665 = v1471;
}
}
 else {
uint32_t const v1472 = 4;
bool const v1473 = v1436 == v1472;
if(v1473) {
double const v1474 = hypot(v1446, v1454);
*v1665 = v1474;
}
 else {
uint32_t const v1475 = 5;
bool const v1476 = v1436 == v1475;
if(v1476) {
double const v1477 = fabs(v1446);
double const v1478 = fabs(v1454);
bool const v1479 = v1477 > v1478;
if(v1479) {
*v1665 = v1446;
}
}
 else {
uint32_t const v1480 = 6;
bool const v1481 = v1436 == v1480;
if(v1481) {
double const v1482 = fabs(v1446);
double const v1483 = fabs(v1454);
double const v1484 = max(v1482, v1483);
*v1665 = v1484;
}
 else {
uint32_t const v1485 = 7;
bool const v1486 = v1436 == v1485;
if(v1486) {
double const v1487 = fabs(v1446);
double const v1488 = sqrt(v1487);*v1665 = v1488;
}
 else {
bool const v1490 = v1454 != v87;
if(v1490) {
*v1665 = v1446;
}
}
}
}
}
}
}
}
}
uint64_t const v1491 = 8;
uint64_t const v1492 = v1425 >> v1491;
uint64_t const v1494 = v1492 & v1439;
uint64_t const v1495 = uint64_t(v1494);
double * const v1499 = &v5[v1495];
double const v1500 = *v1665;
*v1499 = v1500;
}
 else {
bool const v1502 = v1436 == v1447;
if(v1502) {
double const v1503 = reinterpret_cast<const double&>(v1433);
double const v1504 = v1446 * v1503;
uint64_t const v1505 = 8;
uint64_t const v1506 = v1425 >> v1505;
uint64_t const v1508 = v1506 & v1439;
uint64_t const v1509 = uint64_t(v1508);
double * const v1513 = &v5[v1509];
*v1513 = v1504;
}
 else {
uint32_t const v1514 = 12;
bool const v1515 = v1436 == v1514;
if(v1515) {
double const v1516 = sqrt(v1446);double * const v1521 = &v9[v75];
double const v1522 = *v1521;
uint64_t const v1523 = uint64_t(v1522);
uint64_t const v1524 = 64;
uint64_t const v1525 = v1523 % v1524;
uint64_t const v1527 = v1401 + v1525;
double * const v1531 = &v9[v1527];
*v1531 = v1516;
double const v1532 = 1;
double const v1533 = v1522 + v1532;
*v1521 = v1533;
uint32_t v1666_store;
uint32_t * v1666 = &v1666_store;*v1666 = v142;
double * const v1546 = &v9[v93];
double const v1547 = *v1546;
bool const v1548 = v1516 <= v1547;
if(v1548) {
*v1666 = v2079;
}
 else {
double * const v1554 = &v9[v1389];
double const v1555 = *v1554;
bool const v1556 = v1516 > v1555;
bool v1667_store;
bool * v1667 = &v1667_store;if(v1556) {
*v1667 = v1208;
}
 else {
uint64_t const v1560 = reinterpret_cast<const uint64_t&>(v1516);
uint64_t const v1561 = 9223372036854775807;
uint64_t const v1562 = v1560 & v1561;
uint64_t const v1563 = 9218868437227405312;
bool const v1564 = v1562 > v1563;
*v1667 = v1564;
}
bool const v1565 = *v1667;
if(v1565) {
uint32_t const v1566 = 2;
*v1666 = v1566;
}
 else {
uint64_t const v1571 = 4;
double * const v1573 = &v9[v1571];
double const v1574 = *v1573;
bool const v1575 = v1533 >= v1574;
if(v1575) {
uint32_t const v1576 = 3;
*v1666 = v1576;
}
}
}
uint32_t const v1577 = *v1666;
*v1663 = v1577;
}
 else {
uint64_t const v1578 = reinterpret_cast<const uint64_t&>(v1446);
uint64_t const v1579 = 9223372036854775807;
uint64_t const v1580 = v1578 & v1579;
uint64_t const v1581 = 9218868437227405312;
bool const v1582 = v1580 >= v1581;
if(v1582) {
uint32_t const v1583 = 2;
*v1663 = v1583;
}
 else {
uint32_t const v1584 = 10;
bool const v1585 = v1436 == v1584;
bool const v1587 = v1446 == v87;
bool const v1589 = v1446 < v87;
bool const v1590 = v1585 ? v1587 : v1589;
if(v1590) {
uint32_t const v1591 = uint32_t(v1433);
*v1663 = v1591;
}
}
}
}
}
uint64_t const v1592 = *v1662;
uint64_t const v1594 = v1592 + v93;
*v1662 = v1594;
}
uint32_t const v1595 = *v1663;
double const v1596 = double(v1595);
*v85 = v1596;
}
}
}
}
return;
}
