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
extern "C" __global__ void __launch_bounds__(256) slices1_f64(double * const v0, double * const v1, double * const v2, double * const v3, uint32_t const* const __restrict__ v4, double const* const __restrict__ v5, double const* const __restrict__ v6, uint64_t const* const __restrict__ v7, double const* const __restrict__ v8, uint32_t const* const __restrict__ v9, double const* const __restrict__ v10, uint32_t const* const __restrict__ v11, uint16_t const* const __restrict__ v12, uint16_t const* const __restrict__ v13, uint32_t const* const __restrict__ v14, uint32_t const* const __restrict__ v15, __grid_constant__ Program const program) {
uint64_t const* const v16 = program.words;
__shared__ __align__(8) char v17[11268];
bool inv_return_flag_v2077_store = true;
bool * inv_return_flag_v2077 = &inv_return_flag_v2077_store;uint64_t const v18 = 0;
array<double, 384> * const v19 = reinterpret_cast<array<double, 384> *>(&v17[0]);
array<double, 1024> * const v20 = reinterpret_cast<array<double, 1024> *>(&v17[3072]);
array<uint32_t, 1> * const v21 = reinterpret_cast<array<uint32_t, 1> *>(&v17[11264]);
uint64_t const v22 = 1;
double * const v23 = &v2[v18];
double const v24 = *v23;
double const v25 = 0;
bool const v26 = v24 != v25;
if(v26) {
bool const v27 = false;
*inv_return_flag_v2077 = v27;
}
bool const v28 = *inv_return_flag_v2077;
if(v28) {
uint64_t const v29 = 2;
uint64_t const* const v30 = &v16[v29];
uint64_t const v31 = *v30;
uint64_t const v32 = uint64_t(v31);
double * const v33 = &v1[v32];
double const v34 = *v33;
bool const v35 = v34 != v25;
bool v2078_store;
bool * v36 = &v2078_store;if(v35) {
uint64_t const v37 = 4;
uint64_t const* const v38 = &v16[v37];
uint64_t const v39 = *v38;
uint64_t const v40 = 0;
bool const v41 = v39 != v40;
*v36 = v41;
}
 else {
bool const v42 = false;
*v36 = v42;
}
bool const v43 = *v36;
if(v43) {
uint32_t const v44 = threadIdx.x;
uint32_t const v45 = 256;
uint64_t const v46 = 3;
uint64_t const* const v47 = &v16[v46];
uint64_t const v48 = *v47;
uint32_t const v49 = uint32_t(v48);
uint32_t const v50 = 8;
uint32_t const v51 = v49 * v50;
for(uint32_t v52 = v44; v52 < v51; v52 += v45) {
uint64_t const v53 = uint64_t(v52);
double * const v54 = &(*v19)[v53];
*v54 = v25;
}
__syncthreads();
}
uint64_t const* const v55 = &v16[v18];
uint64_t const v56 = *v55;
uint32_t const v57 = uint32_t(v56);
uint32_t const v58 = 0;
uint32_t const v59 = v35 ? v57 : v58;
uint64_t const* const v60 = &v16[v22];
uint64_t const v61 = *v60;
uint32_t const v62 = uint32_t(v61);
uint32_t const v63 = blockIdx.x;
uint32_t const v64 = v63 * v62;
uint32_t const v65 = gridDim.x;
uint32_t const v66 = v65 * v62;
for(uint32_t v67 = v64; v67 < v59; v67 += v66) {
uint32_t const v68 = v67 + v62;
uint32_t const v69 = min(v68, v59);
array<double, 4> v2081_store = {};
array<double, 4> * v70 = &v2081_store;uint64_t const v71 = 4;
double * const v72 = &(*v70)[v18];
*v72 = v25;
double * const v73 = &(*v70)[v22];
*v73 = v25;
double * const v74 = &(*v70)[v29];
*v74 = v25;
uint64_t const v75 = 3;
double * const v76 = &(*v70)[v75];
*v76 = v25;
uint32_t const v77 = 1;
uint32_t const v78 = v69 - v67;
uint32_t const v79 = threadIdx.x;
uint32_t const v80 = 256;
for(uint32_t v81 = v79; v81 < v78; v81 += v80) {
uint32_t const v82 = v67 + v81;
uint32_t const v83 = 32;
uint32_t const v84 = v82 / v83;
uint64_t const v85 = uint64_t(v84);
uint64_t const v86 = v85 * v71;
array<double, 1> v2083_store = {};
array<double, 1> * v87 = &v2083_store;double * const v88 = &(*v87)[v18];
*v88 = v25;
uint64_t const v89 = v86 + v75;
uint32_t const* const v90 = &v9[v89];
uint32_t const v91 = *v90;
uint32_t const v92 = 4294967295;
bool const v93 = v91 == v92;
if(v93) {
uint32_t const v94 = v79 % v83;
uint64_t const v95 = uint64_t(v94);
uint32_t const* const v96 = &v9[v86];
uint32_t const v97 = *v96;
uint64_t const v98 = uint64_t(v97);
uint64_t const v99 = 32;
uint64_t const v100 = v98 * v99;
uint64_t const v101 = v100 + v95;
uint64_t v2084_store;
uint64_t * v102 = &v2084_store;*v102 = v101;
uint64_t const v103 = v86 + v22;
uint32_t const* const v104 = &v9[v103];
uint32_t const v105 = *v104;
uint64_t const v106 = uint64_t(v105);
uint64_t const v107 = v106 * v99;
uint64_t const v108 = v107 + v95;
uint64_t v2085_store;
uint64_t * v109 = &v2085_store;*v109 = v108;
uint64_t const v110 = v86 + v29;
uint32_t const* const v111 = &v9[v110];
uint32_t const v112 = *v111;
for(uint32_t v113 = v58; v113 < v112; v113 += v77) {
uint64_t const v114 = *v109;
uint16_t const* const v115 = &v12[v114];
uint16_t const v116 = *v115;
uint32_t const v117 = uint32_t(v116);
uint64_t const v118 = v114 + v99;
*v109 = v118;
uint64_t const v119 = *v109;
uint16_t const* const v120 = &v12[v119];
uint16_t const v121 = *v120;
uint32_t const v122 = uint32_t(v121);
uint32_t const v123 = 16;
uint32_t const v124 = v122 << v123;
uint32_t const v125 = v117 | v124;
uint64_t const v126 = v119 + v99;
*v109 = v126;
uint64_t const v127 = uint64_t(v125);
double const* const v128 = &v5[v127];
double const v129 = *v128;
uint64_t const v130 = *v102;
double const* const v131 = &v10[v130];
double const v132 = *v131;
uint64_t const v133 = reinterpret_cast<const uint64_t&>(v132);
uint64_t const v134 = 9223372036854775808;
bool const v135 = v133 == v134;
double const v136 = v135 ? v25 : v129;
double const v137 = *v88;
double const v138 = fma(v132, v136, v137);
*v88 = v138;
uint64_t const v139 = v130 + v99;
*v102 = v139;
}
}
 else {
uint32_t const v140 = v79 % v83;
uint64_t const v141 = uint64_t(v140);
uint32_t const* const v142 = &v9[v86];
uint32_t const v143 = *v142;
uint64_t const v144 = uint64_t(v143);
uint64_t const v145 = 32;
uint64_t const v146 = v144 * v145;
uint64_t const v147 = v146 + v141;
uint64_t v2088_store;
uint64_t * v148 = &v2088_store;*v148 = v147;
uint64_t const v149 = v86 + v22;
uint32_t const* const v150 = &v9[v149];
uint32_t const v151 = *v150;
uint64_t const v152 = uint64_t(v151);
uint64_t const v153 = v152 * v145;
uint64_t const v154 = v153 + v141;
uint64_t v2089_store;
uint64_t * v155 = &v2089_store;*v155 = v154;
uint64_t const v156 = v86 + v29;
uint32_t const* const v157 = &v9[v156];
uint32_t const v158 = *v157;
for(uint32_t v159 = v58; v159 < v158; v159 += v77) {
uint64_t const v160 = *v155;
uint16_t const* const v161 = &v12[v160];
uint16_t const v162 = *v161;
uint32_t const v163 = uint32_t(v162);
uint64_t const v164 = v160 + v145;
*v155 = v164;
uint32_t const v165 = v163 + v91;
uint64_t const v166 = uint64_t(v165);
double const* const v167 = &v5[v166];
double const v168 = *v167;
uint64_t const v169 = *v148;
double const* const v170 = &v10[v169];
double const v171 = *v170;
uint64_t const v172 = reinterpret_cast<const uint64_t&>(v171);
uint64_t const v173 = 9223372036854775808;
bool const v174 = v172 == v173;
double const v175 = v174 ? v25 : v168;
double const v176 = *v88;
double const v177 = fma(v171, v175, v176);
*v88 = v177;
uint64_t const v178 = v169 + v145;
*v148 = v178;
}
}
uint32_t v2092_store;
uint32_t * v179 = &v2092_store;*v179 = v81;
uint64_t const v180 = 9;
uint64_t const* const v181 = &v16[v180];
uint64_t const v182 = *v181;
uint64_t const v183 = 0;
bool const v184 = v182 != v183;
if(v184) {
uint64_t const v185 = uint64_t(v82);
uint16_t const* const v186 = &v13[v185];
uint16_t const v187 = *v186;
uint32_t const v188 = uint32_t(v187);
*v179 = v188;
}
double const v189 = *v88;
uint32_t const v190 = *v179;
uint64_t const v191 = uint64_t(v190);
double * const v192 = &(*v20)[v191];
*v192 = v189;
}
__syncthreads();
uint64_t const v193 = 10;
uint64_t const* const v194 = &v16[v193];
uint64_t const v195 = *v194;
uint64_t const v196 = 0;
bool const v197 = v195 != v196;
if(v197) {
uint32_t const v198 = v67 / v62;
uint64_t const v199 = uint64_t(v198);
uint32_t const* const v200 = &v14[v199];
uint32_t const v201 = *v200;
uint32_t const v202 = 32;
uint32_t const v203 = v79 / v202;
uint32_t const v204 = v201 + v203;
uint64_t const v205 = v199 + v22;
uint32_t const* const v206 = &v14[v205];
uint32_t const v207 = *v206;
uint32_t const v208 = 8;
for(uint32_t v209 = v204; v209 < v207; v209 += v208) {
uint64_t const v210 = uint64_t(v209);
uint64_t const v211 = v29 * v210;
uint32_t const* const v212 = &v15[v211];
uint32_t const v213 = *v212;
uint64_t const v214 = v211 + v29;
uint32_t const* const v215 = &v15[v214];
uint32_t const v216 = *v215;
double v2094_store;
double * v217 = &v2094_store;*v217 = v25;
uint32_t const v218 = v79 % v202;
uint32_t const v219 = v213 + v218;
for(uint32_t v220 = v219; v220 < v216; v220 += v202) {
uint64_t const v221 = uint64_t(v220);
double const* const v222 = &v6[v221];
double const v223 = *v222;
double const v224 = *v217;
double const v225 = v224 + v223;
*v217 = v225;
}
double v2096_store;
double * v226 = &v2096_store;double const v227 = *v217;
*v226 = v227;
uint32_t const v228 = 2;
uint32_t const v229 = 16;
uint32_t v2097_store;
uint32_t * v230 = &v2097_store;*v230 = v229;
while([&]{
uint32_t const v231 = *v230;
bool const v232 = v231 > v58;
return v232;
}()) {
double const v233 = *v226;
uint32_t const v234 = *v230;
double const v235 = __shfl_xor_sync(0xffffffffu, v233, v234);
double const v236 = v233 + v235;
*v226 = v236;
uint32_t const v237 = v234 / v228;
*v230 = v237;
}
bool const v238 = v218 == v58;
if(v238) {
uint64_t const v239 = v211 + v22;
uint32_t const* const v240 = &v15[v239];
uint32_t const v241 = *v240;
uint32_t const v242 = v241 - v67;
uint64_t const v243 = uint64_t(v242);
double * const v244 = &(*v20)[v243];
double const v245 = *v244;
double const v246 = *v226;
double const v247 = v245 + v246;
*v244 = v247;
}
}
__syncthreads();
}
uint32_t const v248 = v67 + v79;
bool const v249 = v248 < v69;
if(v249) {
uint32_t const v250 = v248 - v67;
uint64_t const v251 = uint64_t(v250);
double * const v252 = &(*v20)[v251];
double const v253 = *v252;
*v72 = v253;
}
uint32_t const v254 = v248 + v80;
bool const v255 = v254 < v69;
if(v255) {
uint32_t const v256 = v254 - v67;
uint64_t const v257 = uint64_t(v256);
double * const v258 = &(*v20)[v257];
double const v259 = *v258;
*v73 = v259;
}
uint32_t const v260 = 2;
uint32_t const v261 = 512;
uint32_t const v262 = v248 + v261;
bool const v263 = v262 < v69;
if(v263) {
uint32_t const v264 = v262 - v67;
uint64_t const v265 = uint64_t(v264);
double * const v266 = &(*v20)[v265];
double const v267 = *v266;
*v74 = v267;
}
uint32_t const v268 = 3;
uint32_t const v269 = 768;
uint32_t const v270 = v248 + v269;
bool const v271 = v270 < v69;
if(v271) {
uint32_t const v272 = v270 - v67;
uint64_t const v273 = uint64_t(v272);
double * const v274 = &(*v20)[v273];
double const v275 = *v274;
*v76 = v275;
}
__syncthreads();
uint64_t const v276 = 6;
uint64_t const* const v277 = &v16[v276];
uint64_t const v278 = *v277;
uint32_t const v279 = uint32_t(v278);
uint64_t const v280 = 7;
uint64_t const* const v281 = &v16[v280];
uint64_t const v282 = *v281;
uint64_t const v283 = uint64_t(v282);
for(uint64_t v284 = v18; v284 < v283; v284 += v22) {
uint64_t const v285 = v29 * v284;
uint64_t const* const v286 = &v7[v285];
uint64_t const v287 = *v286;
uint32_t const v288 = uint32_t(v287);
uint64_t const v289 = v285 + v22;
uint64_t const* const v290 = &v7[v289];
uint64_t const v291 = *v290;
uint64_t const v292 = uint64_t(v291);
uint32_t const v293 = v248 + v288;
bool const v294 = v293 < v279;
bool const v295 = v249 && v294;
uint64_t const v296 = uint64_t(v248);
uint64_t const v297 = v292 + v296;
uint64_t const v298 = v295 ? v297 : v18;
double const* const v299 = &v8[v298];
double const v300 = *v299;
uint32_t const v301 = v295 ? v293 : v58;
uint64_t const v302 = uint64_t(v301);
double const* const v303 = &v5[v302];
double const v304 = *v303;
uint64_t const v305 = reinterpret_cast<const uint64_t&>(v300);
uint64_t const v306 = 9223372036854775808;
bool const v307 = v305 == v306;
double const v308 = v307 ? v25 : v304;
double const v309 = v300 * v308;
double const v310 = v295 ? v309 : v25;
double const v311 = *v72;
double const v312 = v311 + v310;
*v72 = v312;
uint32_t const v313 = v254 + v288;
bool const v314 = v313 < v279;
bool const v315 = v255 && v314;
uint64_t const v316 = uint64_t(v254);
uint64_t const v317 = v292 + v316;
uint64_t const v318 = v315 ? v317 : v18;
double const* const v319 = &v8[v318];
double const v320 = *v319;
uint32_t const v321 = v315 ? v313 : v58;
uint64_t const v322 = uint64_t(v321);
double const* const v323 = &v5[v322];
double const v324 = *v323;
uint64_t const v325 = reinterpret_cast<const uint64_t&>(v320);
bool const v326 = v325 == v306;
double const v327 = v326 ? v25 : v324;
double const v328 = v320 * v327;
double const v329 = v315 ? v328 : v25;
double const v330 = *v73;
double const v331 = v330 + v329;
*v73 = v331;
uint32_t const v332 = v262 + v288;
bool const v333 = v332 < v279;
bool const v334 = v263 && v333;
uint64_t const v335 = uint64_t(v262);
uint64_t const v336 = v292 + v335;
uint64_t const v337 = v334 ? v336 : v18;
double const* const v338 = &v8[v337];
double const v339 = *v338;
uint32_t const v340 = v334 ? v332 : v58;
uint64_t const v341 = uint64_t(v340);
double const* const v342 = &v5[v341];
double const v343 = *v342;
uint64_t const v344 = reinterpret_cast<const uint64_t&>(v339);
bool const v345 = v344 == v306;
double const v346 = v345 ? v25 : v343;
double const v347 = v339 * v346;
double const v348 = v334 ? v347 : v25;
double const v349 = *v74;
double const v350 = v349 + v348;
*v74 = v350;
uint32_t const v351 = v270 + v288;
bool const v352 = v351 < v279;
bool const v353 = v271 && v352;
uint64_t const v354 = uint64_t(v270);
uint64_t const v355 = v292 + v354;
uint64_t const v356 = v353 ? v355 : v18;
double const* const v357 = &v8[v356];
double const v358 = *v357;
uint32_t const v359 = v353 ? v351 : v58;
uint64_t const v360 = uint64_t(v359);
double const* const v361 = &v5[v360];
double const v362 = *v361;
uint64_t const v363 = reinterpret_cast<const uint64_t&>(v358);
bool const v364 = v363 == v306;
double const v365 = v364 ? v25 : v362;
double const v366 = v358 * v365;
double const v367 = v353 ? v366 : v25;
double const v368 = *v76;
double const v369 = v368 + v367;
*v76 = v369;
}
uint64_t const* const v370 = &v16[v75];
uint64_t const v371 = *v370;
uint32_t const v372 = uint32_t(v371);
for(uint32_t v373 = v58; v373 < v372; v373 += v77) {
uint64_t const v374 = uint64_t(v373);
uint64_t const v375 = v374 * v276;
uint64_t const v376 = 11;
uint64_t const v377 = v376 + v375;
uint64_t const* const v378 = &v16[v377];
uint64_t const v379 = *v378;
uint32_t const v380 = uint32_t(v379);
uint32_t const v381 = 255;
uint32_t const v382 = v380 & v381;
uint32_t const v383 = v382 & v268;
array<double, 4> v2101_store = {};
array<double, 4> * v384 = &v2101_store;array<double, 4> v2102_store = {};
array<double, 4> * v385 = &v2102_store;uint64_t const v386 = v377 + v71;
uint64_t const* const v387 = &v16[v386];
uint64_t const v388 = *v387;
double const v389 = reinterpret_cast<const double&>(v388);
uint64_t const v390 = *v378;
uint64_t const v391 = 8;
uint64_t const v392 = v390 >> v391;
uint64_t const v393 = 268435455;
uint64_t const v394 = v392 & v393;
uint64_t const v395 = uint64_t(v394);
double * const v396 = &v1[v395];
double const v397 = *v396;
double const v398 = v397 * v389;
uint32_t const v399 = uint32_t(v390);
uint32_t const v400 = v399 & v381;
uint32_t const v401 = 8;
uint32_t const v402 = v400 & v401;
bool const v403 = v402 != v58;
uint64_t const v404 = v377 + v29;
uint64_t const* const v405 = &v16[v404];
uint64_t const v406 = *v405;
uint64_t const v407 = uint64_t(v406);
bool const v408 = v398 != v25;
bool v2103_store;
bool * v409 = &v2103_store;if(v408) {
*v409 = v249;
}
 else {
bool const v410 = false;
*v409 = v410;
}
double const v411 = *v72;
bool const v412 = *v409;
double const v413 = v412 ? v411 : v25;
double v2104_store;
double * v414 = &v2104_store;*v414 = v413;
bool const v415 = !v403;
bool const v416 = *v409;
bool const v417 = v416 && v415;
if(v417) {
uint64_t const v418 = uint64_t(v248);
uint64_t const v419 = v407 + v418;
double * const v420 = &v0[v419];
double const v421 = *v420;
*v414 = v421;
}
double * const v422 = &(*v384)[v18];
double const v423 = *v414;
*v422 = v423;
bool v2105_store;
bool * v424 = &v2105_store;if(v408) {
*v424 = v255;
}
 else {
bool const v425 = false;
*v424 = v425;
}
double const v426 = *v73;
bool const v427 = *v424;
double const v428 = v427 ? v426 : v25;
double v2106_store;
double * v429 = &v2106_store;*v429 = v428;
bool const v430 = *v424;
bool const v431 = v430 && v415;
if(v431) {
uint64_t const v432 = uint64_t(v254);
uint64_t const v433 = v407 + v432;
double * const v434 = &v0[v433];
double const v435 = *v434;
*v429 = v435;
}
double * const v436 = &(*v384)[v22];
double const v437 = *v429;
*v436 = v437;
bool v2107_store;
bool * v438 = &v2107_store;if(v408) {
*v438 = v263;
}
 else {
bool const v439 = false;
*v438 = v439;
}
double const v440 = *v74;
bool const v441 = *v438;
double const v442 = v441 ? v440 : v25;
double v2108_store;
double * v443 = &v2108_store;*v443 = v442;
bool const v444 = *v438;
bool const v445 = v444 && v415;
if(v445) {
uint64_t const v446 = uint64_t(v262);
uint64_t const v447 = v407 + v446;
double * const v448 = &v0[v447];
double const v449 = *v448;
*v443 = v449;
}
double * const v450 = &(*v384)[v29];
double const v451 = *v443;
*v450 = v451;
bool v2109_store;
bool * v452 = &v2109_store;if(v408) {
*v452 = v271;
}
 else {
bool const v453 = false;
*v452 = v453;
}
double const v454 = *v76;
bool const v455 = *v452;
double const v456 = v455 ? v454 : v25;
double v2110_store;
double * v457 = &v2110_store;*v457 = v456;
bool const v458 = *v452;
bool const v459 = v458 && v415;
if(v459) {
uint64_t const v460 = uint64_t(v270);
uint64_t const v461 = v407 + v460;
double * const v462 = &v0[v461];
double const v463 = *v462;
*v457 = v463;
}
double * const v464 = &(*v384)[v75];
double const v465 = *v457;
*v464 = v465;
uint64_t const v466 = v386 + v22;
uint64_t const* const v467 = &v16[v466];
uint64_t const v468 = *v467;
double const v469 = reinterpret_cast<const double&>(v468);
uint64_t const v470 = *v378;
uint64_t const v471 = 36;
uint64_t const v472 = v470 >> v471;
uint64_t const v473 = v472 & v393;
uint64_t const v474 = uint64_t(v473);
double * const v475 = &v1[v474];
double const v476 = *v475;
double const v477 = v476 * v469;
uint32_t const v478 = uint32_t(v470);
uint32_t const v479 = v478 & v381;
uint32_t const v480 = 16;
uint32_t const v481 = v479 & v480;
bool const v482 = v481 != v58;
uint64_t const v483 = v404 + v22;
uint64_t const* const v484 = &v16[v483];
uint64_t const v485 = *v484;
uint64_t const v486 = uint64_t(v485);
bool const v487 = v477 != v25;
bool v2111_store;
bool * v488 = &v2111_store;if(v487) {
*v488 = v249;
}
 else {
bool const v489 = false;
*v488 = v489;
}
double const v490 = *v72;
bool const v491 = *v488;
double const v492 = v491 ? v490 : v25;
double v2112_store;
double * v493 = &v2112_store;*v493 = v492;
bool const v494 = !v482;
bool const v495 = *v488;
bool const v496 = v495 && v494;
if(v496) {
uint64_t const v497 = uint64_t(v248);
uint64_t const v498 = v486 + v497;
double * const v499 = &v0[v498];
double const v500 = *v499;
*v493 = v500;
}
double * const v501 = &(*v385)[v18];
double const v502 = *v493;
*v501 = v502;
bool v2113_store;
bool * v503 = &v2113_store;if(v487) {
*v503 = v255;
}
 else {
bool const v504 = false;
*v503 = v504;
}
double const v505 = *v73;
bool const v506 = *v503;
double const v507 = v506 ? v505 : v25;
double v2114_store;
double * v508 = &v2114_store;*v508 = v507;
bool const v509 = *v503;
bool const v510 = v509 && v494;
if(v510) {
uint64_t const v511 = uint64_t(v254);
uint64_t const v512 = v486 + v511;
double * const v513 = &v0[v512];
double const v514 = *v513;
*v508 = v514;
}
double * const v515 = &(*v385)[v22];
double const v516 = *v508;
*v515 = v516;
bool v2115_store;
bool * v517 = &v2115_store;if(v487) {
*v517 = v263;
}
 else {
bool const v518 = false;
*v517 = v518;
}
double const v519 = *v74;
bool const v520 = *v517;
double const v521 = v520 ? v519 : v25;
double v2116_store;
double * v522 = &v2116_store;*v522 = v521;
bool const v523 = *v517;
bool const v524 = v523 && v494;
if(v524) {
uint64_t const v525 = uint64_t(v262);
uint64_t const v526 = v486 + v525;
double * const v527 = &v0[v526];
double const v528 = *v527;
*v522 = v528;
}
double * const v529 = &(*v385)[v29];
double const v530 = *v522;
*v529 = v530;
bool v2117_store;
bool * v531 = &v2117_store;if(v487) {
*v531 = v271;
}
 else {
bool const v532 = false;
*v531 = v532;
}
double const v533 = *v76;
bool const v534 = *v531;
double const v535 = v534 ? v533 : v25;
double v2118_store;
double * v536 = &v2118_store;*v536 = v535;
bool const v537 = *v531;
bool const v538 = v537 && v494;
if(v538) {
uint64_t const v539 = uint64_t(v270);
uint64_t const v540 = v486 + v539;
double * const v541 = &v0[v540];
double const v542 = *v541;
*v536 = v542;
}
double * const v543 = &(*v385)[v75];
double const v544 = *v536;
*v543 = v544;
bool const v545 = v383 == v268;
if(v545) {
double v2119_store;
double * v546 = &v2119_store;*v546 = v25;
double const v547 = *v422;
double const v548 = *v501;
double const v549 = *v546;
double const v550 = fma(v547, v548, v549);
*v546 = v550;
double const v551 = *v436;
double const v552 = *v515;
double const v553 = *v546;
double const v554 = fma(v551, v552, v553);
*v546 = v554;
double const v555 = *v450;
double const v556 = *v529;
double const v557 = *v546;
double const v558 = fma(v555, v556, v557);
*v546 = v558;
double const v559 = *v464;
double const v560 = *v543;
double const v561 = *v546;
double const v562 = fma(v559, v560, v561);
*v546 = v562;
double v2120_store;
double * v563 = &v2120_store;double const v564 = *v546;
*v563 = v564;
uint32_t const v565 = 32;
uint32_t v2121_store;
uint32_t * v566 = &v2121_store;*v566 = v480;
while([&]{
uint32_t const v567 = *v566;
bool const v568 = v567 > v58;
return v568;
}()) {
double const v569 = *v563;
uint32_t const v570 = *v566;
double const v571 = __shfl_xor_sync(0xffffffffu, v569, v570);
double const v572 = v569 + v571;
*v563 = v572;
uint32_t const v573 = v570 / v260;
*v566 = v573;
}
double const v574 = *v563;
*v546 = v574;
uint32_t const v575 = v79 % v565;
bool const v576 = v575 == v58;
if(v576) {
double const v577 = *v546;
uint32_t const v578 = v373 * v401;
uint32_t const v579 = v79 / v565;
uint32_t const v580 = v578 + v579;
uint64_t const v581 = uint64_t(v580);
double * const v582 = &(*v19)[v581];
double const v583 = *v582;
double const v584 = v583 + v577;
*v582 = v584;
}
}
 else {
uint64_t const v585 = v377 + v22;
uint64_t const* const v586 = &v16[v585];
uint64_t const v587 = *v586;
uint64_t const v588 = uint64_t(v587);
bool const v589 = v383 == v77;
double const v590 = *v72;
double const v591 = v589 ? v590 : v25;
double const v592 = *v422;
double const v593 = fma(v398, v592, v591);
double const v594 = *v501;
double const v595 = fma(v477, v594, v593);
bool const v596 = v383 == v260;
double const v597 = v592 * v594;
double const v598 = v596 ? v597 : v595;
*v72 = v598;
uint32_t const v599 = 4;
uint32_t const v600 = v382 & v599;
bool const v601 = v600 != v58;
bool const v602 = v601 && v249;
if(v602) {
uint64_t const v603 = uint64_t(v248);
uint64_t const v604 = v588 + v603;
double * const v605 = &v0[v604];
*v605 = v598;
}
double const v606 = *v73;
double const v607 = v589 ? v606 : v25;
double const v608 = *v436;
double const v609 = fma(v398, v608, v607);
double const v610 = *v515;
double const v611 = fma(v477, v610, v609);
double const v612 = v608 * v610;
double const v613 = v596 ? v612 : v611;
*v73 = v613;
bool const v614 = v601 && v255;
if(v614) {
uint64_t const v615 = uint64_t(v254);
uint64_t const v616 = v588 + v615;
double * const v617 = &v0[v616];
*v617 = v613;
}
double const v618 = *v74;
double const v619 = v589 ? v618 : v25;
double const v620 = *v450;
double const v621 = fma(v398, v620, v619);
double const v622 = *v529;
double const v623 = fma(v477, v622, v621);
double const v624 = v620 * v622;
double const v625 = v596 ? v624 : v623;
*v74 = v625;
bool const v626 = v601 && v263;
if(v626) {
uint64_t const v627 = uint64_t(v262);
uint64_t const v628 = v588 + v627;
double * const v629 = &v0[v628];
*v629 = v625;
}
double const v630 = *v76;
double const v631 = v589 ? v630 : v25;
double const v632 = *v464;
double const v633 = fma(v398, v632, v631);
double const v634 = *v543;
double const v635 = fma(v477, v634, v633);
double const v636 = v632 * v634;
double const v637 = v596 ? v636 : v635;
*v76 = v637;
bool const v638 = v601 && v271;
if(v638) {
uint64_t const v639 = uint64_t(v270);
uint64_t const v640 = v588 + v639;
double * const v641 = &v0[v640];
*v641 = v637;
}
}
}
}
bool const v642 = *v36;
bool const v643 = true;
bool v2123_store;
bool * v644 = &v2123_store;if(v642) {
*v644 = v643;
}
 else {
uint64_t const v645 = 5;
uint64_t const* const v646 = &v16[v645];
uint64_t const v647 = *v646;
uint64_t const v648 = 0;
bool const v649 = v647 != v648;
*v644 = v649;
}
bool const v650 = *v644;
if(v650) {
bool const v651 = *v36;
if(v651) {
__syncthreads();
uint32_t const v652 = threadIdx.x;
uint32_t const v653 = 1;
uint64_t const v654 = 3;
uint64_t const* const v655 = &v16[v654];
uint64_t const v656 = *v655;
uint32_t const v657 = uint32_t(v656);
bool const v658 = v652 < v657;
if(v658) {
double v2124_store;
double * v659 = &v2124_store;*v659 = v25;
uint32_t const v660 = 8;
for(uint32_t v661 = v58; v661 < v660; v661 += v653) {
uint32_t const v662 = v652 * v660;
uint32_t const v663 = v662 + v661;
uint64_t const v664 = uint64_t(v663);
double * const v665 = &(*v19)[v664];
double const v666 = *v665;
double const v667 = *v659;
double const v668 = v667 + v666;
*v659 = v668;
}
uint32_t const v669 = v652 * v65;
uint32_t const v670 = v669 + v63;
uint64_t const v671 = uint64_t(v670);
double * const v672 = &v3[v671];
double const v673 = *v659;
*v672 = v673;
}
}
__threadfence();
__syncthreads();
uint32_t const v674 = threadIdx.x;
uint32_t const v675 = 1;
bool const v676 = v674 == v58;
if(v676) {
uint32_t const* const v677 = &v4[v18];
uint32_t const v678 = [&]{
uint32_t result;
result = atomicAdd(const_cast<uint32_t*>(v677), v675);
return result;
}();uint32_t * const v679 = &(*v21)[v18];
*v679 = v678;
}
__threadfence();
__syncthreads();
uint32_t * const v680 = &(*v21)[v18];
uint32_t const v681 = *v680;
uint32_t const v682 = v65 - v675;
bool const v683 = v681 == v682;
if(v683) {
bool const v684 = *v36;
if(v684) {
uint32_t const v685 = 32;
uint32_t const v686 = v674 / v685;
uint64_t const v687 = 3;
uint64_t const* const v688 = &v16[v687];
uint64_t const v689 = *v688;
uint32_t const v690 = uint32_t(v689);
uint32_t const v691 = 8;
for(uint32_t v692 = v686; v692 < v690; v692 += v691) {
uint64_t const v693 = uint64_t(v692);
uint64_t const v694 = 6;
uint64_t const v695 = v693 * v694;
uint64_t const v696 = 11;
uint64_t const v697 = v696 + v695;
uint64_t const* const v698 = &v16[v697];
uint64_t const v699 = *v698;
uint32_t const v700 = uint32_t(v699);
uint32_t const v701 = 255;
uint32_t const v702 = v700 & v701;
uint32_t const v703 = 3;
uint32_t const v704 = v702 & v703;
bool const v705 = v704 == v703;
if(v705) {
uint32_t const v706 = v692 * v65;
uint32_t const v707 = v706 + v65;
double v2127_store;
double * v708 = &v2127_store;*v708 = v25;
uint32_t const v709 = v674 % v685;
uint32_t const v710 = v706 + v709;
for(uint32_t v711 = v710; v711 < v707; v711 += v685) {
uint64_t const v712 = uint64_t(v711);
double * const v713 = &v3[v712];
double const v714 = *v713;
double const v715 = *v708;
double const v716 = v715 + v714;
*v708 = v716;
}
double v2129_store;
double * v717 = &v2129_store;double const v718 = *v708;
*v717 = v718;
uint32_t const v719 = 2;
uint32_t const v720 = 16;
uint32_t v2130_store;
uint32_t * v721 = &v2130_store;*v721 = v720;
while([&]{
uint32_t const v722 = *v721;
bool const v723 = v722 > v58;
return v723;
}()) {
double const v724 = *v717;
uint32_t const v725 = *v721;
double const v726 = __shfl_xor_sync(0xffffffffu, v724, v725);
double const v727 = v724 + v726;
*v717 = v727;
uint32_t const v728 = v725 / v719;
*v721 = v728;
}
bool const v729 = v709 == v58;
if(v729) {
uint64_t const v730 = v697 + v22;
uint64_t const* const v731 = &v16[v730];
uint64_t const v732 = *v731;
uint64_t const v733 = uint64_t(v732);
double * const v734 = &v1[v733];
double const v735 = *v717;
*v734 = v735;
}
}
}
__syncthreads();
}
if(v676) {
uint32_t const* const v736 = &v4[v18];
uint32_t const v737 = v58 - v65;
uint32_t const v738 = [&]{
uint32_t result;
result = atomicAdd(const_cast<uint32_t*>(v736), v737);
return result;
}();uint64_t const v739 = 3;
uint64_t const* const v740 = &v16[v739];
uint64_t const v741 = *v740;
uint64_t const v742 = uint64_t(v741);
uint64_t const v743 = 6;
uint64_t const v744 = v742 * v743;
uint64_t const v745 = 11;
uint64_t const v746 = v745 + v744;
uint64_t v2132_store;
uint64_t * v747 = &v2132_store;*v747 = v746;
uint64_t const v748 = 5;
uint64_t const* const v749 = &v16[v748];
uint64_t const v750 = *v749;
uint64_t const v751 = uint64_t(v750);
uint64_t const v752 = v751 * v29;
uint64_t const v753 = *v747;
uint64_t const v754 = v753 + v752;
uint32_t v2133_store;
uint32_t * v755 = &v2133_store;*v755 = v58;
while([&]{
uint64_t const v756 = *v747;
bool const v757 = v756 < v754;
uint32_t const v758 = *v755;
bool const v759 = v758 == v58;
bool const v760 = v757 && v759;
return v760;
}()) {
uint64_t const v761 = *v747;
uint64_t const* const v762 = &v16[v761];
uint64_t const v763 = *v762;
uint64_t const v764 = v761 + v22;
uint64_t const* const v765 = &v16[v764];
uint64_t const v766 = *v765;
uint32_t const v767 = uint32_t(v763);
uint32_t const v768 = 255;
uint32_t const v769 = v767 & v768;
uint64_t const v770 = 36;
uint64_t const v771 = v763 >> v770;
uint64_t const v772 = 268435455;
uint64_t const v773 = v771 & v772;
uint64_t const v774 = uint64_t(v773);
double * const v775 = &v1[v774];
double const v776 = *v775;
uint32_t const v777 = 9;
bool const v778 = v769 < v777;
if(v778) {
uint64_t const v779 = uint64_t(v766);
double * const v780 = &v1[v779];
double const v781 = *v780;
double v2135_store;
double * v782 = &v2135_store;*v782 = v25;
bool const v783 = v769 == v58;
if(v783) {
double const v784 = v776 + v781;
*v782 = v784;
}
 else {
bool const v785 = v769 == v675;
if(v785) {
double const v786 = v776 - v781;
*v782 = v786;
}
 else {
uint32_t const v787 = 2;
bool const v788 = v769 == v787;
if(v788) {
double const v789 = v776 * v781;
*v782 = v789;
}
 else {
uint32_t const v790 = 3;
bool const v791 = v769 == v790;
if(v791) {
bool const v792 = v781 != v25;
if(v792) {
double const v793 = v776 / v781;
*v782 = v793;
}
}
 else {
uint32_t const v794 = 4;
bool const v795 = v769 == v794;
if(v795) {
double const v796 = hypot(v776, v781);
*v782 = v796;
}
 else {
uint32_t const v797 = 5;
bool const v798 = v769 == v797;
if(v798) {
double const v799 = fabs(v776);
double const v800 = fabs(v781);
bool const v801 = v799 > v800;
if(v801) {
*v782 = v776;
}
}
 else {
uint32_t const v802 = 6;
bool const v803 = v769 == v802;
if(v803) {
double const v804 = fabs(v776);
double const v805 = fabs(v781);
double const v806 = max(v804, v805);
*v782 = v806;
}
 else {
uint32_t const v807 = 7;
bool const v808 = v769 == v807;
if(v808) {
double const v809 = fabs(v776);
double const v810 = sqrt(v809);*v782 = v810;
}
 else {
bool const v811 = v781 != v25;
if(v811) {
*v782 = v776;
}
}
}
}
}
}
}
}
}
uint64_t const v812 = 8;
uint64_t const v813 = v763 >> v812;
uint64_t const v814 = v813 & v772;
uint64_t const v815 = uint64_t(v814);
double * const v816 = &v1[v815];
double const v817 = *v782;
*v816 = v817;
}
 else {
bool const v818 = v769 == v777;
if(v818) {
double const v819 = reinterpret_cast<const double&>(v766);
double const v820 = v776 * v819;
uint64_t const v821 = 8;
uint64_t const v822 = v763 >> v821;
uint64_t const v823 = v822 & v772;
uint64_t const v824 = uint64_t(v823);
double * const v825 = &v1[v824];
*v825 = v820;
}
 else {
uint32_t const v826 = 12;
bool const v827 = v769 == v826;
if(v827) {
double const v828 = sqrt(v776);double * const v829 = &v2[v22];
double const v830 = *v829;
uint64_t const v831 = uint64_t(v830);
uint64_t const v832 = 64;
uint64_t const v833 = v831 % v832;
uint64_t const v834 = v748 + v833;
double * const v835 = &v2[v834];
*v835 = v828;
double const v836 = 1;
double const v837 = v830 + v836;
*v829 = v837;
uint32_t v2136_store;
uint32_t * v838 = &v2136_store;*v838 = v58;
double * const v839 = &v2[v29];
double const v840 = *v839;
bool const v841 = v828 <= v840;
if(v841) {
*v838 = v675;
}
 else {
double * const v842 = &v2[v739];
double const v843 = *v842;
bool const v844 = v828 > v843;
bool v2137_store;
bool * v845 = &v2137_store;if(v844) {
*v845 = v643;
}
 else {
uint64_t const v846 = reinterpret_cast<const uint64_t&>(v828);
uint64_t const v847 = 9223372036854775807;
uint64_t const v848 = v846 & v847;
uint64_t const v849 = 9218868437227405312;
bool const v850 = v848 > v849;
*v845 = v850;
}
bool const v851 = *v845;
if(v851) {
uint32_t const v852 = 2;
*v838 = v852;
}
 else {
uint64_t const v853 = 4;
double * const v854 = &v2[v853];
double const v855 = *v854;
bool const v856 = v837 >= v855;
if(v856) {
uint32_t const v857 = 3;
*v838 = v857;
}
}
}
uint32_t const v858 = *v838;
*v755 = v858;
}
 else {
uint64_t const v859 = reinterpret_cast<const uint64_t&>(v776);
uint64_t const v860 = 9223372036854775807;
uint64_t const v861 = v859 & v860;
uint64_t const v862 = 9218868437227405312;
bool const v863 = v861 >= v862;
if(v863) {
uint32_t const v864 = 2;
*v755 = v864;
}
 else {
uint32_t const v865 = 10;
bool const v866 = v769 == v865;
bool const v867 = v776 == v25;
bool const v868 = v776 < v25;
bool const v869 = v866 ? v867 : v868;
if(v869) {
uint32_t const v870 = uint32_t(v766);
*v755 = v870;
}
}
}
}
}
uint64_t const v871 = *v747;
uint64_t const v872 = v871 + v29;
*v747 = v872;
}
uint32_t const v873 = *v755;
double const v874 = double(v873);
*v23 = v874;
}
}
}
}
return;
}
