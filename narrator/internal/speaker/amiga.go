package speaker

// Amiga is the voice that is like the original. It began from measurements of
// a recording of that, and from Clear for the sounds that the recording lacks.
var Amiga = Speaker{
	Timing: Timing{
		Rate: 168, FinalRhyme: 1.27, InnerVowel: 0.67, GroupEnd: 1.15, EarlySyllable: 0.816, LongWord: 0.746,
		WeakVowel: 0.755, Emphasis: 1.3, WeakConsonant: 0.853, InnerConsonant: 0.586, CodaConsonant: 0.823, InCluster: 0.865,
		BeforeNothing: 1.44, BeforeVoicedFricative: 1.37, BeforeVoicedStop: 1.5, BeforeSonorant: 1.03,
		BeforeVoiceless: 0.459, InnerCodaEffect: 0.5, WeakLeast: 0.785, OpeningLeast: 1.13, CodaLeast: 0.915,
		VoicedCodaLeast: 0.84, ClusterLeast: 0.982, WeakLag: 0.5, CodaLag: 0.418, LagAfterS: 0.148, LagStretch: 0.463,
		SentencePause: 320, CommaPause: 200, DashPause: 120,
	},
	Tune: Tune{
		BaselineStart: 1.01, BaselineEnd: 1, AccentStep: 0.05, AccentGrowth: 0.12, LateAccent: 0.35, CrowdedAccent: 0.9,
		GroupedAccent: 0.75, AccentOnset: 0.5, AccentTrail: 0.4, StatementEnd: 0.67, QuestionEnd: 1.45, CommaEnd: 1.1,
		DashEnd: 1.02, FallSyllables: 1, FallStart: 1.12, Plunge: 0.8, Follow: 12,
	},
	Motion: Motion{
		EvenJaw: 39, EvenTongue: 72.2, Damping: 0.309, Reduction: 0.0601, Darkening: 0.484, Rhotacizing: 0.128,
		ClosingYield: 0.981, ClosingF1: 1.16, ClosingJaw: 1.13, ClosingTongue: 0.726,
	},
	Effort: Effort{
		WeakVoicing: -2.97, WeakFrication: -1.82, CodaVoicing: -0.27, CodaFrication: -0.917, CodaBurst: -2.84,
		HiddenBurst: -12.1, Devoicing: -3.29, ClusterVoicing: -1.51, FinalBreath: -4.9, Declination: -0.665,
		FinalWeakening: -2.71, VoicingAttack: 7.7, VoicingDecay: 5.31, VoicingCut: 3.41, BreathTime: 2.73,
		FricativeAttack: 10.4, AffricateAttack: 5.36, FricationDecay: 3.86, LightBurst: 0.65,
	},
	Hiss: Hiss{
		Freq: Formants{3250, 4800, 6940}, Band: [5]float64{273, 452, 567, 1360, 2240}, Gain: 66, Flat: 0.116, Bright: 0.29,
	},
	Buzz: Buzz{
		Gain: 118, Grain: 0.0764, Breath: [3]float64{45.5, 39.9, 30.3},
	},
	Sounds: map[string]*Targets{
		"/C": {
			Inherent: 78.7, Least: 54.1, Freq: Formants{320, 1550, 2350}, Ring: 70, Upper: [4]float64{35, 33, 0, 0},
			Yield: Formants{0.5, 0.7, 0.5}, Jaw: 35, Tongue: 65, Inner: 30, Lift: 0.07, Breath: 48,
			Frication: Spectrum{50, 37, 37, 31, 17, 17}, Lag: 10,
		},
		"/H": {
			Inherent: 87.3, Least: 30.2, Ring: 70, Upper: [4]float64{36, 34.3, 0, 0}, Lift: 0.07, Breath: 71.5,
		},
		"AA": {
			Inherent: 192, Least: 108, Freq: Formants{710, 1130, 2230}, Glide: Formants{700, 1140, 2360}, Leave: 0.0294,
			Reach: 0.71, Ring: 70, Upper: [4]float64{52.1, 37.2, 47.9, 43.5}, Voicing: 60,
		},
		"AE": {
			Inherent: 293, Least: 101, Freq: Formants{689, 1640, 2320}, Glide: Formants{709, 1600, 2330}, Leave: 0.161,
			Reach: 0.98, Ring: 70, Upper: [4]float64{49.1, 46.4, 52.2, 46.5}, Voicing: 59,
		},
		"AH": {
			Inherent: 83.6, Least: 45.1, Freq: Formants{620, 1250, 2450}, Glide: Formants{595, 1310, 2460}, Leave: 0.325,
			Reach: 0.725, Ring: 70, Upper: [4]float64{49.3, 38.8, 49.4, 43.2}, Voicing: 58.8,
		},
		"AO": {
			Inherent: 285, Least: 106, Freq: Formants{617, 904, 2380}, Glide: Formants{642, 934, 2480}, Leave: 0.196,
			Reach: 0.906, Ring: 70, Upper: [4]float64{51.1, 36.1, 51.9, 34.5}, Voicing: 59.3,
		},
		"AW": {
			Inherent: 256, Least: 128, Freq: Formants{760, 1400, 2550}, Glide: Formants{582, 923, 2250}, Leave: 0.162,
			Reach: 0.918, Ring: 70, Upper: [4]float64{51.7, 40, 46.7, 34.4}, Voicing: 59.8,
		},
		"AX": {
			Inherent: 92.1, Least: 72.6, Freq: Formants{558, 1330, 2430}, Glide: Formants{523, 1400, 2380}, Leave: 0.232,
			Reach: 0.98, Ring: 70, Upper: [4]float64{50.2, 41.9, 45.3, 36}, Voicing: 59,
		},
		"AXR": {
			Inherent: 149, Least: 137, Freq: Formants{455, 1280, 1710}, Glide: Formants{451, 1340, 1590}, Leave: 0.245,
			Reach: 0.537, Ring: 70, Upper: [4]float64{44.8, 43.7, 44.4, 46.8}, Voicing: 58.2,
		},
		"AY": {
			Inherent: 215, Least: 141, Freq: Formants{695, 1260, 2310}, Glide: Formants{518, 1880, 2660}, Leave: 0.481,
			Reach: 0.895, Ring: 70, Upper: [4]float64{51.9, 41.2, 43.9, 43.6}, Voicing: 57.8,
		},
		"B": {
			Inherent: 80.6, Least: 29.5, Freq: Formants{186, 946, 1920}, Ring: 70, Upper: [4]float64{32.1, 30, 0, 0},
			Yield: Formants{0.0773, 0.669, 0.836}, Jaw: 17.3, Tongue: 60.5, Voicing: 40.5, Lift: -0.06,
			Frication: Spectrum{49, 31.1, 19.6, 22.7, 17.6, 40.2}, Burst: 3.14,
		},
		"CH": {
			Inherent: 101, Least: 62, Freq: Formants{269, 1800, 2880}, Ring: 70, Upper: [4]float64{34.7, 34.5, 0, 0},
			Yield: Formants{0.516, 0.283, 0.481}, Jaw: 19.8, Tongue: 57.8, Inner: 59.1, Lift: 0.07, Breath: 42.3,
			Frication: Spectrum{29.7, 55.6, 44.3, 42.7, 40.8, 14.9}, Burst: 50, Lag: 18.1,
		},
		"D": {
			Inherent: 59.1, Least: 34.5, Freq: Formants{201, 2010, 2660}, Ring: 70, Upper: [4]float64{26.8, 24.5, 0, 0},
			Yield: Formants{0.184, 0.363, 0.289}, Jaw: 26.5, Tongue: 68, Voicing: 40.2, Lift: -0.06,
			Frication: Spectrum{34.7, 31, 56.1, 45.9, 29.4, 30.9}, Burst: 9.77,
		},
		"DH": {
			Inherent: 58.7, Least: 43.6, Freq: Formants{219, 1390, 2610}, Ring: 15, Upper: [4]float64{35.4, 29.7, 0, 0},
			Yield: Formants{0.551, 0.586, 0.363}, Jaw: 60.1, Tongue: 90.3, Inner: 44.3, Voicing: 44.1, Lift: 0.07,
			Frication: Spectrum{21.4, 28.5, 18.5, 23.7, 24.2, 30.7},
		},
		"DR": {
			Inherent: 108, Least: 42.2, Freq: Formants{228, 1910, 2810}, Ring: 70, Upper: [4]float64{27.3, 24.5, 0, 0},
			Yield: Formants{0.412, 0.0975, 0.625}, Jaw: 30.5, Tongue: 67.9, Voicing: 41.3, Lift: -0.06,
			Frication: Spectrum{33.9, 55.8, 42.3, 33.1, 30.1, 21.3}, Burst: 28.8,
		},
		"DX": {
			Inherent: 32.4, Least: 20.1, Freq: Formants{277, 1940, 2640}, Ring: 70, Upper: [4]float64{31.1, 20.7, 0, 0},
			Yield: Formants{0.485, 0.305, 0.565}, Jaw: 16.1, Tongue: 34.1, Voicing: 43.2, Lift: -0.06,
			Frication: Spectrum{10, 28.8, 34.1, 37.2, 19.3, 18.3}, Burst: 1.43,
		},
		"EH": {
			Inherent: 154, Least: 94.2, Freq: Formants{550, 1730, 2440}, Glide: Formants{560, 1690, 2480}, Leave: 0.02,
			Reach: 0.798, Ring: 70, Upper: [4]float64{47.6, 42.5, 47.8, 43}, Voicing: 61,
		},
		"ER": {
			Inherent: 230, Least: 93.1, Freq: Formants{457, 1350, 1660}, Glide: Formants{455, 1320, 1630}, Leave: 0.0517,
			Reach: 0.703, Ring: 70, Upper: [4]float64{40, 47.2, 43.6, 43.5}, Voicing: 58.6,
		},
		"EY": {
			Inherent: 241, Least: 94.1, Freq: Formants{479, 1910, 2490}, Glide: Formants{369, 2150, 2660}, Leave: 0.307,
			Reach: 0.98, Ring: 70, Upper: [4]float64{44.4, 45.8, 46, 40.8}, Voicing: 58.5,
		},
		"F": {
			Inherent: 103, Least: 41.8, Freq: Formants{269, 1140, 1910}, Ring: 70, Upper: [4]float64{37.5, 34, 0, 0},
			Yield: Formants{0.773, 0.726, 0.526}, Jaw: 21.2, Tongue: 81.3, Inner: 42.6, Lift: 0.07, Breath: 38.5,
			Frication: Spectrum{35.6, 40.9, 31.3, 23.5, 25.4, 43.4}, Lag: 14,
		},
		"G": {
			Inherent: 63.9, Least: 44.9, Freq: Formants{181, 2510, 2580}, Ring: 70, Upper: [4]float64{29.6, 22.7, 0, 0},
			Yield: Formants{0.0947, 0.285, 0.382}, Jaw: 58.4, Tongue: 64.2, Voicing: 41.4, Lift: -0.06,
			Frication: Spectrum{58.3, 39.6, 44.5, 34.6, 21, 16.9}, Burst: 15.4,
		},
		"GW": {
			Inherent: 66.4, Least: 33.5, Freq: Formants{191, 1930, 2030}, Ring: 70, Upper: [4]float64{28.8, 28.5, 0, 0},
			Yield: Formants{0.104, 0.607, 0.223}, Jaw: 45.2, Tongue: 83.2, Voicing: 42.7, Lift: -0.06,
			Frication: Spectrum{61.8, 27, 37.1, 28.2, 28, 20.2}, Burst: 29.1,
		},
		"IH": {
			Inherent: 114, Least: 70.8, Freq: Formants{436, 1870, 2470}, Glide: Formants{437, 1800, 2580}, Leave: 0.324,
			Reach: 0.931, Ring: 70, Upper: [4]float64{42.7, 45, 40.9, 42.5}, Voicing: 59.6,
		},
		"IX": {
			Inherent: 103, Least: 81.5, Freq: Formants{439, 1800, 2620}, Glide: Formants{411, 1790, 2480}, Leave: 0.0992,
			Reach: 0.98, Ring: 70, Upper: [4]float64{45.4, 42, 42.3, 38.6}, Voicing: 61,
		},
		"IY": {
			Inherent: 255, Least: 76.2, Freq: Formants{279, 2210, 2940}, Glide: Formants{264, 2330, 3030}, Leave: 0.158,
			Reach: 0.625, Ring: 70, Upper: [4]float64{42, 42.7, 42, 47.5}, Voicing: 59,
		},
		"J": {
			Inherent: 82.1, Least: 42.7, Freq: Formants{185, 1970, 2860}, Ring: 70, Upper: [4]float64{29.6, 27.5, 0, 0},
			Yield: Formants{0.48, 0.154, 0.278}, Jaw: 30.3, Tongue: 56.3, Inner: 21, Voicing: 41.5, Lift: -0.06,
			Frication: Spectrum{26.4, 57.4, 36.9, 34.4, 47, 15.2}, Burst: 41,
		},
		"K": {
			Inherent: 76.5, Least: 63.8, Freq: Formants{268, 2450, 2560}, Ring: 70, Upper: [4]float64{37.6, 33.4, 0, 0},
			Yield: Formants{0.165, 0.209, 0.333}, Jaw: 42.5, Tongue: 51.7, Lift: 0.07, Breath: 51,
			Frication: Spectrum{48.2, 49.8, 36.1, 49.1, 16.2, 30.9}, Burst: 9.49, Lag: 55,
		},
		"KW": {
			Inherent: 87.4, Least: 56.4, Freq: Formants{302, 1920, 2060}, Ring: 70, Upper: [4]float64{39.4, 28.5, 0, 0},
			Yield: Formants{0.138, 0.415, 0.515}, Jaw: 30.9, Tongue: 90.4, Lift: 0.07, Breath: 54.3,
			Frication: Spectrum{49.8, 17.6, 37.5, 33.7, 28.7, 19.5}, Burst: 19.1, Lag: 54.4,
		},
		"L": {
			Inherent: 70.5, Least: 29, Freq: Formants{319, 992, 2900}, Ring: 70, Upper: [4]float64{40.2, 32.8, 0, 0},
			Yield: Formants{0.786, 0.237, 0.374}, Jaw: 11.6, Tongue: 76.2, Inner: 38.1, Voicing: 58.1,
		},
		"LX": {
			Inherent: 74, Least: 51.7, Freq: Formants{476, 884, 2970}, Ring: 70, Upper: [4]float64{45.6, 26.1, 0, 0},
			Yield: Formants{0.608, 0.514, 0.312}, Jaw: 48.8, Tongue: 79.7, Inner: 59.1, Voicing: 58.7,
		},
		"M": {
			Inherent: 93.4, Least: 50.4, Freq: Formants{364, 874, 2310}, Ring: 70, Upper: [4]float64{39.6, 39.8, 0, 0},
			Murmur: Formants{249, 1140, 2230}, Yield: Formants{0.69, 0.571, 0.499}, Jaw: 32.1, Tongue: 69.5, Inner: 3.88,
			Voicing: 50.7, Lift: 0.04,
		},
		"N": {
			Inherent: 82.9, Least: 38.2, Freq: Formants{373, 1940, 2900}, Ring: 70, Upper: [4]float64{27, 43, 0, 0},
			Murmur: Formants{245, 1690, 2580}, Yield: Formants{0.321, 0.492, 0.565}, Jaw: 22.2, Tongue: 69.8, Inner: 6.63,
			Voicing: 48.6, Lift: 0.04,
		},
		"NX": {
			Inherent: 79.9, Least: 39.1, Freq: Formants{287, 2520, 2570}, Ring: 70, Upper: [4]float64{29, 43.8, 0, 0},
			Murmur: Formants{244, 1860, 2330}, Yield: Formants{0.459, 0.161, 0.297}, Jaw: 43.3, Tongue: 39.7, Inner: 2.72,
			Voicing: 50.3, Lift: 0.04,
		},
		"OH": {
			Inherent: 177, Least: 112, Freq: Formants{506, 790, 2310}, Glide: Formants{488, 839, 2440}, Leave: 0.648,
			Reach: 0.98, Ring: 70, Upper: [4]float64{50.3, 36.4, 51.3, 30}, Voicing: 57.6,
		},
		"OW": {
			Inherent: 246, Least: 73.8, Freq: Formants{578, 1110, 2380}, Glide: Formants{441, 862, 2420}, Leave: 0.278,
			Reach: 0.918, Ring: 70, Upper: [4]float64{48, 36.4, 47.3, 28.9}, Voicing: 59.2,
		},
		"OY": {
			Inherent: 260, Least: 162, Freq: Formants{507, 861, 2330}, Glide: Formants{393, 1950, 2490}, Leave: 0.44,
			Reach: 0.98, Ring: 70, Upper: [4]float64{50.7, 29.7, 41.3, 40.9}, Voicing: 61,
		},
		"P": {
			Inherent: 96.8, Least: 42.8, Freq: Formants{286, 898, 2100}, Ring: 70, Upper: [4]float64{36.2, 31.3, 0, 0},
			Yield: Formants{0.622, 0.57, 0.371}, Jaw: 13.1, Tongue: 28.7, Lift: 0.07, Breath: 59.8,
			Frication: Spectrum{40, 45.4, 31.1, 17.9, 15.9, 37.9}, Burst: 11.1, Lag: 44.5,
		},
		"Q": {
			Inherent: 28.5, Least: 23.6, Ring: 70, Upper: [4]float64{45, 42, 0, 0}, Voicing: 42, Lift: -0.1,
		},
		"QX": {
			Inherent: 103, Least: 65.8, Freq: Formants{500, 1400, 2500}, Glide: Formants{500, 1400, 2500}, Leave: 0.3,
			Reach: 0.9, Ring: 70, Upper: [4]float64{45, 40, 45, 40},
		},
		"R": {
			Inherent: 46.9, Least: 18.2, Freq: Formants{349, 1100, 1380}, Ring: 70, Upper: [4]float64{48.8, 46.8, 0, 0},
			Yield: Formants{0.509, 0.626, 0.253}, Jaw: 71.8, Tongue: 91.3, Inner: 54, Voicing: 54.5,
		},
		"RX": {
			Inherent: 128, Least: 52.8, Freq: Formants{497, 1200, 1540}, Ring: 70, Upper: [4]float64{44.4, 51.5, 0, 0},
			Yield: Formants{0.459, 0.743, 0.205}, Jaw: 66.5, Tongue: 59, Inner: 177, Voicing: 59.5,
		},
		"S": {
			Inherent: 151, Least: 37.2, Freq: Formants{241, 1300, 2040}, Ring: 70, Upper: [4]float64{33.2, 36.5, 0, 0},
			Yield: Formants{0.484, 0.791, 0.11}, Jaw: 24.9, Tongue: 70, Inner: 31.6, Lift: 0.07, Breath: 38.8,
			Frication: Spectrum{10, 19.6, 40.6, 53.6, 35.2, 10}, Lag: 6.63,
		},
		"SH": {
			Inherent: 123, Least: 81.1, Freq: Formants{260, 2010, 2640}, Ring: 70, Upper: [4]float64{37.3, 29.9, 0, 0},
			Yield: Formants{0.444, 0.664, 0.343}, Jaw: 59.1, Tongue: 75.7, Inner: 47.2, Lift: 0.07, Breath: 40.6,
			Frication: Spectrum{29.5, 54, 52.9, 49.2, 41, 15.4}, Lag: 8.89,
		},
		"T": {
			Inherent: 114, Least: 47.3, Freq: Formants{329, 1950, 2760}, Ring: 70, Upper: [4]float64{36.9, 37.8, 0, 0},
			Yield: Formants{0.593, 0.409, 0.121}, Jaw: 16.7, Tongue: 41.6, Lift: 0.07, Breath: 55.3,
			Frication: Spectrum{21.7, 26.6, 50.1, 56, 51.2, 25.7}, Burst: 18.6, Lag: 63.5,
		},
		"TH": {
			Inherent: 96.6, Least: 78.8, Freq: Formants{305, 1600, 2690}, Ring: 70, Upper: [4]float64{33.4, 34, 0, 0},
			Yield: Formants{0.589, 0.533, 0.459}, Jaw: 28.1, Tongue: 69.1, Inner: 36.2, Lift: 0.07, Breath: 37.8,
			Frication: Spectrum{28, 30.6, 29.8, 33.8, 35.2, 40.3}, Lag: 4.74,
		},
		"TR": {
			Inherent: 119, Least: 41.7, Freq: Formants{233, 1920, 2730}, Ring: 70, Upper: [4]float64{37.1, 33.8, 0, 0},
			Yield: Formants{0.383, 0.471, 0.748}, Jaw: 44.8, Tongue: 184, Lift: 0.07, Breath: 68,
			Frication: Spectrum{37, 55.1, 42.2, 43.9, 41.7, 13.7}, Burst: 88.3, Lag: 47.8,
		},
		"UH": {
			Inherent: 120, Least: 61.6, Freq: Formants{449, 1080, 2240}, Glide: Formants{455, 1130, 2290}, Leave: 0.167,
			Reach: 0.838, Ring: 70, Upper: [4]float64{47.6, 35.3, 46.9, 34.2}, Voicing: 60.6,
		},
		"UW": {
			Inherent: 171, Least: 90, Freq: Formants{340, 1440, 2330}, Glide: Formants{313, 1000, 2290}, Leave: 0.248,
			Reach: 0.901, Ring: 70, Upper: [4]float64{41.6, 30.6, 39.2, 28}, Voicing: 58.8,
		},
		"V": {
			Inherent: 55, Least: 34.8, Freq: Formants{227, 1190, 2080}, Ring: 15, Upper: [4]float64{30.2, 30.7, 0, 0},
			Yield: Formants{0.346, 0.425, 0.477}, Jaw: 36.7, Tongue: 90.6, Inner: 23.7, Voicing: 43.5, Lift: 0.07,
			Frication: Spectrum{25.6, 27.3, 19.8, 20.6, 22.3, 40.7},
		},
		"W": {
			Inherent: 62.2, Least: 45.6, Freq: Formants{319, 628, 2320}, Ring: 70, Upper: [4]float64{50.8, 27.9, 0, 0},
			Yield: Formants{0.651, 0.166, 0.285}, Jaw: 75.1, Tongue: 44.3, Inner: 27.5, Voicing: 54.1,
		},
		"WH": {
			Inherent: 85.4, Least: 56.9, Freq: Formants{290, 625, 2210}, Ring: 70, Upper: [4]float64{48, 24, 0, 0},
			Yield: Formants{0.52, 0.22, 0.27}, Jaw: 48, Tongue: 72, Inner: 35, Voicing: 55, Breath: 68,
		},
		"Y": {
			Inherent: 60.7, Least: 23.8, Freq: Formants{245, 2290, 3050}, Ring: 70, Upper: [4]float64{40, 38.8, 0, 0},
			Yield: Formants{0.438, 0.232, 0.617}, Jaw: 114, Tongue: 135, Inner: 60.2, Voicing: 57,
		},
		"Z": {
			Inherent: 84.6, Least: 35.4, Freq: Formants{254, 1510, 2480}, Ring: 15, Upper: [4]float64{24.6, 28.2, 0, 0},
			Yield: Formants{0.359, 0.486, 0.697}, Jaw: 43.6, Tongue: 48.9, Inner: 92.7, Voicing: 43.5, Lift: 0.07,
			Frication: Spectrum{20.6, 21.2, 42, 52.2, 45.4, 20.5},
		},
		"ZH": {
			Inherent: 56, Least: 36.4, Freq: Formants{247, 1730, 2860}, Ring: 15, Upper: [4]float64{30.9, 30.8, 0, 0},
			Yield: Formants{0.436, 0.262, 0.4}, Jaw: 30.4, Tongue: 65.7, Inner: 17.1, Voicing: 44.2, Lift: 0.07,
			Frication: Spectrum{23.8, 54.9, 39.9, 38.4, 41.1, 13.4},
		},
		"_": {
			Freq: Formants{500, 1500, 2500}, Ring: 70, Upper: [4]float64{35, 33, 0, 0},
		},
	},
}
