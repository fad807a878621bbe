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
extern "C" __global__ void __launch_bounds__(256) fmm_translate_f64(uint32_t const* const __restrict__ v0, uint64_t const* const __restrict__ v1, double const* const __restrict__ v2, double * const v3, uint64_t const* const __restrict__ v4, __grid_constant__ Program const program) {
uint64_t const* const v5 = program.words;
__shared__ __align__(16) char v6[8192];
uint64_t const v7 = 0;
array<double, 1024> * const v8 = reinterpret_cast<array<double, 1024> *>(&v6[0]);
uint32_t const v9 = blockIdx.x;
uint32_t const v10 = 8;
uint32_t const v11 = v9 * v10;
uint32_t const v12 = threadIdx.x;
uint32_t const v13 = 0;
uint32_t const v14 = 1;
uint32_t const v15 = 32;
uint32_t const v16 = v12 / v15;
uint32_t const v17 = v11 + v16;
uint64_t const v18 = 1;
uint64_t const* const v19 = &v5[v18];
uint64_t const v20 = *v19;
uint32_t const v21 = uint32_t(v20);
bool const v22 = v17 < v21;
if(v22) {
uint32_t const v23 = v12 % v15;
uint64_t v1531_store;
uint64_t * v24 = &v1531_store;*v24 = v7;
uint64_t const* const v25 = &v5[v7];
uint64_t const v26 = *v25;
uint64_t const v27 = uint64_t(v26);
uint64_t const v28 = v27 - v18;
uint64_t v1532_store;
uint64_t * v29 = &v1532_store;*v29 = v28;
while([&]{
uint64_t const v30 = *v24;
uint64_t const v31 = *v29;
bool const v32 = v30 < v31;
return v32;
}()) {
uint64_t const v33 = *v24;
uint64_t const v34 = *v29;
uint64_t const v35 = v33 + v34;
uint64_t const v36 = 2;
uint64_t const v37 = v35 / v36;
uint64_t const v38 = 4;
uint64_t const v39 = v37 * v38;
uint64_t const v40 = v39 + v18;
uint64_t const* const v41 = &v4[v40];
uint64_t const v42 = *v41;
uint32_t const v43 = uint32_t(v42);
bool const v44 = v43 > v17;
if(v44) {
*v29 = v37;
}
 else {
uint64_t const v45 = v37 + v18;
*v24 = v45;
}
}
uint64_t const v46 = *v24;
uint64_t const v47 = 4;
uint64_t const v48 = v46 * v47;
uint64_t const v49 = 3;
uint64_t const v50 = v48 + v49;
uint64_t const* const v51 = &v4[v50];
uint64_t const v52 = *v51;
uint64_t const v53 = uint64_t(v52);
uint64_t const v54 = v53 / v47;
uint64_t const v55 = uint64_t(v17);
uint64_t v1534_store;
uint64_t * v56 = &v1534_store;*v56 = v55;
bool const v57 = v48 > v7;
if(v57) {
uint64_t const v58 = v48 - v47;
uint64_t const v59 = v58 + v18;
uint64_t const* const v60 = &v4[v59];
uint64_t const v61 = *v60;
uint64_t const v62 = uint64_t(v61);
uint64_t const v63 = *v56;
uint64_t const v64 = v63 - v62;
*v56 = v64;
}
uint64_t const v65 = 2;
uint64_t const v66 = v54 + v65;
uint32_t const* const v67 = &v0[v66];
uint32_t const v68 = *v67;
uint64_t const v69 = uint64_t(v68);
uint64_t const v70 = v54 + v69;
uint64_t const v71 = *v56;
uint64_t const v72 = v71 * v47;
uint64_t const v73 = v70 + v72;
uint32_t const* const v74 = &v0[v73];
uint32_t const v75 = *v74;
uint64_t const v76 = v48 + v65;
uint64_t const* const v77 = &v4[v76];
uint64_t const v78 = *v77;
uint64_t const v79 = uint64_t(v78);
uint64_t const v80 = uint64_t(v75);
uint64_t const v81 = v79 + v80;
uint64_t const* const v82 = &v4[v81];
uint64_t const v83 = *v82;
uint64_t const v84 = uint64_t(v83);
uint64_t const v85 = 8;
uint64_t const v86 = v84 / v85;
uint64_t const v87 = v73 + v18;
uint32_t const* const v88 = &v0[v87];
uint32_t const v89 = *v88;
uint64_t const v90 = uint64_t(v89);
uint64_t const v91 = v86 + v90;
uint64_t const v92 = v54 + v47;
uint32_t const* const v93 = &v0[v92];
uint32_t const v94 = *v93;
uint64_t const v95 = uint64_t(v94);
uint64_t const v96 = v79 + v95;
uint64_t const* const v97 = &v4[v96];
uint64_t const v98 = *v97;
uint64_t const v99 = uint64_t(v98);
uint64_t const v100 = v99 / v85;
uint64_t const v101 = v73 + v65;
uint32_t const* const v102 = &v0[v101];
uint32_t const v103 = *v102;
uint64_t const v104 = v101 + v18;
uint32_t const* const v105 = &v0[v104];
uint32_t const v106 = *v105;
for(uint32_t v107 = v103; v107 < v106; v107 += v14) {
uint64_t const v108 = v54 + v49;
uint32_t const* const v109 = &v0[v108];
uint32_t const v110 = *v109;
uint64_t const v111 = uint64_t(v110);
uint64_t const v112 = v54 + v111;
uint64_t const v113 = uint64_t(v107);
uint64_t const v114 = 5;
uint64_t const v115 = v113 * v114;
uint64_t const v116 = v112 + v115;
uint32_t const* const v117 = &v0[v116];
uint32_t const v118 = *v117;
uint64_t const v119 = uint64_t(v118);
uint64_t const v120 = 12;
uint64_t const v121 = v119 * v120;
uint64_t const v122 = v100 + v121;
uint64_t const* const v123 = &v1[v122];
uint64_t const v124 = *v123;
uint64_t const v125 = uint64_t(v124);
uint64_t const v126 = v100 + v125;
uint64_t const v127 = v122 + v18;
uint64_t const* const v128 = &v1[v127];
uint64_t const v129 = *v128;
uint32_t const v130 = uint32_t(v129);
uint64_t const v131 = v122 + v65;
uint64_t const* const v132 = &v1[v131];
uint64_t const v133 = *v132;
uint32_t const v134 = uint32_t(v133);
uint64_t const v135 = v122 + v49;
uint64_t const* const v136 = &v1[v135];
uint64_t const v137 = *v136;
uint32_t const v138 = uint32_t(v137);
uint64_t const v139 = v122 + v47;
uint64_t const* const v140 = &v1[v139];
uint64_t const v141 = *v140;
uint64_t const v142 = uint64_t(v141);
uint64_t const v143 = v100 + v142;
uint64_t const v144 = v139 + v65;
uint64_t const* const v145 = &v1[v144];
uint64_t const v146 = *v145;
uint32_t const v147 = uint32_t(v146);
uint64_t const v148 = v139 + v49;
uint64_t const* const v149 = &v1[v148];
uint64_t const v150 = *v149;
uint32_t const v151 = uint32_t(v150);
uint64_t const v152 = 9;
uint64_t const v153 = v122 + v152;
uint64_t const* const v154 = &v1[v153];
uint64_t const v155 = *v154;
uint64_t const v156 = uint64_t(v155);
uint64_t const v157 = v100 + v156;
uint64_t const v158 = v153 + v18;
uint64_t const* const v159 = &v1[v158];
uint64_t const v160 = *v159;
uint64_t const v161 = uint64_t(v160);
uint64_t const v162 = v100 + v161;
uint64_t const v163 = 11;
uint64_t const v164 = v122 + v163;
uint64_t const* const v165 = &v1[v164];
uint64_t const v166 = *v165;
double const v167 = reinterpret_cast<const double&>(v166);
array<uint32_t, 4> v1536_store = {};
array<uint32_t, 4> * v168 = &v1536_store;array<uint64_t, 4> v1537_store = {};
array<uint64_t, 4> * v169 = &v1537_store;uint64_t const v170 = v116 + v18;
uint32_t const* const v171 = &v0[v170];
uint32_t const v172 = *v171;
uint32_t * const v173 = &(*v168)[v7];
*v173 = v172;
uint32_t const v174 = 4294967295;
bool const v175 = v172 == v174;
uint32_t const v176 = 12;
uint32_t const v177 = v172 >> v176;
uint32_t const v178 = v175 ? v13 : v177;
uint32_t const v179 = 4095;
uint32_t const v180 = v172 & v179;
uint32_t const v181 = 3;
uint32_t const v182 = v180 >> v181;
uint64_t const v183 = *v77;
uint64_t const v184 = uint64_t(v183);
uint64_t const v185 = uint64_t(v178);
uint64_t const v186 = v184 + v185;
uint64_t const* const v187 = &v4[v186];
uint64_t const v188 = *v187;
uint64_t const v189 = uint64_t(v188);
uint64_t const v190 = v189 / v85;
uint64_t const v191 = uint64_t(v182);
uint64_t const v192 = v122 + v85;
uint64_t const* const v193 = &v1[v192];
uint64_t const v194 = *v193;
uint64_t const v195 = uint64_t(v194);
uint64_t const v196 = v191 * v195;
uint64_t const v197 = v190 + v196;
uint64_t * const v198 = &(*v169)[v7];
*v198 = v197;
uint64_t const v199 = v170 + v18;
uint32_t const* const v200 = &v0[v199];
uint32_t const v201 = *v200;
uint32_t * const v202 = &(*v168)[v18];
*v202 = v201;
bool const v203 = v201 == v174;
uint32_t const v204 = v201 >> v176;
uint32_t const v205 = v203 ? v13 : v204;
uint32_t const v206 = v201 & v179;
uint32_t const v207 = v206 >> v181;
uint64_t const v208 = uint64_t(v205);
uint64_t const v209 = v184 + v208;
uint64_t const* const v210 = &v4[v209];
uint64_t const v211 = *v210;
uint64_t const v212 = uint64_t(v211);
uint64_t const v213 = v212 / v85;
uint64_t const v214 = uint64_t(v207);
uint64_t const v215 = v214 * v195;
uint64_t const v216 = v213 + v215;
uint64_t * const v217 = &(*v169)[v18];
*v217 = v216;
uint64_t const v218 = v170 + v65;
uint32_t const* const v219 = &v0[v218];
uint32_t const v220 = *v219;
uint32_t * const v221 = &(*v168)[v65];
*v221 = v220;
bool const v222 = v220 == v174;
uint32_t const v223 = v220 >> v176;
uint32_t const v224 = v222 ? v13 : v223;
uint32_t const v225 = v220 & v179;
uint32_t const v226 = v225 >> v181;
uint64_t const v227 = uint64_t(v224);
uint64_t const v228 = v184 + v227;
uint64_t const* const v229 = &v4[v228];
uint64_t const v230 = *v229;
uint64_t const v231 = uint64_t(v230);
uint64_t const v232 = v231 / v85;
uint64_t const v233 = uint64_t(v226);
uint64_t const v234 = v233 * v195;
uint64_t const v235 = v232 + v234;
uint64_t * const v236 = &(*v169)[v65];
*v236 = v235;
uint64_t const v237 = v170 + v49;
uint32_t const* const v238 = &v0[v237];
uint32_t const v239 = *v238;
uint32_t * const v240 = &(*v168)[v49];
*v240 = v239;
bool const v241 = v239 == v174;
uint32_t const v242 = v239 >> v176;
uint32_t const v243 = v241 ? v13 : v242;
uint32_t const v244 = v239 & v179;
uint32_t const v245 = v244 >> v181;
uint64_t const v246 = uint64_t(v243);
uint64_t const v247 = v184 + v246;
uint64_t const* const v248 = &v4[v247];
uint64_t const v249 = *v248;
uint64_t const v250 = uint64_t(v249);
uint64_t const v251 = v250 / v85;
uint64_t const v252 = uint64_t(v245);
uint64_t const v253 = v252 * v195;
uint64_t const v254 = v251 + v253;
uint64_t * const v255 = &(*v169)[v49];
*v255 = v254;
for(uint32_t v256 = v13; v256 < v134; v256 += v15) {
uint32_t const v257 = v134 - v14;
uint32_t const v258 = v257 - v256;
uint32_t const v259 = v258 / v15;
uint32_t const v260 = v259 * v15;
array<double, 4> v1539_store = {};
array<double, 4> * v261 = &v1539_store;double * const v262 = &(*v261)[v7];
double const v263 = 0;
*v262 = v263;
double * const v264 = &(*v261)[v18];
*v264 = v263;
double * const v265 = &(*v261)[v65];
*v265 = v263;
double * const v266 = &(*v261)[v49];
*v266 = v263;
for(uint32_t v267 = v13; v267 < v130; v267 += v15) {
uint32_t const v268 = v130 - v14;
uint32_t const v269 = v268 - v267;
uint32_t const v270 = v269 / v15;
uint32_t const v271 = v270 * v15;
uint32_t const v272 = v271 + v23;
double v1541_store;
double * v273 = &v1541_store;*v273 = v263;
bool const v274 = v272 < v130;
bool v1542_store;
bool * v275 = &v1542_store;if(v274) {
uint32_t const v276 = *v173;
bool const v277 = v276 != v174;
*v275 = v277;
}
 else {
bool const v278 = false;
*v275 = v278;
}
bool const v279 = *v275;
if(v279) {
uint64_t const v280 = *v198;
uint64_t const v281 = uint64_t(v272);
uint64_t const v282 = v280 + v281;
double const* const v283 = &v2[v282];
double const v284 = *v283;
uint32_t const v285 = *v173;
double const v286 = 1;
double v1543_store;
double * v287 = &v1543_store;*v287 = v286;
uint32_t const v288 = 7;
uint32_t const v289 = v285 & v288;
bool const v290 = v289 != v13;
bool const v291 = v285 != v174;
bool const v292 = v290 && v291;
if(v292) {
uint32_t const v293 = v10 * v272;
uint32_t const v294 = v293 + v289;
uint64_t const v295 = uint64_t(v294);
uint64_t const v296 = v157 + v295;
double const* const v297 = &v2[v296];
double const v298 = *v297;
*v287 = v298;
}
double const v299 = *v287;
double const v300 = v284 * v299;
*v273 = v300;
}
uint64_t const v301 = uint64_t(v12);
uint64_t const v302 = v301 * v47;
double * const v303 = &(*v8)[v302];
double const v304 = *v273;
*v303 = v304;
double v1544_store;
double * v305 = &v1544_store;*v305 = v263;
bool v1545_store;
bool * v306 = &v1545_store;if(v274) {
uint32_t const v307 = *v202;
bool const v308 = v307 != v174;
*v306 = v308;
}
 else {
bool const v309 = false;
*v306 = v309;
}
bool const v310 = *v306;
if(v310) {
uint64_t const v311 = *v217;
uint64_t const v312 = uint64_t(v272);
uint64_t const v313 = v311 + v312;
double const* const v314 = &v2[v313];
double const v315 = *v314;
uint32_t const v316 = *v202;
double const v317 = 1;
double v1546_store;
double * v318 = &v1546_store;*v318 = v317;
uint32_t const v319 = 7;
uint32_t const v320 = v316 & v319;
bool const v321 = v320 != v13;
bool const v322 = v316 != v174;
bool const v323 = v321 && v322;
if(v323) {
uint32_t const v324 = v10 * v272;
uint32_t const v325 = v324 + v320;
uint64_t const v326 = uint64_t(v325);
uint64_t const v327 = v157 + v326;
double const* const v328 = &v2[v327];
double const v329 = *v328;
*v318 = v329;
}
double const v330 = *v318;
double const v331 = v315 * v330;
*v305 = v331;
}
uint64_t const v332 = v302 + v18;
double * const v333 = &(*v8)[v332];
double const v334 = *v305;
*v333 = v334;
double v1547_store;
double * v335 = &v1547_store;*v335 = v263;
bool v1548_store;
bool * v336 = &v1548_store;if(v274) {
uint32_t const v337 = *v221;
bool const v338 = v337 != v174;
*v336 = v338;
}
 else {
bool const v339 = false;
*v336 = v339;
}
bool const v340 = *v336;
if(v340) {
uint64_t const v341 = *v236;
uint64_t const v342 = uint64_t(v272);
uint64_t const v343 = v341 + v342;
double const* const v344 = &v2[v343];
double const v345 = *v344;
uint32_t const v346 = *v221;
double const v347 = 1;
double v1549_store;
double * v348 = &v1549_store;*v348 = v347;
uint32_t const v349 = 7;
uint32_t const v350 = v346 & v349;
bool const v351 = v350 != v13;
bool const v352 = v346 != v174;
bool const v353 = v351 && v352;
if(v353) {
uint32_t const v354 = v10 * v272;
uint32_t const v355 = v354 + v350;
uint64_t const v356 = uint64_t(v355);
uint64_t const v357 = v157 + v356;
double const* const v358 = &v2[v357];
double const v359 = *v358;
*v348 = v359;
}
double const v360 = *v348;
double const v361 = v345 * v360;
*v335 = v361;
}
uint64_t const v362 = v302 + v65;
double * const v363 = &(*v8)[v362];
double const v364 = *v335;
*v363 = v364;
double v1550_store;
double * v365 = &v1550_store;*v365 = v263;
bool v1551_store;
bool * v366 = &v1551_store;if(v274) {
uint32_t const v367 = *v240;
bool const v368 = v367 != v174;
*v366 = v368;
}
 else {
bool const v369 = false;
*v366 = v369;
}
bool const v370 = *v366;
if(v370) {
uint64_t const v371 = *v255;
uint64_t const v372 = uint64_t(v272);
uint64_t const v373 = v371 + v372;
double const* const v374 = &v2[v373];
double const v375 = *v374;
uint32_t const v376 = *v240;
double const v377 = 1;
double v1552_store;
double * v378 = &v1552_store;*v378 = v377;
uint32_t const v379 = 7;
uint32_t const v380 = v376 & v379;
bool const v381 = v380 != v13;
bool const v382 = v376 != v174;
bool const v383 = v381 && v382;
if(v383) {
uint32_t const v384 = v10 * v272;
uint32_t const v385 = v384 + v380;
uint64_t const v386 = uint64_t(v385);
uint64_t const v387 = v157 + v386;
double const* const v388 = &v2[v387];
double const v389 = *v388;
*v378 = v389;
}
double const v390 = *v378;
double const v391 = v375 * v390;
*v365 = v391;
}
uint64_t const v392 = v302 + v49;
double * const v393 = &(*v8)[v392];
double const v394 = *v365;
*v393 = v394;
__syncwarp();
uint32_t const v395 = v260 + v23;
bool const v396 = v395 < v134;
if(v396) {
uint32_t const v397 = v271 * v138;
uint32_t const v398 = v397 + v260;
uint32_t const v399 = v398 + v23;
uint64_t const v400 = uint64_t(v399);
uint64_t const v401 = v126 + v400;
uint32_t const v402 = v130 - v271;
uint32_t const v403 = min(v402, v15);
for(uint32_t v404 = v13; v404 < v403; v404 += v14) {
uint32_t const v405 = v403 - v14;
uint32_t const v406 = v405 - v404;
uint32_t const v407 = v406 * v138;
uint64_t const v408 = uint64_t(v407);
uint64_t const v409 = v401 + v408;
double const* const v410 = &v2[v409];
double const v411 = *v410;
uint32_t const v412 = v16 * v15;
uint32_t const v413 = v412 + v406;
uint64_t const v414 = uint64_t(v413);
uint64_t const v415 = v414 * v47;
double * const v416 = &(*v8)[v415];
double const v417 = *v416;
double const v418 = *v262;
double const v419 = fma(v417, v411, v418);
*v262 = v419;
uint64_t const v420 = v415 + v18;
double * const v421 = &(*v8)[v420];
double const v422 = *v421;
double const v423 = *v264;
double const v424 = fma(v422, v411, v423);
*v264 = v424;
uint64_t const v425 = v415 + v65;
double * const v426 = &(*v8)[v425];
double const v427 = *v426;
double const v428 = *v265;
double const v429 = fma(v427, v411, v428);
*v265 = v429;
uint64_t const v430 = v415 + v49;
double * const v431 = &(*v8)[v430];
double const v432 = *v431;
double const v433 = *v266;
double const v434 = fma(v432, v411, v433);
*v266 = v434;
}
}
__syncwarp();
}
bool const v435 = v147 == v13;
if(v435) {
uint32_t const v436 = v260 + v23;
bool const v437 = v436 < v134;
if(v437) {
double const v438 = *v262;
uint32_t const v439 = *v173;
double const v440 = 1;
double v1555_store;
double * v441 = &v1555_store;*v441 = v440;
uint32_t const v442 = 7;
uint32_t const v443 = v439 & v442;
bool const v444 = v443 != v13;
bool const v445 = v439 != v174;
bool const v446 = v444 && v445;
if(v446) {
uint32_t const v447 = v10 * v436;
uint32_t const v448 = v447 + v443;
uint64_t const v449 = uint64_t(v448);
uint64_t const v450 = v162 + v449;
double const* const v451 = &v2[v450];
double const v452 = *v451;
*v441 = v452;
}
double const v453 = *v441;
double const v454 = fma(v438, v453, v263);
double const v455 = *v264;
uint32_t const v456 = *v202;
double v1556_store;
double * v457 = &v1556_store;*v457 = v440;
uint32_t const v458 = v456 & v442;
bool const v459 = v458 != v13;
bool const v460 = v456 != v174;
bool const v461 = v459 && v460;
if(v461) {
uint32_t const v462 = v10 * v436;
uint32_t const v463 = v462 + v458;
uint64_t const v464 = uint64_t(v463);
uint64_t const v465 = v162 + v464;
double const* const v466 = &v2[v465];
double const v467 = *v466;
*v457 = v467;
}
double const v468 = *v457;
double const v469 = fma(v455, v468, v454);
double const v470 = *v265;
uint32_t const v471 = *v221;
double v1557_store;
double * v472 = &v1557_store;*v472 = v440;
uint32_t const v473 = v471 & v442;
bool const v474 = v473 != v13;
bool const v475 = v471 != v174;
bool const v476 = v474 && v475;
if(v476) {
uint32_t const v477 = v10 * v436;
uint32_t const v478 = v477 + v473;
uint64_t const v479 = uint64_t(v478);
uint64_t const v480 = v162 + v479;
double const* const v481 = &v2[v480];
double const v482 = *v481;
*v472 = v482;
}
double const v483 = *v472;
double const v484 = fma(v470, v483, v469);
double const v485 = *v266;
uint32_t const v486 = *v240;
double v1558_store;
double * v487 = &v1558_store;*v487 = v440;
uint32_t const v488 = v486 & v442;
bool const v489 = v488 != v13;
bool const v490 = v486 != v174;
bool const v491 = v489 && v490;
if(v491) {
uint32_t const v492 = v10 * v436;
uint32_t const v493 = v492 + v488;
uint64_t const v494 = uint64_t(v493);
uint64_t const v495 = v162 + v494;
double const* const v496 = &v2[v495];
double const v497 = *v496;
*v487 = v497;
}
double const v498 = *v487;
double const v499 = fma(v485, v498, v484);
uint64_t const v500 = uint64_t(v436);
uint64_t const v501 = v91 + v500;
double * const v502 = &v3[v501];
double const v503 = *v502;
double const v504 = fma(v167, v499, v503);
*v502 = v504;
}
}
 else {
double const v505 = *v262;
uint64_t const v506 = uint64_t(v12);
uint64_t const v507 = v506 * v47;
double * const v508 = &(*v8)[v507];
*v508 = v505;
double const v509 = *v264;
uint64_t const v510 = v507 + v18;
double * const v511 = &(*v8)[v510];
*v511 = v509;
double const v512 = *v265;
uint64_t const v513 = v507 + v65;
double * const v514 = &(*v8)[v513];
*v514 = v512;
double const v515 = *v266;
uint64_t const v516 = v507 + v49;
double * const v517 = &(*v8)[v516];
*v517 = v515;
__syncwarp();
for(uint32_t v518 = v23; v518 < v147; v518 += v15) {
array<double, 4> v1560_store = {};
array<double, 4> * v519 = &v1560_store;double * const v520 = &(*v519)[v7];
*v520 = v263;
double * const v521 = &(*v519)[v18];
*v521 = v263;
double * const v522 = &(*v519)[v65];
*v522 = v263;
double * const v523 = &(*v519)[v49];
*v523 = v263;
uint32_t const v524 = v260 * v151;
uint32_t const v525 = v524 + v518;
uint64_t const v526 = uint64_t(v525);
uint64_t const v527 = v143 + v526;
uint32_t const v528 = v134 - v260;
uint32_t const v529 = min(v528, v15);
for(uint32_t v530 = v13; v530 < v529; v530 += v14) {
uint32_t const v531 = v529 - v14;
uint32_t const v532 = v531 - v530;
uint32_t const v533 = v532 * v151;
uint64_t const v534 = uint64_t(v533);
uint64_t const v535 = v527 + v534;
double const* const v536 = &v2[v535];
double const v537 = *v536;
uint32_t const v538 = v16 * v15;
uint32_t const v539 = v538 + v532;
uint64_t const v540 = uint64_t(v539);
uint64_t const v541 = v540 * v47;
double * const v542 = &(*v8)[v541];
double const v543 = *v542;
double const v544 = *v520;
double const v545 = fma(v543, v537, v544);
*v520 = v545;
uint64_t const v546 = v541 + v18;
double * const v547 = &(*v8)[v546];
double const v548 = *v547;
double const v549 = *v521;
double const v550 = fma(v548, v537, v549);
*v521 = v550;
uint64_t const v551 = v541 + v65;
double * const v552 = &(*v8)[v551];
double const v553 = *v552;
double const v554 = *v522;
double const v555 = fma(v553, v537, v554);
*v522 = v555;
uint64_t const v556 = v541 + v49;
double * const v557 = &(*v8)[v556];
double const v558 = *v557;
double const v559 = *v523;
double const v560 = fma(v558, v537, v559);
*v523 = v560;
}
double const v561 = *v520;
uint32_t const v562 = *v173;
double const v563 = 1;
double v1563_store;
double * v564 = &v1563_store;*v564 = v563;
uint32_t const v565 = 7;
uint32_t const v566 = v562 & v565;
bool const v567 = v566 != v13;
bool const v568 = v562 != v174;
bool const v569 = v567 && v568;
if(v569) {
uint32_t const v570 = v10 * v518;
uint32_t const v571 = v570 + v566;
uint64_t const v572 = uint64_t(v571);
uint64_t const v573 = v162 + v572;
double const* const v574 = &v2[v573];
double const v575 = *v574;
*v564 = v575;
}
double const v576 = *v564;
double const v577 = fma(v561, v576, v263);
double const v578 = *v521;
uint32_t const v579 = *v202;
double v1564_store;
double * v580 = &v1564_store;*v580 = v563;
uint32_t const v581 = v579 & v565;
bool const v582 = v581 != v13;
bool const v583 = v579 != v174;
bool const v584 = v582 && v583;
if(v584) {
uint32_t const v585 = v10 * v518;
uint32_t const v586 = v585 + v581;
uint64_t const v587 = uint64_t(v586);
uint64_t const v588 = v162 + v587;
double const* const v589 = &v2[v588];
double const v590 = *v589;
*v580 = v590;
}
double const v591 = *v580;
double const v592 = fma(v578, v591, v577);
double const v593 = *v522;
uint32_t const v594 = *v221;
double v1565_store;
double * v595 = &v1565_store;*v595 = v563;
uint32_t const v596 = v594 & v565;
bool const v597 = v596 != v13;
bool const v598 = v594 != v174;
bool const v599 = v597 && v598;
if(v599) {
uint32_t const v600 = v10 * v518;
uint32_t const v601 = v600 + v596;
uint64_t const v602 = uint64_t(v601);
uint64_t const v603 = v162 + v602;
double const* const v604 = &v2[v603];
double const v605 = *v604;
*v595 = v605;
}
double const v606 = *v595;
double const v607 = fma(v593, v606, v592);
double const v608 = *v523;
uint32_t const v609 = *v240;
double v1566_store;
double * v610 = &v1566_store;*v610 = v563;
uint32_t const v611 = v609 & v565;
bool const v612 = v611 != v13;
bool const v613 = v609 != v174;
bool const v614 = v612 && v613;
if(v614) {
uint32_t const v615 = v10 * v518;
uint32_t const v616 = v615 + v611;
uint64_t const v617 = uint64_t(v616);
uint64_t const v618 = v162 + v617;
double const* const v619 = &v2[v618];
double const v620 = *v619;
*v610 = v620;
}
double const v621 = *v610;
double const v622 = fma(v608, v621, v607);
uint64_t const v623 = uint64_t(v518);
uint64_t const v624 = v91 + v623;
double * const v625 = &v3[v624];
double const v626 = *v625;
double const v627 = fma(v167, v622, v626);
*v625 = v627;
}
__syncwarp();
}
}
}
}
return;
}
