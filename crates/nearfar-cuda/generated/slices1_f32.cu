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
extern "C" __global__ void __launch_bounds__(256) slices1_f32(float * const v0, double * const v1, double * const v2, double * const v3, uint32_t const* const __restrict__ v4, float const* const __restrict__ v5, float const* const __restrict__ v6, uint64_t const* const __restrict__ v7, float const* const __restrict__ v8, uint32_t const* const __restrict__ v9, float const* const __restrict__ v10, uint32_t const* const __restrict__ v11, uint16_t const* const __restrict__ v12, uint16_t const* const __restrict__ v13, uint32_t const* const __restrict__ v14, uint32_t const* const __restrict__ v15, __grid_constant__ Program const program) {
uint64_t const* const v16 = program.words;
__shared__ __align__(8) char v17[7172];
bool inv_return_flag_v2080_store = true;
bool * inv_return_flag_v2080 = &inv_return_flag_v2080_store;uint64_t const v18 = 0;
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
*inv_return_flag_v2080 = v27;
}
bool const v28 = *inv_return_flag_v2080;
if(v28) {
uint64_t const v29 = 2;
uint64_t const* const v30 = &v16[v29];
uint64_t const v31 = *v30;
uint64_t const v32 = uint64_t(v31);
double * const v33 = &v1[v32];
double const v34 = *v33;
bool const v35 = v34 != v25;
bool v2081_store;
bool * v36 = &v2081_store;if(v35) {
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
array<float, 4> v2084_store = {};
array<float, 4> * v70 = &v2084_store;uint64_t const v71 = 4;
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
uint32_t const v78 = 1;
uint32_t const v79 = v69 - v67;
uint32_t const v80 = threadIdx.x;
uint32_t const v81 = 256;
for(uint32_t v82 = v80; v82 < v79; v82 += v81) {
uint32_t const v83 = v67 + v82;
uint32_t const v84 = 32;
uint32_t const v85 = v83 / v84;
uint64_t const v86 = uint64_t(v85);
uint64_t const v87 = v86 * v71;
array<float, 1> v2086_store = {};
array<float, 1> * v88 = &v2086_store;float * const v89 = &(*v88)[v18];
*v89 = v73;
uint64_t const v90 = v87 + v76;
uint32_t const* const v91 = &v9[v90];
uint32_t const v92 = *v91;
uint32_t const v93 = 4294967295;
bool const v94 = v92 == v93;
if(v94) {
uint32_t const v95 = v80 % v84;
uint64_t const v96 = uint64_t(v95);
uint32_t const* const v97 = &v9[v87];
uint32_t const v98 = *v97;
uint64_t const v99 = uint64_t(v98);
uint64_t const v100 = 32;
uint64_t const v101 = v99 * v100;
uint64_t const v102 = v101 + v96;
uint64_t v2087_store;
uint64_t * v103 = &v2087_store;*v103 = v102;
uint64_t const v104 = v87 + v22;
uint32_t const* const v105 = &v9[v104];
uint32_t const v106 = *v105;
uint64_t const v107 = uint64_t(v106);
uint64_t const v108 = v107 * v100;
uint64_t const v109 = v108 + v96;
uint64_t v2088_store;
uint64_t * v110 = &v2088_store;*v110 = v109;
uint64_t const v111 = v87 + v29;
uint32_t const* const v112 = &v9[v111];
uint32_t const v113 = *v112;
for(uint32_t v114 = v58; v114 < v113; v114 += v78) {
uint64_t const v115 = *v110;
uint16_t const* const v116 = &v12[v115];
uint16_t const v117 = *v116;
uint32_t const v118 = uint32_t(v117);
uint64_t const v119 = v115 + v100;
*v110 = v119;
uint64_t const v120 = *v110;
uint16_t const* const v121 = &v12[v120];
uint16_t const v122 = *v121;
uint32_t const v123 = uint32_t(v122);
uint32_t const v124 = 16;
uint32_t const v125 = v123 << v124;
uint32_t const v126 = v118 | v125;
uint64_t const v127 = v120 + v100;
*v110 = v127;
uint64_t const v128 = uint64_t(v126);
float const* const v129 = &v5[v128];
float const v130 = *v129;
uint64_t const v131 = *v103;
float const* const v132 = &v10[v131];
float const v133 = *v132;
uint32_t const v134 = reinterpret_cast<const uint32_t&>(v133);
uint32_t const v135 = 2147483648;
bool const v136 = v134 == v135;
float const v137 = v136 ? v73 : v130;
float const v138 = *v89;
float const v139 = fma(v133, v137, v138);
*v89 = v139;
uint64_t const v140 = v131 + v100;
*v103 = v140;
}
}
 else {
uint32_t const v141 = v80 % v84;
uint64_t const v142 = uint64_t(v141);
uint32_t const* const v143 = &v9[v87];
uint32_t const v144 = *v143;
uint64_t const v145 = uint64_t(v144);
uint64_t const v146 = 32;
uint64_t const v147 = v145 * v146;
uint64_t const v148 = v147 + v142;
uint64_t v2091_store;
uint64_t * v149 = &v2091_store;*v149 = v148;
uint64_t const v150 = v87 + v22;
uint32_t const* const v151 = &v9[v150];
uint32_t const v152 = *v151;
uint64_t const v153 = uint64_t(v152);
uint64_t const v154 = v153 * v146;
uint64_t const v155 = v154 + v142;
uint64_t v2092_store;
uint64_t * v156 = &v2092_store;*v156 = v155;
uint64_t const v157 = v87 + v29;
uint32_t const* const v158 = &v9[v157];
uint32_t const v159 = *v158;
for(uint32_t v160 = v58; v160 < v159; v160 += v78) {
uint64_t const v161 = *v156;
uint16_t const* const v162 = &v12[v161];
uint16_t const v163 = *v162;
uint32_t const v164 = uint32_t(v163);
uint64_t const v165 = v161 + v146;
*v156 = v165;
uint32_t const v166 = v164 + v92;
uint64_t const v167 = uint64_t(v166);
float const* const v168 = &v5[v167];
float const v169 = *v168;
uint64_t const v170 = *v149;
float const* const v171 = &v10[v170];
float const v172 = *v171;
uint32_t const v173 = reinterpret_cast<const uint32_t&>(v172);
uint32_t const v174 = 2147483648;
bool const v175 = v173 == v174;
float const v176 = v175 ? v73 : v169;
float const v177 = *v89;
float const v178 = fma(v172, v176, v177);
*v89 = v178;
uint64_t const v179 = v170 + v146;
*v149 = v179;
}
}
uint32_t v2095_store;
uint32_t * v180 = &v2095_store;*v180 = v82;
uint64_t const v181 = 9;
uint64_t const* const v182 = &v16[v181];
uint64_t const v183 = *v182;
uint64_t const v184 = 0;
bool const v185 = v183 != v184;
if(v185) {
uint64_t const v186 = uint64_t(v83);
uint16_t const* const v187 = &v13[v186];
uint16_t const v188 = *v187;
uint32_t const v189 = uint32_t(v188);
*v180 = v189;
}
float const v190 = *v89;
uint32_t const v191 = *v180;
uint64_t const v192 = uint64_t(v191);
float * const v193 = &(*v20)[v192];
*v193 = v190;
}
__syncthreads();
uint64_t const v194 = 10;
uint64_t const* const v195 = &v16[v194];
uint64_t const v196 = *v195;
uint64_t const v197 = 0;
bool const v198 = v196 != v197;
if(v198) {
uint32_t const v199 = v67 / v62;
uint64_t const v200 = uint64_t(v199);
uint32_t const* const v201 = &v14[v200];
uint32_t const v202 = *v201;
uint32_t const v203 = 32;
uint32_t const v204 = v80 / v203;
uint32_t const v205 = v202 + v204;
uint64_t const v206 = v200 + v22;
uint32_t const* const v207 = &v14[v206];
uint32_t const v208 = *v207;
uint32_t const v209 = 8;
for(uint32_t v210 = v205; v210 < v208; v210 += v209) {
uint64_t const v211 = uint64_t(v210);
uint64_t const v212 = v29 * v211;
uint32_t const* const v213 = &v15[v212];
uint32_t const v214 = *v213;
uint64_t const v215 = v212 + v29;
uint32_t const* const v216 = &v15[v215];
uint32_t const v217 = *v216;
float v2097_store;
float * v218 = &v2097_store;*v218 = v73;
uint32_t const v219 = v80 % v203;
uint32_t const v220 = v214 + v219;
for(uint32_t v221 = v220; v221 < v217; v221 += v203) {
uint64_t const v222 = uint64_t(v221);
float const* const v223 = &v6[v222];
float const v224 = *v223;
float const v225 = *v218;
float const v226 = v225 + v224;
*v218 = v226;
}
float v2099_store;
float * v227 = &v2099_store;float const v228 = *v218;
*v227 = v228;
uint32_t const v229 = 2;
uint32_t const v230 = 16;
uint32_t v2100_store;
uint32_t * v231 = &v2100_store;*v231 = v230;
while([&]{
uint32_t const v232 = *v231;
bool const v233 = v232 > v58;
return v233;
}()) {
float const v234 = *v227;
uint32_t const v235 = *v231;
float const v236 = __shfl_xor_sync(0xffffffffu, v234, v235);
float const v237 = v234 + v236;
*v227 = v237;
uint32_t const v238 = v235 / v229;
*v231 = v238;
}
bool const v239 = v219 == v58;
if(v239) {
uint64_t const v240 = v212 + v22;
uint32_t const* const v241 = &v15[v240];
uint32_t const v242 = *v241;
uint32_t const v243 = v242 - v67;
uint64_t const v244 = uint64_t(v243);
float * const v245 = &(*v20)[v244];
float const v246 = *v245;
float const v247 = *v227;
float const v248 = v246 + v247;
*v245 = v248;
}
}
__syncthreads();
}
uint32_t const v249 = v67 + v80;
bool const v250 = v249 < v69;
if(v250) {
uint32_t const v251 = v249 - v67;
uint64_t const v252 = uint64_t(v251);
float * const v253 = &(*v20)[v252];
float const v254 = *v253;
*v72 = v254;
}
uint32_t const v255 = v249 + v81;
bool const v256 = v255 < v69;
if(v256) {
uint32_t const v257 = v255 - v67;
uint64_t const v258 = uint64_t(v257);
float * const v259 = &(*v20)[v258];
float const v260 = *v259;
*v74 = v260;
}
uint32_t const v261 = 2;
uint32_t const v262 = 512;
uint32_t const v263 = v249 + v262;
bool const v264 = v263 < v69;
if(v264) {
uint32_t const v265 = v263 - v67;
uint64_t const v266 = uint64_t(v265);
float * const v267 = &(*v20)[v266];
float const v268 = *v267;
*v75 = v268;
}
uint32_t const v269 = 3;
uint32_t const v270 = 768;
uint32_t const v271 = v249 + v270;
bool const v272 = v271 < v69;
if(v272) {
uint32_t const v273 = v271 - v67;
uint64_t const v274 = uint64_t(v273);
float * const v275 = &(*v20)[v274];
float const v276 = *v275;
*v77 = v276;
}
__syncthreads();
uint64_t const v277 = 6;
uint64_t const* const v278 = &v16[v277];
uint64_t const v279 = *v278;
uint32_t const v280 = uint32_t(v279);
uint64_t const v281 = 7;
uint64_t const* const v282 = &v16[v281];
uint64_t const v283 = *v282;
uint64_t const v284 = uint64_t(v283);
for(uint64_t v285 = v18; v285 < v284; v285 += v22) {
uint64_t const v286 = v29 * v285;
uint64_t const* const v287 = &v7[v286];
uint64_t const v288 = *v287;
uint32_t const v289 = uint32_t(v288);
uint64_t const v290 = v286 + v22;
uint64_t const* const v291 = &v7[v290];
uint64_t const v292 = *v291;
uint64_t const v293 = uint64_t(v292);
uint32_t const v294 = v249 + v289;
bool const v295 = v294 < v280;
bool const v296 = v250 && v295;
uint64_t const v297 = uint64_t(v249);
uint64_t const v298 = v293 + v297;
uint64_t const v299 = v296 ? v298 : v18;
float const* const v300 = &v8[v299];
float const v301 = *v300;
uint32_t const v302 = v296 ? v294 : v58;
uint64_t const v303 = uint64_t(v302);
float const* const v304 = &v5[v303];
float const v305 = *v304;
uint32_t const v306 = reinterpret_cast<const uint32_t&>(v301);
uint32_t const v307 = 2147483648;
bool const v308 = v306 == v307;
float const v309 = v308 ? v73 : v305;
float const v310 = v301 * v309;
float const v311 = v296 ? v310 : v73;
float const v312 = *v72;
float const v313 = v312 + v311;
*v72 = v313;
uint32_t const v314 = v255 + v289;
bool const v315 = v314 < v280;
bool const v316 = v256 && v315;
uint64_t const v317 = uint64_t(v255);
uint64_t const v318 = v293 + v317;
uint64_t const v319 = v316 ? v318 : v18;
float const* const v320 = &v8[v319];
float const v321 = *v320;
uint32_t const v322 = v316 ? v314 : v58;
uint64_t const v323 = uint64_t(v322);
float const* const v324 = &v5[v323];
float const v325 = *v324;
uint32_t const v326 = reinterpret_cast<const uint32_t&>(v321);
bool const v327 = v326 == v307;
float const v328 = v327 ? v73 : v325;
float const v329 = v321 * v328;
float const v330 = v316 ? v329 : v73;
float const v331 = *v74;
float const v332 = v331 + v330;
*v74 = v332;
uint32_t const v333 = v263 + v289;
bool const v334 = v333 < v280;
bool const v335 = v264 && v334;
uint64_t const v336 = uint64_t(v263);
uint64_t const v337 = v293 + v336;
uint64_t const v338 = v335 ? v337 : v18;
float const* const v339 = &v8[v338];
float const v340 = *v339;
uint32_t const v341 = v335 ? v333 : v58;
uint64_t const v342 = uint64_t(v341);
float const* const v343 = &v5[v342];
float const v344 = *v343;
uint32_t const v345 = reinterpret_cast<const uint32_t&>(v340);
bool const v346 = v345 == v307;
float const v347 = v346 ? v73 : v344;
float const v348 = v340 * v347;
float const v349 = v335 ? v348 : v73;
float const v350 = *v75;
float const v351 = v350 + v349;
*v75 = v351;
uint32_t const v352 = v271 + v289;
bool const v353 = v352 < v280;
bool const v354 = v272 && v353;
uint64_t const v355 = uint64_t(v271);
uint64_t const v356 = v293 + v355;
uint64_t const v357 = v354 ? v356 : v18;
float const* const v358 = &v8[v357];
float const v359 = *v358;
uint32_t const v360 = v354 ? v352 : v58;
uint64_t const v361 = uint64_t(v360);
float const* const v362 = &v5[v361];
float const v363 = *v362;
uint32_t const v364 = reinterpret_cast<const uint32_t&>(v359);
bool const v365 = v364 == v307;
float const v366 = v365 ? v73 : v363;
float const v367 = v359 * v366;
float const v368 = v354 ? v367 : v73;
float const v369 = *v77;
float const v370 = v369 + v368;
*v77 = v370;
}
uint64_t const* const v371 = &v16[v76];
uint64_t const v372 = *v371;
uint32_t const v373 = uint32_t(v372);
for(uint32_t v374 = v58; v374 < v373; v374 += v78) {
uint64_t const v375 = uint64_t(v374);
uint64_t const v376 = v375 * v277;
uint64_t const v377 = 11;
uint64_t const v378 = v377 + v376;
uint64_t const* const v379 = &v16[v378];
uint64_t const v380 = *v379;
uint32_t const v381 = uint32_t(v380);
uint32_t const v382 = 255;
uint32_t const v383 = v381 & v382;
uint32_t const v384 = v383 & v269;
array<float, 4> v2104_store = {};
array<float, 4> * v385 = &v2104_store;array<float, 4> v2105_store = {};
array<float, 4> * v386 = &v2105_store;uint64_t const v387 = v378 + v71;
uint64_t const* const v388 = &v16[v387];
uint64_t const v389 = *v388;
double const v390 = reinterpret_cast<const double&>(v389);
uint64_t const v391 = *v379;
uint64_t const v392 = 8;
uint64_t const v393 = v391 >> v392;
uint64_t const v394 = 268435455;
uint64_t const v395 = v393 & v394;
uint64_t const v396 = uint64_t(v395);
double * const v397 = &v1[v396];
double const v398 = *v397;
double const v399 = v398 * v390;
float const v400 = float(v399);
uint32_t const v401 = uint32_t(v391);
uint32_t const v402 = v401 & v382;
uint32_t const v403 = 8;
uint32_t const v404 = v402 & v403;
bool const v405 = v404 != v58;
uint64_t const v406 = v378 + v29;
uint64_t const* const v407 = &v16[v406];
uint64_t const v408 = *v407;
uint64_t const v409 = uint64_t(v408);
bool const v410 = v400 != v73;
bool v2106_store;
bool * v411 = &v2106_store;if(v410) {
*v411 = v250;
}
 else {
bool const v412 = false;
*v411 = v412;
}
float const v413 = *v72;
bool const v414 = *v411;
float const v415 = v414 ? v413 : v73;
float v2107_store;
float * v416 = &v2107_store;*v416 = v415;
bool const v417 = !v405;
bool const v418 = *v411;
bool const v419 = v418 && v417;
if(v419) {
uint64_t const v420 = uint64_t(v249);
uint64_t const v421 = v409 + v420;
float * const v422 = &v0[v421];
float const v423 = *v422;
*v416 = v423;
}
float * const v424 = &(*v385)[v18];
float const v425 = *v416;
*v424 = v425;
bool v2108_store;
bool * v426 = &v2108_store;if(v410) {
*v426 = v256;
}
 else {
bool const v427 = false;
*v426 = v427;
}
float const v428 = *v74;
bool const v429 = *v426;
float const v430 = v429 ? v428 : v73;
float v2109_store;
float * v431 = &v2109_store;*v431 = v430;
bool const v432 = *v426;
bool const v433 = v432 && v417;
if(v433) {
uint64_t const v434 = uint64_t(v255);
uint64_t const v435 = v409 + v434;
float * const v436 = &v0[v435];
float const v437 = *v436;
*v431 = v437;
}
float * const v438 = &(*v385)[v22];
float const v439 = *v431;
*v438 = v439;
bool v2110_store;
bool * v440 = &v2110_store;if(v410) {
*v440 = v264;
}
 else {
bool const v441 = false;
*v440 = v441;
}
float const v442 = *v75;
bool const v443 = *v440;
float const v444 = v443 ? v442 : v73;
float v2111_store;
float * v445 = &v2111_store;*v445 = v444;
bool const v446 = *v440;
bool const v447 = v446 && v417;
if(v447) {
uint64_t const v448 = uint64_t(v263);
uint64_t const v449 = v409 + v448;
float * const v450 = &v0[v449];
float const v451 = *v450;
*v445 = v451;
}
float * const v452 = &(*v385)[v29];
float const v453 = *v445;
*v452 = v453;
bool v2112_store;
bool * v454 = &v2112_store;if(v410) {
*v454 = v272;
}
 else {
bool const v455 = false;
*v454 = v455;
}
float const v456 = *v77;
bool const v457 = *v454;
float const v458 = v457 ? v456 : v73;
float v2113_store;
float * v459 = &v2113_store;*v459 = v458;
bool const v460 = *v454;
bool const v461 = v460 && v417;
if(v461) {
uint64_t const v462 = uint64_t(v271);
uint64_t const v463 = v409 + v462;
float * const v464 = &v0[v463];
float const v465 = *v464;
*v459 = v465;
}
float * const v466 = &(*v385)[v76];
float const v467 = *v459;
*v466 = v467;
uint64_t const v468 = v387 + v22;
uint64_t const* const v469 = &v16[v468];
uint64_t const v470 = *v469;
double const v471 = reinterpret_cast<const double&>(v470);
uint64_t const v472 = *v379;
uint64_t const v473 = 36;
uint64_t const v474 = v472 >> v473;
uint64_t const v475 = v474 & v394;
uint64_t const v476 = uint64_t(v475);
double * const v477 = &v1[v476];
double const v478 = *v477;
double const v479 = v478 * v471;
float const v480 = float(v479);
uint32_t const v481 = uint32_t(v472);
uint32_t const v482 = v481 & v382;
uint32_t const v483 = 16;
uint32_t const v484 = v482 & v483;
bool const v485 = v484 != v58;
uint64_t const v486 = v406 + v22;
uint64_t const* const v487 = &v16[v486];
uint64_t const v488 = *v487;
uint64_t const v489 = uint64_t(v488);
bool const v490 = v480 != v73;
bool v2114_store;
bool * v491 = &v2114_store;if(v490) {
*v491 = v250;
}
 else {
bool const v492 = false;
*v491 = v492;
}
float const v493 = *v72;
bool const v494 = *v491;
float const v495 = v494 ? v493 : v73;
float v2115_store;
float * v496 = &v2115_store;*v496 = v495;
bool const v497 = !v485;
bool const v498 = *v491;
bool const v499 = v498 && v497;
if(v499) {
uint64_t const v500 = uint64_t(v249);
uint64_t const v501 = v489 + v500;
float * const v502 = &v0[v501];
float const v503 = *v502;
*v496 = v503;
}
float * const v504 = &(*v386)[v18];
float const v505 = *v496;
*v504 = v505;
bool v2116_store;
bool * v506 = &v2116_store;if(v490) {
*v506 = v256;
}
 else {
bool const v507 = false;
*v506 = v507;
}
float const v508 = *v74;
bool const v509 = *v506;
float const v510 = v509 ? v508 : v73;
float v2117_store;
float * v511 = &v2117_store;*v511 = v510;
bool const v512 = *v506;
bool const v513 = v512 && v497;
if(v513) {
uint64_t const v514 = uint64_t(v255);
uint64_t const v515 = v489 + v514;
float * const v516 = &v0[v515];
float const v517 = *v516;
*v511 = v517;
}
float * const v518 = &(*v386)[v22];
float const v519 = *v511;
*v518 = v519;
bool v2118_store;
bool * v520 = &v2118_store;if(v490) {
*v520 = v264;
}
 else {
bool const v521 = false;
*v520 = v521;
}
float const v522 = *v75;
bool const v523 = *v520;
float const v524 = v523 ? v522 : v73;
float v2119_store;
float * v525 = &v2119_store;*v525 = v524;
bool const v526 = *v520;
bool const v527 = v526 && v497;
if(v527) {
uint64_t const v528 = uint64_t(v263);
uint64_t const v529 = v489 + v528;
float * const v530 = &v0[v529];
float const v531 = *v530;
*v525 = v531;
}
float * const v532 = &(*v386)[v29];
float const v533 = *v525;
*v532 = v533;
bool v2120_store;
bool * v534 = &v2120_store;if(v490) {
*v534 = v272;
}
 else {
bool const v535 = false;
*v534 = v535;
}
float const v536 = *v77;
bool const v537 = *v534;
float const v538 = v537 ? v536 : v73;
float v2121_store;
float * v539 = &v2121_store;*v539 = v538;
bool const v540 = *v534;
bool const v541 = v540 && v497;
if(v541) {
uint64_t const v542 = uint64_t(v271);
uint64_t const v543 = v489 + v542;
float * const v544 = &v0[v543];
float const v545 = *v544;
*v539 = v545;
}
float * const v546 = &(*v386)[v76];
float const v547 = *v539;
*v546 = v547;
bool const v548 = v384 == v269;
if(v548) {
float v2122_store;
float * v549 = &v2122_store;*v549 = v73;
float const v550 = *v424;
float const v551 = *v504;
float const v552 = *v549;
float const v553 = fma(v550, v551, v552);
*v549 = v553;
float const v554 = *v438;
float const v555 = *v518;
float const v556 = *v549;
float const v557 = fma(v554, v555, v556);
*v549 = v557;
float const v558 = *v452;
float const v559 = *v532;
float const v560 = *v549;
float const v561 = fma(v558, v559, v560);
*v549 = v561;
float const v562 = *v466;
float const v563 = *v546;
float const v564 = *v549;
float const v565 = fma(v562, v563, v564);
*v549 = v565;
float v2123_store;
float * v566 = &v2123_store;float const v567 = *v549;
*v566 = v567;
uint32_t const v568 = 32;
uint32_t v2124_store;
uint32_t * v569 = &v2124_store;*v569 = v483;
while([&]{
uint32_t const v570 = *v569;
bool const v571 = v570 > v58;
return v571;
}()) {
float const v572 = *v566;
uint32_t const v573 = *v569;
float const v574 = __shfl_xor_sync(0xffffffffu, v572, v573);
float const v575 = v572 + v574;
*v566 = v575;
uint32_t const v576 = v573 / v261;
*v569 = v576;
}
float const v577 = *v566;
*v549 = v577;
uint32_t const v578 = v80 % v568;
bool const v579 = v578 == v58;
if(v579) {
float const v580 = *v549;
double const v581 = double(v580);
uint32_t const v582 = v374 * v403;
uint32_t const v583 = v80 / v568;
uint32_t const v584 = v582 + v583;
uint64_t const v585 = uint64_t(v584);
double * const v586 = &(*v19)[v585];
double const v587 = *v586;
double const v588 = v587 + v581;
*v586 = v588;
}
}
 else {
uint64_t const v589 = v378 + v22;
uint64_t const* const v590 = &v16[v589];
uint64_t const v591 = *v590;
uint64_t const v592 = uint64_t(v591);
bool const v593 = v384 == v78;
float const v594 = *v72;
float const v595 = v593 ? v594 : v73;
float const v596 = *v424;
float const v597 = fma(v400, v596, v595);
float const v598 = *v504;
float const v599 = fma(v480, v598, v597);
bool const v600 = v384 == v261;
float const v601 = v596 * v598;
float const v602 = v600 ? v601 : v599;
*v72 = v602;
uint32_t const v603 = 4;
uint32_t const v604 = v383 & v603;
bool const v605 = v604 != v58;
bool const v606 = v605 && v250;
if(v606) {
uint64_t const v607 = uint64_t(v249);
uint64_t const v608 = v592 + v607;
float * const v609 = &v0[v608];
*v609 = v602;
}
float const v610 = *v74;
float const v611 = v593 ? v610 : v73;
float const v612 = *v438;
float const v613 = fma(v400, v612, v611);
float const v614 = *v518;
float const v615 = fma(v480, v614, v613);
float const v616 = v612 * v614;
float const v617 = v600 ? v616 : v615;
*v74 = v617;
bool const v618 = v605 && v256;
if(v618) {
uint64_t const v619 = uint64_t(v255);
uint64_t const v620 = v592 + v619;
float * const v621 = &v0[v620];
*v621 = v617;
}
float const v622 = *v75;
float const v623 = v593 ? v622 : v73;
float const v624 = *v452;
float const v625 = fma(v400, v624, v623);
float const v626 = *v532;
float const v627 = fma(v480, v626, v625);
float const v628 = v624 * v626;
float const v629 = v600 ? v628 : v627;
*v75 = v629;
bool const v630 = v605 && v264;
if(v630) {
uint64_t const v631 = uint64_t(v263);
uint64_t const v632 = v592 + v631;
float * const v633 = &v0[v632];
*v633 = v629;
}
float const v634 = *v77;
float const v635 = v593 ? v634 : v73;
float const v636 = *v466;
float const v637 = fma(v400, v636, v635);
float const v638 = *v546;
float const v639 = fma(v480, v638, v637);
float const v640 = v636 * v638;
float const v641 = v600 ? v640 : v639;
*v77 = v641;
bool const v642 = v605 && v272;
if(v642) {
uint64_t const v643 = uint64_t(v271);
uint64_t const v644 = v592 + v643;
float * const v645 = &v0[v644];
*v645 = v641;
}
}
}
}
bool const v646 = *v36;
bool const v647 = true;
bool v2126_store;
bool * v648 = &v2126_store;if(v646) {
*v648 = v647;
}
 else {
uint64_t const v649 = 5;
uint64_t const* const v650 = &v16[v649];
uint64_t const v651 = *v650;
uint64_t const v652 = 0;
bool const v653 = v651 != v652;
*v648 = v653;
}
bool const v654 = *v648;
if(v654) {
bool const v655 = *v36;
if(v655) {
__syncthreads();
uint32_t const v656 = threadIdx.x;
uint32_t const v657 = 1;
uint64_t const v658 = 3;
uint64_t const* const v659 = &v16[v658];
uint64_t const v660 = *v659;
uint32_t const v661 = uint32_t(v660);
bool const v662 = v656 < v661;
if(v662) {
double v2127_store;
double * v663 = &v2127_store;*v663 = v25;
uint32_t const v664 = 8;
for(uint32_t v665 = v58; v665 < v664; v665 += v657) {
uint32_t const v666 = v656 * v664;
uint32_t const v667 = v666 + v665;
uint64_t const v668 = uint64_t(v667);
double * const v669 = &(*v19)[v668];
double const v670 = *v669;
double const v671 = *v663;
double const v672 = v671 + v670;
*v663 = v672;
}
uint32_t const v673 = v656 * v65;
uint32_t const v674 = v673 + v63;
uint64_t const v675 = uint64_t(v674);
double * const v676 = &v3[v675];
double const v677 = *v663;
*v676 = v677;
}
}
__threadfence();
__syncthreads();
uint32_t const v678 = threadIdx.x;
uint32_t const v679 = 1;
bool const v680 = v678 == v58;
if(v680) {
uint32_t const* const v681 = &v4[v18];
uint32_t const v682 = [&]{
uint32_t result;
result = atomicAdd(const_cast<uint32_t*>(v681), v679);
return result;
}();uint32_t * const v683 = &(*v21)[v18];
*v683 = v682;
}
__threadfence();
__syncthreads();
uint32_t * const v684 = &(*v21)[v18];
uint32_t const v685 = *v684;
uint32_t const v686 = v65 - v679;
bool const v687 = v685 == v686;
if(v687) {
bool const v688 = *v36;
if(v688) {
uint32_t const v689 = 32;
uint32_t const v690 = v678 / v689;
uint64_t const v691 = 3;
uint64_t const* const v692 = &v16[v691];
uint64_t const v693 = *v692;
uint32_t const v694 = uint32_t(v693);
uint32_t const v695 = 8;
for(uint32_t v696 = v690; v696 < v694; v696 += v695) {
uint64_t const v697 = uint64_t(v696);
uint64_t const v698 = 6;
uint64_t const v699 = v697 * v698;
uint64_t const v700 = 11;
uint64_t const v701 = v700 + v699;
uint64_t const* const v702 = &v16[v701];
uint64_t const v703 = *v702;
uint32_t const v704 = uint32_t(v703);
uint32_t const v705 = 255;
uint32_t const v706 = v704 & v705;
uint32_t const v707 = 3;
uint32_t const v708 = v706 & v707;
bool const v709 = v708 == v707;
if(v709) {
uint32_t const v710 = v696 * v65;
uint32_t const v711 = v710 + v65;
double v2130_store;
double * v712 = &v2130_store;*v712 = v25;
uint32_t const v713 = v678 % v689;
uint32_t const v714 = v710 + v713;
for(uint32_t v715 = v714; v715 < v711; v715 += v689) {
uint64_t const v716 = uint64_t(v715);
double * const v717 = &v3[v716];
double const v718 = *v717;
double const v719 = *v712;
double const v720 = v719 + v718;
*v712 = v720;
}
double v2132_store;
double * v721 = &v2132_store;double const v722 = *v712;
*v721 = v722;
uint32_t const v723 = 2;
uint32_t const v724 = 16;
uint32_t v2133_store;
uint32_t * v725 = &v2133_store;*v725 = v724;
while([&]{
uint32_t const v726 = *v725;
bool const v727 = v726 > v58;
return v727;
}()) {
double const v728 = *v721;
uint32_t const v729 = *v725;
double const v730 = __shfl_xor_sync(0xffffffffu, v728, v729);
double const v731 = v728 + v730;
*v721 = v731;
uint32_t const v732 = v729 / v723;
*v725 = v732;
}
bool const v733 = v713 == v58;
if(v733) {
uint64_t const v734 = v701 + v22;
uint64_t const* const v735 = &v16[v734];
uint64_t const v736 = *v735;
uint64_t const v737 = uint64_t(v736);
double * const v738 = &v1[v737];
double const v739 = *v721;
*v738 = v739;
}
}
}
__syncthreads();
}
if(v680) {
uint32_t const* const v740 = &v4[v18];
uint32_t const v741 = v58 - v65;
uint32_t const v742 = [&]{
uint32_t result;
result = atomicAdd(const_cast<uint32_t*>(v740), v741);
return result;
}();uint64_t const v743 = 3;
uint64_t const* const v744 = &v16[v743];
uint64_t const v745 = *v744;
uint64_t const v746 = uint64_t(v745);
uint64_t const v747 = 6;
uint64_t const v748 = v746 * v747;
uint64_t const v749 = 11;
uint64_t const v750 = v749 + v748;
uint64_t v2135_store;
uint64_t * v751 = &v2135_store;*v751 = v750;
uint64_t const v752 = 5;
uint64_t const* const v753 = &v16[v752];
uint64_t const v754 = *v753;
uint64_t const v755 = uint64_t(v754);
uint64_t const v756 = v755 * v29;
uint64_t const v757 = *v751;
uint64_t const v758 = v757 + v756;
uint32_t v2136_store;
uint32_t * v759 = &v2136_store;*v759 = v58;
while([&]{
uint64_t const v760 = *v751;
bool const v761 = v760 < v758;
uint32_t const v762 = *v759;
bool const v763 = v762 == v58;
bool const v764 = v761 && v763;
return v764;
}()) {
uint64_t const v765 = *v751;
uint64_t const* const v766 = &v16[v765];
uint64_t const v767 = *v766;
uint64_t const v768 = v765 + v22;
uint64_t const* const v769 = &v16[v768];
uint64_t const v770 = *v769;
uint32_t const v771 = uint32_t(v767);
uint32_t const v772 = 255;
uint32_t const v773 = v771 & v772;
uint64_t const v774 = 36;
uint64_t const v775 = v767 >> v774;
uint64_t const v776 = 268435455;
uint64_t const v777 = v775 & v776;
uint64_t const v778 = uint64_t(v777);
double * const v779 = &v1[v778];
double const v780 = *v779;
uint32_t const v781 = 9;
bool const v782 = v773 < v781;
if(v782) {
uint64_t const v783 = uint64_t(v770);
double * const v784 = &v1[v783];
double const v785 = *v784;
double v2138_store;
double * v786 = &v2138_store;*v786 = v25;
bool const v787 = v773 == v58;
if(v787) {
double const v788 = v780 + v785;
*v786 = v788;
}
 else {
bool const v789 = v773 == v679;
if(v789) {
double const v790 = v780 - v785;
*v786 = v790;
}
 else {
uint32_t const v791 = 2;
bool const v792 = v773 == v791;
if(v792) {
double const v793 = v780 * v785;
*v786 = v793;
}
 else {
uint32_t const v794 = 3;
bool const v795 = v773 == v794;
if(v795) {
bool const v796 = v785 != v25;
if(v796) {
double const v797 = v780 / v785;
*v786 = v797;
}
}
 else {
uint32_t const v798 = 4;
bool const v799 = v773 == v798;
if(v799) {
double const v800 = hypot(v780, v785);
*v786 = v800;
}
 else {
uint32_t const v801 = 5;
bool const v802 = v773 == v801;
if(v802) {
double const v803 = fabs(v780);
double const v804 = fabs(v785);
bool const v805 = v803 > v804;
if(v805) {
*v786 = v780;
}
}
 else {
uint32_t const v806 = 6;
bool const v807 = v773 == v806;
if(v807) {
double const v808 = fabs(v780);
double const v809 = fabs(v785);
double const v810 = max(v808, v809);
*v786 = v810;
}
 else {
uint32_t const v811 = 7;
bool const v812 = v773 == v811;
if(v812) {
double const v813 = fabs(v780);
double const v814 = sqrt(v813);*v786 = v814;
}
 else {
bool const v815 = v785 != v25;
if(v815) {
*v786 = v780;
}
}
}
}
}
}
}
}
}
uint64_t const v816 = 8;
uint64_t const v817 = v767 >> v816;
uint64_t const v818 = v817 & v776;
uint64_t const v819 = uint64_t(v818);
double * const v820 = &v1[v819];
double const v821 = *v786;
*v820 = v821;
}
 else {
bool const v822 = v773 == v781;
if(v822) {
double const v823 = reinterpret_cast<const double&>(v770);
double const v824 = v780 * v823;
uint64_t const v825 = 8;
uint64_t const v826 = v767 >> v825;
uint64_t const v827 = v826 & v776;
uint64_t const v828 = uint64_t(v827);
double * const v829 = &v1[v828];
*v829 = v824;
}
 else {
uint32_t const v830 = 12;
bool const v831 = v773 == v830;
if(v831) {
double const v832 = sqrt(v780);double * const v833 = &v2[v22];
double const v834 = *v833;
uint64_t const v835 = uint64_t(v834);
uint64_t const v836 = 64;
uint64_t const v837 = v835 % v836;
uint64_t const v838 = v752 + v837;
double * const v839 = &v2[v838];
*v839 = v832;
double const v840 = 1;
double const v841 = v834 + v840;
*v833 = v841;
uint32_t v2139_store;
uint32_t * v842 = &v2139_store;*v842 = v58;
double * const v843 = &v2[v29];
double const v844 = *v843;
bool const v845 = v832 <= v844;
if(v845) {
*v842 = v679;
}
 else {
double * const v846 = &v2[v743];
double const v847 = *v846;
bool const v848 = v832 > v847;
bool v2140_store;
bool * v849 = &v2140_store;if(v848) {
*v849 = v647;
}
 else {
uint64_t const v850 = reinterpret_cast<const uint64_t&>(v832);
uint64_t const v851 = 9223372036854775807;
uint64_t const v852 = v850 & v851;
uint64_t const v853 = 9218868437227405312;
bool const v854 = v852 > v853;
*v849 = v854;
}
bool const v855 = *v849;
if(v855) {
uint32_t const v856 = 2;
*v842 = v856;
}
 else {
uint64_t const v857 = 4;
double * const v858 = &v2[v857];
double const v859 = *v858;
bool const v860 = v841 >= v859;
if(v860) {
uint32_t const v861 = 3;
*v842 = v861;
}
}
}
uint32_t const v862 = *v842;
*v759 = v862;
}
 else {
uint64_t const v863 = reinterpret_cast<const uint64_t&>(v780);
uint64_t const v864 = 9223372036854775807;
uint64_t const v865 = v863 & v864;
uint64_t const v866 = 9218868437227405312;
bool const v867 = v865 >= v866;
if(v867) {
uint32_t const v868 = 2;
*v759 = v868;
}
 else {
uint32_t const v869 = 10;
bool const v870 = v773 == v869;
bool const v871 = v780 == v25;
bool const v872 = v780 < v25;
bool const v873 = v870 ? v871 : v872;
if(v873) {
uint32_t const v874 = uint32_t(v770);
*v759 = v874;
}
}
}
}
}
uint64_t const v875 = *v751;
uint64_t const v876 = v875 + v29;
*v751 = v876;
}
uint32_t const v877 = *v759;
double const v878 = double(v877);
*v23 = v878;
}
}
}
}
return;
}
