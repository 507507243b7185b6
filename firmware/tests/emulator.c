/* All the C library that stack.c needs on a Cortex-M under qemu-arm, which offers Linux's calls. */
#include <stddef.h>

enum { EXIT = 1, WRITE = 4 };

int main(void);

/* The arguments are already in r0 to r2, as Linux wants them. */
__attribute__((naked)) static ptrdiff_t call(int first, const void *second, size_t third, int which) {
    __asm__("push {r7}; mov r7, r3; svc 0; pop {r7}; bx lr");
}

ptrdiff_t write(int file, const void *bytes, size_t count) { return call(file, bytes, count, WRITE); }

void abort(void) { call(134, NULL, 0, EXIT); }

void _start(void) { call(main(), NULL, 0, EXIT); }
