//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// Eight taps of addPulsesGo. Multiplies and adds stay apart, to round as Go does.
#define EIGHT(offset) \
	VMULPS  offset(SI), Y0, Y2                \
	VMULPS  (4*const_taps+offset)(SI), Y1, Y3 \
	VADDPS  Y3, Y2, Y2                        \
	VADDPS  offset(DI), Y2, Y2                \
	VMOVUPS Y2, offset(DI)

// func addPulsesAVX2(p *pulses, rows *[phases + 1]row, steps []step)
TEXT ·addPulsesAVX2(SB), NOSPLIT, $0-40
	MOVQ p+0(FP), R8
	MOVQ rows+8(FP), R9
	MOVQ steps_base+16(FP), BX
	MOVQ steps_len+24(FP), CX

	// Y4 masks the bits between phases, and Y5 scales them to a fraction.
	MOVL         $((1<<const_betweenBits)-1), AX
	VMOVD        AX, X4
	VPBROADCASTD X4, Y4
	MOVL         $((127-const_betweenBits)<<23), AX
	VMOVD        AX, X5
	VPBROADCASTD X5, Y5
	JMP          more

step:
	MOVL   step_place(BX), SI
	MOVL   SI, DI
	SHRL   $(32-const_blockBits), DI
	LEAQ   (R8)(DI*4), DI            // to
	SHRL   $const_betweenBits, SI
	ANDL   $(const_phases-1), SI
	IMUL3Q $(4*const_taps), SI, SI
	ADDQ   R9, SI                    // the earlier row

	VPBROADCASTD step_jump(BX), Y0
	VPBROADCASTD step_place(BX), Y1
	VPAND        Y4, Y1, Y1
	VCVTDQ2PS    Y0, Y0
	VCVTDQ2PS    Y1, Y1
	VMULPS       Y5, Y1, Y1
	VMULPS       Y0, Y1, Y1         // later
	VSUBPS       Y1, Y0, Y0         // earlier

	EIGHT(0)
	EIGHT(32)
	EIGHT(64)
	EIGHT(96)
	EIGHT(128)
	EIGHT(160)
	ADDQ $step__size, BX

more:
	DECQ CX
	JGE  step
	VZEROUPPER
	RET
