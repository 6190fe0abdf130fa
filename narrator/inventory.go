package narrator

// tableRate is the rate in words a minute at which the inventory's durations
// hold as they are.
const tableRate = 155

// The inventory starts from the figures of Klatt (1980), of Allen, Hunnicutt
// and Klatt (1987) and of Hillenbrand and others (1995) for an American man.
var inventory = [soundCount]phoneme{
	silence: {freq: formants{500, 1500, 2500}, band: formants{150, 150, 200}},

	iy: {
		code: "IY", manner: vowel, voiced: true, mouth: Mouth{13, 3}, inherent: 190, least: 55,
		freq: formants{290, 2320, 3020}, glide: formants{300, 2530, 2730}, leave: 0.12, reach: 0.77,
		band: formants{50, 150, 345}, voicing: 59, tilt: 0.15,
	},
	ih: {
		code: "IH", manner: vowel, voiced: true, mouth: Mouth{11, 5}, inherent: 120, least: 47,
		freq: formants{380, 1920, 2730}, glide: formants{480, 1910, 2620}, leave: 0.36, reach: 0.87,
		band: formants{55, 125, 100}, voicing: 57, tilt: 0.08,
	},
	eh: {
		code: "EH", manner: vowel, voiced: true, mouth: Mouth{11, 8}, inherent: 145, least: 45,
		freq: formants{560, 1750, 2640}, glide: formants{620, 1700, 2550}, leave: 0.07, reach: 0.92,
		band: formants{50, 155, 310}, voicing: 58.5, tilt: 0.19,
	},
	ae: {
		code: "AE", manner: vowel, voiced: true, mouth: Mouth{12, 11}, inherent: 210, least: 123,
		freq: formants{710, 1820, 2610}, glide: formants{750, 1610, 2510}, leave: 0.09, reach: 0.94,
		band: formants{120, 125, 155}, voicing: 56, tilt: 0.67,
	},
	aa: {
		code: "AA", manner: vowel, voiced: true, mouth: Mouth{9, 15}, inherent: 165, least: 92,
		freq: formants{770, 1220, 2600}, glide: formants{810, 1170, 2710}, leave: 0.2, reach: 0.87,
		band: formants{210, 115, 250}, voicing: 57, tilt: 0.6,
	},
	ah: {
		code: "AH", manner: vowel, voiced: true, mouth: Mouth{9, 9}, inherent: 100, least: 54,
		freq: formants{630, 1270, 2770}, glide: formants{630, 1290, 2730}, leave: 0.35, reach: 0.92,
		band: formants{85, 95, 175}, voicing: 56, tilt: 0.07,
	},
	ao: {
		code: "AO", manner: vowel, voiced: true, mouth: Mouth{6, 12}, inherent: 250, least: 80,
		freq: formants{610, 930, 2610}, glide: formants{640, 1010, 2800}, leave: 0.45, reach: 0.86,
		band: formants{100, 150, 130}, voicing: 56.5, tilt: 0.26,
	},
	uh: {
		code: "UH", manner: vowel, voiced: true, mouth: Mouth{6, 6}, inherent: 100, least: 56,
		freq: formants{400, 1100, 2350}, glide: formants{450, 1250, 2390}, leave: 0.24, reach: 0.99,
		band: formants{110, 160, 155}, voicing: 58.5, tilt: 0.33,
	},
	er: {
		code: "ER", manner: vowel, voiced: true, mouth: Mouth{7, 6}, inherent: 230, least: 72,
		freq: formants{480, 1340, 1670}, glide: formants{440, 1360, 1660}, leave: 0.07, reach: 0.66,
		band: formants{105, 110, 135}, voicing: 59, tilt: 0.37,
	},
	oh: {
		code: "OH", manner: vowel, voiced: true, mouth: Mouth{5, 9}, inherent: 175, least: 106,
		freq: formants{460, 730, 2290}, glide: formants{550, 770, 2370}, leave: 0.49, reach: 0.94,
		band: formants{75, 85, 120}, voicing: 57.5, tilt: 0.24,
	},
	ax: {
		code: "AX", manner: vowel, voiced: true, mouth: Mouth{9, 6}, inherent: 80, least: 51,
		freq: formants{510, 1430, 2710}, glide: formants{460, 1400, 2690}, leave: 0.22, reach: 0.8,
		band: formants{80, 125, 110}, voicing: 58, tilt: 0.32,
	},
	ix: {
		code: "IX", manner: vowel, voiced: true, mouth: Mouth{10, 4}, inherent: 105, least: 59,
		freq: formants{440, 1830, 2470}, glide: formants{400, 1850, 2630}, leave: 0.45, reach: 0.83,
		band: formants{50, 65, 120}, voicing: 56.5, tilt: 0.31,
	},
	axr: {
		manner: vowel, voiced: true, mouth: Mouth{7, 5}, inherent: 175, least: 116,
		freq: formants{480, 1430, 1760}, glide: formants{420, 1400, 1660}, leave: 0.17, reach: 0.65,
		band: formants{55, 80, 115}, voicing: 59.5, tilt: 0.26,
	},
	ey: {
		code: "EY", manner: vowel, voiced: true, mouth: Mouth{12, 7}, inherent: 230, least: 90,
		freq: formants{530, 1910, 2500}, glide: formants{340, 2250, 2630}, leave: 0.25, reach: 0.91,
		band: formants{70, 110, 145}, voicing: 56.5, tilt: 0.08,
	},
	ay: {
		code: "AY", manner: vowel, voiced: true, mouth: Mouth{11, 13}, inherent: 200, least: 105,
		freq: formants{730, 1270, 2620}, glide: formants{450, 2090, 2430}, leave: 0.31, reach: 0.99,
		band: formants{90, 125, 210}, voicing: 56.5, tilt: 0.49,
	},
	oy: {
		code: "OY", manner: vowel, voiced: true, mouth: Mouth{6, 10}, inherent: 275, least: 144,
		freq: formants{490, 860, 2510}, glide: formants{380, 1940, 2580}, leave: 0.36, reach: 0.86,
		band: formants{80, 70, 115}, voicing: 57.5, tilt: 0.18,
	},
	aw: {
		code: "AW", manner: vowel, voiced: true, mouth: Mouth{9, 13}, inherent: 255, least: 142,
		freq: formants{750, 1570, 2460}, glide: formants{580, 1000, 2530}, leave: 0.1, reach: 0.93,
		band: formants{70, 110, 170}, voicing: 57.5, tilt: 0.62,
	},
	ow: {
		code: "OW", manner: vowel, voiced: true, mouth: Mouth{5, 9}, inherent: 215, least: 89,
		freq: formants{570, 1200, 2290}, glide: formants{380, 860, 2480}, leave: 0.15, reach: 0.87,
		band: formants{100, 105, 90}, voicing: 57, tilt: 0.33,
	},
	uw: {
		code: "UW", manner: vowel, voiced: true, mouth: Mouth{3, 4}, inherent: 180, least: 76,
		freq: formants{310, 1450, 2210}, glide: formants{300, 1050, 2300}, leave: 0.21, reach: 0.81,
		band: formants{40, 95, 125}, voicing: 55.5, tilt: 0.38,
	},
	qx: {
		code: "QX", manner: vowel, voiced: true, mouth: Mouth{8, 5}, inherent: 110, least: 60,
		freq: formants{500, 1400, 2500}, glide: formants{500, 1400, 2500}, leave: 0.3, reach: 0.9,
		band: formants{80, 90, 140},
	},
	rr: {
		code: "R", manner: approximant, voiced: true, mouth: Mouth{5, 4}, inherent: 65, least: 31,
		freq: formants{320, 1120, 1480}, band: formants{105, 85, 125},
		yield: formants{0.54, 0.53, 0.4}, jaw: 44, tongue: 96, inner: 70,
		voicing: 57.5, tilt: 0.16,
	},
	rx: {
		code: "RX", manner: approximant, voiced: true, mouth: Mouth{6, 5}, inherent: 85, least: 79,
		freq: formants{480, 1350, 1550}, band: formants{140, 75, 120},
		yield: formants{0.64, 0.72, 0.39}, jaw: 73, tongue: 140, inner: 98,
		voicing: 59.5, tilt: 0.4,
	},
	ll: {
		code: "L", manner: approximant, voiced: true, mouth: Mouth{9, 5}, inherent: 75, least: 30,
		freq: formants{360, 1090, 3160}, band: formants{60, 220, 315},
		yield: formants{0.74, 0.18, 0.21}, jaw: 16, tongue: 86, inner: 20,
		voicing: 51.5, tilt: 0.28,
	},
	lx: {
		code: "LX", manner: approximant, voiced: true, mouth: Mouth{7, 6}, inherent: 80, least: 60,
		freq: formants{370, 840, 3090}, band: formants{55, 145, 170},
		yield: formants{0.7, 0.6, 0.25}, jaw: 45, tongue: 106, inner: 86,
		voicing: 54, tilt: 0.33,
	},
	ww: {
		code: "W", manner: approximant, voiced: true, mouth: Mouth{2, 2}, inherent: 105, least: 52,
		freq: formants{270, 600, 2310}, band: formants{55, 75, 145},
		yield: formants{0.73, 0.34, 0.42}, jaw: 73, tongue: 71, inner: 35,
		voicing: 53.5, tilt: 0.52,
	},
	wh: {
		code: "WH", manner: approximant, voiced: true, mouth: Mouth{2, 3}, inherent: 105, least: 70,
		freq: formants{320, 660, 2250}, band: formants{80, 90, 130},
		yield: formants{0.45, 0.3, 0.4}, jaw: 45, tongue: 70, inner: 35,
		voicing: 55, tilt: 0.3, breath: 50,
	},
	yy: {
		code: "Y", manner: approximant, voiced: true, mouth: Mouth{12, 2}, inherent: 70, least: 38,
		freq: formants{240, 2430, 2730}, band: formants{35, 150, 255},
		yield: formants{0.38, 0.4, 0.61}, jaw: 39, tongue: 108, inner: 45,
		voicing: 54.5, tilt: 0.27,
	},
	mm: {
		code: "M", manner: nasal, voiced: true, mouth: Mouth{8, 0}, inherent: 90, least: 70,
		freq: formants{410, 970, 2040}, band: formants{55, 185, 260},
		murmur: formants{360, 1300, 2070}, zero: 270,
		yield: formants{0.71, 0.42, 0.5}, jaw: 39, tongue: 52, inner: 9,
		voicing: 57, tilt: 0.49,
	},
	nn: {
		code: "N", manner: nasal, voiced: true, mouth: Mouth{10, 3}, inherent: 75, least: 45,
		freq: formants{390, 1940, 2980}, band: formants{70, 605, 200},
		murmur: formants{370, 1170, 2480}, zero: 295,
		yield: formants{0.35, 0.32, 0.1}, jaw: 25, tongue: 92, inner: 18,
		voicing: 59, tilt: 0.61,
	},
	nx: {
		code: "NX", manner: nasal, voiced: true, mouth: Mouth{9, 4}, inherent: 95, least: 75,
		freq: formants{320, 2630, 2540}, band: formants{70, 605, 160},
		murmur: formants{500, 1880, 2130}, zero: 205,
		yield: formants{0.65, 0.5, 0.4}, jaw: 31, tongue: 58, inner: 24,
		voicing: 57, tilt: 0.65,
	},
	hh: {
		code: "/H", manner: glottal, mouth: Mouth{9, 7}, inherent: 110, least: 46,
		band:   formants{275, 110, 155},
		breath: 57,
	},
	qq: {
		code: "Q", manner: glottal, voiced: true, mouth: Mouth{9, 5}, inherent: 50, least: 26,
		band:    formants{140, 175, 130},
		voicing: 40, tilt: 0.46,
	},
	ff: {
		code: "F", manner: fricative, mouth: Mouth{9, 1}, inherent: 155, least: 70,
		freq: formants{320, 1150, 2000}, band: formants{230, 165, 140},
		yield: formants{0.61, 0.73, 0.5}, jaw: 27, tongue: 39, inner: 20,
		breath: 32, frication: spectrum{22, 20, 35, 14, 33, 44}, lag: 10,
	},
	vv: {
		code: "V", manner: fricative, voiced: true, mouth: Mouth{9, 1}, inherent: 80, least: 40,
		freq: formants{230, 1200, 2110}, band: formants{95, 115, 215},
		yield: formants{0.43, 0.4, 0.56}, jaw: 42, tongue: 48, inner: 23,
		voicing: 46, tilt: 0.72, frication: spectrum{9, 26, 13, 21, 23, 41},
	},
	th: {
		code: "TH", manner: fricative, mouth: Mouth{10, 3}, inherent: 135, least: 73,
		freq: formants{340, 1670, 2660}, band: formants{235, 140, 290},
		yield: formants{0.47, 0.51, 0.65}, jaw: 21, tongue: 93, inner: 38,
		breath: 33, frication: spectrum{15, 12, 27, 35, 39, 31}, lag: 9,
	},
	dh: {
		code: "DH", manner: fricative, voiced: true, mouth: Mouth{10, 3}, inherent: 75, least: 36,
		freq: formants{280, 1400, 2510}, band: formants{85, 75, 245},
		yield: formants{0.65, 0.46, 0.23}, jaw: 39, tongue: 53, inner: 30,
		voicing: 57, tilt: 0.47, frication: spectrum{23, 23, 21, 32, 41, 38},
	},
	ss: {
		code: "S", manner: fricative, mouth: Mouth{12, 2}, inherent: 155, least: 68,
		freq: formants{330, 1620, 2490}, band: formants{250, 130, 135},
		yield: formants{0.43, 0.52, 0.32}, jaw: 20, tongue: 95, inner: 26,
		breath: 35, frication: spectrum{15, 31, 35, 61, 55, 30}, lag: 9,
	},
	zz: {
		code: "Z", manner: fricative, voiced: true, mouth: Mouth{12, 2}, inherent: 100, least: 46,
		freq: formants{280, 1560, 2570}, band: formants{80, 140, 310},
		yield: formants{0.55, 0.39, 0.49}, jaw: 62, tongue: 79, inner: 53,
		voicing: 47.5, tilt: 0.82, frication: spectrum{14, 15, 32, 54, 59, 19},
	},
	sh: {
		code: "SH", manner: fricative, mouth: Mouth{6, 4}, inherent: 160, least: 83,
		freq: formants{340, 1920, 2850}, band: formants{290, 125, 205},
		yield: formants{0.45, 0.32, 0.31}, jaw: 24, tongue: 60, inner: 42,
		breath: 29, frication: spectrum{35, 65, 60, 54, 39, 25}, lag: 15,
	},
	zh: {
		code: "ZH", manner: fricative, voiced: true, mouth: Mouth{6, 4}, inherent: 90, least: 51,
		freq: formants{260, 1860, 2680}, band: formants{80, 130, 190},
		yield: formants{0.4, 0.29, 0.27}, jaw: 41, tongue: 75, inner: 31,
		voicing: 48.5, tilt: 0.83, frication: spectrum{33, 53, 53, 48, 44, 21},
	},
	kh: {
		code: "/C", manner: fricative, mouth: Mouth{9, 5}, inherent: 110, least: 70,
		freq: formants{320, 1550, 2350}, band: formants{220, 140, 220},
		yield: formants{0.5, 0.7, 0.5}, jaw: 35, tongue: 65, inner: 30,
		breath: 42, frication: spectrum{50, 40, 38, 32, 20, 20}, lag: 10,
	},
	ch: {
		code: "CH", manner: affricate, mouth: Mouth{6, 3}, inherent: 175, least: 90,
		freq: formants{270, 1950, 2900}, band: formants{200, 200, 250},
		yield: formants{0.56, 0.6, 0.31}, jaw: 29, tongue: 93, inner: 16,
		breath: 40, frication: spectrum{45, 66, 55, 54, 53, 15}, burst: 135, lag: 11,
	},
	jj: {
		code: "J", manner: affricate, voiced: true, mouth: Mouth{6, 3}, inherent: 125, least: 77,
		freq: formants{220, 2080, 2780}, band: formants{80, 95, 175},
		yield: formants{0.26, 0.31, 0.39}, jaw: 46, tongue: 80, inner: 30,
		voicing: 45.5, tilt: 0.88, frication: spectrum{34, 58, 56, 52, 47, 28}, burst: 59,
	},
	pp: {
		code: "P", manner: stop, mouth: Mouth{8, 0}, inherent: 115, least: 70,
		freq: formants{320, 1010, 2110}, band: formants{250, 130, 145},
		yield: formants{0.64, 0.5, 0.51}, jaw: 39, tongue: 41,
		breath: 56, frication: spectrum{46, 37, 25, 23, 22, 46}, burst: 8, lag: 49,
	},
	bb: {
		code: "B", manner: stop, voiced: true, mouth: Mouth{8, 0}, inherent: 90, least: 53,
		freq: formants{170, 750, 2200}, band: formants{80, 155, 195},
		yield: formants{0.16, 0.55, 0.6}, jaw: 15, tongue: 33,
		voicing: 51.5, tilt: 0.96, frication: spectrum{55, 38, 28, 33, 26, 51}, burst: 4,
	},
	tt: {
		code: "T", manner: stop, mouth: Mouth{11, 3}, inherent: 95, least: 66,
		freq: formants{390, 1910, 2890}, band: formants{190, 190, 195},
		yield: formants{0.37, 0.44, 0.52}, jaw: 24, tongue: 69,
		breath: 63, frication: spectrum{30, 36, 63, 62, 51, 25}, burst: 12, lag: 27,
	},
	dd: {
		code: "D", manner: stop, voiced: true, mouth: Mouth{11, 3}, inherent: 60, least: 44,
		freq: formants{200, 1960, 2890}, band: formants{90, 120, 195},
		yield: formants{0.22, 0.3, 0.37}, jaw: 25, tongue: 73,
		voicing: 48.5, tilt: 0.93, frication: spectrum{33, 43, 64, 48, 41, 40}, burst: 7,
	},
	tr: {
		manner: stop, mouth: Mouth{6, 3}, inherent: 120, least: 71,
		freq: formants{350, 1820, 2330}, band: formants{265, 115, 155},
		yield: formants{0.45, 0.36, 0.64}, jaw: 41, tongue: 104,
		breath: 60, frication: spectrum{48, 64, 60, 54, 54, 26}, burst: 50, lag: 31,
	},
	dr: {
		manner: stop, voiced: true, mouth: Mouth{6, 3}, inherent: 105, least: 52,
		freq: formants{230, 1750, 2490}, band: formants{105, 110, 150},
		yield: formants{0.4, 0.34, 0.49}, jaw: 43, tongue: 63,
		voicing: 45.5, tilt: 0.92, frication: spectrum{42, 56, 50, 43, 38, 17}, burst: 24,
	},
	kk: {
		code: "K", manner: stop, mouth: Mouth{11, 4}, inherent: 105, least: 67,
		freq: formants{230, 2500, 2490}, band: formants{165, 110, 445},
		yield: formants{0.26, 0.59, 0.2}, jaw: 21, tongue: 53,
		breath: 55, frication: spectrum{42, 64, 38, 52, 18, 26}, burst: 23, lag: 29,
	},
	gg: {
		code: "G", manner: stop, voiced: true, mouth: Mouth{11, 4}, inherent: 100, least: 42,
		freq: formants{240, 2550, 2520}, band: formants{80, 150, 215},
		yield: formants{0.11, 0.43, 0.5}, jaw: 36, tongue: 78,
		voicing: 43.5, tilt: 0.96, frication: spectrum{57, 45, 38, 38, 29, 18}, burst: 17,
	},
	kw: {
		manner: stop, mouth: Mouth{8, 4}, inherent: 120, least: 77,
		freq: formants{320, 2020, 2360}, band: formants{405, 205, 305},
		yield: formants{0.1, 0.65, 0.52}, jaw: 26, tongue: 83,
		breath: 57, frication: spectrum{58, 32, 49, 41, 35, 16}, burst: 32, lag: 41,
	},
	gw: {
		manner: stop, voiced: true, mouth: Mouth{8, 4}, inherent: 85, least: 60,
		freq: formants{170, 1900, 2160}, band: formants{90, 125, 270},
		yield: formants{0.21, 0.55, 0.21}, jaw: 39, tongue: 118,
		voicing: 50.5, tilt: 0.94, frication: spectrum{58, 39, 38, 33, 27, 29}, burst: 19,
	},
	dx: {
		code: "DX", manner: stop, voiced: true, mouth: Mouth{10, 4}, inherent: 40, least: 33,
		freq: formants{260, 1860, 2790}, band: formants{100, 115, 165},
		yield: formants{0.21, 0.28, 0.62}, jaw: 15, tongue: 50,
		voicing: 49.5, tilt: 0.59, frication: spectrum{28, 28, 35, 40, 31, 8}, burst: 8,
	},
}
