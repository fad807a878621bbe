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
extern "C" __global__ void __launch_bounds__(256) slices3_f32(float * const v0, double * const v1, double * const v2, double * const v3, uint32_t const* const __restrict__ v4, float const* const __restrict__ v5, float const* const __restrict__ v6, uint64_t const* const __restrict__ v7, float const* const __restrict__ v8, uint32_t const* const __restrict__ v9, float const* const __restrict__ v10, uint32_t const* const __restrict__ v11, uint16_t const* const __restrict__ v12, uint16_t const* const __restrict__ v13, uint32_t const* const __restrict__ v14, uint32_t const* const __restrict__ v15, __grid_constant__ Program const program) {
uint64_t const* const v16 = program.words;
__shared__ __align__(8) char v17[7172];
bool inv_return_flag_v2504_store = true;
bool * inv_return_flag_v2504 = &inv_return_flag_v2504_store;uint64_t const v18 = 0;
array<double, 384> * const v19 = reinterpret_cast<array<double, 384> *>(&v17[0]);
array<float, 1024> * const v20 = reinterpret_cast<array<float, 1024> *>(&v17[3072]);
array<uint32_t, 1> * const v21 = reinterpret_cast<array<uint32_t, 1> *>(&v17[7168]);
uint64_t const v22 = 1;
double * const v23 = &v2[v18];
double const v24 = *v23;
double const v25 = 0;
bool const v26 = v24 != v25;
if(v26) {
bool const v27 = false;
*inv_return_flag_v2504 = v27;
}
bool const v28 = *inv_return_flag_v2504;
if(v28) {
uint64_t const v29 = 2;
uint64_t const* const v30 = &v16[v29];
uint64_t const v31 = *v30;
uint64_t const v32 = uint64_t(v31);
double * const v33 = &v1[v32];
double const v34 = *v33;
bool const v35 = v34 != v25;
bool v2505_store;
bool * v36 = &v2505_store;if(v35) {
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
array<float, 4> v2508_store = {};
array<float, 4> * v70 = &v2508_store;uint64_t const v71 = 4;
float * const v72 = &(*v70)[v18];
float const v73 = 0;
*v72 = v73;
float * const v74 = &(*v70)[v22];
*v74 = v73;
float * const v75 = &(*v70)[v29];
*v75 = v73;
uint64_t const v76 = 3;
float * const v77 = &(*v70)[v76];
*v77 = v73;
uint32_t const v78 = 3;
uint32_t const v79 = v67 / v78;
uint32_t const v80 = v69 - v67;
uint32_t const v81 = v80 / v78;
uint32_t const v82 = threadIdx.x;
uint32_t const v83 = 256;
uint32_t const v84 = 1;
for(uint32_t v85 = v82; v85 < v81; v85 += v83) {
uint32_t const v86 = v79 + v85;
uint32_t const v87 = 32;
uint32_t const v88 = v86 / v87;
uint64_t const v89 = uint64_t(v88);
uint64_t const v90 = v89 * v71;
array<float, 3> v2510_store = {};
array<float, 3> * v91 = &v2510_store;float * const v92 = &(*v91)[v18];
*v92 = v73;
float * const v93 = &(*v91)[v22];
*v93 = v73;
float * const v94 = &(*v91)[v29];
*v94 = v73;
uint64_t const v95 = v90 + v76;
uint32_t const* const v96 = &v9[v95];
uint32_t const v97 = *v96;
uint32_t const v98 = 4294967295;
bool const v99 = v97 == v98;
if(v99) {
uint32_t const v100 = v82 % v87;
uint64_t const v101 = uint64_t(v100);
uint32_t const* const v102 = &v9[v90];
uint32_t const v103 = *v102;
uint64_t const v104 = uint64_t(v103);
uint64_t const v105 = v104 * v76;
uint64_t const v106 = v105 * v76;
uint64_t const v107 = 32;
uint64_t const v108 = v106 * v107;
uint64_t const v109 = v108 + v101;
uint64_t v2511_store;
uint64_t * v110 = &v2511_store;*v110 = v109;
uint64_t const v111 = v90 + v22;
uint32_t const* const v112 = &v9[v111];
uint32_t const v113 = *v112;
uint64_t const v114 = uint64_t(v113);
uint64_t const v115 = v114 * v107;
uint64_t const v116 = v115 + v101;
uint64_t v2512_store;
uint64_t * v117 = &v2512_store;*v117 = v116;
uint64_t const v118 = v90 + v29;
uint32_t const* const v119 = &v9[v118];
uint32_t const v120 = *v119;
for(uint32_t v121 = v58; v121 < v120; v121 += v84) {
uint64_t const v122 = *v117;
uint16_t const* const v123 = &v12[v122];
uint16_t const v124 = *v123;
uint32_t const v125 = uint32_t(v124);
uint64_t const v126 = v122 + v107;
*v117 = v126;
uint64_t const v127 = *v117;
uint16_t const* const v128 = &v12[v127];
uint16_t const v129 = *v128;
uint32_t const v130 = uint32_t(v129);
uint32_t const v131 = 16;
uint32_t const v132 = v130 << v131;
uint32_t const v133 = v125 | v132;
uint64_t const v134 = v127 + v107;
*v117 = v134;
uint64_t const v135 = uint64_t(v133);
uint64_t const v136 = v135 * v76;
float const* const v137 = &v5[v136];
float const v138 = *v137;
uint64_t const v139 = *v110;
float const* const v140 = &v10[v139];
float const v141 = *v140;
uint32_t const v142 = reinterpret_cast<const uint32_t&>(v141);
uint32_t const v143 = 2147483648;
bool const v144 = v142 == v143;
float const v145 = v144 ? v73 : v138;
float const v146 = *v92;
float const v147 = fma(v141, v145, v146);
*v92 = v147;
uint64_t const v148 = 96;
uint64_t const v149 = v139 + v148;
float const* const v150 = &v10[v149];
float const v151 = *v150;
uint32_t const v152 = reinterpret_cast<const uint32_t&>(v151);
bool const v153 = v152 == v143;
float const v154 = v153 ? v73 : v138;
float const v155 = *v93;
float const v156 = fma(v151, v154, v155);
*v93 = v156;
uint64_t const v157 = 192;
uint64_t const v158 = v139 + v157;
float const* const v159 = &v10[v158];
float const v160 = *v159;
uint32_t const v161 = reinterpret_cast<const uint32_t&>(v160);
bool const v162 = v161 == v143;
float const v163 = v162 ? v73 : v138;
float const v164 = *v94;
float const v165 = fma(v160, v163, v164);
*v94 = v165;
uint64_t const v166 = v136 + v22;
float const* const v167 = &v5[v166];
float const v168 = *v167;
uint64_t const v169 = v139 + v107;
float const* const v170 = &v10[v169];
float const v171 = *v170;
uint32_t const v172 = reinterpret_cast<const uint32_t&>(v171);
bool const v173 = v172 == v143;
float const v174 = v173 ? v73 : v168;
float const v175 = *v92;
float const v176 = fma(v171, v174, v175);
*v92 = v176;
uint64_t const v177 = 128;
uint64_t const v178 = v139 + v177;
float const* const v179 = &v10[v178];
float const v180 = *v179;
uint32_t const v181 = reinterpret_cast<const uint32_t&>(v180);
bool const v182 = v181 == v143;
float const v183 = v182 ? v73 : v168;
float const v184 = *v93;
float const v185 = fma(v180, v183, v184);
*v93 = v185;
uint64_t const v186 = 224;
uint64_t const v187 = v139 + v186;
float const* const v188 = &v10[v187];
float const v189 = *v188;
uint32_t const v190 = reinterpret_cast<const uint32_t&>(v189);
bool const v191 = v190 == v143;
float const v192 = v191 ? v73 : v168;
float const v193 = *v94;
float const v194 = fma(v189, v192, v193);
*v94 = v194;
uint64_t const v195 = v136 + v29;
float const* const v196 = &v5[v195];
float const v197 = *v196;
uint64_t const v198 = 64;
uint64_t const v199 = v139 + v198;
float const* const v200 = &v10[v199];
float const v201 = *v200;
uint32_t const v202 = reinterpret_cast<const uint32_t&>(v201);
bool const v203 = v202 == v143;
float const v204 = v203 ? v73 : v197;
float const v205 = *v92;
float const v206 = fma(v201, v204, v205);
*v92 = v206;
uint64_t const v207 = 160;
uint64_t const v208 = v139 + v207;
float const* const v209 = &v10[v208];
float const v210 = *v209;
uint32_t const v211 = reinterpret_cast<const uint32_t&>(v210);
bool const v212 = v211 == v143;
float const v213 = v212 ? v73 : v197;
float const v214 = *v93;
float const v215 = fma(v210, v213, v214);
*v93 = v215;
uint64_t const v216 = 256;
uint64_t const v217 = v139 + v216;
float const* const v218 = &v10[v217];
float const v219 = *v218;
uint32_t const v220 = reinterpret_cast<const uint32_t&>(v219);
bool const v221 = v220 == v143;
float const v222 = v221 ? v73 : v197;
float const v223 = *v94;
float const v224 = fma(v219, v222, v223);
*v94 = v224;
uint64_t const v225 = 288;
uint64_t const v226 = v139 + v225;
*v110 = v226;
}
}
 else {
uint32_t const v227 = v82 % v87;
uint64_t const v228 = uint64_t(v227);
uint32_t const* const v229 = &v9[v90];
uint32_t const v230 = *v229;
uint64_t const v231 = uint64_t(v230);
uint64_t const v232 = v231 * v76;
uint64_t const v233 = v232 * v76;
uint64_t const v234 = 32;
uint64_t const v235 = v233 * v234;
uint64_t const v236 = v235 + v228;
uint64_t v2515_store;
uint64_t * v237 = &v2515_store;*v237 = v236;
uint64_t const v238 = v90 + v22;
uint32_t const* const v239 = &v9[v238];
uint32_t const v240 = *v239;
uint64_t const v241 = uint64_t(v240);
uint64_t const v242 = v241 * v234;
uint64_t const v243 = v242 + v228;
uint64_t v2516_store;
uint64_t * v244 = &v2516_store;*v244 = v243;
uint64_t const v245 = v90 + v29;
uint32_t const* const v246 = &v9[v245];
uint32_t const v247 = *v246;
for(uint32_t v248 = v58; v248 < v247; v248 += v84) {
uint64_t const v249 = *v244;
uint16_t const* const v250 = &v12[v249];
uint16_t const v251 = *v250;
uint32_t const v252 = uint32_t(v251);
uint64_t const v253 = v249 + v234;
*v244 = v253;
uint32_t const v254 = v252 + v97;
uint64_t const v255 = uint64_t(v254);
uint64_t const v256 = v255 * v76;
float const* const v257 = &v5[v256];
float const v258 = *v257;
uint64_t const v259 = *v237;
float const* const v260 = &v10[v259];
float const v261 = *v260;
uint32_t const v262 = reinterpret_cast<const uint32_t&>(v261);
uint32_t const v263 = 2147483648;
bool const v264 = v262 == v263;
float const v265 = v264 ? v73 : v258;
float const v266 = *v92;
float const v267 = fma(v261, v265, v266);
*v92 = v267;
uint64_t const v268 = 96;
uint64_t const v269 = v259 + v268;
float const* const v270 = &v10[v269];
float const v271 = *v270;
uint32_t const v272 = reinterpret_cast<const uint32_t&>(v271);
bool const v273 = v272 == v263;
float const v274 = v273 ? v73 : v258;
float const v275 = *v93;
float const v276 = fma(v271, v274, v275);
*v93 = v276;
uint64_t const v277 = 192;
uint64_t const v278 = v259 + v277;
float const* const v279 = &v10[v278];
float const v280 = *v279;
uint32_t const v281 = reinterpret_cast<const uint32_t&>(v280);
bool const v282 = v281 == v263;
float const v283 = v282 ? v73 : v258;
float const v284 = *v94;
float const v285 = fma(v280, v283, v284);
*v94 = v285;
uint64_t const v286 = v256 + v22;
float const* const v287 = &v5[v286];
float const v288 = *v287;
uint64_t const v289 = v259 + v234;
float const* const v290 = &v10[v289];
float const v291 = *v290;
uint32_t const v292 = reinterpret_cast<const uint32_t&>(v291);
bool const v293 = v292 == v263;
float const v294 = v293 ? v73 : v288;
float const v295 = *v92;
float const v296 = fma(v291, v294, v295);
*v92 = v296;
uint64_t const v297 = 128;
uint64_t const v298 = v259 + v297;
float const* const v299 = &v10[v298];
float const v300 = *v299;
uint32_t const v301 = reinterpret_cast<const uint32_t&>(v300);
bool const v302 = v301 == v263;
float const v303 = v302 ? v73 : v288;
float const v304 = *v93;
float const v305 = fma(v300, v303, v304);
*v93 = v305;
uint64_t const v306 = 224;
uint64_t const v307 = v259 + v306;
float const* const v308 = &v10[v307];
float const v309 = *v308;
uint32_t const v310 = reinterpret_cast<const uint32_t&>(v309);
bool const v311 = v310 == v263;
float const v312 = v311 ? v73 : v288;
float const v313 = *v94;
float const v314 = fma(v309, v312, v313);
*v94 = v314;
uint64_t const v315 = v256 + v29;
float const* const v316 = &v5[v315];
float const v317 = *v316;
uint64_t const v318 = 64;
uint64_t const v319 = v259 + v318;
float const* const v320 = &v10[v319];
float const v321 = *v320;
uint32_t const v322 = reinterpret_cast<const uint32_t&>(v321);
bool const v323 = v322 == v263;
float const v324 = v323 ? v73 : v317;
float const v325 = *v92;
float const v326 = fma(v321, v324, v325);
*v92 = v326;
uint64_t const v327 = 160;
uint64_t const v328 = v259 + v327;
float const* const v329 = &v10[v328];
float const v330 = *v329;
uint32_t const v331 = reinterpret_cast<const uint32_t&>(v330);
bool const v332 = v331 == v263;
float const v333 = v332 ? v73 : v317;
float const v334 = *v93;
float const v335 = fma(v330, v333, v334);
*v93 = v335;
uint64_t const v336 = 256;
uint64_t const v337 = v259 + v336;
float const* const v338 = &v10[v337];
float const v339 = *v338;
uint32_t const v340 = reinterpret_cast<const uint32_t&>(v339);
bool const v341 = v340 == v263;
float const v342 = v341 ? v73 : v317;
float const v343 = *v94;
float const v344 = fma(v339, v342, v343);
*v94 = v344;
uint64_t const v345 = 288;
uint64_t const v346 = v259 + v345;
*v237 = v346;
}
}
uint32_t v2519_store;
uint32_t * v347 = &v2519_store;*v347 = v85;
uint64_t const v348 = 9;
uint64_t const* const v349 = &v16[v348];
uint64_t const v350 = *v349;
uint64_t const v351 = 0;
bool const v352 = v350 != v351;
if(v352) {
uint64_t const v353 = uint64_t(v86);
uint16_t const* const v354 = &v13[v353];
uint16_t const v355 = *v354;
uint32_t const v356 = uint32_t(v355);
*v347 = v356;
}
float const v357 = *v92;
uint32_t const v358 = *v347;
uint32_t const v359 = v358 * v78;
uint64_t const v360 = uint64_t(v359);
float * const v361 = &(*v20)[v360];
*v361 = v357;
float const v362 = *v93;
uint32_t const v363 = v359 + v84;
uint64_t const v364 = uint64_t(v363);
float * const v365 = &(*v20)[v364];
*v365 = v362;
float const v366 = *v94;
uint32_t const v367 = 2;
uint32_t const v368 = v359 + v367;
uint64_t const v369 = uint64_t(v368);
float * const v370 = &(*v20)[v369];
*v370 = v366;
}
__syncthreads();
uint64_t const v371 = 10;
uint64_t const* const v372 = &v16[v371];
uint64_t const v373 = *v372;
uint64_t const v374 = 0;
bool const v375 = v373 != v374;
if(v375) {
uint32_t const v376 = v67 / v62;
uint64_t const v377 = uint64_t(v376);
uint32_t const* const v378 = &v14[v377];
uint32_t const v379 = *v378;
uint32_t const v380 = 32;
uint32_t const v381 = v82 / v380;
uint32_t const v382 = v379 + v381;
uint64_t const v383 = v377 + v22;
uint32_t const* const v384 = &v14[v383];
uint32_t const v385 = *v384;
uint32_t const v386 = 8;
for(uint32_t v387 = v382; v387 < v385; v387 += v386) {
uint64_t const v388 = uint64_t(v387);
uint64_t const v389 = v29 * v388;
uint32_t const* const v390 = &v15[v389];
uint32_t const v391 = *v390;
uint64_t const v392 = v389 + v29;
uint32_t const* const v393 = &v15[v392];
uint32_t const v394 = *v393;
float v2521_store;
float * v395 = &v2521_store;*v395 = v73;
uint32_t const v396 = v82 % v380;
uint32_t const v397 = v391 + v396;
for(uint32_t v398 = v397; v398 < v394; v398 += v380) {
uint64_t const v399 = uint64_t(v398);
float const* const v400 = &v6[v399];
float const v401 = *v400;
float const v402 = *v395;
float const v403 = v402 + v401;
*v395 = v403;
}
float v2523_store;
float * v404 = &v2523_store;float const v405 = *v395;
*v404 = v405;
uint32_t const v406 = 2;
uint32_t const v407 = 16;
uint32_t v2524_store;
uint32_t * v408 = &v2524_store;*v408 = v407;
while([&]{
uint32_t const v409 = *v408;
bool const v410 = v409 > v58;
return v410;
}()) {
float const v411 = *v404;
uint32_t const v412 = *v408;
float const v413 = __shfl_xor_sync(0xffffffffu, v411, v412);
float const v414 = v411 + v413;
*v404 = v414;
uint32_t const v415 = v412 / v406;
*v408 = v415;
}
bool const v416 = v396 == v58;
if(v416) {
uint64_t const v417 = v389 + v22;
uint32_t const* const v418 = &v15[v417];
uint32_t const v419 = *v418;
uint32_t const v420 = v419 - v67;
uint64_t const v421 = uint64_t(v420);
float * const v422 = &(*v20)[v421];
float const v423 = *v422;
float const v424 = *v404;
float const v425 = v423 + v424;
*v422 = v425;
}
}
__syncthreads();
}
uint32_t const v426 = v67 + v82;
bool const v427 = v426 < v69;
if(v427) {
uint32_t const v428 = v426 - v67;
uint64_t const v429 = uint64_t(v428);
float * const v430 = &(*v20)[v429];
float const v431 = *v430;
*v72 = v431;
}
uint32_t const v432 = v426 + v83;
bool const v433 = v432 < v69;
if(v433) {
uint32_t const v434 = v432 - v67;
uint64_t const v435 = uint64_t(v434);
float * const v436 = &(*v20)[v435];
float const v437 = *v436;
*v74 = v437;
}
uint32_t const v438 = 2;
uint32_t const v439 = 512;
uint32_t const v440 = v426 + v439;
bool const v441 = v440 < v69;
if(v441) {
uint32_t const v442 = v440 - v67;
uint64_t const v443 = uint64_t(v442);
float * const v444 = &(*v20)[v443];
float const v445 = *v444;
*v75 = v445;
}
uint32_t const v446 = 768;
uint32_t const v447 = v426 + v446;
bool const v448 = v447 < v69;
if(v448) {
uint32_t const v449 = v447 - v67;
uint64_t const v450 = uint64_t(v449);
float * const v451 = &(*v20)[v450];
float const v452 = *v451;
*v77 = v452;
}
__syncthreads();
uint64_t const v453 = 6;
uint64_t const* const v454 = &v16[v453];
uint64_t const v455 = *v454;
uint32_t const v456 = uint32_t(v455);
uint64_t const v457 = 7;
uint64_t const* const v458 = &v16[v457];
uint64_t const v459 = *v458;
uint64_t const v460 = uint64_t(v459);
for(uint64_t v461 = v18; v461 < v460; v461 += v22) {
uint64_t const v462 = v29 * v461;
uint64_t const* const v463 = &v7[v462];
uint64_t const v464 = *v463;
uint32_t const v465 = uint32_t(v464);
uint64_t const v466 = v462 + v22;
uint64_t const* const v467 = &v7[v466];
uint64_t const v468 = *v467;
uint64_t const v469 = uint64_t(v468);
uint32_t const v470 = v426 + v465;
bool const v471 = v470 < v456;
bool const v472 = v427 && v471;
uint64_t const v473 = uint64_t(v426);
uint64_t const v474 = v469 + v473;
uint64_t const v475 = v472 ? v474 : v18;
float const* const v476 = &v8[v475];
float const v477 = *v476;
uint32_t const v478 = v472 ? v470 : v58;
uint64_t const v479 = uint64_t(v478);
float const* const v480 = &v5[v479];
float const v481 = *v480;
uint32_t const v482 = reinterpret_cast<const uint32_t&>(v477);
uint32_t const v483 = 2147483648;
bool const v484 = v482 == v483;
float const v485 = v484 ? v73 : v481;
float const v486 = v477 * v485;
float const v487 = v472 ? v486 : v73;
float const v488 = *v72;
float const v489 = v488 + v487;
*v72 = v489;
uint32_t const v490 = v432 + v465;
bool const v491 = v490 < v456;
bool const v492 = v433 && v491;
uint64_t const v493 = uint64_t(v432);
uint64_t const v494 = v469 + v493;
uint64_t const v495 = v492 ? v494 : v18;
float const* const v496 = &v8[v495];
float const v497 = *v496;
uint32_t const v498 = v492 ? v490 : v58;
uint64_t const v499 = uint64_t(v498);
float const* const v500 = &v5[v499];
float const v501 = *v500;
uint32_t const v502 = reinterpret_cast<const uint32_t&>(v497);
bool const v503 = v502 == v483;
float const v504 = v503 ? v73 : v501;
float const v505 = v497 * v504;
float const v506 = v492 ? v505 : v73;
float const v507 = *v74;
float const v508 = v507 + v506;
*v74 = v508;
uint32_t const v509 = v440 + v465;
bool const v510 = v509 < v456;
bool const v511 = v441 && v510;
uint64_t const v512 = uint64_t(v440);
uint64_t const v513 = v469 + v512;
uint64_t const v514 = v511 ? v513 : v18;
float const* const v515 = &v8[v514];
float const v516 = *v515;
uint32_t const v517 = v511 ? v509 : v58;
uint64_t const v518 = uint64_t(v517);
float const* const v519 = &v5[v518];
float const v520 = *v519;
uint32_t const v521 = reinterpret_cast<const uint32_t&>(v516);
bool const v522 = v521 == v483;
float const v523 = v522 ? v73 : v520;
float const v524 = v516 * v523;
float const v525 = v511 ? v524 : v73;
float const v526 = *v75;
float const v527 = v526 + v525;
*v75 = v527;
uint32_t const v528 = v447 + v465;
bool const v529 = v528 < v456;
bool const v530 = v448 && v529;
uint64_t const v531 = uint64_t(v447);
uint64_t const v532 = v469 + v531;
uint64_t const v533 = v530 ? v532 : v18;
float const* const v534 = &v8[v533];
float const v535 = *v534;
uint32_t const v536 = v530 ? v528 : v58;
uint64_t const v537 = uint64_t(v536);
float const* const v538 = &v5[v537];
float const v539 = *v538;
uint32_t const v540 = reinterpret_cast<const uint32_t&>(v535);
bool const v541 = v540 == v483;
float const v542 = v541 ? v73 : v539;
float const v543 = v535 * v542;
float const v544 = v530 ? v543 : v73;
float const v545 = *v77;
float const v546 = v545 + v544;
*v77 = v546;
}
uint64_t const* const v547 = &v16[v76];
uint64_t const v548 = *v547;
uint32_t const v549 = uint32_t(v548);
for(uint32_t v550 = v58; v550 < v549; v550 += v84) {
uint64_t const v551 = uint64_t(v550);
uint64_t const v552 = v551 * v453;
uint64_t const v553 = 11;
uint64_t const v554 = v553 + v552;
uint64_t const* const v555 = &v16[v554];
uint64_t const v556 = *v555;
uint32_t const v557 = uint32_t(v556);
uint32_t const v558 = 255;
uint32_t const v559 = v557 & v558;
uint32_t const v560 = v559 & v78;
array<float, 4> v2528_store = {};
array<float, 4> * v561 = &v2528_store;array<float, 4> v2529_store = {};
array<float, 4> * v562 = &v2529_store;uint64_t const v563 = v554 + v71;
uint64_t const* const v564 = &v16[v563];
uint64_t const v565 = *v564;
double const v566 = reinterpret_cast<const double&>(v565);
uint64_t const v567 = *v555;
uint64_t const v568 = 8;
uint64_t const v569 = v567 >> v568;
uint64_t const v570 = 268435455;
uint64_t const v571 = v569 & v570;
uint64_t const v572 = uint64_t(v571);
double * const v573 = &v1[v572];
double const v574 = *v573;
double const v575 = v574 * v566;
float const v576 = float(v575);
uint32_t const v577 = uint32_t(v567);
uint32_t const v578 = v577 & v558;
uint32_t const v579 = 8;
uint32_t const v580 = v578 & v579;
bool const v581 = v580 != v58;
uint64_t const v582 = v554 + v29;
uint64_t const* const v583 = &v16[v582];
uint64_t const v584 = *v583;
uint64_t const v585 = uint64_t(v584);
bool const v586 = v576 != v73;
bool v2530_store;
bool * v587 = &v2530_store;if(v586) {
*v587 = v427;
}
 else {
bool const v588 = false;
*v587 = v588;
}
float const v589 = *v72;
bool const v590 = *v587;
float const v591 = v590 ? v589 : v73;
float v2531_store;
float * v592 = &v2531_store;*v592 = v591;
bool const v593 = !v581;
bool const v594 = *v587;
bool const v595 = v594 && v593;
if(v595) {
uint64_t const v596 = uint64_t(v426);
uint64_t const v597 = v585 + v596;
float * const v598 = &v0[v597];
float const v599 = *v598;
*v592 = v599;
}
float * const v600 = &(*v561)[v18];
float const v601 = *v592;
*v600 = v601;
bool v2532_store;
bool * v602 = &v2532_store;if(v586) {
*v602 = v433;
}
 else {
bool const v603 = false;
*v602 = v603;
}
float const v604 = *v74;
bool const v605 = *v602;
float const v606 = v605 ? v604 : v73;
float v2533_store;
float * v607 = &v2533_store;*v607 = v606;
bool const v608 = *v602;
bool const v609 = v608 && v593;
if(v609) {
uint64_t const v610 = uint64_t(v432);
uint64_t const v611 = v585 + v610;
float * const v612 = &v0[v611];
float const v613 = *v612;
*v607 = v613;
}
float * const v614 = &(*v561)[v22];
float const v615 = *v607;
*v614 = v615;
bool v2534_store;
bool * v616 = &v2534_store;if(v586) {
*v616 = v441;
}
 else {
bool const v617 = false;
*v616 = v617;
}
float const v618 = *v75;
bool const v619 = *v616;
float const v620 = v619 ? v618 : v73;
float v2535_store;
float * v621 = &v2535_store;*v621 = v620;
bool const v622 = *v616;
bool const v623 = v622 && v593;
if(v623) {
uint64_t const v624 = uint64_t(v440);
uint64_t const v625 = v585 + v624;
float * const v626 = &v0[v625];
float const v627 = *v626;
*v621 = v627;
}
float * const v628 = &(*v561)[v29];
float const v629 = *v621;
*v628 = v629;
bool v2536_store;
bool * v630 = &v2536_store;if(v586) {
*v630 = v448;
}
 else {
bool const v631 = false;
*v630 = v631;
}
float const v632 = *v77;
bool const v633 = *v630;
float const v634 = v633 ? v632 : v73;
float v2537_store;
float * v635 = &v2537_store;*v635 = v634;
bool const v636 = *v630;
bool const v637 = v636 && v593;
if(v637) {
uint64_t const v638 = uint64_t(v447);
uint64_t const v639 = v585 + v638;
float * const v640 = &v0[v639];
float const v641 = *v640;
*v635 = v641;
}
float * const v642 = &(*v561)[v76];
float const v643 = *v635;
*v642 = v643;
uint64_t const v644 = v563 + v22;
uint64_t const* const v645 = &v16[v644];
uint64_t const v646 = *v645;
double const v647 = reinterpret_cast<const double&>(v646);
uint64_t const v648 = *v555;
uint64_t const v649 = 36;
uint64_t const v650 = v648 >> v649;
uint64_t const v651 = v650 & v570;
uint64_t const v652 = uint64_t(v651);
double * const v653 = &v1[v652];
double const v654 = *v653;
double const v655 = v654 * v647;
float const v656 = float(v655);
uint32_t const v657 = uint32_t(v648);
uint32_t const v658 = v657 & v558;
uint32_t const v659 = 16;
uint32_t const v660 = v658 & v659;
bool const v661 = v660 != v58;
uint64_t const v662 = v582 + v22;
uint64_t const* const v663 = &v16[v662];
uint64_t const v664 = *v663;
uint64_t const v665 = uint64_t(v664);
bool const v666 = v656 != v73;
bool v2538_store;
bool * v667 = &v2538_store;if(v666) {
*v667 = v427;
}
 else {
bool const v668 = false;
*v667 = v668;
}
float const v669 = *v72;
bool const v670 = *v667;
float const v671 = v670 ? v669 : v73;
float v2539_store;
float * v672 = &v2539_store;*v672 = v671;
bool const v673 = !v661;
bool const v674 = *v667;
bool const v675 = v674 && v673;
if(v675) {
uint64_t const v676 = uint64_t(v426);
uint64_t const v677 = v665 + v676;
float * const v678 = &v0[v677];
float const v679 = *v678;
*v672 = v679;
}
float * const v680 = &(*v562)[v18];
float const v681 = *v672;
*v680 = v681;
bool v2540_store;
bool * v682 = &v2540_store;if(v666) {
*v682 = v433;
}
 else {
bool const v683 = false;
*v682 = v683;
}
float const v684 = *v74;
bool const v685 = *v682;
float const v686 = v685 ? v684 : v73;
float v2541_store;
float * v687 = &v2541_store;*v687 = v686;
bool const v688 = *v682;
bool const v689 = v688 && v673;
if(v689) {
uint64_t const v690 = uint64_t(v432);
uint64_t const v691 = v665 + v690;
float * const v692 = &v0[v691];
float const v693 = *v692;
*v687 = v693;
}
float * const v694 = &(*v562)[v22];
float const v695 = *v687;
*v694 = v695;
bool v2542_store;
bool * v696 = &v2542_store;if(v666) {
*v696 = v441;
}
 else {
bool const v697 = false;
*v696 = v697;
}
float const v698 = *v75;
bool const v699 = *v696;
float const v700 = v699 ? v698 : v73;
float v2543_store;
float * v701 = &v2543_store;*v701 = v700;
bool const v702 = *v696;
bool const v703 = v702 && v673;
if(v703) {
uint64_t const v704 = uint64_t(v440);
uint64_t const v705 = v665 + v704;
float * const v706 = &v0[v705];
float const v707 = *v706;
*v701 = v707;
}
float * const v708 = &(*v562)[v29];
float const v709 = *v701;
*v708 = v709;
bool v2544_store;
bool * v710 = &v2544_store;if(v666) {
*v710 = v448;
}
 else {
bool const v711 = false;
*v710 = v711;
}
float const v712 = *v77;
bool const v713 = *v710;
float const v714 = v713 ? v712 : v73;
float v2545_store;
float * v715 = &v2545_store;*v715 = v714;
bool const v716 = *v710;
bool const v717 = v716 && v673;
if(v717) {
uint64_t const v718 = uint64_t(v447);
uint64_t const v719 = v665 + v718;
float * const v720 = &v0[v719];
float const v721 = *v720;
*v715 = v721;
}
float * const v722 = &(*v562)[v76];
float const v723 = *v715;
*v722 = v723;
bool const v724 = v560 == v78;
if(v724) {
float v2546_store;
float * v725 = &v2546_store;*v725 = v73;
float const v726 = *v600;
float const v727 = *v680;
float const v728 = *v725;
float const v729 = fma(v726, v727, v728);
*v725 = v729;
float const v730 = *v614;
float const v731 = *v694;
float const v732 = *v725;
float const v733 = fma(v730, v731, v732);
*v725 = v733;
float const v734 = *v628;
float const v735 = *v708;
float const v736 = *v725;
float const v737 = fma(v734, v735, v736);
*v725 = v737;
float const v738 = *v642;
float const v739 = *v722;
float const v740 = *v725;
float const v741 = fma(v738, v739, v740);
*v725 = v741;
float v2547_store;
float * v742 = &v2547_store;float const v743 = *v725;
*v742 = v743;
uint32_t const v744 = 32;
uint32_t v2548_store;
uint32_t * v745 = &v2548_store;*v745 = v659;
while([&]{
uint32_t const v746 = *v745;
bool const v747 = v746 > v58;
return v747;
}()) {
float const v748 = *v742;
uint32_t const v749 = *v745;
float const v750 = __shfl_xor_sync(0xffffffffu, v748, v749);
float const v751 = v748 + v750;
*v742 = v751;
uint32_t const v752 = v749 / v438;
*v745 = v752;
}
float const v753 = *v742;
*v725 = v753;
uint32_t const v754 = v82 % v744;
bool const v755 = v754 == v58;
if(v755) {
float const v756 = *v725;
double const v757 = double(v756);
uint32_t const v758 = v550 * v579;
uint32_t const v759 = v82 / v744;
uint32_t const v760 = v758 + v759;
uint64_t const v761 = uint64_t(v760);
double * const v762 = &(*v19)[v761];
double const v763 = *v762;
double const v764 = v763 + v757;
*v762 = v764;
}
}
 else {
uint64_t const v765 = v554 + v22;
uint64_t const* const v766 = &v16[v765];
uint64_t const v767 = *v766;
uint64_t const v768 = uint64_t(v767);
bool const v769 = v560 == v84;
float const v770 = *v72;
float const v771 = v769 ? v770 : v73;
float const v772 = *v600;
float const v773 = fma(v576, v772, v771);
float const v774 = *v680;
float const v775 = fma(v656, v774, v773);
bool const v776 = v560 == v438;
float const v777 = v772 * v774;
float const v778 = v776 ? v777 : v775;
*v72 = v778;
uint32_t const v779 = 4;
uint32_t const v780 = v559 & v779;
bool const v781 = v780 != v58;
bool const v782 = v781 && v427;
if(v782) {
uint64_t const v783 = uint64_t(v426);
uint64_t const v784 = v768 + v783;
float * const v785 = &v0[v784];
*v785 = v778;
}
float const v786 = *v74;
float const v787 = v769 ? v786 : v73;
float const v788 = *v614;
float const v789 = fma(v576, v788, v787);
float const v790 = *v694;
float const v791 = fma(v656, v790, v789);
float const v792 = v788 * v790;
float const v793 = v776 ? v792 : v791;
*v74 = v793;
bool const v794 = v781 && v433;
if(v794) {
uint64_t const v795 = uint64_t(v432);
uint64_t const v796 = v768 + v795;
float * const v797 = &v0[v796];
*v797 = v793;
}
float const v798 = *v75;
float const v799 = v769 ? v798 : v73;
float const v800 = *v628;
float const v801 = fma(v576, v800, v799);
float const v802 = *v708;
float const v803 = fma(v656, v802, v801);
float const v804 = v800 * v802;
float const v805 = v776 ? v804 : v803;
*v75 = v805;
bool const v806 = v781 && v441;
if(v806) {
uint64_t const v807 = uint64_t(v440);
uint64_t const v808 = v768 + v807;
float * const v809 = &v0[v808];
*v809 = v805;
}
float const v810 = *v77;
float const v811 = v769 ? v810 : v73;
float const v812 = *v642;
float const v813 = fma(v576, v812, v811);
float const v814 = *v722;
float const v815 = fma(v656, v814, v813);
float const v816 = v812 * v814;
float const v817 = v776 ? v816 : v815;
*v77 = v817;
bool const v818 = v781 && v448;
if(v818) {
uint64_t const v819 = uint64_t(v447);
uint64_t const v820 = v768 + v819;
float * const v821 = &v0[v820];
*v821 = v817;
}
}
}
}
bool const v822 = *v36;
bool const v823 = true;
bool v2550_store;
bool * v824 = &v2550_store;if(v822) {
*v824 = v823;
}
 else {
uint64_t const v825 = 5;
uint64_t const* const v826 = &v16[v825];
uint64_t const v827 = *v826;
uint64_t const v828 = 0;
bool const v829 = v827 != v828;
*v824 = v829;
}
bool const v830 = *v824;
if(v830) {
bool const v831 = *v36;
if(v831) {
__syncthreads();
uint32_t const v832 = threadIdx.x;
uint32_t const v833 = 1;
uint64_t const v834 = 3;
uint64_t const* const v835 = &v16[v834];
uint64_t const v836 = *v835;
uint32_t const v837 = uint32_t(v836);
bool const v838 = v832 < v837;
if(v838) {
double v2551_store;
double * v839 = &v2551_store;*v839 = v25;
uint32_t const v840 = 8;
for(uint32_t v841 = v58; v841 < v840; v841 += v833) {
uint32_t const v842 = v832 * v840;
uint32_t const v843 = v842 + v841;
uint64_t const v844 = uint64_t(v843);
double * const v845 = &(*v19)[v844];
double const v846 = *v845;
double const v847 = *v839;
double const v848 = v847 + v846;
*v839 = v848;
}
uint32_t const v849 = v832 * v65;
uint32_t const v850 = v849 + v63;
uint64_t const v851 = uint64_t(v850);
double * const v852 = &v3[v851];
double const v853 = *v839;
*v852 = v853;
}
}
__threadfence();
__syncthreads();
uint32_t const v854 = threadIdx.x;
uint32_t const v855 = 1;
bool const v856 = v854 == v58;
if(v856) {
uint32_t const* const v857 = &v4[v18];
uint32_t const v858 = [&]{
uint32_t result;
result = atomicAdd(const_cast<uint32_t*>(v857), v855);
return result;
}();uint32_t * const v859 = &(*v21)[v18];
*v859 = v858;
}
__threadfence();
__syncthreads();
uint32_t * const v860 = &(*v21)[v18];
uint32_t const v861 = *v860;
uint32_t const v862 = v65 - v855;
bool const v863 = v861 == v862;
if(v863) {
bool const v864 = *v36;
if(v864) {
uint32_t const v865 = 32;
uint32_t const v866 = v854 / v865;
uint64_t const v867 = 3;
uint64_t const* const v868 = &v16[v867];
uint64_t const v869 = *v868;
uint32_t const v870 = uint32_t(v869);
uint32_t const v871 = 8;
for(uint32_t v872 = v866; v872 < v870; v872 += v871) {
uint64_t const v873 = uint64_t(v872);
uint64_t const v874 = 6;
uint64_t const v875 = v873 * v874;
uint64_t const v876 = 11;
uint64_t const v877 = v876 + v875;
uint64_t const* const v878 = &v16[v877];
uint64_t const v879 = *v878;
uint32_t const v880 = uint32_t(v879);
uint32_t const v881 = 255;
uint32_t const v882 = v880 & v881;
uint32_t const v883 = 3;
uint32_t const v884 = v882 & v883;
bool const v885 = v884 == v883;
if(v885) {
uint32_t const v886 = v872 * v65;
uint32_t const v887 = v886 + v65;
double v2554_store;
double * v888 = &v2554_store;*v888 = v25;
uint32_t const v889 = v854 % v865;
uint32_t const v890 = v886 + v889;
for(uint32_t v891 = v890; v891 < v887; v891 += v865) {
uint64_t const v892 = uint64_t(v891);
double * const v893 = &v3[v892];
double const v894 = *v893;
double const v895 = *v888;
double const v896 = v895 + v894;
*v888 = v896;
}
double v2556_store;
double * v897 = &v2556_store;double const v898 = *v888;
*v897 = v898;
uint32_t const v899 = 2;
uint32_t const v900 = 16;
uint32_t v2557_store;
uint32_t * v901 = &v2557_store;*v901 = v900;
while([&]{
uint32_t const v902 = *v901;
bool const v903 = v902 > v58;
return v903;
}()) {
double const v904 = *v897;
uint32_t const v905 = *v901;
double const v906 = __shfl_xor_sync(0xffffffffu, v904, v905);
double const v907 = v904 + v906;
*v897 = v907;
uint32_t const v908 = v905 / v899;
*v901 = v908;
}
bool const v909 = v889 == v58;
if(v909) {
uint64_t const v910 = v877 + v22;
uint64_t const* const v911 = &v16[v910];
uint64_t const v912 = *v911;
uint64_t const v913 = uint64_t(v912);
double * const v914 = &v1[v913];
double const v915 = *v897;
*v914 = v915;
}
}
}
__syncthreads();
}
if(v856) {
uint32_t const* const v916 = &v4[v18];
uint32_t const v917 = v58 - v65;
uint32_t const v918 = [&]{
uint32_t result;
result = atomicAdd(const_cast<uint32_t*>(v916), v917);
return result;
}();uint64_t const v919 = 3;
uint64_t const* const v920 = &v16[v919];
uint64_t const v921 = *v920;
uint64_t const v922 = uint64_t(v921);
uint64_t const v923 = 6;
uint64_t const v924 = v922 * v923;
uint64_t const v925 = 11;
uint64_t const v926 = v925 + v924;
uint64_t v2559_store;
uint64_t * v927 = &v2559_store;*v927 = v926;
uint64_t const v928 = 5;
uint64_t const* const v929 = &v16[v928];
uint64_t const v930 = *v929;
uint64_t const v931 = uint64_t(v930);
uint64_t const v932 = v931 * v29;
uint64_t const v933 = *v927;
uint64_t const v934 = v933 + v932;
uint32_t v2560_store;
uint32_t * v935 = &v2560_store;*v935 = v58;
while([&]{
uint64_t const v936 = *v927;
bool const v937 = v936 < v934;
uint32_t const v938 = *v935;
bool const v939 = v938 == v58;
bool const v940 = v937 && v939;
return v940;
}()) {
uint64_t const v941 = *v927;
uint64_t const* const v942 = &v16[v941];
uint64_t const v943 = *v942;
uint64_t const v944 = v941 + v22;
uint64_t const* const v945 = &v16[v944];
uint64_t const v946 = *v945;
uint32_t const v947 = uint32_t(v943);
uint32_t const v948 = 255;
uint32_t const v949 = v947 & v948;
uint64_t const v950 = 36;
uint64_t const v951 = v943 >> v950;
uint64_t const v952 = 268435455;
uint64_t const v953 = v951 & v952;
uint64_t const v954 = uint64_t(v953);
double * const v955 = &v1[v954];
double const v956 = *v955;
uint32_t const v957 = 9;
bool const v958 = v949 < v957;
if(v958) {
uint64_t const v959 = uint64_t(v946);
double * const v960 = &v1[v959];
double const v961 = *v960;
double v2562_store;
double * v962 = &v2562_store;*v962 = v25;
bool const v963 = v949 == v58;
if(v963) {
double const v964 = v956 + v961;
*v962 = v964;
}
 else {
bool const v965 = v949 == v855;
if(v965) {
double const v966 = v956 - v961;
*v962 = v966;
}
 else {
uint32_t const v967 = 2;
bool const v968 = v949 == v967;
if(v968) {
double const v969 = v956 * v961;
*v962 = v969;
}
 else {
uint32_t const v970 = 3;
bool const v971 = v949 == v970;
if(v971) {
bool const v972 = v961 != v25;
if(v972) {
double const v973 = v956 / v961;
*v962 = v973;
}
}
 else {
uint32_t const v974 = 4;
bool const v975 = v949 == v974;
if(v975) {
double const v976 = hypot(v956, v961);
*v962 = v976;
}
 else {
uint32_t const v977 = 5;
bool const v978 = v949 == v977;
if(v978) {
double const v979 = fabs(v956);
double const v980 = fabs(v961);
bool const v981 = v979 > v980;
if(v981) {
*v962 = v956;
}
}
 else {
uint32_t const v982 = 6;
bool const v983 = v949 == v982;
if(v983) {
double const v984 = fabs(v956);
double const v985 = fabs(v961);
double const v986 = max(v984, v985);
*v962 = v986;
}
 else {
uint32_t const v987 = 7;
bool const v988 = v949 == v987;
if(v988) {
double const v989 = fabs(v956);
double const v990 = sqrt(v989);*v962 = v990;
}
 else {
bool const v991 = v961 != v25;
if(v991) {
*v962 = v956;
}
}
}
}
}
}
}
}
}
uint64_t const v992 = 8;
uint64_t const v993 = v943 >> v992;
uint64_t const v994 = v993 & v952;
uint64_t const v995 = uint64_t(v994);
double * const v996 = &v1[v995];
double const v997 = *v962;
*v996 = v997;
}
 else {
bool const v998 = v949 == v957;
if(v998) {
double const v999 = reinterpret_cast<const double&>(v946);
double const v1000 = v956 * v999;
uint64_t const v1001 = 8;
uint64_t const v1002 = v943 >> v1001;
uint64_t const v1003 = v1002 & v952;
uint64_t const v1004 = uint64_t(v1003);
double * const v1005 = &v1[v1004];
*v1005 = v1000;
}
 else {
uint32_t const v1006 = 12;
bool const v1007 = v949 == v1006;
if(v1007) {
double const v1008 = sqrt(v956);double * const v1009 = &v2[v22];
double const v1010 = *v1009;
uint64_t const v1011 = uint64_t(v1010);
uint64_t const v1012 = 64;
uint64_t const v1013 = v1011 % v1012;
uint64_t const v1014 = v928 + v1013;
double * const v1015 = &v2[v1014];
*v1015 = v1008;
double const v1016 = 1;
double const v1017 = v1010 + v1016;
*v1009 = v1017;
uint32_t v2563_store;
uint32_t * v1018 = &v2563_store;*v1018 = v58;
double * const v1019 = &v2[v29];
double const v1020 = *v1019;
bool const v1021 = v1008 <= v1020;
if(v1021) {
*v1018 = v855;
}
 else {
double * const v1022 = &v2[v919];
double const v1023 = *v1022;
bool const v1024 = v1008 > v1023;
bool v2564_store;
bool * v1025 = &v2564_store;if(v1024) {
*v1025 = v823;
}
 else {
uint64_t const v1026 = reinterpret_cast<const uint64_t&>(v1008);
uint64_t const v1027 = 9223372036854775807;
uint64_t const v1028 = v1026 & v1027;
uint64_t const v1029 = 9218868437227405312;
bool const v1030 = v1028 > v1029;
*v1025 = v1030;
}
bool const v1031 = *v1025;
if(v1031) {
uint32_t const v1032 = 2;
*v1018 = v1032;
}
 else {
uint64_t const v1033 = 4;
double * const v1034 = &v2[v1033];
double const v1035 = *v1034;
bool const v1036 = v1017 >= v1035;
if(v1036) {
uint32_t const v1037 = 3;
*v1018 = v1037;
}
}
}
uint32_t const v1038 = *v1018;
*v935 = v1038;
}
 else {
uint64_t const v1039 = reinterpret_cast<const uint64_t&>(v956);
uint64_t const v1040 = 9223372036854775807;
uint64_t const v1041 = v1039 & v1040;
uint64_t const v1042 = 9218868437227405312;
bool const v1043 = v1041 >= v1042;
if(v1043) {
uint32_t const v1044 = 2;
*v935 = v1044;
}
 else {
uint32_t const v1045 = 10;
bool const v1046 = v949 == v1045;
bool const v1047 = v956 == v25;
bool const v1048 = v956 < v25;
bool const v1049 = v1046 ? v1047 : v1048;
if(v1049) {
uint32_t const v1050 = uint32_t(v946);
*v935 = v1050;
}
}
}
}
}
uint64_t const v1051 = *v927;
uint64_t const v1052 = v1051 + v29;
*v927 = v1052;
}
uint32_t const v1053 = *v935;
double const v1054 = double(v1053);
*v23 = v1054;
}
}
}
}
return;
}
