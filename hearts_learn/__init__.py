"""Learn the card game Hearts. The public names, and nothing else."""
