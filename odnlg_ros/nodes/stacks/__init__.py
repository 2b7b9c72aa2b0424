"""Fitting the recognisers and TTS servers that robots have."""
