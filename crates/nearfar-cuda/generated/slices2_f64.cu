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
extern "C" __global__ void __launch_bounds__(256) slices2_f64(double * const v0, double * const v1, double * const v2, double * const v3, uint32_t const* const __restrict__ v4, double const* const __restrict__ v5, double const* const __restrict__ v6, uint64_t const* const __restrict__ v7, double const* const __restrict__ v8, uint32_t const* const __restrict__ v9, double const* const __restrict__ v10, uint32_t const* const __restrict__ v11, uint16_t const* const __restrict__ v12, uint16_t const* const __restrict__ v13, uint32_t const* const __restrict__ v14, uint32_t const* const __restrict__ v15, __grid_constant__ Program const program) {
uint64_t const* const v16 = program.words;
__shared__ __align__(8) char v17[11268];
bool inv_return_flag_v2247_store = true;
bool * inv_return_flag_v2247 = &inv_return_flag_v2247_store;uint64_t const v18 = 0;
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
*inv_return_flag_v2247 = v27;
}
bool const v28 = *inv_return_flag_v2247;
if(v28) {
uint64_t const v29 = 2;
uint64_t const* const v30 = &v16[v29];
uint64_t const v31 = *v30;
uint64_t const v32 = uint64_t(v31);
double * const v33 = &v1[v32];
double const v34 = *v33;
bool const v35 = v34 != v25;
bool v2248_store;
bool * v36 = &v2248_store;if(v35) {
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
array<double, 4> v2251_store = {};
array<double, 4> * v70 = &v2251_store;uint64_t const v71 = 4;
double * const v72 = &(*v70)[v18];
*v72 = v25;
double * const v73 = &(*v70)[v22];
*v73 = v25;
double * const v74 = &(*v70)[v29];
*v74 = v25;
uint64_t const v75 = 3;
double * const v76 = &(*v70)[v75];
*v76 = v25;
uint32_t const v77 = 2;
uint32_t const v78 = v67 / v77;
uint32_t const v79 = v69 - v67;
uint32_t const v80 = v79 / v77;
uint32_t const v81 = threadIdx.x;
uint32_t const v82 = 256;
uint32_t const v83 = 1;
for(uint32_t v84 = v81; v84 < v80; v84 += v82) {
uint32_t const v85 = v78 + v84;
uint32_t const v86 = 32;
uint32_t const v87 = v85 / v86;
uint64_t const v88 = uint64_t(v87);
uint64_t const v89 = v88 * v71;
array<double, 2> v2253_store = {};
array<double, 2> * v90 = &v2253_store;double * const v91 = &(*v90)[v18];
*v91 = v25;
double * const v92 = &(*v90)[v22];
*v92 = v25;
uint64_t const v93 = v89 + v75;
uint32_t const* const v94 = &v9[v93];
uint32_t const v95 = *v94;
uint32_t const v96 = 4294967295;
bool const v97 = v95 == v96;
if(v97) {
uint32_t const v98 = v81 % v86;
uint64_t const v99 = uint64_t(v98);
uint32_t const* const v100 = &v9[v89];
uint32_t const v101 = *v100;
uint64_t const v102 = uint64_t(v101);
uint64_t const v103 = v102 * v29;
uint64_t const v104 = v103 * v29;
uint64_t const v105 = 32;
uint64_t const v106 = v104 * v105;
uint64_t const v107 = v106 + v99;
uint64_t v2254_store;
uint64_t * v108 = &v2254_store;*v108 = v107;
uint64_t const v109 = v89 + v22;
uint32_t const* const v110 = &v9[v109];
uint32_t const v111 = *v110;
uint64_t const v112 = uint64_t(v111);
uint64_t const v113 = v112 * v105;
uint64_t const v114 = v113 + v99;
uint64_t v2255_store;
uint64_t * v115 = &v2255_store;*v115 = v114;
uint64_t const v116 = v89 + v29;
uint32_t const* const v117 = &v9[v116];
uint32_t const v118 = *v117;
for(uint32_t v119 = v58; v119 < v118; v119 += v83) {
uint64_t const v120 = *v115;
uint16_t const* const v121 = &v12[v120];
uint16_t const v122 = *v121;
uint32_t const v123 = uint32_t(v122);
uint64_t const v124 = v120 + v105;
*v115 = v124;
uint64_t const v125 = *v115;
uint16_t const* const v126 = &v12[v125];
uint16_t const v127 = *v126;
uint32_t const v128 = uint32_t(v127);
uint32_t const v129 = 16;
uint32_t const v130 = v128 << v129;
uint32_t const v131 = v123 | v130;
uint64_t const v132 = v125 + v105;
*v115 = v132;
uint64_t const v133 = uint64_t(v131);
uint64_t const v134 = v133 * v29;
double const* const v135 = &v5[v134];
double const v136 = *v135;
uint64_t const v137 = *v108;
double const* const v138 = &v10[v137];
double const v139 = *v138;
uint64_t const v140 = reinterpret_cast<const uint64_t&>(v139);
uint64_t const v141 = 9223372036854775808;
bool const v142 = v140 == v141;
double const v143 = v142 ? v25 : v136;
double const v144 = *v91;
double const v145 = fma(v139, v143, v144);
*v91 = v145;
uint64_t const v146 = 64;
uint64_t const v147 = v137 + v146;
double const* const v148 = &v10[v147];
double const v149 = *v148;
uint64_t const v150 = reinterpret_cast<const uint64_t&>(v149);
bool const v151 = v150 == v141;
double const v152 = v151 ? v25 : v136;
double const v153 = *v92;
double const v154 = fma(v149, v152, v153);
*v92 = v154;
uint64_t const v155 = v134 + v22;
double const* const v156 = &v5[v155];
double const v157 = *v156;
uint64_t const v158 = v137 + v105;
double const* const v159 = &v10[v158];
double const v160 = *v159;
uint64_t const v161 = reinterpret_cast<const uint64_t&>(v160);
bool const v162 = v161 == v141;
double const v163 = v162 ? v25 : v157;
double const v164 = *v91;
double const v165 = fma(v160, v163, v164);
*v91 = v165;
uint64_t const v166 = 96;
uint64_t const v167 = v137 + v166;
double const* const v168 = &v10[v167];
double const v169 = *v168;
uint64_t const v170 = reinterpret_cast<const uint64_t&>(v169);
bool const v171 = v170 == v141;
double const v172 = v171 ? v25 : v157;
double const v173 = *v92;
double const v174 = fma(v169, v172, v173);
*v92 = v174;
uint64_t const v175 = 128;
uint64_t const v176 = v137 + v175;
*v108 = v176;
}
}
 else {
uint32_t const v177 = v81 % v86;
uint64_t const v178 = uint64_t(v177);
uint32_t const* const v179 = &v9[v89];
uint32_t const v180 = *v179;
uint64_t const v181 = uint64_t(v180);
uint64_t const v182 = v181 * v29;
uint64_t const v183 = v182 * v29;
uint64_t const v184 = 32;
uint64_t const v185 = v183 * v184;
uint64_t const v186 = v185 + v178;
uint64_t v2258_store;
uint64_t * v187 = &v2258_store;*v187 = v186;
uint64_t const v188 = v89 + v22;
uint32_t const* const v189 = &v9[v188];
uint32_t const v190 = *v189;
uint64_t const v191 = uint64_t(v190);
uint64_t const v192 = v191 * v184;
uint64_t const v193 = v192 + v178;
uint64_t v2259_store;
uint64_t * v194 = &v2259_store;*v194 = v193;
uint64_t const v195 = v89 + v29;
uint32_t const* const v196 = &v9[v195];
uint32_t const v197 = *v196;
for(uint32_t v198 = v58; v198 < v197; v198 += v83) {
uint64_t const v199 = *v194;
uint16_t const* const v200 = &v12[v199];
uint16_t const v201 = *v200;
uint32_t const v202 = uint32_t(v201);
uint64_t const v203 = v199 + v184;
*v194 = v203;
uint32_t const v204 = v202 + v95;
uint64_t const v205 = uint64_t(v204);
uint64_t const v206 = v205 * v29;
double const* const v207 = &v5[v206];
double const v208 = *v207;
uint64_t const v209 = *v187;
double const* const v210 = &v10[v209];
double const v211 = *v210;
uint64_t const v212 = reinterpret_cast<const uint64_t&>(v211);
uint64_t const v213 = 9223372036854775808;
bool const v214 = v212 == v213;
double const v215 = v214 ? v25 : v208;
double const v216 = *v91;
double const v217 = fma(v211, v215, v216);
*v91 = v217;
uint64_t const v218 = 64;
uint64_t const v219 = v209 + v218;
double const* const v220 = &v10[v219];
double const v221 = *v220;
uint64_t const v222 = reinterpret_cast<const uint64_t&>(v221);
bool const v223 = v222 == v213;
double const v224 = v223 ? v25 : v208;
double const v225 = *v92;
double const v226 = fma(v221, v224, v225);
*v92 = v226;
uint64_t const v227 = v206 + v22;
double const* const v228 = &v5[v227];
double const v229 = *v228;
uint64_t const v230 = v209 + v184;
double const* const v231 = &v10[v230];
double const v232 = *v231;
uint64_t const v233 = reinterpret_cast<const uint64_t&>(v232);
bool const v234 = v233 == v213;
double const v235 = v234 ? v25 : v229;
double const v236 = *v91;
double const v237 = fma(v232, v235, v236);
*v91 = v237;
uint64_t const v238 = 96;
uint64_t const v239 = v209 + v238;
double const* const v240 = &v10[v239];
double const v241 = *v240;
uint64_t const v242 = reinterpret_cast<const uint64_t&>(v241);
bool const v243 = v242 == v213;
double const v244 = v243 ? v25 : v229;
double const v245 = *v92;
double const v246 = fma(v241, v244, v245);
*v92 = v246;
uint64_t const v247 = 128;
uint64_t const v248 = v209 + v247;
*v187 = v248;
}
}
uint32_t v2262_store;
uint32_t * v249 = &v2262_store;*v249 = v84;
uint64_t const v250 = 9;
uint64_t const* const v251 = &v16[v250];
uint64_t const v252 = *v251;
uint64_t const v253 = 0;
bool const v254 = v252 != v253;
if(v254) {
uint64_t const v255 = uint64_t(v85);
uint16_t const* const v256 = &v13[v255];
uint16_t const v257 = *v256;
uint32_t const v258 = uint32_t(v257);
*v249 = v258;
}
double const v259 = *v91;
uint32_t const v260 = *v249;
uint32_t const v261 = v260 * v77;
uint64_t const v262 = uint64_t(v261);
double * const v263 = &(*v20)[v262];
*v263 = v259;
double const v264 = *v92;
uint32_t const v265 = v261 + v83;
uint64_t const v266 = uint64_t(v265);
double * const v267 = &(*v20)[v266];
*v267 = v264;
}
__syncthreads();
uint64_t const v268 = 10;
uint64_t const* const v269 = &v16[v268];
uint64_t const v270 = *v269;
uint64_t const v271 = 0;
bool const v272 = v270 != v271;
if(v272) {
uint32_t const v273 = v67 / v62;
uint64_t const v274 = uint64_t(v273);
uint32_t const* const v275 = &v14[v274];
uint32_t const v276 = *v275;
uint32_t const v277 = 32;
uint32_t const v278 = v81 / v277;
uint32_t const v279 = v276 + v278;
uint64_t const v280 = v274 + v22;
uint32_t const* const v281 = &v14[v280];
uint32_t const v282 = *v281;
uint32_t const v283 = 8;
for(uint32_t v284 = v279; v284 < v282; v284 += v283) {
uint64_t const v285 = uint64_t(v284);
uint64_t const v286 = v29 * v285;
uint32_t const* const v287 = &v15[v286];
uint32_t const v288 = *v287;
uint64_t const v289 = v286 + v29;
uint32_t const* const v290 = &v15[v289];
uint32_t const v291 = *v290;
double v2264_store;
double * v292 = &v2264_store;*v292 = v25;
uint32_t const v293 = v81 % v277;
uint32_t const v294 = v288 + v293;
for(uint32_t v295 = v294; v295 < v291; v295 += v277) {
uint64_t const v296 = uint64_t(v295);
double const* const v297 = &v6[v296];
double const v298 = *v297;
double const v299 = *v292;
double const v300 = v299 + v298;
*v292 = v300;
}
double v2266_store;
double * v301 = &v2266_store;double const v302 = *v292;
*v301 = v302;
uint32_t const v303 = 16;
uint32_t v2267_store;
uint32_t * v304 = &v2267_store;*v304 = v303;
while([&]{
uint32_t const v305 = *v304;
bool const v306 = v305 > v58;
return v306;
}()) {
double const v307 = *v301;
uint32_t const v308 = *v304;
double const v309 = __shfl_xor_sync(0xffffffffu, v307, v308);
double const v310 = v307 + v309;
*v301 = v310;
uint32_t const v311 = v308 / v77;
*v304 = v311;
}
bool const v312 = v293 == v58;
if(v312) {
uint64_t const v313 = v286 + v22;
uint32_t const* const v314 = &v15[v313];
uint32_t const v315 = *v314;
uint32_t const v316 = v315 - v67;
uint64_t const v317 = uint64_t(v316);
double * const v318 = &(*v20)[v317];
double const v319 = *v318;
double const v320 = *v301;
double const v321 = v319 + v320;
*v318 = v321;
}
}
__syncthreads();
}
uint32_t const v322 = v67 + v81;
bool const v323 = v322 < v69;
if(v323) {
uint32_t const v324 = v322 - v67;
uint64_t const v325 = uint64_t(v324);
double * const v326 = &(*v20)[v325];
double const v327 = *v326;
*v72 = v327;
}
uint32_t const v328 = v322 + v82;
bool const v329 = v328 < v69;
if(v329) {
uint32_t const v330 = v328 - v67;
uint64_t const v331 = uint64_t(v330);
double * const v332 = &(*v20)[v331];
double const v333 = *v332;
*v73 = v333;
}
uint32_t const v334 = 512;
uint32_t const v335 = v322 + v334;
bool const v336 = v335 < v69;
if(v336) {
uint32_t const v337 = v335 - v67;
uint64_t const v338 = uint64_t(v337);
double * const v339 = &(*v20)[v338];
double const v340 = *v339;
*v74 = v340;
}
uint32_t const v341 = 3;
uint32_t const v342 = 768;
uint32_t const v343 = v322 + v342;
bool const v344 = v343 < v69;
if(v344) {
uint32_t const v345 = v343 - v67;
uint64_t const v346 = uint64_t(v345);
double * const v347 = &(*v20)[v346];
double const v348 = *v347;
*v76 = v348;
}
__syncthreads();
uint64_t const v349 = 6;
uint64_t const* const v350 = &v16[v349];
uint64_t const v351 = *v350;
uint32_t const v352 = uint32_t(v351);
uint64_t const v353 = 7;
uint64_t const* const v354 = &v16[v353];
uint64_t const v355 = *v354;
uint64_t const v356 = uint64_t(v355);
for(uint64_t v357 = v18; v357 < v356; v357 += v22) {
uint64_t const v358 = v29 * v357;
uint64_t const* const v359 = &v7[v358];
uint64_t const v360 = *v359;
uint32_t const v361 = uint32_t(v360);
uint64_t const v362 = v358 + v22;
uint64_t const* const v363 = &v7[v362];
uint64_t const v364 = *v363;
uint64_t const v365 = uint64_t(v364);
uint32_t const v366 = v322 + v361;
bool const v367 = v366 < v352;
bool const v368 = v323 && v367;
uint64_t const v369 = uint64_t(v322);
uint64_t const v370 = v365 + v369;
uint64_t const v371 = v368 ? v370 : v18;
double const* const v372 = &v8[v371];
double const v373 = *v372;
uint32_t const v374 = v368 ? v366 : v58;
uint64_t const v375 = uint64_t(v374);
double const* const v376 = &v5[v375];
double const v377 = *v376;
uint64_t const v378 = reinterpret_cast<const uint64_t&>(v373);
uint64_t const v379 = 9223372036854775808;
bool const v380 = v378 == v379;
double const v381 = v380 ? v25 : v377;
double const v382 = v373 * v381;
double const v383 = v368 ? v382 : v25;
double const v384 = *v72;
double const v385 = v384 + v383;
*v72 = v385;
uint32_t const v386 = v328 + v361;
bool const v387 = v386 < v352;
bool const v388 = v329 && v387;
uint64_t const v389 = uint64_t(v328);
uint64_t const v390 = v365 + v389;
uint64_t const v391 = v388 ? v390 : v18;
double const* const v392 = &v8[v391];
double const v393 = *v392;
uint32_t const v394 = v388 ? v386 : v58;
uint64_t const v395 = uint64_t(v394);
double const* const v396 = &v5[v395];
double const v397 = *v396;
uint64_t const v398 = reinterpret_cast<const uint64_t&>(v393);
bool const v399 = v398 == v379;
double const v400 = v399 ? v25 : v397;
double const v401 = v393 * v400;
double const v402 = v388 ? v401 : v25;
double const v403 = *v73;
double const v404 = v403 + v402;
*v73 = v404;
uint32_t const v405 = v335 + v361;
bool const v406 = v405 < v352;
bool const v407 = v336 && v406;
uint64_t const v408 = uint64_t(v335);
uint64_t const v409 = v365 + v408;
uint64_t const v410 = v407 ? v409 : v18;
double const* const v411 = &v8[v410];
double const v412 = *v411;
uint32_t const v413 = v407 ? v405 : v58;
uint64_t const v414 = uint64_t(v413);
double const* const v415 = &v5[v414];
double const v416 = *v415;
uint64_t const v417 = reinterpret_cast<const uint64_t&>(v412);
bool const v418 = v417 == v379;
double const v419 = v418 ? v25 : v416;
double const v420 = v412 * v419;
double const v421 = v407 ? v420 : v25;
double const v422 = *v74;
double const v423 = v422 + v421;
*v74 = v423;
uint32_t const v424 = v343 + v361;
bool const v425 = v424 < v352;
bool const v426 = v344 && v425;
uint64_t const v427 = uint64_t(v343);
uint64_t const v428 = v365 + v427;
uint64_t const v429 = v426 ? v428 : v18;
double const* const v430 = &v8[v429];
double const v431 = *v430;
uint32_t const v432 = v426 ? v424 : v58;
uint64_t const v433 = uint64_t(v432);
double const* const v434 = &v5[v433];
double const v435 = *v434;
uint64_t const v436 = reinterpret_cast<const uint64_t&>(v431);
bool const v437 = v436 == v379;
double const v438 = v437 ? v25 : v435;
double const v439 = v431 * v438;
double const v440 = v426 ? v439 : v25;
double const v441 = *v76;
double const v442 = v441 + v440;
*v76 = v442;
}
uint64_t const* const v443 = &v16[v75];
uint64_t const v444 = *v443;
uint32_t const v445 = uint32_t(v444);
for(uint32_t v446 = v58; v446 < v445; v446 += v83) {
uint64_t const v447 = uint64_t(v446);
uint64_t const v448 = v447 * v349;
uint64_t const v449 = 11;
uint64_t const v450 = v449 + v448;
uint64_t const* const v451 = &v16[v450];
uint64_t const v452 = *v451;
uint32_t const v453 = uint32_t(v452);
uint32_t const v454 = 255;
uint32_t const v455 = v453 & v454;
uint32_t const v456 = v455 & v341;
array<double, 4> v2271_store = {};
array<double, 4> * v457 = &v2271_store;array<double, 4> v2272_store = {};
array<double, 4> * v458 = &v2272_store;uint64_t const v459 = v450 + v71;
uint64_t const* const v460 = &v16[v459];
uint64_t const v461 = *v460;
double const v462 = reinterpret_cast<const double&>(v461);
uint64_t const v463 = *v451;
uint64_t const v464 = 8;
uint64_t const v465 = v463 >> v464;
uint64_t const v466 = 268435455;
uint64_t const v467 = v465 & v466;
uint64_t const v468 = uint64_t(v467);
double * const v469 = &v1[v468];
double const v470 = *v469;
double const v471 = v470 * v462;
uint32_t const v472 = uint32_t(v463);
uint32_t const v473 = v472 & v454;
uint32_t const v474 = 8;
uint32_t const v475 = v473 & v474;
bool const v476 = v475 != v58;
uint64_t const v477 = v450 + v29;
uint64_t const* const v478 = &v16[v477];
uint64_t const v479 = *v478;
uint64_t const v480 = uint64_t(v479);
bool const v481 = v471 != v25;
bool v2273_store;
bool * v482 = &v2273_store;if(v481) {
*v482 = v323;
}
 else {
bool const v483 = false;
*v482 = v483;
}
double const v484 = *v72;
bool const v485 = *v482;
double const v486 = v485 ? v484 : v25;
double v2274_store;
double * v487 = &v2274_store;*v487 = v486;
bool const v488 = !v476;
bool const v489 = *v482;
bool const v490 = v489 && v488;
if(v490) {
uint64_t const v491 = uint64_t(v322);
uint64_t const v492 = v480 + v491;
double * const v493 = &v0[v492];
double const v494 = *v493;
*v487 = v494;
}
double * const v495 = &(*v457)[v18];
double const v496 = *v487;
*v495 = v496;
bool v2275_store;
bool * v497 = &v2275_store;if(v481) {
*v497 = v329;
}
 else {
bool const v498 = false;
*v497 = v498;
}
double const v499 = *v73;
bool const v500 = *v497;
double const v501 = v500 ? v499 : v25;
double v2276_store;
double * v502 = &v2276_store;*v502 = v501;
bool const v503 = *v497;
bool const v504 = v503 && v488;
if(v504) {
uint64_t const v505 = uint64_t(v328);
uint64_t const v506 = v480 + v505;
double * const v507 = &v0[v506];
double const v508 = *v507;
*v502 = v508;
}
double * const v509 = &(*v457)[v22];
double const v510 = *v502;
*v509 = v510;
bool v2277_store;
bool * v511 = &v2277_store;if(v481) {
*v511 = v336;
}
 else {
bool const v512 = false;
*v511 = v512;
}
double const v513 = *v74;
bool const v514 = *v511;
double const v515 = v514 ? v513 : v25;
double v2278_store;
double * v516 = &v2278_store;*v516 = v515;
bool const v517 = *v511;
bool const v518 = v517 && v488;
if(v518) {
uint64_t const v519 = uint64_t(v335);
uint64_t const v520 = v480 + v519;
double * const v521 = &v0[v520];
double const v522 = *v521;
*v516 = v522;
}
double * const v523 = &(*v457)[v29];
double const v524 = *v516;
*v523 = v524;
bool v2279_store;
bool * v525 = &v2279_store;if(v481) {
*v525 = v344;
}
 else {
bool const v526 = false;
*v525 = v526;
}
double const v527 = *v76;
bool const v528 = *v525;
double const v529 = v528 ? v527 : v25;
double v2280_store;
double * v530 = &v2280_store;*v530 = v529;
bool const v531 = *v525;
bool const v532 = v531 && v488;
if(v532) {
uint64_t const v533 = uint64_t(v343);
uint64_t const v534 = v480 + v533;
double * const v535 = &v0[v534];
double const v536 = *v535;
*v530 = v536;
}
double * const v537 = &(*v457)[v75];
double const v538 = *v530;
*v537 = v538;
uint64_t const v539 = v459 + v22;
uint64_t const* const v540 = &v16[v539];
uint64_t const v541 = *v540;
double const v542 = reinterpret_cast<const double&>(v541);
uint64_t const v543 = *v451;
uint64_t const v544 = 36;
uint64_t const v545 = v543 >> v544;
uint64_t const v546 = v545 & v466;
uint64_t const v547 = uint64_t(v546);
double * const v548 = &v1[v547];
double const v549 = *v548;
double const v550 = v549 * v542;
uint32_t const v551 = uint32_t(v543);
uint32_t const v552 = v551 & v454;
uint32_t const v553 = 16;
uint32_t const v554 = v552 & v553;
bool const v555 = v554 != v58;
uint64_t const v556 = v477 + v22;
uint64_t const* const v557 = &v16[v556];
uint64_t const v558 = *v557;
uint64_t const v559 = uint64_t(v558);
bool const v560 = v550 != v25;
bool v2281_store;
bool * v561 = &v2281_store;if(v560) {
*v561 = v323;
}
 else {
bool const v562 = false;
*v561 = v562;
}
double const v563 = *v72;
bool const v564 = *v561;
double const v565 = v564 ? v563 : v25;
double v2282_store;
double * v566 = &v2282_store;*v566 = v565;
bool const v567 = !v555;
bool const v568 = *v561;
bool const v569 = v568 && v567;
if(v569) {
uint64_t const v570 = uint64_t(v322);
uint64_t const v571 = v559 + v570;
double * const v572 = &v0[v571];
double const v573 = *v572;
*v566 = v573;
}
double * const v574 = &(*v458)[v18];
double const v575 = *v566;
*v574 = v575;
bool v2283_store;
bool * v576 = &v2283_store;if(v560) {
*v576 = v329;
}
 else {
bool const v577 = false;
*v576 = v577;
}
double const v578 = *v73;
bool const v579 = *v576;
double const v580 = v579 ? v578 : v25;
double v2284_store;
double * v581 = &v2284_store;*v581 = v580;
bool const v582 = *v576;
bool const v583 = v582 && v567;
if(v583) {
uint64_t const v584 = uint64_t(v328);
uint64_t const v585 = v559 + v584;
double * const v586 = &v0[v585];
double const v587 = *v586;
*v581 = v587;
}
double * const v588 = &(*v458)[v22];
double const v589 = *v581;
*v588 = v589;
bool v2285_store;
bool * v590 = &v2285_store;if(v560) {
*v590 = v336;
}
 else {
bool const v591 = false;
*v590 = v591;
}
double const v592 = *v74;
bool const v593 = *v590;
double const v594 = v593 ? v592 : v25;
double v2286_store;
double * v595 = &v2286_store;*v595 = v594;
bool const v596 = *v590;
bool const v597 = v596 && v567;
if(v597) {
uint64_t const v598 = uint64_t(v335);
uint64_t const v599 = v559 + v598;
double * const v600 = &v0[v599];
double const v601 = *v600;
*v595 = v601;
}
double * const v602 = &(*v458)[v29];
double const v603 = *v595;
*v602 = v603;
bool v2287_store;
bool * v604 = &v2287_store;if(v560) {
*v604 = v344;
}
 else {
bool const v605 = false;
*v604 = v605;
}
double const v606 = *v76;
bool const v607 = *v604;
double const v608 = v607 ? v606 : v25;
double v2288_store;
double * v609 = &v2288_store;*v609 = v608;
bool const v610 = *v604;
bool const v611 = v610 && v567;
if(v611) {
uint64_t const v612 = uint64_t(v343);
uint64_t const v613 = v559 + v612;
double * const v614 = &v0[v613];
double const v615 = *v614;
*v609 = v615;
}
double * const v616 = &(*v458)[v75];
double const v617 = *v609;
*v616 = v617;
bool const v618 = v456 == v341;
if(v618) {
double v2289_store;
double * v619 = &v2289_store;*v619 = v25;
double const v620 = *v495;
double const v621 = *v574;
double const v622 = *v619;
double const v623 = fma(v620, v621, v622);
*v619 = v623;
double const v624 = *v509;
double const v625 = *v588;
double const v626 = *v619;
double const v627 = fma(v624, v625, v626);
*v619 = v627;
double const v628 = *v523;
double const v629 = *v602;
double const v630 = *v619;
double const v631 = fma(v628, v629, v630);
*v619 = v631;
double const v632 = *v537;
double const v633 = *v616;
double const v634 = *v619;
double const v635 = fma(v632, v633, v634);
*v619 = v635;
double v2290_store;
double * v636 = &v2290_store;double const v637 = *v619;
*v636 = v637;
uint32_t const v638 = 32;
uint32_t v2291_store;
uint32_t * v639 = &v2291_store;*v639 = v553;
while([&]{
uint32_t const v640 = *v639;
bool const v641 = v640 > v58;
return v641;
}()) {
double const v642 = *v636;
uint32_t const v643 = *v639;
double const v644 = __shfl_xor_sync(0xffffffffu, v642, v643);
double const v645 = v642 + v644;
*v636 = v645;
uint32_t const v646 = v643 / v77;
*v639 = v646;
}
double const v647 = *v636;
*v619 = v647;
uint32_t const v648 = v81 % v638;
bool const v649 = v648 == v58;
if(v649) {
double const v650 = *v619;
uint32_t const v651 = v446 * v474;
uint32_t const v652 = v81 / v638;
uint32_t const v653 = v651 + v652;
uint64_t const v654 = uint64_t(v653);
double * const v655 = &(*v19)[v654];
double const v656 = *v655;
double const v657 = v656 + v650;
*v655 = v657;
}
}
 else {
uint64_t const v658 = v450 + v22;
uint64_t const* const v659 = &v16[v658];
uint64_t const v660 = *v659;
uint64_t const v661 = uint64_t(v660);
bool const v662 = v456 == v83;
double const v663 = *v72;
double const v664 = v662 ? v663 : v25;
double const v665 = *v495;
double const v666 = fma(v471, v665, v664);
double const v667 = *v574;
double const v668 = fma(v550, v667, v666);
bool const v669 = v456 == v77;
double const v670 = v665 * v667;
double const v671 = v669 ? v670 : v668;
*v72 = v671;
uint32_t const v672 = 4;
uint32_t const v673 = v455 & v672;
bool const v674 = v673 != v58;
bool const v675 = v674 && v323;
if(v675) {
uint64_t const v676 = uint64_t(v322);
uint64_t const v677 = v661 + v676;
double * const v678 = &v0[v677];
*v678 = v671;
}
double const v679 = *v73;
double const v680 = v662 ? v679 : v25;
double const v681 = *v509;
double const v682 = fma(v471, v681, v680);
double const v683 = *v588;
double const v684 = fma(v550, v683, v682);
double const v685 = v681 * v683;
double const v686 = v669 ? v685 : v684;
*v73 = v686;
bool const v687 = v674 && v329;
if(v687) {
uint64_t const v688 = uint64_t(v328);
uint64_t const v689 = v661 + v688;
double * const v690 = &v0[v689];
*v690 = v686;
}
double const v691 = *v74;
double const v692 = v662 ? v691 : v25;
double const v693 = *v523;
double const v694 = fma(v471, v693, v692);
double const v695 = *v602;
double const v696 = fma(v550, v695, v694);
double const v697 = v693 * v695;
double const v698 = v669 ? v697 : v696;
*v74 = v698;
bool const v699 = v674 && v336;
if(v699) {
uint64_t const v700 = uint64_t(v335);
uint64_t const v701 = v661 + v700;
double * const v702 = &v0[v701];
*v702 = v698;
}
double const v703 = *v76;
double const v704 = v662 ? v703 : v25;
double const v705 = *v537;
double const v706 = fma(v471, v705, v704);
double const v707 = *v616;
double const v708 = fma(v550, v707, v706);
double const v709 = v705 * v707;
double const v710 = v669 ? v709 : v708;
*v76 = v710;
bool const v711 = v674 && v344;
if(v711) {
uint64_t const v712 = uint64_t(v343);
uint64_t const v713 = v661 + v712;
double * const v714 = &v0[v713];
*v714 = v710;
}
}
}
}
bool const v715 = *v36;
bool const v716 = true;
bool v2293_store;
bool * v717 = &v2293_store;if(v715) {
*v717 = v716;
}
 else {
uint64_t const v718 = 5;
uint64_t const* const v719 = &v16[v718];
uint64_t const v720 = *v719;
uint64_t const v721 = 0;
bool const v722 = v720 != v721;
*v717 = v722;
}
bool const v723 = *v717;
if(v723) {
bool const v724 = *v36;
if(v724) {
__syncthreads();
uint32_t const v725 = threadIdx.x;
uint32_t const v726 = 1;
uint64_t const v727 = 3;
uint64_t const* const v728 = &v16[v727];
uint64_t const v729 = *v728;
uint32_t const v730 = uint32_t(v729);
bool const v731 = v725 < v730;
if(v731) {
double v2294_store;
double * v732 = &v2294_store;*v732 = v25;
uint32_t const v733 = 8;
for(uint32_t v734 = v58; v734 < v733; v734 += v726) {
uint32_t const v735 = v725 * v733;
uint32_t const v736 = v735 + v734;
uint64_t const v737 = uint64_t(v736);
double * const v738 = &(*v19)[v737];
double const v739 = *v738;
double const v740 = *v732;
double const v741 = v740 + v739;
*v732 = v741;
}
uint32_t const v742 = v725 * v65;
uint32_t const v743 = v742 + v63;
uint64_t const v744 = uint64_t(v743);
double * const v745 = &v3[v744];
double const v746 = *v732;
*v745 = v746;
}
}
__threadfence();
__syncthreads();
uint32_t const v747 = threadIdx.x;
uint32_t const v748 = 1;
bool const v749 = v747 == v58;
if(v749) {
uint32_t const* const v750 = &v4[v18];
uint32_t const v751 = [&]{
uint32_t result;
result = atomicAdd(const_cast<uint32_t*>(v750), v748);
return result;
}();uint32_t * const v752 = &(*v21)[v18];
*v752 = v751;
}
__threadfence();
__syncthreads();
uint32_t * const v753 = &(*v21)[v18];
uint32_t const v754 = *v753;
uint32_t const v755 = v65 - v748;
bool const v756 = v754 == v755;
if(v756) {
bool const v757 = *v36;
if(v757) {
uint32_t const v758 = 32;
uint32_t const v759 = v747 / v758;
uint64_t const v760 = 3;
uint64_t const* const v761 = &v16[v760];
uint64_t const v762 = *v761;
uint32_t const v763 = uint32_t(v762);
uint32_t const v764 = 8;
for(uint32_t v765 = v759; v765 < v763; v765 += v764) {
uint64_t const v766 = uint64_t(v765);
uint64_t const v767 = 6;
uint64_t const v768 = v766 * v767;
uint64_t const v769 = 11;
uint64_t const v770 = v769 + v768;
uint64_t const* const v771 = &v16[v770];
uint64_t const v772 = *v771;
uint32_t const v773 = uint32_t(v772);
uint32_t const v774 = 255;
uint32_t const v775 = v773 & v774;
uint32_t const v776 = 3;
uint32_t const v777 = v775 & v776;
bool const v778 = v777 == v776;
if(v778) {
uint32_t const v779 = v765 * v65;
uint32_t const v780 = v779 + v65;
double v2297_store;
double * v781 = &v2297_store;*v781 = v25;
uint32_t const v782 = v747 % v758;
uint32_t const v783 = v779 + v782;
for(uint32_t v784 = v783; v784 < v780; v784 += v758) {
uint64_t const v785 = uint64_t(v784);
double * const v786 = &v3[v785];
double const v787 = *v786;
double const v788 = *v781;
double const v789 = v788 + v787;
*v781 = v789;
}
double v2299_store;
double * v790 = &v2299_store;double const v791 = *v781;
*v790 = v791;
uint32_t const v792 = 2;
uint32_t const v793 = 16;
uint32_t v2300_store;
uint32_t * v794 = &v2300_store;*v794 = v793;
while([&]{
uint32_t const v795 = *v794;
bool const v796 = v795 > v58;
return v796;
}()) {
double const v797 = *v790;
uint32_t const v798 = *v794;
double const v799 = __shfl_xor_sync(0xffffffffu, v797, v798);
double const v800 = v797 + v799;
*v790 = v800;
uint32_t const v801 = v798 / v792;
*v794 = v801;
}
bool const v802 = v782 == v58;
if(v802) {
uint64_t const v803 = v770 + v22;
uint64_t const* const v804 = &v16[v803];
uint64_t const v805 = *v804;
uint64_t const v806 = uint64_t(v805);
double * const v807 = &v1[v806];
double const v808 = *v790;
*v807 = v808;
}
}
}
__syncthreads();
}
if(v749) {
uint32_t const* const v809 = &v4[v18];
uint32_t const v810 = v58 - v65;
uint32_t const v811 = [&]{
uint32_t result;
result = atomicAdd(const_cast<uint32_t*>(v809), v810);
return result;
}();uint64_t const v812 = 3;
uint64_t const* const v813 = &v16[v812];
uint64_t const v814 = *v813;
uint64_t const v815 = uint64_t(v814);
uint64_t const v816 = 6;
uint64_t const v817 = v815 * v816;
uint64_t const v818 = 11;
uint64_t const v819 = v818 + v817;
uint64_t v2302_store;
uint64_t * v820 = &v2302_store;*v820 = v819;
uint64_t const v821 = 5;
uint64_t const* const v822 = &v16[v821];
uint64_t const v823 = *v822;
uint64_t const v824 = uint64_t(v823);
uint64_t const v825 = v824 * v29;
uint64_t const v826 = *v820;
uint64_t const v827 = v826 + v825;
uint32_t v2303_store;
uint32_t * v828 = &v2303_store;*v828 = v58;
while([&]{
uint64_t const v829 = *v820;
bool const v830 = v829 < v827;
uint32_t const v831 = *v828;
bool const v832 = v831 == v58;
bool const v833 = v830 && v832;
return v833;
}()) {
uint64_t const v834 = *v820;
uint64_t const* const v835 = &v16[v834];
uint64_t const v836 = *v835;
uint64_t const v837 = v834 + v22;
uint64_t const* const v838 = &v16[v837];
uint64_t const v839 = *v838;
uint32_t const v840 = uint32_t(v836);
uint32_t const v841 = 255;
uint32_t const v842 = v840 & v841;
uint64_t const v843 = 36;
uint64_t const v844 = v836 >> v843;
uint64_t const v845 = 268435455;
uint64_t const v846 = v844 & v845;
uint64_t const v847 = uint64_t(v846);
double * const v848 = &v1[v847];
double const v849 = *v848;
uint32_t const v850 = 9;
bool const v851 = v842 < v850;
if(v851) {
uint64_t const v852 = uint64_t(v839);
double * const v853 = &v1[v852];
double const v854 = *v853;
double v2305_store;
double * v855 = &v2305_store;*v855 = v25;
bool const v856 = v842 == v58;
if(v856) {
double const v857 = v849 + v854;
*v855 = v857;
}
 else {
bool const v858 = v842 == v748;
if(v858) {
double const v859 = v849 - v854;
*v855 = v859;
}
 else {
uint32_t const v860 = 2;
bool const v861 = v842 == v860;
if(v861) {
double const v862 = v849 * v854;
*v855 = v862;
}
 else {
uint32_t const v863 = 3;
bool const v864 = v842 == v863;
if(v864) {
bool const v865 = v854 != v25;
if(v865) {
double const v866 = v849 / v854;
*v855 = v866;
}
}
 else {
uint32_t const v867 = 4;
bool const v868 = v842 == v867;
if(v868) {
double const v869 = hypot(v849, v854);
*v855 = v869;
}
 else {
uint32_t const v870 = 5;
bool const v871 = v842 == v870;
if(v871) {
double const v872 = fabs(v849);
double const v873 = fabs(v854);
bool const v874 = v872 > v873;
if(v874) {
*v855 = v849;
}
}
 else {
uint32_t const v875 = 6;
bool const v876 = v842 == v875;
if(v876) {
double const v877 = fabs(v849);
double const v878 = fabs(v854);
double const v879 = max(v877, v878);
*v855 = v879;
}
 else {
uint32_t const v880 = 7;
bool const v881 = v842 == v880;
if(v881) {
double const v882 = fabs(v849);
double const v883 = sqrt(v882);*v855 = v883;
}
 else {
bool const v884 = v854 != v25;
if(v884) {
*v855 = v849;
}
}
}
}
}
}
}
}
}
uint64_t const v885 = 8;
uint64_t const v886 = v836 >> v885;
uint64_t const v887 = v886 & v845;
uint64_t const v888 = uint64_t(v887);
double * const v889 = &v1[v888];
double const v890 = *v855;
*v889 = v890;
}
 else {
bool const v891 = v842 == v850;
if(v891) {
double const v892 = reinterpret_cast<const double&>(v839);
double const v893 = v849 * v892;
uint64_t const v894 = 8;
uint64_t const v895 = v836 >> v894;
uint64_t const v896 = v895 & v845;
uint64_t const v897 = uint64_t(v896);
double * const v898 = &v1[v897];
*v898 = v893;
}
 else {
uint32_t const v899 = 12;
bool const v900 = v842 == v899;
if(v900) {
double const v901 = sqrt(v849);double * const v902 = &v2[v22];
double const v903 = *v902;
uint64_t const v904 = uint64_t(v903);
uint64_t const v905 = 64;
uint64_t const v906 = v904 % v905;
uint64_t const v907 = v821 + v906;
double * const v908 = &v2[v907];
*v908 = v901;
double const v909 = 1;
double const v910 = v903 + v909;
*v902 = v910;
uint32_t v2306_store;
uint32_t * v911 = &v2306_store;*v911 = v58;
double * const v912 = &v2[v29];
double const v913 = *v912;
bool const v914 = v901 <= v913;
if(v914) {
*v911 = v748;
}
 else {
double * const v915 = &v2[v812];
double const v916 = *v915;
bool const v917 = v901 > v916;
bool v2307_store;
bool * v918 = &v2307_store;if(v917) {
*v918 = v716;
}
 else {
uint64_t const v919 = reinterpret_cast<const uint64_t&>(v901);
uint64_t const v920 = 9223372036854775807;
uint64_t const v921 = v919 & v920;
uint64_t const v922 = 9218868437227405312;
bool const v923 = v921 > v922;
*v918 = v923;
}
bool const v924 = *v918;
if(v924) {
uint32_t const v925 = 2;
*v911 = v925;
}
 else {
uint64_t const v926 = 4;
double * const v927 = &v2[v926];
double const v928 = *v927;
bool const v929 = v910 >= v928;
if(v929) {
uint32_t const v930 = 3;
*v911 = v930;
}
}
}
uint32_t const v931 = *v911;
*v828 = v931;
}
 else {
uint64_t const v932 = reinterpret_cast<const uint64_t&>(v849);
uint64_t const v933 = 9223372036854775807;
uint64_t const v934 = v932 & v933;
uint64_t const v935 = 9218868437227405312;
bool const v936 = v934 >= v935;
if(v936) {
uint32_t const v937 = 2;
*v828 = v937;
}
 else {
uint32_t const v938 = 10;
bool const v939 = v842 == v938;
bool const v940 = v849 == v25;
bool const v941 = v849 < v25;
bool const v942 = v939 ? v940 : v941;
if(v942) {
uint32_t const v943 = uint32_t(v839);
*v828 = v943;
}
}
}
}
}
uint64_t const v944 = *v820;
uint64_t const v945 = v944 + v29;
*v820 = v945;
}
uint32_t const v946 = *v828;
double const v947 = double(v946);
*v23 = v947;
}
}
}
}
return;
}
