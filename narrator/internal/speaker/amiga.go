package speaker

// Amiga is the voice that is like the original. It began from measurements of
// a recording of that, and from Clear for the sounds that the recording lacks.
var Amiga = Speaker{
	Timing: Timing{
		Rate: 168, FinalRhyme: 1.31, InnerVowel: 0.6, GroupEnd: 1.15, EarlySyllable: 0.825, LongWord: 0.687,
		WeakVowel: 0.788, Emphasis: 1.3, WeakConsonant: 0.947, InnerConsonant: 0.661, CodaConsonant: 0.874, InCluster: 1.03,
		BeforeNothing: 1.32, BeforeVoicedFricative: 1.28, BeforeVoicedStop: 1.51, BeforeSonorant: 0.947,
		BeforeVoiceless: 0.487, InnerCodaEffect: 0.541, WeakLeast: 0.875, OpeningLeast: 1.19, CodaLeast: 0.988,
		VoicedCodaLeast: 0.841, ClusterLeast: 1.04, WeakLag: 0.55, CodaLag: 0.441, LagAfterS: 0.155, LagStretch: 0.431,
		SentencePause: 320, CommaPause: 200, DashPause: 120,
	},
	Tune: Tune{
		BaselineStart: 1.01, BaselineEnd: 1, AccentStep: 0.05, AccentGrowth: 0.12, LateAccent: 0.35, CrowdedAccent: 0.9,
		GroupedAccent: 0.75, AccentOnset: 0.5, AccentTrail: 0.4, StatementEnd: 0.67, QuestionEnd: 1.45, CommaEnd: 1.1,
		DashEnd: 1.02, FallSyllables: 1, FallStart: 1.12, Plunge: 0.8, Follow: 12,
	},
	Motion: Motion{
		EvenJaw: 25.8, EvenTongue: 65.2, Damping: 0.299, Reduction: 0.058, Darkening: 0.44, Rhotacizing: 0.133,
		ClosingYield: 0.996, ClosingF1: 1.06, ClosingJaw: 1.1, ClosingTongue: 0.725,
	},
	Effort: Effort{
		WeakVoicing: -1.2, WeakFrication: -0.253, CodaVoicing: -1.07, CodaFrication: -0.01, CodaBurst: -3.38,
		HiddenBurst: -12.6, Devoicing: -4.72, ClusterVoicing: -1.86, FinalBreath: -6.74, Declination: -0.3,
		FinalWeakening: -1, VoicingAttack: 10.4, VoicingDecay: 5.69, VoicingCut: 2.24, BreathTime: 3.68,
		FricativeAttack: 10.7, AffricateAttack: 8.34, FricationDecay: 4.71, LightBurst: 0.562,
	},
	Hiss: Hiss{
		Freq: Formants{3550, 4540, 7160}, Band: [5]float64{326, 469, 494, 1320, 2540}, Gain: 66, Flat: 0.116, Bright: 0.299,
	},
	Buzz: Buzz{
		Gain: 118, Grain: 0.0702, Breath: [3]float64{45.3, 40.1, 29.4},
	},
	Sounds: map[string]*Targets{
		"/C": {
			Inherent: 96.8, Least: 66.5, Freq: Formants{320, 1550, 2350}, Ring: 70, Upper: [4]float64{35, 33, 0, 0},
			Yield: Formants{0.5, 0.7, 0.5}, Jaw: 35, Tongue: 65, Inner: 30, Lift: 0.07, Breath: 48,
			Frication: Spectrum{50, 37, 37, 31, 17, 17}, Lag: 10,
		},
		"/H": {
			Inherent: 93, Least: 27.5, Ring: 70, Upper: [4]float64{37.4, 28.9, 0, 0}, Lift: 0.07, Breath: 72,
		},
		"AA": {
			Inherent: 190, Least: 135, Freq: Formants{739, 1080, 2300}, Glide: Formants{729, 1080, 2180}, Leave: 0.0332,
			Reach: 0.768, Ring: 70, Upper: [4]float64{52.7, 40.6, 50.9, 41.4}, Voicing: 60,
		},
		"AE": {
			Inherent: 260, Least: 129, Freq: Formants{714, 1580, 2460}, Glide: Formants{696, 1580, 2240}, Leave: 0.304,
			Reach: 0.98, Ring: 70, Upper: [4]float64{51.2, 44.3, 49.3, 42.1}, Voicing: 58.5,
		},
		"AH": {
			Inherent: 97.7, Least: 70, Freq: Formants{640, 1250, 2440}, Glide: Formants{606, 1230, 2350}, Leave: 0.375,
			Reach: 0.662, Ring: 70, Upper: [4]float64{48.7, 41.8, 47.9, 35.9}, Voicing: 60,
		},
		"AO": {
			Inherent: 270, Least: 116, Freq: Formants{607, 927, 2530}, Glide: Formants{633, 961, 2470}, Leave: 0.321,
			Reach: 0.98, Ring: 70, Upper: [4]float64{57.5, 30.7, 52.1, 35.2}, Voicing: 59.5,
		},
		"AW": {
			Inherent: 235, Least: 135, Freq: Formants{780, 1450, 2500}, Glide: Formants{586, 936, 2340}, Leave: 0.172,
			Reach: 0.955, Ring: 70, Upper: [4]float64{54.4, 42.8, 44.6, 30}, Voicing: 59.5,
		},
		"AX": {
			Inherent: 70.2, Least: 64.9, Freq: Formants{538, 1400, 2370}, Glide: Formants{503, 1340, 2470}, Leave: 0.275,
			Reach: 0.98, Ring: 70, Upper: [4]float64{46, 36.2, 46.6, 34.2}, Voicing: 59.5,
		},
		"AXR": {
			Inherent: 176, Least: 135, Freq: Formants{438, 1370, 1780}, Glide: Formants{439, 1340, 1570}, Leave: 0.0655,
			Reach: 0.524, Ring: 70, Upper: [4]float64{49.9, 42.9, 47.5, 46.9}, Voicing: 59.5,
		},
		"AY": {
			Inherent: 233, Least: 135, Freq: Formants{703, 1230, 2250}, Glide: Formants{499, 1980, 2550}, Leave: 0.408,
			Reach: 0.98, Ring: 70, Upper: [4]float64{52.6, 39, 39.5, 40.4}, Voicing: 59.5,
		},
		"B": {
			Inherent: 102, Least: 33.5, Freq: Formants{195, 945, 2100}, Ring: 70, Upper: [4]float64{31.8, 25.8, 0, 0},
			Yield: Formants{0.114, 0.685, 0.827}, Jaw: 12.6, Tongue: 56, Voicing: 38.4, Lift: -0.06,
			Frication: Spectrum{44, 27.5, 30, 13.8, 15.6, 38.9}, Burst: 1.8,
		},
		"CH": {
			Inherent: 93.5, Least: 48.1, Freq: Formants{284, 1840, 2880}, Ring: 70, Upper: [4]float64{32.8, 34.4, 0, 0},
			Yield: Formants{0.495, 0.231, 0.445}, Jaw: 27.5, Tongue: 76.8, Inner: 58.4, Lift: 0.07, Breath: 43.8,
			Frication: Spectrum{33.4, 59.7, 37.4, 42.5, 47.4, 10.4}, Burst: 37.5, Lag: 20,
		},
		"D": {
			Inherent: 55.5, Least: 30.5, Freq: Formants{211, 2070, 2360}, Ring: 70, Upper: [4]float64{25.4, 24.5, 0, 0},
			Yield: Formants{0.122, 0.206, 0.442}, Jaw: 31.6, Tongue: 53.2, Voicing: 39.8, Lift: -0.06,
			Frication: Spectrum{24.7, 28.7, 59.1, 41.6, 30.1, 25.9}, Burst: 9.35,
		},
		"DH": {
			Inherent: 33, Least: 24, Freq: Formants{218, 1430, 2580}, Ring: 15, Upper: [4]float64{33.5, 30.5, 0, 0},
			Yield: Formants{0.408, 0.46, 0.305}, Jaw: 63.8, Tongue: 101, Inner: 69.5, Voicing: 44.4, Lift: 0.07,
			Frication: Spectrum{19.9, 31.2, 19.6, 19.6, 30.3, 30},
		},
		"DR": {
			Inherent: 66.1, Least: 31.3, Freq: Formants{237, 1800, 2710}, Ring: 70, Upper: [4]float64{28.5, 25, 0, 0},
			Yield: Formants{0.0891, 0.492, 0.359}, Jaw: 30.8, Tongue: 87.9, Voicing: 40.1, Lift: -0.06,
			Frication: Spectrum{30, 59.5, 41.2, 38.7, 27.9, 15.9}, Burst: 23.1,
		},
		"DX": {
			Inherent: 20.9, Least: 20, Freq: Formants{311, 2150, 2760}, Ring: 70, Upper: [4]float64{31.7, 28.6, 0, 0},
			Yield: Formants{0.273, 0.572, 0.564}, Jaw: 38.9, Tongue: 39.5, Voicing: 39.9, Lift: -0.06,
			Frication: Spectrum{13.1, 22.3, 42.1, 39.9, 20.4, 10}, Burst: 1.89,
		},
		"EH": {
			Inherent: 173, Least: 114, Freq: Formants{560, 1690, 2580}, Glide: Formants{568, 1670, 2460}, Leave: 0.02,
			Reach: 0.751, Ring: 70, Upper: [4]float64{49.4, 44, 46.1, 42.2}, Voicing: 60,
		},
		"ER": {
			Inherent: 270, Least: 117, Freq: Formants{459, 1260, 1640}, Glide: Formants{439, 1330, 1660}, Leave: 0.02,
			Reach: 0.815, Ring: 70, Upper: [4]float64{41.7, 36.6, 46.3, 45.4}, Voicing: 59.5,
		},
		"EY": {
			Inherent: 251, Least: 135, Freq: Formants{484, 1880, 2490}, Glide: Formants{358, 2300, 2750}, Leave: 0.0962,
			Reach: 0.98, Ring: 70, Upper: [4]float64{47.1, 45.4, 43.9, 44.8}, Voicing: 60,
		},
		"F": {
			Inherent: 75.3, Least: 37.6, Freq: Formants{324, 1210, 2010}, Ring: 70, Upper: [4]float64{28.2, 33.5, 0, 0},
			Yield: Formants{0.621, 0.742, 0.529}, Jaw: 25.3, Tongue: 47.6, Inner: 50.2, Lift: 0.07, Breath: 37.7,
			Frication: Spectrum{27.2, 25.7, 27.2, 16.7, 17.8, 47.9}, Lag: 21.1,
		},
		"G": {
			Inherent: 56.5, Least: 31.7, Freq: Formants{170, 2310, 2590}, Ring: 70, Upper: [4]float64{28.1, 22.9, 0, 0},
			Yield: Formants{0.0506, 0.0455, 0.464}, Jaw: 68.1, Tongue: 75, Voicing: 41.5, Lift: -0.06,
			Frication: Spectrum{54.2, 41.6, 36.9, 38.3, 12.8, 11.8}, Burst: 18.8,
		},
		"GW": {
			Inherent: 63, Least: 23.9, Freq: Formants{175, 2220, 2010}, Ring: 70, Upper: [4]float64{29.1, 30.8, 0, 0},
			Yield: Formants{0.145, 0.699, 0.413}, Jaw: 47.2, Tongue: 72.2, Voicing: 42.9, Lift: -0.06,
			Frication: Spectrum{61.7, 31.3, 35.4, 24.5, 23.8, 23.3}, Burst: 21,
		},
		"IH": {
			Inherent: 94.2, Least: 89.3, Freq: Formants{432, 1870, 2520}, Glide: Formants{474, 1770, 2570}, Leave: 0.564,
			Reach: 0.98, Ring: 70, Upper: [4]float64{43.1, 43.9, 43.4, 39.9}, Voicing: 60,
		},
		"IX": {
			Inherent: 109, Least: 108, Freq: Formants{429, 1750, 2500}, Glide: Formants{430, 1830, 2470}, Leave: 0.385,
			Reach: 0.836, Ring: 70, Upper: [4]float64{41.6, 43.2, 43.7, 39.7}, Voicing: 60,
		},
		"IY": {
			Inherent: 163, Least: 135, Freq: Formants{271, 2280, 3010}, Glide: Formants{273, 2420, 2910}, Leave: 0.0885,
			Reach: 0.874, Ring: 70, Upper: [4]float64{43.9, 40.1, 44.5, 42.5}, Voicing: 58.5,
		},
		"J": {
			Inherent: 73.6, Least: 28.9, Freq: Formants{201, 2120, 2850}, Ring: 70, Upper: [4]float64{29.7, 26.1, 0, 0},
			Yield: Formants{0.311, 0.284, 0.276}, Jaw: 29.3, Tongue: 56.2, Inner: 21.1, Voicing: 41.4, Lift: -0.06,
			Frication: Spectrum{26.3, 57.3, 38.6, 36.8, 46.3, 15}, Burst: 41.7,
		},
		"K": {
			Inherent: 84.1, Least: 55, Freq: Formants{233, 2360, 2350}, Ring: 70, Upper: [4]float64{37, 39.1, 0, 0},
			Yield: Formants{0.342, 0.241, 0.335}, Jaw: 25.7, Tongue: 61.5, Lift: 0.07, Breath: 53.6,
			Frication: Spectrum{50.3, 59.8, 31.7, 52.2, 23.4, 29.8}, Burst: 15.8, Lag: 39.6,
		},
		"KW": {
			Inherent: 66.8, Least: 40.9, Freq: Formants{274, 1910, 2080}, Ring: 70, Upper: [4]float64{35.7, 36.6, 0, 0},
			Yield: Formants{0.18, 0.651, 0.64}, Jaw: 20.3, Tongue: 127, Lift: 0.07, Breath: 62.7,
			Frication: Spectrum{60.9, 26.5, 43.3, 33.8, 22.8, 10}, Burst: 16.5, Lag: 54.5,
		},
		"L": {
			Inherent: 85.1, Least: 25.2, Freq: Formants{402, 967, 2930}, Ring: 70, Upper: [4]float64{42, 38, 0, 0},
			Yield: Formants{0.777, 0.287, 0.257}, Jaw: 10.9, Tongue: 86.3, Inner: 38.3, Voicing: 57.7,
		},
		"LX": {
			Inherent: 63.2, Least: 45.7, Freq: Formants{409, 771, 2760}, Ring: 70, Upper: [4]float64{47.4, 32.2, 0, 0},
			Yield: Formants{0.545, 0.359, 0.02}, Jaw: 57.3, Tongue: 86.5, Inner: 161, Voicing: 55.8,
		},
		"M": {
			Inherent: 101, Least: 30.4, Freq: Formants{405, 914, 2210}, Ring: 70, Upper: [4]float64{39.1, 38.7, 0, 0},
			Murmur: Formants{264, 980, 2240}, Yield: Formants{0.492, 0.566, 0.364}, Jaw: 22, Tongue: 54.1, Inner: 3.07,
			Voicing: 49.6, Lift: 0.04,
		},
		"N": {
			Inherent: 86.7, Least: 32.6, Freq: Formants{327, 1860, 3340}, Ring: 70, Upper: [4]float64{32.1, 40.8, 0, 0},
			Murmur: Formants{252, 1640, 2610}, Yield: Formants{0.783, 0.317, 0.506}, Jaw: 23.8, Tongue: 84.6, Inner: 2.57,
			Voicing: 51.7, Lift: 0.04,
		},
		"NX": {
			Inherent: 63.6, Least: 31.2, Freq: Formants{268, 2490, 2620}, Ring: 70, Upper: [4]float64{36.4, 43.9, 0, 0},
			Murmur: Formants{357, 2280, 2450}, Yield: Formants{0.516, 0.282, 0.392}, Jaw: 25.6, Tongue: 32.3, Inner: 1.63,
			Voicing: 51.7, Lift: 0.04,
		},
		"OH": {
			Inherent: 210, Least: 125, Freq: Formants{494, 813, 2500}, Glide: Formants{478, 765, 2380}, Leave: 0.455,
			Reach: 0.803, Ring: 70, Upper: [4]float64{42.5, 30.1, 57, 44}, Voicing: 60,
		},
		"OW": {
			Inherent: 250, Least: 109, Freq: Formants{581, 1120, 2310}, Glide: Formants{431, 830, 2380}, Leave: 0.164,
			Reach: 0.934, Ring: 70, Upper: [4]float64{50.9, 38.2, 47, 28.4}, Voicing: 60,
		},
		"OY": {
			Inherent: 270, Least: 135, Freq: Formants{503, 833, 2390}, Glide: Formants{402, 1940, 2470}, Leave: 0.385,
			Reach: 0.918, Ring: 70, Upper: [4]float64{52.8, 33.1, 46.6, 40}, Voicing: 60,
		},
		"P": {
			Inherent: 92.6, Least: 37.3, Freq: Formants{279, 862, 2300}, Ring: 70, Upper: [4]float64{37.6, 41.4, 0, 0},
			Yield: Formants{0.668, 0.647, 0.475}, Jaw: 15.5, Tongue: 41.5, Lift: 0.07, Breath: 56.1,
			Frication: Spectrum{44.5, 42.7, 27.6, 18, 13.1, 37.1}, Burst: 11.5, Lag: 35,
		},
		"Q": {
			Inherent: 35, Least: 29, Ring: 70, Upper: [4]float64{45, 42, 0, 0}, Voicing: 42, Lift: -0.1,
		},
		"QX": {
			Inherent: 126, Least: 81, Freq: Formants{500, 1400, 2500}, Glide: Formants{500, 1400, 2500}, Leave: 0.3, Reach: 0.9,
			Ring: 70, Upper: [4]float64{45, 40, 45, 40},
		},
		"R": {
			Inherent: 47.2, Least: 20, Freq: Formants{377, 1100, 1390}, Ring: 70, Upper: [4]float64{48.5, 49.3, 0, 0},
			Yield: Formants{0.662, 0.482, 0.249}, Jaw: 69.7, Tongue: 72.3, Inner: 119, Voicing: 57.4,
		},
		"RX": {
			Inherent: 53.4, Least: 36.5, Freq: Formants{387, 1140, 1370}, Ring: 70, Upper: [4]float64{46.5, 45.7, 0, 0},
			Yield: Formants{0.698, 0.505, 0.242}, Jaw: 110, Tongue: 95.8, Inner: 39.2, Voicing: 61,
		},
		"S": {
			Inherent: 117, Least: 38.1, Freq: Formants{281, 1490, 2310}, Ring: 70, Upper: [4]float64{31.1, 34.4, 0, 0},
			Yield: Formants{0.57, 0.318, 0.601}, Jaw: 11, Tongue: 55.1, Inner: 123, Lift: 0.07, Breath: 32,
			Frication: Spectrum{15, 20, 50, 53, 49, 15}, Lag: 29.3,
		},
		"SH": {
			Inherent: 92.8, Least: 67.6, Freq: Formants{273, 1890, 2380}, Ring: 70, Upper: [4]float64{37.1, 31.9, 0, 0},
			Yield: Formants{0.481, 0.659, 0.194}, Jaw: 64.9, Tongue: 80.5, Inner: 35.6, Lift: 0.07, Breath: 37.9,
			Frication: Spectrum{30.8, 49.5, 53.7, 47.5, 42.7, 11.4}, Lag: 18.7,
		},
		"T": {
			Inherent: 69.5, Least: 31.6, Freq: Formants{349, 1980, 3080}, Ring: 70, Upper: [4]float64{32.4, 33.7, 0, 0},
			Yield: Formants{0.433, 0.476, 0.377}, Jaw: 34.5, Tongue: 99.9, Lift: 0.07, Breath: 53.2,
			Frication: Spectrum{21.9, 30.1, 52.4, 53.8, 37, 29.8}, Burst: 14.9, Lag: 49.9,
		},
		"TH": {
			Inherent: 64.1, Least: 48.5, Freq: Formants{318, 1600, 2740}, Ring: 70, Upper: [4]float64{33.2, 34.1, 0, 0},
			Yield: Formants{0.716, 0.514, 0.476}, Jaw: 35.5, Tongue: 57, Inner: 22.6, Lift: 0.07, Breath: 37.1,
			Frication: Spectrum{25.7, 29.6, 22.2, 26.6, 31.5, 39}, Lag: 4.15,
		},
		"TR": {
			Inherent: 61.1, Least: 36.6, Freq: Formants{258, 2010, 2700}, Ring: 70, Upper: [4]float64{36.5, 37.9, 0, 0},
			Yield: Formants{0.507, 0.493, 0.857}, Jaw: 26.8, Tongue: 77.2, Lift: 0.07, Breath: 59.6,
			Frication: Spectrum{31.4, 57.5, 34, 39.5, 52.6, 18.9}, Burst: 33.7, Lag: 13.8,
		},
		"UH": {
			Inherent: 164, Least: 96.3, Freq: Formants{440, 1080, 2340}, Glide: Formants{468, 1130, 2250}, Leave: 0.0884,
			Reach: 0.86, Ring: 70, Upper: [4]float64{48.7, 32.7, 47.1, 37.1}, Voicing: 60,
		},
		"UW": {
			Inherent: 193, Least: 114, Freq: Formants{346, 1440, 2260}, Glide: Formants{316, 1030, 2320}, Leave: 0.398,
			Reach: 0.751, Ring: 70, Upper: [4]float64{43.8, 30.6, 41.1, 28.1}, Voicing: 60,
		},
		"V": {
			Inherent: 62.1, Least: 27.3, Freq: Formants{218, 1290, 2030}, Ring: 15, Upper: [4]float64{30.5, 32.2, 0, 0},
			Yield: Formants{0.452, 0.617, 0.519}, Jaw: 31.6, Tongue: 127, Inner: 22.8, Voicing: 42.1, Lift: 0.07,
			Frication: Spectrum{27.8, 17.3, 20.6, 20.4, 25.5, 39.3},
		},
		"W": {
			Inherent: 80.8, Least: 25.9, Freq: Formants{326, 550, 2150}, Ring: 70, Upper: [4]float64{52, 20, 0, 0},
			Yield: Formants{0.384, 0.145, 0.311}, Jaw: 73.5, Tongue: 62.1, Inner: 23.2, Voicing: 52,
		},
		"WH": {
			Inherent: 105, Least: 70, Freq: Formants{290, 625, 2210}, Ring: 70, Upper: [4]float64{48, 24, 0, 0},
			Yield: Formants{0.52, 0.22, 0.27}, Jaw: 48, Tongue: 72, Inner: 35, Voicing: 55, Breath: 68,
		},
		"Y": {
			Inherent: 45.6, Least: 20.5, Freq: Formants{268, 2280, 2990}, Ring: 70, Upper: [4]float64{40, 42.1, 0, 0},
			Yield: Formants{0.397, 0.299, 0.65}, Jaw: 90.4, Tongue: 100, Inner: 62.8, Voicing: 57.5,
		},
		"Z": {
			Inherent: 63, Least: 21.5, Freq: Formants{261, 1610, 2580}, Ring: 15, Upper: [4]float64{26.4, 20.7, 0, 0},
			Yield: Formants{0.379, 0.525, 0.387}, Jaw: 68.6, Tongue: 72.2, Inner: 92.6, Voicing: 41.5, Lift: 0.07,
			Frication: Spectrum{10.6, 13.6, 41.6, 44.6, 40.6, 10.6},
		},
		"ZH": {
			Inherent: 52.9, Least: 28.7, Freq: Formants{246, 1780, 2820}, Ring: 15, Upper: [4]float64{30.8, 30.1, 0, 0},
			Yield: Formants{0.502, 0.303, 0.395}, Jaw: 44.9, Tongue: 85.6, Inner: 26.1, Voicing: 43, Lift: 0.07,
			Frication: Spectrum{23.6, 62.7, 42.6, 40.5, 47.7, 11.6},
		},
		"_": {
			Freq: Formants{500, 1500, 2500}, Ring: 70, Upper: [4]float64{35, 33, 0, 0},
		},
	},
}
