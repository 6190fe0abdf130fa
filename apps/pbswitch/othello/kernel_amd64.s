//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// The four lanes of a vector follow the four lines through a square: the row,
// the column and the two diagonals.

DATA steps<>+0(SB)/8, $1
DATA steps<>+8(SB)/8, $8
DATA steps<>+16(SB)/8, $9
DATA steps<>+24(SB)/8, $7
GLOBL steps<>(SB), RODATA|NOPTR, $32

// The squares that a run can cross without wrapping round.
DATA inner<>+0(SB)/8, $0x7e7e7e7e7e7e7e7e
DATA inner<>+8(SB)/8, $0xffffffffffffffff
DATA inner<>+16(SB)/8, $0x7e7e7e7e7e7e7e7e
DATA inner<>+24(SB)/8, $0x7e7e7e7e7e7e7e7e
GLOBL inner<>(SB), RODATA|NOPTR, $32

// SETUP loads what the other macros rely on: the stars in R8, the steps in Y14,
// twice the steps in Y13, four times the steps in Y12, and -1 in Y11.
#define SETUP \
	LEAQ     ·stars(SB), R8   \
	VMOVDQU  steps<>(SB), Y14 \
	VPSLLQ   $1, Y14, Y13     \
	VPSLLQ   $2, Y14, Y12     \
	VPCMPEQQ Y11, Y11, Y11

// MERGE leaves the union of Y0's lanes in each of them.
#define MERGE \
	VPERMQ  $0x4e, Y0, Y1 \
	VPOR    Y1, Y0, Y0    \
	VPSHUFD $0x4e, Y0, Y1 \
	VPOR    Y1, Y0, Y0

// FLIPS leaves in Y0 the discs turned along each line, for the star at R8+star.
// A rising ray ends at its lowest stop, found by subtracting 1; a falling ray at
// its highest, found by smearing the stops downwards.
#define FLIPS(own, opp, star) \
	VMOVDQU  star_down(R8)(star*1), Y2 \
	VMOVDQU  star_up(R8)(star*1), Y3   \
	VPANDN   Y2, opp, Y0 \
	VPAND    Y2, own, Y4 \
	VPXOR    Y4, Y0, Y5  \
	VPCMPGTQ Y5, Y4, Y4  \
	VPAND    Y2, Y4, Y4  \
	VPSRLVQ  Y14, Y0, Y1 \
	VPOR     Y1, Y0, Y0  \
	VPSRLVQ  Y13, Y0, Y1 \
	VPOR     Y1, Y0, Y0  \
	VPSRLVQ  Y12, Y0, Y1 \
	VPOR     Y1, Y0, Y0  \
	VPANDN   Y4, Y0, Y0  \
	VPANDN   Y3, opp, Y1 \
	VPADDQ   Y11, Y1, Y2 \
	VPXOR    Y1, Y2, Y2  \
	VPAND    Y3, Y2, Y2  \
	VPANDN   Y2, own, Y1 \
	VPCMPEQQ Y1, Y2, Y2  \
	VPANDN   Y1, Y2, Y1  \
	VPOR     Y1, Y0, Y0

// RUNENDS leaves in run the squares just past each run of Y2 that starts beside
// own, in the direction of the shift. Runs grow by two squares at a time.
#define RUNENDS(SHIFT, own, run) \
	SHIFT Y14, own, run \
	VPAND Y2, run, run  \
	SHIFT Y14, Y2, Y3   \
	VPAND Y2, Y3, Y3    \
	SHIFT Y14, run, Y4  \
	VPAND Y2, Y4, Y4    \
	VPOR  Y4, run, run  \
	SHIFT Y13, run, Y4  \
	VPAND Y3, Y4, Y4    \
	VPOR  Y4, run, run  \
	SHIFT Y13, run, Y4  \
	VPAND Y3, Y4, Y4    \
	VPOR  Y4, run, run  \
	SHIFT Y14, run, run

// MOVES leaves the legal moves in each lane of Y0.
#define MOVES(own, opp) \
	VPAND  inner<>(SB), opp, Y2 \
	RUNENDS(VPSLLVQ, own, Y0)   \
	RUNENDS(VPSRLVQ, own, Y1)   \
	VPOR   Y1, Y0, Y0           \
	MERGE                       \
	VPOR   own, opp, Y1         \
	VPANDN Y0, Y1, Y0

// func findMoves(own, opp Set) Set
TEXT ·findMoves(SB), NOSPLIT, $0-24
	CMPB ·useAVX2(SB), $0
	JEQ  plain
	SETUP
	VPBROADCASTQ own+0(FP), Y6
	VPBROADCASTQ opp+8(FP), Y7
	MOVES(Y6, Y7)
	VMOVQ X0, ret+16(FP)
	VZEROUPPER
	RET

plain:
	JMP ·plainMoves(SB)

// func findFlips(own, opp Set, sq Square) Set
TEXT ·findFlips(SB), NOSPLIT, $0-32
	CMPB ·useAVX2(SB), $0
	JEQ  plain
	SETUP
	VPBROADCASTQ own+0(FP), Y6
	VPBROADCASTQ opp+8(FP), Y7
	MOVBLZX sq+16(FP), AX
	ANDL    $63, AX
	SHLL    $6, AX
	FLIPS(Y6, Y7, AX)
	MERGE
	VMOVQ X0, ret+24(FP)
	VZEROUPPER
	RET

plain:
	JMP ·plainFlips(SB)

// func expand(own, opp, moves Set, list []child)
TEXT ·expand(SB), NOSPLIT, $0-48
	CMPB ·useAVX2(SB), $0
	JEQ  plain
	SETUP
	VPBROADCASTQ own+0(FP), Y6
	VPBROADCASTQ opp+8(FP), Y7
	MOVQ  moves+16(FP), SI
	MOVQ  list_base+24(FP), DI
	TESTQ SI, SI
	JEQ   done

next:
	TZCNTQ SI, AX
	BLSIQ  SI, BX
	MOVB   AX, child_move(DI)
	SHLL   $6, AX
	VMOVQ  BX, X9
	VPBROADCASTQ X9, Y9
	VPOR   Y6, Y9, Y9
	FLIPS(Y6, Y7, AX)
	MERGE
	VPXOR Y0, Y7, Y8
	VPXOR Y0, Y9, Y9
	VMOVQ X8, (child_board+board_own)(DI)
	VMOVQ X9, (child_board+board_opp)(DI)
	MOVES(Y8, Y9)
	VMOVQ X0, child_replies(DI)
	ADDQ  $child__size, DI
	BLSRQ SI, SI
	JNE   next

done:
	VZEROUPPER
	RET

plain:
	JMP ·plainExpand(SB)
