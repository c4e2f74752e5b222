"""Building the model of a language other than English."""
