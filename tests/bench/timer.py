"""Runs a command, and prints its wall time, peak memory and exit status.

A process of its own, and a small one, because a child's peak memory counts its parent's too.
"""

import os
import subprocess
import sys
import time

start = time.perf_counter()
child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
_, status, usage = os.wait4(child.pid, 0)
seconds = time.perf_counter() - start
print(seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10), os.waitstatus_to_exitcode(status))
