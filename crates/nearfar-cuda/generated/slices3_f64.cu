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
extern "C" __global__ void __launch_bounds__(256) slices3_f64(double * const v0, double * const v1, double * const v2, double * const v3, uint32_t const* const __restrict__ v4, double const* const __restrict__ v5, double const* const __restrict__ v6, uint64_t const* const __restrict__ v7, double const* const __restrict__ v8, uint32_t const* const __restrict__ v9, double const* const __restrict__ v10, uint32_t const* const __restrict__ v11, uint16_t const* const __restrict__ v12, uint16_t const* const __restrict__ v13, uint32_t const* const __restrict__ v14, uint32_t const* const __restrict__ v15, __grid_constant__ Program const program) {
uint64_t const* const v16 = program.words;
__shared__ __align__(8) char v17[11268];
bool inv_return_flag_v2501_store = true;
bool * inv_return_flag_v2501 = &inv_return_flag_v2501_store;uint64_t const v18 = 0;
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
*inv_return_flag_v2501 = v27;
}
bool const v28 = *inv_return_flag_v2501;
if(v28) {
uint64_t const v29 = 2;
uint64_t const* const v30 = &v16[v29];
uint64_t const v31 = *v30;
uint64_t const v32 = uint64_t(v31);
double * const v33 = &v1[v32];
double const v34 = *v33;
bool const v35 = v34 != v25;
bool v2502_store;
bool * v36 = &v2502_store;if(v35) {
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
array<double, 4> v2505_store = {};
array<double, 4> * v70 = &v2505_store;uint64_t const v71 = 4;
double * const v72 = &(*v70)[v18];
*v72 = v25;
double * const v73 = &(*v70)[v22];
*v73 = v25;
double * const v74 = &(*v70)[v29];
*v74 = v25;
uint64_t const v75 = 3;
double * const v76 = &(*v70)[v75];
*v76 = v25;
uint32_t const v77 = 3;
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
array<double, 3> v2507_store = {};
array<double, 3> * v90 = &v2507_store;double * const v91 = &(*v90)[v18];
*v91 = v25;
double * const v92 = &(*v90)[v22];
*v92 = v25;
double * const v93 = &(*v90)[v29];
*v93 = v25;
uint64_t const v94 = v89 + v75;
uint32_t const* const v95 = &v9[v94];
uint32_t const v96 = *v95;
uint32_t const v97 = 4294967295;
bool const v98 = v96 == v97;
if(v98) {
uint32_t const v99 = v81 % v86;
uint64_t const v100 = uint64_t(v99);
uint32_t const* const v101 = &v9[v89];
uint32_t const v102 = *v101;
uint64_t const v103 = uint64_t(v102);
uint64_t const v104 = v103 * v75;
uint64_t const v105 = v104 * v75;
uint64_t const v106 = 32;
uint64_t const v107 = v105 * v106;
uint64_t const v108 = v107 + v100;
uint64_t v2508_store;
uint64_t * v109 = &v2508_store;*v109 = v108;
uint64_t const v110 = v89 + v22;
uint32_t const* const v111 = &v9[v110];
uint32_t const v112 = *v111;
uint64_t const v113 = uint64_t(v112);
uint64_t const v114 = v113 * v106;
uint64_t const v115 = v114 + v100;
uint64_t v2509_store;
uint64_t * v116 = &v2509_store;*v116 = v115;
uint64_t const v117 = v89 + v29;
uint32_t const* const v118 = &v9[v117];
uint32_t const v119 = *v118;
for(uint32_t v120 = v58; v120 < v119; v120 += v83) {
uint64_t const v121 = *v116;
uint16_t const* const v122 = &v12[v121];
uint16_t const v123 = *v122;
uint32_t const v124 = uint32_t(v123);
uint64_t const v125 = v121 + v106;
*v116 = v125;
uint64_t const v126 = *v116;
uint16_t const* const v127 = &v12[v126];
uint16_t const v128 = *v127;
uint32_t const v129 = uint32_t(v128);
uint32_t const v130 = 16;
uint32_t const v131 = v129 << v130;
uint32_t const v132 = v124 | v131;
uint64_t const v133 = v126 + v106;
*v116 = v133;
uint64_t const v134 = uint64_t(v132);
uint64_t const v135 = v134 * v75;
double const* const v136 = &v5[v135];
double const v137 = *v136;
uint64_t const v138 = *v109;
double const* const v139 = &v10[v138];
double const v140 = *v139;
uint64_t const v141 = reinterpret_cast<const uint64_t&>(v140);
uint64_t const v142 = 9223372036854775808;
bool const v143 = v141 == v142;
double const v144 = v143 ? v25 : v137;
double const v145 = *v91;
double const v146 = fma(v140, v144, v145);
*v91 = v146;
uint64_t const v147 = 96;
uint64_t const v148 = v138 + v147;
double const* const v149 = &v10[v148];
double const v150 = *v149;
uint64_t const v151 = reinterpret_cast<const uint64_t&>(v150);
bool const v152 = v151 == v142;
double const v153 = v152 ? v25 : v137;
double const v154 = *v92;
double const v155 = fma(v150, v153, v154);
*v92 = v155;
uint64_t const v156 = 192;
uint64_t const v157 = v138 + v156;
double const* const v158 = &v10[v157];
double const v159 = *v158;
uint64_t const v160 = reinterpret_cast<const uint64_t&>(v159);
bool const v161 = v160 == v142;
double const v162 = v161 ? v25 : v137;
double const v163 = *v93;
double const v164 = fma(v159, v162, v163);
*v93 = v164;
uint64_t const v165 = v135 + v22;
double const* const v166 = &v5[v165];
double const v167 = *v166;
uint64_t const v168 = v138 + v106;
double const* const v169 = &v10[v168];
double const v170 = *v169;
uint64_t const v171 = reinterpret_cast<const uint64_t&>(v170);
bool const v172 = v171 == v142;
double const v173 = v172 ? v25 : v167;
double const v174 = *v91;
double const v175 = fma(v170, v173, v174);
*v91 = v175;
uint64_t const v176 = 128;
uint64_t const v177 = v138 + v176;
double const* const v178 = &v10[v177];
double const v179 = *v178;
uint64_t const v180 = reinterpret_cast<const uint64_t&>(v179);
bool const v181 = v180 == v142;
double const v182 = v181 ? v25 : v167;
double const v183 = *v92;
double const v184 = fma(v179, v182, v183);
*v92 = v184;
uint64_t const v185 = 224;
uint64_t const v186 = v138 + v185;
double const* const v187 = &v10[v186];
double const v188 = *v187;
uint64_t const v189 = reinterpret_cast<const uint64_t&>(v188);
bool const v190 = v189 == v142;
double const v191 = v190 ? v25 : v167;
double const v192 = *v93;
double const v193 = fma(v188, v191, v192);
*v93 = v193;
uint64_t const v194 = v135 + v29;
double const* const v195 = &v5[v194];
double const v196 = *v195;
uint64_t const v197 = 64;
uint64_t const v198 = v138 + v197;
double const* const v199 = &v10[v198];
double const v200 = *v199;
uint64_t const v201 = reinterpret_cast<const uint64_t&>(v200);
bool const v202 = v201 == v142;
double const v203 = v202 ? v25 : v196;
double const v204 = *v91;
double const v205 = fma(v200, v203, v204);
*v91 = v205;
uint64_t const v206 = 160;
uint64_t const v207 = v138 + v206;
double const* const v208 = &v10[v207];
double const v209 = *v208;
uint64_t const v210 = reinterpret_cast<const uint64_t&>(v209);
bool const v211 = v210 == v142;
double const v212 = v211 ? v25 : v196;
double const v213 = *v92;
double const v214 = fma(v209, v212, v213);
*v92 = v214;
uint64_t const v215 = 256;
uint64_t const v216 = v138 + v215;
double const* const v217 = &v10[v216];
double const v218 = *v217;
uint64_t const v219 = reinterpret_cast<const uint64_t&>(v218);
bool const v220 = v219 == v142;
double const v221 = v220 ? v25 : v196;
double const v222 = *v93;
double const v223 = fma(v218, v221, v222);
*v93 = v223;
uint64_t const v224 = 288;
uint64_t const v225 = v138 + v224;
*v109 = v225;
}
}
 else {
uint32_t const v226 = v81 % v86;
uint64_t const v227 = uint64_t(v226);
uint32_t const* const v228 = &v9[v89];
uint32_t const v229 = *v228;
uint64_t const v230 = uint64_t(v229);
uint64_t const v231 = v230 * v75;
uint64_t const v232 = v231 * v75;
uint64_t const v233 = 32;
uint64_t const v234 = v232 * v233;
uint64_t const v235 = v234 + v227;
uint64_t v2512_store;
uint64_t * v236 = &v2512_store;*v236 = v235;
uint64_t const v237 = v89 + v22;
uint32_t const* const v238 = &v9[v237];
uint32_t const v239 = *v238;
uint64_t const v240 = uint64_t(v239);
uint64_t const v241 = v240 * v233;
uint64_t const v242 = v241 + v227;
uint64_t v2513_store;
uint64_t * v243 = &v2513_store;*v243 = v242;
uint64_t const v244 = v89 + v29;
uint32_t const* const v245 = &v9[v244];
uint32_t const v246 = *v245;
for(uint32_t v247 = v58; v247 < v246; v247 += v83) {
uint64_t const v248 = *v243;
uint16_t const* const v249 = &v12[v248];
uint16_t const v250 = *v249;
uint32_t const v251 = uint32_t(v250);
uint64_t const v252 = v248 + v233;
*v243 = v252;
uint32_t const v253 = v251 + v96;
uint64_t const v254 = uint64_t(v253);
uint64_t const v255 = v254 * v75;
double const* const v256 = &v5[v255];
double const v257 = *v256;
uint64_t const v258 = *v236;
double const* const v259 = &v10[v258];
double const v260 = *v259;
uint64_t const v261 = reinterpret_cast<const uint64_t&>(v260);
uint64_t const v262 = 9223372036854775808;
bool const v263 = v261 == v262;
double const v264 = v263 ? v25 : v257;
double const v265 = *v91;
double const v266 = fma(v260, v264, v265);
*v91 = v266;
uint64_t const v267 = 96;
uint64_t const v268 = v258 + v267;
double const* const v269 = &v10[v268];
double const v270 = *v269;
uint64_t const v271 = reinterpret_cast<const uint64_t&>(v270);
bool const v272 = v271 == v262;
double const v273 = v272 ? v25 : v257;
double const v274 = *v92;
double const v275 = fma(v270, v273, v274);
*v92 = v275;
uint64_t const v276 = 192;
uint64_t const v277 = v258 + v276;
double const* const v278 = &v10[v277];
double const v279 = *v278;
uint64_t const v280 = reinterpret_cast<const uint64_t&>(v279);
bool const v281 = v280 == v262;
double const v282 = v281 ? v25 : v257;
double const v283 = *v93;
double const v284 = fma(v279, v282, v283);
*v93 = v284;
uint64_t const v285 = v255 + v22;
double const* const v286 = &v5[v285];
double const v287 = *v286;
uint64_t const v288 = v258 + v233;
double const* const v289 = &v10[v288];
double const v290 = *v289;
uint64_t const v291 = reinterpret_cast<const uint64_t&>(v290);
bool const v292 = v291 == v262;
double const v293 = v292 ? v25 : v287;
double const v294 = *v91;
double const v295 = fma(v290, v293, v294);
*v91 = v295;
uint64_t const v296 = 128;
uint64_t const v297 = v258 + v296;
double const* const v298 = &v10[v297];
double const v299 = *v298;
uint64_t const v300 = reinterpret_cast<const uint64_t&>(v299);
bool const v301 = v300 == v262;
double const v302 = v301 ? v25 : v287;
double const v303 = *v92;
double const v304 = fma(v299, v302, v303);
*v92 = v304;
uint64_t const v305 = 224;
uint64_t const v306 = v258 + v305;
double const* const v307 = &v10[v306];
double const v308 = *v307;
uint64_t const v309 = reinterpret_cast<const uint64_t&>(v308);
bool const v310 = v309 == v262;
double const v311 = v310 ? v25 : v287;
double const v312 = *v93;
double const v313 = fma(v308, v311, v312);
*v93 = v313;
uint64_t const v314 = v255 + v29;
double const* const v315 = &v5[v314];
double const v316 = *v315;
uint64_t const v317 = 64;
uint64_t const v318 = v258 + v317;
double const* const v319 = &v10[v318];
double const v320 = *v319;
uint64_t const v321 = reinterpret_cast<const uint64_t&>(v320);
bool const v322 = v321 == v262;
double const v323 = v322 ? v25 : v316;
double const v324 = *v91;
double const v325 = fma(v320, v323, v324);
*v91 = v325;
uint64_t const v326 = 160;
uint64_t const v327 = v258 + v326;
double const* const v328 = &v10[v327];
double const v329 = *v328;
uint64_t const v330 = reinterpret_cast<const uint64_t&>(v329);
bool const v331 = v330 == v262;
double const v332 = v331 ? v25 : v316;
double const v333 = *v92;
double const v334 = fma(v329, v332, v333);
*v92 = v334;
uint64_t const v335 = 256;
uint64_t const v336 = v258 + v335;
double const* const v337 = &v10[v336];
double const v338 = *v337;
uint64_t const v339 = reinterpret_cast<const uint64_t&>(v338);
bool const v340 = v339 == v262;
double const v341 = v340 ? v25 : v316;
double const v342 = *v93;
double const v343 = fma(v338, v341, v342);
*v93 = v343;
uint64_t const v344 = 288;
uint64_t const v345 = v258 + v344;
*v236 = v345;
}
}
uint32_t v2516_store;
uint32_t * v346 = &v2516_store;*v346 = v84;
uint64_t const v347 = 9;
uint64_t const* const v348 = &v16[v347];
uint64_t const v349 = *v348;
uint64_t const v350 = 0;
bool const v351 = v349 != v350;
if(v351) {
uint64_t const v352 = uint64_t(v85);
uint16_t const* const v353 = &v13[v352];
uint16_t const v354 = *v353;
uint32_t const v355 = uint32_t(v354);
*v346 = v355;
}
double const v356 = *v91;
uint32_t const v357 = *v346;
uint32_t const v358 = v357 * v77;
uint64_t const v359 = uint64_t(v358);
double * const v360 = &(*v20)[v359];
*v360 = v356;
double const v361 = *v92;
uint32_t const v362 = v358 + v83;
uint64_t const v363 = uint64_t(v362);
double * const v364 = &(*v20)[v363];
*v364 = v361;
double const v365 = *v93;
uint32_t const v366 = 2;
uint32_t const v367 = v358 + v366;
uint64_t const v368 = uint64_t(v367);
double * const v369 = &(*v20)[v368];
*v369 = v365;
}
__syncthreads();
uint64_t const v370 = 10;
uint64_t const* const v371 = &v16[v370];
uint64_t const v372 = *v371;
uint64_t const v373 = 0;
bool const v374 = v372 != v373;
if(v374) {
uint32_t const v375 = v67 / v62;
uint64_t const v376 = uint64_t(v375);
uint32_t const* const v377 = &v14[v376];
uint32_t const v378 = *v377;
uint32_t const v379 = 32;
uint32_t const v380 = v81 / v379;
uint32_t const v381 = v378 + v380;
uint64_t const v382 = v376 + v22;
uint32_t const* const v383 = &v14[v382];
uint32_t const v384 = *v383;
uint32_t const v385 = 8;
for(uint32_t v386 = v381; v386 < v384; v386 += v385) {
uint64_t const v387 = uint64_t(v386);
uint64_t const v388 = v29 * v387;
uint32_t const* const v389 = &v15[v388];
uint32_t const v390 = *v389;
uint64_t const v391 = v388 + v29;
uint32_t const* const v392 = &v15[v391];
uint32_t const v393 = *v392;
double v2518_store;
double * v394 = &v2518_store;*v394 = v25;
uint32_t const v395 = v81 % v379;
uint32_t const v396 = v390 + v395;
for(uint32_t v397 = v396; v397 < v393; v397 += v379) {
uint64_t const v398 = uint64_t(v397);
double const* const v399 = &v6[v398];
double const v400 = *v399;
double const v401 = *v394;
double const v402 = v401 + v400;
*v394 = v402;
}
double v2520_store;
double * v403 = &v2520_store;double const v404 = *v394;
*v403 = v404;
uint32_t const v405 = 2;
uint32_t const v406 = 16;
uint32_t v2521_store;
uint32_t * v407 = &v2521_store;*v407 = v406;
while([&]{
uint32_t const v408 = *v407;
bool const v409 = v408 > v58;
return v409;
}()) {
double const v410 = *v403;
uint32_t const v411 = *v407;
double const v412 = __shfl_xor_sync(0xffffffffu, v410, v411);
double const v413 = v410 + v412;
*v403 = v413;
uint32_t const v414 = v411 / v405;
*v407 = v414;
}
bool const v415 = v395 == v58;
if(v415) {
uint64_t const v416 = v388 + v22;
uint32_t const* const v417 = &v15[v416];
uint32_t const v418 = *v417;
uint32_t const v419 = v418 - v67;
uint64_t const v420 = uint64_t(v419);
double * const v421 = &(*v20)[v420];
double const v422 = *v421;
double const v423 = *v403;
double const v424 = v422 + v423;
*v421 = v424;
}
}
__syncthreads();
}
uint32_t const v425 = v67 + v81;
bool const v426 = v425 < v69;
if(v426) {
uint32_t const v427 = v425 - v67;
uint64_t const v428 = uint64_t(v427);
double * const v429 = &(*v20)[v428];
double const v430 = *v429;
*v72 = v430;
}
uint32_t const v431 = v425 + v82;
bool const v432 = v431 < v69;
if(v432) {
uint32_t const v433 = v431 - v67;
uint64_t const v434 = uint64_t(v433);
double * const v435 = &(*v20)[v434];
double const v436 = *v435;
*v73 = v436;
}
uint32_t const v437 = 2;
uint32_t const v438 = 512;
uint32_t const v439 = v425 + v438;
bool const v440 = v439 < v69;
if(v440) {
uint32_t const v441 = v439 - v67;
uint64_t const v442 = uint64_t(v441);
double * const v443 = &(*v20)[v442];
double const v444 = *v443;
*v74 = v444;
}
uint32_t const v445 = 768;
uint32_t const v446 = v425 + v445;
bool const v447 = v446 < v69;
if(v447) {
uint32_t const v448 = v446 - v67;
uint64_t const v449 = uint64_t(v448);
double * const v450 = &(*v20)[v449];
double const v451 = *v450;
*v76 = v451;
}
__syncthreads();
uint64_t const v452 = 6;
uint64_t const* const v453 = &v16[v452];
uint64_t const v454 = *v453;
uint32_t const v455 = uint32_t(v454);
uint64_t const v456 = 7;
uint64_t const* const v457 = &v16[v456];
uint64_t const v458 = *v457;
uint64_t const v459 = uint64_t(v458);
for(uint64_t v460 = v18; v460 < v459; v460 += v22) {
uint64_t const v461 = v29 * v460;
uint64_t const* const v462 = &v7[v461];
uint64_t const v463 = *v462;
uint32_t const v464 = uint32_t(v463);
uint64_t const v465 = v461 + v22;
uint64_t const* const v466 = &v7[v465];
uint64_t const v467 = *v466;
uint64_t const v468 = uint64_t(v467);
uint32_t const v469 = v425 + v464;
bool const v470 = v469 < v455;
bool const v471 = v426 && v470;
uint64_t const v472 = uint64_t(v425);
uint64_t const v473 = v468 + v472;
uint64_t const v474 = v471 ? v473 : v18;
double const* const v475 = &v8[v474];
double const v476 = *v475;
uint32_t const v477 = v471 ? v469 : v58;
uint64_t const v478 = uint64_t(v477);
double const* const v479 = &v5[v478];
double const v480 = *v479;
uint64_t const v481 = reinterpret_cast<const uint64_t&>(v476);
uint64_t const v482 = 9223372036854775808;
bool const v483 = v481 == v482;
double const v484 = v483 ? v25 : v480;
double const v485 = v476 * v484;
double const v486 = v471 ? v485 : v25;
double const v487 = *v72;
double const v488 = v487 + v486;
*v72 = v488;
uint32_t const v489 = v431 + v464;
bool const v490 = v489 < v455;
bool const v491 = v432 && v490;
uint64_t const v492 = uint64_t(v431);
uint64_t const v493 = v468 + v492;
uint64_t const v494 = v491 ? v493 : v18;
double const* const v495 = &v8[v494];
double const v496 = *v495;
uint32_t const v497 = v491 ? v489 : v58;
uint64_t const v498 = uint64_t(v497);
double const* const v499 = &v5[v498];
double const v500 = *v499;
uint64_t const v501 = reinterpret_cast<const uint64_t&>(v496);
bool const v502 = v501 == v482;
double const v503 = v502 ? v25 : v500;
double const v504 = v496 * v503;
double const v505 = v491 ? v504 : v25;
double const v506 = *v73;
double const v507 = v506 + v505;
*v73 = v507;
uint32_t const v508 = v439 + v464;
bool const v509 = v508 < v455;
bool const v510 = v440 && v509;
uint64_t const v511 = uint64_t(v439);
uint64_t const v512 = v468 + v511;
uint64_t const v513 = v510 ? v512 : v18;
double const* const v514 = &v8[v513];
double const v515 = *v514;
uint32_t const v516 = v510 ? v508 : v58;
uint64_t const v517 = uint64_t(v516);
double const* const v518 = &v5[v517];
double const v519 = *v518;
uint64_t const v520 = reinterpret_cast<const uint64_t&>(v515);
bool const v521 = v520 == v482;
double const v522 = v521 ? v25 : v519;
double const v523 = v515 * v522;
double const v524 = v510 ? v523 : v25;
double const v525 = *v74;
double const v526 = v525 + v524;
*v74 = v526;
uint32_t const v527 = v446 + v464;
bool const v528 = v527 < v455;
bool const v529 = v447 && v528;
uint64_t const v530 = uint64_t(v446);
uint64_t const v531 = v468 + v530;
uint64_t const v532 = v529 ? v531 : v18;
double const* const v533 = &v8[v532];
double const v534 = *v533;
uint32_t const v535 = v529 ? v527 : v58;
uint64_t const v536 = uint64_t(v535);
double const* const v537 = &v5[v536];
double const v538 = *v537;
uint64_t const v539 = reinterpret_cast<const uint64_t&>(v534);
bool const v540 = v539 == v482;
double const v541 = v540 ? v25 : v538;
double const v542 = v534 * v541;
double const v543 = v529 ? v542 : v25;
double const v544 = *v76;
double const v545 = v544 + v543;
*v76 = v545;
}
uint64_t const* const v546 = &v16[v75];
uint64_t const v547 = *v546;
uint32_t const v548 = uint32_t(v547);
for(uint32_t v549 = v58; v549 < v548; v549 += v83) {
uint64_t const v550 = uint64_t(v549);
uint64_t const v551 = v550 * v452;
uint64_t const v552 = 11;
uint64_t const v553 = v552 + v551;
uint64_t const* const v554 = &v16[v553];
uint64_t const v555 = *v554;
uint32_t const v556 = uint32_t(v555);
uint32_t const v557 = 255;
uint32_t const v558 = v556 & v557;
uint32_t const v559 = v558 & v77;
array<double, 4> v2525_store = {};
array<double, 4> * v560 = &v2525_store;array<double, 4> v2526_store = {};
array<double, 4> * v561 = &v2526_store;uint64_t const v562 = v553 + v71;
uint64_t const* const v563 = &v16[v562];
uint64_t const v564 = *v563;
double const v565 = reinterpret_cast<const double&>(v564);
uint64_t const v566 = *v554;
uint64_t const v567 = 8;
uint64_t const v568 = v566 >> v567;
uint64_t const v569 = 268435455;
uint64_t const v570 = v568 & v569;
uint64_t const v571 = uint64_t(v570);
double * const v572 = &v1[v571];
double const v573 = *v572;
double const v574 = v573 * v565;
uint32_t const v575 = uint32_t(v566);
uint32_t const v576 = v575 & v557;
uint32_t const v577 = 8;
uint32_t const v578 = v576 & v577;
bool const v579 = v578 != v58;
uint64_t const v580 = v553 + v29;
uint64_t const* const v581 = &v16[v580];
uint64_t const v582 = *v581;
uint64_t const v583 = uint64_t(v582);
bool const v584 = v574 != v25;
bool v2527_store;
bool * v585 = &v2527_store;if(v584) {
*v585 = v426;
}
 else {
bool const v586 = false;
*v585 = v586;
}
double const v587 = *v72;
bool const v588 = *v585;
double const v589 = v588 ? v587 : v25;
double v2528_store;
double * v590 = &v2528_store;*v590 = v589;
bool const v591 = !v579;
bool const v592 = *v585;
bool const v593 = v592 && v591;
if(v593) {
uint64_t const v594 = uint64_t(v425);
uint64_t const v595 = v583 + v594;
double * const v596 = &v0[v595];
double const v597 = *v596;
*v590 = v597;
}
double * const v598 = &(*v560)[v18];
double const v599 = *v590;
*v598 = v599;
bool v2529_store;
bool * v600 = &v2529_store;if(v584) {
*v600 = v432;
}
 else {
bool const v601 = false;
*v600 = v601;
}
double const v602 = *v73;
bool const v603 = *v600;
double const v604 = v603 ? v602 : v25;
double v2530_store;
double * v605 = &v2530_store;*v605 = v604;
bool const v606 = *v600;
bool const v607 = v606 && v591;
if(v607) {
uint64_t const v608 = uint64_t(v431);
uint64_t const v609 = v583 + v608;
double * const v610 = &v0[v609];
double const v611 = *v610;
*v605 = v611;
}
double * const v612 = &(*v560)[v22];
double const v613 = *v605;
*v612 = v613;
bool v2531_store;
bool * v614 = &v2531_store;if(v584) {
*v614 = v440;
}
 else {
bool const v615 = false;
*v614 = v615;
}
double const v616 = *v74;
bool const v617 = *v614;
double const v618 = v617 ? v616 : v25;
double v2532_store;
double * v619 = &v2532_store;*v619 = v618;
bool const v620 = *v614;
bool const v621 = v620 && v591;
if(v621) {
uint64_t const v622 = uint64_t(v439);
uint64_t const v623 = v583 + v622;
double * const v624 = &v0[v623];
double const v625 = *v624;
*v619 = v625;
}
double * const v626 = &(*v560)[v29];
double const v627 = *v619;
*v626 = v627;
bool v2533_store;
bool * v628 = &v2533_store;if(v584) {
*v628 = v447;
}
 else {
bool const v629 = false;
*v628 = v629;
}
double const v630 = *v76;
bool const v631 = *v628;
double const v632 = v631 ? v630 : v25;
double v2534_store;
double * v633 = &v2534_store;*v633 = v632;
bool const v634 = *v628;
bool const v635 = v634 && v591;
if(v635) {
uint64_t const v636 = uint64_t(v446);
uint64_t const v637 = v583 + v636;
double * const v638 = &v0[v637];
double const v639 = *v638;
*v633 = v639;
}
double * const v640 = &(*v560)[v75];
double const v641 = *v633;
*v640 = v641;
uint64_t const v642 = v562 + v22;
uint64_t const* const v643 = &v16[v642];
uint64_t const v644 = *v643;
double const v645 = reinterpret_cast<const double&>(v644);
uint64_t const v646 = *v554;
uint64_t const v647 = 36;
uint64_t const v648 = v646 >> v647;
uint64_t const v649 = v648 & v569;
uint64_t const v650 = uint64_t(v649);
double * const v651 = &v1[v650];
double const v652 = *v651;
double const v653 = v652 * v645;
uint32_t const v654 = uint32_t(v646);
uint32_t const v655 = v654 & v557;
uint32_t const v656 = 16;
uint32_t const v657 = v655 & v656;
bool const v658 = v657 != v58;
uint64_t const v659 = v580 + v22;
uint64_t const* const v660 = &v16[v659];
uint64_t const v661 = *v660;
uint64_t const v662 = uint64_t(v661);
bool const v663 = v653 != v25;
bool v2535_store;
bool * v664 = &v2535_store;if(v663) {
*v664 = v426;
}
 else {
bool const v665 = false;
*v664 = v665;
}
double const v666 = *v72;
bool const v667 = *v664;
double const v668 = v667 ? v666 : v25;
double v2536_store;
double * v669 = &v2536_store;*v669 = v668;
bool const v670 = !v658;
bool const v671 = *v664;
bool const v672 = v671 && v670;
if(v672) {
uint64_t const v673 = uint64_t(v425);
uint64_t const v674 = v662 + v673;
double * const v675 = &v0[v674];
double const v676 = *v675;
*v669 = v676;
}
double * const v677 = &(*v561)[v18];
double const v678 = *v669;
*v677 = v678;
bool v2537_store;
bool * v679 = &v2537_store;if(v663) {
*v679 = v432;
}
 else {
bool const v680 = false;
*v679 = v680;
}
double const v681 = *v73;
bool const v682 = *v679;
double const v683 = v682 ? v681 : v25;
double v2538_store;
double * v684 = &v2538_store;*v684 = v683;
bool const v685 = *v679;
bool const v686 = v685 && v670;
if(v686) {
uint64_t const v687 = uint64_t(v431);
uint64_t const v688 = v662 + v687;
double * const v689 = &v0[v688];
double const v690 = *v689;
*v684 = v690;
}
double * const v691 = &(*v561)[v22];
double const v692 = *v684;
*v691 = v692;
bool v2539_store;
bool * v693 = &v2539_store;if(v663) {
*v693 = v440;
}
 else {
bool const v694 = false;
*v693 = v694;
}
double const v695 = *v74;
bool const v696 = *v693;
double const v697 = v696 ? v695 : v25;
double v2540_store;
double * v698 = &v2540_store;*v698 = v697;
bool const v699 = *v693;
bool const v700 = v699 && v670;
if(v700) {
uint64_t const v701 = uint64_t(v439);
uint64_t const v702 = v662 + v701;
double * const v703 = &v0[v702];
double const v704 = *v703;
*v698 = v704;
}
double * const v705 = &(*v561)[v29];
double const v706 = *v698;
*v705 = v706;
bool v2541_store;
bool * v707 = &v2541_store;if(v663) {
*v707 = v447;
}
 else {
bool const v708 = false;
*v707 = v708;
}
double const v709 = *v76;
bool const v710 = *v707;
double const v711 = v710 ? v709 : v25;
double v2542_store;
double * v712 = &v2542_store;*v712 = v711;
bool const v713 = *v707;
bool const v714 = v713 && v670;
if(v714) {
uint64_t const v715 = uint64_t(v446);
uint64_t const v716 = v662 + v715;
double * const v717 = &v0[v716];
double const v718 = *v717;
*v712 = v718;
}
double * const v719 = &(*v561)[v75];
double const v720 = *v712;
*v719 = v720;
bool const v721 = v559 == v77;
if(v721) {
double v2543_store;
double * v722 = &v2543_store;*v722 = v25;
double const v723 = *v598;
double const v724 = *v677;
double const v725 = *v722;
double const v726 = fma(v723, v724, v725);
*v722 = v726;
double const v727 = *v612;
double const v728 = *v691;
double const v729 = *v722;
double const v730 = fma(v727, v728, v729);
*v722 = v730;
double const v731 = *v626;
double const v732 = *v705;
double const v733 = *v722;
double const v734 = fma(v731, v732, v733);
*v722 = v734;
double const v735 = *v640;
double const v736 = *v719;
double const v737 = *v722;
double const v738 = fma(v735, v736, v737);
*v722 = v738;
double v2544_store;
double * v739 = &v2544_store;double const v740 = *v722;
*v739 = v740;
uint32_t const v741 = 32;
uint32_t v2545_store;
uint32_t * v742 = &v2545_store;*v742 = v656;
while([&]{
uint32_t const v743 = *v742;
bool const v744 = v743 > v58;
return v744;
}()) {
double const v745 = *v739;
uint32_t const v746 = *v742;
double const v747 = __shfl_xor_sync(0xffffffffu, v745, v746);
double const v748 = v745 + v747;
*v739 = v748;
uint32_t const v749 = v746 / v437;
*v742 = v749;
}
double const v750 = *v739;
*v722 = v750;
uint32_t const v751 = v81 % v741;
bool const v752 = v751 == v58;
if(v752) {
double const v753 = *v722;
uint32_t const v754 = v549 * v577;
uint32_t const v755 = v81 / v741;
uint32_t const v756 = v754 + v755;
uint64_t const v757 = uint64_t(v756);
double * const v758 = &(*v19)[v757];
double const v759 = *v758;
double const v760 = v759 + v753;
*v758 = v760;
}
}
 else {
uint64_t const v761 = v553 + v22;
uint64_t const* const v762 = &v16[v761];
uint64_t const v763 = *v762;
uint64_t const v764 = uint64_t(v763);
bool const v765 = v559 == v83;
double const v766 = *v72;
double const v767 = v765 ? v766 : v25;
double const v768 = *v598;
double const v769 = fma(v574, v768, v767);
double const v770 = *v677;
double const v771 = fma(v653, v770, v769);
bool const v772 = v559 == v437;
double const v773 = v768 * v770;
double const v774 = v772 ? v773 : v771;
*v72 = v774;
uint32_t const v775 = 4;
uint32_t const v776 = v558 & v775;
bool const v777 = v776 != v58;
bool const v778 = v777 && v426;
if(v778) {
uint64_t const v779 = uint64_t(v425);
uint64_t const v780 = v764 + v779;
double * const v781 = &v0[v780];
*v781 = v774;
}
double const v782 = *v73;
double const v783 = v765 ? v782 : v25;
double const v784 = *v612;
double const v785 = fma(v574, v784, v783);
double const v786 = *v691;
double const v787 = fma(v653, v786, v785);
double const v788 = v784 * v786;
double const v789 = v772 ? v788 : v787;
*v73 = v789;
bool const v790 = v777 && v432;
if(v790) {
uint64_t const v791 = uint64_t(v431);
uint64_t const v792 = v764 + v791;
double * const v793 = &v0[v792];
*v793 = v789;
}
double const v794 = *v74;
double const v795 = v765 ? v794 : v25;
double const v796 = *v626;
double const v797 = fma(v574, v796, v795);
double const v798 = *v705;
double const v799 = fma(v653, v798, v797);
double const v800 = v796 * v798;
double const v801 = v772 ? v800 : v799;
*v74 = v801;
bool const v802 = v777 && v440;
if(v802) {
uint64_t const v803 = uint64_t(v439);
uint64_t const v804 = v764 + v803;
double * const v805 = &v0[v804];
*v805 = v801;
}
double const v806 = *v76;
double const v807 = v765 ? v806 : v25;
double const v808 = *v640;
double const v809 = fma(v574, v808, v807);
double const v810 = *v719;
double const v811 = fma(v653, v810, v809);
double const v812 = v808 * v810;
double const v813 = v772 ? v812 : v811;
*v76 = v813;
bool const v814 = v777 && v447;
if(v814) {
uint64_t const v815 = uint64_t(v446);
uint64_t const v816 = v764 + v815;
double * const v817 = &v0[v816];
*v817 = v813;
}
}
}
}
bool const v818 = *v36;
bool const v819 = true;
bool v2547_store;
bool * v820 = &v2547_store;if(v818) {
*v820 = v819;
}
 else {
uint64_t const v821 = 5;
uint64_t const* const v822 = &v16[v821];
uint64_t const v823 = *v822;
uint64_t const v824 = 0;
bool const v825 = v823 != v824;
*v820 = v825;
}
bool const v826 = *v820;
if(v826) {
bool const v827 = *v36;
if(v827) {
__syncthreads();
uint32_t const v828 = threadIdx.x;
uint32_t const v829 = 1;
uint64_t const v830 = 3;
uint64_t const* const v831 = &v16[v830];
uint64_t const v832 = *v831;
uint32_t const v833 = uint32_t(v832);
bool const v834 = v828 < v833;
if(v834) {
double v2548_store;
double * v835 = &v2548_store;*v835 = v25;
uint32_t const v836 = 8;
for(uint32_t v837 = v58; v837 < v836; v837 += v829) {
uint32_t const v838 = v828 * v836;
uint32_t const v839 = v838 + v837;
uint64_t const v840 = uint64_t(v839);
double * const v841 = &(*v19)[v840];
double const v842 = *v841;
double const v843 = *v835;
double const v844 = v843 + v842;
*v835 = v844;
}
uint32_t const v845 = v828 * v65;
uint32_t const v846 = v845 + v63;
uint64_t const v847 = uint64_t(v846);
double * const v848 = &v3[v847];
double const v849 = *v835;
*v848 = v849;
}
}
__threadfence();
__syncthreads();
uint32_t const v850 = threadIdx.x;
uint32_t const v851 = 1;
bool const v852 = v850 == v58;
if(v852) {
uint32_t const* const v853 = &v4[v18];
uint32_t const v854 = [&]{
uint32_t result;
result = atomicAdd(const_cast<uint32_t*>(v853), v851);
return result;
}();uint32_t * const v855 = &(*v21)[v18];
*v855 = v854;
}
__threadfence();
__syncthreads();
uint32_t * const v856 = &(*v21)[v18];
uint32_t const v857 = *v856;
uint32_t const v858 = v65 - v851;
bool const v859 = v857 == v858;
if(v859) {
bool const v860 = *v36;
if(v860) {
uint32_t const v861 = 32;
uint32_t const v862 = v850 / v861;
uint64_t const v863 = 3;
uint64_t const* const v864 = &v16[v863];
uint64_t const v865 = *v864;
uint32_t const v866 = uint32_t(v865);
uint32_t const v867 = 8;
for(uint32_t v868 = v862; v868 < v866; v868 += v867) {
uint64_t const v869 = uint64_t(v868);
uint64_t const v870 = 6;
uint64_t const v871 = v869 * v870;
uint64_t const v872 = 11;
uint64_t const v873 = v872 + v871;
uint64_t const* const v874 = &v16[v873];
uint64_t const v875 = *v874;
uint32_t const v876 = uint32_t(v875);
uint32_t const v877 = 255;
uint32_t const v878 = v876 & v877;
uint32_t const v879 = 3;
uint32_t const v880 = v878 & v879;
bool const v881 = v880 == v879;
if(v881) {
uint32_t const v882 = v868 * v65;
uint32_t const v883 = v882 + v65;
double v2551_store;
double * v884 = &v2551_store;*v884 = v25;
uint32_t const v885 = v850 % v861;
uint32_t const v886 = v882 + v885;
for(uint32_t v887 = v886; v887 < v883; v887 += v861) {
uint64_t const v888 = uint64_t(v887);
double * const v889 = &v3[v888];
double const v890 = *v889;
double const v891 = *v884;
double const v892 = v891 + v890;
*v884 = v892;
}
double v2553_store;
double * v893 = &v2553_store;double const v894 = *v884;
*v893 = v894;
uint32_t const v895 = 2;
uint32_t const v896 = 16;
uint32_t v2554_store;
uint32_t * v897 = &v2554_store;*v897 = v896;
while([&]{
uint32_t const v898 = *v897;
bool const v899 = v898 > v58;
return v899;
}()) {
double const v900 = *v893;
uint32_t const v901 = *v897;
double const v902 = __shfl_xor_sync(0xffffffffu, v900, v901);
double const v903 = v900 + v902;
*v893 = v903;
uint32_t const v904 = v901 / v895;
*v897 = v904;
}
bool const v905 = v885 == v58;
if(v905) {
uint64_t const v906 = v873 + v22;
uint64_t const* const v907 = &v16[v906];
uint64_t const v908 = *v907;
uint64_t const v909 = uint64_t(v908);
double * const v910 = &v1[v909];
double const v911 = *v893;
*v910 = v911;
}
}
}
__syncthreads();
}
if(v852) {
uint32_t const* const v912 = &v4[v18];
uint32_t const v913 = v58 - v65;
uint32_t const v914 = [&]{
uint32_t result;
result = atomicAdd(const_cast<uint32_t*>(v912), v913);
return result;
}();uint64_t const v915 = 3;
uint64_t const* const v916 = &v16[v915];
uint64_t const v917 = *v916;
uint64_t const v918 = uint64_t(v917);
uint64_t const v919 = 6;
uint64_t const v920 = v918 * v919;
uint64_t const v921 = 11;
uint64_t const v922 = v921 + v920;
uint64_t v2556_store;
uint64_t * v923 = &v2556_store;*v923 = v922;
uint64_t const v924 = 5;
uint64_t const* const v925 = &v16[v924];
uint64_t const v926 = *v925;
uint64_t const v927 = uint64_t(v926);
uint64_t const v928 = v927 * v29;
uint64_t const v929 = *v923;
uint64_t const v930 = v929 + v928;
uint32_t v2557_store;
uint32_t * v931 = &v2557_store;*v931 = v58;
while([&]{
uint64_t const v932 = *v923;
bool const v933 = v932 < v930;
uint32_t const v934 = *v931;
bool const v935 = v934 == v58;
bool const v936 = v933 && v935;
return v936;
}()) {
uint64_t const v937 = *v923;
uint64_t const* const v938 = &v16[v937];
uint64_t const v939 = *v938;
uint64_t const v940 = v937 + v22;
uint64_t const* const v941 = &v16[v940];
uint64_t const v942 = *v941;
uint32_t const v943 = uint32_t(v939);
uint32_t const v944 = 255;
uint32_t const v945 = v943 & v944;
uint64_t const v946 = 36;
uint64_t const v947 = v939 >> v946;
uint64_t const v948 = 268435455;
uint64_t const v949 = v947 & v948;
uint64_t const v950 = uint64_t(v949);
double * const v951 = &v1[v950];
double const v952 = *v951;
uint32_t const v953 = 9;
bool const v954 = v945 < v953;
if(v954) {
uint64_t const v955 = uint64_t(v942);
double * const v956 = &v1[v955];
double const v957 = *v956;
double v2559_store;
double * v958 = &v2559_store;*v958 = v25;
bool const v959 = v945 == v58;
if(v959) {
double const v960 = v952 + v957;
*v958 = v960;
}
 else {
bool const v961 = v945 == v851;
if(v961) {
double const v962 = v952 - v957;
*v958 = v962;
}
 else {
uint32_t const v963 = 2;
bool const v964 = v945 == v963;
if(v964) {
double const v965 = v952 * v957;
*v958 = v965;
}
 else {
uint32_t const v966 = 3;
bool const v967 = v945 == v966;
if(v967) {
bool const v968 = v957 != v25;
if(v968) {
double const v969 = v952 / v957;
*v958 = v969;
}
}
 else {
uint32_t const v970 = 4;
bool const v971 = v945 == v970;
if(v971) {
double const v972 = hypot(v952, v957);
*v958 = v972;
}
 else {
uint32_t const v973 = 5;
bool const v974 = v945 == v973;
if(v974) {
double const v975 = fabs(v952);
double const v976 = fabs(v957);
bool const v977 = v975 > v976;
if(v977) {
*v958 = v952;
}
}
 else {
uint32_t const v978 = 6;
bool const v979 = v945 == v978;
if(v979) {
double const v980 = fabs(v952);
double const v981 = fabs(v957);
double const v982 = max(v980, v981);
*v958 = v982;
}
 else {
uint32_t const v983 = 7;
bool const v984 = v945 == v983;
if(v984) {
double const v985 = fabs(v952);
double const v986 = sqrt(v985);*v958 = v986;
}
 else {
bool const v987 = v957 != v25;
if(v987) {
*v958 = v952;
}
}
}
}
}
}
}
}
}
uint64_t const v988 = 8;
uint64_t const v989 = v939 >> v988;
uint64_t const v990 = v989 & v948;
uint64_t const v991 = uint64_t(v990);
double * const v992 = &v1[v991];
double const v993 = *v958;
*v992 = v993;
}
 else {
bool const v994 = v945 == v953;
if(v994) {
double const v995 = reinterpret_cast<const double&>(v942);
double const v996 = v952 * v995;
uint64_t const v997 = 8;
uint64_t const v998 = v939 >> v997;
uint64_t const v999 = v998 & v948;
uint64_t const v1000 = uint64_t(v999);
double * const v1001 = &v1[v1000];
*v1001 = v996;
}
 else {
uint32_t const v1002 = 12;
bool const v1003 = v945 == v1002;
if(v1003) {
double const v1004 = sqrt(v952);double * const v1005 = &v2[v22];
double const v1006 = *v1005;
uint64_t const v1007 = uint64_t(v1006);
uint64_t const v1008 = 64;
uint64_t const v1009 = v1007 % v1008;
uint64_t const v1010 = v924 + v1009;
double * const v1011 = &v2[v1010];
*v1011 = v1004;
double const v1012 = 1;
double const v1013 = v1006 + v1012;
*v1005 = v1013;
uint32_t v2560_store;
uint32_t * v1014 = &v2560_store;*v1014 = v58;
double * const v1015 = &v2[v29];
double const v1016 = *v1015;
bool const v1017 = v1004 <= v1016;
if(v1017) {
*v1014 = v851;
}
 else {
double * const v1018 = &v2[v915];
double const v1019 = *v1018;
bool const v1020 = v1004 > v1019;
bool v2561_store;
bool * v1021 = &v2561_store;if(v1020) {
*v1021 = v819;
}
 else {
uint64_t const v1022 = reinterpret_cast<const uint64_t&>(v1004);
uint64_t const v1023 = 9223372036854775807;
uint64_t const v1024 = v1022 & v1023;
uint64_t const v1025 = 9218868437227405312;
bool const v1026 = v1024 > v1025;
*v1021 = v1026;
}
bool const v1027 = *v1021;
if(v1027) {
uint32_t const v1028 = 2;
*v1014 = v1028;
}
 else {
uint64_t const v1029 = 4;
double * const v1030 = &v2[v1029];
double const v1031 = *v1030;
bool const v1032 = v1013 >= v1031;
if(v1032) {
uint32_t const v1033 = 3;
*v1014 = v1033;
}
}
}
uint32_t const v1034 = *v1014;
*v931 = v1034;
}
 else {
uint64_t const v1035 = reinterpret_cast<const uint64_t&>(v952);
uint64_t const v1036 = 9223372036854775807;
uint64_t const v1037 = v1035 & v1036;
uint64_t const v1038 = 9218868437227405312;
bool const v1039 = v1037 >= v1038;
if(v1039) {
uint32_t const v1040 = 2;
*v931 = v1040;
}
 else {
uint32_t const v1041 = 10;
bool const v1042 = v945 == v1041;
bool const v1043 = v952 == v25;
bool const v1044 = v952 < v25;
bool const v1045 = v1042 ? v1043 : v1044;
if(v1045) {
uint32_t const v1046 = uint32_t(v942);
*v931 = v1046;
}
}
}
}
}
uint64_t const v1047 = *v923;
uint64_t const v1048 = v1047 + v29;
*v923 = v1048;
}
uint32_t const v1049 = *v931;
double const v1050 = double(v1049);
*v23 = v1050;
}
}
}
}
return;
}
