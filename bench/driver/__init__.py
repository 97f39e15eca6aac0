"""Builds, runs and compares the contestants of the benchmark."""
