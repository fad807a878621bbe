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
extern "C" __global__ void __launch_bounds__(256) diagonals_f64(double * const v0, double * const v1, double * const v2, double * const v3, uint32_t const* const __restrict__ v4, double const* const __restrict__ v5, double const* const __restrict__ v6, uint64_t const* const __restrict__ v7, double const* const __restrict__ v8, uint32_t const* const __restrict__ v9, double const* const __restrict__ v10, uint32_t const* const __restrict__ v11, uint16_t const* const __restrict__ v12, uint16_t const* const __restrict__ v13, uint32_t const* const __restrict__ v14, uint32_t const* const __restrict__ v15, __grid_constant__ Program const program) {
uint64_t const* const v16 = program.words;
__shared__ __align__(8) char v17[3084];
bool inv_return_flag_v1621_store = true;
bool * inv_return_flag_v1621 = &inv_return_flag_v1621_store;uint64_t const v18 = 0;
array<double, 384> * const v19 = reinterpret_cast<array<double, 384> *>(&v17[0]);
uint64_t const v20 = 1;
array<uint32_t, 1> * const v21 = reinterpret_cast<array<uint32_t, 1> *>(&v17[3080]);
double * const v22 = &v2[v18];
double const v23 = *v22;
double const v24 = 0;
bool const v25 = v23 != v24;
if(v25) {
bool const v26 = false;
*inv_return_flag_v1621 = v26;
}
bool const v27 = *inv_return_flag_v1621;
if(v27) {
uint64_t const v28 = 2;
uint64_t const* const v29 = &v16[v28];
uint64_t const v30 = *v29;
uint64_t const v31 = uint64_t(v30);
double * const v32 = &v1[v31];
double const v33 = *v32;
bool const v34 = v33 != v24;
bool v1622_store;
bool * v35 = &v1622_store;if(v34) {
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
array<double, 4> v1625_store = {};
array<double, 4> * v69 = &v1625_store;uint64_t const v70 = 4;
double * const v71 = &(*v69)[v18];
*v71 = v24;
double * const v72 = &(*v69)[v20];
*v72 = v24;
double * const v73 = &(*v69)[v28];
*v73 = v24;
uint64_t const v74 = 3;
double * const v75 = &(*v69)[v74];
*v75 = v24;
uint64_t const v76 = 6;
uint64_t const* const v77 = &v16[v76];
uint64_t const v78 = *v77;
uint32_t const v79 = uint32_t(v78);
uint64_t const v80 = 7;
uint64_t const* const v81 = &v16[v80];
uint64_t const v82 = *v81;
uint64_t const v83 = uint64_t(v82);
for(uint64_t v84 = v18; v84 < v83; v84 += v20) {
uint64_t const v85 = v28 * v84;
uint64_t const* const v86 = &v7[v85];
uint64_t const v87 = *v86;
uint32_t const v88 = uint32_t(v87);
uint64_t const v89 = v85 + v20;
uint64_t const* const v90 = &v7[v89];
uint64_t const v91 = *v90;
uint64_t const v92 = uint64_t(v91);
uint32_t const v93 = threadIdx.x;
uint32_t const v94 = 256;
uint32_t const v95 = v66 + v93;
uint32_t const v96 = v95 + v88;
bool const v97 = v95 < v68;
bool const v98 = v96 < v79;
bool const v99 = v97 && v98;
uint64_t const v100 = uint64_t(v95);
uint64_t const v101 = v92 + v100;
uint64_t const v102 = v99 ? v101 : v18;
double const* const v103 = &v8[v102];
double const v104 = *v103;
uint32_t const v105 = v99 ? v96 : v57;
uint64_t const v106 = uint64_t(v105);
double const* const v107 = &v5[v106];
double const v108 = *v107;
uint64_t const v109 = reinterpret_cast<const uint64_t&>(v104);
uint64_t const v110 = 9223372036854775808;
bool const v111 = v109 == v110;
double const v112 = v111 ? v24 : v108;
double const v113 = v104 * v112;
double const v114 = v99 ? v113 : v24;
double const v115 = *v71;
double const v116 = v115 + v114;
*v71 = v116;
uint32_t const v117 = v95 + v94;
uint32_t const v118 = v117 + v88;
bool const v119 = v117 < v68;
bool const v120 = v118 < v79;
bool const v121 = v119 && v120;
uint64_t const v122 = uint64_t(v117);
uint64_t const v123 = v92 + v122;
uint64_t const v124 = v121 ? v123 : v18;
double const* const v125 = &v8[v124];
double const v126 = *v125;
uint32_t const v127 = v121 ? v118 : v57;
uint64_t const v128 = uint64_t(v127);
double const* const v129 = &v5[v128];
double const v130 = *v129;
uint64_t const v131 = reinterpret_cast<const uint64_t&>(v126);
bool const v132 = v131 == v110;
double const v133 = v132 ? v24 : v130;
double const v134 = v126 * v133;
double const v135 = v121 ? v134 : v24;
double const v136 = *v72;
double const v137 = v136 + v135;
*v72 = v137;
uint32_t const v138 = 512;
uint32_t const v139 = v95 + v138;
uint32_t const v140 = v139 + v88;
bool const v141 = v139 < v68;
bool const v142 = v140 < v79;
bool const v143 = v141 && v142;
uint64_t const v144 = uint64_t(v139);
uint64_t const v145 = v92 + v144;
uint64_t const v146 = v143 ? v145 : v18;
double const* const v147 = &v8[v146];
double const v148 = *v147;
uint32_t const v149 = v143 ? v140 : v57;
uint64_t const v150 = uint64_t(v149);
double const* const v151 = &v5[v150];
double const v152 = *v151;
uint64_t const v153 = reinterpret_cast<const uint64_t&>(v148);
bool const v154 = v153 == v110;
double const v155 = v154 ? v24 : v152;
double const v156 = v148 * v155;
double const v157 = v143 ? v156 : v24;
double const v158 = *v73;
double const v159 = v158 + v157;
*v73 = v159;
uint32_t const v160 = 768;
uint32_t const v161 = v95 + v160;
uint32_t const v162 = v161 + v88;
bool const v163 = v161 < v68;
bool const v164 = v162 < v79;
bool const v165 = v163 && v164;
uint64_t const v166 = uint64_t(v161);
uint64_t const v167 = v92 + v166;
uint64_t const v168 = v165 ? v167 : v18;
double const* const v169 = &v8[v168];
double const v170 = *v169;
uint32_t const v171 = v165 ? v162 : v57;
uint64_t const v172 = uint64_t(v171);
double const* const v173 = &v5[v172];
double const v174 = *v173;
uint64_t const v175 = reinterpret_cast<const uint64_t&>(v170);
bool const v176 = v175 == v110;
double const v177 = v176 ? v24 : v174;
double const v178 = v170 * v177;
double const v179 = v165 ? v178 : v24;
double const v180 = *v75;
double const v181 = v180 + v179;
*v75 = v181;
}
uint64_t const* const v182 = &v16[v74];
uint64_t const v183 = *v182;
uint32_t const v184 = uint32_t(v183);
uint32_t const v185 = 1;
for(uint32_t v186 = v57; v186 < v184; v186 += v185) {
uint64_t const v187 = uint64_t(v186);
uint64_t const v188 = v187 * v76;
uint64_t const v189 = 11;
uint64_t const v190 = v189 + v188;
uint64_t const* const v191 = &v16[v190];
uint64_t const v192 = *v191;
uint32_t const v193 = uint32_t(v192);
uint32_t const v194 = 255;
uint32_t const v195 = v193 & v194;
uint32_t const v196 = 3;
uint32_t const v197 = v195 & v196;
array<double, 4> v1628_store = {};
array<double, 4> * v198 = &v1628_store;array<double, 4> v1629_store = {};
array<double, 4> * v199 = &v1629_store;uint64_t const v200 = v190 + v70;
uint64_t const* const v201 = &v16[v200];
uint64_t const v202 = *v201;
double const v203 = reinterpret_cast<const double&>(v202);
uint64_t const v204 = *v191;
uint64_t const v205 = 8;
uint64_t const v206 = v204 >> v205;
uint64_t const v207 = 268435455;
uint64_t const v208 = v206 & v207;
uint64_t const v209 = uint64_t(v208);
double * const v210 = &v1[v209];
double const v211 = *v210;
double const v212 = v211 * v203;
uint32_t const v213 = uint32_t(v204);
uint32_t const v214 = v213 & v194;
uint32_t const v215 = 8;
uint32_t const v216 = v214 & v215;
bool const v217 = v216 != v57;
uint64_t const v218 = v190 + v28;
uint64_t const* const v219 = &v16[v218];
uint64_t const v220 = *v219;
uint64_t const v221 = uint64_t(v220);
uint32_t const v222 = threadIdx.x;
uint32_t const v223 = 256;
uint32_t const v224 = v66 + v222;
bool const v225 = v212 != v24;
bool v1630_store;
bool * v226 = &v1630_store;if(v225) {
bool const v227 = v224 < v68;
*v226 = v227;
}
 else {
bool const v228 = false;
*v226 = v228;
}
double const v229 = *v71;
bool const v230 = *v226;
double const v231 = v230 ? v229 : v24;
double v1631_store;
double * v232 = &v1631_store;*v232 = v231;
bool const v233 = !v217;
bool const v234 = *v226;
bool const v235 = v234 && v233;
if(v235) {
uint64_t const v236 = uint64_t(v224);
uint64_t const v237 = v221 + v236;
double * const v238 = &v0[v237];
double const v239 = *v238;
*v232 = v239;
}
double * const v240 = &(*v198)[v18];
double const v241 = *v232;
*v240 = v241;
uint32_t const v242 = v224 + v223;
bool v1632_store;
bool * v243 = &v1632_store;if(v225) {
bool const v244 = v242 < v68;
*v243 = v244;
}
 else {
bool const v245 = false;
*v243 = v245;
}
double const v246 = *v72;
bool const v247 = *v243;
double const v248 = v247 ? v246 : v24;
double v1633_store;
double * v249 = &v1633_store;*v249 = v248;
bool const v250 = *v243;
bool const v251 = v250 && v233;
if(v251) {
uint64_t const v252 = uint64_t(v242);
uint64_t const v253 = v221 + v252;
double * const v254 = &v0[v253];
double const v255 = *v254;
*v249 = v255;
}
double * const v256 = &(*v198)[v20];
double const v257 = *v249;
*v256 = v257;
uint32_t const v258 = 2;
uint32_t const v259 = 512;
uint32_t const v260 = v224 + v259;
bool v1634_store;
bool * v261 = &v1634_store;if(v225) {
bool const v262 = v260 < v68;
*v261 = v262;
}
 else {
bool const v263 = false;
*v261 = v263;
}
double const v264 = *v73;
bool const v265 = *v261;
double const v266 = v265 ? v264 : v24;
double v1635_store;
double * v267 = &v1635_store;*v267 = v266;
bool const v268 = *v261;
bool const v269 = v268 && v233;
if(v269) {
uint64_t const v270 = uint64_t(v260);
uint64_t const v271 = v221 + v270;
double * const v272 = &v0[v271];
double const v273 = *v272;
*v267 = v273;
}
double * const v274 = &(*v198)[v28];
double const v275 = *v267;
*v274 = v275;
uint32_t const v276 = 768;
uint32_t const v277 = v224 + v276;
bool v1636_store;
bool * v278 = &v1636_store;if(v225) {
bool const v279 = v277 < v68;
*v278 = v279;
}
 else {
bool const v280 = false;
*v278 = v280;
}
double const v281 = *v75;
bool const v282 = *v278;
double const v283 = v282 ? v281 : v24;
double v1637_store;
double * v284 = &v1637_store;*v284 = v283;
bool const v285 = *v278;
bool const v286 = v285 && v233;
if(v286) {
uint64_t const v287 = uint64_t(v277);
uint64_t const v288 = v221 + v287;
double * const v289 = &v0[v288];
double const v290 = *v289;
*v284 = v290;
}
double * const v291 = &(*v198)[v74];
double const v292 = *v284;
*v291 = v292;
uint64_t const v293 = v200 + v20;
uint64_t const* const v294 = &v16[v293];
uint64_t const v295 = *v294;
double const v296 = reinterpret_cast<const double&>(v295);
uint64_t const v297 = *v191;
uint64_t const v298 = 36;
uint64_t const v299 = v297 >> v298;
uint64_t const v300 = v299 & v207;
uint64_t const v301 = uint64_t(v300);
double * const v302 = &v1[v301];
double const v303 = *v302;
double const v304 = v303 * v296;
uint32_t const v305 = uint32_t(v297);
uint32_t const v306 = v305 & v194;
uint32_t const v307 = 16;
uint32_t const v308 = v306 & v307;
bool const v309 = v308 != v57;
uint64_t const v310 = v218 + v20;
uint64_t const* const v311 = &v16[v310];
uint64_t const v312 = *v311;
uint64_t const v313 = uint64_t(v312);
bool const v314 = v304 != v24;
bool v1638_store;
bool * v315 = &v1638_store;if(v314) {
bool const v316 = v224 < v68;
*v315 = v316;
}
 else {
bool const v317 = false;
*v315 = v317;
}
double const v318 = *v71;
bool const v319 = *v315;
double const v320 = v319 ? v318 : v24;
double v1639_store;
double * v321 = &v1639_store;*v321 = v320;
bool const v322 = !v309;
bool const v323 = *v315;
bool const v324 = v323 && v322;
if(v324) {
uint64_t const v325 = uint64_t(v224);
uint64_t const v326 = v313 + v325;
double * const v327 = &v0[v326];
double const v328 = *v327;
*v321 = v328;
}
double * const v329 = &(*v199)[v18];
double const v330 = *v321;
*v329 = v330;
bool v1640_store;
bool * v331 = &v1640_store;if(v314) {
bool const v332 = v242 < v68;
*v331 = v332;
}
 else {
bool const v333 = false;
*v331 = v333;
}
double const v334 = *v72;
bool const v335 = *v331;
double const v336 = v335 ? v334 : v24;
double v1641_store;
double * v337 = &v1641_store;*v337 = v336;
bool const v338 = *v331;
bool const v339 = v338 && v322;
if(v339) {
uint64_t const v340 = uint64_t(v242);
uint64_t const v341 = v313 + v340;
double * const v342 = &v0[v341];
double const v343 = *v342;
*v337 = v343;
}
double * const v344 = &(*v199)[v20];
double const v345 = *v337;
*v344 = v345;
bool v1642_store;
bool * v346 = &v1642_store;if(v314) {
bool const v347 = v260 < v68;
*v346 = v347;
}
 else {
bool const v348 = false;
*v346 = v348;
}
double const v349 = *v73;
bool const v350 = *v346;
double const v351 = v350 ? v349 : v24;
double v1643_store;
double * v352 = &v1643_store;*v352 = v351;
bool const v353 = *v346;
bool const v354 = v353 && v322;
if(v354) {
uint64_t const v355 = uint64_t(v260);
uint64_t const v356 = v313 + v355;
double * const v357 = &v0[v356];
double const v358 = *v357;
*v352 = v358;
}
double * const v359 = &(*v199)[v28];
double const v360 = *v352;
*v359 = v360;
bool v1644_store;
bool * v361 = &v1644_store;if(v314) {
bool const v362 = v277 < v68;
*v361 = v362;
}
 else {
bool const v363 = false;
*v361 = v363;
}
double const v364 = *v75;
bool const v365 = *v361;
double const v366 = v365 ? v364 : v24;
double v1645_store;
double * v367 = &v1645_store;*v367 = v366;
bool const v368 = *v361;
bool const v369 = v368 && v322;
if(v369) {
uint64_t const v370 = uint64_t(v277);
uint64_t const v371 = v313 + v370;
double * const v372 = &v0[v371];
double const v373 = *v372;
*v367 = v373;
}
double * const v374 = &(*v199)[v74];
double const v375 = *v367;
*v374 = v375;
bool const v376 = v197 == v196;
if(v376) {
double v1646_store;
double * v377 = &v1646_store;*v377 = v24;
double const v378 = *v240;
double const v379 = *v329;
double const v380 = *v377;
double const v381 = fma(v378, v379, v380);
*v377 = v381;
double const v382 = *v256;
double const v383 = *v344;
double const v384 = *v377;
double const v385 = fma(v382, v383, v384);
*v377 = v385;
double const v386 = *v274;
double const v387 = *v359;
double const v388 = *v377;
double const v389 = fma(v386, v387, v388);
*v377 = v389;
double const v390 = *v291;
double const v391 = *v374;
double const v392 = *v377;
double const v393 = fma(v390, v391, v392);
*v377 = v393;
double v1647_store;
double * v394 = &v1647_store;double const v395 = *v377;
*v394 = v395;
uint32_t const v396 = 32;
uint32_t v1648_store;
uint32_t * v397 = &v1648_store;*v397 = v307;
while([&]{
uint32_t const v398 = *v397;
bool const v399 = v398 > v57;
return v399;
}()) {
double const v400 = *v394;
uint32_t const v401 = *v397;
double const v402 = __shfl_xor_sync(0xffffffffu, v400, v401);
double const v403 = v400 + v402;
*v394 = v403;
uint32_t const v404 = v401 / v258;
*v397 = v404;
}
double const v405 = *v394;
*v377 = v405;
uint32_t const v406 = v222 % v396;
bool const v407 = v406 == v57;
if(v407) {
double const v408 = *v377;
uint32_t const v409 = v186 * v215;
uint32_t const v410 = v222 / v396;
uint32_t const v411 = v409 + v410;
uint64_t const v412 = uint64_t(v411);
double * const v413 = &(*v19)[v412];
double const v414 = *v413;
double const v415 = v414 + v408;
*v413 = v415;
}
}
 else {
uint64_t const v416 = v190 + v20;
uint64_t const* const v417 = &v16[v416];
uint64_t const v418 = *v417;
uint64_t const v419 = uint64_t(v418);
bool const v420 = v197 == v185;
double const v421 = *v71;
double const v422 = v420 ? v421 : v24;
double const v423 = *v240;
double const v424 = fma(v212, v423, v422);
double const v425 = *v329;
double const v426 = fma(v304, v425, v424);
bool const v427 = v197 == v258;
double const v428 = v423 * v425;
double const v429 = v427 ? v428 : v426;
*v71 = v429;
uint32_t const v430 = 4;
uint32_t const v431 = v195 & v430;
bool const v432 = v431 != v57;
bool const v433 = v224 < v68;
bool const v434 = v432 && v433;
if(v434) {
uint64_t const v435 = uint64_t(v224);
uint64_t const v436 = v419 + v435;
double * const v437 = &v0[v436];
*v437 = v429;
}
double const v438 = *v72;
double const v439 = v420 ? v438 : v24;
double const v440 = *v256;
double const v441 = fma(v212, v440, v439);
double const v442 = *v344;
double const v443 = fma(v304, v442, v441);
double const v444 = v440 * v442;
double const v445 = v427 ? v444 : v443;
*v72 = v445;
bool const v446 = v242 < v68;
bool const v447 = v432 && v446;
if(v447) {
uint64_t const v448 = uint64_t(v242);
uint64_t const v449 = v419 + v448;
double * const v450 = &v0[v449];
*v450 = v445;
}
double const v451 = *v73;
double const v452 = v420 ? v451 : v24;
double const v453 = *v274;
double const v454 = fma(v212, v453, v452);
double const v455 = *v359;
double const v456 = fma(v304, v455, v454);
double const v457 = v453 * v455;
double const v458 = v427 ? v457 : v456;
*v73 = v458;
bool const v459 = v260 < v68;
bool const v460 = v432 && v459;
if(v460) {
uint64_t const v461 = uint64_t(v260);
uint64_t const v462 = v419 + v461;
double * const v463 = &v0[v462];
*v463 = v458;
}
double const v464 = *v75;
double const v465 = v420 ? v464 : v24;
double const v466 = *v291;
double const v467 = fma(v212, v466, v465);
double const v468 = *v374;
double const v469 = fma(v304, v468, v467);
double const v470 = v466 * v468;
double const v471 = v427 ? v470 : v469;
*v75 = v471;
bool const v472 = v277 < v68;
bool const v473 = v432 && v472;
if(v473) {
uint64_t const v474 = uint64_t(v277);
uint64_t const v475 = v419 + v474;
double * const v476 = &v0[v475];
*v476 = v471;
}
}
}
}
bool const v477 = *v35;
bool const v478 = true;
bool v1650_store;
bool * v479 = &v1650_store;if(v477) {
*v479 = v478;
}
 else {
uint64_t const v480 = 5;
uint64_t const* const v481 = &v16[v480];
uint64_t const v482 = *v481;
uint64_t const v483 = 0;
bool const v484 = v482 != v483;
*v479 = v484;
}
bool const v485 = *v479;
if(v485) {
bool const v486 = *v35;
if(v486) {
__syncthreads();
uint32_t const v487 = threadIdx.x;
uint32_t const v488 = 1;
uint64_t const v489 = 3;
uint64_t const* const v490 = &v16[v489];
uint64_t const v491 = *v490;
uint32_t const v492 = uint32_t(v491);
bool const v493 = v487 < v492;
if(v493) {
double v1651_store;
double * v494 = &v1651_store;*v494 = v24;
uint32_t const v495 = 8;
for(uint32_t v496 = v57; v496 < v495; v496 += v488) {
uint32_t const v497 = v487 * v495;
uint32_t const v498 = v497 + v496;
uint64_t const v499 = uint64_t(v498);
double * const v500 = &(*v19)[v499];
double const v501 = *v500;
double const v502 = *v494;
double const v503 = v502 + v501;
*v494 = v503;
}
uint32_t const v504 = v487 * v64;
uint32_t const v505 = v504 + v62;
uint64_t const v506 = uint64_t(v505);
double * const v507 = &v3[v506];
double const v508 = *v494;
*v507 = v508;
}
}
__threadfence();
__syncthreads();
uint32_t const v509 = threadIdx.x;
uint32_t const v510 = 1;
bool const v511 = v509 == v57;
if(v511) {
uint32_t const* const v512 = &v4[v18];
uint32_t const v513 = [&]{
uint32_t result;
result = atomicAdd(const_cast<uint32_t*>(v512), v510);
return result;
}();uint32_t * const v514 = &(*v21)[v18];
*v514 = v513;
}
__threadfence();
__syncthreads();
uint32_t * const v515 = &(*v21)[v18];
uint32_t const v516 = *v515;
uint32_t const v517 = v64 - v510;
bool const v518 = v516 == v517;
if(v518) {
bool const v519 = *v35;
if(v519) {
uint32_t const v520 = 32;
uint32_t const v521 = v509 / v520;
uint64_t const v522 = 3;
uint64_t const* const v523 = &v16[v522];
uint64_t const v524 = *v523;
uint32_t const v525 = uint32_t(v524);
uint32_t const v526 = 8;
for(uint32_t v527 = v521; v527 < v525; v527 += v526) {
uint64_t const v528 = uint64_t(v527);
uint64_t const v529 = 6;
uint64_t const v530 = v528 * v529;
uint64_t const v531 = 11;
uint64_t const v532 = v531 + v530;
uint64_t const* const v533 = &v16[v532];
uint64_t const v534 = *v533;
uint32_t const v535 = uint32_t(v534);
uint32_t const v536 = 255;
uint32_t const v537 = v535 & v536;
uint32_t const v538 = 3;
uint32_t const v539 = v537 & v538;
bool const v540 = v539 == v538;
if(v540) {
uint32_t const v541 = v527 * v64;
uint32_t const v542 = v541 + v64;
double v1654_store;
double * v543 = &v1654_store;*v543 = v24;
uint32_t const v544 = v509 % v520;
uint32_t const v545 = v541 + v544;
for(uint32_t v546 = v545; v546 < v542; v546 += v520) {
uint64_t const v547 = uint64_t(v546);
double * const v548 = &v3[v547];
double const v549 = *v548;
double const v550 = *v543;
double const v551 = v550 + v549;
*v543 = v551;
}
double v1656_store;
double * v552 = &v1656_store;double const v553 = *v543;
*v552 = v553;
uint32_t const v554 = 2;
uint32_t const v555 = 16;
uint32_t v1657_store;
uint32_t * v556 = &v1657_store;*v556 = v555;
while([&]{
uint32_t const v557 = *v556;
bool const v558 = v557 > v57;
return v558;
}()) {
double const v559 = *v552;
uint32_t const v560 = *v556;
double const v561 = __shfl_xor_sync(0xffffffffu, v559, v560);
double const v562 = v559 + v561;
*v552 = v562;
uint32_t const v563 = v560 / v554;
*v556 = v563;
}
bool const v564 = v544 == v57;
if(v564) {
uint64_t const v565 = v532 + v20;
uint64_t const* const v566 = &v16[v565];
uint64_t const v567 = *v566;
uint64_t const v568 = uint64_t(v567);
double * const v569 = &v1[v568];
double const v570 = *v552;
*v569 = v570;
}
}
}
__syncthreads();
}
if(v511) {
uint32_t const* const v571 = &v4[v18];
uint32_t const v572 = v57 - v64;
uint32_t const v573 = [&]{
uint32_t result;
result = atomicAdd(const_cast<uint32_t*>(v571), v572);
return result;
}();uint64_t const v574 = 3;
uint64_t const* const v575 = &v16[v574];
uint64_t const v576 = *v575;
uint64_t const v577 = uint64_t(v576);
uint64_t const v578 = 6;
uint64_t const v579 = v577 * v578;
uint64_t const v580 = 11;
uint64_t const v581 = v580 + v579;
uint64_t v1659_store;
uint64_t * v582 = &v1659_store;*v582 = v581;
uint64_t const v583 = 5;
uint64_t const* const v584 = &v16[v583];
uint64_t const v585 = *v584;
uint64_t const v586 = uint64_t(v585);
uint64_t const v587 = v586 * v28;
uint64_t const v588 = *v582;
uint64_t const v589 = v588 + v587;
uint32_t v1660_store;
uint32_t * v590 = &v1660_store;*v590 = v57;
while([&]{
uint64_t const v591 = *v582;
bool const v592 = v591 < v589;
uint32_t const v593 = *v590;
bool const v594 = v593 == v57;
bool const v595 = v592 && v594;
return v595;
}()) {
uint64_t const v596 = *v582;
uint64_t const* const v597 = &v16[v596];
uint64_t const v598 = *v597;
uint64_t const v599 = v596 + v20;
uint64_t const* const v600 = &v16[v599];
uint64_t const v601 = *v600;
uint32_t const v602 = uint32_t(v598);
uint32_t const v603 = 255;
uint32_t const v604 = v602 & v603;
uint64_t const v605 = 36;
uint64_t const v606 = v598 >> v605;
uint64_t const v607 = 268435455;
uint64_t const v608 = v606 & v607;
uint64_t const v609 = uint64_t(v608);
double * const v610 = &v1[v609];
double const v611 = *v610;
uint32_t const v612 = 9;
bool const v613 = v604 < v612;
if(v613) {
uint64_t const v614 = uint64_t(v601);
double * const v615 = &v1[v614];
double const v616 = *v615;
double v1662_store;
double * v617 = &v1662_store;*v617 = v24;
bool const v618 = v604 == v57;
if(v618) {
double const v619 = v611 + v616;
*v617 = v619;
}
 else {
bool const v620 = v604 == v510;
if(v620) {
double const v621 = v611 - v616;
*v617 = v621;
}
 else {
uint32_t const v622 = 2;
bool const v623 = v604 == v622;
if(v623) {
double const v624 = v611 * v616;
*v617 = v624;
}
 else {
uint32_t const v625 = 3;
bool const v626 = v604 == v625;
if(v626) {
bool const v627 = v616 != v24;
if(v627) {
double const v628 = v611 / v616;
*v617 = v628;
}
}
 else {
uint32_t const v629 = 4;
bool const v630 = v604 == v629;
if(v630) {
double const v631 = hypot(v611, v616);
*v617 = v631;
}
 else {
uint32_t const v632 = 5;
bool const v633 = v604 == v632;
if(v633) {
double const v634 = fabs(v611);
double const v635 = fabs(v616);
bool const v636 = v634 > v635;
if(v636) {
*v617 = v611;
}
}
 else {
uint32_t const v637 = 6;
bool const v638 = v604 == v637;
if(v638) {
double const v639 = fabs(v611);
double const v640 = fabs(v616);
double const v641 = max(v639, v640);
*v617 = v641;
}
 else {
uint32_t const v642 = 7;
bool const v643 = v604 == v642;
if(v643) {
double const v644 = fabs(v611);
double const v645 = sqrt(v644);*v617 = v645;
}
 else {
bool const v646 = v616 != v24;
if(v646) {
*v617 = v611;
}
}
}
}
}
}
}
}
}
uint64_t const v647 = 8;
uint64_t const v648 = v598 >> v647;
uint64_t const v649 = v648 & v607;
uint64_t const v650 = uint64_t(v649);
double * const v651 = &v1[v650];
double const v652 = *v617;
*v651 = v652;
}
 else {
bool const v653 = v604 == v612;
if(v653) {
double const v654 = reinterpret_cast<const double&>(v601);
double const v655 = v611 * v654;
uint64_t const v656 = 8;
uint64_t const v657 = v598 >> v656;
uint64_t const v658 = v657 & v607;
uint64_t const v659 = uint64_t(v658);
double * const v660 = &v1[v659];
*v660 = v655;
}
 else {
uint32_t const v661 = 12;
bool const v662 = v604 == v661;
if(v662) {
double const v663 = sqrt(v611);double * const v664 = &v2[v20];
double const v665 = *v664;
uint64_t const v666 = uint64_t(v665);
uint64_t const v667 = 64;
uint64_t const v668 = v666 % v667;
uint64_t const v669 = v583 + v668;
double * const v670 = &v2[v669];
*v670 = v663;
double const v671 = 1;
double const v672 = v665 + v671;
*v664 = v672;
uint32_t v1663_store;
uint32_t * v673 = &v1663_store;*v673 = v57;
double * const v674 = &v2[v28];
double const v675 = *v674;
bool const v676 = v663 <= v675;
if(v676) {
*v673 = v510;
}
 else {
double * const v677 = &v2[v574];
double const v678 = *v677;
bool const v679 = v663 > v678;
bool v1664_store;
bool * v680 = &v1664_store;if(v679) {
*v680 = v478;
}
 else {
uint64_t const v681 = reinterpret_cast<const uint64_t&>(v663);
uint64_t const v682 = 9223372036854775807;
uint64_t const v683 = v681 & v682;
uint64_t const v684 = 9218868437227405312;
bool const v685 = v683 > v684;
*v680 = v685;
}
bool const v686 = *v680;
if(v686) {
uint32_t const v687 = 2;
*v673 = v687;
}
 else {
uint64_t const v688 = 4;
double * const v689 = &v2[v688];
double const v690 = *v689;
bool const v691 = v672 >= v690;
if(v691) {
uint32_t const v692 = 3;
*v673 = v692;
}
}
}
uint32_t const v693 = *v673;
*v590 = v693;
}
 else {
uint64_t const v694 = reinterpret_cast<const uint64_t&>(v611);
uint64_t const v695 = 9223372036854775807;
uint64_t const v696 = v694 & v695;
uint64_t const v697 = 9218868437227405312;
bool const v698 = v696 >= v697;
if(v698) {
uint32_t const v699 = 2;
*v590 = v699;
}
 else {
uint32_t const v700 = 10;
bool const v701 = v604 == v700;
bool const v702 = v611 == v24;
bool const v703 = v611 < v24;
bool const v704 = v701 ? v702 : v703;
if(v704) {
uint32_t const v705 = uint32_t(v601);
*v590 = v705;
}
}
}
}
}
uint64_t const v706 = *v582;
uint64_t const v707 = v706 + v28;
*v582 = v707;
}
uint32_t const v708 = *v590;
double const v709 = double(v708);
*v22 = v709;
}
}
}
}
return;
}
