"""The parts of run.py. They use the standard library alone, as nothing is installed yet."""
