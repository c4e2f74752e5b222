"""Genre from affect alone."""
