"""Text normalisation for a TTS: a module for each kind of value. `speakable` runs them in order."""
