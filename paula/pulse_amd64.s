//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// Eight taps of addPulseGo. Multiplies and adds stay apart, to round as Go does.
#define EIGHT(offset) \
	VMULPS  offset(SI), Y0, Y2                \
	VMULPS  (4*const_taps+offset)(SI), Y1, Y3 \
	VADDPS  Y3, Y2, Y2                        \
	VADDPS  offset(DI), Y2, Y2                \
	VMOVUPS Y2, offset(DI)

// func addPulseAVX2(to *row, rows *[2]row, earlier, later float32)
TEXT ·addPulseAVX2(SB), NOSPLIT, $0-24
	MOVQ         to+0(FP), DI
	MOVQ         rows+8(FP), SI
	VBROADCASTSS earlier+16(FP), Y0
	VBROADCASTSS later+20(FP), Y1
	EIGHT(0)
	EIGHT(32)
	EIGHT(64)
	EIGHT(96)
	EIGHT(128)
	EIGHT(160)
	VZEROUPPER
	RET
