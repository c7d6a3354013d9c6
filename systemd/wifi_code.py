"""Show the hotspot's QR code and save it. The name and password come on stdin, where `ps` cannot see them."""

import os
import sys

from segno.helpers import make_wifi

name, password = sys.stdin.read().splitlines()
code = make_wifi(name, password, security="WPA")
code.terminal(compact=True)
os.umask(0o027)
code.save(sys.argv[1], scale=16)
