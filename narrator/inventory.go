package narrator

// tableRate is the rate in words a minute at which the inventory's durations
// hold as they are.
const tableRate = 155

// The inventory starts from the figures of Klatt (1980), of Allen, Hunnicutt
// and Klatt (1987) and of Hillenbrand and others (1995) for an American man.
var inventory = [soundCount]phoneme{
	silence: {freq: formants{500, 1500, 2500}, band: formants{150, 150, 200}},

	iy: {
		code: "IY", manner: vowel, voiced: true, mouth: Mouth{13, 3}, inherent: 160, least: 60,
		freq: formants{300, 2150, 2900}, glide: formants{280, 2250, 2950}, leave: 0.1, reach: 0.8,
		band: formants{55, 120, 250}, voicing: 59, tilt: 0.1,
	},
	ih: {
		code: "IH", manner: vowel, voiced: true, mouth: Mouth{11, 5}, inherent: 130, least: 50,
		freq: formants{420, 1900, 2600}, glide: formants{450, 1750, 2580}, leave: 0.3, reach: 0.9,
		band: formants{60, 100, 160}, voicing: 60, tilt: 0.1,
	},
	eh: {
		code: "EH", manner: vowel, voiced: true, mouth: Mouth{11, 8}, inherent: 145, least: 65,
		freq: formants{560, 1750, 2550}, glide: formants{600, 1620, 2530}, leave: 0.3, reach: 0.9,
		band: formants{75, 100, 180}, voicing: 60, tilt: 0.1,
	},
	ae: {
		code: "AE", manner: vowel, voiced: true, mouth: Mouth{12, 11}, inherent: 220, least: 90,
		freq: formants{660, 1740, 2480}, glide: formants{720, 1560, 2470}, leave: 0.2, reach: 0.9,
		band: formants{95, 130, 240}, voicing: 60, tilt: 0.1,
	},
	aa: {
		code: "AA", manner: vowel, voiced: true, mouth: Mouth{9, 15}, inherent: 220, least: 95,
		freq: formants{730, 1200, 2550}, glide: formants{720, 1230, 2550}, leave: 0.3, reach: 0.9,
		band: formants{120, 90, 170}, voicing: 60, tilt: 0.1,
	},
	ah: {
		code: "AH", manner: vowel, voiced: true, mouth: Mouth{9, 9}, inherent: 135, least: 60,
		freq: formants{630, 1250, 2550}, glide: formants{610, 1290, 2550}, leave: 0.3, reach: 0.9,
		band: formants{85, 80, 150}, voicing: 60, tilt: 0.1,
	},
	ao: {
		code: "AO", manner: vowel, voiced: true, mouth: Mouth{6, 12}, inherent: 220, least: 95,
		freq: formants{610, 930, 2570}, glide: formants{630, 1010, 2600}, leave: 0.3, reach: 0.9,
		band: formants{95, 90, 130}, voicing: 60, tilt: 0.1,
	},
	uh: {
		code: "UH", manner: vowel, voiced: true, mouth: Mouth{6, 6}, inherent: 135, least: 55,
		freq: formants{450, 1100, 2380}, glide: formants{490, 1220, 2390}, leave: 0.3, reach: 0.9,
		band: formants{75, 90, 120}, voicing: 60, tilt: 0.1,
	},
	er: {
		code: "ER", manner: vowel, voiced: true, mouth: Mouth{7, 6}, inherent: 185, least: 80,
		freq: formants{470, 1320, 1680}, glide: formants{440, 1330, 1600}, leave: 0.1, reach: 0.6,
		band: formants{80, 80, 120}, voicing: 60, tilt: 0.1,
	},
	oh: {
		code: "OH", manner: vowel, voiced: true, mouth: Mouth{5, 9}, inherent: 170, least: 80,
		freq: formants{490, 820, 2450}, glide: formants{490, 850, 2380}, leave: 0.3, reach: 0.9,
		band: formants{75, 80, 130}, voicing: 60, tilt: 0.1,
	},
	ax: {
		code: "AX", manner: vowel, voiced: true, mouth: Mouth{9, 6}, inherent: 105, least: 60,
		freq: formants{510, 1400, 2500}, glide: formants{490, 1420, 2500}, leave: 0.3, reach: 0.9,
		band: formants{80, 90, 140}, voicing: 60, tilt: 0.1,
	},
	ix: {
		code: "IX", manner: vowel, voiced: true, mouth: Mouth{10, 4}, inherent: 100, least: 60,
		freq: formants{420, 1720, 2550}, glide: formants{410, 1720, 2550}, leave: 0.3, reach: 0.9,
		band: formants{65, 100, 150}, voicing: 60, tilt: 0.1,
	},
	axr: {
		manner: vowel, voiced: true, mouth: Mouth{7, 5}, inherent: 175, least: 100,
		freq: formants{460, 1370, 1780}, glide: formants{440, 1350, 1680}, leave: 0.1, reach: 0.6,
		band: formants{80, 90, 130}, voicing: 60, tilt: 0.1,
	},
	ey: {
		code: "EY", manner: vowel, voiced: true, mouth: Mouth{12, 7}, inherent: 195, least: 100,
		freq: formants{500, 1830, 2550}, glide: formants{340, 2180, 2720}, leave: 0.15, reach: 0.85,
		band: formants{70, 100, 190}, voicing: 60, tilt: 0.1,
	},
	ay: {
		code: "AY", manner: vowel, voiced: true, mouth: Mouth{11, 13}, inherent: 245, least: 135,
		freq: formants{720, 1230, 2520}, glide: formants{430, 1900, 2550}, leave: 0.3, reach: 0.95,
		band: formants{100, 90, 190}, voicing: 60, tilt: 0.1,
	},
	oy: {
		code: "OY", manner: vowel, voiced: true, mouth: Mouth{6, 10}, inherent: 270, least: 150,
		freq: formants{520, 850, 2450}, glide: formants{390, 1880, 2480}, leave: 0.3, reach: 0.9,
		band: formants{80, 75, 140}, voicing: 60, tilt: 0.1,
	},
	aw: {
		code: "AW", manner: vowel, voiced: true, mouth: Mouth{9, 13}, inherent: 255, least: 130,
		freq: formants{720, 1450, 2500}, glide: formants{520, 980, 2420}, leave: 0.25, reach: 0.95,
		band: formants{95, 90, 160}, voicing: 60, tilt: 0.1,
	},
	ow: {
		code: "OW", manner: vowel, voiced: true, mouth: Mouth{5, 9}, inherent: 215, least: 90,
		freq: formants{550, 1080, 2400}, glide: formants{430, 850, 2380}, leave: 0.1, reach: 0.85,
		band: formants{80, 80, 110}, voicing: 60, tilt: 0.1,
	},
	uw: {
		code: "UW", manner: vowel, voiced: true, mouth: Mouth{3, 4}, inherent: 190, least: 70,
		freq: formants{340, 1300, 2280}, glide: formants{310, 1000, 2250}, leave: 0.1, reach: 0.85,
		band: formants{65, 100, 130}, voicing: 59, tilt: 0.1,
	},
	qx: {
		code: "QX", manner: vowel, voiced: true, mouth: Mouth{8, 5}, inherent: 110, least: 60,
		freq: formants{500, 1400, 2500}, glide: formants{500, 1400, 2500}, leave: 0.3, reach: 0.9,
		band: formants{80, 90, 140},
	},
	rr: {
		code: "R", manner: approximant, voiced: true, mouth: Mouth{5, 4}, inherent: 85, least: 40,
		freq: formants{340, 1050, 1400}, band: formants{75, 100, 130},
		yield: formants{0.45, 0.4, 0.3}, jaw: 45, tongue: 75, inner: 40,
		voicing: 57, tilt: 0.2,
	},
	rx: {
		code: "RX", manner: approximant, voiced: true, mouth: Mouth{6, 5}, inherent: 95, least: 65,
		freq: formants{460, 1270, 1600}, band: formants{80, 90, 120},
		yield: formants{0.5, 0.45, 0.4}, jaw: 60, tongue: 80, inner: 55,
		voicing: 59, tilt: 0.1,
	},
	ll: {
		code: "L", manner: approximant, voiced: true, mouth: Mouth{9, 5}, inherent: 85, least: 45,
		freq: formants{340, 1020, 2850}, band: formants{70, 130, 220},
		yield: formants{0.5, 0.3, 0.3}, jaw: 25, tongue: 60, inner: 20,
		voicing: 56, tilt: 0.3,
	},
	lx: {
		code: "LX", manner: approximant, voiced: true, mouth: Mouth{7, 6}, inherent: 105, least: 70,
		freq: formants{450, 850, 2750}, band: formants{80, 90, 180},
		yield: formants{0.5, 0.35, 0.5}, jaw: 60, tongue: 90, inner: 55,
		voicing: 58, tilt: 0.2,
	},
	ww: {
		code: "W", manner: approximant, voiced: true, mouth: Mouth{2, 2}, inherent: 85, least: 55,
		freq: formants{310, 640, 2250}, band: formants{65, 90, 130},
		yield: formants{0.45, 0.3, 0.4}, jaw: 45, tongue: 70, inner: 35,
		voicing: 56, tilt: 0.3,
	},
	wh: {
		code: "WH", manner: approximant, voiced: true, mouth: Mouth{2, 3}, inherent: 105, least: 70,
		freq: formants{320, 660, 2250}, band: formants{80, 90, 130},
		yield: formants{0.45, 0.3, 0.4}, jaw: 45, tongue: 70, inner: 35,
		voicing: 55, tilt: 0.3, breath: 50,
	},
	yy: {
		code: "Y", manner: approximant, voiced: true, mouth: Mouth{12, 2}, inherent: 85, least: 45,
		freq: formants{270, 2180, 3000}, band: formants{55, 170, 300},
		yield: formants{0.35, 0.3, 0.4}, jaw: 55, tongue: 85, inner: 40,
		voicing: 57, tilt: 0.2,
	},
	mm: {
		code: "M", manner: nasal, voiced: true, mouth: Mouth{8, 0}, inherent: 80, least: 60,
		freq: formants{330, 900, 2200}, band: formants{70, 220, 250},
		murmur: formants{440, 1100, 2250}, zero: 170,
		yield: formants{0.55, 0.55, 0.5}, jaw: 25, tongue: 50, inner: 10,
		voicing: 58, tilt: 0.3,
	},
	nn: {
		code: "N", manner: nasal, voiced: true, mouth: Mouth{10, 3}, inherent: 70, least: 50,
		freq: formants{330, 1650, 2650}, band: formants{70, 300, 280},
		murmur: formants{440, 1450, 2550}, zero: 170,
		yield: formants{0.55, 0.4, 0.3}, jaw: 25, tongue: 60, inner: 10,
		voicing: 58, tilt: 0.3,
	},
	nx: {
		code: "NX", manner: nasal, voiced: true, mouth: Mouth{9, 4}, inherent: 95, least: 65,
		freq: formants{330, 2200, 2550}, band: formants{100, 250, 250},
		murmur: formants{440, 1950, 2700}, zero: 170,
		yield: formants{0.55, 0.5, 0.5}, jaw: 35, tongue: 80, inner: 12,
		voicing: 58, tilt: 0.3,
	},
	hh: {
		code: "/H", manner: glottal, mouth: Mouth{9, 7}, inherent: 85, least: 45,
		band:   formants{320, 160, 240},
		breath: 58,
	},
	qq: {
		code: "Q", manner: glottal, voiced: true, mouth: Mouth{9, 5}, inherent: 50, least: 35,
		band:    formants{110, 120, 180},
		voicing: 42, tilt: 0.3,
	},
	ff: {
		code: "F", manner: fricative, mouth: Mouth{9, 1}, inherent: 115, least: 80,
		freq: formants{340, 1050, 2200}, band: formants{200, 140, 180},
		yield: formants{0.5, 0.6, 0.55}, jaw: 30, tongue: 50, inner: 30,
		breath: 36, frication: spectrum{25, 25, 25, 25, 25, 42}, lag: 8,
	},
	vv: {
		code: "V", manner: fricative, voiced: true, mouth: Mouth{9, 1}, inherent: 70, least: 45,
		freq: formants{260, 1050, 2200}, band: formants{80, 130, 180},
		yield: formants{0.45, 0.55, 0.55}, jaw: 30, tongue: 50, inner: 25,
		voicing: 50, tilt: 0.8, frication: spectrum{20, 20, 20, 20, 20, 37},
	},
	th: {
		code: "TH", manner: fricative, mouth: Mouth{10, 3}, inherent: 110, least: 70,
		freq: formants{330, 1450, 2650}, band: formants{200, 120, 200},
		yield: formants{0.5, 0.45, 0.4}, jaw: 30, tongue: 55, inner: 30,
		breath: 36, frication: spectrum{20, 22, 28, 30, 40, 38}, lag: 8,
	},
	dh: {
		code: "DH", manner: fricative, voiced: true, mouth: Mouth{10, 3}, inherent: 55, least: 35,
		freq: formants{280, 1450, 2650}, band: formants{80, 120, 190},
		yield: formants{0.45, 0.45, 0.4}, jaw: 25, tongue: 50, inner: 20,
		voicing: 50, tilt: 0.8, frication: spectrum{20, 22, 26, 28, 34, 33},
	},
	ss: {
		code: "S", manner: fricative, mouth: Mouth{12, 2}, inherent: 120, least: 70,
		freq: formants{320, 1550, 2650}, band: formants{200, 120, 200},
		yield: formants{0.45, 0.45, 0.35}, jaw: 30, tongue: 55, inner: 30,
		breath: 30, frication: spectrum{15, 22, 42, 56, 58, 25}, lag: 10,
	},
	zz: {
		code: "Z", manner: fricative, voiced: true, mouth: Mouth{12, 2}, inherent: 90, least: 55,
		freq: formants{250, 1550, 2650}, band: formants{80, 110, 190},
		yield: formants{0.4, 0.45, 0.35}, jaw: 35, tongue: 55, inner: 30,
		voicing: 48, tilt: 0.85, frication: spectrum{15, 20, 38, 51, 53, 20},
	},
	sh: {
		code: "SH", manner: fricative, mouth: Mouth{6, 4}, inherent: 125, least: 85,
		freq: formants{300, 1900, 2650}, band: formants{200, 130, 260},
		yield: formants{0.45, 0.35, 0.3}, jaw: 35, tongue: 70, inner: 30,
		breath: 30, frication: spectrum{36, 56, 57, 53, 48, 25}, lag: 10,
	},
	zh: {
		code: "ZH", manner: fricative, voiced: true, mouth: Mouth{6, 4}, inherent: 85, least: 50,
		freq: formants{250, 1900, 2650}, band: formants{80, 120, 240},
		yield: formants{0.4, 0.35, 0.3}, jaw: 35, tongue: 70, inner: 30,
		voicing: 49, tilt: 0.85, frication: spectrum{32, 51, 52, 48, 43, 20},
	},
	kh: {
		code: "/C", manner: fricative, mouth: Mouth{9, 5}, inherent: 110, least: 70,
		freq: formants{320, 1550, 2350}, band: formants{220, 140, 220},
		yield: formants{0.5, 0.7, 0.5}, jaw: 35, tongue: 65, inner: 30,
		breath: 42, frication: spectrum{50, 40, 38, 32, 20, 20}, lag: 10,
	},
	ch: {
		code: "CH", manner: affricate, mouth: Mouth{6, 3}, inherent: 145, least: 100,
		freq: formants{300, 1900, 2700}, band: formants{200, 120, 260},
		yield: formants{0.45, 0.35, 0.3}, jaw: 35, tongue: 70, inner: 30,
		breath: 36, frication: spectrum{36, 56, 57, 54, 48, 25}, burst: 85, lag: 10,
	},
	jj: {
		code: "J", manner: affricate, voiced: true, mouth: Mouth{6, 3}, inherent: 110, least: 75,
		freq: formants{240, 1900, 2700}, band: formants{80, 110, 240},
		yield: formants{0.4, 0.35, 0.3}, jaw: 35, tongue: 70, inner: 30,
		voicing: 46, tilt: 0.9, frication: spectrum{33, 53, 54, 50, 44, 20}, burst: 52,
	},
	pp: {
		code: "P", manner: stop, mouth: Mouth{8, 0}, inherent: 90, least: 60,
		freq: formants{330, 850, 2150}, band: formants{250, 150, 220},
		yield: formants{0.5, 0.6, 0.55}, jaw: 25, tongue: 50,
		breath: 55, frication: spectrum{42, 38, 34, 30, 25, 44}, burst: 8, lag: 45,
	},
	bb: {
		code: "B", manner: stop, voiced: true, mouth: Mouth{8, 0}, inherent: 80, least: 55,
		freq: formants{220, 850, 2150}, band: formants{80, 110, 150},
		yield: formants{0.45, 0.6, 0.55}, jaw: 25, tongue: 50,
		voicing: 47, tilt: 0.93, frication: spectrum{41, 36, 32, 28, 22, 42}, burst: 6,
	},
	tt: {
		code: "T", manner: stop, mouth: Mouth{11, 3}, inherent: 85, least: 55,
		freq: formants{330, 1750, 2750}, band: formants{250, 130, 230},
		yield: formants{0.45, 0.4, 0.3}, jaw: 30, tongue: 60,
		breath: 55, frication: spectrum{34, 44, 53, 56, 52, 30}, burst: 22, lag: 42,
	},
	dd: {
		code: "D", manner: stop, voiced: true, mouth: Mouth{11, 3}, inherent: 70, least: 45,
		freq: formants{220, 1750, 2700}, band: formants{80, 110, 180},
		yield: formants{0.35, 0.35, 0.3}, jaw: 35, tongue: 60,
		voicing: 47, tilt: 0.93, frication: spectrum{36, 45, 51, 52, 46, 28}, burst: 11,
	},
	tr: {
		manner: stop, mouth: Mouth{6, 3}, inherent: 105, least: 75,
		freq: formants{320, 1700, 2400}, band: formants{250, 130, 230},
		yield: formants{0.45, 0.45, 0.45}, jaw: 30, tongue: 60,
		breath: 54, frication: spectrum{42, 55, 54, 48, 42, 25}, burst: 42, lag: 35,
	},
	dr: {
		manner: stop, voiced: true, mouth: Mouth{6, 3}, inherent: 90, least: 60,
		freq: formants{230, 1700, 2400}, band: formants{80, 110, 180},
		yield: formants{0.4, 0.45, 0.45}, jaw: 35, tongue: 60,
		voicing: 47, tilt: 0.93, frication: spectrum{40, 52, 51, 45, 38, 22}, burst: 26,
	},
	kk: {
		code: "K", manner: stop, mouth: Mouth{11, 4}, inherent: 95, least: 65,
		freq: formants{290, 2350, 2800}, band: formants{250, 160, 280},
		yield: formants{0.35, 0.3, 0.35}, jaw: 40, tongue: 75,
		breath: 55, frication: spectrum{49, 54, 44, 44, 34, 22}, burst: 24, lag: 45,
	},
	gg: {
		code: "G", manner: stop, voiced: true, mouth: Mouth{11, 4}, inherent: 80, least: 58,
		freq: formants{210, 2350, 2750}, band: formants{80, 140, 240},
		yield: formants{0.3, 0.3, 0.35}, jaw: 45, tongue: 75,
		voicing: 47, tilt: 0.93, frication: spectrum{48, 52, 42, 41, 30, 20}, burst: 17,
	},
	kw: {
		manner: stop, mouth: Mouth{8, 4}, inherent: 95, least: 65,
		freq: formants{290, 1850, 2250}, band: formants{250, 140, 240},
		yield: formants{0.35, 0.55, 0.4}, jaw: 40, tongue: 70,
		breath: 55, frication: spectrum{55, 40, 38, 43, 30, 22}, burst: 24, lag: 45,
	},
	gw: {
		manner: stop, voiced: true, mouth: Mouth{8, 4}, inherent: 80, least: 58,
		freq: formants{210, 1850, 2250}, band: formants{80, 120, 200},
		yield: formants{0.3, 0.5, 0.4}, jaw: 45, tongue: 70,
		voicing: 47, tilt: 0.93, frication: spectrum{53, 38, 35, 39, 26, 20}, burst: 17,
	},
	dx: {
		code: "DX", manner: stop, voiced: true, mouth: Mouth{10, 4}, inherent: 32, least: 28,
		freq: formants{300, 1700, 2650}, band: formants{100, 140, 220},
		yield: formants{0.5, 0.45, 0.4}, jaw: 30, tongue: 50,
		voicing: 52, tilt: 0.65, frication: spectrum{25, 32, 36, 36, 30, 20}, burst: 6,
	},
}
