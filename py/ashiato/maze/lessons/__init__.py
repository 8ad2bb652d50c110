"""Two classic exercises, traced exactly as they are set, dead ends and all."""
