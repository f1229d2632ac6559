"""The bare platform, in a process that dies once: when it has queued a plan's mail and not yet committed."""

import os
import runpy
import signal
from pathlib import Path

from workers.post import Post

FUSE = Path(os.environ["FENFU_WORKSPACE"]) / "fuse"
by_mail = Post.by_mail


def by_mail_then_die(*arguments):
    by_mail(*arguments)
    if FUSE.exists():
        FUSE.unlink()
        os.kill(os.getpid(), signal.SIGKILL)


Post.by_mail = by_mail_then_die
runpy.run_module("tests.e2e.bare_platform")
