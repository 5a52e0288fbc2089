"""Just enough WebDriver for the system's Firefox and WebKit, which Playwright can't drive."""

import json
import socket
from contextlib import closing, contextmanager
from http.client import HTTPConnection

from tests.browser.servers import free_port, listening, program

ELEMENT = "element-6066-11e4-a52e-4f735466cecf"  # the standard's key for an element's ID
# For each command that is used, its name in Marionette and its path in WebDriver.
PATHS = {
    "Navigate": "url",
    "ExecuteScript": "execute/sync",
    "FindElement": "element",
    "ElementClick": "element/{id}/click",
    "ElementSendKeys": "element/{id}/value",
}


class Driver:
    def __init__(self, send):
        self.send = send

    def goto(self, url):
        self.send("Navigate", url=url)

    def evaluate(self, expression):
        return self.send("ExecuteScript", script=f"return {expression}", args=[])

    def click(self, selector):
        # WebKit's driver doesn't always scroll to it.
        self.evaluate(f"document.querySelector({selector!r}).scrollIntoView({{block: 'center'}})")
        self.send("ElementClick", id=self._find(selector))

    def type(self, selector, text):
        self.send("ElementSendKeys", id=self._find(selector), text=text)

    def _find(self, selector):
        return self.send("FindElement", using="css selector", value=selector)[ELEMENT]


@contextmanager
def firefox(folder):
    """Through Marionette, its own protocol: JSON after its length and a colon."""
    port = free_port()
    # The pages under test are all local, so Firefox has no reason to look up a host.
    prefs = {"marionette.port": port, "network.dns.disabled": True}
    lines = [f'user_pref("{key}", {json.dumps(value)});\n' for key, value in prefs.items()]
    (folder / "user.js").write_text("".join(lines), encoding="utf-8")
    command = [program("firefox-esr", "firefox"), "--headless", "--marionette", "--profile", folder]
    with (
        listening(command, port, HOME=str(folder)),
        socket.create_connection(("127.0.0.1", port), timeout=120) as link,
        link.makefile("rb") as stream,
    ):

        def receive():
            return json.loads(stream.read(int(b"".join(iter(lambda: stream.read(1), b":")))))

        def send(name, **params):
            message = json.dumps([0, 0, f"WebDriver:{name}", params]).encode()
            link.sendall(b"%d:%s" % (len(message), message))
            *_, error, result = receive()
            assert not error, error
            return result.get("value")

        receive()  # its greeting
        send("NewSession")
        yield Driver(send)


@contextmanager
def webkit(folder):
    """Through WebKitGTK's driver, on a virtual screen since it has no headless mode."""
    port = free_port()
    command = [program("xvfb-run"), "-a", program("WebKitWebDriver"), f"--port={port}"]

    def post(path, params):
        with closing(HTTPConnection("127.0.0.1", port, timeout=120)) as link:
            link.request("POST", path, json.dumps(params))
            response = link.getresponse()
            value = json.load(response)["value"]
        assert response.status == 200, value
        return value

    def send(name, id=None, **params):
        return post(f"/session/{session}/{PATHS[name].format(id=id)}", params)

    with listening(command, port, HOME=str(folder)):
        session = post("/session", {"capabilities": {}})["sessionId"]
        yield Driver(send)
