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
extern "C" __global__ void __launch_bounds__(256) slices2_f32(float * const v0, double * const v1, double * const v2, double * const v3, uint32_t const* const __restrict__ v4, float const* const __restrict__ v5, float const* const __restrict__ v6, uint64_t const* const __restrict__ v7, float const* const __restrict__ v8, uint32_t const* const __restrict__ v9, float const* const __restrict__ v10, uint32_t const* const __restrict__ v11, uint16_t const* const __restrict__ v12, uint16_t const* const __restrict__ v13, uint32_t const* const __restrict__ v14, uint32_t const* const __restrict__ v15, __grid_constant__ Program const program) {
uint64_t const* const v16 = program.words;
__shared__ __align__(8) char v17[7172];
bool inv_return_flag_v2250_store = true;
bool * inv_return_flag_v2250 = &inv_return_flag_v2250_store;uint64_t const v18 = 0;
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
*inv_return_flag_v2250 = v27;
}
bool const v28 = *inv_return_flag_v2250;
if(v28) {
uint64_t const v29 = 2;
uint64_t const* const v30 = &v16[v29];
uint64_t const v31 = *v30;
uint64_t const v32 = uint64_t(v31);
double * const v33 = &v1[v32];
double const v34 = *v33;
bool const v35 = v34 != v25;
bool v2251_store;
bool * v36 = &v2251_store;if(v35) {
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
array<float, 4> v2254_store = {};
array<float, 4> * v70 = &v2254_store;uint64_t const v71 = 4;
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
uint32_t const v78 = 2;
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
array<float, 2> v2256_store = {};
array<float, 2> * v91 = &v2256_store;float * const v92 = &(*v91)[v18];
*v92 = v73;
float * const v93 = &(*v91)[v22];
*v93 = v73;
uint64_t const v94 = v90 + v76;
uint32_t const* const v95 = &v9[v94];
uint32_t const v96 = *v95;
uint32_t const v97 = 4294967295;
bool const v98 = v96 == v97;
if(v98) {
uint32_t const v99 = v82 % v87;
uint64_t const v100 = uint64_t(v99);
uint32_t const* const v101 = &v9[v90];
uint32_t const v102 = *v101;
uint64_t const v103 = uint64_t(v102);
uint64_t const v104 = v103 * v29;
uint64_t const v105 = v104 * v29;
uint64_t const v106 = 32;
uint64_t const v107 = v105 * v106;
uint64_t const v108 = v107 + v100;
uint64_t v2257_store;
uint64_t * v109 = &v2257_store;*v109 = v108;
uint64_t const v110 = v90 + v22;
uint32_t const* const v111 = &v9[v110];
uint32_t const v112 = *v111;
uint64_t const v113 = uint64_t(v112);
uint64_t const v114 = v113 * v106;
uint64_t const v115 = v114 + v100;
uint64_t v2258_store;
uint64_t * v116 = &v2258_store;*v116 = v115;
uint64_t const v117 = v90 + v29;
uint32_t const* const v118 = &v9[v117];
uint32_t const v119 = *v118;
for(uint32_t v120 = v58; v120 < v119; v120 += v84) {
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
uint64_t const v135 = v134 * v29;
float const* const v136 = &v5[v135];
float const v137 = *v136;
uint64_t const v138 = *v109;
float const* const v139 = &v10[v138];
float const v140 = *v139;
uint32_t const v141 = reinterpret_cast<const uint32_t&>(v140);
uint32_t const v142 = 2147483648;
bool const v143 = v141 == v142;
float const v144 = v143 ? v73 : v137;
float const v145 = *v92;
float const v146 = fma(v140, v144, v145);
*v92 = v146;
uint64_t const v147 = 64;
uint64_t const v148 = v138 + v147;
float const* const v149 = &v10[v148];
float const v150 = *v149;
uint32_t const v151 = reinterpret_cast<const uint32_t&>(v150);
bool const v152 = v151 == v142;
float const v153 = v152 ? v73 : v137;
float const v154 = *v93;
float const v155 = fma(v150, v153, v154);
*v93 = v155;
uint64_t const v156 = v135 + v22;
float const* const v157 = &v5[v156];
float const v158 = *v157;
uint64_t const v159 = v138 + v106;
float const* const v160 = &v10[v159];
float const v161 = *v160;
uint32_t const v162 = reinterpret_cast<const uint32_t&>(v161);
bool const v163 = v162 == v142;
float const v164 = v163 ? v73 : v158;
float const v165 = *v92;
float const v166 = fma(v161, v164, v165);
*v92 = v166;
uint64_t const v167 = 96;
uint64_t const v168 = v138 + v167;
float const* const v169 = &v10[v168];
float const v170 = *v169;
uint32_t const v171 = reinterpret_cast<const uint32_t&>(v170);
bool const v172 = v171 == v142;
float const v173 = v172 ? v73 : v158;
float const v174 = *v93;
float const v175 = fma(v170, v173, v174);
*v93 = v175;
uint64_t const v176 = 128;
uint64_t const v177 = v138 + v176;
*v109 = v177;
}
}
 else {
uint32_t const v178 = v82 % v87;
uint64_t const v179 = uint64_t(v178);
uint32_t const* const v180 = &v9[v90];
uint32_t const v181 = *v180;
uint64_t const v182 = uint64_t(v181);
uint64_t const v183 = v182 * v29;
uint64_t const v184 = v183 * v29;
uint64_t const v185 = 32;
uint64_t const v186 = v184 * v185;
uint64_t const v187 = v186 + v179;
uint64_t v2261_store;
uint64_t * v188 = &v2261_store;*v188 = v187;
uint64_t const v189 = v90 + v22;
uint32_t const* const v190 = &v9[v189];
uint32_t const v191 = *v190;
uint64_t const v192 = uint64_t(v191);
uint64_t const v193 = v192 * v185;
uint64_t const v194 = v193 + v179;
uint64_t v2262_store;
uint64_t * v195 = &v2262_store;*v195 = v194;
uint64_t const v196 = v90 + v29;
uint32_t const* const v197 = &v9[v196];
uint32_t const v198 = *v197;
for(uint32_t v199 = v58; v199 < v198; v199 += v84) {
uint64_t const v200 = *v195;
uint16_t const* const v201 = &v12[v200];
uint16_t const v202 = *v201;
uint32_t const v203 = uint32_t(v202);
uint64_t const v204 = v200 + v185;
*v195 = v204;
uint32_t const v205 = v203 + v96;
uint64_t const v206 = uint64_t(v205);
uint64_t const v207 = v206 * v29;
float const* const v208 = &v5[v207];
float const v209 = *v208;
uint64_t const v210 = *v188;
float const* const v211 = &v10[v210];
float const v212 = *v211;
uint32_t const v213 = reinterpret_cast<const uint32_t&>(v212);
uint32_t const v214 = 2147483648;
bool const v215 = v213 == v214;
float const v216 = v215 ? v73 : v209;
float const v217 = *v92;
float const v218 = fma(v212, v216, v217);
*v92 = v218;
uint64_t const v219 = 64;
uint64_t const v220 = v210 + v219;
float const* const v221 = &v10[v220];
float const v222 = *v221;
uint32_t const v223 = reinterpret_cast<const uint32_t&>(v222);
bool const v224 = v223 == v214;
float const v225 = v224 ? v73 : v209;
float const v226 = *v93;
float const v227 = fma(v222, v225, v226);
*v93 = v227;
uint64_t const v228 = v207 + v22;
float const* const v229 = &v5[v228];
float const v230 = *v229;
uint64_t const v231 = v210 + v185;
float const* const v232 = &v10[v231];
float const v233 = *v232;
uint32_t const v234 = reinterpret_cast<const uint32_t&>(v233);
bool const v235 = v234 == v214;
float const v236 = v235 ? v73 : v230;
float const v237 = *v92;
float const v238 = fma(v233, v236, v237);
*v92 = v238;
uint64_t const v239 = 96;
uint64_t const v240 = v210 + v239;
float const* const v241 = &v10[v240];
float const v242 = *v241;
uint32_t const v243 = reinterpret_cast<const uint32_t&>(v242);
bool const v244 = v243 == v214;
float const v245 = v244 ? v73 : v230;
float const v246 = *v93;
float const v247 = fma(v242, v245, v246);
*v93 = v247;
uint64_t const v248 = 128;
uint64_t const v249 = v210 + v248;
*v188 = v249;
}
}
uint32_t v2265_store;
uint32_t * v250 = &v2265_store;*v250 = v85;
uint64_t const v251 = 9;
uint64_t const* const v252 = &v16[v251];
uint64_t const v253 = *v252;
uint64_t const v254 = 0;
bool const v255 = v253 != v254;
if(v255) {
uint64_t const v256 = uint64_t(v86);
uint16_t const* const v257 = &v13[v256];
uint16_t const v258 = *v257;
uint32_t const v259 = uint32_t(v258);
*v250 = v259;
}
float const v260 = *v92;
uint32_t const v261 = *v250;
uint32_t const v262 = v261 * v78;
uint64_t const v263 = uint64_t(v262);
float * const v264 = &(*v20)[v263];
*v264 = v260;
float const v265 = *v93;
uint32_t const v266 = v262 + v84;
uint64_t const v267 = uint64_t(v266);
float * const v268 = &(*v20)[v267];
*v268 = v265;
}
__syncthreads();
uint64_t const v269 = 10;
uint64_t const* const v270 = &v16[v269];
uint64_t const v271 = *v270;
uint64_t const v272 = 0;
bool const v273 = v271 != v272;
if(v273) {
uint32_t const v274 = v67 / v62;
uint64_t const v275 = uint64_t(v274);
uint32_t const* const v276 = &v14[v275];
uint32_t const v277 = *v276;
uint32_t const v278 = 32;
uint32_t const v279 = v82 / v278;
uint32_t const v280 = v277 + v279;
uint64_t const v281 = v275 + v22;
uint32_t const* const v282 = &v14[v281];
uint32_t const v283 = *v282;
uint32_t const v284 = 8;
for(uint32_t v285 = v280; v285 < v283; v285 += v284) {
uint64_t const v286 = uint64_t(v285);
uint64_t const v287 = v29 * v286;
uint32_t const* const v288 = &v15[v287];
uint32_t const v289 = *v288;
uint64_t const v290 = v287 + v29;
uint32_t const* const v291 = &v15[v290];
uint32_t const v292 = *v291;
float v2267_store;
float * v293 = &v2267_store;*v293 = v73;
uint32_t const v294 = v82 % v278;
uint32_t const v295 = v289 + v294;
for(uint32_t v296 = v295; v296 < v292; v296 += v278) {
uint64_t const v297 = uint64_t(v296);
float const* const v298 = &v6[v297];
float const v299 = *v298;
float const v300 = *v293;
float const v301 = v300 + v299;
*v293 = v301;
}
float v2269_store;
float * v302 = &v2269_store;float const v303 = *v293;
*v302 = v303;
uint32_t const v304 = 16;
uint32_t v2270_store;
uint32_t * v305 = &v2270_store;*v305 = v304;
while([&]{
uint32_t const v306 = *v305;
bool const v307 = v306 > v58;
return v307;
}()) {
float const v308 = *v302;
uint32_t const v309 = *v305;
float const v310 = __shfl_xor_sync(0xffffffffu, v308, v309);
float const v311 = v308 + v310;
*v302 = v311;
uint32_t const v312 = v309 / v78;
*v305 = v312;
}
bool const v313 = v294 == v58;
if(v313) {
uint64_t const v314 = v287 + v22;
uint32_t const* const v315 = &v15[v314];
uint32_t const v316 = *v315;
uint32_t const v317 = v316 - v67;
uint64_t const v318 = uint64_t(v317);
float * const v319 = &(*v20)[v318];
float const v320 = *v319;
float const v321 = *v302;
float const v322 = v320 + v321;
*v319 = v322;
}
}
__syncthreads();
}
uint32_t const v323 = v67 + v82;
bool const v324 = v323 < v69;
if(v324) {
uint32_t const v325 = v323 - v67;
uint64_t const v326 = uint64_t(v325);
float * const v327 = &(*v20)[v326];
float const v328 = *v327;
*v72 = v328;
}
uint32_t const v329 = v323 + v83;
bool const v330 = v329 < v69;
if(v330) {
uint32_t const v331 = v329 - v67;
uint64_t const v332 = uint64_t(v331);
float * const v333 = &(*v20)[v332];
float const v334 = *v333;
*v74 = v334;
}
uint32_t const v335 = 512;
uint32_t const v336 = v323 + v335;
bool const v337 = v336 < v69;
if(v337) {
uint32_t const v338 = v336 - v67;
uint64_t const v339 = uint64_t(v338);
float * const v340 = &(*v20)[v339];
float const v341 = *v340;
*v75 = v341;
}
uint32_t const v342 = 3;
uint32_t const v343 = 768;
uint32_t const v344 = v323 + v343;
bool const v345 = v344 < v69;
if(v345) {
uint32_t const v346 = v344 - v67;
uint64_t const v347 = uint64_t(v346);
float * const v348 = &(*v20)[v347];
float const v349 = *v348;
*v77 = v349;
}
__syncthreads();
uint64_t const v350 = 6;
uint64_t const* const v351 = &v16[v350];
uint64_t const v352 = *v351;
uint32_t const v353 = uint32_t(v352);
uint64_t const v354 = 7;
uint64_t const* const v355 = &v16[v354];
uint64_t const v356 = *v355;
uint64_t const v357 = uint64_t(v356);
for(uint64_t v358 = v18; v358 < v357; v358 += v22) {
uint64_t const v359 = v29 * v358;
uint64_t const* const v360 = &v7[v359];
uint64_t const v361 = *v360;
uint32_t const v362 = uint32_t(v361);
uint64_t const v363 = v359 + v22;
uint64_t const* const v364 = &v7[v363];
uint64_t const v365 = *v364;
uint64_t const v366 = uint64_t(v365);
uint32_t const v367 = v323 + v362;
bool const v368 = v367 < v353;
bool const v369 = v324 && v368;
uint64_t const v370 = uint64_t(v323);
uint64_t const v371 = v366 + v370;
uint64_t const v372 = v369 ? v371 : v18;
float const* const v373 = &v8[v372];
float const v374 = *v373;
uint32_t const v375 = v369 ? v367 : v58;
uint64_t const v376 = uint64_t(v375);
float const* const v377 = &v5[v376];
float const v378 = *v377;
uint32_t const v379 = reinterpret_cast<const uint32_t&>(v374);
uint32_t const v380 = 2147483648;
bool const v381 = v379 == v380;
float const v382 = v381 ? v73 : v378;
float const v383 = v374 * v382;
float const v384 = v369 ? v383 : v73;
float const v385 = *v72;
float const v386 = v385 + v384;
*v72 = v386;
uint32_t const v387 = v329 + v362;
bool const v388 = v387 < v353;
bool const v389 = v330 && v388;
uint64_t const v390 = uint64_t(v329);
uint64_t const v391 = v366 + v390;
uint64_t const v392 = v389 ? v391 : v18;
float const* const v393 = &v8[v392];
float const v394 = *v393;
uint32_t const v395 = v389 ? v387 : v58;
uint64_t const v396 = uint64_t(v395);
float const* const v397 = &v5[v396];
float const v398 = *v397;
uint32_t const v399 = reinterpret_cast<const uint32_t&>(v394);
bool const v400 = v399 == v380;
float const v401 = v400 ? v73 : v398;
float const v402 = v394 * v401;
float const v403 = v389 ? v402 : v73;
float const v404 = *v74;
float const v405 = v404 + v403;
*v74 = v405;
uint32_t const v406 = v336 + v362;
bool const v407 = v406 < v353;
bool const v408 = v337 && v407;
uint64_t const v409 = uint64_t(v336);
uint64_t const v410 = v366 + v409;
uint64_t const v411 = v408 ? v410 : v18;
float const* const v412 = &v8[v411];
float const v413 = *v412;
uint32_t const v414 = v408 ? v406 : v58;
uint64_t const v415 = uint64_t(v414);
float const* const v416 = &v5[v415];
float const v417 = *v416;
uint32_t const v418 = reinterpret_cast<const uint32_t&>(v413);
bool const v419 = v418 == v380;
float const v420 = v419 ? v73 : v417;
float const v421 = v413 * v420;
float const v422 = v408 ? v421 : v73;
float const v423 = *v75;
float const v424 = v423 + v422;
*v75 = v424;
uint32_t const v425 = v344 + v362;
bool const v426 = v425 < v353;
bool const v427 = v345 && v426;
uint64_t const v428 = uint64_t(v344);
uint64_t const v429 = v366 + v428;
uint64_t const v430 = v427 ? v429 : v18;
float const* const v431 = &v8[v430];
float const v432 = *v431;
uint32_t const v433 = v427 ? v425 : v58;
uint64_t const v434 = uint64_t(v433);
float const* const v435 = &v5[v434];
float const v436 = *v435;
uint32_t const v437 = reinterpret_cast<const uint32_t&>(v432);
bool const v438 = v437 == v380;
float const v439 = v438 ? v73 : v436;
float const v440 = v432 * v439;
float const v441 = v427 ? v440 : v73;
float const v442 = *v77;
float const v443 = v442 + v441;
*v77 = v443;
}
uint64_t const* const v444 = &v16[v76];
uint64_t const v445 = *v444;
uint32_t const v446 = uint32_t(v445);
for(uint32_t v447 = v58; v447 < v446; v447 += v84) {
uint64_t const v448 = uint64_t(v447);
uint64_t const v449 = v448 * v350;
uint64_t const v450 = 11;
uint64_t const v451 = v450 + v449;
uint64_t const* const v452 = &v16[v451];
uint64_t const v453 = *v452;
uint32_t const v454 = uint32_t(v453);
uint32_t const v455 = 255;
uint32_t const v456 = v454 & v455;
uint32_t const v457 = v456 & v342;
array<float, 4> v2274_store = {};
array<float, 4> * v458 = &v2274_store;array<float, 4> v2275_store = {};
array<float, 4> * v459 = &v2275_store;uint64_t const v460 = v451 + v71;
uint64_t const* const v461 = &v16[v460];
uint64_t const v462 = *v461;
double const v463 = reinterpret_cast<const double&>(v462);
uint64_t const v464 = *v452;
uint64_t const v465 = 8;
uint64_t const v466 = v464 >> v465;
uint64_t const v467 = 268435455;
uint64_t const v468 = v466 & v467;
uint64_t const v469 = uint64_t(v468);
double * const v470 = &v1[v469];
double const v471 = *v470;
double const v472 = v471 * v463;
float const v473 = float(v472);
uint32_t const v474 = uint32_t(v464);
uint32_t const v475 = v474 & v455;
uint32_t const v476 = 8;
uint32_t const v477 = v475 & v476;
bool const v478 = v477 != v58;
uint64_t const v479 = v451 + v29;
uint64_t const* const v480 = &v16[v479];
uint64_t const v481 = *v480;
uint64_t const v482 = uint64_t(v481);
bool const v483 = v473 != v73;
bool v2276_store;
bool * v484 = &v2276_store;if(v483) {
*v484 = v324;
}
 else {
bool const v485 = false;
*v484 = v485;
}
float const v486 = *v72;
bool const v487 = *v484;
float const v488 = v487 ? v486 : v73;
float v2277_store;
float * v489 = &v2277_store;*v489 = v488;
bool const v490 = !v478;
bool const v491 = *v484;
bool const v492 = v491 && v490;
if(v492) {
uint64_t const v493 = uint64_t(v323);
uint64_t const v494 = v482 + v493;
float * const v495 = &v0[v494];
float const v496 = *v495;
*v489 = v496;
}
float * const v497 = &(*v458)[v18];
float const v498 = *v489;
*v497 = v498;
bool v2278_store;
bool * v499 = &v2278_store;if(v483) {
*v499 = v330;
}
 else {
bool const v500 = false;
*v499 = v500;
}
float const v501 = *v74;
bool const v502 = *v499;
float const v503 = v502 ? v501 : v73;
float v2279_store;
float * v504 = &v2279_store;*v504 = v503;
bool const v505 = *v499;
bool const v506 = v505 && v490;
if(v506) {
uint64_t const v507 = uint64_t(v329);
uint64_t const v508 = v482 + v507;
float * const v509 = &v0[v508];
float const v510 = *v509;
*v504 = v510;
}
float * const v511 = &(*v458)[v22];
float const v512 = *v504;
*v511 = v512;
bool v2280_store;
bool * v513 = &v2280_store;if(v483) {
*v513 = v337;
}
 else {
bool const v514 = false;
*v513 = v514;
}
float const v515 = *v75;
bool const v516 = *v513;
float const v517 = v516 ? v515 : v73;
float v2281_store;
float * v518 = &v2281_store;*v518 = v517;
bool const v519 = *v513;
bool const v520 = v519 && v490;
if(v520) {
uint64_t const v521 = uint64_t(v336);
uint64_t const v522 = v482 + v521;
float * const v523 = &v0[v522];
float const v524 = *v523;
*v518 = v524;
}
float * const v525 = &(*v458)[v29];
float const v526 = *v518;
*v525 = v526;
bool v2282_store;
bool * v527 = &v2282_store;if(v483) {
*v527 = v345;
}
 else {
bool const v528 = false;
*v527 = v528;
}
float const v529 = *v77;
bool const v530 = *v527;
float const v531 = v530 ? v529 : v73;
float v2283_store;
float * v532 = &v2283_store;*v532 = v531;
bool const v533 = *v527;
bool const v534 = v533 && v490;
if(v534) {
uint64_t const v535 = uint64_t(v344);
uint64_t const v536 = v482 + v535;
float * const v537 = &v0[v536];
float const v538 = *v537;
*v532 = v538;
}
float * const v539 = &(*v458)[v76];
float const v540 = *v532;
*v539 = v540;
uint64_t const v541 = v460 + v22;
uint64_t const* const v542 = &v16[v541];
uint64_t const v543 = *v542;
double const v544 = reinterpret_cast<const double&>(v543);
uint64_t const v545 = *v452;
uint64_t const v546 = 36;
uint64_t const v547 = v545 >> v546;
uint64_t const v548 = v547 & v467;
uint64_t const v549 = uint64_t(v548);
double * const v550 = &v1[v549];
double const v551 = *v550;
double const v552 = v551 * v544;
float const v553 = float(v552);
uint32_t const v554 = uint32_t(v545);
uint32_t const v555 = v554 & v455;
uint32_t const v556 = 16;
uint32_t const v557 = v555 & v556;
bool const v558 = v557 != v58;
uint64_t const v559 = v479 + v22;
uint64_t const* const v560 = &v16[v559];
uint64_t const v561 = *v560;
uint64_t const v562 = uint64_t(v561);
bool const v563 = v553 != v73;
bool v2284_store;
bool * v564 = &v2284_store;if(v563) {
*v564 = v324;
}
 else {
bool const v565 = false;
*v564 = v565;
}
float const v566 = *v72;
bool const v567 = *v564;
float const v568 = v567 ? v566 : v73;
float v2285_store;
float * v569 = &v2285_store;*v569 = v568;
bool const v570 = !v558;
bool const v571 = *v564;
bool const v572 = v571 && v570;
if(v572) {
uint64_t const v573 = uint64_t(v323);
uint64_t const v574 = v562 + v573;
float * const v575 = &v0[v574];
float const v576 = *v575;
*v569 = v576;
}
float * const v577 = &(*v459)[v18];
float const v578 = *v569;
*v577 = v578;
bool v2286_store;
bool * v579 = &v2286_store;if(v563) {
*v579 = v330;
}
 else {
bool const v580 = false;
*v579 = v580;
}
float const v581 = *v74;
bool const v582 = *v579;
float const v583 = v582 ? v581 : v73;
float v2287_store;
float * v584 = &v2287_store;*v584 = v583;
bool const v585 = *v579;
bool const v586 = v585 && v570;
if(v586) {
uint64_t const v587 = uint64_t(v329);
uint64_t const v588 = v562 + v587;
float * const v589 = &v0[v588];
float const v590 = *v589;
*v584 = v590;
}
float * const v591 = &(*v459)[v22];
float const v592 = *v584;
*v591 = v592;
bool v2288_store;
bool * v593 = &v2288_store;if(v563) {
*v593 = v337;
}
 else {
bool const v594 = false;
*v593 = v594;
}
float const v595 = *v75;
bool const v596 = *v593;
float const v597 = v596 ? v595 : v73;
float v2289_store;
float * v598 = &v2289_store;*v598 = v597;
bool const v599 = *v593;
bool const v600 = v599 && v570;
if(v600) {
uint64_t const v601 = uint64_t(v336);
uint64_t const v602 = v562 + v601;
float * const v603 = &v0[v602];
float const v604 = *v603;
*v598 = v604;
}
float * const v605 = &(*v459)[v29];
float const v606 = *v598;
*v605 = v606;
bool v2290_store;
bool * v607 = &v2290_store;if(v563) {
*v607 = v345;
}
 else {
bool const v608 = false;
*v607 = v608;
}
float const v609 = *v77;
bool const v610 = *v607;
float const v611 = v610 ? v609 : v73;
float v2291_store;
float * v612 = &v2291_store;*v612 = v611;
bool const v613 = *v607;
bool const v614 = v613 && v570;
if(v614) {
uint64_t const v615 = uint64_t(v344);
uint64_t const v616 = v562 + v615;
float * const v617 = &v0[v616];
float const v618 = *v617;
*v612 = v618;
}
float * const v619 = &(*v459)[v76];
float const v620 = *v612;
*v619 = v620;
bool const v621 = v457 == v342;
if(v621) {
float v2292_store;
float * v622 = &v2292_store;*v622 = v73;
float const v623 = *v497;
float const v624 = *v577;
float const v625 = *v622;
float const v626 = fma(v623, v624, v625);
*v622 = v626;
float const v627 = *v511;
float const v628 = *v591;
float const v629 = *v622;
float const v630 = fma(v627, v628, v629);
*v622 = v630;
float const v631 = *v525;
float const v632 = *v605;
float const v633 = *v622;
float const v634 = fma(v631, v632, v633);
*v622 = v634;
float const v635 = *v539;
float const v636 = *v619;
float const v637 = *v622;
float const v638 = fma(v635, v636, v637);
*v622 = v638;
float v2293_store;
float * v639 = &v2293_store;float const v640 = *v622;
*v639 = v640;
uint32_t const v641 = 32;
uint32_t v2294_store;
uint32_t * v642 = &v2294_store;*v642 = v556;
while([&]{
uint32_t const v643 = *v642;
bool const v644 = v643 > v58;
return v644;
}()) {
float const v645 = *v639;
uint32_t const v646 = *v642;
float const v647 = __shfl_xor_sync(0xffffffffu, v645, v646);
float const v648 = v645 + v647;
*v639 = v648;
uint32_t const v649 = v646 / v78;
*v642 = v649;
}
float const v650 = *v639;
*v622 = v650;
uint32_t const v651 = v82 % v641;
bool const v652 = v651 == v58;
if(v652) {
float const v653 = *v622;
double const v654 = double(v653);
uint32_t const v655 = v447 * v476;
uint32_t const v656 = v82 / v641;
uint32_t const v657 = v655 + v656;
uint64_t const v658 = uint64_t(v657);
double * const v659 = &(*v19)[v658];
double const v660 = *v659;
double const v661 = v660 + v654;
*v659 = v661;
}
}
 else {
uint64_t const v662 = v451 + v22;
uint64_t const* const v663 = &v16[v662];
uint64_t const v664 = *v663;
uint64_t const v665 = uint64_t(v664);
bool const v666 = v457 == v84;
float const v667 = *v72;
float const v668 = v666 ? v667 : v73;
float const v669 = *v497;
float const v670 = fma(v473, v669, v668);
float const v671 = *v577;
float const v672 = fma(v553, v671, v670);
bool const v673 = v457 == v78;
float const v674 = v669 * v671;
float const v675 = v673 ? v674 : v672;
*v72 = v675;
uint32_t const v676 = 4;
uint32_t const v677 = v456 & v676;
bool const v678 = v677 != v58;
bool const v679 = v678 && v324;
if(v679) {
uint64_t const v680 = uint64_t(v323);
uint64_t const v681 = v665 + v680;
float * const v682 = &v0[v681];
*v682 = v675;
}
float const v683 = *v74;
float const v684 = v666 ? v683 : v73;
float const v685 = *v511;
float const v686 = fma(v473, v685, v684);
float const v687 = *v591;
float const v688 = fma(v553, v687, v686);
float const v689 = v685 * v687;
float const v690 = v673 ? v689 : v688;
*v74 = v690;
bool const v691 = v678 && v330;
if(v691) {
uint64_t const v692 = uint64_t(v329);
uint64_t const v693 = v665 + v692;
float * const v694 = &v0[v693];
*v694 = v690;
}
float const v695 = *v75;
float const v696 = v666 ? v695 : v73;
float const v697 = *v525;
float const v698 = fma(v473, v697, v696);
float const v699 = *v605;
float const v700 = fma(v553, v699, v698);
float const v701 = v697 * v699;
float const v702 = v673 ? v701 : v700;
*v75 = v702;
bool const v703 = v678 && v337;
if(v703) {
uint64_t const v704 = uint64_t(v336);
uint64_t const v705 = v665 + v704;
float * const v706 = &v0[v705];
*v706 = v702;
}
float const v707 = *v77;
float const v708 = v666 ? v707 : v73;
float const v709 = *v539;
float const v710 = fma(v473, v709, v708);
float const v711 = *v619;
float const v712 = fma(v553, v711, v710);
float const v713 = v709 * v711;
float const v714 = v673 ? v713 : v712;
*v77 = v714;
bool const v715 = v678 && v345;
if(v715) {
uint64_t const v716 = uint64_t(v344);
uint64_t const v717 = v665 + v716;
float * const v718 = &v0[v717];
*v718 = v714;
}
}
}
}
bool const v719 = *v36;
bool const v720 = true;
bool v2296_store;
bool * v721 = &v2296_store;if(v719) {
*v721 = v720;
}
 else {
uint64_t const v722 = 5;
uint64_t const* const v723 = &v16[v722];
uint64_t const v724 = *v723;
uint64_t const v725 = 0;
bool const v726 = v724 != v725;
*v721 = v726;
}
bool const v727 = *v721;
if(v727) {
bool const v728 = *v36;
if(v728) {
__syncthreads();
uint32_t const v729 = threadIdx.x;
uint32_t const v730 = 1;
uint64_t const v731 = 3;
uint64_t const* const v732 = &v16[v731];
uint64_t const v733 = *v732;
uint32_t const v734 = uint32_t(v733);
bool const v735 = v729 < v734;
if(v735) {
double v2297_store;
double * v736 = &v2297_store;*v736 = v25;
uint32_t const v737 = 8;
for(uint32_t v738 = v58; v738 < v737; v738 += v730) {
uint32_t const v739 = v729 * v737;
uint32_t const v740 = v739 + v738;
uint64_t const v741 = uint64_t(v740);
double * const v742 = &(*v19)[v741];
double const v743 = *v742;
double const v744 = *v736;
double const v745 = v744 + v743;
*v736 = v745;
}
uint32_t const v746 = v729 * v65;
uint32_t const v747 = v746 + v63;
uint64_t const v748 = uint64_t(v747);
double * const v749 = &v3[v748];
double const v750 = *v736;
*v749 = v750;
}
}
__threadfence();
__syncthreads();
uint32_t const v751 = threadIdx.x;
uint32_t const v752 = 1;
bool const v753 = v751 == v58;
if(v753) {
uint32_t const* const v754 = &v4[v18];
uint32_t const v755 = [&]{
uint32_t result;
result = atomicAdd(const_cast<uint32_t*>(v754), v752);
return result;
}();uint32_t * const v756 = &(*v21)[v18];
*v756 = v755;
}
__threadfence();
__syncthreads();
uint32_t * const v757 = &(*v21)[v18];
uint32_t const v758 = *v757;
uint32_t const v759 = v65 - v752;
bool const v760 = v758 == v759;
if(v760) {
bool const v761 = *v36;
if(v761) {
uint32_t const v762 = 32;
uint32_t const v763 = v751 / v762;
uint64_t const v764 = 3;
uint64_t const* const v765 = &v16[v764];
uint64_t const v766 = *v765;
uint32_t const v767 = uint32_t(v766);
uint32_t const v768 = 8;
for(uint32_t v769 = v763; v769 < v767; v769 += v768) {
uint64_t const v770 = uint64_t(v769);
uint64_t const v771 = 6;
uint64_t const v772 = v770 * v771;
uint64_t const v773 = 11;
uint64_t const v774 = v773 + v772;
uint64_t const* const v775 = &v16[v774];
uint64_t const v776 = *v775;
uint32_t const v777 = uint32_t(v776);
uint32_t const v778 = 255;
uint32_t const v779 = v777 & v778;
uint32_t const v780 = 3;
uint32_t const v781 = v779 & v780;
bool const v782 = v781 == v780;
if(v782) {
uint32_t const v783 = v769 * v65;
uint32_t const v784 = v783 + v65;
double v2300_store;
double * v785 = &v2300_store;*v785 = v25;
uint32_t const v786 = v751 % v762;
uint32_t const v787 = v783 + v786;
for(uint32_t v788 = v787; v788 < v784; v788 += v762) {
uint64_t const v789 = uint64_t(v788);
double * const v790 = &v3[v789];
double const v791 = *v790;
double const v792 = *v785;
double const v793 = v792 + v791;
*v785 = v793;
}
double v2302_store;
double * v794 = &v2302_store;double const v795 = *v785;
*v794 = v795;
uint32_t const v796 = 2;
uint32_t const v797 = 16;
uint32_t v2303_store;
uint32_t * v798 = &v2303_store;*v798 = v797;
while([&]{
uint32_t const v799 = *v798;
bool const v800 = v799 > v58;
return v800;
}()) {
double const v801 = *v794;
uint32_t const v802 = *v798;
double const v803 = __shfl_xor_sync(0xffffffffu, v801, v802);
double const v804 = v801 + v803;
*v794 = v804;
uint32_t const v805 = v802 / v796;
*v798 = v805;
}
bool const v806 = v786 == v58;
if(v806) {
uint64_t const v807 = v774 + v22;
uint64_t const* const v808 = &v16[v807];
uint64_t const v809 = *v808;
uint64_t const v810 = uint64_t(v809);
double * const v811 = &v1[v810];
double const v812 = *v794;
*v811 = v812;
}
}
}
__syncthreads();
}
if(v753) {
uint32_t const* const v813 = &v4[v18];
uint32_t const v814 = v58 - v65;
uint32_t const v815 = [&]{
uint32_t result;
result = atomicAdd(const_cast<uint32_t*>(v813), v814);
return result;
}();uint64_t const v816 = 3;
uint64_t const* const v817 = &v16[v816];
uint64_t const v818 = *v817;
uint64_t const v819 = uint64_t(v818);
uint64_t const v820 = 6;
uint64_t const v821 = v819 * v820;
uint64_t const v822 = 11;
uint64_t const v823 = v822 + v821;
uint64_t v2305_store;
uint64_t * v824 = &v2305_store;*v824 = v823;
uint64_t const v825 = 5;
uint64_t const* const v826 = &v16[v825];
uint64_t const v827 = *v826;
uint64_t const v828 = uint64_t(v827);
uint64_t const v829 = v828 * v29;
uint64_t const v830 = *v824;
uint64_t const v831 = v830 + v829;
uint32_t v2306_store;
uint32_t * v832 = &v2306_store;*v832 = v58;
while([&]{
uint64_t const v833 = *v824;
bool const v834 = v833 < v831;
uint32_t const v835 = *v832;
bool const v836 = v835 == v58;
bool const v837 = v834 && v836;
return v837;
}()) {
uint64_t const v838 = *v824;
uint64_t const* const v839 = &v16[v838];
uint64_t const v840 = *v839;
uint64_t const v841 = v838 + v22;
uint64_t const* const v842 = &v16[v841];
uint64_t const v843 = *v842;
uint32_t const v844 = uint32_t(v840);
uint32_t const v845 = 255;
uint32_t const v846 = v844 & v845;
uint64_t const v847 = 36;
uint64_t const v848 = v840 >> v847;
uint64_t const v849 = 268435455;
uint64_t const v850 = v848 & v849;
uint64_t const v851 = uint64_t(v850);
double * const v852 = &v1[v851];
double const v853 = *v852;
uint32_t const v854 = 9;
bool const v855 = v846 < v854;
if(v855) {
uint64_t const v856 = uint64_t(v843);
double * const v857 = &v1[v856];
double const v858 = *v857;
double v2308_store;
double * v859 = &v2308_store;*v859 = v25;
bool const v860 = v846 == v58;
if(v860) {
double const v861 = v853 + v858;
*v859 = v861;
}
 else {
bool const v862 = v846 == v752;
if(v862) {
double const v863 = v853 - v858;
*v859 = v863;
}
 else {
uint32_t const v864 = 2;
bool const v865 = v846 == v864;
if(v865) {
double const v866 = v853 * v858;
*v859 = v866;
}
 else {
uint32_t const v867 = 3;
bool const v868 = v846 == v867;
if(v868) {
bool const v869 = v858 != v25;
if(v869) {
double const v870 = v853 / v858;
*v859 = v870;
}
}
 else {
uint32_t const v871 = 4;
bool const v872 = v846 == v871;
if(v872) {
double const v873 = hypot(v853, v858);
*v859 = v873;
}
 else {
uint32_t const v874 = 5;
bool const v875 = v846 == v874;
if(v875) {
double const v876 = fabs(v853);
double const v877 = fabs(v858);
bool const v878 = v876 > v877;
if(v878) {
*v859 = v853;
}
}
 else {
uint32_t const v879 = 6;
bool const v880 = v846 == v879;
if(v880) {
double const v881 = fabs(v853);
double const v882 = fabs(v858);
double const v883 = max(v881, v882);
*v859 = v883;
}
 else {
uint32_t const v884 = 7;
bool const v885 = v846 == v884;
if(v885) {
double const v886 = fabs(v853);
double const v887 = sqrt(v886);*v859 = v887;
}
 else {
bool const v888 = v858 != v25;
if(v888) {
*v859 = v853;
}
}
}
}
}
}
}
}
}
uint64_t const v889 = 8;
uint64_t const v890 = v840 >> v889;
uint64_t const v891 = v890 & v849;
uint64_t const v892 = uint64_t(v891);
double * const v893 = &v1[v892];
double const v894 = *v859;
*v893 = v894;
}
 else {
bool const v895 = v846 == v854;
if(v895) {
double const v896 = reinterpret_cast<const double&>(v843);
double const v897 = v853 * v896;
uint64_t const v898 = 8;
uint64_t const v899 = v840 >> v898;
uint64_t const v900 = v899 & v849;
uint64_t const v901 = uint64_t(v900);
double * const v902 = &v1[v901];
*v902 = v897;
}
 else {
uint32_t const v903 = 12;
bool const v904 = v846 == v903;
if(v904) {
double const v905 = sqrt(v853);double * const v906 = &v2[v22];
double const v907 = *v906;
uint64_t const v908 = uint64_t(v907);
uint64_t const v909 = 64;
uint64_t const v910 = v908 % v909;
uint64_t const v911 = v825 + v910;
double * const v912 = &v2[v911];
*v912 = v905;
double const v913 = 1;
double const v914 = v907 + v913;
*v906 = v914;
uint32_t v2309_store;
uint32_t * v915 = &v2309_store;*v915 = v58;
double * const v916 = &v2[v29];
double const v917 = *v916;
bool const v918 = v905 <= v917;
if(v918) {
*v915 = v752;
}
 else {
double * const v919 = &v2[v816];
double const v920 = *v919;
bool const v921 = v905 > v920;
bool v2310_store;
bool * v922 = &v2310_store;if(v921) {
*v922 = v720;
}
 else {
uint64_t const v923 = reinterpret_cast<const uint64_t&>(v905);
uint64_t const v924 = 9223372036854775807;
uint64_t const v925 = v923 & v924;
uint64_t const v926 = 9218868437227405312;
bool const v927 = v925 > v926;
*v922 = v927;
}
bool const v928 = *v922;
if(v928) {
uint32_t const v929 = 2;
*v915 = v929;
}
 else {
uint64_t const v930 = 4;
double * const v931 = &v2[v930];
double const v932 = *v931;
bool const v933 = v914 >= v932;
if(v933) {
uint32_t const v934 = 3;
*v915 = v934;
}
}
}
uint32_t const v935 = *v915;
*v832 = v935;
}
 else {
uint64_t const v936 = reinterpret_cast<const uint64_t&>(v853);
uint64_t const v937 = 9223372036854775807;
uint64_t const v938 = v936 & v937;
uint64_t const v939 = 9218868437227405312;
bool const v940 = v938 >= v939;
if(v940) {
uint32_t const v941 = 2;
*v832 = v941;
}
 else {
uint32_t const v942 = 10;
bool const v943 = v846 == v942;
bool const v944 = v853 == v25;
bool const v945 = v853 < v25;
bool const v946 = v943 ? v944 : v945;
if(v946) {
uint32_t const v947 = uint32_t(v843);
*v832 = v947;
}
}
}
}
}
uint64_t const v948 = *v824;
uint64_t const v949 = v948 + v29;
*v824 = v949;
}
uint32_t const v950 = *v832;
double const v951 = double(v950);
*v23 = v951;
}
}
}
}
return;
}
