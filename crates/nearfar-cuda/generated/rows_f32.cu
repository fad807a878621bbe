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
extern "C" __global__ void __launch_bounds__(256) rows_f32(float * const v0, double * const v1, double * const v2, double * const v3, uint32_t const* const __restrict__ v4, float const* const __restrict__ v5, float const* const __restrict__ v6, uint64_t const* const __restrict__ v7, float const* const __restrict__ v8, uint32_t const* const __restrict__ v9, float const* const __restrict__ v10, uint32_t const* const __restrict__ v11, uint16_t const* const __restrict__ v12, uint16_t const* const __restrict__ v13, uint32_t const* const __restrict__ v14, uint32_t const* const __restrict__ v15, __grid_constant__ Program const program) {
uint64_t const* const v16 = program.words;
__shared__ __align__(8) char v17[7172];
bool inv_return_flag_v1896_store = true;
bool * inv_return_flag_v1896 = &inv_return_flag_v1896_store;uint64_t const v18 = 0;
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
*inv_return_flag_v1896 = v27;
}
bool const v28 = *inv_return_flag_v1896;
if(v28) {
uint64_t const v29 = 2;
uint64_t const* const v30 = &v16[v29];
uint64_t const v31 = *v30;
uint64_t const v32 = uint64_t(v31);
double * const v33 = &v1[v32];
double const v34 = *v33;
bool const v35 = v34 != v25;
bool v1897_store;
bool * v36 = &v1897_store;if(v35) {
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
array<float, 4> v1900_store = {};
array<float, 4> * v70 = &v1900_store;uint64_t const v71 = 4;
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
uint64_t const v78 = 8;
uint64_t const* const v79 = &v16[v78];
uint64_t const v80 = *v79;
uint32_t const v81 = uint32_t(v80);
uint32_t const v82 = 1;
uint32_t const v83 = v82 << v81;
uint32_t const v84 = threadIdx.x;
uint32_t const v85 = 256;
uint32_t const v86 = v83 - v82;
uint32_t const v87 = v84 & v86;
uint32_t const v88 = v85 >> v81;
for(uint32_t v89 = v67; v89 < v69; v89 += v88) {
uint32_t const v90 = v84 >> v81;
uint32_t const v91 = v89 + v90;
float v1902_store;
float * v92 = &v1902_store;*v92 = v73;
bool const v93 = v91 < v69;
if(v93) {
uint64_t const v94 = uint64_t(v91);
uint32_t const* const v95 = &v9[v94];
uint32_t const v96 = *v95;
uint32_t const v97 = v96 + v87;
uint64_t const v98 = v94 + v22;
uint32_t const* const v99 = &v9[v98];
uint32_t const v100 = *v99;
for(uint32_t v101 = v97; v101 < v100; v101 += v83) {
uint64_t const v102 = uint64_t(v101);
float const* const v103 = &v10[v102];
float const v104 = *v103;
uint32_t const* const v105 = &v11[v102];
uint32_t const v106 = *v105;
uint64_t const v107 = uint64_t(v106);
float const* const v108 = &v5[v107];
float const v109 = *v108;
float const v110 = *v92;
float const v111 = fma(v104, v109, v110);
*v92 = v111;
}
}
float v1904_store;
float * v112 = &v1904_store;float const v113 = *v92;
*v112 = v113;
uint32_t const v114 = 2;
uint32_t const v115 = v83 / v114;
uint32_t v1905_store;
uint32_t * v116 = &v1905_store;*v116 = v115;
while([&]{
uint32_t const v117 = *v116;
bool const v118 = v117 > v58;
return v118;
}()) {
float const v119 = *v112;
uint32_t const v120 = *v116;
float const v121 = __shfl_xor_sync(0xffffffffu, v119, v120);
float const v122 = v119 + v121;
*v112 = v122;
uint32_t const v123 = v120 / v114;
*v116 = v123;
}
float const v124 = *v112;
*v92 = v124;
bool const v125 = v87 == v58;
bool const v126 = v93 && v125;
if(v126) {
uint32_t const v127 = v91 - v67;
uint64_t const v128 = uint64_t(v127);
float * const v129 = &(*v20)[v128];
float const v130 = *v92;
*v129 = v130;
}
}
__syncthreads();
uint64_t const v131 = 10;
uint64_t const* const v132 = &v16[v131];
uint64_t const v133 = *v132;
uint64_t const v134 = 0;
bool const v135 = v133 != v134;
if(v135) {
uint32_t const v136 = v67 / v62;
uint64_t const v137 = uint64_t(v136);
uint32_t const* const v138 = &v14[v137];
uint32_t const v139 = *v138;
uint32_t const v140 = 32;
uint32_t const v141 = v84 / v140;
uint32_t const v142 = v139 + v141;
uint64_t const v143 = v137 + v22;
uint32_t const* const v144 = &v14[v143];
uint32_t const v145 = *v144;
uint32_t const v146 = 8;
for(uint32_t v147 = v142; v147 < v145; v147 += v146) {
uint64_t const v148 = uint64_t(v147);
uint64_t const v149 = v29 * v148;
uint32_t const* const v150 = &v15[v149];
uint32_t const v151 = *v150;
uint64_t const v152 = v149 + v29;
uint32_t const* const v153 = &v15[v152];
uint32_t const v154 = *v153;
float v1908_store;
float * v155 = &v1908_store;*v155 = v73;
uint32_t const v156 = v84 % v140;
uint32_t const v157 = v151 + v156;
for(uint32_t v158 = v157; v158 < v154; v158 += v140) {
uint64_t const v159 = uint64_t(v158);
float const* const v160 = &v6[v159];
float const v161 = *v160;
float const v162 = *v155;
float const v163 = v162 + v161;
*v155 = v163;
}
float v1910_store;
float * v164 = &v1910_store;float const v165 = *v155;
*v164 = v165;
uint32_t const v166 = 2;
uint32_t const v167 = 16;
uint32_t v1911_store;
uint32_t * v168 = &v1911_store;*v168 = v167;
while([&]{
uint32_t const v169 = *v168;
bool const v170 = v169 > v58;
return v170;
}()) {
float const v171 = *v164;
uint32_t const v172 = *v168;
float const v173 = __shfl_xor_sync(0xffffffffu, v171, v172);
float const v174 = v171 + v173;
*v164 = v174;
uint32_t const v175 = v172 / v166;
*v168 = v175;
}
bool const v176 = v156 == v58;
if(v176) {
uint64_t const v177 = v149 + v22;
uint32_t const* const v178 = &v15[v177];
uint32_t const v179 = *v178;
uint32_t const v180 = v179 - v67;
uint64_t const v181 = uint64_t(v180);
float * const v182 = &(*v20)[v181];
float const v183 = *v182;
float const v184 = *v164;
float const v185 = v183 + v184;
*v182 = v185;
}
}
__syncthreads();
}
uint32_t const v186 = v67 + v84;
bool const v187 = v186 < v69;
if(v187) {
uint32_t const v188 = v186 - v67;
uint64_t const v189 = uint64_t(v188);
float * const v190 = &(*v20)[v189];
float const v191 = *v190;
*v72 = v191;
}
uint32_t const v192 = v186 + v85;
bool const v193 = v192 < v69;
if(v193) {
uint32_t const v194 = v192 - v67;
uint64_t const v195 = uint64_t(v194);
float * const v196 = &(*v20)[v195];
float const v197 = *v196;
*v74 = v197;
}
uint32_t const v198 = 2;
uint32_t const v199 = 512;
uint32_t const v200 = v186 + v199;
bool const v201 = v200 < v69;
if(v201) {
uint32_t const v202 = v200 - v67;
uint64_t const v203 = uint64_t(v202);
float * const v204 = &(*v20)[v203];
float const v205 = *v204;
*v75 = v205;
}
uint32_t const v206 = 3;
uint32_t const v207 = 768;
uint32_t const v208 = v186 + v207;
bool const v209 = v208 < v69;
if(v209) {
uint32_t const v210 = v208 - v67;
uint64_t const v211 = uint64_t(v210);
float * const v212 = &(*v20)[v211];
float const v213 = *v212;
*v77 = v213;
}
__syncthreads();
uint64_t const v214 = 6;
uint64_t const* const v215 = &v16[v214];
uint64_t const v216 = *v215;
uint32_t const v217 = uint32_t(v216);
uint64_t const v218 = 7;
uint64_t const* const v219 = &v16[v218];
uint64_t const v220 = *v219;
uint64_t const v221 = uint64_t(v220);
for(uint64_t v222 = v18; v222 < v221; v222 += v22) {
uint64_t const v223 = v29 * v222;
uint64_t const* const v224 = &v7[v223];
uint64_t const v225 = *v224;
uint32_t const v226 = uint32_t(v225);
uint64_t const v227 = v223 + v22;
uint64_t const* const v228 = &v7[v227];
uint64_t const v229 = *v228;
uint64_t const v230 = uint64_t(v229);
uint32_t const v231 = v186 + v226;
bool const v232 = v231 < v217;
bool const v233 = v187 && v232;
uint64_t const v234 = uint64_t(v186);
uint64_t const v235 = v230 + v234;
uint64_t const v236 = v233 ? v235 : v18;
float const* const v237 = &v8[v236];
float const v238 = *v237;
uint32_t const v239 = v233 ? v231 : v58;
uint64_t const v240 = uint64_t(v239);
float const* const v241 = &v5[v240];
float const v242 = *v241;
uint32_t const v243 = reinterpret_cast<const uint32_t&>(v238);
uint32_t const v244 = 2147483648;
bool const v245 = v243 == v244;
float const v246 = v245 ? v73 : v242;
float const v247 = v238 * v246;
float const v248 = v233 ? v247 : v73;
float const v249 = *v72;
float const v250 = v249 + v248;
*v72 = v250;
uint32_t const v251 = v192 + v226;
bool const v252 = v251 < v217;
bool const v253 = v193 && v252;
uint64_t const v254 = uint64_t(v192);
uint64_t const v255 = v230 + v254;
uint64_t const v256 = v253 ? v255 : v18;
float const* const v257 = &v8[v256];
float const v258 = *v257;
uint32_t const v259 = v253 ? v251 : v58;
uint64_t const v260 = uint64_t(v259);
float const* const v261 = &v5[v260];
float const v262 = *v261;
uint32_t const v263 = reinterpret_cast<const uint32_t&>(v258);
bool const v264 = v263 == v244;
float const v265 = v264 ? v73 : v262;
float const v266 = v258 * v265;
float const v267 = v253 ? v266 : v73;
float const v268 = *v74;
float const v269 = v268 + v267;
*v74 = v269;
uint32_t const v270 = v200 + v226;
bool const v271 = v270 < v217;
bool const v272 = v201 && v271;
uint64_t const v273 = uint64_t(v200);
uint64_t const v274 = v230 + v273;
uint64_t const v275 = v272 ? v274 : v18;
float const* const v276 = &v8[v275];
float const v277 = *v276;
uint32_t const v278 = v272 ? v270 : v58;
uint64_t const v279 = uint64_t(v278);
float const* const v280 = &v5[v279];
float const v281 = *v280;
uint32_t const v282 = reinterpret_cast<const uint32_t&>(v277);
bool const v283 = v282 == v244;
float const v284 = v283 ? v73 : v281;
float const v285 = v277 * v284;
float const v286 = v272 ? v285 : v73;
float const v287 = *v75;
float const v288 = v287 + v286;
*v75 = v288;
uint32_t const v289 = v208 + v226;
bool const v290 = v289 < v217;
bool const v291 = v209 && v290;
uint64_t const v292 = uint64_t(v208);
uint64_t const v293 = v230 + v292;
uint64_t const v294 = v291 ? v293 : v18;
float const* const v295 = &v8[v294];
float const v296 = *v295;
uint32_t const v297 = v291 ? v289 : v58;
uint64_t const v298 = uint64_t(v297);
float const* const v299 = &v5[v298];
float const v300 = *v299;
uint32_t const v301 = reinterpret_cast<const uint32_t&>(v296);
bool const v302 = v301 == v244;
float const v303 = v302 ? v73 : v300;
float const v304 = v296 * v303;
float const v305 = v291 ? v304 : v73;
float const v306 = *v77;
float const v307 = v306 + v305;
*v77 = v307;
}
uint64_t const* const v308 = &v16[v76];
uint64_t const v309 = *v308;
uint32_t const v310 = uint32_t(v309);
for(uint32_t v311 = v58; v311 < v310; v311 += v82) {
uint64_t const v312 = uint64_t(v311);
uint64_t const v313 = v312 * v214;
uint64_t const v314 = 11;
uint64_t const v315 = v314 + v313;
uint64_t const* const v316 = &v16[v315];
uint64_t const v317 = *v316;
uint32_t const v318 = uint32_t(v317);
uint32_t const v319 = 255;
uint32_t const v320 = v318 & v319;
uint32_t const v321 = v320 & v206;
array<float, 4> v1915_store = {};
array<float, 4> * v322 = &v1915_store;array<float, 4> v1916_store = {};
array<float, 4> * v323 = &v1916_store;uint64_t const v324 = v315 + v71;
uint64_t const* const v325 = &v16[v324];
uint64_t const v326 = *v325;
double const v327 = reinterpret_cast<const double&>(v326);
uint64_t const v328 = *v316;
uint64_t const v329 = 8;
uint64_t const v330 = v328 >> v329;
uint64_t const v331 = 268435455;
uint64_t const v332 = v330 & v331;
uint64_t const v333 = uint64_t(v332);
double * const v334 = &v1[v333];
double const v335 = *v334;
double const v336 = v335 * v327;
float const v337 = float(v336);
uint32_t const v338 = uint32_t(v328);
uint32_t const v339 = v338 & v319;
uint32_t const v340 = 8;
uint32_t const v341 = v339 & v340;
bool const v342 = v341 != v58;
uint64_t const v343 = v315 + v29;
uint64_t const* const v344 = &v16[v343];
uint64_t const v345 = *v344;
uint64_t const v346 = uint64_t(v345);
bool const v347 = v337 != v73;
bool v1917_store;
bool * v348 = &v1917_store;if(v347) {
*v348 = v187;
}
 else {
bool const v349 = false;
*v348 = v349;
}
float const v350 = *v72;
bool const v351 = *v348;
float const v352 = v351 ? v350 : v73;
float v1918_store;
float * v353 = &v1918_store;*v353 = v352;
bool const v354 = !v342;
bool const v355 = *v348;
bool const v356 = v355 && v354;
if(v356) {
uint64_t const v357 = uint64_t(v186);
uint64_t const v358 = v346 + v357;
float * const v359 = &v0[v358];
float const v360 = *v359;
*v353 = v360;
}
float * const v361 = &(*v322)[v18];
float const v362 = *v353;
*v361 = v362;
bool v1919_store;
bool * v363 = &v1919_store;if(v347) {
*v363 = v193;
}
 else {
bool const v364 = false;
*v363 = v364;
}
float const v365 = *v74;
bool const v366 = *v363;
float const v367 = v366 ? v365 : v73;
float v1920_store;
float * v368 = &v1920_store;*v368 = v367;
bool const v369 = *v363;
bool const v370 = v369 && v354;
if(v370) {
uint64_t const v371 = uint64_t(v192);
uint64_t const v372 = v346 + v371;
float * const v373 = &v0[v372];
float const v374 = *v373;
*v368 = v374;
}
float * const v375 = &(*v322)[v22];
float const v376 = *v368;
*v375 = v376;
bool v1921_store;
bool * v377 = &v1921_store;if(v347) {
*v377 = v201;
}
 else {
bool const v378 = false;
*v377 = v378;
}
float const v379 = *v75;
bool const v380 = *v377;
float const v381 = v380 ? v379 : v73;
float v1922_store;
float * v382 = &v1922_store;*v382 = v381;
bool const v383 = *v377;
bool const v384 = v383 && v354;
if(v384) {
uint64_t const v385 = uint64_t(v200);
uint64_t const v386 = v346 + v385;
float * const v387 = &v0[v386];
float const v388 = *v387;
*v382 = v388;
}
float * const v389 = &(*v322)[v29];
float const v390 = *v382;
*v389 = v390;
bool v1923_store;
bool * v391 = &v1923_store;if(v347) {
*v391 = v209;
}
 else {
bool const v392 = false;
*v391 = v392;
}
float const v393 = *v77;
bool const v394 = *v391;
float const v395 = v394 ? v393 : v73;
float v1924_store;
float * v396 = &v1924_store;*v396 = v395;
bool const v397 = *v391;
bool const v398 = v397 && v354;
if(v398) {
uint64_t const v399 = uint64_t(v208);
uint64_t const v400 = v346 + v399;
float * const v401 = &v0[v400];
float const v402 = *v401;
*v396 = v402;
}
float * const v403 = &(*v322)[v76];
float const v404 = *v396;
*v403 = v404;
uint64_t const v405 = v324 + v22;
uint64_t const* const v406 = &v16[v405];
uint64_t const v407 = *v406;
double const v408 = reinterpret_cast<const double&>(v407);
uint64_t const v409 = *v316;
uint64_t const v410 = 36;
uint64_t const v411 = v409 >> v410;
uint64_t const v412 = v411 & v331;
uint64_t const v413 = uint64_t(v412);
double * const v414 = &v1[v413];
double const v415 = *v414;
double const v416 = v415 * v408;
float const v417 = float(v416);
uint32_t const v418 = uint32_t(v409);
uint32_t const v419 = v418 & v319;
uint32_t const v420 = 16;
uint32_t const v421 = v419 & v420;
bool const v422 = v421 != v58;
uint64_t const v423 = v343 + v22;
uint64_t const* const v424 = &v16[v423];
uint64_t const v425 = *v424;
uint64_t const v426 = uint64_t(v425);
bool const v427 = v417 != v73;
bool v1925_store;
bool * v428 = &v1925_store;if(v427) {
*v428 = v187;
}
 else {
bool const v429 = false;
*v428 = v429;
}
float const v430 = *v72;
bool const v431 = *v428;
float const v432 = v431 ? v430 : v73;
float v1926_store;
float * v433 = &v1926_store;*v433 = v432;
bool const v434 = !v422;
bool const v435 = *v428;
bool const v436 = v435 && v434;
if(v436) {
uint64_t const v437 = uint64_t(v186);
uint64_t const v438 = v426 + v437;
float * const v439 = &v0[v438];
float const v440 = *v439;
*v433 = v440;
}
float * const v441 = &(*v323)[v18];
float const v442 = *v433;
*v441 = v442;
bool v1927_store;
bool * v443 = &v1927_store;if(v427) {
*v443 = v193;
}
 else {
bool const v444 = false;
*v443 = v444;
}
float const v445 = *v74;
bool const v446 = *v443;
float const v447 = v446 ? v445 : v73;
float v1928_store;
float * v448 = &v1928_store;*v448 = v447;
bool const v449 = *v443;
bool const v450 = v449 && v434;
if(v450) {
uint64_t const v451 = uint64_t(v192);
uint64_t const v452 = v426 + v451;
float * const v453 = &v0[v452];
float const v454 = *v453;
*v448 = v454;
}
float * const v455 = &(*v323)[v22];
float const v456 = *v448;
*v455 = v456;
bool v1929_store;
bool * v457 = &v1929_store;if(v427) {
*v457 = v201;
}
 else {
bool const v458 = false;
*v457 = v458;
}
float const v459 = *v75;
bool const v460 = *v457;
float const v461 = v460 ? v459 : v73;
float v1930_store;
float * v462 = &v1930_store;*v462 = v461;
bool const v463 = *v457;
bool const v464 = v463 && v434;
if(v464) {
uint64_t const v465 = uint64_t(v200);
uint64_t const v466 = v426 + v465;
float * const v467 = &v0[v466];
float const v468 = *v467;
*v462 = v468;
}
float * const v469 = &(*v323)[v29];
float const v470 = *v462;
*v469 = v470;
bool v1931_store;
bool * v471 = &v1931_store;if(v427) {
*v471 = v209;
}
 else {
bool const v472 = false;
*v471 = v472;
}
float const v473 = *v77;
bool const v474 = *v471;
float const v475 = v474 ? v473 : v73;
float v1932_store;
float * v476 = &v1932_store;*v476 = v475;
bool const v477 = *v471;
bool const v478 = v477 && v434;
if(v478) {
uint64_t const v479 = uint64_t(v208);
uint64_t const v480 = v426 + v479;
float * const v481 = &v0[v480];
float const v482 = *v481;
*v476 = v482;
}
float * const v483 = &(*v323)[v76];
float const v484 = *v476;
*v483 = v484;
bool const v485 = v321 == v206;
if(v485) {
float v1933_store;
float * v486 = &v1933_store;*v486 = v73;
float const v487 = *v361;
float const v488 = *v441;
float const v489 = *v486;
float const v490 = fma(v487, v488, v489);
*v486 = v490;
float const v491 = *v375;
float const v492 = *v455;
float const v493 = *v486;
float const v494 = fma(v491, v492, v493);
*v486 = v494;
float const v495 = *v389;
float const v496 = *v469;
float const v497 = *v486;
float const v498 = fma(v495, v496, v497);
*v486 = v498;
float const v499 = *v403;
float const v500 = *v483;
float const v501 = *v486;
float const v502 = fma(v499, v500, v501);
*v486 = v502;
float v1934_store;
float * v503 = &v1934_store;float const v504 = *v486;
*v503 = v504;
uint32_t const v505 = 32;
uint32_t v1935_store;
uint32_t * v506 = &v1935_store;*v506 = v420;
while([&]{
uint32_t const v507 = *v506;
bool const v508 = v507 > v58;
return v508;
}()) {
float const v509 = *v503;
uint32_t const v510 = *v506;
float const v511 = __shfl_xor_sync(0xffffffffu, v509, v510);
float const v512 = v509 + v511;
*v503 = v512;
uint32_t const v513 = v510 / v198;
*v506 = v513;
}
float const v514 = *v503;
*v486 = v514;
uint32_t const v515 = v84 % v505;
bool const v516 = v515 == v58;
if(v516) {
float const v517 = *v486;
double const v518 = double(v517);
uint32_t const v519 = v311 * v340;
uint32_t const v520 = v84 / v505;
uint32_t const v521 = v519 + v520;
uint64_t const v522 = uint64_t(v521);
double * const v523 = &(*v19)[v522];
double const v524 = *v523;
double const v525 = v524 + v518;
*v523 = v525;
}
}
 else {
uint64_t const v526 = v315 + v22;
uint64_t const* const v527 = &v16[v526];
uint64_t const v528 = *v527;
uint64_t const v529 = uint64_t(v528);
bool const v530 = v321 == v82;
float const v531 = *v72;
float const v532 = v530 ? v531 : v73;
float const v533 = *v361;
float const v534 = fma(v337, v533, v532);
float const v535 = *v441;
float const v536 = fma(v417, v535, v534);
bool const v537 = v321 == v198;
float const v538 = v533 * v535;
float const v539 = v537 ? v538 : v536;
*v72 = v539;
uint32_t const v540 = 4;
uint32_t const v541 = v320 & v540;
bool const v542 = v541 != v58;
bool const v543 = v542 && v187;
if(v543) {
uint64_t const v544 = uint64_t(v186);
uint64_t const v545 = v529 + v544;
float * const v546 = &v0[v545];
*v546 = v539;
}
float const v547 = *v74;
float const v548 = v530 ? v547 : v73;
float const v549 = *v375;
float const v550 = fma(v337, v549, v548);
float const v551 = *v455;
float const v552 = fma(v417, v551, v550);
float const v553 = v549 * v551;
float const v554 = v537 ? v553 : v552;
*v74 = v554;
bool const v555 = v542 && v193;
if(v555) {
uint64_t const v556 = uint64_t(v192);
uint64_t const v557 = v529 + v556;
float * const v558 = &v0[v557];
*v558 = v554;
}
float const v559 = *v75;
float const v560 = v530 ? v559 : v73;
float const v561 = *v389;
float const v562 = fma(v337, v561, v560);
float const v563 = *v469;
float const v564 = fma(v417, v563, v562);
float const v565 = v561 * v563;
float const v566 = v537 ? v565 : v564;
*v75 = v566;
bool const v567 = v542 && v201;
if(v567) {
uint64_t const v568 = uint64_t(v200);
uint64_t const v569 = v529 + v568;
float * const v570 = &v0[v569];
*v570 = v566;
}
float const v571 = *v77;
float const v572 = v530 ? v571 : v73;
float const v573 = *v403;
float const v574 = fma(v337, v573, v572);
float const v575 = *v483;
float const v576 = fma(v417, v575, v574);
float const v577 = v573 * v575;
float const v578 = v537 ? v577 : v576;
*v77 = v578;
bool const v579 = v542 && v209;
if(v579) {
uint64_t const v580 = uint64_t(v208);
uint64_t const v581 = v529 + v580;
float * const v582 = &v0[v581];
*v582 = v578;
}
}
}
}
bool const v583 = *v36;
bool const v584 = true;
bool v1937_store;
bool * v585 = &v1937_store;if(v583) {
*v585 = v584;
}
 else {
uint64_t const v586 = 5;
uint64_t const* const v587 = &v16[v586];
uint64_t const v588 = *v587;
uint64_t const v589 = 0;
bool const v590 = v588 != v589;
*v585 = v590;
}
bool const v591 = *v585;
if(v591) {
bool const v592 = *v36;
if(v592) {
__syncthreads();
uint32_t const v593 = threadIdx.x;
uint32_t const v594 = 1;
uint64_t const v595 = 3;
uint64_t const* const v596 = &v16[v595];
uint64_t const v597 = *v596;
uint32_t const v598 = uint32_t(v597);
bool const v599 = v593 < v598;
if(v599) {
double v1938_store;
double * v600 = &v1938_store;*v600 = v25;
uint32_t const v601 = 8;
for(uint32_t v602 = v58; v602 < v601; v602 += v594) {
uint32_t const v603 = v593 * v601;
uint32_t const v604 = v603 + v602;
uint64_t const v605 = uint64_t(v604);
double * const v606 = &(*v19)[v605];
double const v607 = *v606;
double const v608 = *v600;
double const v609 = v608 + v607;
*v600 = v609;
}
uint32_t const v610 = v593 * v65;
uint32_t const v611 = v610 + v63;
uint64_t const v612 = uint64_t(v611);
double * const v613 = &v3[v612];
double const v614 = *v600;
*v613 = v614;
}
}
__threadfence();
__syncthreads();
uint32_t const v615 = threadIdx.x;
uint32_t const v616 = 1;
bool const v617 = v615 == v58;
if(v617) {
uint32_t const* const v618 = &v4[v18];
uint32_t const v619 = [&]{
uint32_t result;
result = atomicAdd(const_cast<uint32_t*>(v618), v616);
return result;
}();uint32_t * const v620 = &(*v21)[v18];
*v620 = v619;
}
__threadfence();
__syncthreads();
uint32_t * const v621 = &(*v21)[v18];
uint32_t const v622 = *v621;
uint32_t const v623 = v65 - v616;
bool const v624 = v622 == v623;
if(v624) {
bool const v625 = *v36;
if(v625) {
uint32_t const v626 = 32;
uint32_t const v627 = v615 / v626;
uint64_t const v628 = 3;
uint64_t const* const v629 = &v16[v628];
uint64_t const v630 = *v629;
uint32_t const v631 = uint32_t(v630);
uint32_t const v632 = 8;
for(uint32_t v633 = v627; v633 < v631; v633 += v632) {
uint64_t const v634 = uint64_t(v633);
uint64_t const v635 = 6;
uint64_t const v636 = v634 * v635;
uint64_t const v637 = 11;
uint64_t const v638 = v637 + v636;
uint64_t const* const v639 = &v16[v638];
uint64_t const v640 = *v639;
uint32_t const v641 = uint32_t(v640);
uint32_t const v642 = 255;
uint32_t const v643 = v641 & v642;
uint32_t const v644 = 3;
uint32_t const v645 = v643 & v644;
bool const v646 = v645 == v644;
if(v646) {
uint32_t const v647 = v633 * v65;
uint32_t const v648 = v647 + v65;
double v1941_store;
double * v649 = &v1941_store;*v649 = v25;
uint32_t const v650 = v615 % v626;
uint32_t const v651 = v647 + v650;
for(uint32_t v652 = v651; v652 < v648; v652 += v626) {
uint64_t const v653 = uint64_t(v652);
double * const v654 = &v3[v653];
double const v655 = *v654;
double const v656 = *v649;
double const v657 = v656 + v655;
*v649 = v657;
}
double v1943_store;
double * v658 = &v1943_store;double const v659 = *v649;
*v658 = v659;
uint32_t const v660 = 2;
uint32_t const v661 = 16;
uint32_t v1944_store;
uint32_t * v662 = &v1944_store;*v662 = v661;
while([&]{
uint32_t const v663 = *v662;
bool const v664 = v663 > v58;
return v664;
}()) {
double const v665 = *v658;
uint32_t const v666 = *v662;
double const v667 = __shfl_xor_sync(0xffffffffu, v665, v666);
double const v668 = v665 + v667;
*v658 = v668;
uint32_t const v669 = v666 / v660;
*v662 = v669;
}
bool const v670 = v650 == v58;
if(v670) {
uint64_t const v671 = v638 + v22;
uint64_t const* const v672 = &v16[v671];
uint64_t const v673 = *v672;
uint64_t const v674 = uint64_t(v673);
double * const v675 = &v1[v674];
double const v676 = *v658;
*v675 = v676;
}
}
}
__syncthreads();
}
if(v617) {
uint32_t const* const v677 = &v4[v18];
uint32_t const v678 = v58 - v65;
uint32_t const v679 = [&]{
uint32_t result;
result = atomicAdd(const_cast<uint32_t*>(v677), v678);
return result;
}();uint64_t const v680 = 3;
uint64_t const* const v681 = &v16[v680];
uint64_t const v682 = *v681;
uint64_t const v683 = uint64_t(v682);
uint64_t const v684 = 6;
uint64_t const v685 = v683 * v684;
uint64_t const v686 = 11;
uint64_t const v687 = v686 + v685;
uint64_t v1946_store;
uint64_t * v688 = &v1946_store;*v688 = v687;
uint64_t const v689 = 5;
uint64_t const* const v690 = &v16[v689];
uint64_t const v691 = *v690;
uint64_t const v692 = uint64_t(v691);
uint64_t const v693 = v692 * v29;
uint64_t const v694 = *v688;
uint64_t const v695 = v694 + v693;
uint32_t v1947_store;
uint32_t * v696 = &v1947_store;*v696 = v58;
while([&]{
uint64_t const v697 = *v688;
bool const v698 = v697 < v695;
uint32_t const v699 = *v696;
bool const v700 = v699 == v58;
bool const v701 = v698 && v700;
return v701;
}()) {
uint64_t const v702 = *v688;
uint64_t const* const v703 = &v16[v702];
uint64_t const v704 = *v703;
uint64_t const v705 = v702 + v22;
uint64_t const* const v706 = &v16[v705];
uint64_t const v707 = *v706;
uint32_t const v708 = uint32_t(v704);
uint32_t const v709 = 255;
uint32_t const v710 = v708 & v709;
uint64_t const v711 = 36;
uint64_t const v712 = v704 >> v711;
uint64_t const v713 = 268435455;
uint64_t const v714 = v712 & v713;
uint64_t const v715 = uint64_t(v714);
double * const v716 = &v1[v715];
double const v717 = *v716;
uint32_t const v718 = 9;
bool const v719 = v710 < v718;
if(v719) {
uint64_t const v720 = uint64_t(v707);
double * const v721 = &v1[v720];
double const v722 = *v721;
double v1949_store;
double * v723 = &v1949_store;*v723 = v25;
bool const v724 = v710 == v58;
if(v724) {
double const v725 = v717 + v722;
*v723 = v725;
}
 else {
bool const v726 = v710 == v616;
if(v726) {
double const v727 = v717 - v722;
*v723 = v727;
}
 else {
uint32_t const v728 = 2;
bool const v729 = v710 == v728;
if(v729) {
double const v730 = v717 * v722;
*v723 = v730;
}
 else {
uint32_t const v731 = 3;
bool const v732 = v710 == v731;
if(v732) {
bool const v733 = v722 != v25;
if(v733) {
double const v734 = v717 / v722;
*v723 = v734;
}
}
 else {
uint32_t const v735 = 4;
bool const v736 = v710 == v735;
if(v736) {
double const v737 = hypot(v717, v722);
*v723 = v737;
}
 else {
uint32_t const v738 = 5;
bool const v739 = v710 == v738;
if(v739) {
double const v740 = fabs(v717);
double const v741 = fabs(v722);
bool const v742 = v740 > v741;
if(v742) {
*v723 = v717;
}
}
 else {
uint32_t const v743 = 6;
bool const v744 = v710 == v743;
if(v744) {
double const v745 = fabs(v717);
double const v746 = fabs(v722);
double const v747 = max(v745, v746);
*v723 = v747;
}
 else {
uint32_t const v748 = 7;
bool const v749 = v710 == v748;
if(v749) {
double const v750 = fabs(v717);
double const v751 = sqrt(v750);*v723 = v751;
}
 else {
bool const v752 = v722 != v25;
if(v752) {
*v723 = v717;
}
}
}
}
}
}
}
}
}
uint64_t const v753 = 8;
uint64_t const v754 = v704 >> v753;
uint64_t const v755 = v754 & v713;
uint64_t const v756 = uint64_t(v755);
double * const v757 = &v1[v756];
double const v758 = *v723;
*v757 = v758;
}
 else {
bool const v759 = v710 == v718;
if(v759) {
double const v760 = reinterpret_cast<const double&>(v707);
double const v761 = v717 * v760;
uint64_t const v762 = 8;
uint64_t const v763 = v704 >> v762;
uint64_t const v764 = v763 & v713;
uint64_t const v765 = uint64_t(v764);
double * const v766 = &v1[v765];
*v766 = v761;
}
 else {
uint32_t const v767 = 12;
bool const v768 = v710 == v767;
if(v768) {
double const v769 = sqrt(v717);double * const v770 = &v2[v22];
double const v771 = *v770;
uint64_t const v772 = uint64_t(v771);
uint64_t const v773 = 64;
uint64_t const v774 = v772 % v773;
uint64_t const v775 = v689 + v774;
double * const v776 = &v2[v775];
*v776 = v769;
double const v777 = 1;
double const v778 = v771 + v777;
*v770 = v778;
uint32_t v1950_store;
uint32_t * v779 = &v1950_store;*v779 = v58;
double * const v780 = &v2[v29];
double const v781 = *v780;
bool const v782 = v769 <= v781;
if(v782) {
*v779 = v616;
}
 else {
double * const v783 = &v2[v680];
double const v784 = *v783;
bool const v785 = v769 > v784;
bool v1951_store;
bool * v786 = &v1951_store;if(v785) {
*v786 = v584;
}
 else {
uint64_t const v787 = reinterpret_cast<const uint64_t&>(v769);
uint64_t const v788 = 9223372036854775807;
uint64_t const v789 = v787 & v788;
uint64_t const v790 = 9218868437227405312;
bool const v791 = v789 > v790;
*v786 = v791;
}
bool const v792 = *v786;
if(v792) {
uint32_t const v793 = 2;
*v779 = v793;
}
 else {
uint64_t const v794 = 4;
double * const v795 = &v2[v794];
double const v796 = *v795;
bool const v797 = v778 >= v796;
if(v797) {
uint32_t const v798 = 3;
*v779 = v798;
}
}
}
uint32_t const v799 = *v779;
*v696 = v799;
}
 else {
uint64_t const v800 = reinterpret_cast<const uint64_t&>(v717);
uint64_t const v801 = 9223372036854775807;
uint64_t const v802 = v800 & v801;
uint64_t const v803 = 9218868437227405312;
bool const v804 = v802 >= v803;
if(v804) {
uint32_t const v805 = 2;
*v696 = v805;
}
 else {
uint32_t const v806 = 10;
bool const v807 = v710 == v806;
bool const v808 = v717 == v25;
bool const v809 = v717 < v25;
bool const v810 = v807 ? v808 : v809;
if(v810) {
uint32_t const v811 = uint32_t(v707);
*v696 = v811;
}
}
}
}
}
uint64_t const v812 = *v688;
uint64_t const v813 = v812 + v29;
*v688 = v813;
}
uint32_t const v814 = *v696;
double const v815 = double(v814);
*v23 = v815;
}
}
}
}
return;
}
