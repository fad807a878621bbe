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
extern "C" __global__ void __launch_bounds__(256) rows_f64(double * const v0, double * const v1, double * const v2, double * const v3, uint32_t const* const __restrict__ v4, double const* const __restrict__ v5, double const* const __restrict__ v6, uint64_t const* const __restrict__ v7, double const* const __restrict__ v8, uint32_t const* const __restrict__ v9, double const* const __restrict__ v10, uint32_t const* const __restrict__ v11, uint16_t const* const __restrict__ v12, uint16_t const* const __restrict__ v13, uint32_t const* const __restrict__ v14, uint32_t const* const __restrict__ v15, __grid_constant__ Program const program) {
uint64_t const* const v16 = program.words;
__shared__ __align__(8) char v17[11268];
bool inv_return_flag_v1893_store = true;
bool * inv_return_flag_v1893 = &inv_return_flag_v1893_store;uint64_t const v18 = 0;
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
*inv_return_flag_v1893 = v27;
}
bool const v28 = *inv_return_flag_v1893;
if(v28) {
uint64_t const v29 = 2;
uint64_t const* const v30 = &v16[v29];
uint64_t const v31 = *v30;
uint64_t const v32 = uint64_t(v31);
double * const v33 = &v1[v32];
double const v34 = *v33;
bool const v35 = v34 != v25;
bool v1894_store;
bool * v36 = &v1894_store;if(v35) {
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
array<double, 4> v1897_store = {};
array<double, 4> * v70 = &v1897_store;uint64_t const v71 = 4;
double * const v72 = &(*v70)[v18];
*v72 = v25;
double * const v73 = &(*v70)[v22];
*v73 = v25;
double * const v74 = &(*v70)[v29];
*v74 = v25;
uint64_t const v75 = 3;
double * const v76 = &(*v70)[v75];
*v76 = v25;
uint64_t const v77 = 8;
uint64_t const* const v78 = &v16[v77];
uint64_t const v79 = *v78;
uint32_t const v80 = uint32_t(v79);
uint32_t const v81 = 1;
uint32_t const v82 = v81 << v80;
uint32_t const v83 = threadIdx.x;
uint32_t const v84 = 256;
uint32_t const v85 = v82 - v81;
uint32_t const v86 = v83 & v85;
uint32_t const v87 = v84 >> v80;
for(uint32_t v88 = v67; v88 < v69; v88 += v87) {
uint32_t const v89 = v83 >> v80;
uint32_t const v90 = v88 + v89;
double v1899_store;
double * v91 = &v1899_store;*v91 = v25;
bool const v92 = v90 < v69;
if(v92) {
uint64_t const v93 = uint64_t(v90);
uint32_t const* const v94 = &v9[v93];
uint32_t const v95 = *v94;
uint32_t const v96 = v95 + v86;
uint64_t const v97 = v93 + v22;
uint32_t const* const v98 = &v9[v97];
uint32_t const v99 = *v98;
for(uint32_t v100 = v96; v100 < v99; v100 += v82) {
uint64_t const v101 = uint64_t(v100);
double const* const v102 = &v10[v101];
double const v103 = *v102;
uint32_t const* const v104 = &v11[v101];
uint32_t const v105 = *v104;
uint64_t const v106 = uint64_t(v105);
double const* const v107 = &v5[v106];
double const v108 = *v107;
double const v109 = *v91;
double const v110 = fma(v103, v108, v109);
*v91 = v110;
}
}
double v1901_store;
double * v111 = &v1901_store;double const v112 = *v91;
*v111 = v112;
uint32_t const v113 = 2;
uint32_t const v114 = v82 / v113;
uint32_t v1902_store;
uint32_t * v115 = &v1902_store;*v115 = v114;
while([&]{
uint32_t const v116 = *v115;
bool const v117 = v116 > v58;
return v117;
}()) {
double const v118 = *v111;
uint32_t const v119 = *v115;
double const v120 = __shfl_xor_sync(0xffffffffu, v118, v119);
double const v121 = v118 + v120;
*v111 = v121;
uint32_t const v122 = v119 / v113;
*v115 = v122;
}
double const v123 = *v111;
*v91 = v123;
bool const v124 = v86 == v58;
bool const v125 = v92 && v124;
if(v125) {
uint32_t const v126 = v90 - v67;
uint64_t const v127 = uint64_t(v126);
double * const v128 = &(*v20)[v127];
double const v129 = *v91;
*v128 = v129;
}
}
__syncthreads();
uint64_t const v130 = 10;
uint64_t const* const v131 = &v16[v130];
uint64_t const v132 = *v131;
uint64_t const v133 = 0;
bool const v134 = v132 != v133;
if(v134) {
uint32_t const v135 = v67 / v62;
uint64_t const v136 = uint64_t(v135);
uint32_t const* const v137 = &v14[v136];
uint32_t const v138 = *v137;
uint32_t const v139 = 32;
uint32_t const v140 = v83 / v139;
uint32_t const v141 = v138 + v140;
uint64_t const v142 = v136 + v22;
uint32_t const* const v143 = &v14[v142];
uint32_t const v144 = *v143;
uint32_t const v145 = 8;
for(uint32_t v146 = v141; v146 < v144; v146 += v145) {
uint64_t const v147 = uint64_t(v146);
uint64_t const v148 = v29 * v147;
uint32_t const* const v149 = &v15[v148];
uint32_t const v150 = *v149;
uint64_t const v151 = v148 + v29;
uint32_t const* const v152 = &v15[v151];
uint32_t const v153 = *v152;
double v1905_store;
double * v154 = &v1905_store;*v154 = v25;
uint32_t const v155 = v83 % v139;
uint32_t const v156 = v150 + v155;
for(uint32_t v157 = v156; v157 < v153; v157 += v139) {
uint64_t const v158 = uint64_t(v157);
double const* const v159 = &v6[v158];
double const v160 = *v159;
double const v161 = *v154;
double const v162 = v161 + v160;
*v154 = v162;
}
double v1907_store;
double * v163 = &v1907_store;double const v164 = *v154;
*v163 = v164;
uint32_t const v165 = 2;
uint32_t const v166 = 16;
uint32_t v1908_store;
uint32_t * v167 = &v1908_store;*v167 = v166;
while([&]{
uint32_t const v168 = *v167;
bool const v169 = v168 > v58;
return v169;
}()) {
double const v170 = *v163;
uint32_t const v171 = *v167;
double const v172 = __shfl_xor_sync(0xffffffffu, v170, v171);
double const v173 = v170 + v172;
*v163 = v173;
uint32_t const v174 = v171 / v165;
*v167 = v174;
}
bool const v175 = v155 == v58;
if(v175) {
uint64_t const v176 = v148 + v22;
uint32_t const* const v177 = &v15[v176];
uint32_t const v178 = *v177;
uint32_t const v179 = v178 - v67;
uint64_t const v180 = uint64_t(v179);
double * const v181 = &(*v20)[v180];
double const v182 = *v181;
double const v183 = *v163;
double const v184 = v182 + v183;
*v181 = v184;
}
}
__syncthreads();
}
uint32_t const v185 = v67 + v83;
bool const v186 = v185 < v69;
if(v186) {
uint32_t const v187 = v185 - v67;
uint64_t const v188 = uint64_t(v187);
double * const v189 = &(*v20)[v188];
double const v190 = *v189;
*v72 = v190;
}
uint32_t const v191 = v185 + v84;
bool const v192 = v191 < v69;
if(v192) {
uint32_t const v193 = v191 - v67;
uint64_t const v194 = uint64_t(v193);
double * const v195 = &(*v20)[v194];
double const v196 = *v195;
*v73 = v196;
}
uint32_t const v197 = 2;
uint32_t const v198 = 512;
uint32_t const v199 = v185 + v198;
bool const v200 = v199 < v69;
if(v200) {
uint32_t const v201 = v199 - v67;
uint64_t const v202 = uint64_t(v201);
double * const v203 = &(*v20)[v202];
double const v204 = *v203;
*v74 = v204;
}
uint32_t const v205 = 3;
uint32_t const v206 = 768;
uint32_t const v207 = v185 + v206;
bool const v208 = v207 < v69;
if(v208) {
uint32_t const v209 = v207 - v67;
uint64_t const v210 = uint64_t(v209);
double * const v211 = &(*v20)[v210];
double const v212 = *v211;
*v76 = v212;
}
__syncthreads();
uint64_t const v213 = 6;
uint64_t const* const v214 = &v16[v213];
uint64_t const v215 = *v214;
uint32_t const v216 = uint32_t(v215);
uint64_t const v217 = 7;
uint64_t const* const v218 = &v16[v217];
uint64_t const v219 = *v218;
uint64_t const v220 = uint64_t(v219);
for(uint64_t v221 = v18; v221 < v220; v221 += v22) {
uint64_t const v222 = v29 * v221;
uint64_t const* const v223 = &v7[v222];
uint64_t const v224 = *v223;
uint32_t const v225 = uint32_t(v224);
uint64_t const v226 = v222 + v22;
uint64_t const* const v227 = &v7[v226];
uint64_t const v228 = *v227;
uint64_t const v229 = uint64_t(v228);
uint32_t const v230 = v185 + v225;
bool const v231 = v230 < v216;
bool const v232 = v186 && v231;
uint64_t const v233 = uint64_t(v185);
uint64_t const v234 = v229 + v233;
uint64_t const v235 = v232 ? v234 : v18;
double const* const v236 = &v8[v235];
double const v237 = *v236;
uint32_t const v238 = v232 ? v230 : v58;
uint64_t const v239 = uint64_t(v238);
double const* const v240 = &v5[v239];
double const v241 = *v240;
uint64_t const v242 = reinterpret_cast<const uint64_t&>(v237);
uint64_t const v243 = 9223372036854775808;
bool const v244 = v242 == v243;
double const v245 = v244 ? v25 : v241;
double const v246 = v237 * v245;
double const v247 = v232 ? v246 : v25;
double const v248 = *v72;
double const v249 = v248 + v247;
*v72 = v249;
uint32_t const v250 = v191 + v225;
bool const v251 = v250 < v216;
bool const v252 = v192 && v251;
uint64_t const v253 = uint64_t(v191);
uint64_t const v254 = v229 + v253;
uint64_t const v255 = v252 ? v254 : v18;
double const* const v256 = &v8[v255];
double const v257 = *v256;
uint32_t const v258 = v252 ? v250 : v58;
uint64_t const v259 = uint64_t(v258);
double const* const v260 = &v5[v259];
double const v261 = *v260;
uint64_t const v262 = reinterpret_cast<const uint64_t&>(v257);
bool const v263 = v262 == v243;
double const v264 = v263 ? v25 : v261;
double const v265 = v257 * v264;
double const v266 = v252 ? v265 : v25;
double const v267 = *v73;
double const v268 = v267 + v266;
*v73 = v268;
uint32_t const v269 = v199 + v225;
bool const v270 = v269 < v216;
bool const v271 = v200 && v270;
uint64_t const v272 = uint64_t(v199);
uint64_t const v273 = v229 + v272;
uint64_t const v274 = v271 ? v273 : v18;
double const* const v275 = &v8[v274];
double const v276 = *v275;
uint32_t const v277 = v271 ? v269 : v58;
uint64_t const v278 = uint64_t(v277);
double const* const v279 = &v5[v278];
double const v280 = *v279;
uint64_t const v281 = reinterpret_cast<const uint64_t&>(v276);
bool const v282 = v281 == v243;
double const v283 = v282 ? v25 : v280;
double const v284 = v276 * v283;
double const v285 = v271 ? v284 : v25;
double const v286 = *v74;
double const v287 = v286 + v285;
*v74 = v287;
uint32_t const v288 = v207 + v225;
bool const v289 = v288 < v216;
bool const v290 = v208 && v289;
uint64_t const v291 = uint64_t(v207);
uint64_t const v292 = v229 + v291;
uint64_t const v293 = v290 ? v292 : v18;
double const* const v294 = &v8[v293];
double const v295 = *v294;
uint32_t const v296 = v290 ? v288 : v58;
uint64_t const v297 = uint64_t(v296);
double const* const v298 = &v5[v297];
double const v299 = *v298;
uint64_t const v300 = reinterpret_cast<const uint64_t&>(v295);
bool const v301 = v300 == v243;
double const v302 = v301 ? v25 : v299;
double const v303 = v295 * v302;
double const v304 = v290 ? v303 : v25;
double const v305 = *v76;
double const v306 = v305 + v304;
*v76 = v306;
}
uint64_t const* const v307 = &v16[v75];
uint64_t const v308 = *v307;
uint32_t const v309 = uint32_t(v308);
for(uint32_t v310 = v58; v310 < v309; v310 += v81) {
uint64_t const v311 = uint64_t(v310);
uint64_t const v312 = v311 * v213;
uint64_t const v313 = 11;
uint64_t const v314 = v313 + v312;
uint64_t const* const v315 = &v16[v314];
uint64_t const v316 = *v315;
uint32_t const v317 = uint32_t(v316);
uint32_t const v318 = 255;
uint32_t const v319 = v317 & v318;
uint32_t const v320 = v319 & v205;
array<double, 4> v1912_store = {};
array<double, 4> * v321 = &v1912_store;array<double, 4> v1913_store = {};
array<double, 4> * v322 = &v1913_store;uint64_t const v323 = v314 + v71;
uint64_t const* const v324 = &v16[v323];
uint64_t const v325 = *v324;
double const v326 = reinterpret_cast<const double&>(v325);
uint64_t const v327 = *v315;
uint64_t const v328 = 8;
uint64_t const v329 = v327 >> v328;
uint64_t const v330 = 268435455;
uint64_t const v331 = v329 & v330;
uint64_t const v332 = uint64_t(v331);
double * const v333 = &v1[v332];
double const v334 = *v333;
double const v335 = v334 * v326;
uint32_t const v336 = uint32_t(v327);
uint32_t const v337 = v336 & v318;
uint32_t const v338 = 8;
uint32_t const v339 = v337 & v338;
bool const v340 = v339 != v58;
uint64_t const v341 = v314 + v29;
uint64_t const* const v342 = &v16[v341];
uint64_t const v343 = *v342;
uint64_t const v344 = uint64_t(v343);
bool const v345 = v335 != v25;
bool v1914_store;
bool * v346 = &v1914_store;if(v345) {
*v346 = v186;
}
 else {
bool const v347 = false;
*v346 = v347;
}
double const v348 = *v72;
bool const v349 = *v346;
double const v350 = v349 ? v348 : v25;
double v1915_store;
double * v351 = &v1915_store;*v351 = v350;
bool const v352 = !v340;
bool const v353 = *v346;
bool const v354 = v353 && v352;
if(v354) {
uint64_t const v355 = uint64_t(v185);
uint64_t const v356 = v344 + v355;
double * const v357 = &v0[v356];
double const v358 = *v357;
*v351 = v358;
}
double * const v359 = &(*v321)[v18];
double const v360 = *v351;
*v359 = v360;
bool v1916_store;
bool * v361 = &v1916_store;if(v345) {
*v361 = v192;
}
 else {
bool const v362 = false;
*v361 = v362;
}
double const v363 = *v73;
bool const v364 = *v361;
double const v365 = v364 ? v363 : v25;
double v1917_store;
double * v366 = &v1917_store;*v366 = v365;
bool const v367 = *v361;
bool const v368 = v367 && v352;
if(v368) {
uint64_t const v369 = uint64_t(v191);
uint64_t const v370 = v344 + v369;
double * const v371 = &v0[v370];
double const v372 = *v371;
*v366 = v372;
}
double * const v373 = &(*v321)[v22];
double const v374 = *v366;
*v373 = v374;
bool v1918_store;
bool * v375 = &v1918_store;if(v345) {
*v375 = v200;
}
 else {
bool const v376 = false;
*v375 = v376;
}
double const v377 = *v74;
bool const v378 = *v375;
double const v379 = v378 ? v377 : v25;
double v1919_store;
double * v380 = &v1919_store;*v380 = v379;
bool const v381 = *v375;
bool const v382 = v381 && v352;
if(v382) {
uint64_t const v383 = uint64_t(v199);
uint64_t const v384 = v344 + v383;
double * const v385 = &v0[v384];
double const v386 = *v385;
*v380 = v386;
}
double * const v387 = &(*v321)[v29];
double const v388 = *v380;
*v387 = v388;
bool v1920_store;
bool * v389 = &v1920_store;if(v345) {
*v389 = v208;
}
 else {
bool const v390 = false;
*v389 = v390;
}
double const v391 = *v76;
bool const v392 = *v389;
double const v393 = v392 ? v391 : v25;
double v1921_store;
double * v394 = &v1921_store;*v394 = v393;
bool const v395 = *v389;
bool const v396 = v395 && v352;
if(v396) {
uint64_t const v397 = uint64_t(v207);
uint64_t const v398 = v344 + v397;
double * const v399 = &v0[v398];
double const v400 = *v399;
*v394 = v400;
}
double * const v401 = &(*v321)[v75];
double const v402 = *v394;
*v401 = v402;
uint64_t const v403 = v323 + v22;
uint64_t const* const v404 = &v16[v403];
uint64_t const v405 = *v404;
double const v406 = reinterpret_cast<const double&>(v405);
uint64_t const v407 = *v315;
uint64_t const v408 = 36;
uint64_t const v409 = v407 >> v408;
uint64_t const v410 = v409 & v330;
uint64_t const v411 = uint64_t(v410);
double * const v412 = &v1[v411];
double const v413 = *v412;
double const v414 = v413 * v406;
uint32_t const v415 = uint32_t(v407);
uint32_t const v416 = v415 & v318;
uint32_t const v417 = 16;
uint32_t const v418 = v416 & v417;
bool const v419 = v418 != v58;
uint64_t const v420 = v341 + v22;
uint64_t const* const v421 = &v16[v420];
uint64_t const v422 = *v421;
uint64_t const v423 = uint64_t(v422);
bool const v424 = v414 != v25;
bool v1922_store;
bool * v425 = &v1922_store;if(v424) {
*v425 = v186;
}
 else {
bool const v426 = false;
*v425 = v426;
}
double const v427 = *v72;
bool const v428 = *v425;
double const v429 = v428 ? v427 : v25;
double v1923_store;
double * v430 = &v1923_store;*v430 = v429;
bool const v431 = !v419;
bool const v432 = *v425;
bool const v433 = v432 && v431;
if(v433) {
uint64_t const v434 = uint64_t(v185);
uint64_t const v435 = v423 + v434;
double * const v436 = &v0[v435];
double const v437 = *v436;
*v430 = v437;
}
double * const v438 = &(*v322)[v18];
double const v439 = *v430;
*v438 = v439;
bool v1924_store;
bool * v440 = &v1924_store;if(v424) {
*v440 = v192;
}
 else {
bool const v441 = false;
*v440 = v441;
}
double const v442 = *v73;
bool const v443 = *v440;
double const v444 = v443 ? v442 : v25;
double v1925_store;
double * v445 = &v1925_store;*v445 = v444;
bool const v446 = *v440;
bool const v447 = v446 && v431;
if(v447) {
uint64_t const v448 = uint64_t(v191);
uint64_t const v449 = v423 + v448;
double * const v450 = &v0[v449];
double const v451 = *v450;
*v445 = v451;
}
double * const v452 = &(*v322)[v22];
double const v453 = *v445;
*v452 = v453;
bool v1926_store;
bool * v454 = &v1926_store;if(v424) {
*v454 = v200;
}
 else {
bool const v455 = false;
*v454 = v455;
}
double const v456 = *v74;
bool const v457 = *v454;
double const v458 = v457 ? v456 : v25;
double v1927_store;
double * v459 = &v1927_store;*v459 = v458;
bool const v460 = *v454;
bool const v461 = v460 && v431;
if(v461) {
uint64_t const v462 = uint64_t(v199);
uint64_t const v463 = v423 + v462;
double * const v464 = &v0[v463];
double const v465 = *v464;
*v459 = v465;
}
double * const v466 = &(*v322)[v29];
double const v467 = *v459;
*v466 = v467;
bool v1928_store;
bool * v468 = &v1928_store;if(v424) {
*v468 = v208;
}
 else {
bool const v469 = false;
*v468 = v469;
}
double const v470 = *v76;
bool const v471 = *v468;
double const v472 = v471 ? v470 : v25;
double v1929_store;
double * v473 = &v1929_store;*v473 = v472;
bool const v474 = *v468;
bool const v475 = v474 && v431;
if(v475) {
uint64_t const v476 = uint64_t(v207);
uint64_t const v477 = v423 + v476;
double * const v478 = &v0[v477];
double const v479 = *v478;
*v473 = v479;
}
double * const v480 = &(*v322)[v75];
double const v481 = *v473;
*v480 = v481;
bool const v482 = v320 == v205;
if(v482) {
double v1930_store;
double * v483 = &v1930_store;*v483 = v25;
double const v484 = *v359;
double const v485 = *v438;
double const v486 = *v483;
double const v487 = fma(v484, v485, v486);
*v483 = v487;
double const v488 = *v373;
double const v489 = *v452;
double const v490 = *v483;
double const v491 = fma(v488, v489, v490);
*v483 = v491;
double const v492 = *v387;
double const v493 = *v466;
double const v494 = *v483;
double const v495 = fma(v492, v493, v494);
*v483 = v495;
double const v496 = *v401;
double const v497 = *v480;
double const v498 = *v483;
double const v499 = fma(v496, v497, v498);
*v483 = v499;
double v1931_store;
double * v500 = &v1931_store;double const v501 = *v483;
*v500 = v501;
uint32_t const v502 = 32;
uint32_t v1932_store;
uint32_t * v503 = &v1932_store;*v503 = v417;
while([&]{
uint32_t const v504 = *v503;
bool const v505 = v504 > v58;
return v505;
}()) {
double const v506 = *v500;
uint32_t const v507 = *v503;
double const v508 = __shfl_xor_sync(0xffffffffu, v506, v507);
double const v509 = v506 + v508;
*v500 = v509;
uint32_t const v510 = v507 / v197;
*v503 = v510;
}
double const v511 = *v500;
*v483 = v511;
uint32_t const v512 = v83 % v502;
bool const v513 = v512 == v58;
if(v513) {
double const v514 = *v483;
uint32_t const v515 = v310 * v338;
uint32_t const v516 = v83 / v502;
uint32_t const v517 = v515 + v516;
uint64_t const v518 = uint64_t(v517);
double * const v519 = &(*v19)[v518];
double const v520 = *v519;
double const v521 = v520 + v514;
*v519 = v521;
}
}
 else {
uint64_t const v522 = v314 + v22;
uint64_t const* const v523 = &v16[v522];
uint64_t const v524 = *v523;
uint64_t const v525 = uint64_t(v524);
bool const v526 = v320 == v81;
double const v527 = *v72;
double const v528 = v526 ? v527 : v25;
double const v529 = *v359;
double const v530 = fma(v335, v529, v528);
double const v531 = *v438;
double const v532 = fma(v414, v531, v530);
bool const v533 = v320 == v197;
double const v534 = v529 * v531;
double const v535 = v533 ? v534 : v532;
*v72 = v535;
uint32_t const v536 = 4;
uint32_t const v537 = v319 & v536;
bool const v538 = v537 != v58;
bool const v539 = v538 && v186;
if(v539) {
uint64_t const v540 = uint64_t(v185);
uint64_t const v541 = v525 + v540;
double * const v542 = &v0[v541];
*v542 = v535;
}
double const v543 = *v73;
double const v544 = v526 ? v543 : v25;
double const v545 = *v373;
double const v546 = fma(v335, v545, v544);
double const v547 = *v452;
double const v548 = fma(v414, v547, v546);
double const v549 = v545 * v547;
double const v550 = v533 ? v549 : v548;
*v73 = v550;
bool const v551 = v538 && v192;
if(v551) {
uint64_t const v552 = uint64_t(v191);
uint64_t const v553 = v525 + v552;
double * const v554 = &v0[v553];
*v554 = v550;
}
double const v555 = *v74;
double const v556 = v526 ? v555 : v25;
double const v557 = *v387;
double const v558 = fma(v335, v557, v556);
double const v559 = *v466;
double const v560 = fma(v414, v559, v558);
double const v561 = v557 * v559;
double const v562 = v533 ? v561 : v560;
*v74 = v562;
bool const v563 = v538 && v200;
if(v563) {
uint64_t const v564 = uint64_t(v199);
uint64_t const v565 = v525 + v564;
double * const v566 = &v0[v565];
*v566 = v562;
}
double const v567 = *v76;
double const v568 = v526 ? v567 : v25;
double const v569 = *v401;
double const v570 = fma(v335, v569, v568);
double const v571 = *v480;
double const v572 = fma(v414, v571, v570);
double const v573 = v569 * v571;
double const v574 = v533 ? v573 : v572;
*v76 = v574;
bool const v575 = v538 && v208;
if(v575) {
uint64_t const v576 = uint64_t(v207);
uint64_t const v577 = v525 + v576;
double * const v578 = &v0[v577];
*v578 = v574;
}
}
}
}
bool const v579 = *v36;
bool const v580 = true;
bool v1934_store;
bool * v581 = &v1934_store;if(v579) {
*v581 = v580;
}
 else {
uint64_t const v582 = 5;
uint64_t const* const v583 = &v16[v582];
uint64_t const v584 = *v583;
uint64_t const v585 = 0;
bool const v586 = v584 != v585;
*v581 = v586;
}
bool const v587 = *v581;
if(v587) {
bool const v588 = *v36;
if(v588) {
__syncthreads();
uint32_t const v589 = threadIdx.x;
uint32_t const v590 = 1;
uint64_t const v591 = 3;
uint64_t const* const v592 = &v16[v591];
uint64_t const v593 = *v592;
uint32_t const v594 = uint32_t(v593);
bool const v595 = v589 < v594;
if(v595) {
double v1935_store;
double * v596 = &v1935_store;*v596 = v25;
uint32_t const v597 = 8;
for(uint32_t v598 = v58; v598 < v597; v598 += v590) {
uint32_t const v599 = v589 * v597;
uint32_t const v600 = v599 + v598;
uint64_t const v601 = uint64_t(v600);
double * const v602 = &(*v19)[v601];
double const v603 = *v602;
double const v604 = *v596;
double const v605 = v604 + v603;
*v596 = v605;
}
uint32_t const v606 = v589 * v65;
uint32_t const v607 = v606 + v63;
uint64_t const v608 = uint64_t(v607);
double * const v609 = &v3[v608];
double const v610 = *v596;
*v609 = v610;
}
}
__threadfence();
__syncthreads();
uint32_t const v611 = threadIdx.x;
uint32_t const v612 = 1;
bool const v613 = v611 == v58;
if(v613) {
uint32_t const* const v614 = &v4[v18];
uint32_t const v615 = [&]{
uint32_t result;
result = atomicAdd(const_cast<uint32_t*>(v614), v612);
return result;
}();uint32_t * const v616 = &(*v21)[v18];
*v616 = v615;
}
__threadfence();
__syncthreads();
uint32_t * const v617 = &(*v21)[v18];
uint32_t const v618 = *v617;
uint32_t const v619 = v65 - v612;
bool const v620 = v618 == v619;
if(v620) {
bool const v621 = *v36;
if(v621) {
uint32_t const v622 = 32;
uint32_t const v623 = v611 / v622;
uint64_t const v624 = 3;
uint64_t const* const v625 = &v16[v624];
uint64_t const v626 = *v625;
uint32_t const v627 = uint32_t(v626);
uint32_t const v628 = 8;
for(uint32_t v629 = v623; v629 < v627; v629 += v628) {
uint64_t const v630 = uint64_t(v629);
uint64_t const v631 = 6;
uint64_t const v632 = v630 * v631;
uint64_t const v633 = 11;
uint64_t const v634 = v633 + v632;
uint64_t const* const v635 = &v16[v634];
uint64_t const v636 = *v635;
uint32_t const v637 = uint32_t(v636);
uint32_t const v638 = 255;
uint32_t const v639 = v637 & v638;
uint32_t const v640 = 3;
uint32_t const v641 = v639 & v640;
bool const v642 = v641 == v640;
if(v642) {
uint32_t const v643 = v629 * v65;
uint32_t const v644 = v643 + v65;
double v1938_store;
double * v645 = &v1938_store;*v645 = v25;
uint32_t const v646 = v611 % v622;
uint32_t const v647 = v643 + v646;
for(uint32_t v648 = v647; v648 < v644; v648 += v622) {
uint64_t const v649 = uint64_t(v648);
double * const v650 = &v3[v649];
double const v651 = *v650;
double const v652 = *v645;
double const v653 = v652 + v651;
*v645 = v653;
}
double v1940_store;
double * v654 = &v1940_store;double const v655 = *v645;
*v654 = v655;
uint32_t const v656 = 2;
uint32_t const v657 = 16;
uint32_t v1941_store;
uint32_t * v658 = &v1941_store;*v658 = v657;
while([&]{
uint32_t const v659 = *v658;
bool const v660 = v659 > v58;
return v660;
}()) {
double const v661 = *v654;
uint32_t const v662 = *v658;
double const v663 = __shfl_xor_sync(0xffffffffu, v661, v662);
double const v664 = v661 + v663;
*v654 = v664;
uint32_t const v665 = v662 / v656;
*v658 = v665;
}
bool const v666 = v646 == v58;
if(v666) {
uint64_t const v667 = v634 + v22;
uint64_t const* const v668 = &v16[v667];
uint64_t const v669 = *v668;
uint64_t const v670 = uint64_t(v669);
double * const v671 = &v1[v670];
double const v672 = *v654;
*v671 = v672;
}
}
}
__syncthreads();
}
if(v613) {
uint32_t const* const v673 = &v4[v18];
uint32_t const v674 = v58 - v65;
uint32_t const v675 = [&]{
uint32_t result;
result = atomicAdd(const_cast<uint32_t*>(v673), v674);
return result;
}();uint64_t const v676 = 3;
uint64_t const* const v677 = &v16[v676];
uint64_t const v678 = *v677;
uint64_t const v679 = uint64_t(v678);
uint64_t const v680 = 6;
uint64_t const v681 = v679 * v680;
uint64_t const v682 = 11;
uint64_t const v683 = v682 + v681;
uint64_t v1943_store;
uint64_t * v684 = &v1943_store;*v684 = v683;
uint64_t const v685 = 5;
uint64_t const* const v686 = &v16[v685];
uint64_t const v687 = *v686;
uint64_t const v688 = uint64_t(v687);
uint64_t const v689 = v688 * v29;
uint64_t const v690 = *v684;
uint64_t const v691 = v690 + v689;
uint32_t v1944_store;
uint32_t * v692 = &v1944_store;*v692 = v58;
while([&]{
uint64_t const v693 = *v684;
bool const v694 = v693 < v691;
uint32_t const v695 = *v692;
bool const v696 = v695 == v58;
bool const v697 = v694 && v696;
return v697;
}()) {
uint64_t const v698 = *v684;
uint64_t const* const v699 = &v16[v698];
uint64_t const v700 = *v699;
uint64_t const v701 = v698 + v22;
uint64_t const* const v702 = &v16[v701];
uint64_t const v703 = *v702;
uint32_t const v704 = uint32_t(v700);
uint32_t const v705 = 255;
uint32_t const v706 = v704 & v705;
uint64_t const v707 = 36;
uint64_t const v708 = v700 >> v707;
uint64_t const v709 = 268435455;
uint64_t const v710 = v708 & v709;
uint64_t const v711 = uint64_t(v710);
double * const v712 = &v1[v711];
double const v713 = *v712;
uint32_t const v714 = 9;
bool const v715 = v706 < v714;
if(v715) {
uint64_t const v716 = uint64_t(v703);
double * const v717 = &v1[v716];
double const v718 = *v717;
double v1946_store;
double * v719 = &v1946_store;*v719 = v25;
bool const v720 = v706 == v58;
if(v720) {
double const v721 = v713 + v718;
*v719 = v721;
}
 else {
bool const v722 = v706 == v612;
if(v722) {
double const v723 = v713 - v718;
*v719 = v723;
}
 else {
uint32_t const v724 = 2;
bool const v725 = v706 == v724;
if(v725) {
double const v726 = v713 * v718;
*v719 = v726;
}
 else {
uint32_t const v727 = 3;
bool const v728 = v706 == v727;
if(v728) {
bool const v729 = v718 != v25;
if(v729) {
double const v730 = v713 / v718;
*v719 = v730;
}
}
 else {
uint32_t const v731 = 4;
bool const v732 = v706 == v731;
if(v732) {
double const v733 = hypot(v713, v718);
*v719 = v733;
}
 else {
uint32_t const v734 = 5;
bool const v735 = v706 == v734;
if(v735) {
double const v736 = fabs(v713);
double const v737 = fabs(v718);
bool const v738 = v736 > v737;
if(v738) {
*v719 = v713;
}
}
 else {
uint32_t const v739 = 6;
bool const v740 = v706 == v739;
if(v740) {
double const v741 = fabs(v713);
double const v742 = fabs(v718);
double const v743 = max(v741, v742);
*v719 = v743;
}
 else {
uint32_t const v744 = 7;
bool const v745 = v706 == v744;
if(v745) {
double const v746 = fabs(v713);
double const v747 = sqrt(v746);*v719 = v747;
}
 else {
bool const v748 = v718 != v25;
if(v748) {
*v719 = v713;
}
}
}
}
}
}
}
}
}
uint64_t const v749 = 8;
uint64_t const v750 = v700 >> v749;
uint64_t const v751 = v750 & v709;
uint64_t const v752 = uint64_t(v751);
double * const v753 = &v1[v752];
double const v754 = *v719;
*v753 = v754;
}
 else {
bool const v755 = v706 == v714;
if(v755) {
double const v756 = reinterpret_cast<const double&>(v703);
double const v757 = v713 * v756;
uint64_t const v758 = 8;
uint64_t const v759 = v700 >> v758;
uint64_t const v760 = v759 & v709;
uint64_t const v761 = uint64_t(v760);
double * const v762 = &v1[v761];
*v762 = v757;
}
 else {
uint32_t const v763 = 12;
bool const v764 = v706 == v763;
if(v764) {
double const v765 = sqrt(v713);double * const v766 = &v2[v22];
double const v767 = *v766;
uint64_t const v768 = uint64_t(v767);
uint64_t const v769 = 64;
uint64_t const v770 = v768 % v769;
uint64_t const v771 = v685 + v770;
double * const v772 = &v2[v771];
*v772 = v765;
double const v773 = 1;
double const v774 = v767 + v773;
*v766 = v774;
uint32_t v1947_store;
uint32_t * v775 = &v1947_store;*v775 = v58;
double * const v776 = &v2[v29];
double const v777 = *v776;
bool const v778 = v765 <= v777;
if(v778) {
*v775 = v612;
}
 else {
double * const v779 = &v2[v676];
double const v780 = *v779;
bool const v781 = v765 > v780;
bool v1948_store;
bool * v782 = &v1948_store;if(v781) {
*v782 = v580;
}
 else {
uint64_t const v783 = reinterpret_cast<const uint64_t&>(v765);
uint64_t const v784 = 9223372036854775807;
uint64_t const v785 = v783 & v784;
uint64_t const v786 = 9218868437227405312;
bool const v787 = v785 > v786;
*v782 = v787;
}
bool const v788 = *v782;
if(v788) {
uint32_t const v789 = 2;
*v775 = v789;
}
 else {
uint64_t const v790 = 4;
double * const v791 = &v2[v790];
double const v792 = *v791;
bool const v793 = v774 >= v792;
if(v793) {
uint32_t const v794 = 3;
*v775 = v794;
}
}
}
uint32_t const v795 = *v775;
*v692 = v795;
}
 else {
uint64_t const v796 = reinterpret_cast<const uint64_t&>(v713);
uint64_t const v797 = 9223372036854775807;
uint64_t const v798 = v796 & v797;
uint64_t const v799 = 9218868437227405312;
bool const v800 = v798 >= v799;
if(v800) {
uint32_t const v801 = 2;
*v692 = v801;
}
 else {
uint32_t const v802 = 10;
bool const v803 = v706 == v802;
bool const v804 = v713 == v25;
bool const v805 = v713 < v25;
bool const v806 = v803 ? v804 : v805;
if(v806) {
uint32_t const v807 = uint32_t(v703);
*v692 = v807;
}
}
}
}
}
uint64_t const v808 = *v684;
uint64_t const v809 = v808 + v29;
*v684 = v809;
}
uint32_t const v810 = *v692;
double const v811 = double(v810);
*v23 = v811;
}
}
}
}
return;
}
