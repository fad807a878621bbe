// Runs CUDA text on the host: a fiber for each thread, one block at a time.
//
// Each warp runs as far ahead as barriers allow, and blocks, warps and lanes take turns in an order
// that changes with every launch. A missing barrier therefore gives a wrong answer.

#include <math.h>
#include <stddef.h>
#include <string.h>
#include <ucontext.h>

#include <algorithm>
#include <memory>
#include <numeric>
#include <random>
#include <utility>
#include <vector>

#define __global__
#define __device__
#define __grid_constant__
#define __launch_bounds__(threads)

struct Index { unsigned x; };
static thread_local Index threadIdx, blockIdx, gridDim;

namespace emulator {

constexpr unsigned WARP = 32;
constexpr size_t STACK_BYTES = 32 << 10;

// The Rust side turns these into messages.
enum Outcome { Finished, UnknownKernel, WrongArguments, PartialShuffle, PartialBarrier };

struct Entry {
    const char* name;
    void (*call)(void** arguments);
    size_t arguments;
};
extern const std::vector<Entry> entries;

template <class... A, size_t... I>
void unpack(void (*kernel)(A...), void** arguments, std::index_sequence<I...>) {
    kernel(*static_cast<A*>(arguments[I])...);
}

template <class... A>
constexpr size_t arity(void (*)(A...)) { return sizeof...(A); }

template <auto kernel>
Entry entry(const char* name) {
    auto call = [](void** arguments) {
        unpack(kernel, arguments, std::make_index_sequence<arity(kernel)>{});
    };
    return {name, call, arity(kernel)};
}

enum Waiting { AtShuffle, AtBarrier, AtEnd };

// `swapcontext` makes a system call, so a context only starts a fiber and jumps switch it.
struct Jump { void* words[5]; };

struct Fiber {
    Jump resume;
    bool is_started = false;
    Waiting waiting = AtEnd;
    // The place in the text at which it waits.
    int line = 0;
    unsigned long long sent = 0, published = 0;
    std::unique_ptr<char[]> stack{new char[STACK_BYTES]};
};

struct Block {
    std::vector<Fiber> fibers;
    Jump scheduler;
    std::vector<char> shared;
    void (*call)(void**);
    void** arguments;
};
static thread_local Block* block;

#define EMULATOR_JUMPS __attribute__((noinline, no_sanitize("address")))

EMULATOR_JUMPS static void jump(Jump& to) { __builtin_longjmp(to.words, 1); }

EMULATOR_JUMPS static void pause(Waiting why, int line) {
    Fiber& fiber = block->fibers[threadIdx.x];
    fiber.waiting = why;
    fiber.line = line;
    if (!__builtin_setjmp(fiber.resume.words)) jump(block->scheduler);
}

static void run_kernels() {
    for (;;) {
        block->call(block->arguments);
        pause(AtEnd, 0);
    }
}

EMULATOR_JUMPS static void start(Fiber& fiber) {
    static thread_local ucontext_t context;
    fiber.is_started = true;
    getcontext(&context);
    context.uc_stack.ss_sp = fiber.stack.get();
    context.uc_stack.ss_size = STACK_BYTES;
    makecontext(&context, run_kernels, 0);
    setcontext(&context);
}

EMULATOR_JUMPS static void resume(unsigned thread) {
    threadIdx.x = thread;
    if (__builtin_setjmp(block->scheduler.words)) return;
    Fiber& fiber = block->fibers[threadIdx.x];
    if (fiber.is_started) jump(fiber.resume);
    start(fiber);
}

// It starts as NaN in every block, and has the exact size so that the sanitizer sees overruns.
static char* shared_memory(size_t bytes) {
    if (block->shared.empty()) block->shared = std::vector<char>(bytes, -1);
    return block->shared.data();
}

static bool wait_together(const Fiber* fibers, unsigned count) {
    auto is_with_first = [&](const Fiber& fiber) { return fiber.line == fibers->line; };
    return std::all_of(fibers, fibers + count, is_with_first);
}

static std::vector<unsigned> shuffled(unsigned count, std::minstd_rand& random) {
    std::vector<unsigned> order(count);
    std::iota(order.begin(), order.end(), 0);
    std::shuffle(order.begin(), order.end(), random);
    return order;
}

// Runs a warp to its next barrier. False if its lanes part ways.
static bool run_warp(unsigned warp, const std::vector<unsigned>& lanes) {
    Fiber* fibers = &block->fibers[warp * WARP];
    do {
        for (unsigned lane : lanes) resume(warp * WARP + lane);
        if (!wait_together(fibers, WARP)) return false;
        for (unsigned lane : lanes) fibers[lane].published = fibers[lane].sent;
    } while (fibers->waiting == AtShuffle);
    return true;
}

static Outcome run_grid(unsigned threads, unsigned seed) {
    std::minstd_rand random(seed);
    const auto lanes = shuffled(WARP, random);
    for (unsigned index : shuffled(gridDim.x, random)) {
        blockIdx.x = index;
        block->shared.clear();
        do {
            for (unsigned warp : shuffled(threads / WARP, random)) {
                if (!run_warp(warp, lanes)) return PartialShuffle;
            }
            if (!wait_together(block->fibers.data(), threads)) return PartialBarrier;
        } while (block->fibers[0].waiting != AtEnd);
    }
    return Finished;
}

template <class T>
T shuffle_xor(T value, unsigned distance, int line) {
    memcpy(&block->fibers[threadIdx.x].sent, &value, sizeof value);
    pause(AtShuffle, line);
    memcpy(&value, &block->fibers[threadIdx.x ^ (distance % WARP)].published, sizeof value);
    return value;
}

}  // namespace emulator

// `arguments` is what cuLaunchKernel takes: a pointer to each argument.
extern "C" int nearfar_emulate(
    const char* name, void** arguments, size_t count, unsigned blocks, unsigned threads, unsigned seed
) {
    using namespace emulator;
    auto is_named = [&](const Entry& entry) { return strcmp(entry.name, name) == 0; };
    auto found = std::find_if(entries.begin(), entries.end(), is_named);
    if (found == entries.end()) return UnknownKernel;
    if (found->arguments != count) return WrongArguments;
    static thread_local Block reused;
    block = &reused;
    block->fibers.resize(threads);
    block->call = found->call;
    block->arguments = arguments;
    gridDim.x = blocks;
    Outcome outcome = run_grid(threads, seed);
    // Fibers that stopped halfway cannot be used again.
    if (outcome != Finished) block->fibers.clear();
    return outcome;
}

#define __syncthreads() emulator::pause(emulator::AtBarrier, __LINE__)
#define __syncwarp() emulator::pause(emulator::AtShuffle, __LINE__)
#define __shfl_xor_sync(mask, value, distance) emulator::shuffle_xor(value, distance, __LINE__)
// One thread runs at a time, so memory is always in order.
static void __threadfence() {}
static unsigned atomicAdd(unsigned* at, unsigned value) { return std::exchange(*at, *at + value); }
template <class T> T rsqrt(T x) { return 1 / sqrt(x); }
// As in CUDA, a NaN loses to a number.
template <class T> T min(T a, T b) { return b < a || a != a ? b : a; }
template <class T> T max(T a, T b) { return b > a || a != a ? b : a; }
