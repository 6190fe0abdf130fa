package speaker

// Amiga is the voice that is like the original. It began from measurements of
// a recording of that, and from Clear for the sounds that the recording lacks.
var Amiga = Speaker{
	Timing: Timing{
		Rate: 168, FinalRhyme: 1.37, InnerVowel: 0.619, GroupEnd: 1.15, EarlySyllable: 0.847, LongWord: 0.705,
		WeakVowel: 0.82, Emphasis: 1.3, WeakConsonant: 0.902, InnerConsonant: 0.66, CodaConsonant: 0.876, InCluster: 1.04,
		BeforeNothing: 1.34, BeforeVoicedFricative: 1.3, BeforeVoicedStop: 1.51, BeforeSonorant: 0.958,
		BeforeVoiceless: 0.481, InnerCodaEffect: 0.56, WeakLeast: 0.869, OpeningLeast: 1.19, CodaLeast: 0.998,
		VoicedCodaLeast: 0.853, ClusterLeast: 0.992, WeakLag: 0.555, CodaLag: 0.433, LagAfterS: 0.152, LagStretch: 0.428,
		SentencePause: 320, CommaPause: 200, DashPause: 120,
	},
	Tune: Tune{
		BaselineStart: 1.01, BaselineEnd: 1, AccentStep: 0.05, AccentGrowth: 0.12, LateAccent: 0.35, CrowdedAccent: 0.9,
		GroupedAccent: 0.75, AccentOnset: 0.5, AccentTrail: 0.4, StatementEnd: 0.67, QuestionEnd: 1.45, CommaEnd: 1.1,
		DashEnd: 1.02, FallSyllables: 1, FallStart: 1.12, Plunge: 0.8, Follow: 12,
	},
	Motion: Motion{
		EvenJaw: 27.5, EvenTongue: 66.7, Damping: 0.303, Reduction: 0.0586, Darkening: 0.455, Rhotacizing: 0.134,
		ClosingYield: 0.955, ClosingF1: 1.06, ClosingJaw: 1.07, ClosingTongue: 0.703,
	},
	Effort: Effort{
		WeakVoicing: -1.2, WeakFrication: -0.125, CodaVoicing: -1.15, CodaFrication: -0.01, CodaBurst: -3.79,
		HiddenBurst: -12.5, Devoicing: -4.37, ClusterVoicing: -1.54, FinalBreath: -6.89, Declination: -0.3,
		FinalWeakening: -1, VoicingAttack: 9.48, VoicingDecay: 5.52, VoicingCut: 2.33, BreathTime: 3.9,
		FricativeAttack: 11.1, AffricateAttack: 8.42, FricationDecay: 4.76, LightBurst: 0.525,
	},
	Hiss: Hiss{
		Freq: Formants{3510, 4560, 7170}, Band: [5]float64{315, 489, 473, 1310, 2520}, Gain: 66, Flat: 0.116, Bright: 0.3,
	},
	Buzz: Buzz{
		Gain: 118, Grain: 0.0744, Breath: [3]float64{45.4, 39.5, 29.5},
	},
	Sounds: map[string]*Targets{
		"/C": {
			Inherent: 96.8, Least: 66.5, Freq: Formants{320, 1550, 2350}, Ring: 70, Upper: [4]float64{35, 33, 0, 0},
			Yield: Formants{0.5, 0.7, 0.5}, Jaw: 35, Tongue: 65, Inner: 30, Lift: 0.07, Breath: 48,
			Frication: Spectrum{50, 37, 37, 31, 17, 17}, Lag: 10,
		},
		"/H": {
			Inherent: 88.9, Least: 28.5, Ring: 70, Upper: [4]float64{36.4, 28.1, 0, 0}, Lift: 0.07, Breath: 72,
		},
		"AA": {
			Inherent: 197, Least: 135, Freq: Formants{744, 1080, 2310}, Glide: Formants{732, 1070, 2200}, Leave: 0.102,
			Reach: 0.773, Ring: 70, Upper: [4]float64{52.5, 39.8, 51.3, 42.2}, Voicing: 60,
		},
		"AE": {
			Inherent: 270, Least: 132, Freq: Formants{711, 1580, 2460}, Glide: Formants{698, 1600, 2260}, Leave: 0.302,
			Reach: 0.94, Ring: 70, Upper: [4]float64{50.9, 45.7, 50, 42.4}, Voicing: 58.5,
		},
		"AH": {
			Inherent: 91.2, Least: 63.3, Freq: Formants{638, 1250, 2420}, Glide: Formants{608, 1230, 2340}, Leave: 0.345,
			Reach: 0.634, Ring: 70, Upper: [4]float64{48.3, 41.5, 47.2, 35.3}, Voicing: 60,
		},
		"AO": {
			Inherent: 269, Least: 103, Freq: Formants{603, 935, 2540}, Glide: Formants{629, 964, 2470}, Leave: 0.347,
			Reach: 0.975, Ring: 70, Upper: [4]float64{57.8, 30.4, 51.7, 34.7}, Voicing: 59.5,
		},
		"AW": {
			Inherent: 221, Least: 135, Freq: Formants{773, 1440, 2510}, Glide: Formants{594, 947, 2330}, Leave: 0.138,
			Reach: 0.926, Ring: 70, Upper: [4]float64{54.2, 43.4, 44.2, 30.4}, Voicing: 59.5,
		},
		"AX": {
			Inherent: 70.3, Least: 57, Freq: Formants{536, 1360, 2350}, Glide: Formants{500, 1370, 2500}, Leave: 0.255,
			Reach: 0.926, Ring: 70, Upper: [4]float64{46, 35.2, 47.6, 34}, Voicing: 59.5,
		},
		"AXR": {
			Inherent: 185, Least: 129, Freq: Formants{442, 1360, 1810}, Glide: Formants{438, 1340, 1560}, Leave: 0.02,
			Reach: 0.538, Ring: 70, Upper: [4]float64{48.3, 42.9, 48.9, 45.8}, Voicing: 59.5,
		},
		"AY": {
			Inherent: 241, Least: 131, Freq: Formants{700, 1260, 2260}, Glide: Formants{503, 1970, 2570}, Leave: 0.406,
			Reach: 0.98, Ring: 70, Upper: [4]float64{52.7, 39.9, 40.7, 39.2}, Voicing: 59.5,
		},
		"B": {
			Inherent: 90.5, Least: 35.4, Freq: Formants{194, 921, 2070}, Ring: 70, Upper: [4]float64{32, 25.3, 0, 0},
			Yield: Formants{0.106, 0.693, 0.842}, Jaw: 13.1, Tongue: 55.1, Voicing: 39.4, Lift: -0.06,
			Frication: Spectrum{44.4, 30.1, 28.7, 13.7, 13.7, 38.3}, Burst: 1.75,
		},
		"CH": {
			Inherent: 89.1, Least: 50.2, Freq: Formants{282, 1840, 2900}, Ring: 70, Upper: [4]float64{33.4, 34.1, 0, 0},
			Yield: Formants{0.491, 0.25, 0.428}, Jaw: 28.1, Tongue: 65.7, Inner: 64.5, Lift: 0.07, Breath: 43.2,
			Frication: Spectrum{32.4, 59, 38.7, 42.4, 45.7, 11.2}, Burst: 38.7, Lag: 20.2,
		},
		"D": {
			Inherent: 58.9, Least: 32.1, Freq: Formants{206, 1960, 2370}, Ring: 70, Upper: [4]float64{26.7, 25.9, 0, 0},
			Yield: Formants{0.175, 0.249, 0.43}, Jaw: 29.5, Tongue: 56.2, Voicing: 39.8, Lift: -0.06,
			Frication: Spectrum{27, 27.6, 58.7, 41.9, 29.8, 23.7}, Burst: 9.95,
		},
		"DH": {
			Inherent: 35.2, Least: 24.2, Freq: Formants{224, 1440, 2470}, Ring: 15, Upper: [4]float64{33.2, 31.1, 0, 0},
			Yield: Formants{0.377, 0.455, 0.264}, Jaw: 60.8, Tongue: 99.2, Inner: 70.5, Voicing: 43.9, Lift: 0.07,
			Frication: Spectrum{21.2, 31.1, 21.2, 20.7, 28.4, 30.1},
		},
		"DR": {
			Inherent: 65.6, Least: 31.5, Freq: Formants{242, 1820, 2740}, Ring: 70, Upper: [4]float64{28.5, 25.6, 0, 0},
			Yield: Formants{0.0816, 0.485, 0.356}, Jaw: 31.6, Tongue: 93.3, Voicing: 40.1, Lift: -0.06,
			Frication: Spectrum{29.3, 61.4, 42.3, 38.9, 28.3, 16.3}, Burst: 23.6,
		},
		"DX": {
			Inherent: 20, Least: 20, Freq: Formants{303, 2000, 2760}, Ring: 70, Upper: [4]float64{31.5, 29.1, 0, 0},
			Yield: Formants{0.32, 0.589, 0.509}, Jaw: 33.7, Tongue: 55.1, Voicing: 39.6, Lift: -0.06,
			Frication: Spectrum{13.4, 23.9, 38.4, 38.2, 20.3, 10}, Burst: 1.71,
		},
		"EH": {
			Inherent: 170, Least: 103, Freq: Formants{560, 1680, 2620}, Glide: Formants{564, 1660, 2450}, Leave: 0.02,
			Reach: 0.761, Ring: 70, Upper: [4]float64{49.5, 43.9, 45.6, 43}, Voicing: 60,
		},
		"ER": {
			Inherent: 270, Least: 96.9, Freq: Formants{458, 1260, 1650}, Glide: Formants{441, 1340, 1670}, Leave: 0.0419,
			Reach: 0.85, Ring: 70, Upper: [4]float64{41.1, 38.1, 45.2, 44.2}, Voicing: 59.5,
		},
		"EY": {
			Inherent: 266, Least: 129, Freq: Formants{484, 1870, 2530}, Glide: Formants{358, 2260, 2760}, Leave: 0.0285,
			Reach: 0.975, Ring: 70, Upper: [4]float64{46.6, 45.3, 42.5, 45.9}, Voicing: 60,
		},
		"F": {
			Inherent: 73.6, Least: 36.1, Freq: Formants{327, 1170, 2050}, Ring: 70, Upper: [4]float64{28.8, 33.5, 0, 0},
			Yield: Formants{0.61, 0.74, 0.522}, Jaw: 27.1, Tongue: 53.5, Inner: 46.2, Lift: 0.07, Breath: 38.3,
			Frication: Spectrum{27.9, 26.5, 28.5, 16.4, 19.8, 47.7}, Lag: 21.6,
		},
		"G": {
			Inherent: 51.8, Least: 31.9, Freq: Formants{170, 2300, 2620}, Ring: 70, Upper: [4]float64{28.4, 23.6, 0, 0},
			Yield: Formants{0.062, 0.0596, 0.456}, Jaw: 68.6, Tongue: 67.2, Voicing: 41.2, Lift: -0.06,
			Frication: Spectrum{53.7, 42.6, 37.9, 38.5, 13.7, 14.7}, Burst: 20.7,
		},
		"GW": {
			Inherent: 60.3, Least: 23.3, Freq: Formants{175, 2250, 2020}, Ring: 70, Upper: [4]float64{30.7, 29.5, 0, 0},
			Yield: Formants{0.184, 0.633, 0.446}, Jaw: 46.6, Tongue: 77.3, Voicing: 42.7, Lift: -0.06,
			Frication: Spectrum{61.5, 31.6, 35.6, 26.7, 24.3, 22.1}, Burst: 18.4,
		},
		"IH": {
			Inherent: 110, Least: 89.3, Freq: Formants{430, 1870, 2500}, Glide: Formants{467, 1740, 2550}, Leave: 0.618,
			Reach: 0.98, Ring: 70, Upper: [4]float64{43.7, 44.8, 42, 39.1}, Voicing: 60,
		},
		"IX": {
			Inherent: 97.4, Least: 95.1, Freq: Formants{435, 1780, 2510}, Glide: Formants{423, 1830, 2450}, Leave: 0.352,
			Reach: 0.813, Ring: 70, Upper: [4]float64{40.1, 44, 43.3, 37.6}, Voicing: 60,
		},
		"IY": {
			Inherent: 164, Least: 131, Freq: Formants{267, 2260, 2990}, Glide: Formants{270, 2390, 2910}, Leave: 0.18,
			Reach: 0.858, Ring: 70, Upper: [4]float64{43.4, 41, 45, 42.9}, Voicing: 58.5,
		},
		"J": {
			Inherent: 68.3, Least: 26.7, Freq: Formants{199, 2150, 2830}, Ring: 70, Upper: [4]float64{29.1, 25.9, 0, 0},
			Yield: Formants{0.342, 0.249, 0.299}, Jaw: 29, Tongue: 54.6, Inner: 22.9, Voicing: 41.4, Lift: -0.06,
			Frication: Spectrum{26.2, 56.9, 37.8, 35.7, 45.6, 15.7}, Burst: 39.9,
		},
		"K": {
			Inherent: 75.8, Least: 50.2, Freq: Formants{230, 2350, 2480}, Ring: 70, Upper: [4]float64{37.5, 40.2, 0, 0},
			Yield: Formants{0.223, 0.245, 0.393}, Jaw: 23.9, Tongue: 70, Lift: 0.07, Breath: 52,
			Frication: Spectrum{49.6, 58.3, 34.2, 53.6, 20.8, 34.2}, Burst: 19.7, Lag: 45,
		},
		"KW": {
			Inherent: 64.7, Least: 36, Freq: Formants{265, 1890, 2030}, Ring: 70, Upper: [4]float64{37, 38.1, 0, 0},
			Yield: Formants{0.309, 0.7, 0.614}, Jaw: 24.1, Tongue: 137, Lift: 0.07, Breath: 65.6,
			Frication: Spectrum{58.1, 24.1, 41.8, 33.9, 24.4, 11.7}, Burst: 14.8, Lag: 70,
		},
		"L": {
			Inherent: 97.1, Least: 22.3, Freq: Formants{390, 970, 2890}, Ring: 70, Upper: [4]float64{41.3, 37.4, 0, 0},
			Yield: Formants{0.765, 0.295, 0.266}, Jaw: 13.1, Tongue: 88.7, Inner: 34.5, Voicing: 56.8,
		},
		"LX": {
			Inherent: 56.5, Least: 40.8, Freq: Formants{402, 796, 2650}, Ring: 70, Upper: [4]float64{47.8, 31.8, 0, 0},
			Yield: Formants{0.595, 0.28, 0.02}, Jaw: 52.1, Tongue: 97, Inner: 147, Voicing: 55.9,
		},
		"M": {
			Inherent: 103, Least: 29.3, Freq: Formants{401, 923, 2190}, Ring: 70, Upper: [4]float64{38.1, 36.8, 0, 0},
			Murmur: Formants{266, 1020, 2310}, Yield: Formants{0.404, 0.551, 0.287}, Jaw: 25.5, Tongue: 54.6, Inner: 3.03,
			Voicing: 49.8, Lift: 0.04,
		},
		"N": {
			Inherent: 85.7, Least: 27.3, Freq: Formants{320, 1790, 3120}, Ring: 70, Upper: [4]float64{33.5, 41.5, 0, 0},
			Murmur: Formants{253, 1690, 2600}, Yield: Formants{0.602, 0.351, 0.54}, Jaw: 24.3, Tongue: 88.3, Inner: 2.48,
			Voicing: 52.4, Lift: 0.04,
		},
		"NX": {
			Inherent: 64.5, Least: 30.9, Freq: Formants{277, 2510, 2590}, Ring: 70, Upper: [4]float64{36.6, 44, 0, 0},
			Murmur: Formants{347, 2230, 2400}, Yield: Formants{0.538, 0.309, 0.336}, Jaw: 23.2, Tongue: 29.8, Inner: 1.7,
			Voicing: 50.7, Lift: 0.04,
		},
		"OH": {
			Inherent: 193, Least: 118, Freq: Formants{493, 815, 2470}, Glide: Formants{476, 771, 2340}, Leave: 0.429,
			Reach: 0.748, Ring: 70, Upper: [4]float64{44.6, 28.8, 55.7, 41.7}, Voicing: 60,
		},
		"OW": {
			Inherent: 262, Least: 102, Freq: Formants{574, 1130, 2300}, Glide: Formants{428, 834, 2350}, Leave: 0.178,
			Reach: 0.972, Ring: 70, Upper: [4]float64{50.8, 39.3, 47, 29}, Voicing: 60,
		},
		"OY": {
			Inherent: 245, Least: 135, Freq: Formants{507, 836, 2390}, Glide: Formants{402, 1930, 2470}, Leave: 0.382,
			Reach: 0.926, Ring: 70, Upper: [4]float64{53.3, 33.4, 46.8, 39.7}, Voicing: 60,
		},
		"P": {
			Inherent: 87.1, Least: 35.5, Freq: Formants{287, 875, 2240}, Ring: 70, Upper: [4]float64{36.6, 39.5, 0, 0},
			Yield: Formants{0.647, 0.646, 0.45}, Jaw: 16.3, Tongue: 32, Lift: 0.07, Breath: 55.8,
			Frication: Spectrum{44.1, 41.7, 26.6, 18.4, 13.9, 37.7}, Burst: 9.19, Lag: 38,
		},
		"Q": {
			Inherent: 35, Least: 29, Ring: 70, Upper: [4]float64{45, 42, 0, 0}, Voicing: 42, Lift: -0.1,
		},
		"QX": {
			Inherent: 126, Least: 81, Freq: Formants{500, 1400, 2500}, Glide: Formants{500, 1400, 2500}, Leave: 0.3, Reach: 0.9,
			Ring: 70, Upper: [4]float64{45, 40, 45, 40},
		},
		"R": {
			Inherent: 41, Least: 21.2, Freq: Formants{369, 1080, 1420}, Ring: 70, Upper: [4]float64{47.9, 48.2, 0, 0},
			Yield: Formants{0.687, 0.497, 0.259}, Jaw: 77.5, Tongue: 105, Inner: 113, Voicing: 58.2,
		},
		"RX": {
			Inherent: 52.4, Least: 33.4, Freq: Formants{400, 1160, 1420}, Ring: 70, Upper: [4]float64{46.3, 45.1, 0, 0},
			Yield: Formants{0.608, 0.433, 0.26}, Jaw: 98.7, Tongue: 106, Inner: 45.9, Voicing: 60.5,
		},
		"S": {
			Inherent: 131, Least: 39.3, Freq: Formants{286, 1510, 2280}, Ring: 70, Upper: [4]float64{32.1, 34.9, 0, 0},
			Yield: Formants{0.599, 0.345, 0.535}, Jaw: 9.56, Tongue: 50.3, Inner: 129, Lift: 0.07, Breath: 33.2,
			Frication: Spectrum{14.8, 19.8, 49.8, 52.8, 48.8, 14.8}, Lag: 27.9,
		},
		"SH": {
			Inherent: 96.7, Least: 71.6, Freq: Formants{271, 1900, 2490}, Ring: 70, Upper: [4]float64{35.8, 31.5, 0, 0},
			Yield: Formants{0.455, 0.681, 0.174}, Jaw: 61.2, Tongue: 81.2, Inner: 34.5, Lift: 0.07, Breath: 37.8,
			Frication: Spectrum{31.2, 49.1, 53.8, 47.7, 41.5, 13.1}, Lag: 21.5,
		},
		"T": {
			Inherent: 72, Least: 36.7, Freq: Formants{340, 1900, 3000}, Ring: 70, Upper: [4]float64{34.5, 34.1, 0, 0},
			Yield: Formants{0.46, 0.464, 0.417}, Jaw: 39.6, Tongue: 75, Lift: 0.07, Breath: 55,
			Frication: Spectrum{17.6, 32.5, 49.1, 52.3, 37.2, 29}, Burst: 20.6, Lag: 54,
		},
		"TH": {
			Inherent: 58.6, Least: 48.6, Freq: Formants{325, 1580, 2710}, Ring: 70, Upper: [4]float64{32.5, 35, 0, 0},
			Yield: Formants{0.67, 0.522, 0.467}, Jaw: 38, Tongue: 61.8, Inner: 28.7, Lift: 0.07, Breath: 35.5,
			Frication: Spectrum{26.4, 28.4, 22.7, 26.2, 31.1, 38.1}, Lag: 4.49,
		},
		"TR": {
			Inherent: 66, Least: 36.3, Freq: Formants{260, 1970, 2620}, Ring: 70, Upper: [4]float64{37.9, 36.3, 0, 0},
			Yield: Formants{0.568, 0.479, 0.79}, Jaw: 25.4, Tongue: 77.2, Lift: 0.07, Breath: 60.2,
			Frication: Spectrum{35.3, 60.5, 34.2, 40.2, 50.4, 19.7}, Burst: 33.5, Lag: 17.4,
		},
		"UH": {
			Inherent: 149, Least: 88, Freq: Formants{437, 1100, 2320}, Glide: Formants{464, 1130, 2270}, Leave: 0.118,
			Reach: 0.834, Ring: 70, Upper: [4]float64{48.4, 33.2, 45.8, 36.1}, Voicing: 60,
		},
		"UW": {
			Inherent: 181, Least: 102, Freq: Formants{344, 1420, 2270}, Glide: Formants{314, 1020, 2320}, Leave: 0.343,
			Reach: 0.789, Ring: 70, Upper: [4]float64{42.9, 31.3, 40.4, 29.4}, Voicing: 60,
		},
		"V": {
			Inherent: 56.2, Least: 28.3, Freq: Formants{215, 1310, 2070}, Ring: 15, Upper: [4]float64{30.9, 31.7, 0, 0},
			Yield: Formants{0.408, 0.6, 0.502}, Jaw: 32.5, Tongue: 148, Inner: 22.1, Voicing: 42.1, Lift: 0.07,
			Frication: Spectrum{27.9, 17, 20.3, 20.6, 25.8, 40.3},
		},
		"W": {
			Inherent: 84, Least: 28.4, Freq: Formants{330, 564, 2100}, Ring: 70, Upper: [4]float64{50, 22.2, 0, 0},
			Yield: Formants{0.398, 0.153, 0.277}, Jaw: 75.7, Tongue: 72.6, Inner: 27.1, Voicing: 52.1,
		},
		"WH": {
			Inherent: 105, Least: 70, Freq: Formants{290, 625, 2210}, Ring: 70, Upper: [4]float64{48, 24, 0, 0},
			Yield: Formants{0.52, 0.22, 0.27}, Jaw: 48, Tongue: 72, Inner: 35, Voicing: 55, Breath: 68,
		},
		"Y": {
			Inherent: 46.1, Least: 20, Freq: Formants{266, 2280, 3050}, Ring: 70, Upper: [4]float64{40.4, 41.9, 0, 0},
			Yield: Formants{0.418, 0.316, 0.632}, Jaw: 83.8, Tongue: 104, Inner: 64, Voicing: 57.6,
		},
		"Z": {
			Inherent: 61.7, Least: 26.4, Freq: Formants{256, 1610, 2610}, Ring: 15, Upper: [4]float64{25.7, 19.7, 0, 0},
			Yield: Formants{0.435, 0.46, 0.347}, Jaw: 62.1, Tongue: 92.4, Inner: 72.6, Voicing: 42.2, Lift: 0.07,
			Frication: Spectrum{11.1, 14.1, 42.1, 45.1, 41.1, 11.1},
		},
		"ZH": {
			Inherent: 50.4, Least: 28.5, Freq: Formants{244, 1800, 2860}, Ring: 15, Upper: [4]float64{31.5, 29.9, 0, 0},
			Yield: Formants{0.501, 0.304, 0.399}, Jaw: 45.3, Tongue: 82.2, Inner: 27.7, Voicing: 42.5, Lift: 0.07,
			Frication: Spectrum{23.4, 60.9, 41.5, 40.5, 47.7, 10.4},
		},
		"_": {
			Freq: Formants{500, 1500, 2500}, Ring: 70, Upper: [4]float64{35, 33, 0, 0},
		},
	},
}
