"""Live checks: who may ask, what to check, running them, and what has cleared since."""
