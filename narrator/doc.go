// Package narrator speaks phonemes in the manner of the Amiga's
// narrator.device, in a voice like the original's or in a clearer one: see
// [Timbre].
//
// A [Synthesizer] turns a string of phonemes and a [Voice] into signed 8-bit
// samples, and says where mouth shapes, words and syllables fall among them. A
// [Device] queues such strings and plays them through Paula. The sub-package
// translator makes phonemes from English.
//
// # Phonemes
//
// Codes run together, in either letter case, and white space divides words:
//
//	vowels        IY IH EH AE AA AH AO UH ER OH AX IX
//	diphthongs    EY AY OY AW OW UW
//	sonorants     R L W Y WH M N NX RX LX
//	fricatives    S SH F TH Z ZH V DH /H /C
//	stops         P T K B D G CH J
//	special       DX (flap) Q (glottal stop) QX (silent vowel)
//	contractions  UL UM UN (AXL AXM AXN) IL IM IN (IXL IXM IXN)
//	older codes   UX (UW) KX KH (K) GX GH (G) /B /M /R (/H)
//
// A digit from 1 to 9 after a vowel stresses its syllable, and the larger the
// digit, the higher the pitch accent; 0 is no stress.
// A phrase ends with "." (falling), "?"
// (rising), "," (rising slightly) or "-" (rising less), and round brackets
// group a noun phrase. The string ends early at "#" or NUL.
//
// The same phonemes and voice give the same samples on every processor.
package narrator
