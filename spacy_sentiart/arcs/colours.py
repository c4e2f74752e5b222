"""The colour of each series, in figures and pages."""

# Okabe and Ito's palette, which colour-blind readers can tell apart.
COLOURS = {
    "anger": "#D55E00",
    "disgust": "#009E73",
    "fear": "#CC79A7",
    "joy": "#E69F00",
    "sadness": "#0072B2",
    "surprise": "#56B4E9",
    "valence": "#222222",
    "arousal": "#882255",
    "emotion_potential": "#666666",
}
