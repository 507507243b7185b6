/* A 32-bit RISC-V, in machine mode. */
#include "board.h"

/* A trap aborts. */
__asm__(".section .start, \"ax\"\n"
        "la sp, stack_top; la t0, 1f; csrw mtvec, t0; tail run\n"
        ".balign 4\n"
        "1: tail abort\n"
        ".text");

intptr_t semihost(int operation, const void *argument) {
    register intptr_t result __asm__("a0") = operation;
    register const void *block __asm__("a1") = argument;
    __asm__ volatile(".balign 16; .option push; .option norvc\n"
                     "slli zero, zero, 0x1f; ebreak; srai zero, zero, 7\n"
                     ".option pop"
                     : "+r"(result)
                     : "r"(block)
                     : "memory");
    return result;
}

static uint64_t retired(void) {
    uint32_t high, low, again;
    do __asm__ volatile("rdinstreth %0; rdinstret %1; rdinstreth %2"
                        : "=r"(high), "=r"(low), "=r"(again));
    while (high != again);
    return (uint64_t)high << 32 | low;
}

uint32_t count_instructions(void (*job)(void)) {
    uint64_t start = retired();
    job();
    uint64_t count = retired() - start;
    return count < UINT32_MAX ? (uint32_t)count : UINT32_MAX;
}
