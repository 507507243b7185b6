/* The command line defines where the board's flash and RAM are. */
MEMORY {
    FLASH : ORIGIN = flash_start, LENGTH = flash_size
    RAM : ORIGIN = ram_start, LENGTH = ram_size
}

SECTIONS {
    .text : { KEEP(*(.start)) *(.text .text.*) } > FLASH
    .rodata : { *(.rodata .rodata.* .srodata .srodata.*) } > FLASH
    /* The emulator loads these, so no start-up code has to. */
    .data : { *(.data .data.* .sdata .sdata.*) } > RAM
    .bss : { *(.bss .bss.* .sbss .sbss.*) } > RAM
    stack_bottom = .;
    stack_top = ORIGIN(RAM) + LENGTH(RAM);
    /* Nothing unwinds. */
    /DISCARD/ : { *(.ARM.exidx .ARM.exidx.* .ARM.extab.* .eh_frame) }
}
