"""The parts of bench/measure.py. Each is a function of a Rig, and prints its figures."""
