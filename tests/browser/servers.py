"""Static servers for the site, and other programs that listen on loopback while a test runs."""

import os
import shutil
import signal
import socket
import subprocess
import threading
import time
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

# The types are nginx's own, with its packaged default. The rest only keeps it in its folder.
NGINX = """
daemon off;
master_process off;
pid nginx.pid;
events {{}}
http {{
    include {types};
    default_type application/octet-stream;
    access_log off;
    client_body_temp_path body;
    proxy_temp_path proxy;
    fastcgi_temp_path fastcgi;
    uwsgi_temp_path uwsgi;
    scgi_temp_path scgi;
    server {{ listen 127.0.0.1:{port}; root "{root}"; }}
}}
"""


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def plain_server(root):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=root)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@contextmanager
def nginx(root, folder):
    port, settings = free_port(), folder / "nginx.conf"
    binary = program("nginx")
    built = subprocess.run([binary, "-V"], capture_output=True, text=True).stderr
    types = Path(built.partition("--conf-path=")[2].split()[0]).with_name("mime.types")
    settings.write_text(NGINX.format(types=types, port=port, root=root), encoding="utf-8")
    with listening([binary, "-p", folder, "-c", settings, "-e", "stderr"], port):
        yield f"http://127.0.0.1:{port}"


def program(*names):
    """The first that is installed. Without one the test fails: a skip could go unseen."""
    path = os.pathsep.join([os.environ["PATH"], "/usr/sbin"])
    found = next(filter(None, (shutil.which(name, path=path) for name in names)), None)
    return found or pytest.fail(f"This test needs {names[0]}: .ci/run names its Debian package.")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


@contextmanager
def listening(command, port, **env):
    """Run a program until the block ends, and then end it with all that it started."""
    with subprocess.Popen(command, env=os.environ | env, start_new_session=True) as process:
        try:
            until(lambda: process.poll() is not None or is_open(port))
            assert process.poll() is None, f"{command[0]} stopped"
            yield
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGTERM)


def is_open(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def until(found, seconds=120):
    deadline = time.monotonic() + seconds
    while not (value := found()):
        assert time.monotonic() < deadline, f"nothing came in {seconds} seconds"
        time.sleep(0.1)
    return value
