"""PDF files, whose structure has to be recovered from where the letters stand."""
