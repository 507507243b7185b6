/* Any Cortex-M. Its SysTick timer counts the instructions. */
#include "board.h"

#define REGISTER(address) (*(volatile uint32_t *)(address))
#define TICK_CONTROL REGISTER(0xE000E010)
#define TICK_RELOAD REGISTER(0xE000E014)
#define TICK_VALUE REGISTER(0xE000E018)
#define COPROCESSOR_ACCESS REGISTER(0xE000ED88)

enum { TICKS = 1 << 24, WITH_INTERRUPT = 7, CALIBRATION_LOOPS = 500000 };

static volatile uint32_t wraps;

static void count_wrap(void) { wraps++; }

static void reset(void) {
#ifdef __ARM_FP
    COPROCESSOR_ACCESS = 0xF << 20;
#endif
    run();
}

/* The stack, and the handlers of reset, NMI, hard fault and SysTick. */
__attribute__((section(".start"), used)) static const void *const vectors[] = {
    stack_top, reset, abort, abort, [15] = count_wrap};

intptr_t semihost(int operation, const void *argument) {
    register intptr_t result __asm__("r0") = operation;
    register const void *block __asm__("r1") = argument;
    __asm__ volatile("bkpt 0xAB" : "+r"(result) : "r"(block) : "memory");
    return result;
}

static uint32_t count_ticks(void (*job)(void)) {
    TICK_RELOAD = TICKS - 1;
    TICK_VALUE = 0;
    wraps = 0;
    TICK_CONTROL = WITH_INTERRUPT;
    job();
    uint32_t ticks = (TICKS - TICK_VALUE) % TICKS;
    TICK_CONTROL = 0;
    return wraps * TICKS + ticks;
}

static void two_instructions_a_loop(void) {
    uint32_t left = CALIBRATION_LOOPS;
    __asm__ volatile("1: subs %0, #1; bne 1b" : "+l"(left) : : "cc");
}

uint32_t count_instructions(void (*job)(void)) {
    uint32_t calibration = count_ticks(two_instructions_a_loop), ticks = count_ticks(job);
    uint64_t count = (uint64_t)ticks * 2 * CALIBRATION_LOOPS / calibration;
    return count < UINT32_MAX ? (uint32_t)count : UINT32_MAX;
}
