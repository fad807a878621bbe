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
extern "C" __global__ void __launch_bounds__(256) pass_f32(float * const v0, double * const v1, double * const v2, double * const v3, uint32_t const* const __restrict__ v4, float const* const __restrict__ v5, float const* const __restrict__ v6, uint64_t const* const __restrict__ v7, float const* const __restrict__ v8, uint32_t const* const __restrict__ v9, float const* const __restrict__ v10, uint32_t const* const __restrict__ v11, uint16_t const* const __restrict__ v12, uint16_t const* const __restrict__ v13, uint32_t const* const __restrict__ v14, uint32_t const* const __restrict__ v15, __grid_constant__ Program const program) {
uint64_t const* const v16 = program.words;
__shared__ __align__(8) char v17[3080];
bool inv_return_flag_v1416_store = true;
bool * inv_return_flag_v1416 = &inv_return_flag_v1416_store;uint64_t const v18 = 0;
array<double, 384> * const v19 = reinterpret_cast<array<double, 384> *>(&v17[0]);
uint64_t const v20 = 1;
array<uint32_t, 1> * const v21 = reinterpret_cast<array<uint32_t, 1> *>(&v17[3076]);
double * const v22 = &v2[v18];
double const v23 = *v22;
double const v24 = 0;
bool const v25 = v23 != v24;
if(v25) {
bool const v26 = false;
*inv_return_flag_v1416 = v26;
}
bool const v27 = *inv_return_flag_v1416;
if(v27) {
uint64_t const v28 = 2;
uint64_t const* const v29 = &v16[v28];
uint64_t const v30 = *v29;
uint64_t const v31 = uint64_t(v30);
double * const v32 = &v1[v31];
double const v33 = *v32;
bool const v34 = v33 != v24;
bool v1417_store;
bool * v35 = &v1417_store;if(v34) {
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
array<float, 4> v1420_store = {};
array<float, 4> * v69 = &v1420_store;uint64_t const v70 = 4;
float * const v71 = &(*v69)[v18];
float const v72 = 0;
*v71 = v72;
float * const v73 = &(*v69)[v20];
*v73 = v72;
float * const v74 = &(*v69)[v28];
*v74 = v72;
uint64_t const v75 = 3;
float * const v76 = &(*v69)[v75];
*v76 = v72;
uint64_t const* const v77 = &v16[v75];
uint64_t const v78 = *v77;
uint32_t const v79 = uint32_t(v78);
uint32_t const v80 = 1;
for(uint32_t v81 = v57; v81 < v79; v81 += v80) {
uint64_t const v82 = uint64_t(v81);
uint64_t const v83 = 6;
uint64_t const v84 = v82 * v83;
uint64_t const v85 = 11;
uint64_t const v86 = v85 + v84;
uint64_t const* const v87 = &v16[v86];
uint64_t const v88 = *v87;
uint32_t const v89 = uint32_t(v88);
uint32_t const v90 = 255;
uint32_t const v91 = v89 & v90;
uint32_t const v92 = 3;
uint32_t const v93 = v91 & v92;
array<float, 4> v1422_store = {};
array<float, 4> * v94 = &v1422_store;array<float, 4> v1423_store = {};
array<float, 4> * v95 = &v1423_store;uint64_t const v96 = v86 + v70;
uint64_t const* const v97 = &v16[v96];
uint64_t const v98 = *v97;
double const v99 = reinterpret_cast<const double&>(v98);
uint64_t const v100 = *v87;
uint64_t const v101 = 8;
uint64_t const v102 = v100 >> v101;
uint64_t const v103 = 268435455;
uint64_t const v104 = v102 & v103;
uint64_t const v105 = uint64_t(v104);
double * const v106 = &v1[v105];
double const v107 = *v106;
double const v108 = v107 * v99;
float const v109 = float(v108);
uint32_t const v110 = uint32_t(v100);
uint32_t const v111 = v110 & v90;
uint32_t const v112 = 8;
uint32_t const v113 = v111 & v112;
bool const v114 = v113 != v57;
uint64_t const v115 = v86 + v28;
uint64_t const* const v116 = &v16[v115];
uint64_t const v117 = *v116;
uint64_t const v118 = uint64_t(v117);
uint32_t const v119 = threadIdx.x;
uint32_t const v120 = 256;
uint32_t const v121 = v66 + v119;
bool const v122 = v109 != v72;
bool v1424_store;
bool * v123 = &v1424_store;if(v122) {
bool const v124 = v121 < v68;
*v123 = v124;
}
 else {
bool const v125 = false;
*v123 = v125;
}
float const v126 = *v71;
bool const v127 = *v123;
float const v128 = v127 ? v126 : v72;
float v1425_store;
float * v129 = &v1425_store;*v129 = v128;
bool const v130 = !v114;
bool const v131 = *v123;
bool const v132 = v131 && v130;
if(v132) {
uint64_t const v133 = uint64_t(v121);
uint64_t const v134 = v118 + v133;
float * const v135 = &v0[v134];
float const v136 = *v135;
*v129 = v136;
}
float * const v137 = &(*v94)[v18];
float const v138 = *v129;
*v137 = v138;
uint32_t const v139 = v121 + v120;
bool v1426_store;
bool * v140 = &v1426_store;if(v122) {
bool const v141 = v139 < v68;
*v140 = v141;
}
 else {
bool const v142 = false;
*v140 = v142;
}
float const v143 = *v73;
bool const v144 = *v140;
float const v145 = v144 ? v143 : v72;
float v1427_store;
float * v146 = &v1427_store;*v146 = v145;
bool const v147 = *v140;
bool const v148 = v147 && v130;
if(v148) {
uint64_t const v149 = uint64_t(v139);
uint64_t const v150 = v118 + v149;
float * const v151 = &v0[v150];
float const v152 = *v151;
*v146 = v152;
}
float * const v153 = &(*v94)[v20];
float const v154 = *v146;
*v153 = v154;
uint32_t const v155 = 2;
uint32_t const v156 = 512;
uint32_t const v157 = v121 + v156;
bool v1428_store;
bool * v158 = &v1428_store;if(v122) {
bool const v159 = v157 < v68;
*v158 = v159;
}
 else {
bool const v160 = false;
*v158 = v160;
}
float const v161 = *v74;
bool const v162 = *v158;
float const v163 = v162 ? v161 : v72;
float v1429_store;
float * v164 = &v1429_store;*v164 = v163;
bool const v165 = *v158;
bool const v166 = v165 && v130;
if(v166) {
uint64_t const v167 = uint64_t(v157);
uint64_t const v168 = v118 + v167;
float * const v169 = &v0[v168];
float const v170 = *v169;
*v164 = v170;
}
float * const v171 = &(*v94)[v28];
float const v172 = *v164;
*v171 = v172;
uint32_t const v173 = 768;
uint32_t const v174 = v121 + v173;
bool v1430_store;
bool * v175 = &v1430_store;if(v122) {
bool const v176 = v174 < v68;
*v175 = v176;
}
 else {
bool const v177 = false;
*v175 = v177;
}
float const v178 = *v76;
bool const v179 = *v175;
float const v180 = v179 ? v178 : v72;
float v1431_store;
float * v181 = &v1431_store;*v181 = v180;
bool const v182 = *v175;
bool const v183 = v182 && v130;
if(v183) {
uint64_t const v184 = uint64_t(v174);
uint64_t const v185 = v118 + v184;
float * const v186 = &v0[v185];
float const v187 = *v186;
*v181 = v187;
}
float * const v188 = &(*v94)[v75];
float const v189 = *v181;
*v188 = v189;
uint64_t const v190 = v96 + v20;
uint64_t const* const v191 = &v16[v190];
uint64_t const v192 = *v191;
double const v193 = reinterpret_cast<const double&>(v192);
uint64_t const v194 = *v87;
uint64_t const v195 = 36;
uint64_t const v196 = v194 >> v195;
uint64_t const v197 = v196 & v103;
uint64_t const v198 = uint64_t(v197);
double * const v199 = &v1[v198];
double const v200 = *v199;
double const v201 = v200 * v193;
float const v202 = float(v201);
uint32_t const v203 = uint32_t(v194);
uint32_t const v204 = v203 & v90;
uint32_t const v205 = 16;
uint32_t const v206 = v204 & v205;
bool const v207 = v206 != v57;
uint64_t const v208 = v115 + v20;
uint64_t const* const v209 = &v16[v208];
uint64_t const v210 = *v209;
uint64_t const v211 = uint64_t(v210);
bool const v212 = v202 != v72;
bool v1432_store;
bool * v213 = &v1432_store;if(v212) {
bool const v214 = v121 < v68;
*v213 = v214;
}
 else {
bool const v215 = false;
*v213 = v215;
}
float const v216 = *v71;
bool const v217 = *v213;
float const v218 = v217 ? v216 : v72;
float v1433_store;
float * v219 = &v1433_store;*v219 = v218;
bool const v220 = !v207;
bool const v221 = *v213;
bool const v222 = v221 && v220;
if(v222) {
uint64_t const v223 = uint64_t(v121);
uint64_t const v224 = v211 + v223;
float * const v225 = &v0[v224];
float const v226 = *v225;
*v219 = v226;
}
float * const v227 = &(*v95)[v18];
float const v228 = *v219;
*v227 = v228;
bool v1434_store;
bool * v229 = &v1434_store;if(v212) {
bool const v230 = v139 < v68;
*v229 = v230;
}
 else {
bool const v231 = false;
*v229 = v231;
}
float const v232 = *v73;
bool const v233 = *v229;
float const v234 = v233 ? v232 : v72;
float v1435_store;
float * v235 = &v1435_store;*v235 = v234;
bool const v236 = *v229;
bool const v237 = v236 && v220;
if(v237) {
uint64_t const v238 = uint64_t(v139);
uint64_t const v239 = v211 + v238;
float * const v240 = &v0[v239];
float const v241 = *v240;
*v235 = v241;
}
float * const v242 = &(*v95)[v20];
float const v243 = *v235;
*v242 = v243;
bool v1436_store;
bool * v244 = &v1436_store;if(v212) {
bool const v245 = v157 < v68;
*v244 = v245;
}
 else {
bool const v246 = false;
*v244 = v246;
}
float const v247 = *v74;
bool const v248 = *v244;
float const v249 = v248 ? v247 : v72;
float v1437_store;
float * v250 = &v1437_store;*v250 = v249;
bool const v251 = *v244;
bool const v252 = v251 && v220;
if(v252) {
uint64_t const v253 = uint64_t(v157);
uint64_t const v254 = v211 + v253;
float * const v255 = &v0[v254];
float const v256 = *v255;
*v250 = v256;
}
float * const v257 = &(*v95)[v28];
float const v258 = *v250;
*v257 = v258;
bool v1438_store;
bool * v259 = &v1438_store;if(v212) {
bool const v260 = v174 < v68;
*v259 = v260;
}
 else {
bool const v261 = false;
*v259 = v261;
}
float const v262 = *v76;
bool const v263 = *v259;
float const v264 = v263 ? v262 : v72;
float v1439_store;
float * v265 = &v1439_store;*v265 = v264;
bool const v266 = *v259;
bool const v267 = v266 && v220;
if(v267) {
uint64_t const v268 = uint64_t(v174);
uint64_t const v269 = v211 + v268;
float * const v270 = &v0[v269];
float const v271 = *v270;
*v265 = v271;
}
float * const v272 = &(*v95)[v75];
float const v273 = *v265;
*v272 = v273;
bool const v274 = v93 == v92;
if(v274) {
float v1440_store;
float * v275 = &v1440_store;*v275 = v72;
float const v276 = *v137;
float const v277 = *v227;
float const v278 = *v275;
float const v279 = fma(v276, v277, v278);
*v275 = v279;
float const v280 = *v153;
float const v281 = *v242;
float const v282 = *v275;
float const v283 = fma(v280, v281, v282);
*v275 = v283;
float const v284 = *v171;
float const v285 = *v257;
float const v286 = *v275;
float const v287 = fma(v284, v285, v286);
*v275 = v287;
float const v288 = *v188;
float const v289 = *v272;
float const v290 = *v275;
float const v291 = fma(v288, v289, v290);
*v275 = v291;
float v1441_store;
float * v292 = &v1441_store;float const v293 = *v275;
*v292 = v293;
uint32_t const v294 = 32;
uint32_t v1442_store;
uint32_t * v295 = &v1442_store;*v295 = v205;
while([&]{
uint32_t const v296 = *v295;
bool const v297 = v296 > v57;
return v297;
}()) {
float const v298 = *v292;
uint32_t const v299 = *v295;
float const v300 = __shfl_xor_sync(0xffffffffu, v298, v299);
float const v301 = v298 + v300;
*v292 = v301;
uint32_t const v302 = v299 / v155;
*v295 = v302;
}
float const v303 = *v292;
*v275 = v303;
uint32_t const v304 = v119 % v294;
bool const v305 = v304 == v57;
if(v305) {
float const v306 = *v275;
double const v307 = double(v306);
uint32_t const v308 = v81 * v112;
uint32_t const v309 = v119 / v294;
uint32_t const v310 = v308 + v309;
uint64_t const v311 = uint64_t(v310);
double * const v312 = &(*v19)[v311];
double const v313 = *v312;
double const v314 = v313 + v307;
*v312 = v314;
}
}
 else {
uint64_t const v315 = v86 + v20;
uint64_t const* const v316 = &v16[v315];
uint64_t const v317 = *v316;
uint64_t const v318 = uint64_t(v317);
bool const v319 = v93 == v80;
float const v320 = *v71;
float const v321 = v319 ? v320 : v72;
float const v322 = *v137;
float const v323 = fma(v109, v322, v321);
float const v324 = *v227;
float const v325 = fma(v202, v324, v323);
bool const v326 = v93 == v155;
float const v327 = v322 * v324;
float const v328 = v326 ? v327 : v325;
*v71 = v328;
uint32_t const v329 = 4;
uint32_t const v330 = v91 & v329;
bool const v331 = v330 != v57;
bool const v332 = v121 < v68;
bool const v333 = v331 && v332;
if(v333) {
uint64_t const v334 = uint64_t(v121);
uint64_t const v335 = v318 + v334;
float * const v336 = &v0[v335];
*v336 = v328;
}
float const v337 = *v73;
float const v338 = v319 ? v337 : v72;
float const v339 = *v153;
float const v340 = fma(v109, v339, v338);
float const v341 = *v242;
float const v342 = fma(v202, v341, v340);
float const v343 = v339 * v341;
float const v344 = v326 ? v343 : v342;
*v73 = v344;
bool const v345 = v139 < v68;
bool const v346 = v331 && v345;
if(v346) {
uint64_t const v347 = uint64_t(v139);
uint64_t const v348 = v318 + v347;
float * const v349 = &v0[v348];
*v349 = v344;
}
float const v350 = *v74;
float const v351 = v319 ? v350 : v72;
float const v352 = *v171;
float const v353 = fma(v109, v352, v351);
float const v354 = *v257;
float const v355 = fma(v202, v354, v353);
float const v356 = v352 * v354;
float const v357 = v326 ? v356 : v355;
*v74 = v357;
bool const v358 = v157 < v68;
bool const v359 = v331 && v358;
if(v359) {
uint64_t const v360 = uint64_t(v157);
uint64_t const v361 = v318 + v360;
float * const v362 = &v0[v361];
*v362 = v357;
}
float const v363 = *v76;
float const v364 = v319 ? v363 : v72;
float const v365 = *v188;
float const v366 = fma(v109, v365, v364);
float const v367 = *v272;
float const v368 = fma(v202, v367, v366);
float const v369 = v365 * v367;
float const v370 = v326 ? v369 : v368;
*v76 = v370;
bool const v371 = v174 < v68;
bool const v372 = v331 && v371;
if(v372) {
uint64_t const v373 = uint64_t(v174);
uint64_t const v374 = v318 + v373;
float * const v375 = &v0[v374];
*v375 = v370;
}
}
}
}
bool const v376 = *v35;
bool const v377 = true;
bool v1444_store;
bool * v378 = &v1444_store;if(v376) {
*v378 = v377;
}
 else {
uint64_t const v379 = 5;
uint64_t const* const v380 = &v16[v379];
uint64_t const v381 = *v380;
uint64_t const v382 = 0;
bool const v383 = v381 != v382;
*v378 = v383;
}
bool const v384 = *v378;
if(v384) {
bool const v385 = *v35;
if(v385) {
__syncthreads();
uint32_t const v386 = threadIdx.x;
uint32_t const v387 = 1;
uint64_t const v388 = 3;
uint64_t const* const v389 = &v16[v388];
uint64_t const v390 = *v389;
uint32_t const v391 = uint32_t(v390);
bool const v392 = v386 < v391;
if(v392) {
double v1445_store;
double * v393 = &v1445_store;*v393 = v24;
uint32_t const v394 = 8;
for(uint32_t v395 = v57; v395 < v394; v395 += v387) {
uint32_t const v396 = v386 * v394;
uint32_t const v397 = v396 + v395;
uint64_t const v398 = uint64_t(v397);
double * const v399 = &(*v19)[v398];
double const v400 = *v399;
double const v401 = *v393;
double const v402 = v401 + v400;
*v393 = v402;
}
uint32_t const v403 = v386 * v64;
uint32_t const v404 = v403 + v62;
uint64_t const v405 = uint64_t(v404);
double * const v406 = &v3[v405];
double const v407 = *v393;
*v406 = v407;
}
}
__threadfence();
__syncthreads();
uint32_t const v408 = threadIdx.x;
uint32_t const v409 = 1;
bool const v410 = v408 == v57;
if(v410) {
uint32_t const* const v411 = &v4[v18];
uint32_t const v412 = [&]{
uint32_t result;
result = atomicAdd(const_cast<uint32_t*>(v411), v409);
return result;
}();uint32_t * const v413 = &(*v21)[v18];
*v413 = v412;
}
__threadfence();
__syncthreads();
uint32_t * const v414 = &(*v21)[v18];
uint32_t const v415 = *v414;
uint32_t const v416 = v64 - v409;
bool const v417 = v415 == v416;
if(v417) {
bool const v418 = *v35;
if(v418) {
uint32_t const v419 = 32;
uint32_t const v420 = v408 / v419;
uint64_t const v421 = 3;
uint64_t const* const v422 = &v16[v421];
uint64_t const v423 = *v422;
uint32_t const v424 = uint32_t(v423);
uint32_t const v425 = 8;
for(uint32_t v426 = v420; v426 < v424; v426 += v425) {
uint64_t const v427 = uint64_t(v426);
uint64_t const v428 = 6;
uint64_t const v429 = v427 * v428;
uint64_t const v430 = 11;
uint64_t const v431 = v430 + v429;
uint64_t const* const v432 = &v16[v431];
uint64_t const v433 = *v432;
uint32_t const v434 = uint32_t(v433);
uint32_t const v435 = 255;
uint32_t const v436 = v434 & v435;
uint32_t const v437 = 3;
uint32_t const v438 = v436 & v437;
bool const v439 = v438 == v437;
if(v439) {
uint32_t const v440 = v426 * v64;
uint32_t const v441 = v440 + v64;
double v1448_store;
double * v442 = &v1448_store;*v442 = v24;
uint32_t const v443 = v408 % v419;
uint32_t const v444 = v440 + v443;
for(uint32_t v445 = v444; v445 < v441; v445 += v419) {
uint64_t const v446 = uint64_t(v445);
double * const v447 = &v3[v446];
double const v448 = *v447;
double const v449 = *v442;
double const v450 = v449 + v448;
*v442 = v450;
}
double v1450_store;
double * v451 = &v1450_store;double const v452 = *v442;
*v451 = v452;
uint32_t const v453 = 2;
uint32_t const v454 = 16;
uint32_t v1451_store;
uint32_t * v455 = &v1451_store;*v455 = v454;
while([&]{
uint32_t const v456 = *v455;
bool const v457 = v456 > v57;
return v457;
}()) {
double const v458 = *v451;
uint32_t const v459 = *v455;
double const v460 = __shfl_xor_sync(0xffffffffu, v458, v459);
double const v461 = v458 + v460;
*v451 = v461;
uint32_t const v462 = v459 / v453;
*v455 = v462;
}
bool const v463 = v443 == v57;
if(v463) {
uint64_t const v464 = v431 + v20;
uint64_t const* const v465 = &v16[v464];
uint64_t const v466 = *v465;
uint64_t const v467 = uint64_t(v466);
double * const v468 = &v1[v467];
double const v469 = *v451;
*v468 = v469;
}
}
}
__syncthreads();
}
if(v410) {
uint32_t const* const v470 = &v4[v18];
uint32_t const v471 = v57 - v64;
uint32_t const v472 = [&]{
uint32_t result;
result = atomicAdd(const_cast<uint32_t*>(v470), v471);
return result;
}();uint64_t const v473 = 3;
uint64_t const* const v474 = &v16[v473];
uint64_t const v475 = *v474;
uint64_t const v476 = uint64_t(v475);
uint64_t const v477 = 6;
uint64_t const v478 = v476 * v477;
uint64_t const v479 = 11;
uint64_t const v480 = v479 + v478;
uint64_t v1453_store;
uint64_t * v481 = &v1453_store;*v481 = v480;
uint64_t const v482 = 5;
uint64_t const* const v483 = &v16[v482];
uint64_t const v484 = *v483;
uint64_t const v485 = uint64_t(v484);
uint64_t const v486 = v485 * v28;
uint64_t const v487 = *v481;
uint64_t const v488 = v487 + v486;
uint32_t v1454_store;
uint32_t * v489 = &v1454_store;*v489 = v57;
while([&]{
uint64_t const v490 = *v481;
bool const v491 = v490 < v488;
uint32_t const v492 = *v489;
bool const v493 = v492 == v57;
bool const v494 = v491 && v493;
return v494;
}()) {
uint64_t const v495 = *v481;
uint64_t const* const v496 = &v16[v495];
uint64_t const v497 = *v496;
uint64_t const v498 = v495 + v20;
uint64_t const* const v499 = &v16[v498];
uint64_t const v500 = *v499;
uint32_t const v501 = uint32_t(v497);
uint32_t const v502 = 255;
uint32_t const v503 = v501 & v502;
uint64_t const v504 = 36;
uint64_t const v505 = v497 >> v504;
uint64_t const v506 = 268435455;
uint64_t const v507 = v505 & v506;
uint64_t const v508 = uint64_t(v507);
double * const v509 = &v1[v508];
double const v510 = *v509;
uint32_t const v511 = 9;
bool const v512 = v503 < v511;
if(v512) {
uint64_t const v513 = uint64_t(v500);
double * const v514 = &v1[v513];
double const v515 = *v514;
double v1456_store;
double * v516 = &v1456_store;*v516 = v24;
bool const v517 = v503 == v57;
if(v517) {
double const v518 = v510 + v515;
*v516 = v518;
}
 else {
bool const v519 = v503 == v409;
if(v519) {
double const v520 = v510 - v515;
*v516 = v520;
}
 else {
uint32_t const v521 = 2;
bool const v522 = v503 == v521;
if(v522) {
double const v523 = v510 * v515;
*v516 = v523;
}
 else {
uint32_t const v524 = 3;
bool const v525 = v503 == v524;
if(v525) {
bool const v526 = v515 != v24;
if(v526) {
double const v527 = v510 / v515;
*v516 = v527;
}
}
 else {
uint32_t const v528 = 4;
bool const v529 = v503 == v528;
if(v529) {
double const v530 = hypot(v510, v515);
*v516 = v530;
}
 else {
uint32_t const v531 = 5;
bool const v532 = v503 == v531;
if(v532) {
double const v533 = fabs(v510);
double const v534 = fabs(v515);
bool const v535 = v533 > v534;
if(v535) {
*v516 = v510;
}
}
 else {
uint32_t const v536 = 6;
bool const v537 = v503 == v536;
if(v537) {
double const v538 = fabs(v510);
double const v539 = fabs(v515);
double const v540 = max(v538, v539);
*v516 = v540;
}
 else {
uint32_t const v541 = 7;
bool const v542 = v503 == v541;
if(v542) {
double const v543 = fabs(v510);
double const v544 = sqrt(v543);*v516 = v544;
}
 else {
bool const v545 = v515 != v24;
if(v545) {
*v516 = v510;
}
}
}
}
}
}
}
}
}
uint64_t const v546 = 8;
uint64_t const v547 = v497 >> v546;
uint64_t const v548 = v547 & v506;
uint64_t const v549 = uint64_t(v548);
double * const v550 = &v1[v549];
double const v551 = *v516;
*v550 = v551;
}
 else {
bool const v552 = v503 == v511;
if(v552) {
double const v553 = reinterpret_cast<const double&>(v500);
double const v554 = v510 * v553;
uint64_t const v555 = 8;
uint64_t const v556 = v497 >> v555;
uint64_t const v557 = v556 & v506;
uint64_t const v558 = uint64_t(v557);
double * const v559 = &v1[v558];
*v559 = v554;
}
 else {
uint32_t const v560 = 12;
bool const v561 = v503 == v560;
if(v561) {
double const v562 = sqrt(v510);double * const v563 = &v2[v20];
double const v564 = *v563;
uint64_t const v565 = uint64_t(v564);
uint64_t const v566 = 64;
uint64_t const v567 = v565 % v566;
uint64_t const v568 = v482 + v567;
double * const v569 = &v2[v568];
*v569 = v562;
double const v570 = 1;
double const v571 = v564 + v570;
*v563 = v571;
uint32_t v1457_store;
uint32_t * v572 = &v1457_store;*v572 = v57;
double * const v573 = &v2[v28];
double const v574 = *v573;
bool const v575 = v562 <= v574;
if(v575) {
*v572 = v409;
}
 else {
double * const v576 = &v2[v473];
double const v577 = *v576;
bool const v578 = v562 > v577;
bool v1458_store;
bool * v579 = &v1458_store;if(v578) {
*v579 = v377;
}
 else {
uint64_t const v580 = reinterpret_cast<const uint64_t&>(v562);
uint64_t const v581 = 9223372036854775807;
uint64_t const v582 = v580 & v581;
uint64_t const v583 = 9218868437227405312;
bool const v584 = v582 > v583;
*v579 = v584;
}
bool const v585 = *v579;
if(v585) {
uint32_t const v586 = 2;
*v572 = v586;
}
 else {
uint64_t const v587 = 4;
double * const v588 = &v2[v587];
double const v589 = *v588;
bool const v590 = v571 >= v589;
if(v590) {
uint32_t const v591 = 3;
*v572 = v591;
}
}
}
uint32_t const v592 = *v572;
*v489 = v592;
}
 else {
uint64_t const v593 = reinterpret_cast<const uint64_t&>(v510);
uint64_t const v594 = 9223372036854775807;
uint64_t const v595 = v593 & v594;
uint64_t const v596 = 9218868437227405312;
bool const v597 = v595 >= v596;
if(v597) {
uint32_t const v598 = 2;
*v489 = v598;
}
 else {
uint32_t const v599 = 10;
bool const v600 = v503 == v599;
bool const v601 = v510 == v24;
bool const v602 = v510 < v24;
bool const v603 = v600 ? v601 : v602;
if(v603) {
uint32_t const v604 = uint32_t(v500);
*v489 = v604;
}
}
}
}
}
uint64_t const v605 = *v481;
uint64_t const v606 = v605 + v28;
*v481 = v606;
}
uint32_t const v607 = *v489;
double const v608 = double(v607);
*v22 = v608;
}
}
}
}
return;
}
