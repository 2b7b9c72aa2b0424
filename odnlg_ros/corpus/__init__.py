"""Files to sentences and scenes. Not needed on the robot."""
