package speaker

// Clear is an American man. It began from the figures of Klatt (1980) and of
// Allen, Hunnicutt and Klatt (1987).
var Clear = Speaker{
	Timing: Timing{
		Rate: 168, FinalRhyme: 1.34, InnerVowel: 0.63, GroupEnd: 1.15, EarlySyllable: 0.83, LongWord: 0.77, WeakVowel: 0.78,
		Emphasis: 1.3, WeakConsonant: 0.89, InnerConsonant: 0.62, CodaConsonant: 0.83, InCluster: 0.87, BeforeNothing: 1.4,
		BeforeVoicedFricative: 1.4, BeforeVoicedStop: 1.46, BeforeSonorant: 0.98, BeforeVoiceless: 0.49,
		InnerCodaEffect: 0.51, WeakLeast: 0.76, OpeningLeast: 1.18, CodaLeast: 0.91, VoicedCodaLeast: 0.81,
		ClusterLeast: 0.9, WeakLag: 0.54, CodaLag: 0.43, LagAfterS: 0.15, LagStretch: 0.45, SentencePause: 420,
		CommaPause: 220, DashPause: 120,
	},
	Tune: Tune{
		BaselineStart: 1.02, BaselineEnd: 0.94, AccentStep: 0.055, LateAccent: 0.55, CrowdedAccent: 0.6, GroupedAccent: 0.75,
		AccentOnset: 0.6, AccentTrail: 0.4, StatementEnd: 0.78, QuestionEnd: 1.45, CommaEnd: 1.1, DashEnd: 1.02,
		FallSyllables: 4, Follow: 18,
	},
	Motion: Motion{
		EvenJaw: 32, EvenTongue: 64, VelumLead: 135, VelumLag: 82, Nasality: 0.46, Damping: 0.47, Reduction: 0.06,
		Darkening: 0.47, Rhotacizing: 0.13, ClosingYield: 0.99, ClosingF1: 1.1, ClosingJaw: 1.09, ClosingTongue: 0.72,
	},
	Effort: Effort{
		WeakVoicing: -1, WeakFrication: -1.8, CodaVoicing: -3.5, CodaFrication: -2.1, CodaBurst: -5.7, HiddenBurst: -11.6,
		Devoicing: -9.6, ClusterVoicing: -8.7, FinalBreath: -5.7, Declination: -2.2, FinalWeakening: -2.7,
		VoicingAttack: 10.5, VoicingDecay: 6, VoicingCut: 3.1, BreathTime: 7.3, TiltTime: 5, FricativeAttack: 13.7,
		AffricateAttack: 7.4, FricationDecay: 8.6, LightBurst: 0.6,
	},
	Hiss: Hiss{
		Freq: Formants{3640, 4670, 6730}, Band: [5]float64{220, 440, 760, 1210, 1510}, Gain: 66, Flat: 0.4,
	},
	Cascade: Cascade{
		OpenQuotient: 0.48, Brightness: 0.61, BreathTilt: 0.43, BreathGain: 0.07, Ripple: 0.5, NasalPole: 300,
		NasalBand: 110, OpenBand: 200, Freq: [5]float64{3310, 4010, 5230, 6740, 7980},
		Band: [5]float64{145, 270, 990, 700, 1150}, Gain: 99,
	},
	Sounds: map[string]*Targets{
		"/C": {
			Inherent: 110, Least: 70, Freq: Formants{320, 1550, 2350}, Band: Formants{220, 140, 220},
			Yield: Formants{0.5, 0.7, 0.5}, Jaw: 35, Tongue: 65, Inner: 30, Breath: 48,
			Frication: Spectrum{57, 44, 44, 38, 24, 24}, Lag: 10,
		},
		"/H": {
			Inherent: 115, Least: 50, Band: Formants{495, 100, 410}, Breath: 61,
		},
		"AA": {
			Inherent: 185, Least: 69, Freq: Formants{730, 1260, 2750}, Glide: Formants{720, 1170, 2440}, Leave: 0.24,
			Reach: 0.76, Band: Formants{155, 150, 120}, Voicing: 56, Tilt: 0.67,
		},
		"AE": {
			Inherent: 195, Least: 88, Freq: Formants{670, 1730, 2410}, Glide: Formants{740, 1570, 2470}, Leave: 0.27,
			Reach: 0.93, Band: Formants{145, 220, 245}, Voicing: 56, Tilt: 0.67,
		},
		"AH": {
			Inherent: 100, Least: 41, Freq: Formants{590, 1320, 2680}, Glide: Formants{600, 1340, 2750}, Leave: 0.21,
			Reach: 0.74, Band: Formants{100, 135, 150}, Voicing: 57.5, Tilt: 0.49,
		},
		"AO": {
			Inherent: 240, Least: 69, Freq: Formants{590, 950, 2670}, Glide: Formants{670, 980, 2810}, Leave: 0.3, Reach: 0.94,
			Band: Formants{170, 160, 95}, Voicing: 56, Tilt: 0.67,
		},
		"AW": {
			Inherent: 210, Least: 103, Freq: Formants{730, 1580, 2500}, Glide: Formants{590, 980, 2540}, Leave: 0.12,
			Reach: 0.95, Band: Formants{105, 155, 105}, Voicing: 56, Tilt: 0.67,
		},
		"AX": {
			Inherent: 75, Least: 59, Freq: Formants{510, 1420, 2660}, Glide: Formants{460, 1430, 2640}, Leave: 0.18, Reach: 0.89,
			Band: Formants{70, 145, 90}, Voicing: 56.5, Tilt: 0.57,
		},
		"AXR": {
			Inherent: 155, Least: 102, Freq: Formants{460, 1320, 1840}, Glide: Formants{400, 1380, 1700}, Leave: 0.09,
			Reach: 0.67, Band: Formants{80, 135, 150}, Voicing: 56.5, Tilt: 0.28,
		},
		"AY": {
			Inherent: 180, Least: 97, Freq: Formants{680, 1310, 2590}, Glide: Formants{460, 2030, 2680}, Leave: 0.4, Reach: 0.94,
			Band: Formants{105, 130, 145}, Voicing: 56, Tilt: 0.65,
		},
		"B": {
			Inherent: 100, Least: 43, Freq: Formants{180, 850, 2000}, Band: Formants{80, 175, 255},
			Yield: Formants{0.16, 0.61, 0.76}, Jaw: 17, Tongue: 51, Voicing: 43, Tilt: 0.96,
			Frication: Spectrum{56, 40, 32, 28, 24, 47}, Burst: 4,
		},
		"CH": {
			Inherent: 145, Least: 88, Freq: Formants{260, 1860, 3020}, Band: Formants{325, 165, 350},
			Yield: Formants{0.52, 0.27, 0.43}, Jaw: 21, Tongue: 70, Inner: 58, Breath: 31,
			Frication: Spectrum{36, 62, 49, 49, 49, 17}, Burst: 69, Lag: 17,
		},
		"D": {
			Inherent: 65, Least: 43, Freq: Formants{220, 1970, 2720}, Band: Formants{80, 110, 185},
			Yield: Formants{0.21, 0.39, 0.29}, Jaw: 23, Tongue: 101, Voicing: 47.5, Tilt: 0.94,
			Frication: Spectrum{35, 36, 61, 51, 36, 38}, Burst: 10,
		},
		"DH": {
			Inherent: 70, Least: 44, Freq: Formants{270, 1410, 2560}, Band: Formants{110, 85, 215},
			Yield: Formants{0.65, 0.52, 0.36}, Jaw: 46, Tongue: 81, Inner: 34, Voicing: 53.5, Tilt: 0.56,
			Frication: Spectrum{25, 23, 20, 39, 42, 42},
		},
		"DR": {
			Inherent: 115, Least: 57, Freq: Formants{220, 1830, 2610}, Band: Formants{70, 145, 165},
			Yield: Formants{0.3, 0.33, 0.52}, Jaw: 39, Tongue: 77, Voicing: 44.5, Tilt: 0.94,
			Frication: Spectrum{37, 62, 48, 42, 39, 23}, Burst: 23,
		},
		"DX": {
			Inherent: 30, Least: 24, Freq: Formants{300, 1830, 2880}, Band: Formants{175, 145, 140},
			Yield: Formants{0.35, 0.33, 0.58}, Jaw: 22, Tongue: 71, Voicing: 43, Tilt: 0.87,
			Frication: Spectrum{20, 31, 47, 42, 27, 18}, Burst: 3,
		},
		"EH": {
			Inherent: 145, Least: 68, Freq: Formants{530, 1740, 2680}, Glide: Formants{590, 1600, 2420}, Leave: 0.12,
			Reach: 0.86, Band: Formants{70, 145, 165}, Voicing: 56, Tilt: 0.18,
		},
		"ER": {
			Inherent: 215, Least: 67, Freq: Formants{420, 1380, 1690}, Glide: Formants{440, 1390, 1660}, Leave: 0.17,
			Reach: 0.74, Band: Formants{135, 125, 140}, Voicing: 58.5, Tilt: 0.6,
		},
		"EY": {
			Inherent: 195, Least: 70, Freq: Formants{520, 1830, 2460}, Glide: Formants{340, 2340, 2750}, Leave: 0.22,
			Reach: 0.96, Band: Formants{55, 155, 315}, Voicing: 56, Tilt: 0.49,
		},
		"F": {
			Inherent: 130, Least: 66, Freq: Formants{280, 1110, 2100}, Band: Formants{335, 115, 175},
			Yield: Formants{0.69, 0.64, 0.5}, Jaw: 22, Tongue: 69, Inner: 37, Breath: 32,
			Frication: Spectrum{41, 26, 29, 25, 24, 47}, Lag: 12,
		},
		"G": {
			Inherent: 90, Least: 61, Freq: Formants{180, 2430, 2610}, Band: Formants{55, 200, 205},
			Yield: Formants{0.15, 0.21, 0.43}, Jaw: 59, Tongue: 73, Voicing: 39.5, Tilt: 0.94,
			Frication: Spectrum{63, 48, 48, 41, 28, 20}, Burst: 17,
		},
		"GW": {
			Inherent: 100, Least: 44, Freq: Formants{180, 1930, 2090}, Band: Formants{90, 140, 195},
			Yield: Formants{0.16, 0.62, 0.3}, Jaw: 41, Tongue: 86, Voicing: 45.5, Tilt: 0.89,
			Frication: Spectrum{62, 35, 44, 32, 30, 25}, Burst: 25,
		},
		"IH": {
			Inherent: 100, Least: 56, Freq: Formants{380, 1930, 2820}, Glide: Formants{450, 1900, 2610}, Leave: 0.3, Reach: 0.97,
			Band: Formants{50, 85, 130}, Voicing: 56.5, Tilt: 0.09,
		},
		"IX": {
			Inherent: 75, Least: 56, Freq: Formants{410, 1670, 2650}, Glide: Formants{410, 1620, 2680}, Leave: 0.17, Reach: 0.97,
			Band: Formants{70, 105, 125}, Voicing: 57, Tilt: 0.55,
		},
		"IY": {
			Inherent: 160, Least: 65, Freq: Formants{330, 2300, 2850}, Glide: Formants{260, 2350, 3020}, Leave: 0.06,
			Reach: 0.89, Band: Formants{55, 145, 235}, Voicing: 55, Tilt: 0.32,
		},
		"J": {
			Inherent: 110, Least: 52, Freq: Formants{190, 1990, 2840}, Band: Formants{55, 150, 260},
			Yield: Formants{0.46, 0.23, 0.27}, Jaw: 26, Tongue: 47, Inner: 21, Voicing: 46, Tilt: 0.91,
			Frication: Spectrum{33, 61, 46, 41, 55, 24}, Burst: 47,
		},
		"K": {
			Inherent: 120, Least: 83, Freq: Formants{230, 2420, 2610}, Band: Formants{225, 110, 250},
			Yield: Formants{0.1, 0.43, 0.35}, Jaw: 37, Tongue: 45, Breath: 48, Frication: Spectrum{51, 60, 40, 54, 28, 35},
			Burst: 23, Lag: 42,
		},
		"KW": {
			Inherent: 90, Least: 63, Freq: Formants{260, 1940, 2260}, Band: Formants{285, 140, 235},
			Yield: Formants{0.11, 0.67, 0.64}, Jaw: 21, Tongue: 92, Breath: 53, Frication: Spectrum{62, 25, 46, 40, 34, 8},
			Burst: 27, Lag: 53,
		},
		"L": {
			Inherent: 90, Least: 38, Freq: Formants{320, 1030, 3040}, Band: Formants{55, 170, 300},
			Yield: Formants{0.75, 0.2, 0.29}, Jaw: 17, Tongue: 93, Inner: 34, Voicing: 52, Tilt: 0.36,
		},
		"LX": {
			Inherent: 90, Least: 68, Freq: Formants{410, 900, 2990}, Band: Formants{60, 125, 180},
			Yield: Formants{0.6, 0.49, 0.22}, Jaw: 55, Tongue: 94, Inner: 68, Voicing: 54, Tilt: 0.23,
		},
		"M": {
			Inherent: 100, Least: 57, Freq: Formants{360, 860, 2200}, Band: Formants{135, 150, 220},
			Murmur: Formants{340, 1270, 2120}, Zero: 260, Yield: Formants{0.53, 0.52, 0.41}, Jaw: 31, Tongue: 50, Inner: 16,
			Voicing: 51.5, Tilt: 0.32,
		},
		"N": {
			Inherent: 85, Least: 55, Freq: Formants{330, 1840, 2840}, Band: Formants{125, 465, 275},
			Murmur: Formants{370, 1380, 2520}, Zero: 300, Yield: Formants{0.51, 0.33, 0.4}, Jaw: 34, Tongue: 91, Inner: 14,
			Voicing: 52.5, Tilt: 0.73,
		},
		"NX": {
			Inherent: 95, Least: 47, Freq: Formants{290, 2390, 2540}, Band: Formants{160, 415, 165},
			Murmur: Formants{460, 1900, 2110}, Zero: 160, Yield: Formants{0.6, 0.26, 0.28}, Jaw: 39, Tongue: 48, Inner: 25,
			Voicing: 55, Tilt: 0.74,
		},
		"OH": {
			Inherent: 220, Least: 100, Freq: Formants{460, 740, 2340}, Glide: Formants{480, 760, 2330}, Leave: 0.42, Reach: 0.88,
			Band: Formants{125, 105, 140}, Voicing: 56.5, Tilt: 0.54,
		},
		"OW": {
			Inherent: 215, Least: 61, Freq: Formants{530, 1210, 2500}, Glide: Formants{410, 810, 2280}, Leave: 0.13, Reach: 0.96,
			Band: Formants{80, 85, 90}, Voicing: 56.5, Tilt: 0.47,
		},
		"OY": {
			Inherent: 240, Least: 122, Freq: Formants{460, 850, 2610}, Glide: Formants{360, 1970, 2470}, Leave: 0.32,
			Reach: 0.96, Band: Formants{130, 65, 95}, Voicing: 57, Tilt: 0.28,
		},
		"P": {
			Inherent: 115, Least: 47, Freq: Formants{280, 910, 2100}, Band: Formants{265, 230, 255},
			Yield: Formants{0.49, 0.63, 0.5}, Jaw: 12, Tongue: 39, Breath: 58, Frication: Spectrum{49, 49, 34, 21, 21, 42},
			Burst: 9, Lag: 47,
		},
		"Q": {
			Inherent: 35, Least: 29, Band: Formants{135, 100, 145}, Voicing: 40.5, Tilt: 0.19,
		},
		"QX": {
			Inherent: 110, Least: 60, Freq: Formants{500, 1400, 2500}, Glide: Formants{500, 1400, 2500}, Leave: 0.3, Reach: 0.9,
			Band: Formants{80, 90, 140},
		},
		"R": {
			Inherent: 65, Least: 31, Freq: Formants{310, 1100, 1560}, Band: Formants{80, 105, 105},
			Yield: Formants{0.62, 0.45, 0.3}, Jaw: 72, Tongue: 87, Inner: 55, Voicing: 55.5, Tilt: 0.41,
		},
		"RX": {
			Inherent: 100, Least: 59, Freq: Formants{490, 1390, 1620}, Band: Formants{105, 85, 120},
			Yield: Formants{0.54, 0.71, 0.38}, Jaw: 65, Tongue: 103, Inner: 109, Voicing: 56.5, Tilt: 0.53,
		},
		"S": {
			Inherent: 135, Least: 71, Freq: Formants{270, 1510, 2390}, Band: Formants{330, 170, 260},
			Yield: Formants{0.49, 0.57, 0.41}, Jaw: 27, Tongue: 53, Inner: 49, Breath: 31,
			Frication: Spectrum{21, 23, 31, 60, 49, 25}, Lag: 10,
		},
		"SH": {
			Inherent: 140, Least: 104, Freq: Formants{270, 1930, 2580}, Band: Formants{185, 150, 200},
			Yield: Formants{0.43, 0.58, 0.28}, Jaw: 41, Tongue: 99, Inner: 47, Breath: 23,
			Frication: Spectrum{39, 61, 58, 53, 50, 16}, Lag: 10,
		},
		"T": {
			Inherent: 105, Least: 47, Freq: Formants{350, 1890, 2990}, Band: Formants{180, 140, 155},
			Yield: Formants{0.44, 0.36, 0.27}, Jaw: 35, Tongue: 75, Breath: 58, Frication: Spectrum{29, 37, 56, 56, 46, 31},
			Burst: 20, Lag: 44,
		},
		"TH": {
			Inherent: 125, Least: 95, Freq: Formants{300, 1520, 2590}, Band: Formants{190, 115, 270},
			Yield: Formants{0.6, 0.55, 0.5}, Jaw: 33, Tongue: 59, Inner: 27, Breath: 33,
			Frication: Spectrum{21, 18, 17, 36, 41, 26}, Lag: 5,
		},
		"TR": {
			Inherent: 130, Least: 71, Freq: Formants{260, 1920, 2490}, Band: Formants{420, 185, 305},
			Yield: Formants{0.38, 0.49, 0.72}, Jaw: 37, Tongue: 100, Breath: 61, Frication: Spectrum{39, 58, 46, 47, 53, 13},
			Burst: 66, Lag: 32,
		},
		"UH": {
			Inherent: 100, Least: 50, Freq: Formants{440, 1160, 2520}, Glide: Formants{430, 1160, 2420}, Leave: 0.13,
			Reach: 0.85, Band: Formants{60, 110, 140}, Voicing: 58, Tilt: 0.42,
		},
		"UW": {
			Inherent: 160, Least: 66, Freq: Formants{320, 1450, 2260}, Glide: Formants{300, 1080, 2270}, Leave: 0.3, Reach: 0.9,
			Band: Formants{45, 100, 120}, Voicing: 55, Tilt: 0.04,
		},
		"V": {
			Inherent: 80, Least: 40, Freq: Formants{230, 1170, 2140}, Band: Formants{135, 140, 225},
			Yield: Formants{0.36, 0.47, 0.49}, Jaw: 39, Tongue: 77, Inner: 19, Voicing: 46.5, Tilt: 0.71,
			Frication: Spectrum{15, 16, 16, 14, 19, 42},
		},
		"W": {
			Inherent: 90, Least: 49, Freq: Formants{280, 620, 2080}, Band: Formants{80, 140, 170},
			Yield: Formants{0.52, 0.22, 0.27}, Jaw: 48, Tongue: 72, Inner: 35, Voicing: 53.5, Tilt: 0.24,
		},
		"WH": {
			Inherent: 105, Least: 70, Freq: Formants{300, 640, 2100}, Band: Formants{80, 140, 170},
			Yield: Formants{0.52, 0.22, 0.27}, Jaw: 48, Tongue: 72, Inner: 35, Voicing: 53.5, Tilt: 0.24, Breath: 68,
		},
		"Y": {
			Inherent: 85, Least: 35, Freq: Formants{210, 2330, 3020}, Band: Formants{35, 125, 315},
			Yield: Formants{0.5, 0.3, 0.69}, Jaw: 98, Tongue: 124, Inner: 55, Voicing: 51, Tilt: 0.24,
		},
		"Z": {
			Inherent: 120, Least: 48, Freq: Formants{290, 1560, 2630}, Band: Formants{105, 115, 280},
			Yield: Formants{0.52, 0.43, 0.42}, Jaw: 41, Tongue: 76, Inner: 41, Voicing: 48, Tilt: 0.72,
			Frication: Spectrum{7, 18, 35, 56, 57, 25},
		},
		"ZH": {
			Inherent: 100, Least: 47, Freq: Formants{260, 1860, 2730}, Band: Formants{85, 165, 190},
			Yield: Formants{0.39, 0.27, 0.32}, Jaw: 43, Tongue: 76, Inner: 27, Voicing: 47.5, Tilt: 0.86,
			Frication: Spectrum{31, 59, 49, 46, 45, 22},
		},
		"_": {
			Freq: Formants{500, 1500, 2500}, Band: Formants{150, 150, 200},
		},
	},
}
