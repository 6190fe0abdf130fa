//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// Each routine counts in AX what it has done.
#define BEGIN \
	XORQ AX, AX           \
	CMPB ·hasAVX2(SB), $0 \
	JEQ  none

#define END(result) \
done:                   \
	VZEROUPPER      \
none:                   \
	MOVQ AX, result \
	RET

// Fills a register with a value, by an instruction that says how wide that is.
#define FILL(broadcast, value, into) \
	MOVQ      value, DX \
	VMOVQ     DX, X6    \
	broadcast X6, into

// A seventh of one colour of the sums Y0, added to Y2.
#define SEVENTH(bits) \
	VPSRLQ   $(bits), Y0, Y1 \
	VPAND    Y8, Y1, Y1      \
	VPMULUDQ Y9, Y1, Y1      \
	VPSRLQ   $32, Y1, Y1     \
	VPSLLQ   $(bits), Y1, Y1 \
	VPOR     Y1, Y2, Y2

// func blurFast(row []beam) int
TEXT ·blurFast(SB), NOSPLIT, $0-32
	BEGIN
	MOVQ row_base+0(FP), DI
	MOVQ row_len+8(FP), CX
	SUBQ $6, CX
	ANDQ $-4, CX
	FILL(VPBROADCASTQ, $const_colourMask, Y8)
	FILL(VPBROADCASTQ, $const_oneSeventh, Y9)

next:
	CMPQ    AX, CX
	JGE     done
	VMOVDQU (DI)(AX*8), Y0
	VPADDQ  8(DI)(AX*8), Y0, Y0
	VPADDQ  16(DI)(AX*8), Y0, Y0
	VPADDQ  24(DI)(AX*8), Y0, Y0
	VPADDQ  32(DI)(AX*8), Y0, Y0
	VPADDQ  40(DI)(AX*8), Y0, Y0
	VPADDQ  48(DI)(AX*8), Y0, Y0
	VPXOR   Y2, Y2, Y2
	SEVENTH(0)
	SEVENTH(const_colourBits)
	SEVENTH(2*const_colourBits)
	VMOVDQU Y2, (DI)(AX*8)
	ADDQ    $4, AX
	JMP     next
	END(ret+24(FP))

// One colour of roots.blend, from the pixels Y2 to the pixels Y3 by the shares Y1,
// added to Y6. A float's root, rounded, is just what the table has.
#define BLEND(bits) \
	VPSRLD    $bits, Y2, Y4 \
	VPSRLD    $bits, Y3, Y5 \
	VPAND     Y7, Y4, Y4    \
	VPAND     Y7, Y5, Y5    \
	VPMADDWD  Y4, Y4, Y4    \
	VPMADDWD  Y5, Y5, Y5    \
	VPSUBD    Y4, Y5, Y5    \
	VPMULLD   Y1, Y5, Y5    \
	VPSRAD    $8, Y5, Y5    \
	VPADDD    Y4, Y5, Y5    \
	VCVTDQ2PS Y5, Y5        \
	VSQRTPS   Y5, Y5        \
	VCVTPS2DQ Y5, Y5        \
	VPSLLD    $bits, Y5, Y5 \
	VPOR      Y5, Y6, Y6

// func stretchFast(row, line []Pixel, taps axis) int
// It takes eight taps at a time, for as long as they lie within eight pixels.
TEXT ·stretchFast(SB), NOSPLIT, $0-80
	BEGIN
	MOVQ     row_base+0(FP), DI
	MOVQ     line_base+24(FP), SI
	MOVQ     line_len+32(FP), R8
	MOVQ     taps_base+48(FP), BX
	MOVQ     taps_len+56(FP), CX
	ANDQ     $-8, CX
	FILL(VPBROADCASTD, $0xFF, Y7)

next:
	CMPQ    AX, CX
	JGE     done
	MOVWQZX (BX)(AX*4), DX   // the first tap's place
	MOVWQZX 28(BX)(AX*4), R9 // the last one's
	LEAQ    8(DX), R10
	CMPQ    R9, R10
	JGE     done
	CMPQ    R10, R8
	JGE     done

	VMOVDQU      (BX)(AX*4), Y1
	VPBROADCASTD (BX)(AX*4), Y0
	VPSUBW       Y0, Y1, Y0          // places, from the first; VPERMD reads three bits
	VPSRLD       $16, Y1, Y1         // shares
	VPERMD       (SI)(DX*4), Y0, Y2
	VPERMD       4(SI)(DX*4), Y0, Y3
	VPXOR        Y2, Y3, Y6
	VPTEST       Y6, Y6
	JZ           store               // all are alike, as in the border
	VPXOR        Y6, Y6, Y6
	BLEND(0)
	BLEND(8)
	BLEND(16)
	VMOVDQA      Y6, Y2

