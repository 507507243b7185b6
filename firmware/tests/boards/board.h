/* What a board gives to runner.c. */
#include <stdint.h>

/* The stack lies between these, and grows down. */
extern unsigned char stack_bottom[], stack_top[];

/* Asks the emulator for a service, by Arm's semihosting protocol. */
intptr_t semihost(int operation, const void *argument);

/* The instructions that `job` takes, or UINT32_MAX if they are too many to count. The emulator's
 * clock must advance by the instruction. */
uint32_t count_instructions(void (*job)(void));

/* The program, which the board starts with a stack and nothing else. */
_Noreturn void run(void);
_Noreturn void abort(void);
