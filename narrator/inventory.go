package narrator

// tableRate is the rate in words a minute at which the inventory's durations
// hold as they are.
const tableRate = 168

// inventory describes an American man. Its figures are based on those of Klatt
// (1980) and of Allen, Hunnicutt and Klatt (1987), and fitted to this
// synthesizer within phonetic bounds, as docs/narrator.md describes.
var inventory = [soundCount]phoneme{
	silence: {freq: formants{500, 1500, 2500}, band: formants{150, 150, 200}},

	iy: {
		code: "IY", manner: vowel, voiced: true, mouth: Mouth{13, 3}, inherent: 160, least: 65,
		freq: formants{330, 2300, 2850}, glide: formants{260, 2350, 3020}, leave: 0.06, reach: 0.89,
		band: formants{55, 145, 235}, voicing: 55, tilt: 0.32,
	},
	ih: {
		code: "IH", manner: vowel, voiced: true, mouth: Mouth{11, 5}, inherent: 100, least: 56,
		freq: formants{380, 1930, 2820}, glide: formants{450, 1900, 2610}, leave: 0.3, reach: 0.97,
		band: formants{50, 85, 130}, voicing: 56.5, tilt: 0.09,
	},
	eh: {
		code: "EH", manner: vowel, voiced: true, mouth: Mouth{11, 8}, inherent: 145, least: 68,
		freq: formants{530, 1740, 2680}, glide: formants{590, 1600, 2420}, leave: 0.12, reach: 0.86,
		band: formants{70, 145, 165}, voicing: 56, tilt: 0.18,
	},
	ae: {
		code: "AE", manner: vowel, voiced: true, mouth: Mouth{12, 11}, inherent: 195, least: 88,
		freq: formants{670, 1730, 2410}, glide: formants{740, 1570, 2470}, leave: 0.27, reach: 0.93,
		band: formants{145, 220, 245}, voicing: 56, tilt: 0.67,
	},
	aa: {
		code: "AA", manner: vowel, voiced: true, mouth: Mouth{9, 15}, inherent: 185, least: 69,
		freq: formants{730, 1260, 2750}, glide: formants{720, 1170, 2440}, leave: 0.24, reach: 0.76,
		band: formants{155, 150, 120}, voicing: 56, tilt: 0.67,
	},
	ah: {
		code: "AH", manner: vowel, voiced: true, mouth: Mouth{9, 9}, inherent: 100, least: 41,
		freq: formants{590, 1320, 2680}, glide: formants{600, 1340, 2750}, leave: 0.21, reach: 0.74,
		band: formants{100, 135, 150}, voicing: 57.5, tilt: 0.49,
	},
	ao: {
		code: "AO", manner: vowel, voiced: true, mouth: Mouth{6, 12}, inherent: 240, least: 69,
		freq: formants{590, 950, 2670}, glide: formants{670, 980, 2810}, leave: 0.3, reach: 0.94,
		band: formants{170, 160, 95}, voicing: 56, tilt: 0.67,
	},
	uh: {
		code: "UH", manner: vowel, voiced: true, mouth: Mouth{6, 6}, inherent: 100, least: 50,
		freq: formants{440, 1160, 2520}, glide: formants{430, 1160, 2420}, leave: 0.13, reach: 0.85,
		band: formants{60, 110, 140}, voicing: 58, tilt: 0.42,
	},
	er: {
		code: "ER", manner: vowel, voiced: true, mouth: Mouth{7, 6}, inherent: 215, least: 67,
		freq: formants{420, 1380, 1690}, glide: formants{440, 1390, 1660}, leave: 0.17, reach: 0.74,
		band: formants{135, 125, 140}, voicing: 58.5, tilt: 0.6,
	},
	oh: {
		code: "OH", manner: vowel, voiced: true, mouth: Mouth{5, 9}, inherent: 220, least: 100,
		freq: formants{460, 740, 2340}, glide: formants{480, 760, 2330}, leave: 0.42, reach: 0.88,
		band: formants{125, 105, 140}, voicing: 56.5, tilt: 0.54,
	},
	ax: {
		code: "AX", manner: vowel, voiced: true, mouth: Mouth{9, 6}, inherent: 75, least: 59,
		freq: formants{510, 1420, 2660}, glide: formants{460, 1430, 2640}, leave: 0.18, reach: 0.89,
		band: formants{70, 145, 90}, voicing: 56.5, tilt: 0.57,
	},
	ix: {
		code: "IX", manner: vowel, voiced: true, mouth: Mouth{10, 4}, inherent: 75, least: 56,
		freq: formants{410, 1670, 2650}, glide: formants{410, 1620, 2680}, leave: 0.17, reach: 0.97,
		band: formants{70, 105, 125}, voicing: 57, tilt: 0.55,
	},
	axr: {
		manner: vowel, voiced: true, mouth: Mouth{7, 5}, inherent: 155, least: 102,
		freq: formants{460, 1320, 1840}, glide: formants{400, 1380, 1700}, leave: 0.09, reach: 0.67,
		band: formants{80, 135, 150}, voicing: 56.5, tilt: 0.28,
	},
	ey: {
		code: "EY", manner: vowel, voiced: true, mouth: Mouth{12, 7}, inherent: 195, least: 70,
		freq: formants{520, 1830, 2460}, glide: formants{340, 2340, 2750}, leave: 0.22, reach: 0.96,
		band: formants{55, 155, 315}, voicing: 56, tilt: 0.49,
	},
	ay: {
		code: "AY", manner: vowel, voiced: true, mouth: Mouth{11, 13}, inherent: 180, least: 97,
		freq: formants{680, 1310, 2590}, glide: formants{460, 2030, 2680}, leave: 0.4, reach: 0.94,
		band: formants{105, 130, 145}, voicing: 56, tilt: 0.65,
	},
	oy: {
		code: "OY", manner: vowel, voiced: true, mouth: Mouth{6, 10}, inherent: 240, least: 122,
		freq: formants{460, 850, 2610}, glide: formants{360, 1970, 2470}, leave: 0.32, reach: 0.96,
		band: formants{130, 65, 95}, voicing: 57, tilt: 0.28,
	},
	aw: {
		code: "AW", manner: vowel, voiced: true, mouth: Mouth{9, 13}, inherent: 210, least: 103,
		freq: formants{730, 1580, 2500}, glide: formants{590, 980, 2540}, leave: 0.12, reach: 0.95,
		band: formants{105, 155, 105}, voicing: 56, tilt: 0.67,
	},
	ow: {
		code: "OW", manner: vowel, voiced: true, mouth: Mouth{5, 9}, inherent: 215, least: 61,
		freq: formants{530, 1210, 2500}, glide: formants{410, 810, 2280}, leave: 0.13, reach: 0.96,
		band: formants{80, 85, 90}, voicing: 56.5, tilt: 0.47,
	},
	uw: {
		code: "UW", manner: vowel, voiced: true, mouth: Mouth{3, 4}, inherent: 160, least: 66,
		freq: formants{320, 1450, 2260}, glide: formants{300, 1080, 2270}, leave: 0.3, reach: 0.9,
		band: formants{45, 100, 120}, voicing: 55, tilt: 0.04,
	},
	qx: {
		code: "QX", manner: vowel, voiced: true, mouth: Mouth{8, 5}, inherent: 110, least: 60,
		freq: formants{500, 1400, 2500}, glide: formants{500, 1400, 2500}, leave: 0.3, reach: 0.9,
		band: formants{80, 90, 140},
	},
	rr: {
		code: "R", manner: approximant, voiced: true, mouth: Mouth{5, 4}, inherent: 65, least: 31,
		freq: formants{310, 1100, 1560}, band: formants{80, 105, 105},
		yield: formants{0.62, 0.45, 0.3}, jaw: 72, tongue: 87, inner: 55,
		voicing: 55.5, tilt: 0.41,
	},
	rx: {
		code: "RX", manner: approximant, voiced: true, mouth: Mouth{6, 5}, inherent: 100, least: 59,
		freq: formants{490, 1390, 1620}, band: formants{105, 85, 120},
		yield: formants{0.54, 0.71, 0.38}, jaw: 65, tongue: 103, inner: 109,
		voicing: 56.5, tilt: 0.53,
	},
	ll: {
		code: "L", manner: approximant, voiced: true, mouth: Mouth{9, 5}, inherent: 90, least: 38,
		freq: formants{320, 1030, 3040}, band: formants{55, 170, 300},
		yield: formants{0.75, 0.2, 0.29}, jaw: 17, tongue: 93, inner: 34,
		voicing: 52, tilt: 0.36,
	},
	lx: {
		code: "LX", manner: approximant, voiced: true, mouth: Mouth{7, 6}, inherent: 90, least: 68,
		freq: formants{410, 900, 2990}, band: formants{60, 125, 180},
		yield: formants{0.6, 0.49, 0.22}, jaw: 55, tongue: 94, inner: 68,
		voicing: 54, tilt: 0.23,
	},
	ww: {
		code: "W", manner: approximant, voiced: true, mouth: Mouth{2, 2}, inherent: 90, least: 49,
		freq: formants{280, 620, 2080}, band: formants{80, 140, 170},
		yield: formants{0.52, 0.22, 0.27}, jaw: 48, tongue: 72, inner: 35,
		voicing: 53.5, tilt: 0.24,
	},
	wh: {
		code: "WH", manner: approximant, voiced: true, mouth: Mouth{2, 3}, inherent: 105, least: 70,
		freq: formants{300, 640, 2100}, band: formants{80, 140, 170},
		yield: formants{0.52, 0.22, 0.27}, jaw: 48, tongue: 72, inner: 35,
		voicing: 53.5, tilt: 0.24, breath: 68,
	},
	yy: {
		code: "Y", manner: approximant, voiced: true, mouth: Mouth{12, 2}, inherent: 85, least: 35,
		freq: formants{210, 2330, 3020}, band: formants{35, 125, 315},
		yield: formants{0.5, 0.3, 0.69}, jaw: 98, tongue: 124, inner: 55,
		voicing: 51, tilt: 0.24,
	},
	mm: {
		code: "M", manner: nasal, voiced: true, mouth: Mouth{8, 0}, inherent: 100, least: 57,
		freq: formants{360, 860, 2200}, band: formants{135, 150, 220},
		murmur: formants{340, 1270, 2120}, zero: 260,
		yield: formants{0.53, 0.52, 0.41}, jaw: 31, tongue: 50, inner: 16,
		voicing: 51.5, tilt: 0.32,
	},
	nn: {
		code: "N", manner: nasal, voiced: true, mouth: Mouth{10, 3}, inherent: 85, least: 55,
		freq: formants{330, 1840, 2840}, band: formants{125, 465, 275},
		murmur: formants{370, 1380, 2520}, zero: 300,
		yield: formants{0.51, 0.33, 0.4}, jaw: 34, tongue: 91, inner: 14,
		voicing: 52.5, tilt: 0.73,
	},
	nx: {
		code: "NX", manner: nasal, voiced: true, mouth: Mouth{9, 4}, inherent: 95, least: 47,
		freq: formants{290, 2390, 2540}, band: formants{160, 415, 165},
		murmur: formants{460, 1900, 2110}, zero: 160,
		yield: formants{0.6, 0.26, 0.28}, jaw: 39, tongue: 48, inner: 25,
		voicing: 55, tilt: 0.74,
	},
	hh: {
		code: "/H", manner: glottal, mouth: Mouth{9, 7}, inherent: 115, least: 50,
		band:   formants{495, 100, 410},
		breath: 61,
	},
	qq: {
		code: "Q", manner: glottal, voiced: true, mouth: Mouth{9, 5}, inherent: 35, least: 29,
		band:    formants{135, 100, 145},
		voicing: 40.5, tilt: 0.19,
	},
	ff: {
		code: "F", manner: fricative, mouth: Mouth{9, 1}, inherent: 130, least: 66,
		freq: formants{280, 1110, 2100}, band: formants{335, 115, 175},
		yield: formants{0.69, 0.64, 0.5}, jaw: 22, tongue: 69, inner: 37,
		breath: 32, frication: spectrum{41, 26, 29, 25, 24, 47}, lag: 12,
	},
	vv: {
		code: "V", manner: fricative, voiced: true, mouth: Mouth{9, 1}, inherent: 80, least: 40,
		freq: formants{230, 1170, 2140}, band: formants{135, 140, 225},
		yield: formants{0.36, 0.47, 0.49}, jaw: 39, tongue: 77, inner: 19,
		voicing: 46.5, tilt: 0.71, frication: spectrum{15, 16, 16, 14, 19, 42},
	},
	th: {
		code: "TH", manner: fricative, mouth: Mouth{10, 3}, inherent: 125, least: 95,
		freq: formants{300, 1520, 2590}, band: formants{190, 115, 270},
		yield: formants{0.6, 0.55, 0.5}, jaw: 33, tongue: 59, inner: 27,
		breath: 33, frication: spectrum{21, 18, 17, 36, 41, 26}, lag: 5,
	},
	dh: {
		code: "DH", manner: fricative, voiced: true, mouth: Mouth{10, 3}, inherent: 70, least: 44,
		freq: formants{270, 1410, 2560}, band: formants{110, 85, 215},
		yield: formants{0.65, 0.52, 0.36}, jaw: 46, tongue: 81, inner: 34,
		voicing: 53.5, tilt: 0.56, frication: spectrum{25, 23, 20, 39, 42, 42},
	},
	ss: {
		code: "S", manner: fricative, mouth: Mouth{12, 2}, inherent: 135, least: 71,
		freq: formants{270, 1510, 2390}, band: formants{330, 170, 260},
		yield: formants{0.49, 0.57, 0.41}, jaw: 27, tongue: 53, inner: 49,
		breath: 31, frication: spectrum{21, 23, 31, 60, 49, 25}, lag: 10,
	},
	zz: {
		code: "Z", manner: fricative, voiced: true, mouth: Mouth{12, 2}, inherent: 120, least: 48,
		freq: formants{290, 1560, 2630}, band: formants{105, 115, 280},
		yield: formants{0.52, 0.43, 0.42}, jaw: 41, tongue: 76, inner: 41,
		voicing: 48, tilt: 0.72, frication: spectrum{7, 18, 35, 56, 57, 25},
	},
	sh: {
		code: "SH", manner: fricative, mouth: Mouth{6, 4}, inherent: 140, least: 104,
		freq: formants{270, 1930, 2580}, band: formants{185, 150, 200},
		yield: formants{0.43, 0.58, 0.28}, jaw: 41, tongue: 99, inner: 47,
		breath: 23, frication: spectrum{39, 61, 58, 53, 50, 16}, lag: 10,
	},
	zh: {
		code: "ZH", manner: fricative, voiced: true, mouth: Mouth{6, 4}, inherent: 100, least: 47,
		freq: formants{260, 1860, 2730}, band: formants{85, 165, 190},
		yield: formants{0.39, 0.27, 0.32}, jaw: 43, tongue: 76, inner: 27,
		voicing: 47.5, tilt: 0.86, frication: spectrum{31, 59, 49, 46, 45, 22},
	},
	kh: {
		code: "/C", manner: fricative, mouth: Mouth{9, 5}, inherent: 110, least: 70,
		freq: formants{320, 1550, 2350}, band: formants{220, 140, 220},
		yield: formants{0.5, 0.7, 0.5}, jaw: 35, tongue: 65, inner: 30,
		breath: 48, frication: spectrum{57, 44, 44, 38, 24, 24}, lag: 10,
	},
	ch: {
		code: "CH", manner: affricate, mouth: Mouth{6, 3}, inherent: 145, least: 88,
		freq: formants{260, 1860, 3020}, band: formants{325, 165, 350},
		yield: formants{0.52, 0.27, 0.43}, jaw: 21, tongue: 70, inner: 58,
		breath: 31, frication: spectrum{36, 62, 49, 49, 49, 17}, burst: 69, lag: 17,
	},
	jj: {
		code: "J", manner: affricate, voiced: true, mouth: Mouth{6, 3}, inherent: 110, least: 52,
		freq: formants{190, 1990, 2840}, band: formants{55, 150, 260},
		yield: formants{0.46, 0.23, 0.27}, jaw: 26, tongue: 47, inner: 21,
		voicing: 46, tilt: 0.91, frication: spectrum{33, 61, 46, 41, 55, 24}, burst: 47,
	},
	pp: {
		code: "P", manner: stop, mouth: Mouth{8, 0}, inherent: 115, least: 47,
		freq: formants{280, 910, 2100}, band: formants{265, 230, 255},
		yield: formants{0.49, 0.63, 0.5}, jaw: 12, tongue: 39,
		breath: 58, frication: spectrum{49, 49, 34, 21, 21, 42}, burst: 9, lag: 47,
	},
	bb: {
		code: "B", manner: stop, voiced: true, mouth: Mouth{8, 0}, inherent: 100, least: 43,
		freq: formants{180, 850, 2000}, band: formants{80, 175, 255},
		yield: formants{0.16, 0.61, 0.76}, jaw: 17, tongue: 51,
		voicing: 43, tilt: 0.96, frication: spectrum{56, 40, 32, 28, 24, 47}, burst: 4,
	},
	tt: {
		code: "T", manner: stop, mouth: Mouth{11, 3}, inherent: 105, least: 47,
		freq: formants{350, 1890, 2990}, band: formants{180, 140, 155},
		yield: formants{0.44, 0.36, 0.27}, jaw: 35, tongue: 75,
		breath: 58, frication: spectrum{29, 37, 56, 56, 46, 31}, burst: 20, lag: 44,
	},
	dd: {
		code: "D", manner: stop, voiced: true, mouth: Mouth{11, 3}, inherent: 65, least: 43,
		freq: formants{220, 1970, 2720}, band: formants{80, 110, 185},
		yield: formants{0.21, 0.39, 0.29}, jaw: 23, tongue: 101,
		voicing: 47.5, tilt: 0.94, frication: spectrum{35, 36, 61, 51, 36, 38}, burst: 10,
	},
	tr: {
		manner: stop, mouth: Mouth{6, 3}, inherent: 130, least: 71,
		freq: formants{260, 1920, 2490}, band: formants{420, 185, 305},
		yield: formants{0.38, 0.49, 0.72}, jaw: 37, tongue: 100,
		breath: 61, frication: spectrum{39, 58, 46, 47, 53, 13}, burst: 66, lag: 32,
	},
	dr: {
		manner: stop, voiced: true, mouth: Mouth{6, 3}, inherent: 115, least: 57,
		freq: formants{220, 1830, 2610}, band: formants{70, 145, 165},
		yield: formants{0.3, 0.33, 0.52}, jaw: 39, tongue: 77,
		voicing: 44.5, tilt: 0.94, frication: spectrum{37, 62, 48, 42, 39, 23}, burst: 23,
	},
	kk: {
		code: "K", manner: stop, mouth: Mouth{11, 4}, inherent: 120, least: 83,
		freq: formants{230, 2420, 2610}, band: formants{225, 110, 250},
		yield: formants{0.1, 0.43, 0.35}, jaw: 37, tongue: 45,
		breath: 48, frication: spectrum{51, 60, 40, 54, 28, 35}, burst: 23, lag: 42,
	},
	gg: {
		code: "G", manner: stop, voiced: true, mouth: Mouth{11, 4}, inherent: 90, least: 61,
		freq: formants{180, 2430, 2610}, band: formants{55, 200, 205},
		yield: formants{0.15, 0.21, 0.43}, jaw: 59, tongue: 73,
		voicing: 39.5, tilt: 0.94, frication: spectrum{63, 48, 48, 41, 28, 20}, burst: 17,
	},
	kw: {
		manner: stop, mouth: Mouth{8, 4}, inherent: 90, least: 63,
		freq: formants{260, 1940, 2260}, band: formants{285, 140, 235},
		yield: formants{0.11, 0.67, 0.64}, jaw: 21, tongue: 92,
		breath: 53, frication: spectrum{62, 25, 46, 40, 34, 8}, burst: 27, lag: 53,
	},
	gw: {
		manner: stop, voiced: true, mouth: Mouth{8, 4}, inherent: 100, least: 44,
		freq: formants{180, 1930, 2090}, band: formants{90, 140, 195},
		yield: formants{0.16, 0.62, 0.3}, jaw: 41, tongue: 86,
		voicing: 45.5, tilt: 0.89, frication: spectrum{62, 35, 44, 32, 30, 25}, burst: 25,
	},
	dx: {
		code: "DX", manner: stop, voiced: true, mouth: Mouth{10, 4}, inherent: 30, least: 24,
		freq: formants{300, 1830, 2880}, band: formants{175, 145, 140},
		yield: formants{0.35, 0.33, 0.58}, jaw: 22, tongue: 71,
		voicing: 43, tilt: 0.87, frication: spectrum{20, 31, 47, 42, 27, 18}, burst: 3,
	},
}
