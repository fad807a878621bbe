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
extern "C" __global__ void __launch_bounds__(256) pass_f64(double * const v0, double * const v1, double * const v2, double * const v3, uint32_t const* const __restrict__ v4, double const* const __restrict__ v5, double const* const __restrict__ v6, uint64_t const* const __restrict__ v7, double const* const __restrict__ v8, uint32_t const* const __restrict__ v9, double const* const __restrict__ v10, uint32_t const* const __restrict__ v11, uint16_t const* const __restrict__ v12, uint16_t const* const __restrict__ v13, uint32_t const* const __restrict__ v14, uint32_t const* const __restrict__ v15, __grid_constant__ Program const program) {
uint64_t const* const v16 = program.words;
__shared__ __align__(8) char v17[3084];
bool inv_return_flag_v1413_store = true;
bool * inv_return_flag_v1413 = &inv_return_flag_v1413_store;uint64_t const v18 = 0;
array<double, 384> * const v19 = reinterpret_cast<array<double, 384> *>(&v17[0]);
uint64_t const v20 = 1;
array<uint32_t, 1> * const v21 = reinterpret_cast<array<uint32_t, 1> *>(&v17[3080]);
double * const v22 = &v2[v18];
double const v23 = *v22;
double const v24 = 0;
bool const v25 = v23 != v24;
if(v25) {
bool const v26 = false;
*inv_return_flag_v1413 = v26;
}
bool const v27 = *inv_return_flag_v1413;
if(v27) {
uint64_t const v28 = 2;
uint64_t const* const v29 = &v16[v28];
uint64_t const v30 = *v29;
uint64_t const v31 = uint64_t(v30);
double * const v32 = &v1[v31];
double const v33 = *v32;
bool const v34 = v33 != v24;
bool v1414_store;
bool * v35 = &v1414_store;if(v34) {
uint64_t const v36 = 4;
uint64_t const* const v37 = &v16[v36];
uint64_t const v38 = *v37;
uint64_t const v39 = 0;
bool const v40 = v38 != v39;
*v35 = v40;
}
 else {
bool const v41 = false;
*v35 = v41;
}
bool const v42 = *v35;
if(v42) {
uint32_t const v43 = threadIdx.x;
uint32_t const v44 = 256;
uint64_t const v45 = 3;
uint64_t const* const v46 = &v16[v45];
uint64_t const v47 = *v46;
uint32_t const v48 = uint32_t(v47);
uint32_t const v49 = 8;
uint32_t const v50 = v48 * v49;
for(uint32_t v51 = v43; v51 < v50; v51 += v44) {
uint64_t const v52 = uint64_t(v51);
double * const v53 = &(*v19)[v52];
*v53 = v24;
}
__syncthreads();
}
uint64_t const* const v54 = &v16[v18];
uint64_t const v55 = *v54;
uint32_t const v56 = uint32_t(v55);
uint32_t const v57 = 0;
uint32_t const v58 = v34 ? v56 : v57;
uint64_t const* const v59 = &v16[v20];
uint64_t const v60 = *v59;
uint32_t const v61 = uint32_t(v60);
uint32_t const v62 = blockIdx.x;
uint32_t const v63 = v62 * v61;
uint32_t const v64 = gridDim.x;
uint32_t const v65 = v64 * v61;
for(uint32_t v66 = v63; v66 < v58; v66 += v65) {
uint32_t const v67 = v66 + v61;
uint32_t const v68 = min(v67, v58);
array<double, 4> v1417_store = {};
array<double, 4> * v69 = &v1417_store;uint64_t const v70 = 4;
double * const v71 = &(*v69)[v18];
*v71 = v24;
double * const v72 = &(*v69)[v20];
*v72 = v24;
double * const v73 = &(*v69)[v28];
*v73 = v24;
uint64_t const v74 = 3;
double * const v75 = &(*v69)[v74];
*v75 = v24;
uint64_t const* const v76 = &v16[v74];
uint64_t const v77 = *v76;
uint32_t const v78 = uint32_t(v77);
uint32_t const v79 = 1;
for(uint32_t v80 = v57; v80 < v78; v80 += v79) {
uint64_t const v81 = uint64_t(v80);
uint64_t const v82 = 6;
uint64_t const v83 = v81 * v82;
uint64_t const v84 = 11;
uint64_t const v85 = v84 + v83;
uint64_t const* const v86 = &v16[v85];
uint64_t const v87 = *v86;
uint32_t const v88 = uint32_t(v87);
uint32_t const v89 = 255;
uint32_t const v90 = v88 & v89;
uint32_t const v91 = 3;
uint32_t const v92 = v90 & v91;
array<double, 4> v1419_store = {};
array<double, 4> * v93 = &v1419_store;array<double, 4> v1420_store = {};
array<double, 4> * v94 = &v1420_store;uint64_t const v95 = v85 + v70;
uint64_t const* const v96 = &v16[v95];
uint64_t const v97 = *v96;
double const v98 = reinterpret_cast<const double&>(v97);
uint64_t const v99 = *v86;
uint64_t const v100 = 8;
uint64_t const v101 = v99 >> v100;
uint64_t const v102 = 268435455;
uint64_t const v103 = v101 & v102;
uint64_t const v104 = uint64_t(v103);
double * const v105 = &v1[v104];
double const v106 = *v105;
double const v107 = v106 * v98;
uint32_t const v108 = uint32_t(v99);
uint32_t const v109 = v108 & v89;
uint32_t const v110 = 8;
uint32_t const v111 = v109 & v110;
bool const v112 = v111 != v57;
uint64_t const v113 = v85 + v28;
uint64_t const* const v114 = &v16[v113];
uint64_t const v115 = *v114;
uint64_t const v116 = uint64_t(v115);
uint32_t const v117 = threadIdx.x;
uint32_t const v118 = 256;
uint32_t const v119 = v66 + v117;
bool const v120 = v107 != v24;
bool v1421_store;
bool * v121 = &v1421_store;if(v120) {
bool const v122 = v119 < v68;
*v121 = v122;
}
 else {
bool const v123 = false;
*v121 = v123;
}
double const v124 = *v71;
bool const v125 = *v121;
double const v126 = v125 ? v124 : v24;
double v1422_store;
double * v127 = &v1422_store;*v127 = v126;
bool const v128 = !v112;
bool const v129 = *v121;
bool const v130 = v129 && v128;
if(v130) {
uint64_t const v131 = uint64_t(v119);
uint64_t const v132 = v116 + v131;
double * const v133 = &v0[v132];
double const v134 = *v133;
*v127 = v134;
}
double * const v135 = &(*v93)[v18];
double const v136 = *v127;
*v135 = v136;
uint32_t const v137 = v119 + v118;
bool v1423_store;
bool * v138 = &v1423_store;if(v120) {
bool const v139 = v137 < v68;
*v138 = v139;
}
 else {
bool const v140 = false;
*v138 = v140;
}
double const v141 = *v72;
bool const v142 = *v138;
double const v143 = v142 ? v141 : v24;
double v1424_store;
double * v144 = &v1424_store;*v144 = v143;
bool const v145 = *v138;
bool const v146 = v145 && v128;
if(v146) {
uint64_t const v147 = uint64_t(v137);
uint64_t const v148 = v116 + v147;
double * const v149 = &v0[v148];
double const v150 = *v149;
*v144 = v150;
}
double * const v151 = &(*v93)[v20];
double const v152 = *v144;
*v151 = v152;
uint32_t const v153 = 2;
uint32_t const v154 = 512;
uint32_t const v155 = v119 + v154;
bool v1425_store;
bool * v156 = &v1425_store;if(v120) {
bool const v157 = v155 < v68;
*v156 = v157;
}
 else {
bool const v158 = false;
*v156 = v158;
}
double const v159 = *v73;
bool const v160 = *v156;
double const v161 = v160 ? v159 : v24;
double v1426_store;
double * v162 = &v1426_store;*v162 = v161;
bool const v163 = *v156;
bool const v164 = v163 && v128;
if(v164) {
uint64_t const v165 = uint64_t(v155);
uint64_t const v166 = v116 + v165;
double * const v167 = &v0[v166];
double const v168 = *v167;
*v162 = v168;
}
double * const v169 = &(*v93)[v28];
double const v170 = *v162;
*v169 = v170;
uint32_t const v171 = 768;
uint32_t const v172 = v119 + v171;
bool v1427_store;
bool * v173 = &v1427_store;if(v120) {
bool const v174 = v172 < v68;
*v173 = v174;
}
 else {
bool const v175 = false;
*v173 = v175;
}
double const v176 = *v75;
bool const v177 = *v173;
double const v178 = v177 ? v176 : v24;
double v1428_store;
double * v179 = &v1428_store;*v179 = v178;
bool const v180 = *v173;
bool const v181 = v180 && v128;
if(v181) {
uint64_t const v182 = uint64_t(v172);
uint64_t const v183 = v116 + v182;
double * const v184 = &v0[v183];
double const v185 = *v184;
*v179 = v185;
}
double * const v186 = &(*v93)[v74];
double const v187 = *v179;
*v186 = v187;
uint64_t const v188 = v95 + v20;
uint64_t const* const v189 = &v16[v188];
uint64_t const v190 = *v189;
double const v191 = reinterpret_cast<const double&>(v190);
uint64_t const v192 = *v86;
uint64_t const v193 = 36;
uint64_t const v194 = v192 >> v193;
uint64_t const v195 = v194 & v102;
uint64_t const v196 = uint64_t(v195);
double * const v197 = &v1[v196];
double const v198 = *v197;
double const v199 = v198 * v191;
uint32_t const v200 = uint32_t(v192);
uint32_t const v201 = v200 & v89;
uint32_t const v202 = 16;
uint32_t const v203 = v201 & v202;
bool const v204 = v203 != v57;
uint64_t const v205 = v113 + v20;
uint64_t const* const v206 = &v16[v205];
uint64_t const v207 = *v206;
uint64_t const v208 = uint64_t(v207);
bool const v209 = v199 != v24;
bool v1429_store;
bool * v210 = &v1429_store;if(v209) {
bool const v211 = v119 < v68;
*v210 = v211;
}
 else {
bool const v212 = false;
*v210 = v212;
}
double const v213 = *v71;
bool const v214 = *v210;
double const v215 = v214 ? v213 : v24;
double v1430_store;
double * v216 = &v1430_store;*v216 = v215;
bool const v217 = !v204;
bool const v218 = *v210;
bool const v219 = v218 && v217;
if(v219) {
uint64_t const v220 = uint64_t(v119);
uint64_t const v221 = v208 + v220;
double * const v222 = &v0[v221];
double const v223 = *v222;
*v216 = v223;
}
double * const v224 = &(*v94)[v18];
double const v225 = *v216;
*v224 = v225;
bool v1431_store;
bool * v226 = &v1431_store;if(v209) {
bool const v227 = v137 < v68;
*v226 = v227;
}
 else {
bool const v228 = false;
*v226 = v228;
}
double const v229 = *v72;
bool const v230 = *v226;
double const v231 = v230 ? v229 : v24;
double v1432_store;
double * v232 = &v1432_store;*v232 = v231;
bool const v233 = *v226;
bool const v234 = v233 && v217;
if(v234) {
uint64_t const v235 = uint64_t(v137);
uint64_t const v236 = v208 + v235;
double * const v237 = &v0[v236];
double const v238 = *v237;
*v232 = v238;
}
double * const v239 = &(*v94)[v20];
double const v240 = *v232;
*v239 = v240;
bool v1433_store;
bool * v241 = &v1433_store;if(v209) {
bool const v242 = v155 < v68;
*v241 = v242;
}
 else {
bool const v243 = false;
*v241 = v243;
}
double const v244 = *v73;
bool const v245 = *v241;
double const v246 = v245 ? v244 : v24;
double v1434_store;
double * v247 = &v1434_store;*v247 = v246;
bool const v248 = *v241;
bool const v249 = v248 && v217;
if(v249) {
uint64_t const v250 = uint64_t(v155);
uint64_t const v251 = v208 + v250;
double * const v252 = &v0[v251];
double const v253 = *v252;
*v247 = v253;
}
double * const v254 = &(*v94)[v28];
double const v255 = *v247;
*v254 = v255;
bool v1435_store;
bool * v256 = &v1435_store;if(v209) {
bool const v257 = v172 < v68;
*v256 = v257;
}
 else {
bool const v258 = false;
*v256 = v258;
}
double const v259 = *v75;
bool const v260 = *v256;
double const v261 = v260 ? v259 : v24;
double v1436_store;
double * v262 = &v1436_store;*v262 = v261;
bool const v263 = *v256;
bool const v264 = v263 && v217;
if(v264) {
uint64_t const v265 = uint64_t(v172);
uint64_t const v266 = v208 + v265;
double * const v267 = &v0[v266];
double const v268 = *v267;
*v262 = v268;
}
double * const v269 = &(*v94)[v74];
double const v270 = *v262;
*v269 = v270;
bool const v271 = v92 == v91;
if(v271) {
double v1437_store;
double * v272 = &v1437_store;*v272 = v24;
double const v273 = *v135;
double const v274 = *v224;
double const v275 = *v272;
double const v276 = fma(v273, v274, v275);
*v272 = v276;
double const v277 = *v151;
double const v278 = *v239;
double const v279 = *v272;
double const v280 = fma(v277, v278, v279);
*v272 = v280;
double const v281 = *v169;
double const v282 = *v254;
double const v283 = *v272;
double const v284 = fma(v281, v282, v283);
*v272 = v284;
double const v285 = *v186;
double const v286 = *v269;
double const v287 = *v272;
double const v288 = fma(v285, v286, v287);
*v272 = v288;
double v1438_store;
double * v289 = &v1438_store;double const v290 = *v272;
*v289 = v290;
uint32_t const v291 = 32;
uint32_t v1439_store;
uint32_t * v292 = &v1439_store;*v292 = v202;
while([&]{
uint32_t const v293 = *v292;
bool const v294 = v293 > v57;
return v294;
}()) {
double const v295 = *v289;
uint32_t const v296 = *v292;
double const v297 = __shfl_xor_sync(0xffffffffu, v295, v296);
double const v298 = v295 + v297;
*v289 = v298;
uint32_t const v299 = v296 / v153;
*v292 = v299;
}
double const v300 = *v289;
*v272 = v300;
uint32_t const v301 = v117 % v291;
bool const v302 = v301 == v57;
if(v302) {
double const v303 = *v272;
uint32_t const v304 = v80 * v110;
uint32_t const v305 = v117 / v291;
uint32_t const v306 = v304 + v305;
uint64_t const v307 = uint64_t(v306);
double * const v308 = &(*v19)[v307];
double const v309 = *v308;
double const v310 = v309 + v303;
*v308 = v310;
}
}
 else {
uint64_t const v311 = v85 + v20;
uint64_t const* const v312 = &v16[v311];
uint64_t const v313 = *v312;
uint64_t const v314 = uint64_t(v313);
bool const v315 = v92 == v79;
double const v316 = *v71;
double const v317 = v315 ? v316 : v24;
double const v318 = *v135;
double const v319 = fma(v107, v318, v317);
double const v320 = *v224;
double const v321 = fma(v199, v320, v319);
bool const v322 = v92 == v153;
double const v323 = v318 * v320;
double const v324 = v322 ? v323 : v321;
*v71 = v324;
uint32_t const v325 = 4;
uint32_t const v326 = v90 & v325;
bool const v327 = v326 != v57;
bool const v328 = v119 < v68;
bool const v329 = v327 && v328;
if(v329) {
uint64_t const v330 = uint64_t(v119);
uint64_t const v331 = v314 + v330;
double * const v332 = &v0[v331];
*v332 = v324;
}
double const v333 = *v72;
double const v334 = v315 ? v333 : v24;
double const v335 = *v151;
double const v336 = fma(v107, v335, v334);
double const v337 = *v239;
double const v338 = fma(v199, v337, v336);
double const v339 = v335 * v337;
double const v340 = v322 ? v339 : v338;
*v72 = v340;
bool const v341 = v137 < v68;
bool const v342 = v327 && v341;
if(v342) {
uint64_t const v343 = uint64_t(v137);
uint64_t const v344 = v314 + v343;
double * const v345 = &v0[v344];
*v345 = v340;
}
double const v346 = *v73;
double const v347 = v315 ? v346 : v24;
double const v348 = *v169;
double const v349 = fma(v107, v348, v347);
double const v350 = *v254;
double const v351 = fma(v199, v350, v349);
double const v352 = v348 * v350;
double const v353 = v322 ? v352 : v351;
*v73 = v353;
bool const v354 = v155 < v68;
bool const v355 = v327 && v354;
if(v355) {
uint64_t const v356 = uint64_t(v155);
uint64_t const v357 = v314 + v356;
double * const v358 = &v0[v357];
*v358 = v353;
}
double const v359 = *v75;
double const v360 = v315 ? v359 : v24;
double const v361 = *v186;
double const v362 = fma(v107, v361, v360);
double const v363 = *v269;
double const v364 = fma(v199, v363, v362);
double const v365 = v361 * v363;
double const v366 = v322 ? v365 : v364;
*v75 = v366;
bool const v367 = v172 < v68;
bool const v368 = v327 && v367;
if(v368) {
uint64_t const v369 = uint64_t(v172);
uint64_t const v370 = v314 + v369;
double * const v371 = &v0[v370];
*v371 = v366;
}
}
}
}
bool const v372 = *v35;
bool const v373 = true;
bool v1441_store;
bool * v374 = &v1441_store;if(v372) {
*v374 = v373;
}
 else {
uint64_t const v375 = 5;
uint64_t const* const v376 = &v16[v375];
uint64_t const v377 = *v376;
uint64_t const v378 = 0;
bool const v379 = v377 != v378;
*v374 = v379;
}
bool const v380 = *v374;
if(v380) {
bool const v381 = *v35;
if(v381) {
__syncthreads();
uint32_t const v382 = threadIdx.x;
uint32_t const v383 = 1;
uint64_t const v384 = 3;
uint64_t const* const v385 = &v16[v384];
uint64_t const v386 = *v385;
uint32_t const v387 = uint32_t(v386);
bool const v388 = v382 < v387;
if(v388) {
double v1442_store;
double * v389 = &v1442_store;*v389 = v24;
uint32_t const v390 = 8;
for(uint32_t v391 = v57; v391 < v390; v391 += v383) {
uint32_t const v392 = v382 * v390;
uint32_t const v393 = v392 + v391;
uint64_t const v394 = uint64_t(v393);
double * const v395 = &(*v19)[v394];
double const v396 = *v395;
double const v397 = *v389;
double const v398 = v397 + v396;
*v389 = v398;
}
uint32_t const v399 = v382 * v64;
uint32_t const v400 = v399 + v62;
uint64_t const v401 = uint64_t(v400);
double * const v402 = &v3[v401];
double const v403 = *v389;
*v402 = v403;
}
}
__threadfence();
__syncthreads();
uint32_t const v404 = threadIdx.x;
uint32_t const v405 = 1;
bool const v406 = v404 == v57;
if(v406) {
uint32_t const* const v407 = &v4[v18];
uint32_t const v408 = [&]{
uint32_t result;
result = atomicAdd(const_cast<uint32_t*>(v407), v405);
return result;
}();uint32_t * const v409 = &(*v21)[v18];
*v409 = v408;
}
__threadfence();
__syncthreads();
uint32_t * const v410 = &(*v21)[v18];
uint32_t const v411 = *v410;
uint32_t const v412 = v64 - v405;
bool const v413 = v411 == v412;
if(v413) {
bool const v414 = *v35;
if(v414) {
uint32_t const v415 = 32;
uint32_t const v416 = v404 / v415;
uint64_t const v417 = 3;
uint64_t const* const v418 = &v16[v417];
uint64_t const v419 = *v418;
uint32_t const v420 = uint32_t(v419);
uint32_t const v421 = 8;
for(uint32_t v422 = v416; v422 < v420; v422 += v421) {
uint64_t const v423 = uint64_t(v422);
uint64_t const v424 = 6;
uint64_t const v425 = v423 * v424;
uint64_t const v426 = 11;
uint64_t const v427 = v426 + v425;
uint64_t const* const v428 = &v16[v427];
uint64_t const v429 = *v428;
uint32_t const v430 = uint32_t(v429);
uint32_t const v431 = 255;
uint32_t const v432 = v430 & v431;
uint32_t const v433 = 3;
uint32_t const v434 = v432 & v433;
bool const v435 = v434 == v433;
if(v435) {
uint32_t const v436 = v422 * v64;
uint32_t const v437 = v436 + v64;
double v1445_store;
double * v438 = &v1445_store;*v438 = v24;
uint32_t const v439 = v404 % v415;
uint32_t const v440 = v436 + v439;
for(uint32_t v441 = v440; v441 < v437; v441 += v415) {
uint64_t const v442 = uint64_t(v441);
double * const v443 = &v3[v442];
double const v444 = *v443;
double const v445 = *v438;
double const v446 = v445 + v444;
*v438 = v446;
}
double v1447_store;
double * v447 = &v1447_store;double const v448 = *v438;
*v447 = v448;
uint32_t const v449 = 2;
uint32_t const v450 = 16;
uint32_t v1448_store;
uint32_t * v451 = &v1448_store;*v451 = v450;
while([&]{
uint32_t const v452 = *v451;
bool const v453 = v452 > v57;
return v453;
}()) {
double const v454 = *v447;
uint32_t const v455 = *v451;
double const v456 = __shfl_xor_sync(0xffffffffu, v454, v455);
double const v457 = v454 + v456;
*v447 = v457;
uint32_t const v458 = v455 / v449;
*v451 = v458;
}
bool const v459 = v439 == v57;
if(v459) {
uint64_t const v460 = v427 + v20;
uint64_t const* const v461 = &v16[v460];
uint64_t const v462 = *v461;
uint64_t const v463 = uint64_t(v462);
double * const v464 = &v1[v463];
double const v465 = *v447;
*v464 = v465;
}
}
}
__syncthreads();
}
if(v406) {
uint32_t const* const v466 = &v4[v18];
uint32_t const v467 = v57 - v64;
uint32_t const v468 = [&]{
uint32_t result;
result = atomicAdd(const_cast<uint32_t*>(v466), v467);
return result;
}();uint64_t const v469 = 3;
uint64_t const* const v470 = &v16[v469];
uint64_t const v471 = *v470;
uint64_t const v472 = uint64_t(v471);
uint64_t const v473 = 6;
uint64_t const v474 = v472 * v473;
uint64_t const v475 = 11;
uint64_t const v476 = v475 + v474;
uint64_t v1450_store;
uint64_t * v477 = &v1450_store;*v477 = v476;
uint64_t const v478 = 5;
uint64_t const* const v479 = &v16[v478];
uint64_t const v480 = *v479;
uint64_t const v481 = uint64_t(v480);
uint64_t const v482 = v481 * v28;
uint64_t const v483 = *v477;
uint64_t const v484 = v483 + v482;
uint32_t v1451_store;
uint32_t * v485 = &v1451_store;*v485 = v57;
while([&]{
uint64_t const v486 = *v477;
bool const v487 = v486 < v484;
uint32_t const v488 = *v485;
bool const v489 = v488 == v57;
bool const v490 = v487 && v489;
return v490;
}()) {
uint64_t const v491 = *v477;
uint64_t const* const v492 = &v16[v491];
uint64_t const v493 = *v492;
uint64_t const v494 = v491 + v20;
uint64_t const* const v495 = &v16[v494];
uint64_t const v496 = *v495;
uint32_t const v497 = uint32_t(v493);
uint32_t const v498 = 255;
uint32_t const v499 = v497 & v498;
uint64_t const v500 = 36;
uint64_t const v501 = v493 >> v500;
uint64_t const v502 = 268435455;
uint64_t const v503 = v501 & v502;
uint64_t const v504 = uint64_t(v503);
double * const v505 = &v1[v504];
double const v506 = *v505;
uint32_t const v507 = 9;
bool const v508 = v499 < v507;
if(v508) {
uint64_t const v509 = uint64_t(v496);
double * const v510 = &v1[v509];
double const v511 = *v510;
double v1453_store;
double * v512 = &v1453_store;*v512 = v24;
bool const v513 = v499 == v57;
if(v513) {
double const v514 = v506 + v511;
*v512 = v514;
}
 else {
bool const v515 = v499 == v405;
if(v515) {
double const v516 = v506 - v511;
*v512 = v516;
}
 else {
uint32_t const v517 = 2;
bool const v518 = v499 == v517;
if(v518) {
double const v519 = v506 * v511;
*v512 = v519;
}
 else {
uint32_t const v520 = 3;
bool const v521 = v499 == v520;
if(v521) {
bool const v522 = v511 != v24;
if(v522) {
double const v523 = v506 / v511;
*v512 = v523;
}
}
 else {
uint32_t const v524 = 4;
bool const v525 = v499 == v524;
if(v525) {
double const v526 = hypot(v506, v511);
*v512 = v526;
}
 else {
uint32_t const v527 = 5;
bool const v528 = v499 == v527;
if(v528) {
double const v529 = fabs(v506);
double const v530 = fabs(v511);
bool const v531 = v529 > v530;
if(v531) {
*v512 = v506;
}
}
 else {
uint32_t const v532 = 6;
bool const v533 = v499 == v532;
if(v533) {
double const v534 = fabs(v506);
double const v535 = fabs(v511);
double const v536 = max(v534, v535);
*v512 = v536;
}
 else {
uint32_t const v537 = 7;
bool const v538 = v499 == v537;
if(v538) {
double const v539 = fabs(v506);
double const v540 = sqrt(v539);*v512 = v540;
}
 else {
bool const v541 = v511 != v24;
if(v541) {
*v512 = v506;
}
}
}
}
}
}
}
}
}
uint64_t const v542 = 8;
uint64_t const v543 = v493 >> v542;
uint64_t const v544 = v543 & v502;
uint64_t const v545 = uint64_t(v544);
double * const v546 = &v1[v545];
double const v547 = *v512;
*v546 = v547;
}
 else {
bool const v548 = v499 == v507;
if(v548) {
double const v549 = reinterpret_cast<const double&>(v496);
double const v550 = v506 * v549;
uint64_t const v551 = 8;
uint64_t const v552 = v493 >> v551;
uint64_t const v553 = v552 & v502;
uint64_t const v554 = uint64_t(v553);
double * const v555 = &v1[v554];
*v555 = v550;
}
 else {
uint32_t const v556 = 12;
bool const v557 = v499 == v556;
if(v557) {
double const v558 = sqrt(v506);double * const v559 = &v2[v20];
double const v560 = *v559;
uint64_t const v561 = uint64_t(v560);
uint64_t const v562 = 64;
uint64_t const v563 = v561 % v562;
uint64_t const v564 = v478 + v563;
double * const v565 = &v2[v564];
*v565 = v558;
double const v566 = 1;
double const v567 = v560 + v566;
*v559 = v567;
uint32_t v1454_store;
uint32_t * v568 = &v1454_store;*v568 = v57;
double * const v569 = &v2[v28];
double const v570 = *v569;
bool const v571 = v558 <= v570;
if(v571) {
*v568 = v405;
}
 else {
double * const v572 = &v2[v469];
double const v573 = *v572;
bool const v574 = v558 > v573;
bool v1455_store;
bool * v575 = &v1455_store;if(v574) {
*v575 = v373;
}
 else {
uint64_t const v576 = reinterpret_cast<const uint64_t&>(v558);
uint64_t const v577 = 9223372036854775807;
uint64_t const v578 = v576 & v577;
uint64_t const v579 = 9218868437227405312;
bool const v580 = v578 > v579;
*v575 = v580;
}
bool const v581 = *v575;
if(v581) {
uint32_t const v582 = 2;
*v568 = v582;
}
 else {
uint64_t const v583 = 4;
double * const v584 = &v2[v583];
double const v585 = *v584;
bool const v586 = v567 >= v585;
if(v586) {
uint32_t const v587 = 3;
*v568 = v587;
}
}
}
uint32_t const v588 = *v568;
*v485 = v588;
}
 else {
uint64_t const v589 = reinterpret_cast<const uint64_t&>(v506);
uint64_t const v590 = 9223372036854775807;
uint64_t const v591 = v589 & v590;
uint64_t const v592 = 9218868437227405312;
bool const v593 = v591 >= v592;
if(v593) {
uint32_t const v594 = 2;
*v485 = v594;
}
 else {
uint32_t const v595 = 10;
bool const v596 = v499 == v595;
bool const v597 = v506 == v24;
bool const v598 = v506 < v24;
bool const v599 = v596 ? v597 : v598;
if(v599) {
uint32_t const v600 = uint32_t(v496);
*v485 = v600;
}
}
}
}
}
uint64_t const v601 = *v477;
uint64_t const v602 = v601 + v28;
*v477 = v602;
}
uint32_t const v603 = *v485;
double const v604 = double(v603);
*v22 = v604;
}
}
}
}
return;
}