store:
	VMOVDQU Y2, (DI)(AX*4)
	ADDQ    $8, AX
	JMP     next
	END(ret+72(FP))

// What newMask does to the levels in half of the bytes of Y0, which an
// instruction widens. Y8 is the depth, Y9 is 255, and Y10 a third of 1<<16.
#define SWING(widen, lit, unlit) \
	widen    Y7, Y0, Y1       /* level */       \
	VPMULLW  Y8, Y1, Y2                         \
	VPSRLW   $8, Y2, Y2       /* swing */       \
	VPSUBW   Y1, Y9, Y3       /* 255 - level */ \
	VPMINUW  Y2, Y3, lit                        \
	VPMULLW  Y11, lit, lit                      \
	VPSRLW   $2, lit, lit                       \
	VPADDW   Y1, lit, lit                       \
	VPMULHUW Y10, Y2, unlit                     \
	VPADDW   Y3, unlit, unlit                   \
	VPMINUW  Y2, unlit, unlit                   \
	VPSUBW   unlit, Y1, unlit

// func coverFast(row []Pixel, slots *[8]Pixel, depth int) int
TEXT ·coverFast(SB), NOSPLIT, $0-48
	BEGIN
	MOVQ    row_base+0(FP), DI
	MOVQ    row_len+8(FP), CX
	ANDQ    $-8, CX
	MOVQ    slots+24(FP), SI
	VMOVDQU (SI), Y12
	VPXOR   Y7, Y7, Y7
	MOVQ    depth+32(FP), R8
	FILL(VPBROADCASTW, R8, Y8)
	FILL(VPBROADCASTW, $255, Y9)
	FILL(VPBROADCASTW, $21846, Y10)
	FILL(VPBROADCASTW, $3, Y11)

next:
	CMPQ      AX, CX
	JGE       done
	VMOVDQU   (DI)(AX*4), Y0
	SWING(VPUNPCKLBW, Y4, Y5)
	SWING(VPUNPCKHBW, Y13, Y14)
	VPACKUSWB Y13, Y4, Y4
	VPACKUSWB Y14, Y5, Y5
	VPBLENDVB Y12, Y4, Y5, Y0
	VMOVDQU   Y0, (DI)(AX*4)
	ADDQ      $8, AX
	JMP       next
	END(ret+40(FP))

// Half of the bytes of Y2 and Y3, widened by an instruction, and weighed by Y0 and Y1.
#define MIX(widen, into) \
	widen   Y7, Y2, into   \
	widen   Y7, Y3, Y6     \
	VPMULLW Y0, into, into \
	VPMULLW Y1, Y6, Y6     \
	VPADDW  Y6, into, into \
	VPSRLW  $8, into, into

// func fadeFast(row, from, to []Pixel, share int32) int
TEXT ·fadeFast(SB), NOSPLIT, $0-88
	BEGIN
	MOVQ  row_base+0(FP), DI
	MOVQ  row_len+8(FP), CX
	ANDQ  $-8, CX
	MOVQ  from_base+24(FP), SI
	MOVQ  to_base+48(FP), BX
	MOVL  share+72(FP), R8
	MOVQ  $const_whole, R9
	SUBQ  R8, R9
	FILL(VPBROADCASTW, R9, Y0)
	FILL(VPBROADCASTW, R8, Y1)
	VPXOR Y7, Y7, Y7

next:
	CMPQ       AX, CX
	JGE        done
	VMOVDQU    (SI)(AX*4), Y2
	VMOVDQU    (BX)(AX*4), Y3
	MIX(VPUNPCKLBW, Y4)
	MIX(VPUNPCKHBW, Y5)
	VPACKUSWB  Y5, Y4, Y4
	PREFETCHT0 2048(DI)(AX*4) // the room is larger than the caches
	VMOVDQU    Y4, (DI)(AX*4)
	ADDQ       $8, AX
	JMP        next
	END(ret+80(FP))
