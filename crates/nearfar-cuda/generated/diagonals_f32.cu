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
extern "C" __global__ void __launch_bounds__(256) diagonals_f32(float * const v0, double * const v1, double * const v2, double * const v3, uint32_t const* const __restrict__ v4, float const* const __restrict__ v5, float const* const __restrict__ v6, uint64_t const* const __restrict__ v7, float const* const __restrict__ v8, uint32_t const* const __restrict__ v9, float const* const __restrict__ v10, uint32_t const* const __restrict__ v11, uint16_t const* const __restrict__ v12, uint16_t const* const __restrict__ v13, uint32_t const* const __restrict__ v14, uint32_t const* const __restrict__ v15, __grid_constant__ Program const program) {
uint64_t const* const v16 = program.words;
__shared__ __align__(8) char v17[3080];
bool inv_return_flag_v1624_store = true;
bool * inv_return_flag_v1624 = &inv_return_flag_v1624_store;uint64_t const v18 = 0;
array<double, 384> * const v19 = reinterpret_cast<array<double, 384> *>(&v17[0]);
uint64_t const v20 = 1;
array<uint32_t, 1> * const v21 = reinterpret_cast<array<uint32_t, 1> *>(&v17[3076]);
double * const v22 = &v2[v18];
double const v23 = *v22;
double const v24 = 0;
bool const v25 = v23 != v24;
if(v25) {
bool const v26 = false;
*inv_return_flag_v1624 = v26;
}
bool const v27 = *inv_return_flag_v1624;
if(v27) {
uint64_t const v28 = 2;
uint64_t const* const v29 = &v16[v28];
uint64_t const v30 = *v29;
uint64_t const v31 = uint64_t(v30);
double * const v32 = &v1[v31];
double const v33 = *v32;
bool const v34 = v33 != v24;
bool v1625_store;
bool * v35 = &v1625_store;if(v34) {
uint64_t const v36 = 4;
uint64_t const* const v37 = &v16[v36];
uint64_t const v38 = *v37;
uint64_t const v39 = 0;
bool const v40 = v38 != v39;
*v35 = v40;
}
 else {
bool const v41 = false;
*v35 = v41;
}
bool const v42 = *v35;
if(v42) {
uint32_t const v43 = threadIdx.x;
uint32_t const v44 = 256;
uint64_t const v45 = 3;
uint64_t const* const v46 = &v16[v45];
uint64_t const v47 = *v46;
uint32_t const v48 = uint32_t(v47);
uint32_t const v49 = 8;
uint32_t const v50 = v48 * v49;
for(uint32_t v51 = v43; v51 < v50; v51 += v44) {
uint64_t const v52 = uint64_t(v51);
double * const v53 = &(*v19)[v52];
*v53 = v24;
}
__syncthreads();
}
uint64_t const* const v54 = &v16[v18];
uint64_t const v55 = *v54;
uint32_t const v56 = uint32_t(v55);
uint32_t const v57 = 0;
uint32_t const v58 = v34 ? v56 : v57;
uint64_t const* const v59 = &v16[v20];
uint64_t const v60 = *v59;
uint32_t const v61 = uint32_t(v60);
uint32_t const v62 = blockIdx.x;
uint32_t const v63 = v62 * v61;
uint32_t const v64 = gridDim.x;
uint32_t const v65 = v64 * v61;
for(uint32_t v66 = v63; v66 < v58; v66 += v65) {
uint32_t const v67 = v66 + v61;
uint32_t const v68 = min(v67, v58);
array<float, 4> v1628_store = {};
array<float, 4> * v69 = &v1628_store;uint64_t const v70 = 4;
float * const v71 = &(*v69)[v18];
float const v72 = 0;
*v71 = v72;
float * const v73 = &(*v69)[v20];
*v73 = v72;
float * const v74 = &(*v69)[v28];
*v74 = v72;
uint64_t const v75 = 3;
float * const v76 = &(*v69)[v75];
*v76 = v72;
uint64_t const v77 = 6;
uint64_t const* const v78 = &v16[v77];
uint64_t const v79 = *v78;
uint32_t const v80 = uint32_t(v79);
uint64_t const v81 = 7;
uint64_t const* const v82 = &v16[v81];
uint64_t const v83 = *v82;
uint64_t const v84 = uint64_t(v83);
for(uint64_t v85 = v18; v85 < v84; v85 += v20) {
uint64_t const v86 = v28 * v85;
uint64_t const* const v87 = &v7[v86];
uint64_t const v88 = *v87;
uint32_t const v89 = uint32_t(v88);
uint64_t const v90 = v86 + v20;
uint64_t const* const v91 = &v7[v90];
uint64_t const v92 = *v91;
uint64_t const v93 = uint64_t(v92);
uint32_t const v94 = threadIdx.x;
uint32_t const v95 = 256;
uint32_t const v96 = v66 + v94;
uint32_t const v97 = v96 + v89;
bool const v98 = v96 < v68;
bool const v99 = v97 < v80;
bool const v100 = v98 && v99;
uint64_t const v101 = uint64_t(v96);
uint64_t const v102 = v93 + v101;
uint64_t const v103 = v100 ? v102 : v18;
float const* const v104 = &v8[v103];
float const v105 = *v104;
uint32_t const v106 = v100 ? v97 : v57;
uint64_t const v107 = uint64_t(v106);
float const* const v108 = &v5[v107];
float const v109 = *v108;
uint32_t const v110 = reinterpret_cast<const uint32_t&>(v105);
uint32_t const v111 = 2147483648;
bool const v112 = v110 == v111;
float const v113 = v112 ? v72 : v109;
float const v114 = v105 * v113;
float const v115 = v100 ? v114 : v72;
float const v116 = *v71;
float const v117 = v116 + v115;
*v71 = v117;
uint32_t const v118 = v96 + v95;
uint32_t const v119 = v118 + v89;
bool const v120 = v118 < v68;
bool const v121 = v119 < v80;
bool const v122 = v120 && v121;
uint64_t const v123 = uint64_t(v118);
uint64_t const v124 = v93 + v123;
uint64_t const v125 = v122 ? v124 : v18;
float const* const v126 = &v8[v125];
float const v127 = *v126;
uint32_t const v128 = v122 ? v119 : v57;
uint64_t const v129 = uint64_t(v128);
float const* const v130 = &v5[v129];
float const v131 = *v130;
uint32_t const v132 = reinterpret_cast<const uint32_t&>(v127);
bool const v133 = v132 == v111;
float const v134 = v133 ? v72 : v131;
float const v135 = v127 * v134;
float const v136 = v122 ? v135 : v72;
float const v137 = *v73;
float const v138 = v137 + v136;
*v73 = v138;
uint32_t const v139 = 512;
uint32_t const v140 = v96 + v139;
uint32_t const v141 = v140 + v89;
bool const v142 = v140 < v68;
bool const v143 = v141 < v80;
bool const v144 = v142 && v143;
uint64_t const v145 = uint64_t(v140);
uint64_t const v146 = v93 + v145;
uint64_t const v147 = v144 ? v146 : v18;
float const* const v148 = &v8[v147];
float const v149 = *v148;
uint32_t const v150 = v144 ? v141 : v57;
uint64_t const v151 = uint64_t(v150);
float const* const v152 = &v5[v151];
float const v153 = *v152;
uint32_t const v154 = reinterpret_cast<const uint32_t&>(v149);
bool const v155 = v154 == v111;
float const v156 = v155 ? v72 : v153;
float const v157 = v149 * v156;
float const v158 = v144 ? v157 : v72;
float const v159 = *v74;
float const v160 = v159 + v158;
*v74 = v160;
uint32_t const v161 = 768;
uint32_t const v162 = v96 + v161;
uint32_t const v163 = v162 + v89;
bool const v164 = v162 < v68;
bool const v165 = v163 < v80;
bool const v166 = v164 && v165;
uint64_t const v167 = uint64_t(v162);
uint64_t const v168 = v93 + v167;
uint64_t const v169 = v166 ? v168 : v18;
float const* const v170 = &v8[v169];
float const v171 = *v170;
uint32_t const v172 = v166 ? v163 : v57;
uint64_t const v173 = uint64_t(v172);
float const* const v174 = &v5[v173];
float const v175 = *v174;
uint32_t const v176 = reinterpret_cast<const uint32_t&>(v171);
bool const v177 = v176 == v111;
float const v178 = v177 ? v72 : v175;
float const v179 = v171 * v178;
float const v180 = v166 ? v179 : v72;
float const v181 = *v76;
float const v182 = v181 + v180;
*v76 = v182;
}
uint64_t const* const v183 = &v16[v75];
uint64_t const v184 = *v183;
uint32_t const v185 = uint32_t(v184);
uint32_t const v186 = 1;
for(uint32_t v187 = v57; v187 < v185; v187 += v186) {
uint64_t const v188 = uint64_t(v187);
uint64_t const v189 = v188 * v77;
uint64_t const v190 = 11;
uint64_t const v191 = v190 + v189;
uint64_t const* const v192 = &v16[v191];
uint64_t const v193 = *v192;
uint32_t const v194 = uint32_t(v193);
uint32_t const v195 = 255;
uint32_t const v196 = v194 & v195;
uint32_t const v197 = 3;
uint32_t const v198 = v196 & v197;
array<float, 4> v1631_store = {};
array<float, 4> * v199 = &v1631_store;array<float, 4> v1632_store = {};
array<float, 4> * v200 = &v1632_store;uint64_t const v201 = v191 + v70;
uint64_t const* const v202 = &v16[v201];
uint64_t const v203 = *v202;
double const v204 = reinterpret_cast<const double&>(v203);
uint64_t const v205 = *v192;
uint64_t const v206 = 8;
uint64_t const v207 = v205 >> v206;
uint64_t const v208 = 268435455;
uint64_t const v209 = v207 & v208;
uint64_t const v210 = uint64_t(v209);
double * const v211 = &v1[v210];
double const v212 = *v211;
double const v213 = v212 * v204;
float const v214 = float(v213);
uint32_t const v215 = uint32_t(v205);
uint32_t const v216 = v215 & v195;
uint32_t const v217 = 8;
uint32_t const v218 = v216 & v217;
bool const v219 = v218 != v57;
uint64_t const v220 = v191 + v28;
uint64_t const* const v221 = &v16[v220];
uint64_t const v222 = *v221;
uint64_t const v223 = uint64_t(v222);
uint32_t const v224 = threadIdx.x;
uint32_t const v225 = 256;
uint32_t const v226 = v66 + v224;
bool const v227 = v214 != v72;
bool v1633_store;
bool * v228 = &v1633_store;if(v227) {
bool const v229 = v226 < v68;
*v228 = v229;
}
 else {
bool const v230 = false;
*v228 = v230;
}
float const v231 = *v71;
bool const v232 = *v228;
float const v233 = v232 ? v231 : v72;
float v1634_store;
float * v234 = &v1634_store;*v234 = v233;
bool const v235 = !v219;
bool const v236 = *v228;
bool const v237 = v236 && v235;
if(v237) {
uint64_t const v238 = uint64_t(v226);
uint64_t const v239 = v223 + v238;
float * const v240 = &v0[v239];
float const v241 = *v240;
*v234 = v241;
}
float * const v242 = &(*v199)[v18];
float const v243 = *v234;
*v242 = v243;
uint32_t const v244 = v226 + v225;
bool v1635_store;
bool * v245 = &v1635_store;if(v227) {
bool const v246 = v244 < v68;
*v245 = v246;
}
 else {
bool const v247 = false;
*v245 = v247;
}
float const v248 = *v73;
bool const v249 = *v245;
float const v250 = v249 ? v248 : v72;
float v1636_store;
float * v251 = &v1636_store;*v251 = v250;
bool const v252 = *v245;
bool const v253 = v252 && v235;
if(v253) {
uint64_t const v254 = uint64_t(v244);
uint64_t const v255 = v223 + v254;
float * const v256 = &v0[v255];
float const v257 = *v256;
*v251 = v257;
}
float * const v258 = &(*v199)[v20];
float const v259 = *v251;
*v258 = v259;
uint32_t const v260 = 2;
uint32_t const v261 = 512;
uint32_t const v262 = v226 + v261;
bool v1637_store;
bool * v263 = &v1637_store;if(v227) {
bool const v264 = v262 < v68;
*v263 = v264;
}
 else {
bool const v265 = false;
*v263 = v265;
}
float const v266 = *v74;
bool const v267 = *v263;
float const v268 = v267 ? v266 : v72;
float v1638_store;
float * v269 = &v1638_store;*v269 = v268;
bool const v270 = *v263;
bool const v271 = v270 && v235;
if(v271) {
uint64_t const v272 = uint64_t(v262);
uint64_t const v273 = v223 + v272;
float * const v274 = &v0[v273];
float const v275 = *v274;
*v269 = v275;
}
float * const v276 = &(*v199)[v28];
float const v277 = *v269;
*v276 = v277;
uint32_t const v278 = 768;
uint32_t const v279 = v226 + v278;
bool v1639_store;
bool * v280 = &v1639_store;if(v227) {
bool const v281 = v279 < v68;
*v280 = v281;
}
 else {
bool const v282 = false;
*v280 = v282;
}
float const v283 = *v76;
bool const v284 = *v280;
float const v285 = v284 ? v283 : v72;
float v1640_store;
float * v286 = &v1640_store;*v286 = v285;
bool const v287 = *v280;
bool const v288 = v287 && v235;
if(v288) {
uint64_t const v289 = uint64_t(v279);
uint64_t const v290 = v223 + v289;
float * const v291 = &v0[v290];
float const v292 = *v291;
*v286 = v292;
}
float * const v293 = &(*v199)[v75];
float const v294 = *v286;
*v293 = v294;
uint64_t const v295 = v201 + v20;
uint64_t const* const v296 = &v16[v295];
uint64_t const v297 = *v296;
double const v298 = reinterpret_cast<const double&>(v297);
uint64_t const v299 = *v192;
uint64_t const v300 = 36;
uint64_t const v301 = v299 >> v300;
uint64_t const v302 = v301 & v208;
uint64_t const v303 = uint64_t(v302);
double * const v304 = &v1[v303];
double const v305 = *v304;
double const v306 = v305 * v298;
float const v307 = float(v306);
uint32_t const v308 = uint32_t(v299);
uint32_t const v309 = v308 & v195;
uint32_t const v310 = 16;
uint32_t const v311 = v309 & v310;
bool const v312 = v311 != v57;
uint64_t const v313 = v220 + v20;
uint64_t const* const v314 = &v16[v313];
uint64_t const v315 = *v314;
uint64_t const v316 = uint64_t(v315);
bool const v317 = v307 != v72;
bool v1641_store;
bool * v318 = &v1641_store;if(v317) {
bool const v319 = v226 < v68;
*v318 = v319;
}
 else {
bool const v320 = false;
*v318 = v320;
}
float const v321 = *v71;
bool const v322 = *v318;
float const v323 = v322 ? v321 : v72;
float v1642_store;
float * v324 = &v1642_store;*v324 = v323;
bool const v325 = !v312;
bool const v326 = *v318;
bool const v327 = v326 && v325;
if(v327) {
uint64_t const v328 = uint64_t(v226);
uint64_t const v329 = v316 + v328;
float * const v330 = &v0[v329];
float const v331 = *v330;
*v324 = v331;
}
float * const v332 = &(*v200)[v18];
float const v333 = *v324;
*v332 = v333;
bool v1643_store;
bool * v334 = &v1643_store;if(v317) {
bool const v335 = v244 < v68;
*v334 = v335;
}
 else {
bool const v336 = false;
*v334 = v336;
}
float const v337 = *v73;
bool const v338 = *v334;
float const v339 = v338 ? v337 : v72;
float v1644_store;
float * v340 = &v1644_store;*v340 = v339;
bool const v341 = *v334;
bool const v342 = v341 && v325;
if(v342) {
uint64_t const v343 = uint64_t(v244);
uint64_t const v344 = v316 + v343;
float * const v345 = &v0[v344];
float const v346 = *v345;
*v340 = v346;
}
float * const v347 = &(*v200)[v20];
float const v348 = *v340;
*v347 = v348;
bool v1645_store;
bool * v349 = &v1645_store;if(v317) {
bool const v350 = v262 < v68;
*v349 = v350;
}
 else {
bool const v351 = false;
*v349 = v351;
}
float const v352 = *v74;
bool const v353 = *v349;
float const v354 = v353 ? v352 : v72;
float v1646_store;
float * v355 = &v1646_store;*v355 = v354;
bool const v356 = *v349;
bool const v357 = v356 && v325;
if(v357) {
uint64_t const v358 = uint64_t(v262);
uint64_t const v359 = v316 + v358;
float * const v360 = &v0[v359];
float const v361 = *v360;
*v355 = v361;
}
float * const v362 = &(*v200)[v28];
float const v363 = *v355;
*v362 = v363;
bool v1647_store;
bool * v364 = &v1647_store;if(v317) {
bool const v365 = v279 < v68;
*v364 = v365;
}
 else {
bool const v366 = false;
*v364 = v366;
}
float const v367 = *v76;
bool const v368 = *v364;
float const v369 = v368 ? v367 : v72;
float v1648_store;
float * v370 = &v1648_store;*v370 = v369;
bool const v371 = *v364;
bool const v372 = v371 && v325;
if(v372) {
uint64_t const v373 = uint64_t(v279);
uint64_t const v374 = v316 + v373;
float * const v375 = &v0[v374];
float const v376 = *v375;
*v370 = v376;
}
float * const v377 = &(*v200)[v75];
float const v378 = *v370;
*v377 = v378;
bool const v379 = v198 == v197;
if(v379) {
float v1649_store;
float * v380 = &v1649_store;*v380 = v72;
float const v381 = *v242;
float const v382 = *v332;
float const v383 = *v380;
float const v384 = fma(v381, v382, v383);
*v380 = v384;
float const v385 = *v258;
float const v386 = *v347;
float const v387 = *v380;
float const v388 = fma(v385, v386, v387);
*v380 = v388;
float const v389 = *v276;
float const v390 = *v362;
float const v391 = *v380;
float const v392 = fma(v389, v390, v391);
*v380 = v392;
float const v393 = *v293;
float const v394 = *v377;
float const v395 = *v380;
float const v396 = fma(v393, v394, v395);
*v380 = v396;
float v1650_store;
float * v397 = &v1650_store;float const v398 = *v380;
*v397 = v398;
uint32_t const v399 = 32;
uint32_t v1651_store;
uint32_t * v400 = &v1651_store;*v400 = v310;
while([&]{
uint32_t const v401 = *v400;
bool const v402 = v401 > v57;
return v402;
}()) {
float const v403 = *v397;
uint32_t const v404 = *v400;
float const v405 = __shfl_xor_sync(0xffffffffu, v403, v404);
float const v406 = v403 + v405;
*v397 = v406;
uint32_t const v407 = v404 / v260;
*v400 = v407;
}
float const v408 = *v397;
*v380 = v408;
uint32_t const v409 = v224 % v399;
bool const v410 = v409 == v57;
if(v410) {
float const v411 = *v380;
double const v412 = double(v411);
uint32_t const v413 = v187 * v217;
uint32_t const v414 = v224 / v399;
uint32_t const v415 = v413 + v414;
uint64_t const v416 = uint64_t(v415);
double * const v417 = &(*v19)[v416];
double const v418 = *v417;
double const v419 = v418 + v412;
*v417 = v419;
}
}
 else {
uint64_t const v420 = v191 + v20;
uint64_t const* const v421 = &v16[v420];
uint64_t const v422 = *v421;
uint64_t const v423 = uint64_t(v422);
bool const v424 = v198 == v186;
float const v425 = *v71;
float const v426 = v424 ? v425 : v72;
float const v427 = *v242;
float const v428 = fma(v214, v427, v426);
float const v429 = *v332;
float const v430 = fma(v307, v429, v428);
bool const v431 = v198 == v260;
float const v432 = v427 * v429;
float const v433 = v431 ? v432 : v430;
*v71 = v433;
uint32_t const v434 = 4;
uint32_t const v435 = v196 & v434;
bool const v436 = v435 != v57;
bool const v437 = v226 < v68;
bool const v438 = v436 && v437;
if(v438) {
uint64_t const v439 = uint64_t(v226);
uint64_t const v440 = v423 + v439;
float * const v441 = &v0[v440];
*v441 = v433;
}
float const v442 = *v73;
float const v443 = v424 ? v442 : v72;
float const v444 = *v258;
float const v445 = fma(v214, v444, v443);
float const v446 = *v347;
float const v447 = fma(v307, v446, v445);
float const v448 = v444 * v446;
float const v449 = v431 ? v448 : v447;
*v73 = v449;
bool const v450 = v244 < v68;
bool const v451 = v436 && v450;
if(v451) {
uint64_t const v452 = uint64_t(v244);
uint64_t const v453 = v423 + v452;
float * const v454 = &v0[v453];
*v454 = v449;
}
float const v455 = *v74;
float const v456 = v424 ? v455 : v72;
float const v457 = *v276;
float const v458 = fma(v214, v457, v456);
float const v459 = *v362;
float const v460 = fma(v307, v459, v458);
float const v461 = v457 * v459;
float const v462 = v431 ? v461 : v460;
*v74 = v462;
bool const v463 = v262 < v68;
bool const v464 = v436 && v463;
if(v464) {
uint64_t const v465 = uint64_t(v262);
uint64_t const v466 = v423 + v465;
float * const v467 = &v0[v466];
*v467 = v462;
}
float const v468 = *v76;
float const v469 = v424 ? v468 : v72;
float const v470 = *v293;
float const v471 = fma(v214, v470, v469);
float const v472 = *v377;
float const v473 = fma(v307, v472, v471);
float const v474 = v470 * v472;
float const v475 = v431 ? v474 : v473;
*v76 = v475;
bool const v476 = v279 < v68;
bool const v477 = v436 && v476;
if(v477) {
uint64_t const v478 = uint64_t(v279);
uint64_t const v479 = v423 + v478;
float * const v480 = &v0[v479];
*v480 = v475;
}
}
}
}
bool const v481 = *v35;
bool const v482 = true;
bool v1653_store;
bool * v483 = &v1653_store;if(v481) {
*v483 = v482;
}
 else {
uint64_t const v484 = 5;
uint64_t const* const v485 = &v16[v484];
uint64_t const v486 = *v485;
uint64_t const v487 = 0;
bool const v488 = v486 != v487;
*v483 = v488;
}
bool const v489 = *v483;
if(v489) {
bool const v490 = *v35;
if(v490) {
__syncthreads();
uint32_t const v491 = threadIdx.x;
uint32_t const v492 = 1;
uint64_t const v493 = 3;
uint64_t const* const v494 = &v16[v493];
uint64_t const v495 = *v494;
uint32_t const v496 = uint32_t(v495);
bool const v497 = v491 < v496;
if(v497) {
double v1654_store;
double * v498 = &v1654_store;*v498 = v24;
uint32_t const v499 = 8;
for(uint32_t v500 = v57; v500 < v499; v500 += v492) {
uint32_t const v501 = v491 * v499;
uint32_t const v502 = v501 + v500;
uint64_t const v503 = uint64_t(v502);
double * const v504 = &(*v19)[v503];
double const v505 = *v504;
double const v506 = *v498;
double const v507 = v506 + v505;
*v498 = v507;
}
uint32_t const v508 = v491 * v64;
uint32_t const v509 = v508 + v62;
uint64_t const v510 = uint64_t(v509);
double * const v511 = &v3[v510];
double const v512 = *v498;
*v511 = v512;
}
}
__threadfence();
__syncthreads();
uint32_t const v513 = threadIdx.x;
uint32_t const v514 = 1;
bool const v515 = v513 == v57;
if(v515) {
uint32_t const* const v516 = &v4[v18];
uint32_t const v517 = [&]{
uint32_t result;
result = atomicAdd(const_cast<uint32_t*>(v516), v514);
return result;
}();uint32_t * const v518 = &(*v21)[v18];
*v518 = v517;
}
__threadfence();
__syncthreads();
uint32_t * const v519 = &(*v21)[v18];
uint32_t const v520 = *v519;
uint32_t const v521 = v64 - v514;
bool const v522 = v520 == v521;
if(v522) {
bool const v523 = *v35;
if(v523) {
uint32_t const v524 = 32;
uint32_t const v525 = v513 / v524;
uint64_t const v526 = 3;
uint64_t const* const v527 = &v16[v526];
uint64_t const v528 = *v527;
uint32_t const v529 = uint32_t(v528);
uint32_t const v530 = 8;
for(uint32_t v531 = v525; v531 < v529; v531 += v530) {
uint64_t const v532 = uint64_t(v531);
uint64_t const v533 = 6;
uint64_t const v534 = v532 * v533;
uint64_t const v535 = 11;
uint64_t const v536 = v535 + v534;
uint64_t const* const v537 = &v16[v536];
uint64_t const v538 = *v537;
uint32_t const v539 = uint32_t(v538);
uint32_t const v540 = 255;
uint32_t const v541 = v539 & v540;
uint32_t const v542 = 3;
uint32_t const v543 = v541 & v542;
bool const v544 = v543 == v542;
if(v544) {
uint32_t const v545 = v531 * v64;
uint32_t const v546 = v545 + v64;
double v1657_store;
double * v547 = &v1657_store;*v547 = v24;
uint32_t const v548 = v513 % v524;
uint32_t const v549 = v545 + v548;
for(uint32_t v550 = v549; v550 < v546; v550 += v524) {
uint64_t const v551 = uint64_t(v550);
double * const v552 = &v3[v551];
double const v553 = *v552;
double const v554 = *v547;
double const v555 = v554 + v553;
*v547 = v555;
}
double v1659_store;
double * v556 = &v1659_store;double const v557 = *v547;
*v556 = v557;
uint32_t const v558 = 2;
uint32_t const v559 = 16;
uint32_t v1660_store;
uint32_t * v560 = &v1660_store;*v560 = v559;
while([&]{
uint32_t const v561 = *v560;
bool const v562 = v561 > v57;
return v562;
}()) {
double const v563 = *v556;
uint32_t const v564 = *v560;
double const v565 = __shfl_xor_sync(0xffffffffu, v563, v564);
double const v566 = v563 + v565;
*v556 = v566;
uint32_t const v567 = v564 / v558;
*v560 = v567;
}
bool const v568 = v548 == v57;
if(v568) {
uint64_t const v569 = v536 + v20;
uint64_t const* const v570 = &v16[v569];
uint64_t const v571 = *v570;
uint64_t const v572 = uint64_t(v571);
double * const v573 = &v1[v572];
double const v574 = *v556;
*v573 = v574;
}
}
}
__syncthreads();
}
if(v515) {
uint32_t const* const v575 = &v4[v18];
uint32_t const v576 = v57 - v64;
uint32_t const v577 = [&]{
uint32_t result;
result = atomicAdd(const_cast<uint32_t*>(v575), v576);
return result;
}();uint64_t const v578 = 3;
uint64_t const* const v579 = &v16[v578];
uint64_t const v580 = *v579;
uint64_t const v581 = uint64_t(v580);
uint64_t const v582 = 6;
uint64_t const v583 = v581 * v582;
uint64_t const v584 = 11;
uint64_t const v585 = v584 + v583;
uint64_t v1662_store;
uint64_t * v586 = &v1662_store;*v586 = v585;
uint64_t const v587 = 5;
uint64_t const* const v588 = &v16[v587];
uint64_t const v589 = *v588;
uint64_t const v590 = uint64_t(v589);
uint64_t const v591 = v590 * v28;
uint64_t const v592 = *v586;
uint64_t const v593 = v592 + v591;
uint32_t v1663_store;
uint32_t * v594 = &v1663_store;*v594 = v57;
while([&]{
uint64_t const v595 = *v586;
bool const v596 = v595 < v593;
uint32_t const v597 = *v594;
bool const v598 = v597 == v57;
bool const v599 = v596 && v598;
return v599;
}()) {
uint64_t const v600 = *v586;
uint64_t const* const v601 = &v16[v600];
uint64_t const v602 = *v601;
uint64_t const v603 = v600 + v20;
uint64_t const* const v604 = &v16[v603];
uint64_t const v605 = *v604;
uint32_t const v606 = uint32_t(v602);
uint32_t const v607 = 255;
uint32_t const v608 = v606 & v607;
uint64_t const v609 = 36;
uint64_t const v610 = v602 >> v609;
uint64_t const v611 = 268435455;
uint64_t const v612 = v610 & v611;
uint64_t const v613 = uint64_t(v612);
double * const v614 = &v1[v613];
double const v615 = *v614;
uint32_t const v616 = 9;
bool const v617 = v608 < v616;
if(v617) {
uint64_t const v618 = uint64_t(v605);
double * const v619 = &v1[v618];
double const v620 = *v619;
double v1665_store;
double * v621 = &v1665_store;*v621 = v24;
bool const v622 = v608 == v57;
if(v622) {
double const v623 = v615 + v620;
*v621 = v623;
}
 else {
bool const v624 = v608 == v514;
if(v624) {
double const v625 = v615 - v620;
*v621 = v625;
}
 else {
uint32_t const v626 = 2;
bool const v627 = v608 == v626;
if(v627) {
double const v628 = v615 * v620;
*v621 = v628;
}
 else {
uint32_t const v629 = 3;
bool const v630 = v608 == v629;
if(v630) {
bool const v631 = v620 != v24;
if(v631) {
double const v632 = v615 / v620;
*v621 = v632;
}
}
 else {
uint32_t const v633 = 4;
bool const v634 = v608 == v633;
if(v634) {
double const v635 = hypot(v615, v620);
*v621 = v635;
}
 else {
uint32_t const v636 = 5;
bool const v637 = v608 == v636;
if(v637) {
double const v638 = fabs(v615);
double const v639 = fabs(v620);
bool const v640 = v638 > v639;
if(v640) {
*v621 = v615;
}
}
 else {
uint32_t const v641 = 6;
bool const v642 = v608 == v641;
if(v642) {
double const v643 = fabs(v615);
double const v644 = fabs(v620);
double const v645 = max(v643, v644);
*v621 = v645;
}
 else {
uint32_t const v646 = 7;
bool const v647 = v608 == v646;
if(v647) {
double const v648 = fabs(v615);
double const v649 = sqrt(v648);*v621 = v649;
}
 else {
bool const v650 = v620 != v24;
if(v650) {
*v621 = v615;
}
}
}
}
}
}
}
}
}
uint64_t const v651 = 8;
uint64_t const v652 = v602 >> v651;
uint64_t const v653 = v652 & v611;
uint64_t const v654 = uint64_t(v653);
double * const v655 = &v1[v654];
double const v656 = *v621;
*v655 = v656;
}
 else {
bool const v657 = v608 == v616;
if(v657) {
double const v658 = reinterpret_cast<const double&>(v605);
double const v659 = v615 * v658;
uint64_t const v660 = 8;
uint64_t const v661 = v602 >> v660;
uint64_t const v662 = v661 & v611;
uint64_t const v663 = uint64_t(v662);
double * const v664 = &v1[v663];
*v664 = v659;
}
 else {
uint32_t const v665 = 12;
bool const v666 = v608 == v665;
if(v666) {
double const v667 = sqrt(v615);double * const v668 = &v2[v20];
double const v669 = *v668;
uint64_t const v670 = uint64_t(v669);
uint64_t const v671 = 64;
uint64_t const v672 = v670 % v671;
uint64_t const v673 = v587 + v672;
double * const v674 = &v2[v673];
*v674 = v667;
double const v675 = 1;
double const v676 = v669 + v675;
*v668 = v676;
uint32_t v1666_store;
uint32_t * v677 = &v1666_store;*v677 = v57;
double * const v678 = &v2[v28];
double const v679 = *v678;
bool const v680 = v667 <= v679;
if(v680) {
*v677 = v514;
}
 else {
double * const v681 = &v2[v578];
double const v682 = *v681;
bool const v683 = v667 > v682;
bool v1667_store;
bool * v684 = &v1667_store;if(v683) {
*v684 = v482;
}
 else {
uint64_t const v685 = reinterpret_cast<const uint64_t&>(v667);
uint64_t const v686 = 9223372036854775807;
uint64_t const v687 = v685 & v686;
uint64_t const v688 = 9218868437227405312;
bool const v689 = v687 > v688;
*v684 = v689;
}
bool const v690 = *v684;
if(v690) {
uint32_t const v691 = 2;
*v677 = v691;
}
 else {
uint64_t const v692 = 4;
double * const v693 = &v2[v692];
double const v694 = *v693;
bool const v695 = v676 >= v694;
if(v695) {
uint32_t const v696 = 3;
*v677 = v696;
}
}
}
uint32_t const v697 = *v677;
*v594 = v697;
}
 else {
uint64_t const v698 = reinterpret_cast<const uint64_t&>(v615);
uint64_t const v699 = 9223372036854775807;
uint64_t const v700 = v698 & v699;
uint64_t const v701 = 9218868437227405312;
bool const v702 = v700 >= v701;
if(v702) {
uint32_t const v703 = 2;
*v594 = v703;
}
 else {
uint32_t const v704 = 10;
bool const v705 = v608 == v704;
bool const v706 = v615 == v24;
bool const v707 = v615 < v24;
bool const v708 = v705 ? v706 : v707;
if(v708) {
uint32_t const v709 = uint32_t(v605);
*v594 = v709;
}
}
}
}
}
uint64_t const v710 = *v586;
uint64_t const v711 = v710 + v28;
*v586 = v711;
}
uint32_t const v712 = *v594;
double const v713 = double(v712);
*v22 = v713;
}
}
}
}
return;
}
