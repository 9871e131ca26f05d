"""The inner loops of counting, which numba compiles. `layout.py` describes the arrays that they work on.

numba copies constants and helpers into a kernel's machine code, but its cache watches only the kernel's own file.
So `compiling.py` also watches this folder and `cards.py`, and a kernel may take values from nowhere else.
"""
