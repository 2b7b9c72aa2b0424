"""Training and scoring the dialogue-act generators."""
