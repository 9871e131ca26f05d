"""The program's exit statuses."""

DONE = 0
CHECK_FAILED = 1
BAD_INPUT = 2
BUG = 70  # EX_SOFTWARE in sysexits.h.
INTERRUPTED = 130  # What a shell reports for a program that Ctrl-C has ended.
BROKEN_PIPE = 141  # What a shell reports for a program that SIGPIPE has ended.
