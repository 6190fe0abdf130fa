#include "textflag.h"

// AXIS takes one axis's term from four densities. X2 holds x on that axis.
#define AXIS(offset, sum) \
	MOVUPS offset(R8), X3       \
	MOVUPS (512+offset)(R8), X4 \
	SUBPS  X2, X3               \
	MULPS  X3, X3               \
	MULPS  X4, X3               \
	SUBPS  X3, sum

// func densities(out *[128]float32, x *[13]float32, book *codebook)
TEXT ·densities(SB), NOSPLIT, $0-24
	MOVQ out+0(FP), DI
	MOVQ x+8(FP), SI
	MOVQ book+16(FP), BX
	MOVQ $16, CX

eight:
	MOVUPS (BX), X0
	MOVUPS 16(BX), X1
	LEAQ   512(BX), R8
	XORQ   AX, AX

axis:
	MOVSS  (SI)(AX*4), X2
	SHUFPS $0, X2, X2
	AXIS(0, X0)
	AXIS(16, X1)
	ADDQ   $1024, R8
	INCQ   AX
	CMPQ   AX, $13
	JNE    axis

	MOVUPS X0, (DI)
	MOVUPS X1, 16(DI)
	ADDQ   $32, DI
	ADDQ   $32, BX
	DECQ   CX
	JNE    eight
	RET
