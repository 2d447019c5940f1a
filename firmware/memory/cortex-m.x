/* The micro:bit, which also fits inside the LM3S6965. build.rs sets RAM_SIZE. */
MEMORY {
  FLASH : ORIGIN = 0x00000000, LENGTH = 256K
  RAM : ORIGIN = 0x20000000, LENGTH = RAM_SIZE
}
