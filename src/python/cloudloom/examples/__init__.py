"""Programs that show the package at work. Start one with python -m."""
