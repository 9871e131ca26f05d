"""The ways to fill a job's tally: four exact routes, of which `choice.py` finds the cheapest, and sampling.

Each is called with a job, a part and a number of parts. It counts that part by itself, and the parts' tallies sum
to the job's. Kernels are imported only when they are needed, because numba is slow to import.
"""
