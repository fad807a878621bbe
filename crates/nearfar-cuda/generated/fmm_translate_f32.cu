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
extern "C" __global__ void __launch_bounds__(256) fmm_translate_f32(uint32_t const* const __restrict__ v0, uint64_t const* const __restrict__ v1, float const* const __restrict__ v2, float * const v3, uint64_t const* const __restrict__ v4, __grid_constant__ Program const program) {
uint64_t const* const v5 = program.words;
__shared__ __align__(16) char v6[4096];
uint64_t const v7 = 0;
array<float, 1024> * const v8 = reinterpret_cast<array<float, 1024> *>(&v6[0]);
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
uint64_t v1532_store;
uint64_t * v24 = &v1532_store;*v24 = v7;
uint64_t const* const v25 = &v5[v7];
uint64_t const v26 = *v25;
uint64_t const v27 = uint64_t(v26);
uint64_t const v28 = v27 - v18;
uint64_t v1533_store;
uint64_t * v29 = &v1533_store;*v29 = v28;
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
uint64_t v1535_store;
uint64_t * v56 = &v1535_store;*v56 = v55;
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
uint64_t const v85 = v84 / v47;
uint64_t const v86 = v73 + v18;
uint32_t const* const v87 = &v0[v86];
uint32_t const v88 = *v87;
uint64_t const v89 = uint64_t(v88);
uint64_t const v90 = v85 + v89;
uint64_t const v91 = v54 + v47;
uint32_t const* const v92 = &v0[v91];
uint32_t const v93 = *v92;
uint64_t const v94 = uint64_t(v93);
uint64_t const v95 = v79 + v94;
uint64_t const* const v96 = &v4[v95];
uint64_t const v97 = *v96;
uint64_t const v98 = uint64_t(v97);
uint64_t const v99 = 8;
uint64_t const v100 = v98 / v99;
uint64_t const v101 = v100 * v65;
uint64_t const v102 = v73 + v65;
uint32_t const* const v103 = &v0[v102];
uint32_t const v104 = *v103;
uint64_t const v105 = v102 + v18;
uint32_t const* const v106 = &v0[v105];
uint32_t const v107 = *v106;
for(uint32_t v108 = v104; v108 < v107; v108 += v14) {
uint64_t const v109 = v54 + v49;
uint32_t const* const v110 = &v0[v109];
uint32_t const v111 = *v110;
uint64_t const v112 = uint64_t(v111);
uint64_t const v113 = v54 + v112;
uint64_t const v114 = uint64_t(v108);
uint64_t const v115 = 5;
uint64_t const v116 = v114 * v115;
uint64_t const v117 = v113 + v116;
uint32_t const* const v118 = &v0[v117];
uint32_t const v119 = *v118;
uint64_t const v120 = uint64_t(v119);
uint64_t const v121 = 12;
uint64_t const v122 = v120 * v121;
uint64_t const v123 = v100 + v122;
uint64_t const* const v124 = &v1[v123];
uint64_t const v125 = *v124;
uint64_t const v126 = uint64_t(v125);
uint64_t const v127 = v101 + v126;
uint64_t const v128 = v123 + v18;
uint64_t const* const v129 = &v1[v128];
uint64_t const v130 = *v129;
uint32_t const v131 = uint32_t(v130);
uint64_t const v132 = v123 + v65;
uint64_t const* const v133 = &v1[v132];
uint64_t const v134 = *v133;
uint32_t const v135 = uint32_t(v134);
uint64_t const v136 = v123 + v49;
uint64_t const* const v137 = &v1[v136];
uint64_t const v138 = *v137;
uint32_t const v139 = uint32_t(v138);
uint64_t const v140 = v123 + v47;
uint64_t const* const v141 = &v1[v140];
uint64_t const v142 = *v141;
uint64_t const v143 = uint64_t(v142);
uint64_t const v144 = v101 + v143;
uint64_t const v145 = v140 + v65;
uint64_t const* const v146 = &v1[v145];
uint64_t const v147 = *v146;
uint32_t const v148 = uint32_t(v147);
uint64_t const v149 = v140 + v49;
uint64_t const* const v150 = &v1[v149];
uint64_t const v151 = *v150;
uint32_t const v152 = uint32_t(v151);
uint64_t const v153 = 9;
uint64_t const v154 = v123 + v153;
uint64_t const* const v155 = &v1[v154];
uint64_t const v156 = *v155;
uint64_t const v157 = uint64_t(v156);
uint64_t const v158 = v101 + v157;
uint64_t const v159 = v154 + v18;
uint64_t const* const v160 = &v1[v159];
uint64_t const v161 = *v160;
uint64_t const v162 = uint64_t(v161);
uint64_t const v163 = v101 + v162;
uint64_t const v164 = 11;
uint64_t const v165 = v123 + v164;
uint64_t const* const v166 = &v1[v165];
uint64_t const v167 = *v166;
double const v168 = reinterpret_cast<const double&>(v167);
float const v169 = float(v168);
array<uint32_t, 4> v1537_store = {};
array<uint32_t, 4> * v170 = &v1537_store;array<uint64_t, 4> v1538_store = {};
array<uint64_t, 4> * v171 = &v1538_store;uint64_t const v172 = v117 + v18;
uint32_t const* const v173 = &v0[v172];
uint32_t const v174 = *v173;
uint32_t * const v175 = &(*v170)[v7];
*v175 = v174;
uint32_t const v176 = 4294967295;
bool const v177 = v174 == v176;
uint32_t const v178 = 12;
uint32_t const v179 = v174 >> v178;
uint32_t const v180 = v177 ? v13 : v179;
uint32_t const v181 = 4095;
uint32_t const v182 = v174 & v181;
uint32_t const v183 = 3;
uint32_t const v184 = v182 >> v183;
uint64_t const v185 = *v77;
uint64_t const v186 = uint64_t(v185);
uint64_t const v187 = uint64_t(v180);
uint64_t const v188 = v186 + v187;
uint64_t const* const v189 = &v4[v188];
uint64_t const v190 = *v189;
uint64_t const v191 = uint64_t(v190);
uint64_t const v192 = v191 / v47;
uint64_t const v193 = uint64_t(v184);
uint64_t const v194 = v123 + v99;
uint64_t const* const v195 = &v1[v194];
uint64_t const v196 = *v195;
uint64_t const v197 = uint64_t(v196);
uint64_t const v198 = v193 * v197;
uint64_t const v199 = v192 + v198;
uint64_t * const v200 = &(*v171)[v7];
*v200 = v199;
uint64_t const v201 = v172 + v18;
uint32_t const* const v202 = &v0[v201];
uint32_t const v203 = *v202;
uint32_t * const v204 = &(*v170)[v18];
*v204 = v203;
bool const v205 = v203 == v176;
uint32_t const v206 = v203 >> v178;
uint32_t const v207 = v205 ? v13 : v206;
uint32_t const v208 = v203 & v181;
uint32_t const v209 = v208 >> v183;
uint64_t const v210 = uint64_t(v207);
uint64_t const v211 = v186 + v210;
uint64_t const* const v212 = &v4[v211];
uint64_t const v213 = *v212;
uint64_t const v214 = uint64_t(v213);
uint64_t const v215 = v214 / v47;
uint64_t const v216 = uint64_t(v209);
uint64_t const v217 = v216 * v197;
uint64_t const v218 = v215 + v217;
uint64_t * const v219 = &(*v171)[v18];
*v219 = v218;
uint64_t const v220 = v172 + v65;
uint32_t const* const v221 = &v0[v220];
uint32_t const v222 = *v221;
uint32_t * const v223 = &(*v170)[v65];
*v223 = v222;
bool const v224 = v222 == v176;
uint32_t const v225 = v222 >> v178;
uint32_t const v226 = v224 ? v13 : v225;
uint32_t const v227 = v222 & v181;
uint32_t const v228 = v227 >> v183;
uint64_t const v229 = uint64_t(v226);
uint64_t const v230 = v186 + v229;
uint64_t const* const v231 = &v4[v230];
uint64_t const v232 = *v231;
uint64_t const v233 = uint64_t(v232);
uint64_t const v234 = v233 / v47;
uint64_t const v235 = uint64_t(v228);
uint64_t const v236 = v235 * v197;
uint64_t const v237 = v234 + v236;
uint64_t * const v238 = &(*v171)[v65];
*v238 = v237;
uint64_t const v239 = v172 + v49;
uint32_t const* const v240 = &v0[v239];
uint32_t const v241 = *v240;
uint32_t * const v242 = &(*v170)[v49];
*v242 = v241;
bool const v243 = v241 == v176;
uint32_t const v244 = v241 >> v178;
uint32_t const v245 = v243 ? v13 : v244;
uint32_t const v246 = v241 & v181;
uint32_t const v247 = v246 >> v183;
uint64_t const v248 = uint64_t(v245);
uint64_t const v249 = v186 + v248;
uint64_t const* const v250 = &v4[v249];
uint64_t const v251 = *v250;
uint64_t const v252 = uint64_t(v251);
uint64_t const v253 = v252 / v47;
uint64_t const v254 = uint64_t(v247);
uint64_t const v255 = v254 * v197;
uint64_t const v256 = v253 + v255;
uint64_t * const v257 = &(*v171)[v49];
*v257 = v256;
for(uint32_t v258 = v13; v258 < v135; v258 += v15) {
uint32_t const v259 = v135 - v14;
uint32_t const v260 = v259 - v258;
uint32_t const v261 = v260 / v15;
uint32_t const v262 = v261 * v15;
array<float, 4> v1540_store = {};
array<float, 4> * v263 = &v1540_store;float * const v264 = &(*v263)[v7];
float const v265 = 0;
*v264 = v265;
float * const v266 = &(*v263)[v18];
*v266 = v265;
float * const v267 = &(*v263)[v65];
*v267 = v265;
float * const v268 = &(*v263)[v49];
*v268 = v265;
for(uint32_t v269 = v13; v269 < v131; v269 += v15) {
uint32_t const v270 = v131 - v14;
uint32_t const v271 = v270 - v269;
uint32_t const v272 = v271 / v15;
uint32_t const v273 = v272 * v15;
uint32_t const v274 = v273 + v23;
float v1542_store;
float * v275 = &v1542_store;*v275 = v265;
bool const v276 = v274 < v131;
bool v1543_store;
bool * v277 = &v1543_store;if(v276) {
uint32_t const v278 = *v175;
bool const v279 = v278 != v176;
*v277 = v279;
}
 else {
bool const v280 = false;
*v277 = v280;
}
bool const v281 = *v277;
if(v281) {
uint64_t const v282 = *v200;
uint64_t const v283 = uint64_t(v274);
uint64_t const v284 = v282 + v283;
float const* const v285 = &v2[v284];
float const v286 = *v285;
uint32_t const v287 = *v175;
float const v288 = 1;
float v1544_store;
float * v289 = &v1544_store;*v289 = v288;
uint32_t const v290 = 7;
uint32_t const v291 = v287 & v290;
bool const v292 = v291 != v13;
bool const v293 = v287 != v176;
bool const v294 = v292 && v293;
if(v294) {
uint32_t const v295 = v10 * v274;
uint32_t const v296 = v295 + v291;
uint64_t const v297 = uint64_t(v296);
uint64_t const v298 = v158 + v297;
float const* const v299 = &v2[v298];
float const v300 = *v299;
*v289 = v300;
}
float const v301 = *v289;
float const v302 = v286 * v301;
*v275 = v302;
}
uint64_t const v303 = uint64_t(v12);
uint64_t const v304 = v303 * v47;
float * const v305 = &(*v8)[v304];
float const v306 = *v275;
*v305 = v306;
float v1545_store;
float * v307 = &v1545_store;*v307 = v265;
bool v1546_store;
bool * v308 = &v1546_store;if(v276) {
uint32_t const v309 = *v204;
bool const v310 = v309 != v176;
*v308 = v310;
}
 else {
bool const v311 = false;
*v308 = v311;
}
bool const v312 = *v308;
if(v312) {
uint64_t const v313 = *v219;
uint64_t const v314 = uint64_t(v274);
uint64_t const v315 = v313 + v314;
float const* const v316 = &v2[v315];
float const v317 = *v316;
uint32_t const v318 = *v204;
float const v319 = 1;
float v1547_store;
float * v320 = &v1547_store;*v320 = v319;
uint32_t const v321 = 7;
uint32_t const v322 = v318 & v321;
bool const v323 = v322 != v13;
bool const v324 = v318 != v176;
bool const v325 = v323 && v324;
if(v325) {
uint32_t const v326 = v10 * v274;
uint32_t const v327 = v326 + v322;
uint64_t const v328 = uint64_t(v327);
uint64_t const v329 = v158 + v328;
float const* const v330 = &v2[v329];
float const v331 = *v330;
*v320 = v331;
}
float const v332 = *v320;
float const v333 = v317 * v332;
*v307 = v333;
}
uint64_t const v334 = v304 + v18;
float * const v335 = &(*v8)[v334];
float const v336 = *v307;
*v335 = v336;
float v1548_store;
float * v337 = &v1548_store;*v337 = v265;
bool v1549_store;
bool * v338 = &v1549_store;if(v276) {
uint32_t const v339 = *v223;
bool const v340 = v339 != v176;
*v338 = v340;
}
 else {
bool const v341 = false;
*v338 = v341;
}
bool const v342 = *v338;
if(v342) {
uint64_t const v343 = *v238;
uint64_t const v344 = uint64_t(v274);
uint64_t const v345 = v343 + v344;
float const* const v346 = &v2[v345];
float const v347 = *v346;
uint32_t const v348 = *v223;
float const v349 = 1;
float v1550_store;
float * v350 = &v1550_store;*v350 = v349;
uint32_t const v351 = 7;
uint32_t const v352 = v348 & v351;
bool const v353 = v352 != v13;
bool const v354 = v348 != v176;
bool const v355 = v353 && v354;
if(v355) {
uint32_t const v356 = v10 * v274;
uint32_t const v357 = v356 + v352;
uint64_t const v358 = uint64_t(v357);
uint64_t const v359 = v158 + v358;
float const* const v360 = &v2[v359];
float const v361 = *v360;
*v350 = v361;
}
float const v362 = *v350;
float const v363 = v347 * v362;
*v337 = v363;
}
uint64_t const v364 = v304 + v65;
float * const v365 = &(*v8)[v364];
float const v366 = *v337;
*v365 = v366;
float v1551_store;
float * v367 = &v1551_store;*v367 = v265;
bool v1552_store;
bool * v368 = &v1552_store;if(v276) {
uint32_t const v369 = *v242;
bool const v370 = v369 != v176;
*v368 = v370;
}
 else {
bool const v371 = false;
*v368 = v371;
}
bool const v372 = *v368;
if(v372) {
uint64_t const v373 = *v257;
uint64_t const v374 = uint64_t(v274);
uint64_t const v375 = v373 + v374;
float const* const v376 = &v2[v375];
float const v377 = *v376;
uint32_t const v378 = *v242;
float const v379 = 1;
float v1553_store;
float * v380 = &v1553_store;*v380 = v379;
uint32_t const v381 = 7;
uint32_t const v382 = v378 & v381;
bool const v383 = v382 != v13;
bool const v384 = v378 != v176;
bool const v385 = v383 && v384;
if(v385) {
uint32_t const v386 = v10 * v274;
uint32_t const v387 = v386 + v382;
uint64_t const v388 = uint64_t(v387);
uint64_t const v389 = v158 + v388;
float const* const v390 = &v2[v389];
float const v391 = *v390;
*v380 = v391;
}
float const v392 = *v380;
float const v393 = v377 * v392;
*v367 = v393;
}
uint64_t const v394 = v304 + v49;
float * const v395 = &(*v8)[v394];
float const v396 = *v367;
*v395 = v396;
__syncwarp();
uint32_t const v397 = v262 + v23;
bool const v398 = v397 < v135;
if(v398) {
uint32_t const v399 = v273 * v139;
uint32_t const v400 = v399 + v262;
uint32_t const v401 = v400 + v23;
uint64_t const v402 = uint64_t(v401);
uint64_t const v403 = v127 + v402;
uint32_t const v404 = v131 - v273;
uint32_t const v405 = min(v404, v15);
for(uint32_t v406 = v13; v406 < v405; v406 += v14) {
uint32_t const v407 = v405 - v14;
uint32_t const v408 = v407 - v406;
uint32_t const v409 = v408 * v139;
uint64_t const v410 = uint64_t(v409);
uint64_t const v411 = v403 + v410;
float const* const v412 = &v2[v411];
float const v413 = *v412;
uint32_t const v414 = v16 * v15;
uint32_t const v415 = v414 + v408;
uint64_t const v416 = uint64_t(v415);
uint64_t const v417 = v416 * v47;
float * const v418 = &(*v8)[v417];
float const v419 = *v418;
float const v420 = *v264;
float const v421 = fma(v419, v413, v420);
*v264 = v421;
uint64_t const v422 = v417 + v18;
float * const v423 = &(*v8)[v422];
float const v424 = *v423;
float const v425 = *v266;
float const v426 = fma(v424, v413, v425);
*v266 = v426;
uint64_t const v427 = v417 + v65;
float * const v428 = &(*v8)[v427];
float const v429 = *v428;
float const v430 = *v267;
float const v431 = fma(v429, v413, v430);
*v267 = v431;
uint64_t const v432 = v417 + v49;
float * const v433 = &(*v8)[v432];
float const v434 = *v433;
float const v435 = *v268;
float const v436 = fma(v434, v413, v435);
*v268 = v436;
}
}
__syncwarp();
}
bool const v437 = v148 == v13;
if(v437) {
uint32_t const v438 = v262 + v23;
bool const v439 = v438 < v135;
if(v439) {
float const v440 = *v264;
uint32_t const v441 = *v175;
float const v442 = 1;
float v1556_store;
float * v443 = &v1556_store;*v443 = v442;
uint32_t const v444 = 7;
uint32_t const v445 = v441 & v444;
bool const v446 = v445 != v13;
bool const v447 = v441 != v176;
bool const v448 = v446 && v447;
if(v448) {
uint32_t const v449 = v10 * v438;
uint32_t const v450 = v449 + v445;
uint64_t const v451 = uint64_t(v450);
uint64_t const v452 = v163 + v451;
float const* const v453 = &v2[v452];
float const v454 = *v453;
*v443 = v454;
}
float const v455 = *v443;
float const v456 = fma(v440, v455, v265);
float const v457 = *v266;
uint32_t const v458 = *v204;
float v1557_store;
float * v459 = &v1557_store;*v459 = v442;
uint32_t const v460 = v458 & v444;
bool const v461 = v460 != v13;
bool const v462 = v458 != v176;
bool const v463 = v461 && v462;
if(v463) {
uint32_t const v464 = v10 * v438;
uint32_t const v465 = v464 + v460;
uint64_t const v466 = uint64_t(v465);
uint64_t const v467 = v163 + v466;
float const* const v468 = &v2[v467];
float const v469 = *v468;
*v459 = v469;
}
float const v470 = *v459;
float const v471 = fma(v457, v470, v456);
float const v472 = *v267;
uint32_t const v473 = *v223;
float v1558_store;
float * v474 = &v1558_store;*v474 = v442;
uint32_t const v475 = v473 & v444;
bool const v476 = v475 != v13;
bool const v477 = v473 != v176;
bool const v478 = v476 && v477;
if(v478) {
uint32_t const v479 = v10 * v438;
uint32_t const v480 = v479 + v475;
uint64_t const v481 = uint64_t(v480);
uint64_t const v482 = v163 + v481;
float const* const v483 = &v2[v482];
float const v484 = *v483;
*v474 = v484;
}
float const v485 = *v474;
float const v486 = fma(v472, v485, v471);
float const v487 = *v268;
uint32_t const v488 = *v242;
float v1559_store;
float * v489 = &v1559_store;*v489 = v442;
uint32_t const v490 = v488 & v444;
bool const v491 = v490 != v13;
bool const v492 = v488 != v176;
bool const v493 = v491 && v492;
if(v493) {
uint32_t const v494 = v10 * v438;
uint32_t const v495 = v494 + v490;
uint64_t const v496 = uint64_t(v495);
uint64_t const v497 = v163 + v496;
float const* const v498 = &v2[v497];
float const v499 = *v498;
*v489 = v499;
}
float const v500 = *v489;
float const v501 = fma(v487, v500, v486);
uint64_t const v502 = uint64_t(v438);
uint64_t const v503 = v90 + v502;
float * const v504 = &v3[v503];
float const v505 = *v504;
float const v506 = fma(v169, v501, v505);
*v504 = v506;
}
}
 else {
float const v507 = *v264;
uint64_t const v508 = uint64_t(v12);
uint64_t const v509 = v508 * v47;
float * const v510 = &(*v8)[v509];
*v510 = v507;
float const v511 = *v266;
uint64_t const v512 = v509 + v18;
float * const v513 = &(*v8)[v512];
*v513 = v511;
float const v514 = *v267;
uint64_t const v515 = v509 + v65;
float * const v516 = &(*v8)[v515];
*v516 = v514;
float const v517 = *v268;
uint64_t const v518 = v509 + v49;
float * const v519 = &(*v8)[v518];
*v519 = v517;
__syncwarp();
for(uint32_t v520 = v23; v520 < v148; v520 += v15) {
array<float, 4> v1561_store = {};
array<float, 4> * v521 = &v1561_store;float * const v522 = &(*v521)[v7];
*v522 = v265;
float * const v523 = &(*v521)[v18];
*v523 = v265;
float * const v524 = &(*v521)[v65];
*v524 = v265;
float * const v525 = &(*v521)[v49];
*v525 = v265;
uint32_t const v526 = v262 * v152;
uint32_t const v527 = v526 + v520;
uint64_t const v528 = uint64_t(v527);
uint64_t const v529 = v144 + v528;
uint32_t const v530 = v135 - v262;
uint32_t const v531 = min(v530, v15);
for(uint32_t v532 = v13; v532 < v531; v532 += v14) {
uint32_t const v533 = v531 - v14;
uint32_t const v534 = v533 - v532;
uint32_t const v535 = v534 * v152;
uint64_t const v536 = uint64_t(v535);
uint64_t const v537 = v529 + v536;
float const* const v538 = &v2[v537];
float const v539 = *v538;
uint32_t const v540 = v16 * v15;
uint32_t const v541 = v540 + v534;
uint64_t const v542 = uint64_t(v541);
uint64_t const v543 = v542 * v47;
float * const v544 = &(*v8)[v543];
float const v545 = *v544;
float const v546 = *v522;
float const v547 = fma(v545, v539, v546);
*v522 = v547;
uint64_t const v548 = v543 + v18;
float * const v549 = &(*v8)[v548];
float const v550 = *v549;
float const v551 = *v523;
float const v552 = fma(v550, v539, v551);
*v523 = v552;
uint64_t const v553 = v543 + v65;
float * const v554 = &(*v8)[v553];
float const v555 = *v554;
float const v556 = *v524;
float const v557 = fma(v555, v539, v556);
*v524 = v557;
uint64_t const v558 = v543 + v49;
float * const v559 = &(*v8)[v558];
float const v560 = *v559;
float const v561 = *v525;
float const v562 = fma(v560, v539, v561);
*v525 = v562;
}
float const v563 = *v522;
uint32_t const v564 = *v175;
float const v565 = 1;
float v1564_store;
float * v566 = &v1564_store;*v566 = v565;
uint32_t const v567 = 7;
uint32_t const v568 = v564 & v567;
bool const v569 = v568 != v13;
bool const v570 = v564 != v176;
bool const v571 = v569 && v570;
if(v571) {
uint32_t const v572 = v10 * v520;
uint32_t const v573 = v572 + v568;
uint64_t const v574 = uint64_t(v573);
uint64_t const v575 = v163 + v574;
float const* const v576 = &v2[v575];
float const v577 = *v576;
*v566 = v577;
}
float const v578 = *v566;
float const v579 = fma(v563, v578, v265);
float const v580 = *v523;
uint32_t const v581 = *v204;
float v1565_store;
float * v582 = &v1565_store;*v582 = v565;
uint32_t const v583 = v581 & v567;
bool const v584 = v583 != v13;
bool const v585 = v581 != v176;
bool const v586 = v584 && v585;
if(v586) {
uint32_t const v587 = v10 * v520;
uint32_t const v588 = v587 + v583;
uint64_t const v589 = uint64_t(v588);
uint64_t const v590 = v163 + v589;
float const* const v591 = &v2[v590];
float const v592 = *v591;
*v582 = v592;
}
float const v593 = *v582;
float const v594 = fma(v580, v593, v579);
float const v595 = *v524;
uint32_t const v596 = *v223;
float v1566_store;
float * v597 = &v1566_store;*v597 = v565;
uint32_t const v598 = v596 & v567;
bool const v599 = v598 != v13;
bool const v600 = v596 != v176;
bool const v601 = v599 && v600;
if(v601) {
uint32_t const v602 = v10 * v520;
uint32_t const v603 = v602 + v598;
uint64_t const v604 = uint64_t(v603);
uint64_t const v605 = v163 + v604;
float const* const v606 = &v2[v605];
float const v607 = *v606;
*v597 = v607;
}
float const v608 = *v597;
float const v609 = fma(v595, v608, v594);
float const v610 = *v525;
uint32_t const v611 = *v242;
float v1567_store;
float * v612 = &v1567_store;*v612 = v565;
uint32_t const v613 = v611 & v567;
bool const v614 = v613 != v13;
bool const v615 = v611 != v176;
bool const v616 = v614 && v615;
if(v616) {
uint32_t const v617 = v10 * v520;
uint32_t const v618 = v617 + v613;
uint64_t const v619 = uint64_t(v618);
uint64_t const v620 = v163 + v619;
float const* const v621 = &v2[v620];
float const v622 = *v621;
*v612 = v622;
}
float const v623 = *v612;
float const v624 = fma(v610, v623, v609);
uint64_t const v625 = uint64_t(v520);
uint64_t const v626 = v90 + v625;
float * const v627 = &v3[v626];
float const v628 = *v627;
float const v629 = fma(v169, v624, v628);
*v627 = v629;
}
__syncwarp();
}
}
}
}
return;
}
