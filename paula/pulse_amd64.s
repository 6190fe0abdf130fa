//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// Eight taps of addPulseGo. Multiplies and adds stay apart, to round as Go does.
#define EIGHT(offset) \
	VMULPS  (row_slope+offset)(SI), Y1, Y2 \
	VADDPS  (row_value+offset)(SI), Y2, Y2 \
	VMULPS  Y0, Y2, Y2                     \
	VADDPS  offset(DI), Y2, Y2             \
	VMOVUPS Y2, offset(DI)

// func addPulseAVX2(to *[taps]float32, r *row, jump, fraction float32)
TEXT ·addPulseAVX2(SB), NOSPLIT, $0-24
	MOVQ         to+0(FP), DI
	MOVQ         r+8(FP), SI
	VBROADCASTSS jump+16(FP), Y0
	VBROADCASTSS fraction+20(FP), Y1
	EIGHT(0)
	EIGHT(32)
	EIGHT(64)
	EIGHT(96)
	EIGHT(128)
	EIGHT(160)
	VZEROUPPER
	RET
